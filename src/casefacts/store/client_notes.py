"""Dated free notes on a client."""

from dataclasses import asdict

import sqlalchemy as sa

from casefacts.domain.handover import Note
from casefacts.store import clients
from casefacts.store.database import Connection, Moment, metadata

table = sa.Table(
    "notes",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    clients.owner_column(index=True),
    sa.Column("date", sa.Date, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("written_by", sa.Text, nullable=False),
    sa.Column("written_at", Moment, nullable=False),
)


def add(connection: Connection, client_key: str, note: Note) -> None:
    connection.execute(table.insert().values(client_key=client_key, **asdict(note)))


def for_client(connection: Connection, client_key: str) -> list[Note]:
    query = table.select().where(table.c.client_key == client_key).order_by(table.c.date, table.c.written_at)
    return [Note(row.id, row.date, row.text, row.written_by, row.written_at) for row in connection.execute(query)]


def remove(connection: Connection, client_key: str, note_id: str) -> bool:
    return bool(connection.execute(table.delete().filter_by(client_key=client_key, id=note_id)).rowcount)
