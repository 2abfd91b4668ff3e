"""Seeded, invented applications, and a scripted caseworker whose shortcuts the oracle should catch."""

import datetime
from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from casefacts.domain.money import ZERO
from casefacts.programmes.snap.rules import determination as rules
from casefacts.programmes.snap.rules.comparison import DEDUCTIONS, CheckedCase, Notice, check_case
from casefacts.programmes.snap.rules.household import Household, Income, Resource, ShelterCosts
from casefacts.programmes.snap.rules.oracle import determine
from casefacts.programmes.snap.rules.people.home import WITH_A_PARENT_UNDER
from casefacts.programmes.snap.rules.people.person import (
    Bar,
    Citizenship,
    College,
    Disability,
    Person,
    Relationship,
    StudentExemption,
    WaitEnded,
    WorkException,
)
from casefacts.programmes.snap.rules.people.roster import paid_by_guests, take_roster
from casefacts.programmes.snap.rules.people.standing import Receipts
from casefacts.programmes.snap.rules.policy import Policy
from casefacts.programmes.snap.rules.terms import ADULT_AGE, Exclusion, IncomeType, UtilityTier

_Choice = TypeVar("_Choice")
_OF_ANOTHER_ADULT = (*[Relationship.SPOUSE] * 6, Relationship.OTHER, Relationship.OTHER, Relationship.BOARDER)
_32_BITS = 0xFFFFFFFF


class Mulberry32:
    """Gives the same numbers as the well-known JavaScript function of that name."""

    def __init__(self, seed: int) -> None:
        self._state = seed & _32_BITS

    def random(self) -> float:
        self._state = mixed = (self._state + 0x6D2B79F5) & _32_BITS
        mixed = (mixed ^ mixed >> 15) * (mixed | 1) & _32_BITS
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & _32_BITS
        return (mixed ^ mixed >> 14) / 2**32

    def between(self, low: int, high: int) -> int:
        return low + int(self.random() * (high - low + 1))

    def choice(self, options: Sequence[_Choice]) -> _Choice:
        return options[self.between(0, len(options) - 1)]

    def dollars(self, low: int, high: int, chance: float = 1) -> Decimal:
        return Decimal(self.between(low, high)) if self.random() < chance else ZERO


class Paperwork(StrEnum):
    """How the applicant answers the request for missing documents."""

    ON_TIME = auto()
    LATE = auto()
    REFUSED = auto()
    ABANDONED = auto()


_IN_TEN = [Paperwork.ON_TIME] * 6 + [Paperwork.LATE] * 2 + [Paperwork.REFUSED, Paperwork.ABANDONED]


class Scenario(NamedTuple):
    case_id: str
    household: Household
    paperwork: Paperwork


def scenarios(seed: int, count: int, policy: Policy, day: datetime.date) -> Iterator[Scenario]:
    draw = Mulberry32(seed)
    for number in range(1, count + 1):
        yield Scenario(f"C{number:04}", _household(draw, policy, day), draw.choice(_IN_TEN))


def run_scenarios(seed: int, count: int, policy: Policy, day: datetime.date) -> list[CheckedCase]:
    """An abandoned application reaches no decision, so it is left out."""
    return [
        check_case(case_id, household, _scripted_notice(household, paperwork, policy), determine(household, policy))
        for case_id, household, paperwork in scenarios(seed, count, policy, day)
        if paperwork is not Paperwork.ABANDONED
    ]


def _person(draw: Mulberry32, n: int) -> Person:
    age = draw.between(18, 75) if n == 0 else draw.between(0, 64 if n == 1 else 21)
    relationship = Relationship.CHILD if age < WITH_A_PARENT_UNDER else draw.choice(_OF_ANOTHER_ADULT)

    def rarely(usual: _Choice, others: Sequence[_Choice], chance: float) -> _Choice:
        return draw.choice(others) if draw.random() < chance else usual

    return Person(
        id=f"p{n + 1}",
        age=age,
        relationship=relationship if n else None,
        shares_food=draw.random() < 0.7,
        pays=draw.dollars(150, 700) if relationship is Relationship.BOARDER else None,
        full_board=True,
        citizenship=rarely(Citizenship.CITIZEN, list(Citizenship), 0.2 if age >= ADULT_AGE else 0.02),
        wait_ended=draw.choice([WaitEnded.NONE, WaitEnded.FIVE_YEARS]),
        disability=rarely(Disability.NONE, list(Disability), 0.1),
        bar=rarely(Bar.NONE, list(Bar), 0.08 if age >= ADULT_AGE else 0),
        in_school=draw.random() < 0.9,
        college=rarely(College.NONE, list(College), 0.5 if age < 25 else 0.05),
        student_exemption=rarely(StudentExemption.NONE, list(StudentExemption), 0.3),
        work_hours=draw.choice([0, 10, 20, 40]),
        months_used=rarely(0, [1, 2, 3, 3, 3], 0.4),
        work_exception=rarely(WorkException.NONE, list(WorkException), 0.3),
    )


