"""What the words of a line mean, by `examples/senses`. It lets a labeller read wording that no example has."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from pathlib import Path

from casefacts.learning import Labeller, tokens

FOLDER = Path(__file__).parent / "examples" / "senses"
_DENIAL_REACH = 40
_WEIGHT = 3


@cache
def _senses() -> dict[str, str]:
    """By phrase, the longest first."""
    listed = ((phrase, sense) for sense, line in Labeller(FOLDER).examples() for phrase in line.split(", "))
    return dict(sorted(listed, key=lambda each: (-each[0].count(" "), -len(each[0].rstrip("*")))))


@cache
def _opening_with(letter: str) -> tuple[re.Pattern[str], list[str]]:
    phrases = [phrase for phrase in _senses() if phrase[0] == letter]
    choices = "|".join(f"({phrase})".replace("*", r"\w*") for phrase in phrases)
    return re.compile(rf"(?:{choices or '(?!)'})(?!\S)"), [_senses()[phrase] for phrase in phrases]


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
