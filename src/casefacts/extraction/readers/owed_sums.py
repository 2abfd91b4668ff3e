"""The sums on a creditor's paper that may show what is owed."""

from collections.abc import Collection, Iterator, Mapping
from itertools import permutations, product

from casefacts.extraction.choosing import pooled
from casefacts.extraction.layout.sums import Figure, Working, listed_parts, size, step, workings
from casefacts.extraction.meaning import LIKELY, SURE
from casefacts.learning import Chances

OWING = ("balance", "arrears", "due", "total")
PLAIN = 0.9
PROVED = 0.8
MOST_OWED = 6
_MOVES = {"part": 1, "extra": 1, "threatened": 1, "paid": -1, "offer": -1}
Roles = Mapping[Figure, Chances]


def sums_among(roles: Roles, past: Collection[Figure]) -> list[Working]:
    """None counts a figure of the `past`, which is the dated rows of a ledger."""
    printed = (one for one in workings(list(roles)) if not _is_backwards(one, roles))
    found = [*printed, *_steps({f: role for f, role in roles.items() if f not in past}), *_parts(roles, past)]
    return [one for one in found if not any(figure in past for figure in (one.total, *one.figures))]


def _is_backwards(working: Working, roles: Roles) -> bool:
    """Any sum can be rearranged: a balance less its fees is the debt before them, and plus payments the price."""
    taken, added = ([roles[figure] for sign, figure in working.terms if sign == each] for each in (-1, 1))
    adds_no_debt = any(role.of("paid", "limit", "credit", "other", "arrears") >= SURE for role in added)
    surest, repaid = (max(role[each] for role in added) for each in ("balance", "paid"))
    is_owed = roles[working.total].of("balance", "due") >= (surest if repaid >= PLAIN else SURE)
    return any(role.of(*OWING) >= SURE for role in taken) or (surest >= PLAIN and adds_no_debt and not is_owed)


def _steps(current: Roles) -> Iterator[Working]:
    """Where one sum owed follows from another by fees and payments, or is others added up, wherever they stand."""
    sums_owed = {f: chance for f, role in current.items() if (chance := role.of(*OWING, "earlier")) >= LIKELY}
    owed = list(pooled(sums_owed, size))[:MOST_OWED]
    distinct = {size(f): f for f in current}.values()
    made = [(_MOVES[role], f) for f in distinct if (role := current[f].best) in ("part", "extra", "paid")]
    supposed = [(_MOVES[role], f) for f in distinct if (role := current[f].best) in ("threatened", "offer")]
    for start, end in permutations(owed, 2):
        if current[end].of(*OWING) < LIKELY or (current[start].best, current[end].best) == ("balance", "arrears"):
            continue
        others = [(1, f) for f in owed if current[f].best == current[start].best != "arrears" and size(f) < size(end)]
        is_later = (start.place.page.number, start.place.start) < (end.place.page.number, end.place.start)
        found = step(start, end, supposed) or (step(start, end, [*made, *others]) if is_later else None)
        yield from [found] if found else []
    # The charges and payments that lead from the last balance show a new one with a strange name.
    before = [f for f in owed if current[f]["earlier"] >= PLAIN and f.stands_alone]
    for start, end in product(before, [f for f in distinct if max(current[f].values()) < SURE and f not in owed]):
        if end.stands_alone and size(end) % 1 and (found := step(start, end, made)):
            yield found


def _parts(roles: Roles, past: Collection[Figure]) -> Iterator[Working]:
    """Where the largest balance is the others together, as one of several orders or years is."""
    owed = [f for f, role in roles.items() if role["balance"] >= LIKELY and role.of(*OWING) >= 0.5]
    balances = {size(f): f for f in owed if f not in past}
    current = [f for f, role in roles.items() if f not in past and role["paid"] < SURE]
    asked = (f for f, role in roles.items() if role.of("due", "offer", "arrears") >= SURE or size(f) % 1)
    balances |= {size(f): f for f in asked if size(f) == sum(balances) and len(balances) > 1}
    if len(balances) > 1:
        *parts, whole = (balances[each] for each in sorted(balances))
        printings = [f for f in owed if size(f) != size(whole)]
        totals = (Working(whole, tuple((1, f) for f in some)) for some in (parts, printings))
        found = [one for one in totals if len(one.terms) > 1 and sum(map(size, one.figures)) == size(whole)]
        yield from found[:1] or filter(None, [listed_parts(whole, current)])
