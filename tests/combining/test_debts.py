import datetime
from dataclasses import replace
from decimal import Decimal

import pytest

from casefacts.domain.decisions import AddDebt, Edit, Merge, Remove, Split
from casefacts.domain.documents import Kind
from casefacts.domain.kinds import DebtKind
from casefacts.domain.money import Currency
from casefacts.domain.review import Total
from tests.combining.papers import (
    Doubtful,
    answer,
    bank,
    card,
    case_of,
    check,
    decided,
    file,
    letter,
    main_fact,
    paper,
    part,
    payslip,
    span,
    total,
)

ACCOUNT = "4929 1234 5678 9012"


def settled(case, amount, lines):
    assert (total(case.debts), len(case.debts), case.review_items, case.blockers) == (span(amount), lines, (), ())


def test_the_newest_balance_wins_even_when_it_is_lower():
    case = case_of(card("Aster", "900.10", "2026-10-01", reference=ACCOUNT), card("Aster", "850.25", reference=ACCOUNT))
    settled(case, "850.25", 1)
    debt = case.debts[0]
    assert (debt.kind, debt.priority, debt.age_days, len(debt.sources)) == (DebtKind.CREDIT_CARD, False, 30, 2)


def test_the_same_paper_twice_counts_once_without_a_reference():
    settled(case_of(letter("Aster", "500.00"), letter("Aster", "500.00")), 500, 1)


@pytest.mark.parametrize("numbers", [("**** 1111", "**** 2222"), (ACCOUNT, "ending 2222"), ("LN-4432", "LN-88231")])
def test_two_accounts_with_one_lender_count_twice_even_at_one_balance(numbers):
    settled(case_of(*(card("Aster Bank", "1200.34", reference=number) for number in numbers)), "2400.68", 2)


def test_one_customer_number_does_not_join_two_accounts():
    one, other = ({"Customer number": "55667788", "Account number": number} for number in ("10001000", "20002000"))
    settled(case_of(letter("Aster", "100", reference=one), letter("Aster", "250", reference=other)), 350, 2)


@pytest.mark.parametrize("quoted", [ACCOUNT, "4929123456789012", "XXXX XXXX XXXX 9012", "ending in 9012"])
def test_a_collector_quoting_the_lenders_number_replaces_the_lender(quoted):
    numbers = {"Our reference": "LW778812", "Original account": quoted}
    collector = letter("Lowell Portfolio I Ltd", "3105.50", original_creditor="Barclaycard", reference=numbers)
    case = case_of(card("Barclays Bank UK PLC", "3000.00", "2026-06-01", reference=ACCOUNT), collector)
    settled(case, "3105.50", 1)
    assert (case.debts[0].name, case.debts[0].original_creditor) == ("Lowell Portfolio I Ltd", "Barclaycard")


def test_a_lenders_nil_balance_after_a_sale_does_not_wipe_the_debt():
    buyer = letter("Cabot", "700.00", "2026-09-01", original_creditor="Aster", reference="12345678")
    settled(case_of(buyer, letter("Aster", "0.00", reference="12345678")), 700, 1)


def test_a_debt_paid_off_with_the_collector_is_gone():
    paid = letter("Cabot", "0.00", original_creditor="Aster", reference="12345678")
    assert case_of(paid, letter("Aster", "700.00", "2026-02-01", reference="12345678")).debts == ()


def test_a_mere_likeness_is_a_question_and_spans_both_answers():
    papers = card("Aster", "3000.00", "2026-06-01"), letter("Cabot", "3100.00", original_creditor="Aster Bank")
    case = case_of(*papers)
    (item,) = case.review_items
    assert total(case.debts) == span(3100, 6100)
    settled(case_of(*papers, decisions=answer(item, "The same")), 3100, 1)
    settled(case_of(*papers, decisions=answer(item, "Different")), 6100, 2)


