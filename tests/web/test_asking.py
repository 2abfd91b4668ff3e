import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser
expect.set_options(timeout=90_000)


def ask(page, question):
    page.goto("/ask")
    page.get_by_label("Your question").fill(question)
    page.get_by_role("button", name="Ask", exact=True).click()
    return page.locator(".verdict")


def test_the_figures_in_a_question_can_be_changed_and_checked_again(page):
    answer = ask(page, "She owes £30,000, of which £25,000 is on a card, has £40 spare a month and no assets. DRO?")
    expect(answer).to_contain_text("Within the money limits")
    expect(answer).to_contain_text("Understood as: A check on the figures in the question")
    expect(page.locator("#debt")).to_have_value("30000")
    page.locator("#debt").fill("70000")
    page.get_by_role("button", name="Check eligibility with these values").click()
    expect(page.locator(".verdict")).to_contain_text("Not eligible")


def test_a_manual_of_the_same_name_replaces_the_old_one_once_that_is_agreed(page):
    for days in ("nine", "four"):
        text = f"# Bicycles\nAn adviser may borrow an office bicycle for {days} days."
        page.goto("/manuals")
        page.get_by_label("Files").set_input_files(
            {"name": "office.md", "mimeType": "text/markdown", "buffer": text.encode()}
        )
        page.get_by_role("button", name="Add to the library").click()
        expect(page.locator("#progress")).to_contain_text("No manual is waiting")
    page.get_by_role("button", name="Replace it").click()
    expect(page.get_by_role("heading", name="office.md")).to_have_count(1)
    expect(ask(page, "How long can I borrow an office bicycle?")).to_contain_text("four days")
    page.get_by_role("link", name="office.md").click()
    expect(page.locator("main")).to_contain_text("four days")
