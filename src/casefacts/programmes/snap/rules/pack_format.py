"""The shape of the files in `packs/`, and of an agency's own."""

import datetime
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from casefacts.domain.money import ZERO
from casefacts.programmes.snap.rules.terms import (
    Dollars,
    Factor,
    NoncitizenIncome,
    Percent,
    Proration,
    Rounding,
    UtilityTier,
    ZeroBenefit,
)

BySize = Annotated[
    tuple[Dollars, ...],
    Field(min_length=1),
    BeforeValidator(lambda figures: figures if isinstance(figures, list | tuple) else [figures]),
]
"""For one person, two and so on. The last figure serves every larger household."""


def for_size(figures: tuple[Decimal, ...], size: int) -> Decimal:
    return figures[min(size, len(figures)) - 1]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Scale(Section):
    by_size: BySize
    each_extra: Dollars
    ceiling: Dollars | None = None

    def at(self, size: int) -> Decimal:
        figure = for_size(self.by_size, size) + self.each_extra * max(0, size - len(self.by_size))
        return figure if self.ceiling is None else min(figure, self.ceiling)


class Guideline(Section):
    first_person: Dollars
    each_extra: Dollars


class Area(Section):
    poverty_guideline: Guideline
    maximum_allotment: Scale
    minimum_benefit: Dollars
    standard_deduction: BySize
    shelter_cap: Dollars


class FederalYear(Section):
    source: str
    doubt: str | None = None
    homeless_deduction: Dollars
    resource_limit: Dollars
    resource_limit_elderly_disabled: Dollars
    areas: dict[str, Area]


class Dated(Section):
    """In force from its start until a later entry starts. Past `confirmed_through` it is used with a warning."""

    start: datetime.date = Field(alias="from")
    confirmed_through: datetime.date
    source: str
    doubt: str | None = None


class Door(Section):
    """One way into broad-based categorical eligibility."""

    gross_percent: Annotated[int, Field(ge=100, le=200)] | None
    net_test: bool = False


class Categorical(Dated):
    in_use: bool = True
    general: Door | None = None
    elderly_disabled: Door | None = None
    all_must_be_elderly_disabled: bool = False
    with_dependent_care: Door | None = None
    with_earnings: Door | None = None
    resource_limit: Dollars | None = None
    new_guideline_month: Annotated[int, Field(ge=1, le=10)] = 10
    printed_limits: dict[int, Scale] = {}
    """By percentage. A state's own table wins over our rounding."""

    @model_validator(mode="after")
    def _has_a_door(self) -> Self:
        if self.in_use == (self.general is None):
            raise ValueError("give either `general` or `in_use: false`")
        return self


class Utilities(Dated):
    regions: dict[str, dict[UtilityTier, BySize]] = Field(min_length=1)
    """A tier that the state does not offer is left out."""


class Amount(Dated):
    amount: Dollars


class Offset(Dated):
    amount: Annotated[Decimal, Field(ge=-50, le=ZERO)]


class StateMinimum(Amount):
    member_aged: int = 0


class Options(Dated):
    """An option left out takes the federal default, with a warning wherever it decides something."""

    child_support: Literal["deduction", "exclusion"]
    earned_deduction_after_exclusion: bool = False
    rounding: Rounding = Rounding.NEAREST_DOLLAR
    weekly_factor: Factor = Decimal("4.3")
    biweekly_factor: Factor = Decimal("2.15")
    proration: Proration = Proration.THIRTY_DAY
    prorate_minimum: bool = False
    zero_benefit: ZeroBenefit = ZeroBenefit.DENY


class NoncitizenOption(Dated):
    method: NoncitizenIncome


class SelfEmploymentStandard(Dated):
    percent: Percent
    """Of receipts, in place of actual costs."""


class MemberRules(Dated):
    """Who can take part, as Congress has changed it."""

    humanitarian_status_qualifies: bool
    time_limit_through_age: int
    time_limit_child_under: int
    time_limit_exceptions: frozenset[str]
    minimum_wage: Dollars


class MemberLaw(Section):
    rules: tuple[MemberRules, ...]


class StatePack(Section):
    name: str
    areas: tuple[str, ...] = Field(default=("contiguous",), min_length=1)
    categorical_eligibility: tuple[Categorical, ...]
    utility_allowances: tuple[Utilities, ...]
    options: tuple[Options, ...]
    medical_standard: tuple[Amount, ...] = ()
    standard_deduction_offset: tuple[Offset, ...] = ()
    state_minimum: tuple[StateMinimum, ...] = ()
    noncitizen_income: tuple[NoncitizenOption, ...] = ()
    self_employment_standard: tuple[SelfEmploymentStandard, ...] = ()
