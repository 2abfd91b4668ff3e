"""A decision belongs to its line, whatever becomes of the papers."""

from dataclasses import replace

import pytest

from casefacts.combining.rereading import carried_over
from casefacts.domain.decisions import Confirm, Correct, Edit, Merge, Pick, Reject
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.store import decisions
from tests.combining.office import URL, look, post
from tests.combining.papers import Doubtful, budget, case_of, decided, letter, main_fact, span, total

FLAGS = {"fraud": True, "joint": True, "kind": "tax"}


def lines(web, name="debts"):
    return look(web)["case"][name]


def flags(debt):
    return {name: debt[name] for name in FLAGS}


def answer(web, label):
    (item,) = lines(web, "review_items")
    (option,) = [option for option in item["options"] if label in option["label"]]
    assert post(web, type="pick", item_id=item["id"], option_id=option["id"]).status_code == 201


def set_aside(web, document):
    assert post(web, type="set_aside", document_id=document.id).status_code == 201


def erase(web, document):
    assert web.delete(f"{URL}/documents/{document.id}").status_code == 204


@pytest.mark.parametrize("newer_comes_first", [True, False])
@pytest.mark.parametrize("take_away", [set_aside, erase])
def test_flags_outlive_the_letter_on_which_they_were_set(web, hold, take_away, newer_comes_first):
    old, new = letter("Aster", "100", "2026-01-01", reference="12345678"), letter("Aster", "180", reference="12345678")
    hold(old, letter("Aster", "70", reference="99990000"))
    made = post(web, type="edit", line_id=f"debt-{main_fact(old).id}", **FLAGS).json()
    if newer_comes_first:
        hold(new)
    take_away(web, old)
    if not newer_comes_first:
        between = look(web)
        assert (between["case"]["lapsed"], made["id"] in between["in_force"]) == ([made["id"]], False)
        assert "not in force" in between["case"]["warnings"][0]
        hold(new)
    after = look(web)
    assert [(debt["amount"]["low"], debt["fraud"]) for debt in after["case"]["debts"]] == [(180, True), (70, False)]
    assert (flags(after["case"]["debts"][0]), after["case"]["review_items"]) == (FLAGS, [])
    assert made["id"] in after["in_force"]


def test_with_no_number_in_common_it_asks_whether_this_is_the_debt(web, hold):
    (old,) = hold(letter("Aster", "100", "2026-01-01"))
    post(web, type="edit", line_id=lines(web)[0]["id"], **FLAGS)
    erase(web, old)
    hold(letter("Aster Ltd", "180"))
    assert (lines(web)[0]["fraud"], lines(web)[0]["amount"]) == (False, {"low": 0, "high": 180})
    answer(web, "Aster Ltd")
    assert (flags(lines(web)[0]), lines(web)[0]["amount"]["low"]) == (FLAGS, 180)


def test_a_decision_that_outlives_an_erased_file_keeps_none_of_its_words(services, client, web, hold):
    (only,) = hold(letter("Zebulon", "4321.09", reference="55554444"))
    changes = {"name": "Zebulon Ltd", "reference": "55554445", "amount": "4321.19", "fraud": True}
    post(web, type="edit", line_id=lines(web)[0]["id"], why="Zebulon rang", **changes)
    erase(web, only)
    with services.database.reading() as connection:
        (body,) = connection.scalars(decisions.table.select().with_only_columns(decisions.table.c.body))
    assert [word for word in ("Zebulon", "5555444", "4321.", "4,321", only.filename) if word in body] == []
    assert '"fraud":true' in body


def test_a_decision_stored_with_no_marks_is_given_them_before_its_letter_goes(services, client, web, hold):
    old, _ = hold(
        letter("Aster", "100", "2026-01-01", reference="12345678"), letter("Aster", "9", reference="12345678")
    )
    (edit,) = decided(Edit(f"debt-{main_fact(old).id}", fraud=True), documents=[old])
    with services.database.writing() as connection:
        decisions.add(connection, client.key, edit)
    erase(web, old)
    assert lines(web)[0]["fraud"]


def test_corrections_follow_a_newer_budget(web, hold):
    hold(budget({"Rent": "600", "Bits": "40", "Gym": "30"}, document_date="2026-01-01"))
    rent, bits, gym = (line["id"] for line in lines(web, "spending"))
    post(web, type="edit", line_id=rent, amount="650")
    post(web, type="edit", line_id=bits, category="debt_repayment")
    post(web, type="remove", line_id=gym)
    hold(budget({"Rent": "700", "Bits": "45", "Gym": "30"}, document_date="2026-11-01"))
    assert [(line["name"], line["category"], *line["amount"].values()) for line in lines(web, "spending")] == [
        ("Rent", "home", 650, 700),
        ("Bits", "debt_repayment", 45, 45),
    ]
    answer(web, "newer paper")
    assert [(line["amount"]["low"], line["typed_by"]) for line in lines(web, "spending")] == [(700, None), (45, None)]


