"""A household's SNAP position from its papers and its interview, with the questions that are still open."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

from casefacts.domain.assessment import Assessment, Criterion, Outcome, Recommendation, Topic, Unconfirmed, overall
from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import ZERO
from casefacts.domain.ranges import Range
from casefacts.domain.review import ReviewItem, Total
from casefacts.programmes.snap.rules.criteria import SCREENS, money_criteria, screen_criteria
from casefacts.programmes.snap.rules.determination import Determination
from casefacts.programmes.snap.rules.flat_household import flat_name
from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.inputs import (
    INCOMES,
    Figures,
    gather,
    with_more_to_come,
    with_premiums,
    worksheet_inputs,
)
from casefacts.programmes.snap.rules.interview import About, Answers
from casefacts.programmes.snap.rules.open_household import OpenHousehold
from casefacts.programmes.snap.rules.partly_known import Item, Shown
from casefacts.programmes.snap.rules.people.person import name_of, question_about
from casefacts.programmes.snap.rules.people.roster import Listed, listed, needed_of_each
from casefacts.programmes.snap.rules.policy import Policy, find_policy
from casefacts.programmes.snap.rules.possibilities import Possibilities, Run, can_be_tried, payable
from casefacts.programmes.snap.rules.verification import Verification, verification
from casefacts.programmes.snap.rules.worksheet import TITLES, Worksheet, WorksheetInput, benefit_in_words, content_of

_NEEDED_FIRST = ("state", "household_size", "elderly_or_disabled")
_CONDITIONS = (*SCREENS, "papers_complete")
_TOTALS = {"earned_income": Total.INCOME, "unearned_income": Total.INCOME, "resources": Total.ASSETS}
_TYPED_WEIGHT = 0.8
_ALL_UNCHECKED = 0.2
_APPLY = Recommendation("apply", "high", "Apply now if the household has not: benefits run from the day of filing.")


@dataclass(frozen=True, kw_only=True)
class SnapAssessment(Assessment):
    inputs: tuple[WorksheetInput, ...]
    questions: tuple[Unconfirmed, ...]
    """The missing inputs that could change the verdict or the benefit."""
    benefit: Range
    """For a full month, once any income that has ended is gone. Unknown until eligibility is settled."""
    first_month_benefit: Range
    expedited: bool | None
    worksheet: Worksheet | None
    """Once eligibility and who counts are settled. While the benefit is a range, it works out the low end."""
    household: Household | None
    """The oracle's input, once no missing input could change its answer."""
    people: tuple[Listed, ...]
    items: tuple[Item, ...]
    verification: Verification


def check_snap(
    papers: Shown, answers: Answers, as_of: datetime.date, applicant: str | None = None, own_packs: Path | None = None
) -> SnapAssessment:
    try:
        return _check(papers, answers, as_of, applicant, own_packs)
    except InvalidInput as error:
        name = flat_name(error.field)
        if name == "flatRateCosts":
            name = next(f"incomes.{n}.flat_rate_costs" for n, i in enumerate(answers.incomes) if i.flat_rate_costs)
        field = "as_of" if name == "application_date" and not answers.application_date else f"answers.snap.{name}"
        raise InvalidInput(field, error.problem) from error


