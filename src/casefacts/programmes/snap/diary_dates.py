"""The days by which the agency must act on an application, for the diary."""

import datetime
from collections.abc import Iterator

from casefacts.domain.documents import Kind
from casefacts.programmes.snap.rules.assessment import SnapAssessment
from casefacts.programmes.snap.rules.benefit import EXPEDITED_DAYS
from casefacts.programmes.snap.rules.interview import Answers

_DECISION_DAYS = datetime.timedelta(days=30)


def applies(kinds: set[Kind], answers: Answers) -> bool:
    return answers.application_date is not None


def dates(result: SnapAssessment, answers: Answers, opened: datetime.date) -> Iterator[tuple[datetime.date, str]]:
    filed = answers.application_date
    assert filed
    if result.expedited is not False:
        caveat = "" if result.expedited else ", if the household qualifies"
        yield filed + EXPEDITED_DAYS, f"Expedited benefits due{caveat} (7 CFR 273.2(i)(3))"
    yield filed + _DECISION_DAYS, "The application must be acted on (7 CFR 273.2(g))"