def test_until_a_budget_is_picked_each_rival_takes_the_corrections(web, hold):
    hold(budget({"Rent": "600"}))
    post(web, type="edit", line_id=lines(web, "spending")[0]["id"], amount="500")
    hold(budget({"Rent": "700", "Food": "100"}))
    spending = lines(web, "spending")
    assert [sum(line["amount"][end] for line in spending) for end in ("low", "high")] == [500, 800]
    assert (spending[-1]["name"], spending[-1]["typed_by"]) == ("Difference between the budgets", None)
    assert post(web, type="edit", line_id=spending[-1]["id"], amount="1").status_code == 400


def test_a_change_to_an_entered_debt_follows_it_onto_its_paper(web, hold):
    post(web, type="add_debt", name="Cap 1 card", amount="300")
    post(web, type="edit", line_id=lines(web)[0]["id"], fraud=True)
    hold(letter("Aster", "350"))
    post(web, type="merge", line_ids=[debt["id"] for debt in lines(web)])
    answer(web, "£300")
    (debt,) = lines(web)
    assert (debt["fraud"], debt["amount"]["high"], debt["original_creditor"]) == (True, 300, None)
    assert (debt["typed_by"].startswith("adviser"), look(web)["case"]["lapsed"]) == (True, [])


def read_anew(document, *others, **changes):
    """As a later reader might find it: every id is new, and the balance may differ."""
    balance = main_fact(document)
    facts = [replace(fact, **changes) if fact is balance else fact for fact in document.parts[0].facts]
    renamed = (*(replace(fact, id=f"new{fact.id}") for fact in facts), *others)
    return replace(document, parts=(replace(document.parts[0], facts=renamed),))


@pytest.mark.parametrize("changes", [{}, {"item": "Balance"}, {"value": "999"}, {"field": Field.AMOUNT_DUE}])
@pytest.mark.parametrize(("decide", "owed"), [(Confirm, 100), (lambda fact: Correct(fact, "110"), 110)])
def test_a_fact_that_the_adviser_settled_stays_settled_whatever_a_new_reading_finds(changes, decide, owed):
    first = letter("Aster", Doubtful("100"))
    made = decided(decide(main_fact(first).id), Edit(f"debt-{main_fact(first).id}", fraud=True))
    case = case_of(carried_over(first.parts, read_anew(first, **changes), made), decisions=made)
    assert (total(case.debts), case.debts[0].fraud, case.review_items, case.lapsed) == (span(owed), True, (), ())


def test_a_merge_and_a_rejection_survive_a_new_reading():
    one, other, wrong = letter("Aster", "100", "2026-01-01"), letter("Birch", "250"), letter("Cedar", "5")
    made = decided(Merge(tuple(f"debt-{main_fact(each).id}" for each in (one, other))), Reject(main_fact(wrong).id))
    again = [carried_over(each.parts, read_anew(each), made) for each in (one, other, wrong)]
    assert total(case_of(*again, decisions=made).debts) == span(250)


@pytest.mark.parametrize(
    "reading", [{"kind": Kind.INSURANCE}, {"kind": Kind.UNKNOWN}, {"open_fields": (Field.BALANCE_OWED,)}]
)
def test_a_debt_that_the_adviser_worked_on_outlasts_a_reading_that_misses_it(reading):
    first = letter("Aster", "100")
    missed = replace(first, parts=(replace(first.parts[0], facts=(), **reading),))
    made = decided(Edit(f"debt-{main_fact(first).id}", fraud=True))
    case = case_of(carried_over(first.parts, missed, made), decisions=made)
    assert [(debt.name, debt.amount, debt.fraud) for debt in case.debts] == [("Aster", span(100), True)]
    assert (case.blockers, case.left_out, case.lapsed) == ((), (), ())
    assert carried_over(first.parts, missed, []) == missed


def test_two_papers_stay_joined_when_a_sum_that_had_two_roles_is_read_in_one():
    one, other = letter("Aster", "100", "2026-01-01"), letter("Birch", "250")
    due = replace(main_fact(one), id="due", field=Field.AMOUNT_DUE)
    both = replace(one.parts[0], facts=(*one.parts[0].facts, due))
    made = decided(Pick(f"alike:{main_fact(other).id}:{main_fact(one).id}", "same"))
    again = carried_over([both], read_anew(one, id="", field=Field.AMOUNT_DUE), made)
    assert total(case_of(again, other, decisions=made).debts) == span(250)
