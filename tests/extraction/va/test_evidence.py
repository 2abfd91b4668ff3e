import pytest

from benchmarks.va_evidence import PAPERS, grades
from tests.programmes.va.reading import nexus, parts_of, values


@pytest.mark.parametrize(
    ("opinion", "read"),
    [
        ("In my opinion the gout is at least as likely as not due to service.", ["favourable"]),
        ("In my opinion the gout is less likely than not due to service.", ["unfavourable"]),
        ("In my opinion it is not at least as likely as not that service caused the gout.", ["unfavourable"]),
        ("In my opinion the gout is more likely than not unrelated to service.", ["unfavourable"]),
        ("In my opinion the gout may be related to service.", ["inconclusive"]),
        ("In my opinion, I cannot say that the gout is related to service.", ["unfavourable"]),
        ("The gout is more likely than not aggravated by the service-connected asthma.", ["favourable"]),
        ("In my opinion the gout is less likely than not due to his weight.", []),
        (
            "The examiner called it less likely than not. In my opinion it is more likely than not due to service.",
            ["favourable"],
        ),
    ],
)
def test_a_nexus_letter_gives_its_writers_own_opinion(opinion, read):
    [part] = parts_of(nexus(opinion))
    assert values(part, "nexus_opinion") == read
    assert values(part, "document_date") == ["2026-11-02"]


@pytest.mark.parametrize("scanned", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_invented_papers_get_their_type_and_nothing_is_verified_wrongly(scanned):
    graded = [grades(n, paper) for n, paper in enumerate(PAPERS) if paper.get("scanned", False) == scanned]
    assert [one for one in graded if "WRONG" in one.values()] == []
    assert sum(one["type"] == "missed" for one in graded) <= len(graded) // 10
