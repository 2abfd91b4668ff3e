"""A household's SNAP position from its papers and its interview, with the questions that are still open."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from casefacts.domain.assessment import Assessment, Criterion, Outcome, Recommendation, Topic, Unconfirmed, overall
from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import ZERO
from casefacts.domain.ranges import Range
from casefacts.domain.review import ReviewItem, Total
from casefacts.programmes.snap.rules.criteria import SCREENS, money_criteria, screen_criteria
from casefacts.programmes.snap.rules.household import Household, Resource, ShelterCosts
from casefacts.programmes.snap.rules.inputs import Figures, gather, with_more_to_come, worksheet_inputs
from casefacts.programmes.snap.rules.interview import Answers, question
from casefacts.programmes.snap.rules.oracle import determine
from casefacts.programmes.snap.rules.partly_known import Shown
from casefacts.programmes.snap.rules.policy import Policy, find_policy
from casefacts.programmes.snap.rules.possibilities import Possibilities, Run
from casefacts.programmes.snap.rules.summary import in_flat_terms, members
from casefacts.programmes.snap.rules.worksheet import TITLES, Worksheet, WorksheetInput, content_of, dollars

_NEEDED_FIRST = ("state", "household_size", "elderly_or_disabled")
_CONDITIONS = (*SCREENS, "papers_complete")
_TOTALS = {"earned_income": Total.INCOME, "unearned_income": Total.INCOME, "resources": Total.ASSETS}
_TYPED_WEIGHT = 0.8
_ALL_UNCHECKED = 0.2


@dataclass(frozen=True, kw_only=True)
class SnapAssessment(Assessment):
    inputs: tuple[WorksheetInput, ...]
    questions: tuple[Unconfirmed, ...]
    """The missing inputs that could change the verdict or the benefit."""
    benefit: Range
    """For a full month. Unknown until eligibility is settled."""
    expedited: bool | None
    worksheet: Worksheet | None
    """Once eligibility is settled. While the benefit is a range, it works out the low end."""
    household: Household | None
    """The oracle's input, once no missing input could change its answer."""


def check_snap(
    papers: Shown, answers: Answers, as_of: datetime.date, applicant: str | None = None, own_packs: Path | None = None
) -> SnapAssessment:
    day = answers.application_date or as_of
    try:
        policy = find_policy(answers.state, day, answers.allotment_area, own_packs) if answers.state else None
        figures = gather(papers, answers, policy)
        if "papers_complete" in answers.model_fields_set and not answers.papers_complete:
            figures = with_more_to_come(figures)
        missing = _needed_first(answers, policy)
        possible = Possibilities(figures, partial(_run, answers, policy, day)) if policy and not missing else None
    except InvalidInput as error:
        name = in_flat_terms(error).field
        field = "as_of" if name == "application_date" and not answers.application_date else f"answers.snap.{name}"
        raise InvalidInput(field, error.problem) from error

    open_inputs = possible.deciding if possible else missing + [n for n in TITLES if not figures[n].known]
    eligible = possible.agreed(lambda result: result.eligible) if possible else None
    criteria = _criteria(figures, possible, answers)
    items = _review_items(papers, open_inputs if eligible is None and possible else [])
    result = overall(criteria, items)
    unasked = [name for name in _CONDITIONS if name not in answers.model_fields_set]
    benefit = Range.spanning(r.benefit_amount for r in possible.results) if possible and eligible else Range()
    expedited = possible.agreed(lambda r: r.eligible and r.expedited) if possible else None
    headline = _headline(result, benefit, len(unasked))
    shown = possible.cautious() if possible and eligible is not None else None
    inputs = worksheet_inputs(figures)
    questions = _questions(open_inputs)
    return SnapAssessment(
        topic=Topic.SNAP_ELIGIBILITY,
        as_of=as_of,
        overall_result=result,
        headline=headline,
        answer=_answer(headline, criteria, shown, questions),
        confidence=_confidence(figures, open_inputs, len(unasked)) if eligible is not None else 0,
        criteria=criteria,
        rule_version=policy.version if policy else "snap",
        provisional=bool(unasked),
        to_confirm=_questions(unasked),
        recommendations=_recommendations(result, expedited),
        review_items=items,
        sources=tuple(dict.fromkeys(source.filename for given in inputs for source in given.evidence)),
        warnings=(*papers.case.warnings, *(possible.cautious().result.warnings if possible else ())),
        inputs=inputs,
        questions=questions,
        benefit=Range.exactly(ZERO) if result is Outcome.NOT_ELIGIBLE else benefit,
        expedited=expedited,
        worksheet=_worksheet(headline, shown, inputs, open_inputs, applicant) if shown else None,
        household=shown.household if shown and not open_inputs else None,
    )


