"""Bulk debt checks, the case pack, and the history of every topic's checks."""

import datetime
from typing import Annotated

from fastapi import APIRouter, Form, Query, Response, UploadFile

from casefacts.casework.checks import history
from casefacts.casework.debt import bulk, packs
from casefacts.casework.debt.packs import PackFormat
from casefacts.domain.assessment import Assessment
from casefacts.store.history import Check
from casefacts.web.dependencies import NamedClient, Uses, Visiting
from casefacts.web.rendering import XLSX, download
from casefacts.web.uploads import named_contents

router = APIRouter(prefix="/api")

MEDIA_TYPES = {PackFormat.PDF: "application/pdf", PackFormat.XLSX: XLSX}


@router.post("/bulk-check", tags=["Debt advice"], response_class=Response)
def check_in_bulk(services: Uses, file: UploadFile, as_of: Annotated[datetime.date | None, Form()] = None) -> Response:
    """Takes a CSV or XLSX with columns such as `debt`, `income` and `assets`, and gives a coloured Excel report."""
    [(filename, content)] = named_contents([file])
    outcomes = bulk.check_scenarios(services, content, filename, as_of)
    return download(outcomes.workbook, "bulk-check.xlsx", XLSX)


@router.get("/clients/{client_id}/case-pack", tags=["Debt advice"], response_class=Response)
def export_case_pack(
    services: Uses,
    client: NamedClient,
    form: Annotated[PackFormat, Query(alias="format")] = PackFormat.PDF,
    check: Annotated[int | None, Query(description="An earlier check. Today's DRO check, if left out.")] = None,
) -> Response:
    """The verdict, creditor list, budget, assets, open questions and the source of every figure."""
    content = packs.export(services, client, form, check)
    return download(content, f"case-pack-{client.client_id}.{form}", MEDIA_TYPES[form])


@router.get("/clients/{client_id}/checks", tags=["History"])
def list_checks(services: Uses, client: NamedClient) -> list[Check]:
    """Newest first."""
    return history.list_checks(services, client)


@router.get("/clients/{client_id}/checks/{check_id}", tags=["History"], response_model=Assessment)
def show_check(services: Uses, client: NamedClient, check_id: int) -> Response:
    """The assessment exactly as it was given, whatever has changed since."""
    return Response(history.stored_check(services, client, check_id), media_type="application/json")


@router.get("/alerts", tags=["History"])
def list_alerts(services: Uses, visit: Visiting) -> list[Check]:
    """The checks, of any client, whose change of result nobody has yet acknowledged."""
    return visit.visible(history.open_alerts(services))


@router.delete("/clients/{client_id}/checks/{check_id}/alert", tags=["History"], status_code=204)
def acknowledge_alert(services: Uses, client: NamedClient, check_id: int) -> None:
    """The check stays in the history."""
    history.acknowledge_alert(services, client, check_id)
