"""What the household pays: its rent, and which utilities."""

from casefacts.domain.facts import Field
from casefacts.domain.money import Frequency, monthly
from casefacts.programmes.snap.rules.partly_known import Figure, Recurring, amount_from
from casefacts.programmes.snap.rules.terms import UtilityTier
from casefacts.programmes.snap.shown.filed import Filed


def rent(filed: Filed) -> Figure[Recurring] | None:
    stated = [(paper, fact) for paper in filed.papers for fact in paper.part.offered(Field.RENT)]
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
    billed_to = filed.named(stated[0][0].text(Field.HOLDER))
    return Figure(rents[0], rents[-1], basis, evidence, billed_to=billed_to)


def utility_tier(filed: Filed) -> Figure[UtilityTier] | None:
    """A gas or electricity bill does not show whether it pays for heating, so that stays a question."""
    billed = [
        paper.source(fact)
        for paper in filed.papers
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
