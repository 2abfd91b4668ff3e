"""Ten times the job makes about ten times the calls. The benchmark measures time and memory."""

import cProfile
import pstats

import pytest

from benchmarks.clients import check
from benchmarks.growth import JOBS, read


def _calls(files):
    reading, checking = cProfile.Profile(), cProfile.Profile()
    checking.runcall(check, reading.runcall(read, files))
    return pstats.Stats(reading).total_calls, pstats.Stats(checking).total_calls


@pytest.mark.slow
@pytest.mark.parametrize("job", JOBS)
def test_work_grows_with_the_job(job):
    make, size = JOBS[job]
    tenth = min(size // 10, 400)  # A shorter paper may go to fewer readers, which is a step and not growth.
    small, large = make(tenth), make(tenth * 10)
    check(read(small))
    (reading, checking), (more_reading, more_checking) = _calls(small), _calls(large)
    assert more_reading <= 15 * reading
    assert more_checking <= 15 * checking


def test_each_row_of_a_long_list_keeps_its_own_creditor():
    files = JOBS["debts in one list"][0](50)
    listed = [line.split(",")[0] for line in files["debts.csv"].splitlines()[1:]]
    assert sorted(debt.name for debt in check(read(files)).case.debts) == sorted(listed)
