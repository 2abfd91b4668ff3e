"""How often money comes, judged from its dates, and what that makes it in a month."""

import datetime
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import pairwise
from statistics import median_low

from casefacts.domain.kinds import IncomeKind
from casefacts.domain.money import Frequency

AVERAGED_DAYS = 183
ANY_CYCLE = (Frequency.MONTHLY, Frequency.FOUR_WEEKLY, Frequency.FORTNIGHTLY, Frequency.WEEKLY)
USUAL_CYCLE = {
    IncomeKind.UNIVERSAL_CREDIT: Frequency.MONTHLY,
    IncomeKind.ESA: Frequency.FORTNIGHTLY,
    IncomeKind.JSA: Frequency.FORTNIGHTLY,
    IncomeKind.INCOME_SUPPORT: Frequency.FORTNIGHTLY,
    IncomeKind.PIP: Frequency.FOUR_WEEKLY,
    IncomeKind.DLA: Frequency.FOUR_WEEKLY,
    IncomeKind.ATTENDANCE_ALLOWANCE: Frequency.FOUR_WEEKLY,
    IncomeKind.OTHER_DISABILITY_BENEFIT: Frequency.FOUR_WEEKLY,
    IncomeKind.CHILD_BENEFIT: Frequency.FOUR_WEEKLY,
    IncomeKind.CARERS_ALLOWANCE: Frequency.FOUR_WEEKLY,
    IncomeKind.STATE_PENSION: Frequency.FOUR_WEEKLY,
    IncomeKind.PENSION_CREDIT: Frequency.FOUR_WEEKLY,
    IncomeKind.SOCIAL_SECURITY: Frequency.MONTHLY,
    IncomeKind.SSDI: Frequency.MONTHLY,
    IncomeKind.SSI: Frequency.MONTHLY,
    IncomeKind.VA_COMPENSATION: Frequency.MONTHLY,
}


def days_in(frequency: Frequency) -> float:
    return 365.25 / frequency.per_year


def cycles(days: Iterable[datetime.date]) -> tuple[Frequency, ...]:
    """Every cycle that the dates fit. A payment can come a few days early before a holiday."""
    dates = sorted(set(days))
    gaps = [(later - earlier).days for earlier, later in pairwise(dates)]
    usual = median_low(gaps) if gaps else 0
    if 5 <= usual <= 9:
        return (Frequency.WEEKLY,)
    if 12 <= usual <= 17:
        twice_a_month = len(gaps) > 1 and 14 < sum(gaps) / len(gaps) < 17 and gaps.count(14) * 2 < len(gaps)
        return (Frequency.SEMI_MONTHLY if twice_a_month else Frequency.FORTNIGHTLY,)
    if not 24 <= usual <= 35:
        return ()
    if set(gaps) == {28} and len(gaps) > 1:
        return (Frequency.FOUR_WEEKLY,)
    if len({day.day for day in dates}) == 1 or sum(gaps) >= 29.5 * len(gaps):
        return (Frequency.MONTHLY,)
    return Frequency.MONTHLY, Frequency.FOUR_WEEKLY


def mean(amounts: Sequence[Decimal]) -> Decimal:
    return sum(amounts, Decimal(0)) / len(amounts)


def in_words(frequency: Frequency) -> str:
    return frequency.replace("_", "-")
