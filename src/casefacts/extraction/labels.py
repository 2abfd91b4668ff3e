"""Finds the value that a label points at."""

import re
from collections.abc import Callable
from typing import TypeVar

from casefacts.domain.pages import Span
from casefacts.extraction.amounts import Amount
from casefacts.extraction.dates import PrintedDate

Value = TypeVar("Value", Amount, PrintedDate)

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


def value_for(label: Span, find: Callable[[Span], list[Value]]) -> Value | None:
    """The amount or date that follows the label with no other words between, or else the one just under it."""
    page, box = label.page, label.box
    found = find(Span(page, label.end, Span(page, label.end, label.end).line.end))
    if found and not any(map(str.isalpha, page.text[label.end : found[0].span.start])):
        return found[0]
    below = (cell for line in page.lines[label.row + 1 : label.row + 3] for cell in line.cells if cell.words)
    cell = next((cell for cell in below if cell.box.left < box.right and cell.box.right > box.left), None)
    return next(iter(find(cell)), None) if cell else None
