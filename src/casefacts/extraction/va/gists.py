"""The gist of a line, by the tables in gists.yaml. Its labeller learns how far to trust that."""

import re
from collections.abc import Iterator
from pathlib import Path

from casefacts import datafiles
from casefacts.extraction.va.senses import senses_of
from casefacts.learning import Chances

FILE = Path(__file__).with_suffix(".yaml")
_TABLES: dict[str, list[dict[str, str]]] = datafiles.read(FILE)
_TIME = r"(?:0|year|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_RETOLD = re.compile(
    rf"^(?:in|on|last|by)(?: \w+){{0,3}} {_TIME}|\b(?:was|were|had|wrote|told|which)\b.* (?:in|on|last) {_TIME}"
    rf"|\bour {_TIME}\w* (?:0 )*(?:decision|letter|rating)|\bsince we\b|\bwe (?:wrote|told|previously)"
)
_NOW = re.compile(
    r"\b(?:is|are|am|now|today|have (?!passed)|has (?!found)|remains?|stays?|will|effective|as of|must|can)\b"
)
_ODDS = 8
_WEIGHT = 10


def gist(words: list[str], table: str) -> str | None:
    text, senses = " ".join(words), set(senses_of(words))
    if _RETOLD.search(text) and not _NOW.search(text):
        senses.add("retold")
    choices = ((name, choice) for row in _TABLES[table] for name, one in row.items() for choice in one.split(", "))
    return next((name for name, choice in choices if senses.issuperset(choice.split(" + "))), None)


def seconded(chances: Chances, found: str | None) -> Chances:
    """With more weight on the label that the gist agrees with."""
    odds = Chances({label: chance * (_ODDS if label == found else 1) for label, chance in chances.items()})
    return odds.among(odds)


def gist_features(words: list[str], table: str, tag: str = "") -> Iterator[str]:
    found = gist(words, table)
    yield from (f"{tag}gist:{found}{copy}" for copy in range(_WEIGHT))
