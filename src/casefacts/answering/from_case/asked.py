"""What a question wants of a client's case, as learned from `examples/asked`, and which lines it names."""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from casefacts import datafiles
from casefacts.answering.guides.matching import is_ordinary
from casefacts.answering.stated.sums_of_money import masked
from casefacts.domain.case import PartyRole
from casefacts.domain.kinds import AssetKind, DebtKind, IncomeKind, SpendingCategory, Urgency
from casefacts.learning import Chances, Labeller, plain_features
from casefacts.search.glossary import as_phrase
from casefacts.search.keywords import stem, stems, words

_WORD = re.compile(r"[£$]|[^\W_]+(?:[&'’][^\W_]+)*")
_POSSESSIVE = re.compile(r"['’]s$")
_POLITE = frozenset({"please", "pls", "plz", "thanks", "thx", "hi", "mr", "mrs", "ms"})
_MONTHS = [name.lower() for name in calendar.month_name[1:]]
_BEFORE_A_NAME = frozenset({"owe", "owes", "owed", "owing", "to", "with", "from", "on", "for", "in", "at"})
_MISSPELT = 0.84
_SHORTEST_MISSPELT = 5


class Thing(BaseModel, extra="forbid", frozen=True):
    words: str
    debts: tuple[DebtKind, ...] = ()
    income: tuple[IncomeKind, ...] = ()
    spending: tuple[SpendingCategory, ...] = ()
    assets: tuple[AssetKind, ...] = ()
    parties: tuple[PartyRole, ...] = ()
    notices: tuple[Urgency, ...] = ()

    @property
    def phrases(self) -> list[str]:
        return [as_phrase(phrase) for phrase in self.words.split(",")]


@dataclass(frozen=True, slots=True)
class Asked:
    chances: Chances
    things: dict[str, Thing]
    """By the words that named each."""
    names: tuple[str, ...]
    """Words that are capitalised, or are no ordinary word and stand where a name would."""
    others: tuple[str, ...]
    """Other words that no example holds. One may still be a creditor."""
    words: tuple[str, ...]

    @property
    def month(self) -> int | None:
        """If it names one. "May" is more often a verb."""
        return next(
            (n for n, name in enumerate(_MONTHS, 1) if name != "may" and {name, name[:3]} & {*self.words}), None
        )

    @property
    def wish(self) -> str:
        return self.chances.best


def _features(question: str) -> Iterator[str]:
    """With the lists that its things can be on, so that what is learned of one debt holds for all."""
    yield from plain_features(re.sub(r"@(?: @)*", "someone", re.sub(r"[£$](?!\d)", "£1", question)))
    for thing in _things_in(question).values():
        yield " ".join(["thing", *sorted(thing.model_fields_set)])


_ASKED = Labeller(Path(__file__).parents[1] / "examples" / "asked", _features, trust=100)


def asked_in(question: str, client_name: str) -> Asked:
    """The client's own name says nothing of what is wanted."""
    found = [word for word in _WORD.findall(masked(question)) if word.lower() not in _POLITE and word != "Miss"]
    capitals_tell = any(word.islower() and stems(word) for word in found) or len(found) < 4
    own_name = {form: said for word in words(client_name) for form, said in ((f"{word}s", "her"), (word, "he"))}
    plain, strange = list[str](), dict[int, bool]()
    for position, printed in enumerate(found):
        word = _POSSESSIVE.sub("", printed).lower()
        capitalised = capitals_tell and position > 0 and printed[0].isupper()
        if word in own_name and not _is_known(word, strictly=True):
            plain.append(own_name[word] if word == printed.lower() else "her")
        elif known := _as_known(word, capitalised):
            plain.append(printed.lower() if known == word else known)
        else:
            plain.append("@")
            strange[position] = capitalised
    names, others = list[str](), list[str]()
    for position, capitalised in strange.items():
        word = _POSSESSIVE.sub("", found[position])
        is_name = capitalised or (not is_ordinary(stem(word.lower())) and _where_a_name_goes(plain, position))
        (names if is_name else others).append(word)
    said = " ".join(plain)
    own = tuple(word for word in words(re.sub(r"['’&]", "", question)) if word not in own_name)
    return Asked(_ASKED.chances(said), _things_in(said), tuple(names), tuple(others), own)


def _where_a_name_goes(plain: list[str], position: int) -> bool:
    """As in "owe acme" or "acme loan". Elsewhere a strange word is more often slang or a slip."""
    before = [word for word in plain[:position] if word not in ("@", "the", "her", "his", "their", "a")][-1:]
    after = [word for word in plain[position:] if word != "@"][:2]
    return not _BEFORE_A_NAME.isdisjoint(before) or bool(_things_in(" ".join(after))) or "balance" in after


def _as_known(word: str, capitalised: bool) -> str | None:
    if _is_known(word, strictly=capitalised):
        return word
    if capitalised or len(word) < _SHORTEST_MISSPELT or is_ordinary(stem(word)):
        return None
    return next(iter(get_close_matches(word, _vocabulary()[0], 1, _MISSPELT)), None)


def _is_known(word: str, *, strictly: bool) -> bool:
    """Strictly, it must be a word for a thing or a scheme, since a firm can be called Next or Very."""
    known, proper = _vocabulary()
    parts = words(word)
    if strictly:
        return word in proper or stem(word) in proper or word == "i" or not parts
    return not stems(word) or word.isdigit() or all(part in known or stem(part) in known for part in parts)


@cache
def _vocabulary() -> tuple[frozenset[str], frozenset[str]]:
    texts = [text for _, text in _ASKED.examples()]
    proper = {term for thing in _things() for phrase in thing.phrases for term in phrase.split()}
    proper |= {form for name in _MONTHS for form in (name, name[:3])}
    proper |= {word.lower() for text in texts for word in re.findall(r"(?<= )[A-Z]\w+", text)}
    known = {form for text in texts for word in words(text) for form in (word, stem(word))}
    return frozenset(known | proper), frozenset(proper)


@cache
def _things() -> list[Thing]:
    return datafiles.load(Path(__file__).with_name("things.yaml"), list[Thing])


def _things_in(question: str) -> dict[str, Thing]:
    said, found = as_phrase(question), {}
    listed = [(printed.strip(), thing) for thing in _things() for printed in thing.words.split(",")]
    for printed, thing in sorted(listed, key=lambda each: -len(each[0])):
        if as_phrase(printed) in said:
            said = said.replace(as_phrase(printed), " | ")
            found[printed] = thing
    return found
