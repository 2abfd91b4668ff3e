"""A paper as the things that it says, in order: each a sentence, a heading, or a table's row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from casefacts.domain.pages import Span
from casefacts.extraction.layout.candidates import Candidate, Layout
from casefacts.extraction.layout.cells import Cell
from casefacts.extraction.layout.columns import by_column
from casefacts.extraction.layout.sentences import Paragraph, Sentence

_NUMBERING = re.compile(
    r"^(?:(?:\(?\d{1,2}[.)]|\(?[a-z]\)|(?:Part |Section )?(?:[A-Ha-h]|[IVX]{1,4})\."
    r"|[•●▪■◦·*\uf0b7\uf06c–-]|[lo](?= [A-Z]))(?: |$))+"
)
# Text copied from a browser can lose its line breaks, which leaves only capitals to mark a heading.
_RUN_IN = re.compile(r"(?:^|(?<=[.\d] ))(?:ORDER|REMANDED|FINDINGS? OF FACT) (?=[A-Z\d](?!ND ))")
_OPEN = re.compile(r"(?:,|\b(?:an?|and|as|by|for|from|in|is|of|on|or|the|to|with|your|his|her|effective|dated))$")
_WORDS_OR_A_YEAR = re.compile(r"[a-z]|\b(?:19|20)\d\d\b")
_UNTICKED = re.compile(r"(?:\[ ?\]|☐|\( \))[^[☐☒☑(\t]*")
_TICKED = re.compile(r"\[[xX✓]\]|[☒☑]")
_TICK = re.compile(r"\[?[xX✓✔☒☑]\]?")
_FURNITURE_LINES = 7


@dataclass(eq=False)
class Line:
    cells: list[list[Sentence]]
    """The pieces of each of its cells. A sentence has one cell."""

    @cached_property
    def text(self) -> str:
        """With a tab between cells, and without numbering or any option that is not ticked."""
        cells = (_NUMBERING.sub("", " ".join(piece.text for piece in cell)) for cell in self.cells)
        return _TICKED.sub("", _UNTICKED.sub("", "\t".join(cells))).strip()

    @property
    def pieces(self) -> list[Sentence]:
        return [piece for cell in self.cells for piece in cell]

    @property
    def span(self) -> Span:
        """One that crosses a page break is cited by its part on the last page."""
        spans = [piece.span for piece in self.pieces if piece.span.page is self.pieces[-1].span.page]
        numbering = _NUMBERING.match(spans[0].text)
        start = min(span.start for span in spans) + (numbering.end() if numbering and self.text else 0)
        return Span(spans[0].page, start, max(span.end for span in spans))

    @property
    def is_prose(self) -> bool:
        is_sentence = self.text.count(" ") > 2 and self.text.endswith((".", "?", "!")) and not self.text.isupper()
        return len(self.cells) == 1 and is_sentence

    @property
    def label(self) -> str:
        """Its first cell, or its words before a colon."""
        return re.split(r"\t|:(?: |$)", self.text)[0]

    def adjoins(self, other: "Line") -> bool:
        """Whether they are in one block of text, with no blank line between."""
        last, first = self.pieces[-1].paragraph.cells[-1], other.pieces[0].paragraph.cells[0]
        same_paragraph = self.pieces[-1].paragraph is other.pieces[0].paragraph
        return same_paragraph or (last.below is first and last.gap_to(first) < 0.5)

    def holds(self, found: Candidate[Any]) -> bool:
        paragraph, at = found.sentence.paragraph, found.sentence.start + found.start
        return any(one.paragraph is paragraph and 0 <= at - one.start < len(one.text) for one in self.pieces)


def lines_of(layout: Layout) -> list[Line]:
    said: dict[Paragraph, list[Sentence]] = {}
    for sentence in (one for one in layout.sentences if not _numbers_a_row(one.cell)):
        said.setdefault(sentence.paragraph, []).extend(_apart(sentence))
    rows: dict[Paragraph, list[list[Paragraph]]] = {}
    for column in by_column(list(said)):
        held = {cell: paragraph for paragraph in column for cell in paragraph.cells}
        rows |= {paragraph: _row(paragraph, held) for paragraph in column}
    taken = {paragraph for first, row in rows.items() for cell in row for paragraph in cell if paragraph is not first}
    lines: list[Line] = []
    headings: list[Sentence] = []
    for paragraph in (paragraph for paragraph in rows if paragraph not in taken):
        row = rows[paragraph]
        first = Line([[_meant(said[one][0], headings) for one in cell] for cell in row])
        if len(row) > 2 and not any(re.search(r"\d", cell[0].text) or _TICK.fullmatch(cell[0].text) for cell in row):
            headings = first.pieces
        rest = [Line([[sentence]]) for cell in row for one in cell for sentence in said[one][1:]]
        for line in (first, *rest):
            if start := _unfinished(lines, line):
                start.cells[-1] += line.pieces
                del start.text
            elif any(map(str.isalnum, line.text)):
                lines.append(line)
    return lines


def _meant(piece: Sentence, headings: list[Sentence]) -> Sentence:
    """A tick in a table stands for the heading of its column."""
    over = (one for one in headings if one.cell.overlap(piece.cell) > 0)
    return next(over, piece) if _TICK.fullmatch(piece.text) else piece


def _numbers_a_row(cell: Cell) -> bool:
    return bool(cell.right and not cell.left and re.fullmatch(r"\d\d?|No\.|#", cell.text))


def _opens_a_line(cell: Cell) -> bool:
    """It is a heading in capitals or an item of a list, whose bullet the layout may have left out."""
    if cell.left:
        return _numbers_a_row(cell.left)
    return bool(cell.span.start > cell.span.line.start or re.fullmatch(r"[A-Z ]{7,40}|\(?[a-z][.)] .*", cell.text))


def _apart(sentence: Sentence) -> Iterator[Sentence]:
    cells, starts, length = sentence.paragraph.cells, sentence.paragraph.starts, len(sentence.text)
    items = (at - sentence.start for cell, at in zip(cells, starts, strict=True) if _opens_a_line(cell))
    run_in = (edge for heading in _RUN_IN.finditer(sentence.text) for edge in heading.span())
    edges = sorted({0, length, *run_in, *(start for start in items if 0 < start < length)})
    for start, end in pairwise(edges):
        if text := sentence.text[start:end].rstrip():
            yield Sentence(sentence.paragraph, sentence.start + start, text)


def _row(first: Paragraph, held: dict[Cell, Paragraph]) -> list[list[Paragraph]]:
    """The cells of the row that it opens. What stands beside a full sentence is another column of text."""
    is_a_sentence = first.text.endswith(".") and first.text.count(" ") > 3
    if is_a_sentence or any(cell.left in held and not _numbers_a_row(cell.left) for cell in first.cells):
        return [[first]]
    beside = dict.fromkeys(held[other] for cell in first.cells for other in cell.toward("right") if other in held)
    row = [[first], *([one] for one in sorted(beside, key=lambda one: one.cells[0].box.left))]
    for cell, following in zip(row, [*row[1:], None], strict=True) if beside else ():
        last = cell[-1].cells[-1]
        while (below := last.below) and last.span.page.origin.has_picture and last.gap_to(below) < 0.45:
            neighbours = below.toward("right" if cell is row[0] else "left")
            opens_a_row = any(one in held and held[one].cells[0] is one for one in neighbours)
            if below not in held or opens_a_row or (following and below.box.right > following[0].cells[0].box.left):
                break
            cell.append(held[below])
            last = held[below].cells[-1]
    return row


def _unfinished(lines: list[Line], line: Line) -> Line | None:
    """The line that this one carries on, perhaps past a page's foot and head, or the question that it answers."""
    if not lines or (len(line.cells) > 1 and not lines[-1].text.endswith("?")):
        return None
    last, first, raw = lines[-1], line.pieces[0], line.pieces[0].text
    if last.text.endswith("?") and re.fullmatch(r"\s*(?:yes|no)\W*", line.text, re.IGNORECASE):
        return last
    if re.match(r"\([b-z]\) ", raw) and re.search(r"\(a\) .*\w,? (?:and|or)$", last.text):
        return last
    if _NUMBERING.match(raw) or (_opens_a_line(first.cell) and first.span.start == first.cell.span.start):
        return None
    runs_on = bool(re.match(r"[a-z(§]", raw))
    for earlier in lines[: -_FURNITURE_LINES - 1 : -1]:
        if earlier.text.endswith((".", ":", "?", "!")) and not earlier.text.endswith(("U.S.C.", "C.F.R.")):
            return None
        end = earlier.pieces[-1]
        adjoins = earlier is last and (runs_on or first.cell.row - end.cell_at(len(end.text) - 1).row < 2)
        in_reach = adjoins or earlier.span.page is not line.span.page
        if len(earlier.cells) > 1 or not in_reach:
            continue
        if adjoins and raw.isupper() and earlier.text.isupper() and earlier.text.count(" ") > 9:
            return earlier  # A letter typed in capitals.
        is_text = len(re.findall(r"\b[a-z]+\b", earlier.text)) > 1
        is_furniture = not re.search(r"\b[a-z]{2}|\.$", raw) and earlier.span.page is not line.span.page
        if is_text and not is_furniture and (runs_on or (_OPEN.search(earlier.text) and _WORDS_OR_A_YEAR.search(raw))):
            return earlier
    return None
