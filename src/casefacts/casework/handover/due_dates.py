"""The dates that a client's case gives: urgent notices, papers to chase, stale balances, and programmes' limits."""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum, auto
from typing import NamedTuple

from casefacts.casework.checks import caseload, review
from casefacts.casework.checks.assess import load_papers
from casefacts.casework.checks.interview import stored_answers
from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.checks.unstored import assess_documents
from casefacts.casework.services import Services
from casefacts.combining.chase import STALE_AFTER_DAYS
from casefacts.domain.assessment import PROGRAMME_NAMES, Topic
from casefacts.domain.case import Case
from casefacts.domain.clients import Client
from casefacts.domain.dates import uk_date
from casefacts.domain.errors import InvalidInput
from casefacts.domain.kinds import DebtKind, words
from casefacts.domain.money import Country, Currency
from casefacts.programmes.registry import module_of

_CHASE_AFTER = datetime.timedelta(days=14)
_DIARIES = {topic: diary for topic in reversed(Topic) if (diary := module_of(topic.programme, "diary_dates"))}
"""Each has `applies(kinds, answers)` and `dates(result, answers, opened)`. On one day, the last listed comes first."""


class DueKind(StrEnum):
    URGENT_NOTICE = auto()
    PAPERS_TO_CHASE = auto()
    STALE_BALANCE = auto()
    vars().update({f"{topic.programme}_deadline".upper(): f"{topic.programme}_deadline" for topic in _DIARIES})
    REMINDER = auto()

    @property
    def heading(self) -> str:
        programme, _, ending = self.rpartition("_")
        return f"{PROGRAMME_NAMES[programme]} deadline" if ending == "deadline" else words(self)


class Due(NamedTuple):
    kind: DueKind
    date: datetime.date | None
    """None for a notice that gives no date, and so could be today."""
    text: str


def due_dates(services: Services, client: Client, last_paper_on: datetime.date | None) -> list[Due]:
    documents, decisions = load_papers(services, client)
    answers, case = stored_answers(services, client), review.review(services, client).case
    kinds = {part.kind for document in documents for part in document.parts}
    topics = [topic for topic, diary in _DIARIES.items() if diary.applies(kinds, getattr(answers, topic.programme))]
    found = [
        Due(
            DueKind.URGENT_NOTICE, notice.deadline, notice.description + ("" if notice.deadline else " (no date given)")
        )
        for notice in case.urgent
    ]
    is_debt = case.currency is Currency.GBP and (client.country is Country.GB or Topic.VA_FORM_SELECTION not in topics)
    is_debt = is_debt and caseload.topic_for(services, client).programme == "debt"
    found += _to_ask_for(case, (last_paper_on or client.created_at.date()) + _CHASE_AFTER, is_debt=is_debt)
    for topic in topics:
        # Answers that one programme refuses must not hide everyone's other dates.
        with suppress(InvalidInput):
            request = CheckRequest(topic=topic, answers=answers)
            result = assess_documents(services.settings, request, documents, decisions, client.name)
            dates = _DIARIES[topic].dates(result, getattr(answers, topic.programme), client.created_at.date())
            found += (Due(DueKind(f"{topic.programme}_deadline"), *each) for each in dates)
    return found


def _to_ask_for(case: Case, chase_on: datetime.date, *, is_debt: bool) -> Iterator[Due]:
    dated = []
    for debt in case.debts if is_debt else ():
        if debt.balance_date and debt.amount.high is not None and debt.kind is not DebtKind.OVERDRAFT:
            dated.append(debt.sources[:1])
            text = f"Refresh the balance from {debt.name}, which is dated {uk_date(debt.balance_date)}"
            yield Due(DueKind.STALE_BALANCE, debt.balance_date + datetime.timedelta(days=STALE_AFTER_DAYS), text)
    # The chase list's own entries are for a debt case. In any other, only the adviser's apply.
    requests = [c.request for c in case.chase if not c.about or (is_debt and (not c.sources or c.sources not in dated))]
    if requests:
        yield Due(DueKind.PAPERS_TO_CHASE, chase_on, "; ".join(requests))
