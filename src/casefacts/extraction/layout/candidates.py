"""Every amount, date, reference and name on a paper, each with the words that may say what it is."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from casefacts.domain.pages import Origin, Page, Span
from casefacts.extraction.amounts import Amount, find_amounts
from casefacts.extraction.dates import PrintedDate, find_dates
from casefacts.extraction.layout import shapes
from casefacts.extraction.layout.cells import Cell, rows_of_cells
from casefacts.extraction.layout.sentences import Sentence, paragraphs_of, sentences_in
from casefacts.extraction.layout.tables import Labels, Tables

Value = TypeVar("Value", Amount, PrintedDate, str)

_REACH = 170
_A_LETTER = 4
_MARKS = re.compile(r"[][>]")
_A_TIME = re.compile(r"\b(?:at|until|till) (?:[01]?[0-9]|2[0-3])\.[0-5][05]$")
_NUMBERED = re.compile(r"(?i)(?:ending(?: in)?|digits|no|number|ref|reference)\W*$")


@dataclass(frozen=True, eq=False)
class Candidate(Generic[Value]):
    value: Value
    place: Span
    sentence: Sentence
    start: int
    end: int
    """Where it lies in its sentence."""
    labels: Labels

    @property
    def cell(self) -> Cell:
        return self.sentence.cell_at(self.start)

    @property
    def before(self) -> str:
        """Its label and the words of its own sentence that lead up to it."""
        own = self.sentence.text[max(self.start - _REACH, 0) : self.start]
        return f"{self.labels.beside.text[-_REACH:]} {own}" if self.labels.beside else own

    @property
    def after(self) -> str:
        return f"{self.sentence.text[self.end : self.end + _REACH]} {self.labels.trailing}".rstrip()

    @property
    def stands_alone(self) -> bool:
        """Whether it ends a line of a table or list, and is no part of running text."""
        return not self.sentence.is_prose

    @cached_property
    def wording(self) -> str:
        """As an example is written: `heading > words before [value] words after`."""
        labels = self.labels
        headings: list[str] = [_MARKS.sub(" ", h.text) for h in (labels.title, labels.section, labels.column) if h]
        return " > ".join([*headings, marked(self.before, self.sentence.text[self.start : self.end], self.after)])

    @property
    def label(self) -> Span | None:
        """The place of the words that say most about it."""
        if words := re.search(r"[^\W\d_].*\w", self.sentence.text[max(self.start - _REACH, 0) : self.start]):
            offset = max(self.start - _REACH, 0)
            own = self.sentence.place(offset + words.start(), offset + words.end())
        elif words := re.search(r"[^\W\d_].*\w", self.sentence.text[self.end : self.end + _REACH]):
            own = self.sentence.place(self.end + words.start(), self.end + words.end())
        else:
            own = None
        beside, column = self.labels.beside, self.labels.column
        return beside.span if beside else own or (column.span if column else None)


class Layout:
    """`rows` limits how far down each page it looks."""

    def __init__(self, pages: Sequence[Page], rows: int | None = None) -> None:
        self._pages = pages
        self.rows = {page: rows_of_cells(page, rows) for page in pages}
        self.cells = [cell for lines in self.rows.values() for row in lines for cell in row]
        paragraphs = [paragraph for lines in self.rows.values() for paragraph in paragraphs_of(lines)]
        self._sentences = {paragraph: list(sentences_in(paragraph)) for paragraph in paragraphs}
        self.sentences = [sentence for each in self._sentences.values() for sentence in each if sentence.text]
        self._held = {
            cell: (paragraph, start)
            for paragraph in paragraphs
            for cell, start in zip(paragraph.cells, paragraph.starts, strict=True)
        }
        self.tables = Tables(self.rows, {cell: self._sentences[held[0]] for cell, held in self._held.items()})

    @cached_property
    def amounts(self) -> list[Candidate[Amount]]:
        """In a spreadsheet, or a list typed with no signs or pence, plain numbers too."""
        marked = {page: find_amounts(self._extent(page)) for page in self._pages}
        is_prose = sum(sentence.is_prose for sentence in self.sentences) > _A_LETTER
        sparse = sum(map(len, marked.values())) < 2 and not is_prose
        return self._found(
            lambda page: [
                amount
                for amount in find_amounts(self._extent(page), bare=True)
                if amount.currency or "." in amount.span.text or sparse or page.origin in (Origin.CELLS, Origin.PLAIN)
            ],
            _is_a_sum_of_money,
        )

    @cached_property
    def numbers(self) -> list[Candidate[Amount]]:
        """Amounts, and every plain number that ends a line of a list."""
        return self._found(lambda page: find_amounts(self._extent(page), bare=True), _is_a_sum_of_money)

    @cached_property
    def dates(self) -> list[Candidate[PrintedDate]]:
        return self._found(lambda page: find_dates(self._extent(page)), lambda found: True)

    @cached_property
    def references(self) -> list[Candidate[str]]:
        dates = {date.place for date in self.dates if date.value.year}
        found = self.shaped(shapes.references_in)
        return [one for one in found if one.place not in dates and (len(one.value) > 4 or _NUMBERED.search(one.before))]

    @cached_property
    def names(self) -> list[Candidate[str]]:
        """A lone capitalised word that opens a sentence is a name only if it is also printed where none opens."""
        found = list(self.shaped(shapes.names_in))
        opening = [name for name in found if not name.start and " " not in name.value and name.after.startswith(" ")]
        elsewhere = {word for name in set(found) - set(opening) for word in name.value.split()}
        listed = self.shaped(shapes.surname_first)
        addressed = [name for name in listed if name.cell.below and shapes.STREET.match(name.cell.below.text)]
        return [name for name in found if name not in opening or name.value in elsewhere] + addressed

    def _extent(self, page: Page) -> Span:
        return Span(page, 0, max(page.line_starts[len(self.rows[page])] - 1, 0))

    def shaped(self, find: Callable[[str], Iterable[tuple[int, int]]]) -> Iterator[Candidate[str]]:
        """The words whose starts and ends `find` gives, in each sentence."""
        for sentence in self.sentences:
            for start, end in find(sentence.text):
                labels = self.tables.labels(sentence, start, end, figure=False)
                yield Candidate(sentence.text[start:end], sentence.place(start, end), sentence, start, end, labels)

    def _found(
        self, find: Callable[[Page], list[Value]], keep: Callable[[Candidate[Value]], bool]
    ) -> list[Candidate[Value]]:
        found: list[Candidate[Value]] = []
        for page, rows in self.rows.items():
            cells = [cell for row in rows for cell in row]
            starts = [cell.span.start for cell in cells]
            for value in find(page) if cells else ():
                assert not isinstance(value, str)
                cell = cells[max(bisect_right(starts, value.span.start) - 1, 0)]
                if not cell.span.start <= value.span.start < cell.span.end:
                    cell = cells[max(bisect_right(starts, value.span.end - 1) - 1, 0)]
                paragraph, offset = self._held[cell]
                offset += max(value.span.start - cell.span.start, 0)
                sentences = self._sentences[paragraph]
                sentence = sentences[bisect_right(sentences, offset, key=lambda each: each.start) - 1]
                start = offset - sentence.start
                end = min(start + len(value.span.text), len(sentence.text))
                if start < end:
                    labels = self.tables.labels(sentence, start, end, figure=isinstance(value, Amount))
                    found.append(Candidate(value, value.span, sentence, start, end, labels))
        return [one for one in found if keep(one)]


def marked(before: str, value: str, after: str) -> str:
    """As an example is written, with the value in square brackets. The paper's own marks must not pass for those."""
    return "{}[{}]{}".format(*(_MARKS.sub(" ", text) for text in (before, value, after)))


