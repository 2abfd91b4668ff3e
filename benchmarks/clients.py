"""Runs generated clients from their PDFs to a DRO verdict, and counts verdicts right, undecided and wrong."""

import argparse
import sys
import tempfile
import time
import timeit
from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path

from benchmarks.papers.clients import AS_OF, Client, generate
from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.checks.unstored import assess_documents
from casefacts.casework.intake.loose_files import papers_in, read_paths
from casefacts.domain.assessment import Assessment, Outcome
from casefacts.domain.documents import Document
from casefacts.settings import Settings

TARGET_UNAIDED = 0.85
_LIMITS_AND_BANDS = {"debt": (50_000, 2_000), "income": (75, 10), "assets": (2_000, 250)}
_OPEN = (Outcome.UNKNOWN, Outcome.REQUIRES_REVIEW)
_SETTINGS = Settings(model="none")


def read(bundles: list[Mapping[str, bytes]]) -> list[list[Document]]:
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, f"{number:05}") for number in range(len(bundles))]
        for folder, files in zip(folders, bundles, strict=True):
            _save(folder, files)
        documents = read_paths(_SETTINGS, papers_in(Path(scratch)))
        return [[next(documents) for _ in files] for files in bundles]


def _save(folder: Path, files: Mapping[str, bytes]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def check(documents: list[Document], name: str | None = None) -> Assessment:
    return assess_documents(_SETTINGS, CheckRequest(as_of=AS_OF), documents, (), name)


def true_totals(client: Client) -> dict[str, Decimal]:
    return {"debt": client.debt, "income": client.surplus, "assets": client.assets}


def totals(result: Assessment) -> dict[str, Decimal | None]:
    return {c.criterion: c.client_value for c in result.criteria if c.criterion in _LIMITS_AND_BANDS}


def _true_status(name: str, amount: Decimal) -> Outcome:
    limit, band = _LIMITS_AND_BANDS[name]
    return (
        Outcome.ELIGIBLE if amount <= limit else Outcome.NEAR_MISS if amount <= limit + band else Outcome.NOT_ELIGIBLE
    )


def score(client: Client, result: Assessment) -> str:
    """Wrong is any limit misjudged, or any true total outside the range given for it, whatever the verdict."""
    truth = true_totals(client)
    criteria = [criterion for criterion in result.criteria if criterion.criterion in truth]
    for criterion in criteria:
        amount = truth[criterion.criterion]
        misjudged = criterion.status not in (*_OPEN, _true_status(criterion.criterion, amount))
        low, high = (amount if end is None else end for end in (criterion.low, criterion.high))
        if misjudged or not low <= amount <= high:
            return "wrong"
    waiting = any(c.status in _OPEN for c in criteria) or any(i.could_change_outcome for i in result.review_items)
    return "undecided" if waiting and result.overall_result is not Outcome.NOT_ELIGIBLE else "right"


def _explain(seed: int, client: Client, result: Assessment) -> None:
    print(f"\nclient {seed} ({score(client, result)}): {', '.join(sorted(client.traps))}")
    for criterion in result.criteria:
        if (amount := true_totals(client).get(criterion.criterion)) not in (None, criterion.client_value):
            print(f"  true {amount}; {criterion.explanation}")
    for item in result.review_items:
        print(f"  asks: {item.question}")


def _time_a_large_client(documents: list[Document]) -> None:
    def best(papers: list[Document]) -> float:
        return 1000 * min(timeit.repeat(lambda: check(papers), timer=time.process_time, number=1, repeat=9))

    print(f"\nProcessor time to check 50 read documents: {best(documents[:50]):.1f} ms; none: {best([]):.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="save the papers of each client who is not exactly right here")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.clients)
    clients = [generate(seed) for seed in seeds]
    bundles = read([client.files for client in clients])
    counts = {True: Counter[str](), False: Counter[str]()}
    for seed, client, documents in zip(seeds, clients, bundles, strict=True):
        result = check(documents, client.name)
        outcome, exact = score(client, result), totals(result) == true_totals(client)
        counts[client.papers_suffice].update(["clients", outcome, *["to the penny"] * exact])
        if outcome == "wrong" or (client.papers_suffice and not exact):
            _explain(seed, client, result)
            if options.keep:
                _save(options.keep / str(seed), client.files)
    columns = ("clients", "right", "undecided", "wrong", "to the penny")
    print(f"\n{'':<24}" + "".join(f"{column:>14}" for column in columns))
    for suffice, label in ((True, "Papers suffice"), (False, "Papers have a gap")):
        print(f"{label:<24}" + "".join(f"{counts[suffice][column]:>14}" for column in columns))
    unaided = counts[True]["right"] / max(counts[True]["clients"], 1)
    print(f"Decided with no adviser action where the papers suffice: {unaided:.0%} (target {TARGET_UNAIDED:.0%})")
    _time_a_large_client([document for documents in bundles for document in documents if len(document.parts) == 1])
    sys.exit(bool(counts[True]["wrong"] + counts[False]["wrong"]) or unaided < TARGET_UNAIDED)


if __name__ == "__main__":
    main()
