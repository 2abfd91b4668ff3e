"""The main amounts of generated papers, found by the rules alone, by the model alone, and by both.

It uses the model that CASEFACTS_MODEL names, at CASEFACTS_OLLAMA_URL.
"""

import argparse
import json
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any

from benchmarks.papers import Specimen, letters, means, pictures, statements, unfamiliar
from casefacts.casework.intake.finding import FactFinder
from casefacts.casework.intake.loose_files import fact_finder
from casefacts.domain.facts import Fact, Field, Status
from casefacts.domain.pages import Page
from casefacts.extraction.model_pass import ModelPass, amount_fields
from casefacts.extraction.pipeline import extract
from casefacts.extraction.proposals import Draft, Proposal
from casefacts.extraction.verify import verify
from casefacts.llm import Messages, Model
from casefacts.search.passages import stretches
from casefacts.settings import Settings

OUTCOMES = ("verified", "right, for review", "missed", "wrong offered", "WRONG verified")
_HARMS = ("tilted", "shadowed", "from an angle", "grainy")


class _Replies:
    """Each question is asked once, though two methods put it."""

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


def _papers(seed: int) -> Iterator[tuple[str, Specimen]]:
    def familiar(first: int) -> list[Specimen]:
        return [
            *(letters.generate(first + 7 * n) for n in range(4)),
            *(means.generate(first + n) for n in range(3)),
            statements.generate(first, rows=6),
        ]

    count = len(unfamiliar.WORDINGS)
    strange = [unfamiliar.generate(seed * 2 * count + n) for n in range(2 * count)]
    for wording, clean, harmed in (
        ("Unknown", strange[:count], strange[count:]),
        ("Known", familiar(seed * 100), familiar(seed * 100 + 50)),
    ):
        yield from ((f"{wording} wording, PDF", paper) for paper in clean)
        for paper, harm in zip(harmed, cycle(_HARMS)):
            photo = pictures.saved_as(pictures.HARMS[harm](pictures.scanned(paper.content, 150)))
            yield f"{wording} wording, photo", replace(paper, filename=f"{paper.filename}.jpg", content=photo)


def _model_alone(pages: Sequence[Page], model_pass: ModelPass, paper: Specimen) -> list[Fact]:
    """The rules still say what kind of paper it is, and the model is told which of the scored fields to look for."""
    facts: list[Fact] = []

    def ask(draft: Draft, needed: Sequence[Field]) -> list[Proposal]:
        wanted = [field for field in amount_fields() if field in paper.expected or field in needed]
        facts.extend(verify(model_pass(draft, [] if draft.unplaced and not draft.needs else wanted), draft.paper, ""))
        return []

    extract(pages, ask=ask)
    return facts


def _facts(finder: FactFinder, paper: Specimen) -> dict[str, list[Fact]]:
    pages = finder.reader.read(paper.content, paper.filename)
    model_pass = finder.model_pass(stretches(pages))
    found = {
        "rules": [fact for part in extract(pages) for fact in part.facts],
        "model": _model_alone(pages, model_pass, paper),
        "both": [fact for part in extract(pages, ask=model_pass) for fact in part.facts],
    }
    if model_pass.failure:
        raise SystemExit(f"Stopped, as {model_pass.failure}.")
    return found


def _outcomes(paper: Specimen, facts: Sequence[Fact], whole: bool) -> Iterator[str]:
    """`whole` says that the paper's answers list all that it states, so that any other field is wrong."""
    for field in amount_fields():
        right = paper.expected.get(field)
        offered = [fact for fact in facts if fact.field == field]
        if right:
            statuses = {fact.status for fact in offered if fact.value == right}
            yield OUTCOMES[0 if Status.VERIFIED in statuses else 1 if statuses else 2]
        if right or whole or field in paper.absent:
            yield from (OUTCOMES[4 if f.status is Status.VERIFIED else 3] for f in offered if f.value != right)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    tallies: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    papers = list(_papers(parser.parse_args().seed))
    with fact_finder(Settings()) as finder:
        replies = _Replies(finder.model)
        for group, paper in papers:
            for method, facts in _facts(replace(finder, reply=replies), paper).items():
                outcomes = list(_outcomes(paper, facts, whole=group.startswith("Unknown")))
                tallies[group, method].update(outcomes)
                print(f"{paper.filename}, {method}: {'; '.join(outcomes)}", flush=True)
    print(f"\n| Papers | Method | {' | '.join(OUTCOMES)} |\n|{'---|' * (2 + len(OUTCOMES))}")
    for (group, method), tally in tallies.items():
        print(f"| {group} | {method} | {' | '.join(str(tally[outcome]) for outcome in OUTCOMES)} |")
    asked = len(replies.known)
    print(f"\n{len(papers)} papers; {finder.model.name} answered {asked} questions in {replies.seconds:.0f} s")


if __name__ == "__main__":
    main()
