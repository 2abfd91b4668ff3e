"""The rows of the speed table that need no server."""

import io
import shutil
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pypdf

from benchmarks import bulk, reading, search, snap, statements
from benchmarks.papers import Specimen
from benchmarks.papers.statements import generate
from benchmarks.timing import Row, growth, median_seconds, shown, timed, under
from casefacts.casework.debt.bulk import check_scenarios
from casefacts.casework.services import open_services
from casefacts.programmes.snap.rules.oracle import evaluate
from casefacts.settings import Settings

_ROWS_IN_200_PAGES = 9_550
_HARMS = ("clean", "sideways", "from an angle", "shadowed", "blurred")


def long_statement() -> Iterator[Row]:
    def plain_text(paper: Specimen) -> list[str]:
        return [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(paper.content)).pages]

    short, long = generate(3, _ROWS_IN_200_PAGES // 10), generate(3, _ROWS_IN_200_PAGES)
    tenth = median_seconds(partial(statements.read, short))
    parts, ours = timed(partial(statements.read, long))
    texts, theirs = timed(partial(plain_text, long))
    outcome = statements.outcome(long, parts)
    yield Row(
        f"Read, extract and prove a {len(texts)}-page statement",
        f"{shown(ours)}, {ours / theirs:.2f}×, {outcome}",
        f"pypdf's `extract_text`: {shown(theirs)}",
        "at most 2×",
        ours <= 2 * theirs and outcome == "exact",
    )
    yield growth("Ten times the pages", ours, tenth)


def pictures() -> Iterator[Row]:
    if not shutil.which("tesseract"):
        yield Row("First reading of a picture", "not run", "Tesseract is not installed")
        return
    total = reading.Comparison.total([found for _, found in reading.compare(_HARMS)])
    first, both, theirs = (s / len(_HARMS) for s in (total.first_seconds, total.seconds, total.tesseract_seconds))
    yield Row(
        f"First reading of a picture, mean of {len(_HARMS)}",
        f"{shown(first)}, {first / theirs:.2f}×; {total.first_right} of {total.amounts} amounts right",
        f"Tesseract: {shown(theirs)}; {total.tesseract_right} right",
        "at most 2×, as many right",
        first <= 2 * theirs and total.first_right >= total.tesseract_right,
    )
    yield Row("With every figure read again", f"{shown(both)}, {both / theirs:.2f}×; {total.right} right", "the same")


def bulk_check() -> Iterator[Row]:
    rows = bulk.scenarios()
    whole, tenth = bulk.as_workbook(rows), bulk.as_workbook(rows[: 1 + bulk.ROWS // 10])
    copying = timed(partial(bulk.as_workbook, rows))[1]
    with tempfile.TemporaryDirectory() as folder, open_services(Settings(data=Path(folder), model="none")) as services:
        small = median_seconds(partial(check_scenarios, services, tenth, "a.xlsx"))
        large = timed(partial(check_scenarios, services, whole, "a.xlsx"))[1]
    yield under(f"Bulk check of {bulk.ROWS:,} rows", large, f"written unchecked: {shown(copying)}", bulk.TARGET_SECONDS)
    yield growth("Ten times the rows", large, small)


def snap_oracle() -> Iterator[Row]:
    households = snap.every_state()
    rate, bare = (snap.per_second(work, households) for work in (evaluate, snap.bare_arithmetic))
    yield Row(
        "SNAP households a second, on one core",
        f"{rate:,.0f}",
        f"bare arithmetic: {bare:,.0f}",
        f"at least {snap.TARGET:,}",
        rate >= snap.TARGET,
    )


def manual_search() -> Iterator[Row]:
    ours, bare = search.timing()
    yield under("A warm search of a manual", ours, f"embedding the question and asking Chroma: {shown(bare)}", 0.3)
