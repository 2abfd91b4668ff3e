"""The budget: the lines of a sheet at the client's share, and the adviser's entries."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from casefacts.combining.budgets import Sheet, monthly_figure
from casefacts.combining.demands import RUNNING_BILLS
from casefacts.combining.desk import NOTHING, Choice, Desk, key_of, line_id
from casefacts.combining.papers import Figure
from casefacts.combining.totals import difference
from casefacts.combining.vocabulary import CAR_FINANCE, CATEGORIES, SECURED, SOMEONE_ELSES
from casefacts.domain.case import Blocker, Debt, Income, Line, Spending
from casefacts.domain.decisions import AddSpending, ShareBudget
from casefacts.domain.facts import Field
from casefacts.domain.kinds import DISABILITY_BENEFITS, EARNED, DebtKind, IncomeKind, SpendingCategory
from casefacts.domain.money import PENNY, ZERO, Frequency, monthly, to_penny
from casefacts.domain.names import words
from casefacts.domain.ranges import Range
from casefacts.domain.review import Total

_SPENDING = (Total.SPENDING,)
_NOT_NEEDS = (SpendingCategory.DEBT_REPAYMENT, SpendingCategory.SAVING)
_EXCLUSION = re.compile(r"\b(?:excl(?:uding|\b)|not (?:including|counting)|before|without|other than).*", re.IGNORECASE)
_PAID_IN = (*EARNED, IncomeKind.STATE_PENSION, IncomeKind.PRIVATE_PENSION)
# How many times the income a budget with no total may come to.
_AS_WRITTEN, _IF_CONVERTED = (ZERO, Decimal("2.5")), (Decimal("0.55"), Decimal("1.5"))
_WITH_A_TOTAL = (ZERO, Decimal("1.5"))
_WHOLE = Decimal(100)


def from_sheet(sheet: Sheet, debts: Sequence[Debt], income: Sequence[Income], desk: Desk) -> list[Spending]:
    figures = [figure for figure in sheet.figures(Field.SPENDING) if figure.value != 0]
    figures = _borne_out(figures, sheet.figures(Field.TOTAL_SPENDING))
    lines = _rounded_together([_line(figure, _category(figure, debts), desk) for figure in figures], figures)
    lines = [_unless_pay(line, income, desk) for line in lines]
    lines = [_if_a_need(line, figure, desk) for line, figure in zip(lines, figures, strict=True)]
    for total in sheet.figures(Field.TOTAL_SPENDING)[:1]:
        lines += _beyond_the_lines(total, figures, lines, income, desk)
    lines = at_clients_share(lines, sheet, income, desk)
    _against_income(lines, income, sheet, desk)
    return lines


def _against_income(lines: list[Spending], income: Sequence[Income], sheet: Sheet, desk: Desk) -> None:
    """Lines that are far from the income may be misread. With a total, it may be that an income is missing."""
    spent = Range.total(line.amount for line in lines).value
    earned = [
        Range.total(one.amount for one in income if one.kind not in but).value for but in (DISABILITY_BENEFITS, ())
    ]
    is_converted = any(f.frequency not in (None, Frequency.MONTHLY) for f in sheet.figures(Field.SPENDING))
    least, most = _IF_CONVERTED if is_converted else _AS_WRITTEN
    if sheet.figures(Field.TOTAL_SPENDING):
        least, most = _WITH_A_TOTAL
    if spent and earned[0] and earned[1] and not earned[0] * least <= spent <= earned[1] * most:
        paper = sheet.papers[0]
        reason = (
            f"The lines of {paper.title} come to {desk.show(spent)} a month against an income of "
            f"{desk.show(earned[1])}. Check each line and how often it is paid, and that no income is missing, "
            "and then clear this."
        )
        desk.block(Blocker(reason, _SPENDING, paper.document.id, page=paper.page), "far from the income")


def _borne_out(figures: list[Figure], totals: Sequence[Figure]) -> list[Figure]:
    """Lines in doubt are sure if, each taken by the month, they all come to a total that is."""

    def by_month(figure: Figure) -> Decimal:
        return monthly(figure.likely or ZERO, figure.frequency or Frequency.MONTHLY)

    whole, slack = sum(map(by_month, figures), ZERO), PENNY * len(figures)
    adds_up = any(total.value and abs(by_month(total) - whole) <= slack for total in totals)
    return [replace(f, borne_out=True) for f in figures] if adds_up and all(f.likely for f in figures) else figures


def at_clients_share(lines: list[Spending], sheet: Sheet, income: Sequence[Income], desk: Desk) -> list[Spending]:
    return _shared(lines, _share(sheet, income, desk)) if lines else []


def _line(figure: Figure, category: SpendingCategory, desk: Desk) -> Spending:
    amount = monthly_figure(figure, Total.SPENDING, desk)
    key = line_id(Total.SPENDING, figure.id)
    return Spending(id=key, name=figure.label, amount=amount, sources=figure.sources, category=category)


def _unless_pay(line: Spending, income: Sequence[Income], desk: Desk) -> Spending:
    """A line that is the client's pay to the penny was more likely read on the wrong side of the sheet."""
    spent = line.amount.value
    for pay in (one for one in income if one.kind in _PAID_IN and one.amount.low):
        if spent and abs(spent - (pay.amount.low or ZERO)) <= PENNY:
            if spent % 1:
                return replace(line, amount=NOTHING, note=f"It is “{pay.name}” to the penny, so it is not spending.")
            evidence = line.sources + pay.sources[:1]
            choices = [Choice("It is their income", NOTHING, evidence), Choice("It is spending", line.amount, evidence)]
            question = f"“{line.name}” on the budget is the same as “{pay.name}”. Is it spending?"
            return replace(line, amount=desk.choose(f"pay {line.name}", question, choices, _SPENDING, key_of(line.id)))
    return line


