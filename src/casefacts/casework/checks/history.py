"""Keeps each check of a client, checks again when their case changes, and raises an alert when a verdict falls."""

import re
from contextlib import nullcontext, suppress

from pydantic import TypeAdapter

from casefacts.casework.checks.assess import assess
from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.checks.unstored import as_json
from casefacts.casework.services import Services
from casefacts.domain.assessment import Assessment, Outcome, Topic
from casefacts.domain.clients import Client
from casefacts.domain.errors import DiskFull, InvalidInput, NotFound
from casefacts.store import clients, documents, history
from casefacts.store.database import Connection
from casefacts.store.history import Check

ENVELOPE = TypeAdapter(Assessment)
_LARGEST_ID = 2**31 - 1
_QUOTED_FILE = re.compile(r'"document_id":"(\w+)"')


def current(services: Services, client: Client, topic: Topic) -> Assessment:
    """Where the client stands today. It is kept only if it differs from the last check, so a page may call it."""
    settled = not _still_reading(services, client)
    result = assess(services, CheckRequest(client_id=client.client_id, topic=topic))
    if settled:
        keep(services, client, result, by=None, what_if=False)
    return result


def last_standing(services: Services, client: Client, topic: Topic) -> Assessment | None:
    """The last check kept, without what its topic adds. None if it has been erased, or files have come since."""
    with services.database.reading() as connection:
        last = None if documents.has_unread(connection, client.key) else history.standing(connection, client.key, topic)
        body = history.body(connection, client.key, last.id) if last else None
    return ENVELOPE.validate_json(body) if body else None


def recheck(services: Services, client: Client) -> None:
    """Checks again on each topic that the client has been checked on, once the last waiting file is read."""
    with services.database.reading() as connection:
        topics = history.topics(connection, client.key)
    if topics and not _still_reading(services, client):
        for topic in topics:
            # Stored answers that one topic now refuses must not fail the upload or decision that led here.
            with suppress(InvalidInput):
                current(services, client, topic)


def _still_reading(services: Services, client: Client) -> bool:
    """Totals are unknown until then, and that passing state is no news."""
    with services.database.reading() as connection:
        return documents.has_unread(connection, client.key)


def keep(services: Services, client: Client, result: Assessment, *, by: str | None, what_if: bool) -> bytes:
    """Stores a check, with an alert if it overturns the client's verdict, and gives its JSON.

    With no `by`, a repeat is not stored.
    """
    body = as_json(result)
    _store(services, client, result, body.decode(), by, what_if)
    return body


def _store(services: Services, client: Client, result: Assessment, body: str, by: str | None, what_if: bool) -> None:
    with services.database.reading() as connection:
        unsettled = what_if or documents.has_unread(connection, client.key)
        # Most page views end here, and so never wait their turn to write.
        if by is None and _is_repeat(connection, client, result, body):
            return
    # A check that nobody asked to keep must not stop a page from being shown.
    with suppress(DiskFull) if by is None else nullcontext(), services.database.writing() as connection:
        if clients.by_key(connection, client.key) is None:
            return
        # A file that was removed while the check ran must not live on in it.
        if not set(_QUOTED_FILE.findall(body)) <= set(documents.ids_for_client(connection, client.key)):
            return
        last = None if unsettled else history.standing(connection, client.key, result.topic)
        if by is None and _is_repeat(connection, client, result, body):
            return
        changed_from = last.headline if last and last.overall_result is not result.overall_result else None
        alert = False
        if changed_from:
            history.close_alerts(connection, client.key, result.topic)
            alert = _overturns(connection, client, result)
        history.add(
            connection, client.key, result, body, by=by, what_if=unsettled, changed_from=changed_from, alert=alert
        )


def _overturns(connection: Connection, client: Client, result: Assessment) -> bool:
    """Whether it differs from the last result on which the client could have been advised.

    Reaching a first verdict is no news, unless it rules out a client who had met a limit.
    """

    def had(check: Check, status: Outcome) -> bool:
        return f'"status":"{status}"' in (history.body(connection, client.key, check.id) or "")

    checks = [
        each for each in history.for_client(connection, client.key) if each.topic is result.topic and not each.what_if
    ]
    for check in checks:
        if check.overall_result in (Outcome.ELIGIBLE, Outcome.NOT_ELIGIBLE) or had(check, Outcome.NEAR_MISS):
            return check.overall_result is not result.overall_result
    return result.overall_result is Outcome.NOT_ELIGIBLE and had(checks[0], Outcome.ELIGIBLE)


def _is_repeat(connection: Connection, client: Client, result: Assessment, body: str) -> bool:
    last = history.standing(connection, client.key, result.topic)
    return last is not None and history.body(connection, client.key, last.id) == body


def list_checks(services: Services, client: Client) -> list[Check]:
    """Newest first."""
    with services.database.reading() as connection:
        return history.for_client(connection, client.key)


def stored_check(services: Services, client: Client, check_id: int) -> str:
    """The assessment's JSON, exactly as it was given."""
    with services.database.reading() as connection:
        body = history.body(connection, client.key, check_id) if 0 < check_id <= _LARGEST_ID else None
    if body is None:
        raise NotFound("This client has no such check, or its detail was erased with a document that it quoted.")
    return body


def open_alerts(services: Services) -> list[Check]:
    """For all clients, the checks that overturned a verdict, and that nobody has acknowledged. One for each topic."""
    with services.database.reading() as connection:
        return history.open_alerts(connection)


def acknowledge_alert(services: Services, client: Client, check_id: int) -> None:
    with services.database.writing() as connection:
        if not (0 < check_id <= _LARGEST_ID and history.close_alert(connection, client.key, check_id)):
            raise NotFound("This client has no such alert.")
