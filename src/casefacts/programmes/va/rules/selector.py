"""Chooses the form for one issue. A lane that is closed, or not known to be open, is never offered."""

import datetime
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from pydantic import TypeAdapter, ValidationError

from casefacts.domain.errors import InvalidInput
from casefacts.domain.va import DecisionType
from casefacts.programmes.forms.catalogue import catalogue_named
from casefacts.programmes.forms.resolver import NeededForm, resolve
from casefacts.programmes.va.rules import paths
from casefacts.programmes.va.rules.claim import Circumstances, Claim, ClaimOutcome, Lane
from casefacts.programmes.va.rules.deadlines import Deadline
from casefacts.programmes.va.rules.flags import DATE_UNKNOWN, Flag, flags_for
from casefacts.programmes.va.rules.lanes import PROPOSAL_LIMITS, Lanes, lanes_after
from casefacts.programmes.va.rules.paths import Path

_UNDECIDED = {
    ClaimOutcome.PENDING: paths.PENDING,
    ClaimOutcome.DEFERRED: paths.DEFERRED,
    ClaimOutcome.REMANDED: paths.REMANDED,
}


class Docket(StrEnum):
    DIRECT_REVIEW = auto()
    EVIDENCE_SUBMISSION = auto()
    HEARING = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class FormAdvice:
    recommended_form: Lane | None
    confidence_score: float
    reason: str
    citation: str
    edge_case_flags: tuple[str, ...]
    notes: tuple[str, ...]
    """What the flags mean, where the reason does not already say."""
    vso_consultation_recommended: bool
    alternative_forms: tuple[Lane, ...]
    board_docket: Docket | None
    """The box to tick, if Form 10182 is recommended or is an alternative."""
    deadlines: dict[str, datetime.date]
    timeline: tuple[Deadline, ...]
    companion_forms: tuple[str, ...]
    companions: tuple[NeededForm, ...]


def recommend_form(
    is_first_claim: bool,
    previous_outcome: str | None = None,
    decision_date: datetime.date | str | None = None,
    has_new_evidence: bool = False,
    evidence_types: list[str] | None = None,
    clear_error_claimed: bool = False,
    **more: object,
) -> dict[str, Any]:
    """The form for one issue, as `POST /api/va/recommend-form` gives it.

    `more` takes that route's other fields, such as `decision_type`, `worsened` and `as_of`. Raises InvalidInput,
    naming the field, for one that is unknown or unusable.
    """
    claim = claim_from(
        is_first_claim=is_first_claim,
        previous_outcome=previous_outcome,
        decision_date=decision_date,
        has_new_evidence=has_new_evidence,
        evidence_types=evidence_types,
        clear_error_claimed=clear_error_claimed,
        **more,
    )
    return dict(TypeAdapter(FormAdvice).dump_python(advise(claim), mode="json"))


def claim_from(**fields: object) -> Claim:
    try:
        return Claim.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        raise InvalidInput(str(first["loc"][0]), first["msg"]) from None


def advise(claim: Claim) -> FormAdvice:
    notice = claim.decision_date
    if notice and notice > claim.as_of:
        raise InvalidInput("decision_date", f"the notice date cannot be in the future (after {claim.as_of})")
    if claim.is_first_claim:
        return _advice(claim, [paths.FIRST_CLAIM], [], ())
    if claim.previous_outcome in _UNDECIDED:
        return _advice(claim, [_UNDECIDED[claim.previous_outcome]], [], ())
    if claim.previous_outcome is ClaimOutcome.PROPOSED_REDUCTION:
        timeline = tuple(limit.deadline(notice, claim.as_of) for limit in PROPOSAL_LIMITS) if notice else ()
        return _advice(claim, [paths.PROPOSED], [] if notice else [DATE_UNKNOWN], timeline)
    lanes = lanes_after(claim)
    fits = _fits(claim, lanes)
    holds_date = not lanes.has_run_out(Lane.SUPPLEMENTAL)
    return _advice(claim, fits, flags_for(claim, lanes, fits[0].form), lanes.timeline, holds_date=holds_date)


def _fits(claim: Claim, lanes: Lanes) -> list[Path]:
    """The paths that suit a decided issue, best first. A review comes before an increase because it can expire."""
    increase = [paths.INCREASE] if claim.can_claim_increase else []
    if not claim.disputes:
        return increase or [paths.CONTENT]
    by_preference = [
        (paths.CONTESTED, claim.contested),
        (paths.LAW_CHANGE, claim.law_change),
        (paths.HEARING, claim.wants_hearing),
        (paths.NEW_EVIDENCE, claim.offers_evidence),
        (paths.ERROR, claim.clear_error_claimed),
        (paths.DISAGREEMENT, not _brings_evidence(claim)),
        (paths.BOARD, True),
        (paths.COURT, True),
    ]
    reviews = [path for path, suits in by_preference if suits and path.form and lanes.is_open(path.form)]
    if reviews:
        return reviews + increase
    if claim.decision_date is None and any(lane is not Lane.SUPPLEMENTAL for lane in lanes.deadlines):
        return [paths.DATE_NEEDED, *increase]
    return increase or [paths.EVIDENCE_FIRST if lanes.is_open(Lane.SUPPLEMENTAL) else paths.NO_LANE]


def _brings_evidence(claim: Claim) -> bool:
    return claim.offers_evidence and claim.decision_type is not DecisionType.CUE_DENIAL


def _docket(claim: Claim) -> Docket:
    if claim.wants_hearing:
        return Docket.HEARING
    return Docket.EVIDENCE_SUBMISSION if _brings_evidence(claim) else Docket.DIRECT_REVIEW


def _advice(
    claim: Claim, fits: list[Path], flags: list[Flag], timeline: tuple[Deadline, ...], *, holds_date: bool = False
) -> FormAdvice:
    path = fits[0]
    offered = list(dict.fromkeys(fit.form for fit in fits if fit.form))
    companions = _companions(claim, path.form, holds_date)
    return FormAdvice(
        recommended_form=path.form,
        confidence_score=min([path.confidence, *(flag.confidence_at_most for flag in flags)]),
        reason=path.reason,
        citation=path.citation,
        edge_case_flags=(*path.flags, *(flag.name for flag in flags)),
        notes=tuple(flag.note for flag in flags),
        vso_consultation_recommended=path.refer or any(flag.refer for flag in flags),
        alternative_forms=tuple(lane for lane in offered if lane is not path.form),
        board_docket=_docket(claim) if Lane.BOARD in offered else None,
        deadlines={deadline.key: deadline.date for deadline in timeline},
        timeline=timeline,
        companion_forms=tuple(form.id for form in companions),
        companions=companions,
    )


def _companions(claim: Claim, form: Lane | None, holds_date: bool) -> tuple[NeededForm, ...]:
    """`holds_date` says that the earlier claim's effective date is still alive, so an intent to file adds nothing."""
    inputs = claim.model_dump(include=set(Circumstances.model_fields)) | {
        "buddy_statement": "buddy_statement" in claim.evidence_types,
        "intent_to_file": form is Lane.CLAIM or not holds_date,
    }
    record_is_closed = form is Lane.BOARD and _docket(claim) is Docket.DIRECT_REVIEW
    catalogue = catalogue_named("va")
    return tuple(
        needed
        for needed in resolve(catalogue, None, None, inputs)
        if not (goes_with := catalogue.forms[needed.id].goes_with) or (form in goes_with and not record_is_closed)
    )
