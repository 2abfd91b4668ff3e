"""A file's new reading, joined to its last one so that every decision still finds its fact."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from casefacts.combining.decided import NONE_OF_THESE, standing
from casefacts.combining.typed import is_money
from casefacts.domain.decisions import Confirm, Correct, Decision, Pick, Reject
from casefacts.domain.documents import Document, FileStatus, Part
from casefacts.domain.facts import Fact, Status

_NOT_FOUND_AGAIN = "only an earlier reading of the file found it"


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
    old, new = _facts(earlier), _facts(document.parts)
    old_ids = _old_ids(old, new, rejected)
    parts = [
        replace(part, facts=tuple(replace(fact, id=old_ids.get(fact.id, fact.id)) for fact in part.facts))
        for part in document.parts
    ]
    for lost in sorted(vouched_for & (old.keys() - new.keys() - set(old_ids.values()))):
        _restore(old[lost], parts)
    return replace(document, parts=tuple(parts))


def _facts(parts: Sequence[Part]) -> dict[str, Fact]:
    return {fact.id: fact for part in parts for fact in part.facts}


def _old_ids(old: dict[str, Fact], new: dict[str, Fact], rejected: set[str]) -> dict[str, str]:
    """By new id. The closest likeness is tried first."""
    likenesses: list[Callable[[Fact], object]] = [
        lambda fact: (fact.field, fact.value, fact.evidence.page, fact.evidence.line),
        lambda fact: (fact.field, fact.value),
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
