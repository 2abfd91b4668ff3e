"""Finds a side panel or a second column of text, so that each is read to its foot before the next."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from casefacts.domain.pages import Box
from casefacts.extraction.layout.sentences import Paragraph

_MOST_PARAGRAPHS = 150
_PANEL_WIDTH = 0.6
_TABLE_SHARE = 0.65
# In line heights.
_LEVEL = 0.3

Boxed = tuple[Paragraph, Box]


def by_column(paragraphs: Sequence[Paragraph]) -> Iterator[list[Paragraph]]:
    """Runs of them, in reading order. A table stays whole."""
    for _, on_page in groupby(paragraphs, key=lambda one: one.cells[0].span.page.number):
        boxed = [(one, Box.around(cell.box for cell in one.cells)) for one in on_page]
        yield from ([one for one, _ in run] for run in _divided(boxed))


def _divided(boxed: list[Boxed]) -> list[list[Boxed]]:
    beside = (box.left for one, box in boxed if any(cell.left for cell in one.cells))
    for gutter in sorted(set(beside)) if len(boxed) <= _MOST_PARAGRAPHS else ():
        for crosses, run in groupby(boxed, key=lambda one: one[1].left < gutter < one[1].right):
            band = list(run)
            foot = max((box.bottom for one, box in band if _is_prose(one)), default=0)
            band = [one for one in band if one[1].top < foot]
            left, right = ([one for one in band if (one[1].left < gutter) is side] for side in (True, False))
            if not crosses and left and right and (columns := _as_columns(left, right)):
                start = boxed.index(band[0])
                return [*_divided(boxed[:start]), *columns, *_divided(boxed[start + len(band) :])]
    return [boxed]


def _as_columns(left: list[Boxed], right: list[Boxed]) -> list[list[Boxed]]:
    """The text in a table's row is level with its label. A panel is read before the text beside it."""
    narrow, wide = sorted((left, right), key=_width)
    top, foot = min(box.top for _, box in narrow), max(box.bottom for _, box in narrow)
    prose = [one for one in wide if _is_prose(one[0]) and one[1].bottom > top and one[1].top < foot]
    if not prose or any(_level(prose, narrow, depth) > _TABLE_SHARE for depth in (0, 0.5, 1)):
        return []
    if any(_is_prose(one) for one, _ in narrow) or len(narrow) > 2:
        return [narrow, wide] if _width(narrow) < _PANEL_WIDTH * _width(wide) else [left, right]
    return []


def _is_prose(paragraph: Paragraph) -> bool:
    return paragraph.text.count(" ") > 5 and paragraph.text.endswith((".", ":"))


def _width(column: list[Boxed]) -> float:
    return max(box.right for _, box in column) - min(box.left for _, box in column)


def _level(these: list[Boxed], others: list[Boxed], depth: float) -> float:
    """The share of these that are level with one of the others: at the top for a depth of 0, and at the foot for 1."""
    ours, theirs = ([box.top + depth * (box.bottom - box.top) for _, box in side] for side in (these, others))
    slack = _LEVEL * these[0][0].cells[0].height
    return sum(any(abs(one - other) < slack for other in theirs) for one in ours) / len(ours)
