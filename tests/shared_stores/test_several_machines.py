"""Two web processes and two workers on real PostgreSQL, a Chroma server and an S3-compatible store."""

import subprocess
from contextlib import ExitStack

import pytest

from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.clients import create_client, get_client
from casefacts.casework.intake import receiving
from casefacts.casework.intake.samples import SAMPLES
from casefacts.casework.requested_check import run_check
from casefacts.casework.services import open_services
from casefacts.settings import Settings
from casefacts.store import documents
from tests import papers
from tests.papers import criteria
from tests.servers import all_read, running, serving
from tests.waiting import until

pytestmark = pytest.mark.shared_stores


@pytest.fixture
def env(settings):
    names = ("database_url", "chroma_url", "originals_url")
    return {f"CASEFACTS_{name.upper()}": getattr(settings, name) for name in names} | {"CASEFACTS_WORKER_PATIENCE": "6"}


def send(server, client_id, files):
    server.post("/api/clients", json={"client_id": client_id, "name": "Bo Sample"})
    assert server.post(f"/api/clients/{client_id}/documents", files=[("files", f) for f in files.items()]).is_success


def test_a_killed_workers_file_is_finished_by_the_other(tmp_path, env, services):
    with ExitStack() as stack:
        first, second = (stack.enter_context(serving(tmp_path / n, "--no-worker", env=env)) for n in "ab")
        doomed = stack.enter_context(running("worker", "--data", tmp_path / "c", env=env))
        send(first, "C1", {"photo.png": papers.photo(papers.letter())})
        until(lambda: second.get("/api/clients/C1/documents").json()[0]["status"] == "reading")
        doomed.kill()
        assert second.get("/api/clients/C1/documents").json()[0]["status"] == "reading"

        for name in "de":
            stack.enter_context(running("worker", "--data", tmp_path / name, env=env))
        send(second, "C2", {path.name: path.read_bytes() for path in (SAMPLES / "near-miss").iterdir()})
        (document,) = all_read(first, "C1")
        assert [fact["value"] for fact in papers.facts(document) if fact["field"] == "balance_owed"] == ["1234.56"]
        theirs = {document["id"] for document in all_read(first, "C2")}
        assert criteria(first.post("/eligibility-check", json={"client_id": "C2"}).json())["debt"]["gap"] == 1234
        assert 'casefacts_files{status="read"} 7.0' in first.get("/metrics").text

        def indexed():
            with services.database.reading() as connection:
                return not documents.unindexed(connection)

        until(indexed)
        one, two = (get_client(services, name).key for name in ("C1", "C2"))
        assert {hit.document_id for hit in services.index.nearest(one, "loan", 50)} == {document["id"]}
        assert {hit.document_id for hit in services.index.nearest(two, "loan", 50)} == theirs

        assert second.delete("/api/clients/C2").status_code == 204
        assert services.index.nearest(two, "loan", 50) == []
        assert [owner for owner, _ in services.originals.names()] == [one]
        dump = subprocess.run(["pg_dump", services.settings.database_url], capture_output=True, check=True).stdout
        assert (b"1,234.56" in dump, b"Makebelieve" in dump) == (True, False)
    assert [path for path in tmp_path.glob("[a-e]/**/*") if path.is_file()] == []


def test_an_embedded_installation_moves_whole(tmp_path, env, services):
    embedded = Settings(data=tmp_path / "embedded", model="none")
    request = CheckRequest(client_id="C1")
    with open_services(embedded) as before:
        client = create_client(before, "C1", "Sam Example")
        (document,) = receiving.accept(before, client, [("letter.txt", papers.letter().encode())])
        receiving.read_document(before, document.id)
        result = run_check(before, request, "ann")

    with running("move", "--data", embedded.data, env=env) as move:
        assert move.wait() == 0
    assert run_check(services, request, "ann") == result
    assert services.originals.get(client.key, document.id) == papers.letter().encode()
