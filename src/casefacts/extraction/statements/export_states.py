"""Which rows of a download moved money, as their status and the running balance show."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from casefacts.domain.money import ZERO
from casefacts.extraction.statements import vocabulary
from casefacts.extraction.statements.export_columns import Leg
from casefacts.extraction.statements.headings import Holds

STATES = ("state", "impact")


def why_unbooked(legs: Sequence[Leg], headings: Leg) -> Iterator[str | None]:
    """For each row of one account. Its word is not taken against a balance that it plainly moved."""
    moves = [_move(leg) for leg in legs]
    steps = list(pairwise((n, balance.value) for n, leg in enumerate(legs) if (balance := leg.amount(Holds.BALANCE))))
    # Read oldest first or newest first, whichever explains more of the balance's steps.
    forward = {later for (_, before), (later, after) in steps if moves[later] == after - before}
    backward = {later for (later, after), (_, before) in steps if moves[later] == after - before}
    moved, made = max(forward, backward, key=len), set(moves)
    for number, (leg, move) in enumerate(zip(legs, moves, strict=True)):
        # A payment that was undone stands if the money's return is listed too, or if this is that return.
        returned = -move in made or (move > 0 and "refund" in leg.text(*STATES).lower())
        yield None if number in moved else next(_reasons(leg, headings, returned), None)


def strange_states(legs: Sequence[Leg]) -> set[str]:
    """Those of unknown meaning, in a column that is plainly one of statuses."""
    states = {leg.text(*STATES) for leg in legs} - {""}
    meanings = (vocabulary.BOOKED, vocabulary.NOT_BOOKED, vocabulary.UNDONE)
    known = {state for state in states if any(words.search(state) for words in meanings)}
    return states - known if known else set()


def _reasons(leg: Leg, headings: Leg, returned: bool) -> Iterator[str]:
    for state in leg.cells(*STATES):
        words = state.text.replace("_", " ")
        if vocabulary.NOT_BOOKED.search(words) or (vocabulary.UNDONE.search(words) and not returned):
            yield f"its status is “{state.text[:30]}”"
    for cell, heading in zip(leg.cells("refusal"), headings.cells("refusal"), strict=True):
        if not vocabulary.NOT_REFUSED.fullmatch(cell.text):
            yield f"it has “{cell.text[:30]}” under “{heading.text}”"
    if any(vocabulary.ONLY_RESERVES.fullmatch(cell.text) for cell in leg.cells(Holds.DETAILS)):
        yield "an authorisation moves no money"
    if (source := leg.text("funding")) and not vocabulary.OWN_FUNDS.search(source) and _move(leg) < 0:
        yield f"it was paid from “{source[:30]}”, and belongs on that account's statement"


def _move(leg: Leg) -> Decimal:
    """Its whole effect on the balance."""
    placed = [(leg.way, net)] if (net := leg.amount("net")) else leg.movements
    return sum((-abs(amount.value) if holds is Holds.OUT else amount.value for holds, amount in placed), ZERO)
