from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import casefacts.jobs
import casefacts.web.app  # noqa: F401  Every table is declared once the whole app is imported.
from casefacts.store.database import metadata


def test_the_migrations_make_the_tables_that_the_code_declares(services):
    with services.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