def _if_a_need(line: Spending, figure: Figure, desk: Desk) -> Spending:
    """Where its words may mean a repayment or saving, and it is under no known name."""
    if figure.facts[0].role != "may_stop" or line.category is not SpendingCategory.UNCATEGORISED:
        return line
    choices = [
        Choice("It is a cost of living", line.amount, line.sources),
        Choice("It repays a debt, or is saved", NOTHING, line.sources),
    ]
    question = f"What is “{line.name}” on the budget?"
    return replace(line, amount=desk.choose(f"need {line.name}", question, choices, _SPENDING, key_of(line.id)))


def _rounded_together(lines: list[Spending], figures: Sequence[Figure]) -> list[Spending]:
    """The largest need takes the pence by which the needs, each by the month, miss their sum by the month."""
    exact = {
        line.id: figure.value * figure.frequency.per_year / 12
        for line, figure in zip(lines, figures, strict=True)
        if figure.value is not None and figure.value > 0 and figure.frequency and counts(line)
    }
    rounded = {key: to_penny(amount) for key, amount in exact.items()}
    if rounded:
        rounded[max(rounded, key=rounded.__getitem__)] += to_penny(sum(exact.values(), ZERO)) - sum(rounded.values())
    return [replace(line, amount=Range.exactly(rounded[line.id])) if line.id in rounded else line for line in lines]


def _category(figure: Figure, debts: Sequence[Debt]) -> SpendingCategory:
    label = _EXCLUSION.sub("", figure.label) or figure.label
    if SECURED.find(label):
        return SpendingCategory.HOME
    if CAR_FINANCE.find(label):
        # Instalments are a need only while the agreement is kept out of the order.
        listed = any(debt.kind is DebtKind.HIRE_PURCHASE for debt in debts)
        return SpendingCategory.DEBT_REPAYMENT if listed else SpendingCategory.TRANSPORT
    named = CATEGORIES.find(label)
    if named is SpendingCategory.OTHER_ESSENTIAL:
        return named
    repays = figure.facts[0].role == "repayment" or (not named and any(_pays(label, debt) for debt in debts))
    if figure.facts[0].role == "saving" and not repays:
        return SpendingCategory.SAVING
    return SpendingCategory.DEBT_REPAYMENT if repays else named or SpendingCategory.UNCATEGORISED


def _pays(label: str, debt: Debt) -> bool:
    """Whether the line starts with the name of a lender or collector. A supplier's name may stand for its bills."""
    names = (debt.name, debt.original_creditor or "", *(party.name for party in debt.chain))
    first = words(label)[:1]
    starts = (start for name in names for start in (words(name)[:1], ["".join(filter(str.isupper, name)).lower()]))
    return bool(first) and first in starts and debt.kind.ordinary and debt.kind not in RUNNING_BILLS


