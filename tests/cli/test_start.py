import socket
import subprocess
import sys

import pytest

from casefacts.settings import BUNDLED
from tests.servers import running


def test_a_port_in_use_is_refused_before_anything_starts(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = ("serve", "--data", tmp_path, "--port", taken.getsockname()[1])
        with running(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
            said = process.communicate(timeout=120)[0]
    assert process.returncode
    assert "cannot be used" in said
    assert "casefacts is at" not in said


@pytest.mark.parametrize("command, papers", [("check", "too-little"), ("extract", "too-little/payslip.pdf")])
def test_a_command_that_stores_nothing_loads_no_store_and_leaves_the_readers_to_its_child(command, papers):
    program = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); from casefacts.cli import main; main()"
    said = subprocess.check_output(
        [sys.executable, "-c", program, command, BUNDLED / "sample_docs" / papers],
        env={"CASEFACTS_MODEL": "none"},
        text=True,
    )
    loaded = set(said.splitlines()[-1].split())
    assert "casefacts.reading.isolated" in loaded
    assert not loaded & {"sqlalchemy", "fastapi", "chromadb", "torch", "sklearn", "casefacts.extraction.pipeline"}
    assert not loaded & {"casefacts.programmes.snap.rules.oracle", "casefacts.programmes.va.rules.assessment"}
