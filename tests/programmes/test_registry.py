"""The manual's steps for adding a programme, followed on a copy of the package."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from casefacts.settings import BUNDLED

EXAMPLE = Path(__file__).with_name("example")
CALL_THE_APP = """
import json, sys
from fastapi.testclient import TestClient
from casefacts import jobs
from casefacts.casework.services import open_services
from casefacts.settings import Settings
from casefacts.web.app import create_app
from tests.servers import all_read

with open_services(Settings(data="data")) as services, jobs.working(services):
    api = TestClient(create_app(services), base_url="http://127.0.0.1:8102")
    for reference in ("C1", "C2"):
        api.post("/api/clients", json={"client_id": reference, "name": "Sam Example", "country": "GB"})
    api.post("/api/clients/C1/documents", files={"files": ("note.txt", b"Sam Example called today.")})
    assert [each["status"] for each in all_read(api, "C1")] == ["read"]
    calls = json.loads(sys.argv[1]).items()
    replies = {}
    for name, (path, body) in calls:
        sent = {"data" if path.startswith("/clients/") else "json": body}
        replies[name] = reply = api.request("POST" if body else "GET", path, **sent)
        assert reply.status_code == (400 if name.startswith("refused") else 200), (name, reply.text)
    print(json.dumps({name: reply.text for name, reply in replies.items()}))
