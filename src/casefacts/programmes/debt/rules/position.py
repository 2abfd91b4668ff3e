"""Where the client stands: the three totals as ranges, widened by whatever is not known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Literal

from casefacts.domain.case import Case, Line
from casefacts.domain.kinds import AssetKind
from casefacts.domain.money import ZERO
from casefacts.domain.ranges import Range
from casefacts.domain.review import Source, Total
from casefacts.programmes.debt.rules import counting
from casefacts.programmes.debt.rules.interview import Answers
from casefacts.programmes.debt.rules.law import Law
from casefacts.programmes.debt.rules.result import Budget, DebtTotals, Figures, Treatment

Limit = Literal["debt", "income", "assets"]
LIMITS: tuple[Limit, ...] = ("debt", "income", "assets")
DRAWS_ON: dict[Limit, tuple[Total, ...]] = {
    "debt": (Total.DEBT,),
    "income": (Total.INCOME, Total.SPENDING),
    "assets": (Total.ASSETS,),
}
LIST_NAMES = {Total.DEBT: "debts", Total.INCOME: "income", Total.SPENDING: "spending", Total.ASSETS: "assets"}
"""A total's list, as both the case and the interview name it."""
_UNKNOWN = Range()
_ENTERED_VEHICLE = "entered-vehicle-"


def lines_of(case: Case, total: Total) -> Sequence[Line]:
    lines: Sequence[Line] = getattr(case, LIST_NAMES[total])
    return lines


def with_interview(case: Case, answers: Answers) -> Case:
    """The case with the interview's own lines added."""
    stated_none = [total for total, name in LIST_NAMES.items() if getattr(answers, name) == []]
    return replace(
        case,
        debts=(*case.debts, *(e.line(f"entered-debt-{n}") for n, e in enumerate(answers.debts or ()))),
        income=(*case.income, *(e.line(f"entered-income-{n}") for n, e in enumerate(answers.income or ()))),
        spending=(*case.spending, *(e.line(f"entered-spending-{n}") for n, e in enumerate(answers.spending or ()))),
        assets=(
            *case.assets,
            *(entry.line(f"entered-asset-{n}") for n, entry in enumerate(answers.assets or ())),
            *(entry.line(f"{_ENTERED_VEHICLE}{n}") for n, entry in enumerate(answers.vehicles or ())),
        ),
        confirmed_none=tuple(dict.fromkeys((*case.confirmed_none, *stated_none))),
    )


