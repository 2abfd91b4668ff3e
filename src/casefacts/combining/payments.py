"""The rows of every statement as one list, with money moved between the client's own accounts marked."""

import datetime
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from casefacts.combining.accounts import Account
from casefacts.combining.vocabulary import CATEGORIES, INCOME_KINDS, OWN_MONEY, TRANSFERS
from casefacts.domain.case import Payment
from casefacts.domain.kinds import SpendingCategory
from casefacts.domain.names import same_person, words
from casefacts.domain.review import Source

_DAYS_IN_TRANSIT = 3
_ACCOUNT_NUMBER = re.compile(r"(?<!\d)\d{8}(?!\d)")
_DIGITS = str.maketrans("0123456789", " " * 10)
_ROW_CODES = frozenset(
    """dd so sto fpi fpo fp bgc bac bacs tfr trf deb pos vis cr dr bp ref reference on to from at via card payment
    payments direct debit credit standing order faster bank giro transfer received receipt bill automated online mobile
    purchase contactless in out jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june
    july august september october november december wk week mr mrs ms miss""".split()  # noqa: SIM905
)


@dataclass(frozen=True, slots=True)
class Ledger:
    """One account's payments, oldest first."""

    account: Account
    payments: tuple[Payment, ...]


@dataclass(frozen=True, slots=True)
class _Wording:
    category: SpendingCategory | None
    transfer: bool
    own: bool
    earned: bool


def counterparty(description: str) -> str:
    """Who paid or was paid, without the codes, dates and references that change from row to row."""
    plain = " ".join(word for word in description.split() if sum(map(str.isdigit, word)) < 2)
    return " ".join(word for word in words(plain) if word not in _ROW_CODES)


def account_number(description: str) -> str | None:
    match = _ACCOUNT_NUMBER.search(description)
    return match[0] if match else None


def ledgers(accounts: Sequence[Account], client: str | None) -> list[Ledger]:
    wording = cache(lambda text: _wording(text, client))
    moved = _Movements(accounts)
    found = []
    for account in accounts:
        payments = []
        for document, row in account.rows:
            if row.date is None:
                continue
            said = wording(row.description.translate(_DIGITS))
            own = said.own or (said.transfer and account_number(row.description) is not None)
            if not own and not said.earned and len(accounts) > 1:
                own = moved.mirrors(account, row.date, row.amount, same_day=not said.transfer)
            source = Source.of_row(document, row)
            category = said.category if row.amount < 0 and not own else None
            payments.append(Payment(row.date, row.description, row.amount, source, category, own))
        found.append(Ledger(account, tuple(payments)))
    return found


def _wording(description: str, client: str | None) -> _Wording:
    category, earned = CATEGORIES.find(description), INCOME_KINDS.find(description) is not None
    transfer = bool(TRANSFERS.find(description))
    own = bool(OWN_MONEY.find(description)) and category in (None, SpendingCategory.SAVING)
    if client and not own and category is None and (surname := words(client)[-1:]):
        own = surname[0] in description.casefold() and same_person(client, counterparty(description))
    return _Wording(category, transfer and not earned, own and not earned, earned or (category is not None and not own))


class _Movements:
    """Finds the other half of a transfer: the same sum, the other way, in another of the client's accounts."""

    def __init__(self, accounts: Sequence[Account]) -> None:
        self._seen: dict[Decimal, list[tuple[str, datetime.date]]] = defaultdict(list)
        for account in accounts if len(accounts) > 1 else ():
            for _, row in account.rows:
                if row.date:
                    self._seen[row.amount].append((account.id, row.date))

    def mirrors(self, account: Account, day: datetime.date, amount: Decimal, same_day: bool) -> bool:
        days = 0 if same_day else _DAYS_IN_TRANSIT
        return any(other != account.id and abs((day - on).days) <= days for other, on in self._seen.get(-amount, ()))
