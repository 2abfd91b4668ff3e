"""Takes in a client's files, and reads each in the background."""

import hashlib
import json
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from pathlib import PureWindowsPath
from typing import Any

from casefacts.casework.checks import history, lasting
from casefacts.casework.clients import get_filed, writing_about
from casefacts.casework.intake.finding import FactFinder, failed, new_document
from casefacts.casework.intake.indexing import put_vectors
from casefacts.casework.services import Services
from casefacts.combining.rereading import carried_over
from casefacts.domain import limits
from casefacts.domain.clients import Client
from casefacts.domain.documents import Document
from casefacts.domain.errors import TooLarge, Unavailable
from casefacts.domain.pages import Span
from casefacts.llm import Messages, Model
from casefacts.search.passages import passage_at
from casefacts.store import clients, decisions, documents, leftovers, lessons, model_replies, passages
from casefacts.store.database import new_id
from casefacts.store.documents import Filed

QUEUE_LENGTH = 5000
_ABANDONED_AFTER = timedelta(minutes=15)
_UNDER_WAY_SECONDS = 10.0
_MOST_UNFINISHED = 4
_GIVEN_UP = "Reading this file has been cut short several times, so it has been stopped. Try again, or split the file."
_UNLOCKED = ".unlocked"
_LONGEST_FILENAME = 200


def accept(services: Services, client: Client, files: Sequence[tuple[str, bytes]]) -> list[Document]:
    """Stores and queues all of these named files, or none. The same file under the same name again adds nothing."""
    for number, (_, content) in enumerate(files, 1):
        if len(content) > limits.FILE_BYTES:
            raise TooLarge(f"File {number} is over {limits.FILE_BYTES // 2**20} MB, so none of the files was stored.")
    arrivals = [new_document(new_id(), plain_name(filename), content) for filename, content in files]
    with services.database.writing() as connection:
        if len(documents.unread(connection)) + len(files) > QUEUE_LENGTH:
            raise Unavailable(f"At most {QUEUE_LENGTH:,} files can wait to be read. Try again when there are fewer.")
        for document in arrivals:
            leftovers.note(connection, client.key, document.id, after=_ABANDONED_AFTER)
    accepted: list[Document] = []
    try:
        # The bytes go first: a record without them would be a lost file.
        for document, (_, content) in zip(arrivals, files, strict=True):
            services.originals.put(client.key, document.id, content)
        accepted = _record(services, client, arrivals)
    finally:
        for unused in {document.id for document in arrivals} - {document.id for document in accepted}:
            services.originals.remove(client.key, unused)
    services.work_waiting.set()
    return accepted


def _record(services: Services, client: Client, arrivals: Sequence[Document]) -> list[Document]:
    accepted = []
    with writing_about(services, client) as connection:
        for document in arrivals:
            if not leftovers.clear(connection, document.id):
                raise Unavailable("Storing the files took too long. Send them again.")
            same = documents.same_as(connection, client.key, document)
            if same is None:
                documents.add(connection, client.key, document)
            accepted.append(same.document if same else document)
    return accepted


def plain_name(filename: str) -> str:
    """Without the folders that some browsers send, or characters that cannot be shown."""
    name = "".join(character if character.isprintable() else " " for character in PureWindowsPath(filename).name)
    return name.strip()[-_LONGEST_FILENAME:] or "unnamed"


def read_again(services: Services, client: Client, document_id: str, password: str | None = None) -> Document:
    """Queues a file once more. A password makes an unlocked working copy, and is not kept."""
    filed = get_filed(services, client, document_id)
    if password:
        unlocked = services.reader.unlock(readable_copy(services, filed), password)
        services.originals.put(client.key, document_id + _UNLOCKED, unlocked)
    lasting.pin(services, client)
    with services.database.writing() as connection:
        documents.queue_again(connection, document_id, unlocked=bool(password))
        model_replies.forget(connection, client.key)
    services.work_waiting.set()
    return get_filed(services, client, document_id).document


