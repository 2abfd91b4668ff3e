"""Word documents as paragraphs and tables, with headings marked as in Markdown."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn
from PIL.Image import Image

from casefacts.domain.errors import NotFound
from casefacts.domain.pages import Page
from casefacts.reading.bounds import check_pages
from casefacts.reading.formats import Format, damaged, format_of
from casefacts.reading.pictures import picture_of
from casefacts.reading.plain import Block, read_blocks
from casefacts.reading.unseen import HIDDEN, STRUCK_OUT, has_money, note

_HEADING = re.compile(r"Title|Heading ?([1-6])", re.IGNORECASE)
_MARKS = {qn("w:tab"): "\t", qn("w:ptab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_TEXTS = (qn("w:t"), qn("w:delText"))
_EFFECTS = {"w:vanish": HIDDEN, "w:strike": STRUCK_OUT, "w:dstrike": STRUCK_OUT}
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_NOT_SHOWN = {qn("w:moveFrom"), "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"}
_CAPTION_WORDS = 40
_WIDEST_SPAN = 63


def read_word(content: bytes) -> Iterator[Page]:
    """A document that is little more than pasted photos or screenshots gets a further page for each."""
    pages, pictures = _contents(content)
    check_pages(len(pages) + len(pictures))
    yield from pages
    for number, picture in enumerate(pictures, len(pages) + 1):
        from casefacts.reading.ocr import read_picture

        yield read_picture(picture_of(picture, 1), number)


def pasted_picture(content: bytes, number: int) -> Image:
    pages, pictures = _contents(content)
    if not 0 < number - len(pages) <= len(pictures):
        raise NotFound(f"The file has no picture of page {number}.")
    return picture_of(pictures[number - len(pages) - 1], 1)


def _contents(content: bytes) -> tuple[list[Page], list[bytes]]:
    document = docx.Document(_transitional(content))
    if (body := document.element.find(qn("w:body"))) is None:
        raise damaged(Format.WORD)
    styles = _Styles(document)
    blocks = [block for part in _in_print_order(document) for block in _blocks(part, styles)]
    pages = read_blocks(blocks)
    if sum(len(row) for page in pages for row in page.rows) > _CAPTION_WORDS:
        return pages, []
    pasted = [document.part.related_parts[name].blob for name in dict.fromkeys(body.xpath(".//a:blip/@r:embed"))]
    return pages, [blob for blob in pasted if format_of(blob) is Format.PICTURE and _could_be_a_page(blob)]


def _transitional(content: bytes) -> io.BytesIO:
    """Strict Open XML differs, for reading, only in the names of its namespaces."""
    archive, copy = zipfile.ZipFile(io.BytesIO(content)), io.BytesIO()
    if not _STRICT.search(archive.read("_rels/.rels")):
        return io.BytesIO(content)
    with zipfile.ZipFile(copy, "w") as renamed:
        for name in archive.namelist():
            renamed.writestr(name, _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", archive.read(name)))
    return copy


def _could_be_a_page(picture: bytes) -> bool:
    return min(picture_of(picture, 1).size) >= 280


def _in_print_order(document: Any) -> list[Any]:
    """The first page's header, which holds the letterhead, then the body, then that page's footer."""
    top, bottom = [], []
    for section in document.sections[:1]:
        own = section.different_first_page_header_footer
        top = [(section.first_page_header if own else section.header).part.element]
        bottom = [(section.first_page_footer if own else section.footer).part.element]
    return [*top, document.element.body, *bottom]


def _within(parent: Any, *tags: str) -> Iterator[Any]:
    """The outermost elements of these kinds, through wrappers such as content controls and tracked insertions."""
    for child in parent:
        if child.tag in map(qn, tags):
            yield child
        elif child.tag not in _NOT_SHOWN:
            yield from _within(child, *tags)


class _Styles:
    def __init__(self, document: Any) -> None:
        self._elements = {style.style_id: style.element for style in document.styles}
        self.marks = {
            style.style_id: "#" * int(heading[1] or 1) + " "
            for style in document.styles
            if (heading := _HEADING.fullmatch(style.name or ""))
        }

    def unseen(self, run: Any, paragraph: Any) -> str | None:
        """Why a run does not count: by its own format, or else its style's, or else its paragraph's."""
        if run.getparent().tag == qn("w:del"):
            return STRUCK_OUT
        holders = [run, *self._lineage(_value(run, "w:rPr", "w:rStyle")), *self._lineage(paragraph.style)]
        for effect, reason in _EFFECTS.items():
            settings = (_value(holder, "w:rPr", effect) for holder in holders)
            if next(filter(None, settings), "off") in ("on", "true", "1"):
                return reason
        return None

    def _lineage(self, name: str | None) -> list[Any]:
        found: list[Any] = []
        while (style := self._elements.get(name)) is not None and style not in found:
            found.append(style)
            name = _value(style, "w:basedOn")
        return found


def _value(element: Any, *path: str) -> str | None:
    found = element.find("/".join(map(qn, path)))
    return None if found is None else str(found.get(qn("w:val"), "on"))


def _blocks(parent: Any, styles: _Styles) -> Iterator[Block]:
    for element in _within(parent, "w:p", "w:tbl"):
        if element.tag == qn("w:tbl"):
            yield from _table(element, styles)
            continue
        texts: dict[str | None, str] = {}
        for run in _within(element, "w:r"):
            reason = styles.unseen(run, element)
            texts[reason] = texts.get(reason, "") + _run_text(run)
        text = texts.pop(None, "")
        yield from (note(reason, lost) for reason, lost in texts.items() if reason and has_money(lost))
        if text.strip() and element.style in styles.marks:
            yield from ("", styles.marks[element.style] + text, "")
        else:
            yield text
        for text_box in _within(element, "w:txbxContent"):
            yield from _blocks(text_box, styles)


def _table(table: Any, styles: _Styles) -> Iterator[Block]:
    """A table inside a cell follows the table that holds it."""
    rows, inner = [], list[Block]()
    for row in _within(table, "w:tr"):
        cells = [""] * _count(_value(row, "w:trPr", "w:gridBefore"))
        for cell in _within(row, "w:tc"):
            blocks = list(_blocks(cell, styles))
            inner += [block for block in blocks if not isinstance(block, str)]
            cells.append("\n".join(block for block in blocks if isinstance(block, str) and block.strip()))
            cells += [""] * (_count(_value(cell, "w:tcPr", "w:gridSpan")) - 1)
        rows.append(cells)
    yield rows
    yield from inner


def _count(columns: str | None) -> int:
    return min(int(columns[:4]), _WIDEST_SPAN) if columns and columns.isdecimal() else 0


def _run_text(run: Any) -> str:
    return "".join(
        "\f"
        if child.get(qn("w:type")) == "page"
        else child.text or ""
        if child.tag in _TEXTS
        else _MARKS.get(child.tag, "")
        for child in run
    )
