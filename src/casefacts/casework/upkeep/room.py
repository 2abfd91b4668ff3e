"""Room kept back on the disk, so that on a full one an admin can still sign in and erase."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from casefacts.casework.services import Services
from casefacts.domain.errors import DiskFull
from casefacts.store.disk import writing_whole

_SPARE_BYTES = 2 * 2**20

Done = TypeVar("Done")


def keep_spare(services: Services) -> None:
    spare = services.settings.folder("records") / "spare-room"
    if not (spare.exists() or services.settings.database_url):
        with suppress(OSError), writing_whole(spare) as file:
            file.write(bytes(_SPARE_BYTES))


def even_if_full(services: Services, write: Callable[[], Done], *freeing: Callable[[], None]) -> Done:
    """Tries again with the spare room given up, and then after each of the other ways of freeing some."""
    spare = services.settings.folder("records") / "spare-room"
    for free in (lambda: spare.unlink(missing_ok=True), *freeing):
        with suppress(DiskFull):
            return write()
        with suppress(DiskFull):
            free()
        services.database.flush_deleted()
    return write()
