"""Zip files of what is stored: a backup of everything, and the export of one client."""

import json
import shutil
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from io import BytesIO
from pathlib import Path

from casefacts.casework.clients import list_documents
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.errors import Conflict, Unavailable, Unreadable
from casefacts.settings import Settings
from casefacts.store import documents, manuals, whole
from casefacts.store.database import Database
from casefacts.store.disk import writing_whole

_RECORDS = "records/casefacts.db"


def back_up(services: Services, path: Path) -> None:
    """Safe while serving. The records are copied as of one moment; the index is left out, as it can be rebuilt."""
    with _writing_in(path.parent), writing_whole(path) as file, zipfile.ZipFile(file, "w") as archive:
        entry = zipfile.ZipInfo(_RECORDS, time.localtime()[:6])
        entry.compress_type = zipfile.ZIP_DEFLATED
        with (
            services.database.reading() as source,
            whole.snapshot(source) as records,
            archive.open(entry, "w", force_zip64=True) as packed,
        ):
            shutil.copyfileobj(records, packed)
        for owner, name, content in _files(services):
            archive.writestr(f"originals/{owner}/{name}", content)


def restore(services: Services, path: Path) -> None:
    """Into an empty installation. A backup from an earlier release is upgraded on the way."""
    _require_empty(services)
    try:
        with zipfile.ZipFile(path) as archive, _scratch(services.settings.folder("records")) as scratch:
            if archive.testzip():
                raise zipfile.BadZipFile
            archive.extract(_RECORDS, scratch.data)
            entries = (name.split("/") for name in archive.namelist() if name.startswith("originals/"))
            files = [(owner, name) for _, owner, name in entries]
            if not all(part.replace(".", "", 1).isalnum() for file in files for part in file):
                raise zipfile.BadZipFile
            with closing(Database(scratch.database_for("casefacts"))) as records:
                _fill(services, records, ((o, n, archive.read(f"originals/{o}/{n}")) for o, n in files))
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError):
        raise Unreadable("This is not a casefacts backup, or it is damaged. Nothing was restored.") from None


def move(source: Services, target: Services) -> None:
    """Copies one installation into another that is empty. The source is left as it was."""
    _require_empty(target)
    _fill(target, source.database, _files(source))


def export_client(services: Services, client: Client) -> bytes:
    """All that is held on one client: their files as given, and every record that names them."""
    with services.database.reading() as connection:
        records = whole.about_client(connection, client.key)
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for table, rows in records.items():
            readable = [{column: _unpacked(value) for column, value in row.items()} for row in rows]
            archive.writestr(f"records/{table}.json", json.dumps(readable, indent=1, ensure_ascii=False, default=str))
        for document in list_documents(services, client):
            with suppress(FileNotFoundError):
                content = services.originals.get(client.key, document.id)
                archive.writestr(f"files/{document.id[:8]}-{document.filename}", content)
    return buffer.getvalue()


def _fill(target: Services, records: Database, files: Iterable[tuple[str, str, bytes]]) -> None:
    """The records go last and all at once, so an attempt that fails can simply be made again."""
    for file in files:
        target.originals.put(*file)
    with records.reading() as source, target.database.writing() as connection:
        whole.copy(source, connection)
        documents.mark_unindexed(connection)
        manuals.mark_unindexed(connection)


def _require_empty(services: Services) -> None:
    with services.database.reading() as connection:
        if not whole.is_empty(connection):
            raise Conflict("That installation already holds data, which is never overwritten. Choose an empty one.")


def _files(services: Services) -> Iterator[tuple[str, str, bytes]]:
    for owner, name in services.originals.names():
        with suppress(FileNotFoundError):  # Erased just now.
            yield owner, name, services.originals.get(owner, name)


@contextmanager
def _scratch(records: Path) -> Iterator[Settings]:
    """Always the same folder, so that trying again clears what a killed restore left."""
    folder = records / "restoring"
    shutil.rmtree(folder, ignore_errors=True)
    try:
        with _writing_in(records):
            yield Settings(data=folder, database_url=None)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _writing_in(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unavailable(f"Could not write in {folder}: {error.strerror}.") from error


def _unpacked(value: object) -> object:
    """Columns that hold JSON are shown as JSON."""
    with suppress(ValueError):
        if isinstance(value, str) and value.startswith("{"):
            return json.loads(value)
    return value
