"""Which way each row's money went, as far as its sign, column, section and words show."""

import datetime
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from casefacts.domain.money import ZERO
from casefacts.extraction.amounts import Amount
from casefacts.extraction.statements import vocabulary
from casefacts.extraction.statements.entries import Account, Entry, Section
from casefacts.extraction.statements.figures import Role
from casefacts.extraction.statements.headings import Holds
from casefacts.extraction.statements.periods import Calendar


class Movement(NamedTuple):
    entry: Entry
    date: datetime.date | None
    value: Decimal
    """Negative when the client spends, and nothing for a line that only states a balance."""
    firm: bool = True
    """If not, the sign is a guess that only the arithmetic can confirm."""


def movements(account: Account, calendar: Calendar) -> list[Movement]:
    entries = account.entries
    signed = [entry for entry in entries if entry.amount and entry.holds is Holds.AMOUNT]
    spending_positive = _spending_is_positive(account, signed)
    plain = _unsigned_means(signed, spending_positive)
    if account.has_signs:
        plain = {entry.section: -1 if spending_positive else 1 for entry in signed}
    out_is_unsigned = any(e.amount and e.holds is Holds.OUT and e.amount.value > 0 for e in entries)
    found = []
    for entry, day in zip(entries, calendar.dates([entry.date for entry in entries]), strict=True):
        date = calendar.end.date if entry.at_close and calendar.end else day
        if entry.amount is None:
            found.append(Movement(entry, date, ZERO))
            continue
        sign = _shown(entry, entry.amount, spending_positive) or plain.get(entry.section)
        titled = None if account.is_card or entry.section.balance_heading else _titled(entry.section.title)
        sign = sign or (titled if entry.section.sure else None)
        # A minus in the money-out column is some banks' habit, and other banks' way to show a reversal.
        firm = bool(sign) and not (entry.holds is Holds.OUT and entry.amount.value < 0 and out_is_unsigned)
        guess = sign or titled or _guessed(entry, account.is_card)
        found.append(Movement(entry, date, guess * abs(entry.amount.value), firm))
    return found


def _guessed(entry: Entry, is_card: bool) -> int:
    if is_card:
        return 1 if vocabulary.CARD_CREDITS.search(f"{entry.section.title} {entry.description}") else -1
    return 1 if vocabulary.USUALLY_IN.search(entry.description) else -1


def _shown(entry: Entry, amount: Amount, spending_positive: bool) -> int | None:
    if amount.mark:
        return 1 if amount.mark == "CR" else -1
    if entry.holds is Holds.IN:
        return 1 if amount.value > 0 or spending_positive else -1
    if entry.holds is Holds.OUT:
        return -1
    if amount.value < 0:
        return 1 if spending_positive else -1
    return 1 if amount.span.text.startswith("+") and not spending_positive else None


@lru_cache(maxsize=256)
def _titled(title: str) -> int | None:
    """The direction that a section's title gives its unsigned amounts."""
    title = vocabulary.CARD_NAME.sub("", title)
    inward, outward = vocabulary.SECTION_IN.search(title), vocabulary.SECTION_OUT.search(title)
    return None if bool(inward) == bool(outward) else 1 if inward else -1


def _unsigned_means(signed: Sequence[Entry], spending_positive: bool) -> dict[Section, int]:
    """An amount without a sign goes the other way from those of its section that have one."""
    marked: dict[Section, set[int]] = {}
    for entry in signed:
        sign = entry.amount and _shown(entry, entry.amount, spending_positive)
        marked.setdefault(entry.section, set()).update([sign] if sign else [])
    meanings = {section: -signs.pop() for section, signs in marked.items() if len(signs) == 1}
    if spending_positive and meanings:
        return dict.fromkeys(marked, -1)
    return meanings


def _spending_is_positive(account: Account, signed: Sequence[Entry]) -> bool:
    """Card issuers print purchases as positive. In their downloads, some do and some do not."""
    if not (account.is_card and account.exported):
        return account.is_card
    if account.has_signs and account.labelled(Role.BALANCE):
        return False
    values = [(entry.amount.value, entry.description) for entry in signed if entry.amount]
    repayments = [value for value, description in values if vocabulary.CARD_REPAYMENT.search(description)]
    if repayments:
        return repayments[0] < 0
    return not values or 2 * sum(value > 0 for value, _ in values) > len(values)
