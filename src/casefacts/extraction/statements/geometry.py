"""Where things lie across a page."""

from typing import NamedTuple

from casefacts.domain.pages import Span


class Extent(NamedTuple):
    left: float
    right: float

    @classmethod
    def of(cls, span: Span) -> "Extent":
        """Narrowed by counting letters where the span is only part of a word, as it is when OCR drops a space."""
        (page, start, stop), row = span, span.row
        offset = page.line_starts[row]
        left = right = None
        for text, box, _, _ in page.rows[row]:
            if offset >= stop:
                break
            end = offset + len(text)
            if end > start and text:
                letter = (box.right - box.left) / len(text)
                if left is None:
                    left = box.left + letter * (start - offset) if start > offset else box.left
                right = box.right - letter * (end - stop) if end > stop else box.right
            offset = end + 1
        return cls(left or 0.0, right or 0.0)

    def overlap(self, other: "Extent") -> float:
        """The width that they share; if negative, the gap between them."""
        return min(self.right, other.right) - max(self.left, other.left)

    def joined(self, other: "Extent") -> "Extent":
        return Extent(min(self.left, other.left), max(self.right, other.right))


def position(span: Span) -> tuple[int, int]:
    """Sorts places into reading order."""
    return span.page.number, span.start


def gap(one: Span, other: Span) -> float:
    """Down the page."""
    return max(one.box.top - other.box.bottom, other.box.top - one.box.bottom)


def neighbour(cell: Span, step: int) -> Span | None:
    """The nearest cell above or below, if it is close."""
    extent, lines = Extent.of(cell), cell.page.lines
    for line in (lines[row] for row in range(cell.row + step, cell.row + 4 * step, step) if 0 <= row < len(lines)):
        overlaps = {other: Extent.of(other).overlap(extent) for other in line.cells}
        if (near := max(overlaps, key=overlaps.__getitem__, default=None)) and overlaps[near] > 1e-6:
            return near if gap(cell, near) < 2.5 * (cell.box.bottom - cell.box.top) else None
    return None
