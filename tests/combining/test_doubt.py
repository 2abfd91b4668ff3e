from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casefacts.combining import apply_decisions, combine
from casefacts.combining.decided import NONE_OF_THESE
from casefacts.domain.decisions import Confirm, Correct, Dismiss, Pick, Reject, SetAside, Supply, Undo
from casefacts.domain.documents import Document, FileStatus, Kind, PageRecord
from casefacts.domain.facts import Field, Method, Status
from casefacts.domain.names import same_person
from casefacts.domain.pages import Origin
from tests.combining.papers import (
    TODAY,
    Doubtful,
    answer,
    bank,
    budget,
    card,
    case_of,
    check,
    decided,
    letter,
    main_fact,
    paper,
    payslip,
    span,
    statuses,
    total,
)

ELIGIBLE = (letter("Aster", "9000"), bank("10"), payslip("60"))


@pytest.mark.parametrize(
    "unread",
    [
        Document("u", "u.pdf", FileStatus.QUEUED),
        Document("u", "u.pdf", FileStatus.READING),
        Document("u", "u.pdf", FileStatus.FAILED, "It is damaged."),
        replace(letter("Birch", "5"), pages=(PageRecord(2, Origin.OCR, problem="it is too blurred"),)),
        letter("Birch", None, missing=["balance_owed"]),
        letter("Birch", Doubtful("5")),
        letter("Birch", "5", problems=("Page 2 of 2 is missing.",)),
        paper(Kind.UNKNOWN, unplaced=["£45,000"]),
    ],
)
def test_an_unreadable_letter_never_yields_eligible_until_it_is_set_aside(unread):
    assert statuses(case_of(*ELIGIBLE, unread))["debt"] == "unknown"
    assert check(case_of(*ELIGIBLE, unread, decisions=decided(SetAside(unread.id)))).overall_result == "eligible"


def test_a_blocker_is_lifted_by_supplying_its_figure_or_by_dismissing_it():
    unread = letter("Birch", None, missing=["balance_owed"])
    (blocker,) = case_of(unread).blockers
    supplied = case_of(unread, decisions=decided(Supply(unread.id, blocker.missing, "75.00", blocker.page)))
    assert (total(supplied.debts), supplied.blockers) == (span(75), ())
    assert case_of(unread, decisions=decided(Dismiss(blocker.id))).blockers == ()


def test_confirming_one_reading_rejects_its_rivals_and_undoing_restores_them():
    document = letter("Aster", ["100", "200"])
    confirm = decided(Confirm(main_fact(document).id))
    (after,) = apply_decisions([document], confirm)
    assert [f.status for f in after.parts[0].facts if f.field is Field.BALANCE_OWED] == ["confirmed", "rejected"]
    assert after.parts[0].open_fields == ()
    assert apply_decisions([document], confirm + decided(Undo(confirm[0].id))) == (document,)


def test_a_correction_says_who_made_it():
    document = letter("Aster", "100")
    (debt,) = case_of(document, decisions=decided(Correct(main_fact(document).id, "110.00"))).debts
    assert (debt.amount, debt.sources[0].method) == (span(110), Method.ADVISER)
    assert debt.sources[0].checks == ("corrected by Ann on 1 December 2026",)


def test_rejecting_a_balance_leaves_the_debt_unknown_not_nil():
    document = letter("Birch", Doubtful("100"))
    none_of_these = answer(case_of(document).review_items[0], "Not that")
    for decisions in (none_of_these, decided(Reject(main_fact(document).id))):
        case = case_of(*ELIGIBLE, document, decisions=decisions)
        assert (statuses(case)["debt"], case.review_items, len(case.blockers)) == ("unknown", (), 1)


def test_the_last_decision_stands_however_often_they_are_applied():
    document = letter("Aster", ["100", "200"])
    decisions = decided(Confirm(main_fact(document).id), Supply(document.id, Field.BALANCE_OWED, "300.00"))
    once = apply_decisions([document], decisions)
    assert total(case_of(*once, decisions=decisions).debts) == span(300)


@pytest.mark.parametrize(
    "printed",
    [
        "Mr S Example",
        "SAM EXAMPLE",
        "MRSAMEXAMPLE",
        "Example, Sam",
        "Samuel J Example",
        "Mr J & Mrs S Example",
        "Sam Exampie",
    ],
)
def test_ways_of_writing_the_clients_name(printed):
    assert same_person("Sam Example", printed)


@pytest.mark.parametrize("printed", ["Jo Example", "Mrs J Example", "Sam Other", "Mr P Stranger"])
def test_other_peoples_names(printed):
    assert not same_person("Sam Example", printed)


@pytest.mark.parametrize("name", ["Sam Example", "CLIENT123", None])
def test_a_paper_in_someone_elses_name_is_flagged_and_may_count_for_nothing(name):
    papers = letter("Aster", "100", holder="Sam Example"), bank("5", holder="Mr S Example")
    papers += (letter("Birch", "900", holder="Pat Stranger"),)
    case = case_of(*papers, name=name)
    (item,) = case.review_items
    assert total(case.debts) == span(100, 1000)
    assert "Pat Stranger" in case.warnings[0]
    assert total(case_of(*papers, name=name, decisions=answer(item, "leave it out")).debts) == span(100)
    assert total(case_of(*papers, name=name, decisions=answer(item, "count it")).debts) == span(1000)


def test_the_answer_names_an_unreadable_file_once():
    broken = Document("b", "broken.pdf", FileStatus.FAILED, error="The PDF is damaged.")
    assert check(case_of(broken, letter("Aster", "100"))).answer.count("broken.pdf") == 1


