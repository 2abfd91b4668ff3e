"""The verifier accepts a value only if it is whole at its place, its role is shown and nothing contradicts it."""

import datetime
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field, Method, Status
from casefacts.domain.money import Currency, Frequency
from casefacts.domain.pages import Origin, Span
from casefacts.extraction.dates import DateOrder
from casefacts.extraction.proposals import Paper, Proposal, Row, Sum, Term
from casefacts.extraction.verify import verify, verify_rows
from casefacts.reading import read_file

VERIFIED, REVIEW = Status.VERIFIED, Status.NEEDS_REVIEW
DAY = datetime.date(2026, 2, 1)


def paper_of(text, **settings):
    return Paper(Kind.PAYSLIP, read_file(text.encode(), "paper.txt"), **settings)


def pictured(text, *, read_twice):
    (page,) = paper_of(text).pages
    rows = [[word._replace(read_twice=read_twice) for word in row] for row in page.rows]
    return Paper(Kind.PAYSLIP, (replace(page, origin=Origin.OCR, rows=rows),))


def at(paper, words):
    start = paper.pages[0].text.index(words)
    return Span(paper.pages[0], start, start + len(words))


def proposed(paper, value, quote, field=Field.NET_PAY, **more):
    value = Decimal(value) if isinstance(value, str) else value
    return Proposal(field, value, at(paper, quote), **{"label": at(paper, "Net"), **more})


def judged(paper, *proposals):
    return {fact.value: fact.status for fact in verify(proposals, paper, "file")}


def adding(*terms, to):
    """With its figures printed on a page of their own."""
    sheet = paper_of("\n".join(f"Line £{abs(Decimal(figure))}" for figure in (*terms, to)))
    *parts, total = (Term(one.span, Decimal(value)) for one, value in zip(sheet.amounts, (*terms, to), strict=True))
    return (Sum("it adds up", tuple(parts), total),)


def test_a_labelled_amount_is_verified_with_its_evidence():
    paper = paper_of("Payslip\nNet pay £1,234.56")
    (fact,) = verify([proposed(paper, "1234.56", "£1,234.56")], paper, "file")
    assert (fact.status, fact.checks) == (VERIFIED, ("labelled “Net”",))
    assert (fact.evidence.quote, fact.evidence.line, fact.evidence.context) == ("£1,234.56", 2, "Net pay £1,234.56")


@pytest.mark.parametrize(
    ("printed", "value", "quote"),
    [
        ("£1,234.56", "234.56", "234.56"),
        ("£1,234.56", "1234", "£1,234"),
        ("-£75.10", "75.10", "£75.10"),
        ("-£75.10", "75.10", "-£75.10"),
        ("(75.10)", "75.10", "75.10"),
        ("75.10 OD", "75.10", "75.10"),
        ("£75.10", "-75.10", "£75.10"),
        ("£75.10", "75.11", "£75.10"),
        ("75.10%", "75.10", "75.10"),
    ],
)
def test_an_amount_that_is_not_whole_and_signed_at_its_place_is_dropped(printed, value, quote):
    paper = paper_of(f"Net pay {printed}")
    assert judged(paper, proposed(paper, value, quote)) == {}


@given(st.integers(1, 10**8), st.integers(-999, 999))
def test_only_the_printed_value_survives(pence, error):
    printed, value = Decimal(pence).scaleb(-2), Decimal(pence + error).scaleb(-2)
    paper = paper_of(f"Net pay £{printed:,}")
    assert judged(paper, proposed(paper, value, f"£{printed:,}")) == ({} if error else {str(value): VERIFIED})


def test_words_can_reverse_a_sign_and_a_deduction_may_carry_a_minus():
    paper = paper_of("Net £40.00 in credit, tax -£9.00")
    credit = proposed(paper, "-40.00", "£40.00", Field.BALANCE_OWED, reversed_by=at(paper, "in credit"))
    assert judged(paper, credit, proposed(paper, "9.00", "-£9.00", Field.DEDUCTION)) == {
        "-40.00": VERIFIED,
        "9.00": VERIFIED,
    }


