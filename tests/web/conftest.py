import shutil

import pytest

from casefacts.casework.intake.samples import sample_details
from tests.servers import all_read, serving


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served"), "--demo") as served:
        for client_id in sample_details():
            all_read(served, client_id)
        yield served


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium")
    assert chromium, "these tests need chromium on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def open_page(browser, server):
    """open_page(**options) gives a tab. The test fails if a script breaks or anything loads from another host."""
    contexts, faults = [], []

    def open_page(**options):
        contexts.append(context := browser.new_context(base_url=str(server.base_url), **options))
        context.set_default_timeout(90_000)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
        page.on("request", lambda request: request.url.startswith(str(server.base_url)) or faults.append(request.url))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(open_page):
    return open_page()
