"""The main menu, and the pages about one client. Each is a name and a path."""

from casefacts.domain.assessment import PROGRAMMES
from casefacts.domain.clients import Client
from casefacts.web.programmes import PACKAGES, PLAIN

MENU = (
    ("Clients", "/"),
    ("Diary", "/diary"),
    *(entry for package in PACKAGES.values() for entry in getattr(package, "MENU", ())),
    ("Ask the manuals", "/ask"),
)


def tabs_for(client: Client) -> list[tuple[str, str]]:
    """With those of each programme in the client's country."""
    local = (package for name, package in PACKAGES.items() if client.country in (None, PROGRAMMES[name]))
    return [
        *(("Overview", ""), ("Record", "/record"), ("Review", "/review")),
        *(tab for package in local for tab in getattr(package, "TABS", ())),
        *((topic.heading, f"/{topic}") for topic in PLAIN if client.country in (None, topic.country)),
        *(("Notes", "/notes"), ("Search", "/search"), ("History", "/history"), ("Privacy", "/privacy")),
    ]
