"""Each sum in a question: what it is, and how it stands to the others. Both are learned from `examples/figures`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from pathlib import Path

from casefacts.domain.money import Frequency, parse_typed
from casefacts.learning import Chances, Labeller, phrases, tokens
from casefacts.search.keywords import in_digits

CHECKED_ROLES = frozenset(
    {"debt", "surplus", "deficit", "pay", "gross_pay", "income", "benefits", "assets", "vehicle", "home"}
)
_EXAMPLES = Path(__file__).parents[1] / "examples" / "figures"
_EARNINGS = ("pay", "gross_pay", "income")
_TOTAL_OF = {
    "excluded_debt": "debt",
    **dict.fromkeys(("vehicle", "ignored_asset"), "assets"),
    **dict.fromkeys(("pay", "benefits"), "income"),
    **dict.fromkeys(("rent", "care", "medical"), "spending"),
}
_SURE = 0.6
_NEAR = 3

_SPELLED = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen"
    "|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)
_UNITS = "hundred|thousand|grand|quid|pounds|dollars"
_SUM = re.compile(
    r"(?<![\w.,/])(?!401k|40[13]\()(?:[£$€]\s?)?[-−]?(?:[£$€]\s?)?\d+(?:,\d+)*(?:\.\d+)?(?!\d|st\b|nd\b|rd\b|th\b|%)"
    r"(?:\s?(?:k|m|grand|thousand|million)\b)?(?:\s?(?:pounds|quid|dollars|bucks|gbp)\b)?"
    rf"|\b(?:{_SPELLED}|a few|a couple of)(?:[ -](?:{_SPELLED}|{_UNITS}))*[ -](?:{_UNITS})\b"
    rf"(?: and(?:[ -](?:{_SPELLED}))+\b(?: (?:{_UNITS})\b)?)?",
    re.IGNORECASE,
)
_BARE = re.compile(r"\d+")
_BETWEEN_CLAUSES = re.compile(
    r"[,.](?!\d| worth| valued)|[;:?!()]|\s[-–—]\s|\b(?:and|but|with|plus|which)\b(?<!of which)"
)
_OPENS_PARTS = re.compile(r"(?:\binc(?:l|\b)|\bof (?:which|that|it)\b|made up|£[^.]*[:(])[^.;)]*$")
"""Words earlier in its sentence, after which a list of sums is inside a total."""
_HOW_OFTEN = (
    (Frequency.FOUR_WEEKLY, r"(?:four|4)[ -]week"),
    (Frequency.FORTNIGHTLY, r"fortnight|(?:two|2|other) week|bi-?weekly"),
    (Frequency.SEMI_MONTHLY, r"twice (?:a |per )?month|semi-?monthly"),
    (Frequency.WEEKLY, r"(?:\ba|per|each|every|/) ?(?:week|wk)|weekly|(?<![a-z])p/?w\b"),
    (Frequency.YEARLY, r"(?:\ba|per|each|every|/) ?(?:year|yr|annum)(?! ago)|yearly|annual|(?<![a-z])pa\b"),
    (Frequency.QUARTERLY, r"(?:\ba|per|each|every) quarter|quarterly"),
    (Frequency.MONTHLY, r"(?:\ba|per|each|every|/) ?(?:month|mth|mo\b)(?! ago)|monthly|(?<![a-z])p/?c?m\b"),
)
_OTHER_PERIOD = re.compile(r"(?:\ban?|per|each|/) ?(?:hour|hr|day|shift)\b|hourly|daily")


@dataclass(frozen=True, slots=True)
class Sum:
    printed: str
    clause: str
    value: Decimal | None
    role: str
    """A label of `examples/figures/roles`."""
    standing: str
    """A label of `examples/figures/standings`, or `unsettled` if anything about the sum is unsure."""
    frequency: Frequency | None


def _features(marked: str) -> Iterator[str]:
    """The words on each side of the sum in square brackets. Those of its own clause are told from the rest."""
    before, _, rest = marked.partition("[")
    printed, _, after = rest.partition("]")
    if _BARE.fullmatch(printed):
        yield "bare"
        yield (
            "bare year"
            if re.fullmatch(r"(?:19|20[0-3])\d\d?", printed) and len(printed) == 4
            else f"bare {min(len(printed), 3)}"
        )
    left, right = (_words(side) for side in (_BETWEEN_CLAUSES.split(before)[-1], _BETWEEN_CLAUSES.split(after)[0]))
    # Words beyond another sum are that sum's.
    left = left[len(left) - left[::-1].index("£") - 1 :] if "£" in left else left
    right = right[: right.index("£") + 1] if "£" in right else right
    yield from phrases(left + right)
    yield from phrases(["^", *left][-_NEAR:], "<")
    yield from phrases([*right, "$"][:_NEAR], ">")
    yield f"<<{' '.join(_words(before)[-1:])}"
    yield f"<<{' '.join(_words(before)[-2:])}"
    yield f">>{' '.join(_words(after)[:1])}"
    yield "among parts" if _OPENS_PARTS.search(before) else "not among parts"
    if joint := _BETWEEN_CLAUSES.findall(before):
        yield f"after {joint[-1].strip()}" if joint[-1].isalpha() else "after a stop"


def _words(text: str) -> list[str]:
    return tokens(re.sub(r"£(?!\d)", "£1", text.replace("+", " plus ")))


_ROLES = Labeller(_EXAMPLES / "roles", _features, trust=300)
_STANDINGS = Labeller(_EXAMPLES / "standings", _features, trust=300)


@lru_cache(maxsize=1)
def sums_in(question: str) -> tuple[Sum, ...]:
    """But for numbers that are surely not money."""
    text, found = question.lower(), list[Sum]()
    for each in _SUM.finditer(text):
        before, after = masked(text[: each.start()]), masked(text[each.end() :])
        marked = f"{before}[{each[0] if _BARE.fullmatch(each[0]) else '£'}]{after}"
        roles, standings = _ROLES.chances(marked), _STANDINGS.chances(marked)
        if _BARE.fullmatch(each[0]) and roles["not_money"] >= _SURE:
            continue
        left, right = _BETWEEN_CLAUSES.split(text[: each.start()])[-1], _BETWEEN_CLAUSES.split(text[each.end() :])[0]
        own_words = f"{_own(left, -1)} {_own(right, 0)}"
        value = _value(each[0])
        role = roles.best
        standing = _standing(standings, could_be_part=any(_family(one.role) == _family(role) for one in found))
        if roles.of(*(_EARNINGS if role in _EARNINGS else [role])) < _SURE or value is None:
            standing = "unsettled"
        standing = "unsettled" if _OTHER_PERIOD.search(own_words) else standing
        how_often = next((frequency for frequency, cue in _HOW_OFTEN if re.search(cue, own_words)), None)
        if role == "same":
            earlier = found[-1] if found and found[-1].standing == "past" else None
            role, how_often = (earlier.role, how_often or earlier.frequency) if earlier else ("other", how_often)
        found.append(Sum(each[0], f"{left}{each[0]}{right}".strip(), value, role, standing, how_often))
    return tuple(found)


def _standing(chances: Chances, *, could_be_part: bool) -> str:
    """Doubt between standings that would be counted alike is no doubt."""
    alike = ("whole", "item", "extra", *["part"] * (not could_be_part))
    return chances.best if chances.of(*(alike if chances.best in alike else [chances.best])) >= _SURE else "unsettled"


def _family(role: str) -> str:
    return _TOTAL_OF.get(role, role)


def masked(text: str) -> str:
    """With `£` for each sum that is written as money."""
    return _SUM.sub(lambda each: each[0] if _BARE.fullmatch(each[0]) and len(each[0]) < 5 else "£", text)


def clauses(question: str) -> list[str]:
    return [clause.strip() for clause in _BETWEEN_CLAUSES.split(question.lower()) if re.search(r"[^\W\d]", clause)]


def _own(side: str, nearest: int) -> str:
    """What stands between two sums belongs to the first, as "a week" does."""
    parts = masked(side).split("£")
    return "" if nearest and len(parts) > 1 else parts[nearest]


def _value(printed: str) -> Decimal | None:
    with suppress(ValueError):
        digits = re.sub(r"\b(\d)0[ -](\d)\b", r"\1\2", in_digits(printed)).replace(" hundred", "00")
        value = parse_typed(re.sub(" ?(?:grand|thousand)", "k", re.sub("pounds|quid|dollars|bucks", "", digits)))
        return value if value >= 0 else None
    return None
