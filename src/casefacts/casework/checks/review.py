"""A client's case as it stands, and the adviser's decisions about it."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace

from casefacts.casework.checks import history
from casefacts.casework.checks.held import Held, held
from casefacts.casework.checks.lasting import pin
from casefacts.casework.checks.teaching import Taught, taught_by
from casefacts.casework.services import Services
from casefacts.combining.decided import digest, standing
from casefacts.combining.vetting import Standing, already_decided, vet
from casefacts.domain.case import Case
from casefacts.domain.clients import Client
from casefacts.domain.decisions import Action, Decision, SetAside, Undo
from casefacts.domain.errors import InvalidInput, NotFound
from casefacts.domain.review import ReviewItem
from casefacts.store import decisions, documents, lessons
from casefacts.store.database import new_id, now

_REPEAT_WITHIN = datetime.timedelta(minutes=1)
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
    """The ids of those that stand and have effect. These can be undone, and so can those in `case.lapsed`."""


def review(services: Services, client: Client, as_of: datetime.date | None = None) -> Review:
    records = held(services, client)
    present = records.standing(as_of)
    case, log = present.case, tuple(present.decisions)
    in_force = tuple(decision.id for decision in standing(log) if decision.id not in case.lapsed)
    return Review(records.revision, case, tuple(present.review_items[len(case.review_items) :]), log, in_force)


def decide(
    services: Services, client: Client, action: Action, by: str, why: str | None = None, seen: int | None = None
) -> Decision:
    """Records a decision and checks the client again. A repeated request gives the decision that it made before.

    `seen` is the revision that the adviser was looking at. Without it, only their own decisions can be replaced.
    """
    return decide_all(services, client, [action], by, why, seen)[0]


def decide_all(
    services: Services, client: Client, actions: Sequence[Action], by: str, why: str | None, seen: int | None
) -> list[Decision]:
    """All of them or none. Each is checked against the case as it was before any of them."""
    why = (why or "").strip() or None
    if why and len(why) > LONGEST_REASON:
        raise InvalidInput("why", f"use at most {LONGEST_REASON:,} characters")
    if any(isinstance(action, SetAside) for action in actions):
        pin(services, client)
    request, records = digest(by, why, *actions), held(services, client)
    if earlier := _made_by(request, records.made, seen):
        return earlier
    present = records.standing()
    made = [replace(_decision(action, present, by, why), request=request) for action in dict.fromkeys(actions)]
    made = _record(services, records, made, seen, taught_by(records, made, present))
    history.recheck(services, client)
    return made


def _decision(action: Action, present: Standing, by: str, why: str | None) -> Decision:
    vetted = vet(action, present)
    return Decision(
        id=new_id(),
        by=by,
        at=now(),
        action=vetted.action,
        why=why,
        summary=vetted.summary,
        documents=tuple(vetted.documents),
        touches=tuple(vetted.touches),
        marks=present.trail.marks_for(action),
    )


def _record(services: Services, records: Held, new: list[Decision], seen: int | None, taught: Taught) -> list[Decision]:
    """The case was built without the lock, so whatever has been decided or erased since is looked at here."""
    key = records.client.key
    with services.database.writing() as connection:
        if not decisions.lock(connection, key):
            raise NotFound("The client has just been erased.")
        made = decisions.by_number(connection, key)
        if earlier := _made_by(new[0].request, made, seen):
            return earlier
        filed = set(documents.ids_for_client(connection, key))
        for decision in new:
            if not filed.issuperset(decision.documents):
                raise NotFound("A file that this is about has just been erased. Look at the case again.")
            _refuse_clash(decision, made, records.revision, seen)
            decisions.add(connection, key, decision)
        lessons.keep(connection, taught.lessons)
        lessons.take_back(connection, taught.withdrawn)
    return new


def _made_by(request: str, made: dict[int, Decision], seen: int | None) -> list[Decision]:
    """What this very request has already decided, if its sender cannot have seen that and nothing has overtaken it."""
    unseen = [
        decision
        for number, decision in made.items()
        if (number > seen if seen is not None else now() - decision.at < _REPEAT_WITHIN)
    ]
    same = [decision for decision in unseen if decision.request == request]
    if not same:
        return []
    decided = {thing for decision in same for thing in (decision.id, *decision.touches)}
    later = unseen[unseen.index(same[-1]) + 1 :]
    if any(not decided.isdisjoint(decision.touches) for decision in later):
        return []
    return list({decision.action: decision for decision in same}.values())


def _refuse_clash(new: Decision, made: dict[int, Decision], built_on: int, seen: int | None) -> None:
    same_thing = [(n, decision) for n, decision in made.items() if not set(decision.touches).isdisjoint(new.touches)]
    if not same_thing:
        return
    number, last = same_thing[-1]
    # Whoever undoes a decision has plainly seen it, and one that was undone leaves nothing to overwrite.
    named = isinstance(last.action, Undo) or new.action == Undo(last.id)
    if number > built_on or (number > seen if seen is not None else last.by != new.by and not named):
        raise already_decided(last)
