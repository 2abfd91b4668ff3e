"""Where the client stands: the verdict and its reasons, what is missing and what is urgent."""

from collections.abc import Sequence

from casefacts.answering.from_case.asked import Asked
from casefacts.answering.from_case.telling import Position, Told, told
from casefacts.domain.case import Chase
from casefacts.domain.manuals import Programme

_MOST_LISTED = 6


def not_checked(position: Position) -> Told:
    said = f"That is not checked here. For this client casefacts makes only the {position.result.topic.called} check."
    return told("a scheme that is not checked", [said], known=False)


def is_another_scheme(position: Position, asked: Asked, programme: Programme | None) -> bool:
    own = position.result.topic.programme
    return programme != own if programme else any(thing.income for thing in asked.things.values())


def verdict(position: Position, *sentences: str) -> Told:
    """The result's own words, unless others are given."""
    result, name = position.result, position.result.topic.called
    first, *rest = sentences or [result.answer]
    sources = [source for criterion in result.criteria for source in criterion.evidence[:1]]
    return told(f"the {name} result, and why", [f"{name} check: {first}", *rest], sources)


def missing(position: Position, asked: Asked, chase: Sequence[Chase] = ()) -> Told:
    case, result = position.case, position.result
    groups = {
        "Ask for": [each.request for each in chase],
        "Not dealt with": [each.reason for each in case.blockers],
        "To decide": [each.question for each in result.review_items],
        "To ask the client": [each.question for each in result.to_confirm],
    }
    said = [f"{name}: {_some(items)}" for name, items in groups.items() if items]
    none = "No paper or figure is known to be missing." if not (chase or case.blockers) else ""
    return told("what is missing", [none, *said], [source for each in chase for source in each.sources[:1]])


def urgent(position: Position, asked: Asked) -> Told:
    return told("deadlines", [position.result.answer, *(each.action for each in position.result.recommendations)])


def _some(items: list[str]) -> str:
    shown = [item if item.endswith((".", "?")) else f"{item}." for item in items[:_MOST_LISTED]]
    return " ".join([*shown, *[f"And {len(items) - _MOST_LISTED} more."] * (len(items) > _MOST_LISTED)])
