import datetime
import re

import pypdf
import pytest
from playwright.sync_api import expect

from benchmarks.va_evidence import typeset
from tests.programmes.va.reading import letter, nexus
from tests.web.va.test_pages import RECENTLY

pytestmark = pytest.mark.browser


def test_from_a_decision_and_a_nexus_letter_to_the_filled_form_for_each_issue(page):
    rulings = (f"Service connection for {name} is denied." for name in ("sleep apnea", "tinnitus"))
    opinion = "In my opinion his sleep apnea is at least as likely as not due to service. He denies tinnitus."
    papers = {
        "decision.pdf": letter(*rulings, date=f"{RECENTLY:%B %d, %Y}"),
        "nexus.pdf": nexus(opinion, f"{RECENTLY + datetime.timedelta(days=9):%B %d, %Y}"),
    }
    page.goto("/")
    page.get_by_role("link", name="Add a client").click()
    page.get_by_label("Full name").fill("Sam Example")
    page.get_by_label("Your reference").fill("VET1")
    page.get_by_label("United States").check()
    page.get_by_role("button", name="Add client").click()
    files = [{"name": name, "mimeType": "application/pdf", "buffer": typeset(text)} for name, text in papers.items()]
    page.locator("input[type=file]").first.set_input_files(files)
    expect(page.locator("#documents .tag--read")).to_have_count(2, timeout=90_000)

    def open_va():
        page.locator("main").get_by_role("link", name="VA", exact=True).click()

    page.reload()
    open_va()
    page.get_by_role("link", name="Add the veteran’s details").click()
    page.get_by_label("Social Security number").fill("123-45-6789")
    page.get_by_role("button", name="Save").first.click()
    open_va()
    for form, has, lacks in (("20-0995", "sleep apnea", "tinnitus"), ("20-0996", "tinnitus", "sleep apnea")):
        with page.expect_download() as download:
            page.get_by_role("link", name=re.compile(f"Download .*{form}")).click()
        values = " ".join(filter(None, pypdf.PdfReader(download.value.path()).get_form_text_fields().values()))
        assert (has in values, lacks in values, "6789" in values) == (True, False, True)
