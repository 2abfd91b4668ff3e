"""Labels a piece of text, having learned from examples that are kept as data.

A folder holds the examples for one question, in any number of `.txt` files. A line `== label` starts the examples of
that label, one to a line. Blank lines, and lines that start with `#`, are passed over.
"""

import hashlib
import inspect
import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from casefacts import cache

if TYPE_CHECKING:
    import numpy

Features = Callable[[str], Iterable[str]]

_TOKEN = re.compile(r"(?P<money>[£$€] ?[0-9][0-9,.]*[0-9]|[£$€] ?[0-9])|(?P<number>[0-9][0-9,./:-]*)|[^\W\d_]+|%")
_CONTRACTED = re.compile(r"\b(?:can(?=not)|ca(?=n't)|wo(?=n't))|n't|'(?:ll|ve|re|d|s)\b")
_IN_FULL = {"can": "can ", "ca": "can", "wo": "will", "n't": " not", "'ll": " will", "'ve": " have", "'re": " are"}
_STEM = 5


def tokens(text: str) -> list[str]:
    """Its words in lower case, with `£` for any sum of money and `0` for any other number."""
    plain = _CONTRACTED.sub(lambda short: _IN_FULL.get(short[0], ""), text.casefold().replace("’", "'"))
    return ["£" if token["money"] else "0" if token["number"] else token[0] for token in _TOKEN.finditer(plain)]


def phrases(words: list[str], tag: str = "") -> Iterator[str]:
    """Each word, its stem and each pair of words. `tag` keeps those of one place apart from those of another."""
    yield from (tag + word for word in words)
    yield from (f"{tag}{word[:_STEM]}~" for word in words if len(word) >= _STEM)
    yield from (f"{tag}{first} {second}" for first, second in pairwise(words))


def hedged(words: list[str], hedges: set[str]) -> Iterator[str]:
    """The few words after each hedge, such as "if" or "not", marked with it."""
    for hedge in hedges.intersection(words):
        at = words.index(hedge)
        yield from (f"{hedge}:{word}" for word in words[at + 1 : at + 7])


def plain_features(text: str) -> Iterable[str]:
    return phrases(["^", *tokens(text), "$"])


class Chances(dict[str, float]):
    """How likely each label is. They add up to one."""

    @property
    def best(self) -> str:
        return max(self, key=self.__getitem__)

    def of(self, *labels: str) -> float:
        return sum(self[label] for label in labels)

    def among(self, labels: Collection[str]) -> "Chances":
        """Given that it is one of these."""
        whole = self.of(*labels)
        return Chances({label: self[label] / whole for label in labels})


class _Learned(NamedTuple):
    labels: list[str]
    features: "numpy.ndarray"
    """The hash of each, in order: unlike a dictionary of them, this loads at once."""
    weights: "numpy.ndarray"
    """A row for each feature, and a last one that always counts."""


