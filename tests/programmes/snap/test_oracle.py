import datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casefacts.domain.errors import InvalidInput, Unavailable
from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.oracle import evaluate
from casefacts.programmes.snap.rules.policy import state_packs

NOVEMBER = "2026-11-01"
HEATING = {"rent": 900, "suaTier": "heating_cooling"}


def warned(result, words):
    return any(words in warning for warning in result.warnings)


def test_a_denial_still_records_all_seventeen_steps_and_every_failed_test(decide):
    result = decide("ks", earned=4000, savings=9000)
    assert [step.step_number for step in result.calculation_steps] == list(range(1, 18))
    assert all(step.rule_id and step.citation and step.formula and step.inputs for step in result.steps_and_screens)
    assert [test.rule_id for test in result.failed_tests] == ["ELIG-RES-001", "ELIG-GROSS-001", "ELIG-NET-001"]
    assert (result.benefit_amount, result.first_month_benefit) == (0, 0)


@pytest.mark.parametrize(
    ("frequency", "monthly"),
    [
        ("weekly", 2580),
        ("biweekly", 1290),
        ("semi_monthly", 1200),
        ("four_weekly", 645),
        ("quarterly", 200),
        ("annual", 50),
    ],
)
def test_pay_becomes_monthly(decide, frequency, monthly):
    assert decide("ks", income=[{"type": "earned", "amount": 600, "frequency": frequency}]).gross_income == monthly


def test_illinois_drops_the_cents_of_each_stub_before_averaging(decide):
    income = [{"type": "earned", "payments": [300.99, 301.99], "frequency": "weekly"}]
    assert (decide("il", income=income).gross_income, decide("ks", income=income).gross_income) == (1292, 1296)


def test_excluded_income_and_a_business_loss_leave_wages_alone(decide):
    loss = {"type": "self_employment", "amount": 100, "businessCosts": 400}
    income = [{"type": "earned", "amount": 900}, {"type": "excluded", "amount": 500}, loss]
    assert decide(income=income).gross_income == 900


@pytest.mark.parametrize(
    ("day", "age", "limit"), [("2026-09-30", 59, 3000), ("2026-09-30", 60, 4500), ("2026-10-01", 60, 4750)]
)
def test_resources_pass_at_the_limit_and_fail_a_cent_over(decide, day, age, limit):
    assert decide("ks", day, [age], savings=limit).eligible
    assert not decide("ks", day, [age], savings=limit + 0.01).eligible


def test_excluded_resources_do_not_count(decide):
    resources = [{"type": kind, "value": 9000} for kind in ("home", "retirement", "vehicle")]
    result = decide("ks", resources=[*resources, {"value": 9000, "heldBySsiOrTanfRecipient": True}])
    assert result.eligible and warned(result, "Vehicles")


def test_an_elderly_household_over_the_broad_based_limit_takes_the_ordinary_route(decide):
    household = {"ages": [70], "unearned": 2700, "medicalExpenses": 900, "shelter": HEATING}
    result = decide("il", NOVEMBER, **household)
    assert (result.eligible, result.categorical_eligibility) == (True, None)
    assert not decide("il", NOVEMBER, **household, savings=4751).eligible


def test_a_disqualified_member_bars_categorical_eligibility(decide):
    assert decide(savings=9000).eligible
    assert not decide(savings=9000, hasDisqualifiedMember=True).eligible


@pytest.mark.parametrize(
    ("household", "limit"),
    [({"unearned": 9}, 1696), ({"earned": 9}, 1957), ({"dependentCareCosts": 9}, 2609), ({"ages": [60]}, 2609)],
)
def test_new_yorks_tiers(decide, household, limit):
    assert decide("ny", **household).categorical_screen.inputs["grossLimit"] == limit


def test_georgias_higher_tier_needs_every_member_elderly_or_disabled(decide):
    limits = [decide("ga", ages=ages).categorical_screen.inputs["grossLimit"] for ages in ([70, 30], [70, 70])]
    assert limits == [2292, 3525]


@pytest.mark.parametrize(("costs", "deduction"), [(35, 0), (35.01, 150), (185, 150), (186, 151)])
def test_the_standard_medical_deduction(decide, costs, deduction):
    assert decide(ages=[70], medicalExpenses=costs).deductions.medical_deduction == deduction
    assert decide(ages=[59], medicalExpenses=costs).deductions.medical_deduction == 0


@pytest.mark.parametrize(("rent", "deduction"), [(0, 0), (50, 206), (900, 604)])
def test_the_homeless_deduction_needs_a_cost_and_yields_to_a_better_one(decide, rent, deduction):
    result = decide("ks", NOVEMBER, unearned=809, shelter={"rent": rent, "homeless": True})
    assert result.deductions.excess_shelter_deduction == deduction


@pytest.mark.parametrize(
    ("day", "age", "allowance"), [("2025-07-03", 30, 532), ("2025-07-04", 30, 0), ("2025-07-04", 60, 532)]
)
def test_energy_aid_and_the_heating_standard(decide, day, age, allowance):
    result = decide("il", day, [age], shelter={"energyAssistance": True})
    assert result.deductions.shelter_cost_detail.utility_allowance == allowance


def test_the_maximum_allotment_stops_growing(decide):
    assert [decide("ks", NOVEMBER, [30] * size).benefit_amount for size in (17, 18, 19)] == [3866, 3887, 3887]


def test_a_zero_allotment_is_denied_or_suspended(decide):
    household = {"ages": [30] * 3, "unearned": 3500}
    assert [test.rule_id for test in decide(**household).failed_tests] == ["ELIG-ZERO-001"]
    suspended = decide(**household, overrides={"zeroBenefit": "suspend"})
    assert (suspended.eligible, suspended.benefit_amount) == (True, 0)


