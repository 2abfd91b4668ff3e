"""The adviser's pages."""

from casefacts.web.pages import (
    agency,
    api_docs,
    asking,
    case,
    checker,
    clients,
    dates_and_notes,
    documents,
    drafting,
    interview,
    lessons,
    oversight,
    record,
    review,
    sending,
    sign_in,
    snap,
    va,
)

MODULES = (
    *(clients, documents, case, review, interview, checker, snap, va, asking, sign_in, oversight, lessons, api_docs),
    *(record, drafting, dates_and_notes, sending, agency),
)
