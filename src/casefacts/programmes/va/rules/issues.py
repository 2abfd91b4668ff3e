"""Advice on one issue, from its papers and the interview.

Whatever is not known is tried every way. A form is recommended only if it comes out the same each time.
"""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from pydantic_core import to_jsonable_python

from casefacts.domain.assessment import Unconfirmed
from casefacts.domain.facts import Field, Status
from casefacts.domain.review import Source
from casefacts.domain.va import DecisionType, EvidenceType, IssueOutcome, Says
from casefacts.domain.va.conditions import MENTAL_HEALTH, UNEMPLOYABILITY
from casefacts.programmes.va.rules import paths
from casefacts.programmes.va.rules.claim import ClaimOutcome, Lane
from casefacts.programmes.va.rules.deadlines import Deadline
from casefacts.programmes.va.rules.decided_issues import LETTER_FOLLOWS_WITHIN, YEAR, Issue, Paper, settled
from casefacts.programmes.va.rules.interview import QUESTIONS
from casefacts.programmes.va.rules.lanes import PROPOSAL_LIMITS, answer_to_proposal
from casefacts.programmes.va.rules.newness import Newness
from casefacts.programmes.va.rules.selector import FormAdvice, advise, claim_from
from casefacts.programmes.va.rules.weighing import Exhibit, exhibits_for

_CLAIM_OUTCOMES = {
    IssueOutcome.GRANTED: ClaimOutcome.APPROVED,
    IssueOutcome.INCREASED: ClaimOutcome.APPROVED,
    IssueOutcome.DENIED: ClaimOutcome.DENIED,
    IssueOutcome.SEVERED: ClaimOutcome.DENIED,
    IssueOutcome.CONTINUED: ClaimOutcome.PARTIAL,
    IssueOutcome.REDUCED: ClaimOutcome.PARTIAL,
    IssueOutcome.DISMISSED: ClaimOutcome.DISMISSED,
    IssueOutcome.DEFERRED: ClaimOutcome.DEFERRED,
    IssueOutcome.PROPOSED: ClaimOutcome.PROPOSED_REDUCTION,
    IssueOutcome.REMANDED: ClaimOutcome.REMANDED,
    IssueOutcome.RETURNED: ClaimOutcome.REMANDED,
    IssueOutcome.REOPENED: ClaimOutcome.PENDING,
    IssueOutcome.VACATED: ClaimOutcome.PENDING,
}
_SAME_LANES = (DecisionType.INITIAL, DecisionType.INCREASE, DecisionType.SUPPLEMENTAL)
_WAITING = (ClaimOutcome.DEFERRED, ClaimOutcome.REMANDED)
_EITHER = (False, True)
_YES_OR_NO = QUESTIONS.keys() - {"previous_outcome", "decision_type", "decision_date"}

Possible = dict[str, tuple[Any, ...]]
"""The values that each field of a Claim could have, the most cautious first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class IssueAdvice:
    id: str
    issue: str
    outcome: str | None
    decision_type: DecisionType | None
    decision_date: datetime.date | None
    date_confirmed: bool
    """Until it is, the deadlines are provisional."""
    date_is_estimate: bool
    """It is the rating decision's own date, and the notice letter's is a little later."""
    recommended_form: Lane | None
    recommendation: FormAdvice | None
    """None while it is unknown. `questions` then says what to ask."""
    questions: tuple[Unconfirmed, ...]
    to_confirm: tuple[Unconfirmed, ...]
    timeline: tuple[Deadline, ...]
    evidence: tuple[Exhibit, ...]
    sources: tuple[Source, ...]
    earlier_decisions: tuple[Source, ...]
    percent: int | None = None
    effective_date: datetime.date | None = None
    reasons: tuple[Source, ...] = ()
    """Why VA denied it. Each value is the element that was missing."""
    favorable_findings: tuple[Source, ...] = ()
    considered: tuple[Source, ...] = ()
    """VA's list of the evidence."""
    doubts: tuple[str, ...] = ()
    """Why the questions are asked."""
    answers: dict[str, Any] = field(default_factory=dict)
    """The adviser's answers that are in force for it."""

    @property
    def proposal(self) -> list[Deadline]:
        """The time limits for answering a proposed reduction or severance."""
        return [one for one in self.timeline if one.key in {limit.key for limit in PROPOSAL_LIMITS}]

    @property
    def next_step(self) -> str:
        if self.recommendation is None:
            return "More answers needed"
        if "proposed_reduction" in self.recommendation.edge_case_flags:
            return answer_to_proposal(self.proposal)
        return self.recommended_form.label if self.recommended_form else "Nothing to file now"


