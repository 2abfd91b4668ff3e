"""Income as bank statements show it: who pays in, how much and how often."""

import datetime
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from statistics import median_low

from casefacts.combining.cycles import ANY_CYCLE, AVERAGED_DAYS, USUAL_CYCLE, cycles, days_in, in_words, mean
from casefacts.combining.decided import digest
from casefacts.combining.desk import NOTHING, Choice, Desk, line_id
from casefacts.combining.payments import Ledger, counterparty
from casefacts.combining.vocabulary import INCOME_KINDS, NOT_INCOME, PAYS_LIKE_AN_EMPLOYER
from casefacts.domain.case import Income, Payment
from casefacts.domain.dates import uk_date
from casefacts.domain.kinds import IncomeKind
from casefacts.domain.money import ZERO, Frequency, monthly
from casefacts.domain.names import words
from casefacts.domain.ranges import Range
from casefacts.domain.review import Source, Total

_NI_NUMBER = re.compile(r"\b[A-Z]{2}\d{6}[A-D]?\b")
_VARIES = {IncomeKind.WAGES, IncomeKind.SELF_EMPLOYMENT, IncomeKind.UNIVERSAL_CREDIT, IncomeKind.MAINTENANCE, None}
_SMALLEST_WAGE = Decimal(100)
_DAYS_TO_SEE_A_REPEAT = 45


@dataclass(eq=False)
class Payer:
    name: str
    kind: IncomeKind | None
    payments: list[Payment] = field(default_factory=list)
    days_seen: int = 0
    seen_until: datetime.date = datetime.date.min

    @property
    def sources(self) -> tuple[Source, ...]:
        return tuple(payment.source for payment in reversed(self.payments))

    @property
    def by_day(self) -> dict[datetime.date, Decimal]:
        """What came on each recent day, oldest first."""
        days: dict[datetime.date, Decimal] = defaultdict(Decimal)
        for payment in self.payments:
            if (self.payments[-1].date - payment.date).days <= AVERAGED_DAYS:
                days[payment.date] += payment.amount
        return days

    @property
    def cycles(self) -> tuple[Frequency, ...]:
        """Every cycle that the payments could be on. None where they are irregular."""
        usual = USUAL_CYCLE.get(self.kind) if self.kind else None
        if "salary" in words(self.payments[0].description):
            usual = Frequency.MONTHLY
        if len(days := self.by_day) > 1:
            fitting = cycles(days)
            # One gap of about a month is too little to overrule the usual cycle, since holidays move a payday.
            slight = len(days) == 2 and fitting == (Frequency.MONTHLY,) and len({day.day for day in days}) > 1
            return (usual,) if usual and (usual in fitting or not fitting or slight) else fitting
        possible = tuple(cycle for cycle in ANY_CYCLE if 2 * days_in(cycle) > self.days_seen) or ANY_CYCLE[:1]
        return (usual,) if usual else possible


def payers(ledgers: Sequence[Ledger]) -> list[Payer]:
    """Everyone who pays in, apart from transfers, refunds, loans and known one-offs."""
    found: dict[tuple[str, IncomeKind | None], Payer] = {}
    identify = cache(_identify)
    for ledger in ledgers:
        spent: dict[Decimal, list[str]] = defaultdict(list)
        for payment in ledger.payments:
            if payment.amount < 0:
                spent[-payment.amount].append(payment.description)
            elif payment.amount and not payment.own_transfer and (who := identify(payment.description)):
                if who[1] is None and counterparty(payment.description) in map(counterparty, spent[payment.amount]):
                    continue  # A refund need not say that it is one.
                payer = found.setdefault(who, Payer(counterparty(payment.description), who[1]))
                payer.payments.append(payment)
                payer.days_seen = max(payer.days_seen, ledger.account.days_seen)
    ends = [end for ledger in ledgers for _, end in ledger.account.periods]
    for payer in found.values():
        payer.seen_until = max(ends, default=payer.seen_until)
        payer.payments.sort(key=lambda payment: payment.date)
    return list(found.values())


def _identify(description: str) -> tuple[str, IncomeKind | None] | None:
    # A benefit's code can stand before or after the National Insurance number.
    plain = _NI_NUMBER.sub(" ", description)
    kind = INCOME_KINDS.find(plain)
    if NOT_INCOME.find(plain) and not (kind is IncomeKind.WAGES and "advance" not in words(plain)):
        return None
    if kind in USUAL_CYCLE:
        return "".join(number[:8] for number in _NI_NUMBER.findall(description)), kind
    return " ".join(counterparty(description).split()[:2]), kind


