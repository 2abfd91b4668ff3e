"""Decides whether what was found answers the question at all. The weights were set on benchmarks/questions.jsonl."""

import re
from collections.abc import Sequence

from casefacts.search.glossary import Query, as_phrase, other_schemes
from casefacts.search.keywords import stems
from casefacts.search.shelf import Found, Shelf

_ENOUGH = 0.88
_LEAST_LIKENESS = 0.48
_LIKENESS_WITHOUT_VECTORS = 0.45
_PROGRAMME_NAMED = 0.25
_NAME_MISSING = 0.35
_WORD_UNKNOWN = 0.1
_NAME = re.compile(r"(?<=[\w,] )[A-Z]\w+(?: [A-Z0-9]\w*)*")


def answers(shelf: Shelf, query: Query, found: Sequence[Found]) -> bool:
    said = as_phrase(" ".join(f"{shelf.texts[each.source][each.best].context} {each.text}" for each in found))
    if not found or any(scheme not in said for scheme in other_schemes(query)):
        return False
    if 0 < max(each.likeness or 0 for each in found) < _LEAST_LIKENESS:
        return False
    support = max(shelf.covers(query, each) for each in found)
    support += max(each.likeness or 0 for each in found) or _LIKENESS_WITHOUT_VECTORS
    if query.programme:
        return support + _PROGRAMME_NAMED >= _ENOUGH
    # With no programme named, a name or a word that the manuals lack is probably what the question is about.
    translated = " ".join(phrase for phrase, _ in query.added).split()
    unknown = [term for term in stems(query.question) if term not in shelf.keywords and term not in translated]
    missing = [name for name in map(as_phrase, _NAME.findall(query.question)) if name not in said]
    return support - _NAME_MISSING * bool(missing) - _WORD_UNKNOWN * bool(unknown) >= _ENOUGH
