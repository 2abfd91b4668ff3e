"""From a household's own papers to the inputs of its budget, through the real reader."""

import pytest

from casefacts.domain.documents import Document, FileStatus
from casefacts.domain.money import Country
from casefacts.extraction.pipeline import extract
from casefacts.programmes.snap.shown.agency_notices import filed_notices
from casefacts.reading import read_file
from tests.programmes.snap import papers
from tests.programmes.snap.interviews import NOT_APPLYING, asked, child, income, interview, person

FAMILY = [person(31, name="Ana Madeup"), child(4, name="Bo Madeup")]
RENT = "RENT. The rent is $900.00 a month."
STEADY = [("03/05/2026", "275.00"), ("04/06/2026", "275.00"), ("05/05/2026", "275.00")]
UNEVEN = [("02/05/2026", "350.00"), ("03/09/2026", "100.00"), ("05/05/2026", "150.00")]


def filed(*texts):
    return [
        Document(
            f"d{n}", f"{n}.txt", FileStatus.READ, parts=extract(read_file(t.encode(), "a.txt"), f"d{n}", Country.US)
        )
        for n, t in enumerate(texts)
    ]


def check(name, *texts, people=FAMILY):
    given = {"rent": 600} | ({name: None} if name != "unearned_income" else {})
    result = interview(people, [income(1, 1600)], documents=filed(*texts), client="Ana Madeup", **given)
    assert "Unknown" not in result.inputs[0].value and "At least" not in result.inputs[0].value
    return result, next(each for each in result.inputs if each.name == name)


@pytest.mark.parametrize(
    ("texts", "rent"),
    [
        ([papers.lease("RENT. Tenant will pay Eight Hundred Ten Dollars ($810.00) each month.")], "$810"),
        ([papers.lease(RENT, "ANIMALS. A cat is allowed for extra rent of $20.00 a month.")], "$900"),
        ([papers.lease(RENT, "STAYING ON. After the term, the rent is $1,100.00 a month.")], "$900"),
        ([papers.lease(RENT + " The Housing Authority pays $700.00 of it. Tenant pays $200.00 a month.")], "$200"),
        ([papers.lease(RENT + " The Housing Authority pays $700.00 of it.")], "Unknown"),
        ([papers.VOUCHER], "$328"),
        ([papers.RENEWAL], "$940"),
        ([papers.RENEWAL.replace("[X]", "[ ]")], "Unknown"),
        ([papers.UTILITY_TABLE], "$1,020"),
        ([papers.lease(RENT), papers.rent_change("June 1, 2026")], "$975"),
        ([papers.lease(RENT), papers.rent_change("July 1, 2026")], "$900"),
        ([papers.rent_change("July 1, 2026")], "$900"),
        ([papers.lease(RENT, start="September 1, 2026")], "Unknown"),
    ],
)
def test_the_rent_is_the_tenants_own_in_the_month_of_application(texts, rent):
    assert check("rent", *texts)[1].value == rent


def test_a_rise_that_is_still_to_come_is_noted():
    assert "It will be $975 from" in check("rent", papers.rent_change("July 1, 2026"))[1].basis


@pytest.mark.parametrize(
    ("clause", "pays_for_heat"),
    [
        ("Tenant pays the bills for water, trash, electricity and heat.", True),
        ("Landlord pays for water and sewer; Tenant pays for heat.", True),
        ("Paid by Tenant: [X] Heat [ ] Water", True),
        ("Paid by Tenant: [ ] Heat [X] Water", None),
        ("Tenant pays for electricity. Landlord supplies heat.", None),
        ("Tenant pays all utilities.", True),
        ("Tenant pays all utilities except gas.", None),
        ("All utilities are included in the rent.", False),
        ("Tenant pays for hot water heating.", None),
        ("Tenant is not required to pay for water, electricity or heat.", False),
    ],
)
def test_who_pays_for_heat(clause, pays_for_heat):
    result, tier = check("utility_tier", papers.lease(RENT, f"UTILITIES. {clause}"))
    assert (tier.value == "Heating or cooling") == bool(pays_for_heat)
    assert ("utility_tier" in asked(result)) != bool(pays_for_heat)
    assert (
        result.benefit.high == check("rent", papers.lease("RENT. The rent is $600.00 a month."))[0].benefit.high
    ) == (pays_for_heat is not False)


def test_a_tick_stands_for_its_columns_heading():
    tier = check("utility_tier", papers.UTILITY_TABLE)[1]
    assert (tier.value, tier.basis) == (
        "Heating or cooling",
        "The papers show electricity, heat. The rent includes water.",
    )


