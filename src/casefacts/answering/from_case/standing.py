"""Where the client stands: the verdict and its reasons, what is missing and what is urgent."""

from collections.abc import Sequence

from casefacts.answering.from_case.amounts import some_lines, total
from casefacts.answering.from_case.asked import Asked
from casefacts.answering.from_case.naming import lines_meant
from casefacts.answering.from_case.telling import Position, Told, evidence, title, told
from casefacts.domain.assessment import Topic
from casefacts.domain.manuals import Programme
from casefacts.domain.review import Total
from casefacts.programmes.debt.rules.advice import describe_notice
from casefacts.programmes.debt.rules.result import DebtOption

_CHECKS = {
    Topic.DRO_ELIGIBILITY: (Programme.DEBT, "DRO"),
    Topic.SNAP_ELIGIBILITY: (Programme.SNAP, "SNAP"),
    Topic.VA_FORM_SELECTION: (Programme.VA, "VA review"),
}
_MOST_LISTED = 6


def not_checked(position: Position) -> Told:
    name = _CHECKS[position.result.topic][1]
    said = f"That is not checked here. For this client casefacts makes only the {name} check."
    return told("a scheme that is not checked", [said], known=False)


def verdict(position: Position, asked: Asked, programme: Programme | None) -> Told:
    result, check = position.result, position.debt_check
    own, name = _CHECKS[result.topic]
    if programme not in (None, own) or (not programme and any(thing.income for thing in asked.things.values())):
        return not_checked(position)
    named = [o for o in check.options if any(len(w) > 2 and o.id.startswith(w) for w in asked.words)] if check else []
    if others := [option for option in named if option.id != "dro" and "dro" not in asked.words]:
        return _of_options(others)
    sources = [source for criterion in result.criteria for source in criterion.evidence[:1]]
    notices, headline, reasons = result.answer.partition(f"{result.headline}.") if check else ("", result.answer, "")
    return told(f"the {name} result, and why", [f"{name} check: {headline}{reasons}", notices.strip()], sources)


def options(position: Position, asked: Asked) -> Told | None:
    return _of_options(position.debt_check.options) if position.debt_check else None


def _of_options(some: Sequence[DebtOption]) -> Told:
    said = [f"{option.name}: {option.fit.replace('_', ' ')}. {option.reason}" for option in some]
    return told(", ".join(option.name for option in some), said)


def surplus(position: Position, asked: Asked) -> Told | None:
    if not (check := position.debt_check):
        return None
    criterion = next(each for each in check.criteria if each.criterion == "income")
    budget = check.budget
    plain = criterion.client_value is not None and budget.income - budget.spending == budget.surplus
    working = f"That is income of {position.shown(budget.income)} less spending of {position.shown(budget.spending)}."
    return told("monthly surplus", [criterion.explanation, working if plain else ""], criterion.evidence)


def counted(position: Position, asked: Asked) -> Told:
    """How the debts stand toward the DRO limit."""
    if not (check := position.debt_check):
        return total(position, Total.DEBT)
    if lines := lines_meant(position, Total.DEBT, asked):
        named = some_lines(position, Total.DEBT, lines)
        plain = [line for line in lines if not check.treatments[line.id].reason]
        qualifies = "It counts toward the DRO limit, and a DRO would write it off." if plain == lines else ""
        return told(named.subject, [named.answer.answer, qualifies], evidence(lines))
    criterion = next(each for each in check.criteria if each.criterion == "debt")
    special = {debt: reason for debt in position.case.debts if (reason := check.treatments[debt.id].reason)}
    said = [f"{title(debt)}, {position.shown(debt.amount)}: {why.rstrip('.')}." for debt, why in special.items()]
    sentences = [criterion.explanation, *(said or ["No debt in the case is excluded."])]
    return told("debts that count for a DRO", sentences, evidence([*special] or position.case.debts))


def missing(position: Position, asked: Asked) -> Told:
    case, result = position.case, position.result
    chase = case.chase if position.debt_check else ()  # It lists the papers that debt advice needs.
    groups = {
        "Ask for": [each.request for each in chase],
        "Not dealt with": [each.reason for each in case.blockers],
        "To decide": [each.question for each in result.review_items],
        "To ask the client": [each.question for each in result.to_confirm],
    }
    said = [f"{name}: {_some(items)}" for name, items in groups.items() if items]
    none = "No paper or figure is known to be missing." if not (chase or case.blockers) else ""
    return told("what is missing", [none, *said], [source for each in chase for source in each.sources[:1]])


def urgent(position: Position, asked: Asked) -> Told:
    notices = position.case.urgent
    if not position.debt_check:
        return told("deadlines", [position.result.answer, *(each.action for each in position.result.recommendations)])
    said = [f"Urgent: {describe_notice(each)}" for each in notices] or ["No urgent notice was found in the papers."]
    return told("urgent notices", said, [source for each in notices for source in each.sources[:1]])


def _some(items: list[str]) -> str:
    shown = [item if item.endswith((".", "?")) else f"{item}." for item in items[:_MOST_LISTED]]
    return " ".join([*shown, *[f"And {len(items) - _MOST_LISTED} more."] * (len(items) > _MOST_LISTED)])
