"""The office's lessons. A row holds no client, adviser or time, so nothing leads from it to a case."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from casefacts.domain.facts import Field
from casefacts.domain.lessons import Lesson
from casefacts.store.database import Connection, metadata

table = sa.Table(
    "lessons",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("wording", sa.Text, nullable=False),
    sa.Column("field", sa.String(32)),
    sa.Column("holds", sa.Boolean, nullable=False),
)


@dataclass(frozen=True, slots=True)
class StoredLesson(Lesson):
    id: str


def _id(lesson: Lesson) -> str:
    return hashlib.sha256(f"{lesson.field or ''}:{lesson.wording}".encode()).hexdigest()[:32]


def keep(connection: Connection, lessons: Iterable[Lesson]) -> None:
    """Each replaces any earlier one on its wording and field."""
    for lesson in lessons:
        remove(connection, key := _id(lesson))
        connection.execute(
            table.insert().values(id=key, wording=lesson.wording, field=lesson.field, holds=lesson.holds)
        )


def take_back(connection: Connection, lessons: Iterable[Lesson]) -> None:
    for lesson in lessons:
        connection.execute(table.delete().where(table.c.id == _id(lesson), table.c.holds == lesson.holds))


def remove(connection: Connection, lesson_id: str) -> bool:
    return bool(connection.execute(table.delete().where(table.c.id == lesson_id)).rowcount)


def every(connection: Connection) -> list[StoredLesson]:
    rows = connection.execute(table.select().order_by(table.c.wording, table.c.id))
    return [StoredLesson(row.wording, Field(row.field) if row.field else None, row.holds, row.id) for row in rows]
