"""The determination worksheet: what went in, where it came from, and every step."""

import datetime
from dataclasses import dataclass, fields
from typing import Literal

from pydantic import with_config

from casefacts.domain.money import ZERO
from casefacts.domain.ranges import Range
from casefacts.domain.review import Source
from casefacts.programmes.snap.rules.determination import Determination, Step
from casefacts.programmes.snap.rules.household import Household, Income
from casefacts.programmes.snap.rules.people.roster import Listed
from casefacts.programmes.snap.rules.terms import CAMEL_CASE, HOW_OFTEN, TIERS, dollars

ALL_COUNTED = "Everyone was counted. A student, a non-citizen or a disqualified member needs each person to be listed."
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
    application_date: datetime.date


@dataclass(frozen=True, slots=True, kw_only=True)
class Worksheet:
    type: Literal["determination_worksheet"] = "determination_worksheet"
    headline: str
    content: WorksheetContent
    inputs: tuple[WorksheetInput, ...]
    people: tuple[Listed, ...] = ()
    """Empty unless the interview lists them."""


def describe_income(income: Income) -> str:
    when = "this month, and then no more" if income.ended else HOW_OFTEN[income.frequency]
    notes = [f"less {dollars(income.one_off)} that will not recur"] * bool(income.one_off)
    if income.flat_rate_costs or income.business_costs:
        allowed = dollars(income.business_costs - income.costs_not_allowed)
        notes.append(f"less {'the flat rate for' if income.flat_rate_costs else f'{allowed} of'} costs")
    return ", ".join([f"{', '.join(map(dollars, income.each_payment))} {when}", *notes])


def benefit_in_words(ongoing: Range, first: Range, applied: datetime.date) -> str:
    """`first` is a full month's benefit on the income of the month of application."""

    def words(amount: Range) -> str:
        return " to ".join(dict.fromkeys(dollars(end or ZERO) for end in (amount.low, amount.high)))

    if first == ongoing:
        return f"{words(ongoing)} a month"
    following = applied.replace(day=28) + datetime.timedelta(days=4)
    start = f"{words(first)} before proration" if first.high else "nothing"
    return f"{words(ongoing)} a month from {following:%B}, and {start} for {applied:%B}"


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
    verdict = "Not eligible"
    if result.eligible or result.ongoing.eligible:
        ongoing, first = (Range.exactly(month.benefit_amount) for month in (result.ongoing, result))
        verdict = f"Within the money limits: {benefit_in_words(ongoing, first, household.application_date)}"
    return Worksheet(
        headline=verdict,
        content=content_of(household, result, applicant),
        inputs=tuple(WorksheetInput(*row, basis="As entered") for row in rows),
    )