def test_a_card_and_a_loan_with_one_lender_need_no_question():
    settled(case_of(card("Aster", "300"), letter("Aster", "900", debt_kind="loan")), 1200, 2)


def test_each_year_of_council_tax_is_its_own_debt_and_a_yearly_bill_is_none():
    def year(start, **figures):
        return paper(Kind.COUNCIL_TAX, issuer="Elm Council", reference="77001234", period_start=start, **figures)

    papers = year("2024-04-01", balance_owed="400"), year("2025-04-01", balance_owed="650")
    case = case_of(*papers, year("2026-04-01", amount_due="1500"))
    settled(case, 1050, 2)
    assert all(debt.priority for debt in case.debts)


def test_an_overdraft_is_a_debt_and_an_asset_of_nothing():
    case = case_of(bank("-212.55"))
    settled(case, "212.55", 1)
    assert (case.debts[0].kind, total(case.assets), len(case.assets)) == (DebtKind.OVERDRAFT, span(0), 1)


def test_a_letter_about_the_overdraft_is_the_same_debt():
    settled(case_of(bank("-500"), letter("Fernhill Bank", "480", reference="20-30-40 10203040")), 500, 1)


def test_a_bill_in_credit_is_no_debt():
    settled(case_of(paper(Kind.BILL, issuer="Volt", balance_owed="-40.00"), letter("Aster", "10")), 10, 1)


def test_arrears_are_part_of_the_balance():
    case = case_of(letter("Aster", "5000", arrears="300", debt_kind="loan"))
    settled(case, 5000, 1)
    assert case.debts[0].arrears == 300


def test_arrears_alone_are_the_whole_of_a_rent_debt_but_the_least_of_a_loan():
    settled(case_of(letter("Elm Homes", None, arrears="640", debt_kind="rent_arrears")), 640, 1)
    loan = case_of(letter("Aster", None, arrears="300", debt_kind="loan", missing=["balance_owed"]))
    assert total(loan.debts) == span(300, None)
    assert "The full balance from Aster" in [chase.request for chase in loan.chase]


def test_same_day_balances_that_straddle_the_limit_need_review_and_others_do_not():
    def client(*balances):
        letters = [letter("Aster", balance, reference="12345678") for balance in balances]
        return check(case_of(*letters, bank("10"), payslip("60")))

    straddling, harmless = client("49000", "53000"), client("9000", "13000")
    assert straddling.overall_result == "requires_review"
    assert [(o.value, len(o.evidence)) for o in straddling.review_items[0].options] == [
        ("49000.00", 1),
        ("53000.00", 1),
    ]
    assert (harmless.overall_result, [i.could_change_outcome for i in harmless.review_items]) == ("eligible", [False])


def test_a_pick_stands_until_a_paper_conflicts_with_it():
    papers = [letter("Aster", balance, reference="12345678") for balance in ("100", "200")]
    picked = answer(case_of(*papers).review_items[0], "£200")
    agreeing = letter("Aster plc", "200", reference="12345678")
    settled(case_of(*papers, agreeing, decisions=picked), 200, 1)
    reopened = case_of(*papers, letter("Aster", "300", reference="12345678"), decisions=picked)
    assert (total(reopened.debts), len(reopened.review_items[0].options)) == (span(100, 300), 3)


def test_a_doubtful_newest_balance_does_not_fall_back_on_an_older_one():
    older = letter("Aster", "100", "2026-01-01", reference="12345678")
    assert total(case_of(older, letter("Aster", Doubtful("150"), reference="12345678")).debts) == span(0, None)
    assert total(case_of(older, letter("Aster", ["150", "170"], reference="12345678")).debts) == span(150, 320)


def test_a_missing_balance_blocks_the_debt_unless_a_newer_paper_gives_it():
    unread = letter("Aster", None, "2026-05-01", reference="12345678", missing=["balance_owed"])
    assert [blocker.affects for blocker in case_of(unread, letter("Birch", "5")).blockers] == [(Total.DEBT,)]
    settled(case_of(unread, letter("Aster", "80", reference="12345678")), 80, 1)


