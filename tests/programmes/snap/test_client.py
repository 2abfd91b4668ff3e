"""From papers and an interview to an assessment, through the real reader, extractors and case."""

import datetime
from decimal import Decimal

import pytest

from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.checks.unstored import assess_documents
from casefacts.domain.documents import Document, FileStatus
from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import Country
from casefacts.domain.ranges import Range
from casefacts.extraction.pipeline import extract
from casefacts.reading import read_file
from casefacts.settings import Settings
from scripts.samples import snap as papers

SAMPLE = papers.samples()[0]
ANSWERS = SAMPLE.answers["snap"]
ALL_CLEAR = dict.fromkeys(("student", "work_rules", "immigration", "disqualified"), False) | {"papers_complete": True}
STUBS = {name: content for name, content in SAMPLE.files.items() if name.startswith("pay-stub")}


def check(files=None, answers=ANSWERS, without=(), more=(), **given):
    documents = [
        Document(f"d{n}", name, FileStatus.READ, parts=extract(read_file(content, name), f"d{n}", Country.US))
        for n, (name, content) in enumerate((files or {}).items())
    ]
    snap = {name: value for name, value in (answers | given).items() if name not in without}
    request = CheckRequest(topic="snap_eligibility", as_of=datetime.date(2026, 12, 25), answers={"snap": snap})
    return assess_documents(Settings(), request, None if files is None else [*documents, *more], (), SAMPLE.name)


def asked(result):
    return [question.id for question in result.questions]


def value(result, name):
    return next(given for given in result.inputs if given.name == name)


def test_the_sample_household_gets_one_figure_with_its_evidence():
    result = check(SAMPLE.files)
    # (990 + 1056) / 2 x 2.15 = 2199, + 412; less 213, 439 and 180 is 1779; shelter 950 + 565 - 889 = 626.
    assert (result.worksheet.content.gross_income, result.worksheet.content.net_income) == (2611, 1153)
    assert (result.overall_result, result.benefit, result.provisional) == ("eligible", Range.exactly(462), True)
    assert result.headline.startswith("Within the money limits; 5 conditions unchecked")
    assert {given.name: [source.value for source in given.evidence] for given in result.inputs[:4]} == {
        "earned_income": ["990.00", "1056.00"],
        "unearned_income": ["412.00"],
        "resources": ["1450.11"],
        "rent": ["950.00"],
    }
    assert check(SAMPLE.files, **ALL_CLEAR).headline == "Eligible for $462 a month"


def test_nothing_known_is_unknown_with_the_questions_to_ask():
    result = check({}, {})
    assert {criterion.status for criterion in result.criteria} == {"unknown"}
    assert asked(result)[:4] == ["state", "household_size", "elderly_or_disabled", "earned_income"]
    assert (result.worksheet, result.benefit, result.confidence) == (None, Range(), 0)


def test_a_deposit_never_stands_in_for_gross_pay():
    result = check({name: content for name, content in SAMPLE.files.items() if name not in STUBS})
    assert (result.overall_result, value(result, "earned_income").value) == ("unknown", "Unknown")
    assert "stubs are needed" in value(result, "earned_income").basis
    assert "earned_income" in asked(result)


def test_a_question_about_one_deposit_does_not_hide_the_need_for_stubs():
    statement = (
        "Prairie Bank\nChecking Account Statement\nStatement Period: 11/01/2026 - 11/30/2026\n"
        "Beginning Balance   $400.00\nEnding Balance   $1,098.80\n\n"
        "Date   Description   Amount   Balance\n11/13/2026   LAKESHORE PAYROLL   698.80   1,098.80\n"
    )
    result = check({"bank.txt": statement.encode()})
    assert (result.overall_result, [item.could_change_outcome for item in result.review_items]) == ("unknown", [False])


