import io

import pytest
from pypdf import PdfReader

from casefacts.casework import clients
from casefacts.casework.access import oversight, sign_in, user_accounts
from casefacts.domain.users import CredentialKind
from scripts.samples.snap import samples

FORM = {
    "state": "KS",
    "application_date": "2026-01-05",
    "household_size": "1",
    "elderly_or_disabled": "none",
    "earned_income": "$1,696",
    "unearned_income": "0",
    "resources": "0",
    "rent": "900",
    "utility_tier": "none",
    "medical_expenses": "",
}


def pdf_text(response):
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(response.content)).pages)


def test_the_oracle_answers_in_camel_case_with_numbers(api, request_for):
    request = request_for("ks", "2026-01-16", earned=1696, shelter={"rent": 900})
    result = api.post("/api/oracle/evaluate", json=request).json()
    assert [result[key] for key in ("eligible", "benefitAmount", "firstMonthBenefit")] == [True, 51, 25]
    assert result["deductions"]["shelterCostDetail"]["cap"] == 744
    assert result["calculationSteps"][6] == {
        "stepNumber": 7,
        "ruleId": "DED-EARN-001",
        "description": "Earned income deduction",
        "citation": "7 CFR 273.9(d)(2)",
        "inputs": {"earnings": 1696},
        "formula": "20% of 1696",
        "output": 339,
    }
    assert result["calculationSteps"][4]["output"] is True
    worksheet = api.post("/api/oracle/worksheet", json=request).json()
    assert (worksheet["type"], worksheet["content"]["householdSize"]) == ("determination_worksheet", 1)
    assert "20% of 1696" in pdf_text(api.post("/api/oracle/worksheet?format=pdf", json=request))


def test_invalid_input_gets_a_400_that_names_the_field(api, request_for):
    faults = [
        ({"householdSize": 0}, "householdSize"),
        ({"householdSize": True}, "householdSize"),
        ({"householdSize": 2}, "householdMembers"),
        ({"householdMembers": [{"age": -1}]}, "householdMembers.0.age"),
        ({"policyPackId": "snap-zz"}, "policyPackId"),
        ({"applicationDate": "2031-01-01"}, "applicationDate"),
        ({"applicationDate": "2026-02-30"}, "applicationDate"),
        ({"applicationDate": 20260101}, "applicationDate"),
        ({"income": [{"type": "earned", "amount": -5}]}, "income.0.amount"),
        ({"income": [{"type": "earned", "amount": "NaN"}]}, "income.0.amount"),
        ({"income": [{"type": "earned", "amount": 1e300}]}, "income.0.amount"),
        ({"income": [{"type": "earned", "amount": 5, "frequency": "often"}]}, "income.0.frequency"),
        ({"income": [{"type": "earned"}]}, "income.0"),
        ({"shelterCosts": {"suaTier": "lots"}}, "shelterCosts.suaTier"),
        ({"medicalExpense": 5}, "medicalExpense"),
        ({"region": "moon"}, "region"),
    ]
    for fault, field in faults:
        response = api.post("/api/oracle/evaluate", json=request_for() | fault)
        assert (response.status_code, list(response.json()["fields"])) == (400, [field])


def test_a_run_stores_mismatches_as_tasks_that_can_be_resolved_once(api):
    run, again = (api.post("/api/runs", json={"seed": 42, "cases": 100}).json() for _ in range(2))
    assert run["summary"] == again["summary"]
    metrics, url = run["summary"]["oracleMetrics"], f"/api/runs/{run['id']}"
    assert len(api.get(f"{url}/mismatches").json()) == metrics["mismatchCount"] == run["openTasks"]
    for severity, count in metrics["mismatchesBySeverity"].items():
        assert [m["severity"] for m in api.get(f"{url}/mismatches?severity={severity}").json()] == [severity] * count
        assert count
    task = f"{url}/mismatches/{api.get(f'{url}/mismatches').json()[0]['id']}"
    assert len(api.get(f"{task}/worksheet").json()["content"]["calculationSteps"]) == 17
    assert api.post(f"{task}/resolve", json={"note": " "}).status_code == 400
    assert api.post(f"{task}/resolve", json={"note": "Reissued"}).json()["resolution"] == "Reissued"
    assert api.post(f"{task}/resolve", json={"note": "Again"}).status_code == 409
    assert api.get(url).json()["openTasks"] == run["openTasks"] - 1
    assert api.get(f"{url}/mismatches?severity=dire").status_code == 400
    assert api.delete(url).status_code == 204
    assert api.get(f"{url}/mismatches").status_code == 404


