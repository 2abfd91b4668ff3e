"""A client's tab for a programme with no page of its own: its check, and a form drawn from its `Answers`."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError
from pydantic.fields import FieldInfo

from casefacts.casework.checks import history, interview
from casefacts.casework.services import Services
from casefacts.domain.assessment import Topic
from casefacts.domain.clients import Client
from casefacts.domain.entry import DONT_KNOW
from casefacts.domain.errors import Conflict, InvalidInput
from casefacts.domain.kinds import words
from casefacts.programmes.registry import Interview, module_of
from casefacts.web.dependencies import Adviser, NamedClient, Uses
from casefacts.web.forms import Seen, Typed, problems
from casefacts.web.programmes import PLAIN
from casefacts.web.rendering import client_url, redirect, render

router = APIRouter(prefix="/clients/{client_id}")

_INPUTS = {datetime.date: "date", Decimal: "text", float: "text", int: "text", str: "text"}


@dataclass(frozen=True, slots=True)
class _Question:
    title: str
    hint: str | None
    control: str | None
    """None for a list or a model, which only the API can give."""
    options: tuple[tuple[str, str], ...] = ()


def _question(name: str, field: FieldInfo) -> _Question:
    shapes = _shapes(field.annotation)
    title, shape = field.title or words(name), next(each for each in shapes if each is not NoneType)
    if shape is bool:
        options = [("true", "Yes"), ("false", "No")]
    elif isinstance(shape, type) and issubclass(shape, Enum):
        options = [(str(each.value), words(str(each.value))) for each in shape]
    elif get_origin(shape) is Literal and all(isinstance(each, str) for each in get_args(shape)):
        options = [(each, words(each)) for each in get_args(shape)]
    else:
        return _Question(title, field.description, _INPUTS.get(shape))
    unsure = [(DONT_KNOW, "Doesn’t know")] if NoneType in shapes else []
    return _Question(title, field.description, "radios", (*options, *unsure, ("", "Not asked")))


def _shapes(annotation: Any) -> list[Any]:
    """The types that it allows, without their constraints."""
    if get_origin(annotation) is Annotated:
        return _shapes(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [shape for each in get_args(annotation) for shape in _shapes(each)]
    return [annotation]


def _as_typed(answer: object) -> str:
    return DONT_KNOW if answer is None else str(answer).lower() if isinstance(answer, bool) else str(answer)


def _add_pages(topic: Topic) -> None:
    shape = module_of(topic.programme, "topic").Answers
    questions = {name: _question(name, field) for name, field in shape.model_fields.items()}
    asked = {name for name, question in questions.items() if question.control}

    def stored(services: Services, client: Client) -> dict[str, Any]:
        answers = getattr(interview.stored_answers(services, client), topic.programme)
        return dict(answers.model_dump(mode="json", exclude_unset=True))

    def page(
        request: Request, services: Services, client: Client, typed: dict[str, str], errors: dict[str, str], seen: int
    ) -> Response:
        try:
            assessment = history.current(services, client, topic)
        except InvalidInput as error:  # A stored answer that the rules refuse must still be open to correction.
            assessment, errors = None, errors | {error.field.split(".")[-1]: error.problem}
        values = {"topic": topic, "questions": questions, "typed": typed, "errors": errors, "seen": seen}
        status = 400 if errors else 200
        return render(request, "case/plain_check.html", status=status, client=client, assessment=assessment, **values)

    @router.get(f"/{topic}")
    def show(request: Request, services: Uses, client: NamedClient) -> Response:
        seen = interview.revision(services, client)
        typed = {name: _as_typed(answer) for name, answer in stored(services, client).items()}
        return page(request, services, client, typed, {}, seen)

    @router.post(f"/{topic}")
    def save(
        request: Request, services: Uses, client: NamedClient, by: Adviser, typed: Typed, seen: Seen = None
    ) -> Response:
        answers = {name: answer for name, answer in stored(services, client).items() if name not in asked}
        for name in asked:
            if text := typed.get(name, "").strip():
                answers[name] = None if text.lower() == DONT_KNOW else text
        try:
            given = Interview.model_validate({topic.programme: shape.model_validate(answers)})
            interview.save_answers(services, client, given, by, replace=True, seen=seen)
        except (ValidationError, InvalidInput) as error:
            errors = {name.split(".")[0]: fault for name, fault in problems(error).items()}
        except Conflict as error:
            errors, seen = {"theirs": str(error)}, interview.revision(services, client)
        else:
            history.recheck(services, client)
            return redirect(client_url(client, f"/{topic}"))
        return page(request, services, client, typed, errors, seen or 0)


for _topic in PLAIN:
    _add_pages(_topic)
