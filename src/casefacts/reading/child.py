"""The program that a `Reader` runs: pickled requests on standard input, pickled replies on standard output."""

import gc
import os
import pickle
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

import psutil

from casefacts.domain import limits
from casefacts.domain.errors import CasefactsError, Unavailable
from casefacts.reading.files import page_image, read_pages, unlock
from casefacts.reading.messages import Fault, Reply, packed, unpacked

_WORK: dict[str, Callable[..., Iterable[object]]] = {
    "read": lambda content, filename: map(packed, read_pages(content, filename)),
    "work_on": lambda pages, work, *arguments: work(list(map(unpacked, pages)), *arguments),
    "page_image": lambda content, record: [page_image(content, record)],
    "unlock": lambda content, password: [unlock(content, password)],
}


def main() -> NoReturn:
    _limit_this_process(niceness=int(sys.argv[1]))
    # Taken for our own use, so that a library which prints cannot write into a reply.
    asked, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    requests: queue.SimpleQueue[tuple[Any, ...]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(asked, requests), daemon=True).start()
    threading.Thread(target=_watch_memory, daemon=True).start()
    gc.set_threshold(50_000, 20, 20)
    for module in sys.argv[2:]:
        with suppress(ImportError):  # The request that needs it will say so.
            import_module(module)
    while True:
        _answer(replies, *requests.get())


def _answer(replies: BinaryIO, name: str, *arguments: object) -> None:
    def send(reply: Reply, value: object) -> None:
        pickle.dump((reply, value), replies)
        replies.flush()

    try:
        for piece in _WORK[name](*arguments):
            send(Reply.PIECE, piece)
    except CasefactsError as refusal:
        send(Reply.END, refusal)
    except ImportError as error:
        send(Reply.END, Unavailable(f"The library {error.name} would not load. Reinstall casefacts."))
    except MemoryError:
        raise
    except Exception as error:
        send(Reply.END, Fault.behind(error))
    else:
        send(Reply.END, None)


def _listen(asked: BinaryIO, requests: queue.SimpleQueue[tuple[Any, ...]]) -> None:
    """However the parent ends, the system closes its end of the pipe, and this process ends too, even in mid-file."""
    try:
        while True:
            requests.put(pickle.load(asked))
    finally:
        os._exit(0)


def _watch_memory() -> NoReturn:
    """Only Linux can be asked to enforce a limit, and even there it counts memory reserved rather than used."""
    process = psutil.Process()
    while process.memory_info().rss < limits.MEMORY_BYTES:
        time.sleep(0.2)
    os._exit(1)


def _limit_this_process(niceness: int) -> None:
    if sys.platform != "win32":
        import resource

        os.nice(niceness)
        # A service manager signals every process at once. Ending first would look like a crash on the file in hand.
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A core dump would hold the client's file.
        with suppress(OSError):  # If the machine runs out of memory first, Linux ends this process and not the server.
            Path("/proc/self/oom_score_adj").write_text("1000")
        if sys.platform == "linux" and resource.getrlimit(resource.RLIMIT_DATA)[0] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (2 * limits.MEMORY_BYTES, 2 * limits.MEMORY_BYTES))


if __name__ == "__main__":
    main()
