"""Whether a piece of evidence bears on an issue, and whether it looks new since the decision."""

import datetime
from dataclasses import dataclass
from enum import StrEnum, auto

from casefacts.domain.facts import Fact, Field
from casefacts.domain.review import Source
from casefacts.domain.va import UNEMPLOYABILITY, EvidenceType, Opinion, conditions_in
from casefacts.programmes.va.rules.decided_issues import Issue, Paper


class Newness(StrEnum):
    NEW = auto()  # dated after the decision
    CONSIDERED = auto()  # in the decision's own list of evidence
    OLDER = auto()  # VA may have had it
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Exhibit:
    """One piece of evidence, as it stands to one issue."""

    filename: str
    evidence_type: EvidenceType | None
    """None until its type is verified or confirmed."""
    date: datetime.date | None
    newness: Newness
    on_this_issue: bool | None
    """None where the papers do not show which issue it concerns."""
    opinion: Opinion | None
    sources: tuple[Source, ...]

    @property
    def helps(self) -> bool | None:
        """Whether it is a ground for a supplemental claim. None where only the adviser can say."""
        if self.opinion is Opinion.UNFAVOURABLE or self.newness in (Newness.CONSIDERED, Newness.OLDER):
            return False
        return True if self.newness is Newness.NEW and self.on_this_issue and self.evidence_type else None


def exhibits_for(issue: Issue, notice: datetime.date | None, papers: list[Paper], *, only_issue: bool) -> list[Exhibit]:
    """Evidence that speaks only of other conditions is left out."""
    exhibits = []
    wanted = conditions_in(issue.name)
    for paper in papers:
        types = paper.readings(Field.EVIDENCE_TYPE)
        spoken_of = {fact.value for fact in paper.part.offered(Field.CONDITION)}
        # Any condition can keep someone from working.
        if not types or (wanted and spoken_of and not wanted & spoken_of and UNEMPLOYABILITY not in wanted):
            continue
        dates = paper.readings(Field.DOCUMENT_DATE)
        date = dates[0].date if len(dates) == 1 and dates[0].status.accepted else None
        kind = EvidenceType(types[0].value) if types[0].status.accepted else None
        opinions = [fact for fact in paper.part.offered(Field.NEXUS_OPINION) if _concerns(fact, wanted)]
        exhibits.append(
            Exhibit(
                filename=paper.document.filename,
                evidence_type=kind,
                date=date,
                newness=_newness(kind, date, notice, issue.decision.considered if issue.decision else ()),
                on_this_issue=True if wanted & spoken_of or only_issue or kind is EvidenceType.DD214 else None,
                opinion=_opinion(opinions),
                sources=paper.sources([*types, *dates, *opinions]),
            )
        )
    return exhibits


def _concerns(opinion: Fact, wanted: set[str]) -> bool:
    named = conditions_in(opinion.item or opinion.evidence.quote)
    return not named or not wanted or bool(named & wanted)


def _opinion(facts: list[Fact]) -> Opinion | None:
    """A letter may reject one theory and support another, and one is enough."""
    given = {fact.value for fact in facts}
    return next((opinion for opinion in Opinion if opinion in given), None)


def _newness(
    kind: EvidenceType | None, date: datetime.date | None, notice: datetime.date | None, considered: tuple[Fact, ...]
) -> Newness:
    if date and notice and date > notice:
        return Newness.NEW
    entries = [fact.item or "" for fact in considered if fact.value == kind]
    if kind is EvidenceType.DD214:
        # It is older than any decision on the service that it records, and is listed without a date.
        return Newness.CONSIDERED if entries else Newness.OLDER
    if date and any(printed in entry for entry in entries for printed in _as_va_prints(date)):
        return Newness.CONSIDERED
    return Newness.OLDER if date and notice else Newness.UNKNOWN


def _as_va_prints(date: datetime.date) -> tuple[str, ...]:
    return f"{date:%B} {date.day}, {date.year}", f"{date:%B %d, %Y}", f"{date:%m/%d/%Y}"
