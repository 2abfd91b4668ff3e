import datetime
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casefacts import InvalidInput, recommend_form
from casefacts.domain.va import DecisionType
from casefacts.programmes.forms.catalogue import catalogue_named
from casefacts.programmes.va.rules.claim import Circumstances, ClaimOutcome

TODAY = datetime.date(2026, 12, 25)


def ask(outcome="denied", days_ago=100, **more):
    date = None if days_ago is None else TODAY - datetime.timedelta(days=days_ago)
    return recommend_form(False, outcome, date, as_of=TODAY, **more)


def test_a_first_claim_needs_no_other_input():
    got = recommend_form(is_first_claim=True)
    assert (got["recommended_form"], got["vso_consultation_recommended"]) == ("21-526EZ", False)
    assert got["confidence_score"] >= 0.9


def test_new_medical_evidence_is_a_confident_supplemental_claim():
    got = ask(has_new_evidence=True, evidence_types=["medical_records", "nexus_letter"])
    assert (got["recommended_form"], got["alternative_forms"]) == ("20-0995", ["10182"])
    assert got["confidence_score"] >= 0.85
    assert got["board_docket"] == "evidence_submission"


@pytest.mark.parametrize(
    ("asked", "form", "flag"),
    [
        ({"clear_error_claimed": True}, "20-0996", None),
        ({}, "20-0996", "no_new_evidence_or_error"),
        ({"days_ago": 310}, "20-0996", "approaching_appeal_deadline"),
        ({"days_ago": 400, "clear_error_claimed": True}, "20-0995", "clear_and_unmistakable_error"),
        ({"days_ago": 400}, "20-0995", "new_evidence_needed"),
        ({"days_ago": 400, "has_new_evidence": True}, "20-0995", "effective_date_lost"),
        ({"days_ago": 4000, "law_change": True}, "20-0995", "legacy_decision"),
        ({"days_ago": None}, None, "decision_date_unknown"),
        ({"days_ago": None, "has_new_evidence": True}, "20-0995", "decision_date_unknown"),
        ({"outcome": "pending", "days_ago": None, "has_new_evidence": True}, None, "pending_claim"),
        ({"outcome": "approved"}, None, "no_disagreement"),
        ({"outcome": "approved", "worsened": True}, "21-526EZ", None),
        ({"outcome": "partial", "worsened": True}, "20-0996", "increase_and_review"),
        ({"outcome": "partial", "worsened": True, "days_ago": 400}, "21-526EZ", None),
        ({"worsened": True, "days_ago": 400}, "20-0995", "not_service_connected"),
        ({"worsened": True, "days_ago": 400, "decision_type": "increase"}, "21-526EZ", None),
        ({"wants_hearing": True}, "10182", None),
        ({"decision_type": "hlr"}, "10182", None),
        ({"decision_type": "board", "days_ago": 119}, "CAVC", None),
        ({"decision_type": "board", "contested": True, "has_new_evidence": True}, "CAVC", "contested_claim"),
        ({"decision_type": "cavc", "has_new_evidence": True}, "20-0995", "federal_circuit_appeal"),
        ({"decision_type": "cue_denial", "has_new_evidence": True}, "20-0996", "new_evidence_not_considered"),
        ({"decision_type": "cue_denial", "days_ago": 400}, None, "no_open_lane"),
        ({"contested": True, "days_ago": 30}, "10182", "contested_claim"),
        ({"contested": True, "days_ago": 70}, None, "no_open_lane"),
    ],
)
def test_the_form_and_its_warning(asked, form, flag):
    got = ask(**asked)
    assert got["recommended_form"] == form
    assert flag is None or flag in got["edge_case_flags"]


