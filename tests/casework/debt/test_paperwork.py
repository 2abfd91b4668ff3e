import csv
import io
import zipfile

import docx
import openpyxl
import pytest
from pypdf import PdfReader

from casefacts.casework.debt.paperwork import Draft
from tests.opening import cells, fetch, read
from tests.papers import PAYSLIP, facts, letter

NAMES = ["محمد عبد الله", "王小明", "ਗੁਰਪ੍ਰੀਤ ਕੌਰ", "রহিমা খাতুন", "Łukasz O’Brien-Nguyễn"]
AWKWARD = '=1+1 <b>&amp; {{ 7*7 }} {_{ "x" {%p if %}'


@pytest.fixture
def decide(api):
    def decide(**action):
        response = api.post("/api/clients/C1/decisions", json={"action": action})
        assert response.is_success, response.text

    return decide


@pytest.fixture
def client(upload, decide):
    """C1 owes £1,234.56 and £600, and has £1,400 a month, of which £1,350 is spent."""
    papers = {
        "loan.txt": letter(),
        "other.txt": letter("600.00", "SL-7788120", "Sample Lending Ltd"),
        "pay.txt": PAYSLIP,
    }
    read = upload("C1", papers, country="GB")
    decide(type="add_spending", name="Rent", amount=1000, category="home")
    decide(type="add_spending", name="Food", amount=350, category="food_and_housekeeping")
    decide(type="complete_budget")
    return read


def test_every_paper_carries_a_corrected_balance(api, client, decide):
    balance = next(fact for fact in facts(client[0]) if fact["field"] == "balance_owed")
    decide(type="correct", fact_id=balance["id"], value="987.65")
    for paper in Draft:
        text = read(api, paper)
        assert "987.65" in text, paper
        assert "234.56" not in text, paper
        assert "1,587.65" in text or paper in (Draft.CREDITORS, Draft.CREDITOR_LETTERS), paper


def test_every_paper_marks_a_balance_that_is_unknown(api, client):
    api.post("/api/clients/C1/answers", json={"debt": {"debts": [{"name": "Invented Water"}]}})
    for paper in Draft:
        text = read(api, paper)
        assert "Invented Water" in text, paper
        assert "[Missing: amount unknown]" in text, paper
    row = list(csv.DictReader(io.StringIO(read(api, Draft.CREDITORS))))[-1]
    assert (row["Creditor"], row["Balance"]) == ("Invented Water", "")
    assert "no offer until" in read(api, Draft.STATEMENT)


def test_a_provisional_result_says_so(api, client, decide):
    decide(type="state_none", total="assets")
    for paper in (Draft.APPLICATION, Draft.ADVICE_LETTER, Draft.CASE_NOTE):
        assert "Within the money limits" in read(api, paper), paper
    for paper in (Draft.STATEMENT, Draft.ADVICE_LETTER):
        assert "[Provisional: the client has not confirmed" in read(api, paper), paper
    api.post("/api/clients/C1/answers", json={"debt": {"papers_complete": True}})
    assert "Provisional" not in read(api, Draft.STATEMENT)


def test_a_client_with_nothing_still_has_every_paper_and_page(api):
    api.post("/api/clients", json={"client_id": "C1", "name": "Sam Example"})
    for paper in set(Draft) - {Draft.CREDITORS}:
        assert "[Missing: " in read(api, paper), paper
    for page in ("record", "handover", "application", "statement", "notes", "upload-links"):
        assert api.get(f"/clients/C1/{page}").status_code == 200


def test_a_row_of_the_workbook_is_tall_enough_for_every_line_of_an_address(api, client):
    api.patch("/api/clients/C1", json={"address": ["1 Made-up Way", "Sampleton", "ZZ1 1ZZ"]})
    book = openpyxl.load_workbook(io.BytesIO(api.get("/api/clients/C1/handover/application.xlsx").content))
    sheet = book["Personal details"]
    (row,) = (cell.row for cell in sheet["A"] if cell.value == "Address")
    assert sheet.row_dimensions[row].height >= 3 * 15


def test_the_case_note_says_why_an_asset_is_not_in_the_total(api, client, decide):
    decide(type="add_asset", name="Car", amount=1450, kind="vehicle")
    (line,) = (line for line in read(api, Draft.CASE_NOTE).splitlines() if line.startswith("- Car: £1,450"))
    assert "is ignored" in line


