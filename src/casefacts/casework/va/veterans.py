"""Keeps a veteran's interview answers, one issue at a time, and fills the forms that follow from them."""

import datetime
from collections.abc import Sequence

from casefacts.casework.checks import history
from casefacts.casework.checks.assess import assess
from casefacts.casework.checks.interview import save_answers, stored_answers
from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.clients import details_of
from casefacts.casework.services import Services
from casefacts.domain.assessment import Topic
from casefacts.domain.clients import Client
from casefacts.programmes.registry import Interview
from casefacts.programmes.va.filing.blank import blank_of
from casefacts.programmes.va.rules.assessment import VaAssessment
from casefacts.programmes.va.rules.interview import Answers, IssueAnswers
from casefacts.programmes.va.rules.selector import Docket


def answer_issue(
    services: Services, client: Client, issue_id: str, answers: IssueAnswers, by: str, seen: int | None
) -> None:
    """Replaces the answers about that issue, and leaves the others."""
    issues = stored_answers(services, client).va.issues | {issue_id: answers}
    _save(services, client, Answers(issues=issues), by, seen)


def set_new_conditions(services: Services, client: Client, names: list[str], by: str, seen: int | None) -> None:
    _save(services, client, Answers(new_conditions=tuple(names)), by, seen)


def filled_form(
    services: Services,
    client: Client,
    form: str,
    issue_ids: Sequence[str] = (),
    docket: Docket | None = None,
    as_of: datetime.date | None = None,
) -> bytes:
    from casefacts.programmes.va.filing.choosing_issues import filing_for
    from casefacts.programmes.va.filing.packet import packet

    blank = blank_of(form)
    result = assess(services, CheckRequest(client_id=client.client_id, topic=Topic.VA_FORM_SELECTION, as_of=as_of))
    assert isinstance(result, VaAssessment)
    return packet(filing_for(blank, result, client.name, details_of(services, client), issue_ids, docket))


def _save(services: Services, client: Client, answers: Answers, by: str, seen: int | None) -> None:
    interview = Interview(va=answers)
    # Checked first, so that an answer which the rules refuse is never stored.
    trial = {"client_id": client.client_id, "topic": Topic.VA_FORM_SELECTION, "answers": interview}
    assess(services, CheckRequest.model_validate(trial))
    save_answers(services, client, interview, by, seen=seen)
    history.recheck(services, client)
