"""Finds the words that label a value which stands by itself: in its row, over its tile, or at the head of its table."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from casefacts.domain.pages import Origin, Page
from casefacts.extraction.dates import date_at
from casefacts.extraction.layout.cells import Cell
from casefacts.extraction.layout.sentences import Sentence
from casefacts.extraction.layout.shapes import GREETING, has_postal_code

_LETTERS = re.compile(r"[^\W\d_]/?[^\W\d_](?![A-Z]*[-/]?[0-9]{4})")
_MARKS = re.compile(r"(?<=[0-9 ])(?:CR|DR|OD|Cr|Dr|GBP|USD|EUR)\b|^(?:GBP|USD|EUR|N/?A|n/a|[Nn]il|None$)\b")
_MONEY = re.compile(r"[£$€] ?[0-9]|[0-9]\.[0-9]{2}")
_ADDRESSED = re.compile(rf"[0-9]{{5}}|[0-9][A-Z]{{2}}$|^[0-9]+ [A-Z][a-z]+ [A-Z]|^{GREETING.pattern}")
# A label with its value, a line of an address or a greeting heads nothing.
_FILLED = re.compile(rf": \S|[a-z] [0-9]+/[0-9]+/[0-9]+$|{_ADDRESSED.pattern}")
_LONGEST_TABLE = 70
_HEADING_WORDS = 8
_ADDRESS_LINES = 5
_LARGER = 1.25
_BULLETS = ("•", "·", "*", "▪", "●", "–", "-")
_HEADING_REACH = 0.07  # of the page's width
# In line heights.
_CAPTION_GAP = 1.6
_TABLE_GAP = 3.5


class Labels(NamedTuple):
    beside: Sentence | None = None
    """The label of its row, or the caption of its tile."""
    column: Sentence | None = None
    section: Sentence | None = None
    trailing: str = ""
    """A few words to its right, such as "a week"."""
    title: Sentence | None = None
    """What stands over its table, where the section is only the first of a row of headings."""


def is_wordy(text: str) -> bool:
    return bool(_LETTERS.search(_MARKS.sub("", text)))


class Tables:
    def __init__(self, rows: Mapping[Page, Sequence[Sequence[Cell]]], said: Mapping[Cell, Sequence[Sentence]]) -> None:
        self._rows, self._said = rows, said
        self._columns: dict[Cell, Cell | None] = {}
        self._sections: dict[Cell, Cell | None] = {}

    def labels(self, sentence: Sentence, start: int, end: int, *, figure: bool) -> Labels:
        cell, lead = sentence.cell, sentence.text[:start][-60:]
        if figure and sentence.start and not sentence.is_prose:
            # A few words in the midst of a paragraph go on from the sentence before.
            return Labels(section=next((one for one in self._said[cell][::-1] if one.start < sentence.start), None))
        if sentence.is_prose or sentence.start or len(sentence.text) > 120:
            return Labels()
        goes_on = cell.left and not _MONEY.search(cell.left.text) and lead.count(" ") < 3
        is_a_bullet = lead.strip() in _BULLETS and is_wordy(sentence.text[end:])
        if is_a_bullet or (is_wordy(lead) and not (lead.islower() and goes_on)):
            return Labels(section=self._words(self._section(cell)) if figure else None)
        beside = self._row_label(cell, figure) if start or figure or end >= len(sentence.text) - 24 else None
        beside = None if beside and _is_in_an_address(beside) else beside
        caption = self._caption(cell) or (self._announcement(cell) if figure else None)
        # A row's label that has its own figure does not reach a larger one beyond it.
        is_taken = beside and cell.left and _MONEY.search(cell.left.text) and cell.height > 1.1 * cell.left.height
        # Nor one in a side panel, whose caption shares a line with the table's figures as no heading would.
        has_its_own = caption and caption.below is cell and _is_flush(caption, cell)
        is_beyond = caption and all(any(map(_is_money, one.toward("left"))) for one in (caption, cell))
        is_taken = is_taken or (has_its_own and is_beyond)
        # In a row of tiles the words on the left are another tile's, and beside a panel they are the letter's.
        in_a_row = cell.left and caption and cell.left.above is caption.left
        is_its_tile = caption and caption.below is cell and _is_a_tile(caption)
        is_taken = is_taken or (caption and is_its_tile and (in_a_row or _is_flush(caption, cell)))
        if caption and (not beside or is_taken or not 0.65 < cell.height / beside.height < _LARGER):
            return Labels(self._words(caption), trailing=self._trailing(cell))
        if not figure:
            is_in_a_panel = caption and not caption.left and _is_flush(caption, cell) and re.search("[0-9]", cell.text)
            is_over = is_in_a_panel or (caption and beside and self._heads_a_row(caption, beside))
            is_a_pair = beside and (beside.text.endswith(":") or not is_over)
            label = beside if is_a_pair else caption
            column = self.column(cell) if re.search("[0-9]", cell.text) and not caption else None
            in_a_table = column and len(_row_of(column)) == len(_row_of(cell)) > 2 and not _has_figures(column)
            return Labels(self._words(column if in_a_table else label))
        column = self.column(cell)
        if not (beside or column):
            return Labels(self._words(self._headline(cell)), trailing=self._trailing(cell))
        section = self._section(beside) if beside else None
        section = None if section is column else section
        title = self._words(self._title(section)) if section and column and section.row == column.row else None
        return Labels(self._words(beside), self._words(column), self._words(section), self._trailing(cell), title)

    def _title(self, corner: Cell) -> Cell | None:
        above = corner.above
        alone = above and not (above.left or above.right) and corner.gap_to(above) < _TABLE_GAP
        return above if above and alone and self._opens_a_section(above) else None

    def column(self, cell: Cell) -> Cell | None:
        """The heading over the figures of which it is one."""
        passed = [cell]
        while passed[-1] not in self._columns:
            above = self._over(passed[-1])
            if above and above.text in ("£", "$") and above.left:
                self._columns[passed[-1]] = None
            elif above is None or self._is_label(above):
                heads = above and self._is_heading(above) and not _is_a_tile(above)
                self._columns[passed[-1]] = above if heads else None
            else:
                passed.append(above)
        self._columns |= dict.fromkeys(passed, self._columns[passed[-1]])
        return self._columns[cell]

    def _over(self, cell: Cell) -> Cell | None:
        """The next cell up its column. Unlike `above`, it may lie beyond rows that leave the column empty."""
        lowest = cell
        for row in self._rows[cell.span.page][max(cell.row - _LONGEST_TABLE, 0) : cell.row][::-1]:
            if not row:
                continue
            if lowest.gap_to(row[0]) > _TABLE_GAP:
                return None
            if in_turn := self._heading_in_turn(cell, row):
                return in_turn
            # A note that runs on from a figure may lie more under the note above than under the figure above.
            nearest = max(row[:40], key=lambda one: (cell.overlap(one) > 0 and _is_money(one), cell.overlap(one)))
            if cell.overlap(nearest) > 0 and not (self._is_label(nearest) and self._explains_a_row(nearest, cell)):
                return nearest
            # A heading may be set at the left of a column whose figures are set at its right.
            after = cell.left.box.right if cell.left else 0
            begun = [other for other in row[:40] if after < other.box.left < cell.box.left]
            nearest = begun[-1] if cell.left and begun and cell.overlap(begun[-1]) > -_HEADING_REACH else nearest
            heads = len(row) > 1 and not any(_MONEY.search(other.text) for other in row[:40])
            if (
                heads
                and nearest.box.left > after
                and cell.overlap(nearest) > -_HEADING_REACH
                and (not cell.right or nearest.overlap(cell.right) < 0)
            ):
                return nearest if self._is_label(nearest) else None
            lowest = row[0]
        return None

    def _heading_in_turn(self, cell: Cell, headings: Sequence[Cell]) -> Cell | None:
        """Where each cell of a full row lies between the start of one heading and the next, however near the next."""
        own = _row_of(cell)
        if len(headings) < 3 or len(own) - len(headings) not in (0, 1) or any(_MONEY.search(h.text) for h in headings):
            return None
        if own[0].text.endswith(":"):
            return None  # a row of labels and their values
        own, ends = own[-len(headings) :], [*(heading.box.left for heading in headings[1:]), 1.0]
        fits = all(
            h.box.left - 0.01 < c.box.left and c.box.right < end for h, c, end in zip(headings, own, ends, strict=True)
        )
        return headings[own.index(cell)] if fits and cell in own and all(map(self._is_label, headings)) else None

    def _explains_a_row(self, words: Cell, figure: Cell) -> bool:
        """A long line under a row's label can reach into the column of figures."""
        return bool(figure.left and words.box.left < figure.left.box.right and not words.left)

    def _is_label(self, cell: Cell) -> bool:
        """Words, and not a date, a number, a greeting or a figure with its unit."""
        if not is_wordy(cell.text) or _is_money(cell) or GREETING.match(cell.text):
            return False
        date = date_at(cell.span)
        return not (date and date.span.end >= cell.span.end - 1)

    def _is_heading(self, cell: Cell) -> bool:
        said = self._said[cell]
        text = said[0].text
        is_a_value = cell.left and cell.left.text.endswith(":")
        is_filled = is_a_value or _MONEY.search(text) or _FILLED.search(text) or _is_in_an_address(cell)
        return len(said) == 1 and text.count(" ") < _HEADING_WORDS and not is_filled

    def _row_label(self, cell: Cell, figure: bool) -> Cell | None:
        """A figure's may lie beyond other figures. In a row set slightly askew, it lies on the next line."""
        for other in cell.toward("left", 12 if figure else 1):
            if self._is_label(other):
                said = self._said[other][-1]
                is_text = said.is_prose and (len(said.paragraph.cells) > 2 or said.text.endswith("."))
                is_text = is_text or (len(said.paragraph.cells) > 1 and bool(re.search(r"[a-z]\. [A-Z]", other.text)))
                return None if is_text and self._caption(cell) else other
        if cell.left is None and cell.span.page.origin.has_picture:
            rows = self._rows[cell.span.page][max(cell.row - 1, 0) : cell.row + 2]
            level = [
                other
                for row in rows
                for other in row[:40]
                if other.box.right < cell.box.left and cell.gap_to(other) < -0.1 and self._is_label(other)
                if not other.right or other.right.box.left > cell.box.right
                if not (self._said[other][-1].is_prose and self._caption(cell))
            ]
            return min(level, key=lambda other: (cell.box.left - other.box.right, cell.gap_to(other)), default=None)
        return None

    def _caption(self, cell: Cell) -> Cell | None:
        """The words just above it or, if they are much nearer, just below it."""
        is_large = cell.above and cell.height > _LARGER * cell.above.height and _MONEY.search(cell.text)
        reach = 2.5 if is_large or cell.span.page.origin is Origin.PLAIN else _CAPTION_GAP
        above, below = (
            near if near and self._is_label(near) and cell.gap_to(near) < reach else None
            for near in (cell.above, cell.below)
        )
        if below and _are_tiles_over(cell, below):
            return below
        is_a_tile = below and (not below.right or cell.height > _LARGER * below.height)
        if below and is_a_tile and self._is_heading(below) and _MONEY.search(cell.text):
            hangs = not above or cell.gap_to(below) < 0.5 * cell.gap_to(above) - 0.1
            if (hangs and not cell.left and not cell.above) or (hangs and below.height < 0.9 * cell.height):
                return below
        if not above or (self._said[above][-1].is_prose and above.text.endswith(".")):
            return None
        return None if re.search(r": \S|[0-9]{4} ?[0-9]{2}", above.text) or _is_in_an_address(above) else above

    def _announcement(self, figure: Cell) -> Cell | None:
        """A figure alone in its column completes the line above, if that ends in a colon."""
        rows = self._rows[figure.span.page][max(figure.row - 2, 0) : figure.row]
        last = next((row[-1] for row in rows[::-1] if row), None) if not (figure.left or figure.right) else None
        open_lines = (line for line in (last, not figure.left and figure.above) if line and line.text.endswith(":"))
        return next((line for line in open_lines if figure.gap_to(line) < _TABLE_GAP), None)

    def _headline(self, figure: Cell) -> Cell | None:
        """A figure set large and alone is what the nearest heading above it announces."""
        above = [
            cell for row in self._rows[figure.span.page][max(figure.row - 6, 0) : figure.row][::-1] for cell in row
        ]
        smallest = min((cell.height for cell in above), default=figure.height)
        headings = (cell for cell in above if self._is_label(cell) and cell.height > 1.1 * smallest)
        return (
            next((cell for cell in headings if " " in cell.text and not re.search("[0-9]", cell.text)), None)
            if figure.height > 1.5 * smallest
            else None
        )

    def _heads_a_row(self, caption: Cell, beside: Cell) -> bool:
        """Whether the line above is a row of headings, so that the cell on the left is a value and no label."""
        if not caption.left or beside.above is not caption.left or any(map(str.isdigit, caption.text)):
            return False
        headings = _row_of(caption)
        least = 2 if re.search("[0-9]{4}", beside.text) else 3
        return len(_row_of(beside)) >= len(headings) >= least and not _has_figures(caption)

    def _section(self, label: Cell) -> Cell | None:
        """The heading over a column of labels: the first line up that has no figure of its own."""
        passed = [label]
        while passed[-1] not in self._sections:
            above = passed[-1].above
            if above is None or self._opens_a_section(above):
                self._sections[passed[-1]] = above
            elif self._ends_a_table(above):
                self._sections[passed[-1]] = None
            else:
                passed.append(above)
        self._sections |= dict.fromkeys(passed, self._sections[passed[-1]])
        return self._sections[label]

    def _ends_a_table(self, cell: Cell) -> bool:
        said = self._said[cell]
        is_text = said[-1].is_prose and len(said[0].paragraph.cells) > 2
        return is_text or bool(_ADDRESSED.search(cell.text) and not _MONEY.search(cell.span.line.text))

    def _opens_a_section(self, cell: Cell) -> bool:
        said = self._said[cell][0]
        if not (self._is_label(cell) and self._is_heading(cell)) or said.is_prose or re.search("[0-9]$", cell.text):
            return False
        over_a_figure = cell.below and cell.below.right
        if over_a_figure and any(_MONEY.search(o.text) and o.overlap(over_a_figure) > 0 for o in cell.toward("right")):
            return False
        return not any(line.right and not self._is_label(line.right) for line in said.paragraph.cells)

    def _trailing(self, cell: Cell) -> str:
        words = cell.right
        if not words or self._said[words][0].cell is not words or any(map(str.isdigit, words.text)):
            return ""
        is_short = words.text.count(" ") < 3 and is_wordy(words.text)
        return words.text if is_short and (words.text[0].islower() or not (cell.left or words.right)) else ""

    def _words(self, cell: Cell | None) -> Sentence | None:
        if cell is None:
            return None
        said = [sentence for sentence in self._said[cell] if is_wordy(sentence.text)] or self._said[cell]
        return said[0] if said[0].cell is cell and not said[0].is_prose else said[-1]


