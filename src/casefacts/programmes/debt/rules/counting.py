"""How much of each debt, income, expense and asset counts toward the DRO limits."""

import re
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal

from casefacts.domain.case import Asset, Debt, Income, Spending
from casefacts.domain.kinds import DISABILITY_BENEFITS, AssetKind, DebtKind, SpendingCategory
from casefacts.domain.money import PENNY, ZERO, show
from casefacts.domain.ranges import Range
from casefacts.programmes.debt.rules.result import Budget, DebtTotals, Treatment

NOTHING = Range.exactly(ZERO)
_ENDLESS = Decimal("Infinity")

_UNCOUNTED_DEBTS = {
    DebtKind.CRIMINAL_FINE: "A fine is excluded (r.9.2(1)(a))",
    DebtKind.CHILD_MAINTENANCE: "Maintenance is excluded (r.9.2(1)(a))",
    DebtKind.STUDENT_LOAN: "A student loan is excluded (r.9.2(1)(b))",
    DebtKind.CONFISCATION_ORDER: "A confiscation order is excluded (r.9.2(1)(c))",
    DebtKind.INJURY_DAMAGES: "Damages for injury are excluded (r.9.2(1)(d))",
    DebtKind.SOCIAL_FUND_LOAN: "A Social Fund loan is excluded (r.9.2(1)(e))",
    DebtKind.UNCALLED_GUARANTEE: "An uncalled guarantee is not yet a fixed debt (Sch 4ZA para 6(2))",
}
_SECURED = {DebtKind.MORTGAGE, DebtKind.SECURED_LOAN, DebtKind.BILL_OF_SALE}
_DISABILITY_COSTS = re.compile(
    r"\b(?:disab\w+|adult care|(?<!child )care (?:costs?|needs)|carer|PIP|DLA|attendance|independence)\b", re.IGNORECASE
)
_NOT_NEEDS = {
    SpendingCategory.DEBT_REPAYMENT: "Repayments stop under a DRO, so they are not allowed as spending",
    SpendingCategory.SAVING: "Saving is not a domestic need",
}
_IGNORED_ASSETS = {
    AssetKind.APPROVED_PENSION: "An undrawn approved pension is ignored (r.9.9(1)(j))",
    AssetKind.DISABILITY_BACK_PAY: "Arrears of disability benefit are ignored in practice",
    AssetKind.WORK_TOOLS: "Necessary tools are ignored, up to a reasonable replacement (r.9.9(1)(b))",
    AssetKind.HOUSEHOLD_GOODS: "Basic household goods are ignored, up to a reasonable replacement (r.9.9(1)(c))",
}


def _through(amount: Range, rule: Callable[[Decimal], Decimal]) -> Range:
    """The range of a rule that never falls as the amount rises. No amount is below zero."""
    high = rule(_ENDLESS if amount.high is None else max(amount.high, ZERO))
    return Range(rule(max(amount.low or ZERO, ZERO)), high if high.is_finite() else None)


def _positive_part(amount: Range) -> Range:
    return _through(amount, lambda value: value)


def _above(amount: Range, allowance: Decimal = ZERO) -> Range:
    """A line's amount beyond an allowance. A line that adjusts a stated total may run below zero, and is kept so."""
    if allowance:
        return _positive_part(amount - Range.exactly(allowance))
    return amount if amount.low is not None else Range(min(ZERO, amount.high or ZERO), amount.high)


def _least(ranges: Sequence[Range]) -> Range:
    highs = [each.high for each in ranges if each.high is not None]
    return Range(min(each.low or ZERO for each in ranges), min(highs, default=None))


def is_excluded(debt: Debt) -> bool:
    return debt.kind in _UNCOUNTED_DEBTS


def treat_debt(debt: Debt) -> Treatment:
    if debt.kind in _UNCOUNTED_DEBTS:
        return Treatment(NOTHING, f"{_UNCOUNTED_DEBTS[debt.kind]}: it does not count, and it survives the order")
    notes = (
        (debt.kind in _SECURED or debt.security_value, "Counts in full, but the secured part is not written off"),
        (debt.fraud, "Counts, but a debt from fraud is not written off (s.251I(3))"),
        (debt.joint, "A joint debt counts in full, and the other borrower stays liable"),
        (debt.said_to_be_time_barred, "Counts until there is evidence that it is unenforceable"),
        (debt.kind is DebtKind.HIRE_PURCHASE, "Counts here; with no arrears it can sometimes be left out"),
    )
    return Treatment(_above(debt.amount), ". ".join(note for applies, note in notes if applies) or None)


def _unsecured(debt: Debt) -> Range:
    if debt.security_value is None and debt.kind in _SECURED:
        return Range(ZERO, _above(debt.amount).high)
    return _above(debt.amount, debt.security_value or ZERO)


