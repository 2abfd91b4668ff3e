"""Plain text, paragraphs and tables, set on a grid of characters."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import zip_longest

from casefacts.domain import limits
from casefacts.domain.pages import Box, LeftOut, Origin, Page, Word
from casefacts.reading.bounds import check_cells, check_pages, check_rows
from casefacts.reading.unseen import few

Table = list[list[str]]
Block = str | Table | LeftOut

_WORD = re.compile(r"[^\s\x00-\x1f\ufeff]+")
# A line is wrapped at a space if it can be, and else at a mark that no amount holds.
_WRAPPED = re.compile(r".{1,N}$|.{1,N}\s|.{1,N}[;:\"|}]|.{N}".replace("N", str(limits.LINE_CHARACTERS)))
_LEAST_COLUMNS = 80
_LEAST_LINES = 60
_WIDEST_COLUMN = 100


def read_text(text: str) -> list[Page]:
    """A form feed starts a new page."""
    check_rows(text.count("\n"))
    sheets = [sheet for sheet in text.split("\f") if sheet.strip()]
    check_pages(len(sheets))
    check_cells(len(text.split()))
    return [_page(number, sheet.splitlines()) for number, sheet in enumerate(sheets, 1)]


def read_blocks(blocks: Iterable[Block]) -> list[Page]:
    """What was left out is noted on the first page."""
    texts, left_out = [], []
    for block in blocks:
        if isinstance(block, LeftOut):
            left_out.append(block)
        else:
            texts.append(block if isinstance(block, str) else "\n".join(_set_out(block)))
    pages = read_text("\n".join(texts))
    return [replace(page, left_out=few(left_out)) for page in pages[:1]] + pages[1:]


def _set_out(table: Table) -> Iterator[str]:
    """With its columns lined up, so that a figure lies under its heading."""
    rows = [
        [" ".join(text.split()) for text in line]
        for row in table
        for line in zip_longest(*(cell.split("\n") for cell in row), fillvalue="")
    ]
    check_cells(len(rows) * max(map(len, rows), default=0))
    widths = [min(max(map(len, column)), _WIDEST_COLUMN) for column in zip_longest(*rows, fillvalue="")]
    for row in rows:
        yield "   ".join(text.ljust(width) for text, width in zip(row, widths, strict=False)).rstrip()


def _page(number: int, lines: list[str]) -> Page:
    # The space keeps a tab that lands one short of its stop from passing for a gap between words.
    lines = [line.replace("\t", " \t").expandtabs() for line in lines]
    # As an editor would show it. Whoever reads a value looks along its line, so an endless one would cost its square.
    lines = [piece for line in lines for piece in _WRAPPED.findall(line) or [""]]
    columns, depth = max(_LEAST_COLUMNS, *map(len, lines)), max(_LEAST_LINES, len(lines))
    rows = []
    for row, line in enumerate(lines):
        words, edge = [], -2
        for match in _WORD.finditer(line):
            start, end = match.span()
            box = Box(start / columns, row / depth, end / columns, (row + 1) / depth)
            words.append(Word(match[0], box, start - edge >= 2))
            edge = end
        rows.append(words)
    return Page(number, Origin.PLAIN, rows, aspect=columns / (2 * depth))
