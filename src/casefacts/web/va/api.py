"""The VA form selector, combined ratings, filled forms and the form resolver."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from casefacts.casework.va import veterans
from casefacts.programmes.forms.catalogue import catalogue_named
from casefacts.programmes.forms.resolver import NeededForm, resolve_fully
from casefacts.programmes.va.rules.claim import Claim, Day
from casefacts.programmes.va.rules.combined import Combined, Rating, combine
from casefacts.programmes.va.rules.selector import Docket, FormAdvice, advise
from casefacts.web.dependencies import NamedClient, Uses
from casefacts.web.rendering import download

router = APIRouter(prefix="/api", tags=["Forms"])


class FormsRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    catalogue: str = Field("us_tax", examples=["us_tax", "va"])
    year: int | None = Field(None, description="The tax year. The `va` catalogue needs none.", examples=[2025])
    state: str | None = Field(None, examples=["CA"])
    inputs: dict[str, Any] = Field({}, examples=[{"w2_income": 100000}])


class FormsNeeded(BaseModel):
    forms: list[str] = Field(description="Each form comes after those that it draws on.")
    details: list[NeededForm]
    note: str
    left_out: list[NeededForm] = Field(description="Picked by the inputs, but not accepted with the main form.")


class RatingsRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    ratings: list[Rating] = Field(max_length=60, examples=[[{"percent": 50}, {"percent": 10, "limb": "left_leg"}]])


@router.post("/va/recommend-form")
def recommend_form(claim: Claim) -> FormAdvice:
    """The form for one issue, with its deadlines and companion forms. Nothing is stored."""
    return advise(claim)


@router.post("/va/combined-rating")
def combined_rating(request: RatingsRequest) -> Combined:
    """The combined rating under 38 CFR 4.25 and 4.26, with its working. Nothing is stored."""
    return combine(request.ratings)


@router.get("/clients/{client_id}/va/forms/{form}", response_class=Response)
def filled_form(
    services: Uses,
    client: NamedClient,
    form: str,
    issue: Annotated[list[str] | None, Query(description="Only these issues. The form must be open to each.")] = None,
    docket: Annotated[Docket | None, Query(description="For 10182, where the issues are for several.")] = None,
    as_of: Day | None = None,
) -> Response:
    """20-0995, 20-0996, 10182 or 21-526EZ as a PDF, filled for the issues that it is recommended for."""
    content = veterans.filled_form(services, client, form, issue or (), docket, as_of)
    return download(content, f"{client.client_id} VA Form {form.upper()}.pdf", "application/pdf")


@router.post("/forms/resolve")
def resolve_forms(request: FormsRequest) -> FormsNeeded:
    """The forms that the given inputs call for, with the reasons for each."""
    catalogue = catalogue_named(request.catalogue)
    needed, barred = resolve_fully(catalogue, request.year, request.state, request.inputs)
    return FormsNeeded(forms=[form.id for form in needed], details=needed, note=catalogue.about.note, left_out=barred)
