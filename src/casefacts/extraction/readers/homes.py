"""Leases, and notices and receipts of rent."""

from casefacts.domain.facts import Field
from casefacts.domain.money import Frequency
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import SURE
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.readers.costs import Costs
from casefacts.extraction.readers.owing import Owing
from casefacts.extraction.readers.people import about
from casefacts.extraction.readers.utilities import utilities_let


def read(paper: Paper) -> list[Draft]:
    head, costs = Letterhead(paper), Costs(paper)
    rent = costs.own(Field.RENT, Frequency.MONTHLY)
    earlier = costs.earlier(Field.EARLIER_RENT, rent[0].frequency) if rent else []
    owing = Owing(paper, paper.layout.amounts)
    arrears = [one for one in owing.as_field(Field.ARREARS, "arrears") if one.chance >= SURE]
    proposals = [*rent, *earlier, *_start(head), *arrears, *utilities_let(paper), *about(head, "tenant")]
    return [Draft(paper, proposals, needs=[Field.RENT])]


def _start(head: Letterhead) -> list[Proposal]:
    """The day from which a change takes effect, or else the first day of the term."""
    for roles in (("effective",), ("effective", "start")):
        for date, chances in head.dates.items():
            if date.value.year and chances.of(*roles) >= SURE:
                return head.dated(Field.PERIOD_START, date, chances.of(*roles))
    return []
