import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from casefacts.casework.clients import create_client
from scripts import crash_test
from tests import papers
from tests.servers import PROGRAM, all_read, serving
from tests.waiting import until

pytestmark = pytest.mark.slow


def test_nothing_accepted_is_lost_or_doubled_by_kill_9(tmp_path):
    promises = crash_test.crash_repeatedly(tmp_path, moments=4, seed=1)
    assert promises.files
    promises.files["never-sent.txt"] = "1.00"
    assert crash_test.broken(tmp_path, promises) == ["never-sent.txt was read 0 times"]


def test_no_request_that_the_openapi_document_suggests_gives_a_server_error(tmp_path):
    (tmp_path / "schemathesis.toml").write_text('[parameters]\n"path.client_id" = "SAMPLE-CONFLICT"\n')
    with serving(tmp_path / "data", "--demo") as server:
        all_read(server, "SAMPLE-CONFLICT")
        options = "--checks not_a_server_error --phases fuzzing --max-examples 15 --seed 1 --request-timeout 120"
        command = [Path(sys.executable).with_name("schemathesis"), "run", server.base_url.join("/openapi.json")]
        # Erasing the client would leave every other route with nothing to work on.
        command += [*options.split(), "--exclude-name", "DELETE /api/clients/{client_id}"]
        result = subprocess.run(list(map(str, command)), cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-6000:]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has files without names")
@pytest.mark.parametrize("step", ["shutil.copyfileobj", "os.fsync"])
def test_a_killed_backup_leaves_no_copy(tmp_path, services, step):
    create_client(services, "C1", "Yolanda Yakforth")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    program = f"import os, shutil, casefacts.cli; {step} = lambda *_: os.kill(os.getpid(), 9); casefacts.cli.main()"
    command = [sys.executable, "-c", program, "backup", elsewhere / "all.zip", "--data", services.settings.data]
    assert subprocess.run(command, env=os.environ | {"TMPDIR": str(elsewhere)}).returncode == -9
    assert [path for path in elsewhere.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize("stopping", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_in_the_middle_of_a_file_closes_the_records_and_the_file_is_read_next_time(tmp_path, stopping):
    with serving(tmp_path) as server:
        server.post("/api/clients", json={"client_id": "C1", "name": "Sam Example"})
        server.post("/api/clients/C1/documents", files={"files": ("letter.txt", papers.letter())})
        until(psutil.Process(server.process.pid).children)[0].suspend()
        server.process.send_signal(stopping)
        assert server.process.wait(60) == 0
    assert not list(tmp_path.rglob("casefacts.db-wal"))
    with serving(tmp_path) as server:
        assert [document["status"] for document in all_read(server, "C1")] == ["read"]


def test_output_is_utf8_whatever_the_consoles_code_page(tmp_path):
    (path := tmp_path / "Łukasz.txt").write_text(papers.letter(), encoding="utf-8")
    env = os.environ | {"PYTHONIOENCODING": "cp1252", "CASEFACTS_MODEL": "none"}
    for flags in ([], ["--json"]):
        assert "Łukasz" in subprocess.check_output([PROGRAM, "extract", path, *flags], env=env).decode()
