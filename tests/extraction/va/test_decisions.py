import io
import json

import pytest
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.extraction.pipeline import extract
from casefacts.reading import read_file
from tests.programmes.va.reading import board, letter, nexus, parts_of, rating, values

TINNITUS_DENIED = "Service connection for tinnitus is denied."


@pytest.mark.parametrize(
    ("order", "outcomes"),
    [
        ("A 50 percent rating for PTSD is granted, subject to the law governing payment.", ["granted"]),
        ("Service connection for gout\nis denied.\nA TDIU is denied.", ["denied", "denied"]),
        ("Service connection for gout is denied\nService connection for asthma is granted", ["denied", "granted"]),
        ("Service connection for gout is denied. Service connection for asthma is granted.", ["denied", "granted"]),
        (
            "Service connection for hepatitis C is denied.\nService connection for gout isgranted.",
            ["denied", "granted"],
        ),
        ("Service connection is granted for gout.\nService connection is denied for asthma.", ["granted", "denied"]),
        ("Compensation under 38 U.S.C. § 1151 for a stroke is denied.", ["denied"]),
        ("Service connection for gout granted.", ["granted"]),
        ("A TDIU is denied.\n\nFINDING OF FACT AND CONCLUSION OF LAW\nThe first claim is granted.", ["denied"]),
        ("The appeal is dismissed.", ["dismissed"]),
        ("The appeal as to gout is dismissed.\nThe appeal as to asthma is dismissed.", ["dismissed", "dismissed"]),
        ("The claim for service connection for gout is denied.\nThe claim for a TDIU is denied.", ["denied", "denied"]),
        ("Service connection for PTSD, previously denied, is granted.", ["granted"]),
        ("The petition to reopen the claim for gout is granted.", ["reopened?"]),
        ("The claim for gout is reopened. To this extent only, the appeal is granted.", ["reopened?"]),
        ("The claim for gout is reopened, and service connection is granted.", ["granted"]),
        ("New and material evidence has not been received to reopen the gout claim. The appeal is denied.", ["denied"]),
        ("The application to reopen the claim for gout is denied, and the claim is not reopened.", ["denied"]),
        ("Readjudication of the claim for gout is warranted.", ["reopened?"]),
        ("The reduction of the rating for asthma was not proper, and is void.", ["granted"]),
        ("A 30 percent rating for gout is granted before 2020, and a higher one is denied.", ["granted?", "denied?"]),
        (
            "Prior to May 1, 2020, a rating above 30 percent for PTSD is denied.\n"
            "From May 1, 2020, a 70 percent rating for PTSD is granted.",
            ["denied", "granted"],
        ),
        (f"{TINNITUS_DENIED}\nREMANDED\nEntitlement to a TDIU is remanded.", ["denied", "remanded"]),
        ("Service connection for\n- 1 -\n\fIN THE APPEAL OF\nSAM EXAMPLE\n2\ngout is denied.", ["denied"]),
    ],
)
def test_a_board_order_gives_one_outcome_for_each_issue(order, outcomes):
    [part] = parts_of(board(order))
    assert values(part, "issue_outcome") == outcomes
    assert values(part, "decision_date") == ["2026-10-20"]
    assert values(part, "decision_kind") == ["board"]


@pytest.mark.parametrize(
    ("ruling", "outcome"),
    [
        ("Service connection for gout is granted with an evaluation of 0 percent effective May 2, 2025.", "granted"),
        ("Evaluation of gout, which is currently 10 percent disabling, is increased to 20 percent.", "increased"),
        ("Evaluation of gout, which is currently 10 percent disabling, is continued.", "continued"),
        ("Evaluation of gout, which is currently 20 percent disabling, is decreased to 10 percent.", "reduced"),
        ("Evaluation of gout, which is currently 20 percent disabling, is proposed to be decreased.", "proposed"),
        ("The previous denial of service connection for gout is confirmed and continued.", "denied"),
        ("Service connection for gout remains denied because the evidence is not new and relevant.", "denied"),
        ("A decision on entitlement to compensation for gout is deferred.", "deferred"),
        ("A duty to assist error has been identified during the higher-level review for gout.", "returned"),
        ("We propose to sever service connection for gout.", "proposed"),
    ],
)
def test_a_letter_with_its_rating_gives_each_outcome_once_and_the_letters_date(ruling, outcome):
    [part] = parts_of(letter(ruling, TINNITUS_DENIED) + "\f" + rating(ruling, TINNITUS_DENIED))
    assert values(part, "issue_outcome") == [outcome, "denied"]
    assert part.offered(Field.ISSUE_OUTCOME)[0].item in ("Service connection for gout", "Evaluation of gout")
    assert values(part, "decision_date") == ["2026-09-15"]
    assert values(parts_of(letter(ruling))[0], "issue_outcome") == [outcome]


