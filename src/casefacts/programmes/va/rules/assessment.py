"""The VA check: a recommendation for each issue, in the envelope that every topic shares."""

import datetime
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from casefacts.domain.assessment import Assessment, Criterion, Outcome, Recommendation, Topic, Unconfirmed, overall
from casefacts.domain.documents import Document, FileStatus, Kind
from casefacts.domain.va import Opinion
from casefacts.programmes.va.rules.deadlines import Deadline
from casefacts.programmes.va.rules.decided_issues import Issue, issues_in, papers_of, short_id
from casefacts.programmes.va.rules.interview import Answers
from casefacts.programmes.va.rules.issues import IssueAdvice, advise_on

RULE_VERSION = "38 CFR 3.2500 as of 2019, with VA's forms to June 2026"
_NEEDS_A_REPRESENTATIVE = {"see_representative", "proposed_reduction"}
_UNCONFIRMED_DATE_CONFIDENCE = 0.8


@dataclass(frozen=True, kw_only=True)
class VaAssessment(Assessment):
    issues: tuple[IssueAdvice, ...]


def check_va(documents: Sequence[Document], answers: Answers, as_of: datetime.date) -> VaAssessment:
    decided = issues_in(documents, as_of)
    unclaimed = [Issue(short_id(name), name) for name in dict.fromkeys(answers.new_conditions)]
    issues = decided + unclaimed or [Issue("claim", "The claim")]
    for_all = answers.model_dump(exclude_unset=True, exclude={"issues", "new_conditions"})
    misplaced = [name for name in _for_one_issue_only(decided) if name in for_all]
    evidence = papers_of(documents, Kind.VA_EVIDENCE)

    advised = []
    for issue in issues:
        given: dict[str, Any] = {name: value for name, value in for_all.items() if name not in misplaced}
        if issue.id in answers.issues:
            given |= answers.issues[issue.id].model_dump(exclude_unset=True)
        if issue in unclaimed:
            given["is_first_claim"] = True
        advised.append(advise_on(issue, given, evidence, as_of, only_issue=len(issues) == 1))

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
        warnings=_warnings(documents, advised, misplaced, answers),
        issues=tuple(advised),
    )


def _for_one_issue_only(decided: list[Issue]) -> list[str]:
    """Answers that describe one decision or one outcome, where the papers hold several."""
    several_decisions = len({issue.decision.id for issue in decided if issue.decision}) > 1
    return [
        *(["decision_date", "decision_type"] if several_decisions else []),
        *(["previous_outcome", "is_first_claim"] if len(decided) > 1 else []),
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
    left = {0: "today", 1: "1 day left"}.get(deadline.days_left, f"{deadline.days_left} days left")
    caveat = "" if one.date_confirmed else "; provisional until the notice date is confirmed"
    return f"{deadline.date.day} {deadline.date:%B %Y} ({left}{caveat})"


def _recommendation(one: IssueAdvice) -> Recommendation | None:
    advice = one.recommendation
    if advice is None or advice.recommended_form is None:
        return None
    return Recommendation(
        type="va_form",
        priority="high" if "approaching_appeal_deadline" in advice.edge_case_flags else "medium",
        action=f"{one.issue}: {advice.recommended_form.label}",
        steps=(
            *(f"{deadline.title}: by {_when(deadline, one)}" for deadline in _upcoming(one)),
            *(f"Form {form.id}, {form.title}" for form in advice.companions),
            *advice.notes,
        ),
    )


def _headline(advised: list[IssueAdvice]) -> str:
    if len(advised) == 1:
        return advised[0].next_step
    steps = Counter(one.recommended_form or one.next_step.lower() for one in advised)
    return f"{len(advised)} issues: " + ", ".join(f"{step} for {count}" for step, count in steps.items())


def _confidence(one: IssueAdvice) -> float:
    if one.recommendation is None:
        return 0.0
    provisional = one.timeline and not one.date_confirmed
    return min(one.recommendation.confidence_score, _UNCONFIRMED_DATE_CONFIDENCE if provisional else 1.0)


def _warnings(
    documents: Sequence[Document], advised: list[IssueAdvice], misplaced: list[str], answers: Answers
) -> tuple[str, ...]:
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
        for paper in papers_of(documents, Kind.UNKNOWN)
    ]
    warnings += [f"The answer {name} was not used: give it for each issue, under `issues`." for name in misplaced]
    stray = sorted(answers.issues.keys() - {one.id for one in advised})
    warnings += [f"Answers for the issue {issue_id} were not used: it is not a current issue." for issue_id in stray]
    return tuple(dict.fromkeys(warnings))
