"""Which of a page's text a person can see.

Text may be the colour of its background, clipped, on a layer that is switched off, or under a box or a scan. Where
any of that is possible, the page is drawn with and without the text, and only what makes a difference counts.
"""

import ctypes
from collections.abc import Iterable
from typing import Any

import numpy as np
import pypdfium2.raw as pdfium
from numpy.typing import NDArray

from casefacts.domain.pages import Box
from casefacts.reading.text_layer import Drawn, TextLayer, unchecked

_PALE = 190
_DARK = 140
_LEAST_CONTRAST = 16
_THINNEST_COVER = 3.0
_LONG_SIDE_PIXELS = 1000

object_at = unchecked(pdfium.FPDFPage_GetObject, ctypes.c_void_p)


def visible_text(page: Any, layer: TextLayer) -> list[Drawn]:
    """The page must already be turned to `layer.quarter`."""
    clear = _in_plain_view(page, layer)
    doubtful = [drawn for drawn in layer.drawn if drawn.pen.address not in clear]
    if not doubtful:
        return layer.drawn
    hidden = _hidden(page, layer, doubtful)
    return [drawn for drawn in layer.drawn if drawn not in hidden] if hidden else layer.drawn


def _in_plain_view(page: Any, layer: TextLayer) -> set[int]:
    """Text objects that are dark and unclipped, with nothing over them and nothing dark beneath."""
    handle = page.raw
    texts, covers = [], []
    for order in range(pdfium.FPDFPage_CountObjects(handle)):
        address = object_at(handle, order)
        if pen := layer.pens.get(address):
            if pen.shade < _PALE and not pen.may_be_masked:
                texts.append((order, pen))
        elif cover := _cover(pdfium.FPDFPage_GetObject(handle, order)):
            covers.append((order, *cover))
    if not covers or not texts:
        return {pen.address for _, pen in texts}
    bounds = np.array([(order, pen.shade, *bounds_of(pen.handle)) for order, pen in texts]).T
    order, shade, left, bottom, right, top = bounds
    middle = (bottom + top) / 2
    at_risk = np.zeros(len(texts), dtype=bool)
    for later, its_shade, its_left, its_bottom, its_right, its_top in covers:
        touched = (middle > its_bottom) & (middle < its_top) & (right > its_left) & (left < its_right)
        at_risk |= touched & ((order < later) | (its_shade < _DARK) | (abs(shade - its_shade) < 2 * _LEAST_CONTRAST))
    return {pen.address for (_, pen), risk in zip(texts, at_risk.tolist(), strict=True) if not risk}


def _cover(handle: Any) -> tuple[float, ...] | None:
    """The shade and bounds of an object that could hide text. Whatever is not a plain shape is taken to be dark."""
    kind = pdfium.FPDFPageObj_GetType(handle)
    if kind == pdfium.FPDF_PAGEOBJ_TEXT:
        return None
    left, bottom, right, top = bounds = bounds_of(handle)
    if min(right - left, top - bottom) < _THINNEST_COVER:
        return None
    if kind != pdfium.FPDF_PAGEOBJ_PATH:
        return 0.0, *bounds
    filled, stroked, width = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
    pdfium.FPDFPath_GetDrawMode(handle, filled, stroked)
    pdfium.FPDFPageObj_GetStrokeWidth(handle, width)
    if stroked.value and width.value > _THINNEST_COVER:
        return 0.0, *bounds
    colour = [ctypes.c_uint() for _ in range(4)]
    pdfium.FPDFPageObj_GetFillColor(handle, *colour)
    return (min(part.value for part in colour[:3]), *bounds) if filled.value else None


def bounds_of(handle: Any) -> tuple[float, float, float, float]:
    left, bottom, right, top = ctypes.c_float(), ctypes.c_float(), ctypes.c_float(), ctypes.c_float()
    pdfium.FPDFPageObj_GetBounds(handle, left, bottom, right, top)
    return left.value, bottom.value, right.value, top.value


def _hidden(page: Any, layer: TextLayer, doubtful: list[Drawn]) -> set[Drawn]:
    boxes = {drawn: layer.box(drawn) for drawn in doubtful}
    view = _View(page, Box.around(boxes.values()))
    windows = {drawn: view.window(box) for drawn, box in boxes.items()}
    whole = view.without(())
    hidden = set()
    for group in _apart(windows, whole.shape):
        paper = view.without(group)
        changed = abs(whole - paper) >= _LEAST_CONTRAST // 2
        for drawn in group:
            window = windows[drawn]
            if paper[window].size and not (
                changed[window].any() and (abs(paper[window] - drawn.pen.shade) >= _LEAST_CONTRAST).mean() > 0.4
            ):
                hidden.add(drawn)
    return hidden


def _apart(windows: dict[Drawn, tuple[slice, slice]], shape: tuple[int, ...]) -> list[list[Drawn]]:
    """Text printed over other text is tested by itself, or a figure under a correction would seem to show."""
    owner = np.zeros(shape, dtype=np.int64)
    over = set()
    for drawn, window in windows.items():
        beneath = owner[window]
        if beneath.any() and ((beneath != 0) & (beneath != drawn.pen.address)).mean() > 0.3:
            over.add(drawn.pen.address)
        beneath[:] = drawn.pen.address
    groups = ([drawn for drawn in windows if (drawn.pen.address in over) is wanted] for wanted in (False, True))
    return [group for group in groups if group]


class _View:
    """Part of a page, drawn in grey."""

    def __init__(self, page: Any, part: Box) -> None:
        self._page = page
        width, height = page.get_size()
        scale = _LONG_SIDE_PIXELS / max(width, height)
        self._width, self._height = max(round(width * scale), 1), max(round(height * scale), 1)
        self._left, self._top = int(part.left * self._width), int(part.top * self._height)
        self._size = int(part.right * self._width) - self._left + 2, int(part.bottom * self._height) - self._top + 2

    def window(self, box: Box) -> tuple[slice, slice]:
        return (
            slice(int(box.top * self._height) - self._top, int(box.bottom * self._height) - self._top + 1),
            slice(int(box.left * self._width) - self._left, int(box.right * self._width) - self._left + 1),
        )

    def without(self, texts: Iterable[Drawn]) -> NDArray[np.int16]:
        handles = {drawn.pen.address: drawn.pen.handle for drawn in texts}.values()
        pixels = np.full(self._size[::-1], 255, dtype=np.uint8)
        bitmap = pdfium.FPDFBitmap_CreateEx(*self._size, pdfium.FPDFBitmap_Gray, pixels.ctypes.data, self._size[0])
        for handle in handles:
            pdfium.FPDFPageObj_SetIsActive(handle, False)
        place = -self._left, -self._top, self._width, self._height
        pdfium.FPDF_RenderPageBitmap(bitmap, self._page, *place, 0, pdfium.FPDF_ANNOT)
        for handle in handles:
            pdfium.FPDFPageObj_SetIsActive(handle, True)
        pdfium.FPDFBitmap_Destroy(bitmap)
        return pixels.astype(np.int16)
