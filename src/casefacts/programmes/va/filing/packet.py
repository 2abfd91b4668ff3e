"""A filled form, between a cover sheet for the office and a continuation sheet for whatever does not fit."""

import datetime
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from casefacts.domain.clients import Details
from casefacts.domain.dates import us_date
from casefacts.domain.money import Currency
from casefacts.programmes.va.filing import form_values
from casefacts.programmes.va.filing.blank import Blank, Place, Table
from casefacts.programmes.va.filing.form_values import Values
from casefacts.programmes.va.rules.claim import Lane
from casefacts.programmes.va.rules.issues import IssueAdvice
from casefacts.programmes.va.rules.lanes import EFFECTIVE_DATE
from casefacts.programmes.va.rules.selector import Docket
from casefacts.reports.contents import Column, Report, Section, Shaded
from casefacts.reports.fillable import Box, FillableForm
from casefacts.reports.printable import to_pdf

_AMBER = "#fff3cd"
_INTENT = "21-0966"
"""An intent to file goes ahead of a claim, and does nothing in the same envelope."""
_SEE_SHEET = "See continuation sheet"
_AT_THE_HEARING = "Give evidence at the hearing or within 90 days after it (38 CFR 20.202(b)(2))."
_ASKED_FOR = {
    "ssn_1": "Social Security number",
    "va_file_number": "VA file number",
    "birth_year": "Date of birth",
    "date_of_birth": "Date of birth",
    "street": "Address",
    "address": "Address",
    "zip": "City, state and ZIP code",
}


@dataclass(frozen=True, kw_only=True)
class Filing:
    blank: Blank
    name: str
    details: Details
    issues: Sequence[IssueAdvice]
    docket: Docket | None
    claimed_before: bool
    elsewhere: Sequence[IssueAdvice]
    """The issues for this form that need another copy, because they are for another docket."""
    today: datetime.date

    @property
    def form(self) -> Lane:
        return Lane(self.blank.form)

    @property
    def takes_evidence(self) -> bool:
        return self.form is not Lane.HIGHER_LEVEL and self.docket is not Docket.DIRECT_REVIEW


def packet(filing: Filing) -> bytes:
    blank, sheet = filing.blank, _Sheet(FillableForm(filing.blank.content()))
    values = form_values.veteran(filing.name, filing.details)
    for name, place in blank.boxes.items():
        for boxes in filter(None, sheet.boxes(place)):
            sheet.write(boxes[0], values.get(name), name.replace("_", " ").capitalize())
    sheet.fill(blank.issues, [form_values.issue_row(issue, filing.form) for issue in filing.issues])
    if blank.evidence:
        sheet.fill(blank.evidence, list(map(form_values.evidence_row, form_values.new_evidence(filing.issues))))
    ticked = {
        "compensation",
        filing.docket,
        filing.claimed_before and "claimed_before",
        bool(sheet.more) and "continued",
    }
    for name in blank.ticks.keys() & ticked:
        sheet.form.tick(sheet.boxes(blank.ticks[name])[0], blank.ticks[name].split()[2])

    file_number, ssn = values["va_file_number"], filing.details.ssn
    number = f"SSN {ssn}" if ssn and not file_number else f"file number {file_number or '__________'}"
    continuation = Report(
        f"Continuation sheet, VA Form {blank.form}: {values['last_name']}, {number}",
        f"Veteran: {values['name']}",
        [
            Section(
                "Continued from the form", (), (Column("Item", 12), Column("Entry", 60), Column("Date", 14)), sheet.more
            )
        ],
        Currency.USD,
    )
    return sheet.form.between(to_pdf(_cover(filing, values, sheet)), to_pdf(continuation) if sheet.more else None)


class _Sheet:
    """The form, and the rows of its continuation sheet."""

    def __init__(self, form: FillableForm) -> None:
        self.form = form
        self.more: list[tuple[str, str, str | None]] = []

    def boxes(self, place: Place) -> list[list[Box]]:
        """For each of its pages."""
        pages, pattern, *_ = place.split()
        first, _, last = pages.partition("-")
        return [self.form.boxes(page, pattern) for page in range(int(first), int(last or first) + 1)]

    def write(self, box: Box, text: str | None, item: str, date: str | None = None) -> None:
        if text and not self.form.write(box, unicodedata.normalize("NFC", " ".join(text.split()))):
            self.more.append((item, text, date))
            self.form.write(box, _SEE_SHEET)

    def fill(self, table: Table, rows: Sequence[Values]) -> None:
        columns = {name: [box for page in self.boxes(place) for box in page] for name, place in table.columns.items()}
        for number, row in enumerate(rows):
            item = f"{table.item}, line {number + 1}"
            if number >= len(columns["text"]):
                self.more.append((item, ". ".join(filter(None, [row["text"], row.get("note")])), row.get("date")))
                continue
            for name, boxes in columns.items():
                self.write(boxes[number], row.get(name), item, row.get("date"))


