"""The guided VA page, a client's VA page, and the form resolver's page."""

from itertools import zip_longest
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from pydantic import TypeAdapter, ValidationError

from casefacts.casework.checks import history, review
from casefacts.casework.checks.interview import revision, stored_answers
from casefacts.casework.clients import details_of
from casefacts.casework.services import Services
from casefacts.casework.va import veterans
from casefacts.domain.assessment import Topic
from casefacts.domain.clients import Client
from casefacts.domain.decisions import Confirm
from casefacts.domain.entry import DONT_KNOW
from casefacts.domain.errors import InvalidInput
from casefacts.domain.va import EvidenceType
from casefacts.domain.va.conditions import Limb
from casefacts.programmes.forms.catalogue import catalogue_named, catalogue_names
from casefacts.programmes.forms.resolver import NeededForm, resolve_fully
from casefacts.programmes.va.filing.blank import FORMS, blank_of
from casefacts.programmes.va.rules.assessment import VaAssessment
from casefacts.programmes.va.rules.claim import Circumstances, Claim
from casefacts.programmes.va.rules.combined import Rating, combine
from casefacts.programmes.va.rules.interview import QUESTIONS, IssueAnswers
from casefacts.programmes.va.rules.lanes import answer_to_proposal
from casefacts.programmes.va.rules.selector import advise
from casefacts.web.dependencies import Adviser, NamedClient, Uses
from casefacts.web.forms import Posted, Seen, problems
from casefacts.web.rendering import client_url, redirect, render

router = APIRouter()

_RATING_ROWS = 6
_NO_DECISION_YET = ("pending", "deferred", "remanded", "proposed_reduction")


@router.get("/va")
def guide(request: Request) -> Response:
    return _guide(request, {}, {})


@router.post("/va")
def recommend(request: Request, posted: Posted) -> Response:
    given: dict[str, Any] = {name: posted[name] for name in Claim.model_fields if posted.get(name)}
    given["evidence_types"] = posted.getlist("evidence_types")
    given["has_new_evidence"] = bool(given["evidence_types"])
    if given.get("is_first_claim") == "true":
        given.pop("decision_date", None)  # The page hides it, so an error in it could not be put right.
    if unanswered := _unanswered(given):
        return _guide(request, given, unanswered)
    try:
        return _guide(request, given, {}, advice=advise(Claim.model_validate(given)))
    except (ValidationError, InvalidInput) as error:
        return _guide(request, given, problems(error))


def _unanswered(given: dict[str, Any]) -> dict[str, str]:
    """The API has defaults for these. A person is asked, since a wrong guess could offer a closed lane."""
    if "is_first_claim" not in given:
        return {"is_first_claim": "say whether this condition has been claimed before"}
    if given["is_first_claim"] == "true" or given.get("previous_outcome") in _NO_DECISION_YET:
        return {}
    asked = {
        "previous_outcome": "choose what VA decided",
        "decision_type": "choose the kind of decision",
        "disagrees": "say whether the veteran disagrees with the decision",
    }
    return {name: problem for name, problem in asked.items() if name not in given}


def _guide(request: Request, given: dict[str, Any], errors: dict[str, str], advice: object = None) -> Response:
    status = 400 if errors else 200
    return render(request, "va/guide.html", status=status, given=given, errors=errors, advice=advice, **_wording())


def _wording() -> dict[str, Any]:
    labels = catalogue_named("va").labels
    return {
        "questions": QUESTIONS,
        "circumstances": {name: labels[name] for name in Circumstances.model_fields},
        "evidence_types": {kind.value: kind.label for kind in EvidenceType},
        "answer_to_proposal": answer_to_proposal,
    }


@router.get("/va/ratings")
def combined_rating(request: Request) -> Response:
    percents, limbs = (request.query_params.getlist(name)[:60] for name in ("percent", "limb"))
    rows = [(percent, limb) for percent, limb in zip_longest(percents, limbs, fillvalue="") if percent]
    try:
        ratings = TypeAdapter(list[Rating]).validate_python([{"percent": at, "limb": on or None} for at, on in rows])
    except ValidationError:
        raise InvalidInput("percent", "choose each rating and limb from its list") from None
    rows += [("", "")] * max(_RATING_ROWS - len(rows), 2)
    return render(
        request,
        "va/ratings.html",
        rows=rows,
        limbs=[(limb.value, limb.replace("_", " ").capitalize()) for limb in Limb],
        result=combine(ratings) if ratings else None,
    )