def test_a_stated_total_is_never_added_to_its_parts():
    def listing(stated):
        entries = [part(Kind.DEBT_LIST, creditor="Aster", balance_owed="500") for _ in range(2)]
        return case_of(file(*entries, part(Kind.DEBT_LIST, total_debt=stated)))

    settled(listing("1000"), 1000, 2)
    assert (total(listing("1400").debts), len(listing("1400").review_items)) == (span(1000, 1400), 1)
    assert total(listing("900").debts) == span(900, 1000)


def test_dollars_are_never_added_to_pounds():
    case = case_of(letter("Aster", "100"), letter("Omaha Credit", "900", currency=Currency.USD))
    assert (total(case.debts), [blocker.affects for blocker in case.blockers]) == (span(100), [(Total.DEBT,)])


def test_forecasts_and_application_forms_count_for_nothing():
    case = case_of(
        paper(Kind.APPLICATION_FORM, total_debt="9", unplaced=["£5"]), paper(Kind.FORECAST, benefit_amount="9")
    )
    assert (case.debts, case.income, case.blockers) == ((), (), ())


def test_the_adviser_merges_and_splits():
    one, other = letter("Aster", "100", "2026-01-01"), letter("Birch", "250")
    ids = tuple(debt.id for debt in case_of(one, other).debts)
    merged = decided(Merge(ids))
    settled(case_of(one, other, decisions=merged), 250, 1)
    settled(case_of(one, other, decisions=merged + decided(Split((main_fact(one).id,)))), 350, 2)
    shared = [letter("Aster", "100", "2026-01-01", reference="12345678"), letter("Aster", "250", reference="12345678")]
    settled(case_of(*shared, decisions=decided(Split((main_fact(shared[1]).id,)))), 350, 2)


def test_flags_follow_a_debt_to_its_newer_paper_but_a_typed_amount_is_asked_again():
    old, new = letter("Aster", "100", "2026-01-01", reference="12345678"), letter("Aster", "180", reference="12345678")
    edits = decided(Edit(case_of(old).debts[0].id, fraud=True, kind="tax", amount=Decimal(120)))
    settled(case_of(old, decisions=edits), 120, 1)
    case = case_of(old, new, decisions=edits)
    assert (case.debts[0].fraud, case.debts[0].priority, total(case.debts)) == (True, True, span(120, 180))
    settled(case_of(old, new, decisions=edits + answer(case.review_items[0], "newer paper")), 180, 1)


def test_a_debt_left_out_is_asked_about_when_a_newer_paper_comes():
    old, new = letter("Aster", "100", "2026-01-01", reference="12345678"), letter("Aster", "180", reference="12345678")
    removed = decided(Remove(case_of(old).debts[0].id))
    assert case_of(old, decisions=removed).debts == ()
    case = case_of(old, new, decisions=removed)
    assert total(case.debts) == span(0, 180)
    settled(case_of(old, new, decisions=removed + answer(case.review_items[0], "Count it")), 180, 1)


def test_a_debt_entered_without_a_paper_is_compared_with_papers_that_come_later():
    entered = decided(AddDebt("Aster", Decimal(3000)))
    settled(case_of(decisions=entered), 3000, 1)
    assert total(case_of(letter("Aster Bank", "3200"), decisions=entered).debts) == span(3000, 6200)


def test_urgent_notices_come_soonest_first_and_once():
    def notice(kind, deadline):
        return letter("Marston", "90", issuer="Marston", urgent_notice={"a": kind}, deadline={"a": deadline})

    first = notice("court_claim", "2026-12-20")
    case = case_of(first, replace(first, id="copy"), notice("bailiff_visit", "2026-12-04"))
    assert [(n.kind, n.deadline, n.days_left) for n in case.urgent] == [
        ("bailiff_visit", datetime.date(2026, 12, 4), 3),
        ("court_claim", datetime.date(2026, 12, 20), 19),
    ]


