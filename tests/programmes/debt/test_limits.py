import datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casefacts.domain.case import Blocker, Case
from casefacts.domain.errors import InvalidInput
from casefacts.domain.kinds import AssetKind, DebtKind, IncomeKind, SpendingCategory
from casefacts.domain.ranges import Range
from casefacts.domain.review import Total
from casefacts.programmes.debt.rules import Bands
from tests.programmes.debt.builders import asset, case, check, criterion, debt, income, question, spending, status

PENNY = Decimal("0.01")
# The last day of each set of limits and the first of the next: debt, surplus, assets, vehicle.
LIMITS_BY_DAY = {
    "2009-04-06": (15000, 50, 300, 1000),
    "2015-09-30": (15000, 50, 300, 1000),
    "2015-10-01": (20000, 50, 1000, 1000),
    "2021-06-28": (20000, 50, 1000, 1000),
    "2021-06-29": (30000, 75, 2000, 2000),
    "2024-06-27": (30000, 75, 2000, 2000),
    "2024-06-28": (50000, 75, 2000, 4000),
    "2026-12-25": (50000, 75, 2000, 4000),
}


@pytest.mark.parametrize("day", LIMITS_BY_DAY)
@pytest.mark.parametrize(("column", "name"), list(enumerate(["debt", "income", "assets"])))
def test_each_limit_passes_at_the_figure_and_not_a_penny_over(day, column, name):
    as_of, limit = datetime.date.fromisoformat(day), LIMITS_BY_DAY[day][column]
    assert status(check(**{name: limit}, as_of=as_of), name) == "eligible"
    over = criterion(check(**{name: limit + PENNY}, as_of=as_of), name)
    assert (over.status, over.gap, over.threshold_value) == ("near_miss", PENNY, limit)
    missing = criterion(check(as_of=as_of), name)
    assert (missing.status, missing.client_value, missing.low, missing.high) == ("unknown", None, None, None)


@pytest.mark.parametrize("day", LIMITS_BY_DAY)
def test_the_vehicle_rule_is_a_cliff(day):
    as_of, limit = datetime.date.fromisoformat(day), LIMITS_BY_DAY[day][3]

    def counted(value):
        answers = {"assets": [], "vehicles": [{"value": value}]}
        return criterion(check(answers=answers, as_of=as_of), "assets").client_value

    assert [counted(limit - PENNY), counted(limit), counted(None)] == [0, limit, None]


def test_there_was_no_dro_before_april_2009():
    with pytest.raises(InvalidInput, match=r"as_of: .*6 April 2009"):
        check(debt=1, as_of=datetime.date(2009, 4, 5))


def test_a_check_past_the_last_confirmed_day_says_so():
    assert not check(debt=1, as_of=datetime.date(2025, 6, 26)).warnings
    assert "last confirmed on 26 June 2025" in check(debt=1, as_of=datetime.date(2025, 6, 27)).warnings[0]


@pytest.mark.parametrize(("name", "edge"), [("debt", 52000), ("income", 85), ("assets", 2250)])
def test_the_near_miss_band_ends_at_its_figure(name, edge):
    assert check(**{name: edge}).overall_result == "requires_review"
    assert check(**{name: edge + PENNY}).overall_result == "not_eligible"


def test_the_band_is_a_setting():
    assert status(check(debt=51000, bands=Bands(debt=Decimal(500))), "debt") == "not_eligible"


@pytest.mark.parametrize(
    ("amount", "expected"),
    [
        ((40000, 50000), "eligible"),
        ((49000, 51000), "unknown"),
        ((49000, None), "unknown"),
        ((50500, 52000), "near_miss"),
        ((51000, 55000), "requires_review"),
        ((53000, None), "not_eligible"),
    ],
)
def test_a_range_decides_only_when_wholly_on_one_side(amount, expected):
    found = criterion(check(case(debts=[debt(amount)])), "debt")
    assert (found.status, found.client_value, found.low, found.high) == (expected, None, *amount)


