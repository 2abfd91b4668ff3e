"""Questions on the sample veteran Lee Madeup, and on VA's time limits."""

import datetime

import pytest

from casefacts.answering.guides import sections
from casefacts.casework.library.ask import ask
from casefacts.domain.money import Country
from casefacts.programmes.va.asking.in_force import particular
from casefacts.programmes.va.asking.on_a_client import own_answer
from tests.programmes.va.reading import check, letter
from tests.sample_clients import stored_sample


@pytest.fixture(scope="module")
def asked(tmp_path_factory):
    with stored_sample(tmp_path_factory.mktemp("data"), "veteran", "Lee Madeup", Country.US) as (services, client):
        yield lambda question, on_lee=True: ask(services, question, client if on_lee else None)


@pytest.mark.parametrize(
    ("question", "said", "unsaid"),
    [
        ("Which form for the knee?", "20-0995", "apnea"),
        ("When is Lee's deadline?", "September 15, 2027", "creditor"),
        ("Why was sleep apnea denied?", "less likely than not", "tinnitus"),
        ("What is his combined rating?", "10%", "knee"),
        ("What is the tinnitus rated at?", "10%, effective March 2, 2026", "knee"),
        ("What is missing?", "date on the notice letter", "debt"),
    ],
)
def test_the_claim_answers_a_question_on_it(asked, question, said, unsaid):
    answer = asked(question)
    assert (answer.understood.kind, said in answer.answer, unsaid in answer.answer) == ("client", True, False)


def test_a_general_question_or_another_condition_is_not_answered_from_the_claim(asked):
    assert "125 days" in asked("How long does an HLR take?").answer
    other = asked("Which form for his diabetes?").answer
    assert other.startswith("There is no issue here that names: diabetes")
    assert "20-099" not in other


def test_a_dated_letter_gets_its_last_day_and_is_not_called_too_late(asked):
    answer = asked("His VA denial letter was dated March 17, 2026. When is the deadline to appeal?", on_lee=False)
    assert "one year, March 17, 2027" in answer.answer
    assert "too late" not in answer.answer


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("Denied on 12/26/2025?", "one year, December 28, 2026 (3 days left)."),
        ("The Board said no on 10/2/2026", "the Court’s 120 days, February 1, 2027"),
        ("Dated March 1, 2026 and received March 9, 2026", None),
        ("Denied on May 4, 2015", None),
        ("Denied on May 4", None),
    ],
)
def test_a_limit_is_counted_only_from_one_whole_date_under_the_modern_rules(question, said):
    section = next(one for one in sections() if one.heading == "The time limits after a VA decision")
    counted = particular(question, section, datetime.date(2026, 12, 25), None)
    assert said in counted if said else counted is None


def test_a_deadline_that_is_not_known_is_said_not_to_be():
    undated = check(letter("Service connection for gout is denied.", date=""))
    assert "No deadline is known" in own_answer(undated, "When is the deadline for the gout?").answer.answer
