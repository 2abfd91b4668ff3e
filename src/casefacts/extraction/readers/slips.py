"""The ways in which several payslips may share a page."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise

from casefacts.domain.pages import Page
from casefacts.extraction.amounts import find_amounts
from casefacts.extraction.dates import find_dates

_MOST_ON_A_PAGE = 60
_VALUE = re.compile(r":\s[^\t]*")


def ways_to_cut(page: Page) -> Iterator[list[Page]]:
    return chain(_side_by_side(page), _table_rows(page), _repeats(page))


def _side_by_side(page: Page) -> Iterator[list[Page]]:
    """Cuts down the page where most lines print their first words a second time."""
    lines = [cells for line in page.lines if (cells := line.cells)]
    edges = [
        again.box.left
        for first, *rest in lines
        if (key := _wording(first.text))
        for again in [cell for cell in rest if _wording(cell.text) == key][:1]
    ]
    if 2 * len(edges) > len(lines):
        edge = min(edges)
        yield [
            replace(page, rows=[[word for word in row if (word.box.left < edge) is left] for row in page.rows])
            for left in (True, False)
        ]


def _wording(text: str) -> str:
    """Whatever values are filled in."""
    return "".join(filter(str.isalpha, _VALUE.sub("", text).casefold()))


def _repeats(page: Page) -> Iterator[list[Page]]:
    """Cuts before each printing of a line that recurs, whatever values are filled in on it."""
    places = defaultdict(list)
    for n, line in enumerate(page.lines):
        if not find_amounts(line) and len(key := _wording(line.text)) > 3:
            places[key].append(n)
    for rows in [rows for rows in places.values() if 1 < len(rows) <= _MOST_ON_A_PAGE][:3]:
        starts = [0, *rows[1:], len(page.rows)]
        yield [replace(page, rows=[*[()] * start, *page.rows[start:end]]) for start, end in pairwise(starts)]


def _table_rows(page: Page) -> Iterator[list[Page]]:
    """A pay history: one line of headings, then a dated line for each payment."""
    for n, line in enumerate(page.lines[:30]):
        if re.search(r"(?i)gross.*\tnet", line.text) and not find_amounts(line):
            dated = [row for row in range(n + 1, len(page.rows)) if find_dates(page.lines[row])]
            if 1 < len(dated) <= _MOST_ON_A_PAGE and dated[0] <= n + 2:
                yield [replace(page, rows=[*[()] * (row - 1), page.rows[n], page.rows[row]]) for row in dated]