def test_the_case_note_records_the_conditions_that_the_interview_settled(api, client):
    assert "cannot pay their debts" not in read(api, Draft.CASE_NOTE)
    api.post("/api/clients/C1/answers", json={"debt": {"unable_to_pay": True}})
    assert "cannot pay their debts" in read(api, Draft.CASE_NOTE)


def test_a_client_over_a_limit_is_not_told_what_a_dro_would_write_off(api, client, decide):
    decide(type="state_none", total="assets")
    assert "A DRO would write off £1,834.56" in read(api, Draft.ADVICE_LETTER)
    decide(type="add_debt", name="Invented Bank", amount=49_000)
    assert "would write off" not in read(api, Draft.ADVICE_LETTER)


def test_each_printed_sheet_names_the_client_on_a4(api):
    api.post("/api/clients", json={"client_id": "C1", "name": "Sam &P Example"})
    for sheet in openpyxl.load_workbook(io.BytesIO(fetch(api, Draft.APPLICATION))):
        assert sheet.page_setup.paperSize == int(sheet.PAPERSIZE_A4)
    xml = zipfile.ZipFile(io.BytesIO(fetch(api, Draft.APPLICATION))).read("xl/worksheets/sheet2.xml")
    assert b"Sam &amp;&amp;P Example" in xml


def test_the_two_kinds_of_creditor_letter_are_saved_under_different_names(api, client):
    url = "/api/clients/C1/handover/creditor-letters.docx"
    assert "creditor-letters-C1" in api.get(url).headers["content-disposition"]
    assert "balance-requests-C1" in api.get(url, params={"ask": "balance"}).headers["content-disposition"]


def test_the_workbook_has_a_column_for_joint_debts_only_if_there_is_one(api, client, decide):
    assert "Joint or secured" not in read(api, Draft.APPLICATION)
    decide(type="edit", line_id=api.get("/api/clients/C1/case").json()["case"]["debts"][0]["id"], joint=True)
    assert "Joint or secured" in read(api, Draft.APPLICATION)


def test_names_in_any_script_print(api, decide):
    api.post("/api/clients", json={"client_id": "C1", "name": NAMES[0]})
    for name in NAMES:
        decide(type="add_debt", name=name, amount=10)
    for paper in Draft:
        text = read(api, paper)
        assert [name for name in NAMES if name not in text] == [], paper
    pack = PdfReader(io.BytesIO(api.get("/api/clients/C1/case-pack").content))
    text = " ".join(" ".join(page.extract_text() for page in pack.pages).split())
    assert "Łukasz" in text
    assert "\0" not in text


def test_typed_text_stays_text(api, decide):
    api.post("/api/clients", json={"client_id": "C1", "name": AWKWARD})
    api.patch("/api/clients/C1", json={"address": [AWKWARD]})
    decide(type="add_debt", name=AWKWARD, amount=10, reference="-0012\x0c3")
    for paper in (Draft.ADVICE_LETTER, Draft.CREDITOR_LETTERS, Draft.APPLICATION, Draft.STATEMENT):
        assert AWKWARD in read(api, paper), paper
    for paper in (Draft.APPLICATION, Draft.STATEMENT):
        assert [cell.value for cell in cells(fetch(api, paper)) if cell.data_type == "f"] == []
    [row] = csv.DictReader(io.StringIO(read(api, Draft.CREDITORS)))
    assert (row["Creditor"], row["Reference"][:6], row["Balance"]) == (f"'{AWKWARD}", "'-0012", "10.00")
    for page in ("record", "handover", "application", "statement", "notes"):
        assert "<b>" not in api.get(f"/clients/C1/{page}").text


def test_each_creditor_has_a_letter_of_its_own_with_its_gaps_highlighted(api, client):
    api.patch("/api/clients/C1/handover", json={"creditor_addresses": {"Sample Lending Ltd": "9 Made-up Way\nZZ9 9ZZ"}})
    letters = docx.Document(io.BytesIO(fetch(api, Draft.CREDITOR_LETTERS)))
    first, second = ("\n".join(each.text for each in part.iter_inner_content()) for part in letters.sections)
    assert ("PF-1000451" in first, "Sample Lending" in first, "hold all" in first) == (True, False, True)
    assert second.startswith("Sample Lending Ltd\n9 Made-up Way\nZZ9 9ZZ")
    marked = {run.text for each in letters.paragraphs for run in each.runs if run.font.highlight_color}
    assert {"[Missing: address]", "[Missing: date of birth]"} <= marked
    debt = api.post("/eligibility-check", json={"client_id": "C1"}).json()["case"]["debts"][1]
    one = read(api, Draft.CREDITOR_LETTERS, debt=debt["id"], ask="balance")
    assert ("SL-7788120" in one, "PF-1000451" in one, "hold" in one.split("Please")[1]) == (True, False, False)


