"""Evidence weighed for each issue, and one issue followed from paper to paper."""

import pytest

from casefacts.programmes.forms.catalogue import catalogue_named
from casefacts.programmes.forms.resolver import resolve
from tests.programmes.va.reading import asked, check, forms, letter, nexus, note, parts_of, rating, values

TINNITUS = "Service connection for tinnitus is denied."
APNEA = "Service connection for obstructive sleep apnea is denied."
HELPS_APNEA = "In my opinion his sleep apnea is at least as likely as not due to his service-connected PTSD."


@pytest.mark.parametrize(
    ("words", "form"),
    [
        ("Review of systems: denies tinnitus or vertigo.", "20-0996"),
        ("Family history: father has tinnitus.", "20-0996"),
        ("Past medical history: tinnitus, appendectomy.", "20-0996"),
        ("Assessment: Constant tinnitus in both ears.", "20-0995"),
    ],
)
def test_only_a_finding_on_the_condition_counts(words, form):
    [issue] = check(letter(TINNITUS), note(words)).issues
    assert issue.recommended_form == form
    assert issue.evidence[0].findings[0].source.evidence.quote == words


def test_the_other_knee_is_another_condition():
    knees = [f"Service connection for {side} knee strain is denied." for side in ("left", "right")]
    assert forms(check(letter(*knees), note("Assessment: Right knee osteoarthritis."))) == ["20-0996", "20-0995"]


def test_an_opinion_is_not_on_the_condition_that_it_names_as_the_cause():
    ptsd = "Evaluation of PTSD, which is currently 50 percent disabling, is continued."
    assert forms(check(letter(APNEA, ptsd), nexus(HELPS_APNEA))) == ["20-0995", "20-0996"]


def test_a_finding_is_matched_to_the_element_that_va_found_missing():
    reasons = (
        f"{APNEA[:-11]}.\nWe did not find a link between your sleep apnea and military service.\n"
        "Favorable findings identified in this decision:\nYou have been diagnosed with sleep apnea.\n"
    )
    [issue] = check(letter(APNEA) + "\f" + rating(APNEA) + reasons, nexus(HELPS_APNEA)).issues
    assert [[one.value for one in each] for each in (issue.reasons, issue.favorable_findings)] == [
        ["link"],
        ["diagnosis"],
    ]
    assert [(one.element, one.missing) for one in issue.evidence[0].findings] == [("link", True)]


@pytest.mark.parametrize(
    ("entry", "form"),
    [
        ("VA examination dated June 9, 2026", "20-0995"),
        ("Medical opinion from Dr. Elsewhere, dated January 7, 2026", "20-0995"),
        ("Letter from Dr. Testwell, received May 20, 2026", "20-0996"),
        ("Private medical opinion dated May 4, 2026", "20-0996"),
        ("Private medical opinion", None),
    ],
)
def test_older_evidence_is_new_if_vas_list_lacks_it(entry, form):
    decision = letter(APNEA) + "\f" + rating(APNEA, evidence=["DD Form 214", entry])
    assert forms(check(decision, nexus(HELPS_APNEA, "May 4, 2026"))) == [form]


def test_older_evidence_with_no_list_is_asked_about():
    [issue] = check(letter(APNEA), nexus(HELPS_APNEA, "May 4, 2026")).issues
    assert (asked(issue), "older than the decision" in issue.doubts[0]) == (["has_new_evidence"], True)


def test_a_spouses_plain_letter_is_a_lay_statement_and_a_stressor_form_is_the_veterans_own():
    [wife] = parts_of(
        "November 3, 2026\n\nDear VA,\nSam and I married in 1999. My husband snores and I have often seen him stop "
        "breathing in the night. It began when he came back from the Army.\n\nPat Example"
    )
    [own] = parts_of(
        "STATEMENT IN SUPPORT OF CLAIMED MENTAL HEALTH DISORDER(S)\nVeteran: Sam Example\n"
        "Our convoy was hit outside the base and I saw my friend wounded.\nVA FORM 21-0781"
    )
    assert (values(wife, "evidence_type"), values(own, "evidence_type")) == (
        ["buddy_statement"],
        ["personal_statement?"],
    )


def test_an_answer_stays_when_the_letter_joins_its_rating():
    [issue] = check(rating(APNEA)).issues
    reworded = letter("We denied your claim for sleep apnea.")
    for papers in ([rating(APNEA), reworded], [rating(APNEA), reworded, reworded]):
        result = check(*papers, issues={issue.id: {"review_pending": True}})
        assert (forms(result), result.warnings) == ([None], ())
        assert result.issues[0].answers == {"review_pending": True}


def test_a_later_decision_in_other_words_is_the_same_issue_and_keeps_what_lasts():
    review = letter(APNEA, date="March 3, 2026", claim="your request for a Higher-Level Review")
    later = letter("Service connection for sleep apnea remains denied.", claim="your supplemental claim")
    answers = {check(review).issues[0].id: {"review_pending": True, "wants_hearing": True}}
    [issue] = check(review, later, issues=answers).issues
    assert (issue.decision_type, issue.answers) == ("supplemental", {"wants_hearing": True})