"""


def with_the_line(folder):
    [line] = re.findall(r"```python\n(.*?)```", (BUNDLED / "docs" / "architecture.md").read_text("utf-8"), re.DOTALL)
    package = shutil.copytree(BUNDLED / "src" / "casefacts", folder / "src" / "casefacts")
    shutil.copytree(BUNDLED / "prompts", folder / "prompts")
    listed = package / "domain" / "assessment.py"
    listed.write_text(listed.read_text("utf-8").replace("\n    programme: str", f"{line}\n    programme: str"), "utf-8")
    return package


def run(folder, program, *arguments):
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder / "src"), str(BUNDLED)]), "CASEFACTS_MODEL": "none"}
    return json.loads(subprocess.check_output([sys.executable, "-c", program, *arguments], cwd=folder, env=env))


def answering(**answers):
    return "/api/clients/C1/answers", {"savings": answers}


def asking(question, client_id=None):
    return "/api/ask", {"question": question, "client_id": client_id}


def with_one_file(folder):
    programme = with_the_line(folder) / "programmes" / "savings"
    programme.mkdir()
    for name in ("__init__.py", "topic.py"):
        shutil.copy(EXAMPLE / "programmes" / "savings" / name, programme)


def test_one_line_and_one_file_add_a_check(tmp_path):
    with_one_file(tmp_path)
    (tmp_path / "papers").mkdir()
    command = ("from casefacts.cli import main; main()", "check", "papers", "--topic", "savings_screen", "--json")
    checked = run(tmp_path, *command)
    assert (checked["topic"], checked["overall_result"]) == ("savings_screen", "unknown")

    calls = {
        "answered": answering(saved=100, applied_on="2027-03-01"),
        "checked": ("/eligibility-check", {"client_id": "C1", "topic": "savings_screen"}),
        "changed": answering(saved=900),
        "overview": ("/clients/C1", None),
        "alerts": ("/api/alerts", None),
        "verdict": asking("Is Sam eligible?", "C1"),
        "of another": asking("What is the debt limit for a DRO?"),
    }
    got = run(tmp_path, CALL_THE_APP, json.dumps(calls))
    [alert] = json.loads(got["alerts"])
    assert (alert["topic"], alert["overall_result"]) == ("savings_screen", "not_eligible")
    assert "The savings are over the limit." in got["overview"]
    assert "SNAP worksheet" not in got["overview"]
    assert json.loads(got["verdict"])["answer"] == "Nest Egg check: The savings are over the limit."
    assert "£50,000" in json.loads(got["of another"])["answer"]


def test_with_no_glossary_its_name_alone_does_not_make_a_section_the_answer(tmp_path):
    package = shutil.copytree(EXAMPLE, with_the_line(tmp_path), dirs_exist_ok=True)
    (package / "programmes" / "savings" / "asking" / "glossary.yaml").unlink()
    questions = ("What is the savings limit for Nest Egg?", "Is Nest Egg taxable?", "How do I apply for Nest Egg?")
    got = run(tmp_path, CALL_THE_APP, json.dumps({question: asking(question) for question in questions}))
    assert [json.loads(got[question])["answered"] for question in questions] == [True, False, False]


def test_with_no_pages_of_its_own_it_has_a_tab_with_its_check_and_a_form(tmp_path):
    with_one_file(tmp_path)
    tab = "/clients/C2/savings_screen"
    typed = {"saved": "900", "applied_on": "2027-03-01", "has_had_one": "false", "paid_by": "unknown", "seen": "1"}
    calls = {
        "listed": ("/api/clients/C2/answers", {"savings": {"banks": ["Example Bank"]}}),
        "before": ("/clients/C2", None),
        "empty": (tab, None),
        "refused": (tab, typed | {"saved": "lots"}),
        "saved": (tab, typed),
        "refused as late": (tab, typed | {"saved": "5"}),
        "stored": ("/api/clients/C2/answers", None),
        "after": ("/clients/C2", None),
        "cleared": (tab, typed | {"saved": "", "seen": "2"}),
    }
    got = run(tmp_path, CALL_THE_APP, json.dumps(calls))
    assert f'href="{tab}">Nest Egg' in got["before"]
    assert "The savings are not known." in got["empty"]
    assert 'name="applied_on" type="date"' in got["empty"]
    assert "Banks: this can be given only through the API." in got["empty"]
    assert "Savings, in pounds: Enter a number" in got["refused"]
    assert 'value="lots"' in got["refused"]
    assert "The savings are over the limit." in got["saved"]
    assert 'name="has_had_one" value="false" checked' in got["saved"]
    assert 'name="paid_by" value="unknown" checked' in got["saved"]
    assert "saved answers after you opened this page" in got["refused as late"]
    stored = json.loads(got["stored"])["savings"]
    assert (float(stored["saved"]), stored["banks"]) == (900, ["Example Bank"])
    assert "The savings are over the limit." in got["after"]
    assert "The savings are not known." in got["cleared"]


def test_an_answer_on_a_limit_names_a_change_that_is_to_come(tmp_path):
    package = shutil.copytree(BUNDLED / "src" / "casefacts", tmp_path / "src" / "casefacts")
    shutil.copytree(BUNDLED / "prompts", tmp_path / "prompts")
    law, last = package / "programmes" / "debt" / "rules" / "law.yaml", "value: 50000, source: SI 2024/626}\n"
    coming = "    - {start: 2099-04-06, value: 60000, source: SI 2099/1}\n"
    law.write_text(law.read_text("utf-8").replace(last, last + coming), "utf-8")
    calls = {"debt": asking("What will the DRO debt limit be in May 2099?"), "fee": asking("How much does a DRO cost?")}
    got = {name: json.loads(text)["answer"] for name, text in run(tmp_path, CALL_THE_APP, json.dumps(calls)).items()}
    assert "get a DRO is £50,000" in got["debt"]
    assert "this changes to £60,000 on 6 April 2099 (SI 2099/1)." in got["debt"]
    assert "changes to" not in got["fee"]


@pytest.fixture(scope="module")
def got(tmp_path_factory):
    """What the app gives with the whole example. C1 has applied for the grant, and C2 has not."""
    folder = tmp_path_factory.mktemp("whole")
    shutil.copytree(EXAMPLE, with_the_line(folder), dirs_exist_ok=True)
    pages = ("/clients/C1", "/", "/clients/C1/savings", "/clients/C1/history/1", "/savings?saved=5", "/manuals")
    pages += ("/diary", "/clients/C1/history", "/api/diary.ics")
    calls = {
        "answered": answering(saved=100, applied_on="2027-03-01"),
        **{path: (path, None) for path in (*pages, "/api/diary", "/api/savings/limit", "/openapi.json")},
        "own": asking("Which rule decides it?", "C1"),
        "not theirs": asking("Is Sam eligible?", "C2"),
        "rule": asking("How much in savings is allowed for the Nest Egg Grant?"),
        "figures": ("/ask?question=She has £900 in savings. Can she get the Nest Egg Grant?", None),
        "debts": asking("Can someone with £51k debt get a DRO?"),
    }
    return run(folder, CALL_THE_APP, json.dumps(calls))


def test_the_caseload_shows_its_check_for_the_clients_that_it_takes(got):
    assert "C1 · Nest Egg" in got["/"]
    assert "C2 · DRO eligibility" in got["/"]
    assert "The savings are within the limit." in got["/clients/C1/history/1"]


def test_its_deadline_is_in_the_diary(got):
    due = [each for each in json.loads(got["/api/diary"]) if each["kind"] == "savings_deadline"]
    assert [(d["client_id"], d["date"], d["text"]) for d in due] == [("C1", "2027-03-11", "Send proof of savings")]


def test_only_debt_clients_are_chased_for_the_papers_of_a_debt_case(got):
    assert [each["client_id"] for each in json.loads(got["/api/diary"]) if each["kind"] == "papers_to_chase"] == ["C2"]


def test_it_goes_by_the_name_in_its_line(got):
    assert "Nest Egg deadline." in got["/diary"]
    assert "casefacts: Nest Egg deadline" in got["/api/diary.ics"]
    assert "<td>Nest Egg</td>" in got["/clients/C1/history"]
    assert '<option value="savings">Nest Egg<' in got["/manuals"]
    assert "about Nest Egg" in json.loads(got["rule"])["understood"]["as_words"]


def test_it_answers_questions_on_its_own_clients(got):
    assert json.loads(got["own"])["answer"] == "Rule 1 applies."
    assert json.loads(got["not theirs"])["answer"].startswith("DRO check:")


def test_it_answers_questions_on_its_rules(got):
    answer = json.loads(got["rule"])
    assert answer["answer"].startswith("An applicant may have savings of up to £700")


def test_it_checks_the_figures_in_its_own_questions(got):
    assert "The savings are over the limit." in got["figures"]
    assert 'action="/savings#result"' in got["figures"]
    assert json.loads(got["debts"])["check"]["programme"] == "debt"


def test_its_pages_and_routes_are_found(got):
    assert 'href="/savings">Nest Egg' in got["/"]
    assert 'href="/clients/C1/savings">Nest Egg' in got["/clients/C1"]
    assert "/savings_screen" not in got["/clients/C1"]
    assert "See the grant" in got["/clients/C1"]
    assert "within the limit" in got["/clients/C1/savings"]
    assert "within the limit" in got["/savings?saved=5"]
    assert got["/api/savings/limit"] == '"700"'
    assert [path for path in json.loads(got["/openapi.json"])["paths"] if "savings" in path] == ["/api/savings/limit"]
