"""The agency's manuals, held in memory ready to be searched."""

import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, islice

from casefacts.casework.services import Services
from casefacts.domain.assessment import Assessment, Criterion
from casefacts.domain.documents import FileStatus
from casefacts.domain.errors import Unavailable
from casefacts.domain.manuals import MANUALS, Manual, Piece, Programme
from casefacts.programmes.registry import module_of
from casefacts.search.glossary import Query, about_the_law
from casefacts.search.index import Hit
from casefacts.search.shelf import Shelf
from casefacts.store import manuals

_NEAREST = 150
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

    def on(self, programme: Programme | None) -> list[str]:
        """The ids of the manuals that a question on it is put to."""
        return [m.id for m in self.manuals.values() if not programme or m.programme in (programme, Programme.OTHER)]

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
        query = about_the_law(subject, programme)
        for found in islice(self.shelf.search(query, room=0), 1):
            if self.manuals[found.source].programme is programme and self.shelf.covers(query, found) >= _MATCHING:
                yield self._place(found.source, self.texts[found.source][found.best])

    def _place(self, source: str, piece: Piece) -> str:
        return ", ".join(filter(None, [self.manuals[source].filename, f"page {piece.page}", piece.section]))


_held: dict[tuple[Manual, ...], Library] = {}
_shelving = threading.Lock()


def list_manuals(services: Services) -> list[Manual]:
    with services.database.reading() as connection:
        listed = manuals.listed(connection)
    names = {each.id: (each.filename.casefold(), each.programme) for each in listed if each.status is FileStatus.READ}
    newest = {name: manual_id for manual_id, name in names.items()}
    later = {manual_id: newest[name] for manual_id, name in names.items() if newest[name] != manual_id}
    return [replace(each, superseded_by=later.get(each.id)) for each in listed]


def library(services: Services) -> Library:
    """The manuals that are searched."""
    read = tuple(each for each in list_manuals(services) if each.status is FileStatus.READ and not each.superseded_by)
    with _shelving:
        if read not in _held:
            with services.database.reading() as connection:
                texts = {manual.id: manuals.pieces(connection, manual.id) for manual in read}
            _held.clear()
            _held[read] = Library({manual.id: manual for manual in read}, texts)
        return _held[read]


def nearest_in(services: Services, held: Library, query: Query) -> list[Hit]:
    """Unavailable while a manual lacks its vectors, since it would lose to every one that has them."""
    with services.database.reading() as connection:
        if manuals.unindexed(connection):
            raise Unavailable("Some manuals have not been indexed by meaning yet.")
    searched = held.on(query.programme)
    return services.index.nearest(MANUALS, query.reworded, _NEAREST, *searched) if searched else []


def with_manual_sources(services: Services, result: Assessment) -> Assessment:
    """Adds the passages of the agency's manuals that match its criteria. Keywords alone keep a check quick."""
    held = library(services)
    if not held.manuals:
        return result
    programme = Programme(result.topic.programme)
    subject = getattr(module_of(programme, "topic"), "looked_up_as", _subject)
    places = (held.place_of(each.citation, subject(each), programme) for each in result.criteria)
    return replace(result, sources=(*result.sources, *dict.fromkeys(filter(None, places))))


def _subject(criterion: Criterion) -> str:
    return f"Limit on {criterion.title}" if criterion.threshold_name else criterion.title
