"""Recognises the title of a section, such as "Deposits and other credits" or "Daily balances"."""

import re

from casefacts.domain.pages import Span
from casefacts.extraction.statements import vocabulary
from casefacts.extraction.statements.entries import Section
from casefacts.extraction.statements.headings import WORD

_TITLES = (vocabulary.SECTION_ASIDE, vocabulary.SECTION_IN, vocabulary.SECTION_OUT, vocabulary.SECTION_PLAIN)
_MOST_WORDS = 9


def is_plainly_a_title(text: str) -> bool:
    """Wherever it stands, as against the wrapped end of a description."""
    if text.startswith(("- -", "---", "***", "===")):
        return True
    if not text.lower().endswith(("s", "summary", "information", "charged", "paid")):
        return False
    for pattern in (*_TITLES, vocabulary.TITLE_FILLER):
        text = pattern.sub("", text)
    return not re.search(r"\w", text)


def title_of(line: Span) -> Section | None:
    """Titles that stand side by side are read as one, which then shows no direction."""
    cells = [cell.text.split("(")[0].strip(" -*=") for cell in line.cells]
    titles = [cell for cell in cells if len(WORD.findall(cell)) <= _MOST_WORDS and not cell.endswith(".")]
    titles = [title for title in titles if any(pattern.search(title) for pattern in _TITLES)]
    if not titles or titles[0] != next(filter(None, cells)):
        return None
    beside = [title for title in titles[1:] if not re.search("[0-9]", title)]
    aside = bool(vocabulary.SECTION_ASIDE.search(titles[0]))
    return Section(" ".join([titles[0], *beside]), aside, is_plainly_a_title(titles[0]))
