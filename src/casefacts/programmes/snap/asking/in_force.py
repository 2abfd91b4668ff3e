"""The SNAP figures in force: as the guide prints them, and for the state and household that a question names."""

import datetime
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

from casefacts.answering.guides import Section
from casefacts.answering.outdated import Limit
from casefacts.domain.errors import InvalidInput, Unavailable
from casefacts.domain.money import Currency, show
from casefacts.programmes.snap.asking.household_named import size_in, state_in
from casefacts.programmes.snap.rules.benefit import CONTRIBUTION_SHARE
from casefacts.programmes.snap.rules.budget import EARNED_INCOME_SHARE
from casefacts.programmes.snap.rules.eligibility import GROSS_PERCENT
from casefacts.programmes.snap.rules.pack_format import for_size
from casefacts.programmes.snap.rules.policy import Policy, find_policy, income_limit
from casefacts.programmes.snap.rules.terms import TIERS, dollars

LIMITS = (
    Limit(
        r"allowable.{0,40}resources|(?:resource|asset) limit",
        "SNAP resource limit",
        ["resource_limit", "resource_limit_elderly_disabled"],
    ),
    Limit(r"homeless shelter deduction", "homeless shelter deduction", ["homeless_deduction"]),
    Limit(r"(?:excess shelter|shelter deduction).{0,40}(?:limit|cap)", "cap on the shelter deduction", ["shelter_cap"]),
)
_SIZES = ("one person", "two", "three", "four", "five", "six", "seven", "eight")
_UTILITIES = "Utility allowances"


def snap_policy(day: datetime.date, own_packs: Path | None, state: str | None = None) -> Policy:
    """Any contiguous state has the federal figures. Outside the years held, the nearest is given, and named."""
    for years in sorted(range(-50, 50), key=abs):
        with suppress(InvalidInput):
            return find_policy(state or "dc", day + datetime.timedelta(days=365 * years), None, own_packs)
    raise Unavailable("No SNAP figures are held.")


def figures_on(day: datetime.date, own_packs: Path | None) -> dict[str, str]:
    policy = snap_policy(day, own_packs)
    area, federal = policy.area, policy.federal
    amounts = {
        "resource_limit": federal.resource_limit,
        "resource_limit_elderly_disabled": federal.resource_limit_elderly_disabled,
        "homeless_deduction": federal.homeless_deduction,
        "shelter_cap": area.shelter_cap,
        "minimum_benefit": area.minimum_benefit,
    }
    by_size = {
        "gross_limits": [income_limit(area.poverty_guideline, GROSS_PERCENT, n + 1) for n in range(len(_SIZES))],
        "net_limits": [income_limit(area.poverty_guideline, 100, n + 1) for n in range(len(_SIZES))],
        "standard_deductions": area.standard_deduction,
        "allotments": area.maximum_allotment.by_size,
    }
    return {
        "snap_year": str(policy.fiscal_year),
        "gross_percent": str(GROSS_PERCENT),
        "earned_percent": f"{EARNED_INCOME_SHARE * 100:.0f}",
        "contribution_percent": f"{CONTRIBUTION_SHARE * 100:.0f}",
        **{name: show(amount, Currency.USD) for name, amount in amounts.items()},
        **{
            name: ", ".join(f"{show(each, Currency.USD)} for {size}" for each, size in zip(row, _SIZES, strict=False))
            for name, row in by_size.items()
        },
    }


def gross_limit(policy: Policy, size: int) -> Decimal:
    """The state's own, where it has one."""
    door = policy.categorical.general
    if not (door and door.gross_percent):
        return income_limit(policy.area.poverty_guideline, GROSS_PERCENT, size)
    printed = policy.categorical.printed_limits.get(door.gross_percent)
    return printed.at(size) if printed else income_limit(policy.categorical_guideline, door.gross_percent, size)


def federal_gross_limit(policy: Policy, size: int) -> Decimal:
    return income_limit(policy.area.poverty_guideline, GROSS_PERCENT, size)


def _standard_deduction(policy: Policy, size: int) -> Decimal:
    offset = policy.standard_deduction_offset
    return for_size(policy.area.standard_deduction, size) + (offset.amount if offset else 0)


# By the name of the list that a section prints.
_BY_SIZE: dict[str, tuple[str, Callable[[Policy, int], Decimal]]] = {
    "{gross_limits}": ("gross income limit", gross_limit),
    "{net_limits}": ("net income limit", lambda policy, size: income_limit(policy.area.poverty_guideline, 100, size)),
    "{allotments}": ("maximum allotment", lambda policy, size: policy.area.maximum_allotment.at(size)),
    "{standard_deductions}": ("standard deduction", _standard_deduction),
}


def particular(question: str, section: Section, day: datetime.date, own_packs: Path | None) -> str | None:
    """A sentence to go before the section, which gives the federal figures."""
    state, size = state_in(question, own_packs), size_in(question)
    policy = snap_policy(day, own_packs, state)
    where = f" in {policy.state}" if state else ""
    if state and section.heading == _UTILITIES and len(policy.utilities.regions) == 1:
        [tiers] = policy.utilities.regions.values()
        listed = "; ".join(f"{TIERS[tier].lower()}, {dollars(for_size(by, size or 1))}" for tier, by in tiers.items())
        return f"The allowances{where}, as confirmed through {policy.utilities.confirmed_through}: {listed}."
    for name, (title, figure) in _BY_SIZE.items():
        if name in section.template and (state or size):
            figure = federal_gross_limit if figure is gross_limit and not state else figure
            return (
                f"For a household of {size or 1}{where}, the {title} is {dollars(figure(policy, size or 1))} a month."
            )
    return None
