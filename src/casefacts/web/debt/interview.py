"""The debt interview. Its page is drawn from the questions' own titles and types."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError
from starlette.datastructures import FormData

from casefacts.casework.checks import history, interview
from casefacts.casework.debt import results
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.entry import DONT_KNOW
from casefacts.domain.errors import Conflict, InvalidInput
from casefacts.domain.review import Total
from casefacts.programmes.debt.rules.interview import INSOLVENCY_WORDS, SECTIONS, Answers, Place
from casefacts.programmes.registry import Interview
from casefacts.web.dependencies import Adviser, NamedClient, Uses
from casefacts.web.forms import Posted, Seen, problems
from casefacts.web.rendering import client_url, redirect, render

router = APIRouter(prefix="/clients/{client_id}")

_NONE, _NEVER = "none", "never"
_UNSURE = ((DONT_KNOW, "Doesn’t know"), ("", "Not asked"))
# These lines are added on the creditor, budget and asset pages instead.
_ASKED = {title: names for title, names in SECTIONS.items() if "debts" not in names}
_TICKS = {
    "current_insolvency": (*INSOLVENCY_WORDS.items(), (_NONE, "None of these"), _UNSURE[0]),
    "incomplete_lists": tuple((total, total.capitalize()) for total in Total),
}


@dataclass(frozen=True, slots=True)
class _Question:
    name: str
    title: str | None
    hint: str | None
    control: str
    options: tuple[tuple[str, str], ...]


def _question(name: str) -> _Question:
    field = Answers.model_fields[name]
    control, options = "date", tuple[tuple[str, str], ...]()
    if name in _TICKS:
        control, options = "ticks", _TICKS[name]
    elif field.annotation == bool | None:
        control, options = "radios", (("true", "Yes"), ("false", "No"), *_UNSURE)
    elif field.annotation == Place | None:
        control, options = "radios", (*((place, place.replace("_", " ").title()) for place in Place), *_UNSURE)
    elif name.endswith("_details"):
        control = "text"
    elif name == "last_in_england_wales":
        options = ((_NEVER, "Never"),)
    return _Question(name, field.title, field.description, control, options)


_QUESTIONS = {title: [_question(name) for name in names] for title, names in _ASKED.items()}
_NAMES = [name for names in _ASKED.values() for name in names]


@router.get("/interview")
def ask(request: Request, services: Uses, client: NamedClient) -> Response:
    seen = interview.revision(services, client)
    stored = interview.stored_answers(services, client).debt.model_dump(mode="json", exclude_unset=True)
    return _page(request, services, client, {name: _typed(stored[name]) for name in _NAMES if name in stored}, {}, seen)


@router.post("/interview")
def save(
    request: Request, services: Uses, client: NamedClient, by: Adviser, posted: Posted, seen: Seen = None
) -> Response:
    stored = interview.stored_answers(services, client).debt.model_dump(exclude_unset=True, exclude=set(_NAMES))
    errors: dict[str, str] = {}
    try:
        given = Interview(debt=Answers.model_validate(stored | _answers(posted)))
        interview.save_answers(services, client, given, by, replace=True, seen=seen)
    except (ValidationError, InvalidInput) as error:
        for name, fault in problems(error).items():
            errors.setdefault(name.split(".")[0], fault)
    except Conflict as error:
        errors, seen = {"theirs": str(error)}, interview.revision(services, client)
    else:
        history.recheck(services, client)
        return redirect(client_url(client))
    return _page(request, services, client, {name: posted.getlist(name) for name in _NAMES}, errors, seen)


def _typed(answer: Any) -> list[str]:
    if isinstance(answer, list):
        return answer or [_NONE]
    return [DONT_KNOW if answer is None else str(answer).lower() if isinstance(answer, bool) else answer]


def _answers(posted: FormData) -> dict[str, Any]:
    answers: dict[str, Any] = {}
    for name in _NAMES:
        values = [value for value in posted.getlist(name) if value]
        if len(values) > 1 and {DONT_KNOW, _NONE, _NEVER} & set(values):
            raise InvalidInput(name, "these answers contradict each other, so take one away")
        if values == [DONT_KNOW]:
            answers[name] = None
        elif values:
            answers[name] = [value for value in values if value != _NONE] if name in _TICKS else values[0]
    return answers


def _page(
    request: Request,
    services: Services,
    client: Client,
    typed: dict[str, Any],
    errors: dict[str, str],
    seen: int | None,
) -> Response:
    try:
        assessment = results.debt_standing(services, client)
    except InvalidInput as error:  # A stored answer that the rules refuse must still be open to correction.
        assessment, errors = None, errors | {error.field.split(".")[-1]: error.problem}
    values = {"sections": _QUESTIONS, "typed": typed, "errors": errors, "seen": seen, "assessment": assessment}
    return render(request, "debt/interview.html", status=400 if errors else 200, client=client, **values)