@pytest.mark.parametrize(
    ("more", "status"),
    [
        ({"label": None}, REVIEW),
        ({"label": None, "sums": adding("100", "-10", to="90")}, VERIFIED),
        ({"label": None, "sums": adding("1", "2", to="3")}, REVIEW),
        ({"sums": adding("100", "-11", to="90")}, REVIEW),
        ({"sums": adding("100", "-10", to="90"), "doubt": "it may be last year's"}, REVIEW),
        ({"method": Method.MODEL}, REVIEW),
        ({"method": Method.MODEL, "sums": adding("100", "-10", to="90")}, REVIEW),
    ],
)
def test_its_role_must_be_shown_by_a_label_or_by_a_sum_that_it_is_in(more, status):
    paper = paper_of("Net pay 90.00")
    assert judged(paper, proposed(paper, "90.00", "90.00", **more)) == {"90.00": status}


def test_a_sum_counts_only_if_its_terms_are_printed():
    paper = paper_of("Net pay 90.00")
    (true,) = adding("100", "-10", to="90")
    invented = replace(true, terms=(true.terms[0]._replace(value=Decimal(95)), true.terms[1]._replace(value=-5)))
    assert judged(paper, proposed(paper, "90.00", "90.00", label=None, sums=(invented,))) == {"90.00": REVIEW}


@pytest.mark.parametrize("text", ["Net pay\n" + "More words\n" * 6 + " " * 60 + "90.00", "Net pay is not 90.00"])
def test_a_label_that_is_far_from_its_value_or_denies_it_shows_nothing(text):
    paper = paper_of(text)
    assert judged(paper, proposed(paper, "90.00", "90.00")) == {"90.00": REVIEW}


def test_a_blank_label_shows_nothing():
    paper = paper_of("Net pay 90.00")
    assert judged(paper, proposed(paper, "90.00", "90.00", label=at(paper, " "))) == {"90.00": REVIEW}


def test_two_values_contradict_each_other_unless_one_is_proved_or_they_are_different_items():
    paper = paper_of("Net 90.00 and 80.00")
    one, other = proposed(paper, "90.00", "90.00"), proposed(paper, "80.00", "80.00")
    proved = replace(one, sums=adding("100", "-10", to="90"))
    assert judged(paper, one, other) == {"90.00": REVIEW, "80.00": REVIEW}
    assert judged(paper, proved, other) == {"90.00": VERIFIED}
    assert judged(paper, proved, replace(other, sums=adding("80", to="80"))) == {"90.00": REVIEW, "80.00": REVIEW}
    assert judged(paper, one, replace(other, item="second")) == {"90.00": VERIFIED, "80.00": VERIFIED}


def test_a_second_printing_mends_neither_a_broken_sum_nor_a_clash_of_periods():
    paper = paper_of("Net £90.00 and again 90")
    one, other = proposed(paper, "90", "£90.00"), replace(proposed(paper, "90", "£90.00"), frequency=Frequency.WEEKLY)
    assert judged(paper, one, other) == {"90.00": VERIFIED}
    assert judged(paper, replace(one, sums=adding("100", "-11", to="90")), other) == {"90.00": REVIEW}
    assert judged(paper, replace(one, frequency=Frequency.MONTHLY), other) == {"90.00": REVIEW}


@pytest.mark.parametrize(
    ("text", "read_twice", "sums", "status"),
    [
        ("Net 90.00", False, (), REVIEW),
        ("Net 90.00", True, (), VERIFIED),
        ("Net 90.00 paid 90.00", False, (), VERIFIED),
        ("Net 90.00", False, adding("100", "-10", to="90"), VERIFIED),
    ],
)
def test_an_amount_read_from_a_picture_needs_support(text, read_twice, sums, status):
    paper = pictured(text, read_twice=read_twice)
    assert judged(paper, proposed(paper, "90.00", "90.00", sums=sums)) == {"90.00": status}


