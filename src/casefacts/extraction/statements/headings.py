"""Finds the headings of a table of transactions, and what each column holds."""

import re
from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from casefacts.domain.pages import Page, Span
from casefacts.extraction import vocabulary
from casefacts.extraction.amounts import Amount, find_amounts
from casefacts.extraction.dates import date_at
from casefacts.extraction.statements.geometry import Extent


class Holds(StrEnum):
    """Where two could claim the same words, the earlier does."""

    DATE = auto()
    DETAILS = auto()
    BALANCE = auto()
    OTHER = auto()
    FEE = auto()
    IN = auto()
    OUT = auto()
    AMOUNT = auto()


Headers = Mapping[Page, Mapping[int, "Header"]]
MOVEMENTS = (Holds.IN, Holds.OUT, Holds.AMOUNT)
Placed = list[tuple[Holds, Amount]]
"""The amounts of a row, each with what its column holds."""
_WORDS = (Holds.DATE, Holds.DETAILS)
WORD = re.compile(r"[^\W\d_]{2,}")
_JOINER = re.compile(r"\s*(?:[/&,]|and|or)\s*(?:other\s*)?", re.IGNORECASE)


class Column(NamedTuple):
    holds: Holds
    extent: Extent
    heading: Span
    cell: Span
    """The whole of the cell that holds its heading."""


class Header:
    def __init__(self, columns: list[Column], rows: range) -> None:
        self.columns, self.rows = columns, rows
        self.figures = [column for column in columns if column.holds not in _WORDS]
        self.extent = columns[0].extent.joined(columns[-1].extent)
        self.ends_in_words = columns[-1].holds in _WORDS
        self.has_panes = len(self.all(Holds.DATE)) > 1 and len(self.all(Holds.AMOUNT)) > 1
        """Whether each line holds several rows side by side, as a list of cheques does."""

    def all(self, holds: Holds) -> list[Column]:
        return [column for column in self.columns if column.holds is holds]

    def column_of(self, figure: Extent) -> tuple[Column, float]:
        """The nearest that holds figures, and their overlap."""
        fits = [column.extent.overlap(figure) for column in self.figures]
        return self.figures[fits.index(best := max(fits))], best


def find_headers(page: Page) -> dict[int, Header]:
    """By each line that they take up."""
    headers: dict[int, Header] = {}
    for row in rows_with(vocabulary.HEADING_KEYWORD, page):
        if row not in headers and (header := _header(page, row)):
            headers |= dict.fromkeys(header.rows, header)
    return headers


def rows_with(keyword: re.Pattern[str], page: Page) -> list[int]:
    """A quick first look, in lower case and without spaces, since some PDFs break their words apart."""
    return [row for row, line in enumerate(page.text.lower().replace(" ", "").split("\n")) if keyword.search(line)]


@lru_cache(maxsize=512)
def named_in(text: str) -> tuple[tuple[Holds, int, int], ...]:
    """The columns that a cell names, with their offsets: none for prose, several where only spaces part them."""
    named: list[tuple[Holds, int, int]] = []
    rest = text
    for holds, start, end in vocabulary.found_in(text, Holds, "column_"):
        rest = rest[:start] + " " * (end - start) + rest[end:]
        if named and (both := _as_one(named[-1][0], holds, bool(_JOINER.fullmatch(text, named[-1][2], start)))):
            named[-1] = (both, named[-1][1], end)
        else:
            named.append((holds, start, end))
    strangers = len(WORD.findall(vocabulary.HEADING_FILLER.sub("", rest)))
    return tuple(named) if strangers <= 1 else ()


def _as_one(first: Holds, second: Holds, joined: bool) -> Holds | None:
    """What two neighbouring phrases name together, such as "Debit amount" or "In/Out", unless they are two columns."""
    pair = {first, second}
    if len(pair) == 1:
        return first
    if pair == {Holds.IN, Holds.OUT}:
        return Holds.AMOUNT if joined else None
    if Holds.AMOUNT in pair and pair & {Holds.IN, Holds.OUT, Holds.FEE, Holds.OTHER}:
        return (pair - {Holds.AMOUNT}).pop()
    return Holds.OUT if joined and Holds.OUT in pair and Holds.DATE not in pair else None


