import pytest
from axe_playwright_python.sync_playwright import Axe

from casefacts.casework.intake.samples import sample_details

pytestmark = pytest.mark.browser

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
BY_TOPIC = {details["topic"]: client_id for client_id, details in sample_details().items()}
TABS = ("", "/review", "/creditors", "/budget", "/assets", "/interview", "/chase", "/history", "/privacy", "/search")
HAND_OVER = ("/record", "/handover", "/application", "/statement", "/notes", "/upload-links")
PAGES = [
    *(
        "/",
        "/new-client",
        "/check",
        "/check?debt=lots",
        "/check?client_id=CLIENT123",
        "/bulk",
        "/snap",
        "/snap/people",
        "/va",
        "/va/ratings?percent=50&limb=",
        "/forms",
    ),
    *("/ask", "/admin", "/admin/audit", "/admin/lessons", "/docs", "/nowhere", "evidence"),
    *("/diary", "/admin/agency", "upload link"),
    *(f"/clients/SAMPLE-CONFLICT{tab}" for tab in (*TABS, *HAND_OVER)),
    *(f"/clients/{BY_TOPIC['snap_eligibility']}/snap{page}" for page in ("", "/verification", "/notice")),
    f"/clients/{BY_TOPIC['va_form_selection']}/va",
]


@pytest.mark.parametrize("address", PAGES)
def test_a_page_meets_wcag_and_fits_a_phone(server, open_page, address):
    page = open_page(viewport={"width": 375, "height": 700})
    if address == "evidence":
        page.goto("/clients/CLIENT123/creditors")
        address = page.locator(".figure a").first.get_attribute("href")
    if address == "upload link":
        address = server.post("/api/clients/CLIENT123/upload-links").json()["url"]
    assert page.goto(address).status == (404 if address == "/nowhere" else 400 if "lots" in address else 200)
    page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    found = Axe().run(page, options=WCAG).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"][:200]) for each in found] == []
