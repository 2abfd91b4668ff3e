"""Letters that could give a wrong creditor list with no question asked, from their text to the case."""

import datetime
from decimal import Decimal

import pytest

from casefacts.casework.intake.finding import new_document
from casefacts.casework.intake.loose_files import fact_finder
from casefacts.combining import combine
from casefacts.domain.decisions import Decision, Merge
from casefacts.domain.ranges import Range
from casefacts.settings import Settings

NI_NUMBER = "Your reference: QQ 12 34 56 C"
GIRO = "bank giro credit\nSort code 12-34-56 Account number 70451188"
COUNCIL, ACCOUNT = "Madeup Borough Council", "Account number: 60012345"


def letter(firm, words, reference="", day="2 November", to="Ms Jo Smith"):
    addresses = f"{firm}\nPO Box 12, Madeup MU1 1AA\n\n{to}\n4 Pretend Row"
    return f"{addresses}\n\n{day} 2026\n{reference}\n\nDear {to},\n\n{words}\n"


def bought(lender, owed, reference):
    words = f"Your account is in default.\nOriginal creditor: {lender}\nBalance outstanding: £{owed}\n\n{GIRO}"
    return letter("Kestrel Capital Ltd", words, f"Our reference: {reference}")


@pytest.fixture(scope="module")
def case_of():
    with fact_finder(Settings(model="none")) as finder:

        def case_of(*texts, decisions=()):
            files = {f"{number}.txt": text.encode() for number, text in enumerate(texts)}
            read = [finder.read(new_document(name, name, content), content)[0] for name, content in files.items()]
            return combine(read, decisions, as_of=datetime.date(2026, 12, 5), client_name="Jo Smith")

        yield case_of


def owed(case):
    return Range.total(debt.amount for debt in case.debts)


def test_the_clients_number_and_the_payees_join_no_debts(case_of):
    case = case_of(
        letter("Department for Work and Pensions", "You were overpaid. The amount you owe is £7,100.25.", NI_NUMBER),
        letter("HM Revenue & Customs", "You were overpaid tax credits. The amount you owe is £380.00.", NI_NUMBER),
        bought("Aster Bank", "6,000.00", "KC1002003"),
        bought("Birch Mobile", "250.00", "KC7008009"),
    )
    assert (owed(case).value, case.review_items) == (Decimal("13730.25"), ())


def test_a_relatives_loan_is_asked_about(case_of):
    words = "Your loan is in default. The balance outstanding is £{}."
    case = case_of(letter("Aster Bank", words.format(500)), letter("Birch Ltd", words.format(900), to="Mr James Smith"))
    assert (owed(case), len(case.review_items)) == (Range(Decimal(500), Decimal(1400)), 1)


def test_paid_in_full_clears_the_bailiffs_figure_and_notice(case_of):
    demands = (
        letter(COUNCIL, "Your council tax is overdue. The amount you owe is £900.00.", ACCOUNT, "2 June"),
        letter(
            "Crow Enforcement Ltd",
            f"NOTICE OF ENFORCEMENT\nWho you owe money to: {COUNCIL}\nCouncil tax account number: 60012345\n"
            "Total sum outstanding: £975.00\n"
            "You must pay by 20 December 2026 or an enforcement agent will visit to take control of your goods.",
        ),
    )
    case = case_of(*demands)
    assert (owed(case).value, len(case.urgent)) == (975, 1)
    assert [party.name for party in case.debts[0].chain] == [COUNCIL, "Crow Enforcement Ltd"]
    paid = letter(COUNCIL, "Your council tax has been paid in full. The balance is £0.00.", ACCOUNT, "1 December")
    case = case_of(*demands, paid)
    assert (case.debts, case.urgent) == ((), ())


@pytest.mark.parametrize(
    "words", ["You are three months behind with the rent.", "Your bill is overdue. You owe two hundred pounds."]
)
def test_a_demand_with_no_figure_leaves_the_debts_unknown(case_of, words):
    (blocker,) = case_of(letter("Elm Homes Ltd", words)).blockers
    assert "debt" in blocker.affects


def test_a_clients_own_name_for_a_debt_is_neither_confused_with_a_bill_nor_kept_as_its_history(case_of):
    texts = (
        letter("Madeup Water Ltd", "Your water bill is overdue. The balance outstanding is £412.00.", ACCOUNT),
        letter("Aster Bank", "Your credit card is in default. The balance outstanding is £900.00."),
        "My debts\nBlue card £450\nMum £100\n",
    )
    case = case_of(*texts)
    assert not any("Water" in item.question for item in case.review_items)
    merge = Merge(tuple(debt.id for debt in case.debts if debt.name in ("Aster Bank", "Blue card")))
    merged = case_of(*texts, decisions=[Decision(id="1", by="Ann", at=datetime.datetime(2026, 12, 5), action=merge)])
    (card,) = (debt for debt in merged.debts if debt.name == "Aster Bank")
    assert (len(merged.debts), card.original_creditor, "Blue" in str(card.chain)) == (3, None, False)
