"""Correcting, merging and splitting lines, and how the pages and the pack show what was typed."""

import io
import re
import threading
from dataclasses import replace

import openpyxl
import pypdf
import pytest
from PIL import Image, ImageFilter

from casefacts.casework.checks import held, review
from casefacts.casework.clients import create_client
from casefacts.domain.decisions import AddChase
from casefacts.domain.documents import Document, FileStatus, Kind, PageRecord
from casefacts.domain.pages import Origin
from tests.combining.office import URL, look, post, verdict
from tests.combining.papers import Doubtful, bank, budget, file, letter, main_fact, paper, part, payslip
from tests.papers import criteria, photo

FORM = "/clients/C1/decisions"


def lines(web, name="debts"):
    return look(web)["case"][name]


def amounts(web, name):
    return [tuple(dict.fromkeys(line["amount"].values())) for line in lines(web, name)]


def with_a_page(document):
    return replace(document, pages=(PageRecord(1, Origin.CELLS),))


def test_a_repeated_request_has_its_effect_once(web, client):
    form = {"type": "add_spending", "name": "Bus", "amount": "10", "seen": 0}
    assert [web.post(FORM, data=form).status_code for _ in range(2)] == [200, 200]
    assert len({post(web, type="add_debt", name="Mum", amount=5).json()["id"] for _ in range(2)}) == 1
    assert (amounts(web, "spending"), amounts(web, "debts")) == ([(10,)], [(5,)])
    web.post(FORM, data=form | {"seen": look(web)["revision"]})
    assert amounts(web, "spending") == [(10,), (0, 10)]


def test_others_can_write_while_a_decisions_case_is_built_and_a_racing_repeat_counts_once(
    services, client, monkeypatch
):
    build, both_building = held.Held.standing, threading.Barrier(2, timeout=20)

    def standing(self):
        with services.database.writing():
            pass
        both_building.wait()
        return build(self)

    with monkeypatch.context() as patched:
        patched.setattr(held.Held, "standing", standing)
        arguments = (services, client, AddChase("A lease"), "Ann", None, 0)
        senders = [threading.Thread(target=review.decide, args=arguments, daemon=True) for _ in range(2)]
        for sender in senders:
            sender.start()
        for sender in senders:
            sender.join(30)
    assert len(review.review(services, client).decisions) == 1


@pytest.mark.parametrize(("label", "amount"), [("“Gas”", 40), ("“Electric”", 55), ("added together", 95)])
def test_merging_two_amounts_asks_which_stands(web, hold, label, amount):
    (sheet,) = hold(budget({"Gas": "40", "Electric": "55"}))
    post(web, type="merge", line_ids=[line["id"] for line in lines(web, "spending")])
    assert amounts(web, "spending") == [(40, 95)]
    (item,) = lines(web, "review_items")
    post(web, type="pick", item_id=item["id"], option_id=next(o["id"] for o in item["options"] if label in o["label"]))
    assert amounts(web, "spending") == [(amount,)]
    post(web, type="split", fact_ids=[sheet.parts[0].facts[1].id])
    assert amounts(web, "spending") == [(40,), (55,)]


def test_part_of_a_line_can_be_split_off_and_changed(web, hold):
    hold(budget({"Bills": "300"}))
    bills = lines(web, "spending")[0]["id"]
    assert post(web, type="divide", line_id=bills, name="Loan", amount=300).status_code == 400
    post(web, type="divide", line_id=bills, name="Loan", amount=80)
    post(web, type="edit", line_id=lines(web, "spending")[1]["id"], category="debt_repayment")
    assert amounts(web, "spending") == [(220,), (80,)]
    assert [line["category"] for line in lines(web, "spending")] == ["uncategorised", "debt_repayment"]


def test_reference_and_frequency_can_be_corrected_and_a_box_emptied(web, hold):
    _, sheet = hold(letter("Aster", "100", reference="1234"), budget({"Food": "60", "Bus": "12"}))
    debt, food = lines(web)[0]["id"], lines(web, "spending")[0]["id"]
    post(web, type="edit", line_id=debt, reference="1234 5678", amount="120", security_value="50")
    web.post(FORM, data={"type": "edit", "line_id": food, "was.frequency": "monthly", "frequency": "weekly"})
    post(web, type="correct", fact_id=sheet.parts[0].facts[1].id, value="12", frequency="fortnightly")
    assert (lines(web)[0]["reference"], amounts(web, "spending")) == ("1234 5678", [(260,), (26,)])
    emptied = {"was.amount": "120", "amount": "", "was.security_value": "50", "security_value": ""}
    assert web.post(FORM, data={"type": "edit", "line_id": debt, **emptied}).status_code == 200
    assert (amounts(web, "debts"), lines(web)[0]["security_value"], lines(web)[0]["typed_by"]) == ([(100,)], None, None)


