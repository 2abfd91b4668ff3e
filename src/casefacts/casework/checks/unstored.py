"""A check of documents that are in hand. It needs no store, so the command line loads none."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from pydantic import TypeAdapter

from casefacts.casework.checks.queueing import review_queue
from casefacts.casework.checks.request import CheckRequest
from casefacts.combining import apply_decisions
from casefacts.combining.following import lists_of
from casefacts.domain.assessment import Assessment
from casefacts.domain.decisions import Decision, Edit
from casefacts.domain.documents import NOTHING_TO_ASK, Document
from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import to_penny
from casefacts.programmes import registry
from casefacts.programmes.debt.rules import DebtAssessment
from casefacts.programmes.enquiry import LINE, Enquiry
from casefacts.settings import Settings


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
    result = registry.assess(enquiry, request.answers)
    _check_lines(request, result)
    queue = review_queue(result, enquiry, request.answers.snap.names)
    return replace(result, client_id=request.client_id, model_note=_model_note(documents or ()), queue=queue)


def _what_if(request: CheckRequest) -> list[Decision]:
    """Changes to lines, made as an adviser's would be and never stored."""
    now = datetime.datetime.now(datetime.UTC)
    edits = (Edit(line_id, amount=to_penny(amount)) for line_id, amount in request.lines.items())
    return [Decision(id=f"what-if {edit.line_id}", by="a what-if", at=now, action=edit) for edit in edits]


def _check_lines(request: CheckRequest, result: Assessment) -> None:
    lists = lists_of(result.case).values() if isinstance(result, DebtAssessment) else ()
    changed = {line.id for lines in lists for line in lines if line.typed_by and not line.id.startswith("entered-")}
    for line_id in request.lines.keys() - changed:
        raise InvalidInput(f"{LINE}{line_id}", "this client has no such line now")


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
