"""Leases and notices of rent, and the utilities that a tenant or a bill pays for."""

import re
from collections.abc import Iterator
from dataclasses import replace

from casefacts.domain.facts import Field
from casefacts.domain.money import Frequency
from casefacts.extraction.choosing import contenders, propose
from casefacts.extraction.frequency import frequency_of
from casefacts.extraction.layout.candidates import Candidate
from casefacts.extraction.layout.sums import size
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import SURE, UTILITIES
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.readers.owing import Owing

_UTILITY = re.compile(
    r"\b(?:(?P<electricity>electric(?:ity|al)?)|(?P<gas>gas)|(?P<heating_fuel>heat(?:ing)?(?: oil)?|fuel oil|propane)"
    r"|(?P<water>water)|(?P<sewer>sewer(?:age)?|wastewater)|(?P<trash>trash|garbage|refuse)"
    r"|(?P<phone>(?:tele)?phone|mobile)|(?P<internet>internet|broadband))\b",
    re.IGNORECASE,
)


def read(paper: Paper) -> list[Draft]:
    owing = Owing(paper, paper.layout.amounts)
    arrears = [one for one in owing.as_field(Field.ARREARS, "arrears") if one.chance >= SURE]
    proposals = [*rent(owing), *arrears, *_utilities(paper, "tenant"), *Letterhead(paper).proposals()]
    return [Draft(paper, proposals, needs=[Field.RENT])]


def rent(owing: Owing) -> Iterator[Proposal]:
    for figure, chance in contenders(owing.chances("rent")).items():
        periods = (frequency_of(other) for other in (figure, *owing.roles) if size(other) == size(figure))
        yield replace(propose(Field.RENT, figure, chance), frequency=next(filter(None, periods), Frequency.MONTHLY))


def utilities_billed(paper: Paper) -> Iterator[Proposal]:
    return _utilities(paper, "billed")


def _utilities(paper: Paper, role: str) -> Iterator[Proposal]:
    found: dict[str, Candidate[str]] = {}
    for word in paper.layout.shaped(lambda text: (match.span() for match in _UTILITY.finditer(text))):
        if (match := _UTILITY.fullmatch(word.value)) and UTILITIES.chances(word.wording)[role] >= SURE:
            found.setdefault(str(match.lastgroup), word)
    return (
        Proposal(Field.UTILITY_KIND, kind, word.place, word.sentence.span, item=kind) for kind, word in found.items()
    )
