"""A debt client's case: the DRO result, the other options, what counts and what is urgent."""

from collections.abc import Sequence

from casefacts.answering.from_case import verdicts
from casefacts.answering.from_case.asked import Asked
from casefacts.answering.from_case.case_amounts import some_lines
from casefacts.answering.from_case.naming import lines_meant
from casefacts.answering.from_case.telling import Position, Told, evidence, title, told
from casefacts.domain.case import Case
from casefacts.domain.documents import Document
from casefacts.domain.review import Total
from casefacts.programmes.debt.rules.advice import describe_notice
from casefacts.programmes.debt.rules.result import DebtAssessment, DebtOption


def position_of(check: DebtAssessment, papers: Sequence[Document]) -> Position:
    return Position(check.case, check, papers, check.treatments, "a DRO")


def common_answer(position: Position, check: DebtAssessment, asked: Asked) -> Told | None:
    """None for a question that is answered alike under any programme."""
    match asked.wish:
        case "counted":
            return _counted(position, check, asked)
        case "surplus":
            return _surplus(position, check)
        case "options":
            return _of_options(check.options)
        case "missing":
            return verdicts.missing(position, asked, check.case.chase)
        case "urgent":
            return _urgent(check.case)
        case "verdict" | "check":
            return _verdict(position, check, asked)
    return None


def _verdict(position: Position, check: DebtAssessment, asked: Asked) -> Told:
    named = [o for o in check.options if any(len(w) > 2 and o.id.startswith(w) for w in asked.words)]
    if others := [option for option in named if option.id != "dro" and "dro" not in asked.words]:
        return _of_options(others)
    notices, headline, reasons = check.answer.partition(f"{check.headline}.")
    return verdicts.verdict(position, f"{headline}{reasons}", notices.strip())


def _of_options(some: Sequence[DebtOption]) -> Told:
    said = [f"{option.name}: {option.fit.replace('_', ' ')}. {option.reason}" for option in some]
    return told(", ".join(option.name for option in some), said)


def _surplus(position: Position, check: DebtAssessment) -> Told:
    criterion = next(each for each in check.criteria if each.criterion == "income")
    budget = check.budget
    plain = criterion.client_value is not None and budget.income - budget.spending == budget.surplus
    working = f"That is income of {position.shown(budget.income)} less spending of {position.shown(budget.spending)}."
    return told("monthly surplus", [criterion.explanation, working if plain else ""], criterion.evidence)


def _counted(position: Position, check: DebtAssessment, asked: Asked) -> Told:
    """How the debts stand toward the DRO limit."""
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


def _urgent(case: Case) -> Told:
    said = [f"Urgent: {describe_notice(each)}" for each in case.urgent] or ["No urgent notice was found in the papers."]
    return told("urgent notices", said, [source for each in case.urgent for source in each.sources[:1]])
