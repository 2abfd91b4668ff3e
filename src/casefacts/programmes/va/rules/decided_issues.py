"""The issues that a veteran's papers show, each with its latest decision."""

import datetime
import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from casefacts.domain.documents import Document, Kind, Part
from casefacts.domain.facts import Fact, Field, Status
from casefacts.domain.review import Source
from casefacts.domain.va import RATING_SHEET, IssueOutcome, condition_words, conditions_in

LETTER_FOLLOWS_WITHIN = datetime.timedelta(days=30)
_YEAR = datetime.timedelta(days=366)
_SIDES = {"left", "right", "bilateral"}


@dataclass(frozen=True, slots=True)
class Paper:
    document: Document
    part: Part

    @property
    def kind(self) -> Kind:
        """The adviser or the model may have said what an unrecognised paper is."""
        if self.part.offered(Field.ISSUE_OUTCOME):
            return Kind.VA_DECISION
        return Kind.VA_EVIDENCE if self.part.offered(Field.EVIDENCE_TYPE) else self.part.kind

    def readings(self, field: Field) -> list[Fact]:
        return best_readings(self.part.offered(field))

    def sources(self, facts: Iterable[Fact]) -> tuple[Source, ...]:
        return tuple(Source.of(self.document, fact) for fact in facts)


@dataclass(frozen=True, slots=True)
class Decision:
    """Each tuple holds one source where the papers are clear, and otherwise none or several."""

    id: str
    filename: str
    dates: tuple[Source, ...]
    date_is_estimate: bool
    kinds: tuple[Source, ...]
    considered: tuple[Fact, ...]
    outcomes: dict[str, tuple[Source, ...]]

    @property
    def date(self) -> datetime.date | None:
        return datetime.date.fromisoformat(self.dates[0].value) if len(self.dates) == 1 else None


@dataclass(frozen=True, slots=True)
class Issue:
    id: str
    name: str
    decision: Decision | None = None
    outcomes: tuple[Source, ...] = ()
    earlier: tuple[Source, ...] = ()
    """Its outcomes in earlier decisions."""


def best_readings(facts: list[Fact]) -> list[Fact]:
    """What the adviser confirmed, or else what was verified, or else all that is offered."""
    for status in (Status.CONFIRMED, Status.VERIFIED):
        if best := [fact for fact in facts if fact.status is status]:
            return best
    return facts


def papers_of(documents: Iterable[Document], kind: Kind) -> list[Paper]:
    papers = (Paper(document, part) for document in documents for part in document.parts)
    return [paper for paper in papers if paper.kind is kind]


def short_id(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def issues_in(documents: Iterable[Document], as_of: datetime.date) -> list[Issue]:
    """Newest decision first. A later decision on an issue replaces the earlier one."""
    decisions = _with_their_letters([_decision(paper) for paper in papers_of(documents, Kind.VA_DECISION)])
    issues: list[Issue] = []
    for decision in sorted(decisions, key=lambda one: one.date or datetime.date.min, reverse=True):
        newer = list(enumerate(issues))
        for issue in _issues_of(decision):
            successors = [(n, later) for n, later in newer if _replaces(later, issue, as_of)]
            for n, _ in successors:
                issues[n] = replace(issues[n], earlier=issues[n].earlier + issue.outcomes)
            if not successors:
                issues.append(issue)
    return issues


def _decision(paper: Paper) -> Decision:
    outcomes = defaultdict(list)
    for fact in paper.part.offered(Field.ISSUE_OUTCOME):
        outcomes[fact.item or fact.evidence.quote].append(fact)
    dates = paper.readings(Field.DECISION_DATE)
    dates = [fact for fact in dates if fact.item != RATING_SHEET] or dates
    return Decision(
        id=short_id(paper.document.id, paper.part.pages),
        filename=paper.document.filename,
        dates=paper.sources(dates),
        date_is_estimate=any(fact.item == RATING_SHEET for fact in dates),
        kinds=paper.sources(paper.readings(Field.DECISION_KIND)),
        considered=tuple(paper.part.offered(Field.EVIDENCE_CONSIDERED)),
        outcomes={name: paper.sources(best_readings(facts)) for name, facts in outcomes.items()},
    )


def _with_their_letters(decisions: list[Decision]) -> list[Decision]:
    """A rating decision and the letter that enclosed it are one decision, even when they come as two files."""
    letters = [decision for decision in decisions if not decision.date_is_estimate]
    alone = []
    for rating in (decision for decision in decisions if decision.date_is_estimate):
        n = next((n for n, letter in enumerate(letters) if _enclosed(rating, letter)), None)
        if n is None:
            alone.append(rating)
            continue
        letter = letters[n]
        named = {condition_words(name) for name in letter.outcomes}
        more = {name: found for name, found in rating.outcomes.items() if condition_words(name) not in named}
        letters[n] = replace(
            letter,
            kinds=rating.kinds or letter.kinds,
            considered=letter.considered + rating.considered,
            outcomes=letter.outcomes | more,
        )
    return letters + alone


def _enclosed(rating: Decision, letter: Decision) -> bool:
    if not (rating.date and letter.date and rating.date <= letter.date <= rating.date + LETTER_FOLLOWS_WITHIN):
        return False
    ours, theirs = ({condition_words(name) for name in one.outcomes} for one in (rating, letter))
    return bool(ours & theirs) or not ours or not theirs


def _issues_of(decision: Decision) -> Iterator[Issue]:
    if not decision.outcomes:
        yield Issue(decision.id, f"The decision in {decision.filename}", decision)
    for name, outcomes in decision.outcomes.items():
        reopened = all(source.value == IssueOutcome.REOPENED for source in outcomes)
        merits_follow = any(other != name and _same_words(name, other) for other in decision.outcomes)
        if not (reopened and merits_follow):
            yield Issue(short_id(decision.id, name), name, decision, outcomes)


def _replaces(later: Issue, issue: Issue, as_of: datetime.date) -> bool:
    date = issue.decision.date if issue.decision else None
    if date is None or not later.outcomes or _about_effective_date(later) != _about_effective_date(issue):
        return False
    if _same_words(later.name, issue.name):
        return True
    # "PTSD" and "a psychiatric disorder" may or may not be one issue. Merge them only when no deadline can be lost.
    conditions = conditions_in(issue.name)
    same_side = condition_words(later.name) & _SIDES == condition_words(issue.name) & _SIDES
    return bool(conditions) and conditions == conditions_in(later.name) and same_side and as_of - date > _YEAR


def _same_words(name: str, other: str) -> bool:
    return bool(condition_words(name)) and condition_words(name) == condition_words(other)


def _about_effective_date(issue: Issue) -> bool:
    return "effective date" in issue.name.lower()