def _needed_first(answers: Answers, policy: Policy | None) -> list[str]:
    needed = list(_NEEDED_FIRST)
    if policy and len(policy.utilities.regions) > 1 and answers.utility_allowance is None:
        needed.append("region")
    return [name for name in needed if not getattr(answers, name)]


def _run(answers: Answers, policy: Policy, day: datetime.date, values: Mapping[str, Any]) -> Run:
    size, share = answers.household_size, answers.elderly_or_disabled
    assert size and share
    household = Household(
        policy_pack_id=policy.id,
        application_date=day,
        household_size=size,
        household_members=members(size, share, values["all_on_ssi_or_tanf"], values["oldest_age"]),
        income=values["earned_income"] + values["unearned_income"],
        resources=(Resource(value=values["resources"]),),
        shelter_costs=ShelterCosts(
            rent=values["rent"],
            sua_tier=values["utility_tier"],
            utility_allowance=answers.utility_allowance,
            homeless=values["homeless"],
        ),
        medical_expenses=values["medical_expenses"],
        dependent_care_costs=values["dependent_care_costs"],
        child_support_paid=values["child_support_paid"],
        region=answers.region,
        allotment_area=answers.allotment_area,
    )
    return Run(household, determine(household, policy))


def _criteria(figures: Figures, possible: Possibilities | None, answers: Answers) -> tuple[Criterion, ...]:
    money, screens = list(money_criteria(figures, possible)), list(screen_criteria(answers))
    if any(screen.status is Outcome.REQUIRES_REVIEW for screen in screens):
        # Leaving a member out changes the size and the income, so a refusal is not safe either.
        money = [replace(c, status=Outcome.REQUIRES_REVIEW) if c.status is Outcome.NOT_ELIGIBLE else c for c in money]
    return (*money, *screens)


def _review_items(papers: Shown, deciding: Sequence[str]) -> tuple[ReviewItem, ...]:
    totals = {_TOTALS[name] for name in deciding if name in _TOTALS}
    return tuple(
        replace(item, could_change_outcome=bool(totals.intersection(item.affects)) and not _about_deposits(item))
        for item in papers.case.review_items
        if set(_TOTALS.values()).intersection(item.affects)
    )


def _about_deposits(item: ReviewItem) -> bool:
    """No answer about a deposit gives the income before deductions."""
    return not any(source.fact_id for option in item.options for source in option.evidence)


def _questions(names: Sequence[str]) -> tuple[Unconfirmed, ...]:
    return tuple(Unconfirmed(name, question(name)) for name in names)


def _headline(result: Outcome, benefit: Range, unasked: int) -> str:
    if result is not Outcome.ELIGIBLE or benefit.low is None or benefit.high is None:
        return {Outcome.NOT_ELIGIBLE: "Not eligible", Outcome.REQUIRES_REVIEW: "Needs review"}.get(
            result, "Not known yet"
        )
    amount = dollars(benefit.low) + ("" if benefit.value is not None else f" to {dollars(benefit.high)}")
    if unasked:
        return f"Within the money limits; {unasked} condition{'s' * (unasked > 1)} unchecked. {amount} a month"
    return f"Eligible for {amount} a month"


def _answer(headline: str, criteria: Sequence[Criterion], shown: Run | None, questions: Sequence[Unconfirmed]) -> str:
    sentences = [f"{headline}.", *([shown.result.reason] if shown else [])]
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


def _recommendations(result: Outcome, expedited: bool | None) -> tuple[Recommendation, ...]:
    if result is Outcome.NOT_ELIGIBLE:
        return ()
    apply = Recommendation("apply", "high", "Apply now if the household has not: benefits run from the day of filing.")
    if expedited is False:
        return (apply,)
    action = "Ask for expedited service: benefits are due within seven days of filing."
    if expedited is None:
        action = "Check for expedited service, which pays within seven days. The open questions decide it."
    return (apply, Recommendation("expedited_service", "high" if expedited else "medium", action))


def _worksheet(
    headline: str, shown: Run, inputs: tuple[WorksheetInput, ...], open_inputs: Sequence[str], applicant: str | None
) -> Worksheet:
    result = shown.result
    if open_inputs:
        caution = "Some inputs are not known. The steps count only what is shown, so their figures may change."
        result = replace(result, warnings=(caution, *result.warnings))
    return Worksheet(headline=headline, content=content_of(shown.household, result, applicant), inputs=inputs)
