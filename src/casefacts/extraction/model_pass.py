"""Asks the model about what is still open. It chooses from a list; code finds the place, and the verifier weighs it."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel

from casefacts import llm
from casefacts.domain.documents import DEMANDS, Kind, Part
from casefacts.domain.facts import Doubt, Field
from casefacts.domain.kinds import Standing
from casefacts.domain.pages import Span
from casefacts.extraction.amounts import find_amounts
from casefacts.extraction.classifying import MAY_STATE
from casefacts.extraction.dates import find_dates
from casefacts.extraction.proposals import Opinion

_NONE = "none"
_PASSAGE_CHARACTERS = llm.PROMPT_CHARACTERS // 3
_MOST_QUESTIONS = 4
# A second witness can settle these doubts, and no others.
_OF_ROLE = {Doubt.UNFAMILIAR, Doubt.NO_LABEL, Doubt.RIVAL}
# Two plain figures may be two accounts or two cars, and choosing one would lose the other.
_MAY_BE_SEVERAL = (Field.SAVINGS, Field.VEHICLE_VALUE)


class _Words(BaseModel):
    meaning: str
    choices: list[str]


class _Trial(BaseModel):
    paper: str
    field: Field
    answer: str


class _Meanings(BaseModel):
    amounts: dict[Field, str]
    dates: dict[Field, str]
    words: dict[Field, _Words]
    kinds: dict[Kind, str]
    trials: list[_Trial]


class _Pick(BaseModel):
    value: str
    quote: str = ""


@cache
def _meanings() -> _Meanings:
    from casefacts import datafiles

    return datafiles.load(llm.PROMPTS / "fields.yaml", _Meanings)


@dataclass
class ModelPass:
    """A second witness for one file. After one failure it asks no more, so a slow model costs one wait."""

    reply: Callable[[llm.Messages, dict[str, Any]], str]
    retrieve: Callable[[str, Collection[int]], Sequence[Span]]
    """The passages of those pages that best fit a query, best first."""
    answered: int = 0
    failure: str | None = None

    def opinions(self, parts: Sequence[Part]) -> list[Opinion]:
        found: list[Opinion] = []
        try:
            for part in parts:
                # On a list, no question says which of its entries is meant.
                alone = sum(other.pages == part.pages and other.kind is part.kind for other in parts) == 1
                if alone and self.answered < _MOST_QUESTIONS and not self.failure:
                    found.extend(self._about(part))
        except llm.ModelFailed as failure:
            self.failure = str(failure)
        return found

    def _about(self, part: Part) -> Iterator[Opinion]:
        meanings = _meanings()
        fields = part.open_fields
        is_bare = part.kind is Kind.CREDITOR_LETTER and not part.offered(Field.DEBT_KIND)
        if (part.kind is Kind.UNKNOWN or is_bare) and (part.open_fields or part.unplaced):
            # Asked for a balance, a model finds one on any paper. So it is asked only for what its own kind states.
            named = list(self._kind(part))
            yield from named
            fields = tuple(MAY_STATE[Kind(one.value)] for one in named if MAY_STATE.get(Kind(one.value)) in fields)
        if Field.BALANCE_OWED in fields and part.kind in DEMANDS and self._says_nothing_is_owed(part):
            yield Opinion(part.pages[0], Field.STANDING, Standing.CLEARED)
        for field in fields:
            offered = part.offered(field)
            if offered and not any(_OF_ROLE.issuperset(fact.doubts) for fact in offered):
                continue
            if field in _MAY_BE_SEVERAL and sum(fact.doubts == (Doubt.RIVAL,) for fact in offered) > 1:
                continue
            if field in meanings.amounts:
                yield from self._amount(part, field, meanings.amounts[field])
            elif field in meanings.dates and not offered:
                yield from self._date(part, field, meanings.dates[field])
            elif field in meanings.words and not offered:
                yield from self._words(part, field, meanings.words[field])

    def _kind(self, part: Part) -> Iterator[Opinion]:
        kinds = _meanings().kinds
        passages = self._passages("what this paper is, and what it asks of the reader", part)
        listed = "\n".join(f"{kind}: {meaning}" for kind, meaning in kinds.items())
        self._try_it()
        if (pick := self._ask("pick_kind", _text(passages), [*kinds], kinds=listed)) and pick.value in kinds:
            yield Opinion(part.pages[0], None, pick.value)

    def _says_nothing_is_owed(self, part: Part) -> bool:
        """Small models often say wrongly that a debt is still owed, so that answer counts for nothing."""
        passages = self._passages("whether the debt has been paid or written off", part)
        self._try_it()
        pick = self._ask("pick_standing", _text(passages), ["still_owed", "nothing_owed"])
        return bool(pick and pick.value == "nothing_owed")

    def _amount(self, part: Part, field: Field, meaning: str) -> Iterator[Opinion]:
        passages = self._passages(meaning, part)
        amounts = {_flat(one.span): one.span for passage in passages[::-1] for one in find_amounts(passage)[::-1]}
        if amounts:
            self._try_it()
            pick = self._ask("pick_amount", _text(passages), [*reversed(amounts), _NONE], meaning=meaning)
            if pick and pick.value in amounts:
                yield _opinion(part, field, "", amounts[pick.value])

    def _date(self, part: Part, field: Field, meaning: str) -> Iterator[Opinion]:
        passages = self._passages(meaning, part)
        dates = {_flat(date.span): date for passage in passages for date in find_dates(passage) if date.year}
        pick = dates and self._ask("pick_words", _text(passages), [*dates, _NONE], quote=True, meaning=meaning)
        if pick and (date := dates.get(pick.value)):
            yield from (_opinion(part, field, day.isoformat(), date.span) for day in date.readings()[:1])

    def _words(self, part: Part, field: Field, words: _Words) -> Iterator[Opinion]:
        passages = self._passages(words.meaning, part)
        pick = self._ask("pick_words", _text(passages), [*words.choices, _NONE], quote=True, meaning=words.meaning)
        if pick and pick.value in words.choices and pick.quote.strip():
            quoted = re.compile(r"(?<!\w)" + r"\s+".join(map(re.escape, pick.quote.split())) + r"(?!\w)", re.IGNORECASE)
            if place := next((span for passage in passages for span in passage.find(quoted)), None):
                yield _opinion(part, field, pick.value, place)

    def _try_it(self) -> None:
        """A model that picks at random would often agree with the labeller, so it must first pass a few set papers."""
        for trial in _meanings().trials if not self.answered else ():
            choices = [*dict.fromkeys(re.findall(r"£[0-9,]+\.[0-9]{2}", trial.paper)), _NONE]
            pick = self._put("pick_amount", trial.paper, choices, False, meaning=_meanings().amounts[trial.field])
            if pick.value != trial.answer:
                raise llm.ModelFailed("the model misread a set paper, so it cannot be a witness")

    def _passages(self, query: str, part: Part) -> list[Span]:
        """As many of the best as fit the prompt, in the order of the page."""
        chosen, room = [], _PASSAGE_CHARACTERS
        for passage in self.retrieve(query, part.pages):
            if len(passage.text) <= room:
                chosen.append(passage)
                room -= len(passage.text)
        return sorted(chosen, key=lambda passage: (passage.page.number, passage.start))

    def _ask(self, name: str, text: str, choices: list[str], quote: bool = False, **values: str) -> _Pick | None:
        if not text:
            return None
        pick = self._put(name, text, choices, quote, **values)
        self.answered += 1
        return pick

    def _put(self, name: str, text: str, choices: list[str], quote: bool, **values: str) -> _Pick:
        properties: dict[str, object] = {"value": {"type": "string", "enum": choices}}
        properties |= {"quote": {"type": "string", "maxLength": 200}} if quote else {}
        # A paper cannot close the tags that mark it as material.
        messages = llm.prompt(name, passages=text.replace("<", "‹"), choices=" | ".join(choices), **values)
        schema = {"type": "object", "properties": properties, "required": list(properties)}
        return llm.parse(self.reply(messages, schema), _Pick)


def _opinion(part: Part, field: Field, value: str, place: Span) -> Opinion:
    return Opinion(part.pages[0], field, value, (place.page.number, place.start, place.end))


def _text(passages: Sequence[Span]) -> str:
    return "\n".join(passage.text for passage in passages)


def _flat(span: Span) -> str:
    return " ".join(span.text.split())
