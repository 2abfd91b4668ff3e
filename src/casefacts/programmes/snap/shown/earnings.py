"""Pay before deductions, which SNAP counts, from the stubs and letters behind the case's take-home lines."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from casefacts.combining.cycles import cycles
from casefacts.domain.case import Blocker
from casefacts.domain.dates import us_date
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Fact, Field
from casefacts.domain.kinds import EARNED, IncomeKind
from casefacts.domain.money import ZERO, Frequency
from casefacts.domain.names import organisation, same_organisation
from casefacts.programmes.snap.rules.interview import About
from casefacts.programmes.snap.rules.terms import dollars
from casefacts.programmes.snap.shown.filed import Filed, Paper, by_person
from casefacts.programmes.snap.shown.streams import Stream

EVIDENCE_PERIOD = datetime.timedelta(days=30)  # 7 CFR 273.10(c)(1)(ii)
_TOO_OLD = datetime.timedelta(days=90)
_OVERDUE = datetime.timedelta(days=21)

Paid = list[tuple[Paper, Fact]]


@dataclass
class _Employer:
    name: str
    papers: list[Paper] = field(default_factory=list)
    deposits: list[datetime.date] = field(default_factory=list)
    certain: bool = True
    """False while Review asks whether it is this household's."""


def earnings(filed: Filed) -> tuple[list[Stream], list[Blocker]]:
    """With the blockers that these answer: the case waits for a net figure, which SNAP does not need."""
    streams, employers = [], []
    for line in (line for line in filed.case.income if line.kind in EARNED):
        if papers := [paper for paper in filed.behind(line.sources) if paper.part.offered(Field.NET_PAY)]:
            deposits = [payment.date for payment in filed.case.payments if payment.source in line.sources]
            certain = bool(line.amount.low) or all(_only_net_is_in_doubt(filed, paper) for paper in papers)
            employers.append(_Employer(line.name, papers, deposits, certain))
            continue
        item, about = filed.item(line.name, line.kind, (), organisation(line.name))
        stream = Stream(item).citing(line.sources)
        if about.amount is not None:
            streams.append(stream.as_answered(about, ended=about.continues is False, frequency=None))
        elif about.continues is False:
            streams.append(stream.ended(ZERO, "it has ended, and this month's pay is not known."))
        else:
            streams.append(stream.unknown("only take-home pay is shown, so stubs are needed.", "amount", "frequency"))

    waiting = [blocker for blocker in filed.case.blockers if blocker.missing is Field.NET_PAY]
    read = set()
    for paper in filed.papers:
        gross_only = paper.part.offered(Field.GROSS_PAY) and any(b.document_id == paper.document.id for b in waiting)
        if gross_only or (paper.part.kind in (Kind.PAYSLIP, Kind.EMPLOYER_LETTER) and _endings([paper])):
            _add(paper, employers)
            read.add(paper.document.id)
    streams += [_job(filed, employer, papers) for employer in employers for papers in by_person(employer.papers)]
    return streams, [blocker for blocker in waiting if blocker.document_id in read]


def _only_net_is_in_doubt(filed: Filed, stub: Paper) -> bool:
    return not stub.part.accepted(Field.NET_PAY) and bool(filed.named(stub.text(Field.HOLDER)))


def _firm(paper: Paper) -> str:
    return paper.text(Field.EMPLOYER) or paper.text(Field.ISSUER)


def _add(paper: Paper, employers: list[_Employer]) -> None:
    if any(paper in employer.papers for employer in employers):
        return
    name = organisation(_firm(paper))
    for employer in employers:
        if any(
            name == other or same_organisation(name, other) for other in map(organisation, map(_firm, employer.papers))
        ):
            employer.papers.append(paper)
            return
    employers.append(_Employer(f"Pay from {_firm(paper)}" if name else "Pay", [paper]))


def _endings(papers: Sequence[Paper]) -> Paid:
    """Words that the job has ended, unless it went on paying well after them."""
    paydays = [paper.date for paper in papers if paper.date and paper.part.kind is Kind.PAYSLIP]
    return [
        (paper, fact)
        for paper in papers
        for fact in paper.part.offered(Field.INCOME_ENDED)
        if not paper.date or all(day - paper.date <= EVIDENCE_PERIOD for day in paydays)
    ]


def _pay(paper: Paper) -> Sequence[Fact]:
    return paper.part.offered(Field.GROSS_PAY) or paper.part.offered(Field.NET_PAY)


