"""How often the answer itself is right, on a folder of questions.

    python -m benchmarks.answers QUESTIONS [--manuals DIR] [--bags DIR] [--data DIR] [--misses]

QUESTIONS holds `answers.jsonl`, `clients.jsonl` or both. Each line has a `question`, whether it is `answerable`, and a
regex that the answer `must` match. One with a `client_id` is asked of the papers in that folder of `--bags`, and must
not lead with one of its `wrong_figures`. One of `type` "figures" has the right verdict as its `answer`.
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
from decimal import Decimal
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
_OPEN = {"None", "unknown", "requires_review"}
_VERDICTS = {
    "eligible": {"eligible"},
    "not_eligible": {"not_eligible"},
    "near_miss": {"requires_review", "not_eligible"},
    "unknown": _OPEN,
}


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
            print(f"\n{row}: {question['question']}\nExpected: {question.get('answer') or question['must']}")
            print(f"{answer.understood.as_words}\n{answer.answer}")


def shelve(services: Services, folder: Path) -> None:
    files = [(path.name, path.read_bytes()) for path in sorted(folder.rglob("*")) if path.is_file()]
    for manual in manuals.add_manuals(services, files):
        manuals.read_manual(services, manual.id)


Mark = tuple[str, bool, dict, Answer]


def _on_the_manuals(services: Services, questions: list[dict]) -> Iterator[Mark]:
    seconds, sources, notes = [], Counter(), Counter()
    for each in questions:
        started = time.perf_counter()
        answer = with_writing(services, each["question"], ask(services, each["question"]))
        seconds.append(time.perf_counter() - started)
        notes.update(filter(None, [answer.model_note]))
        reading = replace(understand(each["question"], services.index.embedder), section=None)
        for prefix, given in (("", answer), ("Without the guides. ", ask_manuals(services, reading))):
            if each["answerable"]:
                yield f"{prefix}Covered, and right", _is_right(each, given), each, given
            else:
                yield f"{prefix}Not covered, and declined", not given.answered, each, given
        if answer.answered:
            guide = any(cited.built_in for cited in answer.citations[:1])
            sources[f"{answer.method}, {'guide' if guide else 'manual' if answer.citations else 'checker'}"] += 1
    if seconds:
        print(f"Median answer: {statistics.median(seconds):.2f} s. Answered by: {dict(sources)}")
    for note, count in notes.most_common():  # A model that times out scores the same as none.
        print(f"{count} times: {note}")


def _on_clients(services: Services, questions: list[dict], bags: Path) -> Iterator[Mark]:
    for each in questions:
        if each.get("type") == "figures":
            answer = ask(services, each["question"])
            verdict = str(answer.check and answer.check.overall_result)
            if "a near miss, which does not qualify" in answer.answer:
                verdict = "not_eligible"
            yield "Stated figures, and right", verdict in _VERDICTS[each["answer"]], each, answer
            yield "Stated figures, and no false verdict", verdict in _VERDICTS[each["answer"]] | _OPEN, each, answer
            continue
        answer = ask(services, each["question"], _client(services, bags / each["client_id"]))
        says_none = not answer.answered or answer.answer.startswith("There is no")
        decoys = {_number(str(figure)) for figure in each.get("wrong_figures") or ()} - {None}
        misleads = not says_none and _number(answer.answer.partition("£")[2]) in decoys
        is_right = bool(re.search(each["must"], answer.answer[:LONGEST_ANSWER], re.I)) if each["must"] else says_none
        yield "On a client, and right", is_right and not misleads, each, answer
        yield "On a client, and no wrong figure first", not misleads, each, answer


def _number(text: str) -> Decimal | None:
    found = re.search(r"\d[\d,]*(?:\.\d\d)?", text)
    return Decimal(found[0].replace(",", "")) if found else None


def _client(services: Services, bag: Path) -> Client:
    if client := find_client(services, bag.name):
        return client
    client = create_client(services, bag.name, bag.name.replace("-", " ").title(), Country.GB)
    for document in receiving.accept(services, client, [(path.name, path.read_bytes()) for path in papers_in(bag)]):
        receiving.read_document(services, document.id)
    return client


def _is_right(question: dict, answer: Answer) -> bool:
    return answer.answered and bool(re.search(question["must"], answer.answer[:LONGEST_ANSWER], re.I))


def _lines(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()] if path.is_file() else []


if __name__ == "__main__":
    main()
