"""The agency's notices among a client's papers, as the audit's form would be filled in from them."""

import datetime
from collections.abc import Iterable
from typing import NamedTuple

from casefacts.domain.documents import Document, Kind
from casefacts.domain.facts import Field
from casefacts.domain.review import Source
from casefacts.programmes.snap.rules.comparison import LINES
from casefacts.programmes.snap.shown.filed import Paper

_BOXES = {
    Field.NOTICE_OUTCOME: "eligible",
    Field.BENEFIT_AMOUNT: "benefit_amount",
    Field.DOCUMENT_DATE: "notice_date",
    Field.HOUSEHOLD_SIZE: "household_size_used",
}
_TITLES = {"eligible": "Decision", "notice_date": "Date of the notice", **LINES}


class FiledNotice(NamedTuple):
    filename: str
    figures: dict[str, str]
    """By the fields of `Notice`. A figure that awaits review is left out."""
    evidence: dict[str, Source]
    """By what each figure is."""


def filed_notices(documents: Iterable[Document]) -> list[FiledNotice]:
    """The latest first."""
    papers = [Paper(d, part) for d in documents for part in d.parts if part.kind is Kind.SNAP_NOTICE]
    return [_filled(paper) for paper in sorted(papers, key=lambda p: p.date or datetime.date.min, reverse=True)]


def _filled(paper: Paper) -> FiledNotice:
    accepted = [fact for fact in paper.part.facts if fact.status.accepted]
    facts = {_BOXES[fact.field]: fact for fact in accepted if fact.field in _BOXES}
    facts |= {str(fact.item): fact for fact in accepted if fact.field is Field.NOTICE_LINE and fact.item in LINES}
    figures = {box: f"{f.date:%m/%d/%Y}" if f.field is Field.DOCUMENT_DATE else f.value for box, f in facts.items()}
    return FiledNotice(
        paper.document.filename,
        figures,
        {title: paper.source(facts[box]) for box, title in _TITLES.items() if box in facts},
    )
