"""Who counts, and how much of what is theirs: through the oracle's fields, and through the interview."""

import random

import pytest

from casefacts.domain.errors import InvalidInput
from casefacts.domain.ranges import Range
from casefacts.programmes.snap.rules.interview import Answers
from casefacts.programmes.snap.rules.people.person import CHOICES
from tests.programmes.snap.interviews import NOT_APPLYING, answers, asked, child, income, interview, person


@pytest.fixture
def family(decide):
    """One of three is left out. He earns $1,500, pays the $900 rent and $300 of care, and has $700."""

    def with_him(excluded, state="il", pay=1500, **his):
        return decide(
            state,
            ages=[{"age": 30, "id": "a"}, {"age": 32, "id": "b", "excluded": excluded, **his}, 4],
            income=[{"type": "earned", "amount": pay, "memberId": "b"}],
            resources=[{"value": 700, "memberId": "b"}],
            shelter={"rent": 900, "suaTier": "heating_cooling", "paidBy": "b"},
            dependentCareCosts=300,
            dependentCarePaidBy="b",
        )

    return with_him


@pytest.mark.parametrize(
    ("excluded", "state", "counted"),
    [
        ("violation", "il", (1500, 900, 300, 700)),
        ("work_sanction", "il", (1500, 900, 300, 700)),
        ("no_ssn", "il", (1000, 600, 200, 700)),
        ("time_limit", "il", (1000, 600, 200, 700)),
        ("ineligible_noncitizen", "il", (1000, 600, 200, 700)),
        ("ineligible_noncitizen", "ut", (1500, 900, 300, 700)),
        ("ineligible_noncitizen", "ky", (1500, 600, 200, 700)),
        ("lawful_noncitizen", "ut", (1000, 600, 200, 700)),
        ("ineligible_student", "il", (0, 0, 0, 0)),
    ],
)
def test_what_counts_of_someone_who_is_left_out(family, excluded, state, counted):
    result = family(excluded, state)
    shelter, resources = result.deductions.shelter_cost_detail, result.calculation_steps[3].inputs["amount"]
    assert (result.gross_income, shelter.housing, result.deductions.dependent_care_deduction, resources) == counted
    assert (result.household_size, [out.member_id for out in result.left_out]) == (2, ["b"])
    assert shelter.utility_allowance == family(None, state).deductions.shelter_cost_detail.utility_allowance


def test_the_working_is_shown_and_the_states_choice_is_flagged(family):
    result = family("ineligible_noncitizen", "ky", name="Sol")
    wages = result.portions[0]
    assert (wages.whose, wages.working, wages.counted) == ("Sol", "1500 × 2 ÷ 3 people", 1000)
    assert result.calculation_steps[11].inputs["grossIncome"] == 1000
    assert any("non-citizen" in warning for warning in result.warnings)
    assert any("273.11(c)(3)(ii)(B)" in warning for warning in family("lawful_noncitizen", "ky").warnings)


@pytest.mark.parametrize(
    ("excluded", "his", "route"),
    [
        ("violation", {}, None),
        ("work_sanction", {"isHead": True}, None),
        ("work_sanction", {}, "broad_based"),
        ("time_limit", {}, "broad_based"),
    ],
)
def test_whose_exclusion_costs_categorical_eligibility(family, excluded, his, route):
    assert family(excluded, **his).categorical_eligibility == route


def test_a_sanction_never_raises_the_benefit(decide):
    def three(excluded):
        return decide("ca", ages=[40, {"age": 41, "excluded": excluded}, 9], unearned=3300)

    assert (three(None).benefit_amount, three("work_sanction").benefit_amount) == (0, 0)
    assert decide("ca", ages=[40, 9], unearned=3300).benefit_amount == 24


def test_an_elderly_person_who_is_left_out_does_not_lift_the_cap(family):
    assert family("no_ssn", age=70).deductions.shelter_cost_detail.cap == 744


