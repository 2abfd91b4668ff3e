"""The interview's form, the verification list and the notice, as their pages are posted."""

import html
import re

import pytest

from casefacts.casework import clients
from tests.programmes.snap.papers import APPROVAL, lease
from tests.servers import all_read
from tests.web.snap.test_api import FORM, pdf_text

PEOPLE = {
    "state": "IL",
    "application_date": "6/1/2026",
    **{
        f"people.0.{k}": v
        for k, v in {
            "id": "p1",
            "name": "Ana Madeup",
            "age": "31",
            "citizenship": "not_applying",
            "disability": "none",
        }.items()
    },
    "people.1.id": "p2",
    "people.1.name": "",
    **{
        f"people.2.{k}": v
        for k, v in {
            "id": "p3",
            "name": "Bo",
            "age": "4",
            "relationship": "child",
            "citizenship": "citizen",
            "disability": "none",
        }.items()
    },
    **{
        f"incomes.0.{k}": v
        for k, v in {"person": "p1", "kind": "wages", "amount": "$1,600", "frequency": "monthly"}.items()
    },
    **dict.fromkeys(("student", "disqualified"), "false"),
    **dict.fromkeys(("dependent_care_costs", "child_support_paid", "resources"), "0"),
    "papers_complete": "true",
    "homeless": "false",
    "rent": "600",
    "utility_tier": "none",
}


def summary(page):
    found = re.search(r'class="error-summary".*?</ul>', page.text, re.S)[0]
    return [html.unescape(text) for text in re.findall(r'<a href="#[^"]+">(.*?)</a>', found)]


def test_the_calculator_works_person_by_person(api):
    page = api.post("/snap/people", data=PEOPLE).text
    # Half of $1,600, less 160 and 205, is 435. Half the rent less 217 is 83, so net is 352, and 298 - 106 = 192.
    assert "Eligible for $192 a month" in page and "1600 × 1 ÷ 2 people" in page
    assert "June 1, 2026" in page and 'lang="en-US"' in page
    assert "Not applying" in pdf_text(api.post("/snap/people", data=PEOPLE | {"action": "pdf"}))
    assert "Wages of Ana" in pdf_text(api.post("/snap/people", data=PEOPLE | {"action": "verification"}))


def test_every_error_comes_at_once_under_its_label_and_nothing_is_lost(api):
    faults = {"people.2.age": "four", "incomes.0.amount": "", "rent": "6oo", "application_date": "6/1/2019"}
    page = api.post("/snap/people", data=PEOPLE | faults)
    first, *others = summary(page)
    assert first.startswith("Date of application (MM/DD/YYYY): No SNAP figures cover June 1, 2019")
    assert sorted(others) == [
        "Age (Bo): Enter a whole number",
        "Amount before taxes (income 1): This is needed",
        "What is the rent or mortgage a month? Enter an amount such as 1,250.50",
    ]
    assert 'id="people.1.age-error"' in page.text and all(
        f'value="{text}"' in page.text for text in ("four", "6oo", "Bo")
    )
    assert len(summary(api.post("/snap", data=FORM | {"rent": "", "household_size": "x", "benefit_amount": "5"}))) == 3


def test_odd_field_names_are_refused_and_not_a_fault(api):
    for odd in ({"people": "x"}, {"rent.0": "1"}, {"about.a.b.c.d.e.f": "1"}, {"incomes.0.person": "nobody"}):
        assert api.post("/snap/people", data=PEOPLE | odd).status_code in (200, 400), odd


def test_adding_and_removing_rows_keeps_the_rest(api, services):
    clients.create_client(services, "D1", "Ana Madeup")
    added = api.post("/clients/D1/snap", data=PEOPLE | {"add": "people", "rent": "not yet"})
    assert 'name="people.3.id" value="p4"' in added.text and 'value="not yet"' in added.text
    api.post("/clients/D1/snap", data=PEOPLE | {"people.0.remove": "true"})
    saved = api.get("/api/clients/D1/answers").json()["snap"]
    assert ([each["name"] for each in saved["people"]], "person" in saved["incomes"][0]) == (["Bo"], False)


def test_a_stale_form_keeps_both_peoples_answers(api, services):
    clients.create_client(services, "D1", "Ana Madeup")
    api.post("/clients/D1/snap", data=PEOPLE | {"seen": "0", "utility_allowance": "77"})
    late = api.post("/clients/D1/snap", data=PEOPLE | {"seen": "0", "rent": "650"})
    assert summary(late)[1:] == ["What is the rent or mortgage a month? The saved answer is “600”"]
    assert 'value="650"' in late.text and 'value="77"' in late.text


def test_what_is_checked_off_outlives_the_interview_and_a_colleagues_form(api, services):
    clients.create_client(services, "D1", "Ana Madeup")
    api.post("/clients/D1/snap", data=PEOPLE)
    for ticked in "identity", "ssn":
        api.post("/clients/D1/snap/verification", data={"verified": ticked})
    api.post("/clients/D1/snap", data=PEOPLE)
    proofs = api.get("/api/clients/D1/snap/verification").json()["proofs"]
    assert [proof["id"] for proof in proofs if proof["checked"]] == ["identity", "ssn"]
    printed = pdf_text(api.get("/api/clients/D1/snap/verification?format=pdf"))
    assert printed.index("Not entitled to expedited") < printed.index("Residence") < printed.index("identity")