def test_a_letter_that_contradicts_its_rating_goes_to_review():
    [part] = parts_of(letter("Service connection for tinnitus is granted.") + "\f" + rating(TINNITUS_DENIED))
    assert sorted(values(part, "issue_outcome")) == ["denied?", "granted?"]


def test_left_and_right_are_separate_issues():
    knees = [f"Service connection for strain of the {side} knee is denied." for side in ("left", "right")]
    assert values(parts_of(letter(*knees) + "\f" + rating(*knees))[0], "issue_outcome") == ["denied", "denied"]


@pytest.mark.parametrize(
    ("claim", "kind"),
    [
        ("your supplemental claim", ["supplemental"]),
        ("your request for a Higher-Level Review", ["hlr"]),
        ("your claim for increase", ["increase"]),
        ("your papers", []),
    ],
)
def test_the_kind_of_decision_is_never_taken_from_the_review_rights(claim, kind):
    assert values(parts_of(letter(TINNITUS_DENIED, claim=claim))[0], "decision_kind") == kind


def test_a_stamp_or_an_effective_date_is_never_the_letters_date():
    granted = "Service connection for gout is granted effective May 2, 2025."
    [part] = parts_of(letter(granted, date="VA Claims Intake Center    10/01/2026"))
    assert values(part, "decision_date") == []
    assert Field.DECISION_DATE in part.open_fields


def test_a_rating_alone_gives_its_own_date_as_an_estimate_and_its_code_sheet_adds_nothing():
    code_sheet = "Rating Decision    09/10/2026\nJURISDICTION: New Claim\nNOT SUBJECT TO COMPENSATION\n6260 TINNITUS"
    [part] = parts_of(rating(TINNITUS_DENIED) + "\f" + code_sheet)
    assert [(fact.value, fact.item) for fact in part.offered(Field.DECISION_DATE)] == [("2026-09-10", "rating sheet")]
    assert values(part, "issue_outcome") == ["denied"]
    assert values(part, "evidence_considered") == ["dd214"]


def test_an_older_letter_gives_the_rows_of_its_tables():
    [part] = parts_of(
        "Department of Veterans Affairs\nMarch 3, 2016\nDear Mr. Example:\nWe made a decision on your claim.\n"
        "What We Decided\nWe determined that these conditions were related to your military service:\n"
        "Medical Description    Percent (%) Assigned    Effective Date\nTinnitus    10%    Jan 5, 2015\n"
        "We determined that these conditions were not related to your military service:\n"
        "Medical Description\nLeft knee strain\nAsthma\nYour combined rating is 10%."
    )
    assert values(part, "issue_outcome") == ["granted", "denied", "denied"]


OLDER_BOARD = """Citation Nr: 0000001
Decision Date: 03/04/15    Archive Date: 03/11/15
THE ISSUES
1.  Entitlement to service connection for gout.
2.  Entitlement to service connection for asthma, to include as due to
dust exposure.
INTRODUCTION
The appeal is REMANDED in part.
{}
REMAND
Accordingly, the case is REMANDED for an examination.
Veterans Law Judge, Board of Veterans' Appeals
"""


def test_an_older_board_decision_leaves_remanded_issues_out_of_its_order():
    [part] = parts_of(OLDER_BOARD.format("ORDER\nService connection for gout is denied."))
    assert values(part, "issue_outcome") == ["denied", "remanded?"]
    assert values(part, "decision_date") == ["2015-03-04"]
    assert values(parts_of(OLDER_BOARD.format(""))[0], "issue_outcome") == ["remanded", "remanded"]


def test_a_web_copy_that_lost_its_line_breaks():
    [part] = parts_of(
        "Citation Nr: 0000002 Decision Date: 11/08/18 Archive Date: 11/07/18 DOCKET NO. 00-00 000 DATE: November 8, "
        "2018 ORDER A TDIU is granted. REMANDED Service connection for gout is remanded. "
        "FINDINGS OF FACT 1. It is denied."
    )
    assert values(part, "issue_outcome") == ["granted", "remanded"]
    assert values(part, "decision_date") == ["2018-11-08"]


def test_an_order_that_cannot_be_read_is_offered_for_review():
    for paper in (board, letter):
        [part] = parts_of(paper(f"{TINNITUS_DENIED}\nEntitlement to a TDIU shall abide the event."))
        assert [value.endswith("?") for value in values(part, "issue_outcome")] == [False, True]