def _is_money(cell: Cell) -> bool:
    return bool(re.match(r"[-−+(]? ?[£$€] ?[0-9]|[0-9,]+\.[0-9]", cell.text))


def _is_a_tile(caption: Cell) -> bool:
    """Whether it is the small label of one value, and heads no column of them."""
    value = caption.below
    is_alone = value and _is_flush(caption, value) and not (value.below and value.below.height > 0.97 * value.height)
    return bool(value and value.height > (1.04 if is_alone else _LARGER) * caption.height)


def _is_flush(one: Cell, other: Cell) -> bool:
    return abs(one.box.left - other.box.left) < 0.004


def _row_of(cell: Cell) -> list[Cell]:
    return [*reversed(list(cell.toward("left"))), cell, *cell.toward("right")]


def _has_figures(cell: Cell | None) -> bool:
    """Anywhere on its line."""
    return cell is not None and any(re.search("[0-9]", other.text) for other in _row_of(cell))


def _are_tiles_over(cell: Cell, caption: Cell) -> bool:
    """A line of nothing but figures, with words under each and not over each."""
    figures, captions = _row_of(cell), _row_of(caption)
    headed = all(figure.above and not re.search("[0-9]{2}", figure.above.text) for figure in figures)
    worded = all(is_wordy(one.text) and not _MONEY.search(one.text) for one in captions)
    return len(figures) == len(captions) > 1 and worded and not headed and not any(is_wordy(f.text) for f in figures)


def _is_in_an_address(cell: Cell) -> bool:
    """Short lines, set close and flush, that end in a postal code. An address beside a panel labels nothing in it."""
    line = cell
    for below in (cell, *cell.toward("below", _ADDRESS_LINES)):
        apart = line.gap_to(below) > 1 or abs(below.box.left - cell.box.left) > 0.01
        if apart or ":" in below.text or below.text.count(" ") > 6 or _MONEY.search(below.text):
            return False
        if has_postal_code(below.text[-10:]):
            return True
        line = below
    return False
