"""The VA form selection topic."""

from casefacts.programmes.enquiry import Enquiry
from casefacts.programmes.va.rules.assessment import VaAssessment, check_va
from casefacts.programmes.va.rules.interview import Answers

__all__ = ["Answers", "VaAssessment", "assess"]


def assess(enquiry: Enquiry, answers: Answers) -> VaAssessment:
    return check_va(enquiry.documents or (), answers, enquiry.as_of)
