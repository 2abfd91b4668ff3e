import base64
import io

import openpyxl
import pypdf
import pytest
from PIL import Image
from playwright.sync_api import expect

from casefacts.casework.intake.samples import SAMPLES
from tests import papers
from tests.servers import all_read

pytestmark = pytest.mark.browser
expect.set_options(timeout=90_000)

DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, base64] of files) {
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), c => c.charCodeAt(0))], name));
  }
  document.querySelector(".drop").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def add_client(page, name, reference):
    page.goto("/")
    page.get_by_role("link", name="Add a client").click()
    page.get_by_label("Full name").fill(name)
    page.get_by_label("Your reference").fill(reference)
    page.get_by_role("button", name="Add client").click()


def copy_of(server, sample, name, reference):
    server.post("/api/clients", json={"client_id": reference, "name": name, "country": "GB"})
    files = [("files", (path.name, path.read_bytes())) for path in (SAMPLES / sample).iterdir()]
    server.post(f"/api/clients/{reference}/documents", files=files)
    all_read(server, reference)


def verdict(page):
    return page.locator(".verdict")


def test_a_new_client_to_a_verdict_and_on_through_the_interview(page):
    add_client(page, "Alex Example", "J1")
    expect(page.get_by_role("link", name="check typed figures instead")).to_be_visible()
    page.wait_for_load_state()
    page.evaluate(DROP, [(p.name, base64.b64encode(p.read_bytes()).decode()) for p in (SAMPLES / "eligible").iterdir()])
    expect(page.locator("#documents .tag--read")).to_have_count(7)
    expect(verdict(page)).to_contain_text("Within the money limits")
    expect(page.locator("#limit-debt .figure")).to_have_text("£18,485.95")

    page.get_by_role("link", name="Go through the interview").click()
    page.locator("#owns_home").get_by_label("Yes").check()
    page.get_by_label("None of these").check()
    page.get_by_role("button", name="Save the answers").click()
    expect(page.locator(".verdict--not_eligible")).to_be_visible()
    page.goto("/")
    expect(page.locator(".alert", has_text="Alex Example").first).to_contain_text("to “Not eligible")


def test_a_locked_file_asks_for_its_password(page):
    writer, locked = pypdf.PdfWriter(clone_from=SAMPLES / "too-little" / "payslip.pdf"), io.BytesIO()
    writer.encrypt("open sesame", algorithm="AES-256")
    writer.write(locked)
    add_client(page, "Dee Placeholder", "J2")
    page.locator("#files").set_input_files(
        {"name": "pay.pdf", "mimeType": "application/pdf", "buffer": locked.getvalue()}
    )
    for password in ("wrong", "open sesame"):
        page.get_by_label("The file’s password").fill(password)
        page.get_by_role("button", name="Unlock").click()
    expect(page.locator("#limit-income .figure")).to_have_text("At most £1,458.44")


def test_a_conflict_is_resolved_by_keyboard_alone(page, server):
    copy_of(server, "conflicting", "Casey Specimen", "J3")
    page.goto("/clients/J3")
    for _ in range(40):
        page.keyboard.press("Tab")
        if "open question" in page.evaluate("document.activeElement.textContent"):
            break
    page.keyboard.press("Enter")
    expect(page.locator("rect.place")).to_have_count(2)
    expect(verdict(page)).to_contain_text("Needs review")
    page.keyboard.press(page.locator(".choice", has_text="£32,100").get_attribute("data-key"))
    expect(verdict(page)).to_contain_text("Within the money limits")

    page.get_by_role("button", name="Undo").press("Enter")
    expect(verdict(page)).to_contain_text("Needs review")
    page.wait_for_load_state()
    page.keyboard.press("t")
    page.keyboard.type("£40,000\n")
    expect(page.locator(".verdict--not_eligible")).to_be_visible()
    expect(page.get_by_role("heading", name="Nothing to review")).to_be_visible()


def test_a_total_opens_into_its_parts_and_each_into_its_page(page):
    page.goto("/clients/CLIENT123")
    page.locator("#limit-debt summary").click()
    page.locator("#limit-debt").get_by_role("link", name="£993").click()
    expect(page.locator(".ticks")).to_contain_text("Balance outstanding")
    page.wait_for_load_state()

    # Inside the highlight there is ink, and just to its left the page is blank.
    mark, picture = page.locator("rect.place").bounding_box(), page.locator(".sheet img").bounding_box()
    image = Image.open(io.BytesIO(page.request.get(page.locator(".sheet img").get_attribute("src")).body())).convert(
        "L"
    )
    zoom = image.width / picture["width"]
    left, top = (mark["x"] - picture["x"]) * zoom, (mark["y"] + mark["height"] / 3 - picture["y"]) * zoom
    width, bottom = mark["width"] * zoom, top + mark["height"] / 3 * zoom
    assert image.crop((left, top, left + width, bottom)).getextrema()[0] < 100
    assert image.crop((left - width, top, left, bottom)).getextrema()[0] > 200


def test_a_what_if_changes_the_result_and_is_not_saved(page):
    page.goto("/clients/CLIENT123")
    page.get_by_role("link", name="What if").click()
    expect(page.locator("#limit-debt .tag").first).to_have_text("Near miss")
    page.get_by_label("Total debt").fill("49k")
    page.get_by_role("button", name="Check eligibility").click()
    expect(page.locator("#limit-debt .figure")).to_have_text("£49,000 What if")
    expect(page.locator(".diagram svg")).to_be_visible()
    page.goto("/clients/CLIENT123")
    expect(page.locator("#limit-debt .figure")).to_have_text("£51,234")


def test_a_bulk_check_downloads_its_report(page):
    page.goto("/bulk")
    rows = b"Scenario,Debt,Income,Assets\nA,45000,70,1500\nB,60k,70,1500\n"
    page.get_by_label("Spreadsheet", exact=True).set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": rows}
    )
    with page.expect_download() as download:
        page.get_by_role("button", name="download the report").click()
    sheet = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes())).worksheets[0]
    found = {name: " ".join(map(str, row)) for row in sheet.values for name in "AB" if name in row}
    assert "Within the money limits" in found["A"]
    assert "Not eligible" in found["B"]


def test_forms_work_with_scripts_off(open_page, server):
    page = open_page(java_script_enabled=False)
    add_client(page, "Sam Example", "J4")
    page.locator("#files").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": papers.letter().encode()}
    )
    page.get_by_role("button", name="Add papers").click()
    page.wait_for_load_state()
    all_read(server, "J4")
    page.get_by_role("link", name="Creditors").click()
    page.get_by_text("Sources and changes").click()
    page.locator(".entry").get_by_label("Amount").fill("lots")
    page.get_by_label("Joint debt").check()
    page.get_by_role("button", name="Save changes").click()
    expect(page.get_by_role("alert")).to_contain_text("Enter an amount")
    page.get_by_label("Amount").fill("£900")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".entry .figure")).to_have_text("£900 Adviser’s figure")
    assert server.get("/api/clients/J4/case").json()["case"]["debts"][0]["joint"]


@pytest.mark.parametrize("script", ["app", "handover"])
def test_no_key_or_file_can_come_before_a_pages_script_is_ready(page, script):
    held = []
    page.route(f"**/static/{script}.js", lambda route: held.append(route))
    with page.expect_request(f"**/static/{script}.js"):
        page.goto("/clients/CLIENT123/application", wait_until="commit")
    page.wait_for_timeout(500)
    assert page.locator("main").count() == 0
    held[0].continue_()
    expect(page.locator("main")).to_be_visible()
