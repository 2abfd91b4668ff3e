import datetime

import pytest

from casefacts.programmes.snap.asking.stated import boxes_in

TODAY = datetime.date(2027, 1, 15)


@pytest.mark.parametrize(
    ("said", "box"),
    [("nobody is elderly or disabled", "none"), ("one of us is disabled", "some"), ("my wife, 67, is at home", "some")],
)
def test_who_is_elderly_or_disabled_is_read_with_its_denial(said, box):
    stated = boxes_in(f"A family of three earns $2,000 a month, and {said}.", TODAY, None)
    assert stated.boxes["elderly_or_disabled"] == box


def test_snap_figures_fill_the_calculator_and_get_its_result(api, ask):
    boxes = boxes_in("A family of four in Ohio earns $2,100 a month, rent is $900.", TODAY, None).boxes
    assert boxes == {
        "state": "OH",
        "household_size": "4",
        "earned_income": "2100",
        "rent": "900",
        "elderly_or_disabled": "none",
    }
    question = "I live alone in Ohio and make $5,000 a month. Can I get food stamps?"
    assert ask(question)["check"]["overall_result"] == "not_eligible"
    assert 'value="5000"' in api.get("/ask", params={"question": question}).text
    assert ask("What if the first month's SNAP benefit is $7?")["check"] is None
