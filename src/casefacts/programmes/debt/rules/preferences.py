"""Statement payments that look like a preference (Sch 4ZA para 10). A flag is a prompt to ask, never a finding."""

import re
from collections import defaultdict
from decimal import Decimal
from statistics import median

from casefacts.domain import names
from casefacts.domain.case import Case, Payment
from casefacts.domain.kinds import DebtKind, SpendingCategory
from casefacts.programmes.debt.rules.law import Law, period_start
from casefacts.programmes.debt.rules.result import PossiblePreference

_SMALLEST = Decimal(50)
_LUMP_SUM = Decimal(500)
_TIMES_USUAL = 3
_PERSONAL = re.compile(
    r"\b(?:mum|mom|mother|dad|father|brother|sister|nan|gran|grand(?:ma|pa|ad)|aunt(?:ie|y)?|uncle|friend)\b", re.I
)
_REPAYING = re.compile(r"\b(?:loan|owed?|repay\w*|pay(?:ing)? ?back|borrowed|iou)\b", re.I)
_SETTLING = re.compile(
    r"\b(?:full (?:and|&) final|(?:early|final|full|loan|debt) settlement|pay ?off|lump sum)\b", re.I
)
_FILLER = {"the", "ltd", "limited", "plc", "uk", "bank", "card", "credit", "loan", "loans", "services", "family"}


def _words(text: str) -> frozenset[str]:
    return frozenset(word for word in names.words(text) if len(word) > 1)


def possible_preferences(case: Case, law: Law) -> tuple[PossiblePreference, ...]:
    start = period_start(law.as_of, law["look_back_years"])
    creditors = {name: debt for debt in case.debts if (name := _words(debt.name) - _FILLER)}
    found: list[PossiblePreference] = []
    repayments: dict[frozenset[str], list[Payment]] = defaultdict(list)

    def flag(payment: Payment, reason: str) -> None:
        found.append(PossiblePreference(payment.date, payment.description, -payment.amount, reason, payment.source))

    for payment in case.payments:
        if payment.own_transfer or payment.amount >= 0 or not start <= payment.date <= law.as_of:
            continue
        text, words = payment.description, _words(payment.description)
        creditor = next((name for name in creditors if name <= words), None)
        to_family = creditor and creditors[creditor].kind is DebtKind.FAMILY_LOAN
        if -payment.amount >= _SMALLEST and (to_family or (_PERSONAL.search(text) and _REPAYING.search(text))):
            flag(payment, "It looks like a repayment to family or a friend.")
        elif -payment.amount >= _LUMP_SUM and _PERSONAL.search(text):
            flag(payment, "It is a large payment to family or a friend: a repayment or a gift.")
        elif -payment.amount >= _SMALLEST and _SETTLING.search(text):
            flag(payment, "It looks like the settlement of a debt.")
        elif payment.category is SpendingCategory.DEBT_REPAYMENT or (creditor and not _is_running_cost(payment)):
            repayments[creditor or words].append(payment)
    for payments in repayments.values():
        for payment in payments:
            if _stands_out(payment, payments):
                flag(payment, "It is a lump sum to one creditor, out of line with any other payment to them.")
    return tuple(sorted(found, key=lambda each: each.date))


def _is_running_cost(payment: Payment) -> bool:
    """Rent paid to a landlord who is also a creditor favours nobody."""
    return payment.category not in (None, SpendingCategory.UNCATEGORISED)


def _stands_out(payment: Payment, to_same_creditor: list[Payment]) -> bool:
    others = [-other.amount for other in to_same_creditor if other is not payment]
    if not others:
        return -payment.amount >= _LUMP_SUM
    return -payment.amount >= max(median(others) * _TIMES_USUAL, _LUMP_SUM / 2)