@dataclass(frozen=True)
class Labeller:
    """Logistic regression, which gives the same answer on every run.

    What it learns is kept as plain arrays in the cache, and is learned again when an example or the code of the
    features changes. So scikit-learn, which is slow to import, is loaded only then.
    """

    folder: Path
    features: Features = plain_features
    trust: float = 30.0
    """How closely it fits its examples: the inverse of the penalty on its weights."""
    leans: bool = True
    """Whether text in which it knows no word gets the commonest labels. Otherwise all are as likely."""
    draws_on: tuple[Path, ...] = ()
    """Other folders of examples, or files, that its features read."""
    others: Path | None = None
    """The folder of another question, all of whose examples have the label `other` here."""
    favours_rare: bool = False
    """Whether words count for less the more examples print them. It suits whole pages, which are mostly filler."""

    def examples(self) -> Iterator[tuple[str, str]]:
        """Each label and text."""
        for path in sorted(self.folder.glob("*.txt")):
            label = ""
            for line in map(str.strip, path.read_text(encoding="utf-8-sig").splitlines()):
                if line.startswith("== "):
                    label = line[3:].strip()
                elif line and not line.startswith("#"):
                    if not label:
                        raise ValueError(f"{path} has an example above its first `== label` line")
                    yield label, line
        if self.others:
            yield from (("other", text) for _, text in Labeller(self.others).examples())

    @property
    def labels(self) -> list[str]:
        return self._learned.labels

    def chances(self, text: str) -> Chances:
        labels, hashes, weights = self._learned
        features = _hashed(set(self.features(text)))
        features.sort()
        rows = hashes.searchsorted(features)
        # Words that it has never met count in the length, so that strange text gets weak answers.
        known = rows[hashes.take(rows, mode="clip") == features]
        scores = (weights[known].sum(axis=0) / math.sqrt(len(features) or 1) + weights[-1]).tolist()
        highest = max(scores)
        odds = [math.exp(score - highest) for score in scores]
        whole = sum(odds)
        return Chances({label: odd / whole for label, odd in zip(labels, odds, strict=True)})

    @cached_property
    def _learned(self) -> _Learned:
        read = (Path(__file__), Path(inspect.getfile(self.features)), self.folder, *self.draws_on, self.others)
        key = _version(filter(None, read), self.trust, self.leans, self.favours_rare)
        arrays = cache.once(self.folder.name, key, self._learn)
        return _Learned(arrays["labels"].tolist(), arrays["features"], arrays["weights"])

    def _learn(self) -> cache.Arrays:
        import numpy
        from sklearn.feature_extraction.text import TfidfVectorizer
        from sklearn.linear_model import LogisticRegression
        from threadpoolctl import threadpool_limits

        labels, texts = zip(*dict.fromkeys(self.examples()), strict=True)
        vectors = TfidfVectorizer(analyzer=self.features, binary=True, use_idf=False)
        model = LogisticRegression(C=self.trust, fit_intercept=self.leans, solver="newton-cg", tol=1e-4)
        rows = vectors.fit_transform(texts)
        rarity = numpy.ones(rows.shape[1])
        if self.favours_rare:
            printings = rows.getnnz(axis=0)
            rarity = numpy.log(len(texts) / printings) * (printings > 1)
            rarity /= rarity[printings > 1].mean()
        with threadpool_limits(1):  # Or what is learned would vary with the number of cores.
            model.fit(rows.multiply(rarity).tocsr(), labels)
        weights = numpy.vstack([(model.coef_ * rarity).T, model.intercept_])
        if len(model.classes_) == 2:
            weights = numpy.hstack([numpy.zeros_like(weights), weights])
        hashes = _hashed(vectors.get_feature_names_out())
        # A feature with no weight would only make the arrays slower to load.
        order = [row for row in hashes.argsort(kind="stable") if rarity[row]]
        weights = weights[[*order, -1]].astype(numpy.float32)
        return {"labels": model.classes_, "features": hashes[order], "weights": weights}


def lower_case_words(folders: Collection[Path]) -> frozenset[str]:
    """Those that their examples print in lower case."""

    def gather() -> cache.Arrays:
        import numpy

        printed = {word for path in _files(folders) for word in path.read_text("utf-8").split() if word.islower()}
        return {"words": numpy.frombuffer(" ".join(sorted({w.rstrip(".,:") for w in printed})).encode(), numpy.uint8)}

    words = cache.once("words", _version([Path(__file__), *folders]), gather)["words"]
    return frozenset(words.tobytes().decode().split())


def _files(paths: Iterable[Path]) -> list[Path]:
    return [path for each in paths for path in (sorted(each.glob("*.txt")) if each.is_dir() else [each])]


def _version(paths: Iterable[Path], *settings: object) -> str:
    """It changes when any of these files, or folders of examples, does."""
    contents = [(len(content), crc32(content)) for content in map(Path.read_bytes, _files(paths))]
    return hashlib.sha256(repr((settings, contents)).encode()).hexdigest()[:16]


def _hashed(features: Collection[str]) -> "numpy.ndarray":
    import numpy

    return numpy.fromiter(map(crc32, map(str.encode, features)), numpy.uint32, len(features))
