"""Everyone in the home with each standing that they could have, and the questions that would settle it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from casefacts.domain.money import ZERO
from casefacts.programmes.snap.rules.household import Income, Member
from casefacts.programmes.snap.rules.people.branching import Branches, Supposing, explore
from casefacts.programmes.snap.rules.people.home import PAYING_GUESTS, Home
from casefacts.programmes.snap.rules.people.person import Person, Relationship
from casefacts.programmes.snap.rules.people.standing import Examination, Receipts, Standing
from casefacts.programmes.snap.rules.policy import Policy
from casefacts.programmes.snap.rules.sharing import GROUNDS
from casefacts.programmes.snap.rules.terms import Exclusion, IncomeType

Roster = list[Branches[Standing]]


@dataclass(frozen=True, slots=True)
class Listed:
    """A person as the assessment shows them."""

    id: str
    name: str
    age: int
    counts: bool | None
    excluded: Exclusion | None
    explanation: str


def needed_of_each(people: Sequence[Person]) -> list[str]:
    """Nothing can be worked out without these."""
    return [
        f"people.{n}.{name}"
        for n, person in enumerate(people)
        for name in ("age", *["relationship"] * bool(n), *["pays"] * (person.relationship in PAYING_GUESTS))
        if getattr(person, name) is None
    ]


def take_roster(
    people: Sequence[Person], policy: Policy, receipts: Mapping[str, Receipts], said_of_all: Mapping[str, Any]
) -> Roster:
    home = Home(people, policy.area.maximum_allotment)

    def standing(n: int, supposing: Supposing) -> Standing:
        return Examination(home, n, policy, receipts.get(people[n].id, Receipts()), said_of_all, supposing).standing()

    return [explore(partial(standing, n)) for n in range(len(people))]


def paid_by_guests(people: Sequence[Person], members: Sequence[Member]) -> tuple[Income, ...]:
    """What a member pays another is not income: 7 CFR 273.9(b)(1)(ii)."""
    host, outside = people[0].id, {m.id for m in members if m.excluded in (Exclusion.BOARDER, Exclusion.SEPARATE)}
    guests = [person for person in people if person.id in outside]
    rooms = [
        Income(type=IncomeType.SELF_EMPLOYMENT, amount=person.pays, member_id=host, source="Rent from a roomer")
        for person in guests
        if person.relationship is Relationship.LODGER and person.pays
    ]
    excluded = {member.id: member.excluded for member in members}
    boarders = [
        p for p in guests if excluded[p.id] is Exclusion.BOARDER and p.relationship is not Relationship.FOSTER_CHILD
    ]
    if paid := sum((person.pays or ZERO for person in boarders), ZERO):
        rooms.append(Income(type=IncomeType.BOARD, amount=paid, boarders=len(boarders), member_id=host, source="Board"))
    return tuple(rooms)


def listed(roster: Roster) -> tuple[Listed, ...]:
    return tuple(_listed(branches.outcomes) for branches in roster)


def _listed(standings: Sequence[Standing]) -> Listed:
    member, grounds = standings[0].member, {standing.member.excluded for standing in standings}
    who = (member.id or "", member.name or "", member.age)
    if len(grounds) > 1:
        if None in grounds:
            return Listed(*who, None, None, "It depends on questions that are still open.")
        return Listed(*who, False, None, "How their income counts depends on questions that are still open.")
    reason = [f"{GROUNDS[member.excluded].reason}."] if member.excluded else []
    return Listed(*who, not member.excluded, member.excluded, " ".join([*reason, *standings[0].notes]))
