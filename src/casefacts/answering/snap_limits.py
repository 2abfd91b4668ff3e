"""The SNAP figure for the state and the size of household that a question names."""

import datetime
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path

from casefacts.answering.guides import Section
from casefacts.answering.limits import snap_policy
from casefacts.answering.stated.snap import size_in, state_in
from casefacts.programmes.snap.rules.eligibility import GROSS_PERCENT
from casefacts.programmes.snap.rules.pack_format import for_size
from casefacts.programmes.snap.rules.policy import Policy, income_limit
from casefacts.programmes.snap.rules.terms import TIERS, dollars

_UTILITIES = "Utility allowances"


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


def particular_figure(question: str, section: Section, day: datetime.date, own_packs: Path | None) -> str | None:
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
