"""Looking after what is stored."""

from pathlib import Path
from typing import Annotated

import typer

from casefacts.cli.options import Data, services_for, settings_for

app = typer.Typer()


@app.command()
def backup(file: Annotated[Path, typer.Argument(dir_okay=False)], data: Data = None) -> None:
    """Write everything stored to one archive. The server can keep running."""
    from casefacts.casework.access import oversight
    from casefacts.casework.upkeep import archives
    from casefacts.domain.users import Deed

    with services_for(data, must_exist=True) as services:
        archives.back_up(services, file.resolve())
        oversight.record(services, None, Deed.EXPORTED, "casefacts backup")
    typer.echo(f"Wrote {file}. It is not encrypted, so keep it as safe as the data itself.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)], data: Data = None) -> None:
    """Restore a backup into an empty installation."""
    from casefacts.casework.upkeep import archives

    with services_for(data, "restore") as services:
        archives.restore(services, file)
    typer.echo("Restored. The search index is rebuilt in the background once the server runs.")


@app.command()
def move(data: Data = None) -> None:
    """Copy a data folder to the database and stores named by CASEFACTS_*_URL. Stop the server first."""
    from casefacts.casework.services import open_services
    from casefacts.casework.upkeep import archives
    from casefacts.domain.errors import InvalidInput

    shared = settings_for(data)
    if not (shared.database_url and shared.originals_url and shared.chroma_url):
        raise InvalidInput("settings", "set CASEFACTS_DATABASE_URL, CASEFACTS_ORIGINALS_URL and CASEFACTS_CHROMA_URL")
    embedded = shared.model_copy(update={"database_url": None, "originals_url": None, "chroma_url": None})
    with open_services(embedded, must_exist=True) as source, services_for(data, "move") as target:
        archives.move(source, target)
    typer.echo(f"Copied. Delete {embedded.data}'s records, originals and vectorstores once you have checked the copy.")


@app.command()
def reindex(data: Data = None) -> None:
    """Rebuild the search index from the records."""
    from casefacts.casework.clients import list_clients
    from casefacts.casework.library import manuals
    from casefacts.casework.upkeep import repair
    from casefacts.cli.display import progress

    with services_for(data, must_exist=True) as services:
        clients = list_clients(services)
        for client in progress(clients, len(clients), "Indexing"):
            repair.reindex(services, client)
        manuals.reindex_manuals(services)
    typer.echo("The index has been rebuilt.")
