"""The period that a statement covers, and the whole date of each row."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple

from casefacts.domain.pages import Span
from casefacts.extraction import vocabulary
from casefacts.extraction.dates import LEAP_YEAR, MONTH, MONTHS, DateOrder, PrintedDate, find_dates, order_shown_by
from casefacts.extraction.proposals import Paper
from casefacts.extraction.statements.entries import Account
from casefacts.extraction.statements.figures import Role
from casefacts.extraction.statements.geometry import neighbour

_JOINS = re.compile(r"\s*(?:[-–—−~]+|(?:up )?to:?|through|thru|until|and)\s*(?:[a-z]+day,? )?", re.IGNORECASE)
_MONTH_AND_YEAR = re.compile(rf"\b(?=[A-Z])((?i:{MONTH})),? (20[0-9]{{2}})\b")
_WRAPPED_YEAR = re.compile(r"(?<![^\t\n])20[0-9]{2}(?![^\t\n])")
_SLACK = datetime.timedelta(days=45)
_NEARLY_A_YEAR = datetime.timedelta(days=315)
_HALF_A_YEAR = datetime.timedelta(days=160)
_NO_TIME = datetime.timedelta()
_PAGES = 2

Day = datetime.date | None


class Bound(NamedTuple):
    """The first or last day of the period."""

    date: datetime.date
    place: Span
    label: Span
    doubt: str | None = None


@dataclass(frozen=True)
class Calendar:
    order: DateOrder | None
    start: Bound | None = None
    end: Bound | None = None
    around: Day = None
    """For when it prints no period: a date that the paper gives near the period's end."""
    by_chance: bool = False
    """Whether `around` is merely some date on the paper."""

    def dates(self, printed: Sequence[PrintedDate | None]) -> list[Day]:
        """A missing year is the one that puts the row in the period or, if several do, next to the row before."""
        last = self.end.date if self.end else self.around and self.around + _HALF_A_YEAR * self.by_chance
        first = self.start.date if self.start else last and last - _NEARLY_A_YEAR
        yearless = (date._replace(year=LEAP_YEAR).day(self.order) for date in printed[:200] if date)
        previous = last if newest_first([day for day in yearless if day]) else first
        found: list[Day] = []
        for date in printed:
            day = date.day(self.order) if date else None
            if date and not date.year and first and last and (near := previous):
                days = filter(None, (date.day(self.order, year) for year in range(first.year - 1, last.year + 2)))
                day = min(days, key=lambda day: (max(first - day, day - last, _NO_TIME), abs(day - near)), default=None)
            found.append(day)
            previous = day or previous
        return found

    def covers(self, date: datetime.date) -> bool:
        return not (self.start and self.end) or self.start.date - _SLACK <= date <= self.end.date + _SLACK

    def shows_year_of(self, date: datetime.date) -> bool:
        return bool(self.end or not self.by_chance or (self.around and abs(date - self.around) <= 2 * _SLACK))


def calendar_of(account: Account, paper: Paper) -> Calendar:
    """The order of day and month comes from the rows themselves, then from how they fit the period, then the paper."""
    printed = list({entry.date[1:]: entry.date for entry in account.entries if entry.date}.values())
    labels = [figure.date for figure in account.figures if figure.date]
    if shown := order_shown_by([*printed, *labels]):
        return _calendar(account, paper, shown)
    if any(date.order is None for date in printed):
        for test in (_fits_period, _is_sorted) if paper.date_order is None else (_fits_period,):
            passed = [c for order in DateOrder if test(c := _calendar(account, paper, order), printed)]
            if len(passed) == 1:
                return passed[0]
    return _calendar(account, paper, paper.date_order)


def _fits_period(calendar: Calendar, printed: Sequence[PrintedDate]) -> bool:
    start, end = calendar.start, calendar.end
    return bool(start and end and all(day and start.date <= day <= end.date for day in calendar.dates(printed)))


def _is_sorted(calendar: Calendar, printed: Sequence[PrintedDate]) -> bool:
    days = [day for day in calendar.dates(printed) if day]
    return days in (sorted(days), sorted(days, reverse=True))


def newest_first(days: Sequence[datetime.date]) -> bool:
    return sum((a > b) - (a < b) for a, b in pairwise(days)) > 0


