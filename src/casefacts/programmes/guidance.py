"""What each programme's `asking/` folder adds to an answer: its figures in force, and its check on stated figures."""

import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol, cast

from casefacts.answering.guides import Section, sections
from casefacts.answering.outdated import Limit
from casefacts.answering.stated import Stated
from casefacts.domain.assessment import Assessment
from casefacts.domain.documents import FileStatus
from casefacts.domain.manuals import Manual, Piece, Programme
from casefacts.programmes.registry import module_of


class InForce(Protocol):
    """`asking/in_force.py`, which a programme has if its guides give figures."""

    LIMITS: tuple[Limit, ...]

    def figures_on(self, day: datetime.date, own_packs: Path | None, /) -> dict[str, str]:
        """By the names that its guides give in braces."""

    def particular(self, question: str, section: Section, day: datetime.date, own_packs: Path | None, /) -> str | None:
        """What the section comes to for the household or the date in the question."""


class Checker(Protocol):
    """`asking/stated.py`, which a programme has if the figures in a question can be checked."""

    WHILE_UNCLEAR: tuple[str, ...]
    """Sentences to give in place of a verdict, with the name of each figure in braces."""

    def boxes_in(self, question: str, today: datetime.date, own_packs: Path | None, /) -> Stated: ...

    def request_from(self, boxes: dict[str, str], /) -> dict[str, Any]: ...

    def explained(
        self, result: Assessment, boxes: dict[str, str], today: datetime.date, own_packs: Path | None, /
    ) -> list[str]: ...


def in_force_for(programme: Programme) -> InForce | None:
    return cast(InForce | None, module_of(programme, "asking.in_force"))


def checker_of(programme: Programme) -> Checker:
    return cast(Checker, module_of(programme, "asking.stated"))


def limits_of(programme: Programme | None) -> tuple[Limit, ...]:
    in_force = in_force_for(programme) if programme else None
    return in_force.LIMITS if in_force else ()


@lru_cache(maxsize=2)
def figures_on(day: datetime.date, own_packs: Path | None) -> dict[str, str]:
    every = filter(None, map(in_force_for, Programme))
    return {name: shown for each in every for name, shown in each.figures_on(day, own_packs).items()}


@lru_cache(maxsize=2)
def guides(day: datetime.date, own_packs: Path | None) -> dict[Manual, tuple[Piece, ...]]:
    """Each as a manual, to be read from end to end."""
    made: dict[Manual, tuple[Piece, ...]] = {}
    for each in sections():
        guide = Manual(
            each.guide,
            each.source,
            FileStatus.READ,
            title=each.title,
            programme=each.programme,
            date=day,
            built_in=True,
        )
        made[guide] = (
            *made.get(guide, [Piece(f"{each.title}\n", 1, is_heading=True)]),
            Piece(f"{each.heading}\n", 1, each.heading, is_heading=True),
            Piece(f"{each.cited(day, figures_on(day, own_packs)).text}\n", 1, each.heading),
        )
    return made
