"""What advisers have taught about a wording. A lesson holds no name, amount or reference, and belongs to no client."""

from dataclasses import dataclass

from casefacts.domain.facts import Field


@dataclass(frozen=True, slots=True)
class Lesson:
    """Of two lessons on one wording and field, the later stands."""

    wording: str
    """A `Fact.wording` or, where there is no field, a `Part.wording`."""
    field: Field | None
    holds: bool
    """Whether a figure so worded is that field or, with no field, whether a paper so worded bears on a case."""
