"""Papers that once gave a wrong figure with no question asked, from their text to the case."""

from decimal import Decimal

import pytest

from casefacts.combining.spending import counts
from casefacts.domain.ranges import Range

TO = "\nPO Box 1, Madeup MU1 1AA\n\nMs Jo Smith\n4 Pretend Row\nMadeup MU2 2BB\n\n2 November 2026\n\n"
DWP = "Department for Work and Pensions" + TO


def total(lines):
    return Range.total(line.amount for line in lines if counts(line))


RIGHT = {
    "a weekly rate that is paid every four weeks": (
        "income",
        "1040.00",
        DWP + "Proof of benefit\nBenefit                 Weekly rate     How paid\n"
        "State Pension           £180.00         Every 4 weeks\nAttendance Allowance     £60.00         Every 4 weeks",
    ),
    "two benefits, each under its own title": (
        "income",
        "780.00",
        DWP + "This letter confirms what we pay you.\n\nState Pension\nYou receive £120.00 a week.\n\n"
        "Pension Credit\nYou receive £60.00 a week.",
    ),
    "deductions that only a minus marks": (
        "income",
        "700.00",
        DWP
        + "Your Universal Credit statement\nStandard allowance         £400.00\nHousing costs              £350.00\n"
        "Total before deductions    £750.00\nWorks annuity              -£50.00\nYou will get               £700.00",
    ),
    "two vehicles side by side": (
        "assets",
        "5150.00",
        "Fable Motor Buyers" + TO + "Vehicle valuation\n\nPlate           EX14 AMP          Plate           EX16 PLE\n"
        "Market value    £2,900.00         Market value    £2,250.00",
    ),
    "two accounts on one letter": (
        "assets",
        "1512.09",
        "Fable Building Society" + TO + "Here are the balances of your savings.\nAccount            Balance\n"
        "Rainy Day Saver    £212.09\nEasy Cash ISA      £1,300.00",
    ),
    "a pot that a statement mentions": (
        "assets",
        "185.00",
        "Fable Bank" + TO + "Current account statement\nDate         Details      Out      In        Balance\n"
        "01/10/2026   Opening balance                 100.00\n05/10/2026   Wages                 300.00    400.00\n"
        "09/10/2026   Rent         200.00             200.00\n12/10/2026   Shop         50.00              150.00\n\n"
        "Your Holiday savings pot is kept apart and holds £35.00.",
    ),
    "a balance less a payment that equals an earlier one": (
        "debts",
        "1688.25",
        "Fable Homes" + TO + "Month           Due       Paid      Owing\nAt 5 October                        1,172.42\n"
        "November        515.83    0.00      1,688.25\nDecember        515.83    515.83    1,688.25\n\n"
        "You are in arrears. The rent debt is £1,688.25.",
    ),
    "the total of two years' balances": (
        "debts",
        "3841.27",
        "HM Revenue & Customs" + TO + "You must pay back your overpaid tax credits.\nAward ending    Remaining\n"
        "5 April 2023    £2,270.40\n5 April 2024    £1,570.87\nAll awards      £3,841.27",
    ),
    "two debts of different kinds in one table": (
        "debts",
        "683.55",
        DWP + "You must pay back these amounts.\nType                          First amount    Repaid     Still owed\n"
        "Universal Credit advance      £812.00         £324.80    £487.20\n"
        "Social Fund Budgeting Loan    £348.00         £151.65    £196.35",
    ),
    "a budget with bullets": (
        "spending",
        "1255.00",
        "My budget\nPer month I spend:\n• £895 on my room\n• £95 on energy\n• £240 on food\n• £25 on my phone",
    ),
    "a budget with dotted lines": (
        "spending",
        "790.00",
        "Monthly budget\nRent ............... £585.00 per month\nWater .............. £180.00 per annum\n"
        "Food ............... £130.00 per month\nElectricity ........ £180.00 per quarter",
    ),
    "a budget that gives each line as paid and by the month": (
        "spending",
        "1104.00",
        "My budget\nSpending         I pay     When           For 1 month\n"
        "Rent             795.00    every month    795.00\n"
        "Food             60.00     every week     260.00\nCar insurance    588.00    once a year    49.00",
    ),
    "a budget with numbered questions": (
        "spending",
        "872.00",
        "Your household budget\nNo.    Money paid out    £ monthly\n4.5    Rent              520.00\n"
        "4.6    Council tax       92.00\n4.7    Food              260.00",
    ),
    "a budget whose lines have a cell of words before the figure": (
        "spending",
        "1090.00",
        "Monthly budget\n"
        "Bill      Paid to     Due    Method    Amount\nRent      Lettings    1st    DD        £710.00\n"
        "Food      various     -      Card      £250.00\nPetrol    various     -      Card      £130.00",
    ),
    "a budget with a period for one line of a sentence": (
        "spending",
        "771.00",
        "Monthly budget\nSpending: rent £468.00; food £60.00 pw; mobile and broadband £43.00.",
    ),
    "a budget whose notes speak of days in a week": (
        "spending",
        "815.00",
        "Monthly budget\nOutgoings    £         Notes\nRoom         498.00    bills included\n"
        "Travel       112.00    3 days a week\nFood         205.00    for one\nTotal        815.00",
    ),
    "a budget whose groups each stand over their lines": (
        "spending",
        "1061.00",
        "Monthly budget\nDwelling       £696.00\nRent           £595.00\nCouncil tax    £101.00\n"
        "Everyday       £365.00\nGroceries      £280.00\nTravel          £85.00",
    ),
    "a budget with a column for the average": (
        "spending",
        "986.00",
        "Monthly budget\nItem      Sep       Oct       Average\nRent      650.00    650.00    650.00\n"
        "Energy     70.00    110.00     90.00\nFood      231.00    261.00    246.00",
    ),
    "a list of what the client owns": (
        "assets",
        "1094.60",
        "Things you own\nType             Worth today\nSavings          £214.60\nPremium Bonds    £500.00\n"
        "Jewellery        £380.00",
    ),
    "savings on a letter about a loan": (
        "assets",
        "395.00",
        "Fable Credit Union" + TO + "Your loan is in arrears, and you must repay it.\n"
        "Loan balance          £1,210.40\nYour share savings      £395.00",
    ),
    "a rate for each child": (
        "income",
        "272.35",
        "HM Revenue & Customs" + TO + "Proof of your Child Benefit\nChild    Weekly rate\nAnn      £27.05\n"
        "Ben      £17.90\nCal      £17.90\n\nYou receive £251.40 every 4 weeks.",
    ),
    "two accounts, each in a panel with its own number": (
        "debts",
        "1529.67",
        "Fable Collections" + TO + "You owe money on two accounts.\n\nAccount number 20417752\n"
        "Last payment          £25.00\nAmount outstanding    £436.12\n\nAccount number 90331846\n"
        "Last payment          £38.00\nAmount outstanding    £1,093.55",
    ),
    "dated orders whose total stands apart": (
        "debts",
        "168.75",
        "Fable Pay Later" + TO + "Your payments are overdue. The total you owe is £168.75.\n"
        "Ordered        Shop      Balance\n02/08/2026     Shoes     £58.00\n09/08/2026     Bedding   £110.75",
    ),
    "a balance beside what an early settlement would leave": (
        "debts",
        "7260.00",
        "Fable Loans Ltd" + TO + "Your loan is in default. The outstanding balance is £7,260.00.\n"
        "If you cleared it today, the balance would be £6,447.56.",
    ),
    "a balance beside what a claim might come to": (
        "debts",
        "2671.14",
        "Fable Receivables" + TO + "Letter of Claim\nThe amount you owe is £2,671.14.\nPresent balance    2,671.14\n"
        "Court fee            115.00\nFixed costs           80.00\nPossible claim     2,866.14",
    ),
    "a balance on the day of the letter, and arrears": (
        "debts",
        "8915.33",
        "Fable Loans Ltd" + TO + "Balance on 2 May         9,635.33\nPayments received         -720.00\n"
        "Balance on 2 November    8,915.33\n\nThe arrears on your loan now stand at £2,148.75.",
    ),
    "a balance with a note beside its label": (
        "debts",
        "918.37",
        "Fable Catalogue" + TO + "Your catalogue account is in arrears.\n"
        "Item               Detail               Amount\n"
        "Brought forward    Last statement       £889.90\nInterest           28 days               £28.47\n"
        "Account balance    Including arrears    £918.37\n\nPlease pay £137.76 by 21 December.",
    ),
    "dated invoices less a credit note": (
        "debts",
        "2614.75",
        "Fable Provisions" + TO + "Your account is overdue.\nDate          Goods     Outstanding\n"
        "02/06/2026    Rice      £1,284.60\n09/06/2026    Dairy     £1,530.15\n16/06/2026    Credit     -£200.00\n"
        "Total due               £2,614.75",
    ),
    "savings after a withdrawal": (
        "assets",
        "150.00",
        "Fable Credit Union" + TO + "Dear Jo,\nYou asked what you hold with us. Today your savings stood at £150.00.\n"
        "Balance at 1 October     £400.00\nWithdrawal, 9 October    £250.00\nSavings balance today    £150.00",
    ),
    "a weekly pension, and the same for four weeks under another name": (
        "income",
        "1005.98",
        DWP + "State Pension\nYour State Pension is £232.15 a week.\n\nPension Credit\n"
        "You get no Pension Credit, so we pay you £928.60 every 4 weeks.",
    ),
}


