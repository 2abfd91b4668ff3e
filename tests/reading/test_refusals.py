import random
import struct
import zlib

import pytest
from PIL import Image

from benchmarks.papers.pictures import saved_as
from casefacts.domain import limits
from casefacts.domain.errors import TooLarge, Unreadable
from casefacts.reading import read_file
from tests.reading.samples import OFX, TABLE, payslip, payslip_picture, pdf_of, saved, workbook_of, zip_of

OLD_OFFICE = b"\xd0\xcf\x11\xe0" + bytes(100)


@pytest.mark.parametrize(
    ("content", "filename", "cause"),
    [
        (b"", "a.pdf", "empty"),
        (b" \r\n", "a.txt", "empty"),
        (b",,\n,,\n", "a.csv", "empty"),
        (pdf_of(lambda canvas: None), "a.pdf", "empty"),
        (saved_as(Image.new("L", (300, 400), 250)), "a.jpg", "empty"),
        (pdf_of(payslip)[:500], "a.pdf", "PDF is damaged"),
        (pdf_of(payslip) + b"9 0 obj\n1\nendobj\n10 0 obj\n<<", "a.pdf", "stops before its end"),
        (b"Please sign in", "a.pdf", "not really a .pdf"),
        (saved_as(payslip_picture())[:3000], "a.jpg", "picture is damaged"),
        (saved(workbook_of(TABLE))[:2000], "a.xlsx", "damaged"),
        (OFX[:600].encode(), "a.ofx", "incomplete"),
        (random.Random(0).randbytes(2000), "a.bin", "not supported"),
        (random.Random(0).randbytes(2000), "a.csv", "damaged"),
        (zip_of({"a.pdf": "x"}), "a.zip", "a.pdf: The file is damaged"),
        (zip_of({}), "a.zip", "empty"),
        (zip_of({"mimetype": "application/vnd.oasis.opendocument.text"}), "a.odt", "Save it as PDF"),
        (b"!Type:Cat\nNFood\n^", "a.qif", "no bank or card account"),
        (rb"{\rtf1 hello}", "a.doc", "RTF"),
        (OLD_OFFICE + "WordDocument\0".encode("utf-16-le"), "a.doc", "Save it as DOCX"),
        (OLD_OFFICE + "EncryptedPackage\0".encode("utf-16-le"), "a.xlsx", "password"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(content, filename, cause):
    with pytest.raises(Unreadable, match=cause):
        read_file(content, filename)


def png_claiming(side):
    small = saved_as(Image.new("1", (8, 8)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


def workbook_reaching(cell):
    book = workbook_of(TABLE)
    book.worksheets[0][cell] = 1
    return saved(book)


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: bytes(limits.FILE_BYTES + 1), "50 MB"),
        (lambda: pdf_of(*[lambda canvas: None] * (limits.PAGES + 1)), "500 pages"),
        (lambda: png_claiming(12_000), "120 megapixels"),
        (lambda: png_claiming(90_000), "120 megapixels"),
        (lambda: zip_of({"word/document.xml": bytes(limits.UNPACKED_BYTES + 1)}), "200 MB"),
        (lambda: b"1,2\n" * (limits.ROWS + 1), "100,000 rows"),
        (lambda: b"1," * 5000 + b"\n1" * 5000, "cells"),
        (lambda: workbook_reaching("A1000000"), "100,000 rows"),
        (lambda: workbook_reaching("XFD90000"), "cells"),
    ],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_file_past_a_limit_is_refused(make, limit):
    with pytest.raises(TooLarge, match=limit):
        read_file(make(), "a.csv")


def test_a_file_at_the_page_limit_is_read():
    assert len(read_file(pdf_of(*[payslip] * limits.PAGES), "a.pdf")) == limits.PAGES
