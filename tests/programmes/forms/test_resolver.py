import json

import pytest
from typer.testing import CliRunner

from casefacts import InvalidInput, resolve_forms
from casefacts.cli import app
from casefacts.programmes.forms.catalogue import BrokenCatalogue, load
from casefacts.programmes.forms.resolver import resolve

CALIFORNIA = ["us_1040", "ca_schedule_ca", "ca_ftb_3514", "ca_540"]


@pytest.mark.parametrize(
    ("state", "inputs", "forms"),
    [
        (None, {}, ["us_1040"]),
        (None, {"w2_income": 100000}, ["us_1040"]),
        (None, {"w2_income": 100000, "long_term_capital_gains": 50000}, ["us_schedule_d", "us_1040"]),
        (None, {"short_term_capital_gains": -1234.567}, ["us_schedule_d", "us_1040"]),
        (None, {"long_term_capital_gains": 0, "business_income": None, "business_expenses": "0.00"}, ["us_1040"]),
        (None, {"business_expenses": "$1,200"}, ["us_schedule_c", "us_1040"]),
        ("CA", {"w2_income": 100000}, CALIFORNIA),
        (" ca", {"long_term_capital_gains": 1}, ["us_schedule_d", *CALIFORNIA]),
        ("NY", {"w2_income": 100000}, ["us_1040", "ny_it201"]),
    ],
)
def test_inputs_pick_forms_in_dependency_order(state, inputs, forms):
    assert resolve_forms(2025, state, inputs) == forms


def test_a_required_form_is_brought_in_first():
    assert resolve_forms(None, None, {"child_in_school_18_23": True}, catalogue="va") == ["21-686c", "21-674"]


@pytest.mark.parametrize(
    ("wrong", "field"),
    [
        ({"year": 1999}, "year"),
        ({"year": None}, "year"),
        ({"state": "ZZ"}, "state"),
        ({"catalogue": "../va"}, "catalogue"),
        ({"inputs": {"w2_incom": 0}}, "inputs.w2_incom"),
        ({"inputs": {"w2_income": "lots"}}, "inputs.w2_income"),
        ({"inputs": {"w2_income": [1]}}, "inputs.w2_income"),
        ({"catalogue": "va", "inputs": {"dependents": "perhaps"}}, "inputs.dependents"),
    ],
)
def test_what_is_unknown_is_an_error_that_names_its_field(wrong, field):
    with pytest.raises(InvalidInput) as refused:
        resolve_forms(**{"year": 2025, "state": None, "inputs": {}} | wrong)
    assert refused.value.field == field


def catalogue_of(folder, **forms):
    (folder / "_catalogue.yaml").write_text("{title: Test, note: None, inputs_are: yes_or_no}")
    for name, form in forms.items():
        (folder / f"{name}.yaml").write_text(json.dumps({"title": name, **form}))
    return load(folder)


def test_a_new_file_is_a_new_form_and_chains_are_followed(tmp_path):
    catalogue = catalogue_of(
        tmp_path,
        a={"accepts": {"pets": "Pets"}, "requires": ["b"], "draws_on": ["unused"]},
        b={"requires": ["c"]},
        c={"accepts": {"pets": "Any animal"}},
        unused={},
    )
    assert [(form.id, form.reasons) for form in resolve(catalogue, None, None, {"pets": True})] == [
        ("c", ("Any animal", "Required by b")),
        ("b", ("Required by a",)),
        ("a", ("Pets",)),
    ]


@pytest.mark.parametrize(
    ("forms", "said"),
    [
        ({"a": {"requires": ["b"]}, "b": {"draws_on": ["a"]}}, "cycle: a -> b -> a"),
        ({"a": {"requires": ["gone"]}}, "a names gone"),
        ({"a": {"needs": ["b"]}}, "a.yaml"),
    ],
)
def test_a_broken_catalogue_fails_when_it_is_loaded(tmp_path, forms, said):
    with pytest.raises(BrokenCatalogue, match=said):
        catalogue_of(tmp_path, **forms)


def test_the_route_and_the_page(api):
    asked = {"catalogue": "us_tax", "year": 2025, "state": "CA", "inputs": {"w2_income": 100000}}
    assert api.post("/api/forms/resolve", json=asked).json()["forms"] == CALIFORNIA
    assert list(api.post("/api/forms/resolve", json=asked | {"state": "ZZ"}).json()["fields"]) == ["state"]
    typed = {"catalogue": "us_tax", "year": "2025", "inputs.long_term_capital_gains": "5,000"}
    assert "us_schedule_d" in api.post("/forms", data=typed).text
    assert api.post("/forms", data=typed | {"inputs.w2_income": "lots"}).status_code == 400
    assert "21-4192" in api.post("/forms", data={"catalogue": "va", "inputs.unemployable": "true"}).text


def test_the_command():
    run = CliRunner().invoke(app, ["forms", "--year", "2025", "--state", "CA", "w2_income=100000", "--json"])
    assert json.loads(run.stdout)["forms"] == CALIFORNIA
    assert "21-686c" in CliRunner().invoke(app, ["forms", "--catalogue", "va", "dependents"]).stdout
