"""From a household's income and costs to its net income: steps 2, 3 and 6 to 12."""

import datetime
from decimal import Decimal
from typing import NamedTuple

from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import ZERO
from casefacts.programmes.snap.rules import determination as rules
from casefacts.programmes.snap.rules.determination import Deductions, ShelterCostDetail
from casefacts.programmes.snap.rules.monthly_income import monthly_income
from casefacts.programmes.snap.rules.pack_format import for_size
from casefacts.programmes.snap.rules.terms import UtilityTier
from casefacts.programmes.snap.rules.working_paper import Ledger

EARNED_INCOME_SHARE = Decimal("0.2")
MEDICAL_THRESHOLD = Decimal(35)
ENERGY_AID_NARROWED = datetime.date(2025, 7, 4)  # Public Law 119-21 kept it for elderly or disabled households alone


class Budget(NamedTuple):
    earned: Decimal
    gross: Decimal
    tested_gross: Decimal
    """More than `gross` where the state counts all of a non-citizen's income at the gross test alone."""
    net: Decimal
    deductions: Deductions


def work_out_budget(ledger: Ledger) -> Budget:
    household, bill = ledger.household, ledger.sharing.bill
    earned, unearned, for_the_test = monthly_income(ledger)
    support = ledger.round(bill("Child support paid", household.child_support_paid, household.child_support_paid_by))
    if support:
        ledger.rely_on(ledger.options, "treatment of child support paid")
    excluded = support if ledger.options.child_support == "exclusion" else ZERO
    gross = tested = max(ZERO, earned + unearned - excluded)
    formula = f"{earned} earned + {unearned} unearned" + (f" − {excluded} child support paid" if excluded else "")
    if for_the_test:
        tested += for_the_test
        formula += f"; the gross test counts a non-citizen's income whole, which makes {tested}"
    ledger.record(rules.GROSS_INCOME, gross, formula, earned=earned, unearned=unearned, childSupportExcluded=excluded)
    care = bill("Dependent care", household.dependent_care_costs, household.dependent_care_paid_by)
    before_shelter = (
        _standard(ledger),
        _earned(ledger, earned, excluded),
        ledger.record(rules.DEPENDENT_CARE, ledger.round(care), "The actual cost, with no cap", costs=care),
        ledger.record(
            rules.CHILD_SUPPORT,
            support - excluded,
            "Already left out of gross income" if excluded else "The legally owed amount that is paid",
            paid=support,
        ),
        _medical(ledger),
    )
    subtotal = sum(before_shelter, ZERO)
    shelter, detail = _shelter(ledger, max(ZERO, gross - subtotal))
    total = subtotal + shelter
    net = ledger.record(
        rules.NET_INCOME,
        max(ZERO, gross - total),
        f"{gross} gross − {total} deductions, and not below 0",
        grossIncome=gross,
        totalDeductions=total,
    )
    return Budget(earned, gross, tested, net, Deductions(*before_shelter, shelter, total, detail))


def _standard(ledger: Ledger) -> Decimal:
    given = ledger.household.overrides.standard_deduction
    if given is not None:
        return ledger.record(rules.STANDARD, given, "The figure given with this request", given=given)
    federal = amount = for_size(ledger.policy.area.standard_deduction, ledger.size)
    formula = f"{federal} for a household of {ledger.size}"
    if offset := ledger.policy.standard_deduction_offset:
        ledger.rely_on(offset, "standard deduction")
        amount += offset.amount
        formula += f", less the state's {-offset.amount}"
    return ledger.record(rules.STANDARD, amount, formula, federalFigure=federal)


def _earned(ledger: Ledger, earned: Decimal, excluded: Decimal) -> Decimal:
    base = max(ZERO, earned - excluded) if ledger.options.earned_deduction_after_exclusion else earned
    formula = f"20% of {base}" + (", the earnings left after child support" if base != earned else "")
    return ledger.record(rules.EARNED, ledger.round(base * EARNED_INCOME_SHARE), formula, earnings=base)


