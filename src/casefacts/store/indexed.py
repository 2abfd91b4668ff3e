"""What the records say that the search index holds. An owner is a client, by their key, or the library."""

import sqlalchemy as sa

from casefacts.domain.manuals import MANUALS
from casefacts.store import documents, manuals, passages
from casefacts.store.database import Database


class Indexed:
    def __init__(self, database: Database) -> None:
        self._database = database

    def documents_of(self, owner: str) -> list[str]:
        if owner == MANUALS:
            query = sa.select(manuals.table.c.id).where(manuals.table.c.indexed, manuals.table.c.pieces != "[]")
        else:
            files, has_text = documents.table.c, passages.table.c.number == 0
            query = sa.select(files.id).join(passages.table).where(files.client_key == owner, files.indexed, has_text)
        with self._database.reading() as connection:
            return list(connection.scalars(query))

    def forget(self, owner: str) -> None:
        """Background work then indexes them all again."""
        with self._database.writing() as connection:
            if owner == MANUALS:
                manuals.mark_unindexed(connection)
            else:
                documents.mark_unindexed(connection, owner)
