import re

import pypdf
import pytest
from PIL import ImageFilter
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader

from benchmarks.papers.pictures import FONTS, ledger
from casefacts.domain.documents import PageRecord
from casefacts.domain.errors import NotFound, PasswordNeeded, Unreadable
from casefacts.domain.pages import Origin
from casefacts.reading import page_image, read_file, unlock
from casefacts.reading.trust import is_garbled
from tests.reading.samples import PAYSLIP, edited, ink_outside_boxes, payslip, payslip_picture, pdf_of, text_of


@pytest.mark.parametrize("font", FONTS)
def test_rows_and_cells_come_from_where_text_is_drawn(font):
    content, lines = ledger(2, font=font)
    rows = [line.text.split("\t") for page in read_file(content, "a.pdf") for line in page.lines[4:]]
    assert rows == lines


@pytest.mark.parametrize("copies", [1, 2])
def test_letters_drawn_one_at_a_time_are_joined_and_fake_bold_is_read_once(copies):
    def draw(canvas):
        text = "Net billing 1100.00"
        for n, letter in enumerate(text):
            for copy in range(copies):
                canvas.drawString(40 + canvas.stringWidth(text[:n]) + 0.35 * copy, 200, letter)

    assert text_of(pdf_of(draw)) == "Net billing 1100.00"


def test_a_side_panel_that_is_out_of_step_does_not_break_a_row():
    def draw(canvas):
        canvas.drawString(300, 205, "Call us")
        canvas.drawString(40, 200, "Net pay")
        canvas.drawString(200, 199, "912.40")

    assert text_of(pdf_of(draw)) == "Call us\nNet pay\t912.40"


def test_a_line_drawn_twice_is_read_once():
    def draw(canvas):
        payslip(canvas)
        canvas.translate(0.4, 0.2)
        payslip(canvas)

    assert text_of(pdf_of(draw)) == PAYSLIP


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("written_at", [0, 90, 180, 270])
def test_a_turned_page_is_read_upright_and_its_boxes_fit_its_picture(rotate, written_at):
    def draw(canvas):
        canvas.translate(250, 220)
        canvas.rotate(written_at)
        canvas.translate(-200, -150)
        payslip(canvas)

    def turn_and_crop(writer):
        writer.pages[0].rotate(rotate).cropbox = pypdf.generic.RectangleObject((30, 20, 480, 430))

    content = edited(pdf_of(draw, size=(500, 450)), turn_and_crop)
    (page,) = read_file(content, "a.pdf")
    assert page.text == PAYSLIP
    assert ink_outside_boxes(content, page) < 0.02


def test_writing_up_the_margin_comes_last_and_a_watermark_is_left_out():
    def draw(canvas):
        payslip(canvas)
        canvas.rotate(45)
        canvas.drawString(200, 0, "COPY")
        canvas.rotate(45)
        canvas.drawString(180, -20, "Form 12")

    assert text_of(pdf_of(draw)) == PAYSLIP + "\nForm 12"


def decoy(canvas, x=40, y=100):
    canvas.drawString(x, y, "Net pay 9,999.99")


def box(canvas, shade):
    canvas.saveState()
    canvas.setFillGray(shade)
    canvas.rect(30, 90, 200, 30, stroke=0, fill=1)
    canvas.restoreState()


def clip(canvas):
    path = canvas.beginPath()
    path.rect(0, 0, 20, 20)
    canvas.clipPath(path, stroke=0)


HIDINGS = {
    "white": lambda canvas: (canvas.setFillGray(1), decoy(canvas)),
    "white over print": lambda canvas: (canvas.setFillGray(1), decoy(canvas, y=250)),
    "black on black": lambda canvas: (box(canvas, 0), decoy(canvas)),
    "clear": lambda canvas: (canvas.setFillAlpha(0), decoy(canvas)),
    "unpainted": lambda canvas: (canvas.addLiteral("3 Tr"), decoy(canvas)),
    "tiny": lambda canvas: (canvas.setFontSize(0.5), decoy(canvas)),
    "off the side": lambda canvas: decoy(canvas, x=500),
    "off the foot": lambda canvas: decoy(canvas, y=-40),
    "clipped": lambda canvas: (clip(canvas), decoy(canvas)),
    "blacked out": lambda canvas: (decoy(canvas), box(canvas, 0)),
    "whited out": lambda canvas: (decoy(canvas), box(canvas, 1)),
}


@pytest.mark.parametrize("hiding", HIDINGS)
def test_hidden_text_is_not_read(hiding):
    (page,) = read_file(pdf_of(lambda canvas: (payslip(canvas), HIDINGS[hiding](canvas))), "a.pdf")
    assert page.text == PAYSLIP
    assert list(map(str, page.left_out)) == [
        "Page 1: left out because some figures in the file cannot be seen on the page."
    ]


def test_a_correction_is_read_and_the_figure_under_it_is_not():
    def draw(canvas):
        decoy(canvas)
        box(canvas, 1)
        canvas.drawString(41, 100, "Amount due 12.00")

    assert text_of(pdf_of(draw)) == "Amount due 12.00"


def test_white_on_a_dark_band_and_text_under_a_highlight_are_read():
    def draw(canvas):
        box(canvas, 0.2)
        canvas.setFillGray(1)
        canvas.drawString(40, 100, "Total - 12.00")
        canvas.setFillGray(0)
        payslip(canvas)
        canvas.setFillColorRGB(1, 1, 0, alpha=0.4)
        canvas.rect(30, 170, 330, 100, stroke=0, fill=1)

    assert text_of(pdf_of(draw)) == PAYSLIP + "\nTotal - 12.00"


