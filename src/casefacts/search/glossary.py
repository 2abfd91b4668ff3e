"""Turns a question in everyday words into the words to search for."""

import re
from collections import Counter
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path

from casefacts import datafiles
from casefacts.domain.assessment import PROGRAMME_NAMES
from casefacts.domain.manuals import Programme
from casefacts.search.keywords import stem, stems, words

_ADDED_WEIGHT = 0.6
_EXPECTED_WEIGHT = 0.3
_AMOUNT_WEIGHT = 2.0


@dataclass(frozen=True, slots=True)
class Glossary:
    """A programme's `asking/glossary.yaml`. Phrases are listed with commas between.

    The file, or any key, may be left out. The programme's name then stands in for each but `words`.
    """

    title: str
    """As it reads after "a question about"."""
    names: str
    """A question that holds one of these is about the programme."""
    cues: str
    """These show that a manual is about it."""
    dropped: str
    """Names, in each of their forms, that are no help in a search of its own manuals."""
    words: dict[str, str] = field(default_factory=dict)
    """Everyday phrases, each with the law's words. They apply unless another programme is named."""


@dataclass(frozen=True, slots=True)
class Query:
    question: str
    programme: Programme | None = None
    added: tuple[tuple[str, str], ...] = ()
    """Each everyday phrase that it holds, with the law's words for that."""
    subject: str = ""
    """The question without the programme's name, which chooses the manuals but is no help within them."""
    amounts: tuple[str, ...] = ()
    """Figures that the answer is expected to hold."""
    expected: str = ""
    """An answer in other words, such as a guide's."""

    @property
    def weights(self) -> dict[str, float]:
        added = dict.fromkeys(stems(self.expected), _EXPECTED_WEIGHT)
        added |= {term: _ADDED_WEIGHT for _, legal in self.added for term in stems(legal)}
        expected = dict.fromkeys(stems(" ".join(self.amounts)), _AMOUNT_WEIGHT)
        return added | dict.fromkeys(stems(self.subject or self.question), 1.0) | expected

    @property
    def reworded(self) -> str:
        return " ".join([self.subject or self.question, *dict.fromkeys(legal for _, legal in self.added)])


def about_the_law(question: str, programme: Programme | None = None) -> Query:
    own = (glossary.words for each, glossary in _programmes().items() if programme in (each, None))
    return Query(question, programme, _added(question, _glossary()["any"], *own), subject_of(question))


def subject_of(question: str) -> str:
    """Without the programme's name, unless that is all that it asks about."""
    subject = " ".join(_programme_name().sub("", question).split())
    return subject if stems(subject) else question


def about_papers(question: str) -> Query:
    return Query(question, None, _added(question, _glossary()["papers"]))


def _added(question: str, *groups: dict[str, str]) -> tuple[tuple[str, str], ...]:
    said = as_phrase(question)
    return tuple(
        (phrase, legal)
        for group in groups
        for phrases, legal in group.items()
        for phrase in _phrases(phrases)
        if phrase in said
    )


def other_schemes(query: Query) -> list[str]:
    """Those that it asks about. One that is named beside SNAP or a DRO is only a circumstance of the question."""
    if _programme_name().search(query.question):
        return []
    said = as_phrase(query.question)
    return [scheme for listed in _glossary()["other_schemes"].values() for scheme in _phrases(listed) if scheme in said]


def programmes_named(question: str) -> list[Programme]:
    said = as_phrase(question)
    return [each for each, glossary in _programmes().items() if any(name in said for name in _phrases(glossary.names))]


def title_of(programme: Programme) -> str:
    return _programmes()[programme].title if programme in _programmes() else programme


def programme_of(text: str, at_least: int = 1) -> Programme | None:
    """The one whose own words the text uses most."""
    said = as_phrase(text)
    uses = Counter({each: sum(map(said.count, _phrases(glossary.cues))) for each, glossary in _programmes().items()})
    (programme, most), (_, next_most) = uses.most_common(2)
    return programme if most >= at_least and most > next_most else None


@cache
def _glossary() -> dict[str, dict[str, str]]:
    return dict(datafiles.read(Path(__file__).with_suffix(".yaml")))


@cache
def _programmes() -> dict[Programme, Glossary]:
    found = datafiles.programmes_with("asking/glossary.yaml")
    glossaries = {}
    for folder, name in PROGRAMME_NAMES.items():
        programme, plain = Programme(folder), Glossary(title=name, names=name, cues=name, dropped=name)
        path = found.get(programme)
        glossaries[programme] = datafiles.load(path, Glossary, defaults=asdict(plain)) if path else plain
    return glossaries


@cache
def _programme_name() -> re.Pattern[str]:
    names = (re.escape(name.strip()) for each in _programmes().values() for name in each.dropped.split(",") if name)
    before = r"(?:\b(?:for|in|by|on|under|with) )?(?:\b(?:an?|the|her|his|their) )?"
    return re.compile(rf"{before}\b(?:{'|'.join(names)})\b", re.IGNORECASE)


@cache
def _phrases(listed: str) -> list[str]:
    return [as_phrase(phrase) for phrase in listed.split(",")]


def as_phrase(text: str) -> str:
    """Stems between spaces, so that `in` finds whole words whatever their endings."""
    return f" {' '.join(map(stem, words(text)))} "
