import pytest

from casefacts.casework.clients import get_client
from casefacts.store import documents, passages
from tests import papers
from tests.servers import traces
from tests.waiting import until


def indexed(services):
    with services.database.reading() as connection:
        return not documents.unindexed(connection)


def test_a_reference_is_used_once(api):
    assert api.post("/api/clients", json={"client_id": "A 1?", "name": "Sam Example"}).status_code == 201
    assert api.post("/api/clients", json={"client_id": "A 1?", "name": "Other Example"}).status_code == 409
    assert api.get("/api/clients/A%201%3F").json()["name"] == "Sam Example"


@pytest.mark.parametrize("client_id", ["../x", "..", "a\0b", "x" * 65])
def test_a_reference_that_cannot_be_in_an_address_is_refused(api, client_id):
    response = api.post("/api/clients", json={"client_id": client_id, "name": "Sam Example"})
    assert (response.status_code, list(response.json()["fields"])) == (400, ["client_id"])


def test_the_original_is_kept_as_given_and_sending_it_again_adds_nothing(api, upload):
    content = papers.letter().encode("cp1252")
    upload("C1", {"C:\\scans\\Zoë's letter.txt": content})
    (document,) = upload("C1", {"Zoë's letter.txt": content})
    assert document["filename"] == "Zoë's letter.txt"
    assert api.get(f"/api/clients/C1/documents/{document['id']}/original").content == content


def test_one_clients_document_cannot_be_reached_through_another(api, upload):
    (document,) = upload("C1", {"letter.txt": papers.letter()})
    upload("C2", {"pay.txt": papers.PAYSLIP})
    assert api.get(f"/api/clients/C2/documents/{document['id']}/original").status_code == 404
    assert api.delete(f"/api/clients/C2/documents/{document['id']}").status_code == 404


def test_each_client_has_a_collection_of_their_own_that_holds_no_text(services, upload):
    letter, payslip = upload("C1", {"letter.txt": papers.letter(), "pay.txt": papers.PAYSLIP})
    (other,) = upload("C2", {"assets.txt": papers.ASSETS})
    until(lambda: indexed(services))

    hits = services.index.nearest(get_client(services, "C1").key, "how much are the wages?", 5)
    assert [hit.document_id for hit in hits] == [payslip["id"], letter["id"]]
    assert [hit.document_id for hit in services.index.nearest(get_client(services, "C2").key, "wages", 5)] == [
        other["id"]
    ]
    with services.database.reading() as connection:
        assert "1,400.00" in passages.of_document(connection, payslip["id"])[hits[0].number].text
    if not services.settings.chroma_url:
        assert traces(services.settings.data / "vectorstores", letter["id"])
        assert not traces(services.settings.data / "vectorstores", "Pretend Finance")


def test_answers_accumulate(api):
    api.post("/api/clients", json={"client_id": "C1", "name": "Sam Example"})
    api.post("/api/clients/C1/answers", json={"debt": {"unable_to_pay": True}})
    api.post("/api/clients/C1/answers", json={"debt": {"owns_home": None}})
    assert api.get("/api/clients/C1/answers").json() == {"debt": {"unable_to_pay": True, "owns_home": None}}