def test_a_missing_cost_gives_a_range_that_holds_the_real_figure():
    result = check({name: content for name, content in SAMPLE.files.items() if name != "lease.pdf"})
    assert (result.overall_result, result.benefit) == ("eligible", Range(Decimal(274), Decimal(505)))
    assert (asked(result), result.household) == (["rent"], None)


def test_a_gas_bill_does_not_prove_heating():
    result = check(SAMPLE.files, without=["utility_tier"])
    assert (asked(result), result.benefit) == (["utility_tier"], Range(Decimal(434), Decimal(462)))


def test_unknown_resources_matter_only_where_there_is_a_resource_test():
    assert check(STUBS, rent=950).overall_result == "eligible"
    in_kansas = check(STUBS, rent=950, state="KS")
    assert (in_kansas.overall_result, asked(in_kansas)) == ("unknown", ["resources"])


def test_a_copy_of_a_stub_counts_once_and_an_old_one_not_at_all():
    old = papers.pay_stub("10/04/2026", "10/17/2026", "10/23/2026", 20, "20000.00")
    files = STUBS | {"copy.pdf": STUBS["pay-stub-dec-04.pdf"] + b"\n", "old.pdf": old}
    assert value(check(files), "earned_income").value == "$990, $1,056 every two weeks"


def test_a_medicare_premium_is_added_back_to_the_award():
    letter = papers.award_letter((SAMPLE.name,), "1400.00", medicare="202.90")
    assert value(check({"award.pdf": letter}), "unearned_income").value == "$1,400 a month"


def test_a_second_members_award_is_never_lost():
    files = {
        "one.pdf": papers.award_letter((SAMPLE.name,), "1400.00"),
        "other.pdf": papers.award_letter(("Lee Madeup",), "900.00"),
    }
    shown = value(check(files), "unearned_income").value
    assert "$1,400" in shown and "$900" in shown


def test_an_unread_file_leaves_the_verdict_unknown():
    result = check(SAMPLE.files, more=[Document("x", "photo.jpg", FileStatus.FAILED, "Too dark.")])
    assert result.overall_result == "unknown"
    assert "photo.jpg" in value(result, "earned_income").basis


@pytest.mark.parametrize(
    ("answers", "outcome"),
    [
        ({"student": True}, "requires_review"),
        ({"immigration": True, "earned_income": 9000}, "requires_review"),
        ({"work_rules": None}, "unknown"),
        ({"papers_complete": False}, "unknown"),
        ({"papers_complete": None, "earned_income": 9000}, "not_eligible"),
        ({"unearned_income": None}, "unknown"),
    ],
)
def test_screens_and_doubts_in_manual_mode(answers, outcome):
    assert check(None, ANSWERS | ALL_CLEAR | {"earned_income": 2000}, **answers).overall_result == outcome


def test_unasked_child_support_keeps_a_refusal_open():
    result = check(earned_income=4000, without=["child_support_paid"])
    assert result.overall_result == "unknown" and "child_support_paid" in asked(result)


def test_a_region_is_asked_for_and_a_wrong_state_is_named():
    assert asked(check(state="NY", earned_income=100))[0] == "region"
    with pytest.raises(InvalidInput, match=r"answers\.snap\.state"):
        check(state="ZZ")


def test_a_letter_that_gives_only_gross_pay_is_enough():
    letter = (
        "Fictional Foods Inc\nDecember 1, 2026\n\nVerification of employment\n\nTo whom it may concern,\n\n"
        "This letter confirms that Dana Placeholder is employed by Fictional Foods Inc.\n"
        "Her gross pay is $450.00 per week.\n\nSincerely,\nPayroll"
    )
    result = check({"letter.txt": letter.encode()})
    assert (result.overall_result, result.worksheet.content.gross_income) == ("eligible", 1935)


@pytest.mark.parametrize(("applied", "outcome"), [("2027-03-04", "eligible"), ("2027-03-05", "unknown")])
def test_old_stubs_do_not_show_current_pay(applied, outcome):
    assert check(STUBS, application_date=applied).overall_result == outcome
