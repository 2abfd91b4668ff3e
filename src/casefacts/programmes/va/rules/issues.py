"""Advice on one issue, from its papers and the interview.

Whatever is not known is tried every way. A form is recommended only if it comes out the same each time.
"""

import datetime
import re
from dataclasses import dataclass
from itertools import product
from typing import Any

from casefacts.domain.assessment import Unconfirmed
from casefacts.domain.facts import Status
from casefacts.domain.review import Source
from casefacts.domain.va import MENTAL_HEALTH, UNEMPLOYABILITY, DecisionType, IssueOutcome, conditions_in
from casefacts.programmes.va.rules import paths
from casefacts.programmes.va.rules.claim import ClaimOutcome, Lane
from casefacts.programmes.va.rules.deadlines import Deadline
from casefacts.programmes.va.rules.decided_issues import LETTER_FOLLOWS_WITHIN, Issue, Paper
from casefacts.programmes.va.rules.evidence import Exhibit, Newness, exhibits_for
from casefacts.programmes.va.rules.interview import QUESTIONS
from casefacts.programmes.va.rules.selector import FormAdvice, advise, claim_from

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
_ABOUT_A_RATING = re.compile(r"\b(?:rating|evaluation|effective date)\b", re.IGNORECASE)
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

    @property
    def next_step(self) -> str:
        if self.recommendation is None:
            return "More answers needed"
        return self.recommended_form.label if self.recommended_form else "Nothing to file now"


def advise_on(
    issue: Issue, given: dict[str, Any], evidence: list[Paper], as_of: datetime.date, *, only_issue: bool
) -> IssueAdvice:
    """`given` holds the questions that were asked, with None for "don't know"."""
    answered = {name: (value,) for name, value in given.items() if value is not None}
    possible = _from_decision(issue, as_of) | answered
    notice = possible["decision_date"][0]
    exhibits = exhibits_for(issue, notice, evidence, only_issue=only_issue)
    unknown = {name: _EITHER for name, value in given.items() if value is None and name in _YES_OR_NO}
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
    outcome = given.get("previous_outcome") or _settled(issue.outcomes)
    unchecked = _unchecked(given, known, exhibits, advice, date_confirmed=confirmed)
    decision = issue.decision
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
        earlier_decisions=issue.earlier,
    )


def _settled(sources: tuple[Source, ...]) -> str | None:
    return sources[0].value if len(sources) == 1 and sources[0].status.accepted else None


def _from_decision(issue: Issue, as_of: datetime.date) -> Possible:
    conditions, decision = conditions_in(issue.name), issue.decision
    about_a_rating = bool(_ABOUT_A_RATING.search(issue.name))
    possible: Possible = {
        "is_first_claim": (False,),
        "decision_date": (None,),
        "mental_health_claim": (MENTAL_HEALTH in conditions and not about_a_rating,),
        "unemployable": (UNEMPLOYABILITY in conditions,),
    }
    if decision is None:
        return possible | {"decision_type": (DecisionType.HLR, DecisionType.INITIAL, DecisionType.BOARD)}
    outcome, kind, date = _settled(issue.outcomes), _settled(decision.kinds), decision.date
    possible["previous_outcome"] = (
        (_CLAIM_OUTCOMES[IssueOutcome(outcome)],) if outcome else (ClaimOutcome.DENIED, ClaimOutcome.REMANDED)
    )
    # Of a regional office's decisions, only a higher-level review closes a lane that the others leave open.
    unsure = (DecisionType.HLR, DecisionType.INITIAL, *(DecisionType(source.value) for source in decision.kinds))
    possible["decision_type"] = (DecisionType(kind),) if kind else tuple(dict.fromkeys(unsure))
    if date and datetime.date(1930, 1, 1) <= date <= as_of:
        latest = min(as_of, date + LETTER_FOLLOWS_WITHIN)
        possible["decision_date"] = (date, latest) if decision.date_is_estimate else (date,)
    if about_a_rating:
        possible["service_connected"] = (True,)
    return possible


def _from_evidence(exhibits: list[Exhibit], unsure: bool) -> Possible:
    helping = [exhibit for exhibit in exhibits if exhibit.helps]
    unsure = unsure or any(exhibit.helps is None for exhibit in exhibits)
    listed = helping or [exhibit for exhibit in exhibits if exhibit.helps is None]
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
    if notice is None or decision is None or decision.date_is_estimate:
        return False
    return decision.dates[0].status is Status.CONFIRMED


def _unchecked(
    given: dict[str, Any], known: dict[str, Any], exhibits: list[Exhibit], advice: FormAdvice, *, date_confirmed: bool
) -> list[str]:
    """The unasked questions whose likely answer the advice takes for granted."""
    if known.get("is_first_claim") or not (advice.timeline or advice.recommended_form):
        return []
    outcome = known.get("previous_outcome")
    reviewable = outcome is not ClaimOutcome.PROPOSED_REDUCTION
    disputed = reviewable and known.get("disagrees", outcome is not ClaimOutcome.APPROVED)
    connected = outcome in (ClaimOutcome.APPROVED, ClaimOutcome.PARTIAL) or known.get("service_connected")
    assumed = {
        "review_pending": disputed,
        "has_new_evidence": disputed and not any(one.newness is Newness.NEW and one.helps for one in exhibits),
        "disagrees": outcome is ClaimOutcome.APPROVED,
        "worsened": reviewable and connected,
    }
    unasked = [name for name, matters in assumed.items() if matters and name not in given]
    return unasked if date_confirmed else ["decision_date", *unasked]


def _question(issue: Issue, name: str) -> Unconfirmed:
    return Unconfirmed(f"issues.{issue.id}.{name}", QUESTIONS[name])
