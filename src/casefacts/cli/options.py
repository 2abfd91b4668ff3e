"""Options that several commands share."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from casefacts.domain.errors import InvalidInput

if TYPE_CHECKING:
    from casefacts.casework.services import Services
    from casefacts.settings import Settings

Data = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", file_okay=False, help="The folder that holds all that is stored."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@contextmanager
def naming_the_field(prefix: str = "") -> Iterator[None]:
    """Turns pydantic's report into one line."""
    from pydantic import ValidationError

    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        raise InvalidInput((prefix + ".".join(map(str, first["loc"]))).strip(), first["msg"]) from None


def settings_for(data: Path | None = None) -> "Settings":
    from casefacts.settings import Settings

    with naming_the_field("CASEFACTS_ setting "):
        return Settings(data=data) if data else Settings()


@contextmanager
def services_for(
    data: Path | None, audit_as: str | None = None, *, must_exist: bool = False, user: str | None = None
) -> Iterator["Services"]:
    """A command that changes something gives its name, and that of any user whom it acts on, for the audit log."""
    from casefacts.casework.access import oversight, user_accounts
    from casefacts.casework.services import open_services
    from casefacts.domain.users import Deed

    settings = settings_for(data)
    with ExitStack() as stack:
        try:
            services = stack.enter_context(open_services(settings, must_exist=must_exist))
        except OSError as error:
            raise InvalidInput("--data", f"nothing can be stored in {settings.data}: {error.strerror}") from error
        yield services
        if audit_as:
            subject = user_accounts.get_user(services, user) if user else None
            oversight.record(services, None, Deed.CHANGED, f"casefacts {audit_as}", subject=subject)
