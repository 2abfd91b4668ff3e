from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casefacts.domain.va.conditions import Limb
from casefacts.programmes.va.rules.combined import Rating, combine, table_value
from tests.programmes.va.reading import check, letter

LEFT, RIGHT = Limb.LEFT_LEG, Limb.RIGHT_LEG


def test_every_cell_of_table_one():
    _, *lines = Path(__file__).with_name("table_one.txt").read_text().splitlines()
    printed = [list(map(int, line.split())) for line in lines]
    assert printed == [[table_value(first, second) for second in range(0, 100, 10)] for first in range(19, 95)]


@pytest.mark.parametrize(
    ("ratings", "value", "degree"),
    [
        ([(50,), (30,)], 65, 70),
        ([(40,), (20,)], 52, 50),
        ([(20,), (60,), (40,)], 81, 80),
        ([(60,), (20,), (10, LEFT), (10, RIGHT)], 74, 70),
        ([(10, LEFT), (10, LEFT)], 19, 20),
        ([(30, LEFT), (0, RIGHT), (20,)], 44, 40),
        ([(30, LEFT), (20, Limb.RIGHT_ARM)], 44, 40),
        ([(30, LEFT), (20, RIGHT)], 48, 50),
        ([], 0, 0),
    ],
)
def test_the_regulations_examples_and_which_limbs_are_a_pair(ratings, value, degree):
    result = combine([Rating(*one) for one in ratings])
    assert (result.value, result.combined) == (value, degree)


def test_the_bilateral_factor_is_dropped_where_the_veteran_does_better_without_it():
    result = combine([Rating(90), Rating(30), Rating(10, LEFT), Rating(10, RIGHT)])
    assert (result.combined, "4.26(d)" in result.working[0]) == (100, True)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.builds(Rating, st.sampled_from(range(0, 101, 10)), st.sampled_from([None, *Limb])), max_size=7))
def test_order_never_matters_and_naming_the_limbs_never_hurts(ratings):
    degree = combine(ratings).combined
    assert degree == combine(ratings[::-1]).combined
    assert combine([Rating(one.percent) for one in ratings]).combined <= degree <= 100


def test_the_route_and_the_page(api):
    legs = [{"percent": 30, "limb": "left_leg"}, {"percent": 20, "limb": "right_leg"}]
    result = api.post("/api/va/combined-rating", json={"ratings": legs}).json()
    assert (result["combined"], "30 combined with 20 is 44." in result["working"]) == (50, True)
    for bad in ({"percent": 15}, {"percent": 110}, {"percent": 10, "limb": "tail"}):
        assert api.post("/api/va/combined-rating", json={"ratings": [bad]}).status_code == 400
    assert "Combined rating: 70%" in api.get("/va/ratings?percent=50&limb=&percent=30&limb=").text
    assert api.get("/va/ratings?percent=half").status_code == 400


@pytest.mark.parametrize(("stated", "agrees"), [(60, True), (70, False)])
def test_a_letters_ratings_are_checked_against_its_figure_and_show_what_a_win_would_give(stated, agrees):
    result = check(
        letter(
            "Service connection for PTSD is granted with an evaluation of 50 percent effective May 2, 2025.",
            "Service connection for left knee strain is granted with an evaluation of 10 percent.",
            "Service connection for sleep apnea is denied.",
            f"Your combined rating evaluation is {stated}%.",
        )
    )
    ratings, apnea = result.ratings, result.issues[2]
    assert (ratings.combined, ratings.agrees, bool(result.warnings)) == (60, agrees, not agrees)
    won = {one.percent: one.combined for one in ratings.prospects if one.issue_id == apnea.id}
    assert won == {30: 70, 50: 80, 100: 100}
