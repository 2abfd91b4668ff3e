"""What each release stored must open whole in every later one. scripts/freeze_format.py makes these folders."""

import json
import shutil

import pytest

from casefacts.casework.upkeep import repair
from casefacts.domain.documents import EDITION
from casefacts.settings import Settings
from scripts.freeze_format import FORMATS
from tests.papers import criteria
from tests.servers import all_read


@pytest.fixture(params=["1", "2"])
def stored_format(request):
    return FORMATS / request.param


@pytest.fixture
def settings(tmp_path, stored_format):
    shutil.unpack_archive(stored_format.with_suffix(".zip"), tmp_path / "data")
    return Settings(data=tmp_path / "data", model="none")


def without_additions(now, then):
    """A later release may add fields, and nothing else."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in now.keys() & then.keys()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


def test_it_opens_whole(api, services, stored_format):
    api.post("/sign-in", data={"name": "ann", "password": "an invented password"}, follow_redirects=False)
    for path, then in json.loads(stored_format.with_suffix(".json").read_bytes()).items():
        assert without_additions(api.get(path).json(), then) == then, path

    assert list(repair.damaged_files(services)) == []
    assert api.get("/clients/C1/history/1").status_code == 200
    assert criteria(api.post("/eligibility-check", json={"client_id": "C1"}).json())["debt"]["client_value"] == 1250
    for question, passage in (
        ({"question": "loan balance", "client_id": "C1"}, "1,234.56"),
        ({"question": "When does the office open on Tuesdays?"}, "at nine"),
    ):
        assert passage in api.post("/api/ask", json=question).json()["citations"][0]["text"]


@pytest.mark.parametrize("stored_format", [FORMATS / "1"])
def test_its_files_are_read_again_when_asked_and_the_decisions_stand(api):
    def state():
        now = api.get("/api/clients/C1/case").json()
        offered = "An earlier release read 3 files" in api.get("/clients/C1").text
        return [debt["amount"]["high"] for debt in now["case"]["debts"]], len(now["in_force"]), offered

    api.post("/sign-in", data={"name": "ann", "password": "an invented password"}, follow_redirects=False)
    assert state() == ([1200, 50], 2, True)
    api.post("/clients/C1/read-again")
    assert {document["edition"] for document in all_read(api, "C1")} == {EDITION}
    assert state() == ([1200, 50], 2, False)
