import io
import zipfile

import pytest
import pyzipper
from PIL import Image

from benchmarks.papers.pictures import saved_as
from casefacts.domain import limits
from casefacts.domain.documents import PageRecord
from casefacts.domain.errors import PasswordNeeded, TooLarge
from casefacts.reading import page_image, read_file, unlock
from tests import papers
from tests.reading.samples import CONTAINERS, PAYSLIP, email_of, outlook_of, payslip, pdf_of, text_of, zip_of
from tests.servers import all_read

SLIP = pdf_of(payslip)
each_container = pytest.mark.parametrize("pack", CONTAINERS.values(), ids=CONTAINERS)


def contents(content):
    return {page.inner_file: page.problem or page.text for page in read_file(content, "sent")}


@each_container
def test_each_inner_file_is_read_and_drawn_and_a_bad_one_spoils_no_other(pack):
    content = pack({"a.pdf": b"%PDF-1.4 cut", "b.pdf": SLIP, "c.txt": b"Owed \xa312.00"})
    *_, bad, slip, note = pages = read_file(content, "sent")
    assert [page.number for page in pages] == list(range(1, len(pages) + 1))
    assert bad.problem.startswith("a.pdf: The PDF is damaged")
    assert (slip.inner_file, slip.text, note.text) == ("b.pdf", PAYSLIP, "Owed £12.00")
    assert page_image(content, PageRecord.of(slip)) == page_image(SLIP, PageRecord(1, slip.origin))


@each_container
def test_containers_may_lie_within_each_other_up_to_a_depth(pack):
    content = SLIP
    for _ in range(limits.INNER_DEPTH):
        content = pack({"in": content})
    assert contents(content)["/".join(["in"] * limits.INNER_DEPTH)] == PAYSLIP
    with pytest.raises(TooLarge, match="4 deep"):
        read_file(pack({"in": content}), "sent")


def test_the_limits_on_count_and_size_hold_over_all_the_containers_together(monkeypatch):
    many = zip_of({f"{n}.txt": "a" for n in range(150)})
    with pytest.raises(TooLarge, match="200 files"):
        read_file(zip_of({"a.zip": many, "b.zip": many}), "sent")
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 2**20)
    large = zip_of({"a.txt": bytes(600_000)})
    with pytest.raises(TooLarge, match="unpacks to more than 1 MB"):
        read_file(zip_of({"a.zip": large, "b.zip": large}), "sent")


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_an_archive_keeps_two_files_of_one_name_and_leaves_out_clutter():
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, text in [("a.txt", "One"), ("a.txt", "Two"), ("__MACOSX/._a.txt", "x"), ("d/", ""), ("../b", "Up")]:
            archive.writestr(name, text)
    assert contents(saved.getvalue()) == {"../b": "Up", "a.txt": "One", "(2) a.txt": "Two"}


def test_an_email_shows_its_richest_body_once_without_its_logo_and_with_what_it_forwards():
    message = email_of({}, "You owe £1.00")
    message.add_alternative("<p>You owe <b>£2,418.60</b><img src=cid:logo>", "html", cte="quoted-printable")
    message.get_body().add_related(saved_as(Image.new("L", (600, 90)), "PNG"), "image", "png", cid="<logo>")
    message.add_attachment(email_of({"slip.pdf": SLIP}, "> Quoted £3.00"), filename="earlier.eml")
    heading = "From: Sam <sam@example.org>\nDate: 2 November 2026\nSubject: Papers\n\n"
    assert contents(bytes(message)) == {
        "message.html": heading + "You owe £2,418.60",
        "earlier.eml/message.html": heading + "Quoted £3.00",
        "earlier.eml/slip.pdf": PAYSLIP,
    }


@pytest.mark.parametrize("charset", ["utf-8", "us-ascii", "iso-8859-1", "iso-8859-15", "made-up"])
def test_a_pound_sign_survives_whatever_encoding_an_email_claims(charset):
    assert text_of(f"Content-Type: text/plain; charset={charset}\n\nOwed £12.00".encode("cp1252")) == "Owed £12.00"


@pytest.mark.parametrize("ending", [b"\r\n", b"  \r\n", b"\r"])
def test_an_amount_survives_a_soft_line_break_however_the_line_ends(ending):
    lines = [
        b"From: a@example.org",
        b"Subject: Loan",
        b"MIME-Version: 1.0",
        b"Content-Transfer-Encoding: quoted-printable",
    ]
    for mail in (b"\r\n".join([*lines, b"", b""]), ending.lstrip(b" ").join([*lines, b"", b""])):
        assert "$3,175.20" in text_of(mail + b"You owe $3,1=" + ending + b"75.20 today.")


@pytest.mark.parametrize("encoding", [b"base64  ", b"BASE64", b"base64 (by the gateway)"])
def test_a_body_is_decoded_whatever_follows_the_name_of_its_encoding(encoding):
    mail = b"MIME-Version: 1.0\nContent-Transfer-Encoding: " + encoding + b"\n\nT3dlZCAkMTIuMDA=\n"
    assert text_of(mail) == "Owed $12.00"


def test_an_email_that_is_cut_short_says_so():
    assert "stops before its end" in contents(bytes(email_of({"a.txt": b"Owed 12.00\n" * 50}))[:-200])["the rest"]


def test_an_outlook_message_gives_its_sender_date_and_body():
    found = contents(outlook_of({}, html_body="<table><tr><td>Owed<td>£12.00</table>"))
    assert found == {"message.html": "From: Sam\nDate: 2 November 2026\nSubject: Papers\n\nOwed\t£12.00"}


def test_a_locked_archive_opens_with_its_password():
    saved = io.BytesIO()
    with pyzipper.AESZipFile(saved, "w", zipfile.ZIP_DEFLATED, encryption=pyzipper.WZ_AES) as archive:
        archive.setpassword(b"sesame")
        archive.writestr("slip.pdf", SLIP)
    for content in (saved.getvalue(), zip_of({"inner.zip": saved.getvalue()})):
        with pytest.raises(PasswordNeeded, match="locked"):
            read_file(content, "a.zip")
        with pytest.raises(PasswordNeeded, match="That password"):
            unlock(content, "wrong")
        assert text_of(unlock(content, "sesame")) == PAYSLIP


def test_a_client_gets_a_paper_for_each_attachment_and_unlocks_them_one_password_at_a_time(api, upload):
    files = {"one.txt": papers.letter("10.25").encode(), "two.txt": papers.letter("20.25", "PF-2").encode()}
    files |= {f"{password}.pdf": pdf_of(payslip, encrypt=password) for password in ("first", "second")}
    (document,) = upload("C1", {"sent.eml": bytes(email_of(files))})
    owed = {
        part["inner_file"]: (fact["value"], fact["evidence"]["page"])
        for part in document["parts"]
        for fact in part["facts"]
        if fact["field"] == "balance_owed"
    }
    assert owed == {"one.txt": ("10.25", 2), "two.txt": ("20.25", 3)}
    assert "first.pdf: It is locked" in api.get("/clients/C1").text
    assert "(two.txt)" in api.get(f"/clients/C1/documents/{document['id']}/pages/3").text
    for password in ("first", "second"):
        assert document["needs_password"]
        api.post(f"/api/clients/C1/documents/{document['id']}/retry", json={"password": password}).raise_for_status()
        (document,) = all_read(api, "C1")
    assert not document["needs_password"]
    assert [fact["value"] for fact in papers.facts(document) if fact["field"] == "net_pay"] == ["912.40"] * 2
