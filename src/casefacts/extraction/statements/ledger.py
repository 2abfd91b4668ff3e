"""The arithmetic: each printed balance must equal the one before it plus the rows between.

Of the ways in which an account could be read, it chooses the one that this supports.
"""

import datetime
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from itertools import product
from operator import attrgetter, mul
from typing import NamedTuple

from casefacts.domain.money import ZERO
from casefacts.extraction.proposals import Sum, Term
from casefacts.extraction.statements.entries import Account
from casefacts.extraction.statements.figures import Figure, Role, held
from casefacts.extraction.statements.periods import Calendar, newest_first
from casefacts.extraction.statements.signs import Movement, movements

REVERSED = "the balances move the opposite way to the headings and signs"
# More guesses than this in one stretch could add up by chance.
_MOST_GUESSES = 6
# Guessed rows go the same way if they are in one column of one section. Failing that, each may go its own.
_GROUPINGS = (attrgetter("entry.section", "entry.lane"), attrgetter("entry"))
_MOST_RIVALS = 3
_Ends = tuple[Figure | None, Figure | None]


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


def _balanced(lines: Sequence[Movement], opening: Figure | None, closing: Figure | None, owed: bool) -> Ledger:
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
    return Ledger(opening, closing, owed, _with_lanes_learnt(stretches), loose, lines)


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


def _with_lanes_learnt(stretches: list[Stretch]) -> list[Stretch]:
    """Where unnamed columns have each gone one way in every stretch that adds up, they do so in the others."""
    seen = {(row.entry.lane, row.value > 0) for one in stretches if one.holds for row in one.rows if not row.firm}
    lanes = {lane: 1 if inward else -1 for lane, inward in seen}
    if len(lanes) != len(seen) or len(set(lanes.values())) < 2:
        return stretches

    def learnt(row: Movement) -> Movement:
        return row if row.firm or row.entry.lane not in lanes else row.going(lanes[row.entry.lane])._replace(firm=True)

    return [one if one.holds else _stretch(one.start, list(map(learnt, one.rows)), one.end) for one in stretches]


def settle(account: Account, calendar: Calendar, openings: Sequence[Figure], closings: Sequence[Figure]) -> Ledger:
    """The plainest reading stands unless another adds up better. Rows are left out only if all then adds up."""
    lines = movements(account, calendar)
    ends = list(product(_rivals(openings), _rivals(closings)))
    best = None
    for ledger in _ledgers(account, lines, ends):
        if not ledger.breaks and (best is None or ledger.proved):
            return ledger
        is_better = best and (ledger.proved, -len(ledger.breaks)) > (best.proved, -len(best.breaks))
        if best is None or (is_better and not (ledger.reversed and best.proved)):
            best = ledger
    for fewer in _without_repeats(lines):
        for ledger in _ledgers(account, fewer, ends):
            if not ledger.breaks and ledger.proved and not ledger.reversed:
                return ledger
    assert best is not None
    return best


def _rivals(figures: Sequence[Figure]) -> list[Figure | None]:
    distinct: dict[object, Figure | None] = {}
    for figure in figures:
        distinct.setdefault(figure.amount.value, figure)
    found = list(distinct.values())
    return [*found[: _MOST_RIVALS - 1], *found[_MOST_RIVALS - 1 :][-1:]] or [None]


def _ledgers(account: Account, lines: list[Movement], ends: Sequence[_Ends]) -> Iterator[Ledger]:
    negative = account.is_card and _printed_negative(account)
    owed, orders = account.is_card and not (account.exported and negative), list(_orders(lines))
    yield from (_balanced(order, *pair, owed) for order, pair in product(orders, ends))
    for order, pair in product(orders[:2], ends):
        if negative:
            yield _balanced(order, *pair, not owed)
        else:
            flipped = [line._replace(value=-line.value) for line in order]
            yield replace(_balanced(flipped, *pair, owed), reversed=not account.is_card)


def _printed_negative(account: Account) -> bool:
    """Whether a card's balances are shown from the holder's side, as a download shows them."""
    balances = account.balances + [figure.amount for figure in account.labelled(Role.CLOSING, Role.BALANCE)]
    if account.exported and account.labelled(Role.BALANCE) and len(balances) == 1:
        return True
    return 2 * sum(amount.owed < 0 for amount in balances) > len(balances)


def _orders(lines: list[Movement]) -> Iterator[list[Movement]]:
    """As the dates suggest, then the other way, then sorted: some banks list interest out of its turn."""
    days = [line.date for line in lines if line.date]
    both = [lines[::-1], lines] if newest_first(days) else [lines, lines[::-1]]
    yield both[0]
    if any(line.entry.balance for line in lines):
        # Against its dates, a table is read backwards only if it is too short for them to mean much.
        if len(set(days)) <= 2:
            yield both[1]
        if len(days) == len(lines):
            yield from (sorted(order, key=lambda line: line.date or datetime.date.min) for order in both)


def _without_repeats(lines: list[Movement]) -> Iterator[list[Movement]]:
    """The rows less those that may not be transactions: a second listing, a table of examples, a stray figure."""
    sections: dict[object, list[Movement]] = {}
    for line in lines:
        sections.setdefault(line.entry.section, []).append(line)
    listed = Counter(abs(line.value) for line in lines)
    running = {key for key, rows in sections.items() if any(row.entry.balance and row.entry.amount for row in rows)}
    repeats = {key for key, rows in sections.items() if all(listed[abs(row.value)] > 1 for row in rows)} - running
    untitled = {key for key, rows in sections.items() if not rows[0].entry.section.title} - running
    choices = [sections.keys() - running if running else set(), *({key} for key in [*repeats, *untitled][:12])]
    for dropped in (*choices, repeats, untitled):
        if dropped and len(dropped) < len(sections):
            yield [line for line in lines if line.entry.section not in dropped]
    strays = {one.entry for one in lines if one.entry.borrows_date and not (one.entry.amount and one.entry.balance)}
    if 0 < 2 * len(strays) <= len(lines):
        yield [line for line in lines if line.entry not in strays]
