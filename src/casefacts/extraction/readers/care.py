"""What dependent care costs a family, from a provider's bill or letter or from a subsidy's award."""

import re

from casefacts.domain.facts import Field
from casefacts.domain.money import Frequency
from casefacts.extraction.frequency import frequencies_in
from casefacts.extraction.layout.sums import size
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import SURE
from casefacts.extraction.proposals import Draft, Paper
from casefacts.extraction.readers.costs import Costs
from casefacts.extraction.readers.owing import Owing
from casefacts.extraction.readers.people import about


def read(paper: Paper) -> list[Draft]:
    # A total may be of what was paid, so words must ask for it.
    owing = Owing(paper, paper.layout.amounts)
    asked = {size(figure) for figure, role in owing.roles.items() if role.of("due", "balance", "arrears") >= SURE}
    due = [one for one in owing.whole_debt(Field.AMOUNT_DUE, arrears=True) if one.chance >= SURE and one.value in asked]
    cost = Costs(paper).own(Field.CARE_COST, _only_period(paper))
    return [Draft(paper, [*cost, *due, *about(Letterhead(paper), "parent")])]


def _only_period(paper: Paper) -> Frequency | None:
    """A bill for "the week of" a day charges by the week."""
    text = "\n".join(page.text for page in paper.pages)
    named = set(frequencies_in(re.sub(r"(?i)\b(week|month) of\b", r"per \1", text)).values()) - {Frequency.YEARLY}
    return named.pop() if len(named) == 1 else None