def debt_totals(debts: Sequence[Debt]) -> DebtTotals:
    counted = [debt for debt in debts if debt.kind not in _UNCOUNTED_DEBTS]
    return DebtTotals(
        owed=Range.total(_above(debt.amount) for debt in debts if debt.kind is not DebtKind.UNCALLED_GUARANTEE),
        counted=Range.total(_above(debt.amount) for debt in counted),
        qualifying=Range.total(map(_unsecured, counted)),
        written_off=Range.total(_unsecured(debt) for debt in counted if not debt.fraud),
    )


def treat_income(income: Income) -> Treatment:
    added_back = Range.exactly(income.deducted_for_debts)
    if income.kind in DISABILITY_BENEFITS:
        return Treatment(added_back, "Listed as income, then offset as care costs")
    reason = f"{show(income.deducted_for_debts)} of deductions would stop, so it is added back"
    return Treatment(_above(income.amount) + added_back, reason if income.deducted_for_debts else None)


def treat_spending(spending: Spending) -> Treatment:
    if spending.category in _NOT_NEEDS:
        return Treatment(NOTHING, _NOT_NEEDS[spending.category])
    return Treatment(_above(spending.amount))


def is_need(spending: Spending) -> bool:
    return spending.category not in _NOT_NEEDS


def budget(income: Sequence[Income], spending: Sequence[Spending]) -> Budget:
    """Disability benefit is offset as care costs, less any such costs that the budget already holds."""
    needs = [line for line in spending if is_need(line)]
    benefit = _sum(line for line in income if line.kind in DISABILITY_BENEFITS)
    care = [line for line in needs if _is_disability_cost(line, benefit)]
    other_income = _sum(line for line in income if line.kind not in DISABILITY_BENEFITS)
    added_back = sum((line.deducted_for_debts for line in income), ZERO)
    care_beyond_benefit = _positive_part(_sum(care) - benefit)
    other_needs = _sum(line for line in needs if line not in care)
    return Budget(
        income=other_income + benefit,
        added_back=added_back,
        disability_offset=_positive_part(benefit - _sum(care)),
        spending=_sum(needs),
        surplus=other_income + Range.exactly(added_back) - other_needs - care_beyond_benefit,
    )


def _is_disability_cost(line: Spending, benefit: Range) -> bool:
    """By its name, or because it is the benefit, to within the penny by which a weekly sum may round."""
    spent, paid = line.amount.value, benefit.high
    return bool(_DISABILITY_COSTS.search(line.name) or (spent and paid and paid % 1 and abs(spent - paid) <= PENNY))


def _sum(lines: Iterable[Income | Spending]) -> Range:
    return Range.total(_above(line.amount) for line in lines)


def _treat_asset(asset: Asset) -> Treatment:
    """As it counts when it is not the one vehicle that is ignored."""
    if not asset.owned:
        return Treatment(NOTHING, "It belongs to someone else, such as a hire purchase lender")
    if asset.kind in _IGNORED_ASSETS:
        excess = NOTHING if asset.replacement_cost is None else _above(asset.amount, asset.replacement_cost)
        return Treatment(excess, _IGNORED_ASSETS[asset.kind])
    value = _above(asset.amount, asset.set_aside)
    if asset.kind is AssetKind.COMPENSATION_CLAIM:
        return Treatment(Range(ZERO, _positive_part(value).high), "Only a confirmed claim for financial loss counts")
    if asset.kind is AssetKind.HOME:
        return Treatment(value, "Counts at its gross value, whatever is owed on it")
    if asset.kind is AssetKind.VEHICLE:
        return Treatment(value, "A work-only vehicle counts in full" if asset.work_only else "Only one is ignored")
    return Treatment(value, f"{show(asset.set_aside)} is set aside for bills" if asset.set_aside else None)


def _treat_chosen_vehicle(vehicle: Asset, limit: Decimal) -> Treatment:
    """Rule 9.9(1)(a) is a cliff: a vehicle at the limit counts in full."""

    def counted(value: Decimal) -> Decimal:
        if value < limit:
            return ZERO
        if not vehicle.adapted:
            return value
        return ZERO if vehicle.replacement_cost is None else max(value - vehicle.replacement_cost, ZERO)

    if vehicle.adapted:
        reason = "An adapted vehicle is ignored up to a reasonable replacement, but must be declared (r.9.9(1)(a)(i))"
    else:
        reason = f"One vehicle worth less than {show(limit)} is ignored; at or above that it counts in full (r.9.9)"
    return Treatment(_through(vehicle.amount, counted), reason)


def count_assets(assets: Sequence[Asset], vehicle_limit: Decimal) -> tuple[Range, dict[str, Treatment]]:
    """The total and each asset's part in it, ignoring whichever one vehicle helps the client most."""
    plain = {asset.id: _treat_asset(asset) for asset in assets}
    choices = [
        plain | {asset.id: _treat_chosen_vehicle(asset, vehicle_limit)}
        for asset in assets
        if asset.kind is AssetKind.VEHICLE and asset.owned and not asset.work_only
    ] or [plain]
    totals = [Range.total(treatment.counted for treatment in choice.values()) for choice in choices]
    best = min(totals, key=lambda total: (_ENDLESS if total.high is None else total.high, total.low))
    return _least(totals), choices[totals.index(best)]
