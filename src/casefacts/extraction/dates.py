"""Finds dates in a page's text, without guessing the order of day and month."""

import datetime
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from casefacts.domain.pages import Span


class DateOrder(Enum):
    DAY_FIRST = auto()
    MONTH_FIRST = auto()


MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
_YEAR = r"(?:19|20)[0-9]{2}"
_TH = r"(?:st|nd|rd|th)?"
_END = r"(?![0-9]|[.,/:][0-9])"
_DATE = re.compile(
    rf"""(?=[0-9jfmasond])(?<![\w£$€])(?<![0-9][.,/])(?:
      (?P<iso_year>{_YEAR})[-/.](?P<iso_month>[0-9]{{1,2}})[-/.](?P<iso_day>[0-9]{{1,2}})
    | (?<![^\t\n])(?P<packed_year>20[0-9]{{2}})(?P<packed_month>[01][0-9])(?P<packed_day>[0-3][0-9])(?=\t|$)
    | (?P<named_year>{_YEAR})[-/\ ](?P<named_month>{MONTH})[-/\ ](?P<named_day>[0-9]{{1,2}})(?=\t|$)
    | (?P<first>[0-9]{{1,2}})(?P<sep>[-/.]|\ /\ )(?P<second>[0-9]{{1,2}})(?P=sep)(?P<year>{_YEAR}|[0-9]{{2}})
    | (?P<short_first>[0-9]{{1,2}})/(?P<short_second>[0-9]{{1,2}})
    # The first day of "1 to 31 May 2026" borrows the month and year of the last.
    | (?P<range_day>[0-9]{{1,2}}){_TH}
      (?=\ ?(?:[-–]|to)\ ?[0-9]{{1,2}}{_TH}\ (?P<range_month>{MONTH})(?:\ (?P<range_year>{_YEAR}))?)
    | (?P<uk_day>[0-9]{{1,2}}){_TH}(?:\ of|\.(?=[\ a-z]))?[-/\ \n]?(?P<uk_month>{MONTH})
      (?:\.?,?(?:[-/\ \n]?(?P<uk_year>{_YEAR})|[-/\ ]?['’]?(?P<uk_short_year>[0-9]{{2}})(?!{_TH}\ {MONTH})){_END})?
    | (?P<run_month>{MONTH})\.?\ (?P<run_day>[0-9]{{1,2}})\ ?(?:[-–]|to)\ ?
      (?P<run_last>[0-9]{{1,2}}),?\ (?P<run_year>{_YEAR})
    | (?P<us_month>{MONTH})\.?[-/\ \n]?(?P<us_day>[0-9]{{1,2}}){_TH}
      (?:(?:\ ?[,.]\s?|[-/\ \n])(?P<us_year>{_YEAR}){_END})?
    ){_END}""",
    re.VERBOSE | re.IGNORECASE,
)
LEAP_YEAR = 2000
_FORMS = ("uk", "us", "iso", "packed", "named", "range", "run")


class PrintedDate(NamedTuple):
    span: Span
    first: int
    second: int
    year: int | None
    order: DateOrder | None
    """None where only digits are printed, so that either could be the month."""

    def readings(self, order: DateOrder | None = None, year: int | None = None) -> list[datetime.date]:
        """The dates that it could be, given the paper's order and, where none is printed, the year."""
        year = self.year or year
        if year is None:
            return []
        found = _days(self.first, self.second, year, self.order)
        return [found[order]] if order and order in found else sorted(set(found.values()))

    def day(self, order: DateOrder | None, year: int | None = None) -> datetime.date | None:
        """Its reading, if it has only one."""
        readings = self.readings(order, year)
        return readings[0] if len(readings) == 1 else None

    @property
    def is_real(self) -> bool:
        return bool(_days(self.first, self.second, self.year or LEAP_YEAR, self.order))


def find_dates(span: Span) -> list[PrintedDate]:
    """Every printed date that could be a real one, with or without a year."""
    found = []
    for match in span.matches(_DATE):
        date = _printed(span, match)
        if match["run_last"]:
            # "May 1-31, 2026" is two dates.
            found.append(date._replace(span=Span(span.page, match.start(), match.end("run_day"))))
            date = date._replace(span=date.span._replace(start=match.start("run_last")), first=int(match["run_last"]))
        found.append(date)
    return [date for date in found if date.is_real]


def date_at(span: Span) -> PrintedDate | None:
    """The date with which the span begins, if it does."""
    match = _DATE.match(span.page.text, span.start, span.end)
    return date if match and (date := _printed(span, match)).is_real else None


@lru_cache(maxsize=4096)
def _days(first: int, second: int, year: int, order: DateOrder | None) -> Mapping[DateOrder, datetime.date]:
    found = {}
    for candidate, month, day in ((DateOrder.DAY_FIRST, second, first), (DateOrder.MONTH_FIRST, first, second)):
        if order in (None, candidate):
            with suppress(ValueError):
                found[candidate] = datetime.date(year, month, day)
    return found


def order_shown_by(dates: Iterable[PrintedDate]) -> DateOrder | None:
    """The order that a paper's own all-digit dates allow, where they allow only one."""
    telling = (date for date in dates if date.order is None and max(date.first, date.second) > 12)
    orders = {DateOrder.DAY_FIRST if date.first > 12 else DateOrder.MONTH_FIRST for date in telling}
    return orders.pop() if len(orders) == 1 else None


def _printed(within: Span, match: re.Match[str]) -> PrintedDate:
    span = Span(within.page, *match.span())
    if first := match["first"] or match["short_first"]:
        return PrintedDate(span, int(first), int(match["second"] or match["short_second"]), _year(match["year"]), None)
    form = next(form for form in _FORMS if match[f"{form}_day"])
    day, month = int(match[f"{form}_day"]), match[f"{form}_month"]
    year = _year(match[f"{form}_year"] or match["uk_short_year"])
    if month.isdigit():
        return PrintedDate(span, int(month), day, year, DateOrder.MONTH_FIRST)
    return PrintedDate(span, day, MONTHS.index(month[:3].casefold()) + 1, year, DateOrder.DAY_FIRST)


def _year(digits: str | None) -> int | None:
    if digits is None:
        return None
    return int(digits) if len(digits) == 4 else int(digits) + (2000 if int(digits) < 69 else 1900)
