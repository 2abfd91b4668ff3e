"""Runs labelled veterans' files from their papers to a form for each issue, with no language model and no answers.

The folder holds a folder of papers for each veteran, and a `truth.json` such as:

    [{"id": "folder", "as_of": "2026-12-28", "issues": [
      {"match": "left knee", "outcome": "denied", "form": "20-0996", "deadline": "2027-06-03"}]}]

`match` is a regular expression for the issue's name. `form` and `deadline` may be null.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.checks.unstored import assess_documents
from casefacts.casework.intake.loose_files import papers_in, read_paths
from casefacts.domain.assessment import Topic
from casefacts.programmes.va.rules.claim import Lane
from casefacts.programmes.va.rules.issues import IssueAdvice
from casefacts.programmes.va.rules.lanes import EFFECTIVE_DATE, PROPOSAL_LIMITS
from casefacts.settings import Settings

TARGET_UNAIDED = 0.75
_SETTINGS = Settings(model="none")


def deadline_of(issue: IssueAdvice) -> str | None:
    """The one that goes with its next step."""
    form = issue.recommended_form
    key = PROPOSAL_LIMITS[0].key if issue.proposal else EFFECTIVE_DATE.key if form is Lane.SUPPLEMENTAL else form
    return next(
        (str(one.date) for one in issue.timeline if one.key == key and (issue.proposal or not one.passed)), None
    )


def grade(wanted: dict, issue: IssueAdvice | None) -> str:
    if issue is None:
        return "missed"
    if issue.questions:
        return "asked"
    if (issue.recommended_form, deadline_of(issue)) == (wanted["form"], wanted["deadline"]):
        return "right"
    return "wrong, provisional" if issue.to_confirm else "wrong, clear"


def grades(truth: dict, issues: tuple[IssueAdvice, ...]) -> Iterator[tuple[str, dict | None, IssueAdvice | None]]:
    left = list(issues)
    for wanted in truth["issues"]:
        # A secondary condition's name ends with that of its cause.
        found = ((one, re.search(wanted["match"], one.issue, re.IGNORECASE)) for one in left)
        issue = min(((at.start(), one) for one, at in found if at), key=lambda each: each[0], default=(0, None))[1]
        left = [one for one in left if one is not issue]
        yield grade(wanted, issue), wanted, issue
    yield from (("not in the case", None, issue) for issue in left)


def _told(wanted: dict | None, issue: IssueAdvice | None) -> str:
    expected = [wanted[key] for key in ("match", "outcome", "form", "deadline")] if wanted else None
    if issue is None:
        return f"{expected}"
    asked = [question.id.rpartition(".")[2] for question in issue.questions]
    found = [issue.issue, issue.outcome, issue.recommended_form, deadline_of(issue), *asked, *issue.doubts]
    return f"{expected}: {' | '.join(map(str, filter(None, found)))}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder, tally = parser.parse_args().folder, Counter[str]()
    for truth in json.loads((folder / "truth.json").read_bytes()):
        documents = list(read_paths(_SETTINGS, papers_in(folder / truth["id"])))
        request = CheckRequest(topic=Topic.VA_FORM_SELECTION, as_of=truth["as_of"])
        for result, wanted, issue in grades(truth, assess_documents(_SETTINGS, request, documents, (), None).issues):
            tally[result] += 1
            if result != "right":
                print(f"{result}: {truth['id']} {_told(wanted, issue)}")
    issues = tally.total() - tally["not in the case"]
    print(f"{issues} issues: " + "; ".join(f"{count} {result}" for result, count in tally.most_common()))
    return int(tally["wrong, clear"] > 0 or tally["right"] < TARGET_UNAIDED * issues)


if __name__ == "__main__":
    raise SystemExit(main())