@pytest.mark.parametrize(
    ("texts", "cost"),
    [
        ([papers.DAY_CARE], "$193.50"),
        ([papers.SITTER], "$344"),
        ([papers.WEEKLY_CARE], "$172"),
        ([papers.DAY_CARE, papers.SITTER], "From $193.50 to $537.50"),
    ],
)
def test_care_costs_what_the_family_itself_pays(texts, cost):
    assert check("dependent_care_costs", *texts)[1].value == cost


@pytest.mark.parametrize(
    ("text", "gross"),
    [
        (papers.support_history(*STEADY, column="Paid to you"), 1875),
        (papers.support_history(*STEADY), 1875),
        (papers.support_history(*UNEVEN), 1750),
        (papers.support_history(*STEADY, payer="Ana Madeup", recipient="Joel Pretendo"), 1600),
        (papers.retirement("Medicare Part B premium"), 2900),
        (papers.retirement("Withheld for an overpayment"), 2700),
        (papers.BACK_PAY, 2500),
        (papers.VA_GRANT, 2152),
        (papers.APPROVAL, 1600),
        (papers.DENIAL, 1600),
    ],
)
def test_what_a_paper_adds_to_income(text, gross):
    result, _ = check("unearned_income", text)
    assert asked(result) == []
    assert sum(each.each_payment[0] for each in result.household.income) == gross


def test_money_withheld_for_no_stated_reason_may_or_may_not_count():
    _, other = check("unearned_income", papers.retirement("Amount withheld"))
    assert other.value == "From $1,100 a month to $1,300 a month"


def test_support_that_a_member_pays_is_theirs_to_deduct():
    history = papers.support_history(*UNEVEN, payer="Ana Madeup", recipient="Joel Pretendo")
    household = check("child_support_paid", history)[0].household
    assert (household.child_support_paid, household.child_support_paid_by) == (150, ("p1",))


def test_support_withheld_from_pay_is_deducted():
    stub = (
        "Fable Freight Inc\nEarnings statement\nEmployee: Ana Madeup\nPay date: 05/22/2026\nPay frequency: Weekly\n\n"
        "Gross pay           $500.00\nFederal tax         $30.00\n"
        "Child support       $60.00\nNet pay             $410.00\n"
    )
    assert check("child_support_paid", stub)[1].value == "$258"


def test_an_order_alone_leaves_open_what_is_paid():
    result, paid = check("child_support_paid", papers.support_order("Ana Madeup", "Joel Pretendo"))
    assert (paid.value, asked(result)) == ("From $0 to $310", ["child_support_paid"])
    result, _ = check("unearned_income", papers.support_order("Joel Pretendo", "Ana Madeup"))
    assert result.benefit.low < result.benefit.high and asked(result)[0].endswith(".amount")


def test_a_childs_benefit_is_not_prorated_with_the_income_of_the_parent_who_is_sent_it():
    result, _ = check("unearned_income", papers.CHILDS_SSI, people=[FAMILY[0] | NOT_APPLYING, FAMILY[1]])
    assert [(item.kind, item.owner) for item in result.items if item.evidence] == [("ssi", "p2")]


def test_notices_fill_the_audits_form_and_the_latest_comes_first():
    denial, approval = filed_notices(filed(papers.APPROVAL, papers.DENIAL))
    assert denial.figures == {"eligible": "denied", "notice_date": "06/12/2026", "gross_income": "3400.00"}
    assert approval.figures == {
        "eligible": "approved",
        "benefit_amount": "301.00",
        "notice_date": "06/10/2026",
        "household_size_used": "2",
        "gross_income": "1600.00",
        "earned_income_deduction": "320.00",
        "standard_deduction": "209.00",
        "excess_shelter_deduction": "255.00",
        "net_income": "816.00",
    }


def test_a_va_decision_with_no_award_leaves_income_open_until_it_is_answered():
    result, other = check("unearned_income", papers.VA_RATING)
    (item,) = (item for item in result.items if item.evidence)
    assert (other.value, result.overall_result) == ("Unknown", "unknown")
    assert f"about.{item.key}.amount" in asked(result)
    answered = interview(FAMILY, rent=600, documents=filed(papers.VA_RATING), about={item.key: {"amount": 550}})
    assert [each.amount for each in answered.household.income] == [550]