def test_a_bundle_is_divided_into_its_papers():
    opinion = nexus("In my opinion the tinnitus is at least as likely as not due to his service.")
    parts = parts_of("\f".join([letter(TINNITUS_DENIED), rating(TINNITUS_DENIED), opinion, board(TINNITUS_DENIED)]))
    assert [(part.kind, part.pages) for part in parts] == [
        (Kind.VA_DECISION, (1, 2)),
        (Kind.VA_EVIDENCE, (3,)),
        (Kind.VA_DECISION, (4,)),
    ]


def test_real_board_decisions_printed_over_many_pages_stay_one_part(shared):
    from benchmarks.va_evidence import typeset

    entries = json.loads((shared / "documents" / "manifest.json").read_text())
    entries = [entry for entry in entries if entry["group"] == "va" and entry["file"].endswith(".txt")]
    assert entries
    for entry in entries:
        text = (shared / "documents" / entry["file"]).read_text().replace("\t", " ")
        [part] = extract(read_file(typeset(text, lines_a_page=22), "decision.pdf"))
        assert len(part.pages) > 2
        assert sorted(values(part, "issue_outcome")) == sorted(entry["expected"]["issue_outcomes"])
        assert values(part, "decision_date") == [entry["expected"]["decision_date"]]


def test_a_letter_with_a_sidebar_and_an_early_mention_of_disagreeing():
    rows = [
        ("DEPARTMENT OF VETERANS AFFAIRS", ""),
        ("March 3, 2026", ""),
        ("We made a decision on your VA benefits.", "We have included with this letter:"),
        ("This letter says what to do if you disagree.", "1. Explanation of Payment"),
        ("Your Benefit Information:", "2. Additional Benefits"),
        ("l Service connection for tinnitus is", "Rating Decision"),
        ("granted with an evaluation of 10 percent.", "Contact information:"),
        ("l Service connection for gout is denied.", "Phone: 1-800-000-0000"),
    ]
    [part] = parts_of("\n".join(f"{left:50}{right}" for left, right in rows))
    assert [(fact.item, fact.value) for fact in part.offered(Field.ISSUE_OUTCOME)] == [
        ("Service connection for tinnitus", "granted"),
        ("Service connection for gout", "denied"),
    ]
    assert values(part, "decision_date") == ["2026-03-03"]


def test_a_date_above_a_ratings_title_stands_in_for_the_notice_date():
    text = f"DEPARTMENT OF VETERANS AFFAIRS\nOctober 6, 2026\n\nRating Decision\n\nDECISION\n{TINNITUS_DENIED}\n"
    [part] = parts_of(text)
    assert [(fact.value, fact.item) for fact in part.offered(Field.DECISION_DATE)] == [("2026-10-06", "rating sheet")]


@pytest.mark.parametrize(
    "body",
    [
        "Issue    Decision    Percent    Effective date\nTinnitus    Granted    10%    05/02/2025\nGout    Denied",
        "1. Tinnitus — GRANTED (10%, effective May 2, 2025)\n2. Gout — DENIED",
        "Service connection is established for tinnitus at 10 percent from May 2, 2025.\n"
        "The earlier denial of gout is confirmed and continued.",
        "We granted service connection for tinnitus at 10 percent effective May 2, 2025, but we denied gout.",
        "Issue 1: Tinnitus\nDecision: Granted\nEvaluation: 10%\nEffective date: May 2, 2025\n\n"
        "Issue 2: Gout\nDecision: Denied",
    ],
)
def test_house_styles_give_the_same_facts(body):
    [part] = parts_of(f"Department of Veterans Affairs\nRating Decision\nSeptember 10, 2026\n\nDECISION\n{body}\n")
    assert [(fact.item.lower(), fact.value) for fact in part.offered(Field.ISSUE_OUTCOME)] == [
        ("service connection for tinnitus", "granted"),
        ("service connection for gout", "denied"),
    ]
    assert (values(part, "rating_percent"), values(part, "effective_date")) == (["10"], ["2025-05-02"])


def test_a_code_sheet_alone_gives_its_ratings_and_offers_its_outcomes_for_review():
    [part] = parts_of(
        "Rating Decision    09/10/2026\nJURISDICTION: New Claim Received 01/05/2026\nSUBJECT TO COMPENSATION (1. SC)\n"
        "8100    MIGRAINE HEADACHES\n10% from 02/03/2020\n30% from 01/05/2026\n"
        "COMBINED EVALUATION FOR COMPENSATION:\n10% from 02/03/2020\n30% from 01/05/2026\n"
        "NOT SERVICE CONNECTED/NOT SUBJECT TO COMPENSATION\n6260    TINNITUS"
    )
    assert values(part, "issue_outcome") == ["granted?", "denied?"]
    assert (values(part, "rating_percent"), values(part, "combined_rating")) == (["30"], ["30"])


