import datetime
from decimal import Decimal

import pytest

from casefacts.domain.assessment import Topic
from casefacts.domain.kinds import AssetKind, DebtKind
from casefacts.programmes.debt.rules import Answers
from casefacts.programmes.debt.rules.interview import INSOLVENCY_WORDS, SECTIONS, Insolvency
from casefacts.programmes.debt.rules.law import first_day_clear, period_start
from tests.programmes.debt.builders import ALL_CLEAR, asset, case, check, criterion, debt, interviewed, status

AWAY = {"lives_in": "scotland", "domiciled_in_england_wales": False}


def test_with_no_interview_eligible_is_provisional():
    result = check(debt=45000, income=70, assets=1500)
    assert (result.overall_result, result.provisional) == ("eligible", True)
    assert [each.id for each in result.to_confirm] == list(ALL_CLEAR)
    assert result.headline == "Within the money limits; 10 conditions unchecked"
    assert result.answer.startswith(result.headline)


@pytest.mark.parametrize("name", ALL_CLEAR)
def test_each_answer_turns_an_open_condition_into_a_cited_criterion(name):
    result = check(debt=45000, income=70, assets=1500, answers={name: ALL_CLEAR[name]})
    assert [each.id for each in result.to_confirm] == [other for other in ALL_CLEAR if other != name]
    assert [each.status for each in result.criteria] == ["eligible"] * 4
    assert "Insolvency" in result.criteria[3].citation


@pytest.mark.parametrize("name", ALL_CLEAR)
def test_dont_know_is_unknown(name):
    result = interviewed(**{name: None})
    assert (result.overall_result, result.to_confirm) == ("unknown", ())


def test_a_full_interview_gives_a_firm_answer_and_more_confidence():
    result = interviewed()
    assert (result.headline, result.provisional, result.confidence) == ("Eligible for a DRO", False, 0.9)
    assert check(case(), answers=ALL_CLEAR).confidence == 1
    assert (check(case()).confidence, check().confidence) == (0.8, 0)


@pytest.mark.parametrize(
    ("answers", "name", "expected"),
    [
        ({"unable_to_pay": False}, "unable_to_pay", "not_eligible"),
        (AWAY | {"last_in_england_wales": "2023-12-26"}, "connection", "eligible"),
        (AWAY | {"last_in_england_wales": "2023-12-25"}, "connection", "not_eligible"),
        (AWAY | {"last_in_england_wales": "never"}, "connection", "not_eligible"),
        (AWAY, "connection", "unknown"),
        (AWAY | {"domiciled_in_england_wales": True}, "connection", "eligible"),
        ({"current_insolvency": ["iva"]}, "current_insolvency", "not_eligible"),
        ({"current_insolvency": ["creditor_petition"]}, "current_insolvency", "not_eligible"),
        ({"current_insolvency": ["creditor_petition_with_consent"]}, "current_insolvency", "eligible"),
        ({"previous_dro": True}, "previous_dro", "unknown"),
        ({"previous_dro": True, "previous_dro_date": "2020-12-25"}, "previous_dro", "eligible"),
        ({"previous_dro": True, "previous_dro_date": "2020-12-26"}, "previous_dro", "not_eligible"),
        ({"previous_dro": False, "previous_dro_date": "2024-01-01"}, "previous_dro", "requires_review"),
        (
            {"previous_dro": True, "previous_dro_date": "2020-12-26", "determination_date": "2026-12-26"},
            "previous_dro",
            "eligible",
        ),
        (
            {"previous_dro": True, "previous_dro_date": "2024-01-01", "previous_dro_revoked": True},
            "previous_dro",
            "requires_review",
        ),
        ({"owns_home": True}, "owns_home", "not_eligible"),
        ({"undervalue": True}, "undervalue", "requires_review"),
        ({"preference": True, "preference_date": "2024-12-26"}, "preference", "requires_review"),
        ({"preference": True, "preference_date": "2024-12-25"}, "preference", "eligible"),
        ({"consent": False}, "consent", "requires_review"),
        ({"address_at_risk": True}, "address_at_risk", "requires_review"),
    ],
)
def test_conditions(answers, name, expected):
    result = interviewed(**answers)
    assert (status(result, name), result.overall_result) == (expected, expected)


def test_an_earlier_dro_gives_the_day_its_bar_ends():
    result = interviewed(previous_dro=True, previous_dro_date="2022-03-14")
    assert result.earliest_determination_date == datetime.date(2028, 3, 14)


@pytest.mark.parametrize("made", ["2020-02-28", "2020-02-29", "2020-03-01", "2018-02-28", "2018-03-01"])
def test_the_bar_ends_on_the_first_day_that_the_period_allows(made):
    made, six = datetime.date.fromisoformat(made), Decimal(6)
    clear = first_day_clear(made, six)
    assert period_start(clear - datetime.timedelta(days=1), six) <= made < period_start(clear, six)


@pytest.mark.parametrize(("place", "words"), [("scotland", "Minimal Asset Process"), ("northern_ireland", "Advice NI")])
def test_other_nations_are_signposted(place, words):
    assert words in interviewed(lives_in=place).recommendations[0].action


def test_an_incomplete_list_is_unknown_unless_it_already_fails():
    answers = {"papers_complete": False, "incomplete_lists": ["debt"]}
    result = check(case(), answers=answers)
    assert (status(result, "debt"), status(result, "assets")) == ("unknown", "eligible")
    assert status(check(case(debts=[debt(60000)]), answers=answers), "debt") == "not_eligible"


def test_only_excluded_debts_leave_nothing_for_a_dro():
    assert status(check(case(debts=[debt(9000, DebtKind.STUDENT_LOAN)])), "qualifying_debt") == "not_eligible"


@pytest.mark.parametrize(("net", "expected"), [(20000, "not_eligible"), (12100, "requires_review"), (5000, "eligible")])
def test_a_pension_that_can_be_drawn_may_mean_the_client_can_pay(net, expected):
    pension = asset(30000, AssetKind.APPROVED_PENSION, net_if_drawn=Decimal(net))
    assert status(check(case(assets=[pension]), answers=ALL_CLEAR), "unable_to_pay") == expected


def test_pay_and_spending_can_show_a_deficit():
    answers = {"income": [{"amount": "£300", "frequency": "weekly"}], "spending": [{"amount": 1400}]}
    found = criterion(check(answers=answers), "income")
    assert (found.status, found.client_value) == ("eligible", -100)


def test_bankruptcy_has_no_money_limits_but_its_own_bars():
    def bankruptcy(**rest):
        return check(topic=Topic.BANKRUPTCY_ELIGIBILITY, **rest)

    assert bankruptcy(debt=90000, income=400, assets=9000).overall_result == "eligible"
    assert bankruptcy(debt=900, answers=ALL_CLEAR).headline == "Eligible for bankruptcy"
    assert bankruptcy().overall_result == "unknown"
    assert bankruptcy(debt=9000, answers={"current_insolvency": ["creditor_petition"]}).headline == "Needs review"
    assert bankruptcy(debt=9000, answers={"unable_to_pay": False}).overall_result == "not_eligible"


def test_every_answer_has_its_question():
    assert all(field.title for field in Answers.model_fields.values())
    assert sorted(name for names in SECTIONS.values() for name in names) == sorted(Answers.model_fields)
    assert set(INSOLVENCY_WORDS) == set(Insolvency)
