"""Whether two papers are about one debt, by weighing evidence. Strong evidence joins, weak asks, none leaves two."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import permutations, product
from typing import NamedTuple

from casefacts.combining.claims import Group
from casefacts.combining.demands import Demand
from casefacts.combining.numbers import Reference
from casefacts.domain.documents import Kind
from casefacts.domain.kinds import DebtKind
from casefacts.domain.names import same_organisation, words

_JOINS, _ASKS = 6, 3
_WHOLE_NUMBER = 6
_DAYS_IN_THE_POST = 14
# What interest, costs and a bailiff's fees may add, and what a client's memory may be out by.
_GROWTH, _FEES = Decimal("1.25"), Decimal(420)


class Sign(NamedTuple):
    weight: int
    words: str


def same_debt(newer: Demand, older: Demand) -> bool:
    return not two_debts(newer, older) and _weight(newer, older) >= _JOINS


def alike(newer: Group[Demand], older: Group[Demand]) -> bool:
    """Whether they might be one debt, though nothing proves it."""
    # Once one paper has said whose debt it was, another's silence on that is no sign.
    traced = ([claim for claim in group.claims if not claim.untraced] or group.claims for group in (newer, older))
    ruled_out = any(two_debts(*pair) for pair in product(newer.claims, older.claims))
    kinds = [
        next((one for one in group.claims if one.kind is not DebtKind.OTHER), group.lead) for group in (newer, older)
    ]
    ruled_out = ruled_out or (
        _kinds_differ(*kinds) and _far_apart(newer.lead, older.lead) and not any(one.listed for one in kinds)
    )
    ruled_out = ruled_out or newer.lead.value == older.lead.value == 0  # No answer could change a total.
    live = (newer.lead.untraced or older.lead.untraced) and _are_both_live(newer.lead, older.lead)
    pairs = [(newer.lead, older.lead)] if live else product(*traced)
    return not ruled_out and any(_weight(*pair) >= _ASKS for pair in pairs)


def reasons(group: Group[Demand]) -> tuple[str, ...]:
    """Why its papers were joined."""
    pairs = (list(_signs(*pair)) for pair in permutations(group.claims[:6], 2) if not two_debts(*pair))
    joined = (signs for signs in pairs if sum(sign.weight for sign in signs) >= _JOINS)
    signs = sorted({sign for each in joined for sign in each if sign.weight > 0}, reverse=True)
    return tuple(dict.fromkeys(sign.words for sign in signs))


def two_debts(one: Demand, other: Demand) -> bool:
    """Whether something rules it out, even where a third paper could be about either."""
    if one.tax_year and other.tax_year and one.tax_year != other.tax_year:
        return True
    if bool(one.paper) != bool(other.paper):
        return False
    if not one.paper or not other.paper:
        numbers = [a.could_be(b) for a, b in product(one.references, other.references)]
        return not (any(numbers) if numbers else _shares_a_party(one, other))
    if one.paper.document is other.paper.document and one.listed and other.listed and one.collected == other.collected:
        return True
    if Kind.BANK_STATEMENT in (one.paper.kind, other.paper.kind) and _kinds_differ(one, other):
        return True  # A letter about a loan may quote the account that pays it.
    pairs = list(product(one.references, other.references))
    shared = [a for a, b in pairs if a.could_be(b)]
    lenders_differ = one.original and other.original and not _shares_a_party(one, other, senders=False)
    if lenders_differ and not shared and not _lender_may_be_an_agent(one, other):
        return True
    if pairs and not shared and one.paper.document is other.paper.document and one.paper.page == other.paper.page:
        return True
    unmatched = product(
        (a for a in one.references if a not in shared),
        (b for b in other.references if not any(map(b.could_be, one.references))),
    )
    differing = [(a, b) for a, b in unmatched if a.rules_out(b) and _issued_alike(one, a, other, b)]
    if not shared:
        return bool(differing)
    # One customer's number may stand on the papers of two accounts.
    return any(a.names_an_account and a.label == b.label for a, b in differing) and same_organisation(
        one.sender, other.sender
    )


def _lender_may_be_an_agent(*pair: Demand) -> bool:
    """A collector who tells of a sale can pass for the seller, so two close balances with one buyer are asked about."""
    return any(same_organisation(one.original, one.agent) for one in pair) and bool(_amount(*pair))


def _issued_alike(one: Demand, ours: Reference, other: Demand, theirs: Reference) -> bool:
    """Whether one firm would have issued both numbers. A collector's own says nothing about the lender's."""
    if same_organisation(one.sender, other.sender) and ours.original == theirs.original:
        return True
    return (ours.original or not one.collected) and (theirs.original or not other.collected)


def _weight(one: Demand, other: Demand) -> int:
    return sum(sign.weight for sign in _signs(one, other))


def _signs(one: Demand, other: Demand) -> Iterator[Sign]:
    party, unnamed = _shares_a_party(one, other), one.untraced or other.untraced
    amount = _amount(one, other)
    numbers = one.references and other.references
    by_number = list(_by_number(one, other, borne_out=bool(party or unnamed or amount)))
    yield from by_number
    listed = one.listed or other.listed
    passed_on = party and (one.collected or other.collected) and not same_organisation(one.sender, other.sender)
    same_kind = one.kind is other.kind is not DebtKind.OTHER
    both_credit = one.kind.by_instalments and other.kind.by_instalments
    if party:
        yield Sign(3, "both name the same creditor")
    elif (
        unnamed
        and not _are_both_live(one, other)
        and (amount or (same_kind and not (numbers and _far_apart(one, other))))
    ):
        yield Sign(2, "one does not say whose debt it was")
    if one.original and same_organisation(one.original, other.original):
        yield Sign(1, "both name the same first lender")
    if passed_on:
        yield Sign(1, "one sender acts for the other, or bought the debt")
    yield from _by_memory(one, other, party=party, close=bool(amount))
    if listed and (party or unnamed or by_number) and amount:
        yield Sign(2, "a list of debts repeats it")
    # Two demands of a lender's own, alike in all else, may still be for two accounts.
    if amount and (listed or passed_on or not party):
        yield amount
    if party and not listed and (_carries_on(one, other) or _carries_on(other, one)):
        yield Sign(3, "the later paper works on from the earlier balance")
    if same_kind:
        yield Sign(1, "both are the same kind of debt")
    elif _kinds_differ(one, other) and (_far_apart(one, other) or not (passed_on and both_credit)):
        yield Sign(-3, "they are different kinds of debt")
    if one.tax_year and one.tax_year == other.tax_year:
        yield Sign(2, "both are for the same tax year")


def _by_number(one: Demand, other: Demand, *, borne_out: bool) -> Iterator[Sign]:
    numbers = list(product(one.references, other.references))
    if whole := next((a for a, b in numbers if a.is_exactly(b) and len(a.text) >= _WHOLE_NUMBER), None):
        yield Sign(6 if borne_out else 4, f"both print the number {whole.printed}")
    elif ending := next((min(a.text, b.text, key=len) for a, b in numbers if a.could_be(b)), None):
        yield Sign(3 + (not one.creditor and not other.creditor), f"both give a number that ends {ending[-4:]}")


def _by_memory(one: Demand, other: Demand, *, party: bool, close: bool) -> Iterator[Sign]:
    """A client's own list rounds a balance, and may name a creditor anywhere in its words."""
    listed, told = sorted((one, other), key=lambda demand: not demand.remembered)
    if not listed.remembered or told.remembered:
        return
    names = (told.creditor, told.original, told.agent)
    mentioned = any(same_organisation(word, name) for word in words(listed.name) if len(word) > 3 for name in names)
    if ((party and not close) or (mentioned and not party)) and not _far_apart(one, other):
        yield Sign(3, "the client's own list names the same creditor")
    if not party and listed.value and told.value and abs(listed.value - told.value) < 1:
        yield Sign(3, "the client's own list gives the same sum")


