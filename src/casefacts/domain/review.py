"""Where a figure came from, and the questions that papers leave for the adviser."""

from dataclasses import dataclass
from enum import StrEnum, auto

from casefacts.domain.documents import Document
from casefacts.domain.facts import Evidence, Fact, Field, Method, Status, Transaction


@dataclass(frozen=True, slots=True)
class Source:
    """One printed value behind a figure."""

    document_id: str
    filename: str
    value: str
    status: Status
    evidence: Evidence
    fact_id: str | None = None
    """None for a statement row."""
    field: Field | None = None
    method: Method = Method.RULES
    checks: tuple[str, ...] = ()

    @classmethod
    def of(cls, document: Document, fact: Fact) -> "Source":
        return cls(
            document.id,
            document.filename,
            fact.value,
            fact.status,
            fact.evidence,
            fact.id,
            fact.field,
            fact.method,
            fact.checks,
        )

    @classmethod
    def of_row(cls, document: Document, row: Transaction) -> "Source":
        method, checks = (Method.ADVISER, (f"corrected by {row.typed_by}",)) if row.typed_by else (Method.RULES, ())
        return cls(
            document.id, document.filename, str(row.amount), row.status, row.evidence, None, None, method, checks
        )


class Total(StrEnum):
    DEBT = auto()
    INCOME = auto()
    SPENDING = auto()
    ASSETS = auto()


@dataclass(frozen=True, slots=True)
class Option:
    id: str
    label: str
    value: str | None = None
    evidence: tuple[Source, ...] = ()


@dataclass(frozen=True, slots=True)
class ReviewItem:
    id: str
    question: str
    options: tuple[Option, ...]
    affects: tuple[Total, ...] = ()
    could_change_outcome: bool = False
    """Set by the check, which knows the limits."""
