"""From net income to what is paid, and how soon: steps 14, 15 and 17, and the expedited screen."""

import calendar
import datetime
from decimal import Decimal

from casefacts.domain.money import ZERO
from casefacts.programmes.snap.rules import determination as rules
from casefacts.programmes.snap.rules.budget import Budget
from casefacts.programmes.snap.rules.policy import round_up
from casefacts.programmes.snap.rules.terms import Proration, ResourceType
from casefacts.programmes.snap.rules.working_paper import Ledger

CONTRIBUTION_SHARE = Decimal("0.3")
LARGEST_HOUSEHOLD_WITH_MINIMUM = 2
SMALLEST_FIRST_ISSUE = 10
EXPEDITED_INCOME_UNDER = 150
EXPEDITED_RESOURCES_AT_MOST = 100
EXPEDITED_DAYS = datetime.timedelta(days=7)


def allotment(ledger: Ledger, net: Decimal) -> Decimal:
    maximum = ledger.policy.area.maximum_allotment.at(ledger.size)
    share = round_up(net * CONTRIBUTION_SHARE)
    formula = f"{maximum} maximum − {share} (30% of {net}, rounded up), and not below 0"
    return ledger.record(rules.ALLOTMENT, max(ZERO, maximum - share), formula, maximum=maximum, netIncome=net)


def with_minimums(ledger: Ledger, allotted: Decimal) -> tuple[Decimal, Decimal]:
    """The federal benefit, and what the state adds to it from its own funds."""
    if ledger.size <= LARGEST_HOUSEHOLD_WITH_MINIMUM:
        minimum = ledger.policy.area.minimum_benefit
        formula = f"The greater of {allotted} and the minimum of {minimum}"
    else:
        minimum, formula = ZERO, "No federal minimum for three or more people"
    federal = max(allotted, minimum)
    top_up = max(ZERO, _state_minimum(ledger, federal) - federal) if federal else ZERO
    if top_up:
        formula += f"; the state adds {top_up}"
    ledger.record(rules.MINIMUM, federal + top_up, formula, allotment=allotted, minimum=minimum, stateTopUp=top_up)
    return federal, top_up


def _state_minimum(ledger: Ledger, federal: Decimal) -> Decimal:
    given, entry = ledger.household.overrides.state_minimum, ledger.policy.state_minimum
    if given is not None:
        return given
    if not entry or all(member.age < entry.member_aged for member in ledger.members):
        return ZERO
    if entry.amount > federal:
        ledger.rely_on(entry, "own minimum benefit")
    return entry.amount


def prorate(full_month: Decimal, applied: datetime.date, method: Proration) -> tuple[Decimal, str]:
    """7 CFR 273.10(a)(1)(iii): the first month's benefit, and the sum in words."""
    days = 30 if method is Proration.THIRTY_DAY else calendar.monthrange(applied.year, applied.month)[1]
    left = days + 1 - min(applied.day, days)
    amount = full_month * left // days
    formula = f"{full_month} × {left} ÷ {days} days, rounded down"
    return (amount, formula) if amount >= SMALLEST_FIRST_ISSUE else (ZERO, f"{formula}; under 10 is not issued")


def first_month(ledger: Ledger, allotted: Decimal, benefit: Decimal) -> Decimal:
    if not benefit:
        return ledger.record(rules.FIRST_MONTH, ZERO, "No benefit is due", fullMonth=ZERO)
    applied = ledger.household.application_date
    if applied.day > 1:
        ledger.rely_on_option("proration", "The first month was prorated over 30 days")
    if benefit > allotted:
        ledger.rely_on_option("prorate_minimum", "No minimum benefit was applied to the first month")
    full_month = benefit if ledger.options.prorate_minimum else allotted
    amount, formula = prorate(full_month, applied, ledger.options.proration)
    return ledger.record(rules.FIRST_MONTH, amount, formula, fullMonth=full_month)


def expedited(ledger: Ledger, budget: Budget) -> bool:
    gross, costs = budget.gross, ledger.household.shelter_costs
    sharing = ledger.sharing
    held = (r for r in ledger.household.resources if not sharing.is_outside(r.member_id))
    liquid = sum((r.value for r in held if r.type is ResourceType.LIQUID), ZERO)
    # The screen names rent or mortgage and utilities; taxes, insurance and fees are not in it.
    shelter = sharing.part_of(costs.rent + costs.mortgage, costs.paid_by)
    shelter += budget.deductions.shelter_cost_detail.utility_allowance
    entitled = True
    if liquid <= EXPEDITED_RESOURCES_AT_MOST and gross < EXPEDITED_INCOME_UNDER:
        formula = f"Income {gross} is under 150 and money at hand {liquid} is at most 100"
    elif liquid <= EXPEDITED_RESOURCES_AT_MOST and ledger.household.destitute_farmworker:
        formula = f"A destitute farmworker household whose money at hand {liquid} is at most 100"
    else:
        entitled = gross + liquid < shelter
        formula = f"Income {gross} + money at hand {liquid} is {'' if entitled else 'not '}under shelter of {shelter}"
    return ledger.record(
        rules.EXPEDITED, entitled, formula, grossIncome=gross, liquidResources=liquid, rentAndUtilities=shelter
    )
