"""The pages, without a browser."""

import re
from html import unescape
from urllib.parse import quote

from tests import papers
from tests.servers import all_read

MARKUP = "<img src=x onerror=alert(1)>"


def crawl(api, start):
    """Every page that links lead to from this one, by address."""
    pages, waiting = {}, [start]
    while waiting:
        if (address := waiting.pop()) not in pages:
            pages[address] = response = api.get(address)
            assert response.status_code == 200, address
            if "html" in response.headers["content-type"]:
                waiting += map(unescape, re.findall(r'href="(/[^"#]*)', response.text))
    return {address: page for address, page in pages.items() if "html" in page.headers["content-type"]}


def test_every_link_works_and_markup_in_names_files_and_papers_stays_text(api):
    files = {
        f"{MARKUP}.txt": papers.letter(sender=f"{MARKUP} Finance Ltd") + MARKUP,
        "rival.txt": papers.letter("2,000.00"),
        "bank.csv": f"Date,Description,Amount,Balance\n13/11/2026,{MARKUP},-5.00,95.00\n14/11/2026,SHOP,-5.00,90.00\n",
        "unknown.txt": f"{MARKUP} £12.00",
        f"{MARKUP}.pdf": b"",
    }
    api.post("/api/clients", json={"client_id": (reference := '"><i>?#'), "name": MARKUP})
    api.post(f"/api/clients/{quote(reference)}/documents", files=[("files", file) for file in files.items()])
    all_read(api, quote(reference))
    pages = crawl(api, "/")
    assert sum("&lt;img src=x" in page.text for page in pages.values()) > 12
    assert [address for address, page in pages.items() if "<img src=x" in page.text or "<i>" in page.text] == []
    assert all("default-src 'none'" in page.headers["content-security-policy"] for page in pages.values())


def test_an_edit_decides_only_what_was_changed(api, upload):
    upload("C1", {"letter.txt": papers.letter()})
    (debt,) = api.get("/api/clients/C1/case").json()["case"]["debts"]
    form = {"type": "edit", "line_id": debt["id"], "was.amount": "1234.56", "amount": "1234.56", "why": ""}
    form |= {
        "was.joint": "false",
        "joint": "true",
        "was.fraud": "false",
        "was.security_value": "",
        "security_value": "",
    }
    assert api.post("/clients/C1/decisions", data=form).status_code == 200
    (decision,) = api.get("/api/clients/C1/case").json()["decisions"]
    assert {name for name, value in decision["action"].items() if value is not None} == {"type", "line_id", "joint"}


def test_two_advisers_do_not_overwrite_each_other_silently(api, upload):
    upload("C1", {"letter.txt": papers.letter()})
    (debt,) = api.get("/api/clients/C1/case").json()["case"]["debts"]
    edits = [{"type": "edit", "line_id": debt["id"], "amount": amount, "seen": 0} for amount in (100, 200)]
    assert [api.post("/clients/C1/decisions", data=edit).status_code for edit in edits] == [200, 409]

    for programme, path in (("debt", "interview"), ("snap", "snap")):
        seen = re.search(r'name="seen" value="(\d+)"', api.get(f"/clients/C1/{path}").text)[1]
        api.post(f"/clients/C1/{path}", data={"papers_complete": "true", "seen": seen})
        late = api.post(f"/clients/C1/{path}", data={"papers_complete": "false", "seen": seen})
        assert "saved answers after you opened this page" in late.text
        assert api.get("/api/clients/C1/answers").json()[programme] == {"papers_complete": True}


def test_the_interview_tells_none_from_dont_know_from_not_asked(api):
    api.post("/new-client", data={"name": "Sam Example", "client_id": "C1"})
    api.post("/api/clients/C1/answers", json={"debt": {"vehicles": [{"value": 500}]}})
    api.post("/clients/C1/interview", data={"current_insolvency": "none", "owns_home": "unknown", "previous_dro": ""})
    saved = api.get("/api/clients/C1/answers").json()["debt"]
    assert saved == {"current_insolvency": [], "owns_home": None, "vehicles": [{"value": "500"}]}
    page = api.get("/clients/C1/interview").text
    assert 'name="current_insolvency" value="none" checked' in page
    assert 'name="owns_home" value="unknown" checked' in page


