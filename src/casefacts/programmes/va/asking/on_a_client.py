"""A veteran's case: each issue's next step and deadline, VA's reasons, and the ratings."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from casefacts.answering.from_case.telling import Told, status_of, told
from casefacts.domain.dates import us_date
from casefacts.domain.review import Source
from casefacts.domain.va.conditions import Condition, Subject, mentions_in
from casefacts.learning import Labeller, plain_features
from casefacts.programmes.va.rules.assessment import VaAssessment
from casefacts.programmes.va.rules.issues import IssueAdvice

_SURE = 0.6


def _features(question: str) -> Iterator[str]:
    for _, start, end in reversed(list(mentions_in(question))):
        question = f"{question[:start]}x{question[end:]}"
    yield from plain_features(question)


_WANTED = Labeller(Path(__file__).parent / "examples" / "veteran", _features, trust=100)


def own_answer(result: VaAssessment, question: str) -> Told | None:
    """None if it asks something else, or for the rating or reasons on what is no issue, as the papers may tell."""
    chances, named = _WANTED.chances(question), [mention.condition for mention in mentions_in(question)]
    issues = [
        issue
        for issue in result.issues
        if not named or any(one.may_be(other) for one in Subject.of(issue.issue).conditions for other in named)
    ]
    if chances.best == "other" or chances[chances.best] < _SURE:
        return None
    if not issues:
        return _no_such_issue(result, named) if chances.best == "step" else None
    if chances.best == "rating":
        return _rated(issues) if named else _combined(result)
    return _reasons(issues) if chances.best == "reasons" else _steps(issues)


def _title(issue: IssueAdvice) -> str:
    return f"{issue.issue} ({issue.outcome.replace('_', ' ')})" if issue.outcome else issue.issue


def _no_such_issue(result: VaAssessment, named: Sequence[Condition]) -> Told:
    said = [
        f"There is no issue here that names: {', '.join(map(str, dict.fromkeys(named)))}.",
        f"The issues are: {'; '.join(one.issue for one in result.issues)}.",
        "If VA has decided it, add that letter. If it was never claimed, enter it on the VA tab.",
    ]
    return told("the next step and its deadline", said)


def _steps(issues: Sequence[IssueAdvice]) -> Told:
    """The nearest deadline leads, since it may be the same for every issue."""
    said = [f"{_title(one)}: {one.next_step}." for one in issues]
    upcoming = [(limit, one) for one in issues for limit in one.timeline if not limit.passed]
    if upcoming:
        first, issue = min(upcoming, key=lambda each: each[0].date)
        caveat = "" if issue.date_confirmed else ", provisional until the notice date is confirmed"
        whose = "" if all(limit.date == first.date for limit, _ in upcoming) else f" {first.title}: {issue.issue}."
        said.insert(0, f"Next deadline: {first.when}{caveat}.{whose}")
    elif passed := [limit for one in issues for limit in one.timeline]:
        said.append(f"The last time limit ended on {us_date(max(limit.date for limit in passed))}.")
    if undated := [one.issue for one in issues if one.outcome and not one.decision_date]:
        said.append(f"No deadline is known until the notice letter’s date is entered, for: {'; '.join(undated)}.")
    if any(one.questions or one.to_confirm for one in issues):
        said.append("Provisional: the VA tab has points still to check.")
    return told("the next step and its deadline", said, [source for one in issues for source in one.sources[:1]])


def _reasons(issues: Sequence[IssueAdvice]) -> Told | None:
    said: list[str] = []
    sources: list[Source] = []
    for issue in (one for one in issues if one.reasons or one.favorable_findings):
        said.append(f"{_title(issue)}.")
        for heading, found in (("VA’s reasons", issue.reasons), ("Favorable findings", issue.favorable_findings)):
            quotes = dict.fromkeys(f"“{' '.join(one.evidence.quote.split())}”" for one in found)
            said += [f"{heading}:", *quotes] if quotes else []
            sources += found
    return told("VA’s reasons", said, sources) if said else None


def _rated(issues: Sequence[IssueAdvice]) -> Told:
    said = []
    for one in issues:
        since = f", effective {us_date(one.effective_date)}" if one.effective_date else ""
        said.append(f"{'No rating is known' if one.percent is None else f'{one.percent}%{since}'}: {_title(one)}.")
    return told("the rating", said, [source for one in issues for source in one.sources[:1]])


def _combined(result: VaAssessment) -> Told | None:
    if not (ratings := result.ratings):
        return None
    stated, held = ratings.stated, "; ".join(f"{one.issue}, {one.percent}%" for one in ratings.held)
    said = [
        f"{stated.value}% is the combined rating that VA gives. {status_of([stated])}" if stated else "",
        f"The ratings known here combine to {'at least ' * bool(ratings.unknown)}{ratings.combined}%: {held}.",
    ]
    return told("the combined rating", said, filter(None, [stated, *(one.source for one in ratings.held)]))