def _calendar(account: Account, paper: Paper, order: DateOrder | None) -> Calendar:
    rows = {entry.place.row_key for entry in account.transactions[:200]}
    shares = [*account.shares[:_PAGES], paper.pages[0].whole]
    dates = [[date for date in find_dates(share) if date.span.row_key not in rows] for share in shares]

    def bounds(around: Day, words: re.Pattern[str] | None, *roles: Role) -> Iterator[Bound]:
        """The dates by these words, and then those in the labels of these balances."""
        worded = ((date_for(label), label) for share in shares if words for label in share.find(words))
        for date, label in chain(worded, ((figure.date, figure.label) for figure in account.labelled(*roles))):
            if date and (day := _not_after(date, order, around and around + _SLACK)):
                yield Bound(day, date.span, label)

    issued = next(bounds(None, vocabulary.ISSUED), None)
    in_rows = [day for entry in account.entries[-200:] if entry.date and (day := entry.date.day(order))]
    printed = (day for found in dates for date in found if (day := date.day(order)))
    around = issued.date if issued else max(in_rows, default=None) or next(printed, None) or _month_named(shares)
    for found in dates:
        for start, end in _ranges(found, order, around):
            if _is_the_statements(calendar := Calendar(order, start, end, around), start.label, account):
                return calendar
    dated = sorted(bounds(around, None, Role.BALANCE), key=lambda bound: bound.date)
    dated = dated if len({bound.date for bound in dated}) > 1 else []
    last = next(chain(bounds(around, vocabulary.PERIOD_END, Role.CLOSING), dated[-1:]), None)
    first = next(chain(bounds(last.date if last else around, vocabulary.PERIOD_START, Role.OPENING), dated), None)
    if first and re.search("(?i)previous|last|prior|from statement", first.label.text):
        first = first._replace(doubt="it may be the last day of the statement before")
    if first and last and first.date > last.date:
        return Calendar(order, around=around, by_chance=True)
    if issued and not last:
        last = issued._replace(doubt="it is the statement's date, which may be later than the period's end")
    return Calendar(order, first, last, around, by_chance=not (issued or in_rows))


def _is_the_statements(calendar: Calendar, place: Span, account: Account) -> bool:
    """As against the dates of an offer: it is called a period, or it holds most of the rows."""
    lead = place.page.text[max(place.line.start - 60, 0) : place.start]
    days = [day for day in calendar.dates([entry.date for entry in account.entries[:50]]) if day]
    return bool(vocabulary.PERIOD.search(lead)) or 2 * sum(map(calendar.covers, days)) >= len(days)


def _ranges(dates: Sequence[PrintedDate], order: DateOrder | None, around: Day) -> Iterator[tuple[Bound, Bound]]:
    for first, last in pairwise(dates):
        page = first.span.page
        if not _JOINS.fullmatch(page.text, first.span.end, last.span.start):
            continue
        if vocabulary.ANOTHER_PERIOD.search(page.text, first.span.line.start, first.span.start):
            continue
        order = order_shown_by([first, last]) or order
        end = _not_after(last, order, around and around + _SLACK)
        start = end and _not_after(first, order, end)
        if start and end and start <= end:
            whole = Span(page, first.span.start, last.span.end)
            # A day that borrows its month can be read only together with the rest of the range.
            places = [date.span if find_dates(date.span) else whole for date in (first, last)]
            yield Bound(start, places[0], whole), Bound(end, places[1], whole)


def _not_after(date: PrintedDate, order: DateOrder | None, limit: Day) -> Day:
    if date.year or limit is None:
        return date.day(order)
    days = (date.day(order, year) for year in (limit.year, limit.year - 1))
    return next((day for day in days if day and day <= limit), None)


def date_for(label: Span) -> PrintedDate | None:
    """The date that follows the label with no other words between, or else the one just under it."""
    page, under = label.page, neighbour(label, 1)
    found = find_dates(Span(page, label.end, Span(page, label.end, label.end).line.end))
    if found and not any(map(str.isalpha, page.text[label.end : found[0].span.start])):
        return found[0]
    return next(iter(find_dates(under)), None) if under else None


def _month_named(shares: Sequence[Span]) -> Day:
    """A day late in the month of a heading such as "March 2026"."""
    for year in (year for share in shares for year in share.find(_WRAPPED_YEAR)):
        if (above := neighbour(year, -1)) and (month := re.search(f"(?i){MONTH}$", above.text)):
            return datetime.date(int(year.text), MONTHS.index(month[0][:3].lower()) + 1, 28)
    named = (match for share in shares for match in share.matches(_MONTH_AND_YEAR))
    return next((datetime.date(int(match[2]), MONTHS.index(match[1][:3].lower()) + 1, 28) for match in named), None)
