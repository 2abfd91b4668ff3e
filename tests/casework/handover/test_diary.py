import datetime

import icalendar

from tests.papers import letter

TODAY = datetime.date.today()


def _days(count):
    return TODAY + datetime.timedelta(days=count)


def _diary(api, kind=None, **options):
    return [entry for entry in api.get("/api/diary", **options).json() if kind in (None, entry["kind"])]


def test_the_diary_gathers_every_clients_dates_soonest_first(api, upload):
    notice = (
        f"Invented Enforcement Ltd\nNotice of Enforcement\n{_days(-2):%d %B %Y}\nDear Sam Example,\n"
        f"Total sum outstanding: £400.00\nYou must pay by {_days(9):%d %B %Y} or an enforcement agent will visit you "
        "and may take control of your goods.\n"
    )
    upload("C1", {"notice.txt": notice}, country="GB")
    for client_id, answers in {
        "S1": {"snap": {"application_date": str(_days(-3))}},
        "V1": {"va": {"is_first_claim": False, "previous_outcome": "denied", "decision_date": str(_days(-100))}},
    }.items():
        api.post("/api/clients", json={"client_id": client_id, "name": "Pat Example", "country": "US"})
        assert api.post(f"/api/clients/{client_id}/answers", json=answers).is_success
    api.post("/api/clients/C1/diary", json={"date": str(_days(1)), "text": "Ring Sam"})

    entries = _diary(api)
    assert [entry["date"] for entry in entries] == sorted(entry["date"] for entry in entries)
    found = {
        (each["client_id"], each["kind"], (datetime.date.fromisoformat(each["date"]) - TODAY).days) for each in entries
    }
    assert {entry for entry in found if entry[0] != "V1"} == {
        ("C1", "reminder", 1),
        ("C1", "urgent_notice", 9),
        ("C1", "papers_to_chase", 14),
        ("C1", "stale_balance", 88),
        ("S1", "snap_deadline", 4),
        ("S1", "snap_deadline", 27),
    }
    assert {kind for client_id, kind, days in found if client_id == "V1" and 265 <= days <= 270} == {"va_deadline"}


def test_a_tick_lasts_until_the_date_changes_and_an_erased_paper_takes_its_dates_along(api, upload):
    [first] = upload("C1", {"letter.txt": letter()})
    [entry] = _diary(api, "stale_balance")
    assert api.put(f"/api/clients/C1/diary/{entry['id']}/tick").status_code == 204
    assert _diary(api, "stale_balance") == []
    assert [each["ticked_by"] for each in _diary(api, params={"ticked": True})] == ["adviser"]
    newer = upload("C1", {"newer.txt": letter().replace("2 December", "9 December")})[1]
    assert [each["date"] for each in _diary(api, "stale_balance")] == ["2027-03-09"]
    for document in (first, newer):
        api.delete(f"/api/clients/C1/documents/{document['id']}")
    assert _diary(api, "stale_balance") == []
    assert api.put(f"/api/clients/C1/diary/{entry['id']}/tick").status_code == 404


def test_the_calendar_names_nobody_unless_asked_and_typed_text_stays_text(api):
    api.post("/api/clients", json={"client_id": "REF-77", "name": "王 Example", "country": "US"})
    text = "Ring; then, END:VEVENT \\ BEGIN:VALARM"
    api.post("/api/clients/REF-77/diary", json={"date": "2030-01-31", "text": text.replace(" END", "\r\nEND")})
    plain = api.get("/api/diary.ics").text
    assert [word for word in ("REF-77", "Example", "Ring") if word in plain] == []
    assert "DTSTART;VALUE=DATE:20300131" in plain
    [event] = icalendar.Calendar.from_ical(api.get("/api/diary.ics?details=true").content).subcomponents
    assert (event["summary"], event["description"].splitlines()[0]) == ("王 Example (REF-77): Reminder", text)


def test_a_restricted_client_is_in_nobody_elses_diary(api, user):
    admin, other = user("ann"), user("bob")
    api.post("/api/clients", json={"client_id": "C1", "name": "Sam Example"}, headers=admin)
    api.put("/api/clients/C1/advisers", json=["ann"], headers=admin)
    for path in ("/api/diary", "/diary", "/api/diary.ics?details=true"):
        assert ["Sam Example" in api.get(path, headers=who).text for who in (admin, other)] == [True, False]
