"""Several papers can speak of one debt, account or possession. Group what they say, and find what stands."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import combinations
from typing import Generic, TypeVar

from casefacts.combining.desk import Choice, Desk, hull, key_of
from casefacts.combining.papers import Figure, Paper
from casefacts.domain.dates import uk_date
from casefacts.domain.decisions import Merge, Remove, Split
from casefacts.domain.money import ZERO
from casefacts.domain.ranges import Range
from casefacts.domain.review import Option, ReviewItem, Source, Total

SAME, DIFFERENT = "same", "different"
_EVERY, _OPEN = object(), object()


@dataclass(frozen=True, kw_only=True, eq=False)
class Claim:
    """What one paper, or the adviser, says one thing is worth."""

    id: str
    name: str
    paper: Paper | None = None
    figure: Figure | None = None
    amount: Range | None = None
    """Where it does not come straight from the figure."""
    date: datetime.date | None = None
    keys: tuple[Hashable, ...] = ()
    """Only claims that share a key are compared, which keeps the work in proportion to the papers."""
    could_be_any: bool = False
    """It is compared with every other claim, whatever their keys."""
    note: str | None = None
    evidence: tuple[Source, ...] = ()

    @cached_property
    def value(self) -> Decimal | None:
        return self.amount.value if self.amount else self.figure.value if self.figure else None

    @property
    def sources(self) -> tuple[Source, ...]:
        return self.figure.sources if self.figure else self.evidence

    @property
    def stated(self) -> bool:
        return bool(self.figure or self.amount)


C = TypeVar("C", bound=Claim)


@dataclass(eq=False)
class Group(Generic[C]):
    """The claims about one thing, newest first."""

    claims: list[C]
    least: Decimal | None = None
    """What it may shrink to if it proves to be the same as another."""

    @property
    def lead(self) -> C:
        return next((claim for claim in self.claims if claim.stated), self.claims[0])

    @property
    def sources(self) -> tuple[Source, ...]:
        return tuple(dict.fromkeys(source for claim in self.claims for source in claim.sources))

    def widened(self, amount: Range) -> Range:
        return amount if self.least is None else hull([amount, Range.exactly(self.least)])


def grouped(
    claims: Sequence[C], same: Callable[[C, C], bool], desk: Desk, apart: Callable[[C, C], bool] | None = None
) -> list[Group[C]]:
    """Join the claims that `same` or the adviser says are one thing, apart from those the adviser has split off.

    Only the adviser can bring together two claims that are `apart`.
    """
    ordered = sorted(claims, key=lambda c: (-(c.date or datetime.date.min).toordinal(), c.value or ZERO, c.name, c.id))
    together = {claim.id: [claim] for claim in ordered}

    def join(ours: list[C], theirs: list[C]) -> None:
        if ours is not theirs:
            ours += theirs
            together.update(dict.fromkeys((claim.id for claim in theirs), ours))

    side, links = _adviser_grouping(desk)
    pairs = _sharing_a_key(ordered)
    # Equal figures go first, so that a claim which fits two groups joins the one that it repeats.
    for one, other in sorted(pairs, key=lambda pair: pair[0].value != pair[1].value) if apart else pairs:
        ours, theirs = together[one.id], together[other.id]
        fits = ours is not theirs and side.get(one.id) == side.get(other.id) and same(one, other)
        if fits and not (apart and any(apart(a, b) for a in ours for b in theirs)):
            join(ours, theirs)
    for link in links:
        present = [key for key in link if key in together]
        for key in present[1:]:
            join(together[present[0]], together[key])
    members: dict[str, list[C]] = defaultdict(list)
    for claim in ordered:
        members[together[claim.id][0].id].append(claim)
    return [Group(group) for group in members.values()]


def _adviser_grouping(desk: Desk) -> tuple[dict[str, str], list[list[str]]]:
    """Which split each claim was last moved by, and the sets of claims that are said to be one thing."""
    side: dict[str, str] = {}
    links = [item.split(":")[1:] for item, picked in desk.picks.items() if picked == SAME]
    for decision in desk.decisions:
        if isinstance(action := decision.action, Merge):
            links.append([key_of(line) for line in action.line_ids])
        elif isinstance(action, Split):
            side |= dict.fromkeys(action.fact_ids, decision.id)
            links = [*([key for key in link if key not in action.fact_ids] for link in links), list(action.fact_ids)]
    return side, links


def _sharing_a_key(claims: Sequence[C]) -> Iterator[tuple[C, C]]:
    holders: dict[Hashable, list[C]] = defaultdict(list)
    for claim in claims:
        for key in dict.fromkeys(claim.keys):
            holders[key].append(claim)
    yield from (pair for sharing in holders.values() for pair in combinations(sharing, 2))
    for number, claim in ((n, claim) for n, claim in enumerate(claims) if claim.could_be_any):
        yield from ((newer, claim) for newer in claims[:number] if not newer.could_be_any)
        yield from ((claim, older) for older in claims[number + 1 :])


def query_likeness(
    groups: Sequence[Group[C]], alike: Callable[[Group[C], Group[C]], bool], affects: tuple[Total, ...], desk: Desk
) -> None:
    """Ask about each group that may repeat a newer one. Until the answer comes, it may count for nothing."""
    side, _ = _adviser_grouping(desk)
    apart = [set(item.split(":")[1:]) for item, picked in desk.picks.items() if picked == DIFFERENT]
    earlier: dict[Hashable, list[Group[C]]] = defaultdict(list)
    left_out = {key_of(removal.line_id) for _, removal in desk.actions(Remove)}
    for group in (group for group in groups if group.lead.stated and group.lead.id not in left_out):
        keys = dict.fromkeys(key for claim in group.claims for key in claim.keys)
        own = {claim.id for claim in group.claims}
        open_to_any = any(claim.could_be_any for claim in group.claims)
        for newer in dict.fromkeys(
            other for key in (*keys, _EVERY if open_to_any else _OPEN) for other in earlier[key]
        ):
            theirs = {claim.id for claim in newer.claims}
            decided = any(pair & own and pair & theirs for pair in apart) or not side.keys().isdisjoint(own | theirs)
            if not decided and alike(newer, group):
                _query(newer, group, affects, desk)
                break
        for key in (*keys, _EVERY, *[_OPEN] * open_to_any):
            earlier[key].append(group)


def _query(newer: Group[C], older: Group[C], affects: tuple[Total, ...], desk: Desk) -> None:
    one, other = newer.lead, older.lead
    evidence = one.sources + other.sources
    options = (Option(SAME, "The same: count it once", None, evidence), Option(DIFFERENT, "Different", None, evidence))
    question = f"Is {describe(one, desk)} the same as {describe(other, desk)}?"
    desk.ask(ReviewItem(f"alike:{one.id}:{other.id}", question, options, affects), other.id)
    older.least = ZERO
    if newer.least is None and not (one.date and other.date and one.date > other.date):
        newer.least = min(one.value or ZERO, other.value or ZERO)


def describe(claim: Claim, desk: Desk) -> str:
    details = [
        desk.show(claim.value) if claim.value is not None else "",
        f"on {uk_date(claim.date)}" if claim.date else "",
        f"in {claim.paper.title}" if claim.paper else "as entered",
    ]
    return f"{claim.name} ({' '.join(filter(None, details))})"


def current(claims: Iterable[C]) -> list[C]:
    """Those that no newer claim replaces. An undated one may be the newest."""
    stated = [claim for claim in claims if claim.stated]
    newest = max((claim.date for claim in stated if claim.date), default=None)
    return [claim for claim in stated if claim.date in (newest, None)]


def unanswered(group: Group[C]) -> list[Paper]:
    """Its papers whose figure was not found, and that no newer paper replaces."""
    newest = max((claim.date for claim in group.claims if claim.stated and claim.date), default=datetime.date.min)
    return [c.paper for c in group.claims if c.paper and not c.stated and not (c.date and c.date < newest)]


def settle(claims: Sequence[C], what: str, affects: tuple[Total, ...], desk: Desk) -> Range:
    """The amount that current claims give. Where they differ the adviser picks, and until then it spans them."""
    about = claims[0].id
    sure = {claim.value for claim in claims if claim.value is not None}
    choices = []
    for claim in claims:
        if claim.amount:
            choices.append(Choice(describe(claim, desk), claim.amount, claim.sources))
        elif claim.figure and (claim.value is not None or claim.figure.likely not in sure):
            choices.append(Choice(describe(claim, desk), desk.read(claim.figure, affects, about), claim.sources))
    return desk.choose(f"settle {affects}", f"The papers disagree. What is {what}?", choices, affects, about)
