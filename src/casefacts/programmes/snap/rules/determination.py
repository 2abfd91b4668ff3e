"""What the oracle answers, and the rules that its steps cite."""

import datetime
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic import with_config

from casefacts.domain.money import Number
from casefacts.programmes.snap.rules.terms import CAMEL_CASE, Exclusion

ORACLE_VERSION = "1"


class Rule(NamedTuple):
    step: int | None
    id: str
    title: str
    citation: str


HOUSEHOLD = Rule(1, "HH-CLASS-001", "Elderly or disabled member", "7 U.S.C. 2012(j)")
CONVERSION = Rule(2, "INC-CONV-001", "Income for a month", "7 CFR 273.10(c)(2)")
GROSS_INCOME = Rule(3, "INC-GROSS-001", "Gross income", "7 CFR 273.10(e)(1)(i)(A)")
CATEGORICAL = Rule(None, "ELIG-CAT-001", "Categorical eligibility", "7 CFR 273.2(j)(2)")
RESOURCE_TEST = Rule(4, "ELIG-RES-001", "Resource test", "7 CFR 273.8(b)")
RESOURCE_TEST_ELDERLY_DISABLED = RESOURCE_TEST._replace(id="ELIG-RES-002")
GROSS_TEST = Rule(5, "ELIG-GROSS-001", "Gross income test", "7 CFR 273.9(a)(1)")
STANDARD = Rule(6, "DED-STD-001", "Standard deduction", "7 CFR 273.9(d)(1)")
EARNED = Rule(7, "DED-EARN-001", "Earned income deduction", "7 CFR 273.9(d)(2)")
DEPENDENT_CARE = Rule(8, "DED-DEP-001", "Dependent care deduction", "7 CFR 273.9(d)(4)")
CHILD_SUPPORT = Rule(9, "DED-CS-001", "Child support deduction", "7 CFR 273.9(d)(5)")
MEDICAL = Rule(10, "DED-MED-001", "Medical deduction", "7 CFR 273.9(d)(3)")
SHELTER = Rule(11, "DED-SHLT-001", "Excess shelter deduction", "7 CFR 273.9(d)(6)(ii)")
HOMELESS_SHELTER = Rule(11, "DED-SHLT-002", "Homeless shelter deduction", "7 U.S.C. 2014(e)(6)(D)")
NET_INCOME = Rule(12, "INC-NET-001", "Net income", "7 CFR 273.10(e)(1)")
NET_TEST = Rule(13, "ELIG-NET-001", "Net income test", "7 CFR 273.9(a)(2)")
ALLOTMENT = Rule(14, "BEN-CALC-001", "Allotment", "7 CFR 273.10(e)(2)(ii)(A)")
MINIMUM = Rule(15, "BEN-MIN-001", "Minimum benefit", "7 CFR 273.10(e)(2)(ii)(C)")
DECISION = Rule(16, "ELIG-FINAL-001", "Final eligibility", "7 CFR 273.10(e)(2)")
ZERO_ALLOTMENT = Rule(16, "ELIG-ZERO-001", "Final eligibility", "7 CFR 273.10(e)(2)(iii)")
FIRST_MONTH = Rule(17, "BEN-PRORATE-001", "First month", "7 CFR 273.10(a)(1)")
EXPEDITED = Rule(None, "SLA-EXPED-001", "Expedited service", "7 CFR 273.2(i)(1)")
STEPS = (
    *(HOUSEHOLD, CONVERSION, GROSS_INCOME, RESOURCE_TEST, GROSS_TEST),
    *(STANDARD, EARNED, DEPENDENT_CARE, CHILD_SUPPORT, MEDICAL, SHELTER),
    *(NET_INCOME, NET_TEST, ALLOTMENT, MINIMUM, DECISION, FIRST_MONTH),
)


@with_config(CAMEL_CASE)
@dataclass(slots=True)  # not frozen: that would treble the cost of the nineteen made for each household
class Step:
    step_number: int | None
    """None for the two screens, which stand beside the seventeen steps."""
    rule_id: str
    description: str
    citation: str
    inputs: dict[str, bool | Number]
    formula: str
    output: bool | Number


@with_config(CAMEL_CASE)
@dataclass(frozen=True, slots=True)
class FailedTest:
    rule_id: str
    reason: str
    actual: Number
    limit: Number | None


@with_config(CAMEL_CASE)
@dataclass(frozen=True, slots=True)
class ShelterCostDetail:
    housing: Number
    utility_allowance: Number
    total_shelter_costs: Number
    half_adjusted_income: Number
    excess: Number
    cap: Number | None
    homeless_deduction_used: bool


@with_config(CAMEL_CASE)
@dataclass(frozen=True, slots=True)
class Deductions:
    standard_deduction: Number
    earned_income_deduction: Number
    dependent_care_deduction: Number
    child_support_deduction: Number
    medical_deduction: Number
    excess_shelter_deduction: Number
    total_deductions: Number
    shelter_cost_detail: ShelterCostDetail


@with_config(CAMEL_CASE)
@dataclass(frozen=True, slots=True)
class LeftOut:
    member_id: str | None
    name: str
    excluded: Exclusion
    reason: str
    treatment: str
    citation: str


@with_config(CAMEL_CASE)
@dataclass(frozen=True, slots=True)
class Portion:
    """An income, bill or account that does not simply count in full."""

    what: str
    whose: str
    amount: Number
    counted: Number
    working: str


@with_config(CAMEL_CASE)
@dataclass(frozen=True, slots=True, kw_only=True)
class Determination:
    """For the month of application."""

    eligible: bool
    reason: str
    failed_tests: tuple[FailedTest, ...]
    categorical_eligibility: Literal["ssi_or_tanf", "broad_based"] | None
    household_size: int
    """Those who count."""
    gross_income: Number
    """As at the gross test."""
    net_income: Number
    benefit_amount: Number
    """For a full month, with any top-up that the state pays."""
    state_supplement: Number
    first_month_benefit: Number
    expedited: bool
    expedited_by: datetime.date | None
    deductions: Deductions
    cited_rules: tuple[str, ...]
    calculation_steps: tuple[Step, ...]
    categorical_screen: Step
    expedited_screen: Step
    warnings: tuple[str, ...]
    policy_version: str
    oracle_version: str = ORACLE_VERSION
    left_out: tuple[LeftOut, ...] = ()
    portions: tuple[Portion, ...] = ()
    not_computed: tuple[str, ...] = ()
    """What the result lacks. While there is any, it cannot show that someone else's is wrong."""
    later_months: "Determination | None" = None
    """The budget from the next month on, where an income has ended."""

    @property
    def ongoing(self) -> "Determination":
        return self.later_months or self

    @property
    def steps_and_screens(self) -> tuple[Step, ...]:
        """In the order in which a caseworker meets them."""
        steps = self.calculation_steps
        return (*steps[:3], self.categorical_screen, *steps[3:], self.expedited_screen)
