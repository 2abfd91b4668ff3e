import io

import docx
import pytest
from reportlab.pdfgen.canvas import Canvas
from typer.testing import CliRunner

from casefacts.casework.library import manuals
from casefacts.casework.library.ask import ask as answer_to
from casefacts.casework.services import open_services
from casefacts.casework.upkeep import archives, repair
from casefacts.cli import app
from casefacts.domain.manuals import MANUALS
from casefacts.settings import Settings

RULE = "Advisers may lend a client a bicycle for up to nine days."
QUESTION = "How long can a client borrow a bicycle?"
MANUAL = f"# Office handbook\n\n## Lending\n\n{RULE}\n"


def pdf():
    canvas = Canvas(buffer := io.BytesIO())
    canvas.drawString(72, 700, "The office opens at nine on weekdays.")
    canvas.showPage()
    canvas.setFontSize(18)
    canvas.drawString(72, 740, "Lending")
    canvas.setFontSize(11)
    for height, line in ((700, "Advisers may lend a client a bicycle"), (686, "for up to nine days.")):
        canvas.drawString(72, height, line)
    canvas.save()
    return buffer.getvalue()


def word():
    document = docx.Document()
    document.add_heading("Lending")
    document.add_paragraph(RULE)
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def test_each_format_is_cited_by_page_and_section_and_opens_at_the_passage(api, shelve, ask):
    files = {
        "a.pdf": pdf(),
        "b.docx": word(),
        "c.html": f"<html><h2>Lending</h2><p>{RULE}</p></html>",
        "d.md": MANUAL.replace("bicycle", "*bicycle*"),
        "e.txt": f"LENDING\r\n\r\n{RULE}".replace("bicycle ", "bicycle\r\n").encode("utf-16"),
    }
    listed = shelve(files, programme="other", date="2026-03-01")
    assert {(each["status"], each["programme"], each["date"]) for each in listed} == {("read", "other", "2026-03-01")}
    cited = ask(QUESTION)["citations"]
    assert {(each["source"], each["page"], each["section"].lower(), each["sentence"]) for each in cited} == {
        (name, 2 if name == "a.pdf" else 1, "lending", RULE) for name in files
    }
    assert f"<mark>{RULE}" in api.get(cited[0]["url"]).text


def test_a_manual_is_replaced_only_by_one_that_can_be_read(api, shelve, settled, ask):
    [old] = shelve({"handbook.md": MANUAL})
    assert shelve({"handbook.md": MANUAL}) == [old]
    api.put(f"/api/manuals/{old['id']}", files={"files": ("new.pdf", b"%PDF-1.7 broken")})
    kept, failed = settled()
    assert (kept, failed["status"]) == (old, "failed")
    assert "damaged" in failed["error"]
    assert api.delete(f"/api/manuals/{failed['id']}").status_code == 204

    api.put(f"/api/manuals/{old['id']}", files={"files": ("new.md", MANUAL.replace("nine", "twelve"))})
    [new] = settled()
    assert "twelve days" in ask(QUESTION)["answer"]
    api.post(f"/manuals/{new['id']}/remove")
    assert not ask(QUESTION)["answered"]
    assert api.delete(f"/api/manuals/{new['id']}").status_code == 404


@pytest.mark.parametrize("choice", ["remove", "keep"])
def test_a_manual_with_the_same_name_is_searched_in_place_of_the_old_and_the_page_asks(api, shelve, ask, choice):
    shelve({"handbook.md": MANUAL})
    old, new = shelve({"Handbook.md": MANUAL.replace("nine", "twelve")})
    assert (old["superseded_by"], new["superseded_by"]) == (new["id"], None)
    assert [each["source_id"] for each in ask(QUESTION)["citations"]] == [new["id"]]
    assert "Should it replace this one" in api.get("/manuals").text

    assert "Should it replace" not in api.post(f"/manuals/{old['id']}/{choice}").text
    left = {"Handbook.md", *["handbook (earlier).md"] * (choice == "keep")}
    assert {each["filename"] for each in api.get("/api/manuals").json()} == left
    assert {each["source"] for each in ask(QUESTION)["citations"]} == left


@pytest.mark.parametrize(("field", "value"), [("date", "March"), ("programme", "tax")])
def test_a_bad_date_or_programme_is_named_and_nothing_is_stored(api, field, value):
    reply = api.post("/api/manuals", files={"files": ("a.md", MANUAL)}, data={field: value})
    assert reply.status_code in (400, 422)
    assert field in reply.text
    assert api.get("/api/manuals").json() == []


def test_the_page_takes_a_form_whose_optional_boxes_are_empty(api, settled):
    reply = api.post(
        "/manuals", files={"files": ("<b>.md", MANUAL)}, data={"programme": "", "date": "", "replaces": ""}
    )
    assert "&lt;b&gt;.md" in reply.text
    assert [manual["status"] for manual in settled()] == ["read"]


def test_manuals_survive_a_restore_and_a_reindex(services, tmp_path):
    [manual] = manuals.add_manuals(services, [("handbook.md", MANUAL.encode())])
    manuals.read_manual(services, manual.id)
    archives.back_up(services, tmp_path / "backup.zip")
    with open_services(Settings(data=tmp_path / "restored", model="none")) as restored:
        archives.restore(restored, tmp_path / "backup.zip")
        assert RULE in answer_to(restored, "Can advisers lend a bicycle?").answer
        assert not restored.index.nearest(MANUALS, QUESTION, 1)
        manuals.reindex_manuals(restored)
        assert restored.index.nearest(MANUALS, QUESTION, 1)[0].document_id == manual.id
        assert not list(repair.damaged_files(restored))
        restored.originals.put(MANUALS, manual.id, b"other")
        assert list(repair.damaged_files(restored)) == [f"manuals/{manual.id} has changed"]
    assert not any(b"bicycle" in path.read_bytes() for path in (tmp_path / "restored").glob("vectorstores/*/*.sqlite3"))


def test_keywords_answer_when_the_embedder_cannot_be_loaded(tmp_path):
    settings = Settings(data=tmp_path / "data", model="none", embedding_model=str(tmp_path / "no" / "such" / "model"))
    with open_services(settings) as services:
        [manual] = manuals.add_manuals(services, [("handbook.md", MANUAL.encode())])
        manuals.read_manual(services, manual.id)
        answer = answer_to(services, "Can advisers lend a bicycle?")
        assert RULE in answer.answer
        assert "Only keywords" in answer.warnings[0]
        assert not answer_to(services, "How do I renew a passport?").answered


def test_the_command_line_adds_asks_and_removes(tmp_path, monkeypatch):
    monkeypatch.setenv("CASEFACTS_MODEL", "none")
    (tmp_path / "handbook.md").write_text(MANUAL)

    def run(*words):
        result = CliRunner().invoke(app, [*words, "--data", str(tmp_path / "data")])
        assert result.exit_code == 0, result.output
        return result.stdout

    added = run("manual", "add", str(tmp_path / "handbook.md"), "--programme", "debt", "--date", "2026-03-01")
    assert added.split()[1:] == ["read", "debt", "2026-03-01", "handbook.md"]
    assert "handbook.md, page 1, Lending" in run("ask", QUESTION)
    run("manual", "remove", added.split()[0])
    assert run("manual", "list") == ""