@pytest.mark.parametrize(
    "ruling",
    [
        "We propose to reduce the evaluation of your asthma from 60 percent to 10 percent.",
        "We propose to sever service connection for asthma.",
    ],
)
def test_a_proposal_leads_with_its_two_dates(ruling):
    result = check(letter(TINNITUS, ruling, date="December 7, 2026"))
    assert result.headline.startswith(
        "Answer the proposal: ask for a hearing by January 6, 2027 (12 days left) and send evidence by February 5, 2027"
    )
    assert "asthma" in result.issues[0].issue


def test_the_resolver_gives_no_evidence_form_with_a_higher_level_review():
    catalogue = catalogue_named("va")
    inputs = {name: True for form in ("21-10210", "21-4142") for name in catalogue.forms[form].accepts}
    assert [one.id for one in resolve(catalogue, None, None, inputs | {"higher_level_review": True})] == ["20-0996"]
    assert len(resolve(catalogue, None, None, inputs | {"supplemental_claim": True})) > 2


def test_a_clinicians_report_is_weighed_whatever_its_headings():
    fax = "11/09/2026 FAX P.001\nEXAMPLE EAR GROUP\nK. Standin, AuD\nFORMULATION:\nTesting confirms chronic tinnitus."
    assert forms(check(letter(TINNITUS), fax)) != ["20-0996"]


def test_new_evidence_that_an_old_rating_has_worsened_gives_a_claim_for_increase():
    granted = "Service connection for asthma is granted with an evaluation of 10 percent."
    decision = letter(granted, date="March 3, 2024")
    assert forms(check(decision, note("Assessment: Asthma, much worse since last year."))) == ["21-526EZ"]
    assert forms(check(decision, note("Assessment: Asthma, well controlled."))) == [None]


def test_a_letter_whose_writer_the_decision_discusses_is_not_new():
    decision = letter(APNEA) + "\f" + rating(APNEA) + "Dr. Testwell's opinion gave no reasons for its view.\n"
    assert forms(check(decision, nexus(HELPS_APNEA, "May 4, 2026"))) == ["20-0996"]


def test_a_finding_on_a_joint_is_not_evidence_on_its_scar():
    decision = letter("Evaluation of right ankle scar, currently 0 percent disabling, is continued.")
    assert forms(check(decision, note("Assessment: Right ankle arthritis."))) == ["20-0996"]


def test_worsening_may_be_told_without_naming_the_condition_again():
    decision = letter("Service connection for gout is granted with an evaluation of 20 percent.")
    assert forms(check(decision, note("Assessment: Gout. He is doing much worse."))) == ["21-526EZ"]
    assert forms(check(decision, note("Assessment: Gout. It is worse at night."))) == [None]


def test_waiting_on_a_deferred_issue_is_provisional_since_va_may_have_decided_it():
    [issue] = check(letter("Service connection for gout is deferred.")).issues
    assert [one.id.rpartition(".")[2] for one in issue.to_confirm] == ["previous_outcome"]


def test_a_clinicians_questions_and_answers_are_evidence_and_not_a_decision():
    memo = (
        "MEMORANDUM\nTo County Veterans Service Office\nDate November 2, 2026\nWhat did you find?\n"
        "A study confirms sleep apnea.\nIs it related to service?\nYes. It is more likely than not.\nR. Testwell, MD\n"
    )
    assert forms(check(letter(APNEA), memo)) == ["20-0995"]


@pytest.mark.parametrize("end", [" August 30, 2026", " August 30,\n  2026", "\n  08/30/2026"])
def test_a_va_clinics_note_is_among_the_va_records_that_were_listed(end):
    listed = [f"Example VA Health Care System, electronic treatment records from May 2, 2019 through{end}"]
    seen = "Progress Notes\nLOCAL TITLE: CLINIC\nDATE OF NOTE: MAY 04, 2026\nA: Sleep apnea.\n/es/ K STANDIN, MD\n"
    assert forms(check(letter(APNEA) + "\f" + rating(APNEA, evidence=listed), seen)) == ["20-0996"]


@pytest.mark.parametrize(
    "blame", ["was caused by his PTSD and its treatment", "is aggravated by PTSD", "is a result of his chronic PTSD"]
)
def test_an_opinion_on_a_secondary_condition_is_no_evidence_on_its_cause(blame):
    rated = "Evaluation of PTSD, which is currently 30 percent disabling, is continued."
    opinion = nexus(f"In my opinion it is at least as likely as not that his sleep apnea {blame}.")
    assert forms(check(letter(APNEA, rated), opinion)) == ["20-0995", "20-0996"]


@pytest.mark.parametrize("last", ["A decision on migraines is deferred.", "Service connection for gout is granted."])
def test_a_row_of_combined_ratings_is_not_the_rating_of_the_issue_above_it(last):
    table = "\n\nYour combined rating evaluation is:\n\n40%      Jun 2, 2019\n50%      Oct 6, 2025"
    [issue] = check(letter(last + table)).issues
    assert (issue.percent, issue.effective_date) == (None, None)
