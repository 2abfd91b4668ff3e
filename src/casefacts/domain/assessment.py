"""The answer to a check. Every topic gives this envelope, and may subclass it to add its own detail."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

from casefacts.domain.money import Country, Number
from casefacts.domain.review import ReviewItem, Source


class Topic(StrEnum):
    """What can be checked."""

    # The one list of programmes. A line gives a topic's name, its folder, its country and what its check is called.
    # That is also its heading on pages, unless one follows.
    DRO_ELIGIBILITY = "dro_eligibility", "debt", Country.GB, "DRO", "DRO eligibility"
    BANKRUPTCY_ELIGIBILITY = "bankruptcy_eligibility", "debt", Country.GB, "bankruptcy", "Bankruptcy eligibility"
    SNAP_ELIGIBILITY = "snap_eligibility", "snap", Country.US, "SNAP", "SNAP eligibility"
    VA_FORM_SELECTION = "va_form_selection", "va", Country.US, "VA review", "VA form selection"

    programme: str
    country: Country
    called: str
    heading: str

    def __new__(
        cls, name: str, programme: str = "", country: Country = Country.GB, called: str = "", heading: str = ""
    ) -> "Topic":
        topic = str.__new__(cls, name)
        topic._value_, topic.programme, topic.country, topic.called = name, programme, country, called
        topic.heading = heading or called
        return topic


PROGRAMMES = {topic.programme: topic.country for topic in Topic}
"""Each one's folder and country."""
PROGRAMME_NAMES = {topic.programme: topic.called for topic in Topic} | {"debt": "Debt", "va": "VA"}
"""A programme goes by the name of its check, except for two that cover more than that."""


class Outcome(StrEnum):
    ELIGIBLE = auto()
    NEAR_MISS = auto()
    NOT_ELIGIBLE = auto()
    REQUIRES_REVIEW = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Criterion:
    criterion: str
    title: str
    status: Outcome
    explanation: str
    citation: str
    threshold_name: str | None = None
    threshold_value: Number | None = None
    operator: str | None = None
    client_value: Number | None = None
    """What counts toward the limit, where that is one known figure. Otherwise see `low` and `high`."""
    low: Number | None = None
    high: Number | None = None
    known_subtotal: Number | None = None
    """What the papers read so far add up to, while another file leaves the total unknown."""
    gap: Number | None = None
    overridden: bool = False
    evidence: tuple[Source, ...] = ()


@dataclass(frozen=True, slots=True)
class Strategy:
    description: str
    actions: tuple[str, ...]
    likelihood: Literal["high", "medium", "low"]


@dataclass(frozen=True, slots=True)
class NearMiss:
    threshold_name: str
    tolerance: Number
    gap: Number
    strategies: tuple[Strategy, ...]


@dataclass(frozen=True, slots=True)
class Recommendation:
    type: str
    priority: Literal["high", "medium", "low"]
    action: str
    steps: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Unconfirmed:
    """A condition that nobody has answered yet. `id` names the interview answer that settles it."""

    id: str
    question: str


@dataclass(frozen=True, kw_only=True)
class Assessment:
    topic: Topic
    as_of: datetime.date
    overall_result: Outcome
    headline: str
    """The verdict in a few words, for pages, alerts and exports. Never a bare "eligible" while provisional."""
    answer: str
    confidence: float
    criteria: tuple[Criterion, ...]
    rule_version: str
    provisional: bool = False
    to_confirm: tuple[Unconfirmed, ...] = ()
    near_misses: tuple[NearMiss, ...] = ()
    recommendations: tuple[Recommendation, ...] = ()
    review_items: tuple[ReviewItem, ...] = ()
    queue: tuple[str, ...] | None = None
    """The ids of every question and blocker that awaits the adviser, weightiest first. None with no papers."""
    sources: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    client_id: str | None = None
    model_note: str | None = None


def overall(criteria: Iterable[Criterion], review_items: Iterable[ReviewItem] = ()) -> Outcome:
    """The worst of the criteria. A near miss never reads as qualifying."""
    statuses = {criterion.status for criterion in criteria}
    if Outcome.NOT_ELIGIBLE in statuses:
        return Outcome.NOT_ELIGIBLE
    if statuses & {Outcome.REQUIRES_REVIEW, Outcome.NEAR_MISS} or any(i.could_change_outcome for i in review_items):
        return Outcome.REQUIRES_REVIEW
    return Outcome.UNKNOWN if Outcome.UNKNOWN in statuses else Outcome.ELIGIBLE
