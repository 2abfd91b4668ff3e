import datetime
import re
from pathlib import Path

import pytest

from casefacts.combining.typed import fact_value
from casefacts.domain.facts import Field
from tests.programmes.va.reading import letter, note, rating

SAMPLE = Path(__file__).resolve().parents[3] / "sample_docs" / "veteran"
RECENTLY = datetime.date.today() - datetime.timedelta(days=40)


def check(api, **more):
    return api.post("/eligibility-check", json={"client_id": "V1", "topic": "va_form_selection", **more}).json()


def test_the_sample_veteran_gets_a_next_step_for_each_issue(api, upload):
    upload("V1", {path.name: path.read_bytes() for path in SAMPLE.iterdir()}, name="Lee Madeup")
    result = check(api, as_of="2026-12-25")
    assert [issue["recommended_form"] for issue in result["issues"]] == ["20-0995", "20-0996", None, None]
    assert result["issues"][0]["recommendation"]["deadlines"]["10182"] == "2027-09-15"
    assert api.get("/api/clients/V1/checks").json()[0]["headline"] == result["headline"]


def test_a_deadline_is_provisional_until_its_date_is_confirmed_and_answers_are_kept(api, upload):
    upload("V1", {"letter.txt": letter("Service connection for <b>gout</b> is denied.", date=f"{RECENTLY:%B %d, %Y}")})
    [issue] = check(api)["issues"]
    page = api.get("/clients/V1/va").text
    assert not issue["date_confirmed"]
    assert "/va/confirm" in page
    assert "<dd>Clear" not in page
    assert "<b>gout" not in page

    [date] = [source for source in issue["sources"] if source["field"] == "decision_date"]
    assert "/va/confirm" not in api.post("/clients/V1/va/confirm", data={"fact_id": date["fact_id"]}).text
    url = f"/clients/V1/va/issues/{issue['id']}"
    api.post(url, data={f"{issue['id']}.wants_hearing": "true", f"{issue['id']}.review_pending": "false"})
    refused = api.post(url, data={f"{issue['id']}.decision_date": "2090-01-01"})
    assert (refused.status_code, "in the future" in refused.text) == (400, True)
    api.post("/clients/V1/va/new-conditions", data={"new_conditions": "Tinnitus\r\n\r\n"})

    answered, new = check(api)["issues"]
    assert (answered["date_confirmed"], answered["recommended_form"]) == (True, "10182")
    assert (new["issue"], new["recommended_form"]) == ("Tinnitus", "21-526EZ")


def test_the_guided_page(api):
    assert api.get("/va").status_code == 200
    typed = {"is_first_claim": "false", "previous_outcome": "denied", "decision_date": str(RECENTLY)}
    assert "Choose the kind of decision" in api.post("/va", data=typed).text
    typed |= {"decision_type": "initial", "evidence_types": ["buddy_statement"]}
    assert "Say whether the veteran disagrees" in api.post("/va", data=typed).text
    page = api.post("/va", data=typed | {"disagrees": "true"}).text
    assert "Supplemental Claim (VA Form 20-0995)" in page
    assert "21-10210" in page
    assert "days left" in page


def test_every_page_of_a_veteran_opens_and_shows_no_rating_as_money(api, upload):
    granted = "Service connection for gout is granted with an evaluation of 30 percent."
    papers = {"decision.txt": letter(granted) + "\f" + rating(granted), "note.txt": note("Gout. Tinnitus. Asthma.")}
    upload("V1", papers)
    documents = set(re.findall(r'href="(/clients/V1/documents/[^"?#]+)', api.get("/clients/V1").text))
    pages = [api.get(url) for url in ("/clients/V1", "/clients/V1/review", *documents)]
    assert len(documents) >= 2
    assert {page.status_code for page in pages} == {200}
    assert not any("30.00" in page.text for page in pages)


def test_a_rating_is_typed_as_a_percentage():
    assert fact_value(Field.RATING_PERCENT, "30%", None) == "30"
    with pytest.raises(ValueError, match="0, 10, 20"):
        fact_value(Field.COMBINED_RATING, "35", None)
