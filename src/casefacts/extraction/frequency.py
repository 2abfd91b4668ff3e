"""How often money recurs, as the words by an amount say."""

import re

from casefacts.domain.money import Frequency
from casefacts.domain.pages import Span
from casefacts.extraction import vocabulary
from casefacts.extraction.layout.sums import Figure

_NAMES = [name for name in vocabulary.ENTRIES if name in set(Frequency)]
_ANY = re.compile("|".join(f"(?P<{name}>{vocabulary.pattern(name).pattern})" for name in _NAMES), re.I)
# As in "Wages (weekly x 52 / 12)", which says how a figure was reached and not what it is for.
_WORKING = re.compile(r"\([^()]*(?:[x×*] ?(?:52|26|13)|[£$][0-9])[^()]*\)")
_AT_A_RATE = re.compile(rf"(?<=[0-9]) ?(?:{_ANY.pattern})\W*$", re.I)
_LAST_ITEM = re.compile(r"[£$][0-9,.]+(?:[^£$;]*;| \w+ \w+)?")
_A_NEW_LINE = re.compile(r"[A-Z]\w+ [a-z]+ [a-z]|[^\t\n]*\t")
_NOUNS = {"week": Frequency.WEEKLY, "month": Frequency.MONTHLY, "year": Frequency.YEARLY}


def frequencies_in(text: str) -> dict[tuple[int, int], Frequency]:
    """By where each starts and ends."""
    return {match.span(): Frequency(str(match.lastgroup)) for match in _ANY.finditer(text)}


def frequency_after(span: Span) -> tuple[Frequency, Span] | None:
    """As in "£72.65 a week", with the place of those words."""
    following = span.page.text[span.end : span.end + 50]
    for (start, end), frequency in frequencies_in(following).items():
        opens_the_next_row = "\n" in following[:start] and _A_NEW_LINE.match(following, start)
        if not (following[:start].strip(" \t\n(") or opens_the_next_row):
            return frequency, Span(span.page, span.end + start, span.end + end)
    return None


def frequency_of(figure: Figure) -> Frequency | None:
    """What the words after an amount say, or else those of its label, its column or its section.

    Under a heading such as "Weekly rate", the next cell says only how often that rate is paid out.
    """
    column, opens_its_cell = figure.labels.column, figure.cell.text.startswith(figure.place.text)
    is_a_rate = column and figure.cell.left and opens_its_cell and len(frequencies_in(column.text)) == 1
    if not is_a_rate and (stated := frequency_after(figure.place)):
        return stated[0]
    beside = [cell.text for cell in figure.cell.toward("right", 1) if cell.text.count(" ") < 6 and figure.stands_alone]
    before = _AT_A_RATE.sub("", figure.before)
    own = (re.split(r"[£$][0-9]|;|, and ", figure.after)[0][:60], _LAST_ITEM.split(before)[-1])
    headings = [heading.text for heading in (figure.labels.column, figure.labels.section) if heading]
    for text in (*(own[1:] if is_a_rate else [*beside, *own[:: 1 if figure.stands_alone else -1]]), *headings):
        named = set(frequencies_in(_WORKING.sub("", text)).values())
        if noun := _NOUNS.get(text.strip(" :£$()").lower()):
            return noun
        if len(named) == 1:
            return named.pop()
    return None


def period_named(title: str) -> Frequency | None:
    """By a few words that head a list, such as "My week" or "Once in the year"."""
    words = re.findall(r"\w+", title.casefold())
    named = [_NOUNS[word] for word in words if word in _NOUNS]
    return named[0] if len(named) == 1 and len(words) < 5 and not re.search("[0-9]|tax", title) else None
