"""The gist of a line, from the senses of its words alone. Its labeller learns how far to trust that.

In each table the first row that fits decides. A row fits if the line has all the senses of any one of its choices.
"""

import re
from collections.abc import Iterator, Sequence

from casefacts.extraction.va.senses import senses_of
from casefacts.learning import Chances

Table = Sequence[tuple[str, str]]

RULING = [
    ("retold", "retold"),
    ("proposed", "propose, not propose"),
    ("none", "if, not if, clinician, examiner"),
    ("held", "already"),
    ("remanded", "remand"),
    ("returned", "return"),
    ("dismissed", "dismiss"),
    ("deferred", "defer, not defer, not decide"),
    ("reopened", "reopen"),
    ("severed", "sever"),
    ("reduced", "lower"),
    ("granted", "overturn"),
    ("denied", "deny, not grant, not connect, not overturn"),
    ("combined", "combined + rating"),
    ("continued", "keep, not raise, not change, not lower"),
    ("increased", "raise"),
    ("granted", "grant, connect + rating"),
]
FINDING = [
    ("relative", "relative"),
    ("absent", "not, normal"),
    ("history", "history"),
    ("worse", "worse"),
    ("diagnosis", "diagnose, decide"),
    ("seen", "witness, injury, complain"),
]
DISMISSAL = [("cue", "relative, not, deny, normal, history, if, asked, already, aside")]
WORSENING = [("no", "if, relative, not worse, steady, trigger"), ("worse", "worse")]
OPINION = [
    ("none", "examiner, asked"),
    ("inconclusive", "speculative, not opine + speculative"),
    ("unfavourable", "unlikely, not likely, not connect, not opine, not grant"),
    ("favourable", "likely"),
    ("unfavourable", "not + connect + opine"),
    ("favourable", "opine + connect"),
]
DATE = [
    ("other", "birth, deadline, asked, past"),
    ("effective", "effective"),
    ("mailed", "mailed"),
    ("signed", "signed"),
    ("seen", "visit"),
    ("decided", "decide, rating"),
]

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


def gist(words: list[str], table: Table) -> str | None:
    text, senses = " ".join(words), set(senses_of(words))
    if _RETOLD.search(text) and not _NOW.search(text):
        senses.add("retold")
    choices = ((name, choice) for name, row in table for choice in row.split(", "))
    return next((name for name, choice in choices if senses.issuperset(choice.split(" + "))), None)


def seconded(chances: Chances, found: str | None) -> Chances:
    """With more weight on the label that the gist agrees with."""
    odds = Chances({label: chance * (_ODDS if label == found else 1) for label, chance in chances.items()})
    return odds.among(odds)


def gist_features(words: list[str], table: Table, tag: str = "") -> Iterator[str]:
    found = gist(words, table)
    yield from (f"{tag}gist:{found}{copy}" for copy in range(_WEIGHT))
