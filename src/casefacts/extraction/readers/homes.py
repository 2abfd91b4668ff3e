"""Leases, and notices and receipts of rent."""

from casefacts.domain.facts import Field
from casefacts.domain.money import Frequency
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import SURE
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.readers.costs import Costs
from casefacts.extraction.readers.owing import Owing
from casefacts.extraction.readers.people import held_by, playing
from casefacts.extraction.readers.utilities import utilities_let


def read(paper: Paper) -> list[Draft]:
    head, costs = Letterhead(paper), Costs(paper)
    rent = costs.own(Field.RENT, Frequency.MONTHLY)
    earlier = costs.earlier(Field.EARLIER_RENT, rent[0].frequency) if rent else []
    arrears = [
        one for one in Owing(paper, paper.layout.amounts).as_field(Field.ARREARS, "arrears") if one.chance >= SURE
    ]
    people = held_by(head, playing(head, "tenant"))
    return [
        Draft(paper, [*rent, *earlier, *_start(head), *arrears, *utilities_let(paper), *people], needs=[Field.RENT])
    ]


def _start(head: Letterhead) -> list[Proposal]:
    """The day from which a change takes effect, or else the first day of the term."""
    for roles in (("effective",), ("effective", "start")):
        for date, chances in head.dates.items():
            if date.value.year and chances.of(*roles) >= SURE:
                return head.dated(Field.PERIOD_START, date, chances.of(*roles))
    return []
