"""Whether two papers name the same organisation or person, however each writes it."""

import re
import unicodedata
from difflib import SequenceMatcher

NUMBER_PLATE = re.compile(r"\b(?:[A-Z]{2}[0-9]{2} ?|[A-Y][0-9]{2,3} )[A-Z]{3}\b|\b[A-Z]{3} [0-9]{2,3}[A-Y]\b")
"""What a vehicle is known by, in the forms issued since 1963."""
_FILLER = frozenset(
    """the of and ltd limited plc llp llc inc co company uk gb group bank banking building society card cards credit
    finance financial services service loan loans personal portfolio solicitors europe council borough city district
    county metropolitan london visa mastercard account collections recoveries i ii""".split()  # noqa: SIM905
)
_TITLES = frozenset({"mr", "mrs", "ms", "miss", "mx", "dr", "rev", "sir", "jr", "sr"})
_GENDERED = {"mr": "man", "mrs": "woman", "ms": "woman", "miss": "woman"}
_WORD = re.compile(r"[^\W\d_]+")
_JOINT = re.compile(r"&|/|\band\b", re.IGNORECASE)


def words(text: str) -> list[str]:
    plain = (
        text
        if text.isascii()
        else "".join(c for c in unicodedata.normalize("NFKD", text) if c.isascii() or c.isalpha())
    )
    return _WORD.findall(plain.casefold().replace("'", ""))


def organisation(name: str | None) -> str:
    """What is particular to a name: `Barclays Bank UK PLC` and `Barclaycard` both give `barclay`."""
    every = words(name or "")
    telling = "".join([word for word in every if word not in _FILLER] or every)
    return telling.removesuffix("card").removesuffix("s") if len(telling) > 7 else telling


def same_organisation(one: str, other: str) -> bool:
    """For results of `organisation`. Banks cut names short, so a beginning is enough."""
    short, long = (other, one) if len(other) < len(one) else (one, other)
    return bool(short) and (short == long or (len(short) >= 4 and long.startswith(short)))


def same_name(one: str, other: str) -> bool:
    """Of two organisations, as they are printed."""
    return same_organisation(organisation(one), organisation(other))


def is_joint(holder: str) -> bool:
    return bool(_JOINT.search(holder))


_EACH_TITLED = re.compile(r"(?i) (?:and|&) (?=(?:mr|mrs|ms|miss|mx|dr)\b)")


def same_person(one: str, other: str) -> bool:
    """Allows for initials, titles, either order, a joint name, and a letter or a space lost in a photo."""
    if {_addressed_as(one), _addressed_as(other)} == {"man", "woman"}:
        return False
    for joint, single in ((one, other), (other, one)):
        if len(each := _EACH_TITLED.split(joint)) > 1 and all(map(_name_words, each)):
            return any(same_person(person, single) for person in each)
    first, second = _name_words(one), _name_words(other)
    if not first or not second or _run_together(first, second) or _run_together(second, first):
        return True
    for surname in {first[-1], first[0]} if "," in one else {first[-1]}:
        if len(surname) > 1 and (match := next((word for word in second if _alike(word, surname)), None)):
            given, others = [w for w in first if w != surname], [w for w in second if w != match]
            if not given or not others or _same_given_name(given, others, is_joint(one) or is_joint(other)):
                return True
    return len(first) != len(second) and _alike("".join(first), "".join(second), 0.92)


def someone_else(one: str, other: str) -> bool:
    """Plainly so, and not perhaps the same person under a pet name, a middle name or a former surname."""
    first, second = _name_words(one), _name_words(other)
    if same_person(one, other) or len(first) < 2 or len(second) < 2:
        return False
    if {_addressed_as(one), _addressed_as(other)} == {"man", "woman"}:
        return True
    pairs = [(a, b) for a in first[:-1] for b in second[:-1]]
    if _alike(first[-1], second[-1]):
        return not any(
            a[0] == b[0] or a[:3] in b or b[:3] in a for a, b in pairs if len(a) > 2 < len(b) or a[0] == b[0]
        )
    return not any(a.startswith(b) or b.startswith(a) or _alike(a, b) for a, b in pairs) and set(first).isdisjoint(
        second
    )


def same_surname(one: str, other: str) -> bool:
    first, second = (_name_words(name.partition(",")[0])[-1:] for name in (one, other))
    return bool(first) and first == second


def _addressed_as(name: str) -> str | None:
    """Partners can share a surname and an initial."""
    titles = {_GENDERED[word] for word in words(name) if word in _GENDERED}
    return titles.pop() if len(titles) == 1 and not is_joint(name) else None


def _name_words(name: str) -> list[str]:
    return [word for word in words(name) if word not in _TITLES and word != "and"]


def _same_given_name(given: list[str], others: list[str], joint: bool) -> bool:
    pairs = [(a, b) for a in given for b in others] if joint else [(given[0], others[0])]
    return any(a == b or _misread(a, b) or _initials(a, b) or _shortened(*sorted((a, b), key=len)) for a, b in pairs)


def _run_together(words: list[str], other: list[str]) -> bool:
    return "".join(words) == "".join(other) or (len(other) == 1 and other[0].endswith("".join(words)))


def _shortened(short: str, long: str) -> bool:
    """Sam may be Samuel, but Daniel is not Danielle, nor Paul Paula."""
    return 3 <= len(short) <= min(5, len(long) - 3) and long.startswith(short)


def _misread(one: str, other: str) -> bool:
    return len(one) == len(other) > 3 and one[-1] == other[-1] and _alike(one, other, 0.75)


def _initials(one: str, other: str) -> bool:
    """One letter, or two that make no name, as "JR" does not."""
    short = min(one, other, key=len)
    return one[0] == other[0] and (len(short) == 1 or (len(short) == 2 and not re.search("[aeiouy]", short)))


def _alike(one: str, other: str, ratio: float = 0.8) -> bool:
    return one == other or SequenceMatcher(None, one, other).ratio() >= ratio
