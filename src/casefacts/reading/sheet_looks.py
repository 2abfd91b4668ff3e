"""How a workbook shows its cells, which the library that reads their values does not say."""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lxml import etree

from casefacts.domain import limits
from casefacts.reading.bounds import check_cells, check_rows

_PERCENTAGES = {"9": "0%", "10": "0%"}
_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]{1,9})")
_OFF = ("0", "false")


class Style(NamedTuple):
    number_format: str = ""
    struck: bool = False


@dataclass
class Looks:
    """Of one sheet. Rows and columns count from 0."""

    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    styles: dict[tuple[int, int], Style] = field(default_factory=dict)


def looks_of(content: bytes) -> defaultdict[str, Looks]:
    """By the sheet's name. A binary .xlsb has none that can be read."""
    if not content.startswith(b"PK"):
        return defaultdict(Looks, _of_xls(content))
    archive = zipfile.ZipFile(io.BytesIO(content))
    if "xl/workbook.xml" in archive.namelist():
        return defaultdict(Looks, _of_xlsx(archive))
    return defaultdict(Looks, _of_ods(archive) if "content.xml" in archive.namelist() else ())


def _elements(archive: zipfile.ZipFile, name: str, *tags: str) -> Iterator[Any]:
    """In any namespace, each forgotten once it has been seen."""
    if name in archive.namelist():
        for _, element in etree.iterparse(archive.open(name), tag=[f"{{*}}{t}" for t in tags], resolve_entities=False):
            yield element
            element.clear()


def _attribute(element: Any, name: str) -> str:
    return str(next((value for key, value in element.items() if key.rpartition("}")[2] == name), ""))


def _number(text: str | None, default: int = 0) -> int:
    return int(text[:9]) if text and text.isdecimal() else default


def _of_xlsx(archive: zipfile.ZipFile) -> Iterator[tuple[str, Looks]]:
    links = _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
    paths = {link.get("Id"): "xl/" + link.get("Target", "").removeprefix("/xl/") for link in links}
    styles = _xlsx_styles(archive)
    cells = 0
    for sheet in _elements(archive, "xl/workbook.xml", "sheet"):
        looks, row, depth, width = Looks(), -1, 0, 0
        for element in _elements(archive, paths.get(_attribute(sheet, "id"), ""), "col", "row"):
            hidden = element.get("hidden", "0") not in _OFF or element.get("ht", element.get("width")) == "0"
            if element.tag.endswith("col"):
                last = min(_number(element.get("max")), limits.COLUMNS)
                looks.hidden_columns.update(range(_number(element.get("min")) - 1, last) if hidden else ())
                continue
            row = _number(element.get("r"), row + 2) - 1
            looks.hidden_rows.update([row] * hidden)
            for column, cell in _filled(element):
                depth, width = max(depth, row + 1), max(width, column + 1)
                if style := styles.get(cell.get("s", "0")):
                    looks.styles[row, column] = style
            # The library makes room for the whole rectangle, so one cell in a far corner would ask for all the memory.
            check_rows(depth)
        check_cells(cells := cells + depth * width)
        yield sheet.get("name"), looks


def _filled(row: Any) -> Iterator[tuple[int, Any]]:
    column = -1
    for cell in row.iterchildren("{*}c"):
        column += 1
        if reference := _REFERENCE.match(cell.get("r", "")):
            column = sum((ord(letter) - ord("@")) * 26**n for n, letter in enumerate(reversed(reference[1]))) - 1
        if len(cell):
            yield column, cell


def _xlsx_styles(archive: zipfile.ZipFile) -> dict[str, Style]:
    for sheet in _elements(archive, "xl/styles.xml", "styleSheet"):
        codes = {code.get("numFmtId"): code.get("formatCode", "") for code in sheet.iterfind("{*}numFmts/{*}numFmt")}
        struck = {
            str(number)
            for number, font in enumerate(sheet.iterfind("{*}fonts/{*}font"))
            if any(line.get("val") not in _OFF for line in font.iterfind("{*}strike"))
        }
        styles = (
            Style((_PERCENTAGES | codes).get(style.get("numFmtId"), ""), style.get("fontId") in struck)
            for style in sheet.iterfind("{*}cellXfs/{*}xf")
        )
        return {str(number): style for number, style in enumerate(styles) if any(style)}
    return {}


def _of_xls(content: bytes) -> Iterator[tuple[str, Looks]]:
    import xlrd

    book = xlrd.open_workbook(file_contents=content, formatting_info=True, logfile=io.StringIO(), ragged_rows=True)
    # The library spells the built-in money formats with a dollar sign, though Excel shows the machine's own.
    codes = {key: each.format_str for key, each in book.format_map.items() if key in (9, 10) or key > 163}
    struck = {font.font_index for font in book.font_list if font.struck_out}
    styles = {xf.xf_index: Style(codes.get(xf.format_key) or "", xf.font_index in struck) for xf in book.xf_list}
    for sheet in book.sheets():
        cells = (((row, column), cell) for row in range(sheet.nrows) for column, cell in enumerate(sheet.row(row)))
        yield (
            sheet.name,
            Looks(
                {row for row, info in sheet.rowinfo_map.items() if info.hidden},
                {column for column, info in sheet.colinfo_map.items() if info.hidden},
                {place: styles[cell.xf_index] for place, cell in cells if cell.xf_index in styles},
            ),
        )


def _of_ods(archive: zipfile.ZipFile) -> Iterator[tuple[str, Looks]]:
    struck, looks, row, column = set(), Looks(), 0, 0
    for element in _elements(archive, "content.xml", "style", "table", "table-column", "table-row"):
        hidden = _attribute(element, "visibility") in ("collapse", "filter")
        match element.tag.rpartition("}")[2]:
            case "style" if any(_attribute(text, "text-line-through-style") not in ("", "none") for text in element):
                struck.add(_attribute(element, "name"))
            case "table-column":
                columns = _repeated(element, "columns", column, limits.COLUMNS)
                looks.hidden_columns.update(columns if hidden else ())
                column = columns.stop
            case "table-row":
                rows = _repeated(element, "rows", row, limits.ROWS)
                looks.hidden_rows.update(rows if hidden else ())
                looks.styles |= {(n, place): style for place, style in _ods_styles(element, struck) for n in rows}
                row = rows.stop
            case "table":
                yield _attribute(element, "name"), looks
                looks, row, column = Looks(), 0, 0


def _repeated(element: Any, what: str, start: int, most: int) -> range:
    return range(start, min(start + _number(_attribute(element, f"number-{what}-repeated"), 1), most))


def _ods_styles(row: Any, struck: set[str]) -> Iterator[tuple[int, Style]]:
    columns = range(0)
    for cell in row:
        columns, kind = _repeated(cell, "columns", columns.stop, limits.COLUMNS), _attribute(cell, "value-type")
        code = {"percentage": "0%", "currency": f"[${_attribute(cell, 'currency')}]0"}.get(kind, "")
        if kind and any(style := Style(code, _attribute(cell, "style-name") in struck)):
            yield from ((column, style) for column in columns)
