"""All that a client's hand-over papers are written from, and the one way in which they mark a gap or a doubt."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from casefacts.domain.case import Line
from casefacts.domain.clients import Client, Details
from casefacts.domain.documents import Document
from casefacts.domain.facts import Field
from casefacts.domain.handover import Agency, Particulars
from casefacts.domain.money import show
from casefacts.domain.ranges import Range
from casefacts.domain.review import Source
from casefacts.programmes.debt.rules import Answers, DebtAssessment
from casefacts.programmes.debt.rules.result import show_range


def missing(what: str) -> str:
    return f"[Missing: {what}]"


def provisional(why: str) -> str:
    return f"[Provisional: {why}]"


@dataclass(frozen=True, slots=True)
class Figure:
    amount: Range
    doubt: str | None = None

    @classmethod
    def of(cls, line: Line) -> "Figure":
        unchecked = not line.typed_by and any(not source.status.accepted for source in line.sources[:1])
        return cls(line.amount, "not yet checked against the paper" if unchecked else None)

    @classmethod
    def total(cls, amount: Range, lines: Iterable[Line]) -> "Figure":
        return cls(amount, "it rests on an unchecked figure" if any(cls.of(line).doubt for line in lines) else None)

    @property
    def value(self) -> Decimal | None:
        return self.amount.value

    @property
    def mark(self) -> str:
        """Empty for one sure figure."""
        if self.value is not None:
            return provisional(self.doubt) if self.doubt else ""
        known = show_range(self.amount)
        return missing("amount unknown") if known == "unknown" else provisional(f"{known}, not yet settled")

    def __str__(self) -> str:
        return self.mark if self.value is None else f"{show(self.value)} {self.mark}".strip()


@dataclass(frozen=True, kw_only=True)
class Casefile:
    client: Client
    details: Details
    particulars: Particulars
    answers: Answers
    assessment: DebtAssessment
    documents: Sequence[Document]
    """As the adviser's decisions leave them."""
    agency: Agency
    adviser: str | None

    @property
    def name(self) -> str:
        """From the record, where that has both a first and a last name."""
        given = (self.details.first_name, self.details.middle_names, self.details.last_name)
        return " ".join(filter(None, given)) if given[0] and given[-1] else self.client.name

    @property
    def cautions(self) -> list[str]:
        """Why the totals could still change, in words that a creditor may read."""
        case = self.assessment.case
        reasons = (
            (not self.answers.papers_complete, "the client has not confirmed that everything is listed"),
            (case.blockers, "some papers have not been dealt with"),
            (self.assessment.review_items, "some questions about the papers are open"),
        )
        return [reason for applies, reason in reasons if applies]

    def printed(self, line: Line, value: str | None, *fields: Field) -> Source | None:
        """Where one of the line's own papers gives this value."""
        places = {(source.document_id, source.evidence.page) for source in line.sources}
        found = (
            Source.of(document, fact)
            for document in self.documents
            for part in document.parts
            if any((document.id, page) in places for page in part.pages)
            for field in fields
            for fact in part.offered(field)
            if fact.value == value
        )
        return max(found, key=lambda source: source.status.accepted, default=None)