@dataclass(frozen=True)
class Position:
    case: Case
    figures: Figures
    answers: Answers
    law: Law

    def typed(self, limit: Limit) -> Decimal | None:
        figure: Decimal | None = getattr(self.figures, limit)
        return figure

    def amount(self, limit: Limit) -> Range:
        """What counts toward a limit."""
        if (figure := self.typed(limit)) is None:
            return self.budget.surplus if limit == "income" else self._listed_amount(limit)
        typed = Range.exactly(figure)
        if limit == "assets":
            typed += self.vehicles
        if limit == "income" and self.said_incomplete(Total.SPENDING):
            typed = Range(None, typed.high)
        return Range(typed.low, None) if self.said_incomplete(DRAWS_ON[limit][0]) else typed

    @property
    def vehicles(self) -> Range:
        """What the client's vehicles count for. They have a rule of their own, so a typed total leaves them be."""
        vehicles = [asset for asset in self.case.assets if asset.kind is AssetKind.VEHICLE]
        return counting.count_assets(vehicles, self.law["vehicle_limit"])[0]

    def evidence(self, limit: Limit) -> tuple[Source, ...]:
        totals = DRAWS_ON[limit] if self.typed(limit) is None else ()
        lines = (line for total in totals for line in lines_of(self.case, total))
        return tuple(dict.fromkeys(source for line in lines if not line.overrides_papers for source in line.sources))

    def _listed_amount(self, limit: Limit) -> Range:
        if limit == "debt":
            return self.debt_totals.counted
        return self._widen(Total.ASSETS, counting.count_assets(self.case.assets, self.law["vehicle_limit"])[0])

    @cached_property
    def debt_totals(self) -> DebtTotals:
        if self.figures.debt is not None:
            counted = self.amount("debt")
            return DebtTotals(Range(counted.low), counted, Range(ZERO, counted.high), Range(ZERO, counted.high))
        listed = counting.debt_totals(self.case.debts)
        parts = (listed.owed, listed.counted, listed.qualifying, listed.written_off)
        return DebtTotals(*(self._widen(Total.DEBT, part) for part in parts))

    @cached_property
    def budget(self) -> Budget:
        if self.figures.income is not None:
            return Budget(_UNKNOWN, ZERO, _UNKNOWN, _UNKNOWN, self.amount("income"))
        listed = counting.budget(self.case.income, self.case.spending)
        surplus = self._widen(Total.INCOME, listed.surplus)
        if self.blocked(Total.SPENDING) or self.empty(Total.SPENDING):
            # Spending is never negative, so the surplus is at most what is left with none.
            surplus = Range(None, self._widen(Total.INCOME, counting.budget(self.case.income, ()).surplus).high)
        elif self.said_incomplete(Total.SPENDING):
            surplus = Range(None, surplus.high)
        return replace(
            listed,
            income=self._widen(Total.INCOME, listed.income),
            spending=self._widen(Total.SPENDING, listed.spending),
            surplus=surplus,
        )

    def treatments(self) -> dict[str, Treatment]:
        return (
            {debt.id: counting.treat_debt(debt) for debt in self.case.debts}
            | {line.id: counting.treat_income(line) for line in self.case.income}
            | {line.id: counting.treat_spending(line) for line in self.case.spending}
            | counting.count_assets(self.case.assets, self.law["vehicle_limit"])[1]
        )

    def _widen(self, total: Total, listed: Range) -> Range:
        if self.blocked(total) or self.empty(total):
            return _UNKNOWN
        return Range(listed.low, None) if self.said_incomplete(total) else listed

    def blocked(self, total: Total) -> bool:
        return any(total in blocker.affects for blocker in self.case.blockers)

    def empty(self, total: Total) -> bool:
        """Whether nothing is known of a total. Repayments alone do not make a budget."""
        if total in self.case.confirmed_none:
            return False
        if total is Total.SPENDING:
            return not any(map(counting.is_need, self.case.spending))
        return not lines_of(self.case, total)

    def said_incomplete(self, total: Total) -> bool:
        """Whether the interview shows that a list may be missing something."""
        answers = self.answers
        if total in (answers.incomplete_lists or ()) or self._not_known(LIST_NAMES[total]):
            return True
        if total is Total.ASSETS and self._assets_unlisted():
            return True
        if total is Total.SPENDING and self.partial_budget:
            return True
        doubted = answers.asked("papers_complete") and not answers.papers_complete
        return doubted and not answers.incomplete_lists and total is not Total.SPENDING

    @property
    def partial_budget(self) -> bool:
        """Whether there is some spending, but nobody has said that it is all of it."""
        vouched_for = self.answers.papers_complete or self.answers.spending or self.figures.income is not None
        return self.case.partial_budget and not vouched_for

    def _not_known(self, name: str) -> bool:
        return self.answers.asked(name) and getattr(self.answers, name) is None

    def _assets_unlisted(self) -> bool:
        assets = self.case.assets
        if self.answers.owns_home and not any(asset.kind is AssetKind.HOME for asset in assets):
            return True
        only_vehicles = bool(assets) and all(asset.id.startswith(_ENTERED_VEHICLE) for asset in assets)
        rest_unknown = self.figures.assets is None and Total.ASSETS not in self.case.confirmed_none
        return self._not_known("vehicles") or (only_vehicles and rest_unknown)

    def unblocked(self) -> "Position":
        """As it would be if the files that are not yet dealt with held nothing."""
        return replace(self, case=replace(self.case, blockers=()))

    def without(self, *kinds: AssetKind) -> "Position":
        kept = tuple(asset for asset in self.case.assets if asset.kind not in kinds)
        confirmed = (*self.case.confirmed_none, Total.ASSETS)
        return replace(self, case=replace(self.case, assets=kept, confirmed_none=confirmed))
