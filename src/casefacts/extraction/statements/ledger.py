"""The arithmetic: each printed balance must equal the one before it plus the rows between."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import product
from operator import attrgetter, mul
from typing import NamedTuple

from casefacts.domain.money import ZERO
from casefacts.extraction.proposals import Sum, Term
from casefacts.extraction.statements.figures import Figure, held
from casefacts.extraction.statements.signs import Movement

REVERSED = "the balances move the opposite way to the headings and signs"
# More guesses than this in one stretch could add up by chance.
_MOST_GUESSES = 6
# Guessed rows go the same way if they are in one column of one section. Failing that, each may go its own.
_GROUPINGS = (attrgetter("entry.section", "entry.lane"), attrgetter("entry"))


class Stretch(NamedTuple):
    start: Term
    rows: list[Movement]
    end: Term
    net: Decimal

    @property
    def holds(self) -> bool:
        return self.start.value + self.net == self.end.value

    def summed(self, claim: str) -> Sum:
        return Sum(claim, (self.start, *(Term(row.entry.place, row.value) for row in self.rows)), self.end)


@dataclass(frozen=True)
class Ledger:
    """One way of reading an account."""

    opening: Figure | None
    closing: Figure | None
    owed: bool
    """Whether a plain balance is money that the client owes."""
    stretches: list[Stretch]
    loose: list[Movement]
    """Rows before the first balance or after the last."""
    lines: Sequence[Movement]
    """From the oldest to the newest."""
    reversed: bool = False
    """Whether the balances move against the headings and signs."""

    @cached_property
    def breaks(self) -> list[Stretch]:
        return [stretch for stretch in self.stretches if not stretch.holds]

    @cached_property
    def proved(self) -> int:
        return sum(len(stretch.rows) for stretch in self.stretches if stretch.holds)

    @property
    def is_whole(self) -> bool:
        """Apart from a first row that no opening balance can prove."""
        return bool(self.proved) and not (self.breaks or self.reversed or self.last in self.loose)

    @property
    def last(self) -> Movement | None:
        return self.lines[-1] if self.lines else None

    @property
    def latest_balance(self) -> Movement | None:
        return next((line for line in reversed(self.lines) if line.entry.balance), None)

    @property
    def rows(self) -> list[Movement]:
        return [*self.loose, *(row for stretch in self.stretches for row in stretch.rows)]


def balance(lines: Sequence[Movement], opening: Figure | None, closing: Figure | None, owed: bool) -> Ledger:
    """`lines` run from the oldest to the newest."""
    start = opening.term(owed) if opening else None
    stretches, loose, rows = [], [], list[Movement]()
    for line in lines:
        if line.entry.amount:
            rows.append(line)
        if line.entry.balance and not (start and start.place == line.entry.balance.span):
            end = held(line.entry.balance, owed)
            if start:
                stretches.append(_stretch(start, rows, end))
            else:
                loose += rows
            start, rows = end, []
    if start and closing and closing.place != start.place:
        stretches.append(_stretch(start, rows, closing.term(owed)))
    else:
        loose += rows
    return Ledger(opening, closing, owed, stretches, loose, lines)


def signs_that_give(total: Decimal, sizes: Collection[Decimal]) -> Iterator[tuple[int, ...]]:
    return (signs for signs in product((1, -1), repeat=len(sizes)) if sum(map(mul, signs, sizes)) == total)


def _stretch(start: Term, rows: list[Movement], end: Term) -> Stretch:
    """With its guessed signs corrected, where just one choice of them adds up."""
    net, wanted = sum((row.value for row in rows), ZERO), end.value - start.value
    for group in _GROUPINGS if net != wanted else ():
        sizes: dict[object, Decimal] = defaultdict(Decimal)
        for row in (row for row in rows if not row.firm):
            sizes[group(row)] += abs(row.value)
        left = wanted - sum(row.value for row in rows if row.firm)
        if len(sizes) <= _MOST_GUESSES and len(fits := list(signs_that_give(left, sizes.values()))) == 1:
            signs = dict(zip(sizes, fits[0], strict=True))
            return Stretch(start, [row if row.firm else row.going(signs[group(row)]) for row in rows], end, wanted)
    return Stretch(start, rows, end, net)
