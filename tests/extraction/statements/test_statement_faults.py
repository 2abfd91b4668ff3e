"""What is not proved is not verified, and a break is named."""

import random
import re
from decimal import Decimal

import pytest

from benchmarks.papers.statements import generate, misprinted
from benchmarks.statements import outcome, read
from casefacts.domain.money import Country
from casefacts.extraction.pipeline import extract
from casefacts.reading import read_file

HEAD = "Thornfield Bank statement         1 May 2026 to 31 May 2026\n"
COLUMNS = "Date     Description          Money out    Money in     Balance\n"


def parts_of(text, filename="statement.txt", country=None):
    return extract(read_file(text.encode(), filename), country=country)


def values(part, field):
    return {fact.value: str(fact.status) for fact in part.facts if fact.field == field}


@pytest.mark.parametrize("seed", range(30))
def test_a_generated_statement_reads_back_exactly(seed):
    specimen = generate(seed)
    assert outcome(specimen, read(specimen)) == "exact"


@pytest.mark.parametrize("seed", range(100, 130))
def test_one_changed_digit_is_caught_and_never_verified(seed):
    specimen = misprinted(seed)
    parts = read(specimen)
    assert outcome(specimen, parts) == "flagged"
    assert any(part.problems for part in parts)


def test_a_row_in_a_break_goes_the_way_of_its_unnamed_column():
    (part,) = parts_of(
        HEAD
        + "01 May   Start balance                                    50.00\n"
        + "10 May   OAKFIELD                            150.00      200.00\n"
        + "12 May   Deposit on a sofa        41.00                  159.00\n"
        + "14 May   OAKFIELD                            150.00      300.00\n"
    )
    assert [row.amount for row in part.transactions] == [150, -41, 150]
    assert [row.status.accepted for row in part.transactions] == [True, True, False]


def test_a_last_column_headed_amount_is_the_balance_even_where_nothing_adds_up():
    (part,) = parts_of(
        HEAD
        + COLUMNS.replace("Balance", " Amount")
        + "14 May   WAGES                               150.00      200.00\n"
        + "20 May   GROCER                   41.00                  186.00\n"
    )
    assert [(row.amount, row.balance) for row in part.transactions] == [(150, 200), (-41, 186)]


def test_a_break_names_its_row_and_spares_the_others():
    (part,) = parts_of(
        HEAD
        + COLUMNS
        + "01 May   Start balance                                    50.00\n"
        + "14 May   WAGES                               150.00      200.00\n"
        + "20 May   GROCER                   41.00                  186.00\n"
        + "22 May   CAFE                      6.00                  180.00\n"
        + "31 May   End balance                                     180.00\n"
    )
    assert [row.status.accepted for row in part.transactions] == [True, False, True]
    assert part.problems == (
        "Page 1, line 5: after the row of 2026-05-20 for 41, the balance should be 159 but 186 is printed, "
        "a difference of 27.",
    )


def test_a_missing_page_is_named_and_the_summary_still_proves_the_balances():
    (part,) = parts_of(
        HEAD
        + "Start balance   £50.00\nMoney in       £150.00\nMoney out       £20.00\nEnd balance    £180.00\n"
        + COLUMNS
        + "14 May   WAGES                               150.00      200.00\nPage 1 of 3\n\f"
        + COLUMNS
        + "22 May   CAFE                      6.00                  180.00\nPage 3 of 3\n"
    )
    assert "lacks page 2" in part.problems[0]
    assert values(part, "closing_balance") == {"180.00": "verified"}


@pytest.mark.parametrize("foot", ["Page 1 of 2", "Continued overleaf"])
def test_the_last_balance_of_an_unfinished_statement_is_not_verified_as_closing(foot):
    rows = "01 May   Start balance                                    50.00\n"
    rows += "14 May   WAGES                               150.00      200.00\n"
    (part,) = parts_of(HEAD + COLUMNS + rows + foot)
    assert values(part, "closing_balance") == {"200.00": "needs_review"}


def test_balances_that_rise_with_spending_are_not_taken_for_savings():
    rows = "01 May   Start balance                                    50.00\n"
    rows += "14 May   GROCER                  150.00                  200.00\n"
    rows += "31 May   End balance                                     200.00\n"
    (part,) = parts_of(HEAD + COLUMNS + rows)
    assert values(part, "closing_balance") == {"200.00": "needs_review"}


def test_a_loan_on_a_credit_union_statement_is_not_verified_as_money_held():
    shares, loan = parts_of(
        "Copperleaf Credit Union statement of account, 05/01/2026 to 05/31/2026. Insured by the NCUA.\n"
        "Regular savings\nPrevious balance     $25.00\nNew balance          $25.00\n\n\n\n"
        "Used auto loan\nPrevious balance  $5,000.00\nNew balance       $4,800.00\n"
    )
    assert values(shares, "closing_balance") == {"25.00": "verified"}
    assert values(loan, "closing_balance") == {"4800.00": "needs_review"}


def test_an_available_balance_is_only_offered():
    (part,) = parts_of("Bank statement\nCurrent account\nAvailable balance   £740.00\n")
    assert values(part, "closing_balance") == {"740.00": "needs_review"}


def test_this_period_is_told_from_the_year_to_date():
    (part,) = parts_of(
        "Savings statement      This period   Year to date\n"
        "Beginning balance          $900.00        $100.00\n"
        "Ending balance             $950.00        $950.00\n"
    )
    assert values(part, "opening_balance") == {"900.00": "verified"}


