"""Step 2: each income as it really comes, made into the part of a month's income that counts."""

from decimal import Decimal
from typing import NamedTuple

from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import ZERO, Frequency, to_penny
from casefacts.programmes.snap.rules import determination as rules
from casefacts.programmes.snap.rules.household import Income
from casefacts.programmes.snap.rules.sharing import Treatment
from casefacts.programmes.snap.rules.terms import IncomeType, Rounding
from casefacts.programmes.snap.rules.working_paper import Ledger, to_month

_FACTOR_OPTIONS = {
    Frequency.WEEKLY: "weekly_factor",
    Frequency.FOUR_WEEKLY: "weekly_factor",
    Frequency.FORTNIGHTLY: "biweekly_factor",
}
_TITLES = {
    IncomeType.EARNED: "Wages",
    IncomeType.SELF_EMPLOYMENT: "Self-employment",
    IncomeType.BOARD: "Board",
    IncomeType.UNEARNED: "Other income",
}


class Monthly(NamedTuple):
    earned: Decimal
    unearned: Decimal
    more_at_gross_test: Decimal


def monthly_income(ledger: Ledger) -> Monthly:
    wages = business = unearned = excluded = more = ZERO
    terms = []
    for income in ledger.household.income:
        exact, term = _for_a_month(ledger, income)
        amount = whole = ledger.round(exact)
        if income.type is IncomeType.EXCLUDED:
            excluded += amount
            continue
        if income.member_id:
            amount, term = _counted(ledger, income, income.member_id, whole, term)
            if ledger.sharing.treatment(income.member_id) is Treatment.WHOLE_FOR_GROSS_TEST and amount > 0:
                more += whole - amount
        elif amount and ledger.sharing.left_out:
            ledger.warnings.append("Income that names no member was counted whole, though someone is left out.")
        terms.append(term)
        if income.type is IncomeType.EARNED:
            wages += amount
        elif income.type is IncomeType.UNEARNED:
            unearned += amount
        else:
            business += amount
    # One business's loss offsets another's profit, but not wages: 7 CFR 273.11(a)(2).
    earned = wages + max(ZERO, business)
    formula = " + ".join(terms) or "No income"
    ledger.record(rules.CONVERSION, earned + unearned, formula, earned=earned, unearned=unearned, excluded=excluded)
    return Monthly(earned, unearned, more)


def _counted(ledger: Ledger, income: Income, owner: str, whole: Decimal, term: str) -> tuple[Decimal, str]:
    sharing = ledger.sharing
    if income.type is not IncomeType.UNEARNED and sharing.is_pupil(owner):
        counted, working = ZERO, "The earnings of a child in school do not count: 7 CFR 273.9(c)(7)"
    elif sharing.treatment(owner) is Treatment.WHOLE:
        return whole, term
    else:
        share = sharing.share(owner)
        counted = ledger.round(whole * share.numerator / share.denominator)
        working = f"{whole} {sharing.in_words(owner)}"
    sharing.note(income.source or _TITLES[income.type], (owner,), whole, counted, working)
    return counted, f"({term}) {sharing.in_words(owner)}" if counted else f"0 (of {term})"


def _for_a_month(ledger: Ledger, income: Income) -> tuple[Decimal, str]:
    """Unrounded, with the sum in words."""
    payments = income.each_payment
    if ledger.options.rounding is Rounding.DROP_CENTS:
        payments = tuple(map(ledger.round, payments))
    count, total = len(payments), sum(payments, ZERO)
    term = " + ".join(map(str, payments))
    if income.one_off:
        total, term = max(ZERO, total - income.one_off), f"{term} − {income.one_off} one-off"
    if count > 1 or income.one_off:
        term = f"({term})" if income.ended or count == 1 else f"({term}) ÷ {count}"
    if income.type is IncomeType.SELF_EMPLOYMENT:
        costs, words = _business_costs(ledger, income, total / count)
        if costs:
            total, term = total - costs * count, f"({term} − {words})"
    if income.ended:  # 7 CFR 273.10(c)(2)(i): less than a full month's income is not converted
        amount, term = total, f"{term} received this month from an income that has ended"
    else:
        if option := _FACTOR_OPTIONS.get(income.frequency):
            ledger.rely_on_option(option, "Pay was converted to a monthly amount by the federal factor")
        # Dividing last keeps an exact dollar from landing a hair below itself.
        amount, operation = to_month(total, income.frequency, ledger.options)
        amount, term = amount / count, term + operation
    return _less_cost_of_board(ledger, income, amount, term) if income.type is IncomeType.BOARD else (amount, term)


def _business_costs(ledger: Ledger, income: Income, receipts: Decimal) -> tuple[Decimal, str]:
    """7 CFR 273.11(b): over the period of one payment."""
    actual, standard = income.business_costs - income.costs_not_allowed, ledger.policy.self_employment_standard
    given = ledger.household.overrides.self_employment_percent
    percent = given or (standard.percent if standard else 0)
    flat = to_penny(receipts * percent / 100)
    if income.flat_rate_costs:
        if not percent:
            raise InvalidInput("flatRateCosts", f"no flat rate for business costs is held for {ledger.policy.state}")
        if standard and not given:
            ledger.rely_on(standard, "flat rate for business costs")
        return flat, f"{percent}% as costs"
    if flat > actual:
        ledger.warnings.append(
            f"{ledger.policy.state} may allow {percent}% of self-employment receipts as costs, more than was claimed."
        )
    return actual, f"{actual} costs" + (
        f", without {income.costs_not_allowed} not allowed" * bool(income.costs_not_allowed)
    )


def _less_cost_of_board(ledger: Ledger, income: Income, paid: Decimal, term: str) -> tuple[Decimal, str]:
    """7 CFR 273.11(b): the maximum allotment for the boarders, or proven costs if higher, up to what they pay."""
    actual, _ = to_month(income.business_costs - income.costs_not_allowed, income.frequency, ledger.options)
    costs = max(actual, ledger.policy.area.maximum_allotment.at(income.boarders))
    return max(ZERO, paid - costs), f"({term} board − {costs} costs)"
