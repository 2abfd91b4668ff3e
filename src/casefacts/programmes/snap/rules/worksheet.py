"""The determination worksheet: what went in, where it came from, and every step."""

import datetime
from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Literal

from pydantic import with_config

from casefacts.domain.money import ZERO, Currency, Frequency, show
from casefacts.domain.review import Source
from casefacts.programmes.snap.rules.determination import Determination, Step
from casefacts.programmes.snap.rules.household import CAMEL_CASE, Household, Income, UtilityTier

NOT_COMPUTED = "Student, work and immigration rules are not computed."
TITLES = {
    "earned_income": "Earnings before taxes",
    "unearned_income": "Other income",
    "resources": "Resources",
    "rent": "Rent or mortgage",
    "utility_tier": "Utilities paid",
    "medical_expenses": "Medical costs",
    "dependent_care_costs": "Dependent care costs",
    "child_support_paid": "Child support paid",
}
TIERS = {
    UtilityTier.HEATING_COOLING: "Heating or cooling",
    UtilityTier.LIMITED: "Two or more, but not heating or cooling",
    UtilityTier.SINGLE: "One, other than a phone",
    UtilityTier.PHONE: "A phone only",
    UtilityTier.NONE: "None",
}
HOW_OFTEN = {
    Frequency.WEEKLY: "a week",
    Frequency.FORTNIGHTLY: "every two weeks",
    Frequency.FOUR_WEEKLY: "every four weeks",
    Frequency.SEMI_MONTHLY: "twice a month",
    Frequency.MONTHLY: "a month",
    Frequency.QUARTERLY: "a quarter",
    Frequency.YEARLY: "a year",
}


@dataclass(frozen=True, slots=True)
class WorksheetInput:
    name: str
    title: str
    value: str
    basis: str
    evidence: tuple[Source, ...] = ()


@with_config(CAMEL_CASE)
@dataclass(frozen=True, slots=True, kw_only=True)
class WorksheetContent(Determination):
    applicant: str | None
    household_size: int
    application_date: datetime.date


@dataclass(frozen=True, slots=True, kw_only=True)
class Worksheet:
    type: Literal["determination_worksheet"] = "determination_worksheet"
    headline: str
    content: WorksheetContent
    inputs: tuple[WorksheetInput, ...]


def dollars(amount: Decimal) -> str:
    return show(amount, Currency.USD)


def describe_income(income: Income) -> str:
    return f"{', '.join(map(dollars, income.payments or (income.amount or ZERO,)))} {HOW_OFTEN[income.frequency]}"


def outcome_of(step: Step) -> str:
    """A step's output as a reader would say it."""
    if not isinstance(step.output, bool):
        return dollars(step.output)
    if "waived" in step.inputs:
        return "Waived" if step.inputs["waived"] else "Passed" if step.output else "Failed"
    return "Yes" if step.output else "No"


def content_of(household: Household, result: Determination, applicant: str | None) -> WorksheetContent:
    return WorksheetContent(
        **{field.name: getattr(result, field.name) for field in fields(result)},
        applicant=applicant,
        household_size=household.household_size,
        application_date=household.application_date,
    )


def typed_worksheet(household: Household, result: Determination, applicant: str | None = None) -> Worksheet:
    """For figures that were entered, with no papers and no interview behind them."""
    rows = [
        ("income", item.source or f"Income, {item.type.replace('_', '-')}", describe_income(item))
        for item in household.income
    ]
    rows += [("resources", f"Resources, {item.type}", dollars(item.value)) for item in household.resources]
    rows += [
        ("rent", "Housing costs", dollars(household.housing_cost)),
        ("utility_tier", TITLES["utility_tier"], TIERS[household.shelter_costs.sua_tier]),
        *(
            (name, TITLES[name], dollars(getattr(household, name)))
            for name in ("medical_expenses", "dependent_care_costs", "child_support_paid")
        ),
    ]
    verdict = (
        f"Within the money limits: {dollars(result.benefit_amount)} a month" if result.eligible else "Not eligible"
    )
    return Worksheet(
        headline=verdict,
        content=content_of(household, result, applicant),
        inputs=tuple(WorksheetInput(*row, basis="As entered") for row in rows),
    )
