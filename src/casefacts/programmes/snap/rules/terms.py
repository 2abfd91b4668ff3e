"""The kinds of value that SNAP's inputs hold, and how each is read from what people type."""

import datetime
import re
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from enum import StrEnum, auto
from typing import Annotated

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
)
from pydantic.alias_generators import to_camel

from casefacts.domain.money import LARGEST_AMOUNT, Currency, Frequency, Number, parse_typed, show, to_penny

CAMEL_CASE = ConfigDict(alias_generator=to_camel, validate_by_name=True, serialize_by_alias=True)
ADULT_AGE = 18
ELDERLY_AGE = 60
LARGEST_HOUSEHOLD = 50

HOW_OFTEN = {
    Frequency.WEEKLY: "a week",
    Frequency.FORTNIGHTLY: "every two weeks",
    Frequency.FOUR_WEEKLY: "every four weeks",
    Frequency.SEMI_MONTHLY: "twice a month",
    Frequency.MONTHLY: "a month",
    Frequency.QUARTERLY: "a quarter",
    Frequency.YEARLY: "a year",
    Frequency.TEN_TIMES_A_YEAR: "ten times a year",
}
_ALSO_SAID = {
    Frequency.FORTNIGHTLY: ("biweekly", "bi-weekly", "every 2 weeks", "every other week"),
    Frequency.FOUR_WEEKLY: ("every 4 weeks",),
    Frequency.SEMI_MONTHLY: ("semimonthly", "twice monthly"),
    Frequency.YEARLY: ("annual", "annually"),
}


def as_name(value: object) -> object:
    """`Heating/cooling` as `heating_cooling`."""
    return re.sub(r"[\s/,-]+", "_", value.strip().lower()) if isinstance(value, str) else value


def _in_words(labels: Iterable[tuple[str, str]]) -> BeforeValidator:
    """Takes a choice by its name, or by the words that a page shows for it."""
    named = {as_name(words): choice for choice, words in labels}
    return BeforeValidator(lambda given: named.get(as_name(given), as_name(given)) if isinstance(given, str) else given)


def dollars(amount: Decimal) -> str:
    return show(amount, Currency.USD)


def _amount(value: object) -> object:
    return parse_typed(value) if isinstance(value, str) else value


def _to_cents(amount: Decimal) -> Decimal:
    """Whole dollars or dollars and cents. A caller's own sums leave noise such as 999.9999999999999."""
    cents = to_penny(amount)
    return cents if cents % 1 else Decimal(int(cents))


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("enter a whole number")
    return value


def _day(value: object) -> object:
    """ISO, or month first as the US writes it. A time of day is dropped."""
    if isinstance(value, datetime.date):
        return value
    text = re.split(r"[T ]", str(value).strip())[0]
    for layout in ("%Y-%m-%d", "%m/%d/%Y", "%m/%d/%y"):
        with suppress(ValueError):
            return datetime.datetime.strptime(text, layout).date()
    raise ValueError("enter a date such as 11/30/2026")


Dollars = Annotated[Number, Field(ge=0, le=LARGEST_AMOUNT), BeforeValidator(_amount), AfterValidator(_to_cents)]
Age = Annotated[int, Field(ge=0, le=130), BeforeValidator(_not_boolean)]
Size = Annotated[int, Field(ge=1, le=LARGEST_HOUSEHOLD), BeforeValidator(_not_boolean)]
Day = Annotated[datetime.date, BeforeValidator(_day)]
HowOften = Annotated[
    Frequency, _in_words([*HOW_OFTEN.items(), *((often, said) for often in _ALSO_SAID for said in _ALSO_SAID[often])])
]
Name = Annotated[str, Field(max_length=60), BeforeValidator(as_name)]
Label = Annotated[str, Field(max_length=200)]
Percent = Annotated[int, Field(ge=1, le=99)]
Factor = Annotated[Number, Field(ge=1, le=5, decimal_places=6)]


class IncomeType(StrEnum):
    EARNED = auto()
    SELF_EMPLOYMENT = auto()
    BOARD = auto()  # paid by boarders for a room and meals
    UNEARNED = auto()
    EXCLUDED = auto()  # 7 CFR 273.9(c): loans, most student aid, a pupil's wages and the like


class Exclusion(StrEnum):
    """Why someone who lives in the home does not count toward its size."""

    INELIGIBLE_NONCITIZEN = auto()  # also anyone who gives no status
    LAWFUL_NONCITIZEN = auto()  # a permanent resident inside the wait, a refugee, an asylee or a parolee
    INELIGIBLE_STUDENT = auto()
    TIME_LIMIT = auto()
    NO_SSN = auto()
    VIOLATION = auto()
    FELONY = auto()
    WORK_SANCTION = auto()
    BOARDER = auto()
    SEPARATE = auto()  # a lodger, or anyone else who is a household of their own


class ResourceType(StrEnum):
    LIQUID = auto()
    OTHER = auto()  # counted, but not at hand for the expedited screen
    VEHICLE = auto()
    HOME = auto()
    RETIREMENT = auto()


class UtilityTier(StrEnum):
    """From the largest allowance to the smallest."""

    HEATING_COOLING = auto()
    LIMITED = auto()
    SINGLE = auto()
    PHONE = auto()
    NONE = auto()


class Rounding(StrEnum):
    NEAREST_DOLLAR = auto()
    DROP_CENTS = auto()
    KEEP_CENTS = auto()


class Proration(StrEnum):
    THIRTY_DAY = auto()
    CALENDAR = auto()


class NoncitizenIncome(StrEnum):
    """A state's choice under 7 CFR 273.11(c)(3)(i)."""

    PRORATE = auto()
    COUNT_ALL = auto()
    COUNT_ALL_FOR_GROSS_TEST = auto()


class ZeroBenefit(StrEnum):
    DENY = auto()
    SUSPEND = auto()


TIERS = {
    UtilityTier.HEATING_COOLING: "Heating or cooling",
    UtilityTier.LIMITED: "Two or more, but not heating or cooling",
    UtilityTier.SINGLE: "One, other than a phone",
    UtilityTier.PHONE: "A phone only",
    UtilityTier.NONE: "None",
}
Tier = Annotated[UtilityTier, _in_words(TIERS.items())]
MemberId = Annotated[
    str, Field(min_length=1, max_length=60), BeforeValidator(lambda given: str(given) if type(given) is int else given)
]
Payers = Annotated[
    tuple[MemberId, ...],
    Field(
        max_length=LARGEST_HOUSEHOLD, description="Who pays or is billed: a member's id, or several for equal parts."
    ),
    BeforeValidator(lambda ids: ids if isinstance(ids, list | tuple) else () if ids is None else (ids,)),
]


class Input(BaseModel):
    model_config = ConfigDict(**CAMEL_CASE, extra="forbid", frozen=True)