AMBIGUOUS_DATES = "Date,Description,Amount\n01/02/2026,Grocer,-5.00\n01/03/2026,Cafe,-2.00\n"


def test_dates_that_could_run_either_way_are_asked_about():
    (part,) = parts_of(AMBIGUOUS_DATES, "data.csv")
    assert [(row.date, row.status.accepted) for row in part.transactions] == [(None, False)] * 2
    assert "“01/02/2026” could have the day or the month first" in part.problems[0]


@pytest.mark.parametrize(("country", "first"), [(Country.GB, "2026-02-01"), (Country.US, "2026-01-02")])
def test_the_clients_country_settles_such_dates(country, first):
    (part,) = parts_of(AMBIGUOUS_DATES, "data.csv", country)
    assert (str(part.transactions[0].date), part.problems) == (first, ())


def test_mostly_positive_amounts_with_no_balance_could_be_a_cards_purchases():
    text = "Date,Description,Amount\n14/02/2026,Grocer,5.00\n15/02/2026,Cafe,2.00\n16/02/2026,Bank,-7.00\n"
    (part,) = parts_of(text, "data.csv")
    assert not any(row.status.accepted for row in part.transactions)


@pytest.mark.parametrize(
    ("row", "named"),
    [("14/02/2026,Cafe,about 2", "“about 2”"), ("14/02/2026,Cafe,1.234", "“1.234”"), ("31/02/2026,Cafe,-2.00", "date")],
)
def test_an_unclear_cell_is_named(row, named):
    (part,) = parts_of(f"Date,Description,Amount\n13/02/2026,Grocer,-5.00\n{row}\n", "data.csv")
    assert part.problems[0].startswith("Row 3") and named in part.problems[0]


def test_a_spreadsheets_count_of_days_is_a_date():
    (part,) = parts_of("Date,Description,Amount\n46267,Grocer,-5.00\n", "data.csv")
    assert (str(part.transactions[0].date), part.transactions[0].amount) == ("2026-09-02", Decimal("-5.00"))


@pytest.mark.parametrize("seed", range(20))
def test_a_jumbled_statement_raises_nothing_and_cites_only_what_is_printed(seed):
    chance = random.Random(seed)
    specimen = generate(seed, rows=12)
    lines = read_file(specimen.content, specimen.filename)[0].text.split("\n")
    lines = [re.sub(chance.choice(["\t", " ", "[0-9]", "$^"]), "", line, count=1) for line in lines * 2]
    text = "\n".join(chance.sample(lines, len(lines) * 2 // 3))
    for part in parts_of(text):
        for item in (*part.facts, *part.transactions):
            assert item.evidence.quote in " ".join(text.split())


@pytest.mark.parametrize(
    "text",
    [
        "Clinic\nStatement of account\nPatient: Alex Example\nPrevious balance  $300.00\nNew balance  $300.00",
        "Bright Water\nYour statement\nOpening balance   £40.00\nCharges   £30.00\nPayments   £10.00\n"
        "Closing balance   £60.00\nPay to sort code 40-11-22",
        "Oak Lettings\nStatement of account for flat 2, rent £500.00 a month\nDate   Details   Amount   Balance\n"
        "01/05/2026   Opening balance   100.00\n02/05/2026   Rent   500.00   600.00\n"
        "20/05/2026   Cash   -50.00   550.00",
        "Oak Supplies\nStatement of account\nDate          Details            Debit      Credit     Balance\n"
        "01/05/2026    Brought forward                           100.00\n"
        "14/05/2026    Order 88          50.00                   150.00\n"
        "20/05/2026    Order 91          10.00                   160.00",
        "Oak Bank\nPersonal loan - your annual statement\nOpening balance   £4,000.00\nClosing balance   £3,100.00",
    ],
)
def test_a_creditors_statement_is_never_verified_as_money_held(text):
    assert "verified" not in [status for part in parts_of(text) for status in values(part, "closing_balance").values()]


def test_a_status_of_unknown_meaning_is_reviewed():
    text = "Date,Description,Amount,Status\n2026-05-13,Cafe,-4.00,Completed\n2026-05-14,Sofas,-90.00,Disputed\n"
    (part,) = parts_of(text, "data.csv")
    assert [row.status for row in part.transactions] == ["verified", "needs_review"]


def test_a_card_download_that_shows_a_credit_is_reviewed():
    text = "OFXHEADER:100\n<OFX><CCSTMTRS><CURDEF>GBP<LEDGERBAL><BALAMT>640.00</LEDGERBAL></CCSTMTRS></OFX>"
    (part,) = parts_of(text, "card.ofx")
    assert values(part, "balance_owed") == {"-640.00": "needs_review"}


@pytest.mark.parametrize(
    ("said", "currency"), [("Currency: PLN", "PLN"), ("All amounts are in Canadian dollars", "CAD")]
)
def test_a_statement_keeps_the_currency_that_it_declares(said, currency):
    (part,) = parts_of(f"{HEAD}{said}\nOpening balance  10.00\nClosing balance  10.00\n", country=Country.GB)
    assert part.currency == currency


def test_a_download_with_no_readable_amount_is_not_dismissed():
    (part,) = parts_of(
        "created,amount,description\n2026-05-13,6.2E+02,Oakfield\n2026-05-14,-1.7E+01,Cafe\n", "data.csv"
    )
    assert (part.kind, len(part.problems), len(part.left_out)) == ("bank_statement", 2, 2)
