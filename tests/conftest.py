import os
import time
import uuid
from pathlib import Path

import hypothesis
import pytest

from casefacts.settings import Settings
from tests.servers import all_read

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the outside documents and cases are not in ../shared")
    return folder


@pytest.fixture
def settings(tmp_path):
    """An embedded installation or, where CI names a PostgreSQL server, one on shared stores."""
    if "CASEFACTS_TEST_POSTGRES_URL" not in os.environ:
        return Settings(data=tmp_path / "data", model="none")
    import psycopg

    server, name = os.environ["CASEFACTS_TEST_POSTGRES_URL"], f"test_{uuid.uuid4().hex}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return Settings(
        data=tmp_path / "data",
        model="none",
        database_url=f"{server}/{name}",
        chroma_url=os.environ["CASEFACTS_TEST_CHROMA_URL"],
        originals_url=f"s3://{os.environ['CASEFACTS_TEST_BUCKET']}/{name}",
    )


@pytest.fixture
def services(settings):
    """The real store, index and reader, in an empty folder."""
    from casefacts.casework.services import open_services

    with open_services(settings) as opened:
        yield opened


@pytest.fixture
def api(services):
    """The app, with its background work running."""
    from fastapi.testclient import TestClient

    from casefacts import jobs
    from casefacts.web.app import create_app

    with jobs.working(services), TestClient(create_app(services), base_url="http://127.0.0.1:8102") as client:
        yield client


@pytest.fixture
def upload(api):
    """upload(client_id, {filename: bytes or text}) makes the client if need be, and waits until all is read."""

    def upload(client_id, files, name="Sam Example", country=None):
        api.post("/api/clients", json={"client_id": client_id, "name": name, "country": country})
        sent = api.post(f"/api/clients/{client_id}/documents", files=[("files", file) for file in files.items()])
        assert sent.status_code == 202, sent.text
        return all_read(api, client_id)

    return upload


@pytest.fixture
def settled(api):
    """settled() waits until no manual is being read, and lists them."""

    def settled():
        for _ in range(2400):
            listed = api.get("/api/manuals").json()
            if all(manual["status"] in ("read", "failed") for manual in listed):
                return listed
            time.sleep(0.05)
        raise TimeoutError

    return settled


@pytest.fixture
def shelve(api, settled):
    """shelve({filename: content}, programme=..., date=...) adds manuals and waits for them."""

    def shelve(files, **given):
        sent = api.post("/api/manuals", files=[("files", file) for file in files.items()], data=given)
        assert sent.status_code == 202, sent.text
        return settled()

    return shelve


@pytest.fixture
def ask(api):
    def ask(question, **more):
        reply = api.post("/api/ask", json={"question": question, **more})
        assert reply.status_code == 200, reply.text
        return reply.json()

    return ask


@pytest.fixture
def user(services):
    """user(name) adds one whose password is "a long password", and gives the headers of their token."""
    from casefacts.casework.access import sign_in, user_accounts
    from casefacts.domain.users import CredentialKind

    def user(name):
        added = user_accounts.add_user(services, name, "a long password")
        return {"authorization": f"Bearer {sign_in.issue(services, added, CredentialKind.TOKEN)}"}

    return user
