"""VA's time limits: as the guide prints them, and counted from the date that a question gives."""

import datetime
import re
from pathlib import Path

from casefacts.answering.guides import Section
from casefacts.answering.outdated import Limit
from casefacts.domain.dates import us_date
from casefacts.domain.pages import Box, Origin, Page, Span, Word
from casefacts.extraction.dates import DateOrder, find_dates
from casefacts.programmes.va.rules import lanes

LIMITS: tuple[Limit, ...] = ()
"""None is a sum of money, which a manual could give out of date."""
# Each limit's name, the words by which a section gives it, and those by which a question calls for it.
_TIME_LIMITS = (
    (lanes.COURT, f"the Court’s {lanes.COURT.days} days", r"\{court}", "board|court|bva|cavc"),
    (lanes.CONTESTED_BOARD, f"a contested claim’s {lanes.CONTESTED_BOARD.days} days", r"\{contested", "contest"),
    (lanes.BOARD, "one year", r"\{(?:board|higher_level|effective_date)}|one year", ""),
)


def figures_on(day: datetime.date, own_packs: Path | None) -> dict[str, str]:
    limits = {
        "higher_level": lanes.HIGHER_LEVEL,
        "board": lanes.BOARD,
        "contested_board": lanes.CONTESTED_BOARD,
        "court": lanes.COURT,
        "effective_date": lanes.EFFECTIVE_DATE,
    }
    return {name: f"{limit.days} days" if limit.days else "one year" for name, limit in limits.items()}


def particular(question: str, section: Section, today: datetime.date, own_packs: Path | None) -> str | None:
    """A sentence to go before the section, which counts each limit that the section names."""
    page = Page(1, Origin.PLAIN, [[Word(word, Box(0, 0, 1, 1)) for word in question.split()]])
    days = [day for one in find_dates(Span(page, 0, len(page.text))) for day in one.readings(DateOrder.MONTH_FIRST)]
    if len(days) != 1 or not lanes.MODERN_REVIEW_BEGAN <= days[0] <= today:
        return None
    ends = []
    for limit, name, given, asked in _TIME_LIMITS:
        if re.search(given, section.template) and re.search(asked, question, re.IGNORECASE):
            deadline = limit.deadline(days[0], today)
            safely = f", but to be safe file by {us_date(deadline.file_by)}" if deadline.file_by else ""
            ends.append(f"{name}, {deadline.when}{safely}")
    return f"Last day, counting from {us_date(days[0])}: {'; '.join(ends)}." if ends else None