@pytest.mark.parametrize(
    ("notice", "last_day"),
    [
        ("2025-12-22", "2026-12-22"),
        ("2025-12-26", "2026-12-28"),  # a Saturday
        ("2025-11-26", "2026-11-27"),  # Thanksgiving
        ("2025-07-03", "2026-07-06"),  # 4 July, observed on the Friday
        ("2025-10-12", "2026-10-13"),  # Columbus Day
        ("2025-06-19", "2026-06-22"),  # Juneteenth
        ("2026-12-31", "2028-01-03"),  # New Year's Day, observed in the year before
        ("2025-12-24", "2026-12-24"),  # closed only by executive order
        ("2024-02-29", "2025-02-28"),
    ],
)
def test_a_lane_is_open_on_its_last_day_and_closed_on_the_next(notice, last_day):
    day = datetime.date.fromisoformat(last_day)
    got = recommend_form(False, "denied", notice, as_of=day)
    assert (got["recommended_form"], got["deadlines"]["20-0996"]) == ("20-0996", last_day)
    assert got["timeline"][0]["days_left"] == 0
    assert recommend_form(False, "denied", notice, as_of=day + datetime.timedelta(1))["recommended_form"] == "20-0995"


def test_a_year_with_a_leap_day_advises_day_365():
    [first, *_] = recommend_form(False, "denied", "2027-03-15", as_of="2027-04-01")["timeline"]
    assert (first["date"], first["file_by"]) == ("2028-03-15", "2028-03-14")


def test_a_proposal_has_its_own_two_deadlines():
    got = ask("proposed_reduction", 10)
    assert got["deadlines"] == {"hearing_request": "2027-01-14", "evidence": "2027-02-16"}


def test_evidence_forms_never_go_with_a_closed_record():
    more = {"evidence_types": ["buddy_statement"], "mental_health_claim": True, "dependents": True}
    assert ask(**more)["companion_forms"] == ["21-686c"]
    assert ask(decision_type="hlr", **more)["companion_forms"] == ["21-686c"]
    assert set(ask(has_new_evidence=True, **more)["companion_forms"]) == {"21-0781", "21-10210", "21-686c"}


def test_every_circumstance_is_an_input_of_the_catalogue():
    assert set(Circumstances.model_fields) <= set(catalogue_named("va").labels)


FLAGS = ("has_new_evidence", "clear_error_claimed", "worsened", "law_change", "contested", "wants_hearing", "disagrees")


@given(
    outcome=st.sampled_from(ClaimOutcome),
    kind=st.sampled_from(DecisionType),
    days_ago=st.none() | st.integers(0, 500),
    flags=st.fixed_dictionaries(dict.fromkeys(FLAGS, st.booleans())),
)
def test_a_closed_lane_is_never_offered(outcome, kind, days_ago, flags):
    got = ask(outcome, days_ago, decision_type=kind, **flags)
    offered = {got["recommended_form"], *got["alternative_forms"]}
    for lane in offered & {"20-0996", "10182", "CAVC"}:
        assert got["deadlines"][lane] >= TODAY.isoformat()
    assert "20-0996" not in offered or not (flags["contested"] or kind in ("hlr", "board", "cavc"))
    assert "10182" not in offered or kind not in ("board", "cavc")
    assert "CAVC" not in offered or kind == "board"
    assert "20-0995" not in offered or not (flags["contested"] or kind == "cue_denial")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("decision_date", "2090-01-01"),
        ("decision_date", "15/09/2026"),
        ("decision_date", "0001-01-01"),
        ("previous_outcome", "lost"),
        ("decision_type", "senate"),
        ("worsend", True),
    ],
)
def test_bad_input_names_its_field(field, value):
    with pytest.raises(InvalidInput, match=field):
        recommend_form(False, **{field: value})


def test_the_route_refuses_a_future_date_and_an_unknown_outcome(api):
    for field, value in (("decision_date", "2090-01-01"), ("previous_outcome", "lost")):
        response = api.post("/api/va/recommend-form", json={"is_first_claim": False, field: value})
        assert (response.status_code, list(response.json()["fields"])) == (400, [field])


def test_the_route_gives_what_the_function_gives(api):
    asked = {
        "is_first_claim": False,
        "previous_outcome": "denied",
        "decision_date": "2026-09-15",
        "as_of": "2026-12-25",
    }
    assert api.post("/api/va/recommend-form", json=asked | {"decision_type": None}).json() == recommend_form(**asked)


def test_importing_the_package_loads_nothing_else():
    subprocess.run([sys.executable, "-c", "import casefacts, sys; assert 'pydantic' not in sys.modules"], check=True)
