"""Dated notes on a client, and the case note that gathers them with the result, to paste into another system."""

import datetime

from casefacts.casework.checks import caseload
from casefacts.casework.clients import writing_about
from casefacts.casework.handover import diary
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.dates import uk_date
from casefacts.domain.errors import InvalidInput, NotFound
from casefacts.domain.handover import Note
from casefacts.programmes.debt.outputs.note import Part, of_debts
from casefacts.programmes.debt.rules import DebtAssessment
from casefacts.programmes.debt.rules.advice import with_title
from casefacts.store import client_notes, particulars
from casefacts.store.database import new_id, now


def notes_on(services: Services, client: Client) -> list[Note]:
    """Oldest first."""
    with services.database.reading() as connection:
        return client_notes.for_client(connection, client.key)


def add_note(services: Services, client: Client, text: str, date: datetime.date | None, by: str) -> Note:
    """The same note for the same day, as from a double click, is kept once."""
    if not text:
        raise InvalidInput("text", "write the note")
    note = Note(new_id(), date or datetime.date.today(), text, by, now())
    with writing_about(services, client) as connection:
        for kept in client_notes.for_client(connection, client.key):
            if (kept.date, kept.text, kept.written_by) == (note.date, text, by):
                return kept
        client_notes.add(connection, client.key, note)
    return note


def remove_note(services: Services, client: Client, note_id: str) -> None:
    with services.database.writing() as connection:
        if not client_notes.remove(connection, client.key, note_id):
            raise NotFound("This client has no such note.")


def case_note(services: Services, client: Client) -> str:
    result = caseload.standing(services, client)
    with services.database.reading() as connection:
        typed = particulars.get(connection, client.key)
    is_debt = isinstance(result, DebtAssessment)
    parts: list[Part] = [
        ("Result", map(with_title, result.criteria)),
        *(of_debts(result, typed) if isinstance(result, DebtAssessment) else [("In brief", [result.answer])]),
        ("Provisional: still to confirm", (each.question for each in result.to_confirm)),
        ("Open questions", (item.question for item in result.review_items)),
        ("Diary", (f"{uk_date(entry.date)}: {entry.text}" for entry in diary.entries(services, [client]))),
        ("Notes", (f"{uk_date(n.date)}, {n.written_by}: {n.text}" for n in notes_on(services, client))),
    ]
    lines = [
        f"CASE NOTE: {client.name} ({client.client_id})",
        f"{'Debt Relief Order' if is_debt else result.topic.heading}, as of {uk_date(result.as_of)}: {result.headline}",
        f"Rules: {result.rule_version}",
    ]
    for title, items in parts:
        if listed := ["- " + item.replace("\n", "\n  ") for item in items]:
            lines += ["", title.upper(), *listed]
    return "\n".join(lines) + "\n"
