"""Reference cases, published worked examples and published tables that are kept outside the project."""

import dataclasses
import datetime
import json
from decimal import Decimal

import pytest

from casefacts.domain.money import Frequency
from casefacts.programmes.snap.rules.benefit import allotment, prorate, with_minimums
from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.oracle import determine, evaluate
from casefacts.programmes.snap.rules.pack_format import Amount, Area, Guideline, Scale, Utilities
from casefacts.programmes.snap.rules.policy import find_policy, income_limit
from casefacts.programmes.snap.rules.terms import Proration
from casefacts.programmes.snap.rules.working_paper import Ledger, to_month

DAY = datetime.date(2026, 1, 1)
DATED = {"from": DAY, "confirmed_through": DAY, "source": "a published example"}
# The examples that are wrong at their source, with what the regulation gives.
CORRECTED = {"18f-il.2020-25": 457, "18f-va.2021-18": 123, "18f-va.2021-19": 64, "18f-va.2021-22": 189}


@pytest.fixture(scope="module")
def published(shared):
    content = json.loads((shared / "cases/snap-published.json").read_text())
    return content["parameters_18f"], {example["id"]: example for example in content["examples"]}


def with_area(state, **figures):
    policy = find_policy(state, DAY)
    area = Area(**(dict(policy.area) | figures))
    return dataclasses.replace(policy, area=area, standard_deduction_offset=None)


def test_every_reference_case_matches(shared):
    cases = [json.loads(line) for line in (shared / "cases/snap.jsonl").read_text().splitlines()]
    results = {case["id"]: evaluate(Household(**case["input"])) for case in cases}
    assert {
        name: {"eligible": result.eligible, "benefitAmount": result.benefit_amount, "netIncome": result.net_income}
        for name, result in results.items()
    } == {case["id"]: case["expected"] for case in cases}


def test_computed_income_limits_equal_the_published_tables(shared):
    areas = {"48_DC": "il", "AK_URBAN": "ak", "HI": "hi"}
    for year in json.loads((shared / "domain/snap-figures.json").read_text())["federal"].values():
        for area, state in areas.items():
            guideline = find_policy(state, datetime.date.fromisoformat(year["effective_from"])).area.poverty_guideline
            for table, percent in ("net_limit_100", 100), ("gross_limit_130", 130):
                sizes, step = year["areas"][area][table].values()
                expected = [*sizes, sizes[-1] + step, sizes[-1] + 2 * step]
                assert [income_limit(guideline, percent, size) for size in range(1, 11)] == expected


def test_the_18f_budgets_reproduce(published, request_for):
    parameters, examples = published
    budgets = {name: example for name, example in examples.items() if name.startswith("18f")}
    assert budgets
    for name, example in budgets.items():
        figures, given = parameters[example["period"]], example["inputs"]
        policy = with_area(
            example["period"][:2],
            maximum_allotment=Scale(by_size=figures["max_allotment"], each_extra=figures["each_additional"]),
            **{key: figures[key] for key in ("standard_deduction", "shelter_cap", "minimum_benefit")},
        )
        options = {"child_support": figures["child_support"], "earned_deduction_after_exclusion": False}
        policy = dataclasses.replace(
            policy,
            medical_standard=Amount(**DATED, amount=figures["standard_medical_deduction"]),
            utilities=Utilities(**DATED, regions={"statewide": figures["utility"]}),
            options=policy.options.model_copy(update=options),
        )
        request = request_for(
            ages=[65 if given["elderly_disabled"] else 30] * given["size"],
            earned=given["earned"],
            unearned=given["unearned"],
            shelter={"rent": given["rent"], "suaTier": given["utility_tier"]},
            medicalExpenses=given["medical"],
            dependentCareCosts=given["dependent_care"],
            childSupportPaid=given["child_support_paid"],
        )
        result = determine(Household(**request), policy)
        assert result.benefit_amount == CORRECTED.get(name, example["published"]["benefit"]), name


def test_the_proration_examples_reproduce(published):
    for number, month in enumerate((8, 2, 3, 8), start=1):
        example = published[1][f"pa-proration-{number}"]
        applied = datetime.date(2017, month, example["inputs"]["day"])
        amount, _ = prorate(Decimal(example["inputs"]["full_month"]), applied, Proration.THIRTY_DAY)
        assert amount == example["published"]["first_month"]


def test_the_allotment_examples_reproduce(published, request_for):
    for name in "ma-allotment", "round-up", "minimum":
        given = published[1][name]["inputs"]
        maximum = Scale(by_size=given["max_allotment"], each_extra=0)
        policy = with_area("ma", maximum_allotment=maximum, minimum_benefit=16)
        ledger = Ledger(Household(**request_for(ages=[30] * given["size"])), policy)
        benefit, _ = with_minimums(ledger, allotment(ledger, Decimal(given["net"])))
        assert benefit == published[1][name]["published"]["benefit"]


def test_usdas_example_needs_its_own_wrong_standard_deduction(decide):
    household = {"ages": [30] * 4, "earned": 1500, "unearned": 550, "dependentCareCosts": 362, "shelter": {"rent": 700}}
    assert decide("ks", "2026-11-01", **household, overrides={"rounding": "keep_cents"}).benefit_amount == 711
    as_printed = decide("ks", "2026-11-01", **household, overrides={"rounding": "keep_cents", "standardDeduction": 217})
    assert (as_printed.net_income, as_printed.benefit_amount) == (Decimal("1056.50"), 706)


@pytest.mark.parametrize(("earned", "support", "gross", "after"), [(2169, 400, 1769, 1416), (1290, 242.82, 1048, 839)])
def test_illinois_child_support_examples(decide, earned, support, gross, after):
    result = decide("il", "2025-01-01", earned=earned, childSupportPaid=support)
    assert (result.gross_income, result.gross_income - result.deductions.earned_income_deduction) == (gross, after)
    assert result.categorical_screen.inputs["grossLimit"] == 2071


def test_illinois_weekly_support_expedited_and_self_employment_examples(decide):
    assert int(to_month(Decimal("56.47"), Frequency.WEEKLY, find_policy("il", DAY).options)[0]) == 242
    screen = decide(
        unearned=1000, childSupportPaid=300, savings=45, shelter={"rent": 600, "utilityAllowance": 626}
    ).expedited_screen
    assert (screen.inputs["grossIncome"], screen.inputs["rentAndUtilities"], screen.output) == (700, 1226, True)
    assert decide(income=[{"type": "self_employment", "amount": 2500, "businessCosts": 1200}]).gross_income == 1300
    assert income_limit(Guideline(first_person=13590, each_extra=4720), 165, 2) == 2518


def test_massachusetts_examples(decide, request_for):
    weekly = {"type": "earned", "frequency": "weekly"}
    assert decide("ma", income=[weekly | {"payments": [200, 224, 150, 250]}]).gross_income == 893
    exact = decide("ma", income=[weekly | {"amount": 500}], overrides={"rounding": "keep_cents"})
    assert exact.gross_income == Decimal("2166.50")
    household = Household(**request_for("ma", earned=1500, shelter={"rent": 700, "utilityAllowance": 852}))
    shelter = determine(household, with_area("ma", standard_deduction=198, shelter_cap=672)).calculation_steps[10]
    assert (shelter.inputs["adjustedIncome"], shelter.output) == (1002, 672)
