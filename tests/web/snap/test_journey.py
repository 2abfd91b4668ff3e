import pytest
from playwright.sync_api import expect

from scripts.samples import snap as papers
from tests.servers import all_read

pytestmark = pytest.mark.browser

FAMILY = [
    ("Dana Placeholder", "34", None, "US citizen or national"),
    ("Ruben Fictivo", "37", "Spouse", "Not applying, or none of these"),
    ("Mila Placeholder", "9", "Child or stepchild", "US citizen or national"),
    ("Teo Placeholder", "4", "Child or stepchild", "US citizen or national"),
]


def test_a_mixed_status_family_from_its_papers_to_the_benefit(page, server):
    files = {
        "stub-1.pdf": papers.pay_stub("11/01/2026", "11/14/2026", "11/20/2026", 80, "21780.00", "Ruben Fictivo"),
        "stub-2.pdf": papers.pay_stub("11/15/2026", "11/28/2026", "12/04/2026", 72, "23100.00", "Ruben Fictivo"),
        "award.pdf": papers.award_letter(
            ("Mila Placeholder", "12 Invented Avenue", "Exampleville, IL 60000"), "310.00"
        ),
        "lease.pdf": papers.lease("1100.00"),
    }
    server.post("/api/clients", json={"client_id": "S1", "name": FAMILY[0][0], "country": "US"})
    server.post("/api/clients/S1/documents", files=[("files", each) for each in files.items()])
    all_read(server, "S1")

    page.goto("/clients/S1/snap")
    page.get_by_label("State", exact=True).select_option("Illinois")
    page.get_by_label("Date of application").fill("12/10/2026")
    for n, (name, age, relationship, citizenship) in enumerate(FAMILY):
        if n > 1:
            page.get_by_role("button", name="Add a person").click()
        row = page.locator("#people fieldset.panel").nth(n)
        row.get_by_label("Name (").fill(name)
        row.get_by_label("Age (").fill(age)
        if relationship:
            row.get_by_label("Relationship").select_option(relationship)
        row.get_by_label("Citizenship").select_option(citizenship)
        row.get_by_label("Disability").select_option("None")
    for question, answer in ("student", "No"), ("disqualified", "No"), ("papers_complete", "Yes"):
        page.locator(f"#{question}").get_by_label(answer, exact=True).check()
    page.get_by_label("Which utilities").select_option("Heating or cooling")
    page.get_by_label("for care, so that").fill("0")
    page.get_by_label("legally owed child support").fill("0")
    page.get_by_label("legally owed child support").press("Enter")

    # (1320 + 1188) / 2 x 2.15 = 2696, and 3/4 of it is 2022; with 310 that is 2332. Less 404 and 213 is 1715.
    # The lease is Dana's, so 1100 + 565 - 857 = 808 is capped at 769. Net is 946, and 808 - 284 = 524.
    expect(page.locator(".verdict h2")).to_have_text("Eligible for $524 a month")
    expect(page.get_by_text("2696 × 3 ÷ 4 people")).to_be_visible()
    expect(page.locator("#review-count")).to_be_empty()
    for quote, file in ("1,320.00", "stub-1"), ("1,188.00", "stub-2"), ("310.00", "award"), ("1,100.00", "lease"):
        page.get_by_role("link").filter(has_text=quote).filter(has_text=file).first.click()
        expect(page.locator("rect.place").first).to_be_visible()
        page.go_back()
    page.get_by_role("link", name="What is still to be verified").click()
    expect(page.get_by_text("Social Security numbers of Dana Placeholder, Mila Placeholder, Teo")).to_be_visible()
