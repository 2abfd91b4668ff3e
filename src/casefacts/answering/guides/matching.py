"""Finds the section of a guide that answers a question, from examples of the questions that each one answers.

Three witnesses are added up: the labeller, the meaning of the question and its rarer words.
"""

import math
import re
import threading
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path

import numpy as np

from casefacts.answering.guides import FOLDERS, Section, sections
from casefacts.cache import load, save
from casefacts.domain.errors import Unavailable
from casefacts.domain.manuals import Programme
from casefacts.learning import Chances, Labeller
from casefacts.search.embedder import Embedder
from casefacts.search.glossary import about_the_law, subject_of
from casefacts.search.keywords import Keywords, Scores, stems


class _PooledLabeller(Labeller):
    """It learns from the folders that it draws on, as well as from its own."""

    def examples(self) -> Iterator[tuple[str, str]]:
        for folder in (*self.draws_on, self.folder):
            yield from Labeller(folder).examples()


RULES = _PooledLabeller(Path(__file__).parents[1] / "examples" / "rules", draws_on=tuple(FOLDERS.values()))
"""A label is a section's heading or, for a question that no section answers, its programme."""
_GUIDED = (*FOLDERS, Programme.OTHER)
_WORDS, _LABELLER, _PROGRAMME = 0.8, 0.03, 0.1
_TEXT_COUNTS_AS = 2
"""A section's own text weighs as much as this many of its questions."""
_LIKENESS_WITHOUT_VECTORS = 0.3
_ENOUGH = 0.55
_RIVAL, _CLEAR_LEAD = 2, 0.05
"""A section loses score as fast as this, unless it has a question clearly nearer than any that nothing answers."""
_FIGURE = re.compile(r"\{\w+\}")

_vectors: dict[str, Scores] = {}
_embedding = threading.Lock()
"""Questions that come while the examples are first embedded wait for that, and do not repeat it."""


@dataclass(frozen=True, slots=True)
class Match:
    programme: Programme | None
    """None for a question on none of ours."""
    section: Section | None
    """None if no section answers it."""


@dataclass(frozen=True)
class _Labels:
    names: list[str]
    """The sections' headings, and then the programmes."""
    programmes: list[Programme]
    texts: list[str]
    """Each section, and then each example."""
    rows: list[list[int]]
    """For each label, the places of its examples in `texts`."""
    keywords: Keywords


def match(question: str, among: Collection[Programme], embedder: Embedder) -> Match:
    if not (guided := [each for each in among if each in _GUIDED]):
        return Match(next(iter(among)), None)
    labels, count = _labels(), len(sections())
    chances = RULES.chances(question)
    by_programme = Chances(dict.fromkeys(Programme, 0.0))
    for name, programme in zip(labels.names, labels.programmes, strict=True):
        by_programme[programme] += chances[name]
    by_programme = by_programme.among(guided)
    weights = about_the_law(question, Programme(by_programme.best) if len(guided) == 1 else None).weights
    asked = sum(labels.keywords.rarity(term) for term, weight in weights.items() if weight == 1)
    nearest, likeness = _likeness(question, embedder)
    fitting = np.array([_PROGRAMME * (by_programme.get(each, -math.inf) - 1) for each in labels.programmes])
    scores = likeness + fitting + _WORDS * labels.keywords.scores(weights) / (asked or 1)
    scores += [_LABELLER * math.log(chances[name] + 1e-4) for name in labels.names]
    best = int(scores[:count].argmax())
    lead = nearest[best] - (nearest + fitting)[count:].max() if nearest.any() else _CLEAR_LEAD
    if scores[best] - _RIVAL * max(_CLEAR_LEAD - lead, 0) >= _ENOUGH:
        return Match(labels.programmes[best], sections()[best])
    programme = labels.programmes[int(scores.argmax())]
    return Match(None if programme is Programme.OTHER else programme, None)


def is_ordinary(term: str) -> bool:
    """Whether the guides or their questions use this stem."""
    return term in _labels().keywords


@cache
def _labels() -> _Labels:
    names = [*(section.heading for section in sections()), *_GUIDED]
    texts = [f"{section.heading}. {_FIGURE.sub('', section.template)}" for section in sections()]
    said = defaultdict(str, zip(names, texts, strict=False))
    rows = defaultdict(list)
    for label, example in RULES.examples():
        rows[label].append(len(texts))
        texts.append(subject_of(example))
        said[label] += f" {example}"
    programmes = [*(section.programme for section in sections()), *_GUIDED]
    return _Labels(names, programmes, texts, [rows[n] for n in names], Keywords([stems(said[n]) for n in names]))


def _likeness(question: str, embedder: Embedder) -> tuple[Scores, Scores]:
    """To each label's nearest example. Then the same but, for a section, halfway to the middle of all that it holds."""
    labels = _labels()
    with suppress(Unavailable):
        with _embedding:
            vectors = _vectors_of(labels.texts, embedder)
        asked = np.array(embedder.embed([subject_of(question)])[0])
        cosines = vectors @ asked
        nearest = np.array([cosines[rows].max() for rows in labels.rows])
        likeness = nearest.copy()
        for number in range(len(sections())):
            middle = vectors[labels.rows[number]].sum(axis=0) + _TEXT_COUNTS_AS * vectors[number]
            likeness[number] = (nearest[number] + middle @ asked / np.linalg.norm(middle)) / 2
        return nearest, likeness
    return np.zeros(len(labels.names)), np.full(len(labels.names), _LIKENESS_WITHOUT_VECTORS)


def _vectors_of(texts: Sequence[str], embedder: Embedder) -> Scores:
    """They are kept in the cache, so only a new or changed text is embedded."""
    if embedder.name not in _vectors:
        keys = [sha256(f"{embedder.name} {text}".encode()).hexdigest()[:16] for text in texts]
        stored = load("guides")
        known = dict(zip(stored["keys"], stored["vectors"], strict=True)) if stored else {}
        new = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
        known.update(zip(new, embedder.embed(list(new.values())), strict=True))
        _vectors[embedder.name] = np.array([known[key] for key in keys], np.float32)
        if new:
            save("guides", {"keys": np.array(keys), "vectors": _vectors[embedder.name]})
    return _vectors[embedder.name]
