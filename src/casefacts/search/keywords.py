"""Ranks texts by their words, with BM25 over stems. It is held in memory, so it is the same on any database."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
import snowballstemmer
from numpy.typing import NDArray

Scores = NDArray[np.float64]

_SATURATION = 1.2
_LENGTH_MATTERS = 0.6
_BRITISH = re.compile(r"(?<=\w{3})our|(?<=\w{4})is(?=e[ds]?$|ing$|ation)")
_WORD = re.compile(r"\d+(?:[,.]\d+)*|[^\W\d_]+")
_EMPTY_WORDS = """
a about after again also am an and any anybody anyone anything are as at be because been before being both but by can
cannot client could d did didn do does doesn doing don each else ever for from get gets getting go goes going got had
happen happens has hasn have haven having he her hers him his how i if in into is isn it its just ll m many may me might
much must my need needs no not now of off on one only or our out over really s shall she should so some somebody someone
something still such t tell than that the their them then there these they this those to too up us ve very want wants
was wasn way we were what when where whether which while who whom whose why will with would yet you your
"""
_STOP = frozenset(_EMPTY_WORDS.split())
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SPELLED = {word: str(number) for number, word in enumerate([*_UNITS.split(), "eighteen", "nineteen"])} | {
    word: str(10 * number) for number, word in enumerate(_TENS.split(), 2)
}


def stems(text: str) -> list[str]:
    """Of the words that carry meaning."""
    return [stem(word) for word in words(text) if word not in _STOP]


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def in_digits(text: str) -> str:
    """In lower case, with digits for each number that is spelled as one word."""
    return re.sub(r"[a-z]+", lambda word: _SPELLED.get(word[0], word[0]), text.lower())


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    if word[0].isdigit():
        return word.replace(",", "").removesuffix(".00")
    word = _BRITISH.sub(lambda ending: "or" if ending[0] == "our" else "iz", word).replace("programme", "program")
    return str(snowballstemmer.stemmer("english").stemWord(word))  # A stemmer cannot be shared between threads.


class Keywords:
    def __init__(self, texts: Sequence[Sequence[str]]) -> None:
        """Each text is given as its stems."""
        self._count = len(texts)
        lengths = np.array([len(text) for text in texts])
        self._damping = _SATURATION * (
            1 - _LENGTH_MATTERS + _LENGTH_MATTERS * lengths * len(texts) / max(lengths.sum(), 1)
        )
        self._found: dict[str, dict[int, int]] = defaultdict(dict)
        for position, text in enumerate(texts):
            for term, times in Counter(text).items():
                self._found[term][position] = times

    def __contains__(self, term: str) -> bool:
        return term in self._found

    def rarity(self, term: str) -> float:
        holders = len(self._found.get(term, ()))
        return math.log(1 + (self._count - holders + 0.5) / (holders + 0.5))

    def scores(self, weights: Mapping[str, float]) -> Scores:
        scores = np.zeros(self._count)
        for term, weight in weights.items():
            if found := self._found.get(term):
                places, times = list(found), np.array(list(found.values()))
                scores[places] += weight * self.rarity(term) * times / (times + self._damping[places])
        return scores
