import pytest

from casefacts.domain.errors import InvalidInput
from casefacts.programmes.va.rules.interview import QUESTIONS
from tests.programmes.va.reading import asked, board, check, forms, letter, nexus, rating

KNEE = "Service connection for right knee strain is denied."
APNEA = "Service connection for sleep apnea is denied."
HELPS_KNEE = "In my opinion the knee strain is at least as likely as not due to service."


def test_with_no_papers_it_is_unknown_and_asks():
    result = check()
    assert (result.overall_result, asked(result.issues[0])) == ("unknown", ["is_first_claim"])


def test_every_answer_may_be_dont_know():
    assert check(**dict.fromkeys(QUESTIONS)).overall_result == "unknown"


def test_the_kind_of_a_decision_that_is_not_on_paper_is_asked():
    assert asked(check(previous_outcome="denied", decision_date="2026-09-15").issues[0]) == ["decision_type"]


def test_answers_alone_are_enough():
    assert forms(check(is_first_claim=True)) == ["21-526EZ"]
    result = check(previous_outcome="denied", decision_date="2026-09-15", decision_type="hlr")
    assert forms(result) == ["10182"]
    assert result.issues[0].date_confirmed


def test_evidence_counts_only_for_the_issue_that_it_concerns():
    assert forms(check(letter(KNEE, APNEA), nexus(HELPS_KNEE))) == ["20-0995", "20-0996"]


def test_an_unfavourable_opinion_is_flagged_and_is_no_ground_for_a_claim():
    result = check(letter(KNEE), nexus("In my opinion the knee strain is less likely than not due to service."))
    assert forms(result) == ["20-0996"]
    assert "unfavourable" in result.warnings[0]


def test_evidence_in_the_decisions_own_list_is_not_new():
    decision = letter(KNEE) + "\f" + rating(KNEE, evidence=["Medical opinion from Dr. Testwell dated May 4, 2026"])
    result = check(decision, nexus(HELPS_KNEE, "May 4, 2026"), nexus(HELPS_KNEE, "June 1, 2026"))
    assert [one.newness for one in result.issues[0].evidence] == ["considered", "new"]
    assert forms(result) == ["20-0995"]
    assert forms(check(decision, nexus(HELPS_KNEE, "May 4, 2026"))) == ["20-0996"]


def test_undated_evidence_is_asked_about_and_the_deadline_still_shows():
    [issue] = check(letter(KNEE), nexus(HELPS_KNEE, "")).issues
    assert (issue.recommendation, asked(issue)) == (None, ["has_new_evidence"])
    assert issue.timeline[0].days_left == 264
    assert forms(check(letter(KNEE), nexus(HELPS_KNEE, ""), issues={issue.id: {"has_new_evidence": True}})) == [
        "20-0995"
    ]


def test_an_unknown_kind_of_decision_is_asked_only_where_it_changes_the_form():
    unsaid = letter(KNEE, claim="your papers")
    assert asked(check(unsaid).issues[0]) == ["decision_type"]
    assert forms(check(unsaid, nexus(HELPS_KNEE))) == ["20-0995"]


def test_an_unknown_date_is_never_late():
    [issue] = check(letter(KNEE, date="")).issues
    assert (issue.recommendation, issue.timeline, asked(issue)) == (None, (), ["decision_date"])


def test_a_rating_just_over_a_year_old_is_not_late_until_the_letters_date_is_known():
    assert asked(check(rating(KNEE, date="12/18/2025")).issues[0]) == ["decision_date"]
    assert forms(check(rating(KNEE, date="12/18/2025"), letter(KNEE, date="December 29, 2025"))) == ["20-0996"]


def test_dont_know_is_unknown_where_it_matters():
    assert asked(check(letter(KNEE), contested=None).issues[0]) == ["contested"]
    assert forms(check(letter(KNEE), clear_error_claimed=None)) == ["20-0996"]


def test_a_later_decision_replaces_an_earlier_one_on_the_same_issue_only():
    left = "Service connection for left knee strain is denied."
    result = check(letter(KNEE, left, date="January 5, 2026"), board(f"Entitlement to s{KNEE[1:]}"))
    assert forms(result) == ["CAVC", "20-0996"]
    assert len(result.issues[0].earlier_decisions) == 1


def test_a_reopening_is_not_advised_on_when_the_merits_are_decided_too():
    order = "The claim for sleep apnea is reopened.\nREMANDED\nService connection for sleep apnea is remanded."
    assert [issue.outcome for issue in check(board(order)).issues] == ["remanded"]


def test_a_denied_increase_is_still_service_connected():
    order = board("A rating in excess of 10 percent for gout is denied.", "January 5, 2026")
    assert forms(check(order, worsened=True)) == ["21-526EZ"]


def test_a_pending_review_closes_the_lanes_and_a_new_condition_is_unaffected():
    assert forms(check(letter(KNEE), review_pending=True, new_conditions=["Gout"])) == [None, "21-526EZ"]


def test_one_date_is_not_spread_over_several_decisions():
    result = check(letter(KNEE), board(APNEA), decision_date="2026-01-01")
    assert [str(issue.decision_date) for issue in result.issues] == ["2026-10-20", "2026-09-15"]
    assert "decision_date" in result.warnings[0]


def test_an_unread_file_leaves_the_result_unknown():
    assert check(letter(KNEE), unread=["scan.pdf"]).overall_result == "unknown"


def test_a_typed_date_in_the_future_is_refused():
    with pytest.raises(InvalidInput, match="decision_date"):
        check(letter(KNEE), decision_date="2027-01-01")


@pytest.mark.parametrize(("more", "shared"), [({}, True), ({"decision_type": "hlr"}, False)])
def test_a_date_typed_for_one_issue_serves_its_letter_unless_it_is_of_a_later_decision(more, shared):
    undated = letter(KNEE, APNEA, date="")
    typed = {check(undated).issues[0].id: {"decision_date": "2026-09-15", **more}}
    knee, apnea = check(undated, issues=typed).issues
    assert (apnea.decision_date == knee.decision_date, apnea.recommended_form == "20-0996") == (shared, shared)
    assert (knee.date_confirmed, apnea.date_confirmed) == (True, False)