def test_an_empty_list_is_unknown_until_confirmed():
    assert {each.status for each in check(Case()).criteria} == {"unknown"}
    assert criterion(check(case(assets=[], confirmed_none=[Total.ASSETS])), "assets").client_value == 0


@pytest.mark.parametrize(("pay", "expected"), [("68.50", "eligible"), (1400, "unknown")])
@pytest.mark.parametrize("lines", [[], [spending(30, SpendingCategory.DEBT_REPAYMENT)]])
def test_income_with_no_budget_is_only_a_ceiling(pay, expected, lines):
    found = criterion(check(case(income=[income(pay)], spending=lines)), "income")
    assert (found.status, found.low, found.high) == (expected, None, Decimal(pay))


@pytest.mark.parametrize("balance", [12000, 90000])
def test_an_unreadable_file_leaves_its_totals_unknown_with_the_subtotal(balance):
    result = check(case(debts=[debt(balance)], blockers=[Blocker("a.pdf is damaged.", (Total.DEBT,))]))
    found = criterion(result, "debt")
    assert (result.overall_result, found.client_value, found.known_subtotal) == ("unknown", None, balance)
    assert "a.pdf is damaged" in found.explanation
    assert status(result, "assets") == "eligible"


def test_only_the_conflict_that_straddles_a_limit_is_decisive_and_it_comes_first():
    small, large, saved = debt((100, 110)), debt((48000, 51000)), asset((100, 900))
    items = [question("small", small, Total.DEBT), question("saved", saved, Total.ASSETS)]
    result = check(
        case(debts=[small, large], assets=[saved], review_items=[*items, question("large", large, Total.DEBT)])
    )
    assert result.overall_result == "requires_review"
    marks = [(item.id, item.could_change_outcome) for item in result.review_items]
    assert marks == [("large", True), ("small", False), ("saved", False)]


def test_conflicts_that_only_together_cross_a_limit_are_all_decisive():
    lines = [debt((0, 600)) for _ in range(3)]
    items = [question(str(n), line, Total.DEBT) for n, line in enumerate(lines)]
    result = check(case(debts=[debt(49000), *lines], review_items=items))
    assert [item.could_change_outcome for item in result.review_items] == [True] * 3


def test_a_conflict_within_the_limit_leaves_the_verdict_standing():
    line = debt((9000, 9500))
    result = check(case(debts=[line], review_items=[question("balance", line, Total.DEBT)]))
    assert (result.overall_result, len(result.review_items)) == ("eligible", 1)


def test_a_conflict_is_not_blamed_for_a_missing_budget():
    pay = income((1400, 1450))
    result = check(case(income=[pay], spending=[], review_items=[question("pay", pay, Total.INCOME)]))
    assert result.overall_result == "unknown"


def test_an_override_replaces_the_papers_and_their_conflict():
    line = debt((49000, 51000))
    result = check(case(debts=[line], review_items=[question("balance", line, Total.DEBT)]), debt=30000)
    found = criterion(result, "debt")
    assert (result.mode, result.overall_result, found.overridden, found.evidence) == ("hybrid", "eligible", True, ())
    assert criterion(result, "assets").evidence


@pytest.mark.parametrize(
    ("savings", "set_aside", "expected"),
    [(100, 0, "requires_review"), (100, 1200, "eligible"), (2500, 0, "not_eligible")],
)
def test_current_account_money_alone_is_no_refusal(savings, set_aside, expected):
    account = asset(3000, AssetKind.CURRENT_ACCOUNT, set_aside=Decimal(set_aside))
    assert status(check(case(assets=[asset(savings), account])), "assets") == expected