def test_a_bailiffs_case_number_does_not_make_the_councils_debt_a_second_one():
    council = paper(
        Kind.COUNCIL_TAX, issuer="Elm Council", balance_owed="800", reference="77001234", document_date="2026-08-01"
    )
    bailiff = letter("Elm Council", "875", issuer="Grip Agents", reference="55009876", debt_kind="council_tax_arrears")
    assert total(case_of(council, bailiff).debts) == span(875, 875)


def test_a_loan_letter_that_quotes_the_overdrawn_account_is_not_swallowed_by_it():
    case = case_of(bank("-500"), letter("Fernhill Bank", "4000", reference="10203040", debt_kind="loan"))
    assert (total(case.debts).high, len(case.review_items)) == (4500, 0)


def test_statements_that_name_no_lender_are_joined_by_the_end_of_the_card_number():
    older, newer = card(None, "90", "2026-10-01", reference="**** 4417"), card(None, "70", reference="**** 4417")
    settled(case_of(older, newer, card(None, "5", reference="**** 9000")), 75, 2)


@pytest.mark.parametrize("balance", ["500.00", "412.37"])
def test_two_demands_of_one_lender_for_one_sum_are_a_question(balance):
    case = case_of(letter("Aster", balance, "2026-10-01"), letter("Aster", balance))
    assert (total(case.debts), len(case.review_items)) == (span(balance, 2 * Decimal(balance)), 1)


def test_a_collector_who_names_the_lender_and_repeats_the_pence_needs_no_question():
    collector = letter("Cabot", "412.37", original_creditor="Aster")
    settled(case_of(letter("Aster", "412.37", "2026-10-01"), collector), "412.37", 1)


def test_a_notice_of_sale_that_names_the_buyer_does_not_wipe_the_debt():
    sold = letter("Kestrel", "0.00", issuer="Aster", reference="12345678")
    settled(case_of(sold, letter("Aster", "700.00", "2026-02-01", reference="12345678")), 700, 1)


def test_a_list_that_gives_only_the_sort_of_debt_is_matched_with_the_papers():
    def client(listed):
        entry = paper(Kind.DEBT_LIST, creditor="Council tax", balance_owed=listed, debt_kind="council_tax_arrears")
        return case_of(entry, paper(Kind.COUNCIL_TAX, issuer="Elm Council", balance_owed="640"))

    settled(client("640"), 640, 1)
    assert total(client("600").debts) == span(640, 640)
    assert total(client("200").debts) == span(200, 840)


def test_a_paper_that_fits_two_debts_does_not_make_them_one():
    entries = file(*(part(Kind.DEBT_LIST, creditor="Aster", balance_owed="500") for _ in range(2)))
    settled(case_of(entries, letter("Aster", "500")), 1000, 2)
    years = (("2024-04-01", "400"), ("2025-04-01", "650"))
    bills = [
        paper(Kind.COUNCIL_TAX, issuer="Elm", reference="770012", period_start=d, balance_owed=b) for d, b in years
    ]
    settled(case_of(*bills, letter("Elm", "650", issuer="Grip Agents", reference="770012")), 1050, 2)


def test_leaving_out_a_likely_repeat_settles_the_other_line():
    papers = letter("Aster", "900"), letter("Aster", "300", date=None)
    settled(case_of(*papers, decisions=decided(Remove(case_of(*papers).debts[1].id))), 900, 1)


def test_a_collector_who_names_no_lender_is_compared_with_debts_of_about_its_size():
    statement = card("Aster", "2600.00", "2026-06-01")
    assert total(case_of(statement, letter("Garnet Recoveries", "2650.00")).debts) == span(2650, 5250)
    settled(case_of(statement, letter("Garnet Recoveries", "300.00")), 2900, 2)
