"""Whether VA had a piece of evidence when it decided. Its list says so, and a date alone does not: 38 CFR 3.2501."""

import calendar
import datetime
import re
from collections.abc import Sequence
from enum import StrEnum, auto

from casefacts.domain.facts import Fact, Field
from casefacts.domain.va import DISCUSSED, EvidenceType
from casefacts.programmes.va.rules.decided_issues import Paper


class Newness(StrEnum):
    NEW = auto()  # dated after the decision, or missing from its list of evidence
    CONSIDERED = auto()  # in that list
    OLDER = auto()  # older than the decision, whose list is not at hand or may cover it
    UNKNOWN = auto()


_MONTHS = [name.lower() for name in calendar.month_abbr]
_DATE = re.compile(
    rf"\b(?:(?:(?P<first>\d\d?) )?(?P<name>{'|'.join(_MONTHS[1:])})[a-z]*\.? (?:(?P<day>\d\d?),? ?)?"
    r"|(?P<month>\d\d?)[/-](?:(?P<second>\d\d?)[/-])?)?(?P<year>(?:19|20)\d\d)\b"
)
_RECEIVED = re.compile(r"\b(?:received|submitted|rec.d|uploaded)\b[^0-9]*$")
_SOMEONE = re.compile(
    r"\b(?:from|by|of|Dr\.?) (?:the |your \w+,? )?(?!VA\b|Dr\b)(?=[A-Z])(?![A-Z][a-z]+\.? \d)|, [A-Z][a-z]+ [A-Z]"
)
_NOT_A_NAME = {"dr", "md", "do", "phd", "psyd", "aud", "np", "pa", "jr", "llc", "inc", "pc", "the", "of", "and", "ret"}
_MEDICAL = {EvidenceType.MEDICAL_RECORDS, EvidenceType.NEXUS_LETTER, EvidenceType.DBQ}


def newness_of(paper: Paper, notice: datetime.date | None, listed: Sequence[Fact]) -> tuple[Newness, Fact | None]:
    """With the entry of VA's list that is, or may be, this paper."""
    date = paper.date
    if is_later(paper, notice):
        return Newness.NEW, None
    verdicts = {entry: _is_listed_as(paper, entry) for entry in listed}
    if entry := next((entry for entry in listed if verdicts[entry]), None):
        return Newness.CONSIDERED, entry
    entry = next((entry for entry in listed if verdicts[entry] is None), None)
    if is_a_list(listed) and entry is None:
        return Newness.NEW, None
    return Newness.OLDER if date and notice else Newness.UNKNOWN, entry


def is_a_list(considered: Sequence[Fact]) -> bool:
    return any(entry.role != DISCUSSED for entry in considered)


def is_later(paper: Paper, notice: datetime.date | None) -> bool:
    """Which of a paper's dates is its own does not matter, if all of them follow the notice."""
    dates = [one.date for one in paper.readings(Field.DOCUMENT_DATE)]
    return bool(paper.date or len(dates) > 1) and all(one and notice and one > notice for one in dates)


def _is_listed_as(paper: Paper, entry: Fact) -> bool | None:
    """None where the entry says too little to tell."""
    kind, text = paper.readings(Field.EVIDENCE_TYPE)[0], entry.item or entry.evidence.quote
    alike = entry.value == kind.value
    if kind.value == EvidenceType.DD214:
        return alike or (None if entry.role == "service_records" else False)
    when = _dated_as(paper.date, text.lower())
    if when is False:
        return False
    if _names_its_author(paper, text):
        return True if alike or when or {entry.value, kind.value}.isdisjoint(_MEDICAL) else None
    if (
        entry.role == DISCUSSED
        or entry.value not in set(EvidenceType)
        or (entry.value in _MEDICAL) != (kind.value in _MEDICAL)
    ):
        return False
    if when and alike and entry.value != EvidenceType.MEDICAL_RECORDS:
        return None if _SOMEONE.search(text) and paper.part.offered(Field.AUTHOR) else True
    # VA's own records, the service's and a private clinic's are listed apart.
    if not alike or (entry.role and kind.role and entry.role != kind.role):
        return None if when and _is_one_day(text) else False
    if entry.role in ("service_records", "va_records") and kind.role == entry.role:
        return True if when or entry.role == "service_records" else None
    if _SOMEONE.search(text) and paper.part.offered(Field.AUTHOR) and not when:
        return False
    return None


def _names_its_author(paper: Paper, entry: str) -> bool:
    """A person by surname, or a clinic by the first words of its name."""
    printed = set(re.findall(r"[^\W\d_]+", entry.lower()))
    for author in paper.part.offered(Field.AUTHOR):
        words = [word for word in re.findall(r"[^\W\d_]{2,}", author.value.lower()) if word not in _NOT_A_NAME]
        telling = words[-1:] if author.role == "clinician" else words if author.role == "witness" else words[:2]
        if telling and set(telling) <= printed:
            return True
    return False


def _is_one_day(entry: str) -> bool:
    dates = list(_DATE.finditer(entry.lower()))
    return len(dates) == 1 and bool(dates[0]["day"] or dates[0]["second"])


def _dated_as(date: datetime.date | None, entry: str) -> bool | None:
    """Whether the entry's dates take in the paper's. The day on which VA received it only rules out later papers."""
    if date is None:
        return None
    periods: list[tuple[tuple[int, ...], tuple[int, ...]]] = []
    day, receipts = (date.year, date.month, date.day), []
    for printed in _DATE.finditer(entry):
        month = _MONTHS.index(printed["name"]) if printed["name"] else int(printed["month"] or 0)
        of_month = int(printed["day"] or printed["first"] or printed["second"] or 0)
        first, last = (int(printed["year"]), month, of_month), (int(printed["year"]), month or 12, of_month or 31)
        before = entry[: printed.start()]
        if _RECEIVED.search(before):
            receipts.append(last)
        elif re.search(r"(?:\b(?:to|through|thru|until)|[-–]) ?$", before) and (periods or "through" in before):
            periods.append((periods.pop()[0] if periods else (0,), last))
        else:
            periods.append(
                (first, (9999,) if re.match(r" (?:to|through) (?:the )?present", entry[printed.end() :]) else last)
            )
    if periods:
        return any(first <= day <= last for first, last in periods)
    return False if receipts and day > max(receipts) else None
