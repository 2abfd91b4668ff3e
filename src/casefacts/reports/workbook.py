"""A report as an Excel workbook, a sheet to a section. Text is always written as text, never as a formula or link."""

import datetime
import io
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache, partial
from typing import Any

import xlsxwriter

from casefacts.domain.money import Currency
from casefacts.reports.contents import Cell, Report, Section, Shaded

_NOT_IN_SHEET_NAMES = re.compile(r"[\[\]:*?/\\']")
_LONGEST_SHEET_NAME, _PROSE_WIDTH, _LINE_HEIGHT, _TALLEST_ROW = 31, 110, 15, 409
_FILLED = 0.9  # Of a column's width, by a line that wraps between words.
_US_LETTER, _A4 = 1, 9


def to_xlsx(report: Report) -> bytes:
    output = io.BytesIO()
    # In memory, so that no client's data passes through a temporary file.
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        book.set_properties({"title": report.title, "subject": report.subtitle})
        writer = _Writer(book, report)
        for section in report.sections:
            writer.add_sheet(section)
    return output.getvalue()


def _height(row: Sequence[Cell], widths: Sequence[int]) -> float:
    """Excel does not fit a merged row to its text, and LibreOffice may fit none."""
    texts = (cell.text if isinstance(cell, Shaded) else cell if isinstance(cell, str) else "" for cell in row)
    lines = (
        sum(1 + int(len(line) / (_FILLED * width)) for line in text.split("\n"))
        for text, width in zip(texts, widths, strict=False)
    )
    return min(_LINE_HEIGHT * max(lines, default=1) + 1, _TALLEST_ROW)


class _Writer:
    def __init__(self, book: Any, report: Report) -> None:
        self._book = book
        self._format = cache(lambda **options: book.add_format({"valign": "top", **options}))
        self._text = self._format(text_wrap=True)
        self._money = f'"{report.currency.symbol}"#,##0.00_W'  # _W leaves a gap before the next column.
        self._paper = _US_LETTER if report.currency is Currency.USD else _A4
        # An ampersand starts a code there, and the whole may have 255 characters.
        self._header = f"&L&A&C{' '.join(report.title.split())[:100].replace('&', '&&')}&RPage &P of &N"

    def add_sheet(self, section: Section) -> None:
        sheet = self._book.add_worksheet(_NOT_IN_SHEET_NAMES.sub(" ", section.title)[:_LONGEST_SHEET_NAME])
        widths = [column.width for column in section.columns] or [_PROSE_WIDTH]
        for x, width in enumerate(widths):
            sheet.set_column(x, x, width)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        sheet.set_paper(self._paper)
        sheet.set_header(self._header)
        for y, paragraph in enumerate(section.paragraphs):
            if len(widths) > 1:
                sheet.merge_range(y, 0, y, len(widths) - 1, "", self._text)
            sheet.set_row(y, _height([paragraph], [sum(widths)]))
            self._write(sheet, y, 0, paragraph)
        if not section.rows:
            return
        top = len(section.paragraphs) + bool(section.paragraphs)
        sheet.set_row(top, _height([column.heading for column in section.columns], widths))
        for x, column in enumerate(section.columns):
            kinds = {type(cell) for row in section.rows for cell in row[x : x + 1]}
            # Over its figures, unless a filter's arrow would cover it there.
            place = {"align": "right", "indent": 1} if Decimal in kinds and section.bold else {}
            style = self._format(bold=True, bg_color="#eef1f4", text_wrap=True, **place)
            sheet.write_string(top, x, column.heading, style)
        for y, row in enumerate(section.rows, top + 1):
            sheet.set_row(y, _height(row, widths))
            for x, cell in enumerate(row):
                self._write(sheet, y, x, cell, bold=y - top - 1 in section.bold)
        sheet.repeat_rows(top)
        if not section.bold:  # Sorting would part rows from their headings.
            sheet.autofilter(top, 0, top + len(section.rows), len(widths) - 1)
        if not top:
            sheet.freeze_panes(1, 0)

    def _write(self, sheet: Any, y: int, x: int, cell: Cell, *, bold: bool = False) -> None:
        style = partial(self._format, bold=bold)
        match cell:
            case str():
                self._write_text(sheet, y, x, cell, style(text_wrap=True))
            case Shaded():
                self._write_text(sheet, y, x, cell.text, style(text_wrap=True, bg_color=cell.fill))
            case Decimal():
                sheet.write_number(y, x, float(cell), style(num_format=self._money))
            case int():
                sheet.write_number(y, x, cell, style())
            case datetime.date():
                sheet.write_datetime(y, x, cell, style(num_format="d mmm yyyy", align="left"))

    @staticmethod
    def _write_text(sheet: Any, y: int, x: int, text: str, style: Any) -> None:
        # XlsxWriter takes a string wrapped in <r>…</r> for its own XML, and writes it unescaped.
        sheet.write_string(y, x, f"{text} " if text.endswith("</r>") else text, style)
