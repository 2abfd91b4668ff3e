"""The library of manuals, and questions, on the command line."""

import datetime
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from casefacts.cli.options import Data, Json, services_for
from casefacts.domain.manuals import Manual, Programme

if TYPE_CHECKING:
    from casefacts.answering.answers import Answer

app = typer.Typer()
manual = typer.Typer(help="Add, list, replace and remove manuals.", no_args_is_help=True)
app.add_typer(manual, name="manual")

ProgrammeOption = Annotated[Programme | None, typer.Option(help="Judged from the text, if left out.")]
Date = Annotated[datetime.datetime | None, typer.Option(formats=["%Y-%m-%d"], help="The date of this edition.")]


@app.command()
def ask(
    question: str,
    client: Annotated[str | None, typer.Option(metavar="CLIENT_ID", help="Ask about this client instead.")] = None,
    as_json: Json = False,
    data: Data = None,
) -> None:
    """Ask the guides and manuals, or about one client."""
    from pydantic import TypeAdapter

    from casefacts.casework.access import oversight
    from casefacts.casework.clients import get_client
    from casefacts.casework.library import ask as asking
    from casefacts.casework.library.writing import with_writing
    from casefacts.domain.masking import masked
    from casefacts.domain.users import Deed

    with services_for(data) as services:
        whose = None if client is None else get_client(services, client)
        if whose:
            oversight.record(services, None, Deed.VIEWED, "casefacts ask", whose.key)
        answer = with_writing(services, question, asking.ask(services, question, whose))
    typer.echo(masked(TypeAdapter(type(answer)).dump_json(answer).decode() if as_json else _as_text(answer)))


def _as_text(answer: "Answer") -> str:
    lines = [answer.answer, *answer.warnings, *filter(None, [answer.model_note])]
    lines += [f"Understood as: {answer.understood.as_words}"] if answer.understood else []
    for number, cited in enumerate(answer.citations, 1):
        place = ", ".join(filter(None, [cited.source, f"page {cited.page}", cited.section]))
        lines += ["", f"[{number}] {place}", *filter(None, [cited.caution, cited.text])]
    return "\n".join(lines)


@manual.command()
def add(
    files: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False)],
    programme: ProgrammeOption = None,
    date: Date = None,
    replaces: Annotated[str | None, typer.Option(metavar="ID", help="The manual that this one replaces.")] = None,
    data: Data = None,
) -> None:
    """Add manuals, and wait until they can be searched. Exits with 1 if any failed."""
    from casefacts.casework import shelves
    from casefacts.casework.library import manuals
    from casefacts.cli.display import progress

    with services_for(data, "manual add") as services:
        contents = [(path.name, path.read_bytes()) for path in files]
        added = manuals.add_manuals(services, contents, programme, date.date() if date else None, replaces)
        for each in progress(added, len(added)):
            manuals.read_manual(services, each.id)
        read = [manuals.get_manual(services, each.id) for each in added]
        for old in shelves.list_manuals(services):
            if old.superseded_by not in [each.id for each in read]:
                continue
            if not sys.stdin.isatty():
                typer.echo(f"The earlier {old.filename} is no longer searched. Its id is {old.id}.", err=True)
            elif typer.confirm(f"Replace the earlier {old.filename}? If not, both are kept", default=True):
                manuals.remove_manual(services, old.id)
            else:
                manuals.keep_both(services, old.id)
    _show(read)
    raise typer.Exit(int(any(each.error for each in read)))


@manual.command("list")
def list_manuals(data: Data = None) -> None:
    """List the manuals."""
    from casefacts.casework import shelves

    with services_for(data, must_exist=True) as services:
        _show(shelves.list_manuals(services))


@manual.command()
def remove(manual_id: Annotated[str, typer.Argument(metavar="ID")], data: Data = None) -> None:
    """Remove a manual."""
    from casefacts.casework.library import manuals

    with services_for(data, "manual remove", must_exist=True) as services:
        manuals.remove_manual(services, manuals.get_manual(services, manual_id).id)
    typer.echo("Removed.")


def _show(manuals: list[Manual]) -> None:
    for each in manuals:
        note = each.error or (f"superseded by {each.superseded_by}" if each.superseded_by else "")
        cells = (each.id, each.status, each.programme or "-", each.date or "-", each.filename, note)
        typer.echo("\t".join(map(str, cells)).rstrip())
