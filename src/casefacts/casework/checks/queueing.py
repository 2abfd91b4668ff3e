"""The one review queue: all that awaits the adviser, in order of its effect on the verdict."""

import re
from collections.abc import Sequence
from decimal import Decimal

from casefacts.combining import combine
from casefacts.domain.assessment import Assessment
from casefacts.domain.case import Case
from casefacts.domain.documents import FileStatus
from casefacts.domain.money import ZERO
from casefacts.domain.review import ReviewItem, Total
from casefacts.programmes.debt.rules import DebtAssessment
from casefacts.programmes.enquiry import Enquiry

_AMOUNT = re.compile(r"-?[0-9]+\.[0-9]{2}")


def review_queue(result: Assessment, enquiry: Enquiry, housemates: Sequence[str]) -> tuple[str, ...] | None:
    """Questions that could change the outcome, then files that leave totals unknown, then the other questions."""
    if enquiry.documents is None:
        return None
    case = _case(result, enquiry, housemates)
    waiting = {each.id for each in enquiry.documents if each.status in (FileStatus.QUEUED, FileStatus.READING)}
    blockers = sorted((b for b in case.blockers if b.document_id not in waiting), key=lambda b: -len(b.affects))
    items = {item.id: item for item in (*case.review_items, *result.review_items)}
    limits = {each.criterion: each.threshold_value for each in result.criteria if each.threshold_value}
    questions = sorted(items.values(), key=lambda item: -_share_of_a_limit(item, limits))
    return (
        *(item.id for item in questions if item.could_change_outcome),
        *(blocker.id for blocker in blockers),
        *(item.id for item in questions if not item.could_change_outcome),
    )


def _case(result: Assessment, enquiry: Enquiry, housemates: Sequence[str]) -> Case:
    if isinstance(result, DebtAssessment):
        return result.case
    documents, name = enquiry.documents or (), enquiry.client_name
    return combine(
        documents,
        enquiry.decisions,
        as_of=enquiry.as_of,
        client_name=name,
        currency=enquiry.topic.country.currency,
        housemates=housemates,
    )


def _share_of_a_limit(item: ReviewItem, limits: dict[str, Decimal]) -> Decimal:
    """How far its answers lie apart, against the tightest limit that it bears on."""
    offered = _amounts([option.value for option in item.options])
    quoted = _amounts([source.value for option in item.options for source in option.evidence])
    spread = max(offered) - min(offered) if len(offered) > 1 else max(map(abs, offered or quoted), default=ZERO)
    bears_on = [limits.get(Total.INCOME if total is Total.SPENDING else total, Decimal(1)) for total in item.affects]
    return spread / min(bears_on) if bears_on else ZERO


def _amounts(values: list[str | None]) -> list[Decimal]:
    return [Decimal(value) for value in values if value and _AMOUNT.fullmatch(value)]
