"""A draft budget from statement rows, for a client who has no budget sheet. It counts as the adviser confirms it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from casefacts.combining.budgets import Sheet
from casefacts.combining.cycles import cycles, days_in, in_words, mean
from casefacts.combining.decided import digest
from casefacts.combining.desk import Desk, line_id
from casefacts.combining.following import Trail
from casefacts.combining.payments import Ledger, counterparty
from casefacts.combining.spending import at_clients_share
from casefacts.domain.case import Payment, Spending
from casefacts.domain.decisions import AcceptBudget, CompleteBudget, lines_named
from casefacts.domain.kinds import SpendingCategory
from casefacts.domain.money import monthly, to_penny
from casefacts.domain.ranges import Range
from casefacts.domain.review import Total

_DAYS_A_MONTH = Decimal("30.4375")
_BY_MANDATE = re.compile(r"\b(?:D/?D|DDR|S/?O|STO)\b|(?i:\bdirect debit\b|\bstanding order\b)")
_STEADY = Decimal("1.1")


def draft(ledgers: Sequence[Ledger], desk: Desk) -> list[Spending]:
    """A line for each regular payment, and one for the rest of each category."""
    paid: dict[tuple[SpendingCategory, str], list[Payment]] = defaultdict(list)
    months: dict[Payment, Decimal] = {}
    for ledger in ledgers:
        seen = _months(ledger.account.days_seen)
        for payment in (payment for payment in ledger.payments if payment.amount < 0 and not payment.own_transfer):
            paid[payment.category or SpendingCategory.UNCATEGORISED, counterparty(payment.description)].append(payment)
            months[payment] = seen
    # A stored decision may name a whole category, or have accepted a draft that was drawn by category alone.
    named = {key for decision in desk.decisions for key in lines_named(decision.action)}
    by_category = any(not (decision.request or accepted.line_ids) for decision, accepted in desk.actions(AcceptBudget))
    whole = {category for category in SpendingCategory if by_category or _id(category) in named}
    lines = []
    rest: dict[SpendingCategory, list[Payment]] = defaultdict(list)
    for (category, payee), payments in paid.items():
        if payee and category not in whole and _is_regular(payments):
            lines.append(_regular(category, payee, payments, months, desk))
        else:
            rest[category] += payments
    for category, payments in rest.items():
        key = _id(category) if category in whole else _id(f"other_{category}")
        lines.append(_average(key, category.replace("_", " ").capitalize(), category, payments, months))
    order = list(SpendingCategory)
    return at_clients_share(sorted(lines, key=lambda line: order.index(line.category)), Sheet(), (), desk)


def _id(key: str) -> str:
    return line_id(Total.SPENDING, f"draft_{key}")


def _is_steady(payments: Sequence[Payment]) -> bool:
    amounts = [-payment.amount for payment in payments]
    return max(amounts) <= min(amounts) * _STEADY


def _is_regular(payments: Sequence[Payment]) -> bool:
    repeats = bool(cycles(payment.date for payment in payments)) and _is_steady(payments)
    return repeats or any(_BY_MANDATE.search(payment.description) for payment in payments)


def _regular(
    category: SpendingCategory, payee: str, payments: list[Payment], months: dict[Payment, Decimal], desk: Desk
) -> Spending:
    key, days = _id(digest(category, payee)), sorted({payment.date for payment in payments})
    fitting = cycles(days)
    unbroken = fitting and round((days[-1] - days[0]).days / days_in(fitting[0])) + 1 == len(payments)
    if not (unbroken and _is_steady(payments)):
        return _average(key, payee.title(), category, payments, months)
    each = mean([-payment.amount for payment in payments])
    return Spending(
        id=key,
        name=payee.title(),
        amount=Range.exactly(monthly(each, fitting[0])),
        sources=tuple(payment.source for payment in payments),
        note=f"{desk.show(each)} {in_words(fitting[0])}, from {len(payments)} statement rows.",
        category=category,
    )


def _average(
    key: str, name: str, category: SpendingCategory, payments: list[Payment], months: dict[Payment, Decimal]
) -> Spending:
    return Spending(
        id=key,
        name=name,
        amount=Range.exactly(to_penny(sum((-payment.amount / months[payment] for payment in payments), Decimal(0)))),
        sources=tuple(payment.source for payment in payments),
        note=f"The monthly average of {len(payments)} statement row{'s' * (len(payments) > 1)}.",
        category=category,
    )


def _months(days: int) -> Decimal:
    """Whole months where the statements cover about that, so that one month's rent is the rent."""
    months = days / _DAYS_A_MONTH
    whole = max(round(months), 1)
    return Decimal(whole) if abs(months - whole) < Decimal("0.2") or months < 1 else months


def as_confirmed(trail: Trail, kept: set[str]) -> tuple[set[str], bool]:
    """The lines that are still a draft, and whether the adviser's word that the budget is whole still holds.

    A statement that came later makes a draft again of each line that it changes.
    """
    lines = trail.case.draft_spending
    unconfirmed = {line.id for line in lines}
    drawn_from = {source.document_id for line in lines for source in line.sources}
    whole, reopened = False, set[str]()
    for decision in trail.desk.decisions:
        if isinstance(decision.action, CompleteBudget):
            whole, reopened = True, set()
        elif isinstance(decision.action, AcceptBudget) and not decision.action.line_ids:
            if whole := bool(lines) and drawn_from == drawn_from.intersection(decision.documents):
                unconfirmed, reopened = set(), set()
        elif isinstance(decision.action, AcceptBudget):
            for named in lines_named(decision.action):
                key = trail.find(decision, named).line_id
                if key and not trail.has_moved_on(decision, named, key):
                    unconfirmed.discard(key)
                    reopened.discard(key)
                elif key is None or key in kept:
                    reopened.add(key or named)
    return unconfirmed, whole and not reopened