def advise_on(
    issue: Issue,
    given: dict[str, Any],
    evidence: list[Paper],
    as_of: datetime.date,
    later: Sequence[str] = (),
    typed_date: datetime.date | None = None,
) -> IssueAdvice:
    """`given` holds the questions that were asked, with None for "don't know". `later` holds any signs that a review
    of the decision has been filed. `typed_date` was given for another issue in its letter, so is provisional here."""
    percent = given.get("percent") if given.get("percent") is not None else settled(issue.sources(Field.RATING_PERCENT))
    answers, given = given, {name: value for name, value in given.items() if name != "percent"}
    answered = {name: (value,) for name, value in given.items() if value is not None}
    possible = _from_decision(issue, as_of, typed_date) | answered
    notice = possible["decision_date"][0]
    exhibits = list(exhibits_for(issue, notice, evidence))
    unknown: Possible = {name: _EITHER for name, value in given.items() if value is None and name in _YES_OR_NO}
    if later:
        unknown["review_pending"] = _EITHER
    if worse := _showing_worse(exhibits, possible):
        shown = "worsened" not in given and any(_says_worse(one, surely=True) for one in worse)
        unknown["worsened"] = (True,) if shown else _EITHER
        if notice and as_of - notice > YEAR:
            unknown.setdefault("disagrees", (False,))  # A supplemental claim cannot assert a later worsening.
    possible = unknown | _from_evidence(exhibits, "has_new_evidence" in unknown) | possible

    tried = [dict(zip(possible, values, strict=True)) for values in product(*possible.values())]
    results = [_advise(fields, as_of) for fields in tried]
    advice = results[0]
    asking = _deciding(tried, results)
    if not possible["is_first_claim"][0] and issue.decision is None and "previous_outcome" not in answered:
        asking = ["previous_outcome"] if "is_first_claim" in answered else ["is_first_claim"]
    elif any(result.reason == paths.DATE_NEEDED.reason for result in results):
        asking = list(dict.fromkeys(["decision_date", *asking]))

    confirmed = "decision_date" in answered or _date_confirmed(issue, notice)
    known = {name: values[0] for name, values in possible.items() if len(values) == 1}
    outcome = given.get("previous_outcome") or settled(issue.outcomes)
    unchecked = _unchecked(given, known, exhibits, advice, date_confirmed=confirmed)
    decision, effective = issue.decision, settled(issue.sources(Field.EFFECTIVE_DATE))
    doubts = {
        "review_pending": later,
        "worsened": [f"{one.filename} may show that it has worsened." for one in worse],
        "has_new_evidence": [f"{one.filename}: {one.why}" for one in exhibits if one.counts is None],
    }
    return IssueAdvice(
        id=issue.id,
        issue=issue.name,
        outcome=outcome,
        decision_type=known.get("decision_type"),
        decision_date=notice,
        date_confirmed=confirmed,
        date_is_estimate=bool(decision and decision.date_is_estimate) and not confirmed,
        recommended_form=None if asking else advice.recommended_form,
        recommendation=None if asking else advice,
        questions=tuple(_question(issue, name) for name in asking),
        to_confirm=tuple(_question(issue, name) for name in unchecked if name not in asking),
        timeline=_timeline(results),
        evidence=tuple(exhibits),
        sources=(*issue.outcomes, *(decision.dates + decision.kinds if decision else ())),
        earlier_decisions=tuple(source for earlier in issue.earlier for source in earlier.outcomes),
        percent=None if percent is None else int(percent),
        effective_date=datetime.date.fromisoformat(effective) if effective else None,
        reasons=issue.sources(Field.DENIAL_REASON),
        favorable_findings=issue.sources(Field.FAVORABLE_FINDING),
        considered=decision.listed if decision else (),
        doubts=tuple(doubt for name in asking for doubt in doubts.get(name, ())),
        answers=to_jsonable_python(answers),
    )


def _from_decision(issue: Issue, as_of: datetime.date, typed_date: datetime.date | None) -> Possible:
    decision, about_a_rating = issue.decision, issue.about_a_rating
    possible: Possible = {
        "is_first_claim": (False,),
        "decision_date": (None,),
        "mental_health_claim": (issue.subject.names(MENTAL_HEALTH) and not about_a_rating,),
        "unemployable": (issue.subject.names(UNEMPLOYABILITY),),
    }
    if decision is None:
        return possible | {"decision_type": (DecisionType.HLR, DecisionType.INITIAL, DecisionType.BOARD)}
    outcome, kind, date = settled(issue.outcomes), settled(decision.kinds), decision.date or typed_date
    offered = [_CLAIM_OUTCOMES[IssueOutcome(source.value)] for source in issue.outcomes]
    unread = () if outcome else (ClaimOutcome.DENIED, ClaimOutcome.REMANDED)
    possible["previous_outcome"] = tuple(dict.fromkeys((*unread, *offered)))
    # Of a regional office's decisions, only a higher-level review closes a lane that the others leave open.
    unsure = (DecisionType.HLR, DecisionType.INITIAL, *(DecisionType(source.value) for source in decision.kinds))
    if decision.kinds and all(one.status.accepted and one.value in _SAME_LANES for one in decision.kinds):
        kind = decision.kinds[-1].value
    possible["decision_type"] = (DecisionType(kind),) if kind else tuple(dict.fromkeys(unsure))
    if date and datetime.date(1930, 1, 1) <= date <= as_of:
        latest = min(as_of, date + LETTER_FOLLOWS_WITHIN)
        possible["decision_date"] = (date, latest) if decision.date_is_estimate else (date,)
    if outcome == IssueOutcome.DISMISSED:
        possible["disagrees"] = _EITHER  # Most dismissals follow the veteran's own withdrawal.
    if about_a_rating:
        possible["service_connected"] = (True,)
    return possible


