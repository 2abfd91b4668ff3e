"""The entries of vocabulary.yaml as patterns: `OPENING` matches any of the phrases under `opening`."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TypeVar

from casefacts import datafiles

Entry = TypeVar("Entry", bound=str)

ENTRIES = datafiles.read(Path(__file__).with_suffix(".yaml"))
_SPACE = re.compile(r"(?P<kept>\\.|\[(?:\\.|[^]])+]|\(\?<[!=][^)]*\))| ")


def wordings(*phrases: str) -> re.Pattern[str]:
    """A pattern for any of these regexes as whole words, in any case.

    OCR drops spaces, so each is optional, except in a character class or a look-behind. Write `\\s` to insist on one.
    """
    either = "|".join(
        _SPACE.sub(lambda found: found["kept"] or r"[ \n]?", phrase)
        for phrase in sorted(phrases, key=len, reverse=True)
    )
    return re.compile(rf"(?<![a-z])(?:{either})(?:(?![a-z])|(?-i:(?<=[a-z])(?=[A-Z]{{2}})))", re.IGNORECASE)


def __getattr__(name: str) -> re.Pattern[str]:
    return pattern(name.lower())


@cache
def pattern(name: str) -> re.Pattern[str]:
    if (entry := ENTRIES.get(name)) is None:
        raise AttributeError(name)
    if isinstance(entry, str):
        return re.compile(entry)
    lists = ([each] if isinstance(each, str) else each for each in entry)
    return wordings(*(phrase for phrases in lists for phrase in phrases))


def found_in(text: str, entries: Iterable[Entry], prefix: str = "") -> Iterator[tuple[Entry, int, int]]:
    """Each of these entries that it holds, with its start and end. Of two that begin together, the longer counts."""
    matches = ((entry, *match.span()) for entry in entries for match in pattern(prefix + entry).finditer(text))
    reached = 0
    for entry, start, end in sorted(matches, key=lambda match: (match[1], -match[2])):
        if start >= reached:
            yield entry, start, (reached := end)
