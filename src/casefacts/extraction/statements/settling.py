"""Chooses, among the ways in which an account could be read, the one that the arithmetic supports."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from casefacts.extraction.statements import vocabulary
from casefacts.extraction.statements.entries import Account
from casefacts.extraction.statements.figures import Figure, Role
from casefacts.extraction.statements.geometry import position
from casefacts.extraction.statements.ledger import Ledger, balance
from casefacts.extraction.statements.periods import Calendar, newest_first
from casefacts.extraction.statements.signs import Movement, movements

_MOST_RIVALS = 3
_Ends = tuple[Figure | None, Figure | None]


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


def ends_of(account: Account, calendar: Calendar) -> tuple[list[Figure], list[Figure]]:
    """The figures that could be the opening balance and the closing one, likeliest first."""
    plain = account.labelled(Role.BALANCE)
    dated = [(day, figure) for figure in plain for day in calendar.dates([figure.date]) if day]
    first = min((day for day, _ in dated), default=None)
    last = max((day for day, _ in dated), default=None)
    first_row = next((entry.place.row_key for entry in account.entries if entry.amount), None)
    heads_table = any((figure.label.page.number, figure.label.row + 1) == first_row for _, figure in dated)
    if first == last and not (heads_table or (calendar.start and calendar.start.date == first)):
        first = None
    earliest = [figure for day, figure in dated if day == first]
    latest = [figure for day, figure in dated if day == last != first]
    undated = [figure for figure in plain if figure.date is None or not dated]
    # A qualified label, such as "Account balance", says more than "Balance".
    undated.sort(key=lambda figure: figure.label.text.lower() in ("balance", "total balance"))
    openings = account.labelled(Role.OPENING) or _first_brought_forward(account) or earliest
    return openings, account.labelled(Role.CLOSING) or latest or undated


def _first_brought_forward(account: Account) -> list[Figure]:
    brought = account.labelled(Role.BROUGHT_FORWARD)
    first = next(iter(account.entries), None)
    # A lone word could be a payee's name, so it counts only by a first balance that has no amount.
    if not brought and first and first.balance and not first.amount:
        brought = [Figure(Role.BROUGHT_FORWARD, at, first.balance) for at in first.place.line.find(vocabulary.FORWARD)]
    if not brought or not (rows := account.transactions):
        return brought[:1]
    before = [figure for figure in brought if position(figure.place) < position(rows[0].place)]
    return before[:1] or [figure for figure in brought if position(figure.place) > position(rows[-1].place)]


def _rivals(figures: Sequence[Figure]) -> list[Figure | None]:
    distinct: dict[object, Figure | None] = {}
    for figure in figures:
        distinct.setdefault(figure.amount.value, figure)
    found = list(distinct.values())
    return [*found[: _MOST_RIVALS - 1], *found[_MOST_RIVALS - 1 :][-1:]] or [None]


def _ledgers(account: Account, lines: list[Movement], ends: Sequence[_Ends]) -> Iterator[Ledger]:
    negative = account.is_card and _printed_negative(account)
    owed, orders = account.is_card and not (account.exported and negative), list(_orders(lines))
    yield from (balance(order, *pair, owed) for order, pair in product(orders, ends))
    for order, pair in product(orders[:2], ends):
        if negative:
            yield balance(order, *pair, not owed)
        else:
            flipped = [line._replace(value=-line.value) for line in order]
            yield replace(balance(flipped, *pair, owed), reversed=not account.is_card)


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