def test_the_debt_totals_differ_by_exclusion_security_and_fraud():
    debts = [
        debt(9000),
        debt(20000, DebtKind.STUDENT_LOAN),
        debt(2000, DebtKind.BILL_OF_SALE, security_value=Decimal(1500)),
        debt(700, DebtKind.BENEFIT_OVERPAYMENT, fraud=True),
        debt(5000, DebtKind.UNCALLED_GUARANTEE),
    ]
    totals = check(case(debts=debts)).debt_totals
    found = [each.value for each in (totals.owed, totals.counted, totals.qualifying, totals.written_off)]
    assert found == [31700, 11700, 10200, 9500]


def test_a_line_that_adjusts_a_stated_total_may_lower_it():
    assert check(case(debts=[debt(50200), debt((-300, 0))])).debt_totals.counted == Range(49900, 50200)


def test_the_budget_is_for_life_after_the_order():
    papers = case(
        income=[income(1400, deducted_for_debts=Decimal(25)), income(300, IncomeKind.PIP)],
        spending=[spending(1360), spending(80, SpendingCategory.DEBT_REPAYMENT), spending(20, SpendingCategory.SAVING)],
    )
    budget = check(papers).budget
    assert (budget.income.value, budget.disability_offset.value, budget.surplus.value) == (1700, 300, 65)


@pytest.mark.parametrize("name", ["Adult care costs", "Help for my disabled child", "All my Attendance money"])
def test_care_costs_that_disability_benefit_meets_are_not_deducted_twice(name):
    care = spending(300, SpendingCategory.CARE_AND_HEALTH, name)
    papers = case(income=[income(1500), income(300, IncomeKind.PIP)], spending=[spending(1360), care])
    assert check(papers).budget.surplus.value == 140


def car(value, **rest):
    return asset(value, AssetKind.VEHICLE, **rest)


@pytest.mark.parametrize(
    ("assets", "counted"),
    [
        ([car(700), car(3900)], 700),
        ([car(700), car(5000)], 5000),
        ([car(1500, work_only=True)], 1500),
        ([car(15000, owned=False)], 0),
        ([car(9000, adapted=True, replacement_cost=Decimal(8000))], 1000),
        ([asset(40000, AssetKind.APPROVED_PENSION), asset(900, AssetKind.UNAPPROVED_PENSION)], 900),
        ([asset(3000, AssetKind.WORK_TOOLS), asset(4000, AssetKind.DISABILITY_BACK_PAY)], 0),
        ([asset(90000, AssetKind.HOME)], 90000),
    ],
)
def test_what_counts_as_property(assets, counted):
    assert criterion(check(case(assets=assets)), "assets").client_value == counted


def test_a_compensation_claim_is_for_review():
    assert status(check(case(assets=[asset(5000, AssetKind.COMPENSATION_CLAIM)])), "assets") == "requires_review"


def test_a_listed_vehicle_is_added_to_typed_assets_and_says_nothing_of_the_rest():
    assert criterion(check(assets=100, answers={"vehicles": [{"value": 4500}]}), "assets").client_value == 4600
    assert status(check(answers={"vehicles": [{"value": 500}]}), "assets") == "unknown"


@given(st.lists(st.integers(0, 4200), min_size=8, max_size=8), st.integers(0, 7))
def test_losing_a_figure_never_makes_a_verdict(amounts, lost):
    def verdicts(a):
        papers = case(
            debts=[debt(47000), debt(a[0]), debt(a[1])],
            income=[income(a[2]), income(a[3], IncomeKind.PIP)],
            spending=[spending(a[4])],
            assets=[asset(a[5]), car(a[6]), car(a[7])],
        )
        return [each.status for each in check(papers).criteria]

    for before, after in zip(verdicts(amounts), verdicts([*amounts[:lost], None, *amounts[lost + 1 :]]), strict=True):
        assert after in (before, "unknown", "requires_review")


def test_current_account_money_beside_doubtful_savings_is_no_refusal():
    assets = [asset((0, 3000)), asset(2500, AssetKind.CURRENT_ACCOUNT)]
    assert status(check(case(assets=assets)), "assets") == "requires_review"