@pytest.mark.parametrize("has_appearance", [True, False])
def test_a_form_field_is_read_beside_its_label(has_appearance):
    def draw(canvas):
        canvas.drawString(40, 206, "Total rent")
        canvas.acroForm.textfield(name="rent", value="520.00", x=200, y=200, width=100, height=20, fontSize=12)
        canvas.acroForm.textfield(name="unseen", value="999.00", x=200, y=100, annotationFlags="hidden")

    content = pdf_of(draw)
    if not has_appearance:
        content = edited(content, lambda writer: writer.pages[0]["/Annots"][0].get_object().pop("/AP"))
    assert text_of(content) == "Total rent\t520.00"


def scan(canvas, picture=None):
    canvas.drawImage(ImageReader(picture or payslip_picture()), 0, 0, 400, 300)


def test_each_page_is_read_in_its_own_way_and_a_poor_one_spoils_no_other():
    smear = payslip_picture().filter(ImageFilter.GaussianBlur(7))
    content = pdf_of(payslip, scan, lambda canvas: None, lambda canvas: scan(canvas, smear))
    typed, scanned, blank, poor = read_file(content, "a.pdf")
    assert (typed.origin, typed.text) == (Origin.TEXT_LAYER, PAYSLIP)
    assert (scanned.origin, scanned.text) == (Origin.OCR, PAYSLIP)
    assert ink_outside_boxes(content, scanned) < 0.02
    assert (blank.text, blank.problem) == ("", None)
    assert "retake" in poor.problem


@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas: (scan(canvas), canvas.addLiteral("3 Tr"), decoy(canvas, y=178)),
        lambda canvas: (decoy(canvas, y=178), scan(canvas)),
    ],
    ids=["unpainted", "under the scan"],
)
def test_a_scanners_own_text_is_not_trusted(draw):
    (page,) = read_file(pdf_of(draw), "a.pdf")
    assert (page.origin, page.text) == (Origin.OCR, PAYSLIP)


def test_a_scan_with_a_typed_stamp_is_still_read():
    content = pdf_of(lambda canvas: (scan(canvas), canvas.drawString(40, 20, "Page 1 scanned for you")))
    assert text_of(content) == PAYSLIP + "\nPage 1 scanned for you"


def test_a_font_that_names_the_wrong_letters_is_read_from_the_picture():
    def misname(writer):
        names = pypdf.generic.DecodedStreamObject()
        names.set_data(b"1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfrange <21> <7A> <0024> endbfrange")
        writer.pages[0]["/Resources"]["/Font"]["/F1"][pypdf.generic.NameObject("/ToUnicode")] = writer._add_object(
            names
        )

    (page,) = read_file(edited(pdf_of(payslip), misname), "a.pdf")
    assert (page.origin, page.text) == (Origin.OCR, PAYSLIP)


def test_a_pdf_locked_only_against_changes_needs_no_password():
    content = pdf_of(payslip, encrypt=StandardEncryption("", "owner", canCopy=0))
    assert text_of(content) == PAYSLIP
    assert unlock(content, "anything") == content


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-128", "AES-256"])
def test_a_locked_pdf_is_unlocked_into_a_working_copy(algorithm):
    content = edited(pdf_of(payslip), lambda writer: writer.encrypt("sésame", algorithm=algorithm))
    with pytest.raises(PasswordNeeded, match="locked"):
        read_file(content, "a.pdf")
    with pytest.raises(PasswordNeeded, match="does not open"):
        unlock(content, "wrong")
    assert text_of(unlock(content, "sésame")) == PAYSLIP


def test_a_form_that_only_adobe_can_show_says_so():
    notice = "Please wait... If this message is not eventually replaced by the proper contents"
    with pytest.raises(Unreadable, match="Adobe"):
        read_file(pdf_of(lambda canvas: canvas.drawString(5, 200, notice), size=(600, 300)), "a.pdf")


def test_there_is_no_picture_of_a_missing_page_or_of_a_table():
    with pytest.raises(NotFound, match="no page 2"):
        page_image(pdf_of(payslip), PageRecord(2, Origin.TEXT_LAYER))
    with pytest.raises(NotFound, match="no pictures"):
        page_image(b"a,b", PageRecord(1, Origin.CELLS))


def test_a_match_in_the_text_gives_its_box():
    (page,) = read_file(pdf_of(payslip), "a.pdf")
    (net,) = page.whole.find(re.compile(r"912\.40"))
    assert net.box.right == pytest.approx(340 / 400, abs=0.005)
    assert net.box.top < (300 - 178) / 300 < net.box.bottom


def test_amounts_whose_points_are_not_in_the_text_put_it_in_doubt():
    stub = "Gross pay\t1,640.00\nTax\t-104.22\nMedicare\t-23.78\nPension\t-50.00\nNet pay\t1,462.00"
    assert not is_garbled(stub)
    assert is_garbled(re.sub("[.,]", " ", stub))


def test_an_amount_whose_last_digit_is_set_apart_is_whole():
    assert text_of(pdf_of(lambda canvas: canvas.drawString(40, 200, "Owed 61.4 5 at 2.50 3"))) == "Owed 61.45 at 2.50 3"
