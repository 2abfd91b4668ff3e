"""The member cases that are kept outside the project. They are in prose, so each is entered here by its facts."""

import json

import pytest

from casefacts.programmes.snap.rules.oracle import evaluate
from tests.programmes.snap.interviews import NOT_APPLYING, child, income, interview, person

MIXED = [person(35, **NOT_APPLYING), person(33, "spouse"), child(4), child(7)]
RESIDENT = {"citizenship": "permanent_resident"}
REFUGEE = {"citizenship": "humanitarian"}
OUT_OF_TIME = {"months_used": 3, "work_exception": "none"}
NO_BILLS = {"utility_tier": "none"}


def student(hours, pay):
    son = child(20, college="half_time", work_hours=hours, student_exemption="none")
    incomes = [income(1, 1500), income(2, pay), income(2, 500, "not_counted")]
    return [person(48, college="none"), son], incomes, 805, {"student": True}


def teenager(in_school):
    return [person(41), child(10), child(17, in_school=in_school)], [income(1, 2200), income(3, 800)], 905, {}


def boarder(pays):
    people = [person(67), person(45, "boarder", pays=pays, full_board=True)]
    return people, [income(1, 1100, "social_security"), income(2, 1600)], 705, {}


CASES = {
    "M01": (MIXED, [income(1, 2400)], 1020, {}),
    "M02": (MIXED, [income(1, 2400)], 1020, {"state": "KS"}),
    "M03": (MIXED, [income(1, 4600)], 1020, {"state": "NC"}),
    "M04": (
        [person(38, **NOT_APPLYING), person(36, "spouse", **NOT_APPLYING), child(5), child(9)],
        [income(1, 3600)],
        1230,
        {"rent_paid_by": ["p1", "p2"]},
    ),
    "M05": (
        [person(30, **RESIDENT, wait_ended="none"), child(3, **RESIDENT), child(8, **RESIDENT)],
        [income(1, 2100)],
        912,
        {},
    ),
    "M06": ([person(34, **REFUGEE), person(31, "spouse", **REFUGEE), child(6, **REFUGEE)], [income(1, 1500)], 900, {}),
    "M07": student(10, 650),
    "M08": student(20, 1300),
    "M09": (
        [person(29, college="full_time"), child(8)],
        [income(1, 700), income(1, 400, "maintenance")],
        600,
        NO_BILLS | {"student": True},
    ),
    "M10": ([person(58, months_used=3, work_hours=9, work_exception="veteran")], [income(1, 600)], 500, {}),
    "M11": (
        [person(55), person(62, "spouse", work_hours=0, **OUT_OF_TIME)],
        [income(1, 1650), income(2, 400, "private_pension")],
        1200,
        {},
    ),
    "M12": ([person(44, work_hours=14, **OUT_OF_TIME), child(15)], [income(1, 1000)], 400, NO_BILLS),
    "M13": ([person(58, months_used=12)], [income(1, 600), income(1, 180, "va_compensation")], 400, NO_BILLS),
    "M14": (
        [person(40), child(10)],
        [income(1, 36000, "self_employment", frequency="yearly", costs=18000, costs_not_allowed=6000)],
        900,
        {},
    ),
    "M15": ([person(30)], [income(1, 2500, "self_employment", costs=300, flat_rate_costs=True)], 700, {"state": "CA"}),
    "M16": teenager(True),
    "M17": teenager(False),
    "M18": boarder(698),
    "M19": boarder(200),
    "M20": (
        [person(36), person(34, "spouse"), child(2)],
        [income(1, 2400)],
        905,
        {"state": "TX", "child_support_paid": 350},
    ),
    "M21": ([person(37, bar="violation"), person(35, "spouse"), child(3)], [income(1, 2400)], 900, {}),
    "M22": (
        [person(40), person(42, "spouse", bar="work_sanction"), child(9)],
        [income(1, 2200), income(2, 600)],
        900,
        {"state": "TX"},
    ),
    "M23": (
        [person(39), child(12, resources=1500), child(8)],
        [income(1, 1800), income(2, 994, "ssi")],
        1300,
        {"state": "KS", "resources": 3500},
    ),
    "M24": (
        [person(32), child(5)],
        [income(1, 1200, frequency="biweekly", ended=True)],
        500,
        NO_BILLS | {"application_date": "2026-06-16", "resources": 50},
    ),
}


@pytest.fixture(scope="module")
def expected(shared):
    cases = map(json.loads, (shared / "cases/snap-members.jsonl").read_text().splitlines())
    return {case["id"]: case for case in cases}


@pytest.mark.parametrize("name", CASES)
def test_each_member_case_matches(expected, name):
    case, (*given, more) = expected[name], CASES[name]
    assessment = interview(*given, **more)
    household = assessment.household
    if name == "M12":
        # $1,000 a month is over 30 times the minimum wage a week, which lifts the time limit: 7 CFR 273.7(b)(1)(vii)
        # and 273.24(c)(5). The case overlooks that, so its budget is checked with her left out as it says.
        mother, son = household.household_members
        assert not mother.excluded
        household = household.model_copy(
            update={"household_members": (type(mother)(**dict(mother) | {"excluded": "time_limit"}), son)}
        )
    result = evaluate(household)
    got = {
        "eligible": result.eligible,
        "household_size": result.household_size,
        "countable_gross_income": result.gross_income,
        "countable_rent": result.deductions.shelter_cost_detail.housing,
        "net_income": result.net_income,
        "monthly_benefit": result.benefit_amount,
        "first_month_benefit": result.first_month_benefit,
        "later_months_benefit": result.ongoing.benefit_amount,
    }
    wanted = {key: case[key] for key in got if case.get(key) is not None}
    assert {key: got[key] for key in wanted} == wanted
    assert assessment.overall_result == ("eligible" if case["eligible"] else "not_eligible")
