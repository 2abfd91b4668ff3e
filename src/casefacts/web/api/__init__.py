"""The JSON API."""

from casefacts.web.api import asking, checks, clients, debt, handing_over, lessons, oversight, review, snap, va

MODULES = (clients, checks, review, debt, handing_over, snap, va, asking, oversight, lessons)
