from decimal import Decimal

import pytest

from casefacts.casework.checks import history, review
from casefacts.casework.checks.assess import assess
from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.intake import receiving
from casefacts.domain.decisions import Correct, Edit, Undo
from casefacts.domain.documents import Kind
from casefacts.domain.errors import Conflict
from casefacts.store import documents
from tests.combining.office import URL, look, post, verdict
from tests.combining.papers import (
    Doubtful,
    bank,
    letter,
    main_fact,
    paper,
    payslip,
    span,
    total,
)
from tests.papers import letter as letter_text


def test_picking_an_option_settles_the_verdict_and_undoing_reopens_it(web, hold):
    hold(*(letter("Aster", owed, reference="12345678") for owed in ("49000", "53000")), bank("10"), payslip("60"))
    assert verdict(web) == "requires_review"
    (item,) = look(web)["case"]["review_items"]
    made = post(web, why=" Rang them ", type="pick", item_id=item["id"], option_id=item["options"][0]["id"]).json()
    assert (made["by"], made["why"], "£49,000" in made["summary"]) == ("adviser", "Rang them", True)
    assert (verdict(web), look(web)["in_force"]) == ("eligible", [made["id"]])
    again = post(web, type="pick", item_id=item["id"], option_id=item["options"][1]["id"])
    assert (again.status_code, "decided by adviser" in again.json()["detail"]) == (409, True)
    assert post(web, type="undo", decision_id=made["id"]).status_code == 201
    assert (verdict(web), len(look(web)["decisions"]), look(web)["in_force"]) == ("requires_review", 2, [])


def test_every_kind_of_action_is_stored_and_takes_effect(web, hold):
    _, doubtful, unread, junk, _ = hold(
        letter("Aster", "100", "2026-01-01"),
        letter("Birch", Doubtful("200")),
        letter("Cedar", None, missing=["balance_owed"]),
        paper(Kind.UNKNOWN, unplaced=["£9"]),
        bank("900", [("2026-11-02", "RENT", "-500")]),
    )
    actions = [
        {"type": "confirm", "fact_id": main_fact(doubtful).id},
        {"type": "supply", "document_id": unread.id, "field": "balance_owed", "value": "£1,000"},
        {"type": "set_aside", "document_id": junk.id},
        {"type": "add_debt", "name": "Mum", "amount": "1.5k", "kind": "family_loan"},
        {"type": "add_asset", "name": "Van", "amount": 5000, "kind": "vehicle"},
        {"type": "add_spending", "name": "Food", "amount": 30, "frequency": "weekly"},
        {"type": "accept_budget"},
        {"type": "share_budget", "percent": 50},
        {"type": "state_none", "total": "income"},
    ]
    assert [post(web, **action).status_code for action in actions] == [201] * len(actions)
    case = look(web)["case"]
    assert sorted(debt["amount"]["high"] for debt in case["debts"]) == [100, 200, 1000, 1500]
    assert [line["amount"]["high"] for line in case["spending"]] == [250, 130]
    assert (case["blockers"], case["review_items"], case["confirmed_none"]) == ([], [], ["income"])
    van = next(asset for asset in case["assets"] if asset["name"] == "Van")
    assert post(web, type="edit", line_id=van["id"], adapted=True).status_code == 201
    assert post(web, type="merge", line_ids=[debt["id"] for debt in case["debts"][2:]]).status_code == 201
    assert len(look(web)["case"]["debts"]) == 3
    assert post(web, type="split", fact_ids=[main_fact(doubtful).id]).status_code == 201
    after = look(web)["case"]
    assert (len(after["debts"]), [asset["adapted"] for asset in after["assets"]]) == (4, [False, True])


def test_bad_actions_are_refused_with_the_field_named(web, hold):
    (document,) = hold(letter("Aster", "100", debt_kind="loan"))
    line = look(web)["case"]["debts"][0]["id"]
    facts = {fact.field: fact.id for fact in document.parts[0].facts}
    for field, action in [
        ("value", {"type": "correct", "fact_id": facts["balance_owed"], "value": "lots"}),
        ("value", {"type": "correct", "fact_id": facts["document_date"], "value": "31/02/2026"}),
        ("value", {"type": "correct", "fact_id": facts["debt_kind"], "value": "mystery"}),
        ("page", {"type": "supply", "document_id": document.id, "field": "arrears", "value": "1", "page": 9}),
        ("amount", {"type": "add_debt", "name": "Mum", "amount": -1}),
        ("amount", {"type": "add_debt", "name": "Mum", "amount": "NaN"}),
        ("colour", {"type": "edit", "line_id": line, "colour": "red"}),
        ("adapted", {"type": "edit", "line_id": line, "adapted": True}),
        ("kind", {"type": "edit", "line_id": line, "kind": "wages"}),
        ("line_ids", {"type": "merge", "line_ids": [line, line]}),
        ("total", {"type": "state_none", "total": "debt"}),
        ("action", {"type": "wish"}),
    ]:
        response = post(web, **action)
        assert (response.status_code, [name.split(".")[-1] for name in response.json()["fields"]]) == (400, [field])
    assert post(web, type="confirm", fact_id="nothing").status_code == 404
    assert look(web)["decisions"] == []


