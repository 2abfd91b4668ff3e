"""A household that is only partly known, as the choices still open and the oracle's input under each of them."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from casefacts.domain.money import ZERO
from casefacts.programmes.snap.rules.flat_household import members
from casefacts.programmes.snap.rules.household import Household, Income, Member, Resource, ShelterCosts
from casefacts.programmes.snap.rules.inputs import INCOMES, Figures
from casefacts.programmes.snap.rules.interview import BILLS, Answers
from casefacts.programmes.snap.rules.oracle import determine
from casefacts.programmes.snap.rules.partly_known import Item
from casefacts.programmes.snap.rules.people.person import Bar, Citizenship, College
from casefacts.programmes.snap.rules.people.roster import Roster, paid_by_guests, take_roster
from casefacts.programmes.snap.rules.people.standing import Receipts
from casefacts.programmes.snap.rules.policy import Policy
from casefacts.programmes.snap.rules.possibilities import Run
from casefacts.programmes.snap.rules.terms import ADULT_AGE, IncomeType
from casefacts.programmes.snap.rules.working_paper import to_month

_Held = TypeVar("_Held", Income, Resource)

_SAID_OF_ALL = {
    "immigration": ("citizenship", Citizenship.CITIZEN),
    "student": ("college", College.NONE),
    "disqualified": ("bar", Bar.NONE),
    "work_rules": ("months_used", 0),
}
"""A no to one of these questions about the whole household answers that one about each person."""
_ASKED_OF_ALL_FIRST = {"college": "student", "bar": "disqualified"}
_YOUNGEST_EARNER = 14


class OpenHousehold:
    def __init__(
        self, answers: Answers, figures: Figures, items: Sequence[Item], policy: Policy, day: datetime.date
    ) -> None:
        self._answers, self._figures, self._policy, self._day = answers, figures, policy, day
        self._items = {item.key: item for item in items}
        self.choices: dict[str, Sequence[Any]] = {}
        self.questions: dict[str, list[str]] = {}
        """What to ask, to settle each choice."""
        self.roster: Roster = []
        if people := answers.people:
            said = dict(answer for name, answer in _SAID_OF_ALL.items() if getattr(answers, name) is False)
            self.roster = take_roster(people, policy, {p.id: self._receipts(p.id) for p in people}, said)
            for n, (standings, questions) in enumerate(self.roster):
                self.choices[f"people.{n}"] = [standing.member for standing in standings]
                self.questions[f"people.{n}"] = list(map(self._asked_as, questions))
            self._ask_whose()

    def _asked_as(self, question: str) -> str:
        of_all = _ASKED_OF_ALL_FIRST.get(question.rpartition(".")[2])
        return of_all if of_all and getattr(self._answers, of_all) is None else question

    def _receipts(self, person: str) -> Receipts:
        def earnings(incomes: Sequence[Income], owners: Sequence[str | None]) -> Iterator[Any]:
            for income in incomes:
                item = self._items.get(income.member_id or "")
                if (item.owner if item else None) in owners and not income.ended:
                    each = (sum(income.each_payment) - income.one_off) / len(
                        income.each_payment
                    ) - income.business_costs
                    yield to_month(max(ZERO, each), income.frequency, self._policy.options)[0]

        earned = self._figures["earned_income"]
        least = sum(earnings(earned.least, [person]), ZERO)
        kinds = frozenset(
            item.kind for item in self._items.values() if item.owner == person and item.kind and not item.ended
        )
        can_work = next(p.age or 0 for p in self._answers.people or () if p.id == person) >= _YOUNGEST_EARNER
        return Receipts(kinds, least, can_work and sum(earnings(earned.most, [person, None]), ZERO) > least)

    def _ask_whose(self) -> None:
        """Only where it could matter: people who simply count are all alike, so one stands for them."""
        held = [each for name in (*INCOMES, "resources") for each in self._figures[name].most]
        for each in held:
            item = self._items.get(each.member_id or "")
            if item and not item.owner:
                is_earned = isinstance(each, Income) and each.type is not IncomeType.UNEARNED
                self._choose(item.asked_at("person"), self._unlike_people(_YOUNGEST_EARNER * is_earned))
        for bill, payer in BILLS.items():
            if self._figures[bill].least and not getattr(self._answers, payer):
                billed = self._figures[bill].billed_to
                self._choose(payer, [billed] if billed else [(one,) for one in self._unlike_people(ADULT_AGE)])

    def _choose(self, question: str, values: Sequence[Any]) -> None:
        self.choices[question], self.questions[question] = values, [question]

    def _unlike_people(self, youngest: int) -> list[str | None]:
        plain: list[str | None] = []
        special: list[str | None] = []
        for standings, _ in self.roster:
            could_be = [standing.member for standing in standings]
            if could_be[0].age >= youngest or could_be[0].is_head:
                differs = any(m.excluded or m.in_school or m.receives_ssi for m in could_be)
                (special if differs else plain).append(could_be[0].id)
        return plain[:1] + special

    def run(self, values: Mapping[str, Any]) -> Run:
        answers, listed = self._answers, self._members(values)
        people = answers.people or ()
        payers = {
            payer: (getattr(answers, payer) or values.get(payer, ())) if people else () for payer in BILLS.values()
        }
        income = (*values["earned_income"], *values["unearned_income"])
        household = Household(
            policy_pack_id=self._policy.id,
            application_date=self._day,
            household_size=len(listed),
            household_members=listed,
            income=(
                *(self._owned(each, values) for each in income),
                *(paid_by_guests(people, listed) if people else ()),
            ),
            resources=tuple(self._owned(each, values) for each in values["resources"]),
            shelter_costs=ShelterCosts(
                rent=values["rent"],
                sua_tier=values["utility_tier"],
                utility_allowance=answers.utility_allowance,
                energy_assistance=bool(answers.energy_assistance),
                homeless=values["homeless"],
                paid_by=payers["rent_paid_by"],
            ),
            medical_expenses=values["medical_expenses"],
            dependent_care_costs=values["dependent_care_costs"],
            dependent_care_paid_by=payers["dependent_care_paid_by"],
            child_support_paid=values["child_support_paid"],
            child_support_paid_by=payers["child_support_paid_by"],
            region=answers.region,
            allotment_area=answers.allotment_area,
        )
        return Run(household, determine(household, self._policy))

    def _members(self, values: Mapping[str, Any]) -> tuple[Member, ...]:
        all_on_aid = values["all_on_ssi_or_tanf"]
        if self.roster:
            listed = (values[f"people.{n}"] for n in range(len(self.roster)))
            return tuple(m.model_copy(update={"receives_tanf": True}) if all_on_aid else m for m in listed)
        size, share = self._answers.household_size, self._answers.elderly_or_disabled
        assert size and share
        return members(size, share, all_on_aid, values["oldest_age"])

    def _owned(self, held: _Held, values: Mapping[str, Any]) -> _Held:
        """In a figure, `member_id` holds the key of an item. The oracle needs that item's owner."""
        item = self._items.get(held.member_id or "")
        owner = (item.owner or values.get(item.asked_at("person"))) if item and self.roster else None
        return held.model_copy(update={"member_id": owner})
