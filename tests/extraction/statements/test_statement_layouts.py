"""Each shape of statement in uk.yaml and us.yaml reads back, all verified and with no problem raised."""

from pathlib import Path

import pytest
import yaml

from casefacts.extraction.pipeline import extract
from casefacts.reading import read_file

CASES = [
    case for path in sorted(Path(__file__).parent.glob("*.yaml")) for case in yaml.safe_load(path.read_text("utf-8"))
]


def assert_rows(rows, expected):
    if isinstance(expected, int):
        assert len(rows) == expected
        return
    # A description is compared only where the case gives one.
    found = [f"{row.date} {row.amount} {row.description}" for row in rows]
    assert len(found) == len(expected), found
    assert [
        f if e.count(" ") > 1 else " ".join(f.split()[:2]) for f, e in zip(found, expected, strict=True)
    ] == expected


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_layout(case):
    parts = extract(read_file(case["text"].replace("<page>\n", "\f").encode(), case.get("file", "statement.txt")))
    assert len(parts) == len(case["parts"])
    for part, expected in zip(parts, case["parts"], strict=True):
        assert (part.problems, part.unplaced) == ((), ())
        assert [fact for fact in part.facts if not fact.status.accepted] == []
        for key, wanted in expected.items():
            if key in ("kind", "currency"):
                assert getattr(part, key) == wanted
            elif key == "left_out":
                assert [each.line for each in part.left_out] == wanted
            elif key in ("rows", "unproved", "count"):
                assert_rows(part.transactions, wanted)
                assert key == "count" or {row.status.accepted for row in part.transactions} <= {key == "rows"}
            else:
                assert [fact.value for fact in part.facts if fact.field == key] == ([str(wanted)] if wanted else []), (
                    key
                )
