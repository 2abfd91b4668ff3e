"""The words that a PDF page draws as text, and where it draws them.

PDFium is asked about each word's two ends and once about each text object. Asking about every letter takes
several times as long.
"""

import ctypes
import math
import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from casefacts.domain.pages import Box, Word
from casefacts.reading.layout import Scrap, rows_of

_RUN = re.compile(r"[^\s\u200b\ufeff]+")
_SPELLINGS = str.maketrans(
    dict.fromkeys(map(chr, range(32)), "\ufffd")
    | {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\x02": "-", "\ufffe": "-", "\xad": "-"}
)
_UNPAINTED = (pdfium.FPDF_TEXTRENDERMODE_INVISIBLE, pdfium.FPDF_TEXTRENDERMODE_CLIP)
_SMALLEST_POINTS = 2.0
_MOST_SLANT = 10
_WIDEST_LETTER = 0.8
_MIDDLE_ABOVE_BASELINE = 0.3


def unchecked(function: Any, returns: Any = None) -> Any:
    """A PDFium call whose arguments ctypes does not check or convert, which takes longer than the call itself.

    Each must be an int, a handle or a `byref`.
    """
    return ctypes.cast(function, ctypes.PYFUNCTYPE(returns or function.restype))


_object_at = unchecked(pdfium.FPDFText_GetTextObject, ctypes.c_void_p)
_handle_at = unchecked(pdfium.FPDFText_GetTextObject)
_render_mode = unchecked(pdfium.FPDFTextObj_GetTextRenderMode)
_clip = unchecked(pdfium.FPDFPageObj_GetClipPath)
_count_paths = unchecked(pdfium.FPDFClipPath_CountPaths)
_count_marks = unchecked(pdfium.FPDFPageObj_CountMarks)
_letter_box = unchecked(pdfium.FPDFText_GetLooseCharBox)
_letter_matrix = unchecked(pdfium.FPDFText_GetMatrix)
_letter_origin = unchecked(pdfium.FPDFText_GetCharOrigin)
_font_size = unchecked(pdfium.FPDFText_GetFontSize)
_fill_colour = unchecked(pdfium.FPDFText_GetFillColor)
_stroke_colour = unchecked(pdfium.FPDFText_GetStrokeColor)


@dataclass(eq=False, slots=True)
class Pen:
    """How one text object is drawn."""

    address: int
    handle: Any
    quarter: int
    """Quarter turns anticlockwise from the page's own x axis to the direction of writing."""
    middle: float
    size: float
    shade: float
    """From 0 for black to 255 for white."""
    may_be_masked: bool
    """It is clipped, or marked in a way that can put it on a layer."""


class Drawn(NamedTuple):
    scrap: Scrap
    """In points, on the page as it looks when turned so that this writing is upright."""
    pen: Pen


class TextLayer:
    def __init__(self, page: Any) -> None:
        self._left, self._bottom, self._right, self._top = page.get_bbox()
        # PDFium answers into these, which are slow to make afresh for every word.
        self._rect, self._matrix = pdfium.FS_RECTF(), pdfium.FS_MATRIX()
        self._colour, self._origin = [ctypes.c_uint() for _ in "rgba"], [ctypes.c_double() for _ in "xy"]
        self._to_rect, self._to_matrix = ctypes.byref(self._rect), ctypes.byref(self._matrix)
        self._to_colour, self._to_origin = list(map(ctypes.byref, self._colour)), list(map(ctypes.byref, self._origin))
        width, height = self._right - self._left, self._top - self._bottom
        self._extents = [(width, height), (height, width)] * 2
        self.pens: dict[int, Pen | None] = {}
        self.drawn: list[Drawn] = []
        self.dropped: list[str] = []
        """The words that are off the page or are not print."""
        with closing(page.get_textpage()) as textpage:
            self._handle = textpage.raw
            self._text = self._characters(textpage.count_chars())
            for run in _RUN.finditer(self._text):
                before = len(self.drawn)
                self._add_run(*run.span())
                if len(self.drawn) == before:
                    self.dropped.append(run[0])
        quarters = [pen.quarter for _, pen in self.drawn]
        self.quarter: int = max(range(4), key=quarters.count) if quarters else page.get_rotation() // 90
        """That of most of the writing, which is the way up that the page is read."""

    def rows(self, drawn: list[Drawn]) -> list[list[Word]]:
        """Writing that runs another way, such as up a margin, comes after the rest."""
        rows = []
        for turns in sorted((quarter - self.quarter) % 4 for quarter in {pen.quarter for _, pen in drawn}):
            quarter = (self.quarter + turns) % 4
            found = rows_of([scrap for scrap, pen in drawn if pen.quarter == quarter], *self.extent(quarter))
            if turns:
                found = [[word._replace(box=_turned(word.box, turns)) for word in row] for row in found]
            rows += found
        return rows

    def box(self, drawn: Drawn) -> Box:
        quarter = drawn.pen.quarter
        return _turned(drawn.scrap.box(*self.extent(quarter)), (quarter - self.quarter) % 4)

    def extent(self, quarter: int) -> tuple[float, float]:
        return self._extents[quarter]

    def upright(self, rect: tuple[float, float, float, float]) -> tuple[float, float, float, float]:
        """The left, right, top and bottom that a rectangle of the page has once the writing is upright."""
        left, bottom, right, top = rect
        width, height = self.extent(0)
        box = Box(left - self._left, self._top - top, right - self._left, self._top - bottom)
        for turn in range(self.quarter):
            side = width if turn % 2 else height
            box = Box(side - box.bottom, box.left, side - box.top, box.right)
        return box.left, box.right, box.top, box.bottom

    def _characters(self, count: int) -> str:
        """One for each of PDFium's indexes."""
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        written = pdfium.FPDFText_GetText(self._handle, 0, count, buffer) - 1
        text = bytes(buffer)[: 2 * max(written, 0)].decode("utf-16-le", "replace")
        if len(text) == count:
            return text
        codes = (pdfium.FPDFText_GetUnicode(self._handle, index) for index in range(count))
        return "".join(chr(code) if 0 < code < 0xD800 or 0xE000 <= code < 0x110000 else "\ufffd" for code in codes)

    def _add_run(self, start: int, end: int) -> None:
        address = _object_at(self._handle, start)
        if end - start == 1 or address == _object_at(self._handle, end - 1):
            pen = self.pens.get(address) or self._pen(address, start)
            if pen is None:
                return
            left, right = self._across(start, pen)[0], self._across(end - 1, pen)[1]
            if end - start == 1 or 0 < right - left < _WIDEST_LETTER * pen.size * (end - start):
                self._add(self._text[start:end], left, right, pen, continues=False)
                return
        for text, index, last in self._glyphs(start, end):
            if pen := self._pen(_object_at(self._handle, index), index):
                self._add(text, self._across(index, pen)[0], self._across(last, pen)[1], pen, continues=index > start)

    def _glyphs(self, start: int, end: int) -> Iterator[tuple[str, int, int]]:
        """Letter by letter, except that the letters of a ligature share one place and so stay together."""
        for match in re.compile("ff?[il]|ff|.").finditer(self._text, start, end):
            first, last = match.start(), match.end() - 1
            if _object_at(self._handle, first) == _object_at(self._handle, last):
                yield match[0], first, last
            else:
                yield from ((self._text[index], index, index) for index in range(first, last + 1))

    def _add(self, text: str, left: float, right: float, pen: Pen, *, continues: bool) -> None:
        if not text.isascii() or not text.isprintable():
            text = text.translate(_SPELLINGS)
        if 0 <= (left + right) / 2 <= self._extents[pen.quarter][0]:
            self.drawn.append(Drawn(Scrap(text, left, right, pen.middle, pen.size, continues), pen))

    def _across(self, index: int, pen: Pen) -> tuple[float, float]:
        """Where a letter starts and ends along its line."""
        rect = self._rect
        _letter_box(self._handle, index, self._to_rect)
        if pen.quarter == 0:
            return rect.left - self._left, rect.right - self._left
        if pen.quarter == 1:
            return rect.bottom - self._bottom, rect.top - self._bottom
        if pen.quarter == 2:
            return self._right - rect.right, self._right - rect.left
        return self._top - rect.top, self._top - rect.bottom

    def _pen(self, address: int, index: int) -> Pen | None:
        if address not in self.pens:
            self.pens[address] = self._inspect(address, index) if address else None
        return self.pens[address]

    def _inspect(self, address: int, index: int) -> Pen | None:
        """None for what is not print: unpainted, too small to see, off the page, or a slanting watermark."""
        handle = _handle_at(self._handle, index)
        mode = _render_mode(handle)
        outlined = mode == pdfium.FPDF_TEXTRENDERMODE_STROKE
        (red, green, blue, alpha), matrix, (x, y) = self._colour, self._matrix, self._origin
        colour_of = _stroke_colour if outlined else _fill_colour
        if not colour_of(self._handle, index, *self._to_colour):
            red.value, green.value, blue.value, alpha.value = 0, 0, 0, 255
        _letter_matrix(self._handle, index, self._to_matrix)
        points = _font_size(self._handle, index)
        angle = math.degrees(math.atan2(matrix.b, matrix.a)) + (180 if points < 0 else 0)
        if mode in _UNPAINTED or alpha.value < 16 or not abs((angle + 45) % 90 - 45) <= _MOST_SLANT:
            return None
        quarter = round(angle / 90) % 4
        size = self._size(index, quarter, abs(points) * math.hypot(matrix.c, matrix.d))
        _letter_origin(self._handle, index, *self._to_origin)
        baseline = (self._top - y.value, x.value - self._left, y.value - self._bottom, self._right - x.value)[quarter]
        middle = baseline - _MIDDLE_ABOVE_BASELINE * size
        if not (size >= _SMALLEST_POINTS and 0 <= middle <= self.extent(quarter)[1]):
            return None
        shade = 0.3 * red.value + 0.59 * green.value + 0.11 * blue.value
        clipped = _count_paths(_clip(handle)) > 0
        return Pen(address, handle, quarter, middle, size, shade, clipped or _count_marks(handle) > 0)

    def _size(self, index: int, quarter: int, stated: float) -> float:
        """The stated size, unless the font has a scale of its own, as those that print streams embed do."""
        if 4 <= stated <= 40:
            return stated
        rect = self._rect
        _letter_box(self._handle, index, self._to_rect)
        drawn = float(rect.right - rect.left if quarter % 2 else rect.top - rect.bottom)
        return stated if drawn / 2 < stated < drawn * 2 else drawn * 1.3


def _turned(box: Box, quarters: int) -> Box:
    """Where a box lies once its page is turned anticlockwise."""
    for _ in range(quarters):
        box = Box(box.top, 1 - box.right, box.bottom, 1 - box.left)
    return box