@pytest.mark.parametrize(
    ("text", "read_twice", "status"),
    [
        ("Net 1 Feb 2026", False, REVIEW),
        ("Net 1 Feb 2026", True, VERIFIED),
        ("Net 1 Feb 2026, 2026-02-01", False, REVIEW),
        ("Net 1 Feb 2026\n2026-02-01", False, VERIFIED),
    ],
)
def test_so_does_a_date(text, read_twice, status):
    paper = pictured(text, read_twice=read_twice)
    assert judged(paper, proposed(paper, DAY, "1 Feb 2026", Field.PAY_DATE)) == {"2026-02-01": status}


@pytest.mark.parametrize(
    ("order", "status"), [(DateOrder.DAY_FIRST, VERIFIED), (DateOrder.MONTH_FIRST, REVIEW), (None, REVIEW)]
)
def test_a_date_needs_the_order_of_day_and_month(order, status):
    paper = paper_of("Net 01/02/2026", date_order=order)
    assert judged(paper, proposed(paper, DAY, "01/02/2026", Field.PAY_DATE)) == {"2026-02-01": status}


def test_a_date_cannot_be_cut_short():
    paper = paper_of("Net 01/02/2026", date_order=DateOrder.DAY_FIRST)
    assert judged(paper, proposed(paper, DAY.replace(year=2020), "01/02/20", Field.PAY_DATE)) == {}


def test_an_amount_in_another_currency_goes_to_review():
    paper = paper_of("Net €90.00", currency=Currency.GBP)
    assert judged(paper, proposed(paper, "90.00", "€90.00")) == {"90.00": REVIEW}


def test_a_name_must_be_at_its_place():
    paper = paper_of("Name: Sam  Specimen")
    place = paper.pages[0].whole
    proposals = [Proposal(Field.HOLDER, name, place, place) for name in ("Sam Specimen", "Alex Example", " ")]
    assert judged(paper, *proposals) == {"Sam Specimen": VERIFIED}


def test_a_facts_id_depends_on_the_file_and_value_but_not_on_the_method():
    paper = paper_of("Net 90.00")
    proposal = proposed(paper, "90.00", "90.00")
    cases = [(proposal, "a"), (replace(proposal, method=Method.MODEL), "a"), (proposal, "b")]
    first, again, elsewhere = (verify([one], paper, scope)[0].id for one, scope in cases)
    assert first == again != elsewhere


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({}, REVIEW),
        ({"structured": True}, VERIFIED),
        ({"proof": adding("10", "-9", to="1")[0]}, VERIFIED),
        ({"proof": adding("10", "-9", to="2")[0], "structured": True}, REVIEW),
        ({"structured": True, "date": None}, REVIEW),
        ({"structured": True, "amount": Decimal("-19.00")}, REVIEW),
        ({"structured": True, "doubt": "it may be pending"}, REVIEW),
    ],
)
def test_a_row_needs_arithmetic_or_a_structured_export(changes, status):
    row = Row(DAY, "Bus", Decimal("-9.00"), at(paper_of("Bus 9.00"), "9.00"))
    assert verify_rows([replace(row, **changes)])[0].status is status


@pytest.mark.parametrize(
    ("chance", "picked", "status"),
    [(0.4, "£900.00", VERIFIED), (0.1, "£900.00", REVIEW), (0.4, "£50.00", REVIEW), (0.4, None, REVIEW)],
)
def test_the_model_verifies_only_what_the_labeller_finds_likely_too(chance, picked, status):
    paper = paper_of("Net of it all £900.00, with £50.00 to follow")
    by_model = [proposed(paper, picked[1:], picked, method=Method.MODEL)] if picked else []
    found = judged(paper, proposed(paper, "900.00", "£900.00", chance=chance), *by_model)
    assert (found.pop("900.00"), VERIFIED in found.values()) == (status, False)
