"""The working paper of one evaluation: the figures in force, and the steps and warnings written so far."""

from decimal import ROUND_FLOOR, ROUND_HALF_UP, Decimal
from typing import TypeVar

from casefacts.domain.dates import us_date
from casefacts.domain.money import Frequency, to_penny
from casefacts.programmes.snap.rules.determination import Rule, Step
from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.pack_format import Dated, Options
from casefacts.programmes.snap.rules.policy import Policy
from casefacts.programmes.snap.rules.sharing import Sharing
from casefacts.programmes.snap.rules.terms import NoncitizenIncome, Rounding

_TO_DOLLARS = {Rounding.NEAREST_DOLLAR: ROUND_HALF_UP, Rounding.DROP_CENTS: ROUND_FLOOR, Rounding.KEEP_CENTS: None}
_Output = TypeVar("_Output", bool, Decimal)


class Ledger:
    def __init__(self, household: Household, policy: Policy) -> None:
        self.household = household
        self.policy = policy
        method = household.overrides.noncitizen_income or (policy.noncitizen_income and policy.noncitizen_income.method)
        self.sharing = Sharing(household.household_members, method or NoncitizenIncome.PRORATE)
        self.members = self.sharing.eligible
        self.size = len(self.members)
        self.elderly_or_disabled = any(member.elderly_or_disabled for member in self.members)
        self.not_computed: list[str] = []
        self.steps: dict[int | str, Step] = {}
        self.warnings = list(policy.warnings)
        self.options = policy.options
        if household.overrides.model_fields_set:
            given = household.overrides.model_dump(exclude_none=True, by_alias=False)
            self.options = self.options.model_copy(update={k: given[k] for k in given if k in Options.model_fields})
        self._to_dollars = _TO_DOLLARS[self.options.rounding]

    def record(self, rule: Rule, output: _Output, formula: str, /, **inputs: bool | Decimal) -> _Output:
        number, rule_id, title, citation = rule
        self.steps[number or rule_id] = Step(number, rule_id, title, citation, inputs, formula, output)
        return output

    def rely_on(self, entry: Dated, what: str) -> None:
        """Warn if a figure that this household's result uses has expired or was never confirmed."""
        if self.household.application_date > entry.confirmed_through:
            self.warnings.append(
                f"{self.policy.state}'s {what} is confirmed only through {us_date(entry.confirmed_through)} "
                f"and may have expired. {entry.doubt or 'Check it with the state.'}"
            )
        elif entry.doubt:
            self.warnings.append(f"{self.policy.state}'s {what} is unconfirmed. {entry.doubt}")

    def rely_on_option(self, option: str, assumed: str) -> None:
        if option not in self.options.model_fields_set:
            self.warnings.append(f"{assumed}. {self.policy.state}'s own practice is not confirmed.")

    def round(self, amount: Decimal) -> Decimal:
        """7 CFR 273.10(e)(1)(ii)."""
        return amount.to_integral_value(self._to_dollars) if self._to_dollars else to_penny(amount)


def to_month(amount: Decimal, frequency: Frequency, options: Options) -> tuple[Decimal, str]:
    """7 CFR 273.10(c)(2) and (d)(5): the unrounded figure for a month, and the operation in words."""
    if frequency.per_year < 12:
        months = Decimal(12) / frequency.per_year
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
