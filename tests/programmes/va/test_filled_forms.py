import datetime
import io
from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfReader

from casefacts.domain.clients import Details
from casefacts.domain.errors import Unavailable
from casefacts.programmes.va.filing.blank import FORMS, blank_of
from casefacts.programmes.va.filing.packet import Filing, packet
from tests.programmes.va.reading import TODAY, check, letter, nexus, rating

SAMPLE = Path(__file__).resolve().parents[3] / "sample_docs" / "veteran"
DETAILS = Details(
    first_name="José",
    middle_names="Łukasz",
    last_name="Ñandú-Nguyễn de la Exampleton",
    ssn="123-45-6789",
    date_of_birth="1984-04-05",
    address=("1200 Avenida de la Constitución Extension Northwest", "Apt 4", "Mayagüez, PR 00680-1234"),
    phone="(787) 555-0100",
    email="jose.nandu-nguyen.de.la.exampleton@veterans.example.org",
)
KNEE = "Service connection for right knee strain is denied."
HELPS = nexus("In my opinion the right knee strain is at least as likely as not due to service.")
LONG = "Ménière's disease with " + "vertigo, nausea and unsteadiness on stairs, " * 3 + "claimed as dizziness"


def filled(form, result, details=DETAILS, today=TODAY):
    issues = [one for one in result.issues if one.recommended_form == form]
    assert issues
    docket = issues[0].recommendation.board_docket if form == "10182" else None
    return packet(
        Filing(
            blank=blank_of(form),
            name="José Example",
            details=details,
            issues=issues,
            docket=docket,
            claimed_before=False,
            elsewhere=(),
            today=today,
        )
    )


def case_for(form, *more):
    return {
        "20-0995": lambda: check(letter(KNEE, *more), HELPS, has_new_evidence=True),
        "20-0996": lambda: check(letter(KNEE, *more), HELPS, has_new_evidence=False),
        "10182": lambda: check(letter(KNEE, *more), wants_hearing=True),
        "21-526EZ": lambda: check(new_conditions=["Right knee strain", *more]),
    }[form]()


def written(pdf):
    fields = PdfReader(io.BytesIO(pdf)).get_fields()
    return {name: field for name, field in fields.items() if field.get("/FT") == "/Tx" and field.get("/V")}


def page_text(pdf, number):
    return " ".join(PdfReader(io.BytesIO(pdf)).pages[number].extract_text().split())


@pytest.mark.parametrize("form", FORMS)
def test_values_read_back_stay_editable_and_leave_signatures_blank(form):
    pdf = filled(form, case_for(form))
    fields = written(pdf)
    values = " | ".join(field["/V"] for field in fields.values())
    wanted = ["José", DETAILS.last_name, "Avenida de la Constitución Extension Northwest", "Mayagüez"]
    assert [one for one in [*wanted, "1984", "0100", "ight knee strain"] if one not in values] == []
    assert DETAILS.email in (page_text(pdf, -1) if form == "10182" else values)
    assert ("2026" in values) == (form != "21-526EZ")
    assert ("Testwell" in values) == (form == "20-0995")
    assert not any(
        field.get("/Ff", 0) & 1 or "sign" in name.rsplit(".", 1)[-1].lower() for name, field in fields.items()
    )
    cover = page_text(pdf, 0)
    assert all(words in cover for words in ("Where to send it", "What to enclose", "Still blank", "signature"))
    assert ("September 15, 2027" in cover) == (form != "21-526EZ")
    assert ("No evidence" in cover) == (form in ("20-0996", "10182"))


def test_what_is_written_shows_on_the_page():
    def ink(details):
        document = pypdfium2.PdfDocument(filled("20-0996", case_for("20-0996"), details))
        document.init_forms()
        return sum(document[3].render().to_pil().convert("L").histogram()[:128])

    assert ink(DETAILS) > ink(Details()) + 200


def test_what_does_not_fit_goes_whole_on_the_continuation_sheet():
    names = [LONG, "gout", "asthma", "tinnitus", "sleep apnea", "hypertension"]
    result = case_for("10182", *(f"Service connection for {name} is denied." for name in names))
    pdf = filled("10182", result)
    shown = " ".join([page_text(pdf, -1), *(field["/V"] for field in written(pdf).values())])
    assert [name for name in names if name not in shown] == []
    assert "hypertension 09/15/2026" in page_text(pdf, -1)
    assert "continuation sheet" in page_text(pdf, 0)


def test_a_ratings_own_date_is_not_passed_off_as_the_notice_date():
    pdf = filled("20-0996", check(rating(KNEE)), Details())
    assert "2026" not in [field["/V"] for field in written(pdf).values()]
    assert "The date of the notice letter" in page_text(pdf, 0)
    assert "Social Security number: not in the client's record" in page_text(pdf, 0)


def test_an_expired_blank_is_warned_of_and_a_changed_one_refused():
    blank = blank_of("20-0996")
    assert blank.warning(blank.expires) is None
    late = filled("20-0996", case_for("20-0996"), today=blank.expires + datetime.timedelta(days=1))
    assert "expired on 03/31/2027" in page_text(late, 0)
    with pytest.raises(Unavailable, match="field map"):
        blank.model_copy(update={"sha256": "0" * 64}).content()


def test_the_route_fills_each_form_for_its_own_issues(api, upload):
    upload("V1", {path.name: path.read_bytes() for path in SAMPLE.iterdir()}, name="Dana Placeholder")

    def get(form, **more):
        return api.get(f"/api/clients/V1/va/forms/{form}", params={"as_of": "2026-12-25", **more})

    for form, has, lacks in (("20-0995", "knee", "apnea"), ("20-0996", "apnea", "knee")):
        values = " ".join(field["/V"] for field in written(get(form).content).values())
        assert ("Placeholder" in values, has in values, lacks in values) == (True, True, False)
    assert [get(form).status_code for form in ("10182", "21-4138")] == [404, 404]
    assert get("10182", issue="none").status_code == 409


def test_evidence_is_kept_back_for_a_hearing_since_the_board_ignores_what_comes_before_it():
    cover = page_text(filled("10182", check(letter(KNEE), HELPS, wants_hearing=True)), 0)
    enclosed, _, kept = cover.partition("Keep for the hearing")
    assert ("Nexus letter" in enclosed, "Nexus letter" in kept) == (False, True)


def test_an_intent_to_file_is_not_enclosed_with_the_claim():
    assert "21-0966" not in page_text(filled("21-526EZ", case_for("21-526EZ")), 0)
