"""A creditor's table of dated rows, in which every balance but the latest is history."""

import datetime
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from casefacts.domain.money import ZERO
from casefacts.extraction.dates import date_at, find_dates
from casefacts.extraction.layout.cells import Cell
from casefacts.extraction.layout.sentences import Sentence
from casefacts.extraction.layout.sums import Figure, columns_of, size, workings
from casefacts.extraction.meaning import LIKELY, OWED, SURE
from casefacts.extraction.proposals import Paper
from casefacts.learning import Chances


def history(roles: dict[Figure, Chances], paper: Paper) -> Iterator[Figure]:
    """The figures of dated rows, which are history. The latest under a heading of balances takes the heading's role."""
    for column in columns_of(list(roles)):
        days, heading = _days(column, paper), column[-1].labels.column
        if not days and len(column) > 2 and heading and _ends_in_the_balance(column, roles):
            yield from column[:-1]
            if heads_balances(heading):
                roles[column[-1]] = OWED.chances(f"{heading.text} [{column[-1].place.text}]")
        if len(days) < 2 and not (
            days and column[-1].labels.column and any(f.cell.left and f.cell.left.left for f in days)
        ):
            continue
        totals = {size(f) for f in roles if f not in days and (f in column or size(f) % 1)}
        totalled = any(abs(sum((f.value.value for f in rows), ZERO)) in totals for rows in (days, column))
        headed = bool(heading and heads_balances(heading, "arrears"))
        owed = totalled and (headed or all(roles[figure]["balance"] >= LIKELY for figure in days))
        added = (one for one in workings(column, signed=False) if days.keys() <= set(one.figures))
        if len(days) > 1 and (owed or any(headed or roles[one.total]["balance"] >= SURE for one in added)):
            continue  # Each is a debt of its own date, and their total follows.
        rows = list(days)
        latest = rows[0] if days[rows[0]] > days[rows[-1]] else rows[-1]
        if heading and headed and not any(heads_balances(one, "arrears") for one in heading.cell.toward("right")):
            roles[latest] = OWED.chances(f"{heading.text} [{latest.place.text}]")
        elif len(days) > 1 and roles[latest].of("balance", "arrears") < SURE:
            yield latest
        yield from (figure for figure in rows if figure is not latest)


def _ends_in_the_balance(column: Sequence[Figure], roles: Mapping[Figure, Chances]) -> bool:
    """A column of balances that runs on by the sums beside it, or whose last is what a sentence says is owed."""
    beside = {(figure.place.row_key, size(figure)) for figure in roles}
    if all((one.place.row_key, abs(size(one) - size(above))) in beside for above, one in pairwise(column)):
        return True
    said = {size(f) for f, role in roles.items() if f.sentence.is_prose and role["balance"] >= 0.9}
    each = all(roles[figure]["balance"] >= SURE for figure in column[1:])
    return each and size(column[-1]) in said and sum(map(size, column[:-1])) != size(column[-1])


def _days(column: Sequence[Figure], paper: Paper) -> dict[Figure, datetime.date]:
    """In a table whose first column is its dates, a row that leaves it blank has the date of the row above."""
    days: dict[Figure, datetime.date] = {}
    for above, figure in zip([None, *column], column, strict=False):
        if day := day_of_row(figure, paper):
            days[figure] = day
        elif above and above in days and _leaves_the_date_blank(figure, above):
            days[figure] = days[above]
    # Where each line opens with the same words, such as "Started", those label a date and it is no ledger.
    opening = {[*figure.cell.toward("left")][-1].text for figure in days}
    return {} if len(days) > 2 and len(opening) == 1 and not re.search("[0-9]", opening.pop()) else days


def _leaves_the_date_blank(figure: Figure, above: Figure) -> bool:
    """Under a heading of balances, and with its words under those of the row above."""
    own, over = ([one.cell, *one.cell.toward("left")] for one in (figure, above))
    heading = figure.labels.column
    is_under = any(abs(own[-1].box.left - cell.box.left) < 0.005 for cell in over[1:-1])
    return bool(heading and heads_balances(heading, "arrears")) and is_under and len(own) > 2


def is_dated(figure: Figure, day: object, paper: Paper) -> bool:
    """Whether its label names that day, or the one before."""
    if not (figure.label and isinstance(day, datetime.date)):
        return False
    named = (one for date in find_dates(figure.label) for one in date.readings(paper.date_order, day.year))
    return any(0 <= (day - one).days <= 1 for one in named)


def heads_balances(heading: Cell | Sentence, *others: str) -> bool:
    return OWED.chances(f"{heading.text} [£1.00]").of("balance", *others) >= SURE


def day_of_row(figure: Figure, paper: Paper, *, anywhere: bool = False) -> datetime.date | None:
    """The date with which the figure's row of a table begins, or the first that stands `anywhere` in it."""
    cells = [figure.cell, *figure.cell.toward("left")][::-1]
    cells = [*cells, *figure.cell.toward("right")] if anywhere else cells[:2]
    dates = (date_at(cell.span) for cell in cells if figure.stands_alone and cell is not figure.cell)
    printed = next(filter(None, dates), None)
    year = max((date.year for date in paper.dates if date.year), default=2000) if printed and not printed.year else None
    return next(iter(printed.readings(paper.date_order, year)), None) if printed else None