def _is_a_sum_of_money(found: Candidate[Amount]) -> bool:
    """It has a currency sign or pence, or it ends an entry and is not shaped like a year, a code or a period."""
    printed, text = found.place.text, found.sentence.text
    if found.value.currency:
        return not re.match(r" [mb]illion", found.after)
    if re.search(r"\.[0-9]{2}", printed):
        is_a_time = _A_TIME.search(text[: found.end]) and found.sentence.is_prose
        return not (is_a_time or re.match(r" ?(?:[ap]m|p|kWh|hours|hrs)\b", found.after))
    ends = re.fullmatch(r"(?: ?(?:/|a |per |p\.?)?[a-z/.]{1,11}){0,2}", text[found.end :])
    is_a_year = re.fullmatch(r"20[0-3][0-9]", printed) and not (found.labels.column and found.labels.beside)
    continues = re.search(r"(?:[0-9]|[0-9] |[-/]|Box |Page |of )$", text[: found.start])
    is_code = re.fullmatch(r"0[0-9]+|[0-9]{6,}", printed) or is_a_year or continues
    is_code = is_code or re.match(r" (?:weeks|months|times)", found.after)
    in_a_date = any(date.span.start <= found.place.start < date.span.end for date in find_dates(found.cell.span))
    has_words = bool(found.before.strip() or found.labels.column)
    return bool(
        ends and has_words and found.stands_alone and not (is_code or in_a_date or shapes.has_postal_code(text))
    )
