"""What to do next. Nothing here tells a client to pay a creditor, which can be a preference and cost the order."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from casefacts.domain.assessment import Criterion, NearMiss, Outcome, Recommendation, Strategy, Unconfirmed
from casefacts.domain.case import Case, Notice
from casefacts.domain.dates import uk_date
from casefacts.domain.kinds import AssetKind, DebtKind
from casefacts.domain.money import ZERO, show
from casefacts.domain.review import ReviewItem
from casefacts.programmes.debt.rules.other_conditions import SIGNPOSTS
from casefacts.programmes.debt.rules.position import LIMITS, Position
from casefacts.programmes.debt.rules.result import Bands, PossiblePreference

_STALE_DAYS = 90
_CAUTIONS = {
    "debt": "Warning: a payment to one creditor to get under the limit can be a preference, and can cost the client "
    "the order. Take specialist advice before any money moves.",
    "income": "Warning: only real needs may go in the budget. Repayments of debts are not allowed as spending.",
    "assets": "Warning: giving an asset away, selling it cheaply or using it to favour one creditor can cost the "
    "client the order.",
}
_CHECKS = {
    "debt": (
        "Check whether the debt total is overstated",
        "Look for excluded debts, which do not count: student loans, fines, maintenance and Social Fund loans.",
        "Look for duplicates, such as one debt listed by both the lender and a collector.",
        "Ask for up-to-date figures for stale balances, and for letters about debts already written off.",
    ),
    "income": (
        "Check whether the budget misses any real needs",
        "Ask about costs that come less often than monthly: clothes, repairs, dental care and school costs.",
        "Include needs that the client goes without because they cannot afford them.",
        "Check that disability benefits are offset and that variable earnings are averaged.",
    ),
    "assets": (
        "Check whether the assets are overstated",
        "Value belongings at what they would sell for, not at what they cost.",
        "Set aside money in an account that is needed for this month's bills.",
        "Leave out what the rules ignore: one modest vehicle, work tools, basic household goods and pensions.",
    ),
}


def near_misses(criteria: Sequence[Criterion], position: Position, bands: Bands) -> Iterator[NearMiss]:
    for criterion in criteria:
        name, gap, limit = criterion.criterion, criterion.gap, criterion.threshold_value
        if gap is None or limit is None or gap > getattr(bands, name):
            continue
        parameter = position.law.parameters[f"{name}_limit"]
        description, *checks = _CHECKS[name]
        figures = (f"Current: {show(limit + gap)}", f"Target: {show(limit)}")
        strategies = [Strategy(f"{description} by {show(gap)}", (*figures, *checks, _CAUTIONS[name]), "medium")]
        if name == "debt" and position.figures.debt is None:
            strategies[:0] = _debt_leads(position.case, gap)
        title = f"{parameter.title} ({parameter.start.year})"
        yield NearMiss(title, getattr(bands, name), gap, tuple(strategies))


def _debt_leads(case: Case, gap: Decimal) -> Iterator[Strategy]:
    """What this client's own list suggests."""
    if old := [debt for debt in case.debts if debt.said_to_be_time_barred]:
        enough = sum((debt.amount.low or ZERO for debt in old), ZERO) >= gap
        steps = tuple(f"{debt.name}: get a creditor's letter or a court order." for debt in old)
        yield Strategy("Obtain evidence that the old debt is unenforceable", steps, "high" if enough else "low")
    if financed := [debt for debt in case.debts if debt.kind is DebtKind.HIRE_PURCHASE and not debt.arrears]:
        steps = tuple(f"{debt.name}: confirm that it has no arrears and is an allowable cost." for debt in financed)
        yield Strategy("Check whether up-to-date hire purchase can be left out", steps, "medium")
    if stale := [debt for debt in case.debts if (debt.age_days or 0) > _STALE_DAYS]:
        steps = tuple(f"{debt.name}: the balance is {debt.age_days} days old." for debt in stale)
        yield Strategy("Refresh stale balances, which may have gone up or down", steps, "low")


def describe_notice(notice: Notice) -> str:
    text = notice.description.rstrip(".")
    if notice.deadline is None:
        return f"{text}."
    passed = notice.days_left is not None and notice.days_left < 0
    return f"{text} (the deadline {'was' if passed else 'is'} {uk_date(notice.deadline)})."