def _cover(filing: Filing, values: Values, sheet: _Sheet) -> Report:
    columns = (Column("Issue", 34), Column("Notice date", 20), Column("File by", 46))
    rows = [(issue.issue, *_dates(issue, filing.form)) for issue in filing.issues]
    unchecked = dict.fromkeys(question.question for issue in filing.issues for question in issue.to_confirm)
    heard = filing.docket is Docket.HEARING
    sections = [
        Section("Deadline", [Shaded(text, _AMBER) for text in _warnings(filing)], columns, rows),
        Section("Where to send it", [filing.blank.send_to]),
        Section("What to enclose", _bulleted(_enclosures(filing, sheet))),
        *([Section("Keep for the hearing", [_AT_THE_HEARING, *_bulleted(_evidence(filing))])] if heard else []),
        Section("Still blank", _bulleted(_blanks(filing, values))),
        *([Section("Check before filing", _bulleted(iter(unchecked)))] if unchecked else []),
    ]
    subtitle = f"{filing.name}. Prepared on {us_date(filing.today)}. Keep this sheet: do not send it to VA."
    return Report(f"Cover sheet: {filing.form.label}", subtitle, sections, Currency.USD)


def _bulleted(lines: Iterator[str]) -> list[str]:
    return ["\n".join(f"• {line}" for line in dict.fromkeys(lines))]


def _warnings(filing: Filing) -> Iterator[str]:
    if expired := filing.blank.warning(filing.today):
        yield expired
    if any(one.recommendation and "new_evidence_needed" in one.recommendation.edge_case_flags for one in filing.issues):
        yield "Do not file until there is new and relevant evidence for each issue."
    if filing.elsewhere:
        yield f"Each docket needs its own form. Not on this one: {'; '.join(one.issue for one in filing.elsewhere)}."


def _dates(issue: IssueAdvice, form: Lane) -> tuple[str, str]:
    notice = us_date(issue.decision_date) if issue.decision_date and not issue.date_is_estimate else ""
    key = EFFECTIVE_DATE.key if form is Lane.SUPPLEMENTAL else form.value
    deadline = next((one for one in issue.timeline if one.key == key), None)
    if deadline is None or deadline.passed:
        known = form is Lane.CLAIM or deadline
        return notice, "No deadline, but pay normally runs from the day of filing." if known else "Not known"
    said = [f"{deadline.when}. {deadline.title}."]
    if deadline.file_by:
        said.append(f"To be safe, file by {us_date(deadline.file_by)}.")
    return notice, " ".join(
        said if issue.date_confirmed else [*said, "Provisional until the notice date is confirmed."]
    )


def _enclosures(filing: Filing, sheet: _Sheet) -> Iterator[str]:
    if sheet.more:
        yield "The continuation sheet, which is the last page here"
    if not filing.takes_evidence:
        yield "No evidence: this review is decided on the record as it stood"
    elif filing.docket is Docket.HEARING:
        yield "No evidence yet: the Board does not consider what is sent before the hearing"
    else:
        yield from _evidence(filing)
    for advice in (issue.recommendation for issue in filing.issues):
        if advice and advice.recommended_form is filing.form:
            yield from (f"VA Form {form.id}, {form.title}" for form in advice.companions if form.id != _INTENT)


def _evidence(filing: Filing) -> Iterator[str]:
    for exhibit in form_values.new_evidence(filing.issues):
        yield f"{exhibit.evidence_type.label if exhibit.evidence_type else 'Evidence'}: {exhibit.filename}"
    yield "Any other evidence that VA has not seen"


def _blanks(filing: Filing, values: Values) -> Iterator[str]:
    for name in (name for name in _ASKED_FOR if name in filing.blank.boxes and not values.get(name)):
        yield f"{_ASKED_FOR[name]}: not in the client's record"
    if not (filing.details.first_name and filing.details.last_name):
        yield "The record has no first and last name, so check how the name was divided"
    for issue in filing.issues if filing.form is not Lane.CLAIM else ():
        if issue.date_is_estimate or not issue.decision_date:
            yield f"The date of the notice letter for: {issue.issue}"
    yield from filing.blank.left_blank
