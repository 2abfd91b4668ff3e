"""What the client can offer each creditor a month."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from casefacts.domain.kinds import DebtKind
from casefacts.domain.money import PENNY, ZERO
from casefacts.domain.ranges import Range
from casefacts.programmes.debt.outputs.casefile import Casefile, Figure
from casefacts.programmes.debt.outputs.creditors import Creditor, creditors

NO_OFFER = {DebtKind.STUDENT_LOAN: "Repaid by its own rules", DebtKind.UNCALLED_GUARANTEE: "Not yet owed"}


@dataclass(frozen=True, slots=True)
class Offers:
    priority: Sequence[Creditor]
    others: Sequence[Creditor]
    for_priority: Decimal
    available: Range
    """For the other creditors: the surplus, less what is taken at source and paid to priority creditors."""
    by_debt: dict[str, Decimal]
    """A debt is left out while its offer cannot be worked out."""
    doubt: str | None
    """Why the pro-rata offers could still change."""


def pro_rata(amount: Decimal, balances: Sequence[Decimal]) -> list[Decimal]:
    """Shares that add up exactly: each is rounded down, and the odd pennies go to the largest remainders."""
    owed = [int(balance / PENNY) for balance in balances]
    total = sum(owed)
    pence = min(max(int(amount / PENNY), 0), total)
    shares = [divmod(pence * each, total or 1) for each in owed]
    odd = sorted(range(len(owed)), key=lambda n: -shares[n][1])[: pence - sum(share for share, _ in shares)]
    return [(share + (n in odd)) * PENNY for n, (share, _) in enumerate(shares)]


def offers(file: Casefile) -> Offers:
    result, listed = file.assessment, creditors(file)
    priority, others = [c for c in listed if c.debt.priority], [c for c in listed if not c.debt.priority]
    by_debt: dict[str, Decimal] = {}
    for name in {each.debt.name for each in priority}:
        if (payment := file.particulars.priority_payments.get(name)) is not None:
            theirs = [each.debt for each in priority if each.debt.name == name]
            # A balance that is not known cannot cap the payment.
            shares = pro_rata(payment, [debt.amount.value or payment for debt in theirs])
            by_debt |= {debt.id: share for debt, share in zip(theirs, shares, strict=True)}
    for_priority, unagreed = sum(by_debt.values(), ZERO), len(by_debt) < len(priority)
    available = result.budget.surplus - Range.exactly(result.budget.added_back + for_priority)

    sharing = [each for each in others if each.debt.kind not in NO_OFFER]
    balances = [each.balance.value for each in sharing if each.balance.value is not None and not each.is_lump_sum]
    if available.at_most(ZERO):
        by_debt |= {each.debt.id: ZERO for each in sharing}
    elif available.value is not None and len(balances) == len(sharing) and result.debt_totals.owed.high is not None:
        shares = pro_rata(available.value, [max(balance, ZERO) for balance in balances])
        by_debt |= {each.debt.id: share for each, share in zip(sharing, shares, strict=True)}
    lines = (*result.case.income, *result.case.spending, *(each.debt for each in sharing))
    doubt = "priority payments are not yet agreed" if unagreed else Figure.total(available, lines).doubt
    return Offers(priority, others, for_priority, available, by_debt, doubt)
