"""What a reader is given, and what it hands to the verifier. Nothing here is a fact yet."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field, Method
from casefacts.domain.money import Currency, Frequency
from casefacts.domain.pages import LeftOut, Page, Span
from casefacts.extraction.amounts import Amount, amount_at, find_amounts
from casefacts.extraction.dates import DateOrder, PrintedDate, find_dates
from casefacts.extraction.layout.candidates import Layout


@dataclass(frozen=True)
class Paper:
    """The pages of one document within a file."""

    kind: Kind
    pages: tuple[Page, ...]
    currency: Currency | None = None
    date_order: DateOrder | None = None

    @cached_property
    def amounts(self) -> list[Amount]:
        return [amount for page in self.pages for amount in find_amounts(page.whole)]

    @cached_property
    def dates(self) -> list[PrintedDate]:
        return [date for page in self.pages for date in find_dates(page.whole)]

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.pages)

    def of_kind(self, kind: Kind) -> "Paper":
        """The same pages, keeping whatever has been worked out from them."""
        paper = replace(self)
        vars(paper).update(vars(self), kind=kind)
        return paper


class Term(NamedTuple):
    place: Span
    """Exactly the printed amount."""
    value: Decimal
    """With the sign that it takes in its sum."""


@dataclass(frozen=True, eq=False)
class Sum:
    """Arithmetic that the paper should satisfy. The verifier reads each term from the page, and does the adding."""

    claim: str
    """Such as "gross pay less deductions equals net pay"."""
    terms: tuple[Term, ...]
    total: Term

    @cached_property
    def holds(self) -> bool:
        return sum(term.value for term in self.terms) == self.total.value

    @cached_property
    def is_printed(self) -> bool:
        """Each term stands at its place, and the total is not one of its own terms."""
        found = ((amount_at(term.place), term) for term in (self.total, *self.terms))
        distinct = all(term.place != self.total.place for term in self.terms)
        return distinct and all(amount and abs(amount.value) == abs(term.value) for amount, term in found)


@dataclass(frozen=True, slots=True)
class Proposal:
    field: Field
    value: Decimal | datetime.date | str
    place: Span
    """Exactly the amount or date, or the words that state the value."""
    label: Span | None = None
    """The words that show its role. Only where the value is words, such as "Monthly", may they be its place."""
    sums: tuple[Sum, ...] = ()
    """One that holds shows its role; one that breaks is a doubt."""
    doubt: str | None = None
    """Anything else that speaks against it."""
    reversed_by: Span | None = None
    """Words that reverse the printed sign, such as "in credit" or "overdrawn"."""
    item: str | None = None
    frequency: Frequency | None = None
    method: Method = Method.RULES
    chance: float = 1.0
    """That it has this role, as a labeller judges by its `wording`. A label known beyond doubt has no need of one."""
    wording: str | None = None
    role: str | None = None

    @property
    def amount(self) -> Decimal:
        return Decimal(str(self.value))


class Opinion(NamedTuple):
    """What the model picked from a list, for the paper that starts on this page."""

    first_page: int
    field: Field | None
    """None where it named the kind of the paper."""
    value: str
    place: tuple[int, int, int] | None = None
    """The page, start and end of the amount that it picked."""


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
    """Money that may bear on the client's totals and whose role is not known."""
    problems: Sequence[str] = ()
    left_out: Sequence[LeftOut] = ()
