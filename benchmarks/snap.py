"""Households that one core evaluates in a second, with their steps, beside bare arithmetic in the same run."""

import datetime
import time
from collections.abc import Callable, Sequence
from decimal import Decimal
from math import ceil
from typing import TypeVar

from pydantic import TypeAdapter

from casefacts.programmes.snap.rules.determination import Determination
from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.oracle import evaluate
from casefacts.programmes.snap.rules.policy import find_policy, state_packs
from casefacts.programmes.snap.rules.scenarios import scenarios

DAY = datetime.date(2026, 11, 2)
HOUSEHOLDS_A_STATE = 100
TARGET = 5000

_Item = TypeVar("_Item")


def bare_arithmetic(household: Household) -> int:
    """The baseline: one fixed formula, with no state options, tests, steps or warnings."""
    gross = sum((income.amount or 0 for income in household.income), Decimal(0))
    adjusted = max(0, gross * Decimal("0.8") - 217)
    net = max(0, adjusted - min(769, max(0, household.shelter_costs.rent - Decimal(adjusted) / 2)))
    return max(0, 306 * household.household_size - ceil(net * Decimal("0.3")))


def per_second(work: Callable[[_Item], object], items: Sequence[_Item]) -> float:
    """The best of three, in processor time."""
    times = []
    for _ in range(3):
        started = time.process_time()
        for item in items:
            work(item)
        times.append(time.process_time() - started)
    return len(items) / min(times)


def every_state() -> list[Household]:
    return [
        scenario.household
        for seed, pack_id in enumerate(state_packs())
        for scenario in scenarios(seed, HOUSEHOLDS_A_STATE, find_policy(pack_id, DAY), DAY)
    ]


def main() -> None:
    households = every_state()
    requests = [household.model_dump_json(exclude_defaults=True) for household in households]
    output = TypeAdapter(Determination)
    oracle = per_second(evaluate, households)
    with_json = per_second(lambda text: output.dump_json(evaluate(Household.model_validate_json(text))), requests)
    print(f"{len(households):,} households in every state, a second on one core")
    print(f"  baseline, bare arithmetic  {per_second(bare_arithmetic, households):>9,.0f}")
    print(f"  oracle, with its steps     {oracle:>9,.0f}  ({'meets' if oracle >= TARGET else 'misses'} {TARGET:,})")
    print(f"  oracle, JSON in and out    {with_json:>9,.0f}")


if __name__ == "__main__":
    main()
