"""One picture of a client, drawn from all of their papers. Each debt, income and asset stands once."""

import datetime
from dataclasses import dataclass
from enum import StrEnum, auto

from casefacts.domain.facts import Field, Method
from casefacts.domain.kinds import AssetKind, DebtKind, IncomeKind, SpendingCategory, Urgency
from casefacts.domain.money import ZERO, Currency, Number
from casefacts.domain.ranges import Range
from casefacts.domain.review import ReviewItem, Source, Total


@dataclass(frozen=True, slots=True, kw_only=True)
class Line:
    id: str
    name: str
    amount: Range
    """A balance or value, or a monthly figure. It spans every answer to the open questions about it."""
    sources: tuple[Source, ...] = ()
    note: str | None = None
    """How the figure was worked out, or who entered it."""
    typed_by: str | None = None
    """Who typed the amount, and when, where it is an adviser's and not a paper's."""

    @property
    def overrides_papers(self) -> bool:
        """Whether its amount was typed over what its sources say, so that they are no evidence of it."""
        corrected = any(source.method is Method.ADVISER for source in self.sources)
        return bool(self.typed_by and self.sources) and not corrected


class PartyRole(StrEnum):
    LENDER = auto()
    BUYER = auto()
    COLLECTOR = auto()
    BAILIFF = auto()


@dataclass(frozen=True, slots=True)
class Party:
    """Someone who has owned a debt, or collected it."""

    role: PartyRole
    name: str
    reference: str | None = None
    address: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Debt(Line):
    kind: DebtKind
    priority: bool = False
    reference: str | None = None
    original_creditor: str | None = None
    balance_date: datetime.date | None = None
    age_days: int | None = None
    arrears: Number | None = None
    security_value: Number | None = None
    joint: bool = False
    fraud: bool = False
    said_to_be_time_barred: bool = False
    chain: tuple[Party, ...] = ()
    """From the first lender to whoever wrote last."""
    joined_because: tuple[str, ...] = ()
    """Why its papers were taken to be about one debt."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Income(Line):
    """Monthly take-home money."""

    kind: IncomeKind
    deducted_for_debts: Number = ZERO
    """Taken each month before payment, for debts that a DRO would stop. Not part of `amount`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Spending(Line):
    """The client's own monthly share."""

    category: SpendingCategory


@dataclass(frozen=True, slots=True, kw_only=True)
class Asset(Line):
    """At its gross resale value."""

    kind: AssetKind
    set_aside: Number = ZERO
    """The part that the adviser has marked as needed for the budget's bills."""
    owned: bool = True
    work_only: bool = False
    adapted: bool = False
    replacement_cost: Number | None = None
    net_if_drawn: Number | None = None
    """For a pension that can be drawn now, what it would give after tax and fees."""


@dataclass(frozen=True, slots=True)
class Blocker:
    """A file that is unread, unreadable or holds money not yet placed. The totals it affects are unknown."""

    reason: str
    affects: tuple[Total, ...]
    document_id: str | None = None
    id: str = ""
    page: int | None = None
    missing: Field | None = None
    """The figure that the adviser could type in from that page."""


@dataclass(frozen=True, slots=True)
class LeftOut:
    """A paper that counts toward no total. `BringBack` with its id makes it count, or asks for its figure."""

    id: str
    document_id: str
    title: str
    page: int
    reason: str


@dataclass(frozen=True, slots=True)
class Notice:
    kind: Urgency
    description: str
    deadline: datetime.date | None
    days_left: int | None
    sources: tuple[Source, ...]


@dataclass(frozen=True, slots=True)
class Chase:
    """A paper or a figure to ask for."""

    request: str
    reason: str
    sources: tuple[Source, ...] = ()
    id: str = ""
    about: Total | None = None
    """The list that it would complete, which says what kind of paper is wanted."""


@dataclass(frozen=True, slots=True)
class Payment:
    """A statement row, counted once however many statements print it."""

    date: datetime.date
    description: str
    amount: Number
    source: Source
    category: SpendingCategory | None = None
    own_transfer: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Case:
    """An empty list of lines means that nothing is known, unless its total is in `confirmed_none`."""

    currency: Currency = Currency.GBP
    debts: tuple[Debt, ...] = ()
    income: tuple[Income, ...] = ()
    spending: tuple[Spending, ...] = ()
    draft_spending: tuple[Spending, ...] = ()
    """Drawn from statement rows. It counts for nothing until the adviser accepts it."""
    partial_budget: bool = False
    """No paper and no adviser says that `spending` is all of it."""
    assets: tuple[Asset, ...] = ()
    confirmed_none: tuple[Total, ...] = ()
    blockers: tuple[Blocker, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    strangers: tuple[str, ...] = ()
    """The names whose papers are someone else's."""
    doubted_names: tuple[str, ...] = ()
    """The names whose papers are not yet ruled in or out."""
    review_items: tuple[ReviewItem, ...] = ()
    urgent: tuple[Notice, ...] = ()
    chase: tuple[Chase, ...] = ()
    payments: tuple[Payment, ...] = ()
    months_seen: tuple[str, ...] = ()
    """The months that bank statements cover, as YYYY-MM."""
    warnings: tuple[str, ...] = ()
    lapsed: tuple[str, ...] = ()
    """The ids of decisions whose line, fact or row is not in the case now."""
