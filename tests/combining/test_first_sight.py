"""Faults that blind bags showed, each on a short paper of the same shape."""

from decimal import Decimal

import pytest

from casefacts.domain.documents import NO_BEARING, Kind
from casefacts.domain.facts import Field
from casefacts.domain.ranges import Range
from casefacts.domain.review import Total
from casefacts.extraction.pipeline import extract
from casefacts.reading import read_file
from tests.combining.test_single_papers import DWP, TO, total

HEAD = "Fable Bank\nMs Jo Smith    Account number: 12345678\n"
COLUMNS = "Date          Details         Amount        Balance\n"
FILLER = (
    "The green was put to bed on the last Saturday in October, having been spiked, sanded and given its winter feed.\n"
    "Nobody is to set foot on it until Easter, and that includes short cuts to the bus stop. It was a fair season.\n"
    "The first team came third in the league and the second team were not last, which the captain calls progress.\n"
    "The pavilion will be open for dominoes on Thursday afternoons, and the kettle has at last been replaced.\n"
)


def parts_of(*pages):
    return extract(read_file("\f".join(pages).encode(), "paper.txt"))


def exactly(figure):
    return Range.exactly(Decimal(figure))


def test_the_last_rows_of_a_statement_under_a_running_head_are_no_second_account():
    first = (
        f"{HEAD}Statement period: 1 November 2026 to 30 November 2026\nOpening balance    £100.00\n"
        f"Closing balance    £430.00\n{COLUMNS}28/11/2026    Grocer          -20.00        430.00\n"
        "20/11/2026    Chemist         -10.00        450.00\n12/11/2026    Rent            -300.00       460.00\n"
    )
    second = (
        f"Fable Bank (page 2)\n{COLUMNS}10/11/2026    Baker           -40.00        760.00\n"
        "02/11/2026    Wages           +700.00       800.00\n"
    )
    (part,) = parts_of(first, second)
    assert [row.status for row in part.transactions] == ["verified"] * 5


def test_a_days_rows_run_on_to_a_page_with_no_headings():
    first = (
        f"{HEAD}Statement for 1 November 2026 to 30 November 2026\n{COLUMNS}"
        "01/11/2026    Opening balance               100.00\n10/11/2026    Baker           -10.00        90.00\n"
        "20/11/2026    Chemist         -10.00        80.00\n30/11/2026    Grocer          -20.00\nPage 1\n"
    )
    second = "              Gas top-up      -15.00\n              Bus fare        -5.00         40.00\nPage 2\n"
    (part,) = parts_of(first, second)
    assert [str(row.amount) for row in part.transactions][-2:] == ["-15.00", "-5.00"] and not part.problems


def test_a_year_that_wraps_under_the_period_dates_the_rows():
    (part,) = parts_of(
        "Fable Bank\nMs Jo Smith            Your statement: 11 November to 10 December\n"
        f"4 Pretend Row          2026\n{COLUMNS}11 Nov        Opening balance               100.00\n"
        "12 Nov        Baker           -10.00        90.00\n30 Nov        Wages           +700.00       790.00\n"
        "01 Dec        Rent            -300.00       490.00\n"
    )
    assert [str(row.date) for row in part.transactions] == ["2026-11-12", "2026-11-30", "2026-12-01"]


@pytest.mark.parametrize("name", ["Will Price", "Sam Example"])
def test_a_greeted_name_of_everyday_words_is_in_no_lesson(name):
    (part,) = parts_of(f"Dear {name},\n\nRing fees stand at £41.00 and the pool for the race is at the hut from six.\n")
    assert part.wording and not set(name.lower().split()) & set(part.wording.split())


def test_a_label_of_arrears_beside_none_demands_nothing():
    (part,) = parts_of(f"Fable Bowling Club{TO}Dear Jo\n{FILLER}Payments overdue        None\n")
    assert part.kind in NO_BEARING
    assert parts_of(f"Fable Bowling Club{TO}Dear Jo\n{FILLER}Your fees are in arrears.\n")[0].kind not in NO_BEARING


def test_a_benefit_office_that_lists_two_dated_debts_gives_both(case_of):
    case = case_of(
        f"DWP Debt Management{TO}You asked for a list of the money that you owe. Please ring us about repaying it.\n"
        "Type of debt                   Date paid to you     First amount    Balance now\n"
        "Universal Credit advance       5 September 2026     £504.00         £378.00\n"
        "Social Fund budgeting loan     17 June 2022         £612.00         £214.60"
    )
    assert {(str(line.kind), line.amount) for line in case.debts} == {
        ("uc_advance", exactly("378.00")),
        ("social_fund_loan", exactly("214.60")),
    }


def test_what_a_claim_would_add_is_not_owed(case_of):
    case = case_of(
        f"Fable Solicitors{TO}We are instructed to recover £1,284.66, which you owe to our client.\n"
        "                 Now          If a claim is issued\nDebt             £1,284.66    £1,284.66\n"
        "Court fee        nil          £80.00\nFixed costs      nil          £80.00\n"
        "Total            £1,284.66    £1,444.66"
    )
    assert total(case.debts) == exactly("1284.66")


