"""Which way each row's money went, as far as its sign, column, section and words show."""

import datetime
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from casefacts.extraction import vocabulary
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

    def going(self, sign: int) -> "Movement":
        return self._replace(value=sign * abs(self.value))


def movements(account: Account, calendar: Calendar) -> list[Movement]:
    entries = account.entries
    signed = [entry for entry in account.transactions if entry.holds is Holds.AMOUNT]
    spending_positive = _spending_is_positive(account, signed)
    plain = _unsigned_means(signed, spending_positive, account.has_signs)
    out_is_unsigned = any(entry.holds is Holds.OUT and entry.value > 0 for entry in entries)
    found = []
    for entry, day in zip(entries, calendar.dates([entry.date for entry in entries]), strict=True):
        date = calendar.end.date if entry.at_close and calendar.end else day
        sign = _shown(entry, spending_positive) or plain.get(entry.section)
        titled = None if account.is_card or entry.section.balance_heading else _titled(entry.section.title)
        sign = sign or (titled if entry.section.sure else None)
        # A minus in the money-out column is some banks' habit, and other banks' way to show a reversal.
        firm = bool(sign) and not (entry.holds is Holds.OUT and entry.value < 0 and out_is_unsigned)
        guess = sign or titled or _guessed(entry, account.is_card)
        found.append(Movement(entry, date, guess * abs(entry.value), firm))
    return found


def _guessed(entry: Entry, is_card: bool) -> int:
    if is_card:
        return 1 if vocabulary.CARD_CREDITS.search(f"{entry.section.title} {entry.description}") else -1
    return 1 if vocabulary.USUALLY_IN.search(entry.description) else -1


def _shown(entry: Entry, spending_positive: bool) -> int | None:
    if entry.amount and entry.amount.mark:
        return 1 if entry.amount.mark == "CR" else -1
    if entry.holds is Holds.IN:
        return 1 if entry.value > 0 or spending_positive else -1
    if entry.holds is Holds.OUT:
        return -1
    if entry.value < 0:
        return 1 if spending_positive else -1
    return 1 if entry.place.text.startswith("+") and not spending_positive else None


@lru_cache(maxsize=256)
def _titled(title: str) -> int | None:
    """The direction that a section's title gives its unsigned amounts."""
    title = vocabulary.CARD_NAME.sub("", title)
    inward, outward = vocabulary.SECTION_IN.search(title), vocabulary.SECTION_OUT.search(title)
    return None if bool(inward) == bool(outward) else 1 if inward else -1


def _unsigned_means(signed: Sequence[Entry], spending_positive: bool, has_signs: bool) -> dict[Section, int]:
    """An amount without a sign goes the other way from those of its section that have one."""
    marked = {(entry.section, sign) for entry in signed if (sign := _shown(entry, spending_positive))}
    meanings = {section: -sign for section, sign in marked if (section, -sign) not in marked}
    if has_signs or (spending_positive and meanings):
        return {entry.section: -1 if spending_positive else 1 for entry in signed}
    return meanings


def _spending_is_positive(account: Account, signed: Sequence[Entry]) -> bool:
    """Card issuers print purchases as positive. In their downloads, some do and some do not."""
    if not (account.is_card and account.exported):
        return account.is_card
    if account.has_signs and account.labelled(Role.BALANCE):
        return False
    if repayments := [entry for entry in signed if vocabulary.CARD_REPAYMENT.search(entry.description)]:
        return repayments[0].value < 0
    return not signed or 2 * sum(entry.value > 0 for entry in signed) > len(signed)
