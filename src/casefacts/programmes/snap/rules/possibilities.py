"""The oracle on inputs that are only partly known: it is run at their edges, and what all runs agree on is settled."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any, NamedTuple, TypeVar

from casefacts.programmes.snap.rules.determination import Determination
from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.partly_known import Figure

_Result = TypeVar("_Result")

COUNTS_AGAINST = ("earned_income", "unearned_income", "resources")
"""More of these lowers the benefit. More of any other input raises it."""


class Run(NamedTuple):
    household: Household
    result: Determination


class Possibilities:
    def __init__(self, figures: Mapping[str, Figure[Any]], run: Callable[[Mapping[str, Any]], Run]) -> None:
        self._figures, self._run = figures, run
        worst = {name: f.most if name in COUNTS_AGAINST else f.least for name, f in figures.items()}
        best = {name: f.least if name in COUNTS_AGAINST else f.most for name, f in figures.items()}
        at_worst, at_best = run(worst).result, run(best).result
        self.results = [at_worst, at_best]
        self.deciding: list[str] = []
        """The unknown inputs that could change the verdict, the benefit or the right to expedited service."""
        unknown = [name for name, figure in figures.items() if not figure.known]
        for name in unknown:
            better, worse = run(worst | {name: best[name]}).result, run(best | {name: worst[name]}).result
            self.results += [better, worse]
            if _outcome(better) != _outcome(at_worst) or _outcome(worse) != _outcome(at_best):
                self.deciding.append(name)
        if self.agreed(_outcome) is None and (not self.deciding or self.agreed(lambda r: r.eligible) is None):
            # While the verdict is open, one unknown can hide the effect of another.
            self.deciding += [name for name in unknown if name not in self.deciding]

    def agreed(self, of: Callable[[Determination], _Result]) -> _Result | None:
        first, *others = map(of, self.results)
        return first if all(other == first for other in others) else None

    def cautious(self) -> Run:
        """A run to show once the verdict is settled: only proven costs, and for an approval the most income."""
        eligible = self.agreed(lambda result: result.eligible)
        return self._run(
            {
                name: f.most if eligible and name in COUNTS_AGAINST and not f.open_ended else f.least
                for name, f in self._figures.items()
            }
        )


def _outcome(result: Determination) -> tuple[bool, Decimal, bool]:
    return result.eligible, result.benefit_amount, result.eligible and result.expedited
