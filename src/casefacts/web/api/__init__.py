"""The JSON API."""

from casefacts.web.api import asking, checks, clients, handing_over, history, lessons, oversight, review
from casefacts.web.programmes import with_routes

MODULES = (clients, checks, review, history, *with_routes(api=True), handing_over, asking, oversight, lessons)
