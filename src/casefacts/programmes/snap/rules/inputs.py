"""Joins the interview to the papers. An answer wins; what neither gives is unknown, and never zero."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

from casefacts.domain.kinds import IncomeKind
from casefacts.domain.money import ZERO, to_penny
from casefacts.domain.review import Total
from casefacts.programmes.snap.rules.flat_household import Share
from casefacts.programmes.snap.rules.household import Income, Resource
from casefacts.programmes.snap.rules.interview import BILLS, INCOME_KINDS, About, Answers
from casefacts.programmes.snap.rules.pack_format import Options
from casefacts.programmes.snap.rules.partly_known import (
    Figure,
    Incomes,
    Item,
    Recurring,
    Resources,
    Shown,
    amount_from,
    income_from,
    resources_from,
)
from casefacts.programmes.snap.rules.people.person import name_of
from casefacts.programmes.snap.rules.people.roster import Listed
from casefacts.programmes.snap.rules.policy import Policy
from casefacts.programmes.snap.rules.terms import TIERS, IncomeType, UtilityTier, dollars
from casefacts.programmes.snap.rules.working_paper import to_month
from casefacts.programmes.snap.rules.worksheet import TITLES, WorksheetInput, describe_income

INCOMES = {"earned_income": IncomeType.EARNED, "unearned_income": IncomeType.UNEARNED}
_ANSWERED = "From the interview."
_NONE_SHOWN = "None is shown."
_TYPES = {IncomeKind.WAGES: IncomeType.EARNED, IncomeKind.SELF_EMPLOYMENT: IncomeType.SELF_EMPLOYMENT}
_OLDEST_THAT_MATTERS = 130

Figures = dict[str, Figure[Any]]


def gather(papers: Shown, answers: Answers, policy: Policy | None) -> tuple[Figures, tuple[Item, ...]]:
    options = policy.options if policy else Options.model_construct()
    figures: Figures = _incomes(papers, answers)
    figures |= {
        "resources": papers.resources or resources_from(),
        **{name: _monthly(shown, options) if (shown := getattr(papers, name)) else amount_from() for name in BILLS},
        "utility_tier": _offered(papers.utility_tier, policy),
        "medical_expenses": amount_from(),
        "homeless": Figure(False, True, "Not known"),
        "all_on_ssi_or_tanf": Figure(False, True, "Not known"),
        "oldest_age": Figure(None, None, "Not known"),
    }
    if papers.rent and papers.rent.known and papers.rent.least.amount:
        figures["homeless"] = Figure(False, False, "The papers show a rented home.")
    if not answers.people and answers.elderly_or_disabled is Share.NONE:
        figures["medical_expenses"] = Figure(ZERO, ZERO, "Nobody is elderly or disabled.")
    elif not answers.people and policy and policy.state_minimum and policy.state_minimum.member_aged:
        figures["oldest_age"] = Figure(None, _OLDEST_THAT_MATTERS, "Not known")
    items = {item.key: item for item in papers.items}
    for name, figure in figures.items():
        if (given := getattr(answers, name)) is not None:
            figures[name] = _answered(name, given, figure)
            if name in INCOMES:
                items = {key: item for key, item in items.items() if not item.kind or figure_of(item.kind) != name}
                items |= {name: _total_item(name, answers)} if given else {}
    for name, held, item in _entered(answers):
        figure, items[item.key] = figures[name], item
        basis = " ".join(
            dict.fromkeys([figure.basis.replace(_NONE_SHOWN, "").removesuffix(_ANSWERED), _ANSWERED])
        ).strip()
        figures[name] = replace(figure, least=(*figure.least, held), most=(*figure.most, held), basis=basis)
    if answers.all_on_ssi_or_tanf is None and not _may_have_cash_aid(figures, items.values(), answers):
        figures["all_on_ssi_or_tanf"] = Figure(False, False, "No such income is shown.")
    return figures, tuple(items.values())


def type_of(kind: IncomeKind) -> IncomeType:
    return _TYPES.get(kind, IncomeType.UNEARNED)


def figure_of(kind: IncomeKind) -> str:
    return "earned_income" if kind in _TYPES else "unearned_income"


def _may_have_cash_aid(figures: Figures, items: Iterable[Item], answers: Answers) -> bool:
    unearned = figures["unearned_income"]
    could_be = (IncomeKind.SSI, IncomeKind.TANF, IncomeKind.OTHER, IncomeKind.OTHER_BENEFIT)
    return bool(unearned.most) and (not answers.people or unearned.open_ended or any(i.kind in could_be for i in items))


def _answered(name: str, given: Any, shown: Figure[Any]) -> Figure[Any]:
    if name in INCOMES:
        given = (Income(type=INCOMES[name], amount=given, member_id=name),) if given else ()
    elif name == "resources":
        given = (Resource(value=given),)
    # Bills still bear out which utilities are paid. Any other answer stands in place of the papers.
    agrees = name == "utility_tier" or (shown.known and shown.least == given)
    return Figure(given, given, _ANSWERED, shown.evidence * agrees, billed_to=shown.billed_to)


def _total_item(name: str, answers: Answers) -> Item:
    kind = IncomeKind.WAGES if name == "earned_income" else IncomeKind.OTHER
    return Item(key=name, title=TITLES[name], kind=kind, owner=answers.about.get(name, About()).person)


def _entered(answers: Answers) -> Iterator[tuple[str, Income | Resource, Item]]:
    names = {person.id: name_of(person, n) for n, person in enumerate(answers.people or ())}
    for n, given in enumerate(answers.incomes):
        if given.kind == "not_counted":
            continue
        title = INCOME_KINDS.get(given.kind, "Other income") + (f" of {names[given.person]}" if given.person else "")
        item = Item(key=f"incomes.{n}", title=title[:200], kind=given.kind, owner=given.person, ended=given.ended)
        income = Income(
            type=type_of(given.kind),
            amount=given.amount,
            frequency=given.frequency,
            business_costs=given.costs or ZERO,
            costs_not_allowed=given.costs_not_allowed or ZERO,
            flat_rate_costs=given.flat_rate_costs,
            ended=given.ended,
            member_id=item.key,
            source=item.title,
        )
        yield figure_of(given.kind), income, item
    for n, person in enumerate(answers.people or ()):
        if person.resources:
            item = Item(key=f"people.{n}", title=f"Money of {names[person.id]}", owner=person.id)
            yield "resources", Resource(value=person.resources, member_id=item.key), item


def _incomes(papers: Shown, answers: Answers) -> Figures:
    """Once any income is shown, the rest is taken to be none until the household says that there is more."""
    shown = {"earned_income": papers.earned_income, "unearned_income": papers.unearned_income}
    any_shown = any(shown[name] or getattr(answers, name) for name in INCOMES)
    any_shown |= bool(answers.incomes or (answers.people and answers.papers_complete))
    figures: Figures = {}
    for name, kind in INCOMES.items():
        is_none = (any_shown and name not in answers.model_fields_set) or Total.INCOME in papers.case.confirmed_none
        absent: Figure[Incomes] = Figure((), (), _NONE_SHOWN) if is_none else income_from(kind)
        figures[name] = shown[name] or absent
    return figures


def _monthly(figure: Figure[Recurring], options: Options) -> Figure[Decimal]:
    least, most = (to_penny(to_month(*end, options)[0]) for end in (figure.least, figure.most))
    basis, operation = figure.basis, to_month(*figure.least, options)[1]
    if figure.known and operation:
        basis += f" For a month: {dollars(figure.least.amount)}{operation}."
    return Figure(least, most, basis, figure.evidence, figure.open_ended, billed_to=figure.billed_to)


def _offered(shown: Figure[UtilityTier] | None, policy: Policy | None) -> Figure[UtilityTier]:
    """The least is lowered to a tier for which the state has a figure."""
    figure = shown or Figure(UtilityTier.NONE, UtilityTier.HEATING_COOLING, "Not known")
    if policy and not any(figure.least in tiers for tiers in policy.utilities.regions.values()):
        return replace(figure, least=UtilityTier.NONE)
    return figure


def with_premiums(figures: Figures, items: Iterable[Item], people: Iterable[Listed]) -> Figures:
    """Medicare withheld from the award of someone who counts is a medical cost: 7 CFR 273.9(d)(3)(v)."""
    counted = {person.id for person in people if person.counts}
    premiums = tuple(source for item in items if item.owner in counted for source in item.premiums)
    if not premiums:
        return figures
    total, given = sum((Decimal(source.value) for source in premiums), ZERO), figures["medical_expenses"]
    withheld = f"{dollars(total)} a month is withheld for Medicare."
    if not given.known:
        medical = amount_from(total, f"{withheld} Include it in the answer, with any other costs.", premiums)
    elif given.least == total:
        medical = replace(given, basis=withheld, evidence=premiums)
    else:
        medical = replace(given, basis=f"{given.basis} It should include the Medicare premium of {dollars(total)}.")
    return figures | {"medical_expenses": medical}


def with_more_to_come(figures: Figures) -> Figures:
    """For a household that says, or does not know whether, it has income or money beyond what is shown."""
    more: Figures = {}
    for name, kind in INCOMES.items():
        more[name] = income_from(kind, figures[name].least, figures[name].basis, figures[name].evidence)
    held = figures["resources"]
    return figures | more | {"resources": resources_from(held.least, held.basis, held.evidence)}


def worksheet_inputs(figures: Mapping[str, Figure[Any]]) -> tuple[WorksheetInput, ...]:
    return tuple(
        WorksheetInput(name, title, _in_words(figures[name]), figures[name].basis, figures[name].evidence)
        for name, title in TITLES.items()
    )


def _in_words(figure: Figure[Any]) -> str:
    def words(value: Decimal | UtilityTier | Incomes | Resources) -> str:
        if isinstance(value, tuple):
            incomes = "; ".join(describe_income(each) for each in value if isinstance(each, Income))
            return incomes or dollars(sum((each.value for each in value if isinstance(each, Resource)), ZERO))
        return TIERS[value] if isinstance(value, UtilityTier) else dollars(value)

    if figure.known:
        return words(figure.least)
    if figure.open_ended or isinstance(figure.least, UtilityTier):
        return f"At least: {words(figure.least)}" if figure.least and figure.least != UtilityTier.NONE else "Unknown"
    return f"From {words(figure.least)} to {words(figure.most)}"
