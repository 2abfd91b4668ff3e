"""What goes on a form: the veteran's details, cut to fit its boxes, and a row for each issue and piece of evidence."""

import datetime
import re
import unicodedata
from collections.abc import Sequence

from casefacts.domain.clients import Details
from casefacts.domain.va import IssueOutcome
from casefacts.programmes.va.rules.claim import ClaimOutcome, Lane
from casefacts.programmes.va.rules.issues import IssueAdvice
from casefacts.programmes.va.rules.weighing import Exhibit

Values = dict[str, str | None]

_GRANTS = {IssueOutcome.GRANTED, IssueOutcome.INCREASED, ClaimOutcome.APPROVED, ClaimOutcome.PARTIAL}
_FRAME = re.compile(r"^(?:service connection for|evaluation of)\s+", re.IGNORECASE)
_SUFFIX = re.compile(r",? (?:Jr|Sr|II|III|IV)\.?$")


def veteran(name: str, details: Details) -> Values:
    """Where the record has no first and last name, the client's name is divided."""
    first, middle, last = details.first_name, details.middle_names, details.last_name
    if not (first and last):
        first, middle, last = _divided(name)
    initial = unicodedata.normalize("NFC", middle)[0] if middle else None
    ssn = details.ssn.split("-") if details.ssn else ()
    phone = re.fullmatch(r"(?:\+?1)?([2-9]\d\d)(\d{3})(\d{4})", re.sub(r"[\s().-]", "", details.phone or ""))
    values: Values = {
        "first_name": first,
        "middle_initial": initial,
        "last_name": last,
        "name": " ".join(filter(None, [first, initial and f"{initial}.", last])),
        "va_file_number": details.va_file_number,
        "service_number": details.service_number,
        "address": ", ".join(details.address),
        "street": ", ".join(details.address),
        "phone": "-".join(phone.groups()) if phone else details.phone,
        "international_phone": None if phone else details.phone,
        "email": details.email,
        **{f"ssn_{number}": part for number, part in enumerate(ssn, 1)},
        **{f"phone_{number}": part for number, part in enumerate(phone.groups() if phone else (), 1)},
    }
    born = _dated(details.date_of_birth)
    values |= {f"birth_{part}": value for part, value in born.items()} | {"date_of_birth": born.get("date")}
    if address := details.us_address:
        code, _, plus_four = address.zip.partition("-")
        values |= {"street": address.street, "apartment": address.apartment, "city": address.city}
        values |= {"state": address.state, "country": "US", "zip": code, "zip_4": plus_four}
    return values


def _divided(name: str) -> tuple[str, str, str]:
    suffix = _SUFFIX.search(name)
    family, comma, given = _SUFFIX.sub("", name).partition(", ")
    words = [*given.split(), family] if comma else family.split()
    last = words.pop() + (suffix[0] if suffix else "")
    return " ".join(words[:1]), " ".join(words[1:]), last


def issue_row(issue: IssueAdvice, form: Lane) -> Values:
    condition = _FRAME.sub("", issue.issue)
    if form is Lane.CLAIM:
        note = "Claim for increase: the service-connected condition has worsened" if issue.outcome else None
        return {"text": condition[:1].upper() + condition[1:], "note": note}
    # What is left to dispute in a grant is its percentage or its date.
    granted = issue.outcome in _GRANTS and condition != issue.issue
    text = f"Evaluation and effective date of {condition}" if granted else issue.issue
    # A form asks for the date of the notice letter, which a rating decision alone does not give.
    return {"text": text, **_dated(None if issue.date_is_estimate else issue.decision_date)}


def new_evidence(issues: Sequence[IssueAdvice]) -> list[Exhibit]:
    """Where the adviser has said that there is new evidence, the papers in doubt are taken to be it."""
    found = (
        exhibit
        for issue in issues
        for exhibit in issue.evidence
        if exhibit.counts or (exhibit.counts is None and issue.answers.get("has_new_evidence"))
        if issue.answers.get("has_new_evidence") is not False
    )
    return list({exhibit.sources[0].fact_id: exhibit for exhibit in found}.values())


def evidence_row(exhibit: Exhibit) -> Values:
    kind = exhibit.evidence_type.label if exhibit.evidence_type else "Statement or record"
    return {"text": f"{kind}{f' from {exhibit.author}' if exhibit.author else ''} (enclosed)", **_dated(exhibit.date)}


def _dated(day: datetime.date | None) -> Values:
    return {"date": f"{day:%m/%d/%Y}", "month": f"{day:%m}", "day": f"{day:%d}", "year": f"{day:%Y}"} if day else {}
