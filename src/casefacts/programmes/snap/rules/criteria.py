"""The tests and screens of an assessment, each decided only where every possible input agrees."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from casefacts.domain.assessment import Criterion, Outcome
from casefacts.programmes.snap.rules import determination as rules
from casefacts.programmes.snap.rules.determination import Determination, Rule
from casefacts.programmes.snap.rules.inputs import INCOMES, Figures
from casefacts.programmes.snap.rules.interview import Answers
from casefacts.programmes.snap.rules.possibilities import Possibilities, payable
from casefacts.programmes.snap.rules.terms import dollars

_STATUS = {True: Outcome.ELIGIBLE, False: Outcome.NOT_ELIGIBLE, None: Outcome.UNKNOWN}


class Screen(NamedTuple):
    title: str
    citation: str


SCREENS = {
    "student": Screen("Student rules", "7 CFR 273.5"),
    "work_rules": Screen("Work rules", "7 CFR 273.7 and 273.24; 7 U.S.C. 2015(o)"),
    "immigration": Screen("Immigration status", "7 CFR 273.4; 7 U.S.C. 2015(f)"),
    "disqualified": Screen("Disqualified members", "7 CFR 273.2(j)(2)(vii)"),
}
TESTS = {
    "gross_income": (rules.GROSS_TEST, tuple(INCOMES)),
    "net_income": (rules.NET_TEST, (*INCOMES, "rent", "utility_tier")),
    "resources": (rules.RESOURCE_TEST, ("resources",)),
}


def money_criteria(figures: Figures, possible: Possibilities | None) -> Iterator[Criterion]:
    """Where an income has ended, these are for the months after it."""
    budgets = [result.ongoing for result in possible.results if result.household_size] if possible else []
    if budgets or not possible:
        for name, (rule, inputs) in TESTS.items():
            yield _test(name, rule, {name: figures[name] for name in inputs}, budgets)
    is_payable = possible.agreed(payable) if possible else None
    settled = possible.cautious().result.ongoing if possible and is_payable is not None else None
    yield Criterion(
        criterion="benefit",
        title="A benefit is payable",
        status=_STATUS[is_payable],
        explanation=settled.reason if settled else "Not known yet.",
        citation=rules.DECISION.citation,
    )


def _test(name: str, rule: Rule, inputs: Figures, budgets: Sequence[Determination]) -> Criterion:
    evidence = tuple(source for figure in inputs.values() for source in figure.evidence)
    if not budgets:
        return Criterion(
            criterion=name,
            title=rule.title,
            status=Outcome.UNKNOWN,
            explanation="The limit depends on the state and the household.",
            citation=rule.citation,
            evidence=evidence,
        )

    def inputs_of(result: Determination) -> dict[str, bool | Decimal]:
        return next(step.inputs for step in result.calculation_steps if step.step_number == rule.step)

    tested = [inputs_of(result) for result in budgets]
    amounts, limits = ([Decimal(test[key]) for test in tested] for key in ("amount", "limit"))
    verdicts = {bool(test["waived"]) or test["amount"] <= test["limit"] for test in tested}
    passes = verdicts.pop() if len(verdicts) == 1 else None
    limit = max(limits) if passes is False else min(limits)  # it turns on who counts
    waived = all(test["waived"] for test in tested)
    low = min(amounts)
    high = None if any(inputs[key].open_ended for key in (*INCOMES, "resources") if key in inputs) else max(amounts)
    amount = _range_in_words(low, high)
    if waived:
        explanation = f"This test does not apply to the household. Its figure is {amount}."
    elif passes is None:
        explanation = (
            f"The figure is {amount}. Whether the limit of {dollars(limit)} is met or waived is not known yet."
        )
    else:
        verdict = (
            "over" if not passes else "within" if high is not None and high <= limit else "within, or excused from,"
        )
        explanation = f"The figure is {amount}, {verdict} the limit of {dollars(limit)}."
    return Criterion(
        criterion=name,
        title=rule.title,
        status=_STATUS[passes],
        explanation=explanation,
        citation=rule.citation,
        threshold_name=None if waived else f"{name}_limit",
        threshold_value=None if waived else limit,
        operator=None if waived else "<=",
        client_value=low if low == high else None,
        low=low,
        high=high,
        evidence=evidence,
    )


def _range_in_words(low: Decimal, high: Decimal | None) -> str:
    if high is None:
        return f"at least {dollars(low)}" if low else "unknown"
    return dollars(low) if low == high else f"between {dollars(low)} and {dollars(high)}"


def screen_criteria(answers: Answers) -> Iterator[Criterion]:
    for name, screen in SCREENS.items():
        if name in answers.model_fields_set:
            status, explanation = {
                False: (Outcome.ELIGIBLE, "The household says that this concerns none of its members."),
                True: (
                    Outcome.REQUIRES_REVIEW,
                    "This may change who and what counts. List each person, to work that out.",
                ),
                None: (Outcome.UNKNOWN, "The household does not know whether this concerns a member."),
            }[getattr(answers, name)]
            yield Criterion(
                criterion=name, title=screen.title, status=status, explanation=explanation, citation=screen.citation
            )
