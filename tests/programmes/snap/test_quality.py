import datetime

import pytest

from casefacts.domain.errors import InvalidInput
from casefacts.programmes.snap.rules.audit import audit_table
from casefacts.programmes.snap.rules.comparison import Notice, check_case, measure
from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.oracle import evaluate
from casefacts.programmes.snap.rules.policy import find_policy
from casefacts.programmes.snap.rules.scenarios import Mulberry32, run_scenarios
from casefacts.programmes.snap.rules.terms import Exclusion, IncomeType
from casefacts.reading import read_file

DAY = datetime.date(2026, 11, 2)
HEADER = (
    "Case number,State,Application date,Household size,Elderly or disabled,Earned income,Unearned income,"
    "Resources,Rent,Utility tier,Decision,Benefit"
)
RIGHT = 'A1,KS,1/5/2026,1,no,"$1,696.00",0,0,900,None,Approved,51'


def run(seed, count=100, state="il"):
    return run_scenarios(seed, count, find_policy(state, DAY), DAY)


def audit(*lines):
    return audit_table(read_file("\r\n".join(lines).encode("utf-8-sig"), "cases.csv"))


def test_mulberry32_gives_the_javascript_sequence():
    draw = Mulberry32(42)
    assert [draw.random() for _ in range(3)] == [0.6011037519201636, 0.44829055899754167, 0.8524657934904099]


def test_the_same_seed_gives_the_same_run():
    assert run(7) == run(7) != run(8)


@pytest.mark.parametrize("state", ["il", "ny", "ak", "hi", "ks"])
def test_the_runners_shortcuts_cause_some_mismatches_and_not_all(state):
    metrics = measure(run(42, state=state))
    assert 80 < metrics.cases_evaluated < 100
    assert 0 < metrics.mismatch_rate < 1
    assert sum(metrics.mismatches_by_severity.values()) == metrics.mismatch_count


@pytest.mark.parametrize(
    ("notice", "severity", "rule"),
    [
        ({"eligible": False, "benefitAmount": 0}, "critical", "ELIG-CAT-001"),
        ({"benefitAmount": 160}, "high", None),
        ({"benefitAmount": 59, "netIncome": 627}, "medium", "BEN-CALC-001"),
        ({"benefitAmount": 54}, "high", "BEN-PRORATE-001"),
        ({"benefitAmount": 108, "grossIncome": 1201, "netIncome": 628}, "medium", "INC-GROSS-001"),
        ({"earnedIncomeDeduction": 0, "netIncome": 867}, "medium", "DED-EARN-001"),
        ({"grossIncome": 1300}, "medium", "INC-GROSS-001"),
        ({"netIncome": 600}, "medium", "INC-NET-001"),
        ({"householdSizeUsed": 2}, "medium", "HH-CLASS-001"),
        ({"citedRules": ["BEN-CALC-001"]}, "low", None),
        ({"standardDeduction": 209}, None, None),
    ],
)
def test_severity_and_the_step_at_which_a_notice_differs(request_for, notice, severity, rule):
    household = Household(**request_for("ca", "2026-01-16", earned=1200, savings=5000, shelter={"rent": 500}))
    case = check_case("1", household, Notice(**{"eligible": True, "benefitAmount": 109} | notice), evaluate(household))
    step = case.comparison.first_difference
    assert (case.finding and case.finding.severity, step and step.rule_id) == (severity, rule)


def test_an_audit_checks_each_row_and_gives_a_bad_row_its_own_error():
    result = audit(
        "Determinations for January",
        HEADER + ",Worker",
        RIGHT,
        "A2,KS,2026-01-05,1,no,1697,0,0,900,none,yes,51",
        "A3,KS,2026-01-05,1,no,,0,0,900,none,yes,51",
        "A4,ZZ,2026-01-05,1,no,1,0,0,900,none,yes,51",
        "A5,KS,2019-01-05,1,no,1,0,0,900,none,yes,51",
        "A6,KS,2026-01-05,1,no,1,0,0,900,none,yes,",
        ",,,,",
    )
    right, wrong = result.cases
    assert (right.case_id, right.finding) == ("A1", None)
    assert (wrong.finding.severity, wrong.comparison.first_difference.step_number) == ("critical", 5)
    assert [(error.row, error.field) for error in result.errors] == [
        (5, "earned_income"),
        (6, "state"),
        (7, "application_date"),
        (8, "benefit_amount"),
    ]
    assert result.warnings == ["These columns were not used: Worker."]


def test_an_audit_takes_the_calculators_own_words_and_gives_all_of_a_rows_errors():
    result = audit(
        HEADER + ",Pay frequency,Someone left out",
        'B1,Ohio,01/05/2026,1,None,400,0,0,900,"Two or more, but not heating or cooling",Approved,298,Every two weeks',
        "B2,new  york,01/05/2026,1,None,400,0,0,900,None,Approved,298,Twice a month",
        "B3,OH,soon,one,None,400,0,0,900,None,Approved,298",
        "B4,OH,01/05/2026,2,None,400,0,0,900,None,Approved,298,,yes",
        "B5,Hawaii,01/05/2026,1,None,2000,0,0,900,Heating or cooling,Approved,298",
    )
    assert [(case.determination.gross_income, case.determination.policy_version) for case in result.cases] == [
        (860, "snap-oh-fy2026"),
        (800, "snap-ny-fy2026"),
    ]
    assert [(error.row, error.field) for error in result.errors] == [
        (4, "application_date"),
        (4, "household_size"),
        (5, "someone_left_out"),
        (6, "utility_allowance"),
    ]


def test_a_notice_is_held_against_the_budget_of_its_own_month(request_for):
    household = Household(**request_for(income=[{"type": "earned", "amount": 1000, "ended": True}]))
    for benefit, gross, found in (298, 0, False), (119, 1000, False), (119, 0, True):
        notice = Notice(eligible=True, benefitAmount=benefit, grossIncome=gross)
        assert bool(check_case("1", household, notice, evaluate(household)).finding) == found


def test_the_scenarios_reach_every_member_rule():
    cases = run(3, 1500)
    households = [case.household for case in cases]
    assert {member.excluded for each in households for member in each.household_members} == {None, *Exclusion}
    incomes = [income for each in households for income in each.income]
    assert {income.type for income in incomes} == set(IncomeType) - {IncomeType.EXCLUDED}
    assert any(income.ended for income in incomes) and any(income.one_off for income in incomes)
    assert any(not line.matches for case in cases for line in case.comparison.lines if line.title == "People counted")


def test_an_audit_reads_a_workbook_with_real_dates_and_numbers(tmp_path):
    import openpyxl

    book = openpyxl.Workbook()
    book.active.append(HEADER.split(","))
    book.active.append([1001, "KS", datetime.datetime(2026, 1, 5), 1, False, 1696.0, 0, 0, 900, "none", True, 51])
    book.save(tmp_path / "cases.xlsx")
    result = audit_table(read_file((tmp_path / "cases.xlsx").read_bytes(), "cases.xlsx"))
    assert ([(case.case_id, case.finding) for case in result.cases], result.errors) == ([("1001", None)], [])


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        ([HEADER.replace("Rent,", ""), RIGHT], "missing: rent"),
        ([HEADER + ",Allotment", RIGHT + ",51"], "more than one column"),
        ([HEADER], "no rows"),
    ],
)
def test_a_table_that_cannot_be_checked_says_why(lines, problem):
    with pytest.raises(InvalidInput, match=problem):
        audit(*lines)