def test_two_advisers_cannot_overwrite_each_other_unseen(services, client, hold):
    one, other = hold(letter("Aster", "100"), letter("Birch", "200"))
    fact, seen = main_fact(one).id, review.review(services, client).revision
    first = review.decide(services, client, Correct(fact, "110"), "Ann", seen=seen)
    for action in (Correct(fact, "120"), Edit(f"debt-{fact}", amount=Decimal(120))):
        for revision in (seen, None):
            with pytest.raises(Conflict, match="Ann"):
                review.decide(services, client, action, "Bob", seen=revision)
    review.decide(services, client, Correct(main_fact(other).id, "210"), "Bob", seen=seen)
    review.decide(services, client, Undo(first.id), "Bob")
    review.decide(services, client, Correct(fact, "120"), "Bob", seen=review.review(services, client).revision)
    assert total(review.review(services, client).case.debts) == span(330)


def test_removing_a_document_removes_its_facts_and_the_decisions_that_quote_it(web, hold):
    gone, kept = hold(letter("Aster", "100"), letter("Birch", "200"))
    made = post(web, type="correct", fact_id=main_fact(gone).id, value="111").json()
    post(web, type="undo", decision_id=made["id"])
    post(web, type="correct", fact_id=main_fact(kept).id, value="222")
    assert web.delete(f"{URL}/documents/{gone.id}").status_code == 204
    after = look(web)
    assert ([debt["amount"]["low"] for debt in after["case"]["debts"]], len(after["decisions"])) == ([222], 1)


def test_a_doubt_that_no_total_rests_on_can_still_be_settled(web, hold):
    hold(letter("Aster", "100", date=["2026-03-04", "2026-04-03"]))
    (item,) = look(web)["other_doubts"]
    assert post(web, type="pick", item_id=item["id"], option_id=item["options"][1]["id"]).status_code == 201
    assert (look(web)["other_doubts"], look(web)["case"]["debts"][0]["balance_date"]) == ([], "2026-04-03")


def test_a_correction_survives_reading_the_file_again(services, client, web):
    (document,) = receiving.accept(services, client, [("letter.txt", letter_text("900.00").encode())])
    receiving.read_document(services, document.id)
    fact_id = look(web)["case"]["debts"][0]["sources"][0]["fact_id"]
    assert post(web, type="correct", fact_id=fact_id, value="950").status_code == 201
    receiving.read_again(services, client, document.id)
    assert len(look(web)["case"]["blockers"]) == 1
    receiving.read_document(services, document.id)
    assert look(web)["case"]["debts"][0]["amount"] == {"low": 950, "high": 950}


def test_openapi_describes_every_action(web):
    schemas = web.get("/openapi.json").json()["components"]["schemas"]
    actions = schemas["NewDecision"]["properties"]["action"]["discriminator"]["mapping"]
    assert {"pick", "confirm", "correct", "reject", "merge", "split", "add_debt", "set_aside", "undo"} <= set(actions)


def test_the_chase_list_can_be_added_to_and_ticked_off(web, hold):
    hold(letter("Aster", "900", date="2020-01-01"))
    post(web, type="add_chase", request="The tenancy agreement")
    listed = look(web)["case"]["chase"]
    assert listed[-1]["request"] == "The tenancy agreement"
    for chase in listed[1:]:
        assert post(web, type="close_chase", chase_id=chase["id"]).status_code == 201
    assert look(web)["case"]["chase"] == listed[:1]
    assert post(web, type="close_chase", chase_id=listed[-1]["id"], why="Came today").status_code == 409


def test_typing_the_amount_settles_papers_that_disagree(web, hold):
    hold(
        letter("Aster", "49000", reference="12345678"),
        letter("Birch Recoveries", "53000", reference="12345678", original_creditor="Aster"),
    )
    (debt,) = look(web)["case"]["debts"]
    assert (debt["name"], debt["original_creditor"]) == ("Birch Recoveries", "Aster")
    post(web, type="edit", line_id=debt["id"], amount="49500")
    case = look(web)["case"]
    assert (case["review_items"], float(case["debts"][0]["amount"]["high"])) == ([], 49500)


def test_an_alert_is_raised_when_a_verdict_falls_and_not_when_one_is_reached(web, hold):
    def alerts():
        return verdict(web), [alert["overall_result"] for alert in web.get("/api/alerts").json()]

    assert alerts() == ("unknown", [])
    hold(*(letter("Aster", owed, reference="12345678") for owed in ("49000", "53000")), bank("10"), payslip("60"))
    assert alerts() == ("requires_review", [])
    (item,) = look(web)["case"]["review_items"]
    post(web, type="pick", item_id=item["id"], option_id=item["options"][0]["id"])
    assert alerts() == ("eligible", [])
    (unread,) = hold(letter("Birch", None, missing=["balance_owed"]))
    assert alerts() == ("unknown", ["unknown"])
    supplied = post(web, type="supply", document_id=unread.id, field="balance_owed", value="9000").json()
    assert alerts() == ("not_eligible", ["not_eligible"])
    post(web, type="undo", decision_id=supplied["id"])
    post(web, type="supply", document_id=unread.id, field="balance_owed", value="9500")
    assert alerts() == ("not_eligible", [])


def test_a_check_is_not_kept_if_a_file_that_it_quotes_has_just_been_removed(services, client, hold):
    (gone,) = hold(letter("Aster", "900"))
    result = assess(services, CheckRequest(client_id="C1"))
    with services.database.writing() as connection:
        documents.remove(connection, gone.id)
    history.keep(services, client, result, by="Ann", what_if=False)
    assert history.list_checks(services, client) == []
