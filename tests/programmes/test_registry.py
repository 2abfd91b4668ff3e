"""The manual's steps for adding a programme, followed on a copy of the package."""

import json
import os
import re
import shutil
import subprocess
import sys

from casefacts.settings import BUNDLED

ASK_THE_API = """
from fastapi.testclient import TestClient
from casefacts.casework.services import open_services
from casefacts.settings import Settings
from casefacts.web.app import create_app

with open_services(Settings(data="data")) as services:
    api = TestClient(create_app(services), base_url="http://127.0.0.1:8102")
    api.post("/api/clients", json={"client_id": "C1", "name": "Sam Example"})
    api.post("/api/clients/C1/answers", json={"savings": {"has_savings": False}}).raise_for_status()
    api.post("/eligibility-check", json={"client_id": "C1", "topic": "savings_screen"}).raise_for_status()
    api.post("/api/clients/C1/answers", json={"savings": {"has_savings": True}}).raise_for_status()
    api.get("/clients/C1/history").raise_for_status()
    print(api.get("/api/alerts").text)
"""


def test_one_line_and_one_folder_add_a_programme(tmp_path):
    steps = (BUNDLED / "docs" / "architecture.md").read_text("utf-8")
    line, topic = re.findall(r"```python\n(.*?)```", steps, re.DOTALL)
    package = shutil.copytree(BUNDLED / "src" / "casefacts", tmp_path / "src" / "casefacts")
    listed = package / "domain" / "assessment.py"
    listed.write_text(
        listed.read_text("utf-8").replace("    DRO_ELIGIBILITY =", f"{line}    DRO_ELIGIBILITY ="), "utf-8"
    )
    (package / "programmes" / "savings").mkdir()
    (package / "programmes" / "savings" / "__init__.py").touch()
    (package / "programmes" / "savings" / "topic.py").write_text(topic)
    (tmp_path / "papers").mkdir()

    def run(program, *arguments):
        env = os.environ | {"PYTHONPATH": str(package.parent), "CASEFACTS_MODEL": "none"}
        return json.loads(subprocess.check_output([sys.executable, "-c", program, *arguments], cwd=tmp_path, env=env))

    checked = run("from casefacts.cli import main; main()", "check", "papers", "--topic", "savings_screen", "--json")
    assert (checked["topic"], checked["overall_result"]) == ("savings_screen", "unknown")
    assert [(each["topic"], each["overall_result"]) for each in run(ASK_THE_API)] == [
        ("savings_screen", "not_eligible")
    ]
