"""The oracle: one household and one policy in, one determination with its steps out."""

from dataclasses import replace
from decimal import Decimal
from operator import itemgetter
from pathlib import Path

from casefacts.domain.money import ZERO
from casefacts.programmes.snap.rules import benefit
from casefacts.programmes.snap.rules import determination as rules
from casefacts.programmes.snap.rules.budget import work_out_budget
from casefacts.programmes.snap.rules.determination import (
    Deductions,
    Determination,
    FailedTest,
    Rule,
    ShelterCostDetail,
    Step,
)
from casefacts.programmes.snap.rules.eligibility import Tests, apply_tests
from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.policy import Policy, find_policy
from casefacts.programmes.snap.rules.terms import Exclusion, ZeroBenefit
from casefacts.programmes.snap.rules.working_paper import Ledger

_IN_ORDER = itemgetter(*(rule.step for rule in rules.STEPS))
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
    first = _one_month(household, policy, is_first=True)
    if not any(income.ended and any(income.each_payment) for income in household.income):
        return first
    # 7 CFR 273.10(a)(3): one application is decided for its own month and for those after it.
    going_on = household.model_copy(update={"income": tuple(i for i in household.income if not i.ended)})
    return replace(first, later_months=_one_month(going_on, policy, is_first=False))


def _one_month(household: Household, policy: Policy, *, is_first: bool) -> Determination:
    ledger = Ledger(household, policy)
    if not ledger.size:
        return _nobody_eligible(ledger)
    if ledger.sharing.has_noncitizen and not household.overrides.noncitizen_income:
        if policy.noncitizen_income:
            ledger.rely_on(policy.noncitizen_income, "way of counting a non-citizen's income")
        else:
            ledger.warnings.append(f"A non-citizen's income was prorated. {policy.state}'s own practice is not held.")
    if any(member.excluded is Exclusion.LAWFUL_NONCITIZEN for member in ledger.sharing.left_out):
        ledger.warnings.append(
            f"A lawful non-citizen's income was prorated. {policy.state} may instead count none of it and cap the "
            "benefit: 7 CFR 273.11(c)(3)(ii)(B). Its choice is not held."
        )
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
    if ledger.sharing.sanctioned:
        allotted, federal, top_up = _no_gain_from_a_sanction(ledger, allotted, federal, top_up)
    failed, reason = _decide(ledger, tests, budget.net, federal)
    if failed:
        federal = top_up = ZERO
    if is_first:
        first_month = benefit.first_month(ledger, allotted, federal)
    else:
        first_month = ledger.record(rules.FIRST_MONTH, federal + top_up, "Later months are paid in full")
    expedited = benefit.expedited(ledger, budget)

    steps = _IN_ORDER(ledger.steps)
    screens = ledger.steps[rules.CATEGORICAL.id], ledger.steps[rules.EXPEDITED.id]
    return Determination(
        eligible=not failed,
        reason=reason,
        failed_tests=tuple(failed),
        categorical_eligibility=tests.route,
        household_size=ledger.size,
        gross_income=budget.tested_gross,
        net_income=budget.net,
        benefit_amount=federal + top_up,
        state_supplement=top_up,
        first_month_benefit=first_month,
        expedited=expedited,
        expedited_by=household.application_date + benefit.EXPEDITED_DAYS if expedited else None,
        deductions=budget.deductions,
        cited_rules=tuple([step.rule_id for step in steps + screens]),
        calculation_steps=steps,
        categorical_screen=screens[0],
        expedited_screen=screens[1],
        warnings=tuple(dict.fromkeys(ledger.warnings + ledger.not_computed)),
        policy_version=policy.version,
        left_out=ledger.sharing.left_out,
        portions=tuple(ledger.sharing.portions),
        not_computed=tuple(ledger.not_computed),
    )


def _no_gain_from_a_sanction(
    ledger: Ledger, allotted: Decimal, federal: Decimal, top_up: Decimal
) -> tuple[Decimal, Decimal, Decimal]:
    """7 CFR 273.11(c)(1)(ii). A smaller household could otherwise gain, as by reaching the minimum benefit."""
    everyone = tuple(
        member.model_copy(update={"excluded": None}) if member in ledger.sharing.sanctioned else member
        for member in ledger.household.household_members
    )
    before = _one_month(
        ledger.household.model_copy(update={"household_members": everyone}), ledger.policy, is_first=False
    )
    most = before.benefit_amount - before.state_supplement
    if federal <= most:
        return allotted, federal, top_up
    formula = f"Held to {before.benefit_amount}, the benefit without the disqualification, which may not raise it"
    ledger.record(rules.MINIMUM, before.benefit_amount, formula, allotment=allotted)
    return min(allotted, most), most, before.state_supplement


def _nobody_eligible(ledger: Ledger) -> Determination:
    reason = "Nobody in the home is eligible to take part."

    def blank(rule: Rule) -> Step:
        return Step(*rule, {}, reason if rule is rules.DECISION else "Not worked out: nobody is eligible", False)

    no_shelter = ShelterCostDetail(ZERO, ZERO, ZERO, ZERO, ZERO, None, False)
    return Determination(
        eligible=False,
        reason=reason,
        failed_tests=(FailedTest(rules.DECISION.id, reason, ZERO, None),),
        categorical_eligibility=None,
        household_size=0,
        gross_income=ZERO,
        net_income=ZERO,
        benefit_amount=ZERO,
        state_supplement=ZERO,
        first_month_benefit=ZERO,
        expedited=False,
        expedited_by=None,
        deductions=Deductions(ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, no_shelter),
        cited_rules=(rules.DECISION.id,),
        calculation_steps=tuple(map(blank, rules.STEPS)),
        categorical_screen=blank(rules.CATEGORICAL),
        expedited_screen=blank(rules.EXPEDITED),
        warnings=(),
        policy_version=ledger.policy.version,
        left_out=ledger.sharing.left_out,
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
