import datetime
import re
from decimal import Decimal
from xml.etree import ElementTree

import pytest

from casefacts.domain.case import Notice, Payment
from casefacts.domain.kinds import DebtKind, SpendingCategory, Urgency
from tests.programmes.debt.builders import ALL_CLEAR, case, check, debt, source


def test_a_near_miss_shows_gap_and_target_but_never_says_to_pay():
    result = check(debt=51000, income=80, assets=2100)
    assert [(miss.gap, miss.tolerance) for miss in result.near_misses] == [(1000, 2000), (5, 10), (100, 250)]
    advice = [each for each in result.recommendations if each.type == "near_miss_action"]
    assert advice[0].steps[:2] == ("Current: £51,000", "Target: £50,000")
    assert all(word in " ".join(advice[0].steps) for word in ("excluded", "duplicates", "stale", "preference"))
    everything = " ".join(text for each in advice for text in (each.action, *each.steps))
    assert not re.search(r"\b(pay|repay|settle)\b", everything + result.answer, re.IGNORECASE)


def test_strategies_name_this_clients_own_leads():
    debts = [debt(48000, age_days=200), debt(3000, name="Old Card", said_to_be_time_barred=True)]
    first, second, _ = check(case(debts=debts)).near_misses[0].strategies
    assert (first.likelihood, first.actions[0][:8]) == ("high", "Old Card")
    assert "200 days old" in second.actions[0]


def test_an_urgent_notice_stands_above_the_verdict():
    notice = Notice(Urgency.EVICTION, "Possession hearing", datetime.date(2027, 1, 4), 10, ())
    result = check(case(debts=[debt(51000)], urgent=[notice]))
    assert result.answer.startswith("Urgent: Possession hearing (the deadline is 4 January 2027).")
    assert result.recommendations[0].type == "urgent"


def paid(description, amount, day="2026-10-05", **rest):
    return Payment(datetime.date.fromisoformat(day), description, -Decimal(amount), source(), **rest)


@pytest.mark.parametrize(
    ("payments", "flagged"),
    [
        ([paid("FPO MUM LOAN", 300)], [300]),
        ([paid("FPO R OKAFOR", 60)], [60]),
        ([paid("DD FERNHILL FINANCE", 90), paid("DD FERNHILL FINANCE", 90), paid("FERNHILL FINANCE", 1500)], [1500]),
        ([paid("ACME FULL AND FINAL", 400)], [400]),
        ([paid("DD FERNHILL FINANCE", 600), paid("DD FERNHILL FINANCE", 600)], []),
        ([paid("FPO MUM LOAN", 300, "2024-12-25")], []),
        ([paid("LOAN FROM MUM", -300), paid("MUM BIRTHDAY", 60), paid("GRAND HOTEL", 700)], []),
        ([paid("DAD LOAN POT", 900, own_transfer=True)], []),
        ([paid("SO OAKWAY HOMES", 700, category=SpendingCategory.HOME)], []),
    ],
)
def test_payments_that_look_like_a_preference(payments, flagged):
    debts = [debt(9000), debt(800, DebtKind.FAMILY_LOAN, "R Okafor"), debt(500, DebtKind.RENT_ARREARS, "Oakway Homes")]
    result = check(case(debts=debts, payments=payments, months_seen=["2026-09", "2026-10"]))
    assert [each.amount for each in result.possible_preferences] == flagged
    assert any("2026-09, 2026-10" in warning for warning in result.warnings)


def fits(result):
    return {option.id: option.fit for option in result.options}


def test_the_options_stand_side_by_side():
    assert fits(check(debt=60000, income=200, assets=100, answers=ALL_CLEAR)) == {
        "dro": "not_available",
        "bankruptcy": "possible",
        "iva": "needs_a_closer_look",
        "breathing_space": "possible",
        "administration_order": "not_available",
    }
    small = fits(check(case(debts=[debt(2000), debt(1000)]), answers={"court_judgment": True}))
    assert (small["dro"], small["iva"], small["administration_order"]) == ("possible", "unlikely_to_suit", "possible")


def test_options_follow_the_date():
    def cost(day):
        return check(debt=1, as_of=day).options[0].cost

    assert cost(datetime.date(2024, 4, 5)).startswith("£90")
    assert cost(datetime.date(2024, 4, 6)) == "Free"
    assert fits(check(debt=1, as_of=datetime.date(2021, 5, 3)))["breathing_space"] == "not_available"


def test_the_diagram_marks_the_path_as_far_as_the_first_failure():
    assert check(debt=100).diagram is None
    diagram = check(debt=100, income=500, assets=0, include_diagram=True).diagram
    assert re.findall(r"(\w+) ==>\|.*?\| (\w+)", diagram.mermaid) == [("q0", "q1"), ("q1", "x1")]
    picture = ElementTree.fromstring(diagram.svg)
    assert "Not met: £500" in list(picture.itertext())
    assert not [node for node in picture.iter() if "style" in node.attrib or node.tag.endswith(("style", "script"))]
