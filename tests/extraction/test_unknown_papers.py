import pytest

from casefacts.extraction.pipeline import extract
from casefacts.reading import read_file


@pytest.mark.parametrize(
    ("filename", "text", "quotes"),
    [
        ("note.txt", "Gran left the tin with £640 in it", ["£640"]),
        ("note.txt", "Quiddity 640.50", ["640.50"]),
        ("sheet.csv", "Thing,Much\nTin,640\nJar,25\n", ["640", "25"]),
    ],
)
def test_money_on_a_paper_of_no_known_kind_is_neither_believed_nor_lost(filename, text, quotes):
    (part,) = extract(read_file(text.encode(), filename))
    assert not any(fact.status.accepted for fact in part.facts)
    assert [evidence.quote for evidence in (*part.unplaced, *(fact.evidence for fact in part.facts))] == quotes


@pytest.mark.parametrize(
    ("text", "kind"),
    [("Your dentist will see you at 10.20", "medical_letter"), ("Win up to £15,000 in our draw", "advert")],
)
def test_a_paper_with_no_bearing_is_named_and_holds_nothing_up(text, kind):
    (part,) = extract(read_file(text.encode(), "note.txt"))
    assert (part.kind, part.facts, part.unplaced, part.open_fields) == (kind, (), (), ())
