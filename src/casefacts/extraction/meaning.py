"""What words mean, as learned from `examples/`: one labeller for each question that a reader asks.

A value is shown to a labeller as `heading > words before [value] words after`, just as its examples are written.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations, dropwhile
from pathlib import Path

from casefacts.extraction import vocabulary
from casefacts.learning import Labeller, hedged, lower_case_words, phrases, tokens

SURE = 0.6
"""The chance at which a labeller's word shows a role."""
LIKELY = 0.25
"""The chance at which it needs a second witness: a sum that holds, or the model."""
POSSIBLE = 0.08
"""The chance at which a value is worth offering to the adviser."""

_EXAMPLES = Path(__file__).parent / "examples"
_PROSE = tuple(_EXAMPLES / name for name in ("owed", "statements", "budget", "pay"))
_MARKED = re.compile(r"(?P<before>[^[]*)\[(?P<value>[^]]*)](?P<after>.*)", re.DOTALL)
_ASIDE = re.compile(
    r"(?<=\w) ?\((?=[^)]* )[^()]*\)|, (?:which|including|excluding)\b[^,£$]*,(?= (?:is|was|comes|stands) )"
)
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_DATE = re.compile(rf"\b[0-9]{{1,2}}(?:st|nd|rd|th)? {_MONTH}(?: 20[0-9]{{2}})?|\b{_MONTH} [0-9]{{1,2}},? 20[0-9]{{2}}")
_NUMBER = r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|hundred|thousand)"
_SPELLED = re.compile(rf"\b{_NUMBER}(?:[- ,]+(?:{_NUMBER}|and|\w+/100|dollars|pounds|cents))+ $", re.IGNORECASE)
_NIL = re.compile(r"(?:[£$] ?0(?:\.00)?|(?<![0-9,.])0\.00)(?![.,]?[0-9])")
_JOINTS = ("and", "but", "so", "which", "with", "plus", "including", "leaving")
UTILITY = re.compile(
    r"\b(?:(?P<all>all (?:other )?utilities)|(?P<hot_water>hot water(?: heat\w*)?|water heat\w*)"
    r"|(?P<electricity>electric(?:ity|al)?|lights?|kwh)"
    r"|(?P<gas>(?:natural )?gas|therms)"
    r"|(?P<heating_fuel>heat(?:ing)?(?: oil| fuel)?|fuel oil|propane|kerosene)"
    r"|(?P<cooling>air[- ]condition(?:ing)?|cooling|a/c)|(?P<water>water)|(?P<sewer>sewer(?:age)?|sewage|wastewater)"
    r"|(?P<trash>trash|garbage|refuse)|(?P<phone>(?:tele)?phone|mobile|wireless)|(?P<internet>internet|broadband))\b",
    re.IGNORECASE,
)
_ANOTHER = rf"(?:{re.sub(r'P<[a-z_]+>', ':', UTILITY.pattern)}|cable(?: tv)?)(?: (?:removal|collection|service))?"
_AND = r"(?:,? (?:and|or|&) |, | ?/ ?)"
_LISTED = re.compile(rf"(?:{_ANOTHER}{_AND})*\[[^]]*](?:{_AND}{_ANOTHER})*", re.IGNORECASE)
_TITLE_LINES = 14
_OPENING = 2500
_GREETINGS = ("dear", "hello", "hi")
_FIRST_WORDS = 45


def is_supposed(sentence: str) -> bool:
    """Whether it tells of what might be, and not of what is."""
    return bool(vocabulary.SUPPOSED.search(sentence))


def _marked(text: str) -> Iterator[str]:
    """Words count for more the nearer they are. Those of another amount, or in brackets, are kept apart."""
    match = _MARKED.fullmatch(text)
    if not match:
        raise ValueError(f"No value is marked in the example “{text}”")
    *above, before = _SPELLED.sub("", match["before"]).split(" > ")
    headings = [tokens(heading) for heading in above]
    yield from (f"a:{word}" for aside in _ASIDE.findall(before) for word in tokens(aside))
    lead, after = tokens(_DATE.sub("0", _ASIDE.sub(" ", before))), tokens(_DATE.sub("0", match["after"]))[:14]
    while lead[-1:] in (["£"], ["0"]) and not after and any(word.isalpha() for word in lead):
        lead.pop()
    if headings and not any(word.isalpha() for word in lead + after):
        lead = headings.pop()
    near, following = _own(lead[::-1], last=False)[::-1], _own(after, last=True)
    left, right = ["^", *lead], [*after, "$"]
    yield from (f"L{count}:{' '.join(left[-count:])}" for count in (1, 2, 3))
    yield from (f"R{count}:{' '.join(right[:count])}" for count in (1, 2))
    yield f"LR:{left[-1]} {right[0]}"
    yield from phrases(near[-4:], "n:")
    yield from phrases(near[-12:], "l:")
    yield from phrases(following[:5], "r:")
    yield from phrases([*near[-12:], "[]", *following[:8]])
    yield from (f"f:{word}" for word in (*lead[-24:], *after))
    yield from (f"p:{first}+{second}" for first, second in combinations(_telling(near[-8:] + following[:4]), 2))
    for heading in headings:
        yield from phrases(["^", *heading, "$"], "h:")
        yield from (f"h:{word}&{last}" for word in heading for last in lead[-2:])
    yield from _shape(match["value"])


