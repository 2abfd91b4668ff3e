"""Edge cases worth a warning, each with the words shown for it."""

from dataclasses import dataclass

from casefacts.domain.va import DecisionType
from casefacts.programmes.va.rules.claim import Claim, ClaimOutcome, Lane
from casefacts.programmes.va.rules.lanes import Lanes, is_legacy

_MEDICAL_EVIDENCE = {"medical_records", "nexus_letter", "dbq"}
_ABOVE_THE_REGIONAL_OFFICE = (DecisionType.BOARD, DecisionType.CAVC)


@dataclass(frozen=True, slots=True)
class Flag:
    name: str
    note: str
    refer: bool = False
    confidence_at_most: float = 1.0


DATE_UNKNOWN = Flag(
    "decision_date_unknown",
    "Find the date on the notice letter. Until then no deadline is known, and one may be close.",
    refer=True,
    confidence_at_most=0.6,
)
_APPROACHING = Flag("approaching_appeal_deadline", "A deadline is close. The wrong form does not stop the clock.")
_EFFECTIVE_DATE_LOST = Flag(
    "effective_date_lost",
    "More than a year has passed, so a Supplemental Claim normally pays from the day that VA receives it. "
    "An intent to file holds that day while evidence is gathered.",
)
_NO_MEDICAL_EVIDENCE = Flag(
    "no_medical_evidence",
    "No medical evidence is listed. Evidence of any kind counts if it is new and bears on why VA decided as it did.",
    refer=True,
    confidence_at_most=0.75,
)
_CONTESTED = Flag("contested_claim", "A contested claim has no Supplemental Claim or Higher-Level Review.", refer=True)
_LEGACY = Flag(
    "legacy_decision",
    "The decision predates 19 February 2019, so Forms 20-0996 and 10182 do not apply. In an appeal that is still "
    "live, a new Statement of the Case gives 60 days to opt in to them.",
    refer=True,
)
_TOO_LATE_FOR_HLR = Flag("outside_appeal_window_for_hlr", "The year for a Higher-Level Review has passed.", refer=True)
_GOOD_CAUSE = Flag("board_good_cause_extension", "The Board can accept a late appeal for good cause: 38 CFR 20.203(c).")
_CUE = Flag(
    "clear_and_unmistakable_error",
    "A final decision can be revised at any time for clear and unmistakable error (CUE): 38 CFR 3.105(a). "
    "The bar is high and there may be only one attempt, so take advice first.",
    refer=True,
)
_BOARD_CUE = Flag(
    "board_cue_motion",
    "A motion to revise a Board decision for clear and unmistakable error (CUE) goes to the Board: 38 U.S.C. 7111. "
    "Take advice first.",
    refer=True,
)
_CUE_RECORD = Flag(
    "new_evidence_not_considered",
    "A CUE request is judged on the old record. New evidence belongs in a Supplemental Claim on the original issue.",
    refer=True,
)
_EARLIER_WINDOW = Flag(
    "earlier_window_may_be_open",
    "If the decision before this one is under a year old, its own review options may still be open.",
)
_FEDERAL_CIRCUIT = Flag(
    "federal_circuit_appeal",
    "An appeal from the Court goes to the Federal Circuit, normally within 60 days of judgment. Ask a lawyer at once.",
    refer=True,
)
_BOTH = Flag(
    "increase_and_review",
    "The worsening is a claim for increase and the disagreement is a review. Both can be filed; "
    "the claim for increase does not stop the review's clock.",
)
_NOT_CONNECTED = Flag("not_service_connected", "Only a service-connected condition can be claimed as worse.")
_DISMISSED = Flag(
    "dismissed_issue", "The issue was dismissed, not decided. What can be done depends on why.", True, 0.6
)


def flags_for(claim: Claim, lanes: Lanes, form: Lane | None) -> list[Flag]:
    """The warnings for an issue that has been decided."""
    kind = claim.decision_type
    only_evidence_helps = not any(lanes.is_open(lane) for lane in (Lane.HIGHER_LEVEL, Lane.BOARD, Lane.COURT))
    error_route = claim.clear_error_claimed or not (claim.offers_evidence or claim.law_change)
    relies_on_evidence = form is Lane.SUPPLEMENTAL and claim.has_new_evidence and not claim.law_change
    medical = _MEDICAL_EVIDENCE.intersection(claim.evidence_types) or claim.wants_va_to_get_private_records
    always = {
        _NOT_CONNECTED: claim.worsened and not claim.can_claim_increase,
        _APPROACHING: any(deadline.approaching for deadline in lanes.timeline),
    }
    if_disputed = {
        DATE_UNKNOWN: claim.decision_date is None,
        _CONTESTED: claim.contested,
        _LEGACY: is_legacy(claim),
        _DISMISSED: claim.previous_outcome is ClaimOutcome.DISMISSED,
        _BOTH: claim.can_claim_increase and form is not Lane.CLAIM,
        _NO_MEDICAL_EVIDENCE: relies_on_evidence and not medical,
        _EFFECTIVE_DATE_LOST: lanes.has_run_out(Lane.SUPPLEMENTAL),
        _TOO_LATE_FOR_HLR: claim.clear_error_claimed and lanes.has_run_out(Lane.HIGHER_LEVEL),
        _GOOD_CAUSE: lanes.has_run_out(Lane.BOARD),
        _CUE: error_route
        and only_evidence_helps
        and claim.decision_date is not None
        and kind not in (*_ABOVE_THE_REGIONAL_OFFICE, DecisionType.CUE_DENIAL),
        _BOARD_CUE: claim.clear_error_claimed and kind is DecisionType.BOARD,
        _CUE_RECORD: kind is DecisionType.CUE_DENIAL and claim.offers_evidence,
        _EARLIER_WINDOW: kind is DecisionType.HLR and lanes.is_open(Lane.BOARD),
        _FEDERAL_CIRCUIT: kind is DecisionType.CAVC,
    }
    return [flag for flag, applies in (always | if_disputed if claim.disputes else always).items() if applies]
