"""What dependent care costs a family, from a provider's bill or letter or from a subsidy's award."""

from casefacts.domain.facts import Field
from casefacts.domain.money import Frequency
from casefacts.extraction.frequency import frequencies_in
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import SURE
from casefacts.extraction.proposals import Draft, Paper
from casefacts.extraction.readers.costs import Costs
from casefacts.extraction.readers.owing import Owing
from casefacts.extraction.readers.people import about


def read(paper: Paper) -> list[Draft]:
    due = [
        one
        for one in Owing(paper, paper.layout.amounts).whole_debt(Field.AMOUNT_DUE, arrears=True)
        if one.chance >= SURE
    ]
    cost = Costs(paper).own(Field.CARE_COST, _only_period(paper))
    return [Draft(paper, [*cost, *due, *about(Letterhead(paper), "parent")])]


def _only_period(paper: Paper) -> Frequency | None:
    named = {often for page in paper.pages for often in frequencies_in(page.text).values()}
    return named.pop() if len(named) == 1 else None
