"""Learns from the examples ahead of need, so that no check or question waits for it."""

import re
from importlib import import_module
from pathlib import Path

from casefacts.learning import Labeller

_PACKAGE = Path(__file__).parents[2]
_MAKES_ONE = re.compile(r"= \w*Labeller\(")


def labellers() -> list[Labeller]:
    """Only the modules that make one are imported, since building a wheel has few of the libraries."""
    found: set[Labeller] = set()
    for path in sorted(_PACKAGE.rglob("*.py")):
        if _MAKES_ONE.search(path.read_text("utf-8")):
            module = import_module(".".join(path.relative_to(_PACKAGE.parent).with_suffix("").parts))
            found.update(each for each in vars(module).values() if isinstance(each, Labeller))
    return sorted(found, key=lambda labeller: labeller.folder)


def learn_all() -> int:
    """The number of questions that have been learned."""
    return sum(bool(labeller.labels) for labeller in labellers())
