"""The VA check: a recommendation for each issue, in the envelope that every topic shares."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from casefacts.domain.assessment import Assessment, Criterion, Outcome, Recommendation, Topic, Unconfirmed, overall
from casefacts.domain.documents import Document, FileStatus, Kind
from casefacts.domain.facts import Field
from casefacts.domain.va import Opinion
from casefacts.domain.va.conditions import Condition
from casefacts.programmes.va.rules.deadlines import Deadline
from casefacts.programmes.va.rules.decided_issues import Issue, decisions_in, issues_in, papers_of, short_id
from casefacts.programmes.va.rules.interview import LASTING, Answers
from casefacts.programmes.va.rules.issues import IssueAdvice, advise_on
from casefacts.programmes.va.rules.ratings import Ratings, ratings_in

RULE_VERSION = "38 CFR 3.2500 as of 2019, with VA's forms to June 2026"
_NEEDS_A_REPRESENTATIVE = {"see_representative", "proposed_reduction"}
_PROVISIONAL_CONFIDENCE = 0.8


@dataclass(frozen=True, kw_only=True)
class VaAssessment(Assessment):
    issues: tuple[IssueAdvice, ...]
    ratings: Ratings | None = None


def check_va(documents: Sequence[Document], answers: Answers, as_of: datetime.date) -> VaAssessment:
    decisions = decisions_in(documents)
    decided = issues_in(decisions, as_of)
    named = dict.fromkeys(answers.new_conditions)
    claimed = [name for name in named if any(issue.likeness(name) > 1 for issue in decided)]
    unclaimed = [Issue(short_id(name), name) for name in named if name not in claimed]
    issues = decided + unclaimed or [Issue("claim", "The claim")]
    for_all = answers.model_dump(exclude_unset=True, exclude={"issues", "new_conditions"})
    misplaced = [name for name in _for_one_issue_only(decided) if name in for_all]
    evidence = papers_of(documents, Kind.VA_EVIDENCE)

    advised = []
    for issue in issues:
        given: dict[str, Any] = {name: value for name, value in for_all.items() if name not in misplaced}
        given |= _answers_on(issue, answers)
        if issue in unclaimed:
            given["is_first_claim"] = True
        later = list(_signs_of_review(issue, decided, documents))
        advised.append(advise_on(issue, given, evidence, as_of, later, _typed_date(issue, decided, answers)))
    advised.sort(key=lambda one: not one.proposal)
    ratings = ratings_in(
        decisions, issues, {one.id: one.answers["percent"] for one in advised if "percent" in one.answers}
    )

    criteria = (*map(_criterion, advised), *_unread(documents))
    to_confirm = tuple(
        Unconfirmed(question.id, f"{one.issue}: {question.question}")
        for one in advised
        for question in one.questions + one.to_confirm
    )
    return VaAssessment(
        topic=Topic.VA_FORM_SELECTION,
        as_of=as_of,
        overall_result=overall(criteria),
        headline=_headline(advised) + (" (provisional)" if any(one.to_confirm for one in advised) else ""),
        answer=" ".join(map(_in_brief, advised)),
        confidence=min(map(_confidence, advised)),
        criteria=criteria,
        rule_version=RULE_VERSION,
        provisional=bool(to_confirm),
        to_confirm=to_confirm,
        recommendations=tuple(filter(None, map(_recommendation, advised))),
        sources=tuple(dict.fromkeys(criterion.citation for criterion in criteria)),
        warnings=(
            *_warnings(documents, advised, ratings),
            *(f"The answer {name} was not used: give it for each issue, under `issues`." for name in misplaced),
            *(f"{name} is not treated as a new condition, since VA has decided it." for name in claimed),
            *(
                f"Answers for the issue {one} were not used: it is not a current issue."
                for one in _stray(answers, issues)
            ),
        ),
        issues=tuple(advised),
        ratings=ratings,
    )


def _ids(issue: Issue) -> list[str]:
    return [issue.id, *(entry.id for entry in issue.entries)]


def _answers_on(issue: Issue, answers: Answers) -> dict[str, Any]:
    """Those given under any paper of its latest decision or, failing that, what lasts of those on an earlier one."""
    for one in (issue, *issue.earlier):
        for given in (answers.issues[key] for key in _ids(one) if key in answers.issues):
            return given.model_dump(exclude_unset=True, include=None if one is issue else LASTING)
    return {}


def _typed_date(issue: Issue, decided: list[Issue], answers: Answers) -> datetime.date | None:
    """The date typed for the issues of a letter whose own was not read, unless it may be that of a later decision."""
    if not issue.decision or issue.decision.dates:
        return None
    given = (_answers_on(one, answers) for one in decided if one.decision is issue.decision)
    dates = {one.get("decision_date") for one in given if not (one.get("previous_outcome") or one.get("decision_type"))}
    dates.discard(None)
    return dates.pop() if len(dates) == 1 else None


def _stray(answers: Answers, issues: list[Issue]) -> list[str]:
    return sorted(
        answers.issues.keys() - {key for issue in issues for one in (issue, *issue.earlier) for key in _ids(one)}
    )


def _signs_of_review(issue: Issue, decided: list[Issue], documents: Sequence[Document]) -> Iterator[str]:
    """Papers that may have overtaken its decision."""
    if not (issue.decision and issue.entries and (date := issue.decision.date)):
        return
    for other in decided:
        later = other.decision and other.decision is not issue.decision and (other.decision.date or date) >= date
        if other.decision and later and (not other.entries or (not other.decision.date and issue.likeness(other.name))):
            yield f"{other.decision.filename} could not be read in full, and may be a later decision on it."
    for paper in papers_of(documents, Kind.OFFICIAL_NOTICE):
        named = [Condition.parse((fact.item or "").partition(":")[0]) for fact in paper.part.offered(Field.CONDITION)]
        concerns_it = not named or any(one.may_be(other) for one in issue.subject.conditions for other in named)
        if paper.part.offered(Field.REVIEW_FILED) and (paper.date or date) >= date and concerns_it:
            yield f"In {paper.document.filename} VA acknowledges a request for review."


def _for_one_issue_only(decided: list[Issue]) -> list[str]:
    """Answers that describe one decision or one outcome, where the papers hold several."""
    several_decisions = len({issue.decision for issue in decided if issue.decision}) > 1
    return [
        *(["decision_date", "decision_type"] if several_decisions else []),
        *(["previous_outcome", "is_first_claim", "percent"] if len(decided) > 1 else []),
    ]


def _criterion(one: IssueAdvice) -> Criterion:
    """`eligible` says that the next step is known, even if that step is to wait."""
    advice = one.recommendation
    if advice is None:
        status, said = Outcome.UNKNOWN, _asking(one)
    else:
        needs_help = _NEEDS_A_REPRESENTATIVE.intersection(advice.edge_case_flags)
        status = Outcome.REQUIRES_REVIEW if needs_help else Outcome.ELIGIBLE
        said = f"{one.next_step}. {advice.reason}"
    if upcoming := _upcoming(one):
        said += f" Next deadline: {_when(upcoming[0], one)}."
    return Criterion(
        criterion=f"issue_{one.id}",
        title=one.issue,
        status=status,
        explanation=said,
        citation=advice.citation if advice else "38 CFR 3.2500",
        evidence=(*one.sources, *(source for exhibit in one.evidence for source in exhibit.sources)),
    )


def _in_brief(one: IssueAdvice) -> str:
    return f"{one.issue}: {one.next_step}." if one.recommendation else f"{one.issue}: {_asking(one)}"


def _asking(one: IssueAdvice) -> str:
    return " ".join(["Unknown.", *(question.question for question in one.questions)])


def _unread(documents: Sequence[Document]) -> list[Criterion]:
    unread = [document.filename for document in documents if document.status is not FileStatus.READ]
    if not unread:
        return []
    return [
        Criterion(
            criterion="papers",
            title="Files not read",
            status=Outcome.UNKNOWN,
            explanation=f"A later decision or new evidence could be in {', '.join(unread)}.",
            citation="38 CFR 3.2500",
        )
    ]


def _upcoming(one: IssueAdvice) -> list[Deadline]:
    return [deadline for deadline in one.timeline if not deadline.passed]


def _when(deadline: Deadline, one: IssueAdvice) -> str:
    return deadline.when + ("" if one.date_confirmed else ", provisional until the notice date is confirmed")


def _recommendation(one: IssueAdvice) -> Recommendation | None:
    advice = one.recommendation
    if advice is None or not (advice.recommended_form or one.proposal):
        return None
    return Recommendation(
        type="va_form",
        priority="high" if one.proposal or "approaching_appeal_deadline" in advice.edge_case_flags else "medium",
        action=f"{one.issue}: {one.next_step}",
        steps=(
            *(f"{deadline.title}: by {_when(deadline, one)}" for deadline in _upcoming(one)),
            *(f"Form {form.id}, {form.title}" for form in advice.companions),
            *advice.notes,
        ),
    )


def _headline(advised: list[IssueAdvice]) -> str:
    if len(advised) == 1:
        return advised[0].next_step
    urgent = [one for one in advised if one.proposal and one.recommendation]
    rest = [one for one in advised if one not in urgent]
    steps = Counter(one.recommended_form or one.next_step.lower() for one in rest)
    counted = f"{len(rest)} {'other ' * bool(urgent)}issue{'s' * (len(rest) != 1)}: "
    others = [counted + ", ".join(f"{step} for {count}" for step, count in steps.items())] if rest else []
    return ". ".join([*dict.fromkeys(one.next_step for one in urgent), *others])


def _confidence(one: IssueAdvice) -> float:
    if one.recommendation is None:
        return 0.0
    return min(one.recommendation.confidence_score, _PROVISIONAL_CONFIDENCE if one.to_confirm else 1.0)


def _warnings(documents: Sequence[Document], advised: list[IssueAdvice], ratings: Ratings | None) -> tuple[str, ...]:
    warnings = [
        f"The nexus opinion in {exhibit.filename} is unfavourable. It was not counted as new evidence; take advice "
        "before sending it."
        for one in advised
        for exhibit in one.evidence
        if exhibit.opinion is Opinion.UNFAVOURABLE
    ]
    warnings += [
        f"{paper.document.filename}: {problem}."
        for paper in papers_of(documents, Kind.VA_DECISION)
        for problem in paper.part.problems
    ]
    warnings += [
        f"{paper.document.filename} holds a paper that was not recognised as a decision or as evidence."
        for kind in (Kind.UNKNOWN, Kind.MEDICAL_LETTER)
        for paper in papers_of(documents, kind)
    ]
    if ratings and ratings.stated and ratings.agrees is False:
        warnings.append(
            f"VA gives a combined rating of {ratings.stated.value}%, and the ratings in these papers combine to "
            f"{ratings.combined}%. Either a rating is not among them or VA's figure is wrong: check the code sheet."
        )
    return tuple(dict.fromkeys(warnings))
