"""Clients' upload links, and each file sent through one. Only a digest of a link's secret is kept."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from casefacts.domain.handover import UploadLink, Wanted
from casefacts.store import clients
from casefacts.store.database import Connection, Moment, metadata, now

table = sa.Table(
    "upload_links",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    clients.owner_column(index=True),
    sa.Column("digest", sa.String(64), nullable=False, unique=True),
    sa.Column("made_by", sa.Text, nullable=False),
    sa.Column("made_at", Moment, nullable=False),
    sa.Column("expires_at", Moment, nullable=False),
    sa.Column("revoked", sa.Boolean, nullable=False),
    sa.Column("wanted", sa.Text),
    sa.Column("received", sa.Integer, nullable=False),
)
sendings = sa.Table(
    "link_sendings",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("link_id", sa.String(32), sa.ForeignKey(table.c.id, ondelete="CASCADE"), nullable=False, index=True),
    sa.Column("sent_at", Moment, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
)


class Sent(NamedTuple):
    at: datetime.datetime
    size: int


def add(connection: Connection, link: UploadLink, digest: str) -> None:
    values = {name: getattr(link, name) for name in UploadLink.__slots__}
    wanted = None if link.wanted is None else " ".join(link.wanted)
    connection.execute(table.insert().values(values | {"wanted": wanted, "digest": digest}))


def with_digest(connection: Connection, digest: str) -> UploadLink | None:
    return next(iter(_links(connection, table.c.digest == digest)), None)


def for_client(connection: Connection, client_key: str) -> list[UploadLink]:
    """Newest first."""
    return _links(connection, table.c.client_key == client_key)


def revoke(connection: Connection, client_key: str, link_id: str) -> bool:
    return bool(
        connection.execute(table.update().filter_by(client_key=client_key, id=link_id).values(revoked=True)).rowcount
    )


def sent(connection: Connection, link_id: str) -> list[Sent]:
    """Every file, whether or not it was kept."""
    return [Sent(row.sent_at, row.size) for row in connection.execute(sendings.select().filter_by(link_id=link_id))]


def note_sent(connection: Connection, link_id: str, sizes: Sequence[int]) -> None:
    connection.execute(sendings.insert(), [{"link_id": link_id, "sent_at": now(), "size": size} for size in sizes])


def note_received(connection: Connection, link_id: str, files: int) -> None:
    connection.execute(table.update().filter_by(id=link_id).values(received=table.c.received + files))


def _links(connection: Connection, which: sa.ColumnElement[bool]) -> list[UploadLink]:
    found = []
    for row in connection.execute(table.select().where(which).order_by(table.c.made_at.desc())).mappings():
        values = {name: row[name] for name in UploadLink.__slots__}
        values["wanted"] = None if row["wanted"] is None else tuple(map(Wanted, row["wanted"].split()))
        found.append(UploadLink(**values))
    return found