def test_a_statement_row_is_corrected_in_every_statement_that_prints_it(web, hold):
    rows = [("2026-11-02", "DD ELM HOMES RENT", "-5000"), ("2026-11-03", "TESCO", "-9")]
    one, _ = hold(with_a_page(bank("5", rows)), bank("6", rows, end="2026-11-20"))
    rent, shop = ({"document_id": one.id, "page": 1, "line": row.evidence.line} for row in one.parts[0].transactions)
    assert web.post(FORM, data={"type": "correct_row", **rent, "was.amount": "-5000", "amount": "-£500"}).is_success
    post(web, type="correct_row", **shop, leave_out=True)
    assert [payment["amount"] for payment in lines(web, "payments")] == [-500]
    assert lines(web, "draft_spending")[0]["typed_by"].startswith("adviser")
    page = web.get(f"/clients/C1/documents/{one.id}/pages/1", params={"line": rent["line"]}).text
    assert "It was corrected by adviser" in page


def test_a_typed_figure_is_marked_wherever_it_is_shown(web, hold):
    (document,) = hold(with_a_page(letter("Aster", "38500", reference="5301 2200 4417 66180-AB")))
    post(web, type="edit", line_id=lines(web)[0]["id"], amount="39000")
    for path in ("", "/creditors"):
        assert re.search("£39,000 <span[^>]*>Adviser’s figure", web.get(f"/clients/C1{path}").text)
    evidence = f"/clients/C1/documents/{document.id}/pages/1?fact={main_fact(document).id}"
    assert re.search("It has £39,000.*£38,500 <span[^>]*>Not used", web.get(evidence).text, re.DOTALL)
    book = openpyxl.load_workbook(io.BytesIO(web.get(f"{URL}/case-pack?format=xlsx").content))
    assert [row[-1][:16] for row in book["Creditors"].values if 39000 in row] == ["Adviser's figure"]
    assert "Verified" not in str(list(book["Sources"].values))
    for name in ("application", "statement"):
        sheets = openpyxl.load_workbook(io.BytesIO(web.get(f"{URL}/handover/{name}.xlsx").content))
        assert re.search("Adviser's figure|Typed by", str([row for sheet in sheets for row in sheet.values])), name
    assert re.search("39000.*,adviser on ", web.get(f"{URL}/handover/creditors.csv").text)
    printed = "\n".join(
        page.extract_text() for page in pypdf.PdfReader(io.BytesIO(web.get(f"{URL}/case-pack").content)).pages
    )
    assert "5301 2200 4417 66180-AB" in printed

    post(web, type="correct", fact_id=main_fact(document).id, value="38600")
    assert amounts(web, "debts") == [(38600,)]
    assert ("Adviser’s figure" in web.get(evidence).text, "The page says" in web.get(evidence).text) == (True, False)


def test_an_unreadable_paper_is_typed_in_with_one_decision_that_can_be_undone(web, hold):
    hold(bank("10"), payslip("60"), Document("photo", "photo.jpg", FileStatus.FAILED, "It is too dark."))
    made = post(web, type="add_debt", name="Aster", amount=900, settles=lines(web, "blockers")[0]["id"]).json()
    assert verdict(web) == "eligible"
    post(web, type="undo", decision_id=made["id"])
    assert len(lines(web, "blockers")) == 1


def test_the_draft_budget_is_confirmed_line_by_line(web, hold):
    weekly = [(f"2026-11-{day:02}", "LITTLE OAKS NURSERY", "-30") for day in (2, 9, 16, 23, 30)]
    hold(payslip("700"), bank("5", [("2026-11-02", "DD ELM HOMES", "-500"), ("2026-11-04", "TESCO", "-41"), *weekly]))
    draft = {line["name"]: line for line in lines(web, "draft_spending")}
    assert {name: line["amount"]["low"] for name, line in draft.items()} == {
        "Elm Homes": 500,
        "Little Oaks Nursery": 130,
        "Food and housekeeping": 41,
    }

    def surplus():
        found = criteria(web.post("/eligibility-check", json={"client_id": "C1"}).json())["income"]
        return found["low"], found["high"], found["status"]

    web.post(FORM, data={"type": "accept_budget", "line_ids": draft["Elm Homes"]["id"]})
    assert surplus() == (None, 200, "unknown")
    assert "The budget is whole without these" in web.get("/clients/C1/budget").text
    post(web, type="complete_budget")
    assert surplus() == (200, 200, "not_eligible")
    hold(bank("9", [("2026-10-02", "DD ELM HOMES", "-700")], "2026-10-01", "2026-10-31"))
    assert (lines(web, "spending"), surplus()[2]) == ([], "unknown")


