"""Gives each row the lines onto which its description wraps."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from casefacts.domain.pages import Span
from casefacts.extraction.statements.entries import Entry

_MOST_LINES = 4
_CLEARLY_WIDER = 1.2
_INDENT = 0.01


class Text(NamedTuple):
    """A line of a table that holds no amount."""

    place: Span
    words: str
    dated: bool


def describe(runs: Sequence[Sequence[Entry | Text]]) -> None:
    """A row's amount can stand on its first line, on its last or level with its middle."""
    gaps = [gap for run in runs for gap in _gaps(run) if gap[1]]
    amount_last = any(
        below and below.borrows_date and any(text.dated and text.words for text in texts) for _, texts, below in gaps
    )
    for above, texts, below in gaps:
        cut = _cut(above, texts, below, amount_last)
        if above:
            above.description = _joined(above.description, *(text.words for text in texts[:cut][:_MOST_LINES]))
        if below:
            below.description = _joined(*(text.words for text in texts[cut:][-_MOST_LINES:]), below.description)


def _gaps(run: Sequence[Entry | Text]) -> Iterator[tuple[Entry | None, list[Text], Entry | None]]:
    above, texts = None, list[Text]()
    for item in run:
        if isinstance(item, Entry):
            yield above, texts, item
            above, texts = item, []
        elif item.words or item.dated:
            texts.append(item)
    yield above, texts, None


def _cut(above: Entry | None, texts: Sequence[Text], below: Entry | None, amount_last: bool) -> int:
    """How many of the lines between two amounts belong to the upper."""
    dated = [number for number, text in enumerate(texts) if text.dated]
    if dated and (below is None or below.borrows_date):
        return dated[-1]
    if below is None:
        return 0 if amount_last else len(texts)
    if above is None:
        return len(texts) if dated or (below.description and not below.borrows_date) else 0
    if amount_last and below.borrows_date:
        return 0
    places = (above.place, *(text.place for text in texts), below.place)
    firsts = [place.page.rows[place.row][0].box for place in places]
    if below.borrows_date and below.description and firsts[1].left < firsts[-1].left - _INDENT:
        return 0
    steps = [lower.top - upper.top for upper, lower in pairwise(firsts)]
    return steps.index(max(steps)) if max(steps) > _CLEARLY_WIDER * steps[-1] else len(texts)


def _joined(*parts: str) -> str:
    return " ".join(filter(None, parts))
