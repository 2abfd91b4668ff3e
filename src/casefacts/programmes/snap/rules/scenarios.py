"""Seeded, invented applications, and a scripted caseworker whose shortcuts the oracle should catch."""

import datetime
from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from casefacts.domain.money import ZERO
from casefacts.programmes.snap.rules import determination as rules
from casefacts.programmes.snap.rules.comparison import DEDUCTIONS, CheckedCase, Notice, check_case
from casefacts.programmes.snap.rules.household import (
    Household,
    Income,
    IncomeType,
    Member,
    Resource,
    ShelterCosts,
    UtilityTier,
)
from casefacts.programmes.snap.rules.oracle import determine
from casefacts.programmes.snap.rules.policy import Policy

_Choice = TypeVar("_Choice")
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


def _household(draw: Mulberry32, policy: Policy, day: datetime.date) -> Household:
    size = draw.between(1, 6)
    ages = [draw.between(18, 75), *(draw.between(0, 64 if n == 0 else 17) for n in range(size - 1))]
    income = [
        Income(type=IncomeType.EARNED, amount=draw.dollars(800, 3500))
        if draw.random() < (0.2 if n else 0.75)
        else Income(type=IncomeType.UNEARNED, amount=draw.dollars(200, 1200))
        for n in range(draw.between(1, 3))
    ]
    region = draw.choice(list(policy.utilities.regions))
    tier = draw.choice([*policy.utilities.regions[region], UtilityTier.NONE])
    return Household(
        policy_pack_id=policy.id,
        application_date=day,
        household_size=size,
        household_members=tuple(Member(age=age, is_disabled=draw.random() < 0.06) for age in ages),
        income=tuple(income),
        resources=(Resource(value=draw.dollars(0, 5000)),),
        shelter_costs=ShelterCosts(rent=draw.dollars(300, 1800), sua_tier=tier),
        medical_expenses=draw.dollars(20, 400, chance=0.4),
        dependent_care_costs=draw.dollars(100, 700, chance=0.2),
        child_support_paid=draw.dollars(100, 500, chance=0.15),
        region=region,
    )


def _scripted_notice(household: Household, paperwork: Paperwork, policy: Policy) -> Notice:
    """Decides on the paperwork alone, never asks about medical costs or child support, and cites less when late."""
    if paperwork is Paperwork.REFUSED:
        return Notice(eligible=False)
    budget = determine(household.model_copy(update={"medical_expenses": ZERO, "child_support_paid": ZERO}), policy)
    benefit = next(step.output for step in budget.calculation_steps if step.rule_id == rules.MINIMUM.id)
    return Notice(
        eligible=True,
        benefit_amount=Decimal(benefit),
        gross_income=budget.gross_income,
        net_income=budget.net_income,
        cited_rules=budget.cited_rules if paperwork is Paperwork.ON_TIME else (rules.ALLOTMENT.id,),
        **{name: getattr(budget.deductions, name) for name in DEDUCTIONS},
    )
