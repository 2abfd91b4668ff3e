"""Excel and OpenDocument workbooks: a page for each visible sheet, with each cell as the sheet shows it."""

import io
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import lru_cache

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from casefacts.domain.errors import Unreadable
from casefacts.domain.pages import LeftOut, Page
from casefacts.reading.bounds import check_pages
from casefacts.reading.csv_files import page_of_cells
from casefacts.reading.sheet_looks import Looks, Style, looks_of
from casefacts.reading.unseen import HIDDEN, STRUCK_OUT, has_money, note

_PLAIN = Style()
# A currency is in brackets with its locale, in quotation marks or bare. Other brackets, and padding, show nothing.
_CURRENCY = re.compile(r'\[\$([^]-]*)[^]]*]|" ?([A-Z]{0,2}[$£€¥]|[A-Z]{3}|zł) ?"|"[^"]*"|\[[^]]*]|[_*].|([$£€¥])')
_SIGNS = {"GBP": "£", "USD": "$", "EUR": "€"}


def read_spreadsheet(content: bytes) -> Iterator[Page]:
    # A zipped workbook's size is checked as its looks are read, and an old one's password as it is opened.
    looks = looks_of(content) if content.startswith(b"PK") else None
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    except PasswordError as error:
        raise Unreadable("The spreadsheet is locked with a password. Save a copy without one.") from error
    looks = looks_of(content) if looks is None else looks
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    check_pages(len(sheets))

    def texts(name: str) -> list[list[str]]:
        styles = looks[name].styles
        return [
            [_shown(value, styles.get((row, column), _PLAIN).number_format) for column, value in enumerate(values)]
            for row, values in enumerate(book.get_sheet_by_name(name).to_python(skip_empty_area=False))
        ]

    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    hidden = [
        note(f"the sheet “{sheet.name}” is hidden", row, queried=True)
        for sheet in sheets
        if sheet.name not in visible
        for row in [line for line in map("\t".join, texts(sheet.name)) if has_money(line)][:1]
    ]
    for number, name in enumerate(visible, 1):
        table = texts(name)
        left_out = [*_blank_unseen(table, looks[name]), *(hidden if number == 1 else ())]
        yield page_of_cells(number, table, left_out)


def _blank_unseen(table: Sequence[list[str]], looks: Looks) -> Iterator[LeftOut]:
    """A row may be hidden by a filter and still be true, so the adviser is asked. A struck-out one is cancelled."""
    for column in sorted(looks.hidden_columns):
        if has_money(lost := "\t".join(cells[column] for cells in table if column < len(cells))):
            yield note(f"column {column + 1} is hidden", lost, queried=True)
    for row, cells in enumerate(table):
        unseen: dict[str, list[str]] = {}
        for column, text in enumerate(cells):
            style = looks.styles.get((row, column), _PLAIN)
            if column in looks.hidden_columns:
                cells[column] = ""
            elif row in looks.hidden_rows or style.struck or style.number_format.startswith(";;"):
                unseen.setdefault(STRUCK_OUT if style.struck else HIDDEN, []).append(text)
                cells[column] = ""
        for reason, texts in unseen.items():
            if has_money(lost := "\t".join(texts)):
                yield note(reason, lost, row + 1, queried=reason == HIDDEN)


def _shown(value: object, number_format: str) -> str:
    """With the currency, percent sign or leading zeros of its format. Places that the format rounds away are kept."""
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, bool) or not isinstance(value, float | int):
        return str(value)
    currency, pattern = _parts_of(number_format)
    if "%" in pattern:
        return f"{value * 100:zg}%"
    # What has over four places, noise aside, is the result of a formula, which the sheet shows to the penny.
    places = 4 if round(value, 6) == round(value, 4) else 2
    whole, _, fraction = f"{value:z.{places}f}".rstrip("0").partition(".")
    if not fraction and value >= 0 and re.fullmatch("0[-0 ]+", pattern):
        digits = list(whole.zfill(pattern.count("0")))
        shown = [digits.pop() if mark == "0" else mark for mark in reversed(pattern)]
        return "".join([*digits, *reversed(shown)])
    sign, number = "-" * whole.startswith("-"), whole.lstrip("-") + (f".{fraction:0<2}" if fraction else "")
    return f"{sign}{number} {currency}" if currency.isalpha() else f"{sign}{currency}{number}"


@lru_cache(maxsize=256)
def _parts_of(number_format: str) -> tuple[str, str]:
    """The currency of a format for positive numbers, and the rest of it."""
    positive = number_format.partition(";")[0].replace("\\", "")
    currency = "".join(map("".join, _CURRENCY.findall(positive))).strip()
    return _SIGNS.get(currency, currency), _CURRENCY.sub("", positive.replace('"-"', "-"))
