"""Bulk debt checks, the case pack and the papers that follow a verdict."""

import datetime
from typing import Annotated

from fastapi import APIRouter, Form, Query, Response, UploadFile

from casefacts.casework.debt import bulk, packs, paperwork
from casefacts.casework.debt.packs import PackFormat
from casefacts.casework.debt.paperwork import Ask, Draft
from casefacts.domain.handover import Particulars
from casefacts.web.dependencies import NamedClient, Uses, Visiting
from casefacts.web.rendering import DOCX, XLSX, download
from casefacts.web.uploads import named_contents

router = APIRouter(prefix="/api")

_MEDIA_TYPES = {"pdf": "application/pdf", "xlsx": XLSX, "docx": DOCX, "txt": "text/plain", "csv": "text/csv"}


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
    return download(content, f"case-pack-{client.client_id}.{form}", _MEDIA_TYPES[form])


@router.get("/clients/{client_id}/handover/{paper}", tags=["Hand-over"], response_class=Response)
def download_paper(
    visit: Visiting,
    client: NamedClient,
    paper: Draft,
    ask: Annotated[Ask, Query(description="What the creditor letters ask for.")] = Ask.HOLD,
    debt: Annotated[str | None, Query(description="The id of the one debt to write about.")] = None,
) -> Response:
    """Always a draft from what is known, with each gap marked."""
    content = paperwork.draft(visit.services, client, paper, visit.user.name if visit.user else None, ask, debt)
    name, _, kind = paper.partition(".")
    if paper is Draft.CREDITOR_LETTERS and ask is Ask.BALANCE:
        name = "balance-requests"
    return download(content, f"{name}-{client.client_id}.{kind}", _MEDIA_TYPES[kind])


@router.get("/clients/{client_id}/handover", tags=["Hand-over"])
def get_particulars(services: Uses, client: NamedClient) -> Particulars:
    return paperwork.particulars_of(services, client)


@router.patch("/clients/{client_id}/handover", tags=["Hand-over"])
def change_particulars(services: Uses, client: NamedClient, changes: Particulars) -> Particulars:
    """Fields and creditors that are left out stay as they are."""
    return paperwork.change_particulars(services, client, changes)
