"""The VA form selector and the form resolver."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from casefacts.programmes.forms.catalogue import catalogue_named
from casefacts.programmes.forms.resolver import NeededForm, resolve
from casefacts.programmes.va.rules.claim import Claim
from casefacts.programmes.va.rules.selector import FormAdvice, advise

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


@router.post("/va/recommend-form")
def recommend_form(claim: Claim) -> FormAdvice:
    """The form for one issue, with its deadlines and companion forms. Nothing is stored."""
    return advise(claim)


@router.post("/forms/resolve")
def resolve_forms(request: FormsRequest) -> FormsNeeded:
    """The forms that the given inputs call for, with the reasons for each."""
    catalogue = catalogue_named(request.catalogue)
    needed = resolve(catalogue, request.year, request.state, request.inputs)
    return FormsNeeded(forms=[form.id for form in needed], details=needed, note=catalogue.about.note)
