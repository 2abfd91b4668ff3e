"""What is known about one issue: one condition, rating or effective date."""

import datetime
from enum import StrEnum, auto
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from casefacts.domain.va import DecisionType

Day = Annotated[datetime.date, Field(ge=datetime.date(1930, 1, 1), lt=datetime.date(2099, 1, 1))]


class Lane(StrEnum):
    """A way forward, named by its form."""

    CLAIM = "21-526EZ"
    SUPPLEMENTAL = "20-0995"
    HIGHER_LEVEL = "20-0996"
    BOARD = "10182"
    COURT = "CAVC"

    @property
    def label(self) -> str:
        return _LANE_LABELS[self]


_LANE_LABELS = {
    Lane.CLAIM: "Disability claim (VA Form 21-526EZ)",
    Lane.SUPPLEMENTAL: "Supplemental Claim (VA Form 20-0995)",
    Lane.HIGHER_LEVEL: "Higher-Level Review (VA Form 20-0996)",
    Lane.BOARD: "Board Appeal (VA Form 10182)",
    Lane.COURT: "Appeal to the Court of Appeals for Veterans Claims",
}


class ClaimOutcome(StrEnum):
    DENIED = auto()
    APPROVED = auto()
    PARTIAL = auto()
    DISMISSED = auto()
    PENDING = auto()
    DEFERRED = auto()
    REMANDED = auto()
    PROPOSED_REDUCTION = auto()


class Circumstances(BaseModel):
    """What picks companion forms. Each field is an input of the `va` catalogue."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    mental_health_claim: bool | None = None
    wants_va_to_get_private_records: bool | None = None
    personal_statement: bool | None = None
    unemployable: bool | None = None
    dependents: bool | None = None
    child_in_school_18_23: bool | None = None
    aid_and_attendance: bool | None = None
    nursing_home: bool | None = None
    adapted_housing: bool | None = None
    vehicle_allowance: bool | None = None
    appoints_organization: bool | None = None
    appoints_individual: bool | None = None
    priority_processing: bool | None = None


class Claim(Circumstances):
    """One issue and its latest decision. A null is the same as leaving the field out."""

    is_first_claim: bool = Field(description="This condition has never been claimed.")
    previous_outcome: ClaimOutcome | None = None
    decision_type: DecisionType = DecisionType.INITIAL
    decision_date: Day | None = Field(
        default=None, description="The date on the notice letter, not on the rating sheet."
    )
    has_new_evidence: bool = Field(default=False, description="In hand, or identified for VA to fetch.")
    evidence_types: tuple[str, ...] = Field(
        default=(), examples=[["medical_records", "nexus_letter", "buddy_statement"]]
    )
    clear_error_claimed: bool = False
    disagrees: bool | None = Field(default=None, description="Defaults to true unless the outcome is `approved`.")
    worsened: bool = False
    service_connected: bool | None = Field(
        default=None, description="Defaults to true after a grant or a claim for increase."
    )
    law_change: bool = False
    contested: bool = Field(default=False, description="Someone else claims the same benefit.")
    wants_hearing: bool = False
    as_of: Day = Field(default_factory=datetime.date.today)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value not in (None, "")}

    @property
    def disputes(self) -> bool:
        return self.previous_outcome is not ClaimOutcome.APPROVED if self.disagrees is None else self.disagrees

    @property
    def can_claim_increase(self) -> bool:
        if self.service_connected is not None:
            return self.worsened and self.service_connected
        granted = self.previous_outcome in (ClaimOutcome.APPROVED, ClaimOutcome.PARTIAL)
        return self.worsened and (granted or self.decision_type is DecisionType.INCREASE)

    @property
    def offers_evidence(self) -> bool:
        """Pointing VA to records counts as evidence: 38 CFR 3.2501(c)."""
        return self.has_new_evidence or bool(self.wants_va_to_get_private_records)
