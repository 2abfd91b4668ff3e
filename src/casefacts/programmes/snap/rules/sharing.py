"""How much of each person's income, bills and accounts counts when someone is left out: 7 CFR 273.11(c) and (d)."""

from collections.abc import Sequence
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from casefacts.domain.money import ZERO, to_penny
from casefacts.programmes.snap.rules.determination import LeftOut, Portion
from casefacts.programmes.snap.rules.household import Member, Resource
from casefacts.programmes.snap.rules.terms import ADULT_AGE, Exclusion, NoncitizenIncome


class Treatment(StrEnum):
    WHOLE = "Their income, bills and accounts all count."
    PRORATED = "Their income and bills are prorated. Their accounts count."
    WHOLE_FOR_GROSS_TEST = "Their income counts whole at the gross test. After it, their income and bills are prorated."
    NONE = "Their income, bills and accounts do not count."


class Ground(NamedTuple):
    reason: str
    treatment: Treatment
    citation: str


GROUNDS = {
    Exclusion.VIOLATION: Ground("Disqualified for an intentional violation", Treatment.WHOLE, "7 CFR 273.11(c)(1)"),
    Exclusion.FELONY: Ground("Barred by a felony, or by a parole violation", Treatment.WHOLE, "7 CFR 273.11(c)(1)"),
    Exclusion.WORK_SANCTION: Ground("Under a work sanction", Treatment.WHOLE, "7 CFR 273.11(c)(1)"),
    Exclusion.NO_SSN: Ground("No Social Security number", Treatment.PRORATED, "7 CFR 273.11(c)(2)"),
    Exclusion.TIME_LIMIT: Ground("The three-month time limit is used up", Treatment.PRORATED, "7 CFR 273.11(c)(2)"),
    Exclusion.INELIGIBLE_NONCITIZEN: Ground(
        "Not applying, or without an eligible status", Treatment.PRORATED, "7 CFR 273.11(c)(3)(i)"
    ),
    Exclusion.LAWFUL_NONCITIZEN: Ground(
        "A lawful status that does not qualify yet", Treatment.PRORATED, "7 CFR 273.11(c)(3)(ii)"
    ),
    Exclusion.INELIGIBLE_STUDENT: Ground("A student with no exemption", Treatment.NONE, "7 CFR 273.5(d)"),
    Exclusion.BOARDER: Ground("A boarder", Treatment.NONE, "7 CFR 273.11(b)(1)"),
    Exclusion.SEPARATE: Ground("Not a part of this household", Treatment.NONE, "7 CFR 273.11(d)"),
}
_STATE_CHOICE = {
    NoncitizenIncome.PRORATE: Treatment.PRORATED,
    NoncitizenIncome.COUNT_ALL: Treatment.WHOLE,
    NoncitizenIncome.COUNT_ALL_FOR_GROSS_TEST: Treatment.WHOLE_FOR_GROSS_TEST,
}
_SANCTIONS = (Exclusion.VIOLATION, Exclusion.FELONY, Exclusion.WORK_SANCTION)


class Sharing:
    def __init__(self, listed: Sequence[Member], noncitizen_income: NoncitizenIncome) -> None:
        self._listed = listed
        self._by_id = {member.id: member for member in listed if member.id}
        self._treatments: dict[str, Treatment] = {}
        self.eligible = [member for member in listed if not member.excluded]
        self.sanctioned: list[Member] = []
        self.has_noncitizen = False
        self.left_out: tuple[LeftOut, ...] = ()
        self.portions: list[Portion] = []
        self._sharers = len(self.eligible)
        for member in listed:
            if member.excluded:
                self._leave_out(member, member.excluded, noncitizen_income)

    def _leave_out(self, member: Member, why: Exclusion, noncitizen_income: NoncitizenIncome) -> None:
        reason, treatment, citation = GROUNDS[why]
        if why is Exclusion.INELIGIBLE_NONCITIZEN:
            treatment, self.has_noncitizen = _STATE_CHOICE[noncitizen_income], True
        elif why in _SANCTIONS:
            self.sanctioned.append(member)
        self._sharers += treatment is not Treatment.NONE
        if member.id:
            self._treatments[member.id] = treatment
        self.left_out += (LeftOut(member.id, self._name(member), why, reason, treatment.value, citation),)

    def _name(self, member: Member) -> str:
        number = next(n for n, listed in enumerate(self._listed, start=1) if listed is member)
        return member.name or f"Member {member.id or number}, aged {member.age}"

    def treatment(self, member_id: str | None) -> Treatment:
        return self._treatments.get(member_id or "", Treatment.WHOLE)

    def is_outside(self, member_id: str | None) -> bool:
        return self.treatment(member_id) is Treatment.NONE

    def is_pupil(self, member_id: str | None) -> bool:
        """7 CFR 273.9(c)(7): under 18, in school, and living with a parent or an adult who acts as one."""
        member = self._by_id.get(member_id or "")
        if not member or not member.in_school or member.age >= ADULT_AGE:
            return False
        return any(other.age >= ADULT_AGE for other in self._listed)

    def share(self, member_id: str | None) -> Fraction:
        treatment = self.treatment(member_id)
        if treatment in (Treatment.WHOLE, Treatment.NONE):
            return Fraction(treatment is Treatment.WHOLE)
        return Fraction(len(self.eligible), self._sharers)

    def in_words(self, member_id: str | None) -> str:
        if self.is_outside(member_id):
            return "left out"
        return "whole" if self.share(member_id) == 1 else f"× {len(self.eligible)} ÷ {self._sharers} people"

    def part_of(self, amount: Decimal, payers: Sequence[str]) -> Decimal:
        """Several payers are taken to pay equal parts."""
        if not self._treatments or self._treatments.keys().isdisjoint(payers):
            return amount
        share = sum(map(self.share, payers), Fraction()) / len(payers)
        part = to_penny(amount * share.numerator / share.denominator)
        return part if part % 1 else Decimal(int(part))

    def bill(self, what: str, amount: Decimal, payers: Sequence[str]) -> Decimal:
        counted = self.part_of(amount, payers)
        if counted != amount:
            each = f"{amount} ÷ {len(payers)} payers" if len(payers) > 1 else str(amount)
            self.note(what, payers, amount, counted, "; ".join(f"{each} {self.in_words(payer)}" for payer in payers))
        return counted

    def resource(self, resource: Resource) -> Decimal:
        holder = self._by_id.get(resource.member_id or "")
        if not holder or not holder.id:
            return resource.value
        if self.is_outside(holder.id):
            why = f"{resource.value} left out"
        elif holder.receives_ssi or holder.receives_tanf:
            why = "An SSI or TANF recipient's resources do not count: 7 CFR 273.8(e)(17)"
        else:
            return resource.value
        self.note("Resources", (holder.id,), resource.value, ZERO, why)
        return ZERO

    def note(self, what: str, owners: Sequence[str], amount: Decimal, counted: Decimal, working: str) -> None:
        whose = " and ".join(self._name(self._by_id[owner]) for owner in owners)
        self.portions.append(Portion(what, whose, amount, counted, working))
