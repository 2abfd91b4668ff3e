"""The sums that a statement prints about itself: its summary box and the totals of its sections."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import product
from typing import NamedTuple

from casefacts.domain.money import ZERO
from casefacts.domain.pages import Span
from casefacts.extraction.amounts import Amount, find_amounts
from casefacts.extraction.proposals import Sum, Term
from casefacts.extraction.statements import vocabulary
from casefacts.extraction.statements.entries import Account, Entry
from casefacts.extraction.statements.figures import TOTALS, Figure
from casefacts.extraction.statements.geometry import Extent, neighbour
from casefacts.extraction.statements.ledger import point
from casefacts.extraction.statements.signs import Movement

_CLAIM = "the summary's opening balance and totals add up to its closing balance"
_TOTAL = re.compile(r"total", re.IGNORECASE)
_MOST_TERMS = 9
_MOST_LINES = 24


class Summary(NamedTuple):
    opening: Figure
    closing: Figure
    total: Sum
    terms: list[Amount]


def summary_of(account: Account, openings: Sequence[Figure], closings: Sequence[Figure], owed: bool) -> Summary | None:
    """A summary that adds up, or else the first that plainly does not. Two that add up differently prove nothing."""
    rows = {entry.place for entry in account.entries} | {e.balance.span for e in account.entries if e.balance}
    totals = _totals(account, rows)
    found = []
    for opening, closing in product(openings[:3], closings[:4]):
        start, end = (point(figure.amount, owed, figure.qualifier) for figure in (opening, closing))
        for terms in (_between(opening.place, closing.place, rows), _in_and_out(totals, opening.label)):
            if terms and (signed := _signed(terms, end.value - start.value, owed)) is not None:
                places = (term.span for term in terms if term.value)
                moves = [move for move in map(Term, places, signed) if move.value]
                found.append(Summary(opening, closing, Sum(_CLAIM, (start, *moves), end), terms))
    holding = [summary for summary in found if summary.total.holds]
    if len({summary.total.total.value for summary in holding}) > 1:
        return None
    return next(iter(holding or found), None)


def _between(opening: Span, closing: Span, rows: set[Span]) -> list[Amount]:
    """The amounts that lie between the two balances, along a line or down a column."""
    page = opening.page
    if closing.page is not page or not 0 <= closing.row - opening.row <= _MOST_LINES or closing.start < opening.end:
        return []
    amounts = find_amounts(Span(page, opening.end, closing.start))
    if closing.row == opening.row:
        return amounts
    column = Extent.of(opening).joined(Extent.of(closing))
    amounts = [amount for amount in amounts if Extent.of(amount.span).overlap(column) > 0]
    return [] if any(amount.span in rows for amount in amounts) else amounts


def _totals(account: Account, rows: set[Span]) -> list[Figure]:
    return [figure for figure in account.labelled(*TOTALS) if figure.place not in rows]


def _in_and_out(totals: Sequence[Figure], near: Span) -> list[Amount]:
    nearby = [f for f in totals if f.label.page is near.page and abs(f.label.row - near.row) <= _MOST_LINES]
    found = {figure.role: figure.amount for figure in reversed(nearby)}
    return list(found.values()) if len(found) == 2 else []


def _signed(terms: Sequence[Amount], change: Decimal, owed: bool) -> tuple[Decimal, ...] | None:
    """The terms with signs that give the change; failing that, with the signs that their captions give, if all do."""
    sizes = [abs(term.value) for term in terms if term.value]
    directions = [_direction(term, owed) for term in terms if term.value]
    if len(sizes) > _MOST_TERMS:
        return None
    for signs in _choices_of_sign(sizes):
        signed = tuple(sign * size for sign, size in zip(signs, sizes, strict=True))
        agreement = [sign * direction for sign, direction in zip(signs, directions, strict=True) if direction]
        # Where every caption points the other way, the balances are not what they seem.
        if sum(signed) == change and not (agreement and max(agreement) < 0):
            return signed
    if len(terms) < 2 or not all(directions):
        return None
    return tuple(direction * size for direction, size in zip(directions, sizes, strict=True))


def _choices_of_sign(sizes: list[Decimal]) -> Iterator[tuple[int, ...]]:
    """A term that is the total of those just above it may be left out."""
    yield from product((1, -1), repeat=len(sizes))
    for last in range(2, len(sizes)):
        if any(sum(sizes[first:last]) == sizes[last] for first in range(last - 1)):
            yield from product(*[(0,) if number == last else (1, -1) for number in range(len(sizes))])


def _direction(term: Amount, owed: bool) -> int:
    line = term.span.line
    caption = "".join(line.page.text[line.start : term.span.start].strip("\t $£+=-").split("\t")[-1:])
    if not re.search("[A-Za-z]{3}", caption) and (above := neighbour(term.span, -1)):
        caption = above.text
    if vocabulary.SECTION_IN.search(caption) or (owed and vocabulary.CARD_CREDITS.search(caption)):
        return 1
    return -1 if vocabulary.SECTION_OUT.search(caption) else 0


def proved_by_totals(account: Account, rows: Sequence[Movement], summary: Summary | None) -> dict[Entry, Sum]:
    """Rows of a known direction that, with the others of their section or column, add up to a printed total."""
    printed = {abs(term.value): term.span for term in summary.terms} if summary else {}
    for share in account.shares:
        for line in {label.line for label in share.find(_TOTAL)}:
            if vocabulary.TOTAL.search(line.text):
                printed |= {abs(amount.value): amount.span for amount in find_amounts(line)}
    printed |= {abs(t.amount.value): t.place for t in _totals(account, {row.entry.place for row in rows})}
    groups: dict[object, list[Movement]] = defaultdict(list)
    for row in rows:
        groups[row.value > 0].append(row)
        groups[row.entry.section, row.value > 0].append(row)
    proofs: dict[Entry, Sum] = {}
    for group in groups.values():
        if (total := abs(sum((row.value for row in group), ZERO))) in printed and all(row.firm for row in group):
            terms = tuple(Term(row.entry.place, abs(row.value)) for row in group)
            proof = Sum(f"{len(group)} rows add up to their printed total", terms, Term(printed[total], total))
            proofs |= dict.fromkeys((row.entry for row in group), proof)
    return proofs
