"""What each release offered, every later one offers. scripts/freeze_interface.py makes these lists."""

import copy
import json

import pytest

from scripts.freeze_interface import INTERFACES, broken, described


@pytest.fixture(scope="module")
def today():
    return described()


@pytest.mark.parametrize("release", sorted(INTERFACES.glob("*.json")), ids=lambda path: path.stem)
def test_every_route_command_flag_setting_field_and_name_remains(today, release):
    assert broken(json.loads(release.read_bytes()), today) == []


def test_each_kind_of_break_is_noticed(today):
    later = copy.deepcopy(today)
    shapes = later["web"]["components"]["schemas"]
    later["names"].remove("casefacts check --as-of")
    del later["web"]["paths"]["/health"]
    del later["assessments"]["DebtAssessment"]["properties"]["overall_result"]
    shapes["CheckRequest"]["required"] = ["question"]
    shapes["FileStatus"]["enum"].remove("queued")

    assert {
        "casefacts check --as-of",
        "GET /health",
        "DebtAssessment.overall_result",
        "POST /eligibility-check takes body.question always",
        "GET /api/clients/{}/documents gives 200[].status = queued",
    } <= set(broken(today, later))
