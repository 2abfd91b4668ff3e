"""Quotes the sentence or list that answers, under the words that govern it. A list item is whole or left out."""

import operator
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, takewhile

from casefacts.domain.manuals import Piece
from casefacts.search.glossary import Query
from casefacts.search.keywords import stems
from casefacts.search.outline import sentences
from casefacts.search.shelf import Found, Shelf

# What an answer must hold, by how the question asks.
_WANTED = {
    r"how much|\bamount\b": r"[£$]\d|\d\.\d\d\b|percent",
    r"^when\b|\bdate\b|how (?:long|soon|far back|many (?:days|months|years))": (
        r"\b(?:days?|weeks?|months?|years?)\b|\d/\d\d?/\d|\b\d\d?(?:st|nd|rd|th)? [A-Z][a-z]{2,8} 20\d\d"
    ),
}
_LABELS = re.compile(r" ((?:\(\w{1,6}\))+)$")
_BULLET = re.compile(r"[-•▪*] |\d+\. ")
_TITLE_WORDS = 8
_FEWEST_WORDS = 7
_HEADING = -1
_NEARLY_AS_WELL = 0.5
_MOST_RIVALS = 2
_MOST_CARRIED_ON = 4

Place = tuple[int, int]
"""A paragraph's number, and that of a sentence in it."""
Fit = Callable[[str], tuple[bool, float]]
"""Whether a text holds the kind of answer that is wanted, and how much of the question it shares."""


@dataclass(frozen=True, slots=True)
class _Choice:
    """What can be quoted for one piece."""

    ways: list[set[Place]]
    """Each can stand alone. The fullest is first."""
    completing: list[set[Place]]
    """Its titles, and the items of the list that it opens."""
    around: list[set[Place]]


@dataclass(frozen=True, slots=True)
class _Paragraph:
    sentences: list[str]
    last_piece: int
    depth: int
    """How many levels down a list it is."""

    @property
    def opens_a_list(self) -> bool:
        return self.sentences[-1].endswith((":", "—", "–"))

    @property
    def has_a_title(self) -> bool:
        return self.depth == _HEADING or len(self.sentences[0].split()) <= _TITLE_WORDS


def best_sentence(shelf: Shelf, query: Query, pieces: Sequence[Piece], fewest_words: int = _FEWEST_WORDS) -> str:
    """From the first piece that is not a heading or too short to say anything."""
    for piece in pieces:
        found = [each for each in sentences(piece.text) if len(each.split()) >= fewest_words and "?" not in each[-2:]]
        if found and not piece.is_heading:
            return max(found, key=fit_to(shelf, query)).strip()
    return max(sentences(pieces[0].text), key=fit_to(shelf, query)).strip()


def extract(shelf: Shelf, query: Query, found: Found, room: int) -> str | None:
    """The best piece of a passage, and then others that fit the question nearly as well.

    None if what must be quoted together does not fit in `room` characters.
    """
    pieces, fit = shelf.texts[found.source], fit_to(shelf, query)
    paragraphs = list(_paragraphs(pieces))
    first = _choice(paragraphs, pieces[found.best].text, found.best, fit)
    chosen = next((way for way in first.ways if len(_quoted(paragraphs, way)) <= room), None)
    if chosen is None:
        return None
    fits = {n: fit(pieces[n].text) for n in found.numbers if n != found.best and not pieces[n].is_heading}
    enough = _NEARLY_AS_WELL * fit(pieces[found.best].text)[1]
    rivals = [n for n in sorted(fits, key=fits.__getitem__, reverse=True) if fits[n][1] > enough][:_MOST_RIVALS]
    others = [way for n in rivals for way in _choice(paragraphs, pieces[n].text, n, fit).ways[:2]]
    for more in (*first.completing, *others, *first.around):
        if len(_quoted(paragraphs, chosen | more)) <= room:
            chosen |= more
    return _quoted(paragraphs, chosen) + " …" * _ends_inside_a_list(paragraphs, chosen)


