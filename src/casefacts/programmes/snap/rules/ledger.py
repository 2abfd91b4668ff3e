"""The working paper of one evaluation: the figures in force, and the steps and warnings written so far."""

from decimal import ROUND_FLOOR, ROUND_HALF_UP, Decimal
from typing import TypeVar

from casefacts.domain.money import Frequency, to_penny
from casefacts.programmes.snap.rules.determination import Rule, Step
from casefacts.programmes.snap.rules.household import Household, Rounding
from casefacts.programmes.snap.rules.pack_format import Dated, Options
from casefacts.programmes.snap.rules.policy import Policy

_Output = TypeVar("_Output", bool, Decimal)


class Ledger:
    def __init__(self, household: Household, policy: Policy) -> None:
        self.household = household
        self.policy = policy
        self.size = household.household_size
        self.elderly_or_disabled = any(member.elderly_or_disabled for member in household.household_members)
        self.steps: dict[int | str, Step] = {}
        self.warnings = list(policy.warnings)
        self.options = policy.options
        if household.overrides.model_fields_set:
            given = household.overrides.model_dump(exclude_none=True, by_alias=False)
            self.options = self.options.model_copy(update={k: given[k] for k in given if k in Options.model_fields})

    def record(self, rule: Rule, output: _Output, formula: str, /, **inputs: bool | Decimal) -> _Output:
        self.steps[rule.step or rule.id] = Step(*rule, inputs, formula, output)
        return output

    def rely_on(self, entry: Dated, what: str) -> None:
        """Warn if a figure that this household's result uses has expired or was never confirmed."""
        if self.household.application_date > entry.confirmed_through:
            self.warnings.append(
                f"{self.policy.state}'s {what} is confirmed only through {entry.confirmed_through} "
                f"and may have expired. {entry.doubt or 'Check it with the state.'}"
            )
        elif entry.doubt:
            self.warnings.append(f"{self.policy.state}'s {what} is unconfirmed. {entry.doubt}")

    def rely_on_option(self, option: str, assumed: str) -> None:
        if option not in self.options.model_fields_set:
            self.warnings.append(f"{assumed}. {self.policy.state}'s own practice is not confirmed.")

    def round(self, amount: Decimal) -> Decimal:
        """7 CFR 273.10(e)(1)(ii)."""
        rounding = self.options.rounding
        if rounding is Rounding.KEEP_CENTS:
            return to_penny(amount)
        return amount.to_integral_value(ROUND_HALF_UP if rounding is Rounding.NEAREST_DOLLAR else ROUND_FLOOR)


def to_month(amount: Decimal, frequency: Frequency, options: Options) -> tuple[Decimal, str]:
    """7 CFR 273.10(c)(2) and (d)(5): the unrounded figure for a month, and the operation in words."""
    if frequency.per_year < 12:
        months = 12 // frequency.per_year
        return amount / months, f" ÷ {months}"
    if frequency is Frequency.MONTHLY:
        return amount, ""
    factor = {
        Frequency.WEEKLY: options.weekly_factor,
        Frequency.FORTNIGHTLY: options.biweekly_factor,
        Frequency.FOUR_WEEKLY: options.weekly_factor / 4,
        Frequency.SEMI_MONTHLY: Decimal(2),
    }[frequency]
    return amount * factor, f" × {factor}"
