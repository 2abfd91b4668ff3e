"""What a question says beside its sums, clause by clause, as learned from `examples/circumstances`."""

import re
from collections.abc import Iterator
from pathlib import Path

from casefacts.answering.stated.sums_of_money import clauses, masked
from casefacts.learning import Labeller, phrases, tokens

_SURE = 0.6
_DENIALS = frozenset({"no", "not", "never", "nobody", "none", "neither", "without", "nil", "zero"})


def _features(clause: str) -> Iterator[str]:
    """Words after a denial are other words, so that "never bankrupt" learns nothing from "is bankrupt"."""
    words = tokens(re.sub(r"[£$](?!\d)", "£1", clause).replace("@", "somewhere"))
    denied = next((place for place, word in enumerate(words) if word in _DENIALS), len(words))
    yield from phrases(["^", *words[:denied], *["$"] * (denied == len(words))])
    if words[denied:]:
        yield "a denial"
        yield from phrases([*words[denied:], "$"], "not ")


_CIRCUMSTANCES = Labeller(Path(__file__).parents[1] / "examples" / "circumstances", _features, trust=300)


def circumstances_in(question: str, place: str = "") -> list[tuple[str, str]]:
    """Each label, with its clause. One that is not understood is `other`. `place` is a pattern for a place's name."""
    found = []
    for clause in clauses(question):
        chances = _CIRCUMSTANCES.chances(masked(re.sub(place, "@", clause) if place else clause))
        found.append((chances.best if chances[chances.best] >= _SURE else "other", clause))
    return [(label, clause) for label, clause in found if label != "nothing"]
