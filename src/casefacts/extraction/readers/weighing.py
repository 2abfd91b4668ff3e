"""Chooses the sum that a paper says is owed, by adding up the signs that speak for each of its amounts.

A labeller sees one amount in its own words, and the signs add what only the whole paper shows.
`scripts/fit_weights.py` measures what each is worth.
"""

import math
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path

from casefacts import datafiles
from casefacts.extraction.choosing import pooled
from casefacts.extraction.layout.sums import Figure, size
from casefacts.extraction.meaning import POSSIBLE, SURE
from casefacts.extraction.readers.owed_signs import Options, Signs

WEIGHTS = Path(__file__).with_name("weights.yaml")
CERTAIN = 0.9
"""The chance at which an amount needs no other witness."""
_WORTH_OFFERING = 0.03
_MOST_OFFERED = 4
_WEIGHTS: Signs = datafiles.read(WEIGHTS)


def weighed(options: Options) -> dict[Decimal | None, float]:
    """The chance of each, likeliest first."""
    scores = {key: sum(_WEIGHTS.get(sign, 0) * how for sign, how in signs.items()) for key, signs in options.items()}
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
    # The model must not second a sum that neither its own words nor the signs put first.
    found = {one: c if one[1] >= POSSIBLE or c == max(chances.values()) else POSSIBLE for one, c in found.items()}
    kept = list(found.items())[:_MOST_OFFERED]
    return {f: max(own, SURE) if is_plain else min(max(chance, POSSIBLE), SURE - 0.01) for (f, own), chance in kept}
