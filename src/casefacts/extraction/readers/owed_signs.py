"""The signs that an amount is what a creditor's paper says is owed, or that nothing is."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from statistics import median

from casefacts.domain.money import ZERO
from casefacts.extraction.layout.sentences import Sentence
from casefacts.extraction.layout.sums import Figure, Working, size
from casefacts.extraction.meaning import LIKELY, POSSIBLE, SURE, is_supposed
from casefacts.extraction.readers.owed_sums import OWING, Roles
from casefacts.learning import Chances

BEHIND = ("owes", "whole_year", "eviction", "bailiff_visit", "court_claim", "disconnection")
Says = Mapping[Sentence, Chances]
Signs = dict[str, float]
Options = dict[Decimal | None, Signs]
"""The signs for each size of amount, for nil and, under None, for the paper's not stating the debt at all."""

_WANTED = (*OWING, "credit")
_BY_SETTING = (*OWING, "part", "earlier", "credit", "other")


def owed_options(roles: Roles, sums: Sequence[Working], past: Collection[Figure], says: Says, *, lent: bool) -> Options:
    """`past` figures have been replaced by another. A `lent` debt's arrears are only a part of it."""
    options = _of_each_amount(roles, sums, past)
    told = _strongest(each for figure, role in roles.items() if size(figure) for each in role.items())
    setting = {
        "a demand": max((chances.of(*BEHIND, "sold") for chances in says.values()), default=0),
        "a loan": lent,
        **{f"a paper with {role}": told[role] for role in ("paid", "offer", "arrears", "limit")},
    }
    paid = max((f.place.row_key for f, role in roles.items() if role["paid"] >= SURE and size(f)), default=(0, 0))
    for figure, role in roles.items():
        signs = options[size(figure)]
        signs |= {f"{each} on {where}": signs[each] * how for each in _BY_SETTING for where, how in setting.items()}
        signs["earlier than a payment"] = (figure.place.row_key < paid) * role["earlier"]
        signs["the only sum, and still demanded"] = signs["only one"] * signs["earlier"] * setting["a demand"]
    nil = {f"nil {sign}": value for sign, value in options.pop(ZERO, {}).items() if sign in (*OWING, "credit", "past")}
    repaid = (min(signs["paid"], max(signs["balance"], signs["due"])) * signs["largest"] for signs in options.values())
    nil["what was owed is shown as paid"] = max(repaid, default=0)
    last = max((f.place.row_key for f, role in roles.items() if size(f) and role.of(*OWING) >= SURE), default=(0, 0))
    setting |= {"any paper": 1} | {f"a paper with {role}": told[role] for role in ("threatened", "instalment")}
    options[ZERO] = (
        nil | _strongest(_of_clearing(says, last)) | {f"nil on {where}": setting[where] for where in setting}
    )
    options[None] = {f"unstated on {where}": how for where, how in setting.items()}
    return options


def _of_clearing(says: Says, last_owed: tuple[int, int]) -> Iterator[tuple[str, float]]:
    """Words of clearing count for little if they only suppose it, as in an offer, or a later demand belies them."""
    outright = {one.text: (chances["cleared"], one) for one, chances in says.items() if not is_supposed(one.text)}
    ranked = sorted(outright.values(), key=lambda each: -each[0])[:3]
    for place, (chance, sentence) in zip(("first", "second", "third"), ranked, strict=False):
        yield f"cleared, by its {place} voice", chance
        yield f"how likely cleared, by its {place} voice", math.log(100 * chance + 1)
        yield "cleared, plainly", chance**8
        yield "cleared, in prose", chance * sentence.is_prose
        yield "cleared, after the last sum owed", chance * (sentence.span.row_key >= last_owed)
    for one, chances in says.items():
        yield "cleared, but sold", chances["sold"]
        yield "nothing is asked", chances["no_debt"]
        is_later = any(one.span.row_key > voice.span.row_key for _, voice in ranked[:1])
        yield "demanded after it is cleared", chances.of(*BEHIND) * is_later


def _strongest(signs: Iterable[tuple[str, float]]) -> Signs:
    """Where a sign is given several times, its highest value."""
    found: Signs = defaultdict(float)
    for sign, value in signs:
        found[sign] = max(found[sign], value)
    return found


def _of_each_amount(roles: Roles, sums: Sequence[Working], past: Collection[Figure]) -> Options:
    printings: dict[Decimal, list[Figure]] = defaultdict(list)
    for figure in roles:
        printings[size(figure)].append(figure)
    current = {key: [f for f in own if f not in past] for key, own in printings.items()}
    chances = {key: max((roles[f].of(*_WANTED) for f in own), default=0) for key, own in current.items()}
    possible, likely = ([key for key in chances if chances[key] >= least] for least in (POSSIBLE, LIKELY))
    by_sums: dict[Decimal, list[tuple[str, float]]] = defaultdict(list)
    for key, sign, value in (each for working in sums for each in _in_a_sum(working, roles)):
        by_sums[key].append((sign, value))
    usual = median([figure.cell.height for figure in roles] or [1])
    first, largest = next(iter(printings), None), max(printings, default=None)
    most_possible, most_likely = max(possible, default=None), max(likely, default=None)
    options: Options = {}
    looks: dict[Decimal, Signs] = {}
    for key, every in printings.items():
        own = current[key] or every
        signs = _strongest([*(each for f in own for each in roles[f].items()), *by_sums[key]])
        looks[key] = {
            "has pence": bool(key % 1),
            "not round": bool(key % 5),
            "in a table": any(figure.stands_alone for figure in own),
            "in large type": any(figure.cell.height > 1.15 * usual for figure in own),
        }
        options[key] = signs | {
            "how likely": math.log(chances[key] + 0.01),
            "how likely balance": math.log(signs["balance"] + 0.01),
            "plainly balance": max(signs["balance"], signs["credit"]) ** 8,
            "the only likely one": chances[key] * (likely == [key]),
            "least likely printing": min(roles[figure].of(*_WANTED) for figure in own),
            "likely printings": min(sum(roles[figure].of(*_WANTED) for figure in own), 3),
            "past": not current[key],
            "first": key == first,
            "first likely": [key] == likely[:1],
            "largest": key == largest,
            "largest possible": key == most_possible,
            "largest likely": key == most_likely,
            "only one": len(printings) == 1,
            "far below the largest likely": bool(most_likely) and 10 * key < (most_likely or 0),
            "supposed": all(is_supposed(figure.sentence.text) for figure in own),
        }
    # How an amount looks tells it only from the others, since a loan from a friend is round and in no table.
    best = _strongest(each for key in possible or looks for each in looks[key].items())
    return {key: options[key] | {sign: how - best[sign] for sign, how in looks[key].items()} for key in looks}


def _in_a_sum(working: Working, roles: Roles) -> Iterator[tuple[Decimal, str, float]]:
    """What its terms say of its total, and its total of its terms."""
    total, whole = size(working.total), roles[working.total]
    closes = working.figures[-1].place.start < working.total.place.start
    yield total, "a total", 1
    yield total, "a total under its terms", closes and working.total.stands_alone
    for sign, figure in (term for term in working.terms if size(term[1]) != total):
        way = "added" if sign > 0 else "taken off"
        yield from ((total, f"a total with {role} {way}", chance) for role, chance in roles[figure].items())
        yield from ((size(figure), f"{way} to make {role}", chance) for role, chance in whole.items())
        yield size(figure), f"{way} to make a likely total", whole.of(*_WANTED)
        yield size(figure), f"{way} to make a later total", closes
