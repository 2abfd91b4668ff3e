"""What must still be verified before the household is certified: 7 CFR 273.2(f), and (i)(4) for expedited service."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from casefacts.domain.dates import us_date
from casefacts.domain.kinds import IncomeKind
from casefacts.domain.review import Source
from casefacts.programmes.snap.rules.benefit import EXPEDITED_DAYS
from casefacts.programmes.snap.rules.inputs import INCOMES, Figures
from casefacts.programmes.snap.rules.interview import Answers
from casefacts.programmes.snap.rules.partly_known import Item
from casefacts.programmes.snap.rules.people.person import Citizenship, College, Disability, Person, name_of
from casefacts.programmes.snap.rules.people.roster import Listed
from casefacts.programmes.snap.rules.people.standing import TIME_LIMIT_MONTHS

_DECISION_DAYS = datetime.timedelta(days=30)
_RULE = "7 CFR 273.2(f)"
_COSTS = {
    "medical_expenses": ("Medical costs", "Bills, receipts or a pharmacy printout.", "(1)(iv)"),
    "child_support_paid": ("Child support paid", "The order, and a record of what was paid.", "(1)(xii)"),
    "rent": ("Rent or mortgage", "A lease, a receipt or a statement, if the state asks for it.", "(3)"),
    "dependent_care_costs": ("Dependent care", "A bill or letter from the provider, if the state asks for it.", "(3)"),
}


@dataclass(frozen=True, slots=True)
class Proof:
    id: str
    what: str
    how: str
    citation: str
    evidence: tuple[Source, ...] = ()
    """The papers on file that verify it."""
    checked: bool = False
    """A caseworker has marked it as verified."""

    @property
    def done(self) -> bool:
        return self.checked or bool(self.evidence)


@dataclass(frozen=True, slots=True)
class Verification:
    expedited: str
    deadlines: str
    proofs: tuple[Proof, ...]


def verification(
    answers: Answers,
    people: Sequence[Listed],
    figures: Figures,
    items: Sequence[Item],
    expedited: bool | None,
    applied: datetime.date,
) -> Verification:
    by = us_date(applied + EXPEDITED_DAYS)
    screen = {
        True: f"Entitled to expedited service: benefits are due by {by}. Only identity must be verified before then.",
        False: "Not entitled to expedited service.",
        None: f"Expedited service is not decided yet. If it applies, benefits are due by {by}.",
    }[expedited]
    deadlines = (
        f"The agency must act on the application by {us_date(applied + _DECISION_DAYS)}, "
        "and must allow at least 10 days for anything that it asks for."
    )
    proofs = (*_of_people(answers, people, items), *_of_money(answers, figures, items))
    marked = (Proof(p.id, p.what, p.how, _RULE + p.citation, p.evidence, p.id in answers.verified) for p in proofs)
    return Verification(screen, deadlines, tuple(marked))


def _of_people(answers: Answers, people: Sequence[Listed], items: Sequence[Item]) -> Iterator[Proof]:
    yield Proof(
        "identity", "The applicant's identity", "Any ID, a birth certificate or a collateral contact.", "(1)(vii)"
    )
    if not answers.homeless:
        yield Proof("residence", "Residence in the state", "A lease, a bill or a collateral contact.", "(1)(vi)")
    left_out = {person.id for person in people if person.counts is False}
    applying = [
        (person, name_of(person, n))
        for n, person in enumerate(answers.people or ())
        if person.id not in left_out and person.citizenship is not Citizenship.NOT_APPLYING
    ]
    if applying or not answers.people:
        whose = ", ".join(name for _, name in applying) or "everyone who is applying"
        yield Proof("ssn", f"Social Security numbers of {whose}", "The number, or proof of applying for one.", "(1)(v)")
    for person, name in applying:
        yield from _of_a_person(person, name, [item for item in items if item.owner == person.id])


def _of_a_person(person: Person, name: str, items: Sequence[Item]) -> Iterator[Proof]:
    if person.citizenship not in (None, Citizenship.CITIZEN):
        yield Proof(f"status-{person.id}", f"Immigration status of {name}", "Papers, checked in SAVE.", "(1)(ii)")
    if person.disability not in (None, Disability.NONE):
        awards = (item for item in items if item.kind in (IncomeKind.SSI, IncomeKind.SSDI) and item.proven)
        letters = tuple(source for item in awards for source in item.evidence)
        how = "An award letter, or a doctor's statement."
        yield Proof(f"disability-{person.id}", f"Disability of {name}", how, "(1)(viii)", letters)
    if person.college not in (None, College.NONE):
        how = "Enrollment, and hours or the ground for it, if questionable."
        yield Proof(f"student-{person.id}", f"Student exemption of {name}", how, "(2)")
    if (person.months_used or 0) >= TIME_LIMIT_MONTHS:
        how = "Stubs, a program's record, or proof of the exception."
        yield Proof(f"hours-{person.id}", f"Work hours or exception of {name}", how, "(1)(xiv)")


def _of_money(answers: Answers, figures: Figures, items: Sequence[Item]) -> Iterator[Proof]:
    counted = {income.member_id for name in INCOMES for income in figures[name].most}
    for item in items:
        if not item.kind or (item.proven and item.key not in counted):
            continue
        how = {
            IncomeKind.WAGES: "Stubs for the last 30 days, or a statement from the employer.",
            IncomeKind.SELF_EMPLOYMENT: "A tax return, or records of receipts and costs.",
        }.get(item.kind, "A current award letter, or a record of payments.")
        if item.ended:
            how = "A final stub, or a statement of the last day and the last payment."
        what = f"{'End of income' if item.ended else 'Income'}: {item.title}"
        yield Proof(f"income-{item.key}", what, how, "(1)(i)", item.evidence * item.proven)
    if any(figures[name].open_ended for name in INCOMES) and all(item.proven for item in items if item.kind):
        yield Proof("income", "Any income that is not shown yet", "Stubs and award letters.", "(1)(i)")
    for name, (what, how, citation) in _COSTS.items():
        figure = figures[name]
        if figure.least or figure.evidence:
            yield Proof(name, what, how, citation, figure.evidence * figure.known)
