"""Income by source. A payslip or letter outranks a bank credit, and both outrank a line of a budget sheet."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import combinations

from casefacts.combining.benefits import awards
from casefacts.combining.budgets import Sheet, monthly_figure
from casefacts.combining.credits import Payer, income_from, monthly_choices, payers
from casefacts.combining.cycles import USUAL_CYCLE
from casefacts.combining.desk import NOTHING, Choice, Desk, key_of, line_id
from casefacts.combining.papers import Figure, Paper
from casefacts.combining.pay import wages
from casefacts.combining.payments import Ledger
from casefacts.combining.totals import difference
from casefacts.combining.vocabulary import INCOME_KINDS, SOMEONE_ELSES
from casefacts.domain.case import Income
from casefacts.domain.decisions import AddIncome
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.kinds import DISABILITY_BENEFITS, EARNED, IncomeKind
from casefacts.domain.money import PENNY, ZERO, Frequency, monthly
from casefacts.domain.names import words
from casefacts.domain.ranges import Range
from casefacts.domain.review import Total

_INCOME = (Total.INCOME,)
# People round what they write on a budget. Within this share, the paper's own figure simply stands.
_ROUNDING = Decimal("0.1")
_SELDOM = (Frequency.QUARTERLY, Frequency.YEARLY)
_MOST_INCOMES = 8
_FAR_MORE = Decimal("1.25")
_OFTEN_LEFT_OFF = (IncomeKind.HOUSING_BENEFIT, *DISABILITY_BENEFITS)
_TAKEN_OFF = re.compile(r"(?i)(?<=\w)\W+(?:after|before|less|net of)\b.*")
_NOT_BENEFITS = {IncomeKind.WAGES, IncomeKind.SELF_EMPLOYMENT, IncomeKind.MAINTENANCE, IncomeKind.PRIVATE_PENSION}


def income(papers: Sequence[Paper], ledgers: Sequence[Ledger], sheet: Sheet, desk: Desk) -> list[Income]:
    unexplained = payers(ledgers)
    lines = wages(papers, unexplained, desk, sheet) + awards(papers, unexplained, desk, sheet)
    lines = [_unless_paid(line, sheet, desk) for line in lines]
    listed = [figure for figure in sheet.figures(Field.INCOME) if not SOMEONE_ELSES.find(figure.label)]
    # A budget may go on to tell what is taken from the pay.
    taken = {figure.value for paper in papers for figure in paper.figures(Field.DEDUCTION) if figure.value}
    listed = [figure for figure in listed if not _is_vague(figure) or taken.isdisjoint(figure.readings)]
    # Or to repeat it, in words that leave it in doubt.
    listed = [f for f in listed if f.value is not None or not any(_equal(f, line) for line in lines)]
    budgeted = list(listed)
    for figure in budgeted:
        if (payer := _payer_of(figure, unexplained, desk)) and not any(_equal(figure, line) for line in lines):
            unexplained.remove(payer)
            listed.remove(figure)
            line = _listed(figure, desk)
            lines.append(replace(line, sources=line.sources + payer.sources, kind=payer.kind or line.kind))
    trade = next((figure for figure in budgeted if _kind(figure) is IncomeKind.SELF_EMPLOYMENT), None)
    if trade and (customers := [payer for payer in unexplained if payer.kind in (None, IncomeKind.SELF_EMPLOYMENT)]):
        unexplained = [payer for payer in unexplained if payer not in customers]
        desk.warnings.append(
            f"Money paid in by {', '.join(payer.name.title() for payer in customers[:5])} is taken to be the takings "
            f"behind “{trade.label}” on the budget, and is not counted again."
        )
    known = bool(lines or listed or any(payer.kind for payer in unexplained))
    unbanked = [line for line in lines if all(source.fact_id for source in line.sources)]
    lines += filter(None, [income_from(payer, known, unbanked, desk) for payer in unexplained])
    lines += _entered(lines, desk)
    lines = _with_listed(lines, listed, desk)
    for paper in papers:
        if paper.kind is Kind.EMPLOYER_LETTER and not any(line.kind in EARNED for line in lines):
            desk.block_for(paper, Field.NET_PAY, _INCOME)
    return lines + (_stated_total(sheet, lines, desk) or _against_the_budget(lines, budgeted, desk))


def _unless_paid(line: Income, sheet: Sheet, desk: Desk) -> Income:
    """Letters to the parent who pays maintenance read much like those to the one who gets it."""
    spent = [figure for figure in sheet.figures(Field.SPENDING) if _equal(figure, line)]
    if line.kind is not IncomeKind.MAINTENANCE or not spent:
        return line
    evidence = line.sources + spent[0].sources
    choices = [Choice("The client pays it", NOTHING, evidence), Choice("The client gets it", line.amount, evidence)]
    question = f"The budget has “{spent[0].label}” as spending. Does the client pay this maintenance, or get it?"
    return replace(line, amount=desk.choose("maintenance", question, choices, _INCOME, key_of(line.id)))


def _readings(figure: Figure) -> set[Decimal]:
    return {monthly(amount, figure.frequency or Frequency.MONTHLY) for amount in figure.readings}


def _equal(figure: Figure, line: Income) -> bool:
    """A budget may give income before what is taken off it for debts."""
    paid = line.amount.value
    wholes = () if paid is None else (paid, paid + line.deducted_for_debts)
    return any(abs(amount - whole) <= PENNY for amount in _readings(figure) for whole in wholes)


def _payer_of(figure: Figure, unexplained: list[Payer], desk: Desk) -> Payer | None:
    """Credits that come to just what the budget says, which settles what they are and how often they come."""
    for payer in unexplained:
        amounts = {choice.amount.value for choice in monthly_choices(payer, desk)}
        once = len(payer.payments) == 1 and payer.payments[0].amount == figure.value
        if figure.value is not None and (amounts & _readings(figure) or (once and figure.frequency in _SELDOM)):
            return payer
    return None


def _listed(figure: Figure, desk: Desk) -> Income:
    return Income(
        id=line_id(Total.INCOME, figure.id),
        name=figure.label,
        amount=monthly_figure(figure, Total.INCOME, desk),
        sources=figure.sources,
        note="From the budget sheet.",
        kind=_kind(figure) or IncomeKind.OTHER,
    )


def _entered(lines: list[Income], desk: Desk) -> list[Income]:
    entered: list[Income] = []
    for decision, entry in desk.actions(AddIncome):
        amount = Range.exactly(monthly(entry.amount, entry.frequency))
        rivals = [line for line in lines if _may_repeat(entry, line)]
        rivals += [line for line in entered if line.name.casefold() == entry.name.casefold()]
        if rivals:
            amount = _extra(entry.name, Choice("", amount), rivals, decision.id, desk)
        note = f"Entered by {decision.signature}."
        line = Income(id=line_id(Total.INCOME, decision.id), name=entry.name, amount=amount, note=note, kind=entry.kind)
        entered += [line] if amount != NOTHING or not rivals else []
    return entered


def _may_repeat(entry: AddIncome, line: Income) -> bool:
    """An entry whose kind was left unsaid is known by its name or, failing that, by its size."""
    kind = INCOME_KINDS.find(entry.name) if entry.kind is IncomeKind.OTHER else entry.kind
    if kind and line.kind is not IncomeKind.OTHER:
        return line.kind is kind or (kind is IncomeKind.OTHER_BENEFIT is not entry.kind and _is_benefit(line))
    amount, shown = monthly(entry.amount, entry.frequency), line.amount.high
    named = set(words(entry.name))
    return bool(named and named <= set(words(line.name))) or (
        shown is not None and abs(amount - shown) <= shown * _ROUNDING
    )


def _is_benefit(line: Income) -> bool:
    return line.kind not in _NOT_BENEFITS


def _with_listed(evidenced: list[Income], listed: list[Figure], desk: Desk) -> list[Income]:
    """Budget lines add only what the other papers do not already show."""
    lines, unmatched, unknown = list(evidenced), list(range(len(evidenced))), []
    exact_first = sorted(listed, key=lambda f: (not any(_equal(f, line) for line in evidenced), _is_vague(f)))
    added_back = {line.deducted_for_debts for line in evidenced if line.deducted_for_debts}
    for figure in (one for one in exact_first if any(one.readings) and added_back.isdisjoint(_readings(one))):
        equal = [n for n in unmatched if _equal(figure, lines[n])][:1] or _together(figure, lines, unmatched)
        covered = equal or [n for n in unmatched if _covers(figure, lines[n])]
        if not covered:
            unknown.append(figure)
            continue
        unmatched = [n for n in unmatched if n not in covered]
        first = lines[covered[0]]
        lines[covered[0]] = replace(first, sources=first.sources + figure.sources)
        if not equal:
            lines += _excess(figure, [lines[n] for n in covered], desk)
    for figure in unknown:
        # It may be part of an award that is counted, or another name for income that the budget would otherwise lack.
        line, whole = _listed(figure, desk), sum(max(_readings(one)) for one in listed if _kind(one) is _kind(figure))
        alike = [one for one in evidenced if one.kind is line.kind and one.kind in (*USUAL_CYCLE, IncomeKind.WAGES)]
        is_said_twice = (line.amount.value or ZERO) % 1 and any(_equal(figure, one) for one in evidenced)
        if (
            is_said_twice
            or any(one.amount.value == whole for one in alike)
            or _together(figure, evidenced, range(len(evidenced)))
        ):
            continue
        near = [lines[n] for n in unmatched if _is_near(figure, lines[n])]
        alike += near or [one for one in evidenced if _may_restate(figure, one) and not alike]
        amount = _extra(line.name, Choice("", line.amount, line.sources), alike, figure.id, desk) if alike else None
        lines += [replace(line, amount=amount or line.amount)] * (amount != NOTHING)
    return lines


def _may_restate(figure: Figure, line: Income) -> bool:
    return _equal(figure, line) or (_kind(figure) is None and _is_near(figure, line))


def _together(figure: Figure, lines: list[Income], among: Sequence[int]) -> list[int]:
    """Two or three incomes that one line of a budget gives as their sum."""
    known = {n: value for n in among[:_MOST_INCOMES] if (value := lines[n].amount.value)}
    for some in (*combinations(known, 2), *combinations(known, 3)):
        if any(abs(sum(known[n] for n in some) - amount) <= PENNY for amount in _readings(figure)):
            return list(some)
    return []


def _against_the_budget(lines: list[Income], listed: list[Figure], desk: Desk) -> list[Income]:
    """The budget is a second witness to income as a whole. It may leave out what is paid for rent or disability."""
    stated = sum((max(_readings(figure), default=ZERO) for figure in listed), ZERO)
    named = {_kind(figure) for figure in listed}
    counted = [line for line in lines if line.kind in named or line.kind not in _OFTEN_LEFT_OFF]
    shown = Range.total(line.amount for line in counted)
    is_doubled = any(_is_doubled(figure, listed, counted) for figure in listed)
    if not stated or shown.low is None or (shown.low <= stated * _FAR_MORE and not is_doubled):
        return []
    evidence = tuple(source for figure in listed for source in figure.sources)
    choice = Choice("The income on the budget sheet", Range.exactly(stated), evidence)
    gap = difference(
        choice, shown, tuple(s for one in counted for s in one.sources[:1]), Total.INCOME, listed[0].id, desk
    )
    key, name = line_id(Total.INCOME, f"gap {listed[0].id}"), "Difference from the budget’s income"
    return [] if gap == NOTHING else [Income(id=key, name=name, amount=gap, sources=evidence, kind=IncomeKind.OTHER)]


def _is_doubled(figure: Figure, listed: list[Figure], lines: list[Income]) -> bool:
    """Whether the papers give twice, to the penny, an income that the budget gives once."""
    twins = [line for line in lines if line.kind is _kind(figure) and _equal(figure, line)]
    return len(twins) > sum(_kind(other) is _kind(figure) for other in listed)


def _is_near(figure: Figure, line: Income) -> bool:
    low, high = line.amount.low or ZERO, line.amount.high
    slack = 3 * _ROUNDING
    return any(low * (1 - slack) <= one and (high is None or one <= high * (1 + slack)) for one in _readings(figure))


def _kind(figure: Figure) -> IncomeKind | None:
    """By what it is, and not by what has been taken off it, as in "pay after tax and pension"."""
    return INCOME_KINDS.find(_TAKEN_OFF.sub("", figure.label))


def _is_vague(figure: Figure) -> bool:
    return _kind(figure) in (None, IncomeKind.OTHER_BENEFIT)


def _covers(figure: Figure, line: Income) -> bool:
    kind = _kind(figure)
    if kind is IncomeKind.OTHER_BENEFIT:
        return _is_benefit(line)
    if kind in EARNED:
        return line.kind in (*EARNED, IncomeKind.OTHER)
    if kind is IncomeKind.PRIVATE_PENSION:
        return line.kind in (kind, IncomeKind.STATE_PENSION)
    return kind is None or line.kind in (kind, IncomeKind.OTHER)


def _excess(figure: Figure, covered: list[Income], desk: Desk) -> list[Income]:
    shown = Range.total(line.amount for line in covered)
    stated = _readings(figure)
    if shown.high is None:
        return []
    for whole in (shown.high, shown.high + sum(line.deducted_for_debts for line in covered)):
        if all(abs(amount - whole) <= whole * _ROUNDING for amount in stated):
            return []
    line = _listed(figure, desk)
    if _kind(figure) is None:
        amount = _extra(figure.label, Choice("", line.amount, figure.sources), covered, figure.id, desk)
    elif max(stated) < shown.high and shown.value is not None:
        return []
    else:
        label = f"“{figure.label}” on the budget sheet"
        evidence = tuple(source for one in covered for source in one.sources)
        amount = difference(Choice(label, line.amount, figure.sources), shown, evidence, Total.INCOME, figure.id, desk)
        line = replace(line, name=f"{figure.label}, beyond what other papers show")
    return [] if amount == NOTHING else [replace(line, amount=amount)]


def _extra(name: str, stated: Choice, rivals: list[Income], about: str, desk: Desk) -> Range:
    evidence = stated.evidence + tuple(source for line in rivals for source in line.sources[:1])
    choices = [Choice("It is extra", stated.amount, evidence), Choice("It is already counted", NOTHING, evidence)]
    names = " and ".join(line.name for line in rivals)
    question = f"Is “{name}” ({desk.show(stated.amount)} a month) on top of {names}?"
    return desk.choose(f"extra {about}", question, choices, _INCOME, about)


def _stated_total(sheet: Sheet, lines: list[Income], desk: Desk) -> list[Income]:
    """A sheet's total income matters only where its own lines do not explain it."""
    totals, items = sheet.figures(Field.TOTAL_INCOME), sheet.figures(Field.INCOME)
    if not totals:
        return []
    itemised = sum((max(_readings(item)) for item in items), ZERO)
    shown = Range.total(line.amount for line in lines)
    stated = max(_readings(totals[0]))
    if items and abs(stated - itemised) <= len(items) * Decimal("0.01"):
        return []
    if lines and not items and (shown.high is None or stated <= shown.high * (1 + _ROUNDING)):
        return []
    line = _listed(totals[0], desk)
    if not lines:
        return [line]
    evidence = tuple(source for one in lines for source in one.sources[:1])
    label = "The total income on the budget sheet"
    amount = difference(Choice(label, line.amount, line.sources), shown, evidence, Total.INCOME, key_of(line.id), desk)
    return [] if amount == NOTHING else [replace(line, name="Difference from the stated total income", amount=amount)]
