"""The VA form selection topic. Every check imports this, so the rules are imported only when they are used."""

from casefacts.domain.assessment import Assessment, Criterion
from casefacts.domain.documents import VA_PAPERS, Kind
from casefacts.programmes.enquiry import Enquiry
from casefacts.programmes.va.rules.interview import Answers

__all__ = ["Answers", "assess"]


def assess(enquiry: Enquiry, answers: Answers) -> Assessment:
    from casefacts.programmes.va.rules.assessment import check_va

    return check_va(enquiry.documents or (), answers, enquiry.as_of)


def takes(kinds: set[Kind], answers: Answers) -> bool:
    return bool(kinds & VA_PAPERS)


def looked_up_as(criterion: Criterion) -> str:
    """Nothing is sought in the manuals, since its title is the veteran's own condition."""
    return ""
