"""Combines disability ratings: 38 CFR 4.25, and the bilateral factor of 4.26."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Annotated

from pydantic import Field

from casefacts.domain.va.conditions import Limb

Percent = Annotated[int, Field(ge=0, le=100, multiple_of=10)]
_PAIRS = ({Limb.LEFT_ARM, Limb.RIGHT_ARM}, {Limb.LEFT_LEG, Limb.RIGHT_LEG})


@dataclass(frozen=True, slots=True)
class Rating:
    percent: Percent
    limb: Limb | None = None


@dataclass(frozen=True, slots=True)
class Combined:
    combined: int
    """The degree of disability: a multiple of ten."""
    value: int
    """Before it is taken to the nearest ten."""
    working: tuple[str, ...]


def combine(ratings: Sequence[Rating]) -> Combined:
    compensable = Counter(rating for rating in ratings if rating.percent)
    every = Counter(_paired(compensable))
    best = _worked(compensable, every)
    # 4.26(d): a limb stays out of the bilateral factor where the veteran does better without it.
    for chosen in _selections(every):
        if best.combined == 100:
            break
        if (other := _worked(compensable, chosen)).combined > best.combined:
            left_out = _listed(sorted((one.percent for one in (every - chosen).elements()), reverse=True))
            note = f"The bilateral factor leaves out {left_out}, since that gives a higher rating (38 CFR 4.26(d))."
            best = Combined(other.combined, other.value, (note, *other.working))
    return best


def table_value(first: int, second: int) -> int:
    """Table I: the second takes its share of the efficiency that the first leaves."""
    return first + ((100 - first) * second + 50) // 100


def _paired(ratings: Counter[Rating]) -> dict[Rating, int]:
    """Those of a limb whose fellow is rated too: 4.26(c)."""
    limbs = {rating.limb for rating in +ratings}
    both = {limb for pair in _PAIRS if pair <= limbs for limb in pair}
    return {rating: count for rating, count in ratings.items() if count and rating.limb in both}


def _selections(every: Counter[Rating]) -> Iterator[Counter[Rating]]:
    for counts in product(*(range(count, -1, -1) for count in every.values())):
        yield Counter(_paired(Counter(dict(zip(every, counts, strict=True)))))


def _worked(ratings: Counter[Rating], bilateral: Counter[Rating]) -> Combined:
    working: list[str] = []
    percents = [rating.percent for rating in (ratings - bilateral).elements()]
    if bilateral:
        limbs = sorted((rating.percent for rating in bilateral.elements()), reverse=True)
        working.append(f"Paired limbs are combined first: {_listed(limbs)} (38 CFR 4.26).")
        value = _in_turn(limbs, working)
        percents.append(min(value + (value + 5) // 10, 100))
        working.append(f"The bilateral factor adds {value / 10:g} to {value}, which counts as {percents[-1]}.")
    value = _in_turn(sorted(percents, reverse=True), working)
    degree = (value + 5) // 10 * 10
    return Combined(degree, value, (*working, f"To the nearest ten, {value} is {degree}% (38 CFR 4.25)."))


def _in_turn(percents: Sequence[int], working: list[str]) -> int:
    value, *rest = percents or [0]
    for percent in rest:
        working.append(f"{value} combined with {percent} is {table_value(value, percent)}.")
        value = table_value(value, percent)
    return value


def _listed(percents: Sequence[int]) -> str:
    return ", ".join(f"{percent}%" for percent in percents)
