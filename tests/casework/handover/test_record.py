import io
import zipfile

import pytest

from casefacts.casework.clients import details_of, get_client
from casefacts.domain.clients import Details, UsAddress
from tests.servers import traces


@pytest.fixture
def change(api):
    api.post("/api/clients", json={"client_id": "C1", "name": "Sam Example"})
    return lambda **fields: api.patch("/api/clients/C1", json=fields)


def test_a_change_keeps_the_other_fields_and_null_clears_one(api, change):
    change(address="1 Pretend Road\r\n\r\n Sampleton ", phone="07700 900123", date_of_birth="1980-02-29")
    assert change(phone=None, email="sam@example.org", gender="  ").status_code == 200
    record = api.get("/api/clients/C1").json()
    assert (record["name"], record["address"]) == ("Sam Example", ["1 Pretend Road", "Sampleton"])
    assert (record["date_of_birth"], record["phone"], record["gender"]) == ("1980-02-29", None, None)


def test_identity_numbers_are_stored_whole_and_shown_masked(services, change):
    shown = change(ni_number="qq 12 34 56 c", ssn="000 12 3456", va_file_number="C-000123456").json()
    assert (shown["ni_number"], shown["ssn"], shown["va_file_number"]) == ("******56C", "***-**-3456", "*****3456")
    stored = details_of(services, get_client(services, "C1"))
    assert (stored.ni_number, stored.ssn, stored.va_file_number) == ("QQ123456C", "000-12-3456", "000123456")


def test_a_value_that_cannot_be_right_is_refused_by_name_and_nothing_is_saved(api, change):
    wrong = {"ni_number": "******56C", "ssn": "1234", "date_of_birth": "2999-01-01", "email": "sam", "shoe": "9"}
    response = change(phone="07700 900123", **wrong)
    assert (response.status_code, response.json()["fields"].keys()) == (400, wrong.keys())
    assert api.get("/api/clients/C1").json()["phone"] is None


def test_the_record_is_exported_and_erased_with_the_client(api, services, change):
    change(address=["7 Unrepeatable Close"])
    api.post("/api/clients/C1/notes", json={"text": "An Unrepeatable note"})
    api.post("/api/clients/C1/diary", json={"text": "An Unrepeatable date", "date": "2030-01-01"})
    api.patch("/api/clients/C1/handover", json={"reasons": "An Unrepeatable reason"})
    archive = zipfile.ZipFile(io.BytesIO(api.get("/api/clients/C1/export").content))
    for table in ("client_details", "notes", "diary_entries", "particulars"):
        assert b"Unrepeatable" in archive.read(f"records/{table}.json")
    api.delete("/api/clients/C1")
    assert not traces(services.settings.data, "Unrepeatable")


def test_saving_the_form_changes_only_the_boxes_that_were_changed(api, services, change):
    change(ni_number="QQ123456C", phone="07700 900999")
    form = {"ni_number": "******56C", "was.ni_number": "******56C", "phone": "", "was.phone": "", "gender": "Man"}
    assert api.post("/clients/C1/record", data=form).status_code == 200
    stored = details_of(services, get_client(services, "C1"))
    assert (stored.ni_number, stored.phone, stored.gender) == ("QQ123456C", "07700 900999", "Man")
    refused = api.post("/clients/C1/record", data={"email": "sam", "occupation": "Baker"})
    assert (refused.status_code, 'href="#email"' in refused.text, 'value="Baker"' in refused.text) == (400, True, True)


@pytest.mark.parametrize(
    ("lines", "parts"),
    [
        ("1 Pretend St\nSample City, TX 75001", ("1 Pretend St", None, "Sample City", "TX", "75001")),
        ("1 Pretend St\nApt 4B\nSample\ntx\n75001-1234\nUSA", ("1 Pretend St", "4B", "Sample", "TX", "75001-1234")),
        ("1 Unity St #12, Sample TX 75001", ("1 Unity St", "12", "Sample", "TX", "75001")),
        ("1 Pretend Road\nSampleton\nZZ1 1ZZ", None),
    ],
)
def test_a_us_address_is_split_for_a_form(lines, parts):
    assert Details(address=lines).us_address == (parts and UsAddress(*parts))
