"""The ratings that a veteran holds, combined, checked against VA's figure, and as each dispute could leave them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from casefacts.domain.facts import Field
from casefacts.domain.review import Source
from casefacts.domain.va import IssueOutcome
from casefacts.domain.va.conditions import BENEFITS, MENTAL_HEALTH, Limb, Subject
from casefacts.programmes.va.rules.combined import Rating, combine
from casefacts.programmes.va.rules.decided_issues import Decision, Issue, settled

# The compensable levels of the schedule, where a condition has few: 38 CFR 4.87, 4.97, 4.104, 4.119, 4.124a and 4.130.
_LEVELS = {
    "tinnitus": (10,),
    "sleep apnea": (30, 50, 100),
    "asthma": (10, 30, 60, 100),
    "hypertension": (10, 20, 40, 60),
    "diabetes": (10, 20, 40, 60, 100),
    "headaches": (10, 30, 50),
    MENTAL_HEALTH: (10, 30, 50, 70, 100),
}
_ANY_LEVEL = (10, 20, 30, 40, 50, 60)
_RATED = {IssueOutcome.GRANTED, IssueOutcome.INCREASED, IssueOutcome.CONTINUED, IssueOutcome.REDUCED}


@dataclass(frozen=True, slots=True)
class Held:
    issue: str
    percent: int
    limb: Limb | None
    source: Source | None
    """None where the adviser gave it."""


@dataclass(frozen=True, slots=True)
class Prospect:
    """What the combined rating would be if one issue were rated so."""

    issue_id: str
    percent: int
    combined: int
    proposed: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Ratings:
    held: tuple[Held, ...]
    unknown: tuple[str, ...]
    """Service-connected issues whose percentage is not known. While there is one, `combined` is the least it can be."""
    combined: int
    working: tuple[str, ...]
    stated: Source | None
    """VA's own figure, in the latest decision that gives one."""
    agrees: bool | None
    """None where VA gives no figure, or a later decision may have changed it."""
    prospects: tuple[Prospect, ...]


def ratings_in(decisions: Sequence[Decision], issues: Sequence[Issue], typed: dict[str, int]) -> Ratings | None:
    """`typed` holds the percentages that the adviser gave, by issue."""
    rateable = [one for one in issues if one.subject and not any(map(one.subject.names, BENEFITS))]
    rateable = [one for one in rateable if "effective date" not in one.name.lower()]
    by_issue = {issue: one for issue in rateable if (one := _held(issue, typed.get(issue.id)))}
    held = [*by_issue.values(), *_carried(decisions, rateable)]
    unknown = [one.name for one in rateable if one not in by_issue and _is_connected(one)]
    stating = next((decision for decision in decisions if settled(decision.combined)), None)
    if not held:
        return None
    result = combine([Rating(one.percent, one.limb) for one in held])
    since = decisions[: decisions.index(stating)] if stating else ()
    comparable = stating and not any(one.decision in since and settled(one.outcomes) in _RATED for one in issues)
    return Ratings(
        held=tuple(held),
        unknown=tuple(unknown),
        combined=result.combined,
        working=result.working,
        stated=stating.combined[0] if stating else None,
        agrees=int(stating.combined[0].value) == result.combined if stating and comparable else None,
        prospects=tuple(one for issue in rateable for one in _prospects(issue, by_issue.get(issue), held)),
    )


def _is_connected(issue: Issue) -> bool:
    outcome = settled(issue.outcomes)
    return outcome is not None and outcome != IssueOutcome.SEVERED and (outcome in _RATED or issue.about_a_rating)


def _held(issue: Issue, typed: int | None) -> Held | None:
    """A decision that changes no rating, such as a remand, leaves the one before it standing."""
    if typed is not None:
        return Held(issue.name, typed, issue.subject.limb, None)
    for one in (issue, *issue.earlier):
        outcome, percents = settled(one.outcomes), one.sources(Field.RATING_PERCENT)
        if outcome == IssueOutcome.SEVERED:
            break
        if percent := settled(percents):
            return Held(issue.name, int(percent), issue.subject.limb, percents[0])
        if outcome in _RATED - {IssueOutcome.CONTINUED}:
            break
    return None


def _carried(decisions: Sequence[Decision], issues: Sequence[Issue]) -> Iterator[Held]:
    """Those that a code sheet lists and that no decision at hand rules on."""
    seen = [one.subject for issue in issues for one in (issue, *issue.earlier)]
    for decision in decisions:
        listed = [(entry, Subject.of(entry.name)) for entry in decision.entries(Field.RATING_PERCENT)]
        for entry, subject in listed:
            percents = entry.sources(Field.RATING_PERCENT)
            if settled(percents) and not any(subject.likeness(other) > 1 for other in seen):
                yield Held(entry.name, int(percents[0].value), subject.limb, percents[0])
        seen += [subject for _, subject in listed]


def _prospects(issue: Issue, now: Held | None, held: Sequence[Held]) -> Iterator[Prospect]:
    others = [Rating(one.percent, one.limb) for one in held if one is not now]

    def at(percent: int) -> int:
        return combine([*others, Rating(percent, issue.subject.limb)]).combined

    if proposed := settled(issue.sources(Field.PROPOSED_PERCENT)):
        yield Prospect(issue.id, int(proposed), at(int(proposed)), proposed=True)
    elif settled(issue.outcomes) != IssueOutcome.PROPOSED:
        levels = next((_LEVELS[one.name] for one in issue.subject.conditions[:1] if one.name in _LEVELS), _ANY_LEVEL)
        yield from (Prospect(issue.id, level, at(level)) for level in levels if not now or level > now.percent)
