"""A recurring cost, such as rent or day care, of which a subsidy or a housemate may pay a part."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import permutations

from casefacts.domain.facts import Field
from casefacts.domain.money import Frequency
from casefacts.extraction.choosing import chances_of, contenders, labelled, propose, summed
from casefacts.extraction.frequency import frequency_of
from casefacts.extraction.layout.shapes import EMPTY_BOX, TICK
from casefacts.extraction.layout.sums import Figure, Working, size, step
from casefacts.extraction.meaning import COSTS, LIKELY, SURE
from casefacts.extraction.proposals import Paper, Proposal
from casefacts.learning import Chances

_MOST_TRIED = 8


def recurring(field: Field, chances: Mapping[Figure, float], usual: Frequency | None) -> Iterator[Proposal]:
    """Any printing of the amount may say how often it is paid."""
    for figure, chance in contenders(chances).items():
        periods = (frequency_of(other) for other in (figure, *chances) if size(other) == size(figure))
        yield replace(propose(field, figure, chance), frequency=next(filter(None, periods), usual))


class Costs:
    def __init__(self, paper: Paper) -> None:
        amounts = paper.layout.amounts
        # Until one is ticked, each option is only an offer, and they are rivals.
        if any(TICK.match(figure.place.line.text) for figure in amounts):
            amounts = [figure for figure in amounts if not re.match(EMPTY_BOX, figure.place.line.text)]
        self._roles = {figure: _in_its_clause(figure, role) for figure, role in labelled(COSTS, amounts).items()}

    def own(self, field: Field, usual: Frequency | None) -> list[Proposal]:
        """What the household itself pays."""
        either = chances_of(self._roles, "whole", "share")
        if working := self._less_subsidy():
            chances = {f: max(c, LIKELY) if size(f) == size(working.total) else 0 for f, c in either.items()}
            often = usual or frequency_of(working.figures[0])
            return [replace(one, sums=(summed(working),)) for one in recurring(field, chances, often)]
        if self._sure("share"):
            shares = {f: chance if self._roles[f]["share"] >= LIKELY else 0 for f, chance in either.items()}
            return list(recurring(field, shares, usual))
        doubt = "someone else pays a part of it" if any(map(size, self._sure("subsidy"))) else None
        return [replace(one, doubt=doubt) for one in recurring(field, either, usual)]

    def earlier(self, field: Field, usual: Frequency | None) -> list[Proposal]:
        """Before a change. Where the cost is shared, an earlier figure may be anyone's, so it must be the only one."""
        found = list(recurring(field, chances_of(self._roles, "earlier"), usual))
        return found if len({size(figure) for figure in self._sure("earlier")}) == 1 else []

    def _sure(self, role: str) -> list[Figure]:
        return [figure for figure, chances in self._roles.items() if chances[role] >= SURE]

    def _less_subsidy(self) -> Working | None:
        paid = [(-1, figure) for figure in self._sure("subsidy")]
        costs = [figure for figure, role in self._roles.items() if role.of("whole", "share") >= 0.5][:_MOST_TRIED]
        found = [one for start, end in permutations(costs, 2) if (one := step(start, end, paid))]
        return found[0] if len({size(one.total) for one in found}) == 1 else None


def _in_its_clause(figure: Figure, alone: Chances) -> Chances:
    """The title of a clause, such as "Pets", says what the sums in it are for."""
    title = figure.sentence.paragraph.text[: figure.sentence.start].lstrip("0123456789.) ").partition(". ")[0]
    if not title or title.count(" ") > 3 or " > " in figure.wording or "[" in title:
        return alone
    return COSTS.chances(f"{title} > {figure.wording}")
