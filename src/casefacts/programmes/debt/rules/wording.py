"""The verdict in plain English, and how far it can be relied on. Every figure comes from the computed result."""

import re
from collections.abc import Sequence

from casefacts.domain.assessment import Criterion, Outcome
from casefacts.domain.case import Notice
from casefacts.domain.review import ReviewItem
from casefacts.programmes.debt.rules.advice import describe_notice, with_title
from casefacts.programmes.debt.rules.position import LIMITS

_TYPED, _IN_DOUBT, _ALL_UNCHECKED = 0.9, 0.6, 0.2
_SENTENCE_END = re.compile(r"(?<=\.) ")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def headline(result: Outcome, remedy: str, criteria: Sequence[Criterion], unchecked: int) -> str:
    if result is Outcome.ELIGIBLE:
        if unchecked:
            return f"Within the money limits; {_count(unchecked, 'condition')} unchecked"
        return f"Eligible for {remedy}"
    if result is Outcome.NOT_ELIGIBLE:
        return f"Not eligible for {remedy}"
    if result is Outcome.UNKNOWN:
        return "Not enough is known yet"
    near = any(criterion.status is Outcome.NEAR_MISS for criterion in criteria)
    return "Needs review: just over a limit" if near else "Needs review"


def answer(verdict: str, criteria: Sequence[Criterion], urgent: Sequence[Notice], items: Sequence[ReviewItem]) -> str:
    sentences = [f"Urgent: {describe_notice(notice)}" for notice in urgent]
    sentences.append(f"{verdict}.")
    for criterion in (c for c in criteria if c.criterion in LIMITS or c.status is not Outcome.ELIGIBLE):
        said = _SENTENCE_END.split(with_title(criterion))
        # One unreadable file can be the reason for every unknown.
        sentences += [one for one in said if criterion.status is not Outcome.UNKNOWN or one not in sentences]
    if decisive := sum(item.could_change_outcome for item in items):
        sentences.append(f"{_count(decisive, 'open question')} could change the outcome.")
    return " ".join(sentences)


def confidence(criteria: Sequence[Criterion], unchecked_share: float) -> float:
    """The mean weight of the money criteria, less up to a fifth for unchecked conditions. It is not a probability."""
    weights = [_weight(criterion) for criterion in criteria if criterion.criterion in LIMITS]
    return round(sum(weights) / len(weights) * (1 - _ALL_UNCHECKED * unchecked_share), 2)


def _weight(criterion: Criterion) -> float:
    if criterion.status is Outcome.UNKNOWN:
        return 0
    if criterion.status is Outcome.REQUIRES_REVIEW or not all(s.status.accepted for s in criterion.evidence):
        return _IN_DOUBT
    return 1 if criterion.evidence else _TYPED
