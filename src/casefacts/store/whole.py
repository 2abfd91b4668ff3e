"""The records as a whole, whatever tables there are: for backups, moves and a client's export."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import quote

import sqlalchemy as sa

from casefacts.domain.errors import Unavailable
from casefacts.store.database import Connection, Database

_BATCH = 500
_NOT_RECORDS = ("alembic_version", "workers")


def is_empty(connection: Connection) -> bool:
    return not any(connection.execute(table.select().limit(1)).first() for table in _tables(connection))


def copy(source: Connection, target: Connection) -> None:
    """Into an empty database of the same format."""
    originals = {table.name: table for table in _tables(source)}
    for table in _tables(target):
        rows = source.execute(originals[table.name].select(), execution_options={"yield_per": _BATCH})
        for batch in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])
        counter = table.autoincrement_column
        if counter is not None and target.dialect.name == "postgresql":
            sequence = sa.func.pg_get_serial_sequence(table.name, counter.name)
            target.execute(sa.select(sa.func.setval(sequence, sa.func.max(counter))))


@contextmanager
def snapshot(source: Connection) -> Iterator[BinaryIO]:
    """A SQLite file of all the records. Its name is removed while it is still empty, so a kill leaves no copy."""
    with tempfile.TemporaryDirectory(prefix="casefacts-") as folder:
        path = Path(folder) / "records.db"
        Database(url := f"sqlite:///{quote(str(path))}").close()
        with sa.create_engine(url, poolclass=sa.NullPool, hide_parameters=True).connect() as target:
            target.exec_driver_sql("PRAGMA journal_mode=OFF")
            with path.open("rb") as file:
                with suppress(PermissionError):  # Windows keeps the name of an open file.
                    path.unlink()
                try:
                    copy(source, target)
                    target.commit()
                except sa.exc.OperationalError as error:
                    raise Unavailable(
                        f"The records could not be copied to the temporary folder: {error.orig}."
                    ) from None
                yield file


def about_client(connection: Connection, client_key: str) -> dict[str, list[dict[str, Any]]]:
    """Every row that names the client or one of their documents, by table."""
    tables = {table.name: table for table in _tables(connection)}
    documents = sa.select(tables["documents"].c.id).where(tables["documents"].c.client_key == client_key)
    found = {}
    for name, table in tables.items():
        if name == "clients":
            theirs = table.c.key == client_key
        elif "client_key" in table.c:
            theirs = table.c.client_key == client_key
        elif "document_id" in table.c:
            theirs = table.c.document_id.in_(documents)
        else:
            continue
        found[name] = [dict(row) for row in connection.execute(table.select().where(theirs)).mappings()]
    return found


def _tables(connection: Connection) -> list[sa.Table]:
    """Each after those that it refers to."""
    found = sa.MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name not in _NOT_RECORDS]
