"""Child support orders and payment histories. The same paper may be the payer's or the recipient's."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from statistics import median_low

from casefacts.domain.facts import Doubt, Field
from casefacts.domain.kinds import IncomeKind
from casefacts.domain.money import Frequency
from casefacts.domain.names import same_person
from casefacts.extraction.choosing import chances_of, labelled, numbered, propose, said, voted
from casefacts.extraction.layout.sums import Figure, size
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import SIDES, SUPPORT, SURE
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.readers.costs import recurring
from casefacts.extraction.readers.ledgers import day_of_row
from casefacts.extraction.readers.parties import playing
from casefacts.learning import Chances

_FIELDS = {"payer": Field.SUPPORT_PAYER, "recipient": Field.SUPPORT_RECIPIENT}
_CYCLES = {Frequency.WEEKLY: range(5, 10), Frequency.FORTNIGHTLY: range(14, 15), Frequency.MONTHLY: range(24, 38)}
_PAID = ("collected", "disbursed")
_STEADY_PAYMENTS = 3
_STILL_PAID = datetime.timedelta(days=45)


def read(paper: Paper) -> list[Draft]:
    head, roles = Letterhead(paper), labelled(SUPPORT, paper.layout.amounts)
    people = {role: one for role, field in _FIELDS.items() if (one := playing(head, role, field))}
    reader = str(head.holder.value) if head.holder else None
    addressed = next((role for role, one in people.items() if reader and same_person(reader, str(one.value))), None)
    side = _whose_copy(paper, head, addressed)
    if side and side not in people and head.holder and not addressed:
        people[side] = replace(head.holder, field=_FIELDS[side])
    payments = _payments(paper, roles, "disbursed" if side == "recipient" else "collected")
    proposals = [
        *recurring(Field.SUPPORT_ORDERED, chances_of(roles, "ordered"), None),
        *numbered(payments),
        *people.values(),
        *filter(None, [head.issuer, head.date]),
        *head.references,
    ]
    if side in people:
        proposals.append(replace(people[str(side)], field=Field.HOLDER))
    if side == "recipient" and (steady := _steady(payments, head)):
        proposals += [steady, Proposal(Field.BENEFIT_KIND, IncomeKind.MAINTENANCE, steady.place, steady.label)]
    return [Draft(paper, proposals)]


def _whose_copy(paper: Paper, head: Letterhead, addressed: str | None) -> str | None:
    """The parent whom it calls "you", or else the one to whom it is posted."""
    if len(sides := voted(said(SIDES, paper.layout), {})) == 1:
        return next(iter(sides))
    return addressed if any(one.field is Field.HOLDER_ADDRESS for one in head.people()) else None


def _payments(paper: Paper, roles: Mapping[Figure, Chances], preferred: str) -> list[Proposal]:
    """One for each dated row. Where a row shares a payment out, its other figures add up to the largest."""
    paid = [figure for figure, role in roles.items() if role.of(*_PAID) >= SURE and figure.stands_alone]
    paid = [figure for figure in paid if roles[figure].best == preferred] or paid
    rows: dict[object, list[Figure]] = defaultdict(list)
    for figure in sorted(paid, key=size, reverse=True):
        rows[figure.place.page.number, figure.cell.row].append(figure)
    found = []
    for figure, *others in rows.values():
        rest = [size(other) for other in others if 0 < size(other) < size(figure)]
        doubt = Doubt.RIVAL if rest and sum(rest) != size(figure) else None
        if day := _day(figure, paper):
            proposal = propose(Field.SUPPORT_PAID, figure, roles[figure].of(*_PAID))
            found.append(replace(proposal, item=day.isoformat(), doubt=doubt))
    return sorted(found, key=lambda one: str(one.item))


def _day(figure: Figure, paper: Paper) -> datetime.date | None:
    """A row may give only its month."""
    if day := day_of_row(figure, paper, anywhere=True):
        return day
    for layout in ("%b %Y", "%B %Y", "%m/%Y"):
        with suppress(ValueError):
            return datetime.datetime.strptime([figure.cell, *figure.cell.toward("left")][-1].text, layout).date()
    return None


def _steady(payments: Sequence[Proposal], head: Letterhead) -> Proposal | None:
    """One amount that comes without fail, and is still coming."""
    if len(payments) < _STEADY_PAYMENTS or len({one.value for one in payments}) > 1:
        return None
    days, printed = [datetime.date.fromisoformat(str(one.item)) for one in payments], head.date and head.date.value
    if isinstance(printed, datetime.date) and printed - days[-1] > _STILL_PAID:
        return None
    gaps = [(later - earlier).days for earlier, later in pairwise(days)]
    usual = median_low(gaps)
    often = next((often for often, cycle in _CYCLES.items() if usual in cycle and max(gaps) < 1.6 * usual), None)
    return replace(payments[-1], field=Field.BENEFIT_AMOUNT, item=None, frequency=often) if often else None