@pytest.mark.parametrize("name", RIGHT)
def test_a_paper_gives_its_figure(case_of, name):
    lines, figure, text = RIGHT[name]
    assert total(line for line in getattr(case_of(text), lines) if line.sources) == Range.exactly(Decimal(figure))


NEVER_SILENT = {
    "a bill that carries a debit": "Fable Energy" + TO + "Your gas and electricity bill\n"
    "In debit on 1 July    871.64\nElectricity           178.20\nPayments from you     -60.00\n"
    "Closing balance       989.84\n\nWe will collect your Direct Debit as usual.",
    "a loan on a credit union's savings statement": "Fable Credit Union" + TO + "Quarterly member statement\n"
    "Date      Details      Repaid    Loan balance\n1 Jul     Opening                1,500.00\n"
    "28 Jul    Repayment    85.00     1,415.00\n\nYour share account holds savings of £212.40.",
    "an advance on a benefit letter": DWP + "Universal Credit\nYour advance: where things stand\n"
    "Advance paid to you on 6 April    £773.45\nRepaid through your payments      -£161.10\n"
    "What is left                      £612.35",
    "two balances side by side, of which one adds up": "Fable Energy" + TO + "Both your accounts are overdue.\n"
    "Brought forward    £362.30                    Last paid in July\n"
    "Autumn quarter     £142.36\nGas balance        £504.66                    Electricity balance    £388.19",
    "a meter's debt on a paper that is not a bill": "Fable Energy" + TO + "Your annual prepayment summary\n"
    "This isn't a bill. It shows where your top-ups went over the year, and what your energy is likely to cost.\n"
    "Debt left on your meter    £623.90\n\nYour supply won't cut out overnight or on Sundays. If you can't afford to\n"
    "top up, ring us before the meter runs out, and we will talk about the help that we can give you this winter.\n"
    "Customers of pension age can join our Priority Services Register, which is free, by telephone or online.",
    "a relative's letter that she heads and signs": "Lynne Smith\n41 Pretend Crescent, Madeup\n6 December 2026\n\n"
    "To the money adviser,\nIn February I lent Jo £750. It was a loan and not a present.\n"
    "She still owes me £600.00.\n\nYours truly\nMrs Lynne Smith",
}


