"""What a second witness adds on papers in unfamiliar words, and how often it is right when it agrees.

It uses the model that CASEFACTS_MODEL names, at CASEFACTS_OLLAMA_URL. With `none`, only the first row is filled.
"""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from benchmarks.papers.means import typeset
from casefacts.casework.intake.loose_files import fact_finder
from casefacts.domain.documents import NO_BEARING, Kind, Part
from casefacts.domain.facts import Field, Status
from casefacts.domain.money import Country
from casefacts.domain.pages import Page
from casefacts.extraction.identity import identify
from casefacts.extraction.meaning import LIKELY, POSSIBLE, SURE
from casefacts.extraction.pipeline import extract
from casefacts.extraction.placing import place
from casefacts.extraction.proposals import Opinion
from casefacts.llm import Messages, Model
from casefacts.search.passages import stretches
from casefacts.settings import Settings

PAPERS = yaml.safe_load((Path(__file__).parent / "papers" / "unfamiliar.yaml").read_text(encoding="utf-8"))
FIELDS = (Field.BALANCE_OWED, Field.NET_PAY, Field.BENEFIT_AMOUNT, Field.VEHICLE_VALUE, Field.SAVINGS)
OUTCOMES = ("verified", "rightly left out", "right, for review", "asked about", "wrongly left out", "WRONG verified")


class _Replies:
    """Kept, as the server keeps them, so that the set papers are put once."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self.known: dict[str, str] = {}
        self.seconds = 0.0

    def __call__(self, messages: Messages, schema: dict[str, Any]) -> str:
        question, started = json.dumps([messages, schema]), time.perf_counter()
        if question not in self.known:
            self.known[question] = self._model.reply(messages, schema)
        self.seconds += time.perf_counter() - started
        return self.known[question]


def outcome(parts: Sequence[Part], expected: Mapping[str, str]) -> str:
    facts = [fact for part in parts for fact in part.facts if fact.field in FIELDS]
    right = [fact for fact in facts if expected.get(fact.field) == fact.value]
    if any(fact.status is Status.VERIFIED and fact not in right for fact in facts):
        return "WRONG verified"
    if all(part.kind in NO_BEARING for part in parts):
        return "wrongly left out" if expected else "rightly left out"
    if any(fact.status is Status.VERIFIED for fact in right):
        return "verified"
    return "right, for review" if right else "asked about"


def _agreements(pages: Sequence[Page], opinions: Sequence[Opinion]) -> Iterator[tuple[float, Field, str]]:
    """The labeller's first choice for a field, with its chance, where the model chose it too."""
    named = next((Kind(one.value) for one in opinions if not one.field), None)
    picked = {(one.field, one.place) for one in opinions}
    for draft in place(identify(Kind.UNKNOWN, pages, Country.GB), named):
        for field in FIELDS:
            best = max((one for one in draft.proposals if one.field is field), key=lambda one: one.chance, default=None)
            if best and (field, (best.place.page.number, best.place.start, best.place.end)) in picked:
                yield best.chance, field, f"{best.amount:.2f}"


def main() -> None:
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    bands: dict[float, Counter[bool]] = {least: Counter() for least in (SURE, LIKELY, POSSIBLE, 0)}
    with fact_finder(Settings()) as finder:
        replies = _Replies(finder.model)
        for name, paper in PAPERS.items():
            pages = finder.reader.read(typeset(paper["text"]), f"{name}.pdf")
            alone = extract(pages, country=Country.GB)
            witness = replace(finder, reply=replies).model_pass(stretches(pages))
            opinions = witness.opinions(alone)
            both = extract(pages, country=Country.GB, opinions=opinions)
            results = [outcome(parts, paper["expect"]) for parts in (alone, both)]
            print(name, *results, witness.failure or "", sep="; ", flush=True)
            tallies["No model"][results[0]] += 1
            tallies[finder.model.name][results[1]] += 1
            for chance, field, value in _agreements(pages, opinions):
                bands[next(least for least in bands if chance >= least)][paper["expect"].get(field) == value] += 1
    print(f"\n| Model | {' | '.join(OUTCOMES)} |\n|{'---|' * (1 + len(OUTCOMES))}")
    for model, tally in tallies.items():
        print(f"| {model} | {' | '.join(str(tally[each]) for each in OUTCOMES)} |")
    print("\n| Where they agree, and the labeller's chance is at least | Right | Wrong |\n|---|---|---|")
    for least, tally in bands.items():
        print(f"| {least} | {tally[True]} | {tally[False]} |")
    print(f"\n{len(PAPERS)} papers; {len(replies.known)} questions answered in {replies.seconds:.0f} s")


if __name__ == "__main__":
    main()
