"""A report as a PDF to print or file."""

import datetime
import io
import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_RIGHT
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, LongTable, Paragraph, SimpleDocTemplate, TableStyle

from casefacts.domain.money import Currency, show
from casefacts.reports.layout import Cell, Report, Section, Shaded

_REGULAR, _BOLD = "Roboto-Regular", "Roboto-Bold"
_MARGIN, _FRAME_PADDING, _FOOTER_LENGTH, _ROOM_FOR_A_HEADING = 40, 6, 110, 90
_LONG_CELL, _MANY_LINES = 450, 20


@cache
def _fonts() -> list[TTFont]:
    """PDF's built-in fonts have no Ł, ŵ or ș, and clients' names do."""
    return [TTFont(font, str(files("font_roboto") / "files" / f"{font}.ttf")) for font in (_REGULAR, _BOLD)]


@cache
def _styles() -> dict[str, ParagraphStyle]:
    for font in _fonts():
        pdfmetrics.registerFont(font)
    cell = ParagraphStyle("cell", fontName=_REGULAR, fontSize=8.5, leading=11)
    return {
        "title": ParagraphStyle("title", fontName=_BOLD, fontSize=18, leading=23),
        "heading": ParagraphStyle("heading", fontName=_BOLD, fontSize=13, leading=17, spaceBefore=14, spaceAfter=4),
        "body": ParagraphStyle("body", fontName=_REGULAR, fontSize=10, leading=14, spaceAfter=5),
        "banner": ParagraphStyle(
            "banner", fontName=_BOLD, fontSize=12, leading=16, borderPadding=5, spaceBefore=14, spaceAfter=14
        ),
        "cell": cell,
        "number column": ParagraphStyle("number column", cell, fontName=_BOLD, alignment=TA_RIGHT),
        "column": ParagraphStyle("column", cell, fontName=_BOLD),
        "number": ParagraphStyle("number", cell, alignment=TA_RIGHT),
    }


def to_pdf(report: Report) -> bytes:
    output = io.BytesIO()
    document = SimpleDocTemplate(
        output,
        pagesize=LETTER if report.currency is Currency.USD else A4,
        leftMargin=_MARGIN,
        rightMargin=_MARGIN,
        topMargin=_MARGIN,
        bottomMargin=_MARGIN + 10,
        title=report.title,
        author="casefacts",
        lang="en",
    )
    story: list[Flowable] = [_paragraph(report.title, "title"), _paragraph(report.subtitle, "body")]
    for section in report.sections:
        story += _section(section, document.width - 2 * _FRAME_PADDING, report.currency)

    def footer(canvas: Canvas, _: object) -> None:
        canvas.setFont(_REGULAR, 8)
        canvas.drawString(_MARGIN + _FRAME_PADDING, 28, _printable(report.title)[:_FOOTER_LENGTH])
        canvas.drawRightString(_MARGIN + document.width - _FRAME_PADDING, 28, f"Page {canvas.getPageNumber()}")

    document.build(story, onFirstPage=footer, onLaterPages=footer)
    return output.getvalue()


def _paragraph(text: str, style: str) -> Paragraph:
    """A Paragraph reads markup, including tags that open files, so every text is escaped."""
    return Paragraph(escape(_printable(text)).replace("\n", "<br/>"), _styles()[style])


def _printable(text: str) -> str:
    """Words that the font cannot draw would be blank, so each run of them is replaced by a mark that says so."""
    if text.isascii():
        return text
    drawn = _fonts()[0].face.charToGlyph
    shown = "".join(mark for mark in unicodedata.normalize("NFC", text) if unicodedata.category(mark) != "Cf")
    lacking = re.escape("".join({mark for mark in shown if ord(mark) not in drawn and not mark.isspace()}))
    return re.sub(f"[{lacking}]+(?: +[{lacking}]+)*", _not_printed, shown) if lacking else shown


def _not_printed(run: re.Match[str]) -> str:
    script = unicodedata.name(run[0][0], "other").split()[0].title().replace("Cjk", "Chinese")
    return f"[Missing: {f'{script} script' if run[0][0].isalpha() else 'a symbol'}; see the Excel copy]"


def _section(section: Section, width: float, currency: Currency) -> Iterator[Flowable]:
    yield CondPageBreak(_ROOM_FOR_A_HEADING)
    yield _paragraph(section.title, "heading")
    for each in section.paragraphs:
        yield _banner(each) if isinstance(each, Shaded) else _paragraph(each, "body")
    if section.rows:
        yield _table(section, width, currency)


def _banner(shaded: Shaded) -> Paragraph:
    return Paragraph(
        escape(_printable(shaded.text)), ParagraphStyle("shaded", _styles()["banner"], backColor=HexColor(shaded.fill))
    )


def _table(section: Section, width: float, currency: Currency) -> LongTable:
    texts = [[_text(cell, currency) for cell in row] for row in section.rows]
    numeric = {x for row in section.rows for x, cell in enumerate(row) if isinstance(cell, Decimal | int)}
    cells = [
        [_paragraph(c.heading, "number column" if x in numeric else "column") for x, c in enumerate(section.columns)]
    ]
    for y, row in enumerate(texts):
        words, number = ("column", "number column") if y in section.bold else ("cell", "number")
        cells.append([_paragraph(text, number if x in numeric else words) for x, text in enumerate(row)])
    style: list[Any] = [
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("BACKGROUND", (0, 0), (-1, 0), HexColor("#eef1f4")),
        ("LINEBELOW", (0, 0), (-1, -1), 0.4, HexColor("#b8bec4")),
    ]
    style += [
        ("BACKGROUND", (x, y), (x, y), HexColor(cell.fill))
        for y, row in enumerate(section.rows, 1)
        for x, cell in enumerate(row)
        if isinstance(cell, Shaded)
    ]
    widths = _widths(section, texts, width)
    # Rows are kept whole, unless one might be taller than a page.
    tall = any(len(text) > _LONG_CELL or text.count("\n") > _MANY_LINES for row in texts for text in row)
    return LongTable(cells, widths, style=TableStyle(style), repeatRows=1, splitInRow=int(tall))


def _widths(section: Section, texts: list[list[str]], width: float) -> list[float]:
    shares = {
        x: column.width * width / sum(c.width for c in section.columns) for x, column in enumerate(section.columns)
    }
    widened = {}
    for x in (x for x, column in enumerate(section.columns) if column.whole):
        longest = max(pdfmetrics.stringWidth(row[x], _REGULAR, _styles()["cell"].fontSize) for row in texts)
        widened[x] = max(shares[x], min(longest + 2 * _FRAME_PADDING + 1, width / 3))
    scale = (width - sum(widened.values())) / sum(share for x, share in shares.items() if x not in widened)
    return [widened.get(x, share * scale) for x, share in shares.items()]


def _text(cell: Cell, currency: Currency) -> str:
    match cell:
        case Decimal():
            return show(cell, currency)
        case datetime.date():
            return f"{cell.day} {cell:%b %Y}"
        case Shaded():
            return cell.text
        case _:
            return "" if cell is None else str(cell)