def test_an_inheritance_with_no_figure_leaves_the_assets_open(case_of):
    case = case_of(f"Fable Solicitors{TO}Dear Ms Smith\nUnder your aunt's will you inherit a third of her estate.")
    assert any(Total.ASSETS in blocker.affects for blocker in case.blockers)


def test_a_garages_fee_is_not_taken_for_the_cars_worth(case_of):
    case = case_of(f"Fable Garage{TO}Vehicle valuation\nFord Fiesta PK17 VVA\nMOT test        £54.50")
    assert total(line for line in case.assets if line.sources).value is None


def test_one_rate_named_two_ways_is_one_income(case_of):
    case = case_of(
        DWP + "We have checked your State Pension\nYour pension stays at £241.30 a week.\nWeekly rate        £241.30"
    )
    assert total(case.income) == exactly("1045.63")


@pytest.mark.parametrize(("often", "monthly"), [("a month", "255.00"), ("a week", "1105.00")])
def test_the_budget_settles_how_often_an_award_is_paid(case_of, often, monthly):
    case = case_of(
        f"Fable Life{TO}Your annuity payment advice\nNet annuity paid to you        £255.00",
        f"My budget\nIncome\nAnnuity        £255.00 {often}\nSpending\nRent        £500.00 a month\n"
        "Food        £200.00 a month",
    )
    assert total(case.income) == exactly(monthly)


def test_a_budget_may_put_its_amounts_before_their_names(case_of):
    lines = {"Rent": "342.00", "Council tax": "48.00", "Gas": "62.00", "Train fares": "46.00", "Food": "310.96"}
    rows = "".join(f"£{amount:<14}{name}\n" for name, amount in lines.items())
    case = case_of(f"Income and expenditure record\nMonthly        Living costs\n{rows}")
    assert {line.name: str(line.amount.value) for line in case.spending} == lines


def test_a_bank_statement_that_mentions_rent_is_no_landlords_letter():
    (part,) = parts_of(
        "Bank statement 1-31 May 2026\n01/05/2026 Opening balance £100.00\n03/05/2026 Grocer £20.00 £80.00\n"
        "10/05/2026 Fable Foods £500.00 £580.00\n21/05/2026 Overdue rent arrears £600.00 £20.00 OD\n"
        "Closing balance £20.00 overdrawn\n"
    )
    assert part.kind is Kind.BANK_STATEMENT


def test_a_budget_whose_food_is_an_empty_box_is_unfinished(case_of):
    lines = {"Rent": "£720.00", "Council tax": "£112.00", "Water": "£34.00", "Train": "£124.00", "Food": "£______"}
    case = case_of("My monthly budget\n" + "".join(f"{name:<20}{amount}\n" for name, amount in lines.items()))
    assert any("Food" in blocker.reason for blocker in case.blockers)


def test_savings_are_what_an_earlier_balance_has_grown_to(case_of):
    case = case_of(
        f"Fable Thrift{TO}The value of your savings\nBalance at 1 January           £590.08\n"
        "Prize reinvested in August     £25.00\nTotal savings today            £615.08"
    )
    assert total(line for line in case.assets if line.sources) == exactly("615.08")


@pytest.mark.parametrize(
    "words",
    [
        "You owe £640.18 on your former store card and £215.00 on your former catalogue account.",
        "Your loan has an outstanding balance of £640.18. Your current account is also overdrawn by £215.00.",
        "Working Tax Credit\nAmount due: £215.00\n\nChild Tax Credit\nAmount due: £640.18",
        "Gas\nAmount overdue: £215.00\n\nElectricity\nAmount overdue: £640.18",
    ],
)
def test_a_second_debt_on_a_letter_is_not_dropped_for_the_first(words):
    (part,) = parts_of(f"Fable Collections Ltd{TO}Dear Ms Smith\n\nYou are behind with your payments.\n\n{words}\n")
    assert "640.18" in [fact.value for fact in part.offered(Field.BALANCE_OWED)]
    assert Field.BALANCE_OWED in part.open_fields


def test_a_routine_bill_for_nine_months_of_payments_is_asked_about(case_of):
    case = case_of(
        f"Fable Water{TO}Your water bill\nFresh water          £106.18\nWaste water          £120.40\n"
        "Payment, thank you   -£22.00\nAmount you owe       £204.58\n\n"
        "We will collect your Direct Debit of £22.00 a month as usual."
    )
    assert total(case.debts).high == Decimal("204.58")


def test_an_unread_letter_that_demands_nothing_leaves_the_assets_open_too(case_of):
    words = "We are writing about your account. Please ring us if anything in this letter is not clear to you.\n" * 5
    case = case_of(f"Acorn Mutual{TO}Account number: 6604182\nDear Ms Smith\nQuantum: £1,462.35\n\n{words}")
    assert any(Total.ASSETS in blocker.affects for blocker in case.blockers)


def test_a_dead_persons_debt_is_asked_about():
    (part,) = parts_of(
        "Fable Bank\n\nThe Personal Representatives of the late Mr Al Smith\n4 Pretend Row\n\nDear Sir or Madam\n"
        "The outstanding balance on this credit card is £2,318.46.\n"
    )
    assert [fact.doubts for fact in part.offered(Field.BALANCE_OWED)] == [("it may be owed by someone who has died",)]
