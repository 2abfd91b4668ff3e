"""Exports a client's debt check, today's or an earlier one, as a case pack."""

from enum import StrEnum, auto

from casefacts.casework.debt.results import debt_standing, stored_debt_check
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.programmes.debt.outputs.case_pack import case_pack


class PackFormat(StrEnum):
    PDF = auto()
    XLSX = auto()


def export(services: Services, client: Client, form: PackFormat, check_id: int | None = None) -> bytes:
    from casefacts.reports.printable import to_pdf
    from casefacts.reports.workbook import to_xlsx

    assessment = debt_standing(services, client) if check_id is None else stored_debt_check(services, client, check_id)
    report = case_pack(assessment, f"{client.name} ({client.client_id})")
    return to_pdf(report) if form is PackFormat.PDF else to_xlsx(report)
