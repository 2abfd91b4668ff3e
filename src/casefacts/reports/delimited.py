"""A table as CSV, for another system to import."""

import csv
import io
from collections.abc import Iterable, Sequence
from decimal import Decimal

from casefacts.reports.contents import Cell

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def to_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """With the mark by which Excel knows UTF-8. Dates are ISO, and amounts are bare figures."""
    output = io.StringIO()
    csv.writer(output).writerows(map(_written, row) for row in rows)
    return output.getvalue().encode("utf-8-sig")


def _written(cell: Cell) -> Cell:
    if isinstance(cell, Decimal):
        return f"{cell:.2f}"
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
