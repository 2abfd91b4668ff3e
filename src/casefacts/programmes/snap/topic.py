"""The SNAP topic. Every check imports this, so the rules are imported only when they are used."""

from casefacts.combining import combine
from casefacts.domain.assessment import Assessment
from casefacts.domain.money import Currency
from casefacts.programmes.enquiry import Enquiry
from casefacts.programmes.snap.rules.interview import Answers

__all__ = ["Answers", "assess"]


def assess(enquiry: Enquiry, answers: Answers) -> Assessment:
    from casefacts.programmes.snap.rules.assessment import check_snap
    from casefacts.programmes.snap.shown import read_papers

    documents, as_of, name = enquiry.documents or (), enquiry.as_of, enquiry.client_name
    shared = (answers.household_size or 1) > 1
    case = combine(
        documents,
        enquiry.decisions,
        as_of=as_of,
        client_name=name,
        currency=Currency.USD,
        household=shared,
        housemates=answers.names,
    )
    typed = {"earned_income": enquiry.income, "resources": enquiry.assets}
    answers = answers.model_copy(update={field: amount for field, amount in typed.items() if amount is not None})
    shown = read_papers(case, documents, answers, answers.application_date or as_of)
    return check_snap(shown, answers, as_of, name, enquiry.settings.snap_packs)
