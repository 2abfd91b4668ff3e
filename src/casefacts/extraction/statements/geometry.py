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


def neighbour(cell: Span, step: int) -> Span | None:
    """The nearest cell above or below, if it is close."""
    page, extent, box = cell.page, Extent.of(cell), cell.box
    for row in range(cell.row + step, cell.row + 4 * step, step):
        if not 0 <= row < len(page.rows):
            break
        overlaps = [(Extent.of(other).overlap(extent), other) for other in page.lines[row].cells]
        overlap, near = max(overlaps, key=lambda pair: pair[0], default=(0, None))
        if near and overlap > 1e-6:
            gap = max(near.box.top - box.bottom, box.top - near.box.bottom)
            return near if gap < 2.5 * (box.bottom - box.top) else None
    return None
