"""A real server, watched by the operating system, so that what native code does is seen too."""

import os
import re
import shutil
import socket
import struct
import subprocess
import sys
import time
from pathlib import Path

import pytest

from casefacts import cache
from tests import papers
from tests.servers import all_read, serving, traces

SECRET = papers.letter("7,319.46", "ZQ-7700123", "Quixotic Lending Ltd")
MARKS = ("Quixotic", "7,319.46", "7319.46", "ZQ-7700123", "zebra-letter")
# A network of its own, with no way out, so that even a test that fails sends nothing.
APART = ["unshare", "--map-root-user", "--net"]
WATCH = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=bind,connect,sendto,sendmsg,sendmmsg", "--output"]
SET_INTERFACE_FLAGS, UP = 0x8914, 1
UPLOADER_SECONDS = 20


def a_days_work(data, log):
    import fcntl

    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", UP))
    with Path(log).open("w") as output, serving(data, stdout=output, stderr=output) as server:
        print(server.base_url.port)
        server.post("/api/clients", json={"client_id": "C1", "name": "Yolanda Yakforth"})
        files = {"zebra-letter.txt": SECRET, "broken.pdf": b"%PDF-1.4 Quixotic", "photo.png": papers.photo(SECRET)}
        server.post("/api/clients/C1/documents", files=[("files", file) for file in files.items()])
        assert [document["status"] for document in all_read(server, "C1")] == ["read", "failed", "read"]
        server.post("/eligibility-check", json={"client_id": "C1"})
        asked = server.post("/api/ask", json={"question": "What is the loan balance?", "client_id": "C1"})
        assert asked.json()["citations"]
        time.sleep(UPLOADER_SECONDS)  # Telemetry is sent on a timer.


@pytest.mark.slow
@pytest.mark.skipif(not (shutil.which("strace") and shutil.which("unshare")), reason="needs Linux, with strace")
def test_a_real_server_reaches_no_address_logs_no_text_and_keeps_its_files_private(tmp_path, services):
    from huggingface_hub.constants import HF_HOME

    services.index.put("warm", "up", ["The embedding model must be in its cache."])
    data, log, calls, home = (tmp_path / name for name in ("served", "log", "calls", "home"))
    # What was learned from the examples is lent by a link, so that any file in this home is a stray.
    (home / ".cache").mkdir(parents=True)
    cache.folder().mkdir(parents=True, exist_ok=True)
    (home / ".cache" / "casefacts").symlink_to(cache.folder())
    # Nothing is inherited, as this process has already turned telemetry off, and libraries do so when they see `CI`.
    env = {"PATH": os.environ["PATH"], "HOME": home, "HF_HOME": HF_HOME, "PYTHONPATH": os.getenv("PYTHONPATH", "")}
    env |= {"LANGSMITH_TRACING": "true", "LANGCHAIN_TRACING_V2": "true", "LANGSMITH_API_KEY": "invented"}
    work = [sys.executable, "-m", "tests.trust.test_nothing_leaves", data, log]
    port = subprocess.check_output([*APART, *WATCH, calls, *work], env=env, text=True).strip()

    reached = [line for line in calls.read_text().splitlines() if "AF_INET" in line and " bind(" not in line]
    assert {re.search(r"port=htons\((\d+)\)", line)[1] for line in reached} == {port}
    assert [path for path in home.rglob("*") if path.is_file()] == []
    assert not any(mark in log.read_text() for mark in (*MARKS, "Yakforth"))
    assert [path for path in traces(data, *MARKS) if path.name.startswith("jobs")] == []
    assert [path for path in (data, *data.rglob("*")) if path.stat().st_mode & 0o077] == []


if __name__ == "__main__":
    a_days_work(*sys.argv[1:])
