"""How often the answer itself is right, on a folder of questions.

    python -m benchmarks.answers QUESTIONS [--manuals DIR] [--bags DIR] [--data DIR] [--misses]

QUESTIONS holds `answers.jsonl`, `clients.jsonl` or both. Each line has a `question`, and a regex that the answer `must`
or `must_not` match. A line with a `bag` is asked of the client whose papers are in that folder of `--bags`.
`--data` keeps the index and the clients between runs. The model is the one that CASEFACTS_MODEL names, or none.
"""

import argparse
import json
import os
import re
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from casefacts.answering.answers import LONGEST_ANSWER, Answer
from casefacts.answering.understanding import understand
from casefacts.casework.clients import create_client, find_client
from casefacts.casework.intake import receiving
from casefacts.casework.intake.loose_files import papers_in
from casefacts.casework.library import manuals
from casefacts.casework.library.ask import ask
from casefacts.casework.library.ask_manuals import ask_manuals
from casefacts.casework.library.writing import with_writing
from casefacts.casework.services import Services, open_services
from casefacts.domain.clients import Client
from casefacts.domain.money import Country
from casefacts.settings import Settings

_SHARED = Path(__file__).parents[2] / "shared"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--manuals", type=Path, default=_SHARED / "manuals")
    parser.add_argument("--bags", type=Path, default=_SHARED / "bags")
    parser.add_argument("--data", type=Path)
    parser.add_argument("--misses", action="store_true", help="Print each question that was missed, with its answer.")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        settings = Settings(data=given.data or Path(scratch), model=os.environ.get("CASEFACTS_MODEL", "none"))
        with open_services(settings) as services:
            shelve(services, given.manuals)
            marks = [
                *_on_the_manuals(services, _lines(given.questions / "answers.jsonl")),
                *_on_clients(services, _lines(given.questions / "clients.jsonl"), given.bags),
            ]
    asked, right = Counter(row for row, *_ in marks), Counter(row for row, is_right, *_ in marks if is_right)
    for row in sorted(asked):
        print(f"{row}: {right[row]} of {asked[row]}")
    for row, is_right, question, answer in marks:
        if given.misses and not is_right:
            print(f"\n{row}\n{json.dumps(question, ensure_ascii=False)}\n{answer.understood}\n{answer.answer}")


def shelve(services: Services, folder: Path) -> None:
    files = [(path.name, path.read_bytes()) for path in sorted(folder.rglob("*")) if path.is_file()]
    for manual in manuals.add_manuals(services, files):
        manuals.read_manual(services, manual.id)


Mark = tuple[str, bool, dict, Answer]


def _on_the_manuals(services: Services, questions: list[dict]) -> Iterator[Mark]:
    seconds, sources = [], Counter()
    for each in questions:
        started = time.perf_counter()
        answer = with_writing(services, each["question"], ask(services, each["question"]))
        seconds.append(time.perf_counter() - started)
        reading = replace(understand(each["question"], services.index.embedder), section=None)
        for prefix, given in (("", answer), ("Without the guides. ", ask_manuals(services, reading))):
            if each["answerable"]:
                yield f"{prefix}Covered, and right", _is_right(each, given, LONGEST_ANSWER), each, given
            else:
                yield f"{prefix}Not covered, and declined", not given.answered, each, given
        if answer.answered:
            guide = any(cited.built_in for cited in answer.citations[:1])
            sources[f"{answer.method}, {'guide' if guide else 'manual' if answer.citations else 'checker'}"] += 1
    if seconds:
        print(f"Median answer: {statistics.median(seconds):.2f} s. Answered by: {dict(sources)}")


def _on_clients(services: Services, questions: list[dict], bags: Path) -> Iterator[Mark]:
    for each in questions:
        answer = ask(services, each["question"], _client(services, bags / each["bag"]) if each["bag"] else None)
        if each["bag"]:
            yield "On a client, and right", _is_right(each, answer), each, answer
        else:
            yield "Stated figures, and a verdict", bool(answer.check and answer.check.overall_result), each, answer
        forbidden = bool(each["must_not"] and re.search(each["must_not"], answer.answer, re.IGNORECASE))
        yield "No forbidden figure or verdict", not forbidden, each, answer


def _client(services: Services, bag: Path) -> Client:
    if client := find_client(services, bag.name):
        return client
    client = create_client(services, bag.name, bag.name.replace("-", " ").title(), Country.GB)
    for document in receiving.accept(services, client, [(path.name, path.read_bytes()) for path in papers_in(bag)]):
        receiving.read_document(services, document.id)
    return client


def _is_right(question: dict, answer: Answer, characters: int | None = None) -> bool:
    text, must_not = answer.answer[:characters], question.get("must_not")
    if must_not and re.search(must_not, text, re.IGNORECASE):
        return False
    return (answer.answered or not characters) and bool(re.search(question["must"] or "", text, re.IGNORECASE))


def _lines(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()] if path.is_file() else []


if __name__ == "__main__":
    main()
