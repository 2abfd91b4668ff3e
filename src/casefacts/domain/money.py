"""Currencies, how often money recurs, and amounts as people read and type them."""

import calendar
import datetime
import re
from decimal import ROUND_HALF_UP, Decimal
from enum import StrEnum
from typing import Annotated

from pydantic import PlainSerializer

PENNY = Decimal("0.01")
ZERO = Decimal(0)
LARGEST_AMOUNT = Decimal(1_000_000_000)

Number = Annotated[
    Decimal,
    PlainSerializer(lambda n: int(n) if n == int(n) else float(n), return_type=int | float, when_used="json"),
]
"""A Decimal that JSON shows as a number. A plain Decimal is shown as a string."""


_OTHER_CURRENCIES = """
    AED AFN ALL AMD ARS AUD AZN BAM BBD BDT BGN BHD BOB BRL BWP BYN CAD CDF CHF CLP CNY COP CRC CZK DKK DOP DZD EGP ERN
    ETB FJD GEL GHS GIP GMD GTQ GYD HKD HNL HRK HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KHR KRW KWD KZT LBP LKR
    MAD MDL MKD MMK MUR MWK MXN MYR NAD NGN NIO NOK NPR NZD OMR PEN PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SDG SEK SGD
    SLE SOS SYP THB TND TRY TTD TWD TZS UAH UGX UYU UZS VES VND XAF XCD XOF YER ZAR ZMW
"""
SYMBOLS = {"GBP": "£", "USD": "$", "EUR": "€"}


class Currency(StrEnum):
    """By ISO 4217 code."""

    GBP = "GBP"
    USD = "USD"
    EUR = "EUR"
    XXX = "XXX"
    """Some other, such as a crypto coin."""
    vars().update({code: code for code in _OTHER_CURRENCIES.split()})

    @property
    def symbol(self) -> str:
        return SYMBOLS.get(self, f"{self} ")


class Country(StrEnum):
    GB = "GB"
    US = "US"

    @property
    def currency(self) -> Currency:
        return Currency.GBP if self is Country.GB else Currency.USD


class Frequency(StrEnum):
    WEEKLY = "weekly"
    FORTNIGHTLY = "fortnightly"
    FOUR_WEEKLY = "four_weekly"
    SEMI_MONTHLY = "semi_monthly"
    MONTHLY = "monthly"
    QUARTERLY = "quarterly"
    YEARLY = "yearly"
    TEN_TIMES_A_YEAR = "ten_times_a_year"  # as council tax often is

    @property
    def per_year(self) -> int:
        return _PER_YEAR[self]


_PER_YEAR = dict(zip(Frequency, (52, 26, 13, 24, 12, 4, 1, 10), strict=True))


def frequencies_of_period(start: datetime.date, end: datetime.date) -> tuple[Frequency, ...]:
    """Every cycle of which the days from `start` to `end` could be one period."""
    days, in_month = (end - start).days + 1, calendar.monthrange(start.year, start.month)[1]
    if days == in_month and start.day == 1:
        return (Frequency.MONTHLY,)
    fits = {
        Frequency.WEEKLY: days == 7,
        Frequency.FORTNIGHTLY: days == 14,
        Frequency.FOUR_WEEKLY: days == 28,
        Frequency.SEMI_MONTHLY: days < 17 and (start.day, end.day) in ((1, 15), (16, in_month)),
        Frequency.MONTHLY: days == in_month,
    }
    return tuple(frequency for frequency, fit in fits.items() if fit)


def to_penny(amount: Decimal) -> Decimal:
    return amount.quantize(PENNY, ROUND_HALF_UP)


def monthly(amount: Decimal, frequency: Frequency) -> Decimal:
    """The calendar-month equivalent that UK budgets use. SNAP has multipliers of its own."""
    return to_penny(amount * frequency.per_year / 12)


def show(amount: Decimal, currency: Currency | None = Currency.GBP) -> str:
    """`£51,234` or `-£68.50`: pence only where there are some."""
    size = abs(to_penny(amount))
    digits = f"{size:,.0f}" if size == int(size) else f"{size:,.2f}"
    return f"{'-' if amount < 0 and size else ''}{currency.symbol if currency else ''}{digits}"


_TYPED = re.compile(
    r"(?P<before>[-−])?\s*(?:[£$]|GBP|USD)?\s*(?P<after>[-−])?"
    r"(?P<number>(?:[0-9]{1,3}(?:[, \u00a0][0-9]{3})+|[0-9]+)(?:\.[0-9]+)?|\.[0-9]+)"
    r"\s*(?P<thousands>k)?\s*(?:GBP|USD)?",
    re.IGNORECASE,
)


def parse_typed(text: str) -> Decimal:
    """An amount as someone types it in a box or a cell: `51000`, `£51,000.00`, `51k`, `-12.50`."""
    match = _TYPED.fullmatch(text.strip())
    if not match or (match["before"] and match["after"]):
        raise ValueError("enter an amount such as 1,250.50")
    amount = Decimal(re.sub(r"[^0-9.]", "", match["number"])) * (1000 if match["thousands"] else 1)
    if amount > LARGEST_AMOUNT:
        raise ValueError(f"enter an amount of at most {LARGEST_AMOUNT:,}")
    if amount != to_penny(amount) or (not match["thousands"] and re.fullmatch(r"[0-9]+\.[0-9]{3}", match["number"])):
        raise ValueError("use at most two decimal places, and a comma for thousands")
    return -amount if match["before"] or match["after"] else amount
