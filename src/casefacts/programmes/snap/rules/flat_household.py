"""A household as one flat row of figures: the calculator's form, and a row of an agency's spreadsheet."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import ZERO, Frequency
from casefacts.programmes.snap.rules.household import Household, Income, Member, Resource, ShelterCosts
from casefacts.programmes.snap.rules.terms import (
    ELDERLY_AGE,
    Age,
    Day,
    Dollars,
    HowOften,
    IncomeType,
    Label,
    Name,
    Size,
    Tier,
    as_name,
)

_WORKING_AGE = 30
_FIELD_NAMES = {"policyPackId": "state", "applicationDate": "application_date", "allotmentArea": "allotment_area"}


class Share(StrEnum):
    """How many of the household are elderly or disabled."""

    NONE = auto()
    SOME = auto()
    ALL = auto()


def _share(value: object) -> object:
    name = as_name(str(value))
    return Share.SOME if name in ("yes", "y", "true") else Share.NONE if name in ("no", "n", "false") else name


HowMany = Annotated[Share, BeforeValidator(_share)]


def members(size: int, share: Share, all_on_ssi_or_tanf: bool, oldest_age: int | None) -> tuple[Member, ...]:
    """Stand-ins that the rules treat just as they would the real members."""
    if share is Share.NONE and (oldest_age or 0) >= ELDERLY_AGE:
        raise InvalidInput("elderly_or_disabled", "someone aged 60 or over counts as elderly")
    first = Member(
        age=_WORKING_AGE if oldest_age is None else oldest_age,
        is_disabled=share is not Share.NONE,
        receives_tanf=all_on_ssi_or_tanf,
    )
    other = Member(age=0, is_disabled=share is Share.ALL, receives_tanf=all_on_ssi_or_tanf)
    return (first, *[other] * (size - 1))


class Summary(BaseModel):
    state: Label
    application_date: Day
    household_size: Size
    elderly_or_disabled: HowMany
    earned_income: Dollars
    unearned_income: Dollars
    resources: Dollars
    rent: Dollars
    utility_tier: Tier
    pay_frequency: HowOften = Frequency.MONTHLY
    utility_allowance: Dollars | None = None
    medical_expenses: Dollars = ZERO
    dependent_care_costs: Dollars = ZERO
    child_support_paid: Dollars = ZERO
    homeless: bool = False
    all_on_ssi_or_tanf: bool = False
    oldest_age: Age | None = None
    someone_left_out: bool = False
    region: Name | None = None
    allotment_area: Name | None = None

    def household(self) -> Household:
        if self.someone_left_out:
            raise InvalidInput("someone_left_out", "totals cannot be worked out for this household: list each person")
        income = (
            Income(type=IncomeType.EARNED, amount=self.earned_income, frequency=self.pay_frequency),
            Income(type=IncomeType.UNEARNED, amount=self.unearned_income),
        )
        return Household(
            policy_pack_id=self.state,
            application_date=self.application_date,
            household_size=self.household_size,
            household_members=members(
                self.household_size, self.elderly_or_disabled, self.all_on_ssi_or_tanf, self.oldest_age
            ),
            income=tuple(item for item in income if item.amount),
            resources=(Resource(value=self.resources),),
            shelter_costs=ShelterCosts(
                rent=self.rent,
                sua_tier=self.utility_tier,
                utility_allowance=self.utility_allowance,
                homeless=self.homeless,
            ),
            medical_expenses=self.medical_expenses,
            dependent_care_costs=self.dependent_care_costs,
            child_support_paid=self.child_support_paid,
            region=self.region,
            allotment_area=self.allotment_area,
        )


def flat_name(field: str) -> str:
    """The name in a flat row of a field that the oracle complains of."""
    return _FIELD_NAMES.get(field, field)
