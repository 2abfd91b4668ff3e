"""The arithmetic: each printed balance must equal the one before it plus the rows between."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import product
from operator import mul
from typing import NamedTuple

from casefacts.domain.money import ZERO
from casefacts.domain.pages import Span
from casefacts.extraction.amounts import Amount
from casefacts.extraction.proposals import Term
from casefacts.extraction.statements import vocabulary
from casefacts.extraction.statements.figures import Figure
from casefacts.extraction.statements.signs import Movement

REVERSED = "the balances move the opposite way to the headings and signs"
# More guesses than this in one stretch could add up by chance.
_MOST_GUESSES = 6


class Stretch(NamedTuple):
    start: Term
    rows: list[Movement]
    end: Term
    net: Decimal

    @property
    def holds(self) -> bool:
        return self.start.value + self.net == self.end.value

    @property
    def terms(self) -> list[Term]:
        return [Term(row.entry.place, row.value) for row in self.rows]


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
    def last(self) -> Movement | None:
        return self.lines[-1] if self.lines else None

    @property
    def latest_balance(self) -> Movement | None:
        return next((line for line in reversed(self.lines) if line.entry.balance), None)

    @property
    def rows(self) -> list[Movement]:
        return [*self.loose, *(row for stretch in self.stretches for row in stretch.rows)]


def point(amount: Amount, owed: bool, qualifier: Span | None = None) -> Term:
    """A printed balance, as the holder sees it: negative when they owe."""
    if qualifier:
        return Term(amount.span, abs(amount.value) * (-1 if vocabulary.OVERDRAWN.match(qualifier.text) else 1))
    return Term(amount.span, -amount.owed if owed else amount.value)


def balance(lines: Sequence[Movement], opening: Figure | None, closing: Figure | None, owed: bool) -> Ledger:
    """`lines` run from the oldest to the newest."""
    start = point(opening.amount, owed, opening.qualifier) if opening else None
    stretches, loose, rows = [], [], list[Movement]()
    for line in lines:
        if line.entry.amount:
            rows.append(line)
        if line.entry.balance and not (start and start.place == line.entry.balance.span):
            end = point(line.entry.balance, owed)
            if start:
                stretches.append(_stretch(start, rows, end))
            else:
                loose += rows
            start, rows = end, []
    if start and closing and closing.place != start.place:
        stretches.append(_stretch(start, rows, point(closing.amount, owed, closing.qualifier)))
    else:
        loose += rows
    return Ledger(opening, closing, owed, _with_lanes_learnt(stretches), loose, lines)


def _stretch(start: Term, rows: list[Movement], end: Term) -> Stretch:
    """With its guessed signs corrected, where just one choice of them adds up."""
    stretch = Stretch(start, rows, end, sum((row.value for row in rows), ZERO))
    if stretch.holds:
        return stretch
    for groups in _groupings(rows):
        if 0 < len(groups) <= _MOST_GUESSES and (solved := _solved(stretch, groups)):
            return solved
    return stretch


def _groupings(rows: Sequence[Movement]) -> Iterator[list[list[int]]]:
    """Guessed rows that go the same way: those of one column of one section, or else each by itself."""
    guessed = [number for number, row in enumerate(rows) if not row.firm]
    lanes: dict[object, list[int]] = {}
    for number in guessed:
        lanes.setdefault((rows[number].entry.section, rows[number].entry.lane), []).append(number)
    yield list(lanes.values())
    if len(lanes) < len(guessed):
        yield [[number] for number in guessed]


def _solved(stretch: Stretch, groups: list[list[int]]) -> Stretch | None:
    rows = stretch.rows
    sizes = [sum(abs(rows[number].value) for number in group) for group in groups]
    settled = stretch.net - sum(rows[number].value for group in groups for number in group)
    wanted = stretch.end.value - stretch.start.value
    choices = product((1, -1), repeat=len(groups))
    fits = [signs for signs in choices if settled + sum(map(mul, signs, sizes)) == wanted]
    if len(fits) != 1:
        return None
    signs = {number: sign for sign, group in zip(fits[0], groups, strict=True) for number in group}
    rows = [row._replace(value=signs[n] * abs(row.value)) if n in signs else row for n, row in enumerate(rows)]
    return Stretch(stretch.start, rows, stretch.end, wanted)


def _with_lanes_learnt(stretches: list[Stretch]) -> list[Stretch]:
    """Where unnamed columns have each gone one way in every stretch that adds up, they do so in the others."""
    if all(stretch.holds for stretch in stretches):
        return stretches
    seen = Counter((row.entry.lane, row.value > 0) for s in stretches if s.holds for row in s.rows if not row.firm)
    lanes = {lane: 1 if inward else -1 for lane, inward in seen}
    if len(lanes) != len(seen) or len(set(lanes.values())) < 2:
        return stretches

    def learnt(row: Movement) -> Movement:
        sign = None if row.firm else lanes.get(row.entry.lane)
        return row._replace(value=sign * abs(row.value), firm=True) if sign else row

    return [one if one.holds else _stretch(one.start, list(map(learnt, one.rows)), one.end) for one in stretches]
