"""The diary's own entries, and its ticks. The dates that a case gives are worked out afresh, and are not stored."""

import datetime
from collections import defaultdict
from typing import NamedTuple

import sqlalchemy as sa

from casefacts.store import clients
from casefacts.store.database import Connection, Moment, metadata, now

table = sa.Table(
    "diary_entries",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    clients.owner_column(index=True),
    sa.Column("date", sa.Date, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("made_by", sa.Text, nullable=False),
)
ticks = sa.Table(
    "diary_ticks",
    metadata,
    clients.owner_column(primary_key=True),
    sa.Column("entry_id", sa.String(32), primary_key=True),
    sa.Column("ticked_by", sa.Text, nullable=False),
    sa.Column("ticked_at", Moment, nullable=False),
)


class Own(NamedTuple):
    id: str
    date: datetime.date
    text: str
    made_by: str


def put(connection: Connection, client_key: str, entry: Own) -> None:
    """The same entry again is opened again."""
    connection.execute(table.delete().where(table.c.id == entry.id))
    connection.execute(table.insert().values(client_key=client_key, **entry._asdict()))
    tick(connection, client_key, entry.id, None)


def by_client(connection: Connection) -> defaultdict[str, list[Own]]:
    found = defaultdict(list)
    for row in connection.execute(table.select()):
        found[row.client_key].append(Own(row.id, row.date, row.text, row.made_by))
    return found


def tick(connection: Connection, client_key: str, entry_id: str, by: str | None) -> None:
    """With no `by`, the tick is taken off."""
    connection.execute(ticks.delete().filter_by(client_key=client_key, entry_id=entry_id))
    if by is not None:
        connection.execute(
            ticks.insert().values(client_key=client_key, entry_id=entry_id, ticked_by=by, ticked_at=now())
        )


def ticked_by(connection: Connection) -> dict[str, str]:
    """By the entry's id."""
    return {row.entry_id: row.ticked_by for row in connection.execute(ticks.select())}
