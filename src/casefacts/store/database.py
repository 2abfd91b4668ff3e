"""Opens the SQL database and brings it up to this release's format."""

import datetime
import sqlite3
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import sqlalchemy as sa
import sqlalchemy.orm  # DBOS would import it later on another thread, and a query made meanwhile would fail.
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from casefacts.domain.errors import DiskFull, NotFound, Unavailable

Connection = sa.Connection
MIGRATIONS = Path(__file__).with_name("migrations")
# As SQLite and PostgreSQL name them.
_FULL = ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE", "53100")
_OWNER_GONE = ("SQLITE_CONSTRAINT_FOREIGNKEY", "23503")

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
    }
)


class Moment(sa.TypeDecorator[datetime.datetime]):
    """A time in UTC. SQLite would drop the zone."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime.datetime | None, dialect: sa.Dialect) -> datetime.datetime | None:
        return value and value.astimezone(datetime.UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime.datetime | None, dialect: sa.Dialect) -> datetime.datetime | None:
        return value and value.replace(tzinfo=datetime.UTC)


def new_id() -> str:
    return uuid.uuid4().hex


def now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)


class Database:
    """`url` is SQLite's or PostgreSQL's."""

    def __init__(self, url: str) -> None:
        # Parameters hold clients' text, which must not reach a log by way of an error.
        self._engine = sa.create_engine(url, hide_parameters=True, pool_size=10, max_overflow=30, pool_pre_ping=True)
        self._is_sqlite = self._engine.dialect.name == "sqlite"
        # SQLite's own lock has waiting writers sleep and retry, which is slow and unfair between threads.
        self._turn = threading.Lock() if self._is_sqlite else nullcontext()
        if self._is_sqlite:
            sa.event.listen(self._engine, "connect", _set_up_sqlite)
        try:
            self._migrate()
        except sa.exc.DatabaseError as error:
            raise Unavailable(f"The database could not be opened: {error.orig}") from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Sees the records as they were at one moment."""
        with self._engine.connect() as connection:
            if self._is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, committed unless the block raises. Do not nest it, or do slow work inside it.

        Writers take turns on PostgreSQL too, so what one reads in its transaction still holds when it writes.
        """
        try:
            with self._turn, self._engine.begin() as connection:
                connection.exec_driver_sql(
                    "BEGIN IMMEDIATE" if self._is_sqlite else "SELECT pg_advisory_xact_lock(8102)"
                )
                yield connection
        except sa.exc.DatabaseError as error:
            if _code(error) in _FULL:
                raise DiskFull from error
            if _code(error) in _OWNER_GONE:
                raise NotFound("The client or paper that this was for has just been erased.") from error
            raise

    def flush_deleted(self) -> bool:
        """Empties SQLite's write-ahead log, where deleted rows linger. False if a reader or a full disk stops it."""
        if not self._is_sqlite:
            return True
        with self._turn, self._engine.connect() as connection, suppress(sa.exc.OperationalError):
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
        return False

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
        with self.reading() as connection:
            stored = MigrationContext.configure(connection).get_current_revision()
        if stored and stored not in known:
            raise Unavailable("This data was stored by a newer casefacts. It has not been touched: upgrade to open it.")
        safety_copy = Path(f"{self._engine.url.database}.before-upgrade") if self._is_sqlite else None
        if stored != known[0]:
            if stored and safety_copy:
                safety_copy.unlink(missing_ok=True)
                with self._engine.connect() as connection:
                    connection.exec_driver_sql("VACUUM INTO ?", (str(safety_copy),))
            with self.writing() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        if safety_copy:
            safety_copy.unlink(missing_ok=True)


def _code(error: sa.exc.DatabaseError) -> str:
    return str(getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", ""))


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # Transactions are begun above, not by the driver's guesswork.
    for pragma in ("busy_timeout=30000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
