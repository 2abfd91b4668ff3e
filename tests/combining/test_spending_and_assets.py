from decimal import Decimal

import pytest

from casefacts.domain.decisions import AcceptBudget, AddSpending, CompleteBudget, Edit, ShareBudget, StateNone
from casefacts.domain.documents import Kind
from casefacts.domain.kinds import AssetKind, SpendingCategory
from casefacts.domain.money import Frequency
from casefacts.domain.review import Total
from tests.combining.papers import (
    answer,
    bank,
    budget,
    card,
    case_of,
    check,
    decided,
    letter,
    paper,
    payslip,
    span,
    statuses,
    total,
)

ROWS = [
    ("2026-11-02", "DD ELM HOMES RENT", "-500"),
    ("2026-11-05", "TESCO STORES 2231", "-30"),
    ("2026-11-05", "TESCO STORES 2231", "-30"),
    ("2026-11-20", "DD VANQUIS BANK", "-25"),
    ("2026-11-21", "TFR TO 55667788", "-40"),
]


def surplus(case):
    return next(criterion.client_value for criterion in check(case).criteria if criterion.criterion == "income")


@pytest.mark.parametrize(
    ("label", "category"),
    [
        ("Rent", "home"),
        ("Rent arrears", "debt_repayment"),
        ("Social Fund loan repayment", "other_essential"),
        ("Council Tax", "home"),
        ("Gas and electricity", "utilities"),
        ("Credit card repayments", "debt_repayment"),
        ("Car insurance", "transport"),
        ("Court fine", "other_essential"),
        ("Child maintenance", "other_essential"),
        ("Savings", "saving"),
        ("Groceries", "food_and_housekeeping"),
        ("Sundries", "uncategorised"),
        ("Living costs (excluding debt repayments)", "uncategorised"),
        ("Mortgage or secured loans", "home"),
    ],
)
def test_budget_lines_are_categorised(label, category):
    assert [line.category for line in case_of(budget({label: "10"})).spending] == [category]


@pytest.mark.parametrize("stated", ["1000", "940", None])
def test_repayments_are_kept_apart_whether_or_not_the_total_has_them(stated):
    case = case_of(payslip("1000"), budget({"Rent": "700", "Food": "240", "Loan": "60"}, total_spending=stated))
    assert (surplus(case), case.review_items) == (60, ())


def test_a_total_that_disagrees_with_its_lines_is_a_question():
    sheet = budget({"Rent": "700", "Food": "240"}, total_spending="990")
    case = case_of(sheet)
    assert total(case.spending) == span(940, 990)
    assert total(case_of(sheet, decisions=answer(case.review_items[0], "stated total")).spending) == span(990)


def test_the_newest_budget_is_the_budget_and_undated_rivals_are_a_question():
    old, new = budget({"Rent": "600"}, document_date="2026-01-01"), budget({"Rent": "700"}, document_date="2026-11-01")
    assert total(case_of(old, new).spending) == span(700)
    undated = budget({"Rent": "650"})
    case = case_of(new, undated)
    assert total(case.spending) == span(650, 700)
    assert total(case_of(new, undated, decisions=answer(case.review_items[0], undated.filename)).spending) == span(650)


def test_two_photos_of_one_budget_are_added():
    assert total(case_of(budget({"Rent": "600"}), budget({"Food": "200"}, total_spending="800")).spending) == span(800)


def test_a_shared_budget_takes_the_clients_share():
    lines = {"Rent": "700.01", "Food": "300.01"}
    assert total(case_of(budget(lines, household_share="50")).spending) == span("500.01")
    assert total(case_of(budget(lines), decisions=decided(ShareBudget(Decimal(40)))).spending) == span("400.01")


def test_a_partners_wages_are_not_income_and_raise_the_question_of_share():
    sheet = budget({"Rent": "1000"}, income={"Your wages": "600", "Partner's wages": "1400"}, total_income="2000")
    case = case_of(sheet)
    assert (total(case.income), total(case.spending)) == (span(600), span(300, 1000))
    assert total(case_of(sheet, decisions=answer(case.review_items[0], "proportion")).spending) == span(300)


def test_a_draft_counts_only_once_accepted_and_until_another_statement_comes():
    papers = payslip("600"), bank("5", ROWS)
    case = case_of(*papers)
    assert {line.category: line.amount.value for line in case.draft_spending} == {
        SpendingCategory.HOME: 500,
        SpendingCategory.FOOD_AND_HOUSEKEEPING: 60,
        SpendingCategory.DEBT_REPAYMENT: 25,
    }
    assert (case.spending, surplus(case)) == ((), None)
    accepted = decided(AcceptBudget(), documents=papers)
    assert surplus(case_of(*papers, decisions=accepted)) == 40
    october = bank("9", [("2026-10-02", "ALDI", "-90")], "2026-10-01", "2026-10-31")
    assert case_of(*papers, october, decisions=accepted).spending == ()


def test_the_advisers_entries_are_a_budget_only_once_they_say_that_it_is_whole():
    entry = decided(AddSpending("Food", Decimal(60), frequency=Frequency.WEEKLY))
    assert statuses(case_of(payslip("1400"), decisions=entry))["income"] == "unknown"
    assert statuses(case_of(payslip("300"), decisions=entry))["income"] == "eligible"
    assert surplus(case_of(payslip("1400"), decisions=entry + decided(CompleteBudget()))) == 1140


def test_overlapping_statements_do_not_double_rows_and_equal_payments_both_stay():
    first = bank("100", ROWS[:4], end="2026-11-20", reference=None)
    case = case_of(first, bank("60", ROWS[1:], start="2026-11-04"))
    assert [payment.amount for payment in case.payments] == [-500, -30, -30, -25, -40]
    assert (total(case.assets), case.review_items) == (span(60), ())


