"""The JSON API."""

from casefacts.web.api import asking, checks, clients, handing_over, history, lessons, oversight, review
from casefacts.web.debt import api as debt
from casefacts.web.snap import api as snap
from casefacts.web.va import api as va

MODULES = (clients, checks, review, history, debt, handing_over, snap, va, asking, oversight, lessons)
