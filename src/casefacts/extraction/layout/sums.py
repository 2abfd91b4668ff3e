"""Finds the sums that a paper prints: figures in a column or a row that come to another."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import chain, combinations, product
from typing import NamedTuple

from casefacts.extraction.amounts import Amount
from casefacts.extraction.layout.candidates import Candidate

Figure = Candidate[Amount]

_MOST_TERMS = 60
# With more signs than this to choose, figures could add up by chance.
_MOST_SIGNS = 6
_ROWS_APART = 6
_MOST_MOVES = 10


class Working(NamedTuple):
    total: Figure
    terms: tuple[tuple[int, Figure], ...]
    """Each with its sign, which applies to its size."""

    @property
    def figures(self) -> list[Figure]:
        return [figure for _, figure in self.terms]


def size(figure: Figure) -> Decimal:
    return abs(figure.value.value)


def columns_of(figures: Sequence[Figure]) -> list[list[Figure]]:
    """Figures that stand one under another, or that each end a line of a typed list."""
    columns: list[list[Figure]] = []
    recent: list[list[Figure]] = []
    for figure in (figure for figure in figures if figure.stands_alone):
        cell = figure.cell
        recent = [
            c for c in recent if c[-1].place.page is figure.place.page and cell.row - c[-1].cell.row <= _ROWS_APART
        ]
        above = [column for column in recent[-40:] if column[-1].cell.row < cell.row]
        column = max(above, key=lambda column: (_fit(column[-1], figure), column[-1].cell.row), default=None)
        if column and _fit(column[-1], figure):
            column.append(figure)
        else:
            columns.append([figure])
            recent.append(columns[-1])
    return columns


def _fit(upper: Figure, lower: Figure) -> int:
    one, other = upper.cell, lower.cell
    ends_both_lines = not (one.right or other.right) and not (upper.labels.column or lower.labels.column)
    starts_alike = abs((one.left or one).box.left - (other.left or other).box.left) < 0.03
    return 2 * (one.overlap(other) > 0) or int(ends_both_lines and starts_alike)


def step(start: Figure, end: Figure, moves: Sequence[tuple[int, Figure]]) -> Working | None:
    """How a few of these signed figures, printed anywhere on the paper, lead from one figure to another."""
    others = [move for move in moves if move[1] not in (start, end) and size(move[1])][:_MOST_MOVES]
    for chosen in chain.from_iterable(combinations(others, count) for count in (1, 2, 3)):
        if size(start) != size(end) == size(start) + sum(sign * size(figure) for sign, figure in chosen):
            return Working(end, ((1, start), *chosen))
    return None


def listed_parts(total: Figure, figures: Sequence[Figure]) -> Working | None:
    """Figures that follow one another in a column, and come to a total that is printed elsewhere."""
    for column in columns_of([figure for figure in figures if figure is not total])[:_MOST_TERMS]:
        for start in range(min(len(column), _MOST_SIGNS)):
            terms = _terms(total, column[start:], False)
            if terms and size(total) % 1:
                return Working(total, terms)
    return None


def workings(figures: Sequence[Figure], *, signed: bool = True) -> list[Working]:
    """Unless `signed`, only additions are looked for."""
    rows: dict[object, list[Figure]] = defaultdict(list)
    for figure in figures:
        rows[figure.sentence if figure.sentence.is_prose else (figure.place.page, figure.cell.row)].append(figure)
    found = [working for column in columns_of(figures) for working in _unless_by_chance(list(_along(column, signed)))]
    return found + [working for row in rows.values() if 2 < len(row) < 9 for working in _along(row, signed)]


def _unless_by_chance(sums: list[Working]) -> list[Working]:
    """A figure is no subtotal if a larger sum counts both it and its terms."""
    added = [set(one.figures) for one in sums if all(sign > 0 for sign, _ in one.terms)]
    return [one for one in sums if not any({one.total, *one.figures} <= terms for terms in added)]


def _along(line: Sequence[Figure], signed: bool) -> Iterator[Working]:
    """A subtotal stands for its own terms in the sums that follow it. A total may also head its terms."""
    standing: list[Figure] = []
    for number, figure in enumerate(line):
        if not size(figure):
            continue
        terms = _terms(figure, standing[::-1], signed) or _terms(figure, line[:number][::-1], False)
        if terms:
            yield Working(figure, terms[::-1])
            standing = standing[: standing.index(terms[-1][1])] if terms[-1][1] in standing else standing
        elif terms := _terms(figure, line[number + 1 : number + _MOST_TERMS], False):
            yield Working(figure, terms)
        if standing and size(standing[-1]) == size(figure) and _sums_up(figure):
            standing.pop()
        standing.append(figure)


def _sums_up(figure: Figure) -> bool:
    """The total of a section with one line in it repeats that line."""
    return "total" in figure.before.casefold()


def _terms(total: Figure, nearest_first: Sequence[Figure], signed: bool) -> tuple[tuple[int, Figure], ...]:
    figures = [figure for figure in nearest_first[:_MOST_TERMS] if size(figure)]
    running = Decimal(0)
    for count, figure in enumerate(figures, 1):
        running += size(figure)
        if count > 1 and running == size(total):
            return tuple((1, figure) for figure in figures[:count])
    as_printed = [(-1 if figure.value.value < 0 else 1, figure) for figure in figures[:_MOST_MOVES]] * signed
    for count in range(2, len(as_printed) + 1):
        if sum(sign * size(figure) for sign, figure in as_printed[:count]) == size(total):
            return tuple(as_printed[:count])
    for count in range(2, min(len(figures), _MOST_SIGNS) + 1) if signed else ():
        sizes = [size(figure) for figure in figures[:count]]
        # Round figures add up by chance, and so does anything with two figures that cancel.
        if (count > 3 and not any(each % 1 for each in sizes)) or (size(total) in sizes and len(set(sizes)) < count):
            continue
        for signs in product((1, -1), repeat=count - 1):
            if sizes[-1] + sum(sign * each for sign, each in zip(signs, sizes, strict=False)) == size(total):
                return tuple(zip((*signs, 1), figures[:count], strict=True))
    return ()
