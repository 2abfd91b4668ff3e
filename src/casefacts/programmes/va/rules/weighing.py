"""Weighs each piece of evidence for one issue: what it says of that condition, and whether VA has seen it."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from casefacts.domain.facts import Fact, Field
from casefacts.domain.review import Source
from casefacts.domain.va import Element, EvidenceType, Opinion, Says
from casefacts.domain.va.conditions import SCARS, UNEMPLOYABILITY, Condition, Subject
from casefacts.programmes.va.rules.decided_issues import Issue, Paper
from casefacts.programmes.va.rules.newness import Newness, is_a_list, is_later, newness_of

_SPEAKS_TO = {
    Says.OPINION: Element.LINK,
    Says.DIAGNOSIS: Element.DIAGNOSIS,
    Says.EVENT: Element.EVENT,
    Says.WORSE: Element.SEVERITY,
    Says.SYMPTOMS: Element.SEVERITY,
}
_LAY = (EvidenceType.BUDDY_STATEMENT, EvidenceType.PERSONAL_STATEMENT)


@dataclass(frozen=True, slots=True)
class Finding:
    says: Says | None
    """None where a condition is named and nothing more is known."""
    element: Element | None
    missing: bool
    """VA gave the want of that element as a reason."""
    source: Source


@dataclass(frozen=True, slots=True, kw_only=True)
class Exhibit:
    """One piece of evidence, as it stands to one issue."""

    filename: str
    evidence_type: EvidenceType | None
    """None until its type is verified or confirmed."""
    date: datetime.date | None
    newness: Newness
    on_this_issue: bool | None
    """False where it denies the condition or only names it. None where the paper does not show."""
    opinion: Opinion | None
    sources: tuple[Source, ...]
    author: str | None = None
    findings: tuple[Finding, ...] = ()
    listed_as: str | None = None
    """The entry in VA's list of evidence that is, or may be, this paper."""
    counts: bool | None = None
    """Whether it is a ground for a supplemental claim. None where only the adviser can say."""
    why: str = ""


def exhibits_for(issue: Issue, notice: datetime.date | None, papers: list[Paper]) -> Iterator[Exhibit]:
    """Evidence that speaks only of other conditions is left out."""
    decisions = [one.decision for one in (issue, *issue.earlier) if one.decision]
    listed = [entry for decision in decisions for entry in decision.considered]
    missing = {source.value for one in (issue, *issue.earlier[:1]) for source in one.sources(Field.DENIAL_REASON)}
    for paper in papers:
        types = paper.readings(Field.EVIDENCE_TYPE)
        said = [fact for fact in paper.part.offered(Field.CONDITION) if _concerns(issue.subject, fact)]
        if not types or (not said and _is_about_something_else(paper, issue.subject)):
            continue
        kind = EvidenceType(types[0].value) if types[0].status.accepted else None
        opinions = [fact for fact in paper.part.offered(Field.NEXUS_OPINION) if _is_on(issue.subject, fact, said)]
        newness, entry = newness_of(paper, notice, listed)
        if newness is Newness.NEW and not (is_later(paper, notice) or is_a_list(decisions[0].considered)):
            newness = Newness.OLDER if paper.date else Newness.UNKNOWN  # Only an earlier decision's list lacks it.
        bears, authors = _bears(said, opinions, issue), paper.part.offered(Field.AUTHOR)
        # Whatever a clinician's paper is called, it is evidence.
        sure = kind is not None or any(author.role == "clinician" for author in authors)
        counts, why = _weigh(EvidenceType(types[0].value), sure, bears, opinions, newness)
        yield Exhibit(
            filename=paper.document.filename,
            evidence_type=kind,
            date=paper.date,
            newness=newness,
            on_this_issue=True if kind is EvidenceType.DD214 else bears,
            opinion=_opinion(opinions),
            sources=paper.citing([*types, *paper.readings(Field.DOCUMENT_DATE), *opinions]),
            author=", ".join(author.value for author in authors[:2]) or None,
            findings=_findings(paper, said, missing, lay=types[0].value in _LAY),
            listed_as=entry.evidence.quote if entry else None,
            counts=counts,
            why=why,
        )


def _condition(fact: Fact) -> Condition:
    return Condition.parse((fact.item or fact.value).partition(":")[0])


def _concerns(subject: Subject, fact: Fact) -> bool:
    if subject.conditions:
        wanted = (*subject.conditions, *(subject.formerly.conditions if subject.formerly else ()))
        # A finding on a joint says nothing of a scar over it.
        wanted = tuple(one for one in wanted if one.name == SCARS) or wanted
        return any(one.may_be(_condition(fact)) for one in wanted)
    return bool(subject.words) and subject.words <= set(re.findall(r"\w+", fact.evidence.quote.lower()))