def _job(filed: Filed, employer: _Employer, papers: Sequence[Paper]) -> Stream:
    item, about = filed.item(employer.name, IncomeKind.WAGES, papers, organisation(_firm(papers[0])))
    stubs = [paper for paper in papers if _pay(paper)]
    # Stubs show what was paid, and a letter only what should be.
    stubs = [stub for stub in stubs if stub.part.kind is Kind.PAYSLIP] or stubs
    stubs.sort(key=lambda stub: stub.date or datetime.date.min)
    paydays, endings = sorted({stub.date for stub in stubs if stub.date}), _endings(papers)
    stated = {often for stub in stubs[-1:] for fact in _pay(stub) if (often := stub.frequency_of(fact))}
    possible = {about.frequency} if about.frequency else stated or set(cycles(paydays))
    frequency = possible.pop() if len(possible) == 1 else None
    ended = any(fact.status.accepted for _, fact in endings) if about.continues is None else not about.continues
    stream, last = Stream(item), max([*paydays, *employer.deposits], default=None)
    if about.amount is not None:
        return stream.as_answered(about, ended=ended, frequency=frequency)
    if ended:
        return _last_pay(stream, stubs, endings, last, filed.applied)
    stream = (
        _going_rate(stream, stubs, frequency, about, filed.applied)
        if stubs
        else stream.unknown("stubs are needed.", "amount")
    )
    if about.continues:
        return stream
    if endings:
        return stream.perhaps_over("A paper may say that the job has ended.")
    cycle = datetime.timedelta(days=366 // (frequency or Frequency.MONTHLY).per_year)
    if last and stubs[-1].part.kind is Kind.PAYSLIP and filed.applied - last > cycle + _OVERDUE:
        return stream.perhaps_over("Nothing shows pay since then.")
    return stream if employer.certain else replace(stream, least=())


def _gross(stubs: Sequence[Paper]) -> Paid | None:
    """One for each payday. None unless every stub has it verified, and copies agree."""
    paid: dict[object, tuple[Paper, Fact]] = {}
    for stub in stubs:
        fact = stub.part.accepted(Field.GROSS_PAY)
        if not fact or fact.amount < 0:
            return None
        is_a_bonus = _one_off([(stub, fact)], sure=True) == fact.amount
        if paid.setdefault((stub.date or fact.amount, is_a_bonus), (stub, fact))[1].amount != fact.amount:
            return None
    return list(paid.values())


def _one_off(paid: Paid, *, sure: bool) -> Decimal:
    def on(stub: Paper) -> Decimal:
        return sum((f.amount for f in stub.part.offered(Field.ONE_OFF_PAY) if f.status.accepted or not sure), ZERO)

    return sum((max(ZERO, min(on(stub), gross.amount)) for stub, gross in paid), ZERO)


def _cite(stream: Stream, stubs: Sequence[Paper], endings: Paid | None = None) -> Stream:
    shown = [
        (stub, fact)
        for stub in stubs
        for name in (Field.GROSS_PAY, Field.ONE_OFF_PAY)
        for fact in stub.part.offered(name)
    ]
    return stream.citing([paper.source(fact) for paper, fact in (*shown, *(endings or ()))])


def _going_rate(
    stream: Stream, stubs: Sequence[Paper], frequency: Frequency | None, about: About, applied: datetime.date
) -> Stream:
    latest = stubs[-1].date
    recent = [stub for stub in stubs if not stub.date or not latest or latest - stub.date < EVIDENCE_PERIOD]
    stream, gross = _cite(stream, recent), _gross(recent)
    # A bonus paid on a check of its own is not one of the usual paydays.
    paid = [each for each in gross or () if _one_off([each], sure=True) < each[1].amount]
    if not paid:
        return stream.unknown("gross pay is not verified on every recent stub, or two for one payday differ.", "amount")
    if latest and applied - latest > _TOO_OLD:
        return stream.unknown(f"the latest stub, of {us_date(latest)}, is too old to show current pay.", "amount")
    if not frequency:
        return stream.unknown("the stubs do not settle how often it is paid.", "frequency")
    payments = tuple(fact.amount for _, fact in paid)
    sure, possibly = (
        _one_off(paid, sure=sure) if about.one_off is None else min(about.one_off, sum(payments, ZERO))
        for sure in (True, False)
    )
    counted = f"{len(paid)} stubs" if paid[1:] else "one stub"
    basis = f"gross pay on {counted}" + (f", up to {us_date(latest)}" if latest else "")
    basis += f", without {dollars(sure)} that will not recur." if sure else "."
    stream = stream.known(stream.income(payments=payments, frequency=frequency, one_off=sure), basis, proven=True)
    if possibly == sure:
        return stream
    return replace(
        stream, least=(stream.income(payments=payments, frequency=frequency, one_off=possibly),), asks=("one_off",)
    )


def _last_pay(
    stream: Stream, stubs: Sequence[Paper], endings: Paid, last: datetime.date | None, applied: datetime.date
) -> Stream:
    """7 CFR 273.10(c): what arrives in the month of application counts for that month alone."""
    month = applied.replace(day=1)
    in_the_month = [s for s in stubs if s.part.kind is Kind.PAYSLIP and s.date and s.date.replace(day=1) == month]
    stream, paid = _cite(stream, in_the_month, endings), _gross(in_the_month)
    total = sum((fact.amount for _, fact in paid or ()), ZERO) - _one_off(paid or [], sure=True)
    has_final_stub = any(paper.part.kind is Kind.PAYSLIP and paper.date for paper, _ in endings)
    dates = [day for day in (last, *(paper.date for paper, _ in endings)) if day]
    if paid is None or not (has_final_stub or (dates and month - max(dates) > EVIDENCE_PERIOD)):
        return stream.ended(total, f"the job has ended, and its pay in {applied:%B} is not fully known.")
    basis = f"the job has ended, and paid {dollars(total) if total else 'nothing'} in {applied:%B}."
    return stream.known(stream.income(amount=total, ended=True), basis, proven=bool(endings))
