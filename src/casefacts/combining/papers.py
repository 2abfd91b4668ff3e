"""Each part of each file as a paper that can be asked for its figures. A paper held twice stands once."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from casefacts.combining.decided import digest
from casefacts.domain.documents import Document, FileStatus, Kind, Part
from casefacts.domain.facts import Fact, Field, Method
from casefacts.domain.money import Frequency
from casefacts.domain.paper_facts import PaperFacts
from casefacts.domain.review import Source

_NOT_EVIDENCE = {Kind.VA_DECISION, Kind.VA_EVIDENCE}
_DATED_BY = (Field.BALANCE_DATE, Field.DOCUMENT_DATE, Field.PERIOD_END)
_DATED_BY_KIND = {
    Kind.BANK_STATEMENT: (Field.BALANCE_DATE, Field.PERIOD_END, Field.DOCUMENT_DATE),
    Kind.SAVINGS_STATEMENT: (Field.BALANCE_DATE, Field.PERIOD_END, Field.DOCUMENT_DATE),
    Kind.PAYSLIP: (Field.PAY_DATE, Field.PERIOD_END, Field.DOCUMENT_DATE),
    Kind.BENEFIT_LETTER: (Field.DOCUMENT_DATE, Field.PAY_DATE, Field.PERIOD_END, Field.PERIOD_START),
    # Its period is the tax year, which ends after the balance was struck.
    Kind.COUNCIL_TAX: (Field.BALANCE_DATE, Field.DOCUMENT_DATE),
}


class Paper(PaperFacts):
    def __init__(self, document: Document, part: Part, number: int = 0) -> None:
        super().__init__(document, part)
        self.kind = part.kind
        self.id = digest(document.id, number)
        self.page = part.pages[0] if part.pages else 1
        self.row_dates = sorted(row.date for row in part.transactions if row.date)
        self.date = self.day(*_DATED_BY_KIND.get(part.kind, _DATED_BY)) or max(self.row_dates, default=None)

    @property
    def title(self) -> str:
        return self.document.filename + (f", page {self.page}" if len(self.document.parts) > 1 else "")

    def figures(self, *fields: Field) -> list["Figure"]:
        """One for each item of each field."""
        items: dict[tuple[Field, str | None], list[Fact]] = defaultdict(list)
        for field in fields:
            for fact in self.offered(field):
                items[field, fact.item].append(fact)
        return [Figure(self, tuple([f for f in facts if f.status.accepted][:1] or facts)) for facts in items.values()]

    def figure(self, *fields: Field) -> "Figure | None":
        """For the first of these fields that has one."""
        return next((self.figures(field)[0] for field in fields if field in self._offered), None)


@dataclass(frozen=True, slots=True)
class Figure:
    """An amount on a paper: one accepted fact, or the readings that await review."""

    paper: Paper
    facts: tuple[Fact, ...]
    borne_out: bool = False
    """Whether other figures show that its one reading is right."""

    @property
    def id(self) -> str:
        return self.facts[0].id

    @property
    def field(self) -> Field:
        return self.facts[0].field

    @property
    def label(self) -> str:
        return self.facts[0].item or self.field.replace("_", " ").capitalize()

    @property
    def value(self) -> Decimal | None:
        """The amount, unless it awaits review."""
        return self.facts[0].amount if self.facts[0].status.accepted or self.borne_out else None

    @property
    def readings(self) -> set[Decimal]:
        return {fact.amount for fact in self.facts}

    @property
    def likely(self) -> Decimal | None:
        """Its only reading, which another paper could bear out. A model's guess is not one."""
        first = self.facts[0]
        return (
            first.amount if len(self.facts) == 1 and (first.status.accepted or first.method is Method.RULES) else None
        )

    @property
    def frequency(self) -> Frequency | None:
        return self.paper.frequency_of(self.facts[0])

    @property
    def sources(self) -> tuple[Source, ...]:
        return self.paper.citing(self.facts)


def distinct_papers(documents: Iterable[Document]) -> list[Paper]:
    """The parts that are evidence of the client's money, in an order that does not depend on the order of upload."""
    papers: dict[object, Paper] = {}
    for document in sorted(documents, key=lambda d: (d.filename, d.id)):
        # Two equal entries on one page of a list are two debts; the same page twice is one.
        on_page: Counter[object] = Counter()
        for number, part in enumerate(document.parts if document.status is FileStatus.READ else ()):
            if part.kind not in _NOT_EVIDENCE:
                content = _content(part)
                on_page[part.pages, content] += 1
                if (key := (content, on_page[part.pages, content])) not in papers:
                    papers[key] = Paper(document, part, number)
    return list(papers.values())


def _content(part: Part) -> object:
    return (
        part.kind,
        part.currency,
        frozenset((fact.field, fact.item, fact.value, fact.frequency, fact.status) for fact in part.facts),
        tuple((row.date, row.description, row.amount) for row in part.transactions),
        tuple(evidence.context for evidence in part.unplaced),
        part.problems,
        part.wording,
        _wording(part),
    )


def _wording(part: Part) -> frozenset[str]:
    """Two demands with no number can agree in every figure and still be for two debts, so their words must agree."""
    if part.kind is not Kind.CREDITOR_LETTER or part.offered(Field.REFERENCE):
        return frozenset()
    lines = (fact.evidence.context for fact in part.offered(Field.BALANCE_OWED))
    return frozenset("".join(filter(str.isalnum, line.casefold())) for line in lines)
