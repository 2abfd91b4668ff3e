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
from casefacts.domain.errors import Conflict, NotFound
from casefacts.programmes.registry import Interview
from casefacts.programmes.va.filing.blank import blank_of
from casefacts.programmes.va.rules.assessment import VaAssessment
from casefacts.programmes.va.rules.claim import Lane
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
    """For the issues that it is recommended for or, with `issue_ids`, for those, if it is open to them."""
    from casefacts.programmes.va.filing.packet import Filing, packet

    blank = blank_of(form)
    lane = Lane(blank.form)
    result = assess(services, CheckRequest(client_id=client.client_id, topic=Topic.VA_FORM_SELECTION, as_of=as_of))
    assert isinstance(result, VaAssessment)
    dockets = {
        issue.id: advice.board_docket if lane is Lane.BOARD else None
        for issue in result.issues
        if (advice := issue.recommendation) and (not issue_ids or issue.id in issue_ids)
        if lane is advice.recommended_form or (issue_ids and lane in advice.alternative_forms)
    }
    if set(issue_ids) - dockets.keys():
        raise Conflict(f"Form {blank.form} is not known to be open for every issue that was asked for.")
    docket = (docket if lane is Lane.BOARD else None) or next(iter(dockets.values()), None)
    suited = [issue for issue in result.issues if issue.id in dockets]
    if not (issues := [issue for issue in suited if dockets[issue.id] is docket]):
        raise NotFound(f"Form {blank.form} is not recommended for any of this client's issues.")
    filing = Filing(
        blank=blank,
        name=client.name,
        details=details_of(services, client),
        issues=issues,
        docket=docket,
        claimed_before=any(issue.outcome for issue in result.issues),
        elsewhere=[issue for issue in suited if issue not in issues],
        today=result.as_of,
    )
    return packet(filing)


def _save(services: Services, client: Client, answers: Answers, by: str, seen: int | None) -> None:
    interview = Interview(va=answers)
    # Checked first, so that an answer which the rules refuse is never stored.
    trial = {"client_id": client.client_id, "topic": Topic.VA_FORM_SELECTION, "answers": interview}
    assess(services, CheckRequest.model_validate(trial))
    save_answers(services, client, interview, by, seen=seen)
    history.recheck(services, client)
