"""Income before deductions, which SNAP counts, from the papers behind the case's take-home lines."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from casefacts.combining.cycles import cycles
from casefacts.domain import case as lines
from casefacts.domain.documents import Document, Part
from casefacts.domain.facts import Fact, Field
from casefacts.domain.kinds import IncomeKind
from casefacts.domain.money import ZERO, Frequency
from casefacts.domain.names import organisation, same_person
from casefacts.domain.review import Source, Total
from casefacts.programmes.snap.rules.household import Income, IncomeType
from casefacts.programmes.snap.rules.partly_known import Figure, Incomes, income_from

EVIDENCE_PERIOD = datetime.timedelta(days=30)  # 7 CFR 273.10(c)(1)(ii)
_TOO_OLD = datetime.timedelta(days=90)
_EARNED = (IncomeKind.WAGES, IncomeKind.SELF_EMPLOYMENT)
_PAID_IN_FULL = (IncomeKind.MAINTENANCE, IncomeKind.SSI, IncomeKind.TANF)
_TOO_SMALL_FOR_PAY = 100
_LONGEST_NAME = 200


class Paper(NamedTuple):
    document: Document
    part: Part

    def source(self, fact: Fact) -> Source:
        return Source.of(self.document, fact)

    def text(self, field: Field) -> str:
        return fact.value if (fact := self.part.accepted(field)) else ""

    @property
    def date(self) -> datetime.date | None:
        dates = map(self.part.accepted, (Field.PAY_DATE, Field.DOCUMENT_DATE, Field.PERIOD_START))
        return next((fact.date for fact in dates if fact), None)

    def frequency_of(self, fact: Fact) -> Frequency | None:
        stated = self.text(Field.PAY_FREQUENCY)
        return Frequency(stated) if stated and not fact.frequency else fact.frequency


class Reading(NamedTuple):
    """One person's job or benefit. With no `income`, the basis says what is missing."""

    income: Income | None
    basis: str
    evidence: tuple[Source, ...]
    certain: bool = True
    """False for a job that may have ended, or a paper that may not be this household's."""


def read_income(
    case: lines.Case, papers: Sequence[Paper], applied: datetime.date
) -> tuple[Figure[Incomes] | None, Figure[Incomes] | None]:
    """Earned and unearned. Each is None where the papers say nothing of it."""
    earned: list[Reading] = []
    unearned: list[Reading] = []
    for line in case.income:
        if line.kind is not IncomeKind.SNAP:
            found = (reading._replace(certain=bool(line.amount.low)) for reading in _readings(line, papers, applied))
            (earned if line.kind in _EARNED else unearned).extend(found)
    blockers = [blocker for blocker in case.blockers if Total.INCOME in blocker.affects]
    if not earned:
        # The case waits for a net figure, which SNAP does not need.
        waiting = {blocker.document_id for blocker in blockers if blocker.missing is Field.NET_PAY}
        jobs = defaultdict(list)
        for paper in papers:
            if paper.document.id in waiting and paper.part.offered(Field.GROSS_PAY):
                jobs[organisation(paper.text(Field.EMPLOYER))].append(paper)
        earned = [_pay("Pay", stubs, applied) for job in jobs.values() for stubs in _by_person(job)]
        read = {paper.document.id for job in jobs.values() for paper in job}
        blockers = [b for b in blockers if not (b.missing is Field.NET_PAY and b.document_id in read)]
    reasons = [blocker.reason for blocker in blockers]
    return _figure(IncomeType.EARNED, earned, reasons), _figure(IncomeType.UNEARNED, unearned, reasons)


def _figure(kind: IncomeType, readings: Sequence[Reading], blocked: Sequence[str]) -> Figure[Incomes] | None:
    if not readings and not blocked:
        return None
    most = tuple(reading.income for reading in readings if reading.income)
    least = tuple(reading.income for reading in readings if reading.income and reading.certain)
    basis = " ".join([*(reading.basis for reading in readings), *blocked])
    evidence = tuple(source for reading in readings for source in reading.evidence)
    if blocked or len(most) < len(readings):
        return income_from(kind, least, basis, evidence)
    return Figure(least, most, basis, evidence)


def _readings(line: lines.Income, papers: Sequence[Paper], applied: datetime.date) -> Iterator[Reading]:
    cited = {source.fact_id for source in line.sources}
    field = Field.NET_PAY if line.kind in _EARNED else Field.BENEFIT_AMOUNT
    behind = [paper for paper in papers if any(fact.id in cited for fact in paper.part.offered(field))]
    if not behind:
        yield _without_a_paper(line)
    for held in _by_person(behind):
        yield _pay(line.name, held, applied) if line.kind in _EARNED else _award(line.name, held, cited)


