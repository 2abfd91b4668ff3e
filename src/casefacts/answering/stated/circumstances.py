"""What a question says beside its sums, clause by clause, as learned from `examples/circumstances`."""

import re
from collections.abc import Iterable
from pathlib import Path

from casefacts.answering.stated.sums import clauses, masked
from casefacts.learning import Labeller, plain_features

_SURE = 0.6


def _features(clause: str) -> Iterable[str]:
    return plain_features(re.sub(r"[£$](?!\d)", "£1", clause).replace("@", "somewhere"))


_CIRCUMSTANCES = Labeller(Path(__file__).parents[1] / "examples" / "circumstances", _features, trust=300)


def circumstances_in(question: str) -> list[tuple[str, str]]:
    """Each label, with its clause. One that is not understood is `other`."""
    found = []
    for clause in clauses(question):
        chances = _CIRCUMSTANCES.chances(masked(clause))
        found.append((chances.best if chances[chances.best] >= _SURE else "other", clause))
    return [(label, clause) for label, clause in found if label != "nothing"]
