"""The report of a bulk check: a coloured row for each scenario, and a summary."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from casefacts.domain.assessment import Assessment, Outcome
from casefacts.domain.ranges import Range
from casefacts.programmes.debt.outputs.shown_values import amount_cell, status_cell, verdict_cell
from casefacts.programmes.debt.rules.position import LIMITS
from casefacts.reports.contents import Cell, Column, Report, Section, Shaded

ERROR = "error"
_ERROR_FILL = "#e6d5f2"
_COLUMNS = (
    *(Column("Row", 8), Column("Scenario", 24), Column("Result", 46)),
    *(Column(heading, 14) for name in ("Debt", "Surplus", "Assets") for heading in (name, f"{name} test", "Over by")),
    *(Column("As of", 13), Column("Problem or other finding", 70)),
)


@dataclass(frozen=True, slots=True)
class Result:
    """All that the report keeps of one scenario."""

    outcome: str
    """An overall result, or `ERROR`."""
    cells: tuple[Cell, ...]
    warnings: tuple[str, ...] = ()


def checked(row: int | str, label: str, assessment: Assessment, unused: Sequence[str]) -> Result:
    found = {criterion.criterion: criterion for criterion in assessment.criteria}
    cells: list[Cell] = [row, label, verdict_cell(assessment)]
    for name in LIMITS:
        limit = found.pop(name, None)
        cells += (amount_cell(Range(limit.low, limit.high)), status_cell(limit), limit.gap) if limit else [None] * 3
    others = " ".join(f"{c.title}: {c.explanation}" for c in found.values() if c.status is not Outcome.ELIGIBLE)
    others = f"{others} Not used: {', '.join(unused)}.".strip() if unused else others
    warnings = (f"Rules: {assessment.rule_version}.", *assessment.warnings)
    return Result(assessment.overall_result, (*cells, assessment.as_of, others or None), warnings)


def refused(row: int | str, label: str, problem: str) -> Result:
    return Result(
        ERROR, (row, label, Shaded("Error: not checked", _ERROR_FILL), *[None] * (len(_COLUMNS) - 4), problem)
    )


def tally(results: Sequence[Result]) -> dict[str, int]:
    """How many scenarios had each result, in words that claim no more than was checked."""
    words = {
        Outcome.ELIGIBLE: "Within the money limits",
        Outcome.REQUIRES_REVIEW: "Needs review",
        Outcome.NOT_ELIGIBLE: "Not eligible",
        Outcome.UNKNOWN: "Not enough is known",
        ERROR: "Error",
    }
    counts = Counter(result.outcome for result in results)
    return {text: counts[outcome] for outcome, text in words.items()}


def bulk_report(results: Sequence[Result], notes: Sequence[str]) -> Report:
    warnings = dict.fromkeys(warning for result in results for warning in result.warnings)
    reading = "Surplus is what is spare each month. An empty cell is unknown, never zero. A near miss does not qualify."
    totals = list(tally(results).items())
    return Report(
        "Bulk debt check",
        f"{len(results):,} scenarios",
        [
            Section("Results", (), _COLUMNS, [result.cells for result in results]),
            Section("Summary", [reading, *notes, *warnings], [Column("Result", 90), Column("Scenarios", 14)], totals),
        ],
    )
