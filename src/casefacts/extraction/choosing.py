"""From labelled candidates to proposals: the steps that every reader shares."""

import datetime
import math
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any, TypeVar

from casefacts.domain.facts import Field
from casefacts.extraction.layout.candidates import Candidate, Layout, Value, marked
from casefacts.extraction.layout.sentences import Sentence
from casefacts.extraction.layout.sums import Figure, Working, size
from casefacts.extraction.layout.tables import is_wordy
from casefacts.extraction.meaning import LIKELY, POSSIBLE, SURE
from casefacts.extraction.proposals import Proposal, Sum, Term
from casefacts.learning import Chances, Labeller

Found = TypeVar("Found")

_MOST_OFFERED = 4
# A value this much less likely than the best is no rival to it.
_LEAD = 0.2
_PLAIN = 0.8
_VERY_PLAIN = 0.9
_SAYS_LITTLE = ("total", "part", "other")
_HEARD = 0.45
_EARLY = 40
_ANY_SUM = re.compile(r"(?i)\W*(?:amounts?\W*)?$")
_AN_ITEM = re.compile(r"[£$][0-9,.]*[0-9](?![^()]*\))(?:[^£$,;+]{0,40}?(?:[,;+]| and))? ")
_RESTATED = re.compile(r"[£$][0-9,.]+(?: [a-z-]+){0,3} \($")
_SPENT_ON = re.compile(
    r"(?: (?:a|per|each) \w+)?(?:,? (?:goes|is))? (?:for|on|in) ([^£$,.;:(]{2,60}?)(?: and| plus)? ?(?:[£$,.;:(]|$)"
)


def labelled(labeller: Labeller, found: Iterable[Candidate[Value]]) -> dict[Candidate[Value], Chances]:
    return {candidate: _role(labeller, candidate) for candidate in found}


def _role(labeller: Labeller, found: Candidate[Value]) -> Chances:
    """In a table whose rows are only named, such as by a lender, the heading of the column says what a value is.

    A line at the foot of a table speaks for itself, and so does a plain label under a heading that only confuses.
    """
    chances = labeller.chances(found.wording)
    column, label, is_plain = found.labels.column, found.cell.left, chances[chances.best] >= _PLAIN
    if not (column or found.labels.section):
        return chances
    own = labeller.chances(marked(f"{label.text} ", found.place.text, "")) if label else chances
    is_a_note = label and label.left and " " in label.left.text and is_wordy(label.text) and not label.left.left
    if label and label.left and is_a_note and chances[chances.best] < 0.97:
        # The words beside a figure may be only a note on those that open its row.
        first = labeller.chances(marked(f"{label.left.text} ", found.place.text, ""))
        if first[first.best] >= 0.95 and first.best not in _SAYS_LITTLE and not re.search("[0-9]", label.left.text):
            return first
    in_a_table = column and column.cell.left
    if column and column.cell.left and label and not (label.left or found.cell.right) and column.cell.left.left:
        return own if own[own.best] >= _PLAIN else chances
    if column and in_a_table and not is_plain and not (label and _ANY_SUM.match(column.text)):
        headed = labeller.chances(f"{column.text} [{found.place.text}]")
        if headed[headed.best] >= _PLAIN and headed.best not in ("total", "other"):
            return headed
    agrees = own[own.best] >= _VERY_PLAIN and own.best == chances.best and own.best not in _SAYS_LITTLE
    return own if agrees and not is_plain else chances


def chances_of(roles: Mapping[Candidate[Value], Chances], *labels: str) -> dict[Candidate[Value], float]:
    return {candidate: chances.of(*labels) for candidate, chances in roles.items()}


def said(labeller: Labeller, layout: Layout) -> dict[Sentence, Chances]:
    """Each sentence, title and label that has words in it."""
    return {one: labeller.chances(one.text) for one in layout.sentences if is_wordy(one.text)}


def likeliest(sentences: Mapping[Sentence, Chances], *labels: str, least: float = SURE) -> Sentence | None:
    best = max(sentences, key=lambda sentence: sentences[sentence].of(*labels), default=None)
    return best if best and sentences[best].of(*labels) >= least else None


