"""Loads the invented clients of sample_docs/."""

import json

from casefacts.casework.access import oversight
from casefacts.casework.checks.interview import save_answers
from casefacts.casework.clients import create_client, find_client
from casefacts.casework.intake.loose_files import papers_in
from casefacts.casework.intake.receiving import accept
from casefacts.casework.services import Services
from casefacts.domain.money import Country
from casefacts.domain.users import Deed
from casefacts.programmes.registry import Interview
from casefacts.settings import BUNDLED

SAMPLES = BUNDLED / "sample_docs"


def sample_details() -> dict[str, dict[str, str]]:
    """What each sample's `<folder>.json` says of it, by client reference."""
    described = (json.loads(path.read_bytes()) | {"folder": path.stem} for path in sorted(SAMPLES.glob("*.json")))
    return {details["client_id"]: details for details in described}


def load_samples(services: Services) -> None:
    """Each is loaded once, so that one which has been erased stays so. The audit log is what remembers."""
    for client_id, details in sample_details().items():
        loading = f"casefacts serve --demo {details['folder']}"
        if oversight.has_recorded(services, loading):
            continue
        if find_client(services, client_id) is None:
            client = create_client(services, client_id, details["name"], Country(details["country"]))
            if answers := details.get("answers"):
                save_answers(services, client, Interview.model_validate(answers), by="sample")
            accept(
                services, client, [(path.name, path.read_bytes()) for path in papers_in(SAMPLES / details["folder"])]
            )
        oversight.record(services, None, Deed.CHANGED, loading)
