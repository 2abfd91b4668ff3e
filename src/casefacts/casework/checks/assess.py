"""Runs a check on typed figures, on a stored client, or on documents that are not stored."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter

from casefacts.casework.checks.interview import Interview, stored_answers
from casefacts.casework.checks.queueing import review_queue
from casefacts.casework.clients import find_client
from casefacts.casework.intake.finding import NOTHING_TO_ASK
from casefacts.casework.library.shelves import with_manual_sources
from casefacts.casework.services import Services
from casefacts.combining import apply_decisions
from casefacts.combining.following import lists_of
from casefacts.domain.assessment import Assessment, Topic
from casefacts.domain.clients import Client
from casefacts.domain.decisions import Decision, Edit
from casefacts.domain.documents import Document
from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import LARGEST_AMOUNT, Country, parse_typed, to_penny
from casefacts.programmes.debt import topic as debt
from casefacts.programmes.debt.rules import DebtAssessment
from casefacts.programmes.enquiry import Enquiry
from casefacts.programmes.snap import topic as snap
from casefacts.programmes.va import topic as va
from casefacts.settings import Settings
from casefacts.store import decisions as stored_decisions
from casefacts.store import documents as stored_documents
from casefacts.store.database import now

_PLAIN_BOXES = ("topic", "client_id", "debt", "income", "assets", "as_of")
_LINE = "lines."
# The boxes that become a line of the interview: the list that each joins, and its key there.
LINE_BOXES = {"pay": ("income", "amount"), "spending": ("spending", "amount"), "vehicle": ("vehicles", "value")}
_ANSWER_BOXES = (
    "lives_in",
    "owns_home",
    "previous_dro",
    "previous_dro_date",
    "current_insolvency",
    "undervalue",
    "preference",
)
_VEHICLE_USES = {"adapted": {"adapted": True}, "not_owned": {"owned": False}, "work_only": {"work_only": True}}

Figure = Annotated[
    Decimal,
    Field(ge=0, le=LARGEST_AMOUNT),
    BeforeValidator(lambda given: parse_typed(given) if isinstance(given, str) else given),
]


class CheckRequest(BaseModel):
    """Give figures, a `client_id`, or both: a figure beside a client overrides theirs for this check alone."""

    question: str | None = Field(
        default=None, max_length=2000, description="For the caller's own record; it decides nothing."
    )
    topic: Topic = Topic.DRO_ELIGIBILITY
    client_id: str | None = Field(default=None, max_length=200)
    debt: Figure | None = Field(default=None, description="The debt that counts toward the limit, in pounds.")
    income: Figure | None = Field(default=None, description="Monthly surplus: what is left after essential spending.")
    assets: Figure | None = Field(default=None, description="The assets that count toward the limit.")
    lines: dict[Annotated[str, Field(max_length=200)], Figure] = Field(
        default={}, max_length=500, description="What-if amounts for some of a client's lines, by id. The rest stand."
    )
    as_of: datetime.date | None = Field(default=None, description="The date whose rules apply. Today, if left out.")
    answers: Interview = Field(default_factory=Interview)
    model: str | None = Field(default=None, max_length=200, description="An installed local model, for this request.")
    include_diagram: bool = False

    @property
    def is_what_if(self) -> bool:
        """Whether it asks about anything but the client as they stand today."""
        typed = any(figure is not None for figure in (self.debt, self.income, self.assets))
        return (
            typed
            or bool(self.lines or self.answers.model_fields_set)
            or self.as_of not in (None, datetime.date.today())
        )


def typed_request(typed: dict[str, str]) -> CheckRequest:
    """From the debt checker's boxes."""
    if "income" in typed and {"pay", "spending"} & typed.keys():
        raise InvalidInput("income", "enter spare income, or pay and spending, but not both")
    given: dict[str, Any] = {name: typed[name] for name in _PLAIN_BOXES if name in typed}
    given["lines"] = {name.removeprefix(_LINE): typed[name] for name in typed if name.startswith(_LINE)}
    answers: dict[str, Any] = {name: typed[name] for name in _ANSWER_BOXES if name in typed}
    answers |= {listed: [{key: typed[box]}] for box, (listed, key) in LINE_BOXES.items() if box in typed}
    if "current_insolvency" in answers:
        answers["current_insolvency"] = [answers["current_insolvency"]]
    for vehicle in answers.get("vehicles", ()):
        vehicle |= _VEHICLE_USES.get(typed.get("vehicle_use", ""), {})
    request = CheckRequest.model_validate(given | {"answers": {"debt": answers}, "include_diagram": True})
    if request.topic.country is not Country.GB:
        raise InvalidInput("topic", "choose a Debt Relief Order or bankruptcy")
    return request


