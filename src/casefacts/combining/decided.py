"""Documents as they stand once the adviser has confirmed, corrected or rejected their facts."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from casefacts.combining.rows import with_rows_corrected
from casefacts.domain.decisions import Confirm, Correct, CorrectRow, Decision, Pick, Reject, SetAside, Supply, Undo
from casefacts.domain.documents import Document, Part
from casefacts.domain.facts import Evidence, Fact, Field, Method, Status

NONE_OF_THESE = "none"


def digest(*things: object) -> str:
    return hashlib.sha256("\x1f".join(map(str, things)).encode()).hexdigest()[:20]


def readings_id(facts: Iterable[Fact]) -> str:
    """The id of the question about which of a field's readings is right."""
    return digest("readings", *sorted(fact.id for fact in facts))


def standing(decisions: Sequence[Decision]) -> list[Decision]:
    """Those that have not been undone, oldest first."""
    undone = {decision.action.decision_id for decision in decisions if isinstance(decision.action, Undo)}
    return [d for d in decisions if d.id not in undone and not isinstance(d.action, Undo)]


def apply_decisions(documents: Iterable[Document], decisions: Sequence[Decision]) -> tuple[Document, ...]:
    """Files that were set aside are left out. Applying the same decisions twice changes nothing more."""
    live = standing(decisions)
    aside = {(d.action.document_id, d.action.page) for d in live if isinstance(d.action, SetAside)}
    kept = [_without_pages(document, aside) for document in documents if (document.id, None) not in aside]
    for decision in live:
        if isinstance(decision.action, CorrectRow):
            kept = with_rows_corrected(kept, decision.action, decision.signature)
    about: dict[str, list[tuple[int, Decision]]] = defaultdict(list)
    for order, decision in enumerate(live):
        for subject in _subjects(decision):
            about[subject].append((order, decision))
    return tuple(_decided(document, about) for document in kept) if about else tuple(kept)


def _without_pages(document: Document, aside: set[tuple[str, int | None]]) -> Document:
    if not (pages := {page for document_id, page in aside if document_id == document.id}):
        return document
    return replace(
        document,
        parts=tuple(part for part in document.parts if pages.isdisjoint(part.pages)),
        pages=tuple(replace(page, problem=None) if page.number in pages else page for page in document.pages),
    )


def without_copies(documents: Sequence[Document], decisions: Sequence[Decision]) -> list[Document]:
    """Of a file that is held under two names, the copy that the adviser has worked on stands."""
    quoted = {document_id for decision in standing(decisions) for document_id in decision.documents}
    worked_on = {document.sha256 for document in documents if document.id in quoted and document.sha256}
    return [document for document in documents if document.id in quoted or document.sha256 not in worked_on]


def _subjects(decision: Decision) -> list[str]:
    match decision.action:
        case Confirm(fact_id) | Correct(fact_id) | Reject(fact_id):
            return [fact_id]
        case Pick(item_id, option_id):
            return [item_id if option_id == NONE_OF_THESE else option_id]
        case Supply(document_id):
            return [document_id, decision.id]
    return []


def _decided(document: Document, about: dict[str, list[tuple[int, Decision]]]) -> Document:
    parts = list(document.parts)
    for _, decision in about.get(document.id, ()):
        if isinstance(decision.action, Supply):
            _supply(parts, decision, decision.action)
    return replace(document, parts=tuple(_decided_part(part, about) for part in parts))


def _supply(parts: list[Part], decision: Decision, supply: Supply) -> None:
    on_page = [number for number, part in enumerate(parts) if supply.page in part.pages]
    if not on_page or any(fact.id == decision.id for number in on_page for fact in parts[number].facts):
        return
    number = min(on_page, key=lambda n: parts[n].accepted(supply.field) is not None)
    evidence = Evidence(supply.page, supply.value, None, 1, "")
    fact = Fact(decision.id, supply.field, supply.value, Status.CONFIRMED, Method.ADVISER, evidence)
    parts[number] = replace(parts[number], facts=(*parts[number].facts, fact))


def _decided_part(part: Part, about: dict[str, list[tuple[int, Decision]]]) -> Part:
    rivals: dict[tuple[Field, str | None], list[Fact]] = defaultdict(list)
    for fact in part.facts:
        rivals[fact.field, fact.item].append(fact)
    changed: dict[str, Fact] = {}
    for facts in rivals.values():
        subjects = [fact.id for fact in facts]
        if any(fact.status is Status.NEEDS_REVIEW for fact in facts):
            subjects.append(readings_id(facts))
        for _, decision in sorted(entry for subject in subjects for entry in about.get(subject, ())):
            changed |= {fact.id: _after(changed.get(fact.id, fact), decision) for fact in facts}
    if not changed:
        return part
    decided = tuple(changed.get(fact.id, fact) for fact in part.facts)
    settled = {fact.field for fact in decided if fact.status.accepted}
    in_question = dict.fromkeys([*part.open_fields, *(fact.field for fact in changed.values())])
    return replace(part, facts=decided, open_fields=tuple(field for field in in_question if field not in settled))


def _after(fact: Fact, decision: Decision) -> Fact:
    """One reading of a field, after a decision about it or about a rival reading."""
    match decision.action:
        case Reject(fact_id):
            return _rejected(fact) if fact_id == fact.id else fact
        case Confirm(fact.id) | Pick(_, fact.id):
            return _confirmed(fact, f"confirmed by {decision.signature}")
        case Supply() if decision.id == fact.id:
            return _confirmed(fact, f"typed in by {decision.signature}")
        case Correct(fact.id, value, frequency):
            frequency = frequency or fact.frequency
            corrected = replace(fact, value=value, frequency=frequency, method=Method.ADVISER, checks=())
            return _confirmed(corrected, f"corrected by {decision.signature}")
    return _rejected(fact)


def _confirmed(fact: Fact, check: str) -> Fact:
    return replace(fact, status=Status.CONFIRMED, doubts=(), checks=tuple(dict.fromkeys([*fact.checks, check])))


def _rejected(fact: Fact) -> Fact:
    return replace(fact, status=Status.REJECTED)
