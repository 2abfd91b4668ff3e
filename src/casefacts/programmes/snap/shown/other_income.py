"""Benefits and other unearned income, before deductions, from the letters behind the case's lines."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from casefacts.domain import case as lines
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Fact, Field
from casefacts.domain.kinds import EARNED, IncomeKind, words
from casefacts.domain.money import ZERO, Frequency
from casefacts.domain.names import organisation
from casefacts.programmes.snap.shown.filed import Filed, Paper, by_person
from casefacts.programmes.snap.shown.streams import Stream

_PAID_IN_FULL = (IncomeKind.MAINTENANCE, IncomeKind.SSI, IncomeKind.TANF)
_TOO_SMALL_FOR_PAY = 100
_REPAYS = re.compile("overpa|recoup|recover", re.IGNORECASE)
_MEDICARE = re.compile(r"medicare|medical insurance|part [b-d]\b", re.IGNORECASE)
_STILL_COUNTS = re.compile("medic|insur|premium|plan|part [b-d]|tax|federal|state|support|garnish", re.IGNORECASE)


def other_income(filed: Filed) -> list[Stream]:
    streams: dict[str, Stream] = {}
    for line in filed.case.income:
        if line.kind not in (*EARNED, IncomeKind.SNAP):
            letters = [paper for paper in filed.behind(line.sources) if paper.part.offered(Field.BENEFIT_AMOUNT)]
            for held in by_person(letters) or [[]]:
                identity = organisation(line.name)
                while filed.item(line.name, line.kind, held, identity)[0].key in streams:
                    identity += "+"  # one person can have two awards of a kind
                stream = _stream(filed, line, held, identity)
                streams[stream.item.key] = stream
    kinds = {*(stream.item.kind for stream in streams.values()), *(income.kind for income in filed.answers.incomes)}
    return [*streams.values(), *(() if IncomeKind.VA_COMPENSATION in kinds else _va_decisions(filed))]


def _va_decisions(filed: Filed) -> Iterator[Stream]:
    """One that names money or a paid rating shows that VA may be paying, though no award was read from it."""
    decisions = [
        paper
        for paper in filed.papers
        if paper.part.kind is Kind.VA_DECISION and (paper.part.unplaced or paper.text(Field.COMBINED_RATING).strip("0"))
    ]
    if decisions:
        item, about = filed.item("VA benefits", IncomeKind.VA_COMPENSATION, (), "va decision")
        stream = Stream(item).citing([paper.source(fact) for paper in decisions for fact in paper.part.facts[:1]])
        if about.amount is not None:
            yield stream.as_answered(about, ended=about.continues is False, frequency=Frequency.MONTHLY)
        elif about.continues is False:
            yield stream.ended(ZERO, "it has ended, and what it paid this month is not known.")
        else:
            yield stream.unknown("a decision is here, but not what is paid now.", "amount")


def _stream(filed: Filed, line: lines.Income, letters: Sequence[Paper], identity: str) -> Stream:
    name = "Child support or alimony" if line.name == words(IncomeKind.MAINTENANCE) else line.name
    item, about = filed.item(name, line.kind, letters, identity)
    shown = _award(Stream(item), letters, line) if letters else _deposits(Stream(item).citing(line.sources), line)
    if about.amount is not None:
        usual = shown.least[0].frequency if shown.least else None
        return Stream(shown.item).as_answered(about, ended=about.continues is False, frequency=usual)
    if about.continues is False:
        return Stream(shown.item).ended(ZERO, "it has ended, and what it paid this month is not known.")
    if about.continues:
        return shown
    if any(letter.part.offered(Field.INCOME_ENDED) for letter in letters):
        return shown.perhaps_over("A letter says that it ends.")
    return shown if line.amount.low else replace(shown, least=())


def _deposits(stream: Stream, line: lines.Income) -> Stream:
    """A deposit or a budget shows what is left after deductions, so it serves only where nothing is deducted."""
    high = line.amount.high
    small = line.kind is IncomeKind.OTHER and high is not None and high <= _TOO_SMALL_FOR_PAY
    if (
        high is not None
        and line.amount.low in (ZERO, high)
        and (line.kind in _PAID_IN_FULL or small or not line.sources)
    ):
        return stream.known(stream.income(amount=high), line.note or "as received.", proven=bool(line.sources))
    return stream.unknown("a letter or stub is needed for the amount before deductions.", "amount", "frequency")


def _award(stream: Stream, letters: Sequence[Paper], line: lines.Income) -> Stream:
    cited, latest = {source.fact_id for source in line.sources}, max(p.date or datetime.date.min for p in letters)
    awards = [
        (letter, fact)
        for letter in letters
        for fact in letter.part.offered(Field.BENEFIT_AMOUNT)
        if fact.id in cited and letter.date in (latest, None)
    ]
    if len({fact.amount for _, fact in awards}) != 1:
        return stream.citing([p.source(f) for p, f in awards]).unknown("the letters give different amounts.", "amount")
    letter, paid = awards[0]
    # What is withheld still counts, a Medicare premium above all, unless it repays an overpayment: 7 CFR 273.9(b)(5).
    withheld = [fact for fact in letter.part.offered(Field.DEDUCTION) if not _REPAYS.search(_purpose(fact))]
    if paid is not letter.part.offered(Field.BENEFIT_AMOUNT)[0]:
        withheld = []  # a letter with two benefits has its deductions added once
    stream = stream.citing([letter.source(fact) for fact in (paid, *withheld)])
    frequency, amount = letter.frequency_of(paid), sum((fact.amount for fact in withheld), paid.amount)
    if frequency is None or amount < 0 or not all(source.status.accepted for source in stream.item.evidence):
        return stream.unknown("the amount, or how often it is paid, needs review.", "amount", "frequency")
    if frequency is Frequency.MONTHLY:
        premiums = tuple(letter.source(fact) for fact in withheld if _MEDICARE.search(_purpose(fact)))
        stream = replace(stream, item=replace(stream.item, premiums=premiums))
    basis = f"the award{', with what is withheld from it' if withheld else ''}."
    known = stream.known(stream.income(amount=amount, frequency=frequency), basis, proven=True)
    if unexplained := sum(fact.amount for fact in withheld if not _STILL_COUNTS.search(_purpose(fact))):
        least = (stream.income(amount=amount - unexplained, frequency=frequency),)
        return replace(
            known, least=least, basis=f"{basis} That does not count if it repays the payer.", asks=("amount",)
        )
    return known


def _purpose(deduction: Fact) -> str:
    """Its label, and the rest of its sentence."""
    rest = deduction.evidence.context.partition(deduction.evidence.quote)[2]
    return f"{deduction.item} {rest.partition('. ')[0]}"
