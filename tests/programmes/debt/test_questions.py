"""Questions on the sample client Alex Example, whose papers are read once."""

import pytest

from casefacts.casework.library.ask import ask
from casefacts.domain.money import Country
from tests.sample_clients import stored_sample


@pytest.fixture(scope="module")
def asked(tmp_path_factory):
    with stored_sample(tmp_path_factory.mktemp("data"), "eligible", "Alex Example", Country.GB) as (services, client):
        yield lambda question: ask(services, question, client)


@pytest.mark.parametrize(
    ("question", "figure", "source"),
    [
        ("How much is on the credit card?", "£6,252.15", "card-statement.pdf"),
        ("latest balance on alexs card pls", "£6,252.15", "card-statement.pdf"),
        ("What's the limit on her credit card?", "£7,000", "card-statement.pdf"),
        ("How much rent does she pay?", "£620", "budget-sheet.pdf"),
        ("What is her take-home pay?", "£1,458.44", "payslip.pdf"),
        ("how much is she paid after tax", "£1,458.44", "payslip.pdf"),
        ("What was Ms Example's net pay on the last payslip?", "£1,458.44", "payslip.pdf"),
    ],
)
def test_the_figure_comes_first_with_its_evidence_and_status(asked, question, figure, source):
    answer = asked(question)
    assert answer.answer.startswith(figure)
    assert (answer.understood.kind, answer.citations[0].source) == ("client", source)
    assert answer.citations[0].status == "verified"


@pytest.mark.parametrize(
    "question",
    [
        "How much does she owe Barclays?",
        "how much is on her barclays card",
        "what's left on the zopa loan",
        "How much is her student loan?",
    ],
)
def test_what_is_not_in_the_case_is_said_not_to_be_and_gets_no_figure(asked, question):
    answer = asked(question).answer
    assert answer.startswith("There is no")
    assert "£" not in answer


def test_a_month_with_no_payslip_does_not_get_another_months_pay_as_a_fact(asked):
    assert asked("What was her take-home pay in February?").understood.kind == "papers"


def test_the_verdict_names_its_scheme_and_no_other_scheme_gets_it(asked):
    assert asked("Is she eligible?").answer.startswith("DRO check: Within the money limits")
    for question in ("Does she qualify for Universal Credit?", "Is she eligible for SNAP?"):
        answer = asked(question)
        assert not answer.answered
        assert "not checked here" in answer.answer


def test_what_is_missing_and_general_rules_can_be_asked_on_her_page(asked):
    assert "Has the client had a DRO before?" in asked("What is still missing?").answer
    assert asked("How long does a DRO last?").citations[0].built_in


def test_a_debt_that_is_named_to_be_left_out_is_not_given_as_the_figure(asked):
    answer = asked("What does she owe apart from the credit card?").answer
    assert "£6,252.15" not in answer
    assert "That leaves out" in answer


def test_her_options_are_listed(asked):
    assert "Bankruptcy: " in asked("What other options has she got?").answer
