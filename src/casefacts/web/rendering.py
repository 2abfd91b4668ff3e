"""Pages from templates, and the filters that they share."""

from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

import jinja2
from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from casefacts.casework.checks import caseload
from casefacts.domain.assessment import PROGRAMME_NAMES, PROGRAMMES
from casefacts.domain.clients import Client
from casefacts.domain.kinds import AssetKind, DebtKind, IncomeKind, SpendingCategory
from casefacts.domain.masking import masked
from casefacts.domain.money import Country, Frequency
from casefacts.domain.ranges import Range
from casefacts.domain.review import Source
from casefacts.programmes.debt.rules.result import STATUS_WORDS
from casefacts.web.charts import Scale
from casefacts.web.field_labels import with_fields_named
from casefacts.web.filters import FILTERS, IN_THE_US
from casefacts.web.navigation import MENU, tabs_for
from casefacts.web.programmes import PLAIN

DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_OF_PROGRAMMES = {each.parent.name: jinja2.FileSystemLoader(each) for each in Path(__file__).parent.glob("*/templates")}
"""The template `snap/run.html` is the file `snap/templates/run.html`."""


class _Address(str):
    """Shown as it is, since masking would break the link."""


def client_url(client: Client | str, path: str = "") -> str:
    return _Address(f"/clients/{quote(client if isinstance(client, str) else client.client_id, safe='')}{path}")


def evidence_url(client: Client | str, source: Source) -> str:
    """The page that a value came from, with its place marked."""
    evidence = source.evidence
    place = {"fact": source.fact_id} if source.fact_id else {"line": evidence.line}
    return page_url(client, source.document_id, evidence.page, **place)


def page_url(client: Client | str, document_id: str, page: int, **place: object) -> str:
    """`place` is a `fact`, or a `line` and perhaps how many `lines`."""
    return client_url(client, f"/documents/{document_id}/pages/{page}?{urlencode(place)}".rstrip("?"))


def here(request: Request) -> str:
    """This page, for a form to come back to."""
    address = b"?".join(filter(None, (request.scope["raw_path"], request.scope["query_string"])))
    return _Address(address.decode(errors="replace"))


def open_questions(request: Request, client: Client) -> int:
    return caseload.open_questions(request.app.state.services, client)


def _shown(value: object) -> object:
    """Identity and card numbers are masked wherever text is shown. `|e` keeps a form's own value whole."""
    return masked(value) if type(value) is str else value


templates = jinja2.Environment(
    loader=jinja2.ChoiceLoader([jinja2.PackageLoader("casefacts.web"), jinja2.PrefixLoader(_OF_PROGRAMMES)]),
    autoescape=True,
    finalize=_shown,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters.update(FILTERS, masked=masked)
templates.globals.update(
    client_url=client_url,
    evidence_url=evidence_url,
    page_url=page_url,
    here=here,
    open_questions=open_questions,
    tabs_for=tabs_for,
    scale=Scale.fitting,
    Frequency=Frequency,
    Range=Range,
    MENU=MENU,
    PROGRAMMES=PROGRAMMES,
    PROGRAMME_NAMES=PROGRAMME_NAMES,
    PLAIN=PLAIN,
    STATUS_WORDS=STATUS_WORDS,
    KINDS={"debt": DebtKind, "income": IncomeKind, "spending": SpendingCategory, "assets": AssetKind},
)


def render(request: Request, template: str, *, status: int = 200, **values: Any) -> Response:
    """A page that is about no one client takes its words and dates from the value `country`."""
    client = values.get("client")
    country = client.country if isinstance(client, Client) else values.get("country")
    is_us = Country.US in (country, PROGRAMMES.get(template.partition("/")[0]))
    earlier = IN_THE_US.set(is_us)
    try:
        page = templates.get_template(template).render(
            request=request, language="en-US" if is_us else "en-GB", **values
        )
    finally:
        IN_THE_US.reset(earlier)
    return HTMLResponse(with_fields_named(page), status)


def redirect(url: str) -> Response:
    """After a form, so that reloading the page does not send it again."""
    return RedirectResponse(url, status_code=303)


def download(content: bytes, filename: str, media_type: str = "application/octet-stream") -> Response:
    disposition = f"attachment; filename*=utf-8''{quote(filename, safe='')}"
    return Response(content, media_type=media_type, headers={"content-disposition": disposition})