@pytest.mark.parametrize(("state", "age", "benefit"), [("nj", 30, 95), ("md", 61, 24), ("md", 62, 40)])
def test_state_top_ups(decide, state, age, benefit):
    result = decide(state, ages=[age], unearned=1800)
    assert (result.benefit_amount, result.state_supplement) == (benefit, benefit - 24)


@pytest.mark.parametrize(
    ("day", "proration", "first"),
    [
        ("01", "thirty_day", 306),
        ("16", "thirty_day", 153),
        ("31", "thirty_day", 10),
        ("31", "calendar", 0),
        ("16", "calendar", 157),
    ],
)
def test_the_first_month_is_prorated(decide, day, proration, first):
    result = decide("il", f"2026-12-{day}", overrides={"proration": proration})
    assert (result.benefit_amount, result.first_month_benefit) == (306, first)


def test_the_minimum_benefit_is_not_paid_in_the_first_month_unless_the_state_does(decide):
    assert decide(unearned=1800).first_month_benefit == 0
    assert decide(unearned=1800, overrides={"prorateMinimum": True}).first_month_benefit == 24


@pytest.mark.parametrize(
    ("household", "expedited"),
    [
        ({"unearned": 149, "savings": 100}, True),
        ({"unearned": 150, "savings": 100}, False),
        ({"unearned": 149, "savings": 100.01}, False),
        ({"unearned": 900, "destituteFarmworker": True}, True),
        ({"unearned": 1400, "savings": 45, "shelter": HEATING}, True),
        ({"unearned": 1400, "savings": 46, "shelter": HEATING}, False),
    ],
)
def test_the_expedited_screen(decide, household, expedited):
    result = decide(**household)
    assert (result.expedited, result.expedited_by) == (expedited, datetime.date(2026, 1, 8) if expedited else None)


@pytest.mark.parametrize("day", ["2024-09-30", "2027-10-01"])
def test_a_date_with_no_pack_is_an_error(decide, day):
    with pytest.raises(InvalidInput, match="applicationDate: no SNAP figures"):
        decide("il", day)


def test_every_state_has_figures_for_every_year(decide):
    packs = state_packs()
    assert len(packs) == 51
    for pack_id in packs:
        for day in "2024-10-01", "2026-09-30", "2027-09-30":
            assert decide(day=day, policyPackId=pack_id).benefit_amount >= 292


def test_an_expired_allowance_warns_only_when_it_is_used(decide):
    assert warned(
        decide("tx", NOVEMBER, shelter=HEATING), "utility allowance is confirmed only through September 30, 2026"
    )
    for day, shelter in ("2026-09-30", HEATING), (NOVEMBER, {}), (NOVEMBER, HEATING | {"utilityAllowance": 460}):
        assert not warned(decide("tx", day, shelter=shelter), "utility allowance")


def test_an_allowance_that_is_not_held_warns(decide):
    assert warned(decide("hi", shelter=HEATING), "No heating or cooling utility allowance is held")


def test_a_region_is_needed_only_where_it_changes_the_figure(decide):
    with pytest.raises(InvalidInput, match=r"region: .*new_york_city"):
        decide("ny", shelter=HEATING)
    assert decide("ny", shelter={"suaTier": "phone"}).deductions.shelter_cost_detail.utility_allowance == 32
    assert (
        decide("ny", shelter=HEATING, region="New York City").deductions.shelter_cost_detail.utility_allowance == 1062
    )
    assert decide("ak", allotmentArea="alaska_rural_2").benefit_amount == 598


def test_an_agencys_own_pack_adds_to_the_bundled_one(decide, tmp_path):
    (tmp_path / "states").mkdir()
    (tmp_path / "states/tx.yaml").write_text(
        "utility_allowances:\n"
        "- {from: 2026-10-01, confirmed_through: 2027-09-30, source: us, regions: {statewide: {heating_cooling: 461}}}"
    )
    results = [decide("tx", day, shelter=HEATING, own_packs=tmp_path) for day in ("2026-09-30", NOVEMBER)]
    assert [result.deductions.shelter_cost_detail.utility_allowance for result in results] == [445, 461]
    assert not warned(results[1], "utility allowance")


@pytest.mark.parametrize("text", ["utility_allowance: []", "options: [{from: 2026-13-01}]", "- a list", "name: [", ""])
def test_a_faulty_pack_is_named(decide, tmp_path, text):
    (tmp_path / "states").mkdir()
    (tmp_path / "states/tx.yaml").write_text(text)
    with pytest.raises(Unavailable, match=r"states/tx\.yaml"):
        decide("tx", own_packs=tmp_path)


@given(
    state=st.sampled_from(["il", "ks", "nj", "tx", "al"]),
    ages=st.lists(st.integers(0, 90), min_size=1, max_size=10),
    earned=st.integers(0, 5000),
    raised_by=st.integers(1, 500),
    rent=st.integers(0, 2000),
)
def test_more_pay_never_raises_the_benefit(state, ages, earned, raised_by, rent):
    def benefit(pay):
        household = Household(
            policy_pack_id=state,
            application_date=NOVEMBER,
            household_size=len(ages),
            household_members=[{"age": age} for age in ages],
            income=[{"type": "earned", "amount": Decimal(pay)}],
            resources=[],
            shelter_costs={"rent": rent},
        )
        return evaluate(household).benefit_amount

    assert benefit(earned + raised_by) <= benefit(earned)
