"""Has the model write a short answer, and lets through only the sentences that a passage bears out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from casefacts.answering.answers import Answer, Citation
from casefacts.llm import PROMPT_CHARACTERS, Messages, prompt
from casefacts.search.keywords import in_digits, stem, stems, words
from casefacts.search.outline import sentences

_MOST_CLAIMS = 4
_SHARED_WORDS = 0.7
_FEWEST_WORDS = 3
_MARKS = re.compile(r"\s*\[(\d+(?:\s*,\s*\d+)*)\]")
# A sentence is whole once the next has begun, since its citation may follow its full stop.
_END = re.compile(r"[.!?][”\"]?(?:\s*\[[\d, ]+\])*\s+(?=[A-Z“\"])|\n+(?=[^\[\n])")
_QUOTATION = re.compile(r"[“\"]([^”\"]+)[”\"]|(?<!\w)[‘'](.+?)[’'](?!\w)")
_FIGURE = re.compile(r"([-−](?=[£$€]))?([£$€]?)\s?(\d+(?:[,.]\d+)*)(k\b|m\b)?(\s?(?:%|per ?cent))?")
_NEGATIVE = re.compile(r"\b(?:no|not|never|cannot|without|ineligible|excluded?)\b|n[’']t\b", re.IGNORECASE)
_DENIAL = re.compile(r"\b(?:no|not|never|cannot|without)\b|n[’']t\b", re.IGNORECASE)
# A figure that once held is not the figure now.
_PAST = re.compile(r"\b(?:was|were|previously|formerly|used to)\b", re.IGNORECASE)
_REACH = 3
_SCALES = {"hundred", "thousand", "million", "billion", "half", "double", "twice", "dozen"}


@dataclass(frozen=True, slots=True)
class Claim:
    text: str
    citation: int | None
    """The passage that bears it out, counted from 1. With none, it must not be shown."""

    def __str__(self) -> str:
        return f"{self.text} [{self.citation}]"


def material(answer: Answer) -> list[Citation]:
    """What the model may write from: for each passage that the answer quotes, only the words that it quotes."""
    parts = _MARKS.split(answer.answer)
    quoted = {
        int(number): text.strip() for text, number in zip(parts[::2], parts[1::2], strict=False) if number.isdigit()
    }
    return [
        replace(each, text=quoted[number]) if number in quoted else replace(each, text="")
        for number, each in enumerate(answer.citations, 1)
    ]


def asking_for(question: str, citations: Sequence[Citation]) -> Messages:
    """With as many of the passages as fit. One that may be out of date is not written from."""
    shown = [f"[{number}] {each.text}" for number, each in enumerate(citations, 1) if each.text and not each.caution]
    while True:
        messages = prompt("answer", question=question, passages="\n\n".join(shown))
        if sum(len(message["content"]) for message in messages) <= PROMPT_CHARACTERS or len(shown) <= 1:
            return messages
        shown.pop()


def checked(written: Iterable[str], citations: Sequence[Citation]) -> Iterator[Claim]:
    """Each sentence as soon as it is whole."""
    seen: set[str] = set()
    for _, sentence in zip(range(_MOST_CLAIMS), _whole_sentences(written), strict=False):
        text = _MARKS.sub("", sentence).strip().removeprefix("- ")
        named = [int(number) for marks in _MARKS.findall(sentence) for number in marks.split(",")]
        # Small models often leave the number off, and then the passage is looked for.
        candidates = [n for n, each in enumerate(citations, 1) if not each.caution and (n in named or not named)]
        if text and text not in seen:
            seen.add(text)
            yield Claim(text, next((n for n in candidates if _borne_out(text, citations[n - 1].text)), None))


def _whole_sentences(written: Iterable[str]) -> Iterator[str]:
    held = ""
    for piece in written:
        held += piece
        while end := _END.search(held):
            yield held[: end.end()]
            held = held[end.end() :]
    if _MARKS.sub("", held).rstrip().endswith((".", "!", "”", '"')) or _MARKS.search(held):  # Else it was cut short.
        yield held


def _borne_out(claim: str, passage: str) -> bool:
    """By one or two sentences together, so that a figure cannot be borrowed from a rule about something else."""
    quotations = ("".join(found) for found in _QUOTATION.findall(claim))
    if not all(f" {' '.join(words(quoted))} " in f" {' '.join(words(passage))} " for quoted in quotations):
        return False
    parts = sentences(passage)
    return any(_says(claim, part) for part in parts) or any(
        _says(claim, first + second) for first, second in pairwise(parts) if not _figures(first) or not _figures(second)
    )


def _says(claim: str, source: str) -> bool:
    terms = set(stems(claim))
    return (
        len(terms) >= _FEWEST_WORDS
        and len(terms.intersection(stems(source))) >= _SHARED_WORDS * len(terms)
        and _figures(claim) <= _figures(source)
        and bool(_NEGATIVE.search(claim)) == bool(_NEGATIVE.search(source))
        and not (_figures(claim) and _PAST.search(source) and not _PAST.search(claim))
        and _denied(claim, 1) <= _denied(source, _REACH)
        and _denied(source, 1) & terms <= _denied(claim, _REACH)
    )


def _denied(text: str, reach: int) -> set[str]:
    """The words that follow each denial, so that a "not" cannot be moved to another word."""
    return {term for denial in _DENIAL.finditer(text) for term in stems(text[denial.end() :])[:reach]}


def _figures(text: str) -> set[str]:
    """Each with its sign and unit, whether it is in digits or in words."""
    return _SCALES.intersection(words(text)) | {
        f"{'-' * bool(sign)}{symbol}{stem(number)}{scale}{'%' * bool(percent)}"
        for sign, symbol, number, scale, percent in _FIGURE.findall(in_digits(text))
    }
