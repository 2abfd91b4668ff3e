"""Accuracy on letters and bills, as PDFs and, with --photos, as pictures; and how well and how fast bundles split."""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle

from benchmarks.means import grade
from benchmarks.papers import Specimen, full_pages, letters, means, pictures, statements
from casefacts.domain.pages import Page
from casefacts.extraction.splitting import split
from casefacts.reading import read_file

# A paper may have several of these, and its answers name only one.
_PER_ITEM = ("reference", "utility_kind")
_HARMS = ("clean", "tilted", "from an angle", "shadowed", "sideways")


def _accuracy(title: str, papers: Iterable[Specimen]) -> None:
    tally: Counter[str] = Counter()
    shortfalls: Counter[str] = Counter()
    for paper in papers:
        answers = {field: [value] for field, value in paper.expected.items()} | {field: [] for field in paper.absent}
        for outcome, what in grade(read_file(paper.content, paper.filename), answers):
            if not (outcome == "WRONG" and what.startswith(_PER_ITEM)):
                tally[outcome] += 1
                shortfalls[f"{outcome:7}{paper.filename} {what.split()[0]}"] += outcome != "verified"
    for shortfall, count in (+shortfalls).items():
        print(f"  {shortfall} x{count}")
    print(f"{title}:", ", ".join(f"{tally[key]} {key}" for key in ("verified", "review", "missed", "WRONG")))


def _photo(paper: Specimen, harm: str) -> Specimen:
    picture = pictures.HARMS[harm](pictures.scanned(paper.content, 150))
    return replace(paper, filename=f"{paper.filename} {harm}.jpg", content=pictures.saved_as(picture))


def _shape(pages: Sequence[Page]) -> list[int]:
    return [len(run) for run in split(pages)]


def _bundles(count: int) -> None:
    right, pages, seconds = 0, 0, 0.0
    for seed in range(count):
        chance = random.Random(seed)
        makers = chance.sample((letters, letters, letters, statements, statements, means), 6)
        made = [maker.generate(chance.randrange(10**6)) for maker in makers]
        papers = [read_file(paper.content, paper.filename) for paper in made]
        alone = [run for paper in papers for run in _shape(paper)]
        started = time.process_time()
        right += _shape([page for paper in papers for page in paper]) == alone
        seconds += time.process_time() - started
        pages += sum(map(len, papers))
    print(f"Bundles of six papers: {right} of {count} split rightly, at {seconds / pages * 1000:.1f} ms a page")


def _long_statement() -> None:
    content, _ = pictures.ledger(pages=200)
    started = time.process_time()
    pages = read_file(content, "long.pdf")
    read = time.process_time()
    documents = len(_shape(pages))
    reading, splitting = (
        (end - start) * 1000 / len(pages) for start, end in ((started, read), (read, time.process_time()))
    )
    print(f"200-page statement: {documents} document, split at {splitting:.1f} ms a page (read at {reading:.1f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=4 * len(letters.WORDINGS))
    parser.add_argument("--bundles", type=int, default=100)
    parser.add_argument("--photos", type=int, default=0, help="how many wordings, evenly spread, to photograph")
    options = parser.parse_args()
    _accuracy(f"{options.seeds} PDFs", map(letters.generate, range(options.seeds)))
    _accuracy("Full pages", full_pages.specimens())
    _bundles(options.bundles)
    _long_statement()
    if options.photos:
        seeds = (n * len(letters.WORDINGS) // options.photos for n in range(options.photos))
        _accuracy(f"{options.photos} photos", map(_photo, map(letters.generate, seeds), cycle(_HARMS)))


if __name__ == "__main__":
    main()
