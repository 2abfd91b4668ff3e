"""The words of a VA file: kinds of decision, outcomes and evidence."""

from enum import StrEnum, auto

from casefacts.domain.facts import Field

RATING_SHEET = "rating sheet"
"""The item of a decision date taken from a rating decision. The notice letter, which starts the clock, is later."""
DISCUSSED = "discussed"
"""The role of evidence that a decision speaks of outside its list, which says nothing of what else VA had."""
CODE_SHEET = "code sheet"
"""The role of an outcome that is only inferred from a code sheet, which lists every decision so far."""


class DecisionType(StrEnum):
    INITIAL = auto()
    SUPPLEMENTAL = auto()
    INCREASE = auto()
    HLR = auto()
    BOARD = auto()
    CAVC = auto()
    CUE_DENIAL = auto()


class IssueOutcome(StrEnum):
    GRANTED = auto()
    DENIED = auto()
    REMANDED = auto()
    DISMISSED = auto()
    DEFERRED = auto()
    INCREASED = auto()
    CONTINUED = auto()  # a rating left as it was
    REDUCED = auto()
    SEVERED = auto()
    PROPOSED = auto()  # a reduction or severance, not yet made
    RETURNED = auto()  # by a higher-level reviewer, for an error in the duty to assist
    REOPENED = auto()  # which is not a grant of the benefit
    VACATED = auto()


class EvidenceType(StrEnum):
    MEDICAL_RECORDS = auto()
    NEXUS_LETTER = auto()
    DBQ = auto()
    BUDDY_STATEMENT = auto()
    DD214 = auto()
    PERSONAL_STATEMENT = auto()  # the veteran's own

    @property
    def label(self) -> str:
        return {"dbq": "Disability Benefits Questionnaire", "dd214": "DD-214"}.get(self) or self.replace(
            "_", " "
        ).capitalize()


class Element(StrEnum):
    """What a claim must show. A reason for denial, a favorable finding and a piece of evidence each speak to one."""

    DIAGNOSIS = auto()
    EVENT = auto()  # in service
    LINK = auto()
    SEVERITY = auto()
    NEW_EVIDENCE = auto()


class Says(StrEnum):
    """What a sentence of evidence says of a condition. It is the `role` of a `condition` fact."""

    DIAGNOSIS = auto()
    SYMPTOMS = auto()
    WORSE = auto()
    EVENT = auto()
    OPINION = auto()
    ABSENT = auto()  # denied, ruled out or normal
    PASSING = auto()  # a relative's, the cause of something else, or only named


class Opinion(StrEnum):
    FAVOURABLE = auto()
    UNFAVOURABLE = auto()
    INCONCLUSIVE = auto()


CODES: dict[Field, type[StrEnum]] = {
    Field.DECISION_KIND: DecisionType,
    Field.ISSUE_OUTCOME: IssueOutcome,
    Field.EVIDENCE_TYPE: EvidenceType,
    Field.NEXUS_OPINION: Opinion,
    Field.DENIAL_REASON: Element,
    Field.FAVORABLE_FINDING: Element,
}
