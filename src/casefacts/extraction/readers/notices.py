"""A SNAP agency's notice: what it decided, and each line of the budget that it prints."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.kinds import IncomeKind
from casefacts.domain.money import Frequency
from casefacts.extraction.choosing import chances_of, contenders, labelled, propose, said, stated, voted
from casefacts.extraction.layout.sums import Figure
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import LIKELY, NOTICE, OUTCOMES, SURE
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.readers.costs import recurring
from casefacts.learning import Chances

_NOT_LINES = ("allotment", "cash", "people", "other")
_COUNT = re.compile(r"(?<![\w$.,/-])1?[0-9](?![\w%/-]|[.,:][0-9])")
_CLEAR_LEAD = 2


def read(paper: Paper) -> list[Draft]:
    head, roles = Letterhead(paper).proposals(), labelled(NOTICE, paper.layout.amounts)
    outcome = _outcome(paper)
    is_denied = [one.value for one in outcome] == ["denied"]
    allotment = [] if is_denied else _award(roles, "allotment", IncomeKind.SNAP)
    lines = [
        replace(propose(Field.NOTICE_LINE, figure, chance), item=line)
        for line in NOTICE.labels
        for figure, chance in contenders(chances_of(roles, line)).items()
        if line not in _NOT_LINES and chance >= 2 * LIKELY
    ]
    drafts = [Draft(paper, [*outcome, *allotment, *lines, *_people(paper), *head])]
    if (cash := _award(roles, "cash", IncomeKind.TANF)) and cash[0].chance >= 2 * LIKELY:
        drafts.append(Draft(paper.of_kind(Kind.BENEFIT_LETTER), [*cash, *head], needs=[Field.BENEFIT_AMOUNT]))
    return drafts


def _outcome(paper: Paper) -> list[Proposal]:
    """Both are offered where neither clearly leads."""
    votes = voted(said(OUTCOMES, paper.layout), {})
    lead = max((weight for weight, _ in votes.values()), default=0)
    return [stated(Field.NOTICE_OUTCOME, what, voice) for what, (w, voice) in votes.items() if w * _CLEAR_LEAD > lead]


def _award(roles: Mapping[Figure, Chances], role: str, kind: IncomeKind) -> list[Proposal]:
    offered = recurring(Field.BENEFIT_AMOUNT, chances_of(roles, role), None)
    amounts = [replace(one, frequency=Frequency.MONTHLY) for one in offered]
    return [*amounts, *(Proposal(Field.BENEFIT_KIND, kind, one.place, one.place) for one in amounts[:1])]


def _people(paper: Paper) -> Iterator[Proposal]:
    counts = paper.layout.shaped(lambda text: (match.span() for match in _COUNT.finditer(text)))
    for count, role in labelled(NOTICE, counts).items():
        if role["people"] >= SURE:
            yield propose(Field.HOUSEHOLD_SIZE, count, role["people"])
