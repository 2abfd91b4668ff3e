import csv
import io
from datetime import date, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casefacts.domain.errors import Unreadable
from casefacts.domain.pages import Origin
from casefacts.reading import read_file
from tests.reading.samples import OFX, QIF, TABLE, saved, text_of, word_document, workbook_of


def cells_of(content, filename="export.csv"):
    pages = read_file(content, filename)
    assert {page.origin for page in pages} == {Origin.CELLS}
    return [[word.text for word in row] for page in pages for row in page.rows]


def delimited(table, delimiter=",", **options):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, **options).writerows(table)
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("filename", ["export.csv", "export.txt", "export.xls"])
def test_an_export_reads_the_same_however_it_was_saved(encoding, delimiter, filename):
    assert cells_of(delimited(TABLE, delimiter).encode(encoding), filename) == TABLE


@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n"])
def test_a_sep_line_title_rows_and_empty_rows_keep_their_row_numbers(ending):
    text = "sep=;" + ending + delimited([["Statement, November"], [], ["", "", ""], *TABLE], ";", lineterminator=ending)
    assert cells_of(text.encode()) == [[], ["Statement, November", "", ""], [], [], *TABLE]


def test_decimal_commas_are_not_taken_for_delimiters():
    assert cells_of(b"02/11/2026;-3,20;96,80\n03/11/2026;1,00;97,80")[1] == ["03/11/2026", "1,00", "97,80"]


@given(st.text("abcdefgh ,.019£€é’–", min_size=1).map(lambda text: " ".join(f"£{text}".split())))
def test_a_windows_file_keeps_its_pound_signs(description):
    table = [*TABLE, ["04/11/2026", description, "£1.00"]]
    assert cells_of(delimited(table).encode("cp1252")) == table


@given(st.text("ab ,.019£€é−–Ł字", max_size=12).map(lambda text: " ".join(f"−{text}".split())), st.booleans())
def test_utf8_is_never_taken_for_another_encoding(amount, pounds):
    table = [*(TABLE if pounds else TABLE[:1]), ["04/11/2026", "Rent", amount]]
    assert cells_of(delimited(table).encode()) == table


def test_a_stray_quotation_mark_is_named_and_a_cell_of_several_lines_is_not():
    with pytest.raises(Unreadable, match="row 2"):
        read_file(b'Date,Details,Amount\n02/11/2026,"Shop,-1.00\n03/11/2026,Wages,2.00\n', "a.csv")
    assert (
        cells_of(b'Date,Details,Amount\n02/11/2026,"Shop\nUnit 2, Mill Rd, Ely",-1.00')[1][1]
        == "Shop Unit 2, Mill Rd, Ely"
    )


def test_plain_text_keeps_blank_lines_and_wide_gaps():
    text = "Net pay  £68.50\r\n\r\nTax due\t1.00 a week\fPage two"
    assert text_of(text.encode("cp1252"), "slip.txt") == "Net pay\t£68.50\n\nTax due\t1.00 a week\fPage two"


def test_a_letter_with_commas_is_not_taken_for_a_table():
    (page,) = read_file(b"Dear Sir, or Madam, hello\nYou owe 1,200.00, today\nYours, truly, us", "letter.txt")
    assert page.origin is Origin.PLAIN


def test_a_workbook_gives_a_page_for_each_visible_sheet_with_plain_dates_and_numbers():
    first = [[], [None, date(2026, 11, 2), 0.1 + 0.2, 520.0], [None, datetime(2026, 11, 3, 9, 30), -1e-12, 1234567.891]]
    book = workbook_of(first, [["secret"]], TABLE)
    book.worksheets[1].sheet_state = "hidden"
    assert cells_of(saved(book)) == [
        [],
        ["", "2026-11-02", "0.30", "520"],
        ["", "2026-11-03", "0", "1234567.891"],
        *TABLE,
    ]


def test_ofx_gives_a_page_for_each_account():
    bank, card = text_of(OFX.encode(), "download.qfx").split("\f")
    assert [line.strip() for line in bank.splitlines()] == [
        "Bank statement",
        "Bank\tExample Bank",
        "Account number\t00001111",
        "Currency\tGBP",
        "Statement period\t2026-11-01 to 2026-11-30",
        "Ledger balance\t896.80\t2026-11-30",
        "",
        "Date\tDescription\tAmount",
        "2026-11-02\tFish & chips High St\t-3.20",
        "2026-11-03\tWages\t900.00",
    ]
    assert card.startswith("Credit card statement")
    assert "Currency\tUSD\t\nLedger balance\t-50.00" in card


