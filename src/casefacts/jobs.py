"""Background work, run by DBOS. The only module that knows the queue.

The records say what is waiting, and a dispatcher copies that to the queue. So a file that has been stored is read even
if the process dies before queueing it, and jobs carry ids and never a client's text.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta

from casefacts.casework.intake import indexing, receiving
from casefacts.casework.library import manuals
from casefacts.casework.services import Services
from casefacts.casework.upkeep import erase, room
from casefacts.domain.errors import CasefactsError
from casefacts.store import documents, leftovers, workers
from casefacts.store import manuals as stored_manuals
from casefacts.store.database import Connection, new_id

# DBOS resumes only the jobs of its own version, which would otherwise change with every release.
_QUEUE_FORMAT = "1"
_POLL_SECONDS = 0.5
_RETRY_SECONDS = 5
_LONGEST_REST_SECONDS = 60
_EXPIRY_SECONDS = 3600
_WINDOW = 50
_ENDED = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
_SECONDS_TO_FINISH = 5

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Chore:
    waiting: Callable[[Connection], list[str]]
    """The ids of the records that need it, in order."""
    do: Callable[[Services, str], None]
    """Safe to run twice, or for a record that no longer needs it."""
    at_once: int = 1


CHORES = {
    "read": Chore(documents.unread, receiving.read_document, at_once=3),
    "index": Chore(documents.unindexed, indexing.index_document),
    "read_manual": Chore(stored_manuals.unread, manuals.read_manual),
    "index_manual": Chore(stored_manuals.unindexed, manuals.index_manual),
    "clear": Chore(leftovers.due, erase.clear_leftover),
}


@contextmanager
def working(services: Services) -> Iterator[None]:
    """Does background work until the block ends. DBOS allows one of these in a process at a time."""
    stop = threading.Event()
    dispatcher = threading.Thread(target=_Dispatcher(services).run, args=(stop,), name="dispatcher", daemon=True)
    dispatcher.start()
    try:
        yield
    finally:
        stop.set()
        services.work_waiting.set()
        dispatcher.join()


@contextmanager
def _logging_failure(what: str) -> Iterator[None]:
    """An unforeseen error's own message could quote a client's text, so it reaches neither the log nor DBOS."""
    try:
        yield
    except Exception as error:
        cause = error if isinstance(error, CasefactsError) else type(error).__name__
        log.error("%s failed and will be tried again: %s", what, cause)


class _Dispatcher:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._queue: _Queue | None = None
        self._offered: dict[tuple[str, str], float] = {}

    def run(self, stop: threading.Event) -> None:
        next_expiry = 0.0
        while not stop.is_set():
            with _logging_failure("Queueing background work"):
                if time.monotonic() > next_expiry:
                    next_expiry = time.monotonic() + _EXPIRY_SECONDS
                    erase.expire(self._services)
                    room.keep_spare(self._services)
                self._offer_waiting()
            self._services.work_waiting.wait(_POLL_SECONDS)
            self._services.work_waiting.clear()
        if self._queue:
            self._queue.close()

    def _offer_waiting(self) -> None:
        with self._services.database.reading() as connection:
            waiting = [(name, each) for name, chore in CHORES.items() for each in chore.waiting(connection)[:_WINDOW]]
        if waiting and not self._queue:
            self._queue = _Queue(self._services)  # Only now, since it takes a second to start.
        if self._queue:
            self._queue.tend()
            # A job that is still waiting after a while is offered again, in case it failed. DBOS drops duplicates.
            recently = time.monotonic() - _RETRY_SECONDS
            self._offered = {job: at for job, at in self._offered.items() if at > recently and job in waiting}
            for job in waiting:
                if job not in self._offered and not self._queue.is_resting(*job):
                    self._queue.add(*job)
                    self._offered[job] = time.monotonic()


class _Queue:
    def __init__(self, services: Services) -> None:
        from dbos import DBOS

        self._services = services
        self._next_tending = 0.0
        self._failures: dict[tuple[str, str], tuple[int, float]] = {}
        # A lone process keeps its id, so that DBOS resumes its jobs the moment that it restarts.
        self._worker_id = new_id() if services.settings.database_url else "local"
        self._report_alive()
        DBOS.destroy(destroy_registry=True)
        DBOS(
            config={
                "name": "casefacts",
                "application_version": _QUEUE_FORMAT,
                "executor_id": self._worker_id,
                "system_database_url": services.settings.database_for("jobs"),
                "log_level": "ERROR",
            }
        )

        @DBOS.workflow(name="chore")
        def workflow(chore: str, record_id: str) -> None:
            DBOS.run_step({"name": chore}, self._do, chore, record_id)

        self._workflow = workflow
        DBOS.launch()
        for name, chore in CHORES.items():
            DBOS.register_queue(name, worker_concurrency=chore.at_once, polling_interval_sec=0.25)

    def add(self, chore: str, record_id: str) -> None:
        from dbos import DBOS, SetEnqueueOptions, error

        with suppress(error.DBOSQueueDeduplicatedError), SetEnqueueOptions(deduplication_id=record_id):
            DBOS.enqueue_workflow(chore, self._workflow, chore, record_id)
            DBOS.wake_queue(chore)

    def is_resting(self, chore: str, record_id: str) -> bool:
        """A job that keeps failing is tried less and less often."""
        times, last = self._failures.get((chore, record_id), (0, 0.0))
        return time.monotonic() < last + min(_RETRY_SECONDS * times**2, _LONGEST_REST_SECONDS)

    def tend(self) -> None:
        """Now and then, frees the jobs of dead workers to be offered again, and forgets finished ones."""
        from dbos import DBOS

        if time.monotonic() < self._next_tending:
            return
        self._next_tending = time.monotonic() + self._services.settings.worker_patience / 4
        running = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
        alive = self._report_alive()
        if stranded := [job.workflow_id for job in running if job.executor_id not in alive]:
            DBOS.cancel_workflows(stranded)
        ended = DBOS.list_workflows(status=_ENDED, load_input=False, load_output=False)
        if ended:
            DBOS.delete_workflows([job.workflow_id for job in ended])

    def close(self) -> None:
        from dbos import DBOS

        DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=_SECONDS_TO_FINISH)

    def _report_alive(self) -> set[str]:
        patience = timedelta(seconds=self._services.settings.worker_patience)
        with self._services.database.writing() as connection:
            return workers.report_alive(connection, self._worker_id, patience)

    def _do(self, chore: str, record_id: str) -> None:
        with _logging_failure(f"The {chore} job for {record_id}"):
            times, _ = self._failures.pop((chore, record_id), (0, 0.0))
            try:
                CHORES[chore].do(self._services, record_id)
            except Exception:
                self._failures[chore, record_id] = (times + 1, time.monotonic())
                raise
