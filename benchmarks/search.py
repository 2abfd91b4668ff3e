"""How often the right passage is cited, what each technique adds, and how long a warm search takes.

    python -m benchmarks.search [MANUALS_FOLDER] [--data DIR]

`--data` keeps the index between runs. The questions in questions.jsonl are model-written and model-labelled.
"""

import argparse
import json
import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

from casefacts.answering.answers import CITED
from casefacts.answering.understanding import understand
from casefacts.casework import shelves
from casefacts.casework.library import manuals
from casefacts.casework.library.ask import ask
from casefacts.casework.services import Services, open_services
from casefacts.search.glossary import Query
from casefacts.search.shelf import BEST, Found, Weights
from casefacts.settings import Settings

_HERE = Path(__file__).parent
_PHRASES = "answer_passage_contains_one_of"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manuals", nargs="?", type=Path, default=_HERE.parents[1] / "shared" / "manuals")
    parser.add_argument("--data", type=Path)
    given = parser.parse_args()
    if not given.manuals.is_dir():
        parser.error(f"there is no folder {given.manuals}")
    sets = _question_sets(given.manuals.parent / "cases" / "questions.jsonl")
    files = [(path.name, path.read_bytes()) for path in sorted(given.manuals.rglob("*")) if path.is_file()]
    with tempfile.TemporaryDirectory() as scratch, _opened(given.data or Path(scratch)) as services:
        started = time.perf_counter()
        _shelve(services, files)
        print(f"{len(files)} manuals were ready in {time.perf_counter() - started:.0f} s\n")
        print("| Right passage among five |", " | ".join(sets), "|")
        for name, search in _techniques(services).items():
            _row(name, sets, lambda q, search=search: _holds(q, search(q["question"])), answerable=True)
        answers = {q["question"]: ask(services, q["question"]) for each in sets.values() for q in each}
        _row(
            "As answered, after declining", sets, lambda q: _holds(q, answers[q["question"]].citations), answerable=True
        )
        _row("Unanswerable and declined", sets, lambda q: not answers[q["question"]].answered, answerable=False)
        seconds, baseline = _warm(services, list(answers)[:30])
        print(f"\nMedian warm search: {seconds * 1000:.0f} ms. Embedding and Chroma alone: {baseline * 1000:.0f} ms.")


def timing() -> tuple[float, float]:
    """Median seconds for a warm search of a generated manual, and for the embedder and Chroma alone."""
    questions = [q["question"] for each in _question_sets().values() for q in each]
    vocabulary, chance = " ".join(questions).replace("?", "").split(), random.Random(0)
    text = "\n".join(f"({n % 9 + 1}) {' '.join(chance.choices(vocabulary, k=25))}." for n in range(300))
    with tempfile.TemporaryDirectory() as scratch, _opened(Path(scratch)) as services:
        _shelve(services, [("generated.txt", text.encode())])
        return _warm(services, questions[:15])


def _opened(data: Path):
    return open_services(Settings(data=data, model="none"))


def _shelve(services: Services, files: Sequence[tuple[str, bytes]]) -> None:
    for manual in manuals.add_manuals(services, files):
        manuals.read_manual(services, manual.id)


def _question_sets(outside: Path | None = None) -> dict[str, list[dict]]:
    sets = defaultdict(list)
    if outside and outside.is_file():
        sets["outside"] = [json.loads(line) for line in outside.read_text(encoding="utf-8").splitlines()]
    for question in map(json.loads, (_HERE / "questions.jsonl").read_text(encoding="utf-8").splitlines()):
        sets["held out" if question["held_out"] else "tuning"].append(question)
    return sets


def _techniques(services: Services) -> dict[str, Callable[[str], Iterable[Found]]]:
    """Each adds to the one before, but for the last."""
    own, embedder = shelves.library(services), services.index.embedder
    understood = cache(lambda question: understand(question, embedder).query)
    nearest = cache(lambda text: shelves.nearest_in(services, own, Query(text)))

    def search(query: Query, weights: Weights = BEST, **room: int) -> Iterable[Found]:
        return islice(own.shelf.search(query, nearest(query.reworded), weights, **room), CITED)

    meaning = Weights(words=0, words_nearby=0)
    return {
        "Vectors of small pieces under their headings": lambda q: search(Query(q), meaning, room=0),
        "+ the passage around each piece": lambda q: search(Query(q), meaning),
        "+ keywords": lambda q: search(Query(q)),
        "+ the programme's manuals only": lambda q: search(replace(understood(q), added=())),
        "+ the glossary": lambda q: search(understood(q)),
        "All that without the embedder": lambda q: islice(own.shelf.search(understood(q), []), CITED),
    }


def _holds(question: dict, passages: Iterable) -> bool:
    texts = [" ".join(passage.text.lower().split()) for passage in passages]
    return any(phrase.lower() in text for phrase in question[_PHRASES] for text in texts)


def _row(name: str, sets: dict[str, list[dict]], is_right: Callable[[dict], bool], *, answerable: bool) -> None:
    results = ([is_right(q) for q in each if bool(q[_PHRASES]) is answerable] for each in sets.values())
    print(f"| {name} |", " | ".join(f"{sum(each)} of {len(each)}" for each in results), "|", flush=True)


def _warm(services: Services, questions: Sequence[str]) -> tuple[float, float]:
    def seconds(search: Callable[..., object], *arguments: object) -> float:
        started = time.perf_counter()
        search(*arguments)
        return time.perf_counter() - started

    ask(services, questions[0])
    pairs = [(seconds(ask, services, q), seconds(services.index.nearest, shelves.MANUALS, q, CITED)) for q in questions]
    whole, baseline = zip(*pairs, strict=True)
    return statistics.median(whole), statistics.median(baseline)


if __name__ == "__main__":
    main()