def _check(
    papers: Shown, answers: Answers, as_of: datetime.date, applicant: str | None, own_packs: Path | None
) -> SnapAssessment:
    answers.check_who_is_named()
    day = answers.application_date or as_of
    policy = find_policy(answers.state, day, answers.allotment_area, own_packs) if answers.state else None
    figures, items = gather(papers, answers, policy)
    if "papers_complete" in answers.model_fields_set and not answers.papers_complete:
        figures = with_more_to_come(figures)
    missing = _needed_first(answers, policy)
    home = OpenHousehold(answers, figures, items, policy, day) if policy and not missing else None
    people = listed(home.roster) if home else ()
    figures = with_premiums(figures, items, people)
    possible = Possibilities(figures, home.choices, home.run) if home and can_be_tried(home.choices) else None

    choices = home.questions if home else {}
    unknown = [name for name in TITLES if not figures[name].known and not (home and name == "medical_expenses")]
    open_inputs = (
        possible.deciding if possible else [*missing, *(c for c in choices if home and home.choices[c][1:]), *unknown]
    )
    eligible = possible.agreed(payable) if possible else None
    criteria = _criteria(figures, possible, answers)
    needs_people = any(c.criterion in SCREENS and c.status is not Outcome.ELIGIBLE for c in criteria)
    review_items = _review_items(papers, figures, open_inputs if possible else [], verdict_is_open=eligible is None)
    result = overall(criteria, review_items)
    conditions = _CONDITIONS[-1:] if answers.people else _CONDITIONS
    unasked = [name for name in conditions if name not in answers.model_fields_set]

    def spanning(of: Callable[[Determination], Decimal]) -> Range:
        if result is Outcome.NOT_ELIGIBLE:
            return Range.exactly(ZERO)
        return Range.spanning(map(of, possible.results)) if possible and eligible else Range()

    benefit = spanning(lambda r: r.ongoing.benefit_amount)
    expedited = possible.agreed(lambda r: r.eligible and r.expedited) if possible else None
    amount = benefit_in_words(benefit, spanning(lambda r: r.benefit_amount), day)
    headline = _headline(result, amount, len(unasked), needs_people)
    who_is_open = eligible and any(name in choices for name in open_inputs)
    shown = possible.cautious() if possible and eligible is not None and not who_is_open else None
    inputs = worksheet_inputs(figures)
    to_ask = [q for name in open_inputs for q in choices.get(name) or _about(name, figures, answers)]
    questions = _questions(["people"] * needs_people + to_ask, answers, items)
    return SnapAssessment(
        topic=Topic.SNAP_ELIGIBILITY,
        as_of=as_of,
        overall_result=result,
        headline=headline,
        answer=_answer(headline, criteria, None if needs_people else shown, questions),
        confidence=_confidence(figures, open_inputs, len(unasked)) if shown else 0,
        criteria=criteria,
        rule_version=policy.version if policy else "snap",
        provisional=bool(unasked),
        to_confirm=_questions(unasked, answers, items),
        recommendations=_recommendations(result, expedited, has_applied=day < as_of),
        review_items=review_items,
        sources=tuple(dict.fromkeys(source.filename for given in inputs for source in given.evidence)),
        warnings=(*papers.case.warnings, *(possible.cautious().result.warnings if possible else ())),
        inputs=inputs,
        questions=questions,
        benefit=benefit,
        first_month_benefit=spanning(lambda r: r.first_month_benefit),
        expedited=expedited,
        worksheet=_worksheet(headline, shown, inputs, people, questions, applicant) if shown else None,
        household=shown.household if shown and not questions else None,
        people=people,
        items=items,
        verification=verification(answers, people, figures, items, None if needs_people else expedited, day),
    )


def _needed_first(answers: Answers, policy: Policy | None) -> list[str]:
    needed = ["state"] if answers.people else list(_NEEDED_FIRST)
    if policy and len(policy.utilities.regions) > 1 and answers.utility_allowance is None:
        needed.append("region")
    return [name for name in needed if not getattr(answers, name)] + needed_of_each(answers.people or ())


def _criteria(figures: Figures, possible: Possibilities | None, answers: Answers) -> tuple[Criterion, ...]:
    money, screens = list(money_criteria(figures, possible)), [] if answers.people else list(screen_criteria(answers))
    if any(screen.status is Outcome.REQUIRES_REVIEW for screen in screens):
        # Leaving a member out changes the size and the income, so a refusal is not safe either.
        money = [replace(c, status=Outcome.REQUIRES_REVIEW) if c.status is Outcome.NOT_ELIGIBLE else c for c in money]
    return (*money, *screens)


def _review_items(
    papers: Shown, figures: Figures, deciding: Sequence[str], *, verdict_is_open: bool
) -> tuple[ReviewItem, ...]:
    """Those on income or assets, and any on a fact that an input cites, such as the rent."""
    totals = {_TOTALS[name] for name in deciding if name in _TOTALS}
    cited = {source.fact_id: name for name, figure in figures.items() for source in figure.evidence if source.fact_id}
    found = []
    for item in papers.case.review_items:
        inputs = {cited[s.fact_id] for option in item.options for s in option.evidence if s.fact_id in cited}
        if inputs or set(_TOTALS.values()).intersection(item.affects):
            decides = inputs.intersection(deciding) or (totals.intersection(item.affects) and not _about_deposits(item))
            affects = item.affects or (Total.SPENDING,)
            found.append(replace(item, affects=affects, could_change_outcome=verdict_is_open and bool(decides)))
    return tuple(found)