@router.get("/clients/{client_id}/va")
def veteran(request: Request, services: Uses, client: NamedClient) -> Response:
    return _veteran(request, services, client, {}, {})


@router.post("/clients/{client_id}/va/issues/{issue_id}")
def answer_issue(
    request: Request, services: Uses, client: NamedClient, by: Adviser, issue_id: str, posted: Posted, seen: Seen = None
) -> Response:
    typed = {name: value for name in IssueAnswers.model_fields if (value := posted.get(f"{issue_id}.{name}"))}
    try:
        answers = IssueAnswers.model_validate({name: None if to == DONT_KNOW else to for name, to in typed.items()})
        veterans.answer_issue(services, client, issue_id, answers, by, seen)
    except (ValidationError, InvalidInput) as error:
        errors = {f"{issue_id}.{name}": problem for name, problem in problems(error).items()}
        return _veteran(request, services, client, {issue_id: typed}, errors)
    return redirect(client_url(client, f"/va#issue-{issue_id}"))


@router.post("/clients/{client_id}/va/confirm")
def confirm_date(services: Uses, client: NamedClient, by: Adviser, fact_id: Annotated[str, Form()]) -> Response:
    review.decide(services, client, Confirm(fact_id), by)
    return redirect(client_url(client, "/va"))


@router.post("/clients/{client_id}/va/new-conditions")
def name_new_conditions(
    request: Request, services: Uses, client: NamedClient, by: Adviser, posted: Posted, seen: Seen = None
) -> Response:
    names = [line for line in str(posted.get("new_conditions", "")).splitlines() if line.strip()]
    try:
        veterans.set_new_conditions(services, client, names, by, seen)
    except ValidationError:
        errors = {"new_conditions": "enter at most 50 conditions, each in at most 200 characters"}
        return _veteran(request, services, client, {"new_conditions": names}, errors)
    return redirect(client_url(client, "/va"))


def _veteran(
    request: Request, services: Services, client: Client, refused: dict[str, Any], errors: dict[str, str]
) -> Response:
    """`refused` is what was typed into a form that failed, to be shown again."""
    seen, stored = revision(services, client), stored_answers(services, client).va
    assessment = history.current(services, client, Topic.VA_FORM_SELECTION)
    assert isinstance(assessment, VaAssessment)
    given = {one.id: {name: _as_typed(value) for name, value in one.answers.items()} for one in assessment.issues}
    return render(
        request,
        "va/client.html",
        status=400 if errors else 200,
        client=client,
        assessment=assessment,
        seen=seen,
        given=given | {"new_conditions": stored.new_conditions} | refused,
        errors=errors,
        expired={form: blank_of(form).warning(assessment.as_of) for form in FORMS},
        details=details_of(services, client),
        checks=[check for check in history.list_checks(services, client) if check.topic is assessment.topic],
        **_wording(),
    )


def _as_typed(answer: object) -> str:
    return DONT_KNOW if answer is None else str(answer).lower()


@router.get("/forms")
def choose_inputs(request: Request, catalogue: str = "us_tax") -> Response:
    return _forms(request, catalogue, {})


@router.post("/forms")
def resolve_forms(request: Request, posted: Posted) -> Response:
    return _forms(request, str(posted.get("catalogue")), {name: str(value) for name, value in posted.items()})


def _forms(request: Request, name: str, given: dict[str, str]) -> Response:
    catalogue, needed, errors = catalogue_named(name), None, {}
    barred: list[NeededForm] = []
    if given:
        year = next((year for year in catalogue.about.years if str(year) == given.get("year")), None)
        inputs = {one: given.get(f"inputs.{one}") for one in catalogue.labels}
        try:
            needed, barred = resolve_fully(catalogue, year, given.get("state"), inputs)
        except InvalidInput as error:
            errors = problems(error)
    return render(
        request,
        "va/forms.html",
        status=400 if errors else 200,
        catalogues=[catalogue_named(other) for other in catalogue_names()],
        catalogue=catalogue,
        given=given,
        errors=errors,
        needed=needed,
        barred=barred,
        years=[(str(year), year) for year in reversed(catalogue.about.years)],
        states=[(state, state) for state in catalogue.states],
    )
