import datetime

import pytest

from casefacts.programmes.debt.asking.stated import boxes_in

TODAY = datetime.date(2027, 1, 15)
WITHIN = "He owes £12,000, has £40 spare a month and no assets"


@pytest.mark.parametrize(
    ("question", "boxes"),
    [
        ("owes 20 grand, £60 left over each month and £500 savings", {"debt": 20000, "income": 60, "assets": 500}),
        ("debt £10,000 surplus £50 assets £100", {"debt": 10000, "income": 50, "assets": 100}),
        ("£10,000 debts £50 spare", {"debt": 10000, "income": 50}),
        ("a £4,000 loan and a £1,500 overdraft", {"debt": 5500}),
        ("owes £3,000 on a car worth £5,000", {"debt": 3000, "vehicle": 5000}),
        ("earns £300 a week and spends £1,250", {"pay": 1300, "spending": 1250}),
        ("earns £1,400 and rent is £600", {"pay": 1400}),
        ("My client owes £30,000, of which £25,000 is on a credit card", {"debt": 30000}),
        ("Was £60,000 but now owes £45,000", {"debt": 45000}),
        ("He owes £55,000 including a £10,000 student loan", {"debt": 45000}),
        ("she owes twenty five thousand pounds", {"debt": 25000}),
        ("£45,000 of debt and a £20,000 student loan", {"debt": 45000}),
        ("Savings used to be £3,500, now £900. Owes £6,000", {"debt": 6000, "assets": 900}),
        ("used to have £90 a week spare, now it's £12", {"income": 52}),
        ("used to own a van worth £7,000. Owes £6,000", {"debt": 6000}),
        ("takes home £1,500, rent £700, other bills £760", {"pay": 1500, "spending": 1460}),
        ("owes a £20,000 mortgage shortfall", {"debt": 20000}),
        ("owes £9,000 in all: £5,000 loan, £4,000 cards", {"debt": 9000}),
        ("owns her house, worth £150,000 with £90,000 left on the mortgage", {"owns_home": "true"}),
        ("owes £6,000 and has never been bankrupt or had a DRO", {"debt": 6000, "previous_dro": "false"}),
    ],
)
def test_each_sum_goes_in_its_box(question, boxes):
    stated = boxes_in(question, TODAY, None)
    assert (stated.boxes, stated.unclear) == ({name: str(amount) for name, amount in boxes.items()}, [])


@pytest.mark.parametrize(
    "question",
    [
        "pays £200 a month to her debts",
        "owes more than £40,000",
        "earns £20k",
        "takes home £1,500, rent £700, outgoings £760",
        "owes £6,000 and was bankrupt 4 years ago",
        "owes £1.2m",
        "owes twenty thousand five hundred pounds",
        "owes $51,000",
        "owes £55,000, some of it a student loan",
        "owes £10,000, of which £12,000 is a loan",
        "owes £9,000 and is due an inheritance",
    ],
)
def test_what_is_not_sure_is_asked_about(question):
    assert boxes_in(question, TODAY, None).unclear


def test_verdicts_weigh_all_that_is_stated(ask):
    for said, result in {
        ".": "eligible",
        ", and a disability-adapted car worth £9,000.": "eligible",
        ", and a car worth £9,000.": "not_eligible",
        ", but owns a house worth £200,000.": "not_eligible",
        ", and had a DRO last year.": "not_eligible",
        ", and had a DRO nine years ago.": "eligible",
        ", and lives in Scotland.": "unknown",
        ", and is expecting a compensation payout.": None,
    }.items():
        answer = ask(f"{WITHIN}{said} Can he get a DRO?")
        assert answer["check"]["overall_result"] == result, (said, answer["answer"])
        assert answer["answer"].startswith("No verdict yet") is (result is None)


def test_the_figures_are_shown_filled_in_and_give_the_same_result_in_the_checker(api, ask):
    question = "She owes £51k and had a DRO two years ago. Can she get a DRO?"
    answer = ask(question)
    assert answer["answer"].startswith("Not eligible")
    for page in (api.get("/ask", params={"question": question}), api.get(answer["check"]["url"])):
        assert 'value="51000"' in page.text
        assert '<option value="true" selected>' in page.text
        assert "verdict--not_eligible" in page.text
    assert 'id="previous_dro_date-error"' in api.get("/check", params={"previous_dro_date": "soon"}).text