def test_word_keeps_headings_and_lines_up_tables_and_leaves_out_hidden_text():
    document = word_document()
    document.sections[0].header.paragraphs[0].text = "Example Bank"
    document.add_paragraph().add_run("Balance £1.00").font.hidden = True
    (page,) = read_file(saved(document), "letter.docx")
    lines = [line for line in page.lines if line.text]
    assert [line.text for line in lines] == [
        "Example Bank",
        "## Your account",
        "Balance\t£896.80",
        *map("\t".join, TABLE),
    ]
    assert len({line.cells[-1].box.left for line in lines[-3:]}) == 1


HTML = """<!DOCTYPE html><title>Tab</title><style>p {}</style><nav><p>Home</nav>
<h2>Vehicle <em>limits</em></h2><p>Up to
&pound;4,000.<span hidden>Or <span>not</span> so</span><table><tr><th>Item<th>Limit<tr><td>Car<td><p>4,000</table>"""


def test_html_keeps_headings_and_tables_and_leaves_out_what_is_not_shown():
    assert text_of(HTML.encode()) == "## Vehicle limits\n\nUp to £4,000.\n\nItem\tLimit\nCar\t4,000"


def test_a_web_page_that_a_bank_calls_a_spreadsheet_gives_cells():
    assert cells_of(HTML.encode(), "export.xls")[-2:] == [["Item", "Limit"], ["Car", "4,000"]]


def test_an_old_excel_workbook():
    assert cells_of(Path(__file__).with_name("export.xls").read_bytes()) == [["2026-11-02", "Café £", "-3.20"]]


def test_the_result_of_a_division_is_given_to_the_penny():
    assert cells_of(saved(workbook_of([[100 * 52 / 12, 11.4425]]))) == [["433.33", "11.4425"]]


def ofx_rows(*entries):
    listed = "".join(f"<STMTTRN><DTPOSTED>20261102{entry}</STMTTRN>" for entry in entries)
    text = f"<?xml?><!-- <STMTRS> --><OFX><STMTRS><CURDEF>GBP{listed}</STMTRS></OFX>"
    return [row[1:] for row in cells_of(text.encode(), "a.ofx") if row[:1] == ["2026-11-02"]]


def test_ofx_corrections_mark_the_rows_that_they_undo():
    assert ofx_rows(
        "<TRNAMT>-600<FITID>1<NAME>Rent",
        "<TRNAMT>-9<FITID>2<NAME>Gym",
        "<TRNAMT>-600<FITID>3<NAME>Rent<CORRECTFITID>1<CORRECTACTION>DELETE",
        "<TRNAMT>-8<FITID>4<NAME>Gym<CORRECTFITID>2<CORRECTACTION>REPLACE",
    ) == [
        ["Rent", "-600.00", "Deleted"],
        ["Gym", "-9.00", "Replaced"],
        ["Rent", "-600.00", "Deleted"],
        ["Gym", "-8.00", ""],
    ]


def test_an_ofx_row_in_another_currency_is_converted_once_at_the_banks_rate():
    assert ofx_rows(
        "<TRNAMT>-7000<NAME>Inn<CURRENCY><CURRATE>0.0051<CURSYM>JPY</CURRENCY>",
        "<TRNAMT>-35.70<NAME>Inn<ORIGCURRENCY><CURRATE>0.0051<CURSYM>JPY</ORIGCURRENCY>",
    ) == [["Inn (-7000.00 JPY at 0.0051)", "-35.70"], ["Inn", "-35.70"]]


@pytest.mark.parametrize(("debit", "credit"), [("-5", "9"), ("5", "9"), ("5", "-9")])
def test_an_ofx_debit_is_money_out_however_the_bank_signs_it(debit, credit):
    rows = ofx_rows(f"<TRNTYPE>DEBIT<TRNAMT>{debit}", f"<TRNTYPE>CREDIT<TRNAMT>{credit}")
    assert rows == [["DEBIT", "-5.00"], ["CREDIT", "9.00"]]


def test_qif_gives_a_page_for_each_account():
    bank, card = text_of(QIF.replace("\n", "\r\n").encode(), "download.txt").split("\f")
    assert bank.splitlines()[-2:] == ["11/2/26\tLandlord November\t1,003.20\t", "11/13/26\tWages\t\t900.00"]
    assert card.split()[:6] == ["Credit", "card", "statement", "Account", "name", "Visa"]


def test_an_endless_line_is_wrapped_between_its_amounts():
    (page,) = read_file(b'{"amount":"-1,234.56"},' * 2000, "export.txt")
    assert max(len(line.text) for line in page.lines) <= 2001
    assert page.text.count("-1,234.56") == 2000
