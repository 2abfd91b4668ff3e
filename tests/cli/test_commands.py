import json

import pytest
from typer.testing import CliRunner

from casefacts.casework.intake.samples import SAMPLES
from casefacts.cli import app
from tests import papers
from tests.papers import criteria


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), env={"CASEFACTS_MODEL": "none", "COLUMNS": "200"})


def write(folder, name, text):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def test_extract_prints_one_object_for_each_argument_and_fails_if_any_did(tmp_path):
    paths = [
        write(tmp_path, "b.txt", papers.letter()),
        tmp_path / "missing.pdf",
        write(tmp_path, "a.txt", papers.PAYSLIP),
    ]
    result = run("extract", *paths, "--json")
    files = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(f["filename"], f["status"]) for f in files] == [
        ("b.txt", "read"),
        ("missing.pdf", "failed"),
        ("a.txt", "read"),
    ]
    assert result.exit_code == 1


def test_check_shows_each_figure_with_its_page_and_quote(tmp_path):
    write(tmp_path, "[bold]letter.txt", papers.letter())
    write(tmp_path, ".DS_Store", "")
    result = run("check", tmp_path)
    assert result.exit_code == 0
    assert "[bold]letter.txt, page 1, line 8: “£1,234.56”" in result.stdout
    assert ".DS_Store" not in result.stdout


def test_check_reads_answers_as_windows_saves_them_and_not_as_a_paper(tmp_path):
    write(tmp_path, "letter.txt", papers.letter())
    (tmp_path / "answers.json").write_text('{"debt": {"owns_home": true}}', encoding="utf-16")
    result = json.loads(run("check", tmp_path, "--answers", tmp_path / "answers.json", "--json").stdout)
    assert (result["overall_result"], criteria(result)["debt"]["client_value"]) == ("not_eligible", 1234.56)


@pytest.mark.parametrize(
    ("folder", "overall", "debt", "surplus", "assets"),
    [
        ("eligible", "eligible", 18485.95, 49.44, 1482.15),
        ("near-miss", "requires_review", 51234, 49.44, 1442.15),
        ("conflicting", "requires_review", None, 49.44, 1442.15),
        ("too-little", "unknown", None, None, None),
    ],
)
def test_the_sample_clients_show_what_they_are_meant_to(folder, overall, debt, surplus, assets):
    result = json.loads(run("check", SAMPLES / folder, "--as-of", "2026-12-25", "--json").stdout)
    assert result["overall_result"] == overall
    assert [criteria(result)[name]["client_value"] for name in ("debt", "income", "assets")] == [debt, surplus, assets]


def test_doctor_says_how_to_fix_a_model_that_cannot_be_used(tmp_path):
    result = CliRunner().invoke(app, ["doctor", "--data", str(tmp_path)], env={"CASEFACTS_MODEL": "big:cloud"})
    assert result.exit_code == 0
    assert "ok   Embedding model" in result.stdout
    assert "ollama pull" in result.stdout