def _income(draw: Mulberry32, owner: Person, *, is_main: bool) -> Income:
    if draw.random() >= (0.75 if is_main else 0.3):
        return Income(type=IncomeType.UNEARNED, amount=draw.dollars(200, 1200), member_id=owner.id)
    amount = draw.dollars(800, 3500) if is_main else draw.dollars(200, 1200)
    if draw.random() < 0.12:
        return Income(
            type=IncomeType.SELF_EMPLOYMENT, amount=amount, business_costs=draw.dollars(50, 700), member_id=owner.id
        )
    one_off = draw.dollars(50, 200, chance=0.08)
    return Income(
        type=IncomeType.EARNED, amount=amount, one_off=one_off, ended=draw.random() < 0.05, member_id=owner.id
    )


def _household(draw: Mulberry32, policy: Policy, day: datetime.date) -> Household:
    people = [_person(draw, n) for n in range(draw.between(1, 6))]
    earners = [person for person in people if (person.age or 0) >= 15]
    income = [_income(draw, draw.choice(earners) if n else people[0], is_main=not n) for n in range(draw.between(1, 3))]
    wages = [each for each in income if each.type is IncomeType.EARNED and not each.ended]
    receipts = {
        p.id: Receipts(earnings=sum((w.amount or ZERO for w in wages if w.member_id == p.id), ZERO)) for p in people
    }
    members = [branches.outcomes[0].member for branches in take_roster(people, policy, receipts, {})]
    region = draw.choice(list(policy.utilities.regions))
    tier = draw.choice([*policy.utilities.regions[region], UtilityTier.NONE])
    return Household(
        policy_pack_id=policy.id,
        application_date=day,
        household_size=len(members),
        household_members=tuple(members),
        income=(*income, *paid_by_guests(people, members)),
        resources=(Resource(value=draw.dollars(0, 5000)),),
        shelter_costs=ShelterCosts(rent=draw.dollars(300, 1800), sua_tier=tier, paid_by=(people[0].id,)),
        medical_expenses=draw.dollars(20, 400, chance=0.4),
        dependent_care_costs=draw.dollars(100, 700, chance=0.2),
        child_support_paid=draw.dollars(100, 500, chance=0.15),
        region=region,
    )


def _scripted_notice(household: Household, paperwork: Paperwork, policy: Policy) -> Notice:
    """Decides on paperwork alone, cites less when late, and never asks about medical costs, child support or school."""
    if paperwork is Paperwork.REFUSED:
        return Notice(eligible=False)
    members = tuple(
        m.model_copy(
            update={"in_school": False} | ({"excluded": None} if m.excluded is Exclusion.INELIGIBLE_STUDENT else {})
        )
        for m in household.household_members
    )
    unasked = {"medical_expenses": ZERO, "child_support_paid": ZERO, "household_members": members}
    budget = determine(household.model_copy(update=unasked), policy).ongoing
    if not budget.household_size:
        return Notice(eligible=False)
    benefit = next(step.output for step in budget.calculation_steps if step.rule_id == rules.MINIMUM.id)
    return Notice(
        eligible=True,
        benefit_amount=Decimal(benefit),
        household_size_used=budget.household_size,
        gross_income=budget.gross_income,
        net_income=budget.net_income,
        cited_rules=budget.cited_rules if paperwork is Paperwork.ON_TIME else (rules.ALLOTMENT.id,),
        **{name: getattr(budget.deductions, name) for name in DEDUCTIONS},
    )
