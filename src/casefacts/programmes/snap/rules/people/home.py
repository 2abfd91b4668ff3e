"""Who, of those in a home, make one household: 7 CFR 273.1."""

from collections.abc import Sequence
from decimal import Decimal

from casefacts.domain.money import ZERO
from casefacts.programmes.snap.rules.pack_format import Scale
from casefacts.programmes.snap.rules.people.branching import Supposing
from casefacts.programmes.snap.rules.people.person import Person, Relationship
from casefacts.programmes.snap.rules.terms import ADULT_AGE, Exclusion

WITH_A_PARENT_UNDER = 22
PAYING_GUESTS = (Relationship.BOARDER, Relationship.LODGER)

Placement = tuple[Exclusion | None, str]


class Home:
    """People are known by their positions in the list. Each has an age and, but for the first, a relationship."""

    def __init__(self, people: Sequence[Person], maximum_allotment: Scale) -> None:
        self.people, self._maximum = people, maximum_allotment
        self.ages = [person.age or 0 for person in people]
        positions = {person.id: n for n, person in enumerate(people)}
        self._ties = [
            (n, person.relationship, positions.get(person.related_to or "", 0)) for n, person in enumerate(people) if n
        ]
        self._groups = [{n} for n in range(len(people))]
        for n, relationship, other in self._ties:
            if self._must_be_together(n, relationship, other):
                joined = self._groups[n] | self._groups[other]
                self._groups = [joined if m in joined else group for m, group in enumerate(self._groups)]

    def _must_be_together(self, n: int, relationship: Relationship | None, other: int) -> bool:
        """7 CFR 273.1(b)(1)."""
        match relationship:
            case Relationship.SPOUSE:
                return True
            case Relationship.CHILD:
                return self.ages[n] < WITH_A_PARENT_UNDER
            case Relationship.PARENT:
                return self.ages[other] < WITH_A_PARENT_UNDER
            case Relationship.OTHER:
                return self.ages[n] < ADULT_AGE <= self.ages[other]
        return False

    def parents_of(self, child: int) -> set[int]:
        """With step-parents."""
        parents = {other for n, tie, other in self._ties if n == child and tie is Relationship.CHILD}
        parents |= {n for n, tie, other in self._ties if other == child and tie is Relationship.PARENT}
        couples = ({n, other} for n, tie, other in self._ties if tie is Relationship.SPOUSE)
        return parents.union(*(couple for couple in couples if couple & parents))

    def children_of(self, parent: int, under: int) -> list[int]:
        return [n for n, age in enumerate(self.ages) if age < under and parent in self.parents_of(n)]

    def place(self, n: int, supposing: Supposing) -> Placement:
        group = sorted(self._groups[n])
        if 0 in group:
            return None, ""
        for m in group:
            person = self.people[m]
            if person.relationship is Relationship.LODGER:
                return Exclusion.SEPARATE, "A roomer or attendant, who may apply separately."
            if person.relationship is Relationship.BOARDER and self._pays_too_little(m, group, supposing):
                return None, "Pays too little to be a boarder, and so is a member."
            if person.relationship in (Relationship.BOARDER, Relationship.FOSTER_CHILD):
                if person.included:
                    return None, "Included by the applicant's choice."
                return Exclusion.BOARDER, "A boarder or foster child, who counts only if the applicant chooses."
        said = [self.people[m].shares_food for m in group if self.people[m].shares_food is not None]
        if supposing.answer(f"people.{group[0]}.shares_food", any(said) if said else None, (True, False)):
            return None, ""
        return Exclusion.SEPARATE, "Buys and prepares food apart, and may apply separately."

    def _pays_too_little(self, boarder: int, group: Sequence[int], supposing: Supposing) -> bool:
        """7 CFR 273.1(b)(3)."""
        paid = sum((self.people[m].pays or ZERO for m in group), ZERO)
        full = supposing.answer(f"people.{boarder}.full_board", self.people[boarder].full_board, (True, False))
        return paid * 3 < self._maximum.at(len(group)) * Decimal(3 if full else 2)
