"""A page as cells that know their neighbours, so that an address, a table or a column of prose can be followed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from casefacts.domain.pages import Box, Origin, Page, Span, Word

# In line heights.
_SENTENCE_GAP = 1.25
_NEIGHBOUR_GAP = 2.3
_ROWS_SEARCHED = 6
_WIDEST_ROW = 40
_LEADER = re.compile(r"[.…]{4,}")
_BULLET = re.compile(r"[-–•·*▪●○■☐☑✓]|[0-9]{1,2}[.)]|\(?[a-h]\)")


@dataclass(eq=False, slots=True)
class Cell:
    span: Span
    text: str
    box: Box
    row: int
    left: "Cell | None" = field(default=None, repr=False)
    right: "Cell | None" = field(default=None, repr=False)
    above: "Cell | None" = field(default=None, repr=False)
    """The nearest cell that overhangs it, if no more than a blank line or two lies between."""
    below: "Cell | None" = field(default=None, repr=False)

    @property
    def height(self) -> float:
        return self.box.bottom - self.box.top or 1e-6

    def gap_to(self, other: "Cell") -> float:
        """Down the page, in line heights."""
        return max(other.box.top - self.box.bottom, self.box.top - other.box.bottom) / min(self.height, other.height)

    def overlap(self, other: "Cell") -> float:
        """Across the page. Negative where they do not meet."""
        return min(self.box.right, other.box.right) - max(self.box.left, other.box.left)

    def toward(self, side: str, count: int = _WIDEST_ROW) -> Iterator["Cell"]:
        """The cells that follow one another on its `left` or `right`, or `above` or `below` it."""
        cell = getattr(self, side)
        while cell and count:
            yield cell
            cell, count = getattr(cell, side), count - 1


def rows_of_cells(page: Page, rows: int | None = None) -> list[list[Cell]]:
    """For each of the page's rows, or only for the first so many."""
    lines = [_row(page, number, words) for number, words in enumerate(page.rows[:rows])]
    for number, line in enumerate(lines):
        for cell in line[:_WIDEST_ROW]:
            cell.below = _nearest(cell, lines[number + 1 : number + 1 + _ROWS_SEARCHED])
            cell.above = _nearest(cell, lines[max(number - _ROWS_SEARCHED, 0) : number][::-1])
    return lines


def _row(page: Page, number: int, words: Sequence[Word]) -> list[Cell]:
    runs: list[tuple[int, list[Word]]] = []
    offset = page.line_starts[number]
    for word in words:
        if _LEADER.fullmatch(word.text):
            runs.append((offset + len(word.text) + 1, []))
        elif runs and not (runs[-1][1] and word.starts_cell and _apart(page, runs[-1][1], word)):
            runs[-1][1].append(word)
        else:
            runs.append((offset, [word]))
        offset += len(word.text) + 1
    cells: list[Cell] = []
    for start, run in runs:
        if (text := " ".join(word.text for word in run)) and not (_BULLET.fullmatch(text) and not cells):
            cell = Cell(Span(page, start, start + len(text)), text, Box.around(word.box for word in run), number)
            if cells:
                cell.left, cells[-1].right = cells[-1], cell
            cells.append(cell)
    return cells


def _apart(page: Page, run: Sequence[Word], word: Word) -> bool:
    """Typists leave two spaces after a full stop, and justified lines stretch, without starting a new column."""
    if page.origin is Origin.CELLS:
        return True
    last = run[-1]
    if len(run) == 1 and last.text in "£$€" and re.match(r"[-(]?[0-9,]+\.[0-9]", word.text):
        return False
    if word.text in ("CR", "DR", "OD", "D") and last.text[-1:].isdigit():
        return False
    runs_on = word.text.islower() or (len(run) > 1 and last.text.endswith("."))
    # OCR's boxes fit the ink, which makes a typewriter's space look wide.
    runs_on = runs_on or (page.origin is Origin.OCR and last.text.isalpha() and word.text.rstrip(":").isalpha())
    return not runs_on or (word.box.left - last.box.right) * page.aspect > _SENTENCE_GAP * (
        word.box.bottom - word.box.top
    )


def _nearest(cell: Cell, lines: Sequence[Sequence[Cell]]) -> Cell | None:
    for line in lines:
        if other := max((c for c in line[:_WIDEST_ROW] if cell.overlap(c) > 0), key=cell.overlap, default=None):
            return other if cell.gap_to(other) < _NEIGHBOUR_GAP else None
    return None
