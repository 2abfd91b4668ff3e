"""The signs that an amount is what a creditor's paper says is owed, or that nothing is."""

import math
import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from casefacts.domain.money import ZERO
from casefacts.extraction.layout.sentences import Sentence
from casefacts.extraction.layout.sums import Figure, Working, size
from casefacts.extraction.meaning import SURE, is_supposed
from casefacts.extraction.readers.owed_sums import OWING
from casefacts.extraction.weighing import Options, Roles, signs_of, strongest
from casefacts.learning import Chances

BEHIND = ("owes", "whole_year", "eviction", "bailiff_visit", "court_claim", "disconnection")
Says = Mapping[Sentence, Chances]

_BY_SETTING = (*OWING, "part", "earlier", "credit", "other")
_A_COUNT = re.compile(r"\b([0-9]{1,2}) [a-z ]+ of $")


def owed_options(roles: Roles, sums: Sequence[Working], past: Collection[Figure], says: Says, *, lent: bool) -> Options:
    """`lent` is whether the debt is repaid by instalments, so that its arrears are only a part of it."""
    options = signs_of(roles, (*OWING, "credit"), sums, past)
    told = strongest(each for figure, role in roles.items() if size(figure) for each in role.items())
    setting = {
        "a demand": max((chances.of(*BEHIND, "sold") for chances in says.values()), default=0),
        "a loan": lent,
        **{f"a paper with {role}": told[role] for role in ("paid", "offer", "arrears", "limit")},
    }
    paid = max((f.place.row_key for f, role in roles.items() if role["paid"] >= SURE and size(f)), default=(0, 0))
    balance = max((size(f) for f, role in roles.items() if role["balance"] >= 0.9 and f not in past), default=0)
    for figure, role in roles.items():
        signs, said = options[size(figure)], says.get(figure.sentence, Chances())
        signs |= {f"{each} on {where}": signs[each] * how for each in _BY_SETTING for where, how in setting.items()}
        signs |= {f"said {each}": max(signs[f"said {each}"], said.get(each, 0)) for each in ("owes", "cleared")}
        signs["earlier than a payment"] = (figure.place.row_key < paid) * role["earlier"]
        signs["balance before a payment"] = (figure.place.row_key < paid and figure.sentence.is_prose) * role["balance"]
        signs["the only sum, and still demanded"] = signs["only one"] * signs["earlier"] * setting["a demand"]
        signs["due, beside a larger balance"] = signs["due"] * (size(figure) < balance)
        for count in map(int, _A_COUNT.findall(figure.before)):
            signs["one of several payments"] = count > 1 and count * size(figure) in options
    nil = {f"nil {sign}": value for sign, value in options.pop(ZERO, {}).items() if sign in (*OWING, "credit", "past")}
    repaid = (min(signs["paid"], max(signs["balance"], signs["due"])) * signs["largest"] for signs in options.values())
    nil["what was owed is shown as paid"] = max(repaid, default=0)
    last = max((f.place.row_key for f, role in roles.items() if size(f) and role.of(*OWING) >= SURE), default=(0, 0))
    setting |= {"any paper": 1} | {f"a paper with {role}": told[role] for role in ("threatened", "instalment")}
    options[ZERO] = nil | strongest(_of_clearing(says, last)) | {f"nil on {where}": setting[where] for where in setting}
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
