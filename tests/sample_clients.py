"""A sample client, read into a store of its own."""

from contextlib import contextmanager

from casefacts.casework.clients import create_client
from casefacts.casework.intake import receiving
from casefacts.casework.intake.samples import SAMPLES
from casefacts.casework.services import open_services
from casefacts.settings import Settings


@contextmanager
def stored_sample(data, folder, name, country):
    """Gives the services and the client."""
    with open_services(Settings(data=data, model="none")) as services:
        client = create_client(services, name.split()[0].lower(), name, country)
        papers = [(path.name, path.read_bytes()) for path in (SAMPLES / folder).iterdir()]
        for document in receiving.accept(services, client, papers):
            receiving.read_document(services, document.id)
        yield services, client
