"""What an adviser has typed for a client's letters and statement. Each saving replaces the last."""

import sqlalchemy as sa

from casefacts.domain.handover import Particulars
from casefacts.store import clients
from casefacts.store.database import Connection, metadata

table = sa.Table(
    "particulars", metadata, clients.owner_column(primary_key=True), sa.Column("body", sa.Text, nullable=False)
)


def get(connection: Connection, client_key: str) -> Particulars:
    body = connection.scalar(sa.select(table.c.body).where(table.c.client_key == client_key))
    return Particulars.model_validate_json(body or "{}")


def put(connection: Connection, client_key: str, particulars: Particulars) -> None:
    connection.execute(table.delete().where(table.c.client_key == client_key))
    connection.execute(table.insert().values(client_key=client_key, body=particulars.model_dump_json()))
