"""The issues that a veteran's papers show, each followed from one letter to the next."""

import datetime
import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from casefacts.domain.documents import Document, Kind
from casefacts.domain.facts import Fact, Field, Status
from casefacts.domain.paper_facts import PaperFacts
from casefacts.domain.review import Source
from casefacts.domain.va import CODE_SHEET, RATING_SHEET, DecisionType, IssueOutcome
from casefacts.domain.va.conditions import Subject

LETTER_FOLLOWS_WITHIN = datetime.timedelta(days=30)
YEAR = datetime.timedelta(days=366)
_FIRST_LOOKS = {DecisionType.INITIAL, DecisionType.INCREASE}
_ABOUT_A_RATING = re.compile(r"\b(?:rating|evaluation|effective date)\b", re.IGNORECASE)


class Paper(PaperFacts):
    @property
    def id(self) -> str:
        return short_id(self.document.id, self.part.pages)

    @property
    def kind(self) -> Kind:
        """The adviser or the model may have said what an unrecognised paper is."""
        if self.part.offered(Field.ISSUE_OUTCOME):
            return Kind.VA_DECISION
        return Kind.VA_EVIDENCE if self.part.offered(Field.EVIDENCE_TYPE) else self.part.kind

    def readings(self, field: Field) -> list[Fact]:
        return best_readings(self.part.offered(field))

    @property
    def date(self) -> datetime.date | None:
        """That of a piece of evidence, where it is not in doubt."""
        dates = self.readings(Field.DOCUMENT_DATE)
        return dates[0].date if len(dates) == 1 and dates[0].status.accepted else None


@dataclass(frozen=True, slots=True)
class Entry:
    """One issue as one paper words it."""

    paper: Paper
    name: str

    @property
    def id(self) -> str:
        return short_id(self.paper.id, self.name)

    @property
    def is_inferred(self) -> bool:
        """From a code sheet, and not confirmed."""
        facts = [fact for fact in self.paper.part.offered(Field.ISSUE_OUTCOME) if fact.item == self.name]
        return any(fact.role == CODE_SHEET and not fact.status.accepted for fact in facts)

    def sources(self, field: Field) -> tuple[Source, ...]:
        facts = (fact for fact in self.paper.part.offered(field) if self.name in (_name_in(fact), fact.role))
        return self.paper.citing(best_readings(list(facts)))


@dataclass(eq=False)
class Decision:
    """A letter, its rating decision and any copies of them. A tuple holds one source where the papers are clear."""

    papers: list[Paper]

    @property
    def filename(self) -> str:
        return self.papers[0].document.filename

    @property
    def date_is_estimate(self) -> bool:
        items = {fact.item for paper in self.papers for fact in paper.readings(Field.DECISION_DATE)}
        return items == {RATING_SHEET}

    @property
    def dates(self) -> tuple[Source, ...]:
        return self._agreed(Field.DECISION_DATE, None if self.date_is_estimate else RATING_SHEET)

    @property
    def date(self) -> datetime.date | None:
        return datetime.date.fromisoformat(self.dates[0].value) if len(self.dates) == 1 else None

    @property
    def kinds(self) -> tuple[Source, ...]:
        return self._agreed(Field.DECISION_KIND)

    @property
    def combined(self) -> tuple[Source, ...]:
        return self._agreed(Field.COMBINED_RATING)

    @property
    def considered(self) -> list[Fact]:
        return [fact for paper in self.papers for fact in paper.part.offered(Field.EVIDENCE_CONSIDERED)]

    @property
    def listed(self) -> tuple[Source, ...]:
        """The sources of `considered`."""
        found = (one for paper in self.papers for one in paper.citing(paper.part.offered(Field.EVIDENCE_CONSIDERED)))
        return tuple({source.evidence.quote: source for source in found}.values())

    def entries(self, field: Field = Field.ISSUE_OUTCOME) -> list[Entry]:
        named = ((paper, dict.fromkeys(map(_name_in, paper.part.offered(field)))) for paper in self.papers)
        return [Entry(paper, name) for paper, names in named for name in names]

    def _agreed(self, field: Field, but: str | None = None) -> tuple[Source, ...]:
        facts = ((paper, fact) for paper in self.papers for fact in paper.part.offered(field))
        return _distinct(paper.source(fact) for paper, fact in facts if not but or fact.item != but)


@dataclass(eq=False)
class Issue:
    id: str
    name: str
    decision: Decision | None = None
    entries: list[Entry] = field(default_factory=list)
    earlier: list["Issue"] = field(default_factory=list)
    """The same issue in earlier decisions, newest first."""

    @cached_property
    def subject(self) -> Subject:
        return Subject.of(self.name)

    @property
    def about_a_rating(self) -> bool:
        return bool(_ABOUT_A_RATING.search(self.name))

    @property
    def outcomes(self) -> tuple[Source, ...]:
        return self.sources(Field.ISSUE_OUTCOME)

    def sources(self, field: Field) -> tuple[Source, ...]:
        return _distinct(source for entry in self.entries for source in entry.sources(field))

    def likeness(self, name: str) -> int:
        dated = {"effective date" in one.lower() for one in (self.name, name)}
        return self.subject.likeness(Subject.of(name)) if len(dated) == 1 else 0


