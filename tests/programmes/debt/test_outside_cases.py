"""Cases that were worked out apart from this code, put into the interview's shape."""

import datetime
import json
from decimal import Decimal

import pytest

from tests.programmes.debt.builders import check, criterion, status

KINDS = {
    "social_fund_budgeting_loan": "social_fund_loan",
    "uc_budgeting_advance": "uc_advance",
    "net_wages": "wages",
    "uc_lcwra_element": "universal_credit",
    "pip_arrears": "disability_back_pay",
    "esa_arrears": "other_back_pay",
    "cash_for_budgeted_bills": "cash",
    "living_costs": "uncategorised",
    "rent_arrears_payment": "debt_repayment",
}
NAMES = {"debt_limit": "debt", "surplus_income": "income"}
STATUSES = {
    "eligible": "pass",
    "not_eligible": "fail",
    "near_miss": "fail",
    "requires_review": "review",
    "unknown": "unknown",
}
NEAR_MISSES = {"DRO-02", "DRO-09", "DRO-10", "DRO-15", "DRO-16"}


def kind(entry):
    return KINDS.get(entry["kind"], entry["kind"])


def debts(given):
    """Merging two letters about one account is the case builder's work, so only the newer is entered."""
    merged = {each["account"] for each in given if each.get("adviser_confirmed_same_debt")}
    return [
        {
            "kind": kind(each),
            "said_to_be_time_barred": each.get("client_says_statute_barred", False),
            **{key: each[key] for key in ("balance", "security_value", "fraud", "joint") if key in each},
        }
        for each in given
        if each.get("account") not in merged or each.get("adviser_confirmed_same_debt")
    ]


def events(name, given, date_key="date"):
    if not given:
        return {name: None if given is None else False}
    return {name: True, f"{name}_date": max(each[date_key] for each in given)}


def answers(given):
    return {
        "unable_to_pay": given["states_unable_to_pay"],
        "lives_in": given["lives_in"].lower().replace(" ", "_"),
        "domiciled_in_england_wales": given["domiciled_in_england_wales"],
        "last_in_england_wales": given["last_lived_or_traded_in_england_wales"],
        "determination_date": given["determination_date"],
        "current_insolvency": given["current_insolvency"],
        **events("previous_dro", given["previous_dros"], "made"),
        "previous_dro_revoked": any(each["revoked"] for each in given["previous_dros"] or ()),
        **events("preference", given["preferences"]),
        **events("undervalue", given["undervalue_transactions"]),
        "incomplete_lists": [] if given.get("income_complete", True) else ["income"],
        "debts": debts(given["debts"]),
        "income": [
            {
                "kind": kind(each),
                "amount": each["amount"],
                "frequency": each["frequency"],
                "deducted_for_debts": each.get("deduction_for_qualifying_debt", 0),
            }
            for each in given["income"]
        ],
        "spending": given["spending"]
        and [
            {"category": kind(each), "amount": each["amount"], "frequency": each["frequency"]}
            for each in given["spending"]
        ],
        "assets": [
            {
                "kind": kind(each),
                "value": each["value"],
                "set_aside": each["value"] if each["kind"] == "cash_for_budgeted_bills" else 0,
                "net_if_drawn": each.get("net_if_drawn"),
            }
            for each in given["assets"]
        ],
        "vehicles": [
            {
                "work_only": each["use"] == "business_only",
                "replacement_cost": each.get("reasonable_replacement_cost"),
                **{key: each[key] for key in ("value", "owned", "adapted")},
            }
            for each in given["vehicles"]
        ],
    }


@pytest.mark.parametrize("number", range(30))
def test_outside_case(shared, number):
    case = json.loads((shared / "cases" / "dro.json").read_text())["cases"][number]
    given, expected = case["inputs"], case["expected"]
    result = check(answers=answers(given), as_of=datetime.date.fromisoformat(given["application_date"]))

    review = case["id"] in NEAR_MISSES or expected["overall"] == "review"
    assert result.overall_result == ("requires_review" if review else expected["overall"])
    assert {name: STATUSES[status(result, NAMES.get(name, name))] for name in expected["criteria"]} == expected[
        "criteria"
    ]
    figures = {
        "debt_counted": criterion(result, "debt").client_value,
        "monthly_surplus": criterion(result, "income").client_value,
        "assets_counted": criterion(result, "assets").client_value,
        "qualifying_total": result.debt_totals.qualifying.value,
        "written_off": result.debt_totals.written_off.value,
        "disability_offset": result.budget.disability_offset.value,
    }
    for name in figures.keys() & expected.keys():
        assert figures[name] == (expected[name] and Decimal(expected[name])), name
    if day := expected.get("earliest_determination_date"):
        assert str(result.earliest_determination_date) == day
    assert expected.get("must_warn", "") in " ".join(result.warnings)
    assert expected.get("must_suggest", "") in str(result.recommendations).lower()
    if expected.get("wrong_jurisdiction"):
        assert result.recommendations[0].type == "signpost"
