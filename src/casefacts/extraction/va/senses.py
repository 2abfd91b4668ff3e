"""What the words of a line mean, by `examples/senses`. It lets a labeller read wording that no example has."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from pathlib import Path

from casefacts import datafiles
from casefacts.learning import Chances, Labeller, tokens

FOLDER = Path(__file__).parent / "examples" / "senses"
GISTS = Path(__file__).parent / "gists.yaml"
_TABLES: dict[str, list[dict[str, str]]] = datafiles.read(GISTS)
_TIME = r"(?:0|year|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_RETOLD = re.compile(
    rf"^(?:in|on|last|by)(?: \w+){{0,3}} {_TIME}|\b(?:was|were|had|wrote|told|which)\b.* (?:in|on|last) {_TIME}"
    rf"|\bour {_TIME}\w* (?:0 )*(?:decision|letter|rating)|\bsince we\b|\bwe (?:wrote|told|previously)"
)
_NOW = re.compile(
    r"\b(?:is|are|am|now|today|have (?!passed)|has (?!found)|remains?|stays?|will|effective|as of|must|can)\b"
)
_ODDS = 8
_DENIAL_REACH = 40
_WEIGHT, _GIST_WEIGHT = 3, 10


@cache
def _opening_with(letter: str) -> tuple[re.Pattern[str], list[str]]:
    """A pattern with a group for each such phrase, the longest first, and the sense of each."""
    senses = {phrase: sense for sense, line in Labeller(FOLDER).examples() for phrase in line.split(", ")}
    phrases = [phrase for phrase in senses if phrase[0] == letter]
    phrases.sort(key=lambda phrase: (-phrase.count(" "), -len(phrase.rstrip("*"))))
    choices = "|".join(f"({phrase})".replace("*", r"\w*") for phrase in phrases)
    return re.compile(rf"(?:{choices or '(?!)'})(?!\S)"), [senses[phrase] for phrase in phrases]


def _found(text: str) -> Iterator[tuple[str, int, int]]:
    end = 0
    for word in re.finditer(r"\S+", text):
        pattern, senses = _opening_with(word[0][0])
        if word.start() >= end and (phrase := pattern.match(text, word.start())):
            end = phrase.end()
            yield senses[(phrase.lastindex or 1) - 1], word.start(), end


def has_a_sense(word: str) -> bool:
    return any(_found(word))


def speaks_of(text: str, *senses: str) -> bool:
    return any(sense in senses for sense, _, _ in _found(" ".join(tokens(text))))


def senses_of(words: list[str]) -> list[str]:
    """In order. The one that follows a denial is marked, since "could not approve" grants nothing."""
    senses, denied_until = [], -1
    for sense, start, end in _found(" ".join(words)):
        senses.append(f"not {sense}" if start <= denied_until else sense)
        denied_until = end + _DENIAL_REACH if sense == "not" else -1
    return senses


def sense_features(words: list[str], tag: str = "") -> Iterator[str]:
    """Each sense, which counts for several words, and each pair of senses."""
    senses = sorted(set(senses_of(words)))
    yield from (f"{tag}={sense}{copy}" for sense in senses for copy in range(_WEIGHT))
    yield from (f"{tag}={first}+{second}" for first, second in combinations(senses, 2))


def gist(words: list[str], table: str) -> str | None:
    """Of a line, by the tables in gists.yaml. Its labeller learns how far to trust that."""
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
    yield from (f"{tag}gist:{found}{copy}" for copy in range(_GIST_WEIGHT))
