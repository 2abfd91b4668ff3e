"""The state and the size of household that a question names."""

import re
from pathlib import Path

from casefacts.programmes.snap.rules.policy import state_packs
from casefacts.search.keywords import in_digits

_SIZE = re.compile(r"(?:family|household|house) (?:of|size(?: is| of)?) (\d\d?)|\b(\d\d?)[ -](?:people|person|of us)")
_CHILDREN = re.compile(r"\b(\d\d?|a) (?:kids?|child|children)\b")
_TWO_ADULTS = re.compile(r"\bcouple\b|\b(?:wife|husband|partner) and i\b|\b2 adults")
_ONE_ADULT = re.compile(r"\bsingle\b|\balone\b|by (?:my|her|him)self|just me")


def state_in(question: str, own_packs: Path | None) -> str | None:
    """The postal code of the one state that it names."""
    codes = {pack.name.lower(): name.removeprefix("snap-").upper() for name, pack in state_packs(own_packs).items()}
    found = {codes[name] for name in re.findall(rf"\b(?:{state_names(own_packs)})\b", question.lower())}
    found |= set(re.findall(r"\bin ([A-Z]{2})\b", question)).intersection(codes.values()) - {"VA"}
    return found.pop() if len(found) == 1 else None


def state_names(own_packs: Path | None) -> str:
    """As a pattern."""
    names = (re.escape(pack.name.lower()) for pack in state_packs(own_packs).values())
    return "|".join(sorted(names, key=len, reverse=True))


def size_in(question: str) -> int | None:
    said = in_digits(question)
    if given := _SIZE.search(said):
        return int(given[1] or given[2]) or None
    adults = 2 if _TWO_ADULTS.search(said) else 1 if _ONE_ADULT.search(said) else 0
    if children := _CHILDREN.search(said):
        return adults + (int(children[1]) if children[1].isdigit() else 1) if adults else None
    return (
        None if re.search(r"\b(?:mom|mother|dad|father|parent|(?<!no )(?:kids|children))\b", said) else adults or None
    )