def best_readings(facts: list[Fact]) -> list[Fact]:
    """What the adviser confirmed, or else what was verified, or else all that is offered."""
    for status in (Status.CONFIRMED, Status.VERIFIED):
        if best := [fact for fact in facts if fact.status is status]:
            return best
    return facts


def settled(sources: Sequence[Source]) -> str | None:
    return sources[0].value if len(sources) == 1 and sources[0].status.accepted else None


def papers_of(documents: Iterable[Document], kind: Kind) -> list[Paper]:
    papers = (Paper(document, part) for document in documents for part in document.parts)
    return [paper for paper in papers if paper.kind is kind]


def short_id(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def decisions_in(documents: Iterable[Document]) -> list[Decision]:
    """Newest first."""
    decisions: list[Decision] = []
    for paper in papers_of(documents, Kind.VA_DECISION):
        alone = Decision([paper])
        if whole := next((other for other in decisions if _are_one(alone, other)), None):
            whole.papers.append(paper)
        else:
            decisions.append(alone)
    return sorted(decisions, key=lambda one: one.date or datetime.date.min, reverse=True)


def issues_in(decisions: Sequence[Decision], as_of: datetime.date) -> list[Issue]:
    """A later decision on an issue replaces the earlier one."""
    issues: list[Issue] = []
    ruled = any(not entry.is_inferred for decision in decisions for entry in decision.entries())
    for decision in decisions:
        entries = [entry for entry in decision.entries() if not (ruled and entry.is_inferred)]
        decided = _issues_of(decision, entries) if entries or not decision.entries() else []
        replaced = set()
        for later in issues if decision.date else ():
            nearness = {issue: later.likeness(issue.name) for issue in decided if issue.entries and later.entries}
            best = max(nearness.values(), default=0)
            nearest = [issue for issue in nearness if nearness[issue] == best]
            if best == 3 or (best == 2 and len(nearest) == 1) or (best and _carries_on(later, nearest, as_of)):
                later.earlier += nearest
                replaced.update(nearest)
        issues += [issue for issue in decided if issue not in replaced]
    return issues


def _name_in(fact: Fact) -> str:
    return fact.item or fact.evidence.quote


def _distinct(sources: Iterable[Source]) -> tuple[Source, ...]:
    """The best source for each value, from among those that are most to be trusted."""
    by_status: dict[Status, dict[str, Source]] = defaultdict(dict)
    for source in sources:
        by_status[source.status].setdefault(source.value, source)
    best = by_status[Status.CONFIRMED] or by_status[Status.VERIFIED] or by_status[Status.NEEDS_REVIEW]
    return tuple(best.values())


def _are_one(one: Decision, other: Decision) -> bool:
    """A rating decision and the letter that enclosed it are one decision, even when they come as two files."""
    rating, letter = (one, other) if one.date_is_estimate else (other, one)
    wait = LETTER_FOLLOWS_WITHIN if rating.date_is_estimate != letter.date_is_estimate else datetime.timedelta()
    if not (rating.date and letter.date and rating.date <= letter.date <= rating.date + wait):
        return False
    ours, theirs = ([Subject.of(entry.name) for entry in each.entries()] for each in (one, other))
    return not ours or not theirs or any(subject.likeness(second) for subject in ours for second in theirs)


def _issues_of(decision: Decision, entries: list[Entry]) -> list[Issue]:
    """An issue takes its id from the first paper that named it, so that adding another changes nothing."""
    issues: list[Issue] = []
    for entry in entries:
        elsewhere = (issue for issue in issues if all(one.paper is not entry.paper for one in issue.entries))
        same = max(elsewhere, key=lambda issue: issue.likeness(entry.name), default=None)
        if same and (
            same.name == entry.name or same.likeness(entry.name) > 1 or _is_its_only_peer(same, entry, entries)
        ):
            same.entries.append(entry)
        else:
            issues.append(Issue(entry.id, entry.name, decision, [entry]))
    merits = [issue for issue in issues if {source.value for source in issue.outcomes} != {IssueOutcome.REOPENED}]
    issues = [issue for issue in issues if issue in merits or not any(one.likeness(issue.name) > 1 for one in merits)]
    return issues or [Issue(decision.papers[0].id, f"The decision in {decision.filename}", decision)]


def _is_its_only_peer(issue: Issue, entry: Entry, entries: list[Entry]) -> bool:
    """A letter and its rating may each have their own name for the one issue on a part of the body."""
    return [one for one in entries if issue.likeness(one.name) and one not in issue.entries] == [entry]


def _carries_on(later: Issue, nearest: list[Issue], as_of: datetime.date) -> bool:
    """Two disabilities of one knee may or may not be one issue. A review takes up one that was decided before, and
    otherwise they are joined only when no deadline can be lost."""
    earlier = nearest[0].decision
    if earlier and earlier.date and as_of - earlier.date > YEAR:
        return later.about_a_rating or not later.earlier
    kind = settled(later.decision.kinds) if later.decision else None
    return len(nearest) == 1 and not later.earlier and kind is not None and kind not in _FIRST_LOOKS
