"""Measures what each sign of a debt is worth, from papers whose debts are known, and writes the weights.

Run `python -m scripts.fit_weights LABELS`, where LABELS is a JSON file that maps the path of each paper to the sum that
it says is owed: "0" if the debt is cleared, and null if the paper is no creditor's. It takes some thousands of papers.

The labellers have often been taught these papers' words, and would seem surer than they are of a new one. So each paper
is also read by labellers that have learned only a third of their examples.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy
import yaml
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer

from casefacts.domain.documents import Kind
from casefacts.domain.kinds import DebtKind
from casefacts.extraction.choosing import said
from casefacts.extraction.identity import identify
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import DEBT_KINDS, OWED, STATEMENTS
from casefacts.extraction.readers.owed_signs import Options, Signs
from casefacts.extraction.readers.owing import Owing
from casefacts.extraction.readers.parties import kind_of_debt
from casefacts.extraction.readers.weighing import WEIGHTS
from casefacts.learning import Labeller
from casefacts.reading import read_file

_PENALTY = 0.3
_LEAST_WEIGHT = 0.05
# How much each counts, beside a creditor's paper.
_NO_CREDITORS = 0.3
_WITHOUT_ITS_DEBT = 0.03


class Choice(NamedTuple):
    options: Options
    right: Decimal | None
    weight: float = 1


def choices(path: Path, owed: Decimal | None, labellers: Sequence[tuple[Labeller, Labeller]]) -> Iterator[Choice]:
    """Each also with its debt taken out, which teaches when none of a paper's amounts is the one."""
    paper = identify(Kind.UNKNOWN, read_file(path.read_bytes(), path.name), None)
    lent = any(DebtKind(str(one.value)).by_instalments for one in kind_of_debt(said(DEBT_KINDS, paper.layout))[:1])
    date = Letterhead(paper).date
    for amounts, sentences in labellers:
        owing = Owing(paper, paper.layout.amounts, day=date and date.value, labeller=amounts)
        options = owing.options(said(sentences, paper.layout), lent=lent)
        if owed in options:
            yield Choice(options, owed, _NO_CREDITORS if owed is None else 1)
        if owed in options and owed:
            yield Choice({key: signs for key, signs in options.items() if key != owed}, None, _WITHOUT_ITS_DEBT)


def fit(every: Sequence[Choice]) -> Signs:
    """The weights under which the right options are likeliest, with a penalty on their squares."""
    vectors = DictVectorizer()
    rows = vectors.fit_transform(signs for choice in every for signs in choice.options.values())
    counts = [len(choice.options) for choice in every]
    owners = numpy.repeat(range(len(every)), counts)
    right = numpy.cumsum([0, *counts[:-1]]) + [list(choice.options).index(choice.right) for choice in every]
    shares = numpy.array([choice.weight for choice in every])

    def loss(weights: numpy.ndarray) -> tuple[float, numpy.ndarray]:
        scores = rows @ weights
        wholes = numpy.bincount(owners, numpy.exp(scores))
        slope = rows.T @ (numpy.exp(scores) * (shares / wholes)[owners]) - rows[right].T @ shares
        return shares @ (
            numpy.log(wholes) - scores[right]
        ) + _PENALTY * weights @ weights, slope + 2 * _PENALTY * weights

    weights = minimize(loss, numpy.zeros(rows.shape[1]), jac=True, method="L-BFGS-B").x.round(2).tolist()
    return {sign: w for sign, w in zip(vectors.feature_names_, weights, strict=True) if abs(w) >= _LEAST_WEIGHT}


def a_third(labeller: Labeller, which: int, scratch: Path) -> Labeller:
    folder = scratch / f"{labeller.folder.name}-{which}"
    folder.mkdir()
    examples = list(labeller.examples())[which::3]
    (folder / "examples.txt").write_text("".join(f"== {label}\n{text}\n" for label, text in examples), "utf-8")
    return replace(labeller, folder=folder)


def main(labels: Path) -> None:
    with TemporaryDirectory() as scratch:
        thirds = [(a_third(OWED, n, Path(scratch)), a_third(STATEMENTS, n, Path(scratch))) for n in range(3)]
        every = [
            choice
            for n, (name, owed) in enumerate(json.loads(labels.read_bytes()).items())
            for choice in choices(labels.parent / name, owed and Decimal(owed), [(OWED, STATEMENTS), thirds[n % 3]])
        ]
    heading = "# What each sign adds to an amount's score. Written by scripts/fit_weights.py.\n"
    WEIGHTS.write_text(heading + yaml.safe_dump(fit(every)), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
