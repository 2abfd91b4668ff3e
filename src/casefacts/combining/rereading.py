"""A file's new reading, joined to its last one so that every decision still finds its fact."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from casefacts.combining.claims import SAME
from casefacts.combining.decided import NONE_OF_THESE, standing
from casefacts.combining.desk import key_of
from casefacts.combining.typed import is_money
from casefacts.domain.decisions import Action, Confirm, Correct, Decision, Pick, Reject, Remove, lines_named
from casefacts.domain.documents import NO_BEARING, Document, FileStatus, Kind, Part
from casefacts.domain.facts import Fact, Field, Status

_NOT_FOUND_AGAIN = "only an earlier reading of the file found it"
_OWED = {Field.BALANCE_OWED, Field.AMOUNT_DUE, Field.ARREARS}


def carried_over(earlier: Sequence[Part], document: Document, decisions: Sequence[Decision]) -> Document:
    """A fact that was found before keeps its id. One that the adviser vouched for stays, even if it is not found."""
    if not earlier:
        return document
    if document.status is not FileStatus.READ:
        return replace(document, parts=tuple(earlier))
    actions = [decision.action for decision in standing(decisions)]
    vouched_for = {action.fact_id for action in actions if isinstance(action, Confirm | Correct)}
    vouched_for |= {action.option_id for action in actions if isinstance(action, Pick)} - {NONE_OF_THESE}
    rejected = {action.fact_id for action in actions if isinstance(action, Reject)}
    worked_on = vouched_for | _behind_lines(actions)
    kept, found = _kept_and_found(earlier, document.parts, worked_on)
    old, new = _facts([part for part in earlier if part not in kept]), _facts(found)
    # Of one sum that was found in two roles, it is the one behind a decision whose id must go on.
    sums = {(_sense(old[key].field), old[key].value, old[key].item) for key in worked_on & old.keys()}
    twins = {key for key, fact in old.items() if (_sense(fact.field), fact.value, fact.item) in sums}
    old = {key: fact for key, fact in old.items() if key not in twins - worked_on - rejected}
    old_ids = _old_ids(old, new, rejected)
    parts = [
        replace(part, facts=tuple(replace(fact, id=old_ids.get(fact.id, fact.id)) for fact in part.facts))
        for part in found
    ]
    for lost in sorted(vouched_for & (old.keys() - new.keys() - set(old_ids.values()))):
        _restore(old[lost], parts)
    return replace(document, parts=tuple(sorted([*parts, *kept], key=lambda part: part.pages[:1])))


def _behind_lines(actions: Sequence[Action]) -> set[str]:
    """The facts whose lines the adviser has changed or joined."""
    keys = {key_of(line) for action in actions if not isinstance(action, Remove) for line in lines_named(action)}
    joined = (action.item_id for action in actions if isinstance(action, Pick) and action.option_id == SAME)
    return keys | {key for item_id in joined for key in item_id.split(":")[1:]}


def _kept_and_found(
    earlier: Sequence[Part], found: Sequence[Part], worked_on: set[str]
) -> tuple[list[Part], list[Part]]:
    """A paper that the adviser has worked on keeps its last reading, if the new one has no such figure at all."""
    kept, emptied = [], []
    for part in earlier:
        fields = {_sense(fact.field) for fact in part.facts if fact.id in worked_on and is_money(fact.field)}
        there = [other for other in found if not set(other.pages).isdisjoint(part.pages)]
        if fields and fields.isdisjoint(_sense(fact.field) for other in there for fact in other.facts):
            kept.append(part)
            emptied += [
                other
                for other in there
                if other.kind in (Kind.UNKNOWN, part.kind, *NO_BEARING) or fields & set(map(_sense, other.open_fields))
            ]
    return kept, [part for part in found if part not in emptied]


def _sense(field: Field) -> Field:
    return Field.BALANCE_OWED if field in _OWED else field


def _facts(parts: Sequence[Part]) -> dict[str, Fact]:
    return {fact.id: fact for part in parts for fact in part.facts}


def _old_ids(old: dict[str, Fact], new: dict[str, Fact], rejected: set[str]) -> dict[str, str]:
    """By new id. The closest likeness is tried first."""
    likenesses: list[Callable[[Fact], object]] = [
        lambda fact: (fact.field, fact.value, fact.evidence.page, fact.evidence.line),
        lambda fact: (fact.field, fact.value),
        lambda fact: fact.id if fact.id in rejected else (_sense(fact.field), fact.value),
        # To reject a figure in one role says nothing of it in another.
        lambda fact: (
            (fact.value, fact.evidence.page, fact.evidence.line)
            if is_money(fact.field) and fact.id not in rejected
            else fact.id
        ),
    ]
    old_ids: dict[str, str] = {}
    for likeness in likenesses:
        taken = {*new, *old_ids.values()}
        unmatched: dict[object, list[str]] = {}
        for fact in (fact for fact in old.values() if fact.id not in taken):
            unmatched.setdefault(likeness(fact), []).append(fact.id)
        for fact in (fact for fact in new.values() if fact.id not in old and fact.id not in old_ids):
            if twins := unmatched.get(likeness(fact)):
                old_ids[fact.id] = twins.pop(0)
    return old_ids


def _restore(fact: Fact, parts: list[Part]) -> None:
    """In the part that is nearest to its place, as a rival of whatever is now read there."""

    def distance(other: Fact) -> tuple[int, int]:
        return abs(other.evidence.page - fact.evidence.page), abs(other.evidence.line - fact.evidence.line)

    def nearness(number: int) -> tuple[bool, tuple[int, int]]:
        return fact.evidence.page not in parts[number].pages, min(map(distance, parts[number].facts), default=(0, 0))

    if not parts:
        return
    number = min(range(len(parts)), key=nearness)
    part = parts[number]
    in_its_place = (other for other in part.facts if other.field is fact.field and distance(other) == (0, 0))
    item = next(in_its_place, fact).item
    restored = replace(fact, item=item, status=Status.NEEDS_REVIEW, checks=(), doubts=(_NOT_FOUND_AGAIN,))
    parts[number] = replace(part, facts=(*part.facts, restored))
