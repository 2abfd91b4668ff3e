"""The figures and circumstances that a question states, as the boxes of a checker."""

from dataclasses import dataclass, field
from decimal import Decimal

from casefacts.domain.money import to_penny


@dataclass
class Stated:
    boxes: dict[str, str] = field(default_factory=dict)
    """By the checker's names for them."""
    unclear: list[str] = field(default_factory=list)
    """The question's words that no box holds, and that could change the result. While there are any, there is none."""
    notes: list[str] = field(default_factory=list)
    """How a box was worked out."""


def as_typed(amount: Decimal) -> str:
    return str(to_penny(amount)).removesuffix(".00")