def _in_a_list(text: str) -> Iterator[str]:
    """What is said of a list of utilities is said of each, however far down the list it stands."""
    clause = next(each for each in text.split(";") if "[" in each)
    listed = re.sub(rf"(?:{_ANOTHER}{_AND})+{_ANOTHER}|{_ANOTHER}", "it", _LISTED.sub("[]", clause), flags=re.I)
    return _marked(listed)


def _own(words: list[str], *, last: bool) -> list[str]:
    """Going away from a value, the words up to the next amount, or up to the word that starts its clause."""
    if "£" not in words:
        return words
    between = words[: words.index("£")]
    joint = next(
        (at for at, word in enumerate(between) if word in _JOINTS and (last or at or word != "and")), len(between) - 1
    )
    return between[: joint + 1]


def _telling(words: list[str]) -> list[str]:
    return sorted({word[:5] for word in words if len(word) > 2 and word not in ("the", "and", "you", "your")})


def _shape(value: str) -> Iterator[str]:
    if re.fullmatch(r"[-−+( ]*[£$€]? ?[-(]?[0-9,]+(?:\.[0-9]{1,2})?\)?-?(?: ?[CDO][RD]?)?", value) and len(value) < 14:
        money = bool(re.search(r"[£$€]|\.[0-9]", value))
        yield f"v:money {money} {'' if money else len(value)}"
        yield from ["v:credit"] * ("CR" in value) + ["v:minus"] * bool(re.search("[-−(]", value))
    else:
        yield from phrases(["^", *tokens(value), "$"], "v:")
        yield "v:" + re.sub(r"(.)\1{4,}", r"\1+", re.sub(r"[^\W\d]+", "A", re.sub(r"\d", "0", value)))


def _line(text: str) -> Iterator[str]:
    """The ends of words tell a surname from a brand or a town when the word itself is new."""
    words = tokens(text)
    yield from phrases(["^", *words, "$"])
    yield from (f"end:{word[-3:]}" for word in words if len(word) > 4)
    yield from _familiarity(words)
    yield from (f"length:{min(len(words), 6)}", "case:" + "".join(_case(word) for word in text.split()[:5]))


def _familiarity(words: list[str]) -> Iterator[str]:
    """A title is made of everyday words, and a name seldom is."""
    pattern = "".join("w" if word in common_words() else "N" for word in words if word.isalpha() and len(word) > 1)
    yield from (f"known:{pattern[:4]}", f"first known:{pattern[:1]}", f"all known:{'N' not in pattern}")


def _case(word: str) -> str:
    return "0" if word[0].isdigit() else "i" if len(word.rstrip(".")) == 1 else "a" if word.islower() else "A"


def _sentence(text: str) -> Iterator[str]:
    """What follows "if" or "not" says something other than the same words said outright. So does a sum of nil."""
    words = tokens(_NIL.sub("nil", text))
    yield from phrases(["^", *words, "$"])
    yield from hedged(words, {"if", "not", "may", "could", "once", "when"})


def _page(text: str) -> Iterator[str]:
    """Titles and labels say more than running text, and those at the top say most, as do a letter's first words."""
    lines = [words for line in re.split(r" / |[\t\n]+", text[:_OPENING]) if (words := tokens(line))]
    for number, words in enumerate(lines):
        yield from (word for word in phrases(words) if len(words) < 8 or " " not in word)
        if len(words) < 8:
            yield from phrases(words, "t:" if number < _TITLE_LINES else "s:")
    greeted = dropwhile(lambda words: words[0] not in _GREETINGS, lines)
    yield from phrases([word for words in list(greeted)[1:] for word in words][:_FIRST_WORDS], "o:")


OWED = Labeller(_EXAMPLES / "owed", _marked, 100)
PAY = Labeller(_EXAMPLES / "pay", _marked, 100)
AWARD = Labeller(_EXAMPLES / "award", _marked, 100)
BUDGET = Labeller(_EXAMPLES / "budget", _marked, 100)
ASSETS = Labeller(_EXAMPLES / "assets", _marked, 100)
NAMES = Labeller(_EXAMPLES / "names", _marked, 100)
REFERENCES = Labeller(_EXAMPLES / "references", _marked, 100)
DATES = Labeller(_EXAMPLES / "dates", _marked, 100)
UTILITIES = Labeller(_EXAMPLES / "utilities", _in_a_list, 100)
COSTS = Labeller(_EXAMPLES / "costs", _marked, 100)
SUPPORT = Labeller(_EXAMPLES / "support", _marked, 100)
PEOPLE = Labeller(_EXAMPLES / "people", _marked, 100)
NOTICE = Labeller(_EXAMPLES / "notice", _marked, 100)
OUTCOMES = Labeller(_EXAMPLES / "outcomes", _sentence, 100)
SIDES = Labeller(_EXAMPLES / "sides", _sentence, 100)
HEADINGS = Labeller(_EXAMPLES / "headings", _line, 100, draws_on=_PROSE)
STATEMENTS = Labeller(_EXAMPLES / "statements", _sentence, 100)
DEBT_KINDS = Labeller(_EXAMPLES / "debt_kinds", _sentence, 100)
BENEFITS = Labeller(_EXAMPLES / "benefits", _sentence, 100)
KINDS = Labeller(_EXAMPLES / "kinds", _page, 1000, leans=False, favours_rare=True)


@cache
def common_words() -> frozenset[str]:
    """Those that the examples print in lower case, as they do no name."""
    return lower_case_words(_PROSE)
