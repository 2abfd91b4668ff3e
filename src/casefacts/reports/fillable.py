"""Fills in a PDF form. Its fields stay editable, and no text is ever cut off.

Each field's appearance is drawn here, because a form's own font lacks many letters and viewers clip what overflows.
"""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject, NumberObject, TextStringObject
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import getFont, stringWidth
from reportlab.pdfgen.canvas import Canvas

from casefacts.reports.printable import body_font

_SIZES = (10, 9, 8, 7, 6.5)
_LEADING, _PADDING = 1.12, 2
_MULTILINE, _COMB = 1 << 12, 1 << 24


@dataclass(frozen=True, eq=False)
class Box:
    """One place on a page where a field is shown."""

    name: str
    widget: Any

    @property
    def field(self) -> Any:
        return self.widget if "/T" in self.widget else self.widget["/Parent"]

    @property
    def size(self) -> tuple[float, float]:
        left, bottom, right, top = map(float, self.widget["/Rect"])
        return right - left, top - bottom

    @property
    def cells(self) -> int:
        """How many letters it has a printed cell for, if it has any."""
        return int(self.field.get("/MaxLen", 0)) if self.field.get("/Ff", 0) & _COMB else 0


class FillableForm:
    def __init__(self, blank: bytes) -> None:
        self._writer = PdfWriter(clone_from=io.BytesIO(blank))
        self._written: dict[Box, tuple[float, list[str]]] = {}
        root: Any = self._writer.root_object
        # Acrobat would show the XFA copy of the form, which stays empty, and warn that usage rights are broken.
        root["/AcroForm"].pop("/XFA", None)
        root.pop("/Perms", None)

    def boxes(self, page: int, pattern: str) -> list[Box]:
        """Those whose names start with the pattern, from the top down. Numbers in names do not follow the rows."""
        widgets = (annotation.get_object() for annotation in self._writer.pages[page - 1].annotations or ())
        named = [Box(one.get("/T") or one["/Parent"]["/T"], one) for one in widgets if one["/Subtype"] == "/Widget"]
        found = [box for box in named if re.match(pattern, box.name)]
        return sorted(found, key=lambda box: (-round(box.widget["/Rect"][3]), box.widget["/Rect"][0]))

    def write(self, box: Box, text: str) -> bool:
        """Wraps and shrinks the text to fit. Where it cannot be shown whole, this writes nothing and returns False."""
        if not (fitted := _fitted(box, text)):
            return False
        size, lines = self._written[box] = fitted
        flags = box.field.get("/Ff", 0) | (_MULTILINE if len(lines) > 1 else 0)
        if len(text) > box.field.get("/MaxLen", len(text)):
            del box.field["/MaxLen"]
            flags &= ~_COMB
        box.field[NameObject("/Ff")] = NumberObject(flags)
        box.field[NameObject("/V")] = TextStringObject(text)
        box.widget[NameObject("/DA")] = TextStringObject(f"/Helv {size} Tf 0 g")
        return True

    def tick(self, boxes: Sequence[Box], state: str) -> None:
        """`boxes` are one tick box, or the buttons of one group."""
        for box in boxes:
            box.field[NameObject("/V")] = NameObject(state)
            box.widget[NameObject("/AS")] = NameObject(state if state in box.widget["/AP"]["/N"] else "/Off")

    def between(self, before: bytes, after: bytes | None) -> bytes:
        """The filled form, with the pages of other PDFs before and after it."""
        for box, page in zip(self._written, self._drawn(), strict=False):
            appearance = DecodedStreamObject()
            appearance.set_data(page.get_contents().get_data())
            appearance[NameObject("/Subtype")] = NameObject("/Form")
            appearance[NameObject("/BBox")] = page.mediabox
            appearance[NameObject("/Resources")] = page["/Resources"].clone(self._writer)
            box.widget[NameObject("/AP")] = DictionaryObject({NameObject("/N"): self._writer._add_object(appearance)})
        for number, page in enumerate(PdfReader(io.BytesIO(before)).pages):
            self._writer.insert_page(page, number)
        for page in PdfReader(io.BytesIO(after)).pages if after else ():
            self._writer.add_page(page)
        output = io.BytesIO()
        self._writer.write(output)
        return output.getvalue()

    def _drawn(self) -> Any:
        """A page for each box, all sharing one font."""
        output = io.BytesIO()
        canvas = Canvas(output, initialFontName=body_font())  # type: ignore[arg-type]  # The stubs are wrong.
        for box, (size, lines) in self._written.items():
            width, height = box.size
            canvas.setPageSize(box.size)
            canvas.setFont(body_font(), size)
            top = (height + (len(lines) - 1) * size * _LEADING) / 2 - 0.33 * size
            for number, line in enumerate(lines):
                if not box.cells:
                    canvas.drawString(_PADDING, top - number * size * _LEADING, line)
                for cell, letter in enumerate(line if box.cells else ""):
                    canvas.drawCentredString((cell + 0.5) * width / box.cells, top, letter)
            canvas.showPage()
        canvas.save()
        return PdfReader(output).pages


def _fitted(box: Box, text: str) -> tuple[float, list[str]] | None:
    font: Any = getFont(body_font())
    if any(ord(letter) not in font.face.charToGlyph for letter in text):
        return None
    if len(text) <= box.cells:
        return _SIZES[0], [text]
    width, height = box.size
    for size in _SIZES:
        lines = simpleSplit(text, body_font(), size, width - 2 * _PADDING)
        widest = max(stringWidth(line, body_font(), size) for line in lines)
        if len(lines) * size * _LEADING <= height and widest <= width - 2 * _PADDING:
            return size, lines
    return None
