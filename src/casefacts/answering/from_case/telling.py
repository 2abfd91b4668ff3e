"""A client's case as a question sees it, and the parts of an answer about it: amounts, statuses and evidence."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from casefacts.answering.answers import CITED, Answer, Citation
from casefacts.domain.assessment import Assessment
from casefacts.domain.case import Case, Debt, Line
from casefacts.domain.documents import Document, Part
from casefacts.domain.facts import Status
from casefacts.domain.money import show
from casefacts.domain.ranges import Range
from casefacts.domain.review import Source, Total
from casefacts.search.shelf import PASSAGE_CHARACTERS


class Treatment(Protocol):
    """How a programme's rules count one line."""

    @property
    def counted(self) -> Range: ...

    @property
    def reason(self) -> str | None: ...


@dataclass(frozen=True, slots=True)
class Position:
    case: Case
    result: Assessment
    papers: Sequence[Document]
    """With the adviser's decisions applied."""
    treatments: Mapping[str, Treatment] | None = None
    """By the id of each line, where the check has them."""
    treated_for: str = ""
    """What the lines are counted for, such as "a DRO"."""

    def lines(self, total: Total) -> Sequence[Line]:
        case = self.case
        every: dict[Total, Sequence[Line]] = {
            Total.DEBT: case.debts,
            Total.INCOME: case.income,
            Total.SPENDING: case.spending,
            Total.ASSETS: case.assets,
        }
        return every[total]

    def parts_behind(self, line: Line) -> list[tuple[Document, Part]]:
        """In the order of the line's sources, so the one that gives its figure is first."""
        return [
            (document, part)
            for source in line.sources
            for document in self.papers
            if document.id == source.document_id
            for part in document.parts
            if any(fact.id == source.fact_id for fact in part.facts)
        ]

    def shown(self, amount: Range) -> str:
        low, high = (None if end is None else show(end, self.case.currency) for end in (amount.low, amount.high))
        if low and high:
            return low if low == high else f"{low} to {high}"
        return f"at least {low}" if amount.low else "unknown"

    def gaps(self, total: Total) -> str:
        """A sentence, if a file that is not dealt with could add to this total."""
        count = sum(total in blocker.affects for blocker in self.case.blockers)
        return f"Files or figures not yet dealt with, which could add to this: {count}." if count else ""


@dataclass(frozen=True, slots=True)
class Told:
    subject: str
    """What the question was taken to be about."""
    answer: Answer
    absent: str = ""
    """What was asked for, if the case has no such line."""


def told(subject: str, sentences: Iterable[str | None], sources: Iterable[Source] = (), *, known: bool = True) -> Told:
    text = " ".join(filter(None, sentences))
    citations = tuple(map(_cited, dict.fromkeys(sources)))[:CITED]
    return Told(
        subject, Answer(answered=known, answer=text[:1].upper() + text[1:], method="rules", citations=citations)
    )


def title(line: Line) -> str:
    if not isinstance(line, Debt):
        return line.name
    kind = "" if line.kind == "other" else line.kind.replace("_", " ")
    details = ", ".join(filter(None, [kind, line.original_creditor and f"first owed to {line.original_creditor}"]))
    return f"{line.name} ({details})" if details else line.name


def evidence(lines: Sequence[Line]) -> list[Source]:
    return [source for line in lines for source in line.sources[: 1 if len(lines) > 1 else 2]]


def status(lines: Sequence[Line]) -> str:
    if any(line.amount.value is None for line in lines):
        return "It needs review."
    if typed := next((line.typed_by for line in lines if line.typed_by), None):
        return f"Typed by {typed}." if len(lines) == 1 else "Some of it was typed by an adviser."
    if not all(line.sources for line in lines):
        return "It was entered by an adviser, with no paper." if len(lines) == 1 else "Some of it has no paper."
    return status_of([line.sources[0] for line in lines])


def status_of(sources: Sequence[Source]) -> str:
    statuses = {source.status for source in sources}
    word = "Needs review" if not all(each.accepted for each in statuses) else "Verified"
    word = "Confirmed by an adviser" if statuses == {Status.CONFIRMED} else word
    if len(sources) > 1:
        return f"{word}."
    return " ".join(f"{word}: {each.filename}, page {each.evidence.page} [1]." for each in sources)


def _cited(source: Source) -> Citation:
    quote = source.evidence.quote[:PASSAGE_CHARACTERS]
    line = source.evidence.context
    return Citation(
        source=source.filename,
        page=source.evidence.page,
        text=line if quote in line and len(line) <= PASSAGE_CHARACTERS else quote,
        sentence=quote,
        source_id=source.document_id,
        start=source.evidence.line,
        length=1,
        status=source.status,
    )
