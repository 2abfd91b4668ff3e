"""What the oracle is told about a household. Amounts are US dollars a month unless they carry a frequency."""

from decimal import Decimal
from typing import Self

from pydantic import (
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import ZERO, Frequency
from casefacts.programmes.snap.rules.terms import (
    ELDERLY_AGE,
    Age,
    Day,
    Dollars,
    Exclusion,
    Factor,
    HowOften,
    IncomeType,
    Input,
    Label,
    MemberId,
    Name,
    NoncitizenIncome,
    Payers,
    Percent,
    Proration,
    ResourceType,
    Rounding,
    Size,
    Tier,
    UtilityTier,
    ZeroBenefit,
)


class Member(Input):
    age: Age = Field(description="The age reached by the end of the month of application.")
    is_disabled: bool = Field(default=False, description="Receives a qualifying disability benefit: 7 U.S.C. 2012(j).")
    receives_ssi: bool = False
    receives_tanf: bool = False
    id: MemberId | None = None
    name: Label | None = Field(default=None, description="For the worksheet.")
    excluded: Exclusion | None = None
    in_school: bool = Field(default=False, description="Elementary, high or home school, or a GED class.")
    is_head: bool | None = Field(default=None, description="Matters only for someone under a work sanction.")

    @property
    def elderly_or_disabled(self) -> bool:
        return self.age >= ELDERLY_AGE or self.is_disabled or self.receives_ssi


class Income(Input):
    type: IncomeType
    amount: Dollars | None = Field(default=None, description="One payment, before taxes and deductions.")
    payments: tuple[Dollars, ...] = Field(default=(), max_length=60, description="Or several, which are averaged.")
    frequency: HowOften = Frequency.MONTHLY
    business_costs: Dollars = Field(default=ZERO, description="For self-employment, over the same period.")
    costs_not_allowed: Dollars = Field(
        default=ZERO, description="The part of those costs that is depreciation, earlier losses, tax or commuting."
    )
    flat_rate_costs: bool = Field(default=False, description="Takes the state's share of receipts as the costs.")
    boarders: Size = Field(default=1, description="For board, how many people it is paid for.")
    one_off: Dollars = Field(
        default=ZERO, description="The part of the payments, all told, that will not recur: a bonus, past overtime."
    )
    ended: bool = Field(default=False, description="It has stopped. Give what arrives in the month of application.")
    member_id: MemberId | None = None
    source: Label | None = None

    @property
    def each_payment(self) -> tuple[Decimal, ...]:
        return self.payments if self.amount is None else (self.amount,)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.amount is None) == (not self.payments):
            raise ValueError("give either amount or payments")
        if self.business_costs and self.type not in (IncomeType.SELF_EMPLOYMENT, IncomeType.BOARD):
            raise ValueError("businessCosts is only for the types self_employment and board")
        if self.flat_rate_costs and self.type is not IncomeType.SELF_EMPLOYMENT:
            raise ValueError("flatRateCosts is only for the type self_employment")
        if self.costs_not_allowed > self.business_costs:
            raise ValueError("costsNotAllowed is a part of businessCosts, so it cannot be more")
        if self.one_off > sum(self.each_payment):
            raise ValueError("oneOff is a part of the payments, so it cannot be more")
        return self


class Resource(Input):
    type: ResourceType = ResourceType.LIQUID
    value: Dollars
    held_by_ssi_or_tanf_recipient: bool = False
    member_id: MemberId | None = None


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
    paid_by: Payers = ()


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
    noncitizen_income: NoncitizenIncome | None = None
    self_employment_percent: Percent | None = None


class Household(Input):
    policy_pack_id: Label = Field(description="`snap-` and the state's postal code.", examples=["snap-il"])
    application_date: Day
    household_size: Size = Field(description="All who are listed, excluded members too.")
    household_members: tuple[Member, ...]
    income: tuple[Income, ...] = Field(max_length=100)
    resources: tuple[Resource, ...] = Field(max_length=100)
    shelter_costs: ShelterCosts
    medical_expenses: Dollars = Field(default=ZERO, description="Of the elderly and disabled members alone.")
    dependent_care_costs: Dollars = ZERO
    dependent_care_paid_by: Payers = ()
    child_support_paid: Dollars = ZERO
    child_support_paid_by: Payers = ()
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
        ids = [member.id for member in members if member.id]
        if len(set(ids)) < len(ids):
            raise ValueError("give each member a different id")
        return members

    @model_validator(mode="after")
    def _names_its_own_members(self) -> Self:
        ids = {None, *(member.id for member in self.household_members)}
        named = (
            *((f"income.{n}.memberId", item.member_id) for n, item in enumerate(self.income)),
            *((f"resources.{n}.memberId", item.member_id) for n, item in enumerate(self.resources)),
            *(("shelterCosts.paidBy", payer) for payer in self.shelter_costs.paid_by),
            *(("dependentCarePaidBy", payer) for payer in self.dependent_care_paid_by),
            *(("childSupportPaidBy", payer) for payer in self.child_support_paid_by),
        )
        if unknown := next((field for field, member_id in named if member_id not in ids), None):
            raise InvalidInput(unknown, "no member has this id")
        return self

    @property
    def housing_cost(self) -> Decimal:
        costs = self.shelter_costs
        return costs.rent + costs.mortgage + costs.property_tax + costs.insurance + costs.condo_fees