def _medical(ledger: Ledger) -> Decimal:
    costs = ledger.household.medical_expenses
    if not ledger.elderly_or_disabled and not any(member.elderly_or_disabled for member in ledger.sharing.sanctioned):
        return ledger.record(rules.MEDICAL, ZERO, "Only for elderly or disabled members", costs=costs)
    if costs <= MEDICAL_THRESHOLD:
        return ledger.record(rules.MEDICAL, ZERO, "Costs are not over 35", costs=costs)
    standard = ledger.household.overrides.medical_standard
    if standard is None and (entry := ledger.policy.medical_standard):
        ledger.rely_on(entry, "standard medical deduction")
        standard = entry.amount
    standard = standard or ZERO
    amount = max(ledger.round(costs - MEDICAL_THRESHOLD), standard)
    formula = f"The greater of {costs} − 35 and the state's standard of {standard}" if standard else f"{costs} − 35"
    return ledger.record(rules.MEDICAL, amount, formula, costs=costs, standard=standard)


def _shelter(ledger: Ledger, adjusted: Decimal) -> tuple[Decimal, ShelterCostDetail]:
    housing = ledger.sharing.bill(
        "Housing costs", ledger.household.housing_cost, ledger.household.shelter_costs.paid_by
    )
    allowance = _utility_allowance(ledger)
    costs = ledger.round(housing + allowance)
    half = ledger.round(adjusted / 2)
    excess = max(ZERO, costs - half)
    cap = None if ledger.elderly_or_disabled else ledger.policy.area.shelter_cap
    rule, amount = rules.SHELTER, excess if cap is None else min(excess, cap)
    formula = f"{housing} housing + {allowance} utilities − {half} "
    formula += f"(half of {adjusted}), " + ("with no cap" if cap is None else f"capped at {cap}")
    # Someone with free shelter all month has no cost, and so no homeless deduction.
    if ledger.household.shelter_costs.homeless and costs:
        flat = ledger.round(ledger.policy.federal.homeless_deduction)
        if flat > amount:
            rule, amount, formula = rules.HOMELESS_SHELTER, flat, f"The flat {flat}, which is more than {formula}"
    ledger.record(rule, amount, formula, housing=housing, utilityAllowance=allowance, adjustedIncome=adjusted)
    return amount, ShelterCostDetail(housing, allowance, costs, half, excess, cap, rule is rules.HOMELESS_SHELTER)


def _utility_allowance(ledger: Ledger) -> Decimal:
    """7 CFR 273.9(d)(6)(iii): one standard, never a sum of them, and never prorated."""
    household, policy = ledger.household, ledger.policy
    shelter, regions = household.shelter_costs, policy.utilities.regions
    if household.region is not None and household.region not in regions:
        raise InvalidInput("region", f"{policy.state} has: {', '.join(regions)}")
    if shelter.utility_allowance is not None:
        return shelter.utility_allowance
    tier = shelter.sua_tier
    if shelter.energy_assistance and (ledger.elderly_or_disabled or household.application_date < ENERGY_AID_NARROWED):
        tier = UtilityTier.HEATING_COOLING
    if tier is UtilityTier.NONE:
        return ZERO
    ledger.rely_on(policy.utilities, "utility allowance")
    possible = [regions[household.region]] if household.region else regions.values()
    figures = {for_size(tiers[tier], ledger.size) if tier in tiers else None for tiers in possible}
    if len(figures) > 1:
        raise InvalidInput("region", f"{policy.state}'s utility allowance depends on it: {', '.join(regions)}")
    figure = figures.pop()
    if figure is None:
        ledger.not_computed.append(
            f"No {tier.replace('_', ' or ')} utility allowance is held for {policy.state}, so none was counted and "
            "the benefit may be too low. Give the state's figure or the actual bills as the utility allowance."
        )
    return figure or ZERO
