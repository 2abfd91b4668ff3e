"""The adviser's pages."""

from casefacts.web.pages import (
    api_docs,
    asking,
    case,
    checker,
    clients,
    interview,
    lessons,
    oversight,
    papers,
    review,
    sign_in,
    snap,
    va,
)

MODULES = (clients, papers, case, review, interview, checker, snap, va, asking, sign_in, oversight, lessons, api_docs)
