from collections import Counter
from pathlib import Path

import pytest

from benchmarks.bags import tallies
from casefacts.settings import Settings

BAGS = Path(__file__).parents[3] / "shared" / "bags"


@pytest.mark.slow
@pytest.mark.skipif(not BAGS.is_dir(), reason="the shared bags of papers are not beside this checkout")
def test_whole_clients_are_decided_from_their_papers_with_no_wrong_total():
    whole = sum((tally for _, tally in tallies(BAGS, Settings(model="none"))), Counter())
    assert whole["WRONG"] == 0
    assert whole["decided"] >= 10
    assert whole["listed"] >= 0.85 * whole["creditors"]
