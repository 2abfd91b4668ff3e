"""Links through which a client sends papers, with no sign-in. Whoever holds one can add files and learn nothing."""

import datetime
import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from casefacts.casework.access.user_accounts import digest
from casefacts.casework.checks import review
from casefacts.casework.clients import list_documents, writing_about
from casefacts.casework.intake import receiving
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.documents import Kind
from casefacts.domain.errors import NotFound, TooLarge, TooManyTries, Unreadable
from casefacts.domain.handover import UploadLink, Wanted
from casefacts.domain.money import Currency
from casefacts.domain.review import Total
from casefacts.reading.formats import Format, format_of
from casefacts.store import clients, links
from casefacts.store.database import new_id, now

USUAL_DAYS, MOST_DAYS = 14, 60
BYTES_AT_ONCE, FILES_AT_ONCE = 30 * 2**20, 10
_BYTES_IN_ALL, _FILES_IN_ALL = 500 * 2**20, 150
_FILES_IN_A_SPELL, _SPELL = 30, datetime.timedelta(minutes=10)
_CLOSED = "This link does not work any more. Ask your adviser for a new one."
_RETAKE = "We could not read this photo. Please retake it: lay the paper flat in good light, and hold the phone still."

_FOR_TOTAL = {
    Total.DEBT: Wanted.DEBTS,
    Total.INCOME: Wanted.INCOME,
    Total.ASSETS: Wanted.BANK,
    Total.SPENDING: Wanted.SPENDING,
}
_FOR_VA = {Wanted.VA_DECISIONS: Kind.VA_DECISION, Wanted.VA_EVIDENCE: Kind.VA_EVIDENCE}


@dataclass(frozen=True, slots=True)
class Receipt:
    filename: str
    problem: str | None
    """None if it was kept."""
    retake: bool = False


def make_link(
    services: Services, client: Client, by: str, days: int = USUAL_DAYS, wanted: Sequence[Wanted] | None = None
) -> tuple[UploadLink, str]:
    """With its secret, which cannot be had again."""
    secret, expiry = secrets.token_urlsafe(24), now() + datetime.timedelta(days=days)
    link = UploadLink(new_id(), client.key, by, now(), expiry, wanted=tuple(dict.fromkeys(wanted)) if wanted else None)
    with writing_about(services, client) as connection:
        links.add(connection, link, digest(secret))
    return link, secret


def links_of(services: Services, client: Client) -> list[UploadLink]:
    with services.database.reading() as connection:
        return links.for_client(connection, client.key)


def revoke(services: Services, client: Client, link_id: str) -> None:
    with services.database.writing() as connection:
        if not links.revoke(connection, client.key, link_id):
            raise NotFound("This client has no such link.")


def opened(services: Services, secret: str) -> tuple[UploadLink, Client]:
    """An expired or revoked link is refused in the same words as one that never was."""
    with services.database.reading() as connection:
        link = links.with_digest(connection, digest(secret))
        client = clients.by_key(connection, link.client_key) if link and link.is_open else None
    if link is None or client is None:
        raise NotFound(_CLOSED)
    return link, client


def still_wanted(services: Services, client: Client) -> list[Wanted]:
    case = review.review(services, client).case
    held = {part.kind for document in list_documents(services, client) for part in document.parts}
    if held & set(_FOR_VA.values()):
        return [wanted for wanted, kind in _FOR_VA.items() if kind not in held]
    chased = {chase.about for chase in case.chase}
    wanted = [kind for total, kind in _FOR_TOTAL.items() if total in chased]
    if case.currency is Currency.USD:
        return [kind for kind in wanted if kind in (Wanted.INCOME, Wanted.BANK)] + [Wanted.HOUSING] * (
            Kind.LEASE not in held
        )
    return wanted


def receive(services: Services, secret: str, files: Sequence[tuple[str, bytes]], *, as_they_are: bool) -> list[Receipt]:
    """A photo is read at once. One that cannot be read is not kept, unless it is sent `as_they_are`."""
    link, client = opened(services, secret)
    _count(services, link, client, [len(content) for _, content in files])
    receipts = [_look_at(services, receiving.plain_name(name), content, as_they_are) for name, content in files]
    if good := [file for file, receipt in zip(files, receipts, strict=True) if receipt.problem is None]:
        opened(services, secret)  # Reading takes a while, and it may have been revoked since.
        held = {document.id for document in list_documents(services, client)}
        new = {document.id for document in receiving.accept(services, client, good)} - held
        with services.database.writing() as connection:
            links.note_received(connection, link.id, len(new))
    return receipts


def _count(services: Services, link: UploadLink, client: Client, sizes: Sequence[int]) -> None:
    """Before any work is done, so that files which are sent all at once, or are not kept, are counted too."""
    if len(sizes) > FILES_AT_ONCE or sum(sizes) > BYTES_AT_ONCE:
        raise too_much_at_once()
    with writing_about(services, client) as connection:
        sent = links.sent(connection, link.id)
        if len(sent) + len(sizes) > _FILES_IN_ALL or sum(each.size for each in sent) + sum(sizes) > _BYTES_IN_ALL:
            raise TooLarge("This link has taken all that it can, so nothing was sent. Ask your adviser for a new one.")
        if sum(each.at > now() - _SPELL for each in sent) + len(sizes) > _FILES_IN_A_SPELL:
            raise TooManyTries(
                f"That is a lot at once, so it was not sent. Try again in {_SPELL.seconds // 60} minutes."
            )
        links.note_sent(connection, link.id, sizes)


def too_much_at_once() -> TooLarge:
    return TooLarge(f"Nothing was sent. Send at most {FILES_AT_ONCE} files, or {BYTES_AT_ONCE // 2**20} MB, at a time.")


def _look_at(services: Services, name: str, content: bytes, as_it_is: bool) -> Receipt:
    is_photo = False
    try:
        is_photo = format_of(content) is Format.PICTURE
        if as_it_is or not is_photo:
            return Receipt(name, None)
        pages = services.reader.read(content, name)
    except (Unreadable, TooLarge) as error:
        return Receipt(name, str(error), retake=is_photo)
    return Receipt(name, None) if any(page.rows for page in pages) else Receipt(name, _RETAKE, retake=True)
