"""Answers a question from one client's case."""

from collections.abc import Callable
from dataclasses import replace

from casefacts.answering.answers import Answer, Kind
from casefacts.answering.from_case import case_amounts, printed, verdicts
from casefacts.answering.from_case.asked import Asked
from casefacts.answering.from_case.telling import Position, Told
from casefacts.answering.understanding import Reading
from casefacts.casework.checks import caseload, review
from casefacts.casework.checks.assess import decided_papers
from casefacts.casework.library.ask_papers import first_mention
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.facts import Field
from casefacts.domain.manuals import Programme
from casefacts.domain.money import Country
from casefacts.domain.review import Total
from casefacts.programmes.debt.asking import on_a_client as debt
from casefacts.programmes.debt.rules.result import DebtAssessment
from casefacts.programmes.va.asking.on_a_client import about_the_claim
from casefacts.programmes.va.rules.assessment import VaAssessment
from casefacts.search.glossary import programmes_named

_TELLERS: dict[str, Callable[[Position, Asked], Told | None]] = {
    **dict.fromkeys(case_amounts.WISHES, case_amounts.how_much),
    **dict.fromkeys(map(str, printed.FIELDS), printed.detail),
    "gets": printed.income,
    "creditors": case_amounts.creditors,
    "apart_from": case_amounts.apart_from,
    "largest": case_amounts.extreme,
    "smallest": case_amounts.extreme,
    "priority": case_amounts.priority,
    "holder": printed.holder,
    "counted": lambda position, _: case_amounts.total(position, Total.DEBT),
    **dict.fromkeys(("surplus", "options"), lambda *_: None),  # Only a debt check has them.
    "missing": verdicts.missing,
    "urgent": verdicts.urgent,
}


def ask_case(services: Services, client: Client, reading: Reading) -> Answer | None:
    """None if the case does not hold that kind of thing, though the papers may."""
    result, papers = caseload.standing(services, client), decided_papers(services, client)
    if isinstance(result, DebtAssessment):
        told = _told(debt.position_of(result, papers), reading)
    else:
        told = _told(Position(review.review(services, client).case, result, papers), reading)
    if told is None:
        return None
    kind = Kind.CLIENT if told.answer.answered or reading.asked.wish in _TELLERS else Kind.UNCOVERED
    answer = replace(told.answer, understood=reading.understood(told.subject, kind))
    if mention := told.absent and first_mention(services, client, told.absent):
        text = f"{answer.answer} But a paper mentions it, so look there: “{mention.sentence}” [1]"
        return replace(answer, answer=text, citations=(mention,))
    return answer


def ask_claim(services: Services, client: Client, reading: Reading) -> Answer | None:
    """None unless the client is a veteran and the question is on their own claim."""
    if client.country is not Country.US or {*programmes_named(reading.query.question)} - {Programme.VA}:
        return None
    result = caseload.standing(services, client)
    told = about_the_claim(result, reading.query.question) if isinstance(result, VaAssessment) else None
    on_va = replace(reading, query=replace(reading.query, programme=Programme.VA))
    return replace(told.answer, understood=on_va.understood(told.subject, Kind.CLIENT)) if told else None


def _told(position: Position, reading: Reading) -> Told | None:
    asked, result = reading.asked, position.result
    if reading.kind is Kind.UNCOVERED:
        return verdicts.not_checked(position)
    if asked.wish == "spends" and "rent" in asked.things and not position.case.spending:
        return printed.in_any_paper(position, Field.RENT)
    if isinstance(result, DebtAssessment) and (told := debt.about_the_debts(position, result, asked)):
        return told
    if asked.wish in _TELLERS:
        return _TELLERS[asked.wish](position, asked)
    if verdicts.is_another_scheme(position, asked, reading.query.programme):
        return verdicts.not_checked(position)
    return debt.verdict(position, result, asked) if isinstance(result, DebtAssessment) else verdicts.verdict(position)
