import io

import openpyxl
import pypdf
from typer.testing import CliRunner

from casefacts.casework.clients import create_client
from casefacts.cli import app
from casefacts.domain.kinds import DebtKind
from casefacts.domain.review import Total
from casefacts.programmes.debt.outputs.case_pack import case_pack
from casefacts.reports.printable import to_pdf
from casefacts.reports.workbook import to_xlsx
from tests.programmes.debt.builders import case, check, debt, question

MARKUP = "=A1 <b>Bold & Co</i>"
DOUBTED = debt((9000, 9500))
ASSESSMENT = check(
    case(
        debts=[DOUBTED, debt(20000, DebtKind.STUDENT_LOAN, MARKUP)],
        review_items=[question("balance", DOUBTED, Total.DEBT)],
    )
)
REPORT = case_pack(ASSESSMENT, "Łucja Gŵyr (C1)")


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(pdf)).pages).split())


def test_the_pdf_holds_the_verdict_the_lists_and_each_source():
    text = text_of(to_pdf(REPORT))
    sources = [source.filename for criterion in ASSESSMENT.criteria for source in criterion.evidence]
    totals = "Owed: £29,000 to £29,500. Counted toward the limit: £9,000 to £9,500."
    for expected in (ASSESSMENT.headline, "Łucja Gŵyr", MARKUP, totals, "surplus: £40", "Which balance?", *sources):
        assert expected in text


def test_a_row_longer_than_a_page_still_prints():
    assert text_of(to_pdf(case_pack(check(case(debts=[debt(1, note="word " * 3000)])), "A"))).count("word") == 3000


def test_the_workbook_has_numbers_as_numbers_and_text_as_text():
    book = openpyxl.load_workbook(io.BytesIO(to_xlsx(REPORT)))
    assert {"Verdict", "Creditors", "Budget", "Assets", "Open questions", "Sources"} <= set(book.sheetnames)
    name, _, _, balance, counts, *_ = book["Creditors"][5]
    assert (name.value, name.data_type, balance.value, counts.value) == (MARKUP, "s", 20000, 0)
    assert book["Verdict"]["A1"].value == ASSESSMENT.headline


def test_by_command(services, tmp_path):
    create_client(services, "C1", "Sam Example")

    def pack(name):
        return CliRunner().invoke(app, ["pack", "C1", str(tmp_path / name), "--data", str(services.settings.data)])

    assert pack("pack.pdf").exit_code == pack("pack.xlsx").exit_code == 0
    assert "Not enough is known yet" in text_of((tmp_path / "pack.pdf").read_bytes())
    assert "Sam Example (C1)" in openpyxl.load_workbook(tmp_path / "pack.xlsx")["Verdict"]["A2"].value
    assert ".pdf or .xlsx" in str(pack("pack.doc").exception)


def test_a_long_reference_breaks_no_figure_or_word_over_two_lines():
    reference = "8500 4417 2290 (also 7700 1122 3344, K1002001)"
    debts = [debt("11577.31", DebtKind.BENEFIT_OVERPAYMENT, reference=reference)]
    text = text_of(to_pdf(case_pack(check(case(debts=debts)), "A")))
    assert f"{reference} Benefit overpayment £11,577.31 £11,577.31" in text
