"""Runs a rule through every answer that its unanswered questions could get.

So a rule is written as if all were known, and the questions to ask are just those that it reaches and that matter.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

_Outcome = TypeVar("_Outcome")
_Answer = TypeVar("_Answer")


class _Unanswered(Exception):
    def __init__(self, question: str, possible: Sequence[Any]) -> None:
        self.question, self.possible = question, possible


class Supposing:
    def __init__(self, supposed: Mapping[str, Any]) -> None:
        self._supposed = supposed

    def answer(self, question: str, given: _Answer | None, possible: Sequence[_Answer]) -> _Answer:
        """`possible` starts with the usual answer. What follows only from another is not asked until that is given."""
        if given is not None:
            return given
        if question not in self._supposed:
            raise _Unanswered(question, possible)
        supposed: _Answer = self._supposed[question]
        return supposed


class Branches(NamedTuple, Generic[_Outcome]):
    outcomes: list[_Outcome]
    """The first follows from the usual answers."""
    questions: list[str]


def explore(rule: Callable[[Supposing], _Outcome], supposed: Mapping[str, Any] | None = None) -> Branches[_Outcome]:
    supposed = supposed or {}
    try:
        return Branches([rule(Supposing(supposed))], [])
    except _Unanswered as unanswered:
        question, possible = unanswered.question, unanswered.possible
    usual, *others = (explore(rule, {**supposed, question: answer}) for answer in possible)
    matters = any(set(other.outcomes) != set(usual.outcomes) for other in others)
    outcomes = dict.fromkeys(outcome for branch in (usual, *others) for outcome in branch.outcomes)
    return Branches(list(outcomes), [question] * matters + usual.questions)
