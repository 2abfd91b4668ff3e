"""Dates for the diary. `opened` is the day when the client was added."""

import datetime
from collections.abc import Iterator

from casefacts.programmes.savings.topic import Answers

from casefacts.domain.assessment import Assessment
from casefacts.domain.documents import Kind


def applies(kinds: set[Kind], answers: Answers) -> bool:
    return answers.applied_on is not None


def dates(result: Assessment, answers: Answers, opened: datetime.date) -> Iterator[tuple[datetime.date, str]]:
    assert answers.applied_on
    yield answers.applied_on + datetime.timedelta(days=10), "Send proof of savings"
