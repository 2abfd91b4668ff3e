"""Cells as sentences, followed over line ends and down their own column. A label or a figure is a short one."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from casefacts.domain.pages import Origin, Span
from casefacts.extraction.layout.cells import Cell

_ABBREVIATIONS = ("Mr", "Mrs", "Ms", "Dr", "St", "No", "no", "Ref", "ref", "Co", "inc", "incl", "approx", "Acct", "Nat")
_END = re.compile(
    "".join(rf"(?<!\b{word}\.)" for word in _ABBREVIATIONS)
    + r"(?<!\b[A-Za-z]\.)(?<!\.\.)(?<!^[0-9]\.)(?<=[.!?]) (?=[A-Z“\"(]|[0-9]+[.)] |[£$][0-9,.]+ [a-z])| [|·•] "
)
_LEADS_ON = re.compile(
    r"(?:[,&]|\b(?:a|an|and|are|at|by|for|from|is|of|on|or|our|the|to|was|with|your|owe|now|pay))$", re.IGNORECASE
)
_FIGURE = re.compile(r"[-−+(]? ?[£$€]? ?[-(]?[0-9][0-9,.]*\)?-?(?: ?(?:CR|DR|OD|D))?")
_ITEM = re.compile(r"(?:[-–•·*▪●]|[0-9]{1,2}[.)]) |[A-Z][\w'’ /]{1,30}: ")
_WORDS_IN_A_FULL_LINE = 7
# In line heights.
_LINE_GAP = 0.85


@dataclass(frozen=True, eq=False)
class Paragraph:
    cells: Sequence[Cell]

    @cached_property
    def text(self) -> str:
        return " ".join(cell.text for cell in self.cells)

    @cached_property
    def starts(self) -> list[int]:
        return list(accumulate((len(cell.text) + 1 for cell in self.cells[:-1]), initial=0))

    def locate(self, offset: int) -> tuple[Cell, int]:
        """The cell in which an offset of its text falls, and the offset in the page's text."""
        number = bisect_right(self.starts, offset) - 1
        return self.cells[number], self.cells[number].span.start + offset - self.starts[number]


@dataclass(frozen=True, eq=False)
class Sentence:
    paragraph: Paragraph
    start: int
    text: str

    def cell_at(self, offset: int) -> Cell:
        return self.paragraph.locate(self.start + offset)[0]

    def place(self, start: int, end: int) -> Span:
        """Of `text[start:end]`."""
        (cell, first), (_, last) = (self.paragraph.locate(self.start + at) for at in (start, max(end - 1, start)))
        return Span(cell.span.page, first, last + 1)

    @cached_property
    def span(self) -> Span:
        return self.place(0, len(self.text))

    @property
    def cell(self) -> Cell:
        return self.cell_at(0)

    @cached_property
    def is_prose(self) -> bool:
        words = self.text.count(" ") + 1
        return words > 14 or (words > 4 and self.text.endswith((".", "!", "?")) and not self.text.endswith(".."))


def paragraphs_of(rows: Sequence[Sequence[Cell]]) -> list[Paragraph]:
    runs: dict[Cell, list[Cell]] = {}
    found = []
    for cell in (cell for row in rows for cell in row):
        above = cell.above
        if above and above.below is cell and above in runs and _wraps(runs[above], cell):
            runs[cell] = runs.pop(above)
            runs[cell].append(cell)
        else:
            found.append(runs.setdefault(cell, [cell]))
    return [Paragraph(run) for run in found]


def sentences_in(paragraph: Paragraph) -> Iterator[Sentence]:
    start = 0
    for end in _END.finditer(paragraph.text):
        yield Sentence(paragraph, start, paragraph.text[start : end.start()])
        start = end.end()
    yield Sentence(paragraph, start, paragraph.text[start:])


def _wraps(run: Sequence[Cell], cell: Cell) -> bool:
    """Whether the cell carries on the text above it."""
    last = run[-1]
    if cell.span.page.origin is Origin.CELLS or last.gap_to(cell) > _LINE_GAP:
        return False
    alike = 0.45 if cell.span.page.origin is Origin.OCR else 0.12
    if abs(last.height / cell.height - 1) > alike or last.text.endswith((".", "!", "?", ":")):
        return False
    if (
        last.right
        and cell.right
        and cell.text.count(" ") < 3
        and cell.text[0].isupper()
        and last.right.below is cell.right
        and cell.right.text.count(" ") < 3
    ):
        return False  # Two labels, each with its value.
    opened = all(_FIGURE.fullmatch(line.text.split()[0]) for line in (last, cell))
    if last.left and cell.left and (opened or (_has_figure(cell) and _has_figure(cell.left.left or cell.left))):
        return False  # Two rows, with words after or between their figures.
    is_running = last.text.count(" ") >= _WORDS_IN_A_FULL_LINE or (len(run) > 1 and _LEADS_ON.search(last.text))
    ends_a_sentence = cell.text.endswith(".") and is_running and not cell.left
    if _FIGURE.fullmatch(last.text) or (_FIGURE.fullmatch(cell.text) and not ends_a_sentence) or _ITEM.match(cell.text):
        return False
    if ends_a_sentence and cell.text[0].islower() and ". " in last.text:
        return True
    if (_has_figure(last) and _has_figure(cell)) or (
        (_ends_in_a_figure(last) or _is_an_entry(last)) and _is_an_entry(cell)
    ):
        return False
    if (
        last.text.count(" ") < 5
        and re.search("[0-9]", cell.text)
        and _is_an_entry(cell)
        and not _LEADS_ON.search(last.text)
    ):
        return False
    width, lines = last.box.right - last.box.left, (*run[-3:], cell)
    if cell.text[0].islower() and not re.match(r"\S*(?:@|\.\w)", cell.text):
        # Some people type no capitals, but a line that is far shorter than the next was ended on purpose.
        return width > 0.5 * (cell.box.right - cell.box.left) or not _ends_in_a_figure(last)
    if _LEADS_ON.search(last.text) and last.text.count(" ") > 2 and not last.text.istitle():
        return not _has_figure(last)
    next_word = (cell.box.right - cell.box.left) * len(cell.text.split()[0]) / len(cell.text)
    is_full = width + 1.5 * next_word >= 0.95 * max(line.box.right - line.box.left for line in lines)
    is_long = last.text.count(" ") + 1 >= _WORDS_IN_A_FULL_LINE or (len(run) > 1 and last.text[0].islower())
    goes_on = len(run) > 1 or width > 0.55 or ". " in last.text or not cell.text[0].isalpha() or "." in cell.text
    return is_full and is_long and goes_on and not (_has_figure(last) or _has_figure(cell) or last.text.isupper())


def _has_figure(cell: Cell) -> bool:
    """Beside it, as a row of a table has."""
    return bool(cell.right and _FIGURE.fullmatch(cell.right.text))


def _ends_in_a_figure(cell: Cell) -> bool:
    return bool(_FIGURE.fullmatch(cell.text.rsplit(" ", 1)[-1]))


def _is_an_entry(cell: Cell) -> bool:
    """Of a typed list, whose lines need no capitals."""
    entry = re.search(r"[a-z)](:? [-–=]? ?)[£$]?[0-9][0-9,.]*(?: ?[a-z/]+){0,3}$", cell.text)
    return bool(entry and (entry[1].strip() or cell.text.count(" ") < _WORDS_IN_A_FULL_LINE))
