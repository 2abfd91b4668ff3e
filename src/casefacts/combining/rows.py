"""Statement rows as the adviser has corrected them."""

from collections.abc import Sequence
from dataclasses import replace

from casefacts.domain.decisions import CorrectRow
from casefacts.domain.documents import Document
from casefacts.domain.facts import Status, Transaction


def row_named(documents: Sequence[Document], correction: CorrectRow) -> Transaction | None:
    rows = (row for document in documents if document.id == correction.document_id for row in _rows(document))
    on_page = [row for row in rows if row.evidence.page == correction.page]
    if not correction.printed:
        return next((row for row in on_page if row.evidence.line == correction.line), None)
    same_text = [row for row in on_page if row.evidence.context == correction.printed]
    return min(same_text, key=lambda row: abs(row.evidence.line - correction.line), default=None)


def with_rows_corrected(documents: list[Document], correction: CorrectRow, by: str) -> list[Document]:
    """A statement that overlaps prints the same row. Left as it was, that would count as a second payment."""
    named = row_named(documents, correction)
    if named is None:
        return documents

    def corrected(document: Document) -> Document:
        twins = (row for row in _rows(document) if _content(row) == _content(named))
        wrong = named if document.id == correction.document_id else next(twins, None)
        if wrong is None:
            return document
        right = _corrected(wrong, correction, by)
        parts = (
            replace(part, transactions=tuple(right if row is wrong else row for row in part.transactions))
            for part in document.parts
        )
        return replace(document, parts=tuple(parts))

    return [corrected(document) for document in documents]


def _rows(document: Document) -> list[Transaction]:
    return [row for part in document.parts for row in part.transactions]


def _content(row: Transaction) -> object:
    return row.date, row.amount, row.description.casefold().split()


def _corrected(row: Transaction, correction: CorrectRow, by: str) -> Transaction:
    changed = correction.date or correction.description or correction.amount is not None
    return replace(
        row,
        date=correction.date or row.date,
        description=correction.description or row.description,
        amount=row.amount if correction.amount is None else correction.amount,
        status=Status.REJECTED if correction.leave_out else Status.CONFIRMED,
        doubt=None,
        typed_by=by if changed else row.typed_by,
    )