def recommendations(
    position: Position,
    criteria: Sequence[Criterion],
    misses: Sequence[NearMiss],
    items: Sequence[ReviewItem],
    to_confirm: Sequence[Unconfirmed],
    payments: Sequence[PossiblePreference],
) -> Iterator[Recommendation]:
    """The most pressing first."""
    case = position.case
    for notice in case.urgent:
        step = "Deal with this first. Consider Breathing Space, which pauses most enforcement."
        yield Recommendation("urgent", "high", describe_notice(notice), (step,))
    if position.answers.lives_in in SIGNPOSTS:
        yield Recommendation("signpost", "high", SIGNPOSTS[position.answers.lives_in])
    if case.blockers:
        reasons = tuple(blocker.reason for blocker in case.blockers)
        yield Recommendation("deal_with_files", "high", "Deal with the files that leave totals unknown", reasons)
    if decisive := tuple(item.question for item in items if item.could_change_outcome):
        yield Recommendation("review", "high", "Answer the questions that could change the outcome", decisive)
    for miss in misses:
        *leads, general = miss.strategies
        steps = (*general.actions[:2], *(f"{lead.description}." for lead in leads), *general.actions[2:])
        yield Recommendation("near_miss_action", "high", general.description, steps)
    yield from _from_criteria(criteria, case)
    if payments:
        steps = tuple(f"{uk_date(p.date)}, {show(p.amount)}, {p.description}: {p.reason}" for p in payments)
        action = "Ask about payments that may be a preference"
        yield Recommendation("possible_preference", "high", action, (*steps, months_scanned(case)))
    if case.chase:
        yield Recommendation("chase", "medium", "Ask for what is missing", tuple(each.request for each in case.chase))
    if to_confirm and all(criterion.status is not Outcome.NOT_ELIGIBLE for criterion in criteria):
        yield Recommendation("interview", "medium", "Finish the interview", tuple(each.question for each in to_confirm))


def _from_criteria(criteria: Sequence[Criterion], case: Case) -> Iterator[Recommendation]:
    def explanations(status: Outcome) -> tuple[str, ...]:
        return tuple(with_title(criterion) for criterion in criteria if criterion.status is status)

    if failed := explanations(Outcome.NOT_ELIGIBLE):
        old = ["Obtain evidence that the old debt is unenforceable."] * any(
            d.said_to_be_time_barred for d in case.debts
        )
        yield Recommendation("other_options", "high", "Compare the other debt options", (*failed, *old))
    if doubtful := explanations(Outcome.REQUIRES_REVIEW):
        yield Recommendation("review", "high", "Look more closely before applying", doubtful)
    if unknown := explanations(Outcome.UNKNOWN):
        yield Recommendation("missing_information", "medium", "Find out what is not yet known", unknown)


def with_title(criterion: Criterion) -> str:
    """A limit's explanation already opens with its title."""
    return criterion.explanation if criterion.criterion in LIMITS else f"{criterion.title}: {criterion.explanation}"


def months_scanned(case: Case) -> str:
    return (
        f"Statements were scanned for preferences in {', '.join(case.months_seen) or 'no dated month'}. "
        "The law looks back two years, so ask the client about the rest."
    )


def warnings(position: Position) -> Iterator[str]:
    case, answers = position.case, position.answers
    yield from case.warnings
    if answers.lives_in in SIGNPOSTS:
        place = answers.lives_in.replace("_", " ").title()
        yield f"{place} may not recognise the order, even where England and Wales can make one."
    has_home = any(asset.kind is AssetKind.HOME for asset in case.assets)
    if not has_home and any(debt.kind is DebtKind.MORTGAGE for debt in case.debts):
        yield "There is a mortgage but no home among the assets. Ask whether the client owns one."
    if any(asset.kind is AssetKind.VEHICLE and not asset.owned for asset in case.assets):
        yield "If hire purchase on a vehicle ends during the DRO year, the vehicle becomes the client's property."
    if case.months_seen:
        yield months_scanned(case)
    if position.law.as_of.year < 2012:
        yield "The limits are those of the time, but pensions and excluded debts are treated as they are today."
