import socket
import subprocess

from tests.servers import running


def test_a_port_in_use_is_refused_before_anything_starts(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = ("serve", "--data", tmp_path, "--port", taken.getsockname()[1])
        with running(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
            said = process.communicate(timeout=120)[0]
    assert process.returncode
    assert "cannot be used" in said
    assert "casefacts is at" not in said
