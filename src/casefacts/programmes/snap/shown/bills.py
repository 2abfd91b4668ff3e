"""What the household pays: its rent, its dependent care, and which utilities."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from casefacts.domain.dates import us_date
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Fact, Field
from casefacts.domain.money import ZERO, Frequency, monthly
from casefacts.domain.names import organisation
from casefacts.programmes.snap.rules.partly_known import BEYOND_ANY_LIMIT, Figure, Recurring, added
from casefacts.programmes.snap.rules.terms import UtilityTier, dollars
from casefacts.programmes.snap.shown.filed import Filed, Paper

Stated = list[tuple[Paper, Fact]]

_HEAT = {"heating_fuel", "cooling"}
_ENERGY = {*_HEAT, "electricity", "gas"}


def rent(filed: Filed) -> Figure[Recurring] | None:
    """As it stands in the month of application: a change that starts later is noted, and not yet counted."""
    month, papers = filed.applied.replace(day=1), filed.stating(Field.RENT)
    coming = [paper for paper in papers if (start := _start(paper)) and start.replace(day=1) > month]
    stated = [(paper, fact) for paper in papers for fact in paper.part.offered(Field.RENT) if paper not in coming]
    replaced = {fact.amount for paper, _ in stated for fact in paper.part.offered(Field.EARLIER_RENT)}
    stated = [(paper, fact) for paper, fact in stated if _dated(paper) or fact.amount not in replaced] or stated
    until_then = [(paper, fact) for paper in coming for fact in paper.part.offered(Field.EARLIER_RENT)]
    note = "".join(
        f" It will be {dollars(fact.amount)} from {us_date(start)}."
        for paper in coming
        if (fact := paper.part.accepted(Field.RENT)) and (start := _start(paper))
    )
    if not (stated := until_then or _latest(stated)):
        return _open([], f"No paper gives the rent for {filed.applied:%B}.{note}") if coming else None
    figure = _cost(filed, stated, "rent", Frequency.MONTHLY)
    return replace(figure, basis=figure.basis + note)


def dependent_care(filed: Filed) -> Figure[Recurring] | None:
    """Two senders may be two providers, or a provider and the subsidy that pays it, so their sum is only the most."""
    senders: dict[str, Stated] = defaultdict(list)
    for paper in filed.stating(Field.CARE_COST):
        senders[organisation(paper.text(Field.ISSUER))] += [(paper, f) for f in paper.part.offered(Field.CARE_COST)]
    costs = [_cost(filed, _latest(stated), "cost of care", None) for stated in senders.values()]
    if len(costs) < 2:
        return next(iter(costs), None)
    least = min((cost.least for cost in costs), key=lambda cost: monthly(*cost))
    most = added([cost.most for cost in costs])
    evidence = tuple(source for cost in costs for source in cost.evidence)
    return Figure(least, most, "Several papers give a cost of care.", evidence, any(c.open_ended for c in costs))


def _start(paper: Paper) -> datetime.date | None:
    start = paper.part.accepted(Field.PERIOD_START)
    return start.date if start and paper.part.kind is Kind.LEASE else None


def _dated(paper: Paper) -> datetime.date | None:
    return _start(paper) or paper.date


def _latest(stated: Stated) -> Stated:
    dates = [day for paper, _ in stated if (day := _dated(paper))]
    return [(p, fact) for p, fact in stated if _dated(p) == max(dates)] if len(dates) == len(stated) else stated


def _open(stated: Stated, basis: str) -> Figure[Recurring]:
    evidence = tuple(paper.source(fact) for paper, fact in stated)
    return Figure(Recurring(ZERO), Recurring(BEYOND_ANY_LIMIT), basis, evidence, open_ended=True)


def _cost(filed: Filed, stated: Stated, what: str, usual: Frequency | None) -> Figure[Recurring]:
    if not all(fact.status.accepted and fact.amount >= 0 for _, fact in stated):
        return _open(stated, f"The {what} on the papers needs review.")
    costs = {Recurring(fact.amount, often) for _, fact in stated if (often := fact.frequency or usual)}
    if not costs:
        return _open(stated, f"The papers do not say how often the {what} is paid.")
    least, *_, most = sorted([*costs, *costs], key=lambda cost: monthly(*cost))
    basis = f"The {what} on the latest paper." if least == most else f"The papers differ on the {what}."
    evidence = tuple(paper.source(fact) for paper, fact in stated)
    return Figure(least, most, basis, evidence, billed_to=filed.named(stated[0][0].text(Field.HOLDER)))


def utility_tier(filed: Filed) -> Figure[UtilityTier] | None:
    """A gas or electricity bill does not show whether it pays for heating or cooling, so that stays a question."""
    paid, included = (_utilities(filed.papers, field) for field in (Field.UTILITY_KIND, Field.UTILITY_INCLUDED))
    kinds, free = ({fact.value for _, fact in each} for each in (paid, included))
    if not kinds and not free:
        return None
    basis = [f"The papers show {_listed(kinds)}."] * bool(kinds) + [f"The rent includes {_listed(free)}."] * bool(free)
    kinds, free = _spelled_out(kinds, free), _spelled_out(free, kinds)
    if kinds & _HEAT - free:
        least = UtilityTier.HEATING_COOLING
    elif len(sure := kinds - free) > 1:
        least = UtilityTier.LIMITED
    else:
        least = UtilityTier.NONE if not sure else UtilityTier.PHONE if sure == {"phone"} else UtilityTier.SINGLE
    no_heat = free >= {"heating_fuel", "electricity"} and not kinds & _ENERGY
    evidence = tuple(paper.source(fact) for paper, fact in (*paid, *included))
    return Figure(least, UtilityTier.LIMITED if no_heat else UtilityTier.HEATING_COOLING, " ".join(basis), evidence)


def _utilities(papers: Sequence[Paper], field: Field) -> Stated:
    """Internet service earns no allowance: 7 U.S.C. 2014(e)(6)(E)."""
    return [(p, f) for p in papers for f in p.part.offered(field) if f.status.accepted and f.value != "internet"]


def _spelled_out(own: set[str], others: set[str]) -> set[str]:
    """All utilities take in the heat, unless the other party pays for something that may be its fuel."""
    return own - {"all"} | (_ENERGY if "all" in own and not others & {"all", *_ENERGY} else set())


def _listed(kinds: set[str]) -> str:
    return ", ".join(sorted(kinds)).replace("heating_fuel", "heat").replace("all", "all utilities")
