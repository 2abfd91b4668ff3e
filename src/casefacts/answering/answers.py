"""What a question gets back."""

import datetime
from dataclasses import dataclass
from enum import StrEnum, auto

from casefacts.domain.assessment import Outcome
from casefacts.domain.facts import Status
from casefacts.domain.manuals import Programme

CITED = 5
LONGEST_ANSWER = 700
"""Characters, of an answer from the guides or the manuals."""


class Kind(StrEnum):
    CLIENT = auto()  # answered from their case
    PAPERS = auto()  # a search of their papers
    CHECK = auto()  # on the figures that the question states
    LIMIT = auto()  # a figure that is held as dated data
    MANUALS = auto()  # a rule, from a guide or a manual
    UNCOVERED = auto()


@dataclass(frozen=True, slots=True)
class Understood:
    """How the question was taken."""

    kind: Kind
    programme: Programme | None
    as_words: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Citation:
    source: str
    """The name of the file, or of the built-in guide."""
    page: int
    text: str
    sentence: str
    """The part of `text` that best matches the question."""
    source_id: str
    start: int
    """The first of its pieces in a manual, or of its lines in a client's paper."""
    length: int
    section: str = ""
    date: datetime.date | None = None
    built_in: bool = False
    status: Status | None = None
    """Of a figure in a client's case."""
    caution: str | None = None
    """Why it may be out of date."""
    url: str = ""


@dataclass(frozen=True, slots=True)
class Check:
    """What the rules make of the figures in a question."""

    programme: Programme
    figures: dict[str, str]
    """As they were understood, by the checker's names for them."""
    overall_result: Outcome | None = None
    """None while something that the question states is unclear."""
    url: str = ""
    unclear: tuple[str, ...] = ()
    """The words of the question that the figures leave out, and that could change the result."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    answered: bool
    answer: str
    citations: tuple[Citation, ...] = ()
    nearest: tuple[Citation, ...] = ()
    """When nothing answers the question, the passages that came closest."""
    method: str = "passages"
    """Where `answer` is from: `passages`, `rules` or `model`."""
    check: Check | None = None
    warnings: tuple[str, ...] = ()
    model_note: str | None = None
    understood: Understood | None = None
