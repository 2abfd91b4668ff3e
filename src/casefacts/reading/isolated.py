"""Files are read and worked on in child processes, so that one which crashes or hangs fails alone."""

import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from casefacts.domain import limits
from casefacts.domain.documents import PageRecord
from casefacts.domain.errors import Unavailable, Unreadable
from casefacts.domain.pages import Page
from casefacts.reading.bounds import check_bytes
from casefacts.reading.messages import Reply, packed, unpacked

CRASHED = "The file could not be read: it is damaged, or needs too much memory. Download, scan or save it again."
TOO_SLOW = "The file took too long to read, and may be damaged. Download, scan or save it again."
_CLOSED = "The reader has been shut down."

Piece = TypeVar("Piece")


class Reader:
    """Safe to call from several threads. Children start when first needed, and are kept for the next file."""

    def __init__(self, readers: int = 2, *, seconds_a_page: float = limits.SECONDS_A_PAGE) -> None:
        self._reading = _Pool(readers, seconds_a_page, niceness=10)
        # Someone is waiting for these, so they never queue behind a batch of scans.
        self._showing = _Pool(2, seconds_a_page, niceness=2)

    def prepare(self, *modules: str) -> None:
        """Starts a child now, which imports these while the caller does something else."""
        self._reading.start(modules)

    def read(self, content: bytes, filename: str) -> tuple[Page, ...]:
        check_bytes(len(content))
        return tuple(map(unpacked, self._reading.ask("read", content, filename)))

    def work_on(
        self, pages: Sequence[Page], work: Callable[..., Iterable[Piece]], *arguments: object
    ) -> tuple[Piece, ...]:
        """What `work(pages, *arguments)` yields, under the same caps. Each piece has as long as a page does."""
        return tuple(self._reading.ask("work_on", list(map(packed, pages)), work, *arguments))

    def page_image(self, content: bytes, record: PageRecord) -> bytes:
        return b"".join(self._showing.ask("page_image", content, record))

    def unlock(self, content: bytes, password: str) -> bytes:
        return b"".join(self._showing.ask("unlock", content, password))

    def close(self) -> None:
        """Calls in progress, and later ones, raise `Unavailable`: their files are not at fault."""
        self._reading.close()
        self._showing.close()


class _Child:
    """A fresh interpreter. Unlike `multiprocessing`'s, it does not run the parent's main script again."""

    def __init__(self, niceness: int, modules: Sequence[str] = ()) -> None:
        # Ctrl-C at a terminal must reach the parent alone, or it would look like a crash on the file in hand.
        apart: dict[str, Any] = {"start_new_session": True}
        if sys.platform == "win32":
            apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "casefacts.reading.child", str(niceness), *modules],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # Parsers' warnings can quote the client's text.
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2"},
            **apart,
        )
        self._replies: queue.SimpleQueue[tuple[Reply, Any] | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, name="reader-replies", daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: tuple[Any, ...], seconds: float) -> tuple[list[Any], Exception | None]:
        """The pieces of the answer, or the refusal. If this raises, the child is of no further use."""
        assert self._process.stdin
        with suppress(OSError, ValueError):  # The listener reports a child that has gone.
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()
        pieces: list[Any] = []
        while True:
            try:
                reply = self._replies.get(timeout=seconds)
            except queue.Empty:
                raise Unreadable(TOO_SLOW) from None
            if reply is None:
                raise Unreadable(CRASHED)
            if reply[0] is Reply.END:
                return pieces, reply[1]
            pieces.append(reply[1])

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as replies, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._replies.put(pickle.load(replies))
        self._replies.put(None)


class _Pool:
    def __init__(self, size: int, seconds: float, niceness: int) -> None:
        self._seconds, self._niceness = seconds, niceness
        self._places = threading.Semaphore(size)
        self._lock = threading.Lock()
        self._idle: list[_Child] = []
        self._busy: set[_Child] = set()
        self._closed = False

    def start(self, modules: Sequence[str]) -> None:
        with self._lock:
            self._idle.append(_Child(self._niceness, modules))

    def ask(self, *request: Any) -> list[Any]:
        with self._places, self._child() as child:
            pieces, refusal = child.ask(request, self._seconds)
        if refusal:
            raise refusal
        return pieces

    def close(self) -> None:
        with self._lock:
            self._closed = True
            children, self._idle = [*self._idle, *self._busy], []
        for child in children:
            child.stop()

    @contextmanager
    def _child(self) -> Iterator[_Child]:
        child = self._take()
        try:
            yield child
        except BaseException:
            child.stop()
            if self._closed:
                raise Unavailable(_CLOSED) from None
            raise
        else:
            with self._lock:
                self._idle.append(child)
        finally:
            with self._lock:
                self._busy.discard(child)

    def _take(self) -> _Child:
        with self._lock:
            if self._closed:
                raise Unavailable(_CLOSED)
            while self._idle and not self._idle[-1].is_alive:
                self._idle.pop().stop()
            child = self._idle.pop() if self._idle else _Child(self._niceness)
            self._busy.add(child)
            return child
