"""The VA interview. A question left out is unasked; null means "don't know"."""

from typing import Annotated

from pydantic import Field, StringConstraints

from casefacts.domain.va import DecisionType, EvidenceType
from casefacts.programmes.va.rules.claim import Circumstances, ClaimOutcome, Day
from casefacts.programmes.va.rules.combined import Percent

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class IssueAnswers(Circumstances):
    """An answer overrides what the papers show."""

    is_first_claim: bool | None = None
    previous_outcome: ClaimOutcome | None = None
    decision_type: DecisionType | None = None
    decision_date: Day | None = Field(default=None, description="The date on the notice letter.")
    review_pending: bool | None = Field(
        default=None, description="A review of this decision has been filed and is undecided."
    )
    has_new_evidence: bool | None = None
    evidence_types: tuple[EvidenceType, ...] | None = None
    clear_error_claimed: bool | None = None
    disagrees: bool | None = None
    worsened: bool | None = None
    service_connected: bool | None = None
    law_change: bool | None = None
    contested: bool | None = None
    wants_hearing: bool | None = None
    percent: Percent | None = Field(default=None, description="The rating that the veteran now holds for it.")


LASTING = {*Circumstances.model_fields, "service_connected", "contested", "wants_hearing"}
"""The answers that still hold once VA has decided the issue again. The others were about the earlier decision."""


class Answers(IssueAnswers):
    """Answers at this level apply to every issue."""

    issues: dict[Name, IssueAnswers] = Field(
        default={}, max_length=200, description="By the `id` of an assessment's issue."
    )
    new_conditions: tuple[Name, ...] = Field(
        default=(), max_length=50, description="Conditions that were never claimed."
    )


QUESTIONS = {
    "is_first_claim": "Is this the first claim for this condition? If not, add the latest decision letter.",
    "previous_outcome": "What did the latest decision say about this issue?",
    "decision_type": "What kind of claim or review did the latest decision answer?",
    "decision_date": "What is the date on the notice letter?",
    "review_pending": "Has a review of this decision already been filed?",
    "has_new_evidence": "Is there evidence on this issue that VA has not seen?",
    "clear_error_claimed": "Does the veteran say that VA made an error?",
    "disagrees": "Does the veteran disagree with the decision, its percentage or its effective date?",
    "worsened": "Has the condition worsened since the decision?",
    "service_connected": "Is the condition already service-connected?",
    "law_change": "Has the law changed in the veteran's favor, as under the PACT Act?",
    "contested": "Does someone else claim the same benefit?",
    "wants_hearing": "Does the veteran want a hearing with a judge?",
}
