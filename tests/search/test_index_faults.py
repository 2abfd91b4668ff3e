"""A search index that is lost, damaged or out of reach."""

import shutil
import socket
import subprocess
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from casefacts.casework.clients import create_client, list_documents
from casefacts.casework.intake import indexing, receiving
from casefacts.casework.upkeep.doctor import examine
from casefacts.domain.errors import Unavailable
from casefacts.search import chroma
from casefacts.search.embedder import Embedder, cosine
from casefacts.store import documents
from tests import papers
from tests.waiting import until


def truncate(folder, pattern):
    (path,) = folder.rglob(pattern)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


HARMS = {
    "deleted": shutil.rmtree,
    "truncated": lambda folder: truncate(folder, "chroma.sqlite3"),
    "emptied": lambda folder: next(folder.rglob("chroma.sqlite3")).write_bytes(b""),
}


def waiting(services):
    with services.database.reading() as connection:
        return documents.unindexed(connection)


@pytest.mark.parametrize("harm", HARMS)
def test_a_harmed_index_is_rebuilt_and_keywords_serve_meanwhile(api, upload, services, harm):
    def ask():
        return api.post("/api/ask", json={"question": "Which agreement is in default?", "client_id": "C1"}).json()

    upload("C1", {"letter.txt": papers.letter()})
    until(lambda: not waiting(services))
    assert not ask()["warnings"]
    HARMS[harm](services.settings.data / "vectorstores")
    meanwhile = ask()
    assert "search index" in " ".join(meanwhile["warnings"])
    assert meanwhile["citations"][0]["source"] == "letter.txt"
    until(lambda: not waiting(services))
    assert not ask()["warnings"]


def test_doctor_reports_a_lost_index_until_it_is_rebuilt(services):
    def finding():
        return next(each for each in examine(services.settings) if each.subject == "Search index")

    client = create_client(services, "C1", "Sam Example")
    receiving.accept(services, client, [("letter.txt", papers.letter().encode())])
    (document,) = list_documents(services, client)
    receiving.read_document(services, document.id)
    indexing.index_document(services, document.id)
    assert finding().fix is None
    shutil.rmtree(services.settings.data / "vectorstores")
    assert "lost or damaged" in finding().state
    assert "still to be indexed: 1" in finding().state
    indexing.index_document(services, document.id)
    assert finding().fix is None


def test_an_index_whose_stray_memory_cannot_be_blanked_is_not_kept(services):
    (unknown := services.settings.folder("vectorstores") / "owner" / "segment").mkdir(parents=True)
    (unknown / "header.bin").write_bytes(b"\2" + bytes(99))
    with pytest.raises(Unavailable, match="not the version"):
        services.index.put("owner", "document", ["The rent is due."])
    assert not unknown.parent.exists()


def test_chroma_takes_no_setting_from_the_environment_or_the_working_folder(services, tmp_path, monkeypatch):
    services.index.put("owner", "first", ["The rent is due."])
    (tmp_path / ".env").write_text("CHROMA_API_IMPL=nowhere.Nothing\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CHROMA_PRODUCT_TELEMETRY_IMPL", "nowhere.Nothing")
    assert services.index.nearest("owner", "rent", 1)[0].document_id == "first"


def test_a_failing_chroma_server_is_unavailable_and_is_asked_through_no_proxy(monkeypatch):
    paths = []

    class BadGateway(BaseHTTPRequestHandler):
        def do_GET(self):
            paths.append(self.path)
            self.send_error(502)

    with ThreadingHTTPServer(("127.0.0.1", 0), BadGateway) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        for name, value in {"http_proxy": url, "no_proxy": ""}.items():
            monkeypatch.setenv(name, value)
            monkeypatch.setenv(name.upper(), value)
        with pytest.raises(Unavailable, match="is failing"):
            chroma.ChromaServer(url).has("owner")
        server.shutdown()
    assert paths[0].startswith("/api/")  # A proxy would be given the whole address.


def test_a_silent_chroma_server_is_given_up_on(monkeypatch):
    monkeypatch.setattr(chroma, "SERVER_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(Unavailable, match="not reachable"):
        chroma.ChromaServer(f"http://127.0.0.1:{silent.getsockname()[1]}").has("owner")


def test_the_end_of_a_long_passage_counts(settings):
    figures = " ".join(f"{n}.25" for n in range(100))
    ends = ["Bailiffs will take your goods. " * 20, "Your wages are paid weekly. " * 20]
    asked, one, other = Embedder(settings.embedding_model).embed(["bailiffs", *(f"{figures} {end}" for end in ends)])
    assert cosine(asked, one) > cosine(asked, other) + 0.1
    assert cosine(one, one) == pytest.approx(1, abs=1e-4)


@pytest.mark.slow
def test_a_hub_that_hangs_up_is_tried_once(tmp_path):
    calls = []

    def hang_up(listener):
        with pytest.raises(OSError):
            while True:
                with closing(listener.accept()[0]):
                    calls.append(1)

    with socket.create_server(("127.0.0.1", 0)) as hub:
        threading.Thread(target=hang_up, args=(hub,), daemon=True).start()
        env = {"HF_HOME": tmp_path, "HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}"}
        program = "from casefacts.search.embedder import Embedder; Embedder('some/model').embed(['a'])"
        result = subprocess.run([sys.executable, "-c", program], env=env, capture_output=True, text=True)
        hub.shutdown(socket.SHUT_RDWR)
    assert "could not be fetched" in result.stderr
    assert len(calls) == 1
