"""Checks a spreadsheet of debt scenarios. Nothing is stored."""

import datetime
from dataclasses import dataclass

from casefacts.casework.services import Services
from casefacts.programmes.debt.scenarios.report import bulk_report, tally
from casefacts.programmes.debt.scenarios.sheet import check_sheets
from casefacts.programmes.debt.topic import near_miss_bands


@dataclass(frozen=True, slots=True)
class Outcomes:
    workbook: bytes
    tally: dict[str, int]
    notes: tuple[str, ...]


def check_scenarios(services: Services, content: bytes, filename: str, as_of: datetime.date | None = None) -> Outcomes:
    from casefacts.reports.workbook import to_xlsx

    pages = services.reader.read(content, filename)
    results, notes = check_sheets(pages, as_of or datetime.date.today(), near_miss_bands(services.settings))
    return Outcomes(to_xlsx(bulk_report(results, notes)), tally(results), notes)
