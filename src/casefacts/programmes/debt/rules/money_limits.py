"""The three money limits, judged on ranges, and the review items on which they turn."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from decimal import Decimal

from casefacts.domain.assessment import Criterion, Outcome
from casefacts.domain.case import Line
from casefacts.domain.kinds import AssetKind
from casefacts.domain.money import LARGEST_AMOUNT, ZERO, show
from casefacts.domain.ranges import Range
from casefacts.domain.review import ReviewItem, Source, Total
from casefacts.programmes.debt.rules.law import ACT
from casefacts.programmes.debt.rules.position import DRAWS_ON, LIMITS, LIST_NAMES, Limit, Position, lines_of
from casefacts.programmes.debt.rules.result import Bands, show_range

TITLES: dict[Limit, str] = {"debt": "Debt", "income": "Monthly surplus income", "assets": "Assets"}
_PROVISIONS = {"debt": "para 6", "income": "para 7; r.9.7", "assets": "para 8; rr.9.8 and 9.9"}
_MOST_TRIALS = 25
_NOTHING_KNOWN = {
    Total.DEBT: "No debts are known yet.",
    Total.INCOME: "No income is known yet.",
    Total.SPENDING: "There is no budget yet, and income alone does not show what is spare.",
    Total.ASSETS: "No assets are known yet.",
}


def _judge(amount: Range, limit: Decimal, band: Decimal) -> Outcome:
    within = amount.at_most(limit)
    if within is not False:
        return Outcome.ELIGIBLE if within else Outcome.UNKNOWN
    near = amount.at_most(limit + band)
    if near is None:
        return Outcome.REQUIRES_REVIEW
    return Outcome.NEAR_MISS if near else Outcome.NOT_ELIGIBLE


def _verdict(position: Position, name: Limit, amount: Range, bands: Bands) -> tuple[Outcome, str]:
    """The status, and what needs saying about it beyond the figures."""
    limit = position.law[f"{name}_limit"]
    status = _judge(amount, limit, getattr(bands, name))
    if name == "assets" and position.figures.assets is None and status is not Outcome.ELIGIBLE:
        over = status is not Outcome.UNKNOWN
        if over and position.without(AssetKind.CURRENT_ACCOUNT).amount(name).at_most(limit) is not False:
            return Outcome.REQUIRES_REVIEW, (
                "Money in a current account takes it over. If that is for this month's bills, set it aside."
            )
        claims = any(asset.kind is AssetKind.COMPENSATION_CLAIM for asset in position.case.assets)
        if claims and not over and position.without(AssetKind.COMPENSATION_CLAIM).amount(name).at_most(limit):
            return Outcome.REQUIRES_REVIEW, "It turns on how much of a compensation claim counts as property."
    if status is Outcome.UNKNOWN:
        return status, _why_unknown(position, name)
    if status is Outcome.REQUIRES_REVIEW:
        return status, "It may be a near miss, so settle the figure."
    if amount.high == limit:
        return status, "The Act allows exactly the limit, but a penny more would fail."
    return status, "This is a near miss, which does not qualify." if status is Outcome.NEAR_MISS else ""


def _why_unknown(position: Position, name: Limit) -> str:
    totals = DRAWS_ON[name]
    if position.typed(name) is None:
        blockers = [b.reason.rstrip(".") for b in position.case.blockers if not set(b.affects).isdisjoint(totals)]
        if blockers:
            return blockers[0] + (f" (and {len(blockers) - 1} more to deal with)." if blockers[1:] else ".")
        if empty := [total for total in totals if position.empty(total)]:
            return _NOTHING_KNOWN[empty[0]]
    if name == "income" and position.partial_budget:
        return "Nobody has said that the budget is complete."
    if any(map(position.said_incomplete, totals)):
        return "The list may be incomplete."
    return "A figure in it is missing or in doubt."


def _standing(name: Limit, amount: Range, limit: Decimal) -> str:
    title, shown = TITLES[name], show_range(amount)
    within = amount.at_most(limit)
    if within:
        return f"{title}: {shown}, within the {show(limit)} limit."
    if within is None:
        return f"{title}: {shown}; the limit is {show(limit)}."
    gap = show_range(amount - Range.exactly(limit))
    return f"{title}: {shown}, which is {gap} over the {show(limit)} limit."


def limit_criterion(position: Position, name: Limit, bands: Bands, *, has_papers: bool) -> Criterion:
    parameter = position.law.parameters[f"{name}_limit"]
    amount = position.amount(name)
    status, remark = _verdict(position, name, amount, bands)
    typed = position.typed(name) is not None
    subtotal = None
    if not typed and any(map(position.blocked, DRAWS_ON[name])):
        subtotal = position.unblocked().amount(name).low
    if subtotal is not None:
        remark += f" The papers read so far give {show(subtotal)}."
    if typed and has_papers:
        remark += " This figure was typed in, in place of the papers'."
    if typed and name == "assets" and position.vehicles.high != ZERO:
        remark += f" The client's vehicles add {show_range(position.vehicles)} to what was typed."
    return Criterion(
        criterion=name,
        title=TITLES[name],
        status=status,
        explanation=f"{_standing(name, amount, parameter.value)} {remark.strip()}".strip(),
        citation=f"{ACT}, Sch 4ZA {_PROVISIONS[name]}; {parameter.source}",
        threshold_name=f"{name}_limit",
        threshold_value=parameter.value,
        operator="<=",
        client_value=amount.value,
        low=amount.low,
        high=amount.high,
        known_subtotal=subtotal,
        gap=amount.low - parameter.value if amount.low is not None and amount.low > parameter.value else None,
        overridden=typed and has_papers,
        evidence=position.evidence(name),
    )


def weigh_review_items(position: Position, bands: Bands) -> tuple[ReviewItem, ...]:
    """The case's open questions, with those that could change the outcome marked and first."""
    decisive = {item.id for name in LIMITS for item in _decisive_items(position, name, bands)}
    decisive |= {item.id for item in position.case.review_items if item.could_change_outcome}
    items = (replace(item, could_change_outcome=item.id in decisive) for item in position.case.review_items)
    return tuple(sorted(items, key=lambda item: not item.could_change_outcome))