def test_tips_count_whole_though_the_net_pay_awaits_review():
    result = interview(FAMILY, rent=600, documents=filed(papers.TIPPED_STUB))
    assert (result.inputs[0].value, result.overall_result) == ("$400 a week", "eligible")
    assert [item.owner for item in result.items if item.evidence] == ["p1"]


def test_a_working_tenant_is_not_asked_about_homelessness_or_medical_costs():
    unasked = dict.fromkeys(("homeless", "medical_expenses", "utility_tier", "dependent_care_costs"))
    result = interview(FAMILY, documents=filed(papers.lease(RENT)), papers_complete=False, **unasked)
    assert result.overall_result == "unknown"
    assert not {"homeless", "medical_expenses"} & set(asked(result))


def test_a_weekly_cost_shows_how_it_was_made_monthly():
    assert check("dependent_care_costs", papers.WEEKLY_CARE)[1].basis.endswith("For a month: $40 × 4.3.")


def test_a_total_of_what_a_sitter_was_paid_is_not_due():
    receipts = "May 1      receipt 7      $80.00\nMay 8      receipt 8      $80.00\n\nAltogether that makes $160.00.\n"
    (part,) = filed(f"{papers.SITTER}\n{receipts}")[0].parts
    assert [(fact.field, fact.value) for fact in part.facts if "." in fact.value] == [("care_cost", "80.00")]


@pytest.mark.parametrize(
    ("more", "answer", "value", "cited"),
    [
        ({}, None, "At least: $200", True),
        ({}, 200, "$200", True),
        ({}, 260, "$260", False),
        (NOT_APPLYING, None, "Unknown", False),
    ],
)
def test_medicare_withheld_from_a_members_award_is_a_medical_cost(more, answer, value, cited):
    people = [person(70, name="Ana Madeup", **more), person(71, "spouse", name="Lee Madeup")]
    documents = filed(papers.retirement("Medicare Part B premium"))
    result = interview(people, documents=documents, client="Ana Madeup", rent=600, medical_expenses=answer)
    medical = next(each for each in result.inputs if each.name == "medical_expenses")
    assert (medical.value, bool(medical.evidence)) == (value, cited)


def test_tax_withheld_from_an_award_is_no_medical_cost():
    people = [person(70, name="Ana Madeup")]
    assert check("medical_expenses", papers.retirement("Federal tax withheld"), people=people)[1].value == "Unknown"


def test_someone_who_is_not_applying_is_not_asked_about_disability():
    people = [person(31, disability=None, **NOT_APPLYING), *(child(age, disability=None) for age in range(1, 6))]
    questions = asked(interview(people, [income(1, 1600)], rent=900))
    assert "people.1.disability" in questions and "people.0.disability" not in questions


@pytest.mark.parametrize(("applied", "is_told"), [("2026-12-21", False), ("2026-12-25", True)])
def test_a_household_that_has_applied_is_not_told_to(applied, is_told):
    result = interview(FAMILY, [income(1, 1600)], rent=600, application_date=applied)
    assert ("apply" in [each.type for each in result.recommendations]) == is_told


def test_an_empty_box_may_be_wide():
    assert check("rent", papers.RENEWAL.replace("[ ]   ", "[    ]"))[1].value == "$940"


def test_social_securitys_own_words_for_medicare_are_known():
    documents = filed(papers.retirement("Medical insurance premium"))
    result = interview([person(70, name="Ana Madeup")], documents=documents, rent=600, medical_expenses=None)
    assert next(each.value for each in result.inputs if each.name == "medical_expenses") == "At least: $200"


def test_an_award_in_a_name_that_is_not_listed_is_asked_about_and_not_dropped():
    award = papers.retirement("Medicare Part B premium").replace("Ana Madeup", "Ines Pretendo")
    documents = filed(papers.lease(RENT), papers.VOUCHER, papers.rent_change("July 1, 2026"), award)
    people = [*FAMILY, person(70, "parent", name="Grandma", shares_food=True)]
    result = interview(people, [income(1, 1600)], documents=documents, client="Ana Madeup", rent=600)
    assert result.benefit.value is None
    assert any("Ines Pretendo" in item.question for item in result.review_items)


def test_the_least_that_is_issued_is_not_the_first_months_benefit():
    words = "You will get no benefit for June 2026, because the prorated amount is under $10.\n\nHow we"
    (notice,) = filed_notices(filed(papers.APPROVAL.replace("How we", words)))
    assert notice.figures["benefit_amount"] == "301.00" and "first_month_benefit" not in notice.figures
