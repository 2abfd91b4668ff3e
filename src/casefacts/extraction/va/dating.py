"""The dates on VA papers. An effective date, a stamp or the latest date on the page is never used as a fallback."""

import re
from collections.abc import Iterable

from casefacts.domain.facts import Field
from casefacts.extraction.dates import DateOrder, PrintedDate
from casefacts.extraction.layout.candidates import Candidate
from casefacts.extraction.meaning import SURE
from casefacts.extraction.proposals import Proposal
from casefacts.extraction.va.labellers import DATES

_LABEL = re.compile(r":$|\b(?:dated?|dob|dos|effective|received|intake|fax|signed|mailed|visit)\b", re.IGNORECASE)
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
    labels = (one.text for one in (date.labels.beside, date.labels.column) if one and _LABEL.search(one.text))
    own = date.sentence.text
    before = f"{next(labels, '')} {own[: date.start]}"
    return "{}[{}]{}".format(*(re.sub(r"[][>:]", " ", text) for text in (before, date.place.text, own[date.end :])))