def test_a_title_tells_partners_with_one_initial_apart():
    assert not same_person("Ms Sam Example", "Mr S Example")
    assert same_person("Ms Sam Example", "Mr J & Mrs S Example")


def test_in_a_household_a_relatives_pay_counts_until_it_is_ruled_out():
    papers = payslip("900", holder="Sam Example"), payslip("500", employer="Birch", holder="Jo Example")
    stranger = payslip("70", employer="Cedar", holder="Pat Stranger")

    def household(*held, decisions=()):
        return combine(held, decisions, as_of=TODAY, client_name="Sam Example", household=True)

    case = household(*papers)
    assert (total(case.income), total(household(*papers, stranger).income)) == (span(1400), span(1400, 1470))
    assert total(household(*papers, decisions=answer(case.review_items[0], "leave it out")).income) == span(900)


def pounds(most):
    return st.decimals(0, most, places=2).map(str)


DATES = st.sampled_from(["2026-09-30", "2026-10-31", "2026-11-30"])
NUMBERS = st.sampled_from([None, "11112222", "33334444"])
EARNINGS = st.dictionaries(st.sampled_from(["Wages", "Lodger", "Partner's pay"]), pounds(900))
PAPERS = st.lists(
    st.one_of(
        st.builds(letter, st.sampled_from(["Aster", "Birch", "Cabot"]), pounds(40000), DATES, reference=NUMBERS),
        st.builds(card, st.just("Aster"), pounds(30000), DATES, reference=NUMBERS),
        st.builds(bank, st.decimals(-900, 2500, places=2).map(str), start=st.just("2026-09-01"), end=DATES),
        st.builds(payslip, pounds(1000), DATES),
        st.builds(budget, st.fixed_dictionaries({"Rent": pounds(700), "Food": pounds(300)}), document_date=DATES),
        st.builds(paper, st.just(Kind.ASSET_LIST), savings=pounds(3000), vehicle_value=pounds(6000)),
        st.builds(letter, st.just("Aster"), st.lists(pounds(30000), min_size=1, max_size=2, unique=True), DATES),
        st.builds(letter, st.just("Dock"), pounds(30000), DATES, holder=st.sampled_from(["Sam Example", "Pat Other"])),
        st.builds(budget, st.fixed_dictionaries({"Rent": pounds(700)}), total_spending=pounds(900), income=EARNINGS),
        st.builds(paper, st.just(Kind.DEBT_LIST), total_debt=pounds(60000)),
    ),
    min_size=1,
    max_size=9,
)


def picture(case):
    lists = (case.debts, case.income, case.spending, case.assets)
    return [total(lines) for lines in lists], len(case.review_items), len(case.blockers), statuses(case)


@given(PAPERS, st.randoms())
def test_the_order_of_upload_changes_nothing(papers, random):
    assert case_of(*random.sample(papers, len(papers))) == case_of(*papers)


@given(PAPERS, st.data())
def test_a_repeated_upload_changes_nothing(papers, data):
    original = data.draw(st.sampled_from(papers))
    facts = tuple(replace(fact, id=f"copy{fact.id}") for fact in original.parts[0].facts)
    copy = replace(original, id="copy", filename="copy.pdf", parts=(replace(original.parts[0], facts=facts),))
    assert picture(case_of(*papers, copy)) == picture(case_of(*papers))


MONEY = {
    Field.BALANCE_OWED,
    Field.CLOSING_BALANCE,
    Field.NET_PAY,
    Field.SPENDING,
    Field.SAVINGS,
    Field.VEHICLE_VALUE,
    Field.TOTAL_DEBT,
}


@given(PAPERS, st.data())
def test_replacing_a_figure_with_unknown_never_produces_a_new_verdict(papers, data):
    number = data.draw(st.integers(0, len(papers) - 1))
    original = papers[number].parts[0]
    lost = data.draw(st.sampled_from([fact for fact in original.facts if fact.field in MONEY]))
    others = tuple(fact for fact in original.facts if fact is not lost)
    misread = replace(lost, status=Status.NEEDS_REVIEW, value=data.draw(pounds(900)))
    worse = data.draw(
        st.sampled_from(
            [
                replace(original, facts=(*others, misread), open_fields=(lost.field,)),
                replace(original, facts=others, open_fields=(lost.field,), unplaced=(lost.evidence,)),
            ]
        )
    )
    before = statuses(case_of(*papers))
    after = statuses(case_of(*papers[:number], replace(papers[number], parts=(worse,)), *papers[number + 1 :]))
    for name in ("debt", "income", "assets"):
        assert after[name] in (before[name], "unknown", "requires_review")


@given(PAPERS, st.data())
def test_answers_come_to_an_end_and_never_overturn_a_verdict(papers, data):
    first = case = case_of(*papers, name="Sam Example")
    decisions = []
    while case.review_items:
        item = data.draw(st.sampled_from(case.review_items))
        option = data.draw(st.sampled_from([option for option in item.options if option.id != NONE_OF_THESE]))
        decisions += decided(Pick(item.id, option.id))
        case = case_of(*papers, decisions=decisions, name="Sam Example")
        assert item.id not in [other.id for other in case.review_items]
    for before, after in zip(check(first).criteria[:3], check(case).criteria[:3], strict=True):
        # An answer can show that the only debt is paid off, and a list with nothing on it is unknown.
        emptied = before.criterion == "debt" and not case.debts
        assert emptied or before.status in (after.status, "unknown", "requires_review")