def monthly_choices(payer: Payer, desk: Desk) -> list[Choice]:
    """What the payments come to in a month, on each cycle that they fit."""
    amounts = list(payer.by_day.values())
    if not payer.cycles:
        spread = sum(amounts, ZERO) * 365 / min(max(payer.days_seen, 28), AVERAGED_DAYS)
        figure = monthly(spread, Frequency.YEARLY)
        return [Choice(f"{desk.show(figure)} a month on average", Range.exactly(figure), payer.sources)]
    usual = median_low(amounts)
    # A payment of more than twice the usual size may hold back-pay.
    ordinary = [amount for amount in amounts if amount <= 2 * usual]
    each = [mean(ordinary), mean(amounts)] if payer.kind in _VARIES else [ordinary[-1]]
    return [
        Choice(f"{desk.show(amount)} {in_words(cycle)}", Range.exactly(monthly(amount, cycle)), payer.sources)
        for amount in each
        for cycle in payer.cycles
    ]


def income_from(payer: Payer, other_income_known: bool, unbanked: Sequence[Income], desk: Desk) -> Income | None:
    """The line for a payer whom no payslip, letter or budget line accounts for. A one-off has none.

    `unbanked` is income on payslips and letters for which no credit was found. This could be it.
    """
    last = payer.payments[-1]
    if payer.kind is None and not _may_be_income(payer, other_income_known):
        return None
    key = digest(payer.kind, payer.name, *_NI_NUMBER.findall(last.description))
    name = title(payer.kind) if payer.kind in USUAL_CYCLE and payer.kind else payer.name.title() or "Money paid in"
    choices = monthly_choices(payer, desk)
    note = f"From {len(payer.payments)} bank credit{'s' * (len(payer.payments) > 1)}: {choices[0].label}."
    amounts = [choice.amount for choice in choices]
    twins = [line for line in unbanked if _could_be(payer.kind, line.kind) or line.amount in amounts]
    kind = payer.kind or (IncomeKind.WAGES if not other_income_known and _paid_like_wages(payer) else None)
    if kind is None:
        choices.append(Choice("It is not income, or is already counted", NOTHING, payer.sources))
    elif twins:
        choices.append(Choice(f"It is already counted as {twins[0].name}", NOTHING, payer.sources + twins[0].sources))
    elif (payer.seen_until - last.date).days > 2.5 * days_in((payer.cycles or ANY_CYCLE)[0]):
        choices.append(Choice(f"It stopped after {uk_date(last.date)}", NOTHING, payer.sources))
    if not all(payment.source.status.accepted for payment in payer.payments):
        choices.append(Choice("The rows were misread, and the amount is not known", Range(ZERO, None), payer.sources))
    question = f"What income does “{last.description}” on the bank statement stand for?"
    amount = desk.choose(key, question, choices, (Total.INCOME,), key)
    kind = kind or IncomeKind.OTHER
    line = Income(id=line_id(Total.INCOME, key), name=name, amount=amount, sources=payer.sources, note=note, kind=kind)
    return None if amount == NOTHING else line


def _could_be(one: IncomeKind | None, other: IncomeKind) -> bool:
    return one is other or (IncomeKind.OTHER_BENEFIT in (one, other) and IncomeKind.WAGES not in (one, other))


def _paid_like_wages(payer: Payer) -> bool:
    regular = len(payer.by_day) > 1 and payer.cycles and min(payer.by_day.values()) >= _SMALLEST_WAGE
    return bool(regular and PAYS_LIKE_AN_EMPLOYER.find(payer.payments[0].description))


def _may_be_income(payer: Payer, other_income_known: bool) -> bool:
    if len(payer.by_day) > 1:
        return bool(payer.cycles) or len(payer.by_day) > 2
    only = payer.payments[0]
    like_pay = bool(PAYS_LIKE_AN_EMPLOYER.find(only.description)) or not other_income_known
    return only.amount >= _SMALLEST_WAGE and like_pay and payer.days_seen < _DAYS_TO_SEE_A_REPEAT


def title(kind: IncomeKind) -> str:
    return kind.upper() if len(kind) <= 4 else kind.replace("_", " ").title().replace("Carers", "Carer’s")
