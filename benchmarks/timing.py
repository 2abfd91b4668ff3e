"""A row of the speed table, and the clock behind it."""

import gc
import statistics
import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar

Result = TypeVar("Result")
_MOST_GROWTH = 12


class Row(NamedTuple):
    work: str
    measured: str
    baseline: str
    target: str = "none"
    met: bool | None = None

    def __str__(self) -> str:
        return f"| {' | '.join(self[:4])} | {({True: 'yes', False: '**no**', None: ''})[self.met]} |"


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    gc.collect()  # Or one piece of work pays for the garbage of the last.
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def median_seconds(work: Callable[[], object], times: int = 3) -> float:
    return statistics.median(timed(work)[1] for _ in range(times))


def shown(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.0f} ms"


def under(work: str, seconds: float, baseline: str, limit: float) -> Row:
    return Row(work, shown(seconds), baseline, f"under {shown(limit).replace('.00', '')}", seconds < limit)


def growth(work: str, large: float, tenth: float) -> Row:
    measured = f"{shown(large)}, {large / tenth:.1f}×"
    return Row(work, measured, f"a tenth: {shown(tenth)}", f"at most {_MOST_GROWTH}×", large <= _MOST_GROWTH * tenth)
