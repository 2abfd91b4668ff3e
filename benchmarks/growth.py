"""The rows of the speed table that show time and memory growing with the job."""

import datetime
import json
import random
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.clients import check
from benchmarks.timing import Row, shown
from casefacts.domain.documents import Document, FileStatus
from casefacts.domain.money import Country
from casefacts.extraction.pipeline import extract
from casefacts.reading import read_file

Files = dict[str, str]
_MOST_GROWTH = 15
_SYLLABLES = ("ka", "lo", "mir", "ten", "su", "var", "bel", "dor", "fen", "gu", "hal", "nor", "pel", "ri", "wen", "zo")


def _name(number: int) -> str:
    return "".join(random.Random(number).choices(_SYLLABLES, k=4)).title()


def _export(rows: int, credits: float) -> Files:
    """One year's rows, so more of them are also denser."""
    chance, balance, lines = random.Random(1), 0, ["Date,Description,Amount,Balance"]
    for number in range(rows):
        day = datetime.date(2025, 12, 1) + datetime.timedelta(365 * number // rows)
        pence = chance.randrange(100, 20_000) * (1 if chance.random() < credits else -1)
        balance += pence
        lines.append(f"{day},{_name(chance.randrange(rows // 10))},{pence / 100:.2f},{balance / 100:.2f}")
    return {"export.csv": "\n".join(lines)}


def _debt_list(debts: int) -> Files:
    rows = (f"{_name(n)} Finance,AC{7919 * (n + 100)},£{100 + 7 * n}.50" for n in range(debts))
    return {"debts.csv": "\n".join(["Creditor,Reference,Balance owed", *rows])}


def _letters(debts: int) -> Files:
    return {
        f"{n}.txt": f"{_name(n)} Finance Ltd\n\n2 December 2026\nAgreement number: AC{7919 * (n + 100)}\n\n"
        f"Dear Sam Example,\n\nYour loan is in default. The total balance outstanding is £{100 + 7 * n}.50.\n"
        for n in range(debts)
    }


def _one_line(entries: int) -> Files:
    rows = [{"date": "2026-11-02", "description": _name(n), "amount": f"-{n % 90 + 1}.25"} for n in range(entries)]
    return {"export.txt": json.dumps(rows)}


JOBS: dict[str, tuple[Callable[[int], Files], int]] = {
    "rows of a download": (partial(_export, credits=0.05), 20_000),
    "rows, half of them credits": (partial(_export, credits=0.5), 20_000),
    "debts in one list": (_debt_list, 500),
    "creditors' letters": (_letters, 500),
    "entries on one line": (_one_line, 4_000),
}


def read(files: Files) -> list[Document]:
    return [
        Document(
            name, name, FileStatus.READ, parts=extract(read_file(text.encode(), name), name, Country.GB), sha256=name
        )
        for name, text in files.items()
    ]


def _cost(work: Callable[[], object]) -> tuple[float, int]:
    """The least processor time of three runs, and the most memory that Python held during another."""
    times = []
    for _ in range(3):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def tenfold() -> Iterator[Row]:
    for what, (make, size) in JOBS.items():
        files = make(size // 10), make(size)
        works = {"Reading": [partial(read, each) for each in files]}
        works["Checking"] = [partial(check, read(each), "Sam Example") for each in files]
        for stage, both in works.items():
            (tenth, tenth_peak), (seconds, peak) = map(_cost, both)
            ratios = seconds / tenth, peak / tenth_peak
            yield Row(
                f"{stage} {size:,} {what}",
                f"{shown(seconds)}, {ratios[0]:.1f}×; memory {ratios[1]:.1f}×",
                f"a tenth: {shown(tenth)}",
                f"at most {_MOST_GROWTH}×",
                max(ratios) <= _MOST_GROWTH,
            )
