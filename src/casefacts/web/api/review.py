"""A client's case, and the adviser's decisions about it."""

import datetime

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from casefacts.casework.checks import review
from casefacts.casework.checks.review import LONGEST_REASON, Review
from casefacts.domain.decisions import Action, Decision, Ids, SetAside
from casefacts.web.dependencies import Adviser, NamedClient, Uses

router = APIRouter(prefix="/api/clients", tags=["Case and review"])


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")

    why: str | None = Field(None, max_length=LONGEST_REASON, description="Kept with the decision.")
    seen: int | None = Field(None, ge=0, description="The `revision` of the case that the adviser was looking at.")


class NewDecision(_Request):
    action: Action


class PapersToSetAside(_Request):
    document_ids: Ids


@router.get("/{client_id}/case")
def get_case(services: Uses, client: NamedClient, as_of: datetime.date | None = None) -> Review:
    """The creditor list, income, budget and assets, with urgent notices, open questions and what to chase.

    Each amount is a range, whose `low` and `high` are equal when it is known. A null end is unknown.
    """
    return review.review(services, client, as_of)


@router.post("/{client_id}/decisions", status_code=201)
def add_decision(services: Uses, client: NamedClient, adviser: Adviser, new: NewDecision) -> Decision:
    """Records one decision, and checks the client again. `action.type` says which kind it is.

    409 means that someone has already decided the same thing: fetch the case, and send its `revision` as `seen`.
    The same request sent twice has its effect once: to add a second such line, send the new `revision`.
    """
    return review.decide(services, client, new.action, adviser, new.why, new.seen)


@router.post("/{client_id}/set-aside", status_code=201)
def set_aside(services: Uses, client: NamedClient, adviser: Adviser, new: PapersToSetAside) -> list[Decision]:
    """Sets several files aside together, as a decision for each."""
    return review.decide_all(
        services, client, [SetAside(each) for each in new.document_ids], adviser, new.why, new.seen
    )
