"""A quick way to tell whether a client's case has changed, without building it."""

import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from casefacts.domain.documents import FileStatus
from casefacts.store import clients, decisions, documents, interviews
from casefacts.store.database import Connection


class Revision(NamedTuple):
    """It differs after any change to the client's papers, decisions or answers."""

    last_paper_at: datetime.datetime | None
    papers: int
    papers_read: int
    readings: int | None
    decisions: int
    last_decision: int | None
    last_answers: int | None


def by_client(connection: Connection) -> dict[str, Revision]:
    def of(table: sa.Table, summary: sa.ColumnElement[Any]) -> sa.ScalarSelect[Any]:
        return sa.select(summary).select_from(table).where(table.c.client_key == clients.table.c.key).scalar_subquery()

    papers = documents.table
    query = sa.select(
        clients.table.c.key,
        of(papers, sa.func.max(papers.c.created_at)),
        of(papers, sa.func.count()),
        of(papers, sa.func.count().filter(papers.c.status.in_([FileStatus.READ, FileStatus.FAILED]))),
        of(papers, sa.func.sum(papers.c.attempt)),
        of(decisions.table, sa.func.count()),
        of(decisions.table, sa.func.max(decisions.table.c.number)),
        of(interviews.table, sa.func.max(interviews.table.c.id)),
    )
    return {key: Revision(*rest) for key, *rest in connection.execute(query)}
