"""How many whole clients `casefacts check` decides from their papers, with no adviser.

FOLDER has a folder of papers for each client, and a truth.json that gives for each folder's name its `as_of` date, its
`debt`, `surplus` and `assets` (null where the papers cannot say), and `creditors` with `name`, `reference`, `balance`
and any other names under `also`. The model is the one that CASEFACTS_MODEL names.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.checks.unstored import as_json, assess_documents
from casefacts.casework.intake.loose_files import read_paths
from casefacts.domain.names import words
from casefacts.settings import Settings

_TOTALS = {"debt": "debt", "income": "surplus", "assets": "assets"}
_ROUNDING = 0.011


def _graded(true: float | None, shown: dict[str, Any]) -> str:
    is_exact = shown["client_value"] is not None
    if true is None:
        return "WRONG" if is_exact else "right"
    too_high = shown["low"] is not None and shown["low"] > true + _ROUNDING
    too_low = shown["high"] is not None and shown["high"] < true - _ROUNDING
    return "WRONG" if too_high or too_low else "right" if is_exact else "open"


def _shows(line: dict[str, Any], creditor: dict[str, Any]) -> bool:
    whole, printed = ("".join(filter(str.isalnum, one.get("reference") or "")).upper() for one in (creditor, line))
    # A name counts by its first word, or by the initials under which an office is known.
    shown = [*words(line["name"]), "".join(filter(str.isupper, line["name"])).casefold()]
    named = any(words(name.removeprefix("The "))[0] in shown for name in (creditor["name"], *creditor.get("also", ())))
    return named and whole in printed and {line["amount"]["low"], line["amount"]["high"]} == {creditor["balance"]}


def tallies(folder: Path, settings: Settings) -> Iterator[tuple[str, Counter[str]]]:
    for name, truth in json.loads((folder / "truth.json").read_text(encoding="utf-8")).items():
        documents = read_paths(settings, sorted((folder / name).iterdir()))
        request = CheckRequest(as_of=truth["as_of"])
        result = json.loads(as_json(assess_documents(settings, request, documents)))
        shown = (one for one in result["criteria"] if one["criterion"] in _TOTALS)
        tally = Counter(_graded(truth[_TOTALS[one["criterion"]]], one) for one in shown)
        tally["decided"] = int(tally["right"] == len(_TOTALS))
        tally["creditors"] = len(truth["creditors"])
        tally["listed"] = sum(any(_shows(line, one) for line in result["case"]["debts"]) for one in truth["creditors"])
        tally["questions"] = len(result["review_items"]) + len(result["case"]["blockers"])
        yield name, tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    whole: Counter[str] = Counter()
    for name, tally in tallies(parser.parse_args().folder, Settings()):
        print(name, dict(+tally), flush=True)
        whole.update(tally, clients=1)
    print(
        ", ".join(f"{whole[key]} {key}" for key in ("clients", "decided", "WRONG", "creditors", "listed", "questions"))
    )


if __name__ == "__main__":
    main()
