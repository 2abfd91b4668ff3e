"""What is read is what a viewer shows, and what it hides or strikes out is noted."""

import io
import re
import zipfile

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from openpyxl.styles import Font
from pypdf.annotations import FreeText, Text
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, NumberObject, RectangleObject

from casefacts.reading import read_file
from tests import papers
from tests.reading.samples import PAYSLIP, edited, payslip, pdf_of, saved, text_of, word_document, workbook_of, zip_of


def read(content, filename="file"):
    (page,) = read_file(content, filename)
    return page.text.strip(), [(each.reason, each.text, each.queried) for each in page.left_out]


def annotated(content, annotation):
    return edited(content, lambda writer: writer.add_annotation(0, annotation))


def corrected(canvas):
    canvas.drawString(40, 200, "Your balance")
    canvas.drawString(150, 200, "£900.00")
    canvas.drawString(200, 200, "£400.00")


STRUCK = ("Your balance\t£400.00", [("it is struck out", "£900.00", False)])


@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_a_figure_with_a_line_through_it_is_struck_out(angle):
    def draw(canvas):
        canvas.translate(200, 200)
        canvas.rotate(angle)
        canvas.translate(-200, -200)
        corrected(canvas)
        canvas.line(150, 203.5, 194, 203.5)

    assert read(pdf_of(draw, size=(400, 450))) == STRUCK


@pytest.mark.parametrize("line", [(150, 198, 194, 198), (10, 203.5, 390, 203.5)], ids=["underline", "stray rule"])
def test_other_lines_strike_nothing_out(line):
    assert read(pdf_of(lambda canvas: (corrected(canvas), canvas.line(*line)))) == read(pdf_of(corrected))


def test_a_reviewers_mark_strikes_out():
    mark = {
        "/Subtype": NameObject("/StrikeOut"),
        "/Rect": RectangleObject((149, 197, 195, 211)),
        "/QuadPoints": ArrayObject(map(FloatObject, (149, 211, 195, 211, 149, 197, 195, 197))),
    }
    assert read(annotated(pdf_of(corrected), DictionaryObject({NameObject(k): v for k, v in mark.items()}))) == STRUCK


def test_figures_that_a_crop_cuts_off_are_queried():
    def crop(writer):
        writer.pages[0].cropbox = RectangleObject((0, 190, 400, 300))

    text, [(reason, _, queried)] = read(edited(pdf_of(payslip), crop))
    assert (text, "cropped" in reason, queried) == (PAYSLIP.rpartition("\n")[0], True, True)


def test_a_field_that_is_only_for_printing_is_not_read():
    def draw(canvas):
        payslip(canvas)
        canvas.acroForm.textfield(name="rent", value="999.00", x=200, y=100)

    def hide(writer):
        writer.pages[0]["/Annots"][0].get_object()[NameObject("/F")] = NumberObject(32 | 4)

    assert read(edited(pdf_of(draw), hide)) == (PAYSLIP, [("a field that holds a figure is hidden", "", False)])


def test_a_typed_note_is_read_without_an_appearance_and_a_closed_comment_is_queried():
    typed = annotated(pdf_of(payslip), FreeText(text="Now (paid) £12.50", rect=(40, 80, 240, 100)))
    assert read(typed) == (PAYSLIP + "\nNow (paid) £12.50", [])
    commented = annotated(pdf_of(payslip), Text(text="Now £12.50", rect=(40, 80, 60, 100)))
    assert read(commented) == (PAYSLIP, [("it is in a comment on the page", "Now £12.50", True)])


@pytest.mark.parametrize("key", ["/MediaBox", "/Resources"])
def test_a_page_with_a_note_keeps_what_it_inherits(key):
    def draw(canvas):
        canvas.beginForm("slip")
        payslip(canvas)
        canvas.endForm()
        canvas.translate(0, 800)
        canvas.doForm("slip")

    def inherit(writer):
        writer.add_annotation(0, FreeText(text="Seen", rect=(40, 80, 240, 100)))
        writer.root_object["/Pages"][NameObject(key)] = writer.pages[0].pop(key)

    assert text_of(edited(pdf_of(draw, size=(400, 1100)), inherit)) == PAYSLIP + "\nSeen"


@pytest.mark.parametrize("effect", ["strike", "double_strike", "hidden"])
@pytest.mark.parametrize("by", ["run", "style", "parent style"])
def test_word_text_that_is_struck_out_or_hidden_is_noted(effect, by):
    document = docx.Document()
    parent, style = (document.styles.add_style(name, WD_STYLE_TYPE.CHARACTER) for name in ("Parent", "Child"))
    style.base_style = parent
    paragraph = document.add_paragraph("Your balance\t")
    run = paragraph.add_run("£900.00", style)
    paragraph.add_run("£400.00")
    setattr({"run": run, "style": style, "parent style": parent}[by].font, effect, True)
    reason = "it is hidden" if effect == "hidden" else "it is struck out"
    assert read(saved(document)) == (STRUCK[0], [(reason, "£900.00", False)])


def test_a_word_row_that_starts_late_keeps_its_columns():
    document = word_document()
    row = document.tables[0].rows[2]._tr
    row.remove(row.tc_lst[0])
    row.get_or_add_trPr().append(OxmlElement("w:gridBefore", {qn("w:val"): "1"}))
    (page,) = read_file(saved(document), "a.docx")
    *_, above, late = (line for line in page.lines if line.text)
    assert late.cells[-1].box.left == above.cells[-1].box.left


