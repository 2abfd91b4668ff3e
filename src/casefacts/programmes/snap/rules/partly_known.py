"""An input of the oracle that may be only partly known, with the evidence for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, NamedTuple, TypeVar

from casefacts.domain.case import Case
from casefacts.domain.kinds import IncomeKind
from casefacts.domain.money import ZERO, Frequency, monthly
from casefacts.domain.review import Source
from casefacts.programmes.snap.rules.household import Income, Resource
from casefacts.programmes.snap.rules.terms import IncomeType, UtilityTier

BEYOND_ANY_LIMIT = Decimal(1_000_000)
_Value = TypeVar("_Value")

Incomes = tuple[Income, ...]
Resources = tuple[Resource, ...]


@dataclass(frozen=True, slots=True)
class Figure(Generic[_Value]):
    least: _Value
    most: _Value
    basis: str
    evidence: tuple[Source, ...] = ()
    open_ended: bool = False
    """`most` is only a stand-in, beyond any limit."""
    questions: tuple[str, ...] = ()
    """What would settle it, where that is narrower than the question on the whole figure."""
    billed_to: tuple[str, ...] = ()
    """For a bill, the people whom its paper names."""

    @property
    def known(self) -> bool:
        return self.least == self.most


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    """One job, award or account. In a figure, its income or resource has `key` as its `member_id`."""

    key: str
    title: str
    kind: IncomeKind | None = None
    """None for an account."""
    owner: str | None = None
    evidence: tuple[Source, ...] = ()
    proven: bool = False
    """The papers verify it."""
    ended: bool = False
    premiums: tuple[Source, ...] = ()
    """What is withheld from it each month for Medicare."""

    @property
    def is_entered(self) -> bool:
        """What was entered in the interview is keyed by its own place there."""
        return "." in self.key

    def asked_at(self, field: str) -> str:
        """The id of a question about it."""
        return f"{self.key}.{field}" if self.is_entered else f"about.{self.key}.{field}"


class Recurring(NamedTuple):
    amount: Decimal
    frequency: Frequency = Frequency.MONTHLY


def added(costs: Sequence[Recurring]) -> Recurring:
    """Costs with one frequency keep it, so that the state's own factor makes them monthly."""
    if len({cost.frequency for cost in costs}) == 1:
        return Recurring(sum((cost.amount for cost in costs), ZERO), costs[0].frequency)
    return Recurring(sum((monthly(*cost) for cost in costs), ZERO))


@dataclass(frozen=True, slots=True)
class Shown:
    """What a client's papers show. An input of which they say nothing is None."""

    case: Case
    earned_income: Figure[Incomes] | None = None
    unearned_income: Figure[Incomes] | None = None
    resources: Figure[Resources] | None = None
    rent: Figure[Recurring] | None = None
    utility_tier: Figure[UtilityTier] | None = None
    dependent_care_costs: Figure[Recurring] | None = None
    child_support_paid: Figure[Recurring] | None = None
    items: tuple[Item, ...] = ()


def amount_from(least: Decimal = ZERO, basis: str = "Not known", evidence: tuple[Source, ...] = ()) -> Figure[Decimal]:
    """That much or more."""
    return Figure(least, least + BEYOND_ANY_LIMIT, basis, evidence, open_ended=True)


def resources_from(
    least: Resources = (), basis: str = "Not known", evidence: tuple[Source, ...] = ()
) -> Figure[Resources]:
    """Those resources, and perhaps more."""
    return Figure(least, (*least, Resource(value=BEYOND_ANY_LIMIT)), basis, evidence, open_ended=True)


def income_from(
    kind: IncomeType, least: Incomes = (), basis: str = "Not known", evidence: tuple[Source, ...] = ()
) -> Figure[Incomes]:
    """Those incomes, and perhaps more."""
    return Figure(least, (*least, Income(type=kind, amount=BEYOND_ANY_LIMIT)), basis, evidence, open_ended=True)
