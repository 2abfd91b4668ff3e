"""Where the way a page is laid out, or its sums, must outrank the words."""

import pytest

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.extraction.pipeline import extract
from casefacts.reading import read_file

HEAD = "{sender}\nPO Box 1\nExampleton EX9 9ZZ\n\nMr Sam Example\n3 Invented Street\nExampleton EX1 1AA\n\n"


def read(text, sender="Fable Homes"):
    (part,) = extract(read_file((HEAD.format(sender=sender) + text).encode(), "paper.txt"))
    return part


def sure(part, field):
    fact = part.accepted(field)
    return fact and fact.value


def test_a_row_of_a_ledger_that_leaves_its_date_blank_is_history_too():
    part = read(
        "Your rent account is in arrears.\n\n"
        "Week of       Entry          Debit     Credit     Balance\n"
        "02/11/2026    Rent charge    90.00                590.00\n"
        "              Payment                  70.00      520.00\n"
        "09/11/2026    Rent charge    90.00                610.00\n"
        "              Payment                  70.00      540.00\n"
    )
    assert sure(part, Field.BALANCE_OWED) == "540.00"


def test_a_short_reference_with_a_label_of_its_own_is_read():
    part = read("Our ref: FH4-EXA\n\nYou owe £540.00 in rent arrears.")
    assert sure(part, Field.REFERENCE) == "FH4-EXA"


def test_what_is_asked_for_is_the_debt_where_it_is_the_balances_together():
    part = read(
        "Your payments are overdue.\n\nTotal to pay    £150.00\n\nShoe Shed\nStill owed    £100.00\n\n"
        "Toy Loft\nStill owed    £50.00\n",
        "Fable Pay Later",
    )
    assert sure(part, Field.BALANCE_OWED) == "150.00"


def test_a_motor_policy_shows_a_vehicle_by_its_number_plate():
    part = read(
        "Your policy schedule\n\nVehicle    2015 Fable Hatch\nRegistration    EX15 AMP\nCover    Comprehensive\n"
        "Excess    £250.00\nMonthly premium    £60.00\n",
        "Fable Insurance",
    )
    assert part.kind is Kind.ASSET_LIST and part.accepted(Field.VEHICLE_KEPT)


def test_the_total_of_a_payslips_deductions_is_not_one_of_them():
    part = read(
        "Payslip\nPay date 30/10/2026    Monthly\n\nDescription        Pay         Deduct\n"
        "Basic pay          2,000.00\n"
        "PAYE tax                       200.00\nNational Insurance             80.00\n"
        "Totals             2,000.00    280.00\n\nNet pay    £1,720.00\n",
        "Fable Works Ltd",
    )
    assert [fact.value for fact in part.offered(Field.DEDUCTION)] == ["200.00", "80.00"]


@pytest.mark.parametrize(("amount", "standing"), [("2,418.60", "overdue"), ("0.00", "cleared")])
def test_only_a_balance_of_nil_says_that_a_debt_is_gone(amount, standing):
    part = read(
        f"We write about your loan. The outstanding balance is now £{amount}.\n"
        + "Pay now, as it is overdue." * (amount != "0.00")
    )
    assert (sure(part, Field.BALANCE_OWED), sure(part, Field.STANDING)) == (amount.replace(",", ""), standing)


@pytest.mark.parametrize(
    "words", ["Once it is paid in full your account will be settled and closed.", "The debt is not yet settled."]
)
def test_a_debt_is_not_cleared_by_words_that_only_look_ahead(words):
    part = read(f"Your loan\n\nThe figure on our books is one of £412.00, or thereabouts. {words}")
    assert sure(part, Field.STANDING) != "cleared" and part.offered(Field.BALANCE_OWED)


def test_the_readers_address_is_not_the_senders():
    text = (
        "Fable Loans Ltd\nMr Sam Example\n3 Invented Street\nExampleton\nEX1 1AA\n\nDear Mr Example\nYou owe £540.00."
    )
    (part,) = extract(read_file(text.encode(), "paper.txt"))
    assert part.offered(Field.HOLDER_ADDRESS) and not part.offered(Field.ISSUER_ADDRESS)


def test_missed_instalments_that_add_up_do_not_outrank_the_balance():
    part = read(
        "Notice of sums in arrears on your loan\n\n1 October    £40.10\n1 November    £40.10\n1 December    £40.10\n\n"
        "The shortfall is £120.30. Including it, the balance under the agreement is £611.80."
    )
    assert sure(part, Field.BALANCE_OWED) == "611.80"


@pytest.mark.parametrize(
    ("words", "role"),
    [
        ("The van is used only for work.", "work_only"),
        ("It has been adapted with hand controls.", "adapted"),
        ("The vehicle is leased, and must be handed back.", "not_owned"),
        ("I use it for shopping as well as for work.", None),
    ],
)
def test_a_valuation_says_how_its_vehicle_is_used(words, role):
    part = read(f"Vehicle valuation\n\nRegistration EX15 AMP\nMarket value £2,750\n\n{words}", "Fable Motors")
    assert part.accepted(Field.VEHICLE_VALUE).role == role


def test_a_budget_that_is_only_begun_says_so():
    rows = "Monthly budget\nWages    1,400.00\nRent    625.00\nCouncil tax    93.00\nFood    don't know\n"
    (part,) = extract(read_file(rows.encode(), "budget.txt"))
    assert part.problems == ("It gives no amount for “Food”.",)


def test_a_wage_that_a_sentence_restates_by_the_month_is_one_income():
    rows = (
        "My budget\nWages are £300.00 a week, which comes to £1,300.00 a month.\n\nRent    £625.00\nFood    £300.00\n"
    )
    (part,) = extract(read_file(rows.encode(), "budget.txt"))
    assert [(fact.value, fact.frequency) for fact in part.offered(Field.INCOME)] == [("300.00", "weekly")]


def test_the_year_of_council_tax_is_the_one_in_its_table():
    part = read(
        "Council Tax liability order\n\nYear       Total to pay\n2025/26    £1,086.44\n\n"
        "You must pay the arrears. Your 2026/27 instalments are not part of this notice.",
        "Exampleton Council",
    )
    assert sure(part, Field.PERIOD_START) == "2025-04-01"


def test_a_balance_and_what_was_paid_add_up_to_the_price_and_not_to_the_debt():
    part = read("Your payments are overdue.\n\nLeft to pay    £126.66\nPaid so far    £63.33\nOrder total    £189.99\n")
    assert sure(part, Field.BALANCE_OWED) == "126.66"


def test_the_wages_of_a_budget_that_breaks_even_are_not_its_total_spending():
    rows = "Income\nWages\t£800.00\nSpending\nRent\t£450.00\nGas\t£90.00\nFood\t£200.00\nTravel\t£60.00\n"
    (part,) = extract(read_file(rows.encode(), "budget.txt"))
    assert [fact.value for fact in part.offered(Field.INCOME)] == ["800.00"]


def test_money_that_a_bank_holds_is_not_verified_as_a_debt():
    part = read(
        "Dear Mr Example,\nYou opened a Young Saver with us years ago. There is still £94.61 of your money in it.\n"
        "To take the money out, call in with something that proves who you are.",
        "Fable Penny Bank",
    )
    assert not part.accepted(Field.BALANCE_OWED)
