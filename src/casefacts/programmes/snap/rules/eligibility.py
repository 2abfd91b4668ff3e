"""Categorical eligibility, and the three tests that it waives: steps 4, 5 and 13."""

from decimal import Decimal
from typing import Literal, NamedTuple

from casefacts.domain.money import ZERO
from casefacts.programmes.snap.rules import determination as rules
from casefacts.programmes.snap.rules.budget import Budget
from casefacts.programmes.snap.rules.determination import FailedTest, Rule
from casefacts.programmes.snap.rules.pack_format import Door
from casefacts.programmes.snap.rules.policy import income_limit
from casefacts.programmes.snap.rules.terms import ADULT_AGE, Exclusion, ResourceType, dollars
from casefacts.programmes.snap.rules.working_paper import Ledger

GROSS_PERCENT = 130
NET_PERCENT = 100
_COUNTED = (ResourceType.LIQUID, ResourceType.OTHER)

Route = Literal["ssi_or_tanf", "broad_based"] | None


class Tests(NamedTuple):
    route: Route
    failed: list[FailedTest]


def apply_tests(ledger: Ledger, budget: Budget) -> Tests:
    """Every test is worked, even after one fails, so that the record is whole."""
    federal, guideline = ledger.policy.federal, ledger.policy.area.poverty_guideline
    resources = _countable_resources(ledger)
    net_limit = income_limit(guideline, NET_PERCENT, ledger.size)
    route = _categorical(ledger, budget, resources, net_limit)
    waiver = "the household is categorically eligible" if route else None
    if ledger.elderly_or_disabled:
        resource_rule, resource_limit = rules.RESOURCE_TEST_ELDERLY_DISABLED, federal.resource_limit_elderly_disabled
        gross_waiver: str | None = waiver or "a member is elderly or disabled"
    else:
        resource_rule, resource_limit, gross_waiver = rules.RESOURCE_TEST, federal.resource_limit, waiver
    gross_limit = income_limit(guideline, GROSS_PERCENT, ledger.size)
    results = (
        _test(ledger, resource_rule, "The value of resources", resources, resource_limit, waiver),
        _test(ledger, rules.GROSS_TEST, "Gross income", budget.tested_gross, gross_limit, gross_waiver),
        _test(ledger, rules.NET_TEST, "Net income", budget.net, net_limit, waiver),
    )
    return Tests(route, [failure for failure in results if failure])


def _test(
    ledger: Ledger, rule: Rule, what: str, amount: Decimal, limit: Decimal, waiver: str | None
) -> FailedTest | None:
    if waiver:
        ledger.record(rule, True, f"Does not apply: {waiver}", amount=amount, limit=limit, waived=True)
        return None
    passes = amount <= limit
    formula = f"{amount} is {'within' if passes else 'over'} the limit of {limit}"
    if ledger.record(rule, passes, formula, amount=amount, limit=limit, waived=False):
        return None
    reason = f"{what}, {dollars(amount)}, is over the limit of {dollars(limit)}."
    return FailedTest(rule.id, reason, amount, limit)


def _countable_resources(ledger: Ledger) -> Decimal:
    """7 CFR 273.8(c) and (e)."""
    total = ZERO
    for resource in ledger.household.resources:
        if resource.type is ResourceType.VEHICLE:
            ledger.warnings.append("Vehicles were not counted. If the state counts part of one, add that as `other`.")
        elif resource.type in _COUNTED and not resource.held_by_ssi_or_tanf_recipient:
            total += ledger.sharing.resource(resource)
    return total


def _categorical(ledger: Ledger, budget: Budget, resources: Decimal, net_limit: Decimal) -> Route:
    household, broad_based = ledger.household, ledger.policy.categorical
    if household.has_disqualified_member or _is_barred(ledger):
        ledger.record(rules.CATEGORICAL, False, "Barred by a member's disqualification", disqualifiedMember=True)
        return None
    if all(member.receives_ssi or member.receives_tanf for member in ledger.members):
        ledger.record(rules.CATEGORICAL, True, "Every member receives SSI or TANF", allOnSsiOrTanf=True)
        return "ssi_or_tanf"
    ledger.rely_on(broad_based, "rule on broad-based categorical eligibility")
    door = _door(ledger, budget)
    if door is None:
        ledger.record(rules.CATEGORICAL, False, "The state has no broad-based route", allOnSsiOrTanf=False)
        return None

    conditions = (
        ("gross income", budget.tested_gross, _gross_limit(ledger, door)),
        ("net income", budget.net, net_limit if door.net_test else None),
        ("resources", resources, broad_based.resource_limit),
    )
    met, terms, inputs = True, [], {}
    for (what, amount, limit), key in zip(conditions, ("grossLimit", "netLimit", "resourceLimit"), strict=True):
        if limit is not None:
            met = met and amount <= limit
            terms.append(f"{what} {amount} {'within' if amount <= limit else 'over'} {limit}")
            inputs[key] = limit
    formula = f"The state's broad-based route: {'; '.join(terms) or 'no limit applies'}"
    ledger.record(rules.CATEGORICAL, met, formula, grossIncome=budget.tested_gross, **inputs)
    return "broad_based" if met else None


def _is_barred(ledger: Ledger) -> bool:
    """7 CFR 273.2(j)(2)(vii): by anyone's violation or felony, but by a work sanction only if it is the head's."""
    for member in ledger.sharing.sanctioned:
        if member.excluded is not Exclusion.WORK_SANCTION or member.is_head:
            return True
        others = [other for other in ledger.household.household_members if other is not member]
        if member.is_head is None and not any(other.is_head for other in others):
            if all(other.age < ADULT_AGE for other in others):
                return True
            ledger.warnings.append("The member under a work sanction was taken not to be the head of the household.")
    return False


def _door(ledger: Ledger, budget: Budget) -> Door | None:
    broad_based = ledger.policy.categorical
    if broad_based.elderly_disabled and ledger.elderly_or_disabled:
        members = ledger.members
        if not broad_based.all_must_be_elderly_disabled or all(member.elderly_or_disabled for member in members):
            return broad_based.elderly_disabled
    if broad_based.with_dependent_care and ledger.household.dependent_care_costs:
        return broad_based.with_dependent_care
    if broad_based.with_earnings and budget.earned:
        return broad_based.with_earnings
    return broad_based.general


def _gross_limit(ledger: Ledger, door: Door) -> Decimal | None:
    given = ledger.household.overrides.categorical_gross_limit
    if given is not None or door.gross_percent is None:
        return given
    if printed := ledger.policy.categorical.printed_limits.get(door.gross_percent):
        return printed.at(ledger.size)
    return income_limit(ledger.policy.categorical_guideline, door.gross_percent, ledger.size)
