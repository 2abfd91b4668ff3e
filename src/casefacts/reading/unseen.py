"""Notes of what a viewer hides or strikes out, so that leaving it out is never silent."""

import re
from collections.abc import Iterable

from casefacts.domain.pages import LeftOut

HIDDEN = "it is hidden"
STRUCK_OUT = "it is struck out"

_MONEY = re.compile(r"[£$€] ?[0-9]|[0-9][.,][0-9]{2}|(?<![^\t])-?[0-9]{1,7}(?![^\t])")
_LONGEST_QUOTE = 200
_MOST_NOTES = 100


def has_money(text: str) -> bool:
    """A whole number counts if it fills a cell. Cells are parted by tabs."""
    return _MONEY.search(text) is not None


def note(reason: str, text: str, line: int | None = None, *, queried: bool = False) -> LeftOut:
    return LeftOut(reason, " ".join(text.split())[:_LONGEST_QUOTE], line, queried)


def few(notes: Iterable[LeftOut]) -> tuple[LeftOut, ...]:
    """The first of them, and a count of the rest."""
    found = list(dict.fromkeys(notes))
    if rest := found[_MOST_NOTES:]:
        reason = f"{len(rest):,} more pieces are hidden or struck out"
        return *found[:_MOST_NOTES], LeftOut(reason, queried=any(each.queried for each in rest))
    return tuple(found)
