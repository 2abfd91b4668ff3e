"""Interview answers. Each saving adds a row that holds the whole set, so earlier ones are kept."""

from typing import NamedTuple

import sqlalchemy as sa

from casefacts.store import clients
from casefacts.store.database import Connection, Moment, metadata, now

table = sa.Table(
    "answers",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    clients.owner_column(index=True),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("given_by", sa.Text, nullable=False),
    sa.Column("given_at", Moment, nullable=False),
)


class Saved(NamedTuple):
    revision: int
    body: str
    by: str


def add(connection: Connection, client_key: str, body: str, by: str) -> None:
    connection.execute(table.insert().values(client_key=client_key, body=body, given_by=by, given_at=now()))


def latest(connection: Connection, client_key: str) -> Saved:
    query = table.select().where(table.c.client_key == client_key).order_by(table.c.id.desc()).limit(1)
    row = connection.execute(query).first()
    return Saved(row.id, row.body, row.given_by) if row else Saved(0, "{}", "")
