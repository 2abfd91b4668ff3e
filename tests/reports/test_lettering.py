import io
import unicodedata

import pypdfium2
import pytest
from pypdf import PdfReader

from casefacts.reports import lettering
from casefacts.reports.contents import Report, Section
from casefacts.reports.printable import to_pdf

NAMES = {"Arabic": "سمير حسن", "Hebrew": "דוד כהן", "Chinese": "王小明", "Gurmukhi": "ਅਮਨ ਕਰਨ", "Bengali": "কমল রতন"}


def _pdf(text):
    return to_pdf(Report("Pack", "", [Section("Debts", [text])]))


@pytest.mark.parametrize("script", NAMES)
def test_a_name_is_drawn_in_its_own_letters_and_direction(script):
    name = NAMES[script]
    if "Missing" in lettering.markup(name):
        pytest.skip(f"this machine has no font for {script}")
    page = pypdfium2.PdfDocument(_pdf(f"Owed by ({name})."))[0].get_textpage()
    drawn = sorted((page.get_charbox(n)[0], page.get_text_range(n, 1)) for n in range(page.count_chars()))
    letters = [mark for _, each in drawn for mark in unicodedata.normalize("NFKC", each) if mark > "\u0500"]
    assert "".join(letters[::-1] if script in ("Arabic", "Hebrew") else letters) == name.replace(" ", "")


@pytest.mark.parametrize("script", NAMES)
def test_a_name_that_no_font_can_draw_is_marked(monkeypatch, script):
    monkeypatch.setattr(lettering, "_installed", list)
    text = PdfReader(io.BytesIO(_pdf(f"Łukasz and {NAMES[script]}"))).pages[0].extract_text()
    assert f"Łukasz and [Missing: {script} script; see the Excel copy]" in text
