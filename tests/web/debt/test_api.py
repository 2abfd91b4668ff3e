"""Checks, history, alerts and the case pack, through the real app."""

from tests.programmes.debt.test_case_pack import text_of
from tests.waiting import until

CHECK, CHECKS = "/eligibility-check", "/api/clients/C1/checks"


def letter(lender, reference, balance):
    return (
        f"{lender}\n\nSam Example\n\nDate: 1 December 2026\nAccount number: {reference}\n\nDear Sam Example,\n\n"
        f"Your loan account is in arrears.\n\nOutstanding balance: £{balance:,}.00\n\nYours sincerely,\nCollections\n"
    )


SMALL = {"small.txt": letter("Fernhill Finance Ltd", "55500111", 9000)}
LARGE = {"large.txt": letter("Oakway Loans Ltd", "77700222", 48000)}


def check(api, **request):
    return api.post(CHECK, json={"client_id": "C1", **request})


def debt_of(reply):
    return reply.json()["criteria"][0]


def test_typed_figures_and_bad_ones(api):
    for figures, overall, statuses in [
        ((45000, 70, 1500), "eligible", ["eligible"] * 3),
        ((51000, 70, 1500), "requires_review", ["near_miss", "eligible", "eligible"]),
        ((60000, 100, 3000), "not_eligible", ["not_eligible"] * 3),
    ]:
        result = api.post(CHECK, json=dict(zip(("debt", "income", "assets"), figures, strict=True))).json()
        assert (result["overall_result"], [each["status"] for each in result["criteria"]]) == (overall, statuses)
        assert tuple(each["client_value"] for each in result["criteria"]) == figures

    bad = [(name, value) for name in ("debt", "income", "assets") for value in (-1, "lots", 1e300, True, "NaN")]
    for name, value in [*bad, ("topic", "astrology"), ("as_of", "2001-01-01")]:
        reply = api.post(CHECK, json={name: value})
        assert (reply.status_code // 100, name in reply.text) == (4, True), (name, value)
    reply = api.post(CHECK, json={"answers": {"debt": {"debts": [{"balance": -1}]}}})
    assert (reply.status_code // 100, "balance" in reply.text) == (4, True)


def test_a_new_paper_rechecks_and_alerts_while_the_old_check_stays_as_given(api, upload):
    upload("C1", SMALL)
    first = check(api)
    assert (debt_of(first)["client_value"], api.get("/api/alerts").json()) == (9000, [])

    upload("C1", LARGE)
    [alert] = until(lambda: api.get("/api/alerts").json(), bool)
    assert (alert["client_id"], alert["overall_result"], alert["made_by"]) == ("C1", "not_eligible", None)
    assert alert["changed_from"] == first.json()["headline"]
    newest, oldest = api.get(CHECKS).json()
    assert api.get(f"{CHECKS}/{oldest['id']}").content == first.content
    assert "£9,000" in text_of(api.get(f"/api/clients/C1/case-pack?check={oldest['id']}").content)
    assert "£57,000" in text_of(api.get("/api/clients/C1/case-pack").content)
    assert len(api.get(CHECKS).json()) == 2

    assert api.delete(f"{CHECKS}/{newest['id']}/alert").status_code == 204
    assert api.get("/api/alerts").json() == []
    api.post("/api/clients", json={"client_id": "C2", "name": "Other Person"})
    assert api.get(f"/api/clients/C2/checks/{oldest['id']}").status_code == 404


def test_an_override_is_marked_and_changes_nothing_but_a_stored_answer_does(api, upload):
    upload("C1", SMALL)
    check(api)
    overridden = debt_of(check(api, debt=60000))
    assert (overridden["status"], overridden["overridden"]) == ("not_eligible", True)
    assert debt_of(check(api))["client_value"] == 9000
    assert [each["what_if"] for each in api.get(CHECKS).json()] == [False, True, False]
    assert api.get("/api/alerts").json() == []

    api.post("/api/clients/C1/answers", json={"debt": {"owns_home": True}})
    assert [each["overall_result"] for each in api.get("/api/alerts").json()] == ["not_eligible"]


def test_removing_a_paper_erases_the_checks_that_quote_it(api, upload):
    [paper] = upload("C1", SMALL)
    check(api)
    api.delete(f"/api/clients/C1/documents/{paper['id']}")
    oldest = api.get(CHECKS).json()[-1]
    assert (oldest["erased"], api.get(f"{CHECKS}/{oldest['id']}").status_code) == (True, 404)