def _beyond_the_lines(
    total: Figure, figures: list[Figure], lines: list[Spending], income: Sequence[Income], desk: Desk
) -> list[Spending]:
    """A total may leave out debt repayments, or care that a benefit pays for."""
    if lines and {sum((f.value or ZERO for f in figures), ZERO)} == total.readings:
        return []
    stated = _line(total, SpendingCategory.UNCATEGORISED, desk)
    if not lines:
        return [stated]
    every = Range.total(line.amount for line in lines)
    needs = Range.total(line.amount for line in lines if line.category not in _NOT_NEEDS)
    repaid = Range.total(line.amount for line in lines if line.category is SpendingCategory.DEBT_REPAYMENT)
    # Lines that are not monthly round differently.
    slack = PENNY * sum(figure.value != line.amount.value for figure, line in zip(figures, lines, strict=True))
    benefits = [one.amount for one in income if one.kind in DISABILITY_BENEFITS]
    cared = Range.total(line.amount for line in lines if line.amount in benefits)
    sums = [
        parts.value for parts in (every, needs, every - repaid, every - cared, needs - cared) if parts.value is not None
    ]
    if stated.amount.value is not None and any(abs(stated.amount.value - parts) <= slack for parts in sums):
        return []
    evidence = tuple(source for line in lines for source in line.sources)
    choice = Choice(f"The total spending on {total.paper.title}", stated.amount, stated.sources)
    gap = difference(choice, every, evidence, Total.SPENDING, total.id, desk)
    return [] if gap == NOTHING else [replace(stated, name="Difference from the stated total spending", amount=gap)]


def _share(sheet: Sheet, income: Sequence[Income], desk: Desk) -> Range:
    """The client's percentage of the household's spending."""
    if decided := desk.actions(ShareBudget):
        return Range.exactly(decided[-1][1].percent)
    for stated in sheet.figures(Field.HOUSEHOLD_SHARE):
        if stated.value is not None and 0 <= stated.value <= _WHOLE:
            return Range.exactly(stated.value)
    theirs = [f for f in sheet.figures(Field.INCOME) if SOMEONE_ELSES.find(f.label) and any(f.readings)]
    # A widow's pension may be named after her husband, but her own papers show it.
    theirs = [figure for figure in theirs if figure.value not in [line.amount.value for line in income]]
    if not theirs and not sheet.figures(Field.HOUSEHOLD_SHARE):
        return Range.exactly(_WHOLE)
    evidence = tuple(source for f in theirs + sheet.figures(Field.HOUSEHOLD_SHARE) for source in f.sources)
    shares = {"All of it": _WHOLE, "Half": _WHOLE / 2}
    own = Range.total(line.amount for line in income).value
    partner = Range.total(monthly_figure(figure, Total.SPENDING, desk) for figure in theirs).value
    if own and partner:
        shares[f"{to_penny(_WHOLE * own / (own + partner))}%, in proportion to income"] = _WHOLE * own / (own + partner)
    choices = [Choice(label, Range.exactly(share), evidence) for label, share in shares.items()]
    if not (own and partner):
        choices.append(Choice("Some other share", Range(ZERO, _WHOLE), evidence))
    question = "The budget is for a shared household. How much of the spending does the client pay?"
    return desk.choose("share", question, choices, _SPENDING, None)


def _shared(lines: list[Spending], percent: Range) -> list[Spending]:
    """Each line at the client's share, rounded so that the needs add up to that share of their sum."""
    if percent.value == _WHOLE:
        return lines
    shared, carried = [], ZERO
    for line in lines:
        low = (line.amount.low or ZERO) * (percent.low or ZERO) / _WHOLE
        high = None if line.amount.high is None else line.amount.high * (percent.high or ZERO) / _WHOLE
        if low == high and counts(line):
            amount = Range.exactly(to_penny(carried + low) - to_penny(carried))
            carried += low
        else:
            amount = Range(to_penny(low), None) if high is None else Range.spanning(map(to_penny, (low, high)))
        note = f"The client’s share, {percent.value.quantize(PENNY).normalize():f}%." if percent.value else None
        shared.append(replace(line, amount=amount, note=note))
    return shared


def entered(desk: Desk) -> list[Spending]:
    return [
        Spending(
            id=line_id(Total.SPENDING, decision.id),
            name=entry.name,
            amount=Range.exactly(monthly(entry.amount, entry.frequency)),
            note=f"Entered by {decision.signature}.",
            category=entry.category,
        )
        for decision, entry in desk.actions(AddSpending)
    ]


def counts(line: Line) -> bool:
    """Whether a line bears on spare income. Saving and repaying debts do not."""
    return not (isinstance(line, Spending) and line.category in _NOT_NEEDS)
