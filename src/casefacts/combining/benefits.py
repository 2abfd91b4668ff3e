"""Benefits and pensions from their letters: a line for each, at the newest rate."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from functools import partial

from casefacts.combining.budgets import Sheet, monthly_figure
from casefacts.combining.claims import Claim, Group, current, grouped, query_likeness, settle, unanswered
from casefacts.combining.credits import Payer, monthly_choices, title
from casefacts.combining.cycles import ANY_CYCLE, USUAL_CYCLE, in_words
from casefacts.combining.desk import NOTHING, Choice, Desk, hull, line_id, per_month, positive
from casefacts.combining.papers import Figure, Paper
from casefacts.combining.pay import deducted_for_debts
from casefacts.combining.vocabulary import CATEGORIES, INCOME_KINDS, RENT_PAID_DIRECT
from casefacts.domain.case import Income
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Fact, Field
from casefacts.domain.kinds import IncomeKind, SpendingCategory
from casefacts.domain.money import ZERO, Frequency, monthly
from casefacts.domain.names import organisation, same_organisation
from casefacts.domain.ranges import Range
from casefacts.domain.review import Total

_INCOME = (Total.INCOME,)
# One person can be paid these more than once: for each child, say, or by each scheme.
_MAY_BE_SEVERAL = {
    IncomeKind.CHILD_BENEFIT,
    IncomeKind.DLA,
    IncomeKind.MAINTENANCE,
    IncomeKind.OTHER_BENEFIT,
    IncomeKind.OTHER_DISABILITY_BENEFIT,
    IncomeKind.PRIVATE_PENSION,
}
_DAYS_BETWEEN_RISES = 270


def awards(papers: Iterable[Paper], payers: list[Payer], desk: Desk, budget: Sheet) -> list[Income]:
    """Takes from `payers` those whose credits are these same benefits."""
    letters: dict[IncomeKind, list[Claim]] = defaultdict(list)
    for paper in papers:
        for kind, claim in _claims(paper):
            letters[kind].append(claim)
    lines = []
    for kind, claims in letters.items():
        groups = grouped(claims, partial(_same_award, kind), desk)
        query_likeness(groups, _alike, _INCOME, desk)
        for group in groups:
            for paper in unanswered(group):
                if Field.BENEFIT_AMOUNT in paper.part.open_fields:
                    desk.block_for(paper, Field.BENEFIT_AMOUNT, _INCOME)
            if figure := group.lead.figure:
                lines.append(_line(kind, group, figure, _take_credits(kind, figure, payers), budget, desk))
    return lines


def _claims(paper: Paper) -> Iterator[tuple[IncomeKind, Claim]]:
    figures: list[Figure | None] = [*paper.figures(Field.BENEFIT_AMOUNT)]
    kinds = {fact.item: IncomeKind(fact.value) for fact in paper.offered(Field.BENEFIT_KIND) if fact.status.accepted}
    for figure in figures or [None] * (paper.kind is Kind.BENEFIT_LETTER):
        item = figure.facts[0].item if figure else None
        kind = kinds.get(item) or _named(item, kinds.get(None))
        key = figure.id if figure else paper.id
        yield kind, Claim(id=key, name=title(kind), paper=paper, figure=figure, date=paper.date, keys=(item,))


def _named(item: str | None, of_the_letter: IncomeKind | None) -> IncomeKind:
    """A line that names a state benefit is that, whatever else the letter awards. Universal Credit has only parts."""
    own = INCOME_KINDS.find(item or "")
    if own in USUAL_CYCLE and of_the_letter is not IncomeKind.UNIVERSAL_CREDIT:
        of_the_letter = None
    return of_the_letter or own or IncomeKind.OTHER_BENEFIT


def _same_award(kind: IncomeKind, newer: Claim, older: Claim) -> bool:
    if newer.paper is older.paper:
        return False
    if kind not in _MAY_BE_SEVERAL or newer.value is None or older.value is None:
        return True
    if newer.value in (older.value, _at(older, newer.figure.frequency if newer.figure else None).value):
        return True
    uprated = newer.date and older.date and (newer.date - older.date).days >= _DAYS_BETWEEN_RISES
    return bool(uprated) and _one_payer(newer, older)


def _alike(newer: Group[Claim], older: Group[Claim]) -> bool:
    return newer.lead.paper is not older.lead.paper and _one_payer(newer.lead, older.lead)


def _one_payer(one: Claim, other: Claim) -> bool:
    a, b = (organisation(claim.paper.text(Field.ISSUER) if claim.paper else None) for claim in (one, other))
    return not a or not b or same_organisation(a, b)


def _take_credits(kind: IncomeKind, figure: Figure, payers: list[Payer]) -> Payer | None:
    # A weekly rate is usually paid two or four weeks at a time.
    amounts = {reading * weeks for reading in figure.readings for weeks in (1, 2, 4)}
    vague = (None, IncomeKind.OTHER_BENEFIT)

    def fit(payer: Payer) -> int:
        equal = any(payment.amount in amounts for payment in payer.payments)
        return 2 * (payer.kind is kind) + (equal and (payer.kind in (kind, *vague) or kind in vague))

    best = max(payers, key=fit, default=None)
    if best is None or not fit(best):
        return None
    payers.remove(best)
    return best


def _line(
    kind: IncomeKind, group: Group[Claim], figure: Figure, payer: Payer | None, budget: Sheet, desk: Desk
) -> Income:
    lead, standing = group.lead, current(group.claims)
    usual = (Frequency.MONTHLY,) if USUAL_CYCLE.get(kind) is Frequency.MONTHLY else ANY_CYCLE
    borne_out = _borne_out(figure, payer)
    banked = payer.cycles if payer and payer.payments[-1].amount in figure.readings else ()
    possible = (figure.frequency,) if figure.frequency else banked or usual
    possible = budget.cycles_for(figure.value, possible)
    if borne_out and len(standing) == 1:
        rate = Range.exactly(borne_out.amount)
        possible = (borne_out.frequency,) if borne_out.frequency else possible
    else:
        rate = positive(settle([_at(claim, possible[0]) for claim in standing], f"the {lead.name}", _INCOME, desk))
    choices = [Choice(f"{desk.show(rate)} {in_words(c)}", per_month(rate, c), group.sources) for c in possible]
    # The parts of a benefit, or all the benefits on one letter, may be paid as one sum.
    parts = [(each, claim.value or ZERO) for each, claim in _claims(figure.paper)]
    wholes = (sum((value for each, value in parts if each is kind), ZERO), sum((value for _, value in parts), ZERO))
    if (
        payer
        and not (
            _pays_this_rate(payer, rate)
            or any(whole and _pays_this_rate(payer, Range.exactly(whole)) for whole in wholes)
        )
        and (not lead.date or payer.payments[-1].date >= lead.date)
    ):
        choices += [replace(c, label=f"{c.label}, as paid into the bank") for c in monthly_choices(payer, desk)]
    if figure.paper.has(Field.INCOME_ENDED):
        choices.append(Choice("It has ended", NOTHING, figure.paper.sources(Field.INCOME_ENDED)))
    amount = desk.choose(f"award {kind}", f"How much {lead.name} is paid now?", choices, _INCOME, lead.id)
    if group.least is not None:
        amount = hull([amount, Range.exactly(monthly(group.least, possible[0]))])
    is_listed = any(INCOME_KINDS.find(line.label) is kind for line in budget.figures(Field.INCOME))
    if kind is IncomeKind.HOUSING_BENEFIT and not (payer or is_listed) and _is_budgeted(amount, budget, desk) is False:
        amount, choices[0] = NOTHING, Choice("It pays rent that the budget leaves out, so it is left out too", NOTHING)
    # What is taken off is given once for all the amounts on a letter.
    is_first = figure.id == figure.paper.figures(Field.BENEFIT_AMOUNT)[0].id
    return Income(
        id=line_id(Total.INCOME, lead.id),
        name=lead.name,
        amount=amount + (_rent_paid_direct(figure.paper, possible[0], budget, lead.id, desk) if is_first else NOTHING),
        sources=group.sources + (payer.sources if payer else ()),
        note=f"{choices[0].label}.",
        kind=kind,
        deducted_for_debts=monthly(deducted_for_debts(figure.paper, desk), possible[0]) if is_first else ZERO,
    )


def _borne_out(figure: Figure, payer: Payer | None) -> Fact | None:
    """The one reading of an award that the bank's latest credit pays."""
    paid = payer.payments[-1].amount if payer else None
    fitting = [
        fact
        for fact in figure.facts
        if any(paid == fact.amount * weeks for weeks in ((1, 2, 4) if fact.frequency is Frequency.WEEKLY else (1,)))
    ]
    return fitting[0] if len(fitting) == 1 else None


