"""The dates that a client's case gives: urgent notices, papers to chase, stale balances, and VA and SNAP limits."""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum, auto
from typing import NamedTuple

from casefacts.casework.checks import review
from casefacts.casework.checks.assess import load_papers
from casefacts.casework.checks.interview import stored_answers
from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.checks.unstored import assess_documents
from casefacts.casework.services import Services
from casefacts.combining.chase import STALE_AFTER_DAYS
from casefacts.domain.assessment import Topic
from casefacts.domain.case import Case
from casefacts.domain.clients import Client
from casefacts.domain.dates import uk_date
from casefacts.domain.documents import VA_PAPERS
from casefacts.domain.errors import InvalidInput
from casefacts.domain.kinds import DebtKind
from casefacts.domain.money import Country, Currency
from casefacts.programmes.snap.diary_dates import snap_dates
from casefacts.programmes.snap.rules.assessment import SnapAssessment
from casefacts.programmes.va.diary_dates import va_dates
from casefacts.programmes.va.rules.assessment import VaAssessment

_CHASE_AFTER = datetime.timedelta(days=14)


class DueKind(StrEnum):
    URGENT_NOTICE = auto()
    PAPERS_TO_CHASE = auto()
    STALE_BALANCE = auto()
    VA_DEADLINE = auto()
    SNAP_DEADLINE = auto()
    REMINDER = auto()


class Due(NamedTuple):
    kind: DueKind
    date: datetime.date | None
    """None for a notice that gives no date, and so could be today."""
    text: str


def due_dates(services: Services, client: Client, last_paper_on: datetime.date | None) -> list[Due]:
    documents, decisions = load_papers(services, client)
    answers, case = stored_answers(services, client), review.review(services, client).case
    kinds = {part.kind for document in documents for part in document.parts}
    is_va = bool(kinds & VA_PAPERS or answers.va.model_fields_set)
    found = [
        Due(
            DueKind.URGENT_NOTICE, notice.deadline, notice.description + ("" if notice.deadline else " (no date given)")
        )
        for notice in case.urgent
    ]
    is_debt = case.currency is Currency.GBP and (client.country is Country.GB or not is_va)
    found += _to_ask_for(case, (last_paper_on or client.created_at.date()) + _CHASE_AFTER, is_debt=is_debt)
    for topic, applies in ((Topic.VA_FORM_SELECTION, is_va), (Topic.SNAP_ELIGIBILITY, answers.snap.application_date)):
        # Answers that one programme refuses must not hide everyone's other dates.
        with suppress(InvalidInput):
            request = CheckRequest(topic=topic, answers=answers)
            result = applies and assess_documents(services.settings, request, documents, decisions, client.name)
            if isinstance(result, VaAssessment):
                found += (Due(DueKind.VA_DEADLINE, *each) for each in va_dates(result, client.created_at.date()))
            elif isinstance(result, SnapAssessment) and answers.snap.application_date:
                found += (
                    Due(DueKind.SNAP_DEADLINE, *each) for each in snap_dates(result, answers.snap.application_date)
                )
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
