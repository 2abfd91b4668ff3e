"""The diary: the dates that clients' cases give, and advisers' own entries."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from casefacts.casework.clients import writing_about
from casefacts.casework.handover.due_dates import Due, DueKind, due_dates
from casefacts.casework.services import Services
from casefacts.combining.decided import digest
from casefacts.domain.clients import Client
from casefacts.domain.errors import InvalidInput, NotFound
from casefacts.domain.masking import masked
from casefacts.store import diary_entries, revisions

# Building every case on each view would be slow, so a client's dates are kept in memory until their case changes.
_found: dict[str, tuple[object, list[Due]]] = {}


@dataclass(frozen=True, slots=True)
class DiaryEntry:
    id: str
    """A date from a case has a new id, and so loses its tick, if its day or its words change."""
    date: datetime.date
    kind: DueKind
    text: str
    client_id: str
    client_name: str
    ticked_by: str | None = None


def entries(services: Services, clients: Iterable[Client], *, ticked: bool = False) -> list[DiaryEntry]:
    """The open ones, or else those that are ticked off. Soonest first."""
    with services.database.reading() as connection:
        current, own = revisions.by_client(connection), diary_entries.by_client(connection)
        ticks = diary_entries.ticked_by(connection)
    for erased in _found.keys() - current.keys():
        _found.pop(erased, None)
    found = {}
    for client in (client for client in clients if client.key in current):
        reminders = (Due(DueKind.REMINDER, entry.date, entry.text) for entry in own[client.key])
        for due in (*_of_case(services, client, current[client.key]), *reminders):
            id, date = _id(client, due), due.date or datetime.date.today()
            found[id] = DiaryEntry(id, date, due.kind, due.text, client.client_id, client.name, ticks.get(id))
    chosen = (entry for entry in found.values() if (entry.ticked_by is not None) == ticked)
    return sorted(chosen, key=lambda entry: (entry.date, list(DueKind).index(entry.kind), entry.client_name, entry.id))


def _id(client: Client, due: Due) -> str:
    return digest(client.key, *due)


def _of_case(services: Services, client: Client, revision: revisions.Revision) -> list[Due]:
    # Time alone can make a bank statement too old, so they are also worked out again each week.
    state = revision, datetime.date.today().isocalendar().week
    kept = _found.get(client.key)
    if kept is None or kept[0] != state:
        last_paper_on = revision.last_paper_at.date() if revision.last_paper_at else None
        kept = _found[client.key] = state, due_dates(services, client, last_paper_on)
    return kept[1]


def add_entry(services: Services, client: Client, date: datetime.date, text: str, by: str) -> DiaryEntry:
    if not text:
        raise InvalidInput("text", "say what is to be done")
    id = _id(client, Due(DueKind.REMINDER, date, text))
    with writing_about(services, client) as connection:
        diary_entries.put(connection, client.key, diary_entries.Own(id, date, text, by))
    return DiaryEntry(id, date, DueKind.REMINDER, text, client.client_id, client.name)


def tick(services: Services, client: Client, entry_id: str, by: str | None) -> None:
    """With no `by`, it is opened again. No total changes, and nor does the chase list."""
    if all(entry.id != entry_id for ticked in (False, True) for entry in entries(services, [client], ticked=ticked)):
        raise NotFound("That is no longer in the client's diary: their case has changed.")
    with writing_about(services, client) as connection:
        diary_entries.tick(connection, client.key, entry_id, by)


def calendar(listed: Sequence[DiaryEntry], diary_url: str, *, details: bool) -> bytes:
    """Calendars are often kept by an outside firm, so an event gives only its kind unless `details` are asked for."""
    from casefacts.reports.ical import Event, to_ical

    events = []
    for entry in listed:
        summary, description = f"casefacts: {entry.kind.heading}", f"{diary_url}#entry-{entry.id}"
        if details:
            summary = f"{entry.client_name} ({entry.client_id}): {entry.kind.heading}"
            description = f"{masked(entry.text)}\n{description}"
        events.append(Event(entry.id, entry.date, summary, description))
    return to_ical(events)
