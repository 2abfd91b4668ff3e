"""Chooses one of a paper's amounts, by adding up the signs that speak for each.

A labeller sees one amount in its own words. The signs add what only the whole paper shows: its sums, its other
amounts, and where and how often each is printed. `scripts/fit_weights.py` measures what each sign is worth.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from pathlib import Path
from statistics import median

from casefacts import datafiles
from casefacts.extraction.choosing import pooled
from casefacts.extraction.layout.sums import Figure, Working, size
from casefacts.extraction.meaning import LIKELY, POSSIBLE, SURE, is_supposed
from casefacts.learning import Chances

Signs = dict[str, float]
Options = dict[Decimal | None, Signs]
"""The signs for each size of amount and, under None, those for the paper's not stating it at all."""
Roles = Mapping[Figure, Chances]

WEIGHTS = Path(__file__).parent / "weights"
CERTAIN = 0.9
"""The chance at which an amount needs no other witness."""
_WORTH_OFFERING = 0.03
_MOST_OFFERED = 4


def weighed(question: str, options: Options) -> dict[Decimal | None, float]:
    """The chance of each, likeliest first."""
    weights = _weights(question)
    scores = {key: sum(weights.get(sign, 0) * value for sign, value in signs.items()) for key, signs in options.items()}
    odds = {key: math.exp(scores[key] - max(scores.values())) for key in sorted(scores, key=lambda key: -scores[key])}
    whole = sum(odds.values())
    return {key: odd / whole for key, odd in odds.items()}


def offered(chances: Mapping[Decimal | None, float], printed: Mapping[Figure, float]) -> dict[Figure, float]:
    """The one amount that is certain, or those that it may be, each at its likeliest printing.

    Several keep a sure chance only if each is plainly labelled and the truth is certainly among them.
    """
    best = {size(figure): (figure, chance) for figure, chance in pooled(printed, size).items()}
    least = CERTAIN if any(chances[key] >= CERTAIN for key in chances if key is not None) else _WORTH_OFFERING
    found = {best[key]: chance for key, chance in chances.items() if key in best and chance >= least}
    is_plain = sum(found.values()) >= CERTAIN and (len(found) == 1 or all(own >= SURE for _, own in found))
    return {
        figure: max(own, SURE) if is_plain else min(max(chance, POSSIBLE), SURE - 0.01)
        for (figure, own), chance in list(found.items())[:_MOST_OFFERED]
    }


@cache
def _weights(question: str) -> Signs:
    return dict(datafiles.read(WEIGHTS / f"{question}.yaml"))


def strongest(signs: Iterable[tuple[str, float]]) -> Signs:
    """Where a sign is given several times, its highest value."""
    found: Signs = defaultdict(float)
    for sign, value in signs:
        found[sign] = max(found[sign], value)
    return found


def signs_of(roles: Roles, wanted: Sequence[str], sums: Sequence[Working], past: Collection[Figure] = ()) -> Options:
    """`wanted` are the roles that the amount may have. `past` are figures that a later one has replaced."""
    printings: dict[Decimal, list[Figure]] = defaultdict(list)
    for figure in roles:
        printings[size(figure)].append(figure)
    current = {key: [f for f in own if f not in past] for key, own in printings.items()}
    chances = {key: max((roles[f].of(*wanted) for f in own), default=0) for key, own in current.items()}
    possible, likely = ([key for key in chances if chances[key] >= least] for least in (POSSIBLE, LIKELY))
    by_sums: dict[Decimal, list[tuple[str, float]]] = defaultdict(list)
    for key, sign, value in (each for working in sums for each in _in_a_sum(working, roles, wanted)):
        by_sums[key].append((sign, value))
    usual = median([figure.cell.height for figure in roles] or [1])
    first, largest = next(iter(printings), None), max(printings, default=None)
    most_possible, most_likely = max(possible, default=None), max(likely, default=None)
    options: Options = {}
    looks: dict[Decimal, Signs] = {}
    for key, every in printings.items():
        own = current[key] or every
        signs = strongest([*(each for f in own for each in roles[f].items()), *by_sums[key]])
        looks[key] = {
            "has pence": bool(key % 1),
            "not round": bool(key % 5),
            "in a table": any(figure.stands_alone for figure in own),
            "in large type": any(figure.cell.height > 1.15 * usual for figure in own),
        }
        options[key] = signs | {
            "how likely": math.log(chances[key] + 0.01),
            f"how likely {wanted[0]}": math.log(signs[wanted[0]] + 0.01),
            f"plainly {wanted[0]}": signs[wanted[0]] ** 8,
            "the only likely one": chances[key] * (likely == [key]),
            "least likely printing": min(roles[figure].of(*wanted) for figure in own),
            "likely printings": min(sum(roles[figure].of(*wanted) for figure in own), 3),
            "printings": min(len(own), 3) - 1,
            "past": not current[key],
            "first": key == first,
            "first likely": [key] == likely[:1],
            "last likely": [key] == likely[-1:],
            "largest": key == largest,
            "largest possible": key == most_possible,
            "largest likely": key == most_likely,
            "only one": len(printings) == 1,
            "far below the largest likely": bool(most_likely) and 10 * key < (most_likely or 0),
            "in prose and a table": len({figure.stands_alone for figure in own}) > 1,
            "supposed": all(is_supposed(figure.sentence.text) for figure in own),
            "negative": all(figure.value.value < 0 for figure in own),
        }
    # How an amount looks tells it only from the others, since a loan from a friend is round and in no table.
    best = strongest(each for key in possible or looks for each in looks[key].items())
    return {key: options[key] | {sign: how - best[sign] for sign, how in looks[key].items()} for key in looks}


def _in_a_sum(working: Working, roles: Roles, wanted: Sequence[str]) -> Iterator[tuple[Decimal, str, float]]:
    """What its terms say of its total, and its total of its terms."""
    total, whole = size(working.total), roles[working.total]
    closes = working.figures[-1].place.start < working.total.place.start
    yield total, "a total", 1
    yield total, "a total under its terms", closes and working.total.stands_alone
    for sign, figure in (term for term in working.terms if size(term[1]) != total):
        way = "added" if sign > 0 else "taken off"
        yield from ((total, f"a total with {role} {way}", chance) for role, chance in roles[figure].items())
        yield from ((size(figure), f"{way} to make {role}", chance) for role, chance in whole.items())
        yield size(figure), f"{way} to make a likely total", whole.of(*wanted)
        yield size(figure), f"{way} to make a later total", closes
