"""PDF files. Each page is read from its text where that can be trusted, and otherwise from its picture."""

import io
import logging
import math
import re
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium
from PIL.Image import Image

from casefacts.domain import limits
from casefacts.domain.errors import NotFound, PasswordNeeded, TooLarge, Unreadable
from casefacts.domain.pages import LeftOut, Origin, Page
from casefacts.reading import annotations
from casefacts.reading.bounds import check_pages
from casefacts.reading.strikes import struck_out
from casefacts.reading.text_layer import TextLayer
from casefacts.reading.trust import is_garbled, says_as_much
from casefacts.reading.unseen import STRUCK_OUT, has_money, note
from casefacts.reading.visibility import visible_text

# It advises a different build on meeting most government forms, which read well enough without one.
logging.getLogger("pypdfium2").setLevel(logging.ERROR)

_PDFIUM = threading.RLock()
"""PDFium is not thread-safe, even across documents."""

_PAGE_PIXELS = 4_000_000
_FEW_LETTERS = 200
_MANY_SHAPES = 150
_NOT_PAPERS = (".joboptions", ".xmp", ".p7s", ".swf", "factur-x.xml", "zugferd-invoice.xml", "xrechnung.xml")
_NEEDS_ADOBE = re.compile(r"If this message is not eventually replaced|requires Adobe Reader \d+ or higher")


def read_pdf(content: bytes) -> Iterator[Page]:
    # PDFium would make what it could of a download that was cut short, and give the missing pages as blank.
    if max(map(content.rfind, (b"trailer", b"startxref", b"%%EOF"))) < content.rfind(b"endobj"):
        raise Unreadable("The PDF is damaged: it stops before its end. Download or save it again.")
    with _opened(content) as document:
        check_pages(count := len(document))
        for number in range(1, count + 1):
            try:
                yield _read_page(content, document, number)
            except pypdfium2.PdfiumError:
                yield Page(number, Origin.TEXT_LAYER, [], problem="The page is damaged. Download or scan it again.")


def picture_of_pdf(content: bytes, number: int) -> Image:
    with _opened(content) as document:
        if not 1 <= number <= len(document):
            raise NotFound(f"The file has no page {number}.")
        with closing(_page_as_shown(content, document, number)) as page:
            return _picture(page)


def attachments_of(content: bytes) -> Iterator[tuple[str, bytes]]:
    """The name and bytes of each file in a portfolio, attached to the document or pinned to a page."""
    with _opened(content) as document:
        handles = [document.get_attachment(index).raw for index in range(document.count_attachments())]
        check_pages(len(document))
        # Loading every page is slow, so pins are looked for only where the stream that holds a file is in sight.
        for number in range(len(document) if re.search(rb"/EmbeddedFile\b|/FileAttachment", content) else 0):
            with closing(document[number]) as page:
                pins = annotations.annotations_of(page)
                handles += filter(None, (pdfium.FPDFAnnot_GetFileAttachment(handle) for _, handle in pins))
        seen = set()
        for attachment in (pypdfium2.PdfAttachment(handle, document) for handle in handles):
            name = attachment.get_name() or "attachment"
            if not name.lower().endswith(_NOT_PAPERS):
                try:
                    data = bytes(attachment.get_data())
                except pypdfium2.PdfiumError:
                    data = b""
                if (name, hash(data)) not in seen:
                    seen.add((name, hash(data)))
                    yield name, data


def unlock_pdf(content: bytes, password: str) -> bytes:
    try:
        with _opened(content):
            return content
    except PasswordNeeded:
        with _opened(content, password) as document:
            copy = io.BytesIO()
            document.save(copy, flags=pdfium.FPDF_REMOVE_SECURITY)
            return copy.getvalue()


@contextmanager
def _opened(content: bytes, password: str | None = None) -> Iterator[Any]:
    with _PDFIUM:
        try:
            document = pypdfium2.PdfDocument(content, password=password)
        except pypdfium2.PdfiumError as error:
            if error.err_code == pdfium.FPDF_ERR_PASSWORD:
                wrong = "That password does not open the PDF."
                raise PasswordNeeded(wrong if password else "The PDF is locked with a password.") from None
            if error.err_code == pdfium.FPDF_ERR_SECURITY:
                raise Unreadable("The PDF is locked in a way that is not supported. Print it to a new PDF.") from None
            raise
        with closing(document):
            document.init_forms()
            yield document


