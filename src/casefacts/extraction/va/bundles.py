"""Divides a run of VA pages into papers, and hands each to its reader."""

import datetime
import re
from dataclasses import replace

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.pages import Page
from casefacts.domain.va import EvidenceType
from casefacts.extraction.dates import DateOrder
from casefacts.extraction.layout.candidates import Layout
from casefacts.extraction.layout.lines import lines_of
from casefacts.extraction.meaning import SURE
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.va.dating import dates_as
from casefacts.extraction.va.decision_letters import GREETING, read_decision
from casefacts.extraction.va.evidence_papers import RECORDS, TOP_ROWS, conditions_in, date_of, read_evidence, surest
from casefacts.extraction.va.labellers import PAPERS, page_chances

_REGIONAL = ("notice", "rating", "code_sheet")
_LATER_PAGE = re.compile(r"\bpage (?:[2-9]|\d\d)\b", re.IGNORECASE)
_OF_THE_BOARD = re.compile(r"^board of veterans.? appeals$", re.IGNORECASE | re.MULTILINE)
_LETTER_FOLLOWS_WITHIN = 30


class _Sheet:
    def __init__(self, page: Page) -> None:
        self.page, self.greets = page, bool(GREETING.search(page.text))
        self.chances = page_chances(page.text).among([one for one in PAPERS.labels if one not in ("other", "payment")])
        self.opening = self.chances.among([label for label in self.chances if label != "later_page"])
        """What it is, if it is the first page of something."""
        dates = dates_as(Layout([page], TOP_ROWS).dates, Field.DOCUMENT_DATE, "dated", "mailed", "decided", "seen")
        self.date = next((one.value for one in dates if isinstance(one.value, datetime.date)), None)


def read_va_papers(run: Paper) -> list[Draft]:
    papers: list[list[_Sheet]] = []
    for sheet in (_Sheet(page) for page in run.pages):
        if papers and not _starts_anew(sheet, papers[-1][0]):
            papers[-1].append(sheet)
        else:
            papers.append([sheet])
    american = replace(run, date_order=DateOrder.MONTH_FIRST)
    return [_read(sheets, replace(american, pages=tuple(sheet.page for sheet in sheets))) for sheets in papers]


def _starts_anew(sheet: _Sheet, first: _Sheet) -> bool:
    sort, current = sheet.opening.best, first.opening.best
    may_open = sheet.greets or (sheet.chances["later_page"] < 0.3 and not _LATER_PAGE.search(sheet.page.text))
    if not (may_open and sheet.page.text.strip()):
        return False
    apart = abs((sheet.date - first.date).days) if sheet.date and first.date else 0
    if sort in _REGIONAL and current in _REGIONAL:
        return bool(apart) and (sort == current or apart > _LETTER_FOLLOWS_WITHIN)
    if sort == current:
        same_clinic = sheet.page.text.lstrip()[:12] == first.page.text.lstrip()[:12]
        return (sheet.greets and first.greets) or (bool(apart) and not (sort in RECORDS and same_clinic))
    # The Board quotes evidence at length.
    return sheet.greets or sheet.opening[sort] >= (SURE if sheet.date else 1 if current == "board" else 0.9)


def _read(sheets: list[_Sheet], paper: Paper) -> Draft:
    first = sheets[0]
    sort = first.opening.best if first.chances["later_page"] < SURE and first.page.text.strip() else None
    if sort in _REGIONAL and _OF_THE_BOARD.search(first.page.text[:150]):
        sort = "board"  # Its clerk's covering letter.
    if sort in (*_REGIONAL, "board"):
        enclosed = (one for one in sheets[1:] if sort != "board" and one.opening.best in _REGIONAL)
        sorts = {one.page: one.opening.best for one in enclosed if one.chances[one.opening.best] >= SURE}
        return read_decision(paper.of_kind(Kind.VA_DECISION), {first.page: sort} | sorts)
    if sort == "no_decision" and first.opening[sort] < SURE:
        draft = read_decision(paper.of_kind(Kind.VA_DECISION), {first.page: "notice"})
        if any(one.field is Field.ISSUE_OUTCOME and one.chance for one in draft.proposals):
            return draft
    if sort == "form":
        return Draft(paper.of_kind(Kind.APPLICATION_FORM))
    if sort == "filed":
        lines = lines_of(paper.layout)
        filed = Proposal(Field.REVIEW_FILED, "filed", lines[0].span, lines[0].span, chance=first.opening[sort])
        return Draft(paper.of_kind(Kind.OFFICIAL_NOTICE), [filed, *date_of(paper), *surest(list(conditions_in(lines)))])
    money = [amount.span for amount in paper.amounts if amount.value and amount.currency]
    if sort and sort in (*RECORDS, *EvidenceType):
        return replace(read_evidence(paper, sort, first.opening), unplaced=money)
    return Draft(paper.of_kind(Kind.UNKNOWN), unplaced=money)
