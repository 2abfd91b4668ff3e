"""Wages from payslips: a line for each job, averaged over its recent slips."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from casefacts.combining.budgets import Sheet
from casefacts.combining.claims import Claim, Group, grouped, settle
from casefacts.combining.credits import Payer
from casefacts.combining.cycles import ANY_CYCLE, AVERAGED_DAYS, cycles, days_in, in_words, mean
from casefacts.combining.desk import NOTHING, Choice, Desk, line_id, per_month, positive
from casefacts.combining.papers import Paper
from casefacts.combining.vocabulary import DEDUCTIONS_FOR_DEBT, INCOME_KINDS
from casefacts.domain.case import Blocker, Income
from casefacts.domain.dates import uk_date
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.kinds import IncomeKind
from casefacts.domain.money import ZERO, Frequency, frequencies_of_period, monthly
from casefacts.domain.names import organisation, same_organisation
from casefacts.domain.ranges import Range
from casefacts.domain.review import Total

_INCOME = (Total.INCOME,)
_ON_A_PAYSLIP = (None, IncomeKind.WAGES, IncomeKind.PRIVATE_PENSION)
_DAYS_TO_CLEAR = 5
_DAYS_OVERDUE = 21


@dataclass(frozen=True, kw_only=True, eq=False)
class Payslip(Claim):
    paper: Paper
    employer: str
    frequency: Frequency | None


def jobs(papers: Iterable[Paper], desk: Desk) -> list[Group[Payslip]]:
    """Payslips by employer, newest first. Those that name none join the only job that is named."""
    slips = [_payslip(paper) for paper in papers if paper.kind is Kind.PAYSLIP or paper.has(Field.NET_PAY)]
    named = [slip.employer for slip in slips if slip.employer]
    one_job = all(same_organisation(name, named[0]) for name in named)

    def same(one: Payslip, other: Payslip) -> bool:
        if one.frequency and other.frequency and one.frequency is not other.frequency:
            return False
        return one_job or one.employer == other.employer or same_organisation(one.employer, other.employer)

    return grouped(slips, same, desk)


def _payslip(paper: Paper) -> Payslip:
    figure, employer = paper.figure(Field.NET_PAY), paper.text(Field.EMPLOYER, Field.ISSUER) or None
    start, end = paper.day(Field.PERIOD_START), paper.day(Field.PERIOD_END)
    fitting = frequencies_of_period(start, end) if start and end else ()
    return Payslip(
        id=figure.id if figure else paper.id,
        name=f"Pay from {employer}" if employer else "Pay",
        paper=paper,
        figure=figure,
        date=paper.date,
        keys=("payslip",),
        employer=organisation(employer),
        frequency=(figure.frequency if figure else None) or (fitting[0] if len(fitting) == 1 else None),
    )


def wages(papers: Sequence[Paper], payers: list[Payer], desk: Desk, budget: Sheet) -> list[Income]:
    """Takes from `payers` those whose credits are this same pay. The budget may show how often it comes."""
    every = jobs(papers, desk)
    for slip in (slip for job in every for slip in _recent(job) if not slip.stated):
        desk.block_for(slip.paper, Field.NET_PAY, _INCOME)
    paid = [job for job in every if job.lead.stated]
    banked = {job: _take_credits(job, payers) for job in paid}
    others = [*(job.lead.date for job in paid), *(payer.payments[-1].date for payer in payers if payer.kind)]
    latest = max(filter(None, others), default=None)
    lines = (_line(job, banked[job], latest, desk, budget) for job in paid)
    return [line for line in lines if line]


def _recent(job: Group[Payslip]) -> list[Payslip]:
    newest = job.claims[0].date
    return [s for s in job.claims if not s.date or not newest or (newest - s.date).days <= AVERAGED_DAYS]


def _take_credits(job: Group[Payslip], payers: list[Payer]) -> list[Payer]:
    nets = {amount for slip in job.claims if slip.figure for amount in slip.figure.readings}
    employers = {slip.employer for slip in job.claims}

    def is_this_job(payer: Payer) -> bool:
        name = organisation(payer.name)
        named = any(same_organisation(name, one) or (len(one) >= 5 and one[:8] in name) for one in employers)
        return payer.kind in _ON_A_PAYSLIP and (named or any(p.amount in nets for p in payer.payments))

    taken = [payer for payer in payers if is_this_job(payer)]
    if not taken:
        # A row that says only "SALARY", or a slip that names no employer, gives nothing to tell two jobs apart.
        wages = [payer for payer in payers if payer.kind is IncomeKind.WAGES]
        taken = [payer for payer in wages if not any(employers) or payer.name in ("salary", "wages", "payroll")][:1]
    payers[:] = [payer for payer in payers if payer not in taken]
    return taken


def _line(
    job: Group[Payslip],
    banked: list[Payer],
    latest: datetime.date | None,
    desk: Desk,
    budget: Sheet,
) -> Income | None:
    lead, slips = job.lead, [slip for slip in _recent(job) if slip.stated] or [job.lead]
    credits = [payment for payer in banked for payment in payer.payments if payment.source.status.accepted]
    budgeted = {figure.value for figure in budget.figures(Field.INCOME) if figure.value}
    nets = _net_pay(slips, {payment.amount for payment in credits} or budgeted, desk)
    average = _average(nets)
    stated = tuple({slip.frequency for slip in slips if slip.frequency})
    seen = cycles(slip.date for slip in slips if slip.date) or cycles(payment.date for payment in credits)
    possible = stated or seen or next((payer.cycles for payer in banked if payer.cycles), ())
    # A letter or a set of accounts may speak of a whole year.
    possible = possible or (*ANY_CYCLE, *[Frequency.YEARLY] * (lead.paper.kind is not Kind.PAYSLIP))
    possible = budget.cycles_for(average.value, possible)
    choices = [
        Choice(f"{desk.show(average)} {in_words(cycle)}, as on the payslips", per_month(average, cycle), job.sources)
        for cycle in possible
    ]
    paydays = [slip.date for slip in slips if slip.date]
    unslipped = [
        payment
        for payment in credits
        if average.value
        and average.value / 2 <= payment.amount <= average.value * 2
        and Range.exactly(payment.amount) not in nets
        and all(abs((payment.date - day).days) > _DAYS_TO_CLEAR for day in paydays)
    ]
    if unslipped:
        wider = _average([*nets, *(Range.exactly(payment.amount) for payment in unslipped)])
        evidence = job.sources + tuple(payment.source for payment in unslipped)
        label = f"{desk.show(wider)} {in_words(possible[0])}, counting bank credits that have no payslip"
        choices.append(Choice(label, per_month(wider, possible[0]), evidence))
    last = max([*paydays, *(payment.date for payment in credits)], default=None)
    overdue = last and latest and (latest - last).days > days_in(possible[0]) + _DAYS_OVERDUE
    if last and (overdue or lead.paper.has(Field.INCOME_ENDED)):
        choices.append(Choice(f"The job ended after {uk_date(last)}", NOTHING, lead.sources))
    name = next((slip.name for slip in job.claims if slip.employer), lead.name)
    amount = desk.choose(f"pay {lead.employer}", f"{name}: what does it come to?", choices, _INCOME, lead.id)
    if amount == NOTHING and len(choices) > 1:
        return None
    return Income(
        id=line_id(Total.INCOME, lead.id),
        name=name,
        amount=amount,
        sources=job.sources + tuple(source for payer in banked for source in payer.sources),
        note=f"{f'Average of {len(nets)} payslips' if len(nets) > 1 else 'One payslip'}: {desk.show(average)}"
        + (f" {in_words(possible[0])}." if len(possible) == 1 else "."),
        kind=IncomeKind.PRIVATE_PENSION if INCOME_KINDS.find(name) is IncomeKind.PRIVATE_PENSION else IncomeKind.WAGES,
        deducted_for_debts=monthly(
            mean([deducted_for_debts(day[0].paper, desk) for day in by_payday(slips)]), possible[0]
        ),
    )


def by_payday(slips: Iterable[Payslip]) -> list[list[Payslip]]:
    """Copies of one slip share a date or, where it has none, an amount."""
    days: dict[object, list[Payslip]] = defaultdict(list)
    for slip in slips:
        days[slip.date or slip.value or slip.id].append(slip)
    return list(days.values())


def _net_pay(slips: list[Payslip], banked: set[Decimal], desk: Desk) -> list[Range]:
    nets = []
    for copies in by_payday(slips):
        readings = {frozenset(slip.figure.readings if slip.figure else ()) for slip in copies}
        if len(readings) == 1 and len(borne_out := banked & readings.pop()) == 1:
            nets.append(Range.spanning(borne_out))
        else:
            when = f" on {uk_date(copies[0].date)}" if copies[0].date else ""
            nets.append(positive(settle(copies, f"the net pay{when}", _INCOME, desk)))
    return nets


def _average(amounts: list[Range]) -> Range:
    total = Range.total(amounts)
    return Range(*(None if end is None else end / len(amounts) for end in (total.low, total.high)))


def deducted_for_debts(paper: Paper, desk: Desk) -> Decimal:
    """One that is in doubt leaves income unknown, since it would be added back."""
    figures = [figure for figure in paper.figures(Field.DEDUCTION) if DEDUCTIONS_FOR_DEBT.find(figure.label)]
    for figure in (figure for figure in figures if figure.value is None):
        desk.read(figure, _INCOME)
        reason = f"The deduction “{figure.label}” on {paper.title} needs checking."
        desk.block(Blocker(reason, _INCOME, paper.document.id, page=paper.page), figure.id)
    return sum((figure.value or ZERO for figure in figures), ZERO)
