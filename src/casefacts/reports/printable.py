"""A report as a PDF to print or file."""

import datetime
import io
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_RIGHT
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, LongTable, Paragraph, SimpleDocTemplate, TableStyle

from casefacts.domain.money import Currency, show
from casefacts.reports.contents import Cell, Column, Report, Section, Shaded
from casefacts.reports.lettering import BOLD, REGULAR, bundled, markup

_MARGIN, _FRAME_PADDING, _FOOTER_LENGTH, _ROOM_FOR_A_HEADING = 40, 6, 110, 90
_LONG_CELL, _MANY_LINES, _ROOM_FOR_A_PAGE_NUMBER = 450, 20, 60


@cache
def _styles() -> dict[str, ParagraphStyle]:
    bundled()
    cell = ParagraphStyle("cell", fontName=REGULAR, fontSize=8.5, leading=11)
    return {
        "title": ParagraphStyle("title", fontName=BOLD, fontSize=18, leading=23),
        "heading": ParagraphStyle("heading", fontName=BOLD, fontSize=13, leading=17, spaceBefore=14, spaceAfter=4),
        "body": ParagraphStyle("body", fontName=REGULAR, fontSize=10, leading=14, spaceAfter=5),
        "banner": ParagraphStyle(
            "banner", fontName=BOLD, fontSize=12, leading=16, borderPadding=5, spaceBefore=14, spaceAfter=14
        ),
        "footer": ParagraphStyle("footer", fontName=REGULAR, fontSize=8, leading=10),
        "cell": cell,
        "number column": ParagraphStyle("number column", cell, fontName=BOLD, alignment=TA_RIGHT),
        "column": ParagraphStyle("column", cell, fontName=BOLD),
        "number": ParagraphStyle("number", cell, alignment=TA_RIGHT),
    }


def body_font() -> str:
    return _styles()["body"].fontName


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
        canvas.setFont(REGULAR, 8)
        title = _paragraph(report.title[:_FOOTER_LENGTH], "footer")
        title.wrap(document.width - _ROOM_FOR_A_PAGE_NUMBER, _MARGIN)
        title.drawOn(canvas, _MARGIN + _FRAME_PADDING, 36 - title.height)
        canvas.drawRightString(_MARGIN + document.width - _FRAME_PADDING, 28, f"Page {canvas.getPageNumber()}")

    document.build(story, onFirstPage=footer, onLaterPages=footer)
    return output.getvalue()


def _paragraph(text: str, style: str | ParagraphStyle) -> Paragraph:
    look = _styles()[style] if isinstance(style, str) else style
    marked = markup(text)
    return Paragraph(marked, ParagraphStyle("shaped", look, shaping=True) if "<font" in marked else look)


def _section(section: Section, width: float, currency: Currency) -> Iterator[Flowable]:
    yield CondPageBreak(_ROOM_FOR_A_HEADING)
    yield _paragraph(section.title, "heading")
    for each in section.paragraphs:
        yield _banner(each) if isinstance(each, Shaded) else _paragraph(each, "body")
    if section.rows:
        yield _table(section, width, currency)


def _banner(shaded: Shaded) -> Paragraph:
    return _paragraph(shaded.text, ParagraphStyle("shaded", _styles()["banner"], backColor=HexColor(shaded.fill)))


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
    """In the columns' own proportions, as far as that breaks no word or figure over two lines."""
    least = [_least_width(column, [row[x] for row in texts], width) for x, column in enumerate(section.columns)]
    shares = {x: column.width for x, column in enumerate(section.columns)}
    while shares:
        scale = (width - sum(each for x, each in enumerate(least) if x not in shares)) / sum(shares.values())
        roomy = {x: share for x, share in shares.items() if share * scale >= least[x]}
        if roomy == shares:
            return [shares[x] * scale if x in shares else each for x, each in enumerate(least)]
        shares = roomy
    return [each * width / sum(least) for each in least]


def _least_width(column: Column, texts: list[str], width: float) -> float:
    unbroken = {piece for text in texts for piece in (text.splitlines() if column.whole else text.split())}
    size = _styles()["cell"].fontSize
    longest = max(
        (pdfmetrics.stringWidth(piece, BOLD, size) for piece in {*unbroken, *column.heading.split()}), default=0
    )
    return float(min(longest + 2 * _FRAME_PADDING + 1, width / (3 if column.whole else 6)))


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
