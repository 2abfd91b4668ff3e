"""An input of the oracle that may be only partly known, with the evidence for it."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, NamedTuple, TypeVar

from casefacts.domain.case import Case
from casefacts.domain.money import ZERO, Frequency
from casefacts.domain.review import Source
from casefacts.programmes.snap.rules.household import Income, IncomeType, UtilityTier

_BEYOND_ANY_LIMIT = Decimal(1_000_000)
_Value = TypeVar("_Value")

Incomes = tuple[Income, ...]


@dataclass(frozen=True, slots=True)
class Figure(Generic[_Value]):
    least: _Value
    most: _Value
    basis: str
    evidence: tuple[Source, ...] = ()
    open_ended: bool = False
    """`most` is only a stand-in, beyond any limit."""

    @property
    def known(self) -> bool:
        return self.least == self.most


class Recurring(NamedTuple):
    amount: Decimal
    frequency: Frequency = Frequency.MONTHLY


@dataclass(frozen=True, slots=True)
class Shown:
    """What a client's papers show. An input of which they say nothing is None."""

    case: Case
    earned_income: Figure[Incomes] | None = None
    unearned_income: Figure[Incomes] | None = None
    resources: Figure[Decimal] | None = None
    rent: Figure[Recurring] | None = None
    utility_tier: Figure[UtilityTier] | None = None


def amount_from(least: Decimal = ZERO, basis: str = "Not known", evidence: tuple[Source, ...] = ()) -> Figure[Decimal]:
    """That much or more."""
    return Figure(least, least + _BEYOND_ANY_LIMIT, basis, evidence, open_ended=True)


def income_from(
    kind: IncomeType, least: Incomes = (), basis: str = "Not known", evidence: tuple[Source, ...] = ()
) -> Figure[Incomes]:
    """Those incomes, and perhaps more."""
    return Figure(least, (*least, Income(type=kind, amount=_BEYOND_ANY_LIMIT)), basis, evidence, open_ended=True)
