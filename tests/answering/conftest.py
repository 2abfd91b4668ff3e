import time

import pytest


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
