"""Times a bulk check of 10,000 scenarios, beside copying the same rows into a workbook with no checking."""

import csv
import io
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import xlsxwriter

from casefacts.casework.debt.bulk import check_scenarios
from casefacts.casework.services import open_services
from casefacts.settings import Settings

ROWS = 10_000
TARGET_SECONDS = 10
Result = TypeVar("Result")


def scenarios() -> list[list[str]]:
    """Written as people type them, with one bad row in a hundred."""
    chance = random.Random(1)
    rows = [["Scenario", "Debt", "Income", "Assets"]]
    for n in range(ROWS):
        debt = chance.randrange(1_000, 65_000)
        typed = "lots" if n % 100 == 0 else chance.choice([str(debt), f"£{debt:,}", f"{debt // 1000}k"])
        rows.append([f"Scenario {n}", typed, f"{chance.uniform(0, 110):.2f}", str(chance.randrange(2_800))])
    return rows


def as_workbook(rows: list[list[str]]) -> bytes:
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return output.getvalue()


def timed(name: str, work: Callable[[], Result]) -> Result:
    start, busy = time.perf_counter(), time.process_time()
    result = work()
    print(f"{name:<42}{time.perf_counter() - start:6.2f} s ({time.process_time() - busy:.2f} s of CPU here)")
    return result


def main() -> None:
    rows, text = scenarios(), io.StringIO()
    csv.writer(text).writerows(rows)
    print(f"{ROWS:,} rows; the target is under {TARGET_SECONDS} s")
    timed(
        "Baseline: CSV copied to XLSX, unchecked", lambda: as_workbook(list(csv.reader(io.StringIO(text.getvalue()))))
    )
    with tempfile.TemporaryDirectory() as folder, open_services(Settings(data=Path(folder), model="none")) as services:
        for name, content in (("scenarios.csv", text.getvalue().encode()), ("scenarios.xlsx", as_workbook(rows))):
            outcomes = timed(f"Checked, from {name}", partial(check_scenarios, services, content, name))
            print(f"  {outcomes.tally}")


if __name__ == "__main__":
    main()
