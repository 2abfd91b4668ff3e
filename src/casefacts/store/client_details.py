"""The client record. Each saving adds a row that holds the whole of it, so earlier ones are kept."""

import sqlalchemy as sa

from casefacts.domain.clients import Details
from casefacts.store import clients
from casefacts.store.database import Connection, Moment, metadata, now

table = sa.Table(
    "client_details",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    clients.owner_column(index=True),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("given_by", sa.Text, nullable=False),
    sa.Column("given_at", Moment, nullable=False),
)


def add(connection: Connection, client_key: str, details: Details, by: str) -> None:
    body = details.model_dump_json(exclude_defaults=True)
    connection.execute(table.insert().values(client_key=client_key, body=body, given_by=by, given_at=now()))


def latest(connection: Connection, client_key: str) -> Details:
    query = sa.select(table.c.body).where(table.c.client_key == client_key).order_by(table.c.id.desc()).limit(1)
    return Details.model_validate_json(connection.scalar(query) or "{}")
