"""The oracle: one household and one policy in, one determination with its steps out."""

from decimal import Decimal
from pathlib import Path

from casefacts.domain.money import ZERO
from casefacts.programmes.snap.rules import benefit
from casefacts.programmes.snap.rules import determination as rules
from casefacts.programmes.snap.rules.budget import work_out_budget
from casefacts.programmes.snap.rules.determination import Determination, FailedTest
from casefacts.programmes.snap.rules.eligibility import Tests, apply_tests
from casefacts.programmes.snap.rules.household import Household, ZeroBenefit
from casefacts.programmes.snap.rules.ledger import Ledger
from casefacts.programmes.snap.rules.policy import Policy, find_policy

_STEP_NUMBERS = range(1, 18)
_WHY_ELIGIBLE = {
    "ssi_or_tanf": "Every member receives SSI or TANF, so the household is categorically eligible.",
    "broad_based": "The household is categorically eligible under the state's broad-based rule.",
    None: "The household passes the resource and income tests that apply to it.",
}


def evaluate(household: Household, own_packs: Path | None = None) -> Determination:
    """Determine a household under the pack that it names, as in force on its application date."""
    policy = find_policy(household.policy_pack_id, household.application_date, household.allotment_area, own_packs)
    return determine(household, policy)


def determine(household: Household, policy: Policy) -> Determination:
    """A pure function of its arguments."""
    ledger = Ledger(household, policy)
    ledger.record(
        rules.HOUSEHOLD,
        ledger.elderly_or_disabled,
        f"Of {ledger.size} in the household, is anyone 60 or over, or receiving a disability benefit?",
        householdSize=Decimal(ledger.size),
    )
    budget = work_out_budget(ledger)
    tests = apply_tests(ledger, budget)
    allotted = benefit.allotment(ledger, budget.net)
    federal, top_up = benefit.with_minimums(ledger, allotted)
    failed, reason = _decide(ledger, tests, budget.net, federal)
    if failed:
        federal = top_up = ZERO
    first_month = benefit.first_month(ledger, allotted, federal)
    expedited = benefit.expedited(ledger, budget)

    steps = tuple(ledger.steps[number] for number in _STEP_NUMBERS)
    screens = ledger.steps[rules.CATEGORICAL.id], ledger.steps[rules.EXPEDITED.id]
    return Determination(
        eligible=not failed,
        reason=reason,
        failed_tests=tuple(failed),
        categorical_eligibility=tests.route,
        gross_income=budget.gross,
        net_income=budget.net,
        benefit_amount=federal + top_up,
        state_supplement=top_up,
        first_month_benefit=first_month,
        expedited=expedited,
        expedited_by=household.application_date + benefit.EXPEDITED_DAYS if expedited else None,
        deductions=budget.deductions,
        cited_rules=tuple(step.rule_id for step in steps + screens),
        calculation_steps=steps,
        categorical_screen=screens[0],
        expedited_screen=screens[1],
        warnings=tuple(dict.fromkeys(ledger.warnings)),
        policy_version=policy.version,
    )


def _decide(ledger: Ledger, tests: Tests, net: Decimal, federal: Decimal) -> tuple[list[FailedTest], str]:
    rule, failed = rules.DECISION, tests.failed
    reason = " ".join(test.reason for test in failed) or _WHY_ELIGIBLE[tests.route]
    if not failed and not federal:
        rule, reason = rules.ZERO_ALLOTMENT, "Net income is above the level at which a benefit is paid"
        ledger.rely_on_option("zero_benefit", "A zero allotment was taken as a denial, not a suspended approval")
        if ledger.options.zero_benefit is ZeroBenefit.DENY:
            reason += "."
            failed = [FailedTest(rule.id, reason, net, None)]
        else:
            reason += ", so the household is certified and its benefit suspended."
    ledger.record(
        rule, not failed, reason, categorical=bool(tests.route), passesTests=not tests.failed, benefit=federal
    )
    return failed, reason
