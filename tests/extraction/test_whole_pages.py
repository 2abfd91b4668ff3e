import random

import pytest

from benchmarks.papers.whole_pages import whole_papers
from benchmarks.whole_pages import grade, spoilt
from casefacts.domain.facts import Field
from casefacts.extraction.pipeline import extract
from casefacts.reading import read_file

PAPERS = {paper.name: paper for paper in whole_papers()}
SHORTFALLS = {"b/summary with counts before": {"period_start"}, "b/pay portal": {"pay_date"}}


@pytest.mark.parametrize("name", PAPERS)
def test_each_page_gives_its_answers(name):
    graded = list(grade(PAPERS[name], extract(read_file(PAPERS[name].pdf(), "paper.pdf"))))
    assert not [note for outcome, note in graded if outcome == "WRONG"]
    assert {note.split(":")[0] for outcome, note in graded if outcome != "verified"} <= SHORTFALLS.get(name, set())


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        ("a/at a glance panel beside the table", 5),
        ("a/headline balance is after the first row", 5),
        ("a/credit union with shares", 1),
        ("a/teaching sample with reference column", 4),
        ("a/earnings statement with check stub", 1),
        ("b/one-line summary, debits and credits", 4),
        ("b/equation across the page", 6),
        ("b/salary sacrifice", 9),
        ("b/benefit verification letter", 2),
    ],
)
def test_lost_and_garbled_words_verify_nothing_false(name, seed):
    pages = [spoilt(page, random.Random(f"{name}{seed}")) for page in read_file(PAPERS[name].pdf(), "paper.pdf")]
    assert not [note for outcome, note in grade(PAPERS[name], extract(pages)) if outcome == "WRONG"]


def test_an_export_names_an_oldest_row_that_has_no_amount():
    rows = (
        "Date,Description,Amount,Balance",
        "2026-09-01,GROCER,,100.00",
        "2026-09-02,CAFE,-5.00,95.00",
        "2026-09-03,BUS,-2.00,93.00",
    )
    (part,) = extract(read_file("\n".join(rows).encode(), "data.csv"))
    assert [problem[:6] for problem in part.problems] == ["Row 2:"]


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("Assets\nCar   £3,200.00\n", Field.VEHICLE_VALUE, "3200.00"),
        ("Dear Miss Sample,\nWe value the vehicle at £3,700.00.\n", Field.VEHICLE_VALUE, "3700.00"),
        (
            "Credit Card Statement\nTotal balance: £812.40\nCredit limit: £1,000.00\nMinimum payment: £25.00\n",
            Field.BALANCE_OWED,
            "812.40",
        ),
        (
            "Workplace pension statement\nPaid in this year   £900.00\nValue of your pension pot   £8,412.00\n",
            Field.OTHER_ASSET,
            "8412.00",
        ),
    ],
)
def test_a_paper_with_one_figure_that_matters(text, field, value):
    (part,) = extract(read_file(text.encode(), "paper.txt"))
    assert [fact.value for fact in part.offered(field) if fact.status.accepted] == [value]