def _decisive_items(position: Position, name: Limit, bands: Bands) -> list[ReviewItem]:
    items = [item for item in position.case.review_items if not set(item.affects).isdisjoint(DRAWS_ON[name])]
    if not items or position.typed(name) is not None:
        return []
    doubtful = [
        line for total in DRAWS_ON[name] for line in lines_of(position.case, total) if line.amount.value is None
    ]
    everything = {line.id for line in doubtful}

    def status(worst: Collection[str]) -> tuple[Outcome, bool]:
        settled = _settled(position.unblocked(), name, worst)
        amount = settled.amount(name)
        return _verdict(settled, name, amount, bands)[0], name == "debt" and amount.high == ZERO

    best_case, worst_case = status(()), status(everything)
    if best_case == worst_case:
        return []

    def tips_it(own: set[str]) -> bool:
        return bool(own) and (status(own) != best_case or status(everything - own) != worst_case)

    # A trial goes through every line. So only the widest doubts are tried, and the rest go as the last of those did.
    tipping, tips = [], False
    for number, (item, own) in enumerate(_widest_first(items, doubtful)):
        tips = tips_it(own) if number < _MOST_TRIALS else tips
        tipping += [item] if tips else []
    # Where no one question tips it, several together do.
    return tipping or items


def _widest_first(items: list[ReviewItem], lines: list[Line]) -> list[tuple[ReviewItem, set[str]]]:
    """Each question, with the ids of the lines that it is about."""
    resting: dict[Source, set[str]] = defaultdict(set)
    for line in lines:
        for source in line.sources:
            resting[source].add(line.id)
    width = {line.id: (line.amount.high or LARGEST_AMOUNT) - (line.amount.low or ZERO) for line in lines}
    about = [
        (item, {id for option in item.options for source in option.evidence for id in resting[source]})
        for item in items
    ]
    return sorted(about, key=lambda pair: -sum(width[id] for id in pair[1]))


def _settled(position: Position, name: Limit, worst: Collection[str]) -> Position:
    """With each doubtful line at one end of its range: the client's worst end if it is named, else their best."""

    def settle(line: Line, total: Total) -> Line:
        highest = (line.id in worst) != (total is Total.SPENDING)
        high = LARGEST_AMOUNT if line.amount.high is None else line.amount.high
        amount = Range.exactly(high if highest else line.amount.low or ZERO)
        return line if amount == line.amount else replace(line, amount=amount)

    case = position.case
    for total in DRAWS_ON[name]:
        case = replace(case, **{LIST_NAMES[total]: tuple(settle(line, total) for line in lines_of(case, total))})  # type: ignore[arg-type]
    return replace(position, case=case)