@pytest.mark.parametrize("name", NEVER_SILENT)
def test_a_debt_on_a_paper_of_another_sort_is_counted_or_asked_about(case_of, name):
    own = [f"Fable Cards {n}{TO}Your credit card is in arrears. You owe £{n}00.00." for n in (1, 2, 3)]
    case = case_of(*own, NEVER_SILENT[name])
    high = total(case.debts).high
    assert high is None or high >= 1200


def test_a_budget_with_no_total_is_checked_against_the_income(case_of):
    slip = (
        "Fable Foods Ltd" + TO + "Payslip\nPaid monthly\nGross pay    £1,600.00\nTax    £100.00\nNet pay    £1,500.00"
    )
    lines = "My budget\nRent    £{} a week\nFood    £60 a week\nWater    £7 a week"
    assert not case_of(slip, lines.format(240)).blockers
    (blocker,) = case_of(slip, lines.format(740)).blockers
    assert "against an income of" in blocker.reason


@pytest.mark.parametrize(
    "words",
    [
        "Default notice\nWe lent you £2,000.00. Your instalment is £95.00 a month. Your loan is in arrears.",
        "We lent you £2,000.00 in 2024. Your loan is in default.",
        "Your credit line is in arrears.\nMissed so far    £357.00\nCredit limit     £3,000.00",
    ],
)
def test_a_letter_that_gives_no_balance_leaves_the_debt_open(case_of, words):
    case = case_of(f"Fable Loans Ltd{TO}Dear Ms Smith,\n{words}")
    assert total(case.debts).high is None or case.blockers


