"""The SNAP oracle's inputs as a client's papers show them. The case says which jobs and accounts are distinct."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from casefacts.combining import doubtful_facts
from casefacts.domain.case import Case
from casefacts.domain.documents import Document
from casefacts.domain.money import Currency
from casefacts.domain.review import Total
from casefacts.programmes.snap.rules.interview import Answers
from casefacts.programmes.snap.rules.partly_known import Shown
from casefacts.programmes.snap.rules.terms import IncomeType
from casefacts.programmes.snap.shown import bills, child_support
from casefacts.programmes.snap.shown.earnings import earnings
from casefacts.programmes.snap.shown.filed import Filed, Paper
from casefacts.programmes.snap.shown.money_held import money_held
from casefacts.programmes.snap.shown.other_income import other_income
from casefacts.programmes.snap.shown.streams import as_figure


def read_papers(case: Case, documents: Sequence[Document], answers: Answers, applied: datetime.date) -> Shown:
    papers = [Paper(d, part) for d in documents for part in d.parts if part.currency in (Currency.USD, None)]
    filed = Filed(case, [paper for paper in papers if paper.holders not in case.strangers], answers, applied)
    # A bill earns no deduction until it is known to be the household's.
    own = filed._replace(papers=[paper for paper in filed.papers if paper.holders not in case.doubted_names])
    (earned, read), unearned = earnings(filed), other_income(filed)
    unearned += child_support.received(filed)
    blocked = [blocker.reason for blocker in case.blockers if Total.INCOME in blocker.affects and blocker not in read]
    resources, accounts = money_held(filed)
    asked = {item.id: item for item in (*doubtful_facts(documents), *case.review_items)}
    return Shown(
        replace(case, review_items=tuple(asked.values())),
        earned_income=as_figure(IncomeType.EARNED, earned, blocked),
        unearned_income=as_figure(IncomeType.UNEARNED, unearned, blocked),
        resources=resources,
        rent=bills.rent(own),
        utility_tier=bills.utility_tier(own),
        dependent_care_costs=bills.dependent_care(own),
        child_support_paid=child_support.paid(filed),
        items=(*(stream.item for stream in (*earned, *unearned)), *accounts),
    )
