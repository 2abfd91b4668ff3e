"""Papers that hold several debts: a client's own list, a credit report, a collector's schedule."""

from itertools import permutations

import pytest

from casefacts.domain.facts import Field
from casefacts.extraction.pipeline import extract
from casefacts.reading import read_file


def read(text, name="paper.txt"):
    return extract(read_file(text.encode(), name))


def sure(part, field):
    fact = part.accepted(field)
    return fact and fact.value


def debts(parts):
    return [(sure(p, Field.CREDITOR), sure(p, Field.BALANCE_OWED)) for p in parts if not p.offered(Field.TOTAL_DEBT)]


LISTED = [("Fable Card", "1200.50"), ("Council tax", "640.00"), ("Mum", "300.00")]


@pytest.mark.parametrize(
    "text",
    [
        "My debts\n\nFable Card: £1,200.50\nCouncil tax: £640\nMum: £300\nTotal: £2,140.50",
        "List of debts\n- Fable Card - £1,200.50 (paying £25 a month)\n- Council tax £640\n- Mum £300",
        "Debts\n1. Fable Card      £1,200.50\n2. Council tax     £640.00\n3. Mum             £300.00",
        "Debts\nFable Card 1200.50\nCouncil tax 640\nMum 300",
        "What I owe\nFable Card\n£1,200.50\nCouncil tax\n£640\nMum\n£300",
        "I owe £1,200.50 to Fable Card and £640 on Council tax.\nI also owe Mum £300.",
        "Creditor      Monthly payment   Balance\nFable Card    25.00             1200.50\n"
        "Council tax   40.00             640\nMum           0                 300\n"
        "Total         65.00             2140.50",
    ],
)
def test_a_list_gives_a_part_for_each_debt(text):
    parts = read(text)
    assert debts(parts) == LISTED
    assert [sure(part, Field.DEBT_KIND) for part in parts[1:3]] == ["council_tax_arrears", "family_loan"]
    assert [sure(part, Field.TOTAL_DEBT) for part in parts[3:]] == ["2140.50"] * ("Total" in text)


def test_a_spreadsheet_of_debts_is_read_by_its_headings():
    rows = (
        'Creditor,Type,Reference,Amount owed\nFable Card,Credit card,55001200,"1,200.50"\nMum,,,300\nGasco,Energy,,?\n'
    )
    parts = read(rows, "debts.csv")
    assert debts(parts) == [("Fable Card", "1200.50"), ("Mum", "300.00"), ("Gasco", None)]
    assert sure(parts[0], Field.REFERENCE) == "55001200"
    assert parts[2].open_fields == (Field.BALANCE_OWED,)


def table(rows, order):
    return "\n".join(",".join(row[column] for column in order) for row in rows)


@pytest.mark.parametrize("order", list(permutations(range(4))))
def test_columns_may_come_in_any_order_and_one_debts_date_is_not_anothers(order):
    rows = [
        ("Creditor", "Reference", "Balance owed", "Date"),
        ("Fable Card", "55001200", "1200.50", "16/11/2026"),
        ("Council tax", "55009911", "640.00", "24/11/2026"),
        ("Mum", "", "300.00", "13/12/2026"),
    ]
    parts = read(table(rows, order), "debts.csv")
    assert debts(parts) == LISTED
    assert not any(part.offered(Field.DOCUMENT_DATE) for part in parts)


def test_the_date_of_a_debt_with_no_figure_is_not_the_lists():
    parts = read("Creditor,Balance owed,Date\nGasco,?,16/11/2026\nFable Card,100,24/11/2026\nMum,300,\n", "debts.csv")
    assert (len(parts), [part for part in parts if part.offered(Field.DOCUMENT_DATE)]) == (3, [])


def test_a_total_that_its_debts_do_not_reach_goes_to_review():
    *_, total = read("My debts\nFable Card £100\nMum £300\nTotal £900")
    assert total.offered(Field.TOTAL_DEBT) and not sure(total, Field.TOTAL_DEBT)


def test_rough_figures_and_a_loans_arrears_go_to_review():
    parts = read("My debts\nFable Card about £1,000\nCar loan arrears £200\nRent arrears £450")
    assert [balance for _, balance in debts(parts)] == [None, None, "450.00"]


def test_a_debt_with_no_figure_is_kept_as_unknown():
    _, unknown = read("My debts\nFable Card £100\nGasco - not sure how much\nTotal monthly payments £30")
    assert (sure(unknown, Field.CREDITOR), unknown.open_fields) == ("Gasco", (Field.BALANCE_OWED,))


def test_a_list_with_no_title_is_not_taken_for_one_creditors_notice():
    parts = read("Credit card debt: £5,000\nPersonal loan: £10,000\nCouncil tax arrears: £500")
    assert [[fact.value for fact in part.offered(Field.BALANCE_OWED)] for part in parts] == [
        ["5000.00"],
        ["10000.00"],
        ["500.00"],
    ]


