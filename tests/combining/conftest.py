from dataclasses import replace

import pytest
from fastapi.testclient import TestClient

from casefacts.casework.clients import create_client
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
