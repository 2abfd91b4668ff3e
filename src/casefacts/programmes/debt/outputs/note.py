"""What a case note says of a debt case."""

from collections.abc import Iterable, Iterator

from casefacts.domain.case import Line
from casefacts.domain.handover import Particulars
from casefacts.domain.kinds import words
from casefacts.programmes.debt.outputs.casefile import Figure, missing
from casefacts.programmes.debt.rules import DebtAssessment
from casefacts.programmes.debt.rules.advice import describe_notice
from casefacts.programmes.debt.rules.counting import is_need

Part = tuple[str, Iterable[str]]
"""A title, and the items under it."""


def _worth(line: Line, result: DebtAssessment) -> str:
    """With how the rules treat it, since the lines need not add up to the figure that is tested."""
    typed = f", typed by {line.typed_by}" if line.typed_by else ""
    return ". ".join(filter(None, (f"{Figure.of(line)}{typed}", result.treatments[line.id].reason)))


def of_debts(result: DebtAssessment, typed: Particulars) -> Iterator[Part]:
    case, budget = result.case, result.budget
    needs = list(filter(is_need, case.spending))
    yield "Urgent", map(describe_notice, case.urgent)
    debts = (
        f"{debt.name}, {debt.reference or missing('reference')} ({words(debt.kind)}{', priority' * debt.priority}): "
        f"{_worth(debt, result)}"
        for debt in case.debts
    )
    yield "Debts", [*debts, f"Total owed: {Figure.total(result.debt_totals.owed, case.debts)}"]
    monthly = [
        f"Income: {Figure.total(budget.income, case.income)}",
        f"Spending: {Figure.total(budget.spending, needs)}",
        f"Surplus: {Figure.total(budget.surplus, [*case.income, *needs])}",
    ]
    yield "Each month", monthly
    yield "Assets", (f"{asset.name}: {_worth(asset, result)}" for asset in case.assets)
    yield "Options", (f"{option.name}: {words(option.fit).lower()}. {option.reason}" for option in result.options)
    recommended = f"Recommended: {typed.recommended or missing('option')}"
    yield (
        "Advice",
        filter(None, (recommended, typed.reasons, f"Client's decision: {typed.decided or missing('decision')}")),
    )
    yield "Files not dealt with", (blocker.reason for blocker in case.blockers)
