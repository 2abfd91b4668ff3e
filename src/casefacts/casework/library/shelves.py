"""The manuals and the built-in guides, held in memory ready to be searched."""

import datetime
import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, islice

from casefacts.answering.answers import CITED
from casefacts.answering.guides import guides
from casefacts.answering.limits import AMOUNT
from casefacts.casework.services import Services
from casefacts.domain.assessment import Assessment, Criterion, Topic
from casefacts.domain.documents import FileStatus
from casefacts.domain.errors import Unavailable
from casefacts.domain.manuals import MANUALS, Manual, Piece, Programme
from casefacts.search.glossary import Query, about_the_law
from casefacts.search.index import Hit
from casefacts.search.shelf import BEST, Found, Shelf, Weights
from casefacts.store import manuals

_NEAREST = 150
_GUIDE_CHARACTERS = 600
_PROGRAMMES = {Topic.SNAP_ELIGIBILITY: Programme.SNAP, Topic.VA_FORM_SELECTION: Programme.VA}
_REGULATION = re.compile(r"CFR (\d+\.\d+)((?:\(\w+\))*)")
_MATCHING = 0.6


@dataclass(frozen=True, eq=False)
class Library:
    manuals: dict[str, Manual]
    texts: dict[str, tuple[Piece, ...]]
    _places: dict[tuple[str, str, Programme], str | None] = field(default_factory=dict)

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.texts, {manual.id: manual.programme for manual in self.manuals.values()})

    def search(self, query: Query, hits: Sequence[Hit], weights: Weights = BEST) -> list[Found]:
        """Where the agency has manuals on a programme, its guide keeps a place only as the best match of all.

        The guide's figures are then looked for too, which finds the order that set a limit, whatever its words.
        """
        covered = {manual.programme for manual in self.manuals.values() if not manual.built_in}
        found = list(islice(self.shelf.search(query, hits, weights), 1))
        if found and self.manuals[found[0].source].built_in:
            found = list(islice(self.shelf.search(query, hits, weights, room=_GUIDE_CHARACTERS), 1))
            amounts = AMOUNT.findall(self.texts[found[0].source][found[0].best].text)
            query = replace(query, amounts=tuple(amounts))
        for each in self.shelf.search(query, hits, weights):
            manual = self.manuals[each.source]
            is_first = each.source == found[0].source and each.best in found[0].numbers
            is_off_subject = manual.programme is not self.manuals[found[0].source].programme
            if not (is_first or (manual.built_in and (manual.programme in covered or is_off_subject))):
                found.append(each)
            if len(found) == CITED:
                break
        return found

    def place_of(self, citation: str, subject: str, programme: Programme) -> str | None:
        """The paragraph that is cited, if the library has it, or else the one whose words best match the subject."""
        key = (citation, subject, programme)
        if key not in self._places:
            self._places[key] = next(chain(self._cited(citation), self._matching(subject, programme)), None)
        return self._places[key]

    def _cited(self, citation: str) -> Iterator[str]:
        for number, paragraph in _REGULATION.findall(citation):
            for source, pieces in self.texts.items():
                for piece in pieces:
                    if f" {number} " in f" {piece.section} " and piece.section.endswith(f" {paragraph}".rstrip()):
                        yield self._place(source, piece)

    def _matching(self, subject: str, programme: Programme) -> Iterator[str]:
        query = about_the_law(subject)
        for found in islice(self.shelf.search(replace(query, programme=programme), room=0), 1):
            if self.manuals[found.source].programme is programme and self.shelf.covers(query, found) >= _MATCHING:
                yield self._place(found.source, self.texts[found.source][found.best])

    def _place(self, source: str, piece: Piece) -> str:
        return ", ".join(filter(None, [self.manuals[source].filename, f"page {piece.page}", piece.section]))


_held: dict[tuple[datetime.date | None, tuple[Manual, ...]], Library] = {}
_shelving = threading.Lock()


def list_manuals(services: Services) -> list[Manual]:
    with services.database.reading() as connection:
        return manuals.listed(connection)


def library(services: Services, guides_on: datetime.date | None) -> Library:
    """The manuals that have been read and, given a day, the guides with that day's figures."""
    read = tuple(manual for manual in list_manuals(services) if manual.status is FileStatus.READ)
    with _shelving:
        if (guides_on, read) not in _held:
            with services.database.reading() as connection:
                books = {manual: manuals.pieces(connection, manual.id) for manual in read}
            books |= guides(guides_on, services.settings.snap_packs) if guides_on else {}
            for earlier in [key for key in _held if bool(key[0]) == bool(guides_on)]:
                del _held[earlier]
            _held[guides_on, read] = Library(
                {book.id: book for book in books}, {b.id: text for b, text in books.items()}
            )
        return _held[guides_on, read]


def require_index(services: Services) -> None:
    """A manual without its vectors would lose to every text that has them."""
    with services.database.reading() as connection:
        if manuals.unindexed(connection):
            raise Unavailable("Some manuals have not been indexed by meaning yet.")


def nearest_in(services: Services, held: Library, query: Query) -> list[Hit]:
    hits = services.index.nearest(MANUALS, query.reworded, _NEAREST)
    for manual in held.manuals.values():
        if manual.built_in:
            texts = tuple(piece.in_context for piece in held.texts[manual.id])
            hits += services.index.among_unstored(query.reworded, manual.id, texts)
    return sorted(hits, key=lambda hit: -hit.likeness)[:_NEAREST]


def with_manual_sources(services: Services, result: Assessment) -> Assessment:
    """Adds the passages of the agency's manuals that match its criteria. Keywords alone keep a check quick."""
    held = library(services, None)
    if not held.manuals:
        return result
    programme = _PROGRAMMES.get(result.topic, Programme.DEBT)
    places = (held.place_of(each.citation, _subject(each, programme), programme) for each in result.criteria)
    return replace(result, sources=(*result.sources, *dict.fromkeys(filter(None, places))))


def _subject(criterion: Criterion, programme: Programme) -> str:
    if programme is Programme.VA:  # Its title is the veteran's own condition.
        return ""
    return f"Limit on {criterion.title}" if criterion.threshold_name else criterion.title
