"""Small files of every format, made afresh for each test."""

import io
import zipfile
import zlib
from datetime import UTC, datetime
from email.message import EmailMessage

import docx
import msgforge
import numpy as np
import openpyxl
import pypdf
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from benchmarks.papers.pictures import scanned
from casefacts.domain.documents import PageRecord
from casefacts.reading import page_image, read_file

PAYSLIP = "Example Foods payslip\nGross pay\t£1,100.00\nTax refund\t-187.60\nNet pay\t912.40"
TABLE = [["Date", "Description", "Amount"], ["02/11/2026", "Café, High St", "-£3.20"], ["03/11/2026", "Wages", "£900"]]
OFX = """OFXHEADER:100
DATA:OFXSGML

<OFX><SIGNONMSGSRSV1><SONRS><FI><ORG>Example Bank</FI></SONRS></SIGNONMSGSRSV1>
<BANKMSGSRSV1><STMTTRNRS><STMTRS><CURDEF>GBP<BANKACCTFROM><ACCTID>00001111<ACCTTYPE>CHECKING</BANKACCTFROM>
<BANKTRANLIST><DTSTART>20261101<DTEND>20261130
<STMTTRN><TRNTYPE>DEBIT<DTPOSTED>20261102233000[-5:EST]<TRNAMT>-3,2<NAME>Fish &amp; chips<MEMO>High St</STMTTRN>
<STMTTRN><TRNTYPE>CREDIT<DTPOSTED>20261103<TRNAMT>+0900<NAME>Wages</STMTTRN>
</BANKTRANLIST><LEDGERBAL><BALAMT>896.800<DTASOF>20261130</LEDGERBAL>
<AVAILBAL><BALAMT>1396.80<DTASOF>20261130</AVAILBAL></STMTRS></STMTTRNRS></BANKMSGSRSV1>
<CREDITCARDMSGSRSV1><CCSTMTRS><CURDEF>USD</CURDEF><CCACCTFROM><ACCTID>2222</ACCTID></CCACCTFROM>
<LEDGERBAL><BALAMT>-50.00</BALAMT><DTASOF>20261130</DTASOF></LEDGERBAL></CCSTMTRS></CREDITCARDMSGSRSV1></OFX>"""


def text_of(content, filename="file"):
    return "\f".join(page.text for page in read_file(content, filename))


def ink_outside_boxes(content, page):
    shown = Image.open(io.BytesIO(page_image(content, PageRecord(page.number, page.origin, page.turn))))
    assert shown.width / shown.height == pytest.approx(page.aspect, rel=0.01)
    ink = np.asarray(shown.convert("L")) < 128
    total = ink.sum()
    for word in page.whole.words:
        left, top, right, bottom = (round(edge * side) for edge, side in zip(word.box, shown.size * 2, strict=True))
        ink[top : bottom + 1, left : right + 1] = False
    return ink.sum() / total


def pdf_of(*pages, size=(400, 300), **options):
    """Each page is a function that draws on a canvas."""
    saved = io.BytesIO()
    canvas = Canvas(saved, pagesize=size, invariant=True, **options)
    for draw in pages:
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return saved.getvalue()


def payslip(canvas):
    for row, line in enumerate(PAYSLIP.splitlines()):
        label, _, amount = line.partition("\t")
        canvas.drawString(40, 250 - 24 * row, label)
        canvas.drawRightString(340, 250 - 24 * row, amount)


def payslip_picture():
    return scanned(pdf_of(payslip), dpi=130)


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def workbook_of(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    return book


def word_document(table=TABLE):
    document = docx.Document()
    document.add_heading("Your account", 2)
    document.add_paragraph("Balance\t£896.80")
    grid = document.add_table(len(table), len(table[0]))
    for row, texts in zip(grid.rows, table, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return document


def zip_of(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(content, change):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(content))
    change(writer)
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def email_of(attachments, body="Please see attached."):
    message = EmailMessage()
    message["From"], message["Subject"], message["Date"] = "Sam <sam@example.org>", "Papers", "2 Nov 2026 23:30 -0500"
    message.set_content(body)
    for name, content in attachments.items():
        message.add_attachment(content, "application", "octet-stream", filename=name)
    if attachments:
        message.set_boundary(f"part-{zlib.crc32(b''.join(attachments.values()))}")
    return message


def outlook_of(attachments, **body):
    body = body or {"text_body": "Please see attached."}
    message = msgforge.Message(
        "Papers", sender=("sam@example.org", "Sam"), sent=datetime(2026, 11, 2, tzinfo=UTC), **body
    )
    for name, content in attachments.items():
        message.attach_bytes(name, content)
    return message.as_bytes()


def portfolio_of(attachments):
    cover = pdf_of(lambda canvas: canvas.drawString(40, 200, "Open this with your reader"))
    return edited(cover, lambda writer: [writer.add_attachment(*file) for file in attachments.items()])


CONTAINERS = {"zip": zip_of, "eml": lambda files: bytes(email_of(files)), "msg": outlook_of, "pdf": portfolio_of}
QIF = """!Account
NEveryday
^
!Type:Bank
D11/ 2'26
T-1,003.20
PLandlord
MNovember
SRent
$-1,000.00
^
D11/13'26
T900.00
PWages
^
!Account
NVisa
^
!Type:CCard
D11/14/2026
T-12.00
PGrocer
^
"""
