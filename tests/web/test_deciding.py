"""An adviser puts a case right in the browser, and every page and the pack then agree."""

import io

import openpyxl
import pypdf
import pytest
from playwright.sync_api import expect

from tests import papers
from tests.web.test_journeys import add_client, verdict

pytestmark = pytest.mark.browser


def add_papers(page, files):
    page.get_by_role("link", name="Overview", exact=True).click()
    page.wait_for_load_state()
    held = page.locator("#documents .entry").count()
    page.locator("#files").set_input_files(
        [
            {"name": name, "mimeType": "application/octet-stream", "buffer": text.encode()}
            for name, text in files.items()
        ]
    )
    expect(page.locator("#documents :is(.tag--read, .tag--failed)")).to_have_count(held + len(files))


def everywhere(page, reference, headline, total):
    """Checks the pages and both packs, and returns the creditors' rows of the Excel one."""
    for tab in ("Review", "Budget", "Assets", "Creditors"):
        page.get_by_role("link", name=tab, exact=True).click()
        expect(verdict(page)).to_contain_text(headline)
    expect(page.locator(".sum strong.number")).to_have_text(f"£{total:,}")
    page.get_by_role("link", name="Overview", exact=True).click()
    expect(verdict(page)).to_contain_text(headline)
    expect(page.locator("#limit-debt .figure")).to_contain_text(f"£{total:,}")
    pdf, xlsx = (
        io.BytesIO(page.request.get(page.get_by_role("link", name=name).get_attribute("href")).body())
        for name in ("Case pack to print", "Case pack (Excel)")
    )
    printed = pypdf.PdfReader(pdf).pages[0].extract_text()
    assert (headline in printed, f"£{total:,}" in printed) == (True, True)
    page.goto(f"/?search={reference}")
    expect(page.locator(".entry", has_text=reference)).to_contain_text(headline)
    return list(openpyxl.load_workbook(xlsx)["Creditors"].values)


def test_an_unreadable_paper_is_supplied_by_hand(page):
    add_client(page, "Sam Example", "D1")
    files = {"letter.txt": papers.letter("9,000.00"), "pay.txt": papers.PAY_NOTE, "assets.txt": papers.ASSETS}
    add_papers(page, files | {"scan.pdf": "%PDF-1.4 cut short"})
    page.get_by_role("link", name="Review 1 open question").click()
    page.get_by_text("It shows a debt: type it in").click()
    page.get_by_label("Creditor", exact=True).fill("Madeup Cards")
    page.get_by_role("textbox", name="Amount").fill("£2,345")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_role("heading", name="Nothing to review")).to_be_visible()
    rows = everywhere(page, "D1", "Within the money limits", 11345)
    assert ["Adviser's figure" in str(row) for row in rows if {9000, 2345} & set(row)] == [False, True]


def test_a_letter_is_replaced_by_a_newer_one(page):
    add_client(page, "Sam Example", "D2")
    older = papers.letter("49,000.00").replace("2 December", "2 June")
    add_papers(page, {"june.txt": older, "pay.txt": papers.PAY_NOTE, "assets.txt": papers.ASSETS})
    expect(verdict(page)).to_contain_text("Within the money limits")
    page.get_by_role("link", name="Creditors").click()
    page.get_by_text("Sources and changes").click()
    page.get_by_label("Joint debt").check()
    page.get_by_role("button", name="Save changes").click()

    add_papers(page, {"december.txt": papers.letter("53,500.00")})
    page.get_by_role("link", name="Creditors").click()
    expect(page.locator(".entry")).to_contain_text("both print the number PF-1000451")
    page.get_by_role("link", name="Overview", exact=True).click()
    june = page.locator("#documents .entry", has_text="june.txt")
    june.locator("summary").click()
    june.get_by_label("I understand").check()
    june.get_by_role("button", name="Erase this file").click()
    expect(june).to_have_count(0)
    page.get_by_role("link", name="Creditors").click()
    expect(page.get_by_label("Joint debt")).to_be_checked()
    rows = everywhere(page, "D2", "Not eligible", 53500)
    assert ["joint" in str(row).lower() for row in rows if "PF-1000451" in row] == [True]
