from collections import Counter

import pytest

from benchmarks.bags import tallies
from casefacts.settings import Settings


@pytest.mark.slow
def test_whole_clients_are_decided_from_their_papers_with_no_wrong_total(shared):
    whole = sum((tally for _, tally in tallies(shared / "bags", Settings(model="none"))), Counter())
    assert whole["WRONG"] == 0
    assert whole["decided"] >= 10
    assert whole["listed"] >= 0.85 * whole["creditors"]
