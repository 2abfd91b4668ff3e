from dataclasses import replace
from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from casefacts.domain.case import Party, PartyRole
from casefacts.domain.clients import Details
from casefacts.domain.facts import Status
from casefacts.domain.handover import Agency, Particulars
from casefacts.domain.kinds import DebtKind, SpendingCategory
from casefacts.programmes.debt.outputs.application import application
from casefacts.programmes.debt.outputs.correspondence import letter_values
from casefacts.programmes.debt.outputs.creditors import creditors
from casefacts.programmes.debt.outputs.financial_statement import statement, statement_report
from casefacts.programmes.debt.outputs.offers import pro_rata
from casefacts.programmes.debt.outputs.readiness import gaps
from tests.opening import casefile
from tests.programmes.debt.builders import ALL_CLEAR, case, debt, income, source, spending

MONEY = st.decimals(0, 100_000, places=2)
LENDER = Party(PartyRole.LENDER, "Fernhill Finance", "FF-100200", "1 Pretend Street, Sampleton, ZZ1 1ZZ")
RECORD = Details(
    first_name="Sam",
    last_name="Example",
    date_of_birth="1980-02-29",
    gender="Woman",
    ni_number="QQ123456C",
    address="2 Pretend Road",
    phone="07700 900123",
    adults=1,
    children=0,
    employment="unemployed",
    **dict.fromkeys(("other_names", "previous_addresses", "businesses"), "None"),
    **dict.fromkeys(("pensions", "debt_arrangements", "legal_action"), "None"),
)


@given(MONEY, st.lists(MONEY, min_size=1, max_size=30))
def test_offers_add_up_to_the_penny_and_each_is_within_a_penny_of_its_share(amount, balances):
    shares, total = pro_rata(amount, balances), sum(balances)
    assert sum(shares) == min(amount, total)
    for share, balance in zip(shares, balances, strict=True):
        assert share <= balance
        assert abs(share * total - min(amount, total) * balance) <= Decimal("0.01") * total


def _offers(file):
    return [(row.offer and str(row.offer), row.note) for rows in statement(file).debts.values() for row in rows]


def test_priority_payments_and_deductions_come_off_before_the_rest_is_shared():
    debts = [debt(900, DebtKind.RENT_ARREARS, "Landlord", priority=True), debt(100), debt(100), debt(100)]
    papers = case(
        debts=[*debts, debt(9000, DebtKind.STUDENT_LOAN)], income=[income(1400, deducted_for_debts=Decimal(25))]
    )
    unagreed = _offers(casefile(papers))
    assert unagreed[:2] == [
        (None, "[Missing: payment to be agreed]"),
        ("13.34", "[Provisional: priority payments are not yet agreed]"),
    ]
    agreed = _offers(casefile(papers, particulars=Particulars(priority_payments={"Landlord": 30})))
    assert agreed == [("30.00", ""), ("3.34", ""), ("3.33", ""), ("3.33", ""), (None, "Repaid by its own rules")]


def test_nothing_is_offered_from_a_deficit_and_no_offer_is_guessed_from_a_range():
    assert _offers(casefile(case(spending=[spending(1500)]))) == [(0, "")]
    for unsettled in (case(spending=[]), case(debts=[debt(100), debt((200, 300))])):
        assert {offer for offer, _ in _offers(casefile(unsettled))} == {None}


def test_spending_is_flagged_against_the_agencys_guideline_which_creditors_do_not_see():
    agency = Agency(guidelines={"food_and_housekeeping": {"first_adult": 200, "further_adult": 111, "child": 50}})
    for spent, above in (("411.00", False), ("411.01", True)):
        papers = case(spending=[spending(spent, SpendingCategory.FOOD_AND_HOUSEKEEPING)])
        file = casefile(papers, agency=agency, details=Details(adults=2, children=2))
        assert statement(file).budget["Spending"][0].above_guideline is above
        assert ("Above the agency" in str(statement_report(file))) is above
    assert "411.00" not in str(statement_report(file))
    assert statement(replace(file, details=Details())).budget["Spending"][0].guideline is None


def _gaps(file):
    return [gap.what for gap in gaps(file, application(file, {}))]


def test_a_whole_case_is_ready_and_each_thing_taken_from_it_is_listed():
    whole = debt(12000, reference="FF-100200", chain=(LENDER,))
    assert _gaps(casefile(case(debts=[whole]), ALL_CLEAR, details=RECORD)) == []
    lacking = replace(whole, chain=(), reference="**** 6618", sources=(source(status=Status.NEEDS_REVIEW),))
    file = casefile(case(debts=[lacking]), ALL_CLEAR, details=RECORD.model_copy(update={"ni_number": None}))
    assert {
        "National Insurance number [Missing: not on the record]",
        "Fernhill Finance [Missing: address]",
        "Fernhill Finance [Missing: the whole reference]",
        "Fernhill Finance [Provisional: not yet checked against the paper]",
    } <= set(_gaps(file))


def test_the_owner_is_listed_the_collector_is_written_to_and_excluded_debts_stand_apart():
    buyer = Party(PartyRole.BUYER, "Invented Portfolio", "IP-55", "5 Made-up Way, ZZ5 5ZZ")
    agent = Party(PartyRole.COLLECTOR, "Sample Recoveries", "SR-66", "6 Made-up Way, ZZ6 6ZZ")
    sold = debt(700, name=buyer.name, reference="IP-55", chain=(LENDER, buyer, agent))
    file = casefile(case(debts=[sold, debt(80, DebtKind.CRIMINAL_FINE, "The court")]))
    screens = {screen.title: list(screen.debts.values()) for screen in application(file, {})}
    [listed], [excluded] = screens["Creditors"], screens["Excluded debts"]
    keyed = {box.label: box.keyed for box in listed}
    assert (keyed["Address"], keyed["Balance"], keyed["Collector"]) == ("5 Made-up Way\nZZ5 5ZZ", "700.00", agent.name)
    assert excluded[0].value == "The court"
    letter = letter_values(file, creditors(file), hold=True)["creditors"][0]
    assert (letter["addressee"], letter["address"], letter["reference"]) == (
        agent.name,
        "6 Made-up Way\nZZ6 6ZZ",
        "SR-66",
    )
