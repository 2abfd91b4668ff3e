"""The library of manuals: adding, reading, replacing and removing them."""

import datetime
import hashlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import PurePath

from casefacts.casework.intake.receiving import plain_name
from casefacts.casework.services import Services
from casefacts.casework.shelves import list_manuals
from casefacts.domain import limits
from casefacts.domain.documents import FileStatus
from casefacts.domain.errors import InvalidInput, NotFound, TooLarge, Unavailable, Unreadable
from casefacts.domain.manuals import MANUALS, Manual, Piece, Programme
from casefacts.search.glossary import programme_of
from casefacts.search.outline import cut
from casefacts.store import manuals
from casefacts.store.database import new_id

_LONGEST_TITLE = 200


def add_manuals(
    services: Services,
    files: Sequence[tuple[str, bytes]],
    programme: Programme | None = None,
    date: datetime.date | None = None,
    replaces: str | None = None,
) -> list[Manual]:
    """Stores and queues all of these, or none. The same file again adds nothing, but takes a new programme or date.

    A manual that is replaced keeps answering until its successor has been read.
    """
    for number, (_, content) in enumerate(files, 1):
        if len(content) > limits.FILE_BYTES:
            raise TooLarge(f"File {number} is over {limits.FILE_BYTES // 2**20} MB, so none of the files was stored.")
    if replaces:
        if len(files) != 1:
            raise InvalidInput("files", "choose one file to replace a manual with")
        programme = programme or get_manual(services, replaces).programme
    arrivals = [
        Manual(new_id(), plain_name(name), FileStatus.QUEUED, sha256=hashlib.sha256(content).hexdigest())
        for name, content in files
    ]
    given = {name: value for name, value in {"programme": programme, "date": date}.items() if value}
    kept: list[str] = []
    try:
        for manual, (_, content) in zip(arrivals, files, strict=True):
            services.originals.put(MANUALS, manual.id, content)
        kept = _record(services, arrivals, given, replaces)
    finally:
        for unused in {manual.id for manual in arrivals} - set(kept):
            services.originals.remove(MANUALS, unused)
    services.work_waiting.set()
    return [get_manual(services, manual_id) for manual_id in kept]


def _record(
    services: Services, arrivals: Sequence[Manual], given: Mapping[str, object], replaces: str | None
) -> list[str]:
    kept = []
    with services.database.writing() as connection:
        held = {} if replaces else {(each.filename, each.sha256): each.id for each in manuals.listed(connection)}
        for manual in arrivals:
            kept.append(held.setdefault((manual.filename, manual.sha256), manual.id))
            if kept[-1] == manual.id:
                manuals.add(connection, manual, replaces)
            if given:
                manuals.update(connection, kept[-1], **given)
    return kept


def get_manual(services: Services, manual_id: str) -> Manual:
    if manual := _find(services, manual_id):
        return manual
    raise NotFound("There is no such manual. It may have been replaced or removed.")


def original(services: Services, manual: Manual) -> bytes:
    try:
        return services.originals.get(MANUALS, manual.id)
    except FileNotFoundError:
        raise Unreadable("The stored file is missing. Remove the manual and add it again.") from None


def remove_manual(services: Services, manual_id: str) -> None:
    with services.database.writing() as connection:
        manuals.remove(connection, manual_id)
    services.originals.remove(MANUALS, manual_id)
    with suppress(Unavailable):  # A vector with no record is never cited.
        services.index.remove_document(MANUALS, manual_id)


def keep_both(services: Services, manual_id: str) -> Manual:
    """Gives a superseded manual a name of its own, so that it is searched again."""
    manual = get_manual(services, manual_id)
    if manual.superseded_by:
        name, taken = PurePath(manual.filename), {each.filename.casefold() for each in list_manuals(services)}
        names = (f"{name.stem} (earlier{f' {number}' * (number > 1)}){name.suffix}" for number in count(1))
        _update(services, manual_id, filename=next(each for each in names if each.casefold() not in taken))
    return get_manual(services, manual_id)


def read_manual(services: Services, manual_id: str) -> None:
    manual = _find(services, manual_id)
    if manual is None or manual.status in (FileStatus.READ, FileStatus.FAILED):
        return
    _update(services, manual_id, status=FileStatus.READING)
    try:
        pieces = cut(services.reader.read(original(services, manual), manual.filename))
        if not pieces:
            raise Unreadable("The file is empty: there is no writing in it.")
    except (Unreadable, TooLarge) as error:
        _update(services, manual_id, status=FileStatus.FAILED, error=str(error))
        return
    with services.database.writing() as connection:
        manuals.save_text(connection, manual_id, pieces)
    with suppress(Unavailable):  # Its keywords can still be searched, and indexing is tried again.
        index_manual(services, manual_id)
    programme = manual.programme or programme_of("".join(piece.text for piece in pieces), at_least=2) or Programme.OTHER
    described = {"status": FileStatus.READ, "title": _title(manual, pieces), "programme": programme}
    with services.database.writing() as connection:
        replaced = manuals.replaced_by(connection, manual_id)
        manuals.update(connection, manual_id, **described)
        if replaced:
            manuals.remove(connection, replaced)
    if replaced:
        remove_manual(services, replaced)


def index_manual(services: Services, manual_id: str) -> None:
    with services.database.reading() as connection:
        pieces = manuals.pieces(connection, manual_id)
    services.index.put(MANUALS, manual_id, [piece.in_context for piece in pieces])
    if not _update(services, manual_id, indexed=True):
        services.index.remove_document(MANUALS, manual_id)


def reindex_manuals(services: Services) -> None:
    services.index.remove_owner(MANUALS)
    with services.database.reading() as connection:
        waiting = manuals.unindexed(connection)
    for manual_id in waiting:
        index_manual(services, manual_id)


def _title(manual: Manual, pieces: Sequence[Piece]) -> str:
    return pieces[0].text.strip()[:_LONGEST_TITLE] if pieces[0].is_heading else manual.filename


def _find(services: Services, manual_id: str) -> Manual | None:
    return next((manual for manual in list_manuals(services) if manual.id == manual_id), None)


def _update(services: Services, manual_id: str, **values: object) -> bool:
    with services.database.writing() as connection:
        return manuals.update(connection, manual_id, **values)
