import os
import shutil
import sqlite3
import subprocess
import zipfile
from contextlib import closing
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from casefacts.casework.checks.assess import assess
from casefacts.casework.checks.interview import save_answers
from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.clients import create_client, get_client, list_clients, list_documents
from casefacts.casework.intake import receiving
from casefacts.casework.intake.samples import load_samples
from casefacts.casework.services import open_services
from casefacts.casework.upkeep import archives, erase, repair
from casefacts.casework.upkeep.doctor import examine
from casefacts.cli import app
from casefacts.domain import limits
from casefacts.domain.errors import Conflict, NotFound, Unavailable, Unreadable
from casefacts.programmes.registry import Interview
from casefacts.settings import Settings
from casefacts.store import database
from casefacts.web import middleware
from tests import papers
from tests.waiting import until


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def elsewhere(tmp_path):
    return open_services(Settings(data=tmp_path / "else where?%20", model="none"))


def test_a_backup_made_while_serving_restores_whole(tmp_path, services, upload):
    upload("C1", {"letter.txt": papers.letter(), "pay.txt": papers.PAYSLIP})
    run("backup", tmp_path / "all.zip", "--data", services.settings.data)
    with elsewhere(tmp_path) as restored:
        run("restore", tmp_path / "all.zip", "--data", restored.settings.data)
        client, request = get_client(restored, "C1"), CheckRequest(client_id="C1")
        assert list_documents(restored, client) == list_documents(services, client)
        assert assess(restored, request) == assess(services, request)
        assert list(repair.damaged_files(restored)) == []
        run("reindex", "--data", restored.settings.data)
        assert len(restored.index.nearest(client.key, "loan", 5)) == 2


def test_restoring_overwrites_nothing_and_refuses_a_damaged_backup(tmp_path, services):
    receiving.accept(services, create_client(services, "C1", "Sam Example"), [("letter.txt", papers.letter().encode())])
    archives.back_up(services, backup := tmp_path / "all.zip")
    with pytest.raises(Conflict):
        archives.restore(services, backup)

    whole = backup.read_bytes()
    with zipfile.ZipFile(backup, "a") as archive:
        archive.writestr("originals/../escaped", "")
    for damaged in (backup.read_bytes(), whole[:-40], whole.replace(b"Pretend", b"Pretand"), b""):
        backup.write_bytes(damaged)
        with elsewhere(tmp_path) as restored:
            with pytest.raises(Unreadable):
                archives.restore(restored, backup)
            assert (list_clients(restored), list(restored.originals.names())) == ([], [])


def test_backing_up_the_wrong_folder_is_an_error_and_not_an_empty_backup(tmp_path):
    with pytest.raises(NotFound):
        run("backup", tmp_path / "all.zip", "--data", tmp_path / "mistyped")


