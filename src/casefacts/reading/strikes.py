"""Finds the words of a PDF page that have a line drawn through them."""

import ctypes
from bisect import bisect
from collections.abc import Iterator, Sequence
from typing import Any

import pypdfium2.raw as pdfium

from casefacts.reading.annotations import Rect
from casefacts.reading.text_layer import Drawn, TextLayer
from casefacts.reading.visibility import bounds_of, object_at

_THICKEST = 4.0
_PALE = 200
# In ems.
_OFF_CENTRE = 0.2
_OVERHANG = 1.0


def struck_out(page: Any, layer: TextLayer, drawn: Sequence[Drawn], marked: Sequence[Rect]) -> set[Drawn]:
    """`marked` are a reviewer's lines. Any other must end with its words, as a table's rule that strays does not."""
    lines = [*((line, True) for line in marked), *((line, False) for line in _lines(page, layer))]
    words = sorted((each for each in drawn if each.pen.quarter == layer.quarter), key=_middle) if lines else []
    struck = set()
    for line, is_marked in lines:
        left, right, top, bottom = layer.upright(line)
        middle = (top + bottom) / 2
        near = words[bisect(words, middle - 8, key=_middle) : bisect(words, middle + 8, key=_middle)]
        crossed = [
            each
            for each in near
            if abs(each.scrap.middle - middle) < _OFF_CENTRE * each.scrap.size * (2 if is_marked else 1)
            if min(right, each.scrap.right) - max(left, each.scrap.left) > 0.6 * (each.scrap.right - each.scrap.left)
        ]
        if crossed and bottom - top < _THICKEST:
            overhang = max(min(c.scrap.left for c in crossed) - left, right - max(c.scrap.right for c in crossed))
            if is_marked or (overhang < _OVERHANG * crossed[0].scrap.size < right - left + crossed[0].scrap.size / 2):
                struck.update(crossed)
    return struck


def _middle(drawn: Drawn) -> float:
    return drawn.scrap.middle


def _lines(page: Any, layer: TextLayer) -> Iterator[Rect]:
    handle = page.raw
    for order in range(pdfium.FPDFPage_CountObjects(handle)):
        if object_at(handle, order) in layer.pens:
            continue
        shape = pdfium.FPDFPage_GetObject(handle, order)
        if pdfium.FPDFPageObj_GetType(shape) != pdfium.FPDF_PAGEOBJ_PATH:
            continue
        left, bottom, right, top = bounds = bounds_of(shape)
        if min(right - left, top - bottom) < _THICKEST:
            filled, stroked, colour = ctypes.c_int(), ctypes.c_int(), [ctypes.c_uint() for _ in range(4)]
            pdfium.FPDFPath_GetDrawMode(shape, filled, stroked)
            (pdfium.FPDFPageObj_GetStrokeColor if stroked.value else pdfium.FPDFPageObj_GetFillColor)(shape, *colour)
            if min(part.value for part in colour[:3]) < _PALE < colour[3].value:
                yield bounds
