"""Whether one person can take part: disqualifications, immigration, students and the time limit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, NamedTuple

from casefacts.domain.kinds import IncomeKind
from casefacts.domain.money import ZERO
from casefacts.programmes.snap.rules.household import Member
from casefacts.programmes.snap.rules.people.branching import Supposing
from casefacts.programmes.snap.rules.people.home import Home
from casefacts.programmes.snap.rules.people.person import (
    Bar,
    Citizenship,
    College,
    Disability,
    StudentExemption,
    WaitEnded,
    WorkException,
    name_of,
)
from casefacts.programmes.snap.rules.policy import Policy
from casefacts.programmes.snap.rules.terms import ADULT_AGE, Exclusion

STUDENT_AGES = range(ADULT_AGE, 50)
WORKING_HOURS = 20
TIME_LIMIT_MONTHS = 3
_EXEMPT_HOURS = 30
_YOUNG_CHILD, _SCHOOL_CHILD = 6, 12
_CHANGED_BY_CONGRESS = (
    WorkException.TRIBAL,
    WorkException.VETERAN,
    WorkException.HOMELESS,
    WorkException.FORMER_FOSTER_YOUTH,
)
_POSSIBLE: dict[str, Sequence[Any]] = {
    "citizenship": tuple(Citizenship),
    "wait_ended": (WaitEnded.NONE, WaitEnded.FIVE_YEARS),
    "disability": tuple(Disability),
    "bar": tuple(Bar),
    "in_school": (True, False),
    "college": tuple(College),
    "student_exemption": (StudentExemption.NONE, StudentExemption.WORK_STUDY),
    "work_hours": (0, WORKING_HOURS),
    "months_used": (0, TIME_LIMIT_MONTHS),
    "work_exception": (WorkException.NONE, WorkException.WAIVED),
}


class Receipts(NamedTuple):
    """What a person is known to get, which can answer questions about them."""

    kinds: frozenset[IncomeKind] = frozenset()
    earnings: Decimal = ZERO
    may_earn_more: bool = False


@dataclass(frozen=True)
class Standing:
    member: Member
    notes: tuple[str, ...] = field(compare=False)


class Examination:
    """One person, under one set of supposed answers. `said_of_all` holds answers given for the whole household."""

    def __init__(
        self,
        home: Home,
        n: int,
        policy: Policy,
        receipts: Receipts,
        said_of_all: Mapping[str, Any],
        supposing: Supposing,
    ) -> None:
        self._home, self._n, self._policy, self._receipts = home, n, policy, receipts
        self._said_of_all, self._supposing = said_of_all, supposing
        self._person, self._age, self._law = home.people[n], home.ages[n], policy.member_rules
        self._notes: list[str] = []

    def _ask(self, name: str) -> Any:
        given = getattr(self._person, name)
        given = self._said_of_all.get(name) if given is None else given
        return self._supposing.answer(f"people.{self._n}.{name}", given, _POSSIBLE[name])

    def _because(self, note: str, excluded: Exclusion | None = None) -> Exclusion | None:
        self._notes += filter(None, [note])
        return excluded

    def standing(self) -> Standing:
        placed, note = self._home.place(self._n, self._supposing)
        excluded = self._because(note, placed) or self._barred() or self._student() or self._out_of_time()
        disability = Disability.NONE if placed or self._need_not_say() else self._disability()
        earns = self._receipts.earnings or self._receipts.may_earn_more
        name = name_of(self._person, self._n)
        member = Member(
            id=self._person.id,
            name=name[0].upper() + name[1:],
            age=self._age,
            excluded=excluded,
            is_head=not self._n,
            is_disabled=disability is Disability.QUALIFYING,
            receives_ssi=disability is Disability.SSI,
            in_school=bool(earns and not placed and self._age < ADULT_AGE and self._ask("in_school")),
        )
        return Standing(member, tuple(self._notes))

    def _need_not_say(self) -> bool:
        """For someone who is not applying only SSI matters, and that shows among their income."""
        unasked = self._person.citizenship is Citizenship.NOT_APPLYING and self._person.disability is None
        return unasked and IncomeKind.SSI not in self._receipts.kinds

    def _disability(self) -> Disability:
        kinds = self._receipts.kinds
        if IncomeKind.SSI in kinds:
            return Disability.SSI
        if IncomeKind.SSDI in kinds and self._person.disability is not Disability.SSI:
            return Disability.QUALIFYING
        said: Disability = self._ask("disability")
        return Disability.UNFIT if said is Disability.NONE and IncomeKind.VA_COMPENSATION in kinds else said

    def _barred(self) -> Exclusion | None:
        """A sanction comes first, since it counts the most. Nobody who is not applying is asked for a number."""
        bar = self._ask("bar")
        if bar not in (Bar.NONE, Bar.NO_SSN):
            return Exclusion(bar)
        return self._immigration() or (Exclusion.NO_SSN if bar is Bar.NO_SSN else None)

    def _immigration(self) -> Exclusion | None:
        """7 U.S.C. 2015(f) and 7 CFR 273.4(a)(6)."""
        status = self._ask("citizenship")
        if status is Citizenship.NOT_APPLYING:
            return Exclusion.INELIGIBLE_NONCITIZEN
        if status is Citizenship.HUMANITARIAN and not self._law.humanitarian_status_qualifies:
            return self._because(
                "Since July 4, 2025 this status needs a green card too. A current recipient keeps benefits until "
                "recertification, and a parolee should be checked for a Cuban or Haitian entrant's status.",
                Exclusion.LAWFUL_NONCITIZEN,
            )
        if status is Citizenship.HUMANITARIAN:
            return self._because("A parolee must also have waited five years: check that.")
        if status is not Citizenship.PERMANENT_RESIDENT or self._age < ADULT_AGE:
            return None
        if self._disability() in (Disability.QUALIFYING, Disability.SSI):
            return self._because("A disability benefit ends the five-year wait.")
        ended = self._ask("wait_ended")
        if ended is WaitEnded.NONE:
            return self._because("Inside the five-year wait.", Exclusion.LAWFUL_NONCITIZEN)
        if ended is WaitEnded.FORMER_REFUGEE:
            return self._because(
                "A former refugee or asylee has no wait. That has been disputed: check with the state."
            )
        if ended is not WaitEnded.WORK_QUARTERS:
            return self._because("If a sponsor's income is deemed under 7 CFR 273.4(c), add it as other income.")
        return None

    def _student(self) -> Exclusion | None:
        """7 CFR 273.5(b)."""
        if self._age not in STUDENT_AGES or (college := self._ask("college")) is College.NONE:
            return None
        home = self._home
        young = home.children_of(self._n, _SCHOOL_CHILD if college is College.FULL_TIME else _YOUNG_CHILD)
        if any(home.parents_of(child) == {self._n} for child in young):
            return self._because("A student, exempt as the only parent of a young child.")
        if self._disability() is not Disability.NONE or IncomeKind.TANF in self._receipts.kinds:
            return self._because("A student, exempt through a disability or TANF.")
        if self._ask("work_hours") >= WORKING_HOURS:
            return self._because("A student, exempt by working 20 hours a week.")
        if self._ask("student_exemption") is not StudentExemption.NONE:
            return self._because("A student with an exemption.")
        return Exclusion.INELIGIBLE_STUDENT

    def _out_of_time(self) -> Exclusion | None:
        """7 U.S.C. 2015(o), and 7 CFR 273.24(c) and 273.7(b)(1)."""
        law, receipts = self._law, self._receipts
        if (
            not ADULT_AGE <= self._age <= law.time_limit_through_age
            or self._home.children_of(self._n, law.time_limit_child_under)
            or IncomeKind.UNEMPLOYMENT in receipts.kinds
            or self._disability() is not Disability.NONE
            or (self._age in STUDENT_AGES and self._ask("college") is not College.NONE)
        ):
            return None
        enough = law.minimum_wage * _EXEMPT_HOURS
        if receipts.earnings >= enough * self._policy.options.weekly_factor:
            return self._because(f"Earns ${enough} a week or more, so the time limit does not apply.")
        if (used := self._ask("months_used")) < TIME_LIMIT_MONTHS:
            return self._because(
                f"Has used {used} of the three months allowed without 80 hours a month of work or an exception."
            )
        if self._ask("work_hours") >= WORKING_HOURS:
            return self._because("Meets the time limit's work rule.")
        said = self._ask("work_exception")
        if said is not WorkException.NONE and (said not in _CHANGED_BY_CONGRESS or said in law.time_limit_exceptions):
            return self._because("Has an exception to the time limit.")
        if receipts.may_earn_more and self._supposing.answer("earned_income", None, (False, True)):
            return None
        return self._because("80 hours of work in 30 days would restore eligibility.", Exclusion.TIME_LIMIT)
