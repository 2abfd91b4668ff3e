"""The utilities that a bill is for, and those that a lease leaves to the tenant or to the landlord."""

import re
from collections.abc import Iterator

from casefacts.domain.facts import Field
from casefacts.extraction.labels import marked
from casefacts.extraction.layout.candidates import Candidate
from casefacts.extraction.layout.shapes import EMPTY_BOX, TICK
from casefacts.extraction.meaning import SURE, UTILITIES, UTILITY
from casefacts.extraction.proposals import Paper, Proposal

_UNTICKED = re.compile(rf"{EMPTY_BOX} ?[A-Za-z]+")


def utilities_billed(paper: Paper) -> list[Proposal]:
    return _facts(Field.UTILITY_KIND, _by_role(paper)["billed"])


def utilities_let(paper: Paper) -> list[Proposal]:
    """One that is laid on both of them is left for the interview."""
    found = _by_role(paper)
    tenant, landlord = found["tenant"], found["landlord"]
    return [
        *_facts(Field.UTILITY_KIND, {kind: word for kind, word in tenant.items() if kind not in landlord}),
        *_facts(Field.UTILITY_INCLUDED, {kind: word for kind, word in landlord.items() if kind not in tenant}),
    ]


def _facts(field: Field, words: dict[str, Candidate[str]]) -> list[Proposal]:
    return [Proposal(field, kind, word.place, word.sentence.span, item=kind) for kind, word in words.items()]


def _by_role(paper: Paper) -> dict[str, dict[str, Candidate[str]]]:
    found: dict[str, dict[str, Candidate[str]]] = {role: {} for role in UTILITIES.labels}
    for word in paper.layout.shaped(lambda text: (match.span() for match in UTILITY.finditer(text))):
        kind = (match := UTILITY.fullmatch(word.value)) and match.lastgroup
        if kind and kind != "hot_water" and not re.search(rf"{EMPTY_BOX} ?$", _lead(word)):
            chances = UTILITIES.chances(_wording(word, paper))
            if chances[chances.best] >= SURE:
                found[chances.best].setdefault(kind, word)
    return found


def _lead(word: Candidate[str]) -> str:
    """Up to the word, from the start of its sentence or of its row."""
    if word.sentence.is_prose:
        return word.before
    return word.place.page.text[word.place.line.start : word.place.start].replace("\t", " ")


def _wording(word: Candidate[str], paper: Paper) -> str:
    """In a table, the rest of the row says who pays."""
    before, after = word.before, word.after
    if not word.sentence.is_prose and (word.cell.left or word.cell.right):
        before, after = _lead(word), " ".join([word.sentence.text[word.end :], *_rest_of_row(word, paper)])
    before, after = (TICK.sub("", _UNTICKED.sub("", text)) for text in (before, after))
    return marked(before, word.value, after)


def _rest_of_row(word: Candidate[str], paper: Paper) -> Iterator[str]:
    """A tick stands for the heading of its column."""
    for cell in word.cell.toward("right", 4):
        heading = paper.layout.tables.column(cell) if TICK.fullmatch(cell.text) else None
        yield heading.text if heading else cell.text
