"""What the oracle is told about a household. Amounts are US dollars a month unless they carry a frequency."""

import datetime
import re
from contextlib import suppress
from decimal import Decimal
from enum import StrEnum, auto
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic.alias_generators import to_camel

from casefacts.domain.money import LARGEST_AMOUNT, ZERO, Frequency, Number, parse_typed, to_penny

CAMEL_CASE = ConfigDict(alias_generator=to_camel, validate_by_name=True, serialize_by_alias=True)
ELDERLY_AGE = 60
LARGEST_HOUSEHOLD = 50

_FREQUENCY_NAMES = {
    "biweekly": Frequency.FORTNIGHTLY,
    "bi_weekly": Frequency.FORTNIGHTLY,
    "semimonthly": Frequency.SEMI_MONTHLY,
    "annual": Frequency.YEARLY,
    "annually": Frequency.YEARLY,
}


def as_name(value: object) -> object:
    """`Heating/cooling` as `heating_cooling`."""
    return re.sub(r"[\s/-]+", "_", value.strip().lower()) if isinstance(value, str) else value


def _frequency(value: object) -> object:
    name = as_name(value)
    return _FREQUENCY_NAMES.get(name, name) if isinstance(name, str) else name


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
    raise ValueError("enter a date such as 2026-11-30 or 11/30/2026")


Dollars = Annotated[Number, Field(ge=0, le=LARGEST_AMOUNT), BeforeValidator(_amount), AfterValidator(_to_cents)]
Age = Annotated[int, Field(ge=0, le=130), BeforeValidator(_not_boolean)]
Size = Annotated[int, Field(ge=1, le=LARGEST_HOUSEHOLD), BeforeValidator(_not_boolean)]
Day = Annotated[datetime.date, BeforeValidator(_day)]
HowOften = Annotated[Frequency, BeforeValidator(_frequency)]
Name = Annotated[str, Field(max_length=60), BeforeValidator(as_name)]
Label = Annotated[str, Field(max_length=200)]
Factor = Annotated[Number, Field(ge=1, le=5, decimal_places=6)]


class IncomeType(StrEnum):
    EARNED = auto()
    SELF_EMPLOYMENT = auto()
    UNEARNED = auto()
    EXCLUDED = auto()  # 7 CFR 273.9(c): loans, most student aid, a pupil's wages and the like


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


class ZeroBenefit(StrEnum):
    DENY = auto()
    SUSPEND = auto()


Tier = Annotated[UtilityTier, BeforeValidator(as_name)]


class Input(BaseModel):
    model_config = ConfigDict(**CAMEL_CASE, extra="forbid", frozen=True)


class Member(Input):
    age: Age = Field(description="The age reached by the end of the month of application.")
    is_disabled: bool = Field(default=False, description="Receives a qualifying disability benefit: 7 U.S.C. 2012(j).")
    receives_ssi: bool = False
    receives_tanf: bool = False

    @property
    def elderly_or_disabled(self) -> bool:
        return self.age >= ELDERLY_AGE or self.is_disabled or self.receives_ssi


class Income(Input):
    type: IncomeType
    amount: Dollars | None = Field(default=None, description="One payment, before taxes and deductions.")
    payments: tuple[Dollars, ...] = Field(default=(), max_length=60, description="Or several, which are averaged.")
    frequency: HowOften = Frequency.MONTHLY
    business_costs: Dollars = Field(default=ZERO, description="For self-employment, over the same period.")
    source: Label | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.amount is None) == (not self.payments):
            raise ValueError("give either amount or payments")
        if self.business_costs and self.type is not IncomeType.SELF_EMPLOYMENT:
            raise ValueError("businessCosts is only for the type self_employment")
        return self


class Resource(Input):
    type: ResourceType = ResourceType.LIQUID
    value: Dollars
    held_by_ssi_or_tanf_recipient: bool = False


class ShelterCosts(Input):
    rent: Dollars = ZERO
    mortgage: Dollars = ZERO
    property_tax: Dollars = ZERO
    insurance: Dollars = ZERO
    condo_fees: Dollars = ZERO
    sua_tier: Tier = UtilityTier.NONE
    utility_allowance: Dollars | None = Field(default=None, description="Replaces the pack's figure.")
    energy_assistance: bool = Field(default=False, description="Had over $20 of energy aid in the last 12 months.")
    homeless: bool = Field(default=False, description="Every member is homeless.")


class Overrides(Input):
    """Figures and state options that replace the pack's, for one request."""

    standard_deduction: Dollars | None = None
    medical_standard: Dollars | None = Field(default=None, description="As deducted, after the $35. 0 for none.")
    categorical_gross_limit: Dollars | None = None
    state_minimum: Dollars | None = None
    weekly_factor: Factor | None = None
    biweekly_factor: Factor | None = None
    rounding: Rounding | None = None
    proration: Proration | None = None
    prorate_minimum: bool | None = None
    zero_benefit: ZeroBenefit | None = None


class Household(Input):
    policy_pack_id: Label = Field(description="`snap-` and the state's postal code.", examples=["snap-il"])
    application_date: Day
    household_size: Size
    household_members: tuple[Member, ...]
    income: tuple[Income, ...] = Field(max_length=100)
    resources: tuple[Resource, ...] = Field(max_length=100)
    shelter_costs: ShelterCosts
    medical_expenses: Dollars = Field(default=ZERO, description="Of the elderly and disabled members alone.")
    dependent_care_costs: Dollars = ZERO
    child_support_paid: Dollars = ZERO
    region: Name | None = Field(default=None, description="The utility region, in Alaska and New York.")
    allotment_area: Name | None = Field(default=None, description="alaska_urban, alaska_rural_1 or alaska_rural_2.")
    has_disqualified_member: bool = Field(
        default=False, description="Bars categorical eligibility: 7 CFR 273.2(j)(2)(vii)."
    )
    destitute_farmworker: bool = False
    overrides: Overrides = Overrides()

    @field_validator("household_members")
    @classmethod
    def _match_the_size(cls, members: tuple[Member, ...], info: ValidationInfo) -> tuple[Member, ...]:
        size = info.data.get("household_size")
        if size is not None and size != len(members):
            raise ValueError(f"lists {len(members)}, but householdSize is {size}")
        return members

    @property
    def housing_cost(self) -> Decimal:
        costs = self.shelter_costs
        return costs.rent + costs.mortgage + costs.property_tax + costs.insurance + costs.condo_fees
