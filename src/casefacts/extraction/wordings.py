"""The wordings under which lessons are kept. They outlast an erasure, so they hold only the examples' own words."""

import calendar
import re
import zlib
from collections.abc import Collection, Iterable
from string import ascii_lowercase

from casefacts.domain.facts import NAMES
from casefacts.extraction.meaning import common_words
from casefacts.extraction.proposals import Proposal
from casefacts.learning import tokens

_CALENDAR = {
    name.casefold() for names in (calendar.month_name, calendar.month_abbr, calendar.day_name) for name in names
}
_ADDRESS = re.compile(r"\S*(?:@|[a-z]\.[a-z])\S*")
_NUMBER = re.compile(r"([£$€] ?)?[^\s£$€]*[0-9]\S*")
# Capitalised words go together, since a surname may be an everyday word.
_PHRASE = re.compile(r"[A-Z]\S*(?: [A-Z]\S*)*|\S+")


def names_in(proposals: Iterable[Proposal]) -> list[str]:
    return [str(proposal.value) for proposal in proposals if proposal.field in NAMES]


def nameless(wording: str, names: Collection[str] = ()) -> str:
    """With `£` for a sum, `0` for a number, `…` for a name, and a mark such as `~kqz` for any unfamiliar words."""
    hidden = _CALENDAR | ({word for name in names for word in tokens(name)} - {"of", "and", "the", "for"})
    pieces = (
        _NUMBER.sub(lambda number: "£1" if number[1] else "1", _ADDRESS.sub(" ", piece))
        for piece in re.split(r"\[[^]]*]", wording)
    )
    kept = (" ".join(_plain(tokens(phrase), hidden) for phrase in _PHRASE.findall(piece)) for piece in pieces)
    return re.sub(r"…(?: …)+", "…", " ".join(" [] ".join(kept).split()))


def _plain(words: list[str], hidden: set[str]) -> str:
    shown = ["…" if word in hidden else word for word in words]
    if all(word in common_words() or not word.isalpha() for word in shown):
        return " ".join(shown)
    # Enough to tell one label from another, and too little to spell a word again.
    number = zlib.crc32(" ".join(word for word in shown if word != "…").encode())
    return "~" + "".join(ascii_lowercase[number // 26**place % 26] for place in range(3))
