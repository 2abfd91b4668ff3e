"""Which review lanes follow which kind of decision, and for how long: 38 CFR 3.2500."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from casefacts.domain.dates import us_date
from casefacts.domain.va import DecisionType
from casefacts.programmes.va.rules.claim import Claim, Lane
from casefacts.programmes.va.rules.deadlines import Deadline, Limit

MODERN_REVIEW_BEGAN = datetime.date(2019, 2, 19)

HIGHER_LEVEL = Limit(Lane.HIGHER_LEVEL.value, "Get a Higher-Level Review request to VA", "38 CFR 3.2601(d)")
BOARD = Limit(Lane.BOARD.value, "Mail a Board Appeal", "38 CFR 20.203(b)")
CONTESTED_BOARD = Limit(Lane.BOARD.value, "Appeal the contested claim to the Board", "38 CFR 3.2500(g)", 60)
COURT = Limit(Lane.COURT.value, "File a notice of appeal with the Court", "38 U.S.C. 7266(a)", 120)
EFFECTIVE_DATE = Limit(
    "20-0995_keeps_effective_date", "File a Supplemental Claim to keep the effective date", "38 U.S.C. 5110(a)(2)"
)
PROPOSAL_LIMITS = (
    Limit("hearing_request", "Ask for a hearing, so that payments continue", "38 CFR 3.105(i)", 30),
    Limit("evidence", "Send evidence against the proposal", "38 CFR 3.105(e)", 60),
)

# A supplemental claim never closes. Its limit only decides how far back pay reaches.
_AFTER_FIRST_DECISION = {Lane.HIGHER_LEVEL: HIGHER_LEVEL, Lane.BOARD: BOARD, Lane.SUPPLEMENTAL: EFFECTIVE_DATE}
_LANES_AFTER = {
    DecisionType.INITIAL: _AFTER_FIRST_DECISION,
    DecisionType.INCREASE: _AFTER_FIRST_DECISION,
    DecisionType.SUPPLEMENTAL: _AFTER_FIRST_DECISION,
    DecisionType.HLR: {Lane.BOARD: BOARD, Lane.SUPPLEMENTAL: EFFECTIVE_DATE},
    DecisionType.BOARD: {Lane.COURT: COURT, Lane.SUPPLEMENTAL: EFFECTIVE_DATE},
    DecisionType.CAVC: {Lane.SUPPLEMENTAL: EFFECTIVE_DATE},
    DecisionType.CUE_DENIAL: {Lane.HIGHER_LEVEL: HIGHER_LEVEL, Lane.BOARD: BOARD},
}
_CONTESTED_LANES_AFTER: dict[DecisionType, dict[Lane, Limit]] = {
    DecisionType.BOARD: {Lane.COURT: COURT},
    DecisionType.CAVC: {},
}


@dataclass(frozen=True, slots=True)
class Lanes:
    """The lanes that the law gives after a decision. Without its date, a lane has no deadline."""

    deadlines: dict[Lane, Deadline | None]

    def is_open(self, lane: Lane) -> bool:
        """Whether it is known to be open."""
        if lane is Lane.SUPPLEMENTAL:
            return lane in self.deadlines
        return self.deadlines.get(lane) is not None and not self.has_run_out(lane)

    def has_run_out(self, lane: Lane) -> bool:
        deadline = self.deadlines.get(lane)
        return deadline is not None and deadline.passed

    @property
    def timeline(self) -> tuple[Deadline, ...]:
        return tuple(sorted(filter(None, self.deadlines.values()), key=lambda deadline: deadline.date))


def is_legacy(claim: Claim) -> bool:
    return claim.decision_date is not None and claim.decision_date < MODERN_REVIEW_BEGAN


def lanes_after(claim: Claim) -> Lanes:
    if claim.contested:
        limits = _CONTESTED_LANES_AFTER.get(claim.decision_type, {Lane.BOARD: CONTESTED_BOARD})
    else:
        limits = _LANES_AFTER[claim.decision_type]
    if is_legacy(claim):
        limits = {lane: limit for lane, limit in limits.items() if lane not in (Lane.HIGHER_LEVEL, Lane.BOARD)}
    notice = claim.decision_date
    return Lanes({lane: limit.deadline(notice, claim.as_of) if notice else None for lane, limit in limits.items()})


def answer_to_proposal(timeline: Sequence[Deadline]) -> str:
    """What a proposed reduction or severance still leaves time for."""
    steps = {"hearing_request": "ask for a hearing", "evidence": "send evidence"}
    open_steps = [f"{steps[one.key]} by {one.when}" for one in timeline if not one.passed]
    if timeline and not open_steps:
        return f"Answer the proposal at once: its 60 days ended on {us_date(timeline[-1].date)}"
    return "Answer the proposal: " + (
        " and ".join(open_steps) or "find its date, since a hearing must be asked for in 30 days"
    )