def _amount(one: Demand, other: Demand) -> Sign | None:
    """Two debts are often the same round sum, and next to never the same to the penny."""
    if not one.value or not other.value or min(one.value, other.value) < 0:
        return None
    low, high = sorted((one.value, other.value))
    if low == high and low > 100 and low % 1 not in (0, Decimal("0.5"), Decimal("0.99")):
        return Sign(3, "the balances agree to the penny")
    with_fees = (one.agent or other.agent) and high - low <= _FEES
    return Sign(1, "the balances are close") if high <= low * _GROWTH or with_fees else None


def _carries_on(later: Demand, earlier: Demand) -> bool:
    """Whether it prints the earlier balance beside its own, or the one payment or fee that lies between them."""
    if not (later.paper and later.date and earlier.date and later.date > earlier.date and later.value):
        return False
    printed = {Decimal(amount) for amount, _ in later.paper.part.worded_amounts}
    before = earlier.value
    return bool(before and before % 1 and not printed.isdisjoint({before, abs(before - later.value)} - {later.value}))


def _are_both_live(one: Demand, other: Demand) -> bool:
    """Whether another firm still asked for its sum when a buyer, who names no lender, asked for a different one."""
    bought, own = sorted((one, other), key=lambda demand: not demand.untraced)
    is_live = bought.creditor and own.creditor and own.value != bought.value
    return bool(is_live and own.date and bought.date and (bought.date - own.date).days <= _DAYS_IN_THE_POST)


def _far_apart(one: Demand, other: Demand) -> bool:
    amounts = [amount for each in (one, other) if each.figure and (amount := each.figure.likely)]
    return len(amounts) == 2 and max(amounts) > 2 * min(amounts)


def _shares_a_party(one: Demand, other: Demand, *, senders: bool = True) -> bool:
    """As creditor, first lender or agent. Without `senders`, one buyer's two purchases share none."""
    ours, theirs = ((each.creditor, each.original, each.agent) for each in (one, other))
    pairs = [
        (a, b)
        for m, a in enumerate(ours)
        for n, b in enumerate(theirs)
        if (m, n) != (2, 2) and (senders or 1 in (m, n))
    ]
    return any(same_organisation(a, b) for a, b in pairs)


def _kinds_differ(one: Demand, other: Demand) -> bool:
    kinds = {one.kind, other.kind}
    return len(kinds) > 1 and DebtKind.OTHER not in kinds and kinds != {DebtKind.CATALOGUE, DebtKind.CREDIT_CARD}
