"""Running the service, and finding out why it will not run."""

import gc
import os
import signal
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from typing import Annotated

import typer

from casefacts.cli.options import Data, services_for, settings_for
from casefacts.domain.errors import InvalidInput

app = typer.Typer()

_SECONDS_FOR_REQUESTS = 5


@app.command()
def serve(
    data: Data = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8102,
    demo: Annotated[bool, typer.Option("--demo", help="Load the invented sample clients.")] = False,
    no_worker: Annotated[bool, typer.Option("--no-worker", help="Leave reading to `casefacts worker`.")] = False,
) -> None:
    """Run the web app, the API and background reading."""
    gc.disable()  # Importing makes many objects and little garbage.
    import uvicorn

    from casefacts import jobs
    from casefacts.casework.access import sign_in
    from casefacts.casework.intake.samples import load_samples
    from casefacts.web.app import create_app
    from casefacts.web.gate import is_loopback

    with _stopping_cleanly(), services_for(data) as services:
        if not is_loopback(host) and not sign_in.is_required(services):
            raise InvalidInput("--host", "with no users, only loopback is served. Run `casefacts user add NAME` first.")
        listener = _listening_at(host, port)
        if demo:
            load_samples(services)
        web_app = create_app(services)
        _collect_garbage_less()
        with listener, nullcontext() if no_worker else jobs.working(services), closing(services.reader):
            typer.echo(f"casefacts is at http://{host}:{port} with its data in {services.settings.data}")
            # An access log would hold clients' references and search words.
            config = uvicorn.Config(
                web_app, access_log=False, log_level="warning", timeout_graceful_shutdown=_SECONDS_FOR_REQUESTS
            )
            uvicorn.Server(config).run([listener])


@contextmanager
def _stopping_cleanly() -> Iterator[None]:
    """SIGTERM unwinds the block as Ctrl-C does, so that the queue and the database are closed."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield
    # Python would wait for a job that is still running. It is safe to lose, and is done again at the next start.
    sys.stdout.flush()
    os._exit(0)


def _listening_at(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InvalidInput("--port", f"{port} cannot be used at {host}: {error.strerror}. Choose another.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each reply's body would wait 40 ms.
    return listener


@app.command()
def worker(data: Data = None) -> None:
    """Do background reading only, for servers that share CASEFACTS_DATABASE_URL."""
    from casefacts import jobs

    if not settings_for(data).database_url:
        raise InvalidInput(
            "CASEFACTS_DATABASE_URL", "workers share PostgreSQL. On one machine, `serve` does the reading."
        )
    _collect_garbage_less()
    with _stopping_cleanly(), services_for(data) as services, jobs.working(services), closing(services.reader):
        typer.echo("casefacts is waiting for work")
        while True:
            time.sleep(60)


def _collect_garbage_less() -> None:
    """A full collection walks every object of every library loaded, and stops all requests while it does."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)
    gc.enable()


@app.command()
def learn() -> None:
    """Learn from the example files now. Otherwise each is learned when first needed after a change."""
    from casefacts.casework.upkeep.preparing import learn_all

    typer.echo(f"{learn_all()} sets of examples are learned.")


@app.command()
def doctor(data: Data = None) -> None:
    """Report what is installed and reachable, and how to fix what is not."""
    from casefacts.casework.upkeep.doctor import examine
    from casefacts.cli.display import show_finding

    healthy = True
    for finding in examine(settings_for(data)):
        show_finding(finding)
        healthy &= not (finding.fix and finding.essential)
    raise typer.Exit(0 if healthy else 1)
