"""The pages about one client."""

from casefacts.domain.clients import Client
from casefacts.domain.money import Country

_TABS = (
    ("Overview", "", None),
    ("Record", "/record", None),
    ("Review", "/review", None),
    ("Creditors", "/creditors", Country.GB),
    ("Budget", "/budget", Country.GB),
    ("Assets", "/assets", Country.GB),
    ("Interview", "/interview", Country.GB),
    ("Chase list", "/chase", Country.GB),
    ("Hand-over", "/handover", Country.GB),
    ("SNAP", "/snap", Country.US),
    ("VA", "/va", Country.US),
    ("Notes", "/notes", None),
    ("Search", "/search", None),
    ("History", "/history", None),
    ("Privacy", "/privacy", None),
)


def tabs_for(client: Client) -> list[tuple[str, str]]:
    """The name and path of each that applies in the client's country."""
    return [(name, path) for name, path, only in _TABS if only is None or client.country in (None, only)]
