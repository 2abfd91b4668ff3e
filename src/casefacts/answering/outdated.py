"""Finds where a manual gives a limit as anything but the figure in force."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from casefacts.domain.money import parse_typed

AMOUNT = re.compile(r"[£$]\d{1,3}(?:,\d{3}|\d){0,3}(?:\.\d\d)?k?\b")
_CLAUSE = re.compile(r"[^;\n]+?(?:\.\s|;|\n|$)")
_SETS_A_LIMIT = re.compile(
    r"maximum|limit|exceed|less than|more than|or less|up to|under|below|cap|set at|deduction of", re.I
)
_OTHER_SUBJECT = re.compile(r"bankrupt|\bIVA|voluntary arrangement|administration order|for example", re.I)


class Limit(NamedTuple):
    subject: str
    """A pattern for the words that name it."""
    title: str
    figures: list[str]
    """The names of the figures in force, any of which a manual may give."""


@dataclass(frozen=True, slots=True)
class Stale:
    limits: dict[str, tuple[str, str]]
    """By title, the figure that a manual gives and the one in force."""

    @property
    def caution(self) -> str:
        said = (f"It gives {old}, but the {name} in force is {now}." for name, (old, now) in self.limits.items())
        return " ".join(["Possibly out of date.", *said])

    @property
    def leading(self) -> str:
        said = (f"The {name} in force is {now}, and not {old}." for name, (old, now) in self.limits.items())
        return " ".join(said)


def out_of_date(text: str, limits: Sequence[Limit], figures: dict[str, str]) -> Stale | None:
    """A clause is about the first of the limits that it names."""
    cautions = {}
    paragraphs = [paragraph for paragraph in text.split("\n") if not _OTHER_SUBJECT.search(paragraph)]
    for clause in _CLAUSE.findall("\n".join(paragraphs)):
        stated = AMOUNT.findall(clause)
        if not (stated and _SETS_A_LIMIT.search(clause)):
            continue
        for subject, title, names in limits:
            if re.search(subject, clause, re.IGNORECASE):
                current = [figures[name] for name in names]
                if not _values(stated) & _values(current):
                    cautions[title] = (stated[-1], " or ".join(current))
                break
    return Stale(cautions) if cautions else None


def _values(amounts: list[str]) -> set[object]:
    found: set[object] = set()
    for amount in amounts:
        with suppress(ValueError):
            found.add(parse_typed(amount))
    return found