def _about_deposits(item: ReviewItem) -> bool:
    """No answer about a deposit gives the income before deductions."""
    return not any(source.fact_id for option in item.options for source in option.evidence)


def _about(name: str, figures: Figures, answers: Answers) -> Sequence[str]:
    if name in figures and figures[name].questions:
        return (*[name] * (not answers.people), *figures[name].questions)
    return ["incomes" if answers.people and name in INCOMES and name not in answers.model_fields_set else name]


def _questions(ids: Sequence[str], answers: Answers, items: Sequence[Item]) -> tuple[Unconfirmed, ...]:
    def in_words(asked: str) -> str:
        section, _, field = asked.rpartition(".")
        if not section:
            return str(Answers.model_fields[asked].title)
        if section.startswith("people."):
            n = int(section.removeprefix("people."))
            return question_about(field, name_of((answers.people or ())[n], n))
        item = next(item for item in items if item.asked_at(field) == asked)
        return str(About.model_fields[field].title).format(name=item.title)

    return tuple(Unconfirmed(asked, in_words(asked)) for asked in dict.fromkeys(ids))


def _headline(result: Outcome, amount: str, unasked: int, needs_people: bool) -> str:
    if result is Outcome.NOT_ELIGIBLE:
        return "Not eligible"
    if needs_people:
        return "Not known until each person is listed"
    if result is not Outcome.ELIGIBLE:
        return "Needs review" if result is Outcome.REQUIRES_REVIEW else "Not known yet"
    if unasked:
        return f"Within the money limits; {unasked} condition{'s' * (unasked > 1)} unchecked. {amount}"
    return f"Eligible for {amount}"


def _answer(headline: str, criteria: Sequence[Criterion], shown: Run | None, questions: Sequence[Unconfirmed]) -> str:
    sentences = [f"{headline}.", *([shown.result.ongoing.reason] if shown else [])]
    sentences += [
        f"{c.title}: {c.explanation}" for c in criteria if c.criterion in SCREENS and c.status is not Outcome.ELIGIBLE
    ]
    if questions:
        more = f" There are {len(questions)} questions in all." if len(questions) > 1 else ""
        sentences.append(f"Ask next: {questions[0].question}{more}")
    return " ".join(sentences)


def _confidence(figures: Figures, open_inputs: Sequence[str], unasked: int) -> float:
    """The mean weight of the inputs, less up to a fifth for unchecked conditions. It is not a probability."""
    weights = [0 if name in open_inputs else 1 if figures[name].evidence else _TYPED_WEIGHT for name in TITLES]
    return round(sum(weights) / len(weights) * (1 - _ALL_UNCHECKED * unasked / len(_CONDITIONS)), 2)


def _recommendations(result: Outcome, expedited: bool | None, *, has_applied: bool) -> tuple[Recommendation, ...]:
    if result is Outcome.NOT_ELIGIBLE:
        return ()
    apply = () if has_applied else (_APPLY,)
    if expedited is False:
        return apply
    action = "Ask for expedited service: benefits are due within seven days of filing."
    if expedited is None:
        action = "Check for expedited service, which pays within seven days. The open questions decide it."
    return (*apply, Recommendation("expedited_service", "high" if expedited else "medium", action))


def _worksheet(
    headline: str,
    shown: Run,
    inputs: tuple[WorksheetInput, ...],
    people: tuple[Listed, ...],
    questions: Sequence[Unconfirmed],
    applicant: str | None,
) -> Worksheet:
    result = shown.result
    if questions:
        caution = "Some inputs are not known. The steps count only what is shown, so their figures may change."
        result = replace(result, warnings=(caution, *result.warnings))
    return Worksheet(
        headline=headline, content=content_of(shown.household, result, applicant), inputs=inputs, people=people
    )
