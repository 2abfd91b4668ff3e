"""Decides whether a quotation answers the question at all. The weights were set with benchmarks/answers.py."""

import re

from casefacts.search.glossary import Query, as_phrase, other_schemes
from casefacts.search.shelf import Found, Shelf

_ENOUGH = 0.6
_COVERING = 0.2
_COVERED_WITHOUT_VECTORS = 0.5
_NAME = re.compile(r"(?<=[\w,] )[A-Z]\w+(?: [A-Z0-9]\w*)*")


def answers(shelf: Shelf, query: Query, found: Found, likeness: float | None) -> bool:
    """`likeness` is the cosine of the question and the words quoted from `found`, if there are vectors."""
    said = as_phrase(f"{shelf.texts[found.source][found.best].context} {found.text}")
    # With no programme named, a name that the passage lacks is probably what the question is about.
    names = [] if query.programme else map(as_phrase, _NAME.findall(query.question))
    if any(subject not in said for subject in (*other_schemes(query), *names)):
        return False
    covered = shelf.covers(query, found)
    return covered >= _COVERED_WITHOUT_VECTORS if likeness is None else likeness + _COVERING * covered >= _ENOUGH
