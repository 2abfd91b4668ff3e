"""Which of a case's lines a question means."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from casefacts.answering.from_case.asked import Asked, Thing
from casefacts.answering.from_case.telling import Position
from casefacts.domain.case import Asset, Debt, Income, Line, Spending
from casefacts.domain.facts import Field
from casefacts.domain.names import organisation
from casefacts.domain.review import Total
from casefacts.search.glossary import as_phrase
from casefacts.search.keywords import stem, words

_ALIKE = 0.82
_SHORTEST_START = 4
_PARTIES = (Field.ISSUER, Field.CREDITOR, Field.ORIGINAL_CREDITOR, Field.EMPLOYER)


def lines_meant(position: Position, total: Total, asked: Asked) -> list[Line]:
    """Those that fit most of its names and things. A name that fits no line leaves none, whatever else is said."""
    lines = position.lines(total)
    wanted = [_plain(word) for word in (*asked.names, *asked.others)]
    named = {line.id: _fitting(wanted, _names(position, line)) for line in lines}
    if asked.names and not any(named.values()):
        # A firm's name is often made of ordinary words, or of a thing's.
        return [line for line in lines if organisation(line.name) in asked.words]
    things = asked.things.values()
    fits = {line.id: (named[line.id], sum(_is(position, line, thing) for thing in things)) for line in lines}
    best = max(fits.values(), default=(0, 0))
    return [line for line in lines if fits[line.id] == best != (0, 0)]


def _names(position: Position, line: Line) -> list[str]:
    names = [line.name]
    if isinstance(line, Debt):
        names += [line.original_creditor or "", line.reference or "", *(party.name for party in line.chain)]
    if not isinstance(line, Spending):
        names += [f.value for _, part in position.parts_behind(line) for f in part.facts if f.field in _PARTIES]
    return names


def _fitting(wanted: Iterable[str], names: list[str]) -> int:
    printed = {_plain(word) for name in names for word in name.replace("-", " ").split()}
    printed |= {"".join(word[0] for word in words(name) if word not in ("of", "for", "and")) for name in names}
    printed |= {_plain(name) for name in names}
    return sum(any(_same(word, other) for other in printed) for word in wanted)


def _same(word: str, printed: str) -> bool:
    if min(len(word), len(printed)) < _SHORTEST_START:
        return word == printed
    return (
        printed.startswith(word)
        or stem(word) == stem(printed)
        or SequenceMatcher(None, word, printed).ratio() >= _ALIKE
    )


def _plain(word: str) -> str:
    return re.sub(r"[\W_]", "", word.lower())


def _is(position: Position, line: Line, thing: Thing) -> int:
    """Its kind counts for more than a word in a debt's name, and for less than one in a budget line's."""
    in_name = any(phrase in as_phrase(line.name) for phrase in thing.phrases)
    if isinstance(line, Spending):
        return 2 * in_name or line.category in thing.spending
    if isinstance(line, Debt):
        by_kind = line.kind in thing.debts or any(party.role in thing.parties for party in line.chain)
        facts = (fact for _, part in position.parts_behind(line) for fact in part.facts)
        by_notice = any(fact.field is Field.URGENT_NOTICE and fact.value in thing.notices for fact in facts)
        return 2 * (by_kind or by_notice) or in_name
    assert isinstance(line, Income | Asset)
    return 2 * (line.kind in (thing.income if isinstance(line, Income) else thing.assets)) or in_name