def read_all_again(services: Services, client: Client) -> None:
    """Queues each of the client's files that is not already waiting."""
    lasting.pin(services, client)
    with services.database.writing() as connection:
        waiting = set(documents.unread(connection))
        for document_id in set(documents.ids_for_client(connection, client.key)) - waiting:
            documents.queue_again(connection, document_id)
        model_replies.forget(connection, client.key)
    services.work_waiting.set()


def readable_copy(services: Services, filed: Filed) -> bytes:
    return services.originals.get(filed.client_key, filed.document.id + (_UNLOCKED if filed.unlocked else ""))


def read_document(services: Services, document_id: str) -> None:
    """Safe to run again after a crash, and to run late: only the current attempt stores anything."""
    with services.database.writing() as connection:
        started = documents.start_reading(connection, document_id)
        filed = documents.get(connection, document_id)
        client = filed and clients.by_key(connection, filed.client_key)
        if started and filed and documents.count_unfinished(connection, document_id) >= _MOST_UNFINISHED:
            given_up = replace(failed(filed.document, _GIVEN_UP), parts=filed.last_parts)
            documents.save_result(connection, given_up, filed.attempt)
            return
    if started and filed and client:
        with _counted_unless_it_ends(services, document_id):
            read_filed(services, client, filed, services.model)


@contextmanager
def _counted_unless_it_ends(services: Services, document_id: str) -> Iterator[None]:
    """Counts a reading that ends in a fault, or that is well under way when the process dies."""
    counted = threading.Event()

    def count(change: int) -> None:
        with services.database.writing() as connection:
            documents.count_unfinished(connection, document_id, change)
        counted.set()

    timer = threading.Timer(_UNDER_WAY_SECONDS, count, [1])
    timer.start()
    blamed = False
    try:
        yield
    except Exception as error:
        blamed = not isinstance(error, Unavailable)
        raise
    finally:
        timer.cancel()
        timer.join()
        if change := blamed - counted.is_set():
            count(change)


def read_filed(services: Services, client: Client, filed: Filed, model: Model) -> None:
    document = filed.document
    found: Sequence[Span] = ()
    try:
        content = readable_copy(services, filed)
    except FileNotFoundError:
        document = failed(document, "The stored file is missing. Remove it and add it again.")
    else:
        document, found = _finder(services, client, document.id, model).read(document, content)
    with services.database.writing() as connection:
        document = carried_over(filed.last_parts, document, decisions.for_client(connection, client.key))
        if not documents.save_result(connection, document, filed.attempt):
            return
        passages.replace(connection, document.id, [passage_at(span) for span in found])
    history.recheck(services, client)
    services.work_waiting.set()


def _finder(services: Services, client: Client, document_id: str, model: Model) -> FactFinder:
    indexed = False

    def rank(query: str, found: Sequence[Span]) -> list[int]:
        nonlocal indexed
        if not indexed:
            put_vectors(services, client.key, document_id, [span.text for span in found])
            indexed = True
        return [hit.number for hit in services.index.nearest(client.key, query, len(found), document_id)]

    def reply(messages: Messages, schema: dict[str, Any]) -> str:
        digest = hashlib.sha256(json.dumps([model.name, messages, schema]).encode()).hexdigest()
        with services.database.reading() as connection:
            known = model_replies.find(connection, client.key, digest)
        if known is None:
            with services.database.writing() as connection:
                documents.count_model_question(connection, document_id)
            known = model.reply(messages, schema)
            with services.database.writing() as connection:
                if documents.get(connection, document_id):  # Or the reply would outlive its erased file.
                    model_replies.keep(connection, client.key, digest, known)
        return known

    with services.database.reading() as connection:
        taught = lessons.every(connection)
    return FactFinder(services.reader, model, reply, rank, client.country, taught)
