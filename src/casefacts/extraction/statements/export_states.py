"""Which rows of a download moved money, as their status and the running balance show."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from casefacts.extraction.statements import vocabulary
from casefacts.extraction.statements.export_columns import Layout, Record, amount_in
from casefacts.extraction.statements.headings import Holds

Leg = tuple[Record, Layout]
"""A row, with the columns that show its effect on one account. An exchange of currencies has two."""


def why_unbooked(legs: Sequence[Leg]) -> Iterator[str | None]:
    """For each row of one account. Its word is not taken against a balance that it plainly moved."""
    moves = [_move(*leg) for leg in legs]
    made = set(moves)
    balances = [amount_in(record, layout.balance) for record, layout in legs]
    printed = [(number, balance.value) for number, balance in enumerate(balances) if balance]
    moved = _moved(printed, moves)
    for number, (record, layout) in enumerate(legs):
        # A payment that was undone stands if the money's return is listed too, or if this is that return.
        returned = -moves[number] in made or (moves[number] > 0 and "refund" in layout.state(record).lower())
        yield None if number in moved else next(_reasons(record, layout, returned), None)


def strange_states(legs: Sequence[Leg]) -> set[str]:
    """Those of unknown meaning, in a column that is plainly one of statuses."""
    states = {layout.state(record) for record, layout in legs} - {""}
    meanings = (vocabulary.BOOKED, vocabulary.NOT_BOOKED, vocabulary.UNDONE)
    known = {state for state in states if any(words.search(state) for words in meanings)}
    return states - known if known else set()


def _moved(printed: Sequence[tuple[int, Decimal]], moves: Sequence[Decimal]) -> set[int]:
    """Read oldest first or newest first, whichever explains more of the balance's steps."""
    steps = list(pairwise(printed))
    forward = {later for (_, before), (later, after) in steps if moves[later] == after - before}
    backward = {later for (later, after), (_, before) in steps if moves[later] == after - before}
    return max(forward, backward, key=len)


def _reasons(record: Record, layout: Layout, returned: bool) -> Iterator[str]:
    for state in (record[column].text for column in layout.states):
        words = state.replace("_", " ")
        if vocabulary.NOT_BOOKED.search(words) or (vocabulary.UNDONE.search(words) and not returned):
            yield f"its status is “{state[:30]}”"
    for column in layout.refusals:
        if not vocabulary.NOT_REFUSED.fullmatch(record[column].text):
            yield f"it has “{record[column].text[:30]}” under “{layout.headings[column].text}”"
    if any(vocabulary.ONLY_RESERVES.fullmatch(record[column].text) for column in layout.details):
        yield "an authorisation moves no money"
    source = layout.text(record, layout.funding)
    if source and "balance" not in source.lower() and _move(record, layout) < 0:
        yield f"it was paid from “{source[:30]}”, and belongs on that account's statement"


def _move(record: Record, layout: Layout) -> Decimal:
    """Its whole effect on the balance."""
    total = Decimal(0)
    for column, holds in ({layout.net: Holds.AMOUNT} if layout.net is not None else layout.movements).items():
        if amount := amount_in(record, column):
            total += -abs(amount.value) if Holds.OUT in (holds, layout.direction(record)) else amount.value
    return total
