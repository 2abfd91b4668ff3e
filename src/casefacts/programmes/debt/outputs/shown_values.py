"""How the debt reports show a status and an amount."""

from casefacts.domain.assessment import Assessment, Criterion, Outcome
from casefacts.domain.ranges import Range
from casefacts.domain.review import Source
from casefacts.programmes.debt.rules.result import FILLS, STATUS_WORDS, show_range
from casefacts.reports.contents import Cell, Shaded


def place(source: Source) -> str:
    evidence = source.evidence
    return f"{source.filename}, " + (f"page {evidence.page}" if evidence.box else f"line {evidence.line}")


def marked_cell(mark: str) -> Shaded | None:
    """A gap or a doubt, coloured so that it is not missed."""
    return Shaded(mark, FILLS[Outcome.REQUIRES_REVIEW]) if mark else None


def verdict_cell(assessment: Assessment) -> Shaded:
    return Shaded(assessment.headline, FILLS[assessment.overall_result])


def status_cell(criterion: Criterion) -> Shaded:
    return Shaded(STATUS_WORDS[criterion.status], FILLS[criterion.status])


def amount_cell(amount: Range) -> Cell:
    """A number where there is one figure, so that a spreadsheet can add it up. Otherwise words."""
    return show_range(amount) if amount.value is None else amount.value
