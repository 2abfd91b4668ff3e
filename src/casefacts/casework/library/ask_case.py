"""Answers a question from one client's case.

A programme's `asking/on_a_client.py` may have any of these. Those that answer give None to leave the question to us.

- `own_answer(result, question)`, for questions of its own. It is asked before any other.
- `common_answer(position, result, asked)`, for its own wording of an answer that every programme gives.
- `position_of(result, papers)`, if its result holds the case and how each line counts.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from casefacts.answering.answers import Answer, Kind
from casefacts.answering.from_case import case_amounts, printed, verdicts
from casefacts.answering.from_case.asked import Asked
from casefacts.answering.from_case.telling import Position, Told
from casefacts.answering.understanding import Reading
from casefacts.casework.checks import caseload, history, review
from casefacts.casework.checks.assess import decided_papers
from casefacts.casework.library.ask_papers import first_mention
from casefacts.casework.services import Services
from casefacts.domain.assessment import Topic
from casefacts.domain.clients import Client
from casefacts.domain.facts import Field
from casefacts.domain.manuals import Programme
from casefacts.domain.review import Total
from casefacts.programmes.registry import module_of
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
    if position_of := _offered(result.topic, "position_of"):
        told = _told(position_of(result, papers), reading)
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


def ask_programme(services: Services, client: Client, reading: Reading) -> Answer | None:
    """None unless the question is one of those that the client's programme has of its own."""
    topic, question = caseload.topic_for(services, client), reading.query.question
    own_answer, programme = _offered(topic, "own_answer"), Programme(topic.programme)
    if not own_answer or {*programmes_named(question)} - {programme}:
        return None
    told: Told | None = own_answer(history.current(services, client, topic), question)
    on_it = replace(reading, query=replace(reading.query, programme=programme))
    return replace(told.answer, understood=on_it.understood(told.subject, Kind.CLIENT)) if told else None


def _offered(topic: Topic, name: str) -> Any:
    return getattr(module_of(topic.programme, "asking.on_a_client"), name, None)


def _told(position: Position, reading: Reading) -> Told | None:
    asked, result = reading.asked, position.result
    if reading.kind is Kind.UNCOVERED:
        return verdicts.not_checked(position)
    if asked.wish == "spends" and "rent" in asked.things and not position.case.spending:
        return printed.in_any_paper(position, Field.RENT)
    if asked.wish not in _TELLERS and verdicts.is_another_scheme(position, asked, reading.query.programme):
        return verdicts.not_checked(position)
    common_answer = _offered(result.topic, "common_answer")
    told: Told | None = common_answer and common_answer(position, result, asked)
    return told or (_TELLERS[asked.wish](position, asked) if asked.wish in _TELLERS else verdicts.verdict(position))
