"""Papers on which a nearby word or figure invites the wrong reading."""

import unicodedata

import pytest

from benchmarks.papers.means import typeset
from casefacts.domain.documents import NO_BEARING, Kind
from casefacts.domain.facts import Field
from casefacts.extraction.pipeline import extract
from casefacts.reading import read_file

HEAD = "Notreal Recoveries Ltd\n\n2 December 2026\n\nDear Sam Example,\n\n"
ROWS = (
    "01/11/2026|Corner Bakery|-4.20|295.80\n03/11/2026|Invented Cafe wages|640.00|935.80\n"
    "05/11/2026|Madeup Homes|-450.00|485.80\n09/11/2026|Bus fare|-2.00|483.80\n"
)


def parts_of(text):
    """A bar separates cells."""
    lines = ("".join(cell.ljust(34) for cell in line.split("|")).rstrip() for line in text.splitlines())
    return extract(read_file(typeset("\n".join(lines)), "paper.pdf"))


def accepted(parts, field):
    return [fact.value for part in parts for fact in part.offered(Field(field)) if fact.status.accepted]


CASES = {
    "a panel's label is not the name beside it": (
        HEAD + "We have bought your account.\n\nOriginal creditor|Quayside Credit\nBalance now owed|£1,410.22",
        {"original_creditor": ["Quayside Credit"], "balance_owed": ["1410.22"]},
    ),
    "what was paid outranks a part of the award": (
        "Department for Work and Pensions\n\nDear Sam Example,\n\nYou get Universal Credit every month. Your most "
        "recent payment, made on 7 December 2026, was £1,117.71.\n\nHow your award is made up\n"
        "Standard allowance|£424.90\nChild|£292.81\nHousing|£400.00",
        {"benefit_amount": ["1117.71"]},
    ),
    "the latest of dated rates": (
        "Department of Veterans Affairs\n\nDear Sam Example,\n\nYour monthly compensation is shown below.\n\n"
        "Payment start date|Monthly entitlement amount|Reason\nDec 1, 2024|$537.42|Original award\n"
        "Dec 1, 2025|$552.47|Cost of living adjustment\nDec 1, 2026|$567.39|Cost of living adjustment",
        {"benefit_amount": ["567.39"]},
    ),
    "a denied balance": (HEAD + "Your loan is in default. The sum outstanding is not £980.10.", {"balance_owed": []}),
    "a shortfall under its working": (
        HEAD + "The car was sold after you fell behind with your agreement.\n\nLeft on the agreement|£9,100.00\n"
        "Costs of collection and sale|£310.00\nLess the sale price|-£2,900.00\nShortfall for you to pay|£6,510.00",
        {"balance_owed": ["6510.00"]},
    ),
    "tiles with an offer": (
        HEAD + "We can offer to settle your overdue account for less.\n\n"
        "Current balance|Your discount|Amount to pay\n£1,200.00|40%|£720.00",
        {"balance_owed": ["1200.00"]},
    ),
    "a balance in prose": (
        HEAD + "Your loan is in default. You have repaid £300.00, leaving £1,955.40 now payable.",
        {"balance_owed": ["1955.40"]},
    ),
    "a car's worth in prose": (
        "Madeup Motors\n\nDear Sam Example,\n\nThank you for bringing in your Ford Fiesta, which has 88,000 miles on "
        "the clock. We think that it would fetch £2,750 if you sold it privately.",
        {"vehicle_value": ["2750.00"]},
    ),
    "net pay by another name": (
        "Payslip\nInvented Cafe Ltd\nGross pay|£1,500.00\nTax|£90.00\nIn your pocket|£1,410.00",
        {"net_pay": ["1410.00"]},
    ),
    "a surplus and a count of children are not spending": (
        "Monthly budget\nDependent children|2\n\nIncome\nWages|£1,300.00\n\nOutgoings\nRent|£700.00\nFood|£320.00\n"
        "Gas and electric|£160.00\n\n(Income - Outgoings)|£120.00",
        {"spending": ["700.00", "320.00", "160.00"], "total_spending": []},
    ),
    "a budget in shorthand": (
        "What I spend each month\nRent|600.00\nC. tax|95.00\nHousehold bits|40.00\nFood|280.00\nSUM|1,015.00",
        {"spending": ["600.00", "95.00", "40.00", "280.00"], "total_spending": ["1015.00"]},
    ),
    "a budget in sentences": (
        "My monthly budget\n\nEach month I pay £620 in rent. I spend £260 on food and £110 on gas and electricity. "
        "The bus costs me £55 a month.",
        {"spending": ["620.00", "260.00", "110.00", "55.00"]},
    ),
    "a table's title says which side its lines are on": (
        "Household budget\n\nMoney coming in\nItem|Amount|How often\nQuillfeather Ltd, after tax|£1,250.00|monthly\n\n"
        "Money going out\nItem|Amount|How often\nRent|£600.00|monthly\nFood|£50.00|weekly",
        {"income": ["1250.00"], "spending": ["600.00", "50.00"]},
    ),
    "a long line of a list does not run into the next": (
        "My budget\nGoing out\nRent - £400.00 a month\nTaxis to the shops and the doctor - £14.00 a week\n"
        "Hairdresser - £26.00 a month\nFood - £60.00 a week",
        {"spending": ["400.00", "14.00", "26.00", "60.00"]},
    ),
    "the parts of an award are not taken off it": (
        "Department for Work and Pensions\n\nDear Sam Example,\n\nYou get Employment and Support Allowance. Your "
        "weekly amount is £140.55: a personal allowance of £92.05 and a support component of £48.50.",
        {"benefit_amount": ["140.55"]},
    ),
    "whoever signs a note is not its addressee": (
        "Sam,\n\nI lent you £300.00 in May for the cooker. You still owe me all of it. Please pay it back soon.\n\n"
        "Jean Whitlock",
        {"holder": [], "creditor": ["Jean Whitlock"]},
    ),
    "a loan that is asked for is not a credit": (
        "Hi Sam,\n\nI lent you £900.00 last spring for the van. It was a loan, and I need you to pay it back now.",
        {"balance_owed": ["900.00"]},
    ),
    "a denied kind of debt": (
        HEAD + "Your course fees are overdue. This is not a student loan. You owe £2,100.00.",
        {"balance_owed": ["2100.00"], "debt_kind": ["other"]},
    ),
    "a firm's name is no kind of debt": (
        "My debts\nSLC Solicitors|£4,000.00\nPretend Bank credit card|£900.00",
        {"balance_owed": ["4000.00", "900.00"], "debt_kind": ["credit_card"]},
    ),
    "a bailiff is not the creditor": (
        "Notreal Enforcement Agents\n\nNOTICE OF ENFORCEMENT\n2 December 2026\n\n"
        "Who you owe money to: Madeup City Council\nTotal sum outstanding: £845.00",
        {"creditor": ["Madeup City Council"], "balance_owed": ["845.00"]},
    ),
    "a masked card number is whole": (
        HEAD + "Card number: 4929 10** **** 7731\n\nYour account is in default. Your balance is £510.00.",
        {"reference": ["4929 10** **** 7731"]},
    ),
    "a spaced reference is whole, and the client's own card is none": (
        HEAD + "Account number: 52918 30442K\n\nYour overdue balance is £510.00. "
        "We tried to take a payment from your debit card ending 4410.",
        {"reference": ["52918 30442K"]},
    ),
    "ways to pay say nothing of the debt": (
        HEAD + "Your account is overdue, and you owe £310.00.\n\nWays to pay\n"
        "At any PayPoint shop. Minimum payment £1.00.\nYou can pay by credit card on our website.",
        {"balance_owed": ["310.00"], "minimum_payment": [], "debt_kind": []},
    ),
    "a sender's name is no utility": (
        "Madeup Department of Water and Power\n\nElectric bill\nElectricity used: 410 kWh\nElectric charges|$88.10\n"
        "Total amount due|$88.10",
        {"utility_kind": ["electricity"], "amount_due": ["88.10"]},
    ),
    "a blank form awards nothing": (
        "Notice of Unemployment Award\n\nClaimant:\nWeekly Benefit Amount: $000\nMaximum Benefit Amount: $0000",
        {"benefit_amount": []},
    ),
    "a bailiff has called": (
        "Notreal Enforcement Agents\n\n2 December 2026\n\nAttendance to take control of goods\n\nI visited your home "
        "today and will come back on 9 December 2026 to remove your goods.\nTotal now due: £1,080.00",
        {"urgent_notice": ["bailiff_visit"], "deadline": ["2026-12-09"]},
    ),
    "a court claim": (
        "Claim Form\nIn the Civil National Business Centre\nIssue date|2 December 2026\n\n"
        "Claimant|Pretend Finance Ltd\nDefendant|Sam Example\n\n"
        "Amount claimed|£900.00\nCourt fee|£70.00\nTotal amount|£970.00\n\n"
        "You must respond to this claim by 21 December 2026, or judgment may be entered against you.",
        {"urgent_notice": ["court_claim"], "deadline": ["2026-12-21"], "balance_owed": ["970.00"]},
    ),
    "rows that add up are a statement, whatever the headings": (
        "Zippy\nHey Sam, here is your November\n\nWhen|What|How much|What was left\n" + ROWS,
        {"closing_balance": ["483.80"]},
    ),
    "two accounts are two parts": (
        "Pretend Bank\nStatement for 1 November 2026 to 30 November 2026\n\nCurrent account 10004471\n"
        "Opening balance|300.00\nDate|Description|Amount|Balance\n" + ROWS + "Closing balance|483.80\n\n"
        "Savings account 20008812\nOpening balance|50.00\nDate|Description|Amount|Balance\n"
        "28/11/2026|Interest|0.10|50.10\nClosing balance|50.10",
        {"opening_balance": ["300.00", "50.00"], "closing_balance": ["483.80", "50.10"]},
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_meaning_is_read_and_not_the_nearest_word(case):
    text, answers = CASES[case]
    parts = parts_of(text)
    assert {field: accepted(parts, field) for field in answers} == answers


@pytest.mark.parametrize(
    "text",
    [
        "Madeup Hospital NHS Trust\nHospital number: 4410927\n\nDear Sam Example,\n\nPlease come to the eye clinic on "
        "4 January 2027 at 10.30. Parking costs £2.40 an hour.",
        "Worried about money?\nFree advice is at hand. A Debt Relief Order may help if you owe less than £50,000.",
        "Pretend Insurance\n\nYour home insurance renewal\nPolicy number: HP 220419\nNext year's premium|£142.60\n"
        "Excess|£100.00\nContents are covered up to|£30,000",
        "P60 End of Year Certificate\nTax year to 5 April 2026\nPay in this employment|£18,240.00\n"
        "Tax deducted|£1,134.00",
        "Winter sale!\nSofas from £399.00, with nothing to pay until spring. "
        "Visit our showroom today for the best deals in town, while stocks last.",
        "Corner Bakery\nBread|£1.40\nMilk|£1.10\nTotal|£2.50\nPaid by card|£2.50\nPlease keep your receipt",
    ],
)
def test_a_paper_with_no_bearing_is_left_out(text):
    (part,) = parts_of(text)
    assert part.kind in NO_BEARING
    assert (part.facts, part.open_fields, part.unplaced) == ((), (), ())


def test_council_tax_in_ten_instalments_is_not_paid_every_month():
    (part,) = parts_of("My budget\nSpending\nRent|£600.00|monthly\nCouncil tax|£120.00|monthly, 10 instalments a year")
    assert [fact.frequency.per_year for fact in part.offered(Field.SPENDING)] == [12, 10]


@pytest.mark.parametrize("name", [unicodedata.normalize("NFD", "Café Zoë Ltd"), "Ромашка Ltd", "金龙餐厅"])
def test_an_employer_is_named_in_any_script(name):
    slip = f"Payslip\nEmployer: {name}\nGross pay: £900.00\nTax: £20.00\nNet pay: £880.00"
    parts = extract(read_file(slip.encode(), "slip.txt"))
    assert [part.kind for part in parts] == [Kind.PAYSLIP]
    assert accepted(parts, "employer") in ([name], [unicodedata.normalize("NFC", name)])
