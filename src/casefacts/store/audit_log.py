"""Who viewed, changed, exported or erased what. Rows are only ever added."""

import datetime
from dataclasses import asdict

import sqlalchemy as sa

from casefacts.domain.users import AuditEntry, AuditFilter, Deed
from casefacts.store import clients
from casefacts.store.database import Connection, Moment, metadata

table = sa.Table(
    "audit",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("at", Moment, nullable=False),
    sa.Column("user_id", sa.String(32)),
    sa.Column("deed", sa.String(16), nullable=False),
    sa.Column("what", sa.Text, nullable=False),
    sa.Column("client_key", sa.String(32), index=True),
    sa.Column("document_id", sa.String(32)),
    sa.Column("subject_id", sa.String(32)),
)


def add(connection: Connection, entry: AuditEntry) -> None:
    connection.execute(table.insert().values(asdict(entry)))


def has_like(connection: Connection, entry: AuditEntry, since: datetime.datetime) -> bool:
    same = {name: value for name, value in asdict(entry).items() if name != "at"}
    return connection.scalar(sa.select(table.c.id).filter_by(**same).where(table.c.at > since).limit(1)) is not None


def has_any(connection: Connection, what: str) -> bool:
    query = sa.select(table.c.id).where(table.c.client_key.is_(None), table.c.what == what)
    return connection.scalar(query.limit(1)) is not None


def newest(connection: Connection, count: int | None, skip: int, only: AuditFilter) -> list[AuditEntry]:
    query = table.select().order_by(table.c.id.desc()).limit(count).offset(skip)
    if only.user_id:
        query = query.where((table.c.user_id == only.user_id) | (table.c.subject_id == only.user_id))
    if only.client_key:
        query = query.where(table.c.client_key == only.client_key)
    if only.deed:
        query = query.where(table.c.deed == only.deed)
    if only.since:
        query = query.where(table.c.at >= datetime.datetime.combine(only.since, datetime.time.min, datetime.UTC))
    if only.until:
        query = query.where(table.c.at <= datetime.datetime.combine(only.until, datetime.time.max, datetime.UTC))
    return [
        AuditEntry(row.at, row.user_id, Deed(row.deed), row.what, row.client_key, row.document_id, row.subject_id)
        for row in connection.execute(query)
    ]


def untouched_since(connection: Connection, moment: datetime.datetime) -> list[str]:
    """The keys of the clients that nobody has made, viewed or changed since then."""
    touched = sa.exists().where(table.c.client_key == clients.table.c.key, table.c.at >= moment)
    return list(connection.scalars(sa.select(clients.table.c.key).where(clients.table.c.created_at < moment, ~touched)))
