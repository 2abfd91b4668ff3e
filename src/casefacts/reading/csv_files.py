"""Rows of cells: CSV and its relatives."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from casefacts.domain import limits
from casefacts.domain.errors import Unreadable
from casefacts.domain.pages import Box, LeftOut, Origin, Page, Word
from casefacts.reading.bounds import check_cells, check_columns, check_rows
from casefacts.reading.unseen import few, has_money, note

_DELIMITERS = "\t;|,"
_DECLARED = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_DATE_HEADING = re.compile(r"(\w+ )?date", re.IGNORECASE)
_SAMPLE = 20_000


def page_of_cells(number: int, table: Sequence[Sequence[str]], left_out: Iterable[LeftOut] = ()) -> Page:
    """Every row is given the same number of cells, apart from an empty one, which is given none."""
    depth = len(table)
    check_rows(depth)
    table = [[" ".join(cell.replace("\0", "").split()) for cell in row] for row in table]
    columns = max((n for row in table for n, cell in enumerate(row, 1) if cell), default=0)
    check_columns(columns)
    check_cells(depth * columns)
    longest = limits.LINE_CHARACTERS
    cut_off = [
        note(f"a cell is read only to its {longest:,}th character", cell[longest:], row, queried=True)
        for row, cells in enumerate(table, 1)
        for cell in cells
        if len(cell) > longest and has_money(cell[longest:])
    ]
    rows = [
        [
            Word(cell[:longest], Box(n / columns, row / depth, (n + 1) / columns, (row + 1) / depth), starts_cell=True)
            for n, cell in enumerate([*cells, *[""] * columns][:columns])
        ]
        if any(cells)
        else []
        for row, cells in enumerate(table)
    ]
    return Page(number, Origin.CELLS, rows, left_out=few([*left_out, *cut_off]))


def read_delimited(text: str) -> list[Page]:
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
    delimiter = declared[1] if declared else _delimiter(text)
    try:
        table = _split(text, delimiter)
    except csv.Error as error:
        raise Unreadable("The table is damaged: a quotation mark is never closed.") from error
    _check_quotes(table, delimiter)
    return [page_of_cells(1, table)]


def is_export(text: str) -> bool:
    """Whether text that is not named as a table has a heading for dates, with rows as wide beneath it."""
    delimiter = _delimiter(text)
    rows = [row for row in _split(text[:_SAMPLE], delimiter) if row]
    for n, row in enumerate(rows[:20]):
        if len(row) >= 3 and row[0] and any(_DATE_HEADING.fullmatch(cell.strip()) for cell in row):
            alike = sum(abs(len(below) - len(row)) <= 1 for below in rows[n + 1 :])
            return alike > 0.8 * len(rows[n + 1 :]) and alike >= n
    return False


def _split(text: str, delimiter: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=delimiter != " "))


def _delimiter(text: str) -> str:
    """The one that splits the most rows alike. `csv.Sniffer` is misled by title rows and decimal commas."""

    def rows_alike(delimiter: str) -> int:
        widths = Counter(len(row) for row in _split(text[:_SAMPLE], delimiter) if len(row) > 1)
        return max((count + widths[width + 1] for width, count in widths.items()), default=0)

    return max(_DELIMITERS, key=rows_alike)


def _check_quotes(table: list[list[str]], delimiter: str) -> None:
    """A stray quotation mark swallows the rows after it into one cell, where they would be lost without a word."""
    width = Counter(len(row) for row in table if row).most_common(1)
    for number, row in enumerate(table, 1):
        for cell in row:
            if "\n" in cell and cell.count(delimiter) >= max(width[0][0] - 1, 2) and _holds_a_row(cell, delimiter):
                raise Unreadable(f"The table is damaged: a quotation mark in row {number} is never closed.")


def _holds_a_row(cell: str, delimiter: str) -> bool:
    """Figures run up against the delimiter, as they do not in an address written over several lines."""
    return re.search(rf"\n.*\d{re.escape(delimiter)}\S", cell) is not None