def test_a_collectors_letter_that_works_on_from_the_lenders_balance_is_the_same_debt(case_of):
    lender = f"Fable Wholesale Ltd{TO}Trade account: FW20417\nYour account is overdue. You owe £4,502.26."
    agent = (
        f"Madeup Enforcement{TO.replace('2 November', '3 December')}Our reference: HC318842\n"
        "Creditor: Fable Wholesale Ltd\nYou have not paid money that you owe.\n"
        "Judgment debt            £{}\nCompliance stage fee        £90.00\nTotal sum outstanding    £{}"
    )
    assert total(case_of(lender, agent.format("4,502.26", "4,592.26")).debts) == Range.exactly(Decimal("4592.26"))
    assert total(case_of(lender, agent.format("4,710.11", "4,800.11")).debts).value is None


def test_a_letter_with_a_number_but_no_word_of_money_is_left_out(case_of):
    words = "We will shortly be sending you a kit, and you need no appointment. It comes in a plain box.\n" * 5
    case = case_of(f"Fable Health Partnership{TO}Reference: BS-209-4471\nDear Ms Smith,\n{words}")
    assert (len(case.left_out), case.blockers) == (1, ())


def test_arrears_that_add_up_do_not_outrank_a_larger_sum_in_strange_words(case_of):
    rows = "Month        Shortfall\nSeptember    £168.40\nOctober      £171.35\nArrears      £339.75\n\n"
    case = case_of(f"Fable Loans Ltd{TO}Your loan is in arrears.\n{rows}Gross exposure    £5,210.35")
    debt = total(case.debts)
    assert debt.high is None or debt.high >= Decimal("5210.35")


def test_a_letter_sent_care_of_the_client_is_not_theirs(case_of):
    own = [f"Fable Cards {n}{TO}Your credit card is in arrears. You owe £{n}00.00." for n in (1, 2, 3)]
    other = "Fable Care" + TO.replace("Ms Jo Smith", "Mr Edgar Smith\nc/o Ms Jo Smith") + "You owe us £277.50."
    assert total(case_of(*own, other).debts).high == 600


def test_two_firms_valuations_are_not_taken_for_one_vehicle(case_of):
    car = f"Fable Motors{TO}Vehicle valuation\nRegistration: EX14 AMP\nMarket value    £3,200.00"
    bike = f"Madeup Motorcycles{TO}Vehicle valuation\nWe put its market value at £2,150.00."
    assert total(line for line in case_of(car, bike).assets if line.sources).high == Decimal("5350.00")


def test_an_account_that_a_statement_lists_under_its_rows_is_not_lost(case_of):
    rows = RIGHT["a pot that a statement mentions"][2].partition("\n\nYour Holiday")[0]
    other = "\n\nYour other accounts\nAccount             Number      Balance\nInstant Cash ISA    90332677    £350.00"
    high = total(case_of(rows + other).assets).high
    assert high is None or high == 500


def test_invoices_are_one_debt(case_of):
    rows = "Invoice    Goods    Amount\n88214      Oak      £2,946.00\n88390      Ply      £2,318.40\n"
    (debt,) = case_of(f"Fable Timber{TO}Your account is overdue.\n{rows}Total due           £5,264.40").debts
    assert debt.amount == Range.exactly(Decimal("5264.40"))


def test_housing_benefit_counts_only_with_the_rent_that_it_pays(case_of):
    award = f"Madeup Council{TO}Housing Benefit award\nYou are entitled to Housing Benefit of £90.00 a week."
    budget = "Monthly budget\n{}Food     £400.00\nEnergy   £160.00"
    assert total(case_of(award, budget.format("Rent     £450.00\n")).income) == Range.exactly(Decimal("390.00"))
    assert total(case_of(award, budget.format("")).income) == Range.exactly(Decimal(0))
