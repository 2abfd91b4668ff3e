"""Every check made for a client, as the JSON that was given at the time, and the alerts that changes raised."""

import datetime
from dataclasses import dataclass

import sqlalchemy as sa

from casefacts.domain.assessment import Assessment, Outcome, Topic
from casefacts.store import clients
from casefacts.store.database import Connection, Moment, metadata, now

table = sa.Table(
    "checks",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    clients.owner_column(index=True),
    sa.Column("topic", sa.String(32), nullable=False),
    sa.Column("made_at", Moment, nullable=False),
    sa.Column("made_by", sa.Text),
    sa.Column("what_if", sa.Boolean, nullable=False),
    sa.Column("as_of", sa.Date, nullable=False),
    sa.Column("overall_result", sa.String(16), nullable=False),
    sa.Column("headline", sa.Text, nullable=False),
    sa.Column("rule_version", sa.Text, nullable=False),
    sa.Column("body", sa.Text),
    sa.Column("changed_from", sa.Text),
    sa.Column("alert_open", sa.Boolean, nullable=False, index=True),
    sqlite_autoincrement=True,
)


@dataclass(frozen=True, slots=True)
class Check:
    id: int
    client_id: str
    client_name: str
    topic: Topic
    made_at: datetime.datetime
    made_by: str | None
    """None where the program checked again of its own accord."""
    what_if: bool
    """Made with overrides, for another date or with files still unread, so not the client's standing result."""
    as_of: datetime.date
    overall_result: Outcome
    headline: str
    rule_version: str
    erased: bool
    """Its detail went with a document that it quoted."""
    changed_from: str | None
    """The headline before, where the result changed."""
    alert_open: bool


_SUMMARY = (
    sa.select(
        *(column for column in table.c if column.name not in ("body", "client_key")),
        table.c.body.is_(None).label("erased"),
        clients.table.c.client_id,
        clients.table.c.name.label("client_name"),
    )
    .join(clients.table)
    .order_by(table.c.id.desc())
)


def add(
    connection: Connection,
    client_key: str,
    assessment: Assessment,
    body: str,
    *,
    by: str | None,
    what_if: bool,
    changed_from: str | None,
    alert: bool,
) -> None:
    connection.execute(
        table.insert().values(
            client_key=client_key,
            topic=assessment.topic,
            made_at=now(),
            made_by=by,
            what_if=what_if,
            as_of=assessment.as_of,
            overall_result=assessment.overall_result,
            headline=assessment.headline,
            rule_version=assessment.rule_version,
            body=body,
            changed_from=changed_from,
            alert_open=alert,
        )
    )


def _checks(connection: Connection, *where: sa.ColumnElement[bool], limit: int | None = None) -> list[Check]:
    rows = connection.execute(_SUMMARY.where(*where).limit(limit)).mappings()
    return [
        Check(**{**row, "topic": Topic(row["topic"]), "overall_result": Outcome(row["overall_result"])}) for row in rows
    ]


def for_client(connection: Connection, client_key: str) -> list[Check]:
    return _checks(connection, table.c.client_key == client_key)


def standing(connection: Connection, client_key: str, topic: Topic) -> Check | None:
    """The latest check on a topic that was not a what-if."""
    found = _checks(connection, table.c.client_key == client_key, table.c.topic == topic, ~table.c.what_if, limit=1)
    return found[0] if found else None


def topics(connection: Connection, client_key: str) -> list[Topic]:
    query = sa.select(table.c.topic).where(table.c.client_key == client_key).distinct().order_by(table.c.topic)
    return [Topic(topic) for topic in connection.scalars(query)]


def body(connection: Connection, client_key: str, check_id: int) -> str | None:
    query = sa.select(table.c.body).where(table.c.client_key == client_key, table.c.id == check_id)
    found: str | None = connection.scalar(query)
    return found


def open_alerts(connection: Connection) -> list[Check]:
    return _checks(connection, table.c.alert_open)


def close_alert(connection: Connection, client_key: str, check_id: int) -> bool:
    raised = (table.c.client_key == client_key, table.c.id == check_id, table.c.changed_from.is_not(None))
    return bool(connection.execute(table.update().where(*raised).values(alert_open=False)).rowcount)


def close_alerts(connection: Connection, client_key: str, topic: Topic) -> None:
    overtaken = (table.c.client_key == client_key, table.c.topic == topic, table.c.alert_open)
    connection.execute(table.update().where(*overtaken).values(alert_open=False))


def erase_quoting(connection: Connection, client_key: str, document_id: str) -> None:
    """A removed document takes with it the detail of each check that drew on it. The verdict and date stay."""
    quoting = (table.c.client_key == client_key, table.c.body.contains(document_id, autoescape=True))
    connection.execute(table.update().where(*quoting).values(body=None))
