"""How templates show money, dates and names."""

import datetime
import re
from collections.abc import Iterable
from contextvars import ContextVar
from decimal import Decimal

from casefacts.combining.typed import is_money
from casefacts.domain.dates import uk_date, us_date
from casefacts.domain.facts import Fact, Field
from casefacts.domain.kinds import words
from casefacts.domain.money import Currency, show
from casefacts.domain.ranges import Range
from casefacts.programmes.debt.rules.result import show_range

IN_THE_US = ContextVar("in_the_us", default=False)
"""Set while a page for a US client or programme is drawn. Macros cannot see a page's own values."""
_AMERICAN = {
    "advert": "Advertisement",
    "benefit_letter": "Award letter",
    "current_account": "Checking account",
    "fortnightly": "Every two weeks",
    "four_weekly": "Every four weeks",
    "maintenance": "Child support or alimony",
    "payslip": "Pay stub",
    "semi_monthly": "Twice a month",
    "social_security": "Social Security",
    "support_record": "Child support record",
    "tick_off": "Check off",
    "ticked_off": "Checked off",
    "utility_included": "Included in the rent",
    "utility_kind": "Paid by the household",
}


def _money(amount: Decimal | str | float | None, currency: str | None = "GBP") -> str:
    return "Unknown" if amount is None else show(Decimal(str(amount)), Currency(currency) if currency else None)


def _range(amount: Range) -> str:
    shown = show_range(amount)
    return shown[0].upper() + shown[1:]


def _day(day: datetime.date | str | None) -> str:
    if day is None:
        return "Unknown"
    day = datetime.date.fromisoformat(day) if isinstance(day, str) else day
    return us_date(day) if IN_THE_US.get() else uk_date(day)


def _words(name: str) -> str:
    return _AMERICAN[name] if IN_THE_US.get() and name in _AMERICAN else words(name)


def _choices(names: Iterable[str]) -> list[tuple[str, str]]:
    return [(name, _words(name)) for name in names]


def _value(fact: Fact, currency: Currency | None) -> str:
    if is_money(fact.field):
        return _money(fact.value, currency)
    if re.fullmatch(r"\d{4}-\d\d-\d\d", fact.value) and fact.field is not Field.REFERENCE:
        return _day(fact.value)
    return _words(fact.value) if fact.value.islower() else fact.value


def _short_day(day: datetime.date) -> str:
    return f"{day:%m/%d/%y}" if IN_THE_US.get() else f"{day.day} {day:%b %y}"


def _clock(moment: datetime.datetime) -> str:
    return f"{moment:%H:%M}"


def _month(name: str) -> str:
    return f"{datetime.date.fromisoformat(f'{name}-01'):%b %Y}"


FILTERS = {
    "choices": _choices,
    "clock": _clock,
    "day": _day,
    "money": _money,
    "month": _month,
    "range": _range,
    "short_day": _short_day,
    "value": _value,
    "words": _words,
}
