"""How the debt reports show a status and an amount."""

from casefacts.domain.assessment import Assessment, Criterion
from casefacts.domain.ranges import Range
from casefacts.programmes.debt.rules.result import FILLS, STATUS_WORDS, show_range
from casefacts.reports.layout import Cell, Shaded


def verdict_cell(assessment: Assessment) -> Shaded:
    return Shaded(assessment.headline, FILLS[assessment.overall_result])


def status_cell(criterion: Criterion) -> Shaded:
    return Shaded(STATUS_WORDS[criterion.status], FILLS[criterion.status])


def amount_cell(amount: Range) -> Cell:
    """A number where there is one figure, so that a spreadsheet can add it up. Otherwise words."""
    return show_range(amount) if amount.value is None else amount.value