def test_statements_that_follow_on_are_one_account_without_a_number():
    october = bank("123.45", start="2026-10-01", end="2026-10-31", reference=None)
    case = case_of(october, bank("60", opening_balance="123.45", reference=None))
    assert (total(case.assets), case.review_items, case.months_seen) == (span(60), (), ("2026-10", "2026-11"))


def test_the_chase_list():
    august = bank("1", start="2026-08-01", end="2026-08-31")
    case = case_of(august, bank("5", ROWS), letter("Aster", "90", "2026-03-01"), payslip("1"), budget({"Rent": "1"}))
    assert [chase.request for chase in case.chase] == [
        "A statement or letter from Vanquis",
        "An up-to-date balance from Aster",
        "Statements for Fernhill Bank account ending 3040 from 1 September 2026 to 31 October 2026",
        "Statements for the account ending 7788",
    ]
    listed = case_of(bank("5", ROWS[:4]), card("Vanquis Bank Ltd", "90"), payslip("1"), budget({"Rent": "1"}))
    assert listed.chase == ()


def test_a_balance_a_total_debt_pay_and_an_asset_list():
    statement = paper(Kind.BANK_STATEMENT, closing_balance="1450", total_debt="51234")
    listing = paper(Kind.ASSET_LIST, vehicle_value="800", savings="650", total_assets="1450")
    case = case_of(statement, paper(Kind.PAYSLIP, net_pay=("68.50", "monthly")), listing)
    assert (total(case.debts), total(case.income)) == (span(51234), span("68.50"))
    assert ["same money" in item.question for item in case.review_items] == [True]
    assert total(case.assets) == span(2250, 2900)
    assert statuses(case) == {"debt": "near_miss", "income": "eligible", "assets": "unknown"}
    assert check(case).overall_result == "requires_review"


def test_savings_on_a_list_and_on_their_statement_count_once():
    savings = bank("900.50", kind=Kind.SAVINGS_STATEMENT, reference="55667788")
    listing = paper(Kind.ASSET_LIST, savings={"Savings": "900.50", "Premium Bonds": "100", "Cash in hand": "20"})
    case = case_of(bank("50"), savings, listing)
    assert (total(case.assets), case.review_items) == (span("1070.50"), ())


def test_savings_larger_than_the_current_account_cannot_all_be_in_it():
    case = case_of(bank("300"), paper(Kind.ASSET_LIST, savings="2600"))
    assert (total(case.assets), statuses(case)["assets"]) == (span(2600, 2900), "not_eligible")


def test_a_car_on_a_list_and_its_valuation_count_once_and_a_second_car_counts():
    listing = paper(Kind.ASSET_LIST, vehicle_value={"Ford Fiesta": "3000", "Honda moped": "400"})
    case = case_of(listing, paper(Kind.VEHICLE_VALUATION, vehicle_value={"2014 Ford Fiesta Zetec": "3000"}))
    assert (total(case.assets), case.review_items) == (span(3400), ())
    assert {asset.kind for asset in case.assets} == {AssetKind.VEHICLE}


def test_money_in_a_current_account_alone_is_for_review_until_it_is_set_aside():
    statement = bank("2600")
    case = case_of(statement)
    assert statuses(case)["assets"] == "requires_review"
    edit = Edit(case.assets[0].id, set_aside=Decimal(900))
    assert statuses(case_of(statement, decisions=decided(edit)))["assets"] == "eligible"


def test_nothing_is_zero_until_the_adviser_says_so_and_a_paper_overrules_that():
    none = decided(StateNone(Total.ASSETS))
    assert (statuses(case_of())["assets"], statuses(case_of(decisions=none))["assets"]) == ("unknown", "eligible")
    assert case_of(bank("5"), decisions=none).confirmed_none == ()


def test_a_car_may_belong_to_the_hire_purchase_lender():
    papers = paper(Kind.VEHICLE_VALUATION, vehicle_value="6000"), letter("Aster", "5000", debt_kind="hire_purchase")
    case = case_of(*papers)
    assert statuses(case)["assets"] == "unknown"
    decisions = answer(case.review_items[0], "lender")
    assert total(case_of(*papers, bank("10"), decisions=decisions).assets) == span(10, 10)


def test_income_that_only_one_of_two_rival_budgets_gives_is_not_known():
    case = case_of(budget({"Rent": "10"}), budget({"Rent": "20"}, income={"Wages": "50"}))
    assert (total(case.income), total(case.spending)) == (span(0, None), span(10, 20))


def test_savings_with_two_firms_are_two_assets():
    firms = {"Aster Building Society": "900", "Briar Building Society": "400"}
    papers = [
        paper(Kind.ASSET_LIST, issuer=firm, savings={f"Savings with {firm}": held}) for firm, held in firms.items()
    ]
    assert total(case_of(*papers, bank("10")).assets) == span(1310)


def test_a_vehicle_that_no_paper_values_is_asked_about():
    papers = paper(Kind.ASSET_LIST, vehicle_kept="You are the registered keeper."), bank("10")
    case = case_of(*papers)
    assert (total(case.assets), case.blockers) == (span(10, None), ())
    assert total(case_of(*papers, decisions=answer(case.review_items[0], "No")).assets) == span(10)
    assert total(case_of(*papers, paper(Kind.VEHICLE_VALUATION, vehicle_value="900")).assets) == span(910)


def test_pay_read_as_spending_is_not_counted_silently():
    case = case_of(payslip("1400.00"), budget({"Oakum": "1400.00", "Rent": "600"}))
    assert total(case.spending) == span(600, 2000)
    case = case_of(payslip("1400.25"), budget({"Oakum": "1400.25", "Rent": "600"}))
    assert (total(case.spending), case.review_items) == (span(600, 600), ())
