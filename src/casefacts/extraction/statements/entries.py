"""Accounts, their sections and their rows as they are printed, before anything is known of signs or years."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

from casefacts.domain.money import ZERO, Currency
from casefacts.domain.pages import LeftOut, Page, Span
from casefacts.extraction import vocabulary
from casefacts.extraction.amounts import Amount
from casefacts.extraction.dates import PrintedDate
from casefacts.extraction.proposals import Proposal
from casefacts.extraction.statements.figures import Figure, Role
from casefacts.extraction.statements.headings import MOVEMENTS, WORD, Holds, Placed

_TITLES = (vocabulary.SECTION_ASIDE, vocabulary.SECTION_IN, vocabulary.SECTION_OUT, vocabulary.SECTION_PLAIN)
_MOST_WORDS = 9


@dataclass(eq=False, slots=True)
class Section:
    """Rows under one title, such as "Deposits"."""

    title: str = ""
    aside: bool = False
    """It lists something other than this period's transactions."""
    sure: bool = False
    """Its title is certainly one, and not some other short line that mentions deposits or fees."""
    balance_heading: Span | None = None


def title_of(line: Span) -> Section | None:
    """Such as "Deposits and other credits" or "Daily balances".

    Titles that stand side by side are read as one, which then shows no direction.
    """
    cells = [cell.text.split("(")[0].strip(" -*=") for cell in line.cells]
    titles = [cell for cell in cells if len(WORD.findall(cell)) <= _MOST_WORDS and not cell.endswith(".")]
    titles = [title for title in titles if any(pattern.search(title) for pattern in _TITLES)]
    if not titles or titles[0] != next(filter(None, cells)):
        return None
    beside = [title for title in titles[1:] if not re.search("[0-9]", title)]
    aside = bool(vocabulary.SECTION_ASIDE.search(titles[0]))
    return Section(" ".join([titles[0], *beside]), aside, is_plainly_a_title(titles[0]))


def is_plainly_a_title(text: str) -> bool:
    """Wherever it stands, as against the wrapped end of a description."""
    if text.startswith(("- -", "---", "***", "===")):
        return True
    if not text.lower().endswith(("s", "summary", "information", "charged", "paid")):
        return False
    for pattern in (*_TITLES, vocabulary.TITLE_FILLER):
        text = pattern.sub("", text)
    return not re.search(r"\w", text)


@dataclass(eq=False, slots=True)
class Entry:
    """A transaction, a balance, or both."""

    place: Span
    section: Section
    amount: Amount | None = None
    holds: Holds = Holds.AMOUNT
    balance: Amount | None = None
    date: PrintedDate | None = None
    borrows_date: bool = False
    at_close: bool = False
    """It has no date because it is charged as the period ends."""
    description: str = ""
    lane: float = 0.0
    """Where no heading names the amount's column, its right edge."""
    doubt: str | None = None

    @property
    def value(self) -> Decimal:
        """Its amount as printed, or nothing where it only states a balance."""
        return self.amount.value if self.amount else ZERO


def entries_of(placed: Placed, section: Section) -> list[Entry]:
    """Those of one row. Its balance goes with the last."""
    entries = [Entry(a.span, section, a, holds) for holds, a in placed if holds in MOVEMENTS and a.value]
    if balance := next((amount for holds, amount in placed if holds is Holds.BALANCE), None):
        entries = entries or [Entry(balance.span, section)]
        entries[-1].balance = balance
    return entries


@dataclass
class Account:
    """What was read of one account, for one period."""

    shares: list[Span] = field(default_factory=list)
    """Its share of each page, which it may divide with another account."""
    entries: list[Entry] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    has_table: bool = False
    has_signs: bool = False
    """Its source marks every amount that goes one way, even if none of this account's does."""
    exported: bool = False
    is_card: bool = False
    currency: Currency | None = None
    reference: Proposal | None = None
    problems: list[str] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)

    def labelled(self, *roles: Role) -> list[Figure]:
        return [figure for figure in self.figures if figure.role in roles]

    @property
    def pages(self) -> tuple[Page, ...]:
        return tuple(dict.fromkeys(share.page for share in self.shares))

    @property
    def balances(self) -> list[Amount]:
        """The running ones."""
        return [entry.balance for entry in self.entries if entry.balance]

    @property
    def has_rows(self) -> bool:
        return any(entry.amount for entry in self.entries)

    @property
    def transactions(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.amount]
