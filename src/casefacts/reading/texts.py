"""Files made of text, told apart by what they say and, failing that, by their names."""

import math
import re
from pathlib import PurePath

from charset_normalizer import from_bytes

from casefacts.domain.errors import Unreadable
from casefacts.domain.pages import LeftOut, Page
from casefacts.reading.bounds import check_rows
from casefacts.reading.csv_files import is_export, page_of_cells, read_delimited
from casefacts.reading.formats import SUPPORTED
from casefacts.reading.ofx import read_ofx
from casefacts.reading.plain import read_blocks, read_text
from casefacts.reading.qif import read_qif

_OFX = re.compile(r"\s*(OFXHEADER|(<\?[^>]*>\s*|(?><!--.*?-->)\s*)*<\??OFX\b)", re.IGNORECASE | re.DOTALL)
_QIF = re.compile(r"\s*!(Type|Account|Option|Clear)\b", re.IGNORECASE)
_HTML = re.compile(r"\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?<(!doctype html|html|head|meta|body|table)\b", re.I | re.S)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_TABLE_NAMES = {".csv", ".tsv", ".tab"}
_SPREADSHEET_NAMES = {".xls", ".xlsx"}
_NEVER_PLAIN = {".pdf", ".jpg", ".jpeg", ".png", ".heic", ".heif", ".tif", ".tiff", ".docx", ".ofx", ".qfx"}
_NEVER_PLAIN |= {".qif", ".zip", ".msg"}


def decoded(content: bytes) -> str | None:
    """None if it is not text."""
    # The library's own ranking suits prose. In a short table it takes a pound sign for a Polish or Thai letter.
    fits = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    best = min(fits, key=lambda fit: fit.encoding == "cp1252", default=None)
    text = str(best).lstrip("\ufeff").rstrip("\0\x1a")
    return None if best is None or len(_CONTROL.findall(text, 0, 10_000)) > min(len(text), 10_000) // 100 else text


def read_any_text(content: bytes, filename: str) -> list[Page]:
    suffix = PurePath(filename).suffix.lower()
    if (text := decoded(content)) is None:
        raise _not_text(suffix)
    if _OFX.match(text):
        return read_ofx(text)
    if _QIF.match(text):
        return read_qif(text)
    if _HTML.match(text[:2000]) or suffix in (".html", ".htm"):
        return _read_html(text, as_cells=suffix in _SPREADSHEET_NAMES)
    check_rows(max(text.count("\n"), text.count("\r")))
    if suffix in _TABLE_NAMES or is_export(text):
        return read_delimited(text)
    if suffix in _NEVER_PLAIN | _SPREADSHEET_NAMES and text.strip():
        raise _not_text(suffix)
    return read_text(text)


def _read_html(text: str, as_cells: bool) -> list[Page]:
    """Some banks' "Excel" download is a web page."""
    from casefacts.reading.webpage import blocks_of_html

    blocks = blocks_of_html(text)
    if not as_cells:
        return read_blocks(blocks)
    tables = ([[block]] if isinstance(block, str) else block for block in blocks if not isinstance(block, LeftOut))
    left_out = [block for block in blocks if isinstance(block, LeftOut)]
    return [page_of_cells(1, [row for table in tables for row in table], left_out)]


def _not_text(suffix: str) -> Unreadable:
    if suffix in _NEVER_PLAIN | _SPREADSHEET_NAMES:
        return Unreadable(f"The file is damaged, or is not really a {suffix} file. Download or save it again.")
    if suffix in _TABLE_NAMES | {".txt"}:
        return Unreadable("The file is damaged, or its text is in an unsupported encoding. Save it again as UTF-8.")
    return Unreadable(f"This kind of file is not supported. {SUPPORTED}")
