from dataclasses import replace

import pytest

from casefacts.casework.intake import receiving
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from tests.combining.office import URL, look, post
from tests.combining.papers import Doubtful, letter, main_fact, paper
from tests.servers import traces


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


@pytest.fixture
def upload(services, web):
    """Reads at once, with no queue and no index."""

    def upload(client_id, files, name="Sam Example"):
        url = f"/api/clients/{client_id}/documents"
        web.post("/api/clients", json={"client_id": client_id, "name": name})
        for document in web.post(url, files=[("files", file) for file in files.items()]).json():
            receiving.read_document(services, document["id"])
        return web.get(url).json()

    return upload


def demand(name, firm, day, words):
    head = f"{firm}\n\n{day} 2026\nAgreement number: {len(name)}0451776"
    return f"{head}\n\nDear {name},\n\nYour loan is in default.\n\n{words}\n"


def give(web, document, owed):
    if offered := [fact for fact in document["parts"][0]["facts"] if fact["field"] == "balance_owed"]:
        post(web, type="correct", fact_id=offered[0]["id"], value=owed)
    else:
        post(web, type="supply", document_id=document["id"], field="balance_owed", value=owed)


def owed_and_asked(web, client_id):
    case = web.get(f"/api/clients/{client_id}/case").json()["case"]
    return [debt["amount"]["high"] for debt in case["debts"]], len(case["review_items"] + case["blockers"])


@pytest.mark.parametrize(
    "words",
    [
        "The quiddity is £{}, and the haecceity £9,000.00.",
        "Quantum: £{}\nSundries: £12.00",
        "Our ledger has you down for £12.00.\n\nQuiddity: £{}",
    ],
)
def test_once_a_figure_is_given_the_next_clients_paper_needs_no_question(web, upload, words):
    first = demand("Sam Example", "Pretend Finance Ltd", "2 December", words.format("812.40"))
    (document,) = upload("C1", {"a.txt": first})
    assert owed_and_asked(web, "C1") != ([812.40], 0)
    give(web, document, "812.40")
    web.delete(URL)
    second = demand("Ola Specimen", "Madeup Credit Ltd", "21 May", words.format("2,077.15"))
    upload("C2", {"b.txt": second}, name="Ola Specimen")
    assert owed_and_asked(web, "C2") == ([2077.15], 0)


def test_a_debt_typed_in_place_of_unplaced_money_teaches_its_wording(web, hold):
    unknown = paper(Kind.UNKNOWN, unplaced=["£812.40"])
    (part,) = unknown.parts
    hold(replace(unknown, parts=(replace(part, worded_amounts=(("812.40", "has you down for"),)),)))
    (blocker,) = look(web)["case"]["blockers"]
    post(web, type="add_debt", name="Aster", amount="812.40", settles=blocker["id"])
    assert taught(web) == {("has you down for", "balance_owed", True)}


def test_a_dismissed_wording_is_left_out_in_plain_view_unless_it_demands_money(web, upload):
    def papers(name, fee):
        club = (
            f"Dear {name},\n\nRing fees stand at £{fee} and the pool for the young bird race is at the hut from six.\n"
        )
        words = f"Quantum: £{fee}\nSundries: £12.00"
        return {"club.txt": club, "loan.txt": demand(name, "Pretend Finance Ltd", "2 May", words)}

    held = upload("C1", papers("Sam Example", "38.00"))
    assert owed_and_asked(web, "C1")[1] == 2
    web.post(f"{URL}/set-aside", json={"document_ids": [each["id"] for each in held]})
    upload("C2", papers("Will Price", "41.00"), name="Will Price")
    case = web.get("/api/clients/C2/case").json()["case"]
    assert [(paper["title"], "dismissed" in paper["reason"]) for paper in case["left_out"]] == [("club.txt", True)]
    assert owed_and_asked(web, "C2")[1] == 1

    assert "Bring it back" in web.get("/clients/C2").text
    web.post("/clients/C2/decisions", data={"type": "bring_back", "left_out_id": case["left_out"][0]["id"]})
    upload("C3", papers("Ola Specimen", "44.00"), name="Ola Specimen")
    assert (owed_and_asked(web, "C2")[1], owed_and_asked(web, "C3")[1]) == (2, 2)


def test_no_name_or_number_outlasts_erasure_in_a_lesson(web, upload, settings):
    words = "you owe zebedee quillfeather of 4 wobbleton road £35.17 under QX77123"
    note = demand("Ola Specimen", "Pretend Finance Ltd", "2 May", words)
    (document,) = upload("C1", {"note.txt": note}, name="Ola Specimen")
    give(web, document, "35.17")
    assert taught(web)
    web.delete(URL)
    assert traces(settings.data, "zebedee", "quillfeather", "wobbleton", "77123", "£35.17") == []


def test_nothing_is_taught_in_words_that_hold_the_clients_name(web, hold):
    (document,) = hold(worded(letter("Aster", Doubtful("100")), "sam has you down for"))
    post(web, type="confirm", fact_id=main_fact(document).id)
    assert taught(web) == set()