def _is_about_something_else(paper: Paper, subject: Subject) -> bool:
    """Any condition can keep someone from working, and one that has no name here could be in any paper. A clinician
    names what was treated, but a witness may only describe it."""
    others = [fact for fact in paper.part.offered(Field.CONDITION) if fact.role not in (Says.ABSENT, Says.PASSING)]
    if subject.names(UNEMPLOYABILITY):
        return bool(others) and not any(re.search(r"\bwork|\bjob|employ", one.evidence.quote) for one in others)
    is_a_record = paper.readings(Field.EVIDENCE_TYPE)[0].value == EvidenceType.MEDICAL_RECORDS
    return bool((others or is_a_record) and subject.conditions)


def _is_on(subject: Subject, opinion: Fact, said: Sequence[Fact]) -> bool:
    """An opinion that names no condition is on whatever the letter is about."""
    if opinion.role:
        return any(
            one.may_be(Condition.parse(named)) for named in opinion.role.split("; ") for one in subject.conditions
        )
    return not said or any(fact.role not in (Says.ABSENT, Says.PASSING) for fact in said)


def _bears(said: Sequence[Fact], opinions: Sequence[Fact], issue: Issue) -> bool | None:
    """A finding on "the knee" will do, unless the decision has both knees."""
    firm = {fact.evidence for fact in opinions if fact.status.accepted}
    findings = [fact for fact in said if fact.role in _SPEAKS_TO and (fact.status.accepted or fact.evidence in firm)]
    entries = issue.decision.entries() if issue.decision else ()
    decided = {one for entry in entries for one in Subject.of(entry.name).conditions}
    sided = any({(name, "left"), (name, "right")} <= decided for name, _ in issue.subject.conditions)
    if any(_condition(fact).side or not sided for fact in findings):
        return True
    return False if said and all(fact.role and fact.status.accepted for fact in said) and not findings else None


def _opinion(facts: Sequence[Fact]) -> Opinion | None:
    """A letter may reject one theory and support another, and one is enough."""
    given = {fact.value for fact in facts}
    return next((opinion for opinion in Opinion if opinion in given), None)


def _weigh(
    kind: EvidenceType, sure: bool, bears: bool | None, opinions: Sequence[Fact], newness: Newness
) -> tuple[bool | None, str]:
    """The first of these that holds decides."""
    opinion = _opinion(opinions)
    firm = any(fact.value == opinion and fact.status.accepted for fact in opinions)
    tests = (
        (newness is Newness.CONSIDERED, False, "VA lists it among the evidence that it considered."),
        (kind is EvidenceType.DD214, False, "It shows service, and says nothing of this condition."),
        (bears is False, False, "It only denies the condition, or names it in passing."),
        (opinion is Opinion.UNFAVOURABLE and firm, False, "Its opinion is against the claim."),
        (opinion is Opinion.INCONCLUSIVE, None, "Its opinion is too weak to show a link, though it may be relevant."),
        (opinions and not firm, None, "It is not clear which way its opinion goes."),
        (kind is EvidenceType.NEXUS_LETTER and bears and not opinions, None, "No opinion on this condition was read."),
        (bears is None, None, "It is not clear that it makes a finding on this condition."),
        (
            newness is Newness.OLDER,
            None,
            "It is older than the decision, and the papers do not show whether VA had it.",
        ),
        (newness is Newness.UNKNOWN, None, "It has no clear date, and the papers do not show whether VA had it."),
        (
            kind is EvidenceType.PERSONAL_STATEMENT,
            None,
            "The veteran's own account counts if it tells VA something new.",
        ),
        (not sure, None, "It is not clear what kind of paper it is."),
    )
    unseen = (True, "VA has not seen it, and it bears on this condition.")
    return next(((counts, why) for holds, counts, why in tests if holds), unseen)


def _findings(paper: Paper, said: Sequence[Fact], missing: set[str], *, lay: bool) -> tuple[Finding, ...]:
    """The sentences relied on, with those that supply what VA missed first. Or else those that were passed over."""
    findings = []
    for fact in [fact for fact in said if fact.role in _SPEAKS_TO] or said:
        says = Says(fact.role) if fact.role else None
        # A witness can tell what they saw, but cannot diagnose.
        element = Element.SEVERITY if lay and says is Says.DIAGNOSIS else _SPEAKS_TO.get(says) if says else None
        findings.append(Finding(says, element, element in missing, Source.of(paper.document, fact)))
    order = [*_SPEAKS_TO, Says.ABSENT, Says.PASSING, None]
    return tuple(sorted(findings, key=lambda one: (not one.missing, order.index(one.says))))
