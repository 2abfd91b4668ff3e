import datetime
from dataclasses import replace

import pytest
from fastapi.testclient import TestClient

from benchmarks.papers.means import typeset
from casefacts.casework.clients import create_client
from casefacts.casework.intake.finding import new_document
from casefacts.casework.intake.loose_files import fact_finder
from casefacts.combining import combine
from casefacts.settings import Settings
from casefacts.store import documents
from casefacts.web.app import create_app


@pytest.fixture
def web(services):
    return TestClient(create_app(services), base_url="http://127.0.0.1:8102")


@pytest.fixture
def client(services):
    return create_client(services, "C1", "Sam Example")


@pytest.fixture
def hold(services, client):
    def hold(*papers):
        with services.database.writing() as connection:
            for document in papers:
                documents.add(connection, client.key, replace(document, sha256=document.id))
                documents.save_result(connection, document, 1)
        return papers

    return hold


@pytest.fixture(scope="module")
def case_of():
    with fact_finder(Settings(model="none")) as finder:

        def case_of(*texts):
            files = {f"{number}.pdf": typeset(text) for number, text in enumerate(texts)}
            read = [finder.read(new_document(name, name, content), content)[0] for name, content in files.items()]
            return combine(read, (), as_of=datetime.date(2026, 12, 5), client_name="Jo Smith")

        yield case_of
