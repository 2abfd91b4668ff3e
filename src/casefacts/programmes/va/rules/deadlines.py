"""Counts time limits as 38 CFR 3.110 and 20.110 do."""

import datetime
from dataclasses import dataclass
from functools import cache

from casefacts.domain.dates import us_date, years_on

_DAY = datetime.timedelta(days=1)
_SATURDAY = 5
_CLOSE_DAYS = 65


@dataclass(frozen=True, slots=True, kw_only=True)
class Deadline:
    key: str
    title: str
    citation: str
    date: datetime.date
    """The last day, moved past weekends and federal holidays."""
    days_left: int
    """Zero on the last day, and negative after it."""
    file_by: datetime.date | None = None
    """Day 365, where the year holds a 29 February: VA's form instructions count a year as 365 days."""

    @property
    def passed(self) -> bool:
        return self.days_left < 0

    @property
    def approaching(self) -> bool:
        return 0 <= self.days_left < _CLOSE_DAYS

    @property
    def when(self) -> str:
        left = {0: "today", 1: "1 day left"}.get(self.days_left, f"{self.days_left} days left")
        return f"{us_date(self.date)} ({'passed' if self.passed else left})"


@dataclass(frozen=True, slots=True)
class Limit:
    key: str
    title: str
    citation: str
    days: int | None = None
    """None for one calendar year."""

    def deadline(self, notice: datetime.date, as_of: datetime.date) -> Deadline:
        end = notice + self.days * _DAY if self.days else _anniversary(notice)
        day_365 = notice + 365 * _DAY
        last_day = next_workday(end)
        return Deadline(
            key=self.key,
            title=self.title,
            citation=self.citation,
            date=last_day,
            days_left=(last_day - as_of).days,
            file_by=day_365 if day_365 < end else None,
        )


def next_workday(day: datetime.date) -> datetime.date:
    """The day itself, unless it is a Saturday, a Sunday or a federal holiday."""
    while day.weekday() >= _SATURDAY or day in _federal_holidays(day.year):
        day += _DAY
    return day


def _anniversary(day: datetime.date) -> datetime.date:
    # No ruling says when a year from 29 February ends, so take the earlier reading.
    return years_on(day, 1)


@cache
def _federal_holidays(year: int) -> frozenset[datetime.date]:
    import holidays

    # Statutory holidays only. Leaving out one-off closures errs early.
    return frozenset(holidays.country_holidays("US", years=year))
