"""The adviser's pages."""

from casefacts.web.debt import case_lists, checker, interview, paperwork_pages
from casefacts.web.pages import (
    agency,
    api_docs,
    asking,
    clients,
    dates_and_notes,
    documents,
    history,
    lessons,
    oversight,
    record,
    review,
    sending,
    sign_in,
)
from casefacts.web.snap import calculators, client_pages, quality_pages
from casefacts.web.va import review_pages as va

MODULES = (
    *(clients, documents, history, review, asking, sign_in, oversight, lessons, api_docs),
    *(record, dates_and_notes, sending, agency),
    *(case_lists, interview, checker, paperwork_pages),
    *(quality_pages, client_pages, calculators),
    va,
)