def test_a_creditor_is_not_told_an_address_at_risk_or_the_balance_of_a_debt_that_may_be_too_old(api, client):
    api.patch("/api/clients/C1", json={"address": "1 Refuge Row"})
    assert "Refuge Row" in read(api, Draft.CREDITOR_LETTERS)
    old = {"name": "Ancient Loans", "balance": 4321, "said_to_be_time_barred": True}
    api.post("/api/clients/C1/answers", json={"debt": {"address_at_risk": True, "debts": [old]}})
    text = read(api, Draft.CREDITOR_LETTERS)
    assert ("Ancient Loans" in text, "4,321" in text, "Refuge Row" in text) == (True, False, False)


def test_the_application_page_masks_what_its_button_and_its_workbook_give_whole(api, client):
    api.patch("/api/clients/C1", json={"ni_number": "QQ123456C"})
    for page in ("application", "record"):
        text = api.get(f"/clients/C1/{page}").text
        assert ("******56C" in text, "QQ123456C" in text) == (True, False)
    assert api.get("/clients/C1/application/ni_number").text == "QQ123456C"
    assert "QQ123456C" in read(api, Draft.APPLICATION)


def test_notes_and_advice_reach_the_case_note(api, client):
    for _ in range(2):
        note = api.post("/api/clients/C1/notes", json={"text": "Rang Sam.\r\nNo answer.", "date": "2026-11-03"}).json()
    api.post("/clients/C1/handover", data={"recommended": "Breathing Space", "decided": "To wait."})
    text = read(api, Draft.CASE_NOTE)
    assert text.count("- 3 November 2026, adviser: Rang Sam.\n  No answer.") == 1
    assert "Recommended: Breathing Space" in text
    assert "To wait." in read(api, Draft.ADVICE_LETTER)
    api.delete(f"/api/clients/C1/notes/{note['id']}")
    assert "Rang Sam" not in read(api, Draft.CASE_NOTE)


def _word_file(body="", header=""):
    document, saved = docx.Document(), io.BytesIO()
    document.sections[0].header.paragraphs[0].text = header
    document.add_paragraph(body)
    document.save(saved)
    return {"file": ("ours.docx", saved.getvalue())}


def test_an_agency_sets_its_letterhead_and_edits_a_template(api, client):
    api.put("/api/agency", json={"name": "Invented Advice", "phone": "01632 960000"})
    assert read(api, Draft.ADVICE_LETTER).startswith("Invented Advice\n01632 960000")
    api.post("/admin/agency/letterhead.docx", files=_word_file(header="Our own heading"))
    assert read(api, Draft.CREDITOR_LETTERS).startswith("Our own heading\nPretend Finance Ltd")
    api.post("/admin/agency/advice-letter.docx", files=_word_file("{{ client.name }} owes {{ totals.owed }}"))
    assert read(api, Draft.ADVICE_LETTER).strip() == "Sam Example owes £1,834.56"
    api.post("/admin/agency/advice-letter.docx", data={"reset": "true"})
    assert "Confirmation of our advice" in read(api, Draft.ADVICE_LETTER)


@pytest.mark.parametrize(
    ("file", "said"),
    [
        (_word_file("{{ client.nmae }}"), "nmae"),
        (_word_file("{% for debt in debts %}"), "endfor"),
        (_word_file(header="{{ client.__class__.__name__ }}"), "unsafe"),
        ({"file": ("ours.docx", b"plain words")}, "not a Word document"),
    ],
)
def test_a_template_that_cannot_be_filled_is_refused_with_its_cause(api, file, said):
    response = api.post("/admin/agency/advice-letter.docx", files=file)
    assert (response.status_code, said in response.text, "Your own</span>" in response.text) == (400, True, False)
