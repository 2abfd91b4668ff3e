"""A client's case as it stands, and the adviser's decisions about it."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from casefacts.casework.checks import history
from casefacts.casework.services import Services
from casefacts.combining import apply_decisions, combine, doubtful_facts
from casefacts.combining.decided import standing
from casefacts.combining.vetting import Standing, Vetted, already_decided, vet
from casefacts.domain.case import Case
from casefacts.domain.clients import Client
from casefacts.domain.decisions import Action, Decision, Undo
from casefacts.domain.documents import Document
from casefacts.domain.errors import InvalidInput, NotFound
from casefacts.domain.money import Currency
from casefacts.domain.review import ReviewItem
from casefacts.store import decisions, documents
from casefacts.store.database import Connection, new_id, now

LONGEST_REASON = 2000


@dataclass(frozen=True, slots=True)
class Review:
    revision: int
    """Send it back as `seen` with a decision, which is then refused if someone has since decided the same thing."""
    case: Case
    other_doubts: tuple[ReviewItem, ...]
    """Facts that await review, but on which no total of the case rests."""
    decisions: tuple[Decision, ...]
    """Every one that was made, oldest first."""
    in_force: tuple[str, ...]
    """The ids of those that stand, and so can be undone."""


def review(services: Services, client: Client, as_of: datetime.date | None = None) -> Review:
    with services.database.reading() as connection:
        papers, made = _held(connection, client)
    return _review(client, papers, made, as_of or datetime.date.today())


def decide(
    services: Services, client: Client, action: Action, by: str, why: str | None = None, seen: int | None = None
) -> Decision:
    """Records a decision and checks the client again.

    `seen` is the revision that the adviser was looking at. Without it, only their own decisions can be replaced.
    """
    why = (why or "").strip() or None
    if why and len(why) > LONGEST_REASON:
        raise InvalidInput("why", f"use at most {LONGEST_REASON:,} characters")
    with services.database.writing() as connection:
        if not decisions.lock(connection, client.key):
            raise NotFound("The client has just been erased.")
        papers, made = _held(connection, client)
        before = _review(client, papers, made, datetime.date.today())
        items = (*before.case.review_items, *before.other_doubts)
        vetted = vet(action, Standing(before.case, items, apply_decisions(papers, before.decisions), before.decisions))
        _refuse_clash(vetted, made, by, seen)
        decision = Decision(
            id=new_id(),
            by=by,
            at=now(),
            action=vetted.action,
            why=why,
            summary=vetted.summary,
            documents=tuple(vetted.documents),
            touches=tuple(vetted.touches),
        )
        decisions.add(connection, client.key, decision)
    history.recheck(services, client)
    return decision


def _held(connection: Connection, client: Client) -> tuple[list[Document], dict[int, Decision]]:
    filed = documents.for_client(connection, client.key)
    return [each.document for each in filed], decisions.by_number(connection, client.key)


def _review(client: Client, papers: Sequence[Document], made: dict[int, Decision], as_of: datetime.date) -> Review:
    log = tuple(made.values())
    case = combine(papers, log, as_of=as_of, client_name=client.name, currency=_currency(client, papers))
    listed = {item.id for item in case.review_items}
    others = tuple(item for item in doubtful_facts(apply_decisions(papers, log)) if item.id not in listed)
    return Review(max(made, default=0), case, others, log, tuple(decision.id for decision in standing(log)))


def _currency(client: Client, papers: Sequence[Document]) -> Currency:
    if client.country:
        return client.country.currency
    printed = {part.currency for document in papers for part in document.parts if part.currency}
    return Currency.USD if printed == {Currency.USD} else Currency.GBP


def _refuse_clash(vetted: Vetted, made: dict[int, Decision], by: str, seen: int | None) -> None:
    same_thing = [(n, decision) for n, decision in made.items() if not set(decision.touches).isdisjoint(vetted.touches)]
    if not same_thing:
        return
    number, last = same_thing[-1]
    # Whoever undoes a decision has plainly seen it, and one that was undone leaves nothing to overwrite.
    named = isinstance(last.action, Undo) or vetted.action == Undo(last.id)
    if number > seen if seen is not None else last.by != by and not named:
        raise already_decided(last)