def _page_as_shown(content: bytes, document: Any, number: int) -> Any:
    """With what was typed into its form fields and notes made part of the page."""
    page = document[number - 1]
    if not annotations.has_print(page):
        return page
    with closing(page):
        before = annotations.contents_of(page)
        annotations.flatten(page)
    page = document[number - 1]
    if not before - annotations.contents_of(page):
        return page
    # Flattening drops the fonts and pictures that a page inherits. A copy owns them, though it forgets its layers.
    page.close()
    with _opened(content) as fresh, closing(fresh[number - 1]):
        document.import_pages(fresh, [number - 1])
    with closing(document[len(document) - 1]) as copy:
        annotations.flatten(copy)
    return document[len(document) - 1]


def _read_page(content: bytes, document: Any, number: int) -> Page:
    with closing(document[number - 1]) as page:
        comments, marked = tuple(annotations.comments(page)), list(annotations.strike_outs(page))
        is_cropped = page.get_cropbox(fallback_ok=False) not in (None, page.get_mediabox(fallback_ok=False))
        with closing(_page_as_shown(content, document, number) if annotations.has_print(page) else page) as shown:
            printed = _printed(shown, number, marked, is_cropped)
            printed = replace(printed, left_out=(*printed.left_out, *comments))
            if number == 1 and _NEEDS_ADOBE.search(printed.text) and len(document) == 1:
                raise Unreadable("This form shows its contents only in Adobe Reader. Print it from there to a new PDF.")
            garbled = is_garbled(printed.text)
            if not garbled and not _may_say_more(shown, printed):
                return printed
            picture = _picture(shown)
    from casefacts.reading.ocr import read_picture

    seen = replace(read_picture(picture, number), left_out=tuple(each for each in printed.left_out if each.queried))
    if seen.problem:
        return seen if garbled or len(printed.text) < _FEW_LETTERS else printed
    # OCR would read a struck-out figure back in.
    is_struck = any(each.reason == STRUCK_OUT for each in printed.left_out)
    return printed if (is_struck and not garbled) or says_as_much(printed, seen) else seen


def _printed(page: Any, number: int, marked: list[annotations.Rect], is_cropped: bool) -> Page:
    layer = TextLayer(page)
    rotation = page.get_rotation()
    page.set_rotation(90 * layer.quarter)
    visible = visible_text(page, layer)
    page.set_rotation(rotation)
    struck = struck_out(page, layer, visible, marked)
    lines = (" ".join(word.text for word in row) for row in layer.rows(list(struck)))
    left_out = [note(STRUCK_OUT, line) for line in lines if has_money(line)]
    # What cannot be seen is not quoted: it may have been blacked out on purpose.
    covered = set(layer.drawn).difference(visible) if len(visible) < len(layer.drawn) else ()
    if is_cropped and has_money(" ".join(layer.dropped)):
        left_out.append(LeftOut("the page is cropped, and figures lie outside the part that shows", queried=True))
    elif has_money(" ".join([*layer.dropped, *(each.scrap.text for each in covered)])):
        left_out.append(LeftOut("some figures in the file cannot be seen on the page"))
    rows = layer.rows([each for each in visible if each not in struck] if struck else visible)
    width, height = layer.extent(layer.quarter)
    turn = float((rotation - 90 * layer.quarter) % 360)
    return Page(number, Origin.TEXT_LAYER, rows, width / height, turn, left_out=tuple(left_out))


def _may_say_more(page: Any, printed: Page) -> bool:
    """Whether writing could lie in the page's pictures, or be drawn as shapes."""
    letters = len(printed.text)
    if letters > 8 * _FEW_LETTERS:
        return False
    objects = list(page.get_objects(max_depth=4))
    share = sum(_area(each) for each in objects if each.type == pdfium.FPDF_PAGEOBJ_IMAGE) / math.prod(page.get_size())
    shapes = sum(each.type == pdfium.FPDF_PAGEOBJ_PATH for each in objects)
    if not letters:
        return bool(objects)
    if letters < _FEW_LETTERS:
        return bool(share > 0.08 or shapes > _MANY_SHAPES)
    return bool(share > 0.25)


def _area(picture: Any) -> float:
    """In square points on the page."""
    if math.prod(picture.get_px_size()) > limits.PIXELS:
        raise TooLarge(f"A picture in the PDF has more than {limits.PIXELS // 1_000_000} megapixels. Scan it smaller.")
    area = 1.0
    while picture is not None:
        matrix = picture.get_matrix()
        area *= abs(matrix.a * matrix.d - matrix.b * matrix.c)
        picture = picture.container
    return area


def _picture(page: Any) -> Image:
    scale = math.sqrt(_PAGE_PIXELS / math.prod(page.get_size()))
    with closing(page.render(scale=min(scale, 10_000 / max(page.get_size())))) as bitmap:
        picture: Image = bitmap.to_pil().convert("RGB")
    return picture
