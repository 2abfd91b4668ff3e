import pytest

from casefacts.domain.facts import Field
from casefacts.extraction.pipeline import extract
from casefacts.extraction.proposals import Opinion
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


@pytest.mark.parametrize(
    ("words", "cleared"),
    [
        ("Total due    £640.00\nWe have agreed to write off the whole debt.", True),
        ("Your loan is in arrears.\nQuantum: £640.00\nSundries: £12.00", False),
    ],
)
def test_the_model_clears_a_debt_only_where_a_sentence_may_say_so_too(words, cleared):
    pages = read_file(f"Pretend Finance Ltd\n\n2 December 2026\n\nDear Sam Example,\n\n{words}".encode(), "a.txt")
    (before,), (after,) = extract(pages), extract(pages, opinions=[Opinion(1, Field.STANDING, "cleared")])
    assert before.open_fields == (Field.BALANCE_OWED,)
    assert after.open_fields == (() if cleared else before.open_fields)
    assert bool(after.offered(Field.BALANCE_OWED)) is not cleared


@pytest.mark.parametrize(("words", "left_out"), [("", True), ("You still owe us £45.00 in unpaid fees.", False)])
def test_the_model_sets_aside_no_paper_that_demands_money(words, left_out):
    text = f"Ring fees stand at £38.00 and the pool for the young bird race is at the hut from six.\n{words}"
    (part,) = extract(read_file(text.encode(), "a.txt"), opinions=[Opinion(1, None, "leaflet")])
    assert (part.kind == "leaflet") is left_out
