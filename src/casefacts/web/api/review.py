"""A client's case, and the adviser's decisions about it."""

import datetime

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from casefacts.casework.checks import review
from casefacts.casework.checks.review import LONGEST_REASON, Review
from casefacts.domain.decisions import Action, Decision
from casefacts.web.dependencies import Adviser, NamedClient, Uses

router = APIRouter(prefix="/api/clients", tags=["Case and review"])


class NewDecision(BaseModel):
    model_config = ConfigDict(extra="forbid")

    action: Action
    why: str | None = Field(None, max_length=LONGEST_REASON, description="Kept with the decision.")
    seen: int | None = Field(None, ge=0, description="The `revision` of the case that the adviser was looking at.")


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
    """
    return review.decide(services, client, new.action, adviser, new.why, new.seen)
