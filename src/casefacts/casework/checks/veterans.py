"""Keeps a veteran's interview answers, one issue at a time."""

from casefacts.casework.checks import history
from casefacts.casework.checks.assess import CheckRequest, assess
from casefacts.casework.checks.interview import Interview, save_answers, stored_answers
from casefacts.casework.services import Services
from casefacts.domain.assessment import Topic
from casefacts.domain.clients import Client
from casefacts.programmes.va.rules.interview import Answers, IssueAnswers


def answer_issue(
    services: Services, client: Client, issue_id: str, answers: IssueAnswers, by: str, seen: int | None
) -> None:
    """Replaces the answers about that issue, and leaves the others."""
    issues = stored_answers(services, client).va.issues | {issue_id: answers}
    _save(services, client, Answers(issues=issues), by, seen)


def set_new_conditions(services: Services, client: Client, names: list[str], by: str, seen: int | None) -> None:
    _save(services, client, Answers(new_conditions=tuple(names)), by, seen)


def _save(services: Services, client: Client, answers: Answers, by: str, seen: int | None) -> None:
    interview = Interview(va=answers)
    # Checked first, so that an answer which the rules refuse is never stored.
    trial = {"client_id": client.client_id, "topic": Topic.VA_FORM_SELECTION, "answers": interview}
    assess(services, CheckRequest.model_validate(trial))
    save_answers(services, client, interview, by, seen=seen)
    history.recheck(services, client)
