"""What an extractor is given, and what it hands to the verifier. Nothing here is a fact yet."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field, Method
from casefacts.domain.money import Currency, Frequency
from casefacts.domain.pages import LeftOut, Page, Span
from casefacts.extraction.amounts import Amount, find_amounts
from casefacts.extraction.dates import DateOrder, PrintedDate, find_dates


@dataclass(frozen=True)
class Paper:
    """The pages of one document within a file."""

    kind: Kind
    pages: tuple[Page, ...]
    currency: Currency | None = None
    date_order: DateOrder | None = None

    @cached_property
    def lines(self) -> list[Span]:
        return [line for page in self.pages for line in page.lines]

    @cached_property
    def amounts(self) -> list[Amount]:
        return [amount for page in self.pages for amount in find_amounts(page.whole)]

    @cached_property
    def dates(self) -> list[PrintedDate]:
        return [date for page in self.pages for date in find_dates(page.whole)]


@dataclass(frozen=True, slots=True)
class Sum:
    """Arithmetic that the paper should satisfy. The verifier does the adding."""

    claim: str
    """Such as "gross pay less deductions equals net pay"."""
    terms: tuple[Decimal, ...]
    total: Decimal

    @property
    def holds(self) -> bool:
        return sum(self.terms) == self.total


@dataclass(frozen=True, slots=True)
class Proposal:
    field: Field
    value: Decimal | datetime.date | str
    place: Span
    """Exactly the amount or date, or the words that state the value."""
    label: Span | None = None
    """The words that show its role. They may be the place itself, as "Monthly" is."""
    sums: tuple[Sum, ...] = ()
    """One that holds shows its role; one that breaks is a doubt."""
    doubt: str | None = None
    """Anything else that speaks against it."""
    reversed_by: Span | None = None
    """Words that reverse the printed sign, such as "in credit" or "overdrawn"."""
    item: str | None = None
    frequency: Frequency | None = None
    method: Method = Method.RULES

    @property
    def amount(self) -> Decimal:
        return Decimal(str(self.value))


@dataclass(frozen=True, slots=True)
class Row:
    """A proposed transaction."""

    date: datetime.date | None
    description: str
    amount: Decimal
    place: Span
    """Exactly the printed amount."""
    balance: Decimal | None = None
    proof: Sum | None = None
    """The stretch between two printed balances that holds this row."""
    structured: bool = False
    """From an export whose columns leave no doubt of its sign."""
    doubt: str | None = None


@dataclass(frozen=True)
class Draft:
    """A proposed part: one document, or one account within it."""

    paper: Paper
    """As given, or a copy with the kind, pages or date order that reading it has shown."""
    proposals: Sequence[Proposal] = ()
    rows: Sequence[Row] = ()
    needs: Sequence[Field] = ()
    """What it should state. Where nothing is verified for one, the model is asked and the field stays open."""
    unplaced: Sequence[Span] = ()
    """Money that may bear on the client's totals and whose role the rules could not tell."""
    problems: Sequence[str] = ()
    left_out: Sequence[LeftOut] = ()


@dataclass(frozen=True)
class Extractor:
    kind: Kind
    propose: Callable[[Paper], Sequence[Draft]]
    cues: Mapping[str, float] = field(default_factory=dict)
    """Patterns, matched without regard to case, and how strongly each speaks for (or against) this kind.
    A page needs 3 in all to be of a kind, so 3 is for words that no other kind of paper prints."""
