"""What a debt check takes besides the case and the interview, and what it gives back."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum, auto
from typing import Literal

from casefacts.domain.assessment import Assessment, Outcome
from casefacts.domain.case import Case
from casefacts.domain.money import Number, show
from casefacts.domain.ranges import Range
from casefacts.domain.review import Source

STATUS_WORDS = {
    Outcome.ELIGIBLE: "Met",
    Outcome.NEAR_MISS: "Near miss",
    Outcome.NOT_ELIGIBLE: "Not met",
    Outcome.REQUIRES_REVIEW: "Needs review",
    Outcome.UNKNOWN: "Unknown",
}
FILLS = {
    Outcome.ELIGIBLE: "#cfead6",
    Outcome.NEAR_MISS: "#ffe9a8",
    Outcome.NOT_ELIGIBLE: "#f8cfcb",
    Outcome.REQUIRES_REVIEW: "#ffe9a8",
    Outcome.UNKNOWN: "#e4e4e4",
}
"""The colour of each status in diagrams and reports, always beside its words."""


@dataclass(frozen=True, slots=True)
class Figures:
    """Totals that are typed in. Each stands in for the total of the papers. `income` is the monthly surplus."""

    debt: Decimal | None = None
    income: Decimal | None = None
    assets: Decimal | None = None


@dataclass(frozen=True, slots=True)
class Bands:
    """How far over each limit still counts as a near miss."""

    debt: Decimal = Decimal(2000)
    income: Decimal = Decimal(10)
    assets: Decimal = Decimal(250)


@dataclass(frozen=True, slots=True)
class Treatment:
    """How much of one line of the case counts toward its DRO limit."""

    counted: Range
    reason: str | None = None
    """Why that differs from the line's amount, or what else the adviser should know of it."""


@dataclass(frozen=True, slots=True)
class DebtTotals:
    owed: Range
    counted: Range
    """Toward the limit: all but excluded debts and those with no fixed amount."""
    qualifying: Range
    """What counts, less the secured part."""
    written_off: Range
    """What qualifies, less debts from fraud."""


@dataclass(frozen=True, slots=True)
class Budget:
    """A month after the order: income + added_back - disability_offset - spending = surplus."""

    income: Range
    added_back: Number
    disability_offset: Range
    spending: Range
    surplus: Range


@dataclass(frozen=True, slots=True)
class PossiblePreference:
    date: datetime.date
    description: str
    amount: Number
    reason: str
    source: Source


class Fit(StrEnum):
    POSSIBLE = auto()
    NEEDS_A_CLOSER_LOOK = auto()
    UNLIKELY_TO_SUIT = auto()
    NOT_AVAILABLE = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class DebtOption:
    id: str
    name: str
    fit: Fit
    reason: str
    cost: str
    lasts: str
    consequences: tuple[str, ...]
    citation: str


@dataclass(frozen=True, slots=True)
class Diagram:
    mermaid: str
    svg: str


@dataclass(frozen=True, kw_only=True)
class DebtAssessment(Assessment):
    mode: Literal["manual", "client", "hybrid"]
    case: Case
    """The papers' case with the interview's lines added. Statement rows are left out."""
    treatments: dict[str, Treatment]
    """By the id of a line of `case`."""
    debt_totals: DebtTotals
    budget: Budget
    possible_preferences: tuple[PossiblePreference, ...] = ()
    earliest_determination_date: datetime.date | None = None
    """When the bar of an earlier DRO ends."""
    options: tuple[DebtOption, ...] = ()
    diagram: Diagram | None = None


def show_range(amount: Range) -> str:
    """`£51,000`, `£49,000 to £51,000`, `at least £12,000`, `at most £68.50` or `unknown`."""
    if amount.low is None:
        return "unknown" if amount.high is None else f"at most {show(amount.high)}"
    if amount.high is None:
        return f"at least {show(amount.low)}" if amount.low else "unknown"
    return show(amount.low) if amount.low == amount.high else f"{show(amount.low)} to {show(amount.high)}"