@pytest.mark.parametrize(
    ("given", "gross"),
    [
        ({"type": "earned", "payments": [500, 500, 800], "oneOff": 300, "frequency": "biweekly"}, 1075),
        ({"type": "self_employment", "amount": 2000, "businessCosts": 900, "costsNotAllowed": 250}, 1350),
        ({"type": "self_employment", "amount": 2000, "businessCosts": 100, "flatRateCosts": True}, 1000),
        ({"type": "board", "amount": 900, "boarders": 2}, 354),
        ({"type": "board", "amount": 900, "businessCosts": 950}, 0),
        ({"type": "earned", "payments": [400, 350], "frequency": "weekly", "ended": True}, 750),
    ],
)
def test_income_as_it_comes(decide, given, gross):
    assert decide("oh", income=[given]).gross_income == gross


def test_a_flat_rate_is_refused_where_the_state_has_none(decide):
    with pytest.raises(InvalidInput, match="no flat rate"):
        decide("il", income=[{"type": "self_employment", "amount": 5, "flatRateCosts": True}])


def test_a_job_that_has_ended_can_deny_one_month_and_not_the_next():
    result = interview([person(30), child(3)], [income(1, 5000, ended=True)], 800, application_date="2026-12-08")
    assert (result.overall_result, result.benefit.value, result.first_month_benefit.value) == ("eligible", 562, 0)
    assert result.headline == "Eligible for $562 a month from January, and nothing for December"


def test_the_api_names_a_member_who_is_not_listed(api, request_for):
    request = request_for(ages=[{"age": 30, "id": 1}], shelter={"rent": 5, "paidBy": 2})
    assert api.post("/api/oracle/evaluate", json=request).json()["fields"] == {
        "shelterCosts.paidBy": "no member has this id"
    }


APART = {"shares_food": False}
IDLE = {"months_used": 3, "work_hours": 19, "work_exception": "none"}
STUDENT = {"college": "half_time", "work_hours": 19, "student_exemption": "none"}


@pytest.mark.parametrize(
    ("others", "excluded"),
    [
        ([person(40, "spouse", **APART), child(21, **APART), child(22, **APART)], [None, None, "separate"]),
        ([person(17, "other", **APART), person(18, "other", **APART)], [None, "separate"]),
        ([child(25, **APART), child(3, related_to="p2")], ["separate", "separate"]),
        ([person(6, "foster_child"), person(7, "foster_child", included=True)], ["boarder", None]),
        ([person(50, "boarder", pays=298), person(50, "boarder", pays=297, full_board=True)], ["boarder", None]),
        ([person(50, "boarder", pays=199, full_board=False), person(50, "lodger", pays=1)], ["boarder", "separate"]),
        (
            [person(40, "spouse", citizenship="humanitarian"), child(9, citizenship="entrant")],
            ["lawful_noncitizen", None],
        ),
        (
            [child(age, citizenship="permanent_resident", wait_ended="none") for age in (17, 18)],
            [None, "lawful_noncitizen"],
        ),
        ([person(age, "other", shares_food=True, **STUDENT) for age in (49, 50)], ["ineligible_student", None]),
        (
            [child(20, **STUDENT | {"work_hours": 20}), child(20, **STUDENT, **NOT_APPLYING)],
            [None, "ineligible_noncitizen"],
        ),
        ([person(age, "other", shares_food=True, **IDLE) for age in (64, 65)], ["time_limit", None]),
        ([person(40, "spouse", **IDLE), child(13)], [None, None]),
        ([person(40, "spouse", **IDLE), child(14)], ["time_limit", None]),
        ([person(40, "spouse", **IDLE | {"work_exception": "homeless"})], ["time_limit"]),
        ([person(40, "spouse", **IDLE | {"work_exception": "tribal"})], [None]),
    ],
)
def test_who_counts(others, excluded):
    result = interview([person(45), *others], [income(1, 900)], 500)
    assert ([each.excluded for each in result.people[1:]], asked(result)) == (excluded, [])


@pytest.mark.parametrize(
    ("day", "out"), [("2025-07-03", [None] * 3), ("2025-07-04", ["time_limit", "time_limit", "lawful_noncitizen"])]
)
def test_the_rules_change_on_the_day_of_the_2025_act(day, out):
    people = [
        person(55, **IDLE),
        person(40, "spouse", **IDLE | {"work_exception": "veteran"}),
        child(19, citizenship="humanitarian"),
    ]
    assert [each.excluded for each in interview(people, [], 500, application_date=day).people] == out


