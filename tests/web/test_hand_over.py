import io

import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from casefacts.casework.intake.samples import SAMPLES
from tests import papers
from tests.opening import text_of
from tests.servers import all_read

pytestmark = pytest.mark.browser
expect.set_options(timeout=90_000)


def test_from_a_verdict_to_every_paper_with_no_figure_typed(server, open_page):
    server.post("/api/clients", json={"client_id": "H1", "name": "Alex Example", "country": "GB"})
    files = [("files", (path.name, path.read_bytes())) for path in (SAMPLES / "eligible").iterdir()]
    server.post("/api/clients/H1/documents", files=files)
    all_read(server, "H1")
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/clients/H1")
    page.get_by_role("link", name="Record", exact=True).click()
    page.locator("#gender").fill("Female")
    page.locator("#gender").press("Enter")
    expect(page.get_by_role("status")).to_have_text("Saved.")
    expect(page.locator("#last_name")).to_have_value("")
    page.locator("#first_name").fill("Alexandra")
    page.get_by_role("button", name="Accept the selected values").click()
    expect(page.locator("#first_name")).to_have_value("Alexandra")
    expect(page.locator("#last_name")).to_have_value("Example")
    expect(page.locator("#address")).to_have_value("1 Invented Street\nExampleton\nEX9 9ZZ")
    page.locator("#ni_number").fill("qq 12 34 56 c")
    page.get_by_role("button", name="Save the record").click()

    page.get_by_role("link", name="Hand-over", exact=True).click()
    page.get_by_label("The option that you recommend").select_option("Debt Relief Order")
    page.locator("#address-1").fill("1 Made-up Way\nZZ1 1ZZ")
    page.get_by_role("button", name="Save", exact=True).click()
    for link, holds in {
        "Sheet in Excel": "1 Made-up Way",
        "Statement in Excel": "1,458.44",
        "Advice letter": "What we recommend\nDebt Relief Order",
        "Ask all to hold action": "1 Made-up Way",
        "Case note": "£18,485.95",
        "Creditors (CSV)": "6252.15",
    }.items():
        with page.expect_download() as download:
            page.get_by_role("link", name=link).click()
        assert holds in text_of(download.value.suggested_filename, download.value.path().read_bytes())

    phone = open_page(viewport={"width": 375, "height": 700})
    phone.goto("/clients/H1/statement")
    assert phone.get_by_role("link", name="£1,458.44").evaluate("link => link.getClientRects().length") == 1

    page.get_by_role("link", name="Open the application sheet").click()
    for label, copied in (("National Insurance number", "QQ123456C"), ("Total of the debts", "18485.95")):
        page.get_by_role("button", name=f"Copy {label}").click()
        expect(page.get_by_role("button", name=f"Copied {label}")).to_be_visible()
        assert page.evaluate("navigator.clipboard.readText()") == copied
    page.get_by_role("link", name="£6,252.15").click()
    expect(page.locator(".place")).to_be_visible()


def test_a_client_retakes_a_poor_photo_on_a_phone(server, page, open_page):
    server.post("/api/clients", json={"client_id": "H2", "name": "Sam Example", "country": "GB"})
    page.goto("/clients/H2")
    page.get_by_role("link", name="Let the client send papers").click()
    page.get_by_role("button", name="Make a link").click()
    phone = open_page(viewport={"width": 375, "height": 700}, has_touch=True)
    phone.goto(page.locator(".verdict code").inner_text())
    sharp, blurred = papers.photo(papers.letter()), io.BytesIO()
    Image.open(io.BytesIO(sharp)).filter(ImageFilter.GaussianBlur(7)).save(blurred, "PNG")
    for label, photo in (("Take a photo", blurred.getvalue()), ("Retake the photo", sharp)):
        phone.get_by_label(label).set_input_files({"name": "image.png", "mimeType": "image/png", "buffer": photo})
    expect(phone.get_by_text("You have sent 1 file.")).to_be_visible()
    page.get_by_role("button", name="Revoke").click()
    expect(page.get_by_text("Revoked")).to_be_visible()
    phone.goto(phone.url)
    expect(phone.get_by_role("alert")).to_contain_text("does not work any more")
