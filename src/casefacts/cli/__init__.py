"""The `casefacts` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import gc
import io
import os
import sys

import typer

from casefacts.cli import asking, debt, form_resolver, loose_files, service, storage, users
from casefacts.domain.errors import CasefactsError

app = typer.Typer(
    help="Reads a client's papers into evidenced facts, and checks them against DRO, SNAP and VA rules.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for _commands in (service, loose_files, debt, form_resolver, asking, users, storage):
    app.add_typer(_commands.app)


def main() -> None:
    gc.set_threshold(50_000, 20, 20)  # Importing makes many objects and little garbage.
    os.umask(0o077)  # Whatever any library writes is for its owner's eyes only.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # Windows would give a pipe its own code page.
    try:
        app()
    except CasefactsError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    finally:
        gc.freeze()  # Or Python would search them all for garbage as it leaves.