def test_a_stated_total_alone_is_the_total():
    (part,) = read("Total outstanding debt: £51,234 (credit cards + loans)")
    assert sure(part, Field.TOTAL_DEBT) == "51234.00"


HEADED_REPORT = """Your Credit Report
Name: Sam Example
Report date: 2 December 2026
Total debt: £3,150

Credit accounts

Fable Card Services
Account type:     Credit card
Account number:   ****1234
Current balance:  £1,250
Credit limit:     £1,500
Status:           Up to date
Last updated:     01/11/2026

Pretend Finance Ltd
Account type:     Loan
Default balance:  £2,400
Current balance:  £0
Status:           Sold to Makebelieve Portfolio

Makebelieve Portfolio Ltd
Account type:       Loan
Original creditor:  Pretend Finance Ltd
Default balance:    £2,400
Current balance:    £1,900
Status:             Default

Chatterbox
Account type:     Communications
Status:           Settled

Electoral roll
Registered since 2019
"""
LABELLED_REPORT = """Statutory credit report

Lender: Fable Card Services      Account type: Credit card
Balance: £1,250                  Limit: £1,500

Lender: Pretend Finance Ltd      Account type: Loan
Balance: £0                      Status: Settled

Lender: Makebelieve Portfolio Ltd    Account type: Loan
Balance: £1,900                      Default balance: £2,400
"""
TABLED_REPORT = """Credit report for Sam Example

Company                     Account type   Limit    Balance   Status
Fable Card Services         Credit card    £1,500   £1,250    Up to date
Pretend Finance Ltd         Loan                    £0        Settled
Makebelieve Portfolio Ltd   Loan                    £1,900    Default
"""


@pytest.mark.parametrize("text", [HEADED_REPORT, LABELLED_REPORT, TABLED_REPORT])
def test_a_credit_report_gives_a_part_for_each_account(text):
    parts = read(text)
    assert {part.kind for part in parts} == {"credit_report"}
    assert debts(parts) == [
        ("Fable Card Services", "1250.00"),
        ("Pretend Finance Ltd", "0.00"),
        ("Makebelieve Portfolio Ltd", "1900.00"),
    ]
    assert [sure(part, Field.DEBT_KIND) for part in parts] == ["credit_card", "loan", "loan"]


def test_an_account_keeps_its_own_reference_date_and_first_lender():
    card, _, bought = read(HEADED_REPORT)
    assert (sure(card, Field.REFERENCE), sure(card, Field.BALANCE_DATE)) == ("****1234", "2026-11-01")
    assert (sure(bought, Field.REFERENCE), sure(bought, Field.ORIGINAL_CREDITOR)) == (None, "Pretend Finance Ltd")


def test_a_sold_account_that_still_shows_a_balance_goes_to_review():
    parts = read(HEADED_REPORT.replace("£0", "£1,900"))
    assert [balance for _, balance in debts(parts)] == ["1250.00", None, "1900.00"]


def test_a_collectors_accounts_are_kept_apart():
    parts = read(
        "Notional Recoveries Ltd\nOur ref: 99887766\n\nDear Sam Example,\nYou owe £900.00 on these debts.\n\n"
        "Original creditor   Account number   Balance\n"
        "Fable Card          55001200         £600.00\n"
        "Chatterbox          77003400         £300.00\n"
        "Total                                £900.00\n"
    )
    assert debts(parts) == [("Notional Recoveries Ltd", "600.00"), ("Notional Recoveries Ltd", "300.00")]
    assert [[fact.value for fact in part.offered(Field.REFERENCE)] for part in parts] == [["55001200"], ["77003400"]]


@pytest.mark.parametrize("balance", ["", "n/a", "#DIV/0!", "see letter", "9.000", "9 000"])
@pytest.mark.parametrize("at", [0, 1, 2])
def test_a_row_whose_balance_cannot_be_read_is_still_a_debt(balance, at):
    rows = ["Fable Card,1200.50,25", "Council tax,640,40"]
    rows.insert(at, f"Sample Lending Ltd,{balance},10")
    lines = ["Creditor,Balance owed,Monthly payment", "Priority debts", *rows, "Total,1840.50,75", "Written by,Sam"]
    parts = read("\n".join(lines), "debts.csv")
    assert debts(parts) == [*LISTED[:2], ("Sample Lending Ltd", None)]
    assert sure(parts[-1], Field.TOTAL_DEBT) == "1840.50"


def test_balances_may_stand_before_their_creditors():
    assert debts(read("Balance owed,Creditor\n1200.50,Fable Card\n640,Council tax\n300,Mum", "debts.csv")) == LISTED