def voted(
    sentences: Mapping[Sentence, Chances], narrower: Mapping[str, Sequence[str]]
) -> dict[str, tuple[float, Sentence]]:
    """The weight of each label and its clearest voice, heaviest first. Titles, and what comes early, count most.

    A general label, such as a loan, speaks for the `narrower` one that has most support, if one has enough.
    """
    votes: dict[str, float] = defaultdict(float)
    voices: dict[str, Sentence] = {}
    for number, (sentence, chances) in enumerate({s.text: (s, c) for s, c in sentences.items()}.values()):
        if (label := chances.best) != "none" and chances[label] >= _HEARD:
            votes[label] += chances[label] ** 2 * (1 if sentence.is_prose else 1.5) * (1 if number < _EARLY else 0.5)
            if label not in voices or chances[label] > sentences[voices[label]][label]:
                voices[label] = sentence
    for general, particulars in narrower.items():
        best = max(particulars, key=lambda label: votes.get(label, 0))
        if votes.get(best, 0) >= max(0.7, votes.get(general, 0) / 3):
            votes[best] += votes.pop(general, 0)
    return {label: (votes[label], voices[label]) for label in sorted(votes, key=lambda label: -votes[label])}


def pooled(chances: Mapping[Found, float], key: Callable[[Found], Hashable]) -> dict[Found, float]:
    """The best printing of each value, likeliest first. Printings in other words add to its chance."""
    printings: dict[Hashable, list[Found]] = defaultdict(list)
    for candidate in sorted(chances, key=lambda candidate: -chances[candidate]):
        printings[key(candidate)].append(candidate)
    best = {}
    for first, *others in printings.values():
        more = {round(chances[other], 2) for other in others if chances[other] >= LIKELY} - {round(chances[first], 2)}
        best[first] = 1 - (1 - chances[first]) * math.prod(1 - chance / 2 for chance in more)
    return dict(sorted(best.items(), key=lambda each: -each[1]))


def contenders(chances: Mapping[Figure, float]) -> dict[Figure, float]:
    """The likeliest amount and its rivals or, where none is sure, those that are worth offering."""
    ranked = list(pooled(chances, size).items())[:_MOST_OFFERED]
    if not ranked or ranked[0][1] < SURE:
        return {figure: chance for figure, chance in ranked if chance >= POSSIBLE}
    first, best = ranked[0]
    # The last word of a sentence may correct its first.
    later = {figure for figure, _ in ranked if figure.sentence is first.sentence and figure.start > first.start}
    return {f: chance for f, chance in ranked if chance >= (_HEARD if f in later else min(_PLAIN, best - _LEAD))}


def propose(
    field: Field, found: Candidate[Any], chance: float, value: Decimal | datetime.date | str | None = None
) -> Proposal:
    """Without a `value`, the words as printed or the size of the amount."""
    if value is None:
        value = found.value if isinstance(found.value, str) else size(found)
    return Proposal(field, value, found.place, found.label, chance=chance, wording=found.wording)


def stated(field: Field, value: str, sentence: Sentence, chance: float = 1.0) -> Proposal:
    """A code, such as a kind of debt, for which a sentence speaks."""
    return Proposal(field, value, sentence.span, sentence.span, chance=chance)


def summed(working: Working, claim: str | None = None) -> Sum:
    terms = tuple(Term(figure.place, sign * size(figure)) for sign, figure in working.terms)
    claim = claim or f"{len(terms)} printed figures add up to {working.total.place.text}"
    return Sum(claim, terms, Term(working.total.place, size(working.total)))


def own_words(figure: Figure) -> str:
    """Those that lead up to it, since the last item of its sentence. A sum in brackets is no item."""
    return _AN_ITEM.split(_RESTATED.sub("", figure.before))[-1]


def name_of(figure: Figure) -> str:
    """The label of its line, without the figures and marks around it."""
    if figure.sentence.is_prose and (bought := _SPENT_ON.match(figure.after)):
        return bought[1]
    before = re.split(r": (?=\w+ $)", own_words(figure))[-1]
    words = before if any(map(str.isalpha, before)) else figure.after
    if not any(map(str.isalpha, words)) and figure.labels.column:
        words = figure.labels.column.text
    return " ".join(words.split()[-10:]).strip(" .:-–—=£$*•(,…_")


def numbered(proposals: Sequence[Proposal]) -> list[Proposal]:
    """Two lines of one name are two items."""
    seen: dict[object, int] = defaultdict(int)
    named = []
    for proposal in proposals:
        seen[proposal.field, proposal.item] += 1
        count = seen[proposal.field, proposal.item]
        named.append(replace(proposal, item=f"{proposal.item} ({count})") if count > 1 else proposal)
    return named
