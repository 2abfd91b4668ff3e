"""SNAP determination worksheets, from entered figures or from a client's papers."""

import datetime

from casefacts.casework.checks.assess import assess
from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.services import Services
from casefacts.domain.assessment import Topic
from casefacts.domain.clients import Client
from casefacts.domain.errors import Conflict
from casefacts.programmes.registry import Interview
from casefacts.programmes.snap.rules.assessment import SnapAssessment
from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.interview import Answers
from casefacts.programmes.snap.rules.oracle import evaluate
from casefacts.programmes.snap.rules.verification import Verification
from casefacts.programmes.snap.rules.worksheet import Worksheet, typed_worksheet


def worksheet_for(services: Services, household: Household, applicant: str | None = None) -> Worksheet:
    return typed_worksheet(household, evaluate(household, services.settings.snap_packs), applicant)


def client_assessment(services: Services, client: Client, as_of: datetime.date | None = None) -> SnapAssessment:
    result = assess(services, CheckRequest(topic=Topic.SNAP_ELIGIBILITY, client_id=client.client_id, as_of=as_of))
    assert isinstance(result, SnapAssessment)
    return result


def typed_assessment(services: Services, answers: Answers) -> SnapAssessment:
    result = assess(services, CheckRequest(topic=Topic.SNAP_ELIGIBILITY, answers=Interview(snap=answers)))
    assert isinstance(result, SnapAssessment)
    return result


def client_worksheet(services: Services, client: Client, as_of: datetime.date | None = None) -> Worksheet:
    result = client_assessment(services, client, as_of)
    if result.worksheet is None:
        raise Conflict(f"There is no worksheet yet. {result.answer}")
    return result.worksheet


def as_pdf(worksheet: Worksheet) -> bytes:
    from casefacts.programmes.snap.worksheet_pdf import worksheet_pdf

    return worksheet_pdf(worksheet)


def verification_as_pdf(verification: Verification, applicant: str | None) -> bytes:
    from casefacts.programmes.snap.worksheet_pdf import verification_pdf

    return verification_pdf(verification, applicant)
