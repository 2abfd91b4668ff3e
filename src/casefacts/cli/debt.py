"""Bulk debt checks and the case pack."""

import datetime
from pathlib import Path
from typing import Annotated

import typer

from casefacts.cli.options import Data, services_for
from casefacts.domain.errors import InvalidInput

app = typer.Typer()


@app.command()
def bulk(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A CSV or XLSX, one scenario to a row.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", dir_okay=False, help="By default, FILE-report.xlsx beside FILE.")
    ] = None,
    as_of: Annotated[
        datetime.datetime | None, typer.Option(formats=["%Y-%m-%d"], help="For rows with no date. By default, today.")
    ] = None,
    data: Data = None,
) -> None:
    """Check a spreadsheet of debt scenarios, and write a coloured Excel report."""
    from casefacts.casework.debt.bulk import check_scenarios

    output = output or file.with_name(f"{file.stem}-report.xlsx")
    if output.exists() and output.samefile(file):
        raise InvalidInput("--output", "the report would replace the scenarios; choose another name")
    with services_for(data) as services:
        outcomes = check_scenarios(services, file.read_bytes(), file.name, as_of.date() if as_of else None)
    for line in (*(f"{result}: {count:,}" for result, count in outcomes.tally.items()), *outcomes.notes):
        typer.echo(line)
    _write(output, outcomes.workbook)


@app.command()
def pack(
    client_id: Annotated[str, typer.Argument(help="A stored client's reference.")],
    output: Annotated[Path, typer.Argument(dir_okay=False, help="The file to write: a .pdf or an .xlsx.")],
    data: Data = None,
) -> None:
    """Write a client's debt case pack."""
    from casefacts.casework.clients import get_client
    from casefacts.casework.debt.packs import PackFormat, export

    try:
        form = PackFormat(output.suffix.lower().removeprefix("."))
    except ValueError:
        raise InvalidInput("OUTPUT", "end the name with .pdf or .xlsx") from None
    with services_for(data) as services:
        _write(output, export(services, get_client(services, client_id), form))


def _write(output: Path, content: bytes) -> None:
    try:
        output.write_bytes(content)
    except OSError as error:
        raise InvalidInput(str(output), f"it could not be written ({error.strerror})") from None
    typer.echo(f"Wrote {output}")
