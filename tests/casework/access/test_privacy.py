import io
import json
import zipfile
from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest

from casefacts import jobs
from casefacts.casework.clients import create_client, get_client, list_clients
from casefacts.casework.intake import indexing, receiving
from casefacts.casework.upkeep import erase, repair
from casefacts.domain.masking import masked
from casefacts.search.embedder import Embedder
from casefacts.store import clients, documents
from casefacts.store.database import now
from tests import papers
from tests.servers import traces
from tests.waiting import until

SECRET = papers.letter("7,319.46", "ZQ-7700123", "Quixotic Lending Ltd")
MARKS = ("Quixotic", "7,319.46", "7319.46", "ZQ-7700123", "zebra-letter")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("NI QQ 12 34 56 C.", "NI ** ** ** *6 C."),
        ("QQ123456C DWP UC", "******56C DWP UC"),
        ("DWP QQ123456 PIP", "DWP *****456 PIP"),
        ("SSN 000-12-3456", "SSN ***-**-3456"),
        ("card 4000 0000 0000 1234 due", "card **** **** **** 1234 due"),
        (
            "Ref AB123456, 12345678, 2026-12-25, 0.4000000000001234",
            "Ref AB123456, 12345678, 2026-12-25, 0.4000000000001234",
        ),
    ],
)
def test_masking(text, shown):
    assert masked(text) == shown


def test_identity_numbers_are_masked_in_lists_but_a_reference_is_sent_back_whole(api, upload):
    rows = "Date,Description,Amount\n13/11/2026,QQ123456C DWP UC,400.00\n14/11/2026,CARD 4000000000001234,-9.00\n"
    (document,) = upload("QQ654321A", {"QQ123456C.csv": rows})
    assert [row["description"] for row in document["parts"][0]["transactions"]] == [
        "******56C DWP UC",
        "CARD ************1234",
    ]
    assert api.get("/api/clients").json()[0]["client_id"] == "QQ654321A"
    assert "QQ123456C" not in api.get("/clients/QQ654321A").text
    assert 'href="/clients/QQ654321A"' in api.get("/").text


def test_erasing_a_document_and_then_its_client_leaves_no_trace_while_serving(api, services, upload):
    secret, kept = upload("REF-YAK", {"zebra-letter.txt": SECRET, "pay.txt": papers.PAYSLIP}, name="Yolanda Yakforth")
    upload("C2", {"letter.txt": papers.letter()})
    balance = next(fact for fact in papers.facts(secret) if fact["field"] == "balance_owed")
    confirm = {"action": {"type": "confirm", "fact_id": balance["id"]}, "why": "Quixotic confirmed it"}
    assert api.post("/api/clients/REF-YAK/decisions", json=confirm).status_code == 201
    api.post("/eligibility-check", json={"client_id": "REF-YAK"})
    for document in (secret, kept):
        indexing.index_document(services, document["id"])
    key = get_client(services, "REF-YAK").key
    assert traces(services.settings.data, *MARKS)

    assert api.delete(f"/api/clients/REF-YAK/documents/{secret['id']}").status_code == 204
    assert traces(services.settings.data, *MARKS) == []
    assert traces(services.settings.data / "vectorstores", secret["id"]) == []
    assert until(lambda: services.index.nearest(key, "pay", 5))[0].document_id == kept["id"]

    assert api.delete("/api/clients/REF-YAK").status_code == 204
    assert traces(services.settings.data, "REF-YAK", "Yakforth", "1,400.00") == []
    assert list(services.settings.data.rglob(key)) == []
    assert api.get("/api/clients/C2/documents").json()[0]["status"] == "read"


def test_an_erasure_cut_short_is_finished_later(services, monkeypatch):
    client = create_client(services, "C1", "Sam Example")
    receiving.accept(services, client, [("letter.txt", SECRET.encode())])
    with monkeypatch.context() as cut_short:
        cut_short.setattr(erase, "clear_leftover", lambda *_: None)
        erase.erase_client(services, client.key)
    assert traces(services.settings.data, "Quixotic")

    with jobs.working(services):
        until(lambda: not list(services.originals.names()))


def test_the_export_holds_this_clients_files_and_records_and_nobody_elses(api, upload):
    upload("C1", {"zebra-letter.txt": SECRET})
    upload("C2", {"pay.txt": papers.PAYSLIP}, name="Other Person")
    archive = zipfile.ZipFile(io.BytesIO(api.get("/api/clients/C1/export").content))
    contents = {name: archive.read(name) for name in archive.namelist()}
    assert [content for name, content in contents.items() if name.startswith("files/")] == [SECRET.encode()]
    assert json.loads(contents["records/documents.json"])[0]["result"]["parts"]
    assert b"Quixotic" in contents["records/passages.json"]
    assert not any(b"Other Person" in content or b"1,400.00" in content for content in contents.values())


def test_the_retention_period_erases_only_clients_that_nobody_has_touched(api, services):
    for reference in ("OLD", "OLD-BUT-SEEN"):
        create_client(services, reference, "Sam Example")
    with services.database.writing() as connection:
        connection.execute(clients.table.update().values(created_at=now() - timedelta(days=31)))
    create_client(services, "NEW", "Sam Example")
    api.get("/api/clients/OLD-BUT-SEEN")

    erase.expire(services)
    assert len(list_clients(services)) == 3
    erase.expire(replace(services, settings=services.settings.model_copy(update={"retention_days": 30})))
    assert {client.client_id for client in list_clients(services)} == {"OLD-BUT-SEEN", "NEW"}


def test_a_fault_is_logged_without_its_message(api, monkeypatch, caplog):
    def fail(*_):
        raise ValueError(SECRET)

    monkeypatch.setattr(documents, "count_by_status", fail)
    response = api.get("/metrics")
    assert response.status_code == 500
    assert repair.workload.__name__ in caplog.text
    assert "Quixotic" not in caplog.text + response.text

    monkeypatch.setattr("casefacts.store.clients.search", fail)
    page = api.get("/")
    assert (page.status_code, "<h1>There is a problem</h1>" in page.text) == (500, True)
    assert "Quixotic" not in caplog.text + page.text


def test_stray_memory_in_an_index_file_is_blanked(services):
    services.index.put("owner", "document", ["The rent is due.", "Wages are paid weekly."])
    (vectors,) = services.settings.folder("vectorstores").glob("owner/*/data_level0.bin")
    assert not vectors.read_bytes().strip(b"\0")
    vectors.write_bytes(vectors.read_bytes()[:-8] + b"Quixotic")
    assert services.index.nearest("owner", "salary", 1)[0].number == 1
    assert traces(services.settings.data, "Quixotic") == []


def test_blanking_spares_the_vectors_that_an_index_file_holds(services, monkeypatch):
    """Chroma first writes vectors to that file after a thousand changes."""
    vectors = np.random.default_rng(1).normal(size=(1100, 384)).tolist()
    monkeypatch.setattr(Embedder, "embed", lambda _, texts: [vectors[int(text)] for text in texts])
    services.index.put("owner", "document", [str(number) for number in range(len(vectors))])
    (stored,) = services.settings.folder("vectorstores").glob("owner/*/data_level0.bin")
    assert stored.read_bytes().strip(b"\0")
    for number in (0, 500, 999, 1099):
        assert services.index.nearest("owner", str(number), 1)[0][1:] == (number, pytest.approx(1, abs=1e-4))