def _header(page: Page, row: int) -> Header | None:
    columns = _with_dates(list(_columns(page.lines[row])), page.lines[row])
    in_prose = len(page.lines[row].cells) == 1 and columns and columns[0].holds is not Holds.DATE
    if in_prose or not any(column.holds in _WORDS for column in columns):
        return None
    first = last = row
    for near in (row - 1, row + 1, row + 2):
        if 0 <= near < len(page.rows) and near <= last + 1 and (more := _second_line(page.lines[near], columns)):
            columns = _stacked(columns, more)
            first, last = min(first, near), max(last, near)
    header = Header(_settled(columns), range(first, last + 1))
    if any(Extent.of(amount.span).overlap(header.extent) > 0 for amount in find_amounts(page.lines[row])):
        return None
    held = {column.holds for column in header.columns}
    text = " ".join(column.cell.text for column in header.columns)
    is_table = Holds.DATE in held or (Holds.DETAILS in held and len(held) > 2)
    has_money = held & {*MOVEMENTS, Holds.BALANCE}
    return header if is_table and has_money and not vocabulary.NOT_A_TABLE.search(text) else None


def _with_dates(columns: list[Column], line: Span) -> list[Column]:
    """A first heading that stands over dates heads them, whatever it says."""
    first, below = line.cells[0], line.page.lines[line.row + 1 : line.row + 3]
    is_named = any(column.holds is Holds.DATE or column.heading.start < first.end for column in columns)
    dates = [date for date in map(date_at, below) if date and Extent.of(date.span).overlap(Extent.of(first)) > 0]
    is_unnamed = len(columns) > 1 and not is_named and len(dates) == 2 and first.text.isalpha()
    return [Column(Holds.DATE, Extent.of(first), first, first), *columns] if is_unnamed else columns


def _columns(line: Span) -> Iterator[Column]:
    for cell in line.cells:
        if len(cell.text) > 90 or re.search(r"[0-9]{2}|:$", cell.text):
            continue
        named = named_in(cell.text)
        if not named and len(mended := named_in(cell.text.replace(" ", ""))) == 1 and cell.text.count(" ") < 12:
            named = mended if mended[0][2] - mended[0][1] > 0.6 * len(cell.text.replace(" ", "")) else ()
        for holds, start, end in named:
            place = cell if len(named) == 1 else Span(cell.page, cell.start + start, cell.start + end)
            yield Column(holds, Extent.of(place), place, cell)


def _second_line(line: Span, columns: list[Column]) -> list[Column]:
    """Headings that wrap. A title over the date column, a first row or a header in its own right is not one."""
    words = [column for column in columns if column.holds in _WORDS]
    reach = max(column.extent.right for column in columns)
    if date_at(line) or any(Extent.of(amount.span).left < reach for amount in find_amounts(line)):
        return []
    found = list(_columns(line))
    held = {column.holds for column in found}
    if held >= set(_WORDS) or Holds.DATE in held - {column.holds for column in columns}:
        return []
    taken = [column.extent for number, column in enumerate(words) if number < 2 or column.holds is Holds.DATE]
    return [
        column
        for column in found
        if column.holds not in _WORDS and len(column.heading.text) < 30 and column.extent.left > taken[0].right
        if all(Extent.of(column.cell).overlap(other) < 0 for other in taken)
    ]


def _stacked(columns: list[Column], more: list[Column]) -> list[Column]:
    for column in more:
        if twin := next((other for other in columns if other.extent.overlap(column.extent) > 0), None):
            columns = [other for other in columns if other is not twin]
            weightier = max(twin.holds, column.holds, key=lambda held: (held is Holds.BALANCE, held not in _WORDS))
            holds = _as_one(twin.holds, column.holds, joined=True) or weightier
            column = column._replace(holds=holds, extent=twin.extent.joined(column.extent))
        columns = [*columns, column]
    return sorted(columns, key=lambda column: column.extent)


def _settled(columns: list[Column]) -> list[Column]:
    """Headings whose meaning depends on their neighbours."""
    held = [column.holds for column in columns]
    # A table ends at its balance, where money columns come before that. The rest is a side panel.
    end = held.index(Holds.BALANCE) + 1 if Holds.BALANCE in held and held.count(Holds.DATE) < 3 else 0
    if set(held[:end]) & set(MOVEMENTS):
        columns, held = columns[:end], held[:end]
    if held[-1] is Holds.AMOUNT and {Holds.IN, Holds.OUT} <= set(held):
        return [*columns[:-1], columns[-1]._replace(holds=Holds.BALANCE)]
    if held.count(Holds.OUT) > 1 and Holds.IN not in held:
        return [one._replace(holds=Holds.IN) if "payment" in one.heading.text.lower() else one for one in columns]
    return columns
