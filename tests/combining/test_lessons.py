from dataclasses import replace

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.passages import Passage
from casefacts.store import passages
from tests.combining.office import URL, look, post
from tests.combining.papers import Doubtful, letter, main_fact, paper


def worded(document, *wordings, opening=None):
    (part,), left = document.parts, list(wordings)
    facts = [replace(f, wording=left.pop(0)) if left and f.field is Field.BALANCE_OWED else f for f in part.facts]
    return replace(document, parts=(replace(part, facts=tuple(facts), wording=opening),))


def taught(web):
    return {(each["wording"], each["field"], each["holds"]) for each in web.get("/api/lessons").json()}


def test_an_answer_teaches_each_wording_and_undoing_it_takes_that_back(web, hold):
    hold(worded(letter("Aster", ["100", "200"]), "has you down for", "we once lent"))
    (item,) = look(web)["case"]["review_items"]
    made = post(web, type="pick", item_id=item["id"], option_id=item["options"][0]["id"]).json()
    assert taught(web) == {("has you down for", "balance_owed", True), ("we once lent", "balance_owed", False)}
    post(web, type="undo", decision_id=made["id"])
    assert taught(web) == set()


def test_a_correction_faults_the_wording_only_if_the_right_figure_is_elsewhere_on_the_page(services, web, hold):
    misread, mistaken = hold(worded(letter("Aster", "100"), "you owe"), worded(letter("Birch", "25"), "a fee of"))
    with services.database.writing() as connection:
        passages.replace(connection, mistaken.id, [Passage("A fee of £25 brings it to £1,250.00", 1, 1)])
    post(web, type="correct", fact_id=main_fact(misread).id, value="700")
    post(web, type="correct", fact_id=main_fact(mistaken).id, value="1250")
    assert taught(web) == {("you owe", "balance_owed", True), ("a fee of", "balance_owed", False)}


def test_setting_aside_teaches_nothing_about_a_paper_that_counted_or_is_only_a_copy(web, hold):
    leaflet, demand, copy = hold(
        worded(paper(Kind.UNKNOWN, unplaced=["£9"]), opening="join our gym"),
        worded(letter("Aster", "100"), opening="final demand"),
        worded(letter("Birch", Doubtful("5")), opening="notice of arrears"),
    )
    assert web.post(f"{URL}/set-aside", json={"document_ids": [leaflet.id, demand.id]}).status_code == 201
    post(web, type="set_aside", document_id=copy.id, teach=False)
    assert taught(web) == {("join our gym", None, False)}


def test_a_lesson_outlasts_its_client_and_an_admin_can_remove_it(web, hold):
    (document,) = hold(worded(letter("Aster", Doubtful("100")), "has you down for"))
    post(web, type="confirm", fact_id=main_fact(document).id)
    web.delete(URL)
    (lesson,) = web.get("/api/lessons").json()
    assert set(lesson) == {"id", "wording", "field", "holds"}
    assert "has you down for" in web.get("/admin/lessons").text
    assert "Nothing has been taught" in web.post(f"/admin/lessons/{lesson['id']}/remove").text
    assert web.delete(f"/api/lessons/{lesson['id']}").status_code == 404