def assess(services: Services, request: CheckRequest) -> Assessment:
    """Stores nothing. `checks.run_check` also records a client's result."""
    return with_manual_sources(services, _assess(services, request))


def _assess(services: Services, request: CheckRequest) -> Assessment:
    if not request.client_id:
        return assess_documents(services.settings, request, None)
    client = find_client(services, request.client_id)
    if client is None:
        result = assess_documents(services.settings, request, ())
        return replace(result, warnings=(f"The client {request.client_id} does not exist.", *result.warnings))
    documents, decisions = load_papers(services, client)
    request = request.model_copy(update={"answers": stored_answers(services, client).updated_by(request.answers)})
    return assess_documents(services.settings, request, documents, decisions, client.name)


def load_papers(services: Services, client: Client) -> tuple[tuple[Document, ...], tuple[Decision, ...]]:
    """The client's documents as they were read, and the adviser's decisions on them."""
    with services.database.reading() as connection:
        documents = tuple(filed.document for filed in stored_documents.for_client(connection, client.key))
        return documents, stored_decisions.for_client(connection, client.key)


def assess_documents(
    settings: Settings,
    request: CheckRequest,
    documents: Sequence[Document] | None,
    decisions: Sequence[Decision] = (),
    client_name: str | None = None,
) -> Assessment:
    decisions = (*decisions, *_what_if(request))
    enquiry = Enquiry(
        settings=settings,
        topic=request.topic,
        as_of=request.as_of or datetime.date.today(),
        documents=None if documents is None else apply_decisions(documents, decisions),
        decisions=tuple(decisions),
        client_name=client_name,
        debt=request.debt,
        income=request.income,
        assets=request.assets,
        include_diagram=request.include_diagram,
    )
    result: Assessment
    match request.topic:
        case Topic.DRO_ELIGIBILITY | Topic.BANKRUPTCY_ELIGIBILITY:
            result = debt.assess(enquiry, request.answers.debt)
        case Topic.SNAP_ELIGIBILITY:
            result = snap.assess(enquiry, request.answers.snap)
        case Topic.VA_FORM_SELECTION:
            result = va.assess(enquiry, request.answers.va)
    _check_lines(request, result)
    queue = review_queue(result, enquiry, request.answers.snap.names)
    return replace(result, client_id=request.client_id, model_note=_model_note(documents or ()), queue=queue)


def _what_if(request: CheckRequest) -> list[Decision]:
    """Changes to lines, made as an adviser's would be and never stored."""
    edits = (Edit(line_id, amount=to_penny(amount)) for line_id, amount in request.lines.items())
    return [Decision(id=f"what-if {edit.line_id}", by="a what-if", at=now(), action=edit) for edit in edits]


def _check_lines(request: CheckRequest, result: Assessment) -> None:
    lists = lists_of(result.case).values() if isinstance(result, DebtAssessment) else ()
    changed = {line.id for lines in lists for line in lines if line.typed_by and not line.id.startswith("entered-")}
    for line_id in request.lines.keys() - changed:
        raise InvalidInput(f"{_LINE}{line_id}", "this client has no such line now")


def as_json(result: Assessment) -> bytes:
    """With all that its topic adds to the envelope."""
    kind: type = type(result)
    return _adapter(kind).dump_json(result, by_alias=True)


@cache
def _adapter(kind: type[Assessment]) -> TypeAdapter[Assessment]:
    return TypeAdapter(kind)


def _model_note(documents: Sequence[Document]) -> str:
    used = [document for document in documents if document.model]
    notes = {document.model_note for document in used or documents if document.model_note}
    return " ".join(sorted(notes - {NOTHING_TO_ASK} or notes)) or "No model was used."