def test_no_error_is_claimed_of_a_household_that_cannot_be_worked_out(api, services):
    clients.create_client(services, "D1", "Ana Madeup")
    costs = {"dependent_care_costs": "0", "child_support_paid": "0", "homeless": "false"}
    assert (
        "Not known until each person is listed"
        in api.post("/clients/D1/snap", data=FORM | costs | {"student": "true"}).text
    )
    notice = {"eligible": "approved", "benefit_amount": "9", "notice_date": "01/20/2026"}
    page = api.post("/clients/D1/snap/notice", data=notice).text
    assert "cannot be checked yet" in page and "April 20, 2026" in page and "too little" not in page
    assert api.get("/api/runs").json() == []


def test_a_notice_in_the_calculator_is_compared_whichever_button_is_pressed(api):
    notice = {"eligible": "approved", "benefit_amount": "51", "gross_income": "1500", "notice_date": "01/20/2026"}
    page = api.post("/snap", data=FORM | notice).text
    assert "The notice differs" in page and "Step 3: Gross income" in page and "April 20, 2026" in page
    assert api.get("/api/runs").json() == []


def test_an_agency_whose_clients_are_all_american_gets_american_pages(api):
    api.post("/api/clients", json={"client_id": "N1", "name": "Ana Madeup", "country": "US"})
    assert all('lang="en-US"' in api.get(path).text for path in ("/", "/diary", "/new-client"))
    assert re.search(r'value="US"[^>]* checked', api.get("/new-client").text)
    api.post("/api/clients", json={"client_id": "N2", "name": "Sam Example", "country": "GB"})
    assert 'lang="en-GB"' in api.get("/diary").text


def test_a_run_says_why_it_checked_fewer_cases_than_it_drew(api):
    run = api.post("/api/runs", json={"seed": 42, "cases": 100}).json()
    assert run["summary"]["abandoned"] + run["summary"]["oracleMetrics"]["casesEvaluated"] == 100
    assert "Abandoned by the applicant" in api.get(f"/snap/quality/{run['id']}").text


def test_an_audit_starts_from_an_uploaded_notice(api):
    api.post("/api/clients", json={"client_id": "N1", "name": "Ana Madeup", "country": "US"})
    api.post("/clients/N1/snap", data=PEOPLE)
    assert "upload the agency" in api.post("/api/clients/N1/snap/notice").text
    api.post("/api/clients/N1/documents", files={"files": ("notice.txt", APPROVAL.encode())})
    all_read(api, "N1")
    page = api.get("/clients/N1/snap/notice").text
    assert 'value="301.00"' in page and "read from notice.txt" in page and "September 8, 2026" in page
    assert re.search(r"<dt>Benefit for a full month</dt><dd>.*?<q>\$301.00</q>", page, re.DOTALL)
    summary = api.post("/api/clients/N1/snap/notice").json()["summary"]
    differing = [line["title"] for line in summary["lines"] if not line["matches"]]
    assert summary["hearingBy"] == "2026-09-08" and {"People counted", "Benefit for a full month"} < set(differing)


def test_pay_that_no_stub_gives_before_taxes_can_be_typed_in(api):
    stub = (
        "Pretend Diner LLC\nEarnings statement\n\nEmployee: Ana Madeup\nPay date: 05/29/2026\nPay frequency: Monthly\n"
    )
    api.post("/api/clients", json={"client_id": "N1", "name": "Ana Madeup", "country": "US"})
    api.post("/api/clients/N1/documents", files={"files": ("stub.txt", f"{stub}\nNet pay      $1,400.00\n".encode())})
    all_read(api, "N1")
    answers = {name: text for name, text in PEOPLE.items() if not name.startswith("incomes")}
    api.post("/clients/N1/snap", data=answers)
    page = api.get("/clients/N1/snap").text
    box = re.search(r'href="#(about\.\w+\.amount)"', page)[1]
    assert f'name="{box}"' in page
    api.post("/clients/N1/snap", data=answers | {box: "1,600"})
    assert "Eligible for $192 a month" in api.get("/clients/N1/snap").text


@pytest.mark.parametrize(("option", "is_the_rent"), [("client", True), ("someone_else", False)])
def test_a_lease_in_a_name_that_is_not_listed_counts_only_once_it_is_ruled_in(api, option, is_the_rent):
    def check():
        return api.post("/eligibility-check", json={"client_id": "N1", "topic": "snap_eligibility"}).json()

    def rent():
        return next(each["value"] for each in check()["inputs"] if each["name"] == "rent")

    api.post("/api/clients", json={"client_id": "N1", "name": "Ana Madeup", "country": "US"})
    api.post("/clients/N1/snap", data=PEOPLE | {"rent": ""})
    theirs = lease("RENT. The rent is $900.00 a month.").replace("Ana Madeup", "Ines Pretendo")
    api.post("/api/clients/N1/documents", files={"files": ("lease.txt", theirs.encode())})
    all_read(api, "N1")
    assert rent() == "Unknown"
    item = re.search(r'name="item_id" value="(\w+)"', api.get("/clients/N1/review").text)[1]
    api.post("/clients/N1/decisions", data={"type": "pick", "item_id": item, "option_id": option})
    assert item not in api.get("/clients/N1/review").text
    assert rent() == ("$900" if is_the_rent else "Unknown")
