"""Reading and checking files without a server. Nothing is stored."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from casefacts.cli.options import Json, naming_the_field, settings_for
from casefacts.domain.assessment import Topic

if TYPE_CHECKING:
    from casefacts.domain.documents import Document
    from casefacts.reading.isolated import Reader

app = typer.Typer()

CountryOption = Annotated[
    str | None, typer.Option("--country", metavar="GB|US", help="Settles dates and currency where a paper does not.")
]


@app.command()
def extract(context: typer.Context, files: list[Path], as_json: Json = False, country: CountryOption = None) -> None:
    """Read files and show their facts. Exits with 1 if any file failed."""
    reader = _start_reader(context)
    from pydantic import TypeAdapter

    from casefacts.domain.documents import Document

    form, failed = TypeAdapter(Document), False
    for document in _read(reader, files, country):
        if as_json:
            typer.echo(form.dump_json(document))
        else:
            from casefacts.cli.display import show_document

            show_document(document)
        failed |= document.error is not None
    raise typer.Exit(int(failed))


@app.command()
def check(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="One client's papers.")],
    topic: Annotated[str, typer.Option(help=f"One of {', '.join(Topic)}.")] = "dro_eligibility",
    as_of: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="The date whose rules apply.")] = None,
    answers: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Interview answers, as a JSON file.")
    ] = None,
    as_json: Json = False,
    country: CountryOption = None,
) -> None:
    """Check one client's folder of papers."""
    reader = _start_reader(context)
    import json

    from casefacts.casework.checks.request import CheckRequest
    from casefacts.casework.checks.unstored import as_json as written
    from casefacts.casework.checks.unstored import assess_documents
    from casefacts.casework.intake.loose_files import papers_in
    from casefacts.domain.errors import InvalidInput

    try:
        given = json.loads(answers.read_bytes()) if answers else {}
    except ValueError as error:
        raise InvalidInput("answers", f"the file is not JSON ({error})") from None
    with naming_the_field():
        request = CheckRequest.model_validate({"topic": topic, "as_of": as_of, "answers": given})
    paths = [path for path in papers_in(folder) if not (answers and path.exists() and path.samefile(answers))]
    documents = list(_read(reader, paths, country or request.topic.country))
    result = assess_documents(settings_for(), request, documents)
    if as_json:
        typer.echo(written(result))
    else:
        from casefacts.cli.display import show_assessment

        show_assessment(result)


def _start_reader(context: typer.Context) -> "Reader":
    """Done first, so that its process loads its libraries while this one loads the rules."""
    from casefacts.reading.isolated import Reader

    reader = context.with_resource(closing(Reader()))
    reader.prepare("casefacts.extraction.pipeline", "casefacts.reading.pdf")
    return reader


def _read(reader: "Reader", paths: Sequence[Path], country: str | None) -> Iterator["Document"]:
    from casefacts.casework.intake.loose_files import read_paths
    from casefacts.domain.money import Country

    if country and country.upper() not in Country.__members__:
        raise typer.BadParameter("choose GB or US", param_hint="--country")
    documents = read_paths(settings_for(), paths, Country(country.upper()) if country else None, reader)
    if not sys.stderr.isatty():
        return documents
    from casefacts.cli.display import progress

    return progress(documents, len(paths))