@pytest.mark.parametrize(
    ("body", "outcomes"),
    [
        ("Is my gout service connected?\nNo. We could not approve it.", ["denied"]),
        ("Is my gout service connected?\nRead on to find out.", ["?"]),
        (
            "Conditions granted\nAsthma - 30 percent from May 2, 2025. It began in service.\n"
            "Conditions denied\nLichen planus - No doctor links it to service.\n"
            "Matters in limbo\nGout - A memorandum is expected.",
            ["granted", "denied", "?"],
        ),
        ("We granted tinnitus at 10 percent. We reached the opposite conclusion about your gout.", ["granted", "?"]),
        ("Item 1    Gout\nDetermination    NOT ESTABLISHED\nBasis    No link is shown.", ["denied"]),
    ],
)
def test_an_issue_that_is_named_is_never_lost_nor_given_its_neighbours_outcome(body, outcomes):
    [part] = parts_of(letter().replace("Your Benefit Information:", body))
    assert ["?" if value.endswith("?") else value for value in values(part, "issue_outcome")] == outcomes


@pytest.mark.parametrize(
    ("body", "read"),
    [
        ("Your gout began on active duty. We have therefore allowed it at 10 percent.", ["gout granted"]),
        ("You claimed gout and asthma. Both are denied.", ["gout denied", "asthma denied"]),
        ("In our letter of May 2 we deferred your gout claim.\n\nIt is now denied.", ["gout denied"]),
        ("Asthma. The denial is upheld, since the gout is not service connected.", ["asthma denied"]),
        ("Issue    Before    Now\nGout    Denied    Granted, 20%", ["gout granted"]),
        ("Your gout will be rated 10 percent instead of 30 percent.", ["gout reduced"]),
        ("Proposed changes\nGout    40%    20%\nAsthma    10%    Would stop", ["gout proposed", "asthma proposed"]),
        (
            "Contention    Granted    Denied    Rating\nGout          X                    10%\n"
            "Asthma                   X",
            ["gout granted", "asthma denied"],
        ),
        (
            "1. Service connection for gout\n2. Service connection for asthma\nIssue 2 is denied. Issue 1 is deferred.",
            ["asthma denied", "gout deferred"],
        ),
    ],
)
def test_a_ruling_is_tied_to_the_condition_that_it_means(body, read):
    [part] = parts_of(letter().replace("Your Benefit Information:", body))
    facts = part.offered(Field.ISSUE_OUTCOME)
    assert [f"{fact.item.split()[-1].lower()} {fact.value}" for fact in facts if fact.status.accepted] == read
    assert len(facts) == len(read)


def test_finishing_a_review_of_a_claim_is_not_a_higher_level_review():
    text = letter(TINNITUS_DENIED).replace("We made a decision on your VA benefits.", "We have completed our review.")
    assert values(parts_of(text)[0], "decision_kind") == ["initial"]


def test_a_decision_in_two_columns_is_read_down_each():
    left = [
        "ORDER",
        "",
        "Service connection for the veteran's",
        "gout is denied.",
        "",
        "Service connection for the veteran's",
        "asthma is granted.",
    ]
    right = [
        "FINDINGS OF FACT",
        "The veteran served for four years in",
        "the Navy, and was never ill.",
        "",
        "No doctor has written anything about",
        "the cause of these complaints.",
        "",
    ]
    columns = "\n".join(f"{one:50}{other}" for one, other in zip(left, right, strict=True))
    text = f"BOARD OF VETERANS' APPEALS\nIN THE APPEAL OF SAM EXAMPLE\nDATE: October 20, 2026\n\n{columns}\n"
    assert values(parts_of(text)[0], "issue_outcome") == ["denied", "granted"]


@pytest.mark.parametrize("end", ["Evidence Intake Center, PO Box 4444", "Fax 800-555-0100"])
def test_a_date_under_the_letterhead_is_the_notice_date(end):
    head = f"Department of Veterans Affairs<br/>{end}"
    texts = [head, *letter(TINNITUS_DENIED).splitlines()[1:]]
    pdf, style = io.BytesIO(), getSampleStyleSheet()["BodyText"]
    SimpleDocTemplate(pdf).build([Paragraph(text, style) for text in texts if text])
    assert values(extract(read_file(pdf.getvalue(), "letter.pdf"))[0], "decision_date") == ["2026-09-15"]
