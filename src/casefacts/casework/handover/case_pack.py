"""Exports a client's debt check, today's or an earlier one, as a case pack."""

import json
from enum import StrEnum, auto

from pydantic import TypeAdapter

from casefacts.casework.checks import history
from casefacts.casework.services import Services
from casefacts.domain.assessment import Topic
from casefacts.domain.clients import Client
from casefacts.domain.errors import InvalidInput
from casefacts.programmes.debt.outputs.case_pack import case_pack
from casefacts.programmes.debt.rules import DebtAssessment


class PackFormat(StrEnum):
    PDF = auto()
    XLSX = auto()


def stored_debt_check(services: Services, client: Client, check_id: int) -> DebtAssessment:
    body = history.stored_check(services, client, check_id)
    if json.loads(body)["topic"] not in (Topic.DRO_ELIGIBILITY, Topic.BANKRUPTCY_ELIGIBILITY):
        raise InvalidInput("check", "choose a DRO or bankruptcy check")
    return TypeAdapter(DebtAssessment).validate_json(body)


def export(services: Services, client: Client, form: PackFormat, check_id: int | None = None) -> bytes:
    from casefacts.reports.pdf import to_pdf
    from casefacts.reports.workbook import to_xlsx

    if check_id is None:
        assessment = history.current(services, client, Topic.DRO_ELIGIBILITY)
        assert isinstance(assessment, DebtAssessment)
    else:
        assessment = stored_debt_check(services, client, check_id)
    report = case_pack(assessment, f"{client.name} ({client.client_id})")
    return to_pdf(report) if form is PackFormat.PDF else to_xlsx(report)
