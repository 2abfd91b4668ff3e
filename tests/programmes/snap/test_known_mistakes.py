"""Faults that other SNAP calculators have had. The month is January 2026 unless one is given."""

import pytest

from casefacts.domain.errors import Unavailable

THREE = (30, 8, 5)


def test_income_is_compared_with_the_limit_rounded_up(decide):
    assert decide("ks", earned=1696, shelter={"rent": 900}).benefit_amount == 51
    assert not decide("ks", earned=1697, shelter={"rent": 900}).eligible


@pytest.mark.parametrize(("unearned", "benefit"), [(260, 769), (259, 770)])
def test_thirty_percent_is_rounded_up_but_an_exact_dollar_is_not(decide, unearned, benefit):
    assert decide("ks", ages=THREE, unearned=unearned).benefit_amount == benefit


@pytest.mark.parametrize(("day", "minimum"), [("2026-01-01", 24), ("2026-11-01", 25)])
def test_the_minimum_benefit_is_the_published_one(decide, day, minimum):
    assert decide("ma", day, ages=[80], unearned=1667).benefit_amount == minimum


def test_child_support_is_not_both_excluded_and_deducted(decide):
    result = decide("co", ages=[30, 8], earned=1500, childSupportPaid=300)
    assert (result.gross_income, result.net_income, result.benefit_amount) == (1200, 691, 338)


def test_single_utility_standards_are_not_summed(decide):
    result = decide("mo", ages=[30, 8], earned=1500, shelter={"rent": 600, "suaTier": "phone"})
    assert (result.deductions.shelter_cost_detail.utility_allowance, result.benefit_amount) == (81, 304)


def test_half_of_income_is_taken_after_the_other_deductions(decide):
    result = decide("ks", ages=THREE, earned=2000, dependentCareCosts=400, shelter={"rent": 800})
    assert (result.deductions.excess_shelter_deduction, result.benefit_amount) == (304, 578)


def test_energy_aid_no_longer_earns_everyone_the_heating_standard(decide):
    assert decide("ca", earned=1200, shelter={"rent": 500, "energyAssistance": True}).benefit_amount == 109
    assert decide("ca", earned=1200, shelter={"rent": 500, "suaTier": "heating_cooling"}).benefit_amount == 295


def test_a_state_can_adopt_the_new_guideline_before_october(decide):
    assert not decide("wa", "2026-03-31", earned=2650).eligible
    assert decide("wa", "2026-04-01", earned=2650).benefit_amount == 24


def test_the_application_date_chooses_the_year(decide):
    assert not decide("co", "2026-09-30", earned=2620).eligible
    assert decide("co", "2026-10-01", earned=2620).benefit_amount == 25


def test_a_missing_parameter_is_an_error_and_never_a_zero_benefit(decide, tmp_path):
    assert decide("ar", ages=THREE, earned=2400).benefit_amount == 271
    (tmp_path / "federal").mkdir()
    (tmp_path / "federal/fy2026.yaml").write_text("resource_limit: null")
    with pytest.raises(Unavailable, match="resource_limit"):
        decide("ar", ages=THREE, earned=2400, own_packs=tmp_path)


def test_broad_based_eligibility_waives_the_net_test(decide):
    result = decide("nc", unearned=2000)
    assert (result.net_income, result.benefit_amount) == (1791, 24)


def test_one_ssi_recipient_does_not_make_the_household_categorical(decide):
    on_ssi = {"age": 40, "receivesSsi": True}
    result = decide("ks", ages=[on_ssi, 40], savings=10_000)
    assert [test.rule_id for test in result.failed_tests] == ["ELIG-RES-002"]
    assert decide("ks", ages=[on_ssi, on_ssi], savings=10_000).categorical_eligibility == "ssi_or_tanf"