def _choice(paragraphs: Sequence[_Paragraph], text: str, number: int, fit: Fit) -> _Choice:
    """For the piece that has this text and number."""
    at = next((n for n, each in enumerate(paragraphs) if each.last_piece >= number and each.depth != _HEADING), None)
    if at is None:
        return _Choice([], [], [])
    own, above = paragraphs[at], _governing(paragraphs, at)

    def whole(n: int) -> set[Place]:
        """A paragraph with all that is listed under it."""
        return {(m, s) for m in (n, *_under(paragraphs, n)) for s in range(len(paragraphs[m].sentences))}

    best = max(range(len(own.sentences)), key=lambda s: (own.sentences[s] in text, fit(own.sentences[s])))
    openings = {(n, len(paragraphs[n].sentences) - 1) for n in above if paragraphs[n].opens_a_list}
    is_titled = own.has_a_title and len(own.sentences) == 1
    under = _under(paragraphs, at) if own.opens_a_list or is_titled else []
    items = [n for n in under if paragraphs[n].depth == paragraphs[under[0]].depth]
    items.sort(key=lambda n: fit(" ".join(paragraphs[n].sentences)), reverse=True)
    listed = whole(items[0]) if items and best == len(own.sentences) - 1 else set()
    # An item's first sentence finishes the one that opens its list. Those after it can stand alone.
    ways = [
        openings | {(at, s) for s in range(len(own.sentences)) if openings or s == best} | listed,
        openings | {(at, 0), (at, best)} | listed,
        *[{(at, best)} | listed] * bool(best),
    ]
    opening = {(at, len(own.sentences) - 1)}
    completing = [*({(n, 0)} for n in above if paragraphs[n].has_a_title), *(opening | whole(n) for n in items)]
    nearest_first = sorted(range(len(own.sentences) - own.opens_a_list), key=lambda s: abs(s - best - 0.25))
    around = [{(at, s)} | (set() if s else openings) for s in nearest_first]
    return _Choice(ways, completing, [*around, *accumulate(map(whole, _carrying_on(paragraphs, at)), operator.or_)])


def _ends_inside_a_list(paragraphs: Sequence[_Paragraph], chosen: set[Place]) -> bool:
    last = max(chosen)[0]
    return last + 1 < len(paragraphs) and any(
        paragraphs[n].opens_a_list and (n, 0) in chosen and last + 1 in _under(paragraphs, n) for n, _ in chosen
    )


def fit_to(shelf: Shelf, query: Query) -> Fit:
    weights = query.weights
    wanted = [holds for asks, holds in _WANTED.items() if re.search(asks, query.question, re.IGNORECASE)]

    def fit(text: str) -> tuple[bool, float]:
        shared = sum(weights.get(term, 0) * shelf.keywords.rarity(term) for term in set(stems(text)))
        return shared > 0 and any(re.search(holds, text) for holds in wanted), shared

    return fit


def _paragraphs(pieces: Sequence[Piece]) -> Iterator[_Paragraph]:
    text, numbered = "", 0
    for number, piece in enumerate(pieces):
        text += piece.text
        if text.endswith("\n") or number + 1 == len(pieces) or pieces[number + 1].section != piece.section:
            labels = _LABELS.search(piece.section)
            numbered = labels[1].count("(") if labels else 0
            depth = _HEADING if piece.is_heading else numbered + bool(_BULLET.match(text))
            if said := [each.strip() for each in sentences(text) if each.strip()]:
                yield _Paragraph(said, number, depth)
            text = ""


def _governing(paragraphs: Sequence[_Paragraph], at: int) -> list[int]:
    """The paragraphs that it is listed under, nearest first, and last the nearest heading that has words."""
    found, depth = list[int](), paragraphs[at].depth
    for number in reversed(range(at)):
        each = paragraphs[number]
        if each.depth == _HEADING and any(map(str.isalpha, each.sentences[0])):
            return [*found, number]
        if each.depth < depth:
            depth = each.depth
            found += [number] * (depth != _HEADING)
    return found


def _under(paragraphs: Sequence[_Paragraph], at: int) -> list[int]:
    return list(takewhile(lambda n: paragraphs[n].depth > paragraphs[at].depth, range(at + 1, len(paragraphs))))


def _carrying_on(paragraphs: Sequence[_Paragraph], at: int) -> list[int]:
    """The running text that follows, or the other half of an item that ends in "or" or "and"."""
    own, after = paragraphs[at], at + 1 + len(_under(paragraphs, at))
    level = list(takewhile(lambda n: paragraphs[n].depth == own.depth, range(after, len(paragraphs))))
    if own.depth == 0:
        return level[:_MOST_CARRIED_ON]
    return level[:1] if own.sentences[-1].endswith((" or", " and", ":")) else []


def _quoted(paragraphs: Sequence[_Paragraph], chosen: set[Place]) -> str:
    """In the manual's order, with a mark wherever words are left out."""
    said: list[str] = []
    expected = None
    for number, sentence in sorted(chosen):
        each = paragraphs[number]
        if expected not in (None, (number, sentence)):
            said.append("…")
        text = each.sentences[sentence]
        said.append(f"{text}:" if each.depth == _HEADING and text[-1] not in ".?:" else text)
        expected = (number, sentence + 1) if sentence + 1 < len(each.sentences) else (number + 1, 0)
    return " ".join(said)
