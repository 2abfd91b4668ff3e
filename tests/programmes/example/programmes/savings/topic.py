"""The check, and the clients whose check it is."""

import datetime
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, Field

from casefacts.domain.assessment import Assessment, Criterion, Outcome, overall
from casefacts.domain.documents import Kind
from casefacts.programmes.enquiry import Enquiry

LIMIT = Decimal(700)


class Answers(BaseModel, extra="forbid"):
    saved: Decimal | None = Field(default=None, ge=0, title="Savings, in pounds")
    applied_on: datetime.date | None = None
    has_had_one: bool | None = None
    paid_by: Literal["cheque", "transfer"] | None = None
    banks: tuple[str, ...] = ()


def assess(enquiry: Enquiry, answers: Answers) -> Assessment:
    if answers.saved is None:
        status, said = Outcome.UNKNOWN, "The savings are not known."
    elif answers.saved > LIMIT:
        status, said = Outcome.NOT_ELIGIBLE, "The savings are over the limit."
    else:
        status, said = Outcome.ELIGIBLE, "The savings are within the limit."
    criterion = Criterion(criterion="savings", title="Savings", status=status, explanation=said, citation="Rule 1")
    return Assessment(
        topic=enquiry.topic,
        as_of=enquiry.as_of,
        overall_result=overall([criterion]),
        headline=said,
        answer=said,
        confidence=0,
        criteria=(criterion,),
        rule_version="savings-1",
    )


def takes(kinds: set[Kind], answers: Answers) -> bool:
    return answers.applied_on is not None