def _at(claim: Claim, frequency: Frequency | None) -> Claim:
    """Two letters can give one rate for different lengths of time."""
    own = claim.figure.frequency if claim.figure else None
    if claim.value is None or not own or not frequency or own is frequency:
        return claim
    return replace(claim, amount=Range.exactly(claim.value * own.per_year / frequency.per_year))


def _pays_this_rate(payer: Payer, rate: Range) -> bool:
    paid = payer.payments[-1].amount
    return rate.value is None or any(paid == rate.value * Decimal(weeks) for weeks in ("0.25", "0.5", 1, 2, 4))


def _rent_paid_direct(paper: Paper, frequency: Frequency, budget: Sheet, about: str, desk: Desk) -> Range:
    """Rent that never reaches the client is income only if the budget also has it as spending."""
    figures = [figure for figure in paper.figures(Field.DEDUCTION) if RENT_PAID_DIRECT.find(figure.label)]
    rent = per_month(positive(Range.total(desk.read(figure, _INCOME, about) for figure in figures)), frequency)
    if (is_budgeted := _is_budgeted(rent, budget, desk)) is not None:
        return rent if is_budgeted else NOTHING
    evidence = tuple(source for figure in figures for source in figure.sources)
    choices = [Choice("Yes, so add it to income", rent, evidence), Choice("No", NOTHING, evidence)]
    question = f"{desk.show(rent)} a month goes straight to the landlord. Does the budget include that rent?"
    return desk.choose("rent paid direct", question, choices, _INCOME, about)


def _is_budgeted(rent: Range, budget: Sheet, desk: Desk) -> bool | None:
    """Whether the budget spends this much on rent. Less is only what the client pays on top."""
    lines = budget.figures(Field.SPENDING)
    housing = (line for line in lines if CATEGORIES.find(line.label) is SpendingCategory.HOME)
    spent = [monthly_figure(line, Total.SPENDING, desk).value for line in housing]
    if not (rent.value and lines) or None in spent:
        return None
    return max(filter(None, spent), default=ZERO) >= rent.value - 1
