"""Dates as they are written and counted, and which of several dated entries applies."""

import datetime
from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol, TypeVar


class _Dated(Protocol):
    @property
    def start(self) -> datetime.date: ...


_Entry = TypeVar("_Entry", bound=_Dated)


def uk_date(day: datetime.date) -> str:
    return f"{day.day} {day:%B %Y}"


@lru_cache(maxsize=256)  # The same few dates are in the warnings of every SNAP household.
def us_date(day: datetime.date) -> str:
    return f"{day:%B} {day.day}, {day.year}"


def years_on(day: datetime.date, years: int) -> datetime.date:
    """From 29 February it is always the 28th."""
    return day.replace(year=day.year + years, day=28 if (day.month, day.day) == (2, 29) else day.day)


def in_force(entries: Sequence[_Entry], day: datetime.date) -> _Entry | None:
    """The latest to have begun. Of two that begin on one day, the one listed later."""
    return max((entry for entry in reversed(entries) if entry.start <= day), key=lambda e: e.start, default=None)
