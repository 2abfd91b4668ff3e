"""The interview: what papers cannot show. Each title is the question that a caseworker asks."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from casefacts.domain.errors import InvalidInput
from casefacts.domain.kinds import IncomeKind
from casefacts.domain.money import Frequency
from casefacts.programmes.snap.rules.flat_household import HowMany
from casefacts.programmes.snap.rules.people.person import Person, PersonId
from casefacts.programmes.snap.rules.terms import (
    LARGEST_HOUSEHOLD,
    Age,
    Day,
    Dollars,
    HowOften,
    Label,
    Name,
    Size,
    Tier,
)

_REPLACES = "A month, in dollars. It replaces what the papers show."
_MOST_INCOMES = 40

BILLS = {
    "rent": "rent_paid_by",
    "dependent_care_costs": "dependent_care_paid_by",
    "child_support_paid": "child_support_paid_by",
}
INCOME_KINDS = {
    IncomeKind.WAGES: "Wages",
    IncomeKind.SELF_EMPLOYMENT: "Self-employment",
    IncomeKind.SOCIAL_SECURITY: "Social Security",
    IncomeKind.SSDI: "SSDI",
    IncomeKind.SSI: "SSI",
    IncomeKind.UNEMPLOYMENT: "Unemployment",
    IncomeKind.VA_COMPENSATION: "VA compensation",
    IncomeKind.TANF: "TANF",
    IncomeKind.MAINTENANCE: "Child support received",
    IncomeKind.PRIVATE_PENSION: "Pension",
    IncomeKind.OTHER: "Other income",
}
NOT_INCOME = "not_counted"

People = Annotated[
    tuple[PersonId, ...],
    BeforeValidator(lambda ids: ids.split() if isinstance(ids, str) else ids),
    Field(max_length=10),
]


class Entered(BaseModel, extra="forbid", frozen=True, title="SnapIncome"):
    """An income that is on no paper."""

    person: PersonId | None = Field(default=None, title="Whose is this: {name}?")
    kind: Literal["not_counted"] | IncomeKind = Field(description="`not_counted` is student aid, a loan or the like.")
    amount: Dollars = Field(description="One payment before taxes or, if it has ended, what arrives this month.")
    frequency: HowOften = Frequency.MONTHLY
    ended: bool = False
    costs: Dollars | None = Field(default=None, description="Of self-employment, over the same period.")
    costs_not_allowed: Dollars | None = Field(default=None, description="Depreciation or earlier losses among them.")
    flat_rate_costs: bool = False

    @model_validator(mode="after")
    def _has_costs_that_fit(self) -> Self:
        if self.kind is not IncomeKind.SELF_EMPLOYMENT and (self.costs or self.flat_rate_costs):
            raise InvalidInput("costs", "only self-employment has costs")
        if (self.costs_not_allowed or 0) > (self.costs or 0):
            raise InvalidInput("costs_not_allowed", "this is a part of the costs, so it cannot be more than they are")
        return self


class About(BaseModel, extra="forbid", frozen=True, title="SnapAboutAnItem"):
    """What the papers leave open about one job, award or account."""

    person: PersonId | None = Field(default=None, title="Whose is this: {name}?")
    continues: bool | None = Field(default=None, title="Is this still being paid: {name}?")
    amount: Dollars | None = Field(
        default=None,
        title="What is one payment of this, before taxes: {name}?",
        description="It replaces the papers' figure. For an income that has ended, it is what arrives this month.",
    )
    frequency: HowOften | None = Field(default=None, title="How often is this paid: {name}?")
    one_off: Dollars | None = Field(default=None, title="How much on the stubs will not recur: {name}?")


class Answers(BaseModel, extra="forbid", frozen=True, title="SnapAnswers"):
    """An answer that is left out has not been asked. Null means that the client does not know."""

    state: Label | None = Field(default=None, title="Which state does the household live in?", examples=["IL"])
    region: Name | None = Field(default=None, title="Which utility region does the household live in?")
    allotment_area: Name | None = Field(default=None, title="Is the home in urban or rural Alaska?")
    application_date: Day | None = Field(default=None, title="When was the application filed?")
    people: tuple[Person, ...] | None = Field(
        default=None,
        max_length=LARGEST_HOUSEHOLD,
        title="Who lives in the home?",
        description="It replaces `household_size`, `elderly_or_disabled` and `oldest_age`.",
    )
    household_size: Size | None = Field(default=None, title="How many people buy and prepare food together?")
    elderly_or_disabled: HowMany | None = Field(
        default=None, title="How many of them are 60 or over, or receive a disability benefit?"
    )
    oldest_age: Age | None = Field(default=None, title="How old is the oldest member?")
    all_on_ssi_or_tanf: bool | None = Field(default=None, title="Does every member receive SSI or TANF cash?")

    incomes: tuple[Entered, ...] = Field(
        default=(),
        max_length=_MOST_INCOMES,
        title="What income does each person have?",
        description="Added to the papers'.",
    )
    about: dict[PersonId, About] = Field(default={}, max_length=200, description="By the `key` of one of `items`.")
    earned_income: Dollars | None = Field(
        default=None, title="What does the household earn a month, before taxes?", description=_REPLACES
    )
    unearned_income: Dollars | None = Field(
        default=None, title="What other income does the household get a month?", description=_REPLACES
    )
    resources: Dollars | None = Field(
        default=None,
        title="How much does the household have in cash and accounts?",
        description="It replaces what the papers show.",
    )
    rent: Dollars | None = Field(default=None, title="What is the rent or mortgage a month?", description=_REPLACES)
    rent_paid_by: People | None = Field(default=None, title="Who pays the rent or mortgage, or is billed for it?")
    utility_tier: Tier | None = Field(default=None, title="Which utilities does the household pay apart from rent?")
    utility_allowance: Dollars | None = Field(default=None, title="What is the state's current utility allowance?")
    energy_assistance: bool | None = Field(
        default=None, title="Has the household had over $20 of energy aid in the last year?"
    )
    homeless: bool | None = Field(default=None, title="Is every member homeless?")
    medical_expenses: Dollars | None = Field(
        default=None, title="What do elderly or disabled members pay for medical care a month?"
    )
    dependent_care_costs: Dollars | None = Field(
        default=None, title="What is paid a month for care, so that someone can work or train?"
    )
    dependent_care_paid_by: People | None = Field(default=None, title="Who pays for that care?")
    child_support_paid: Dollars | None = Field(default=None, title="What legally owed child support is paid a month?")
    child_support_paid_by: People | None = Field(default=None, title="Who pays that child support?")

    student: bool | None = Field(default=None, title="Is anyone aged 18 to 49 in college at least half time?")
    work_rules: bool | None = Field(
        default=None, title="Is any able adult under 65 working under 20 hours a week, or has one just quit a job?"
    )
    immigration: bool | None = Field(default=None, title="Is anyone not a US citizen?")
    disqualified: bool | None = Field(
        default=None, title="Is anyone disqualified or sanctioned, or applying with no Social Security number?"
    )
    papers_complete: bool | None = Field(default=None, title="Is all of the household's income and money shown here?")
    verified: tuple[Label, ...] = Field(default=(), max_length=400, description="Ids from `verification.proofs`.")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(person.name for person in self.people or () if person.name)

    def check_who_is_named(self) -> None:
        """Not a part of validation, since one request may name the people whom an earlier one listed."""
        ids = [person.id for person in self.people or ()]
        if len(set(ids)) < len(ids):
            raise InvalidInput("people", "give each person a different id")
        if unknown := next((field for field, named in self._named() if named and named not in ids), None):
            raise InvalidInput(unknown, "choose one of the people who are listed")

    def _named(self) -> Iterator[tuple[str, str | None]]:
        yield from ((f"people.{n}.related_to", person.related_to) for n, person in enumerate(self.people or ()))
        yield from ((f"incomes.{n}.person", income.person) for n, income in enumerate(self.incomes))
        yield from ((f"about.{key}.person", about.person) for key, about in self.about.items())
        yield from ((payer, one) for payer in BILLS.values() for one in getattr(self, payer) or ())