def test_the_checker_takes_pay_and_spending_and_names_a_bad_box(api):
    assert "£40" in api.get("/check?pay=1,400&spending=1360").text
    assert "At most £1,400" in api.get("/check?pay=1400").text
    assert 'href="#spending"' in api.get("/check?pay=1400&spending=most").text
    assert 'href="#income"' in api.get("/check?pay=1400&income=40").text


def boxes(page):
    return {
        name: unescape(value) for name, value in re.findall(r'<input[^>]* name="([^"]+)"[^>]* value="([^"]*)"', page)
    }


def test_a_refused_decision_keeps_what_was_typed_and_can_be_sent_again(api, upload):
    upload("C1", {"letter.txt": papers.letter()})
    (debt,) = api.get("/api/clients/C1/case").json()["case"]["debts"]
    edit = {"type": "edit", "line_id": debt["id"], "was.amount": "1234.56", "why": "They rang", "seen": 0}
    api.post("/clients/C1/decisions", data=edit | {"amount": "100"})
    for amount, said in (("lots", "Enter an amount"), ("-5", "It must be at least 0"), ("200", "Save mine anyway")):
        refused = api.post("/clients/C1/decisions", data=edit | {"amount": amount, "joint": "true"}).text
        assert said in refused
        assert (boxes(refused)["amount"], boxes(refused)["why"]) == (amount, "They rang")
    assert api.post("/clients/C1/decisions", data=boxes(refused)).status_code == 200
    assert api.get("/api/clients/C1/case").json()["decisions"][-1]["action"]["amount"] == "200"


def test_forms_say_what_is_wrong_in_plain_words(api):
    api.post("/new-client", data={"name": "Sam Example", "client_id": "C1"})
    for path, form, said in (
        ("/clients/C1/decisions", {"type": "merge"}, "Choose two or more lines"),
        ("/clients/C1/decisions", {"type": "share_budget", "percent": "half"}, "Enter a number"),
        ("/clients/C1/decisions", {"type": "add_chase", "request": "x" * 201}, "Use at most 200 characters"),
        ("/clients/C1/interview", {"last_in_england_wales": "May"}, "Enter a date such as"),
        (
            "/clients/C1/documents",
            {"files": ""},
            '<a href="#files">Drop files here, or choose them: Choose at least one file',
        ),
        ("/bulk", {"file": ""}, ": Choose at least one file</a>"),
    ):
        refused = api.post(path, data=form)
        assert (refused.status_code, said in refused.text) == (400, True), form


def test_a_name_is_found_however_its_accents_and_apostrophes_are_typed(api):
    api.post("/new-client", data={"name": "\u200eÉlodie Łuk O’Example", "client_id": "C1\u200b"})
    api.post("/new-client", data={"name": "Sam Other"})
    for words in ("élodie", "ELODIE", "łuk", "o'example", "oexample c1"):
        assert [each["client_id"] for each in api.get("/api/clients", params={"search": words}).json()] == ["C1"]


def test_the_list_of_clients_shows_who_has_an_urgent_notice(api, upload):
    upload("C1", {"letter.txt": papers.letter()})
    assert "Urgent notice" not in api.get("/").text
    notice = "NOTICE OF ENFORCEMENT\nAn enforcement agent will visit you and may seize your belongings.\n"
    upload("C2", {"notice.txt": papers.letter() + notice})
    assert "Urgent notice" in api.get("/").text


def test_the_snap_calculator_opens_filled_in_from_a_link(api):
    page = api.get("/snap?household_size=3&earned_income=2000&state=snap-il").text
    assert (boxes(page)["household_size"], boxes(page)["earned_income"]) == ("3", "2000")
    assert '<option value="IL" selected>' in page
