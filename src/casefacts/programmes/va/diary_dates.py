"""A veteran's time limits, for the diary."""

import datetime
from collections import defaultdict
from collections.abc import Iterator

from casefacts.domain.documents import VA_PAPERS, Kind
from casefacts.programmes.va.rules.assessment import VaAssessment
from casefacts.programmes.va.rules.interview import Answers


def applies(kinds: set[Kind], answers: Answers) -> bool:
    return bool(kinds & VA_PAPERS or answers.model_fields_set)


def dates(result: VaAssessment, answers: Answers, opened: datetime.date) -> Iterator[tuple[datetime.date, str]]:
    """A limit that ran out before the client came is history. One that has run out since stays in view."""
    issues = defaultdict(list)
    for issue in result.issues:
        for deadline in issue.timeline:
            if deadline.date >= opened:
                issues[deadline.date, deadline.title, issue.date_confirmed].append(issue.issue)
    for (date, title, confirmed), names in issues.items():
        caveat = "" if confirmed else " (provisional until the notice date is confirmed)"
        yield date, f"{title}: {'; '.join(names)}{caveat}"
