import datetime
import io

import pytest
from PIL import Image, ImageFilter

from casefacts.store import links
from casefacts.store.database import now
from tests.papers import PAYSLIP, letter, photo
from tests.servers import all_read, traces


@pytest.fixture
def link(api):
    api.post("/api/clients", json={"client_id": "REF-77", "name": "Sam Example", "country": "GB"})
    return api.post("/api/clients/REF-77/upload-links", json={}).json()


def _send(api, link, *files, **form):
    return api.post(link["url"], files=[("files", file) for file in files], data=form)


def _held(api, **options):
    return [document["filename"] for document in api.get("/api/clients/REF-77/documents", **options).json()]


def test_a_client_sends_papers_with_no_sign_in_and_learns_nothing_of_the_case(api, services, link, user):
    assert "pay slips" in api.get(link["url"]).text
    assert _send(api, link, ("pay.txt", PAYSLIP), ("letter.txt", letter())).status_code == 202
    all_read(api, "REF-77")
    admin = user("ann")
    page = api.get(link["url"]).text
    assert ("You have sent 2 files" in page, "bank or savings" in page, "pay slips" in page) == (True, True, False)
    assert [word for word in ("Sam", "Example", "REF-77", "Pretend", "1,234", "<a ") if word in page] == []
    assert _send(api, link, ("note.txt", "Hello")).status_code == 202
    assert _held(api, headers=admin) == ["pay.txt", "letter.txt", "note.txt"]
    assert not traces(services.settings.data, link["url"].rpartition("/")[2])


def test_a_poor_photo_is_asked_for_again_at_once_and_can_be_sent_as_it_is(api, link):
    sharp, blurred = photo(letter()), io.BytesIO()
    Image.open(io.BytesIO(sharp)).filter(ImageFilter.GaussianBlur(7)).save(blurred, "JPEG")
    refused = _send(api, link, ("blurred.jpg", blurred.getvalue()))
    assert (refused.status_code, "Please retake it" in refused.text, _held(api)) == (422, True, [])
    assert "Send the next one as it is" in refused.text
    assert _send(api, link, ("sharp.png", sharp), ("empty.pdf", b"")).text.count("was not sent") == 1
    assert _send(api, link, ("blurred.jpg", blurred.getvalue()), as_they_are="true").status_code == 202
    assert _held(api) == ["sharp.png", "blurred.jpg"]


@pytest.mark.parametrize("ending", ["revoked", "expired", "erased"])
def test_a_link_that_has_ended_is_like_one_that_never_was(api, services, link, ending):
    if ending == "expired":
        with services.database.writing() as connection:
            connection.execute(links.table.update().values(expires_at=now()))
    else:
        api.delete("/api/clients/REF-77" + (f"/upload-links/{link['id']}" if ending == "revoked" else ""))
    never = api.get("/send/mistyped")
    for response in (api.get(link["url"]), _send(api, link, ("pay.txt", PAYSLIP))):
        assert (response.status_code, response.text) == (404, never.text)


def test_a_link_is_limited_in_size_and_rate(api, services, link):
    assert _send(api, link, ("large.pdf", b"%PDF-1" + bytes(31 * 2**20))).status_code == 413
    assert _send(api, link, *[("empty.txt", b"")] * 11).status_code == 413
    assert api.post(link["url"], data={"files": ""}).status_code == 400
    for _ in range(5):
        assert [_send(api, link, *[("empty.txt", b"")] * 10).status_code for _ in range(3)] == [422] * 3
        assert _send(api, link, ("pay.txt", PAYSLIP)).status_code in (413, 429)
        with services.database.writing() as connection:
            connection.execute(links.sendings.update().values(sent_at=now() - datetime.timedelta(minutes=11)))
    assert "taken all that it can" in _send(api, link, ("pay.txt", PAYSLIP)).text
    assert _held(api) == []


def test_an_adviser_can_choose_what_is_asked_for(api, link):
    chosen = api.post("/api/clients/REF-77/upload-links", json={"wanted": ["va_decisions"], "days": 1}).json()
    page = api.get(chosen["url"]).text
    assert ("Decision letters" in page, "pay slips" in page) == (True, False)
    assert chosen["expires_at"] < link["expires_at"]