def _showing_worse(exhibits: list[Exhibit], possible: Possible) -> list[Exhibit]:
    """New evidence that a service-connected condition is worse, or a new measure of it."""
    connected = possible.get("previous_outcome") in ((ClaimOutcome.APPROVED,), (ClaimOutcome.PARTIAL,))
    if not (connected or possible.get("service_connected") == (True,)) or "worsened" in possible:
        return []
    new = (one for one in exhibits if one.newness in (Newness.NEW, Newness.UNKNOWN) and one.on_this_issue is not False)
    return [one for one in new if _says_worse(one) or (one.evidence_type is EvidenceType.DBQ and one.on_this_issue)]


def _says_worse(exhibit: Exhibit, *, surely: bool = False) -> bool:
    worse = [one.source.status.accepted for one in exhibit.findings if one.says is Says.WORSE]
    return any(worse) and exhibit.newness is Newness.NEW if surely else bool(worse)


def _from_evidence(exhibits: list[Exhibit], unsure: bool) -> Possible:
    helping = [exhibit for exhibit in exhibits if exhibit.counts]
    unsure = unsure or any(exhibit.counts is None for exhibit in exhibits)
    listed = helping or [exhibit for exhibit in exhibits if exhibit.counts is None]
    return {
        "has_new_evidence": (True,) if helping else _EITHER if unsure else (False,),
        "evidence_types": (tuple(dict.fromkeys(one.evidence_type for one in listed if one.evidence_type)),),
    }


def _advise(fields: dict[str, Any], as_of: datetime.date) -> FormAdvice:
    fields = dict(fields)
    if fields.pop("review_pending", False):
        fields["previous_outcome"] = ClaimOutcome.PENDING
    return advise(claim_from(**fields, as_of=as_of))


def _deciding(tried: list[dict[str, Any]], results: list[FormAdvice]) -> list[str]:
    """The unknowns that, with all else held still, change the form or whether it can be filed yet."""
    deciding = []
    for name in tried[0]:
        by_the_rest: dict[tuple[Any, ...], set[tuple[Lane | None, bool]]] = {}
        for fields, result in zip(tried, results, strict=True):
            rest = tuple(value for other, value in fields.items() if other != name)
            verdict = result.recommended_form, "see_representative" in result.edge_case_flags
            by_the_rest.setdefault(rest, set()).add(verdict)
        if any(len(verdicts) > 1 for verdicts in by_the_rest.values()):
            deciding.append(name)
    return deciding


def _timeline(results: list[FormAdvice]) -> tuple[Deadline, ...]:
    """Every deadline that could apply, at its earliest."""
    earliest: dict[str, Deadline] = {}
    for deadline in sorted((one for result in results for one in result.timeline), key=lambda one: one.date):
        earliest.setdefault(deadline.key, deadline)
    return tuple(earliest.values())


def _date_confirmed(issue: Issue, notice: datetime.date | None) -> bool:
    decision = issue.decision
    if notice is None or decision is None or decision.date_is_estimate or not decision.dates:
        return False
    return decision.dates[0].status is Status.CONFIRMED


def _unchecked(
    given: dict[str, Any], known: dict[str, Any], exhibits: list[Exhibit], advice: FormAdvice, *, date_confirmed: bool
) -> list[str]:
    """The unasked questions whose likely answer the advice takes for granted."""
    outcome = known.get("previous_outcome")
    if known.get("is_first_claim"):
        return []
    if not (advice.timeline or advice.recommended_form):
        # VA may since have decided it in a letter that is not here, and then a year is running.
        return ["previous_outcome"] if outcome in _WAITING and "previous_outcome" not in given else []
    reviewable = outcome is not ClaimOutcome.PROPOSED_REDUCTION
    disputed = reviewable and known.get("disagrees", outcome is not ClaimOutcome.APPROVED)
    connected = outcome in (ClaimOutcome.APPROVED, ClaimOutcome.PARTIAL) or known.get("service_connected")
    assumed = {
        "review_pending": disputed,
        "has_new_evidence": disputed and not any(one.counts for one in exhibits),
        "disagrees": outcome is ClaimOutcome.APPROVED,
        "worsened": reviewable and connected,
    }
    unasked = [name for name, matters in assumed.items() if matters and name not in given]
    return unasked if date_confirmed else ["decision_date", *unasked]


def _question(issue: Issue, name: str) -> Unconfirmed:
    return Unconfirmed(f"issues.{issue.id}.{name}", QUESTIONS[name])
