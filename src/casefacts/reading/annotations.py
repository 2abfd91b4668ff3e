"""Makes what a viewer draws over a PDF page, its form fields, notes and stamps, a part of the page."""

import ctypes
import textwrap
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import pypdfium2.raw as pdfium

from casefacts.domain.pages import LeftOut
from casefacts.reading.unseen import has_money, note

_NOT_PRINT = (pdfium.FPDF_ANNOT_LINK, pdfium.FPDF_ANNOT_POPUP)
_NOT_SHOWN = pdfium.FPDF_ANNOT_FLAG_HIDDEN | pdfium.FPDF_ANNOT_FLAG_NOVIEW
_POINTS = 10

Rect = tuple[float, float, float, float]
"""Left, bottom, right and top, in the page's own points."""


def annotations_of(page: Any) -> Iterator[tuple[int, Any]]:
    """The kind and the handle of each."""
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        handle = pdfium.FPDFPage_GetAnnot(page, index)
        try:
            yield pdfium.FPDFAnnot_GetSubtype(handle), handle
        finally:
            pdfium.FPDFPage_CloseAnnot(handle)


def has_print(page: Any) -> bool:
    return any(kind not in _NOT_PRINT for kind, _ in annotations_of(page))


def comments(page: Any) -> Iterator[LeftOut]:
    """Those that show only as an icon or a mark, until they are opened."""
    for kind, handle in annotations_of(page):
        is_comment = kind not in (*_NOT_PRINT, pdfium.FPDF_ANNOT_FREETEXT, pdfium.FPDF_ANNOT_WIDGET)
        if is_comment and has_money(text := _string(handle, b"Contents")):
            yield note("it is in a comment on the page", text, queried=True)
        elif pdfium.FPDFAnnot_GetFlags(handle) & _NOT_SHOWN and has_money(_string(handle, b"V")):
            yield LeftOut("a field that holds a figure is hidden")


def strike_outs(page: Any) -> Iterator[Rect]:
    """The line through each stretch of text that a reviewer has struck out."""
    for kind, handle in annotations_of(page):
        if kind == pdfium.FPDF_ANNOT_STRIKEOUT and not pdfium.FPDFAnnot_GetFlags(handle) & _NOT_SHOWN:
            corners, boxes = pdfium.FS_QUADPOINTSF(), []
            for index in range(pdfium.FPDFAnnot_CountAttachmentPoints(handle)):
                pdfium.FPDFAnnot_GetAttachmentPoints(handle, index, corners)
                xs, ys = ([getattr(corners, f"{axis}{n}") for n in range(1, 5)] for axis in "xy")
                boxes.append((min(xs), min(ys), max(xs), max(ys)))
            for left, bottom, right, top in boxes or [_rect(handle)]:
                x, y = (left + right) / 2, (bottom + top) / 2
                yield (left, y, right, y) if right - left > top - bottom else (x, bottom, x, top)


def flatten(page: Any) -> None:
    """The page must be loaded again afterwards."""
    for kind, handle in annotations_of(page):
        if pdfium.FPDFAnnot_GetFlags(handle) & _NOT_SHOWN:
            pdfium.FPDFAnnot_SetFlags(handle, pdfium.FPDF_ANNOT_FLAG_HIDDEN)
        elif kind == pdfium.FPDF_ANNOT_FREETEXT and not pdfium.FPDFAnnot_HasKey(handle, b"AP"):
            _give_appearance(handle)
    # PDFium would take a page that inherits its size for Letter.
    shown = page.get_bbox()
    page.set_mediabox(*shown)
    page.set_cropbox(*shown)
    pdfium.FPDFPage_Flatten(page, pdfium.FLAT_NORMALDISPLAY)


def contents_of(page: Any) -> Counter[object]:
    """Its letters and objects, to tell whether flattening has lost any."""
    with closing(page.get_textpage()) as text:
        return Counter([*"".join(text.get_text_range().split()), *(each.type for each in page.get_objects())])


def _give_appearance(handle: Any) -> None:
    """Viewers draw a typed note that comes without one, but PDFium does not."""
    left, _, right, top = _rect(handle)
    width = max(int((right - left) / (0.5 * _POINTS)), 12)
    lines = [piece for line in _string(handle, b"Contents").splitlines() for piece in textwrap.wrap(line, width)]
    drawn = " ".join(f"<{line.encode('cp1252', 'replace').hex()}> '" for line in lines)
    room = pdfium.FS_RECTF(left, top, left + width * _POINTS, top - 1.2 * _POINTS * (len(lines) + 1))
    pdfium.FPDFAnnot_SetRect(handle, room)
    stream = f"BT /Helvetica {_POINTS} Tf {1.2 * _POINTS} TL {left + 2:.2f} {top:.2f} Td {drawn} ET\0"
    wide = ctypes.cast(ctypes.create_string_buffer(stream.encode("utf-16-le")), pdfium.FPDF_WIDESTRING)
    pdfium.FPDFAnnot_SetAP(handle, pdfium.FPDF_ANNOT_APPEARANCEMODE_NORMAL, wide)


def _rect(handle: Any) -> Rect:
    rect = pdfium.FS_RECTF()
    pdfium.FPDFAnnot_GetRect(handle, rect)
    (left, right), (bottom, top) = sorted((rect.left, rect.right)), sorted((rect.bottom, rect.top))
    return left, bottom, right, top


def _string(handle: Any, key: bytes) -> str:
    size = pdfium.FPDFAnnot_GetStringValue(handle, key, None, 0)
    buffer = ctypes.create_string_buffer(size)
    pdfium.FPDFAnnot_GetStringValue(handle, key, ctypes.cast(buffer, ctypes.POINTER(pdfium.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf-16-le", "replace")
