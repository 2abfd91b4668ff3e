"""Sets text in any script for a PDF: in the bundled font where that can draw it, else in one that the machine has."""

import os
import re
import textwrap
import threading
import unicodedata
from functools import cache
from importlib.resources import files
from itertools import groupby, pairwise
from pathlib import Path
from xml.sax.saxutils import escape

import uharfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

REGULAR, BOLD = "Roboto-Regular", "Roboto-Bold"
_FONT_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    os.path.expandvars("%WINDIR%/Fonts"),
)
_NOT_PLAIN = re.compile(
    "bold|italic|oblique|light|thin|black|condensed|mono|serif|kufi|nastaliq|rashi|lastresort", re.I
)
_JOINERS = "\u200c\u200d"
# A word is shaped in one font, so where the font changes there is a space too thin to see.
_NEW_WORD = '<font size="0.1"> </font>'
_LINE = 26
_loading = threading.Lock()


@cache
def bundled() -> frozenset[str]:
    """Registers the bundled fonts, and gives their letters. PDF's built-in fonts have no Ł, ŵ or ș, and names do."""
    fonts = [TTFont(font, str(files("font_roboto") / "files" / f"{font}.ttf")) for font in (REGULAR, BOLD)]
    for font in fonts:
        pdfmetrics.registerFont(font)
    return frozenset(map(chr, fonts[0].face.charToGlyph))


def markup(text: str) -> str:
    """For a Paragraph, which reads tags, including some that open files: so every text is escaped."""
    return "<br/>".join(escape(line) if line.isascii() else _mixed(line) for line in text.split("\n"))


def _mixed(line: str) -> str:
    shown = [
        mark for mark in unicodedata.normalize("NFC", line) if mark in _JOINERS or unicodedata.category(mark) != "Cf"
    ]
    lacking = re.escape("".join({mark for mark in shown if mark not in bundled() and not mark.isspace()}) + _JOINERS)
    pieces = re.split(f"([{lacking}]+(?: +[{lacking}]+)*)", "".join(shown))
    marked = [_in_other_fonts(piece) if n % 2 else escape(piece) for n, piece in enumerate(pieces) if piece]
    return "".join(("" if a[-1:].isspace() or b[:1].isspace() else _NEW_WORD) + b for a, b in pairwise([" ", *marked]))


def _in_other_fonts(run: str) -> str:
    drawn = []
    for font, words in groupby(filter(None, (word.strip(_JOINERS) for word in run.split())), _font_for):
        text = " ".join(words)
        # A Paragraph orders words from the left, so each line of a right-to-left name is shaped as a single word.
        lines = [line.replace(" ", "\u00a0") for line in textwrap.wrap(text, _LINE)] if _is_leftward(text) else [text]
        drawn.append(f'<font name="{font}">{"<br/>".join(map(escape, lines))}</font>' if font else _not_printed(text))
    return " ".join(drawn)


def _is_leftward(word: str) -> bool:
    return unicodedata.bidirectional(word[0]) in ("R", "AL")


def _not_printed(text: str) -> str:
    script = unicodedata.name(text[0], "other").split()[0].title().replace("Cjk", "Chinese")
    return f"[Missing: {f'{script} script' if text[0].isalpha() else 'a symbol'}; see the Excel copy]"


def _font_for(word: str) -> str | None:
    letters = {ord(mark) for mark in word if mark not in _JOINERS}
    with _loading:
        return next(
            filter(None, (_registered(path) for path, has in _installed() if all(n in has for n in letters))), None
        )


@cache
def _installed() -> list[tuple[Path, "uharfbuzz.Set"]]:
    """Each TrueType font with its letters. Plain ones come first, and of those the ones made for a single script."""
    paths = [path for folder in _FONT_FOLDERS for path in Path(folder).expanduser().rglob("*.[tT][tT][fFcC]")]
    faces = {path: uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path)) for path in paths if os.access(path, os.R_OK)}
    fonts = [(path, face.unicodes) for path, face in faces.items() if "glyf" in face.table_tags]
    return sorted(fonts, key=lambda font: (bool(_NOT_PLAIN.search(font[0].name)), len(font[1]), font[0]))


@cache
def _registered(path: Path) -> str | None:
    name = "installed-" + re.sub(r"\W", "", path.stem).lower()
    try:
        pdfmetrics.registerFont(TTFont(name, str(path)))
    except TTFError:  # Such as one whose licence forbids embedding.
        return None
    return name
