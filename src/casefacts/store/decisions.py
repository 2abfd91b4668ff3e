"""The adviser's decisions, in the order in which they were made."""

import sqlalchemy as sa
from pydantic import TypeAdapter

from casefacts.domain.decisions import Decision
from casefacts.store import clients
from casefacts.store.database import Connection, metadata

table = sa.Table(
    "decisions",
    metadata,
    # Never used again after an erasure, so that it can tell who has seen which decisions.
    sa.Column("number", sa.Integer, primary_key=True),
    clients.owner_column(index=True),
    sa.Column("body", sa.Text, nullable=False),
    sqlite_autoincrement=True,
)

_BODY = TypeAdapter(Decision)


def lock(connection: Connection, client_key: str) -> bool:
    """Makes other decisions about the client wait for this transaction. False if the client has been erased."""
    query = sa.select(clients.table.c.key).where(clients.table.c.key == client_key).with_for_update()
    return connection.execute(query).first() is not None


def add(connection: Connection, client_key: str, decision: Decision) -> None:
    connection.execute(table.insert().values(client_key=client_key, body=_BODY.dump_json(decision).decode()))


def rewrite(connection: Connection, number: int, decision: Decision) -> None:
    """Only to mark its lines afresh, or to take out what it quoted from an erased file."""
    connection.execute(table.update().where(table.c.number == number).values(body=_BODY.dump_json(decision).decode()))


def by_number(connection: Connection, client_key: str) -> dict[int, Decision]:
    query = table.select().where(table.c.client_key == client_key).order_by(table.c.number)
    return {row.number: _BODY.validate_json(row.body) for row in connection.execute(query)}


def for_client(connection: Connection, client_key: str) -> tuple[Decision, ...]:
    return tuple(by_number(connection, client_key).values())


def erase_quoting(connection: Connection, client_key: str, document_id: str) -> None:
    quoting = [n for n, decision in by_number(connection, client_key).items() if document_id in decision.documents]
    connection.execute(table.delete().where(table.c.number.in_(quoting)))