@pytest.mark.parametrize(("pay", "excluded"), [(935, "time_limit"), (936, None)])
def test_thirty_hours_of_minimum_wage_a_week_lifts_the_time_limit(pay, excluded):
    assert interview([person(30, **IDLE)], [income(1, pay)], 500).people[0].excluded == excluded


def test_a_question_is_asked_only_once_it_could_matter():
    def with_son(**his):
        return interview(
            [person(45, college="none"), child(20, **his)], [income(1, 1500), income(2, 600)], 800, student=True
        )

    assert asked(with_son()) == ["people.1.college"]
    assert asked(with_son(college="half_time")) == ["people.1.work_hours", "people.1.student_exemption"]
    assert asked(with_son(college="half_time", work_hours=25)) == asked(with_son(**NOT_APPLYING)) == []
    unsure, out, exempt = (with_son(**STUDENT | {"student_exemption": said}) for said in (None, "none", "work_study"))
    assert unsure.benefit == Range.spanning([out.benefit.value, exempt.benefit.value]) != out.benefit
    assert (unsure.worksheet, unsure.people[1].counts) == (None, None)


def test_whose_income_and_rent_is_asked_only_when_someone_is_left_out():
    def couple(**his):
        return interview(
            [person(30), person(30, "spouse", **his), child(2)], [income(None, 2000)], 800, rent_paid_by=None
        )

    assert (asked(couple()), asked(couple(**NOT_APPLYING))) == ([], ["incomes.0.person", "rent_paid_by"])


def test_many_open_questions_give_unknown():
    result = interview([{"age": 30}, *[{"age": 20, "relationship": "child"}] * 5], [], 500, student=None)
    assert (result.overall_result, result.benefit) == ("unknown", Range())
    assert {"people.5.citizenship", "student"} <= set(asked(result))


def test_nothing_more_is_kept_of_someone_who_is_not_applying():
    given = answers([person(30, **NOT_APPLYING, wait_ended="none", work_hours=40)])
    assert Answers(**given).people[0].model_fields_set == {"id", "age", "citizenship", "disability"}


def test_the_range_for_unanswered_questions_holds_the_benefit_for_any_answers():
    draw, ranges = random.Random(5), 0
    for _ in range(40):
        people = [
            person(draw.choice(ages), tie, shares_food=draw.random() < 0.5, in_school=draw.random() < 0.5)
            | {
                name: draw.choice([*[next(iter(CHOICES[name]))] * 3, *CHOICES[name]])
                for name in CHOICES
                if name != "relationship"
            }
            | {"work_hours": draw.choice([0, 25]), "months_used": draw.choice([0, 3])}
            for ages, tie in (((25, 61), None), ((19, 40), "other"), ((5, 16), "child"))
        ]
        incomes = [income(n, draw.randrange(100, 1100)) for n in (1, 2, 3)]
        whole = interview(people, incomes, 700, student=True, disqualified=True)
        kept = [
            {k: v for k, v in each.items() if k in ("age", "relationship") or draw.random() < 0.8} for each in people
        ]
        part = interview(kept, incomes, 700, student=True, disqualified=True)
        assert whole.benefit.value is not None and part.overall_result in ("unknown", whole.overall_result)
        if part.benefit.low is not None:
            ranges += part.benefit.value is None
            assert part.benefit.low <= whole.benefit.value <= part.benefit.high
        assert part.questions or part.benefit == whole.benefit
    assert ranges > 5


def test_the_verification_list_asks_nothing_of_someone_who_is_not_applying():
    people = [person(30, **NOT_APPLYING, name="Ana"), child(8, citizenship="permanent_resident", name="Bo")]
    result = interview(people, [income(1, 200)], 900, resources=20, verified=["identity"]).verification
    assert result.expedited.startswith("Entitled to expedited service: benefits are due by June 8, 2026")
    assert [proof.what for proof in result.proofs if not proof.done] == [
        "Residence in the state",
        "Social Security numbers of Bo",
        "Immigration status of Bo",
        "Income: Wages of Ana",
        "Rent or mortgage",
    ]
