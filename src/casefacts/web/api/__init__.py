"""The JSON API."""

from casefacts.web.api import asking, checks, clients, debt, lessons, oversight, review, snap, va

MODULES = (clients, checks, review, debt, snap, va, asking, oversight, lessons)
