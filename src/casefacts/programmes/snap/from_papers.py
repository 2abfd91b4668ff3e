"""The SNAP oracle's inputs as a client's papers show them. The case says which jobs and accounts are distinct."""

import datetime
from collections.abc import Sequence
from decimal import Decimal

from casefacts.domain.case import Case
from casefacts.domain.documents import Document
from casefacts.domain.facts import Field
from casefacts.domain.kinds import AssetKind
from casefacts.domain.money import ZERO, Currency, Frequency, monthly
from casefacts.domain.ranges import Range
from casefacts.domain.review import Total
from casefacts.programmes.snap.income_shown import Paper, read_income
from casefacts.programmes.snap.rules.household import UtilityTier
from casefacts.programmes.snap.rules.partly_known import Figure, Recurring, Shown, amount_from

_LIQUID = (AssetKind.CURRENT_ACCOUNT, AssetKind.SAVINGS, AssetKind.CASH)


def read_papers(case: Case, documents: Sequence[Document], applied: datetime.date) -> Shown:
    papers = [Paper(d, part) for d in documents for part in d.parts if part.currency in (Currency.USD, None)]
    earned, unearned = read_income(case, papers, applied)
    return Shown(case, earned, unearned, _resources(case), _rent(papers), _utility_tier(papers))


def _resources(case: Case) -> Figure[Decimal] | None:
    accounts = [asset for asset in case.assets if asset.kind in _LIQUID]
    others = [asset for asset in case.assets if asset.kind is AssetKind.OTHER]
    blocked = [blocker.reason for blocker in case.blockers if Total.ASSETS in blocker.affects]
    if not accounts and not blocked:
        return Figure(ZERO, ZERO, "The household has none.") if Total.ASSETS in case.confirmed_none else None
    total = Range.total(
        [*(a.amount for a in accounts), *(Range(ZERO, max(ZERO, o.amount.high or ZERO)) for o in others)]
    )
    least = max(ZERO, total.low or ZERO)
    notes = ["The latest balance of each account."] * bool(accounts) + [f"{o.name} may count too." for o in others]
    evidence = tuple(source for asset in accounts + others for source in asset.sources)
    if blocked or total.high is None:
        return amount_from(least, " ".join(notes + blocked), evidence)
    return Figure(least, max(least, total.high), " ".join(notes), evidence)


def _rent(papers: Sequence[Paper]) -> Figure[Recurring] | None:
    stated = [(paper, fact) for paper in papers for fact in paper.part.offered(Field.RENT)]
    dates = [paper.date for paper, _ in stated if paper.date]
    if len(dates) == len(stated):
        stated = [(paper, fact) for paper, fact in stated if paper.date == max(dates)]
    if not stated:
        return None
    evidence = tuple(paper.source(fact) for paper, fact in stated)
    if not all(fact.status.accepted and fact.amount >= 0 for _, fact in stated):
        unknown = amount_from()
        least, most = Recurring(unknown.least), Recurring(unknown.most)
        return Figure(least, most, "The rent on the papers needs review.", evidence, open_ended=True)
    rents = sorted(
        {Recurring(f.amount, f.frequency or Frequency.MONTHLY) for _, f in stated}, key=lambda r: monthly(*r)
    )
    basis = "The rent on the latest paper." if len(rents) == 1 else "The papers give different rents."
    return Figure(rents[0], rents[-1], basis, evidence)


def _utility_tier(papers: Sequence[Paper]) -> Figure[UtilityTier] | None:
    """A gas or electricity bill does not show whether it pays for heating, so that stays a question."""
    billed = [
        paper.source(fact)
        for paper in papers
        for fact in paper.part.offered(Field.UTILITY_KIND)
        if fact.status.accepted and fact.value != "internet"  # 7 U.S.C. 2014(e)(6)(E)
    ]
    kinds = sorted({source.value for source in billed})
    if not kinds:
        return None
    if "heating_fuel" in kinds:
        least = UtilityTier.HEATING_COOLING
    elif len(kinds) > 1:
        least = UtilityTier.LIMITED
    else:
        least = UtilityTier.PHONE if kinds == ["phone"] else UtilityTier.SINGLE
    basis = f"The papers show {', '.join(kinds).replace('_', ' ')}."
    return Figure(least, UtilityTier.HEATING_COOLING, basis, tuple(billed))
