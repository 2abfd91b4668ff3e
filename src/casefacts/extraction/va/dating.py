"""The dates on VA papers. An effective date, a stamp or the latest date on the page is never used as a fallback."""

import re
from collections.abc import Iterable

from casefacts.domain.facts import Field
from casefacts.extraction.dates import DateOrder, PrintedDate
from casefacts.extraction.layout.candidates import Candidate, marked
from casefacts.extraction.meaning import SURE
from casefacts.extraction.proposals import Proposal
from casefacts.extraction.va.labellers import DATES

_LABEL = re.compile(
    r":$|\b(?:dated?|dob|dos|effective|received|intake|fax|signed|mailed|visit|deadline|birth)\b",
    re.IGNORECASE,
)
_WEEKDAY = re.compile(r"\b(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?\b,?")
_DIGIT = re.compile(r"\d")
_STACKED = 0.5
"""The gap, in line heights, within which a label stands over its date."""
Dated = Candidate[PrintedDate]


def dates_as(found: Iterable[Dated], field: Field, *labels: str, item: str | None = None) -> list[Proposal]:
    """Those that surely have one of these roles. A date that stands alone is its own label."""
    return [
        Proposal(field, day, date.place, date.label or date.place, item=item)
        for date in found
        if DATES.chances(_wording(date)).of(*labels) >= SURE
        for day in date.value.readings(DateOrder.MONTH_FIRST)
    ]


def _wording(date: Dated) -> str:
    """A letterhead or an address that happens to lie by a date is no label of it."""
    own, cell = date.sentence.text, date.cell
    above = cell.above if not date.start and cell.above and cell.gap_to(cell.above) < _STACKED else None
    near = (one.text for one in (date.labels.beside, date.labels.column, above) if one)
    address = cell.above.text if cell.above and _DIGIT.search(cell.above.text) else None
    labels = [text for text in near if _LABEL.search(text) and text != address]
    if cell.left and re.fullmatch(r"\d+ ?%", cell.left.text):
        labels = ["Effective"]
    before = _WEEKDAY.sub("", f"{next(iter(labels), '')} {own[: date.start]}")
    return marked(before, date.place.text, own[date.end :]).replace(":", " ")
