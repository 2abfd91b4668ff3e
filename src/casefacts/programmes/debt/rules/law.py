"""The dated figures in law.yaml, and the periods that the Act counts in years."""

import datetime
import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache
from pathlib import Path

from pydantic import BaseModel

from casefacts import datafiles
from casefacts.domain.dates import in_force, uk_date, years_on
from casefacts.domain.errors import InvalidInput

ACT = "Insolvency Act 1986"
RULES = "Insolvency (England and Wales) Rules 2016"
_LOGIC_VERSION = 1


class _Value(BaseModel, extra="forbid"):
    start: datetime.date
    value: Decimal
    source: str
    unconfirmed: bool = False


class _Series(BaseModel, extra="forbid"):
    title: str
    unit: str
    last_confirmed: datetime.date
    values: list[_Value]


@dataclass(frozen=True, slots=True)
class Parameter:
    title: str
    value: Decimal
    source: str
    start: datetime.date
    last_confirmed: datetime.date
    unconfirmed: bool


@dataclass(frozen=True, slots=True)
class Law:
    """The figures in force on one day. One that had not yet begun is absent."""

    as_of: datetime.date
    version: str
    parameters: Mapping[str, Parameter]

    def __getitem__(self, name: str) -> Decimal:
        return self.parameters[name].value

    def cautions(self, names: Iterable[str]) -> list[str]:
        """What a reader should know before relying on these figures."""
        used = [self.parameters[name] for name in names if name in self.parameters]
        found = [f"{p.title}: the figure or its start date is unconfirmed." for p in used if p.unconfirmed]
        if stale := [p.last_confirmed for p in used if p.last_confirmed < self.as_of]:
            found.append(f"The legal figures were last confirmed on {uk_date(min(stale))}. Check for a later change.")
        return found


@cache
def _load() -> tuple[str, dict[str, _Series]]:
    path = Path(__file__).with_name("law.yaml")
    version = f"debt-{_LOGIC_VERSION}-{hashlib.sha256(path.read_text('utf-8').encode()).hexdigest()[:8]}"
    return version, datafiles.load(path, dict[str, _Series])


@lru_cache(maxsize=256)
def law_on(as_of: datetime.date) -> Law:
    version, table = _load()
    parameters = {}
    for name, series in table.items():
        if now := in_force(series.values, as_of):
            parameters[name] = Parameter(
                series.title, now.value, now.source, now.start, series.last_confirmed, now.unconfirmed
            )
    if "debt_limit" not in parameters:
        raise InvalidInput("as_of", f"debt relief orders began on {uk_date(table['debt_limit'].values[0].start)}")
    return Law(as_of, version, parameters)


def changes_after(day: datetime.date, name: str) -> list[Parameter]:
    """The values of one figure that are held but have yet to begin, soonest first."""
    starts = {value.start for value in _load()[1][name].values if value.start > day}
    return [law_on(start).parameters[name] for start in sorted(starts)]


def period_start(end: datetime.date, years: Decimal) -> datetime.date:
    """The first day of a period of years "ending with" a day, which includes that day."""
    return years_on(end, -int(years)) + datetime.timedelta(days=1)


def first_day_clear(event: datetime.date, years: Decimal) -> datetime.date:
    """The first day on which a period of years ending with that day no longer holds the event."""
    return datetime.date(event.year + int(years), event.month, 1) + datetime.timedelta(days=event.day - 1)
