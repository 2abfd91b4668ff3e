"""Texts that are searched together. Small pieces are matched, and the passage around each is given."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from casefacts.domain.manuals import Piece, Programme
from casefacts.search.glossary import Query
from casefacts.search.index import Hit
from casefacts.search.keywords import Keywords, Scores, stems

PASSAGE_CHARACTERS = 1500
_NEIGHBOURS = 2
_HOW_MUCH = re.compile(r"\bhow (?:long|soon|fast|quickly|often|high)\b", re.IGNORECASE)
"""It says what kind of answer is wanted, and nothing of the subject."""


@dataclass(frozen=True, slots=True)
class Weights:
    """What each kind of match adds to a piece's score. The benchmark turns them off one at a time."""

    meaning: float = 1.0
    words: float = 0.25
    words_nearby: float = 0.75


BEST = Weights()


@dataclass(frozen=True, slots=True)
class Found:
    source: str
    numbers: range
    """Of its pieces, among those of its source."""
    best: int
    text: str
    score: float
    likeness: float | None
    """The cosine of its piece that is most like the question, if vectors were used."""


class Shelf:
    def __init__(self, texts: Mapping[str, Sequence[Piece]], programmes: Mapping[str, Programme | None]) -> None:
        self.texts = texts
        self._places = [(source, number) for source, pieces in texts.items() for number in range(len(pieces))]
        self._positions = {place: position for position, place in enumerate(self._places)}
        self._programmes = np.array([str(programmes.get(source)) for source, _ in self._places])
        own = {source: [stems(piece.text) for piece in pieces] for source, pieces in texts.items()}
        contexts = [stems(texts[source][number].context) for source, number in self._places]
        self.keywords = Keywords([[*above, *own[s][n]] for above, (s, n) in zip(contexts, self._places, strict=True)])
        self._nearby = Keywords(
            [
                [*above, *(term for near in own[s][max(n - _NEIGHBOURS, 0) : n + _NEIGHBOURS + 1] for term in near)]
                for above, (s, n) in zip(contexts, self._places, strict=True)
            ]
        )

    def search(
        self,
        query: Query,
        hits: Iterable[Hit] = (),
        weights: Weights = BEST,
        room: int = PASSAGE_CHARACTERS,
    ) -> Iterator[Found]:
        """Passages that do not overlap, best first, and none from a manual on another programme than the query's.

        Each is grown from its best piece to at most `room` characters.
        """
        likeness = np.zeros(len(self._places))
        for hit in hits:
            if (position := self._positions.get((hit.document_id, hit.number))) is not None:
                likeness[position] = hit.likeness
        scores = (
            weights.meaning * _scaled(likeness, likeness[likeness > 0].min(initial=1) * 0.95)
            + weights.words * _scaled(self.keywords.scores(query.weights))
            + weights.words_nearby * _scaled(self._nearby.scores(query.weights))
        )
        if query.programme:
            others = [programme for programme in Programme if programme not in (query.programme, Programme.OTHER)]
            scores *= ~np.isin(self._programmes, others)
        taken: set[int] = set()
        for best in map(int, np.argsort(-scores, kind="stable")):
            if scores[best] <= 0:
                return
            if best not in taken:
                span = self._grown(best, scores, taken, room)
                taken.update(span)
                source, first = self._places[span.start]
                text = "".join(self._piece(position).text for position in span).strip()
                alike = float(likeness[span.start : span.stop].max()) if likeness.any() else None
                yield Found(source, range(first, first + len(span)), self._places[best][1], text, scores[best], alike)

    def covers(self, query: Query, found: Found) -> float:
        """The share of the question that the passage speaks of, in its words or the law's. Rare ones count most."""
        pieces = self.texts[found.source]
        said = set(stems(f"{pieces[found.best].context} {found.text}"))
        said.update(term for phrase, legal in query.added if said.intersection(stems(legal)) for term in phrase.split())
        asked = {term: self.keywords.rarity(term) for term in stems(_HOW_MUCH.sub("", query.question))}
        return sum(rarity for term, rarity in asked.items() if term in said) / (sum(asked.values()) or 1)

    def _grown(self, best: int, scores: Scores, taken: set[int], room: int) -> range:
        first = last = best
        room -= len(self._piece(best).text)
        while sides := [side for side in (last + 1, first - 1) if side not in taken and self._fits(side, best, room)]:
            # What follows a match completes it more often than what goes before.
            side = max(sides, key=lambda side: scores[side] * (1.2 if side > best else 1))
            first, last, room = min(first, side), max(last, side), room - len(self._piece(side).text)
        while last > best and self._piece(last).is_heading:
            last -= 1
        return range(first, last + 1)

    def _fits(self, side: int, best: int, room: int) -> bool:
        if not 0 <= side < len(self._places) or self._places[side][0] != self._places[best][0]:
            return False
        return self._piece(side).page == self._piece(best).page and len(self._piece(side).text) <= room

    def _piece(self, position: int) -> Piece:
        source, number = self._places[position]
        return self.texts[source][number]


def _scaled(scores: Scores, floor: float = 0) -> Scores:
    """From nothing at the floor to one at the best."""
    above = np.maximum(scores - floor, 0)
    return above / (above.max(initial=0) or 1)
