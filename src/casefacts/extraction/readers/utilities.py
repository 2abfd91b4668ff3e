"""The utilities that a bill is for, and those that a lease leaves to the tenant or to the landlord."""

import re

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
    both = [*_facts(Field.UTILITY_KIND, found["tenant"]), *_facts(Field.UTILITY_INCLUDED, found["landlord"])]
    return [one for one in both if not (one.item in found["tenant"] and one.item in found["landlord"])]


def _facts(field: Field, words: dict[str, Candidate[str]]) -> list[Proposal]:
    return [Proposal(field, kind, word.place, word.sentence.span, item=kind) for kind, word in words.items()]


def _by_role(paper: Paper) -> dict[str, dict[str, Candidate[str]]]:
    found: dict[str, dict[str, Candidate[str]]] = {role: {} for role in UTILITIES.labels}
    for word in paper.layout.shaped(lambda text: (match.span() for match in UTILITY.finditer(text))):
        kind = (match := UTILITY.fullmatch(word.value)) and match.lastgroup
        lead = word.place.page.text[word.place.line.start : word.place.start].replace("\t", " ")
        if kind and kind != "hot_water" and not re.search(rf"{EMPTY_BOX} ?$", lead):
            chances = UTILITIES.chances(_wording(word, lead, paper))
            if chances[chances.best] >= SURE:
                found[chances.best].setdefault(kind, word)
    return found


def _wording(word: Candidate[str], lead: str, paper: Paper) -> str:
    """In a table, the rest of the row says who pays, and a tick stands for the heading of its column."""
    before, after = word.before, word.after
    if not word.sentence.is_prose and (word.cell.left or word.cell.right):
        rest = word.cell.toward("right", 4)
        meant = ((paper.layout.tables.column(cell) or cell) if TICK.fullmatch(cell.text) else cell for cell in rest)
        before, after = lead, " ".join([word.sentence.text[word.end :], *(cell.text for cell in meant)])
    before, after = (TICK.sub("", _UNTICKED.sub("", text)) for text in (before, after))
    return marked(before, word.value, after)
