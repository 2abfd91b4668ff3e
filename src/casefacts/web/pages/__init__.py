"""The adviser's pages."""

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
    plain_check,
    record,
    review,
    sending,
    sign_in,
)
from casefacts.web.programmes import with_routes

MODULES = (
    *(clients, documents, history, review, asking, sign_in, oversight, lessons, api_docs),
    *(record, dates_and_notes, sending, agency, plain_check),
    *with_routes(api=False),
)
