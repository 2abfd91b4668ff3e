"""What a decision teaches the office about a wording, and the lessons that the office holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from casefacts.casework.checks.held import Held
from casefacts.casework.services import Services
from casefacts.combining.decided import NONE_OF_THESE, readings_id
from casefacts.combining.typed import is_money
from casefacts.combining.vetting import Standing
from casefacts.domain import decisions as do
from casefacts.domain.decisions import Decision
from casefacts.domain.documents import Document, Kind, Part
from casefacts.domain.errors import NotFound
from casefacts.domain.facts import Fact, Field, Status
from casefacts.domain.lessons import Lesson
from casefacts.learning import tokens
from casefacts.store import lessons
from casefacts.store.lessons import StoredLesson


@dataclass(frozen=True, slots=True)
class Taught:
    lessons: list[Lesson]
    withdrawn: list[Lesson]


def list_lessons(services: Services) -> list[StoredLesson]:
    with services.database.reading() as connection:
        return lessons.every(connection)


def remove_lesson(services: Services, lesson_id: str) -> None:
    with services.database.writing() as connection:
        if not (lesson_id.isalnum() and lessons.remove(connection, lesson_id)):
            raise NotFound("There is no such lesson.")


def taught_by(records: Held, made: Sequence[Decision], present: Standing) -> Taught:
    """No lesson points back to its decision, so what an undone one taught is worked out again."""
    undone = {decision.action.decision_id for decision in made if isinstance(decision.action, do.Undo)}
    withdrawn: list[Lesson] = []
    for number, decision in records.made.items():
        if decision.id in undone:
            without = Held(records.client, records.papers, {n: d for n, d in records.made.items() if n != number})
            withdrawn += _lessons(decision, without.standing())
    # A name that is also an everyday word, and is written in lower case, looks like any other wording.
    name = {word for word in tokens(records.client.name) if len(word) > 2}
    taught = (lesson for decision in made for lesson in _lessons(decision, present))
    return Taught([lesson for lesson in taught if name.isdisjoint(lesson.wording.split())], withdrawn)


def _lessons(decision: Decision, before: Standing) -> Iterator[Lesson]:
    papers = [document for document in before.documents if document.id in decision.documents]
    match decision.action:
        case do.Confirm() | do.Correct() | do.Reject() | do.Pick():
            for part, readings in _fields(papers):
                yield from _on_readings(decision.action, part, readings)
        case do.Supply(field=field, value=value, page=page):
            for part in _on_pages(papers, [page]):
                yield from _typed(part, field, value, part.offered(field))
        case do.AddDebt(amount=amount, settles=settles) if settles:
            for part in _blocked(settles, before):
                yield from _typed(part, Field.BALANCE_OWED, f"{amount:.2f}", part.offered(Field.BALANCE_OWED))
        case do.SetAside(page=page, teach=True):
            parts = _on_pages(papers, [page]) if page else [part for paper in papers for part in paper.parts]
            yield from _on_papers([part for part in parts if not _counts(part)], holds=False)
        case do.Dismiss(blocker_id):
            unknown = [part for part in _blocked(blocker_id, before) if part.kind is Kind.UNKNOWN and not _counts(part)]
            yield from _on_papers(unknown, holds=False)
        case do.BringBack(left_out_id):
            pages = [paper.page for paper in before.case.left_out if paper.id == left_out_id]
            yield from _on_papers(_on_pages(papers, pages), holds=True)


def _blocked(blocker_id: str, before: Standing) -> list[Part]:
    blockers = [blocker for blocker in before.case.blockers if blocker.id == blocker_id]
    papers = [paper for paper in before.documents if paper.id in [blocker.document_id for blocker in blockers]]
    return _on_pages(papers, [blocker.page for blocker in blockers])


def _counts(part: Part) -> bool:
    """A paper with a proven figure is set aside for what it is to this client, not for its wording."""
    return bool(part.transactions) or any(is_money(fact.field) and fact.status.accepted for fact in part.facts)


def _on_pages(papers: Sequence[Document], pages: Sequence[int | None]) -> list[Part]:
    return [part for paper in papers for part in paper.parts if not set(pages).isdisjoint(part.pages)]


def _on_papers(parts: Sequence[Part], *, holds: bool) -> list[Lesson]:
    return [Lesson(part.wording, None, holds) for part in parts if part.wording]


def _fields(papers: Sequence[Document]) -> Iterator[tuple[Part, list[Fact]]]:
    """The rival readings of each field."""
    for part in (part for document in papers for part in document.parts):
        readings: dict[object, list[Fact]] = {}
        for fact in part.facts:
            readings.setdefault((fact.field, fact.item), []).append(fact)
        yield from ((part, facts) for facts in readings.values())


def _on_readings(
    action: do.Confirm | do.Correct | do.Reject | do.Pick, part: Part, readings: list[Fact]
) -> list[Lesson]:
    named = action.option_id if isinstance(action, do.Pick) else action.fact_id
    fact = next((fact for fact in readings if fact.id == named), None)
    offered = [other for other in readings if other.status is not Status.REJECTED]
    if fact is None:
        none = isinstance(action, do.Pick) and named == NONE_OF_THESE and action.item_id == readings_id(readings)
        return _taught(readings[0].field, None, offered) if none else []
    if isinstance(action, do.Reject):
        return _taught(fact.field, None, [fact])
    if isinstance(action, do.Correct) and action.value != fact.value:
        rival = next((other for other in readings if other.value == action.value), None)
        return _taught(fact.field, rival.wording, offered) if rival else _typed(part, fact.field, action.value, offered)
    return _taught(fact.field, fact.wording, offered)


def _typed(part: Part, field: Field, value: str, offered: Sequence[Fact]) -> list[Lesson]:
    """A figure that is not on the page teaches nothing. One printed twice does not say which wording is right."""
    wordings = [wording for amount, wording in part.worded_amounts if amount == value]
    return _taught(field, wordings[0] if len(wordings) == 1 else None, offered) if wordings else []


def _taught(field: Field, right: str | None, wrong: Sequence[Fact]) -> list[Lesson]:
    taught = {fact.wording: False for fact in wrong} | {right: True}
    return [Lesson(wording, field, holds) for wording, holds in taught.items() if wording and _says_something(wording)]


def _says_something(wording: str) -> bool:
    return any(map(str.isalpha, wording))