@pytest.mark.parametrize("make", [word_document, lambda: workbook_of([["Loan", 12.5]])])
def test_strict_open_xml_reads_the_same(make):
    archive = zipfile.ZipFile(io.BytesIO(content := saved(make())))
    usual = re.compile(rb"http://schemas.openxmlformats.org/(\w+ml|officeDocument)/2006/")
    strict = {name: usual.sub(rb"http://purl.oclc.org/ooxml/\1/", archive.read(name)) for name in archive.namelist()}
    assert text_of(zip_of(strict)) == text_of(content)


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (1200.5, '"$"#,##0.00', "$1200.50"),
        (-3.2, "[$£-809]#,##0.00;[Red]\\-[$£-809]#,##0.00", "-£3.20"),
        (12, '_-"£"* #,##0.00_-;;_-"£"* "-"??_-', "£12"),
        (12.5, "#,##0.00 [$PLN]", "12.50 PLN"),
        (12.5, "[$-409]0.00", "12.50"),
        (0.249, "0.0%", "24.9%"),
        (0.5, "0%", "50%"),
        (123456, "00000000", "00123456"),
        (40506, "00\\-00\\-00", "04-05-06"),
    ],
)
def test_a_cell_keeps_what_its_format_says(value, number_format, shown):
    book = workbook_of([[value]])
    book.worksheets[0]["A1"].number_format = number_format
    assert text_of(saved(book)) == shown


def debts_with_a_hidden_row():
    book = workbook_of([["List of debts"], ["Creditor", "Balance owed"], ["Pretend Loans", 9000], ["Mock Card", 300]])
    book.worksheets[0].row_dimensions[3].hidden = True
    return book


def test_hidden_rows_columns_and_sheets_are_queried_and_a_struck_cell_is_noted():
    book = debts_with_a_hidden_row()
    sheet = book.worksheets[0]
    sheet["C4"], sheet["D4"], sheet["D4"].font, sheet.column_dimensions["C"].hidden = 55, 66, Font(strike=True), True
    book.create_sheet("Old").append(["Rent", 77])
    book["Old"].sheet_state = "hidden"
    assert read(saved(book)) == (
        "List of debts\t\nCreditor\tBalance owed\n\nMock Card\t300",
        [
            ("column 3 is hidden", "55", True),
            ("it is hidden", "Pretend Loans 9000", True),
            ("it is struck out", "66", False),
            ("the sheet “Old” is hidden", "Rent 77", True),
        ],
    )


def test_an_opendocument_sheet_is_read_as_it_is_shown():
    def row(name, amount, attributes=""):
        return (
            f'<table:table-row {attributes}><table:table-cell office:value-type="string"><text:p>{name}</text:p>'
            f'</table:table-cell><table:table-cell office:value-type="currency" office:currency="USD" '
            f'office:value="{amount}"/></table:table-row>'
        )

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    rows = row("Loan", 9000, 'table:visibility="filter"') + row("Card", 300.5)
    body = f'<office:spreadsheet><table:table table:name="Debts">{rows}</table:table></office:spreadsheet>'
    book = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f"<office:document-content {spaces}><office:body>{body}</office:body></office:document-content>",
    }
    assert read(zip_of(book)) == ("Card\t$300.50", [("it is hidden", "Loan $9000", True)])


def test_a_hidden_debt_is_put_to_the_adviser(api, upload):
    (document,) = upload("C1", {"debts.xlsx": saved(debts_with_a_hidden_row())})
    assert "9000.00" not in [fact["value"] for fact in papers.facts(document)]
    assessment = api.post("/eligibility-check", json={"client_id": "C1"}).json()
    assert papers.criteria(assessment)["debt"]["status"] == "unknown"
    assert "line 3: left out because it is hidden: “Pretend Loans 9000”" in api.get("/clients/C1").text


@pytest.mark.parametrize(
    ("page", "shown"),
    [
        ("<p hidden>£9.00<p>Owed £1.00", "Owed £1.00"),
        ("<p>Owed <s>£9.00</s> £1.00", "Owed £1.00"),
        ("<style>p.old, i {display: none} p {display: block}</style><p class=old>£9.00<p>Owed £1.00", "Owed £1.00"),
        (
            "<style>.a, .b {display: none} @media (min-width: 9px) {.a {display: block}}"
            "@media print {p {display: none}}</style><p class=a>Owed £1.00<p class=b>£9.00",
            "Owed £1.00",
        ),
        ("<table><tr style='display:none'><td>£9.00<tr><td>Owed<td>£1.00</table>", "Owed\t£1.00"),
    ],
)
def test_a_web_page_is_read_as_a_browser_shows_it(page, shown):
    text, [(_, lost, _)] = read(page.encode(), "a.html")
    assert (text, lost) == (shown, "£9.00")


def test_a_web_tables_tall_cell_keeps_the_rows_beside_it_in_their_columns():
    page = b"<table><tr><td rowspan=2>2 Nov<td>Shop<td>1.00<tr><td>Cafe<td>2.00</table>"
    assert text_of(page, "a.xls") == "2 Nov\tShop\t1.00\n\tCafe\t2.00"
