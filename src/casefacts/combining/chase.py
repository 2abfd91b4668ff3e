"""What cannot wait, and what is still to be asked for."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from casefacts.combining.accounts import Account
from casefacts.combining.decided import digest
from casefacts.combining.desk import Desk
from casefacts.combining.papers import Paper
from casefacts.combining.payments import Ledger, account_number, counterparty
from casefacts.combining.vocabulary import CREDITORS, DEDUCTIONS_FOR_DEBT
from casefacts.domain.case import Case, Chase, Debt, Notice, Payment
from casefacts.domain.dates import uk_date
from casefacts.domain.decisions import AddChase, CloseChase
from casefacts.domain.facts import Field
from casefacts.domain.kinds import DebtKind, SpendingCategory, Urgency
from casefacts.domain.names import organisation, same_organisation
from casefacts.domain.review import Source, Total

STALE_AFTER_DAYS = 90
_THREATS = {
    Urgency.EVICTION: "Eviction or possession",
    Urgency.BAILIFF_VISIT: "A visit from enforcement agents",
    Urgency.COURT_CLAIM: "Court action",
    Urgency.DISCONNECTION: "Disconnection",
}
_TAKEN_AT_SOURCE = {
    "advance": (DebtKind.UC_ADVANCE,),
    "overpayment": (DebtKind.BENEFIT_OVERPAYMENT,),
    "dea": (DebtKind.BENEFIT_OVERPAYMENT, DebtKind.UC_ADVANCE),
    "council": (DebtKind.COUNCIL_TAX_ARREARS,),
    "rent": (DebtKind.RENT_ARREARS,),
}
_NOTHING_HELD = {
    Total.DEBT: ("A letter or statement for each debt", "No paper shows a debt."),
    Total.INCOME: ("Recent payslips or benefit letters", "No paper shows the client’s income."),
    Total.SPENDING: ("A budget sheet", "There is no budget, so spare income is not known."),
    Total.ASSETS: ("A recent bank statement for every account", "No paper shows what the client has."),
}


def urgent(papers: Iterable[Paper], desk: Desk) -> tuple[Notice, ...]:
    """Soonest first. One with no date could be today."""
    notices: dict[object, Notice] = {}
    for paper in (paper for paper in papers if paper not in desk.paid_off):
        for fact in paper.offered(Field.URGENT_NOTICE):
            dated = [deadline for deadline in paper.offered(Field.DEADLINE) if deadline.item == fact.item]
            deadline = min((one.date for one in dated), default=None)
            kind, sender = Urgency(fact.value), paper.text(Field.ISSUER, Field.CREDITOR) or paper.title
            sources = tuple(Source.of(paper.document, one) for one in (fact, *dated))
            days_left = (deadline - desk.as_of).days if deadline else None
            notice = Notice(kind, f"{_THREATS[kind]}: notice from {sender}", deadline, days_left, sources)
            notices.setdefault((kind, organisation(sender), deadline), notice)
    return tuple(sorted(notices.values(), key=lambda notice: notice.deadline or datetime.date.min))


def chase_list(case: Case, papers: Sequence[Paper], ledgers: Sequence[Ledger], desk: Desk) -> tuple[Chase, ...]:
    """What the papers point to and what the adviser has added, less what has been ticked off."""
    held = [ledger.account for ledger in ledgers]
    lines = {
        Total.DEBT: case.debts,
        Total.INCOME: case.income,
        Total.SPENDING: case.spending,
        Total.ASSETS: case.assets,
    }
    of_debts = (*_unlisted_creditors(case), *_unlisted_deductions(case.debts, papers), *_balances(case.debts))
    gaps = (gap for account in held for gap in _gaps(account))
    of_accounts = (*gaps, *_unseen_accounts(case.payments, held), *_stale_statements(held, desk.as_of))
    found = (
        *(Chase(*_NOTHING_HELD[t], about=t) for t in Total if not lines[t] and t not in case.confirmed_none),
        *(replace(chase, about=Total.DEBT) for chase in of_debts),
        *(replace(chase, about=Total.ASSETS) for chase in of_accounts),
    )
    every = (
        *(replace(chase, id=digest(chase.request, *(one.fact_id for one in chase.sources[:1]))) for chase in found),
        *(Chase(added.request, f"Added by {made.signature}.", id=made.id) for made, added in desk.actions(AddChase)),
    )
    closed = {closing.chase_id for _, closing in desk.actions(CloseChase)}
    return tuple(chase for chase in every if chase.id not in closed)


def _stale_statements(accounts: Iterable[Account], as_of: datetime.date) -> Iterator[Chase]:
    for account in accounts:
        if account.date and (as_of - account.date).days > STALE_AFTER_DAYS:
            reason = f"The last one ends on {uk_date(account.date)}."
            yield Chase(f"A recent statement for {account.name}", reason, account.sources[:1])


def _balances(debts: Iterable[Debt]) -> Iterator[Chase]:
    for debt in (debt for debt in debts if debt.sources and debt.kind is not DebtKind.OVERDRAFT):
        if debt.amount.high is None:
            yield Chase(f"The full balance from {debt.name}", "No paper gives it for certain.", debt.sources[:1])
        elif debt.balance_date and (debt.age_days or 0) > STALE_AFTER_DAYS:
            reason = f"The newest is from {uk_date(debt.balance_date)}, {debt.age_days} days ago."
            yield Chase(f"An up-to-date balance from {debt.name}", reason, debt.sources[:1])


def _gaps(account: Account) -> Iterator[Chase]:
    day = datetime.timedelta(days=1)
    for (_, end), (start, _) in pairwise(account.periods):
        before = next(s for s in account.statements if s.period and s.period[1] == end)
        after = next(s for s in account.statements if s.period and s.period[0] == start)
        # Where the period is only the dates of the rows, a few quiet days are no gap.
        if before.value is None or before.value != after.opening or (start - end).days > 20:
            request = f"Statements for {account.name} from {uk_date(end + day)} to {uk_date(start - day)}"
            yield Chase(request, "There is a gap between the statements held.", before.sources + after.sources)


def _unlisted_creditors(case: Case) -> Iterator[Chase]:
    listed = {organisation(name) for debt in case.debts for name in (debt.name, debt.original_creditor) if name}
    paid: dict[str, list[Payment]] = defaultdict(list)
    for payment in case.payments:
        if payment.category is SpendingCategory.DEBT_REPAYMENT:
            paid[counterparty(payment.description)].append(payment)
    for name, payments in paid.items():
        payee = organisation(name)
        known = any(same_organisation(payee, one) or (len(one) >= 5 and one[:6] in payee) for one in listed)
        if not known and CREDITORS.find(payments[-1].description):
            reason = f"The statements show “{payments[-1].description}”, but no such debt is listed."
            yield Chase(f"A statement or letter from {name.title()}", reason, tuple(p.source for p in payments))


def _unlisted_deductions(debts: Sequence[Debt], papers: Iterable[Paper]) -> Iterator[Chase]:
    listed = {debt.kind for debt in debts}
    taken: dict[str, list[Source]] = defaultdict(list)
    for figure in (figure for paper in papers for figure in paper.figures(Field.DEDUCTION)):
        kinds = [kind for word, kinds in _TAKEN_AT_SOURCE.items() if word in figure.label.casefold() for kind in kinds]
        if DEDUCTIONS_FOR_DEBT.find(figure.label) and listed.isdisjoint(kinds):
            taken[figure.label] += figure.sources
    for label, sources in taken.items():
        reason = "It is taken from the client’s income, and no listed debt is known to match it."
        yield Chase(f"The creditor and balance behind the deduction “{label}”", reason, tuple(sources))


def _unseen_accounts(payments: Iterable[Payment], accounts: Sequence[Account]) -> Iterator[Chase]:
    endings = {reference.text[-4:] for account in accounts for reference in account.references}
    moved = [payment for payment in payments if payment.own_transfer]
    amounts = {payment.amount for payment in moved}
    unseen: dict[str, list[Payment]] = defaultdict(list)
    for payment in moved:
        number = account_number(payment.description)
        if number[-4:] not in endings if number else len(accounts) == 1 or -payment.amount not in amounts:
            unseen[f"the account ending {number[-4:]}" if number else "the client’s other account"].append(payment)
    for name, rows in unseen.items():
        reason = f"Money moves to or from it (“{rows[-1].description}”), and no statement shows the other side."
        yield Chase(f"Statements for {name}", reason, tuple(row.source for row in rows))
