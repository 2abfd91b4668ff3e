"""Child support, from orders and payment histories. What is really paid counts, and not what is ordered."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from casefacts.combining.cycles import cycles
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.kinds import IncomeKind
from casefacts.domain.money import ZERO, to_penny
from casefacts.domain.names import words
from casefacts.programmes.snap.rules.partly_known import BEYOND_ANY_LIMIT, Figure, Recurring, added
from casefacts.programmes.snap.shown.filed import Filed, Paper, by_person
from casefacts.programmes.snap.shown.streams import Stream

_STILL_PAID = datetime.timedelta(days=45)
_STEADY_PAYMENTS = 3
_SUPPORT = re.compile(r"\bch(?:i?ld)?\.? ?sup", re.IGNORECASE)


def paid(filed: Filed) -> Figure[Recurring] | None:
    """7 CFR 273.9(d)(5)."""
    cases = [papers for papers in _cases(filed) if _is_ours(filed, papers, Field.SUPPORT_PAYER)]
    figures = [_amount(papers) for papers in cases]
    names = [_name(papers, Field.SUPPORT_PAYER) for papers in cases]
    if not any(figure.known for figure in figures) and (withheld := list(_withheld(filed))):
        figures, names = [figure for _, figure in withheld], [name for name, _ in withheld]
    if not figures:
        return None
    payers = tuple(dict.fromkeys(one for name in names for one in filed.named(name)))
    least, most = added([f.least for f in figures]), added([f.most for f in figures])
    evidence, basis = tuple(s for f in figures for s in f.evidence), " ".join(f.basis for f in figures)
    return Figure(least, most, basis, evidence, any(f.open_ended for f in figures), billed_to=payers)


def _withheld(filed: Filed) -> Iterator[tuple[str, Figure[Recurring]]]:
    """From each person's latest stub, unless it is old or the last."""
    stubs = [paper for paper in filed.papers if paper.part.kind is Kind.PAYSLIP and paper.date]
    for theirs in by_person(stubs):
        stub = max(theirs, key=lambda paper: paper.date or datetime.date.min)
        facts = [f for f in stub.part.offered(Field.DEDUCTION) if f.status.accepted and _SUPPORT.search(f.item or "")]
        is_current = (
            stub.date and filed.applied - stub.date <= _STILL_PAID and not stub.part.offered(Field.INCOME_ENDED)
        )
        if facts and is_current and (often := stub.frequency_of(facts[0])):
            cost = Recurring(sum((fact.amount for fact in facts), ZERO), often)
            yield stub.text(Field.HOLDER), Figure(cost, cost, "Withheld from pay.", tuple(map(stub.source, facts)))


def received(filed: Filed) -> list[Stream]:
    """What the case has no line for. A steady payment on the recipient's own copy is already one, as deposits are."""
    lines = [line for line in filed.case.income if line.kind is IncomeKind.MAINTENANCE]
    if any(not filed.behind(line.sources) for line in lines):
        return []
    return [
        _stream(filed, papers)
        for papers in _cases(filed)
        if not _is_ours(filed, papers, Field.SUPPORT_PAYER)
        and not any(paper.part.offered(Field.BENEFIT_AMOUNT) for paper in papers)
    ]


def _stream(filed: Filed, papers: Sequence[Paper]) -> Stream:
    payer, recipient = (_name(papers, field) for field in (Field.SUPPORT_PAYER, Field.SUPPORT_RECIPIENT))
    item, about = filed.item("Child support received", IncomeKind.MAINTENANCE, (), " ".join(words(payer)))
    named, figure = filed.named(recipient), _amount(papers)
    stream = Stream(replace(item, owner=item.owner or next(iter(named), None))).citing(figure.evidence)
    if about.amount is not None:
        return stream.as_answered(about, ended=about.continues is False, frequency=figure.most.frequency)
    if about.continues is False:
        return stream.ended(ZERO, "it has ended, and what it paid this month is not known.")
    if figure.open_ended:
        return stream.unknown(figure.basis, "amount", "frequency")
    is_sure = figure.known and _is_ours(filed, papers, Field.SUPPORT_RECIPIENT)
    income = stream.income(amount=figure.most.amount, frequency=figure.most.frequency)
    stream = stream.known(income, figure.basis, proven=is_sure)
    return stream if is_sure else replace(stream, least=(), asks=("amount",))


def _cases(filed: Filed) -> list[list[Paper]]:
    """The papers about each pair of parents."""
    cases: dict[object, list[Paper]] = defaultdict(list)
    for paper in filed.stating(Field.SUPPORT_PAID, Field.SUPPORT_ORDERED):
        names = (paper.text(field) for field in (Field.SUPPORT_PAYER, Field.SUPPORT_RECIPIENT))
        cases[tuple(frozenset(word for word in words(name) if len(word) > 1) for name in names)].append(paper)
    return list(cases.values())


def _name(papers: Sequence[Paper], field: Field) -> str:
    return papers[0].text(field)


def _is_ours(filed: Filed, papers: Sequence[Paper], field: Field) -> bool:
    """Where nobody is listed by name, the parent whose copy it is."""
    name = _name(papers, field)
    if filed.answers.names:
        return bool(filed.named(name))
    return bool(name) and any(paper.text(Field.HOLDER) == name for paper in papers)


def _amount(papers: Sequence[Paper]) -> Figure[Recurring]:
    histories = [paper for paper in papers if paper.part.offered(Field.SUPPORT_PAID)]
    paper = max(histories or papers, key=lambda paper: paper.date or datetime.date.min)
    facts = paper.part.offered(Field.SUPPORT_PAID if histories else Field.SUPPORT_ORDERED)
    evidence, nothing = tuple(map(paper.source, facts)), Recurring(ZERO)
    if all(fact.status.accepted for fact in facts):
        if histories and (average := _average(paper)):
            return Figure(average[0], average[0], average[1], evidence)
        if not histories and (often := facts[0].frequency):
            basis = "An order does not show how much of it is paid."
            return Figure(nothing, Recurring(facts[0].amount, often), basis, evidence)
    basis = "The papers do not settle how much is paid, or how often."
    return Figure(nothing, Recurring(BEYOND_ANY_LIMIT), basis, evidence, open_ended=True)


def _average(history: Paper) -> tuple[Recurring, str] | None:
    """Payments that come without fail are averaged as pay is. Others are spread over every month, paid or not."""
    facts = history.part.offered(Field.SUPPORT_PAID)
    try:
        days = sorted(datetime.date.fromisoformat((fact.item or "")[:10]) for fact in facts)
    except ValueError:
        return None
    total, printed = sum((fact.amount for fact in facts), ZERO), history.date or days[-1]
    is_current = printed - days[-1] <= _STILL_PAID
    if len(days) >= _STEADY_PAYMENTS and is_current and len(often := cycles(days)) == 1:
        expected = round((days[-1] - days[0]).days * often[0].per_year / 365) + 1
        if expected == len(days):
            return Recurring(to_penny(total / len(days)), often[0]), f"The average of {len(days)} payments."
    last = days[-1] if is_current else printed.replace(day=1) - datetime.timedelta(days=1)
    months = 12 * (last.year - days[0].year) + last.month - days[0].month + 1
    return (Recurring(to_penny(total / months)), f"The average of {months} months.") if months > 1 else None
