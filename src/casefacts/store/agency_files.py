"""The agency's details, letterhead and templates, by name. They lie in the database so that a backup holds them."""

import sqlalchemy as sa

from casefacts.store.database import Connection, metadata

table = sa.Table(
    "agency_files",
    metadata,
    sa.Column("name", sa.String(64), primary_key=True),
    sa.Column("content", sa.LargeBinary, nullable=False),
)


def get(connection: Connection, name: str) -> bytes | None:
    content: bytes | None = connection.scalar(sa.select(table.c.content).where(table.c.name == name))
    return content


def names(connection: Connection) -> set[str]:
    return set(connection.scalars(sa.select(table.c.name)))


def put(connection: Connection, name: str, content: bytes | None) -> None:
    """None removes it."""
    connection.execute(table.delete().where(table.c.name == name))
    if content is not None:
        connection.execute(table.insert().values(name=name, content=content))
