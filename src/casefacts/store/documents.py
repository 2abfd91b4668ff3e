"""Clients' files: how far each has been read, and what was found."""

from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from casefacts.domain.documents import Document, FileStatus, Part
from casefacts.store import clients
from casefacts.store.database import Connection, Moment, metadata, now

table = sa.Table(
    "documents",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    clients.owner_column(),
    sa.Column("filename", sa.Text, nullable=False),
    sa.Column("sha256", sa.String(64), nullable=False),
    sa.Column("status", sa.String(16), nullable=False, index=True),
    # Each reading has a number, and only the current one may store its result.
    sa.Column("attempt", sa.Integer, nullable=False),
    sa.Column("result", sa.Text),
    sa.Column("unlocked", sa.Boolean, nullable=False),
    sa.Column("indexed", sa.Boolean, nullable=False, index=True),
    sa.Column("model_questions", sa.Integer, nullable=False, server_default="0"),
    sa.Column("created_at", Moment, nullable=False),
    # How many times this reading has got well under way and not ended.
    sa.Column("unfinished", sa.Integer, nullable=False, server_default="0"),
    sa.UniqueConstraint("client_key", "sha256", "filename"),
)

_RESULT = TypeAdapter(Document)
_UNREAD = table.c.status.in_([FileStatus.QUEUED, FileStatus.READING])


@dataclass(frozen=True, slots=True)
class Filed:
    """A document, with what the store keeps about it."""

    document: Document
    client_key: str
    attempt: int
    unlocked: bool
    """Whether it has a working copy without its password."""
    indexed: bool
    last_parts: tuple[Part, ...] = ()
    """What its last good reading found, which is kept while it is read again."""


def add(connection: Connection, client_key: str, document: Document) -> None:
    connection.execute(
        table.insert().values(
            id=document.id,
            client_key=client_key,
            filename=document.filename,
            sha256=document.sha256,
            status=FileStatus.QUEUED,
            attempt=1,
            unlocked=False,
            indexed=False,
            created_at=now(),
        )
    )


def get(connection: Connection, document_id: str) -> Filed | None:
    return _one(connection, table.c.id == document_id)


def same_as(connection: Connection, client_key: str, document: Document) -> Filed | None:
    """The client's file with this name and these bytes."""
    same = (table.c.sha256 == document.sha256) & (table.c.filename == document.filename)
    return _one(connection, (table.c.client_key == client_key) & same)


def for_client(connection: Connection, client_key: str) -> list[Filed]:
    query = table.select().where(table.c.client_key == client_key).order_by(table.c.created_at, table.c.id)
    return [_filed(row) for row in connection.execute(query)]


def ids_for_client(connection: Connection, client_key: str) -> list[str]:
    return _ids(connection, table.c.client_key == client_key)


def unread(connection: Connection) -> list[str]:
    """The ids of the files that await reading, oldest first."""
    return _ids(connection, _UNREAD)


def has_unread(connection: Connection, client_key: str) -> bool:
    return bool(connection.scalar(sa.select(sa.exists().where(table.c.client_key == client_key, _UNREAD))))


def unindexed(connection: Connection) -> list[str]:
    """A client's files are indexed only once all are read, since embedding would slow the wait for their facts."""
    waiting = sa.select(table.c.client_key).where(_UNREAD).correlate(None)
    is_due = (table.c.status == FileStatus.READ) & (table.c.indexed == sa.false())
    return _ids(connection, is_due & table.c.client_key.not_in(waiting))


def count_by_status(connection: Connection) -> dict[str, int]:
    rows = connection.execute(sa.select(table.c.status, sa.func.count().label("files")).group_by(table.c.status))
    return {str(status): 0 for status in FileStatus} | {row.status: row.files for row in rows}


def start_reading(connection: Connection, document_id: str) -> bool:
    return _update(connection, document_id, _UNREAD, status=FileStatus.READING, model_questions=0)


def count_model_question(connection: Connection, document_id: str) -> None:
    _update(connection, document_id, _UNREAD, model_questions=table.c.model_questions + 1)


def count_unfinished(connection: Connection, document_id: str, change: int = 0) -> int:
    """The count, once it has been changed by so much."""
    _update(connection, document_id, sa.true(), unfinished=table.c.unfinished + change)
    return connection.scalar(sa.select(table.c.unfinished).where(table.c.id == document_id)) or 0


def save_result(connection: Connection, document: Document, attempt: int) -> bool:
    """False if the file has since been removed or queued again."""
    result = _RESULT.dump_json(document).decode()
    return _update(connection, document.id, table.c.attempt == attempt, status=document.status, result=result)


def queue_again(connection: Connection, document_id: str, *, unlocked: bool = False) -> None:
    _update(
        connection,
        document_id,
        sa.true(),
        status=FileStatus.QUEUED,
        attempt=table.c.attempt + 1,
        unfinished=0,
        indexed=False,
        unlocked=unlocked or table.c.unlocked,
    )


def mark_indexed(connection: Connection, document_id: str, attempt: int) -> bool:
    return _update(connection, document_id, table.c.attempt == attempt, indexed=True)


def mark_unindexed(connection: Connection, client_key: str | None = None) -> None:
    """One client's files, or everyone's."""
    theirs = table.c.client_key == client_key if client_key else sa.true()
    connection.execute(table.update().where(theirs).values(indexed=False))


def remove(connection: Connection, document_id: str) -> None:
    connection.execute(table.delete().where(table.c.id == document_id))


def _update(connection: Connection, document_id: str, only_if: sa.ColumnElement[bool], **values: object) -> bool:
    return bool(connection.execute(table.update().where(table.c.id == document_id, only_if).values(values)).rowcount)


def _ids(connection: Connection, wanted: sa.ColumnElement[bool]) -> list[str]:
    return list(connection.scalars(sa.select(table.c.id).where(wanted).order_by(table.c.created_at)))


def _one(connection: Connection, wanted: sa.ColumnElement[bool]) -> Filed | None:
    row = connection.execute(table.select().where(wanted)).first()
    return _filed(row) if row else None


def _filed(row: sa.Row[Any]) -> Filed:
    unread = Document(row.id, row.filename, FileStatus(row.status), sha256=row.sha256)
    stored = _RESULT.validate_json(row.result) if row.result else unread
    match unread.status:
        case FileStatus.READ:
            shown = replace(stored, status=unread.status, sha256=row.sha256)
        case FileStatus.FAILED:
            shown = replace(stored, status=unread.status, sha256=row.sha256, parts=())
        case FileStatus.READING:
            shown = replace(unread, model_questions=row.model_questions)
        case _:
            shown = unread
    return Filed(shown, row.client_key, row.attempt, row.unlocked, row.indexed, stored.parts)