def test_every_page_counts_the_same_questions_and_the_weightiest_comes_first(web, hold):
    def rivals(name, *balances):
        return [letter(name, owed, reference=f"{len(name)}2345678") for owed in balances]

    junk = [paper(Kind.UNKNOWN, unplaced=[f"£{n}"]) for n in (7, 8)]
    papers = (*rivals("Ash", "5", "6"), *rivals("Birch", "100", "900"), *rivals("Chestnut", "40000", "60000"), *junk)
    hold(*map(with_a_page, (*papers, letter("Dock", "1", date=["2026-03-04", "2026-04-03"]))))
    count = len(lines(web, "review_items")) + len(lines(web, "blockers"))
    assert f"{count} open questions" in web.get("/").text
    for path in ("", "/review", "/creditors", "/history", "/privacy"):
        assert f'tag--caution">{count}</span></span></a>' in web.get(f"/clients/C1{path}").text
    listed = web.get("/clients/C1/review").text.partition(f"All {count} open questions")[2]
    assert re.findall("Chestnut|could not be placed|Birch|Ash", listed)[:5] == [
        "Chestnut",
        *["could not be placed"] * 2,
        "Birch",
        "Ash",
    ]
    web.post(FORM, data={"type": "set_aside", "document_ids": [each.id for each in junk]})
    assert (lines(web, "blockers"), len(look(web)["in_force"])) == ([], 2)


def test_one_paper_of_a_file_that_holds_several_is_set_aside_alone(web, hold):
    bundle = file(letter("Aster", "100").parts[0], part(Kind.UNKNOWN, unplaced=["£7"], page=2))
    leaflet = replace(bundle.parts[1], unplaced=(replace(bundle.parts[1].unplaced[0], page=2),))
    hold(
        replace(
            bundle, parts=(bundle.parts[0], leaflet), pages=(PageRecord(1, Origin.CELLS), PageRecord(2, Origin.CELLS))
        )
    )
    form = web.get("/clients/C1/review").text.partition("has no bearing")[0].rpartition("<form")[2]
    web.post(FORM, data=dict(re.findall(r'name="(\w+)" value="([^"]*)"', form)))
    assert (amounts(web, "debts"), lines(web, "blockers")) == ([(100,)], [])


def test_answering_after_a_skip_goes_on_to_the_next_question(web, hold):
    hold(
        *(
            with_a_page(letter(name, Doubtful(owed)))
            for name, owed in (("Ash", "9.00"), ("Birch", "7.00"), ("Cedar", "5.00"))
        )
    )
    second = web.post("/eligibility-check", json={"client_id": "C1"}).json()["queue"][1]
    page = web.get("/clients/C1/review", params={"item": second}).text
    form = dict(re.findall(r'name="(back|item_id|option_id)" value="([^"]*)"', page)[::-1])
    after = web.post(FORM, data=form | {"type": "pick", "back": form["back"].replace("&amp;", "&")})
    assert "2 of 2" in after.text


def test_a_what_if_changes_one_line_and_keeps_the_rest(web, hold):
    hold(letter("Aster", "30000"), letter("Birch", "25000"), bank("2500"), paper(Kind.ASSET_LIST, vehicle_value="6500"))

    def what_if(**changes):
        found = criteria(web.post("/eligibility-check", json={"client_id": "C1", **changes}).json())
        return found["debt"]["client_value"], found["assets"]["client_value"]

    assert what_if(assets=100) == (55000, 6600)
    assert what_if(lines={lines(web)[1]["id"]: "1k"}) == (31000, 9000)
    assert "£31,000" in web.get("/check", params={"client_id": "C1", f"lines.{lines(web)[1]['id']}": "1k"}).text
    assert web.post("/eligibility-check", json={"client_id": "C1", "lines": {"debt-none": 1}}).status_code == 400
    assert (what_if(), look(web)["decisions"]) == ((55000, 9000), [])


def test_the_what_if_picker_finds_any_client(services, web, client, monkeypatch):
    monkeypatch.setattr("casefacts.web.debt.checker._CLIENTS_OFFERED", 1)
    for number in range(3):
        create_client(services, f"N{number}", "Pat Newer")
    assert 'name="find"' in web.get("/check?mode=client").text
    assert '<option value="C1"' in web.get("/check?mode=client&find=sam").text


def test_a_repayment_is_not_shown_as_taken_off(web, hold):
    hold(payslip("900"), budget({"Rent": "700", "Loan": "10"}))
    assert re.findall(r"less <a[^>]*>(£\d+)", web.get("/clients/C1").text) == ["£700"]


def test_a_photo_that_could_not_be_read_is_shown_until_it_is_dealt_with(web, upload):
    saved = io.BytesIO()
    Image.open(io.BytesIO(photo("You owe £900"))).filter(ImageFilter.GaussianBlur(12)).save(saved, "JPEG")
    upload("C1", {"blurred.jpg": saved.getvalue()})
    (picture,) = re.findall(r'<img src="([^"]+/picture)"', web.get("/clients/C1/review").text)
    assert Image.open(io.BytesIO(web.get(picture).content)).size == (1400, 700)
    assert "Dealt with by hand" not in web.get("/clients/C1").text
    post(web, type="add_debt", name="Aster", amount=900, settles=lines(web, "blockers")[0]["id"])
    assert "Dealt with by hand" in web.get("/clients/C1").text
