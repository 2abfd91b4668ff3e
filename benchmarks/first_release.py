"""`check` and `extract` from a cold start, beside the first release's, which is taken from git's history."""

import io
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import Row, shown

_CHECKOUT = Path(__file__).resolve().parents[1]
_FIRST_RELEASE = "73cb67f"
_PAPERS = _CHECKOUT / "sample_docs" / "near-miss"
_COMMANDS = {
    "`casefacts check` on six text PDFs": ("check", _PAPERS),
    "`casefacts extract` on one page": ("extract", _PAPERS / "payslip.pdf"),
}
_RUNS = 7


def cold_commands() -> Iterator[Row]:
    archive = subprocess.run(["git", "archive", _FIRST_RELEASE], cwd=_CHECKOUT, capture_output=True)
    if archive.returncode:
        yield Row("`check` and `extract`", "not run", f"{_FIRST_RELEASE} is not in this clone")
        return
    with tempfile.TemporaryDirectory() as first, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(first, filter="data")
        for work, arguments in _COMMANDS.items():
            # In turns, so that both meet the same load. The first turn writes bytecode, and does not count.
            turns = [(*_run(_CHECKOUT, arguments), *_run(Path(first), arguments)) for _ in range(_RUNS + 1)][1:]
            ours, our_cpu, theirs, their_cpu = map(statistics.median, zip(*turns, strict=True))
            yield Row(
                work,
                f"{shown(ours)}, {ours / theirs:.2f}×; {shown(our_cpu)} of processor time",
                f"the first release: {shown(theirs)}; {shown(their_cpu)}",
                "at most 0.5×",
                ours <= theirs / 2,
            )


def _run(tree: Path, arguments: tuple[str, Path]) -> tuple[float, float]:
    """Seconds by the clock, and of the processor, the reader's process included."""
    environment = os.environ | {"PYTHONPATH": str(tree / "src"), "CASEFACTS_MODEL": "none"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-c", "from casefacts.cli import main; main()", *map(str, arguments)]
    before, started = os.times(), time.perf_counter()
    subprocess.run(command, env=environment, check=True, capture_output=True)
    seconds, after = time.perf_counter() - started, os.times()
    return seconds, after.children_user + after.children_system - before.children_user - before.children_system
