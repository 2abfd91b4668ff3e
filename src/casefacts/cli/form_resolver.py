"""The form resolver on the command line."""

import json
from typing import Annotated

import typer

from casefacts.cli.options import Json

app = typer.Typer()


@app.command()
def forms(
    inputs: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME[=VALUE]]...", help="Such as w2_income=100000. A name alone means yes."),
    ] = None,
    catalogue: Annotated[str, typer.Option(help="us_tax or va.")] = "us_tax",
    year: Annotated[int | None, typer.Option(help="The tax year.")] = None,
    state: Annotated[str | None, typer.Option(help="Such as CA.")] = None,
    list_inputs: Annotated[bool, typer.Option("--list", help="List the catalogue's inputs instead.")] = False,
    as_json: Json = False,
) -> None:
    """List the forms that some inputs call for, in the order to fill them in."""
    from dataclasses import asdict

    from casefacts.programmes.forms.catalogue import catalogue_named
    from casefacts.programmes.forms.resolver import resolve

    chosen = catalogue_named(catalogue)
    if list_inputs:
        listed = "\n".join(f"{name:34}{label}" for name, label in chosen.labels.items())
        print(json.dumps(chosen.labels) if as_json else listed)
        return
    pairs = (one.partition("=") for one in inputs or ())
    needed = resolve(chosen, year, state, {name: value if equals else "yes" for name, equals, value in pairs})
    if as_json:
        print(json.dumps({"forms": [form.id for form in needed], "details": [asdict(form) for form in needed]}))
        return
    for form in needed:
        print(f"{form.id:16}{form.title}\n{'':16}{'. '.join(form.reasons)}")
    print(chosen.about.note if needed else "No form is needed for these inputs.")