def test_the_calculator_keeps_what_was_typed_and_shows_the_steps(api):
    assert "Wyoming" in api.get("/snap").text
    assert "$51 a month" in api.post("/snap", data=FORM).text
    assert "$51 a month" in pdf_text(api.post("/snap", data=FORM | {"action": "pdf"}))
    for fault, field in ({"rent": ""}, "rent"), ({"application_date": "2019-01-01"}, "application_date"):
        refused = api.post("/snap", data=FORM | fault)
        assert refused.status_code == 400 and f'id="{field}-error"' in refused.text and "$1,696" in refused.text
    compared = api.post("/snap", data=FORM | {"action": "notice", "eligible": "denied"})
    assert "Step 16" in compared.text


def test_an_uploaded_table_leads_to_a_task_page(api):
    rows = [["case_id", *FORM, "eligible", "benefit"], ["<b>7</b>", *FORM.values(), "yes", "24"], ["8", "KS"]]
    table = "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows)
    page = api.post("/snap/quality/audit", files={"file": ("jan.csv", table)})
    assert "&lt;b&gt;7" in page.text and "Row 3, application date: this is needed" in page.text
    (run,) = api.get("/api/runs").json()
    (mismatch,) = api.get(f"/api/runs/{run['id']}/mismatches").json()
    task = f"/snap/quality/{run['id']}/{mismatch['id']}"
    assert "$27 a month too little" in api.get(task).text
    assert "0 still open" in api.post(task, data={"note": "Corrected"}).text
    assert api.post("/snap/quality/audit", files={"file": ("empty.csv", "")}).status_code == 400
    assert api.post("/snap/quality/scenarios", data={"seed": "x"}).status_code == 400


@pytest.mark.slow
def test_a_clients_page_from_papers_to_a_notice_and_erasure(api, upload):
    sample = samples()[0]
    upload("D1", sample.files, name=sample.name, country="US")
    assert "Which state does the household live in?" in api.get("/clients/D1/snap").text
    assert api.get("/api/clients/D1/snap/worksheet").status_code == 409
    assert api.post("/clients/D1/snap/notice", data={"eligible": "denied"}).status_code == 400

    answers = {name: str(answer) for name, answer in sample.answers["snap"].items()}
    assert api.post("/clients/D1/snap", data=answers | {"application_date": "2019-01-01"}).status_code == 400
    page = api.post("/clients/D1/snap", data=answers).text
    assert "$462 a month" in page and "pay-stub-dec-04.pdf, page 1" in page
    assert "pay-stub-dec-04.pdf" in pdf_text(api.get("/api/clients/D1/snap/worksheet?format=pdf"))
    checked = api.post("/eligibility-check", json={"client_id": "D1", "topic": "snap_eligibility"}).json()
    assert checked["worksheet"]["content"]["benefitAmount"] == 462

    notice = {"eligible": True, "benefitAmount": 381, "dependentCareDeduction": 0}
    run = api.post("/api/clients/D1/snap/notice", json=notice).json()
    (mismatch,) = api.get(f"/api/runs/{run['id']}/mismatches").json()
    assert (mismatch["severity"], mismatch["detail"]["firstDifference"]["stepNumber"]) == ("high", 8)
    api.delete("/api/clients/D1")
    assert api.get("/api/runs").json() == []


def test_a_restricted_clients_notice_is_hidden_from_other_advisers(api, services):
    client = clients.create_client(services, "D1", "Dana Placeholder")
    costs = {"dependent_care_costs": "0", "child_support_paid": "0", "homeless": "false"}
    api.post("/clients/D1/snap", data=FORM | costs)
    url = f"/api/runs/{api.post('/api/clients/D1/snap/notice', json={'eligible': False}).json()['id']}/mismatches"
    admin, other = (user_accounts.add_user(services, name, "a long enough phrase") for name in ("ann", "bob"))
    oversight.restrict(services, client, ["ann"])
    for user, status, listed in (admin, 200, 1), (other, 403, 0):
        api.headers["authorization"] = f"Bearer {sign_in.issue(services, user, CredentialKind.TOKEN)}"
        assert (api.get(url).status_code, len(api.get("/api/runs").json())) == (status, listed)