def _by_person(papers: Sequence[Paper]) -> list[list[Paper]]:
    """Two members can have one employer, or the same benefit. A paper with no name joins the first."""
    people: list[list[Paper]] = []
    for paper in sorted(papers, key=lambda paper: not paper.text(Field.HOLDER)):
        name = paper.text(Field.HOLDER)
        theirs = next((held for held in people if not name or same_person(name, held[0].text(Field.HOLDER))), None)
        if theirs is None:
            people.append([paper])
        else:
            theirs.append(paper)
    return people


def _without_a_paper(line: lines.Income) -> Reading:
    """A deposit or a budget shows what is left after deductions, so it serves only where nothing is deducted."""
    high = line.amount.high
    if line.kind in _EARNED:
        return Reading(None, f"{line.name}: only take-home pay is shown, so stubs are needed.", line.sources)
    small = line.kind is IncomeKind.OTHER and high is not None and high <= _TOO_SMALL_FOR_PAY
    if (
        high is not None
        and line.amount.low in (ZERO, high)
        and (line.kind in _PAID_IN_FULL or small or not line.sources)
    ):
        income = Income(type=IncomeType.UNEARNED, amount=high, source=line.name[:_LONGEST_NAME])
        return Reading(income, f"{line.name}: {line.note or 'as received.'}", line.sources)
    return Reading(None, f"{line.name}: a letter or stub is needed for the amount before deductions.", line.sources)


def _pay(name: str, stubs: Sequence[Paper], applied: datetime.date) -> Reading:
    paydays = sorted({stub.date for stub in stubs if stub.date})
    recent = [stub for stub in stubs if not stub.date or paydays[-1] - stub.date < EVIDENCE_PERIOD]
    recent.sort(key=lambda stub: stub.date or datetime.date.min)
    gross = [(stub, fact) for stub in recent if (fact := stub.part.accepted(Field.GROSS_PAY)) and fact.amount >= 0]
    if len(gross) < len(recent):
        offered = tuple(stub.source(fact) for stub in recent for fact in stub.part.offered(Field.GROSS_PAY))
        return Reading(None, f"{name}: gross pay is not verified on every recent stub.", offered)
    evidence = tuple(stub.source(fact) for stub, fact in gross)
    if paydays and applied - paydays[-1] > _TOO_OLD:
        return Reading(None, f"{name}: the latest stub, of {paydays[-1]}, is too old to show current pay.", evidence)
    frequencies = {often for stub, fact in gross if (often := stub.frequency_of(fact))} or set(cycles(paydays))
    if len(frequencies) != 1:
        return Reading(None, f"{name}: the stubs do not settle how often it is paid.", evidence)
    payments = tuple(amount for _, amount in dict.fromkeys((stub.date, fact.amount) for stub, fact in gross))
    dated = {stub.date for stub in recent if stub.date}
    if len(payments) > len(dated) + sum(not stub.date for stub in recent):
        return Reading(None, f"{name}: two stubs for one payday give different gross pay.", evidence)
    income = Income(type=IncomeType.EARNED, payments=payments, frequency=frequencies.pop(), source=name[:_LONGEST_NAME])
    counted = "one stub" if len(payments) == 1 else f"{len(payments)} stubs"
    return Reading(income, f"{name}: gross pay on {counted}{f', up to {paydays[-1]}' if paydays else ''}.", evidence)


def _award(name: str, letters: Sequence[Paper], cited: set[str | None]) -> Reading:
    latest = max(letter.date or datetime.date.min for letter in letters)
    awards = [
        (letter, fact)
        for letter in letters
        for fact in letter.part.offered(Field.BENEFIT_AMOUNT)
        if fact.id in cited and letter.date in (latest, None)
    ]
    if len({fact.amount for _, fact in awards}) > 1:
        return Reading(None, f"{name}: the letters give different amounts.", tuple(p.source(f) for p, f in awards))
    letter, paid = awards[0]
    # What is withheld still counts, a Medicare premium above all, unless it repays an overpayment: 7 CFR 273.9(b)(5).
    withheld = [fact for fact in letter.part.offered(Field.DEDUCTION) if "overpay" not in (fact.item or "").lower()]
    if paid is not letter.part.offered(Field.BENEFIT_AMOUNT)[0]:
        withheld = []  # a letter with two benefits has its deductions added once
    evidence = tuple(map(letter.source, [paid, *withheld]))
    frequency, amount = letter.frequency_of(paid), sum((fact.amount for fact in withheld), paid.amount)
    if frequency is None or amount < 0 or not all(source.status.accepted for source in evidence):
        return Reading(None, f"{name}: the amount, or how often it is paid, needs review.", evidence)
    income = Income(type=IncomeType.UNEARNED, amount=amount, frequency=frequency, source=name[:_LONGEST_NAME])
    return Reading(income, f"{name}: the award{', with what is withheld from it' if withheld else ''}.", evidence)
