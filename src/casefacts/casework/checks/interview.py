"""Keeps a client's answers to what papers cannot show."""

from casefacts.casework.clients import writing_about
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.errors import Conflict
from casefacts.programmes.registry import Interview
from casefacts.store import interviews


def stored_answers(services: Services, client: Client) -> Interview:
    with services.database.reading() as connection:
        return Interview.model_validate_json(interviews.latest(connection, client.key).body)


def revision(services: Services, client: Client) -> int:
    with services.database.reading() as connection:
        return interviews.latest(connection, client.key).revision


def save_answers(
    services: Services, client: Client, given: Interview, by: str, *, replace: bool = False, seen: int | None = None
) -> Interview:
    """Adds to the stored answers. With `replace`, each programme given loses its earlier answers.

    `seen` is the revision that the adviser was looking at. If the answers have been saved since, nothing is changed.
    """
    with writing_about(services, client) as connection:
        saved = interviews.latest(connection, client.key)
        stored = Interview.model_validate_json(saved.body)
        if replace:
            stored = Interview.model_validate(stored.model_dump(exclude_unset=True, exclude=given.model_fields_set))
        merged = stored.updated_by(given)
        body = merged.model_dump_json(exclude_unset=True, by_alias=True)
        if body == saved.body:
            return merged
        if seen is not None and seen != saved.revision:
            raise Conflict(f"{saved.by} saved answers after you opened this page. Look at theirs before saving again.")
        interviews.add(connection, client.key, body, by)
    return merged
