import json

import pytest

from tests import papers
from tests.papers import criteria, facts


def check(api, **body):
    """Sent as `curl -d` sends it: JSON that is labelled as a web form."""
    headers = {"content-type": "application/x-www-form-urlencoded"}
    response = api.post("/eligibility-check", content=json.dumps(body), headers=headers)
    assert response.status_code == 200, response.text
    return response.json()


def statuses(assessment):
    return [criteria(assessment)[name]["status"] for name in ("debt", "income", "assets")]


@pytest.mark.parametrize(
    ("figures", "expected", "overall"),
    [
        ((45000, 70, 1500), ["eligible"] * 3, "eligible"),
        ((51000, 70, 1500), ["near_miss", "eligible", "eligible"], "requires_review"),
        ((60000, 100, 3000), ["not_eligible"] * 3, "not_eligible"),
    ],
)
def test_typed_figures(api, figures, expected, overall):
    result = check(api, question="DRO eligibility?", **dict(zip(("debt", "income", "assets"), figures, strict=True)))
    assert (statuses(result), result["overall_result"]) == (expected, overall)
    assert criteria(result)["debt"]["client_value"] == figures[0]


def test_a_client_who_does_not_exist_is_unknown_with_a_warning(api):
    result = check(api, client_id="NEWCLIENT")
    assert statuses(result) == ["unknown"] * 3
    assert "does not exist" in result["warnings"][0]


def test_three_short_papers_give_an_evidenced_near_miss(api, upload):
    files = upload("C1", {"bank.txt": papers.SUMMARY, "pay.txt": papers.PAY_NOTE, "assets.txt": papers.ASSETS})
    verified = {(f["field"], f["value"]) for file in files for f in facts(file) if f["status"] == "verified"}
    assert {("total_debt", "51234.00"), ("net_pay", "68.50"), ("total_assets", "1450.00")} <= verified

    result = check(api, client_id="C1")
    debt = criteria(result)["debt"]
    assert (debt["client_value"], debt["gap"], debt["status"]) == (51234, 1234, "near_miss")
    assert debt["evidence"][0]["evidence"]["quote"] == "£51,234"
    assert criteria(result)["income"]["status"] == "eligible"
    assert result["overall_result"] == "requires_review"
    assert any("same money" in item["question"] for item in result["review_items"])
    assert "No model was used" in result["model_note"]


def test_pay_with_no_budget_is_unknown_and_not_a_refusal(api, upload):
    upload("C1", {"payslip.txt": papers.PAYSLIP})
    result = check(api, client_id="C1")
    income = criteria(result)["income"]
    assert (income["status"], income["client_value"], income["high"]) == ("unknown", None, 1400)
    assert result["overall_result"] == "unknown"


@pytest.mark.parametrize(
    ("filename", "content", "cause"),
    [
        ("a.pdf", b"", "empty"),
        ("a.pdf", b"%PDF-1.7\n1 0 obj <<", "damaged"),
        ("a.exe", b"MZ\x90\0" * 99, "not supported"),
    ],
)
def test_a_bad_file_names_its_cause_spoils_nothing_and_leaves_totals_unknown(api, upload, filename, content, cause):
    good, bad = upload("C1", {"letter.txt": papers.letter(), filename: content})
    assert (good["status"], bad["status"]) == ("read", "failed")
    assert cause in bad["error"]
    result = check(api, client_id="C1")
    assert statuses(result) == ["unknown"] * 3
    assert criteria(result)["debt"]["known_subtotal"] == 1234.56


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"debt": -1}, "debt"),
        ({"income": "lots"}, "income"),
        ({"assets": 1e30}, "assets"),
        ({"assets": True}, "assets"),
        ({"debt": float("nan")}, "debt"),
        ({"topic": "luck"}, "topic"),
        ({"as_of": "soon"}, "as_of"),
        ({"answers": {"dept": {}}}, "answers.dept"),
        ({"model": "big:cloud"}, "model"),
    ],
)
def test_bad_input_names_the_field(api, body, field):
    response = api.post("/eligibility-check", content=json.dumps(body))
    assert response.status_code == 400
    assert list(response.json()["fields"]) == [field]
