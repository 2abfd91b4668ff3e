"""What an adviser types counts once, whatever is typed or sent afterwards."""

import pytest

from casefacts.domain.decisions import Edit
from casefacts.domain.kinds import DebtKind
from tests.combining.office import look, post
from tests.combining.papers import budget, case_of, check, decided, letter, main_fact, payslip, span


def total(web, name):
    amounts = [line["amount"] for line in look(web)["case"][name]]
    return sum(amount["low"] for amount in amounts), sum(amount["high"] for amount in amounts)


def answer(web, label):
    (item,) = look(web)["case"]["review_items"]
    (option,) = [option for option in item["options"] if label in option["label"]]
    return post(web, type="pick", item_id=item["id"], option_id=option["id"]).json()


@pytest.mark.parametrize("name", ["Groceries", "Food", "The big Friday run"])
def test_spending_that_a_later_budget_may_repeat_is_asked_about(web, hold, name):
    post(web, type="add_spending", name=name, amount=200)
    hold(budget({"Rent": "500", "Groceries": "260"}))
    assert total(web, "spending") == (760, 960)
    made = answer(web, "already counted")
    assert total(web, "spending") == (760, 760)
    post(web, type="undo", decision_id=made["id"])
    answer(web, "extra")
    assert total(web, "spending") == (960, 960)


def test_spending_of_another_sort_or_typed_beside_the_budget_needs_no_question(web, hold):
    post(web, type="add_spending", name="Bus fares", amount=40)
    hold(budget({"Rent": "500", "Groceries": "260"}))
    post(web, type="add_spending", name="Pet food", amount=20, category="food_and_housekeeping")
    assert (total(web, "spending"), look(web)["case"]["review_items"]) == ((820, 820), [])


def test_a_budget_that_gives_only_a_total_may_hold_anything_typed_before_it(web, hold):
    post(web, type="add_spending", name="Bus fares", amount=40)
    hold(budget(total_spending="900"))
    assert total(web, "spending") == (900, 940)


@pytest.mark.parametrize(("name", "amount"), [("Wages", 1000), ("Oakum", 1000), ("From Dave", 1380)])
def test_income_of_no_stated_kind_is_compared_with_a_later_payslip(web, hold, name, amount):
    post(web, type="add_income", name=name, amount=amount)
    hold(payslip("1400"))
    assert total(web, "income") == (1400, 1400 + amount)
    answer(web, "already counted")
    assert total(web, "income") == (1400, 1400)


@pytest.mark.parametrize(
    ("action", "name"),
    [("add_debt", "debts"), ("add_income", "income"), ("add_spending", "spending"), ("add_asset", "assets")],
)
def test_one_name_typed_twice_is_asked_about(web, client, action, name):
    for entry, amount in (("Aster", 100), ("Aster", 120), ("Birch", 110)):
        post(web, type=action, name=entry, amount=amount)
    assert total(web, name) == (210, 330)
    assert len(look(web)["case"]["review_items"]) == 1


def test_typed_debts_are_told_apart_or_joined_by_their_numbers(web, client):
    for reference, amount in (("HL449021", 100), ("HL 449021", 120), ("HL550000", 110)):
        post(web, type="add_debt", name="Aster", amount=amount, reference=reference)
    assert total(web, "debts") == (210, 230)
    answer(web, "£120")
    assert total(web, "debts") == (230, 230)


@pytest.mark.parametrize(
    ("typed", "printed"), [("DWP", "Department for Work & Pensions"), ("HM Revenue and Customs", "HMRC")]
)
def test_a_department_is_known_by_its_initials(web, hold, typed, printed):
    post(web, type="add_debt", name=typed, amount=400)
    hold(letter(printed, "402"))
    assert total(web, "debts") == (400, 802)


@pytest.mark.parametrize("change", [{"fraud": True}, {"kind": DebtKind.CRIMINAL_FINE}])
def test_a_debt_that_may_be_a_fraud_or_a_fine_over_again_may_not_be_written_off(change):
    old, new = letter("Aster", "900", "2026-01-01"), letter("Aster", "850")
    case = case_of(old, new, decisions=decided(Edit(f"debt-{main_fact(old).id}", **change)))
    assert check(case).debt_totals.written_off == span(0, 850)
