"""The DRO and bankruptcy topics."""

from casefacts.combining import combine
from casefacts.programmes.debt.rules import Answers, Bands, DebtAssessment, Figures, check_dro
from casefacts.programmes.enquiry import Enquiry
from casefacts.settings import Settings

__all__ = ["Answers", "assess"]


def near_miss_bands(settings: Settings) -> Bands:
    return Bands(settings.near_miss_debt, settings.near_miss_income, settings.near_miss_assets)


def assess(enquiry: Enquiry, answers: Answers) -> DebtAssessment:
    case = None
    if enquiry.documents is not None:
        case = combine(enquiry.documents, enquiry.decisions, as_of=enquiry.as_of, client_name=enquiry.client_name)
    return check_dro(
        case,
        Figures(enquiry.debt, enquiry.income, enquiry.assets),
        answers,
        as_of=enquiry.as_of,
        bands=near_miss_bands(enquiry.settings),
        topic=enquiry.topic,
        include_diagram=enquiry.include_diagram,
    )
