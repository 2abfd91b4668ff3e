"""Joins the interview to the papers. An answer wins; what neither gives is unknown, and never zero."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

from casefacts.domain.money import to_penny
from casefacts.domain.review import Total
from casefacts.programmes.snap.rules.household import Income, IncomeType, UtilityTier
from casefacts.programmes.snap.rules.interview import Answers
from casefacts.programmes.snap.rules.ledger import to_month
from casefacts.programmes.snap.rules.pack_format import Options
from casefacts.programmes.snap.rules.partly_known import Figure, Incomes, Recurring, Shown, amount_from, income_from
from casefacts.programmes.snap.rules.policy import Policy
from casefacts.programmes.snap.rules.summary import Share
from casefacts.programmes.snap.rules.worksheet import TIERS, TITLES, WorksheetInput, describe_income, dollars

INCOMES = {"earned_income": IncomeType.EARNED, "unearned_income": IncomeType.UNEARNED}
_ANSWERED = "From the interview."
_OLDEST_THAT_MATTERS = 130

Figures = dict[str, Figure[Any]]


def gather(papers: Shown, answers: Answers, policy: Policy | None) -> Figures:
    options = policy.options if policy else Options.model_construct()
    nobody_elderly = answers.elderly_or_disabled is Share.NONE
    figures: Figures = _incomes(papers, answers)
    figures |= {
        "resources": papers.resources or amount_from(),
        "rent": _monthly(papers.rent, options) if papers.rent else amount_from(),
        "utility_tier": _offered(papers.utility_tier, policy),
        "medical_expenses": amount_from(),
        "dependent_care_costs": amount_from(),
        "child_support_paid": amount_from(),
        "homeless": Figure(False, True, "Not known"),
        "all_on_ssi_or_tanf": Figure(False, bool(figures["unearned_income"].most), "Not known"),
        "oldest_age": Figure(None, None, "Not known"),
    }
    if nobody_elderly:
        figures["medical_expenses"] = Figure(Decimal(0), Decimal(0), "Nobody is elderly or disabled.")
    elif policy and policy.state_minimum and policy.state_minimum.member_aged:
        figures["oldest_age"] = Figure(None, _OLDEST_THAT_MATTERS, "Not known")
    for name, figure in figures.items():
        given = getattr(answers, name)
        if given is not None:
            value = given if name not in INCOMES else (Income(type=INCOMES[name], amount=given),) if given else ()
            # Bills still bear out which utilities are paid. Any other answer stands in place of the papers.
            figures[name] = Figure(value, value, _ANSWERED, figure.evidence if name == "utility_tier" else ())
    return figures


def _incomes(papers: Shown, answers: Answers) -> Figures:
    """Once any income is shown, the rest is taken to be none until the household says that there is more."""
    shown = {"earned_income": papers.earned_income, "unearned_income": papers.unearned_income}
    any_shown = any(shown[name] or getattr(answers, name) for name in INCOMES)
    figures: Figures = {}
    for name, kind in INCOMES.items():
        is_none = (any_shown and name not in answers.model_fields_set) or Total.INCOME in papers.case.confirmed_none
        absent: Figure[Incomes] = Figure((), (), "None is shown.") if is_none else income_from(kind)
        figures[name] = shown[name] or absent
    return figures


def _monthly(figure: Figure[Recurring], options: Options) -> Figure[Decimal]:
    least, most = (to_penny(to_month(*end, options)[0]) for end in (figure.least, figure.most))
    return Figure(least, most, figure.basis, figure.evidence, figure.open_ended)


def _offered(shown: Figure[UtilityTier] | None, policy: Policy | None) -> Figure[UtilityTier]:
    """The least is lowered to a tier for which the state has a figure."""
    figure = shown or Figure(UtilityTier.NONE, UtilityTier.HEATING_COOLING, "Not known")
    if policy and not any(figure.least in tiers for tiers in policy.utilities.regions.values()):
        return replace(figure, least=UtilityTier.NONE)
    return figure


def with_more_to_come(figures: Figures) -> Figures:
    """For a household that says, or does not know whether, it has income or money beyond what is shown."""
    more: Figures = {}
    for name, kind in INCOMES.items():
        more[name] = income_from(kind, figures[name].least, figures[name].basis, figures[name].evidence)
    held = figures["resources"]
    return figures | more | {"resources": amount_from(held.least, held.basis, held.evidence)}


def worksheet_inputs(figures: Mapping[str, Figure[Any]]) -> tuple[WorksheetInput, ...]:
    return tuple(
        WorksheetInput(name, title, _in_words(figures[name]), figures[name].basis, figures[name].evidence)
        for name, title in TITLES.items()
    )


def _in_words(figure: Figure[Any]) -> str:
    def words(value: Decimal | UtilityTier | Incomes) -> str:
        if isinstance(value, tuple):
            return "; ".join(map(describe_income, value)) or "$0"
        return TIERS[value] if isinstance(value, UtilityTier) else dollars(value)

    if figure.known:
        return words(figure.least)
    if figure.open_ended or isinstance(figure.least, UtilityTier):
        return f"At least: {words(figure.least)}" if figure.least and figure.least != UtilityTier.NONE else "Unknown"
    return f"From {words(figure.least)} to {words(figure.most)}"
