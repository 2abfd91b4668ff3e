"""The oracle on inputs that are only partly known: it is run at their edges, and what all runs agree on is settled."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from itertools import product
from math import prod
from typing import Any, NamedTuple, TypeVar

from casefacts.programmes.snap.rules.determination import Determination
from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.partly_known import Figure

_Result = TypeVar("_Result")
_Outcome = tuple[bool, Decimal, Decimal, bool]
_MOST_COMBINATIONS = 100

COUNTS_AGAINST = ("earned_income", "unearned_income", "resources")
"""More of these lowers the benefit. More of any other figure raises it."""

Choices = Mapping[str, Sequence[Any]]
"""Inputs with no order, such as who counts. Every combination is tried. The usual value of each comes first."""


class Run(NamedTuple):
    household: Household
    result: Determination


def can_be_tried(choices: Choices) -> bool:
    return prod(map(len, choices.values())) <= _MOST_COMBINATIONS


def payable(result: Determination) -> bool:
    return result.eligible or result.ongoing.eligible


class Possibilities:
    def __init__(
        self, figures: Mapping[str, Figure[Any]], choices: Choices, run: Callable[[Mapping[str, Any]], Run]
    ) -> None:
        self._figures, self._run = figures, run
        self._usual = {name: values[0] for name, values in choices.items()}
        self.results: list[Determination] = []
        unknown = [name for name, figure in figures.items() if not figure.known]
        deciding: set[str] = set()
        ends: dict[tuple[int, ...], tuple[_Outcome, _Outcome]] = {}
        for picks in product(*(range(len(values)) for values in choices.values())):
            chosen = {name: choices[name][pick] for name, pick in zip(choices, picks, strict=True)}
            ends[picks] = self._try_the_edges(chosen, unknown, deciding)
        for position, name in enumerate(choices):
            by_the_rest = defaultdict(set)
            for picks, outcomes in ends.items():
                by_the_rest[picks[:position] + picks[position + 1 :]].add(outcomes)
            if any(len(outcomes) > 1 for outcomes in by_the_rest.values()):
                deciding.add(name)
        self.deciding = [name for name in (*choices, *unknown) if name in deciding]
        """The unknown inputs that could change the verdict, the benefit or the right to expedited service."""
        if self.agreed(_outcome) is None and (not deciding or self.agreed(payable) is None):
            # While the verdict is open, one unknown can hide the effect of another.
            has_medical = any(result.calculation_steps[0].output for result in self.results)  # elderly or disabled
            self.deciding += [n for n in unknown if n not in deciding and (has_medical or n != "medical_expenses")]

    def _try_the_edges(
        self, chosen: dict[str, Any], unknown: Sequence[str], deciding: set[str]
    ) -> tuple[_Outcome, _Outcome]:
        def outcome(values: Mapping[str, Any]) -> _Outcome:
            self.results.append(self._run(values).result)
            return _outcome(self.results[-1])

        worst = chosen | {name: f.most if name in COUNTS_AGAINST else f.least for name, f in self._figures.items()}
        best = chosen | {name: f.least if name in COUNTS_AGAINST else f.most for name, f in self._figures.items()}
        ends = outcome(worst), outcome(best)
        for name in unknown:
            if (outcome(worst | {name: best[name]}), outcome(best | {name: worst[name]})) != ends:
                deciding.add(name)
        return ends

    def agreed(self, of: Callable[[Determination], _Result]) -> _Result | None:
        first, *others = map(of, self.results)
        return first if all(other == first for other in others) else None

    def cautious(self) -> Run:
        """A run to show once the verdict is settled: only proven costs, and for an approval the most income."""
        eligible = self.agreed(payable)
        figures = {
            name: f.most if eligible and name in COUNTS_AGAINST and not f.open_ended else f.least
            for name, f in self._figures.items()
        }
        return self._run(self._usual | figures)


def _outcome(result: Determination) -> _Outcome:
    return payable(result), result.benefit_amount, result.ongoing.benefit_amount, result.eligible and result.expedited
