"""The sums that a statement prints about itself: its summary box and the totals of its sections."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product

from casefacts.domain.money import ZERO
from casefacts.domain.pages import Span
from casefacts.extraction import vocabulary
from casefacts.extraction.amounts import Amount, find_amounts
from casefacts.extraction.proposals import Sum, Term
from casefacts.extraction.statements.entries import Account, Entry
from casefacts.extraction.statements.figures import TOTALS, Figure
from casefacts.extraction.statements.geometry import Extent, neighbour
from casefacts.extraction.statements.ledger import signs_that_give
from casefacts.extraction.statements.signs import Movement

_CLAIM = "the summary's opening balance and totals add up to its closing balance"
_TOTAL = re.compile(r"total", re.IGNORECASE)
_MOST_TERMS = 9
_MOST_LINES = 24


def summary_of(account: Account, openings: Sequence[Figure], closings: Sequence[Figure], owed: bool) -> Sum | None:
    """A summary that adds up, or else the first that plainly does not. Two that add up differently prove nothing."""
    rows = {entry.place for entry in account.entries} | {balance.span for balance in account.balances}
    totals = [figure for figure in account.labelled(*TOTALS) if figure.place not in rows]
    found = [
        total
        for opening, closing in product(openings[:3], closings[:4])
        for terms in (_between(opening.place, closing.place, rows), _in_and_out(totals, opening.label))
        if terms and (total := _summed(opening.term(owed), terms, closing.term(owed), owed))
    ]
    holding = [summary for summary in found if summary.holds]
    if len({summary.total.value for summary in holding}) > 1:
        return None
    return next(iter(holding or found), None)


def _between(opening: Span, closing: Span, rows: set[Span]) -> list[Amount]:
    """The amounts that lie between the two balances, along a line or down a column."""
    page = opening.page
    if closing.page is not page or not 0 <= closing.row - opening.row <= _MOST_LINES or closing.start < opening.end:
        return []
    column, between = Extent.of(opening).joined(Extent.of(closing)), Span(page, opening.end, closing.start)
    amounts = [amount for amount in find_amounts(between) if Extent.of(amount.span).overlap(column) > 0]
    return [] if any(amount.span in rows for amount in amounts) else amounts


def _in_and_out(totals: Sequence[Figure], near: Span) -> list[Amount]:
    nearby = [f for f in totals if f.label.page is near.page and abs(f.label.row - near.row) <= _MOST_LINES]
    found = {figure.role: figure.amount for figure in reversed(nearby)}
    return list(found.values()) if len(found) == 2 else []


def _summed(start: Term, terms: Sequence[Amount], end: Term, owed: bool) -> Sum | None:
    """With the signs that lead from start to end; failing that, with the signs that their captions give, if all do."""
    moves = {Term(term.span, abs(term.value)): _direction(term, owed) for term in terms if term.value}
    if len(moves) > _MOST_TERMS:
        return None

    def signed(kept: Iterable[Term], signs: Iterable[int]) -> Sum:
        return Sum(_CLAIM, (start, *(Term(t.place, sign * t.value) for t, sign in zip(kept, signs, strict=True))), end)

    # A term that is the total of those just above it may be left out.
    sizes = [move.value for move in moves]
    subtotals = (move for n, move in enumerate(moves) if any(sum(sizes[m:n]) == move.value for m in range(n - 1)))
    for left_out in (None, *subtotals):
        kept = [move for move in moves if move is not left_out]
        for signs in signs_that_give(end.value - start.value, [move.value for move in kept]):
            # Where every caption points the other way, the balances are not what they seem.
            if {sign * moves[move] for move, sign in zip(kept, signs, strict=True)} - {0} != {-1}:
                return signed(kept, signs)
    return signed(moves, moves.values()) if len(terms) > 1 and all(moves.values()) else None


def _direction(term: Amount, owed: bool) -> int:
    line = term.span.line
    caption = "".join(line.page.text[line.start : term.span.start].strip("\t $£+=-").split("\t")[-1:])
    if not re.search("[A-Za-z]{3}", caption) and (above := neighbour(term.span, -1)):
        caption = above.text
    if vocabulary.SECTION_IN.search(caption) or (owed and vocabulary.CARD_CREDITS.search(caption)):
        return 1
    return -1 if vocabulary.SECTION_OUT.search(caption) else 0


def proved_by_totals(account: Account, rows: Sequence[Movement], summary: Sum | None) -> dict[Entry, Sum]:
    """Rows of a known direction that, with the others of their section or column, add up to a printed total."""
    printed = {abs(term.value): term.place for term in summary.terms[1:]} if summary else {}
    for line in dict.fromkeys(label.line for share in account.shares for label in share.find(_TOTAL)):
        if vocabulary.TOTAL.search(line.text):
            printed |= {abs(amount.value): amount.span for amount in find_amounts(line)}
    places = {row.entry.place for row in rows}
    printed |= {abs(one.amount.value): one.place for one in account.labelled(*TOTALS) if one.place not in places}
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