def test_doctor_finds_a_stored_file_that_has_changed(services):
    client = create_client(services, "C1", "Sam Example")
    (document,) = receiving.accept(services, client, [("letter.txt", b"as given")])
    services.originals.put(client.key, document.id, b"as altered")
    finding = next(finding for finding in examine(services.settings) if finding.subject == "Stored files")
    assert f"{document.id} has changed" in finding.state
    assert finding.fix


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """next_release(code) gives the program one more migration."""
    folder = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")

    def add(code):
        with closing(sqlite3.connect(tmp_path / "data/records/casefacts.db")) as connection:
            (head,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
        script = f"from alembic import op\nrevision = 'next'\ndown_revision = {head!r}\ndef upgrade():\n    {code}\n"
        (folder / "versions" / "next.py").write_text(script)
        monkeypatch.setattr(database, "MIGRATIONS", folder)

    return add


def test_a_failed_upgrade_keeps_its_safety_copy_and_a_good_one_removes_it(settings, next_release):
    with open_services(settings) as services:
        create_client(services, "C1", "Sam Example")
    safety_copy = settings.data / "records" / "casefacts.db.before-upgrade"

    next_release("op.execute('DELETE FROM clients'); op.execute('this is not SQL')")
    with pytest.raises(Unavailable), open_services(settings):
        pass
    assert b"Sam Example" in safety_copy.read_bytes()

    next_release("op.execute('CREATE TABLE later (id INTEGER)')")
    with open_services(settings) as services:
        assert get_client(services, "C1").name == "Sam Example"
    assert not safety_copy.exists()


def test_data_from_a_newer_release_is_refused_untouched(settings, next_release, monkeypatch):
    with open_services(settings):
        next_release("pass")
    with open_services(settings):
        monkeypatch.undo()
    before = (settings.data / "records" / "casefacts.db").read_bytes()
    with pytest.raises(Unavailable, match="newer"), open_services(settings):
        pass
    assert (settings.data / "records" / "casefacts.db").read_bytes() == before


class TestFullDisk:
    @pytest.fixture
    def settings(self, tmp_path):
        disk = tmp_path / "disk"
        disk.mkdir()
        mount = ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", disk]
        if os.name != "posix" or subprocess.run(mount, capture_output=True).returncode:
            pytest.skip("mounting a small disk needs root on Linux")
        yield Settings(data=disk / "data", model="none")
        subprocess.run(["umount", "--lazy", disk], check=True)

    def test_it_gives_a_clear_error_and_damages_nothing(self, api, settings, upload):
        before = upload("C1", {"letter.txt": papers.letter()})
        too_big = api.post(
            "/api/clients/C1/documents", files=[("files", ("a.txt", "a")), ("files", ("b", b"b" * 9**7 * 2))]
        )
        filler = settings.data.parent / "filler"
        with pytest.raises(OSError, match="No space"):
            filler.write_bytes(bytes(2**23))
        no_room = api.post("/api/clients/C1/documents", files={"files": ("pay.txt", papers.PAYSLIP)})
        assert [(r.status_code, "is full" in r.json()["detail"]) for r in (too_big, no_room)] == [(507, True)] * 2
        assert api.get("/api/clients/C1/documents").json() == before

        filler.unlink()
        assert [document["status"] for document in upload("C1", {"pay.txt": papers.PAYSLIP})] == ["read", "read"]

    def test_pages_are_shown_and_an_admin_can_sign_in_and_erase(self, api, settings, upload, user):
        upload("C1", {"letter.txt": papers.letter()})
        slip, _ = upload("C2", {"pay.txt": papers.PAYSLIP, "letter.txt": papers.letter()})
        until((settings.data / "records" / "spare-room").exists)
        api.headers.update(user("ann"))
        with pytest.raises(OSError, match="No space"):
            (settings.data.parent / "filler").write_bytes(bytes(2**23))
        for page in ("", "clients/C1", "clients/C1/review", "clients/C1/history", "api/clients/C1/case", "admin/audit"):
            assert api.get(f"/{page}").status_code == 200, page
        assert api.post("/sign-in", data={"name": "ann", "password": "a long password"}).status_code == 200
        assert api.delete(f"/api/clients/C2/documents/{slip['id']}").status_code == 204
        assert api.delete("/api/clients/C1").status_code == 204
        assert [client["client_id"] for client in api.get("/api/clients").json()] == ["C2"]


def test_answers_saved_as_their_client_is_erased_are_refused(services):
    client = create_client(services, "C1", "Sam Example")
    erase.erase_client(services, client.key)
    with pytest.raises(NotFound, match="just been erased"):
        save_answers(services, client, Interview(), by="ann")


def test_a_sample_that_has_been_erased_is_not_loaded_again(services):
    load_samples(services)
    erased, *rest = list_clients(services)
    erase.erase_client(services, erased.key)
    load_samples(services)
    assert list_clients(services) == rest


def test_a_file_whose_reading_never_ends_is_given_up_on_until_it_is_tried_again(services, monkeypatch):
    client = create_client(services, "C1", "Sam Example")
    (document,) = receiving.accept(services, client, [("letter.txt", papers.letter().encode())])
    for error in [Unavailable] * 5 + [MemoryError] * 4:
        with monkeypatch.context() as patch, pytest.raises(error):
            patch.setattr(receiving, "read_filed", Mock(side_effect=error))
            receiving.read_document(services, document.id)
    receiving.read_document(services, document.id)
    assert "cut short several times" in list_documents(services, client)[0].error
    receiving.read_again(services, client, document.id)
    receiving.read_document(services, document.id)
    assert list_documents(services, client)[0].status == "read"


def test_past_each_limit_comes_a_clear_refusal_and_nothing_is_stored(api, services, monkeypatch):
    def send(*contents):
        files = [("files", (f"{number}.txt", content)) for number, content in enumerate(contents)]
        response = api.post("/api/clients/C1/documents", files=files)
        return response.status_code, response.json()["detail"]

    create_client(services, "C1", "Sam Example")
    assert send(b"a", bytes(limits.FILE_BYTES + 1)) == (413, "File 2 is over 50 MB, so none of the files was stored.")
    monkeypatch.setattr(receiving, "QUEUE_LENGTH", 2)
    assert send(b"a", b"b", b"c")[0] == 503
    monkeypatch.setattr(middleware, "UPLOAD_BYTES", 2**20)
    assert send(bytes(2**20)) == (413, "The request is over 1 MB. Send less at a time.")
    assert api.post("/eligibility-check", content=iter([b" " * 2**20] * 3)).status_code == 413
    assert list(services.originals.names()) == []


def test_a_data_folder_that_cannot_be_used_is_named_and_a_mistyped_one_is_not_made(tmp_path):
    (tmp_path / "file").touch()
    blocked = CliRunner().invoke(app, ["user", "add", "ann", "--data", str(tmp_path / "file" / "data")])
    assert "--data: nothing can be stored in" in str(blocked.exception)
    mistyped = CliRunner().invoke(app, ["user", "list", "--data", str(tmp_path / "typo")])
    assert "Nothing is stored in" in str(mistyped.exception)
    assert not (tmp_path / "typo").exists()
