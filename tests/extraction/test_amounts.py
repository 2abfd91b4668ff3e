from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casefacts.domain.pages import Span
from casefacts.extraction.amounts import amount_at, find_amounts
from casefacts.reading import read_file

SIGNED = ["-£{}", "£-{}", "−{}", "({})", "(${})", "$({})", "{}-", "{} OD", "{}DR", "{}   D", "- ${}", "-$   {}"]
PLAIN = ["{}", "£{}", "$ {}", "+{}", "{} CR", "GBP {}", "{} GBP", "$    {}"]


def page_of(text, filename="note.txt"):
    return read_file(text.encode(), filename)[0]


def found(text):
    return [str(amount.value) for amount in find_amounts(page_of(text).whole)]


@given(st.integers(1, 10**10), st.sampled_from(SIGNED + PLAIN), st.sampled_from(["{:,.2f}", "{:.2f}"]))
def test_any_amount_reads_back_in_any_spelling(pence, spelling, digits):
    size = Decimal(pence) / 100
    (amount,) = find_amounts(page_of("Balance    " + spelling.format(digits.format(size))).whole)
    assert amount.value == (-size if spelling in SIGNED else size)


@given(st.text("0123456789,.-()£$€ \t%/:CRD'", max_size=24), st.sampled_from(["note.txt", "table.csv"]))
def test_whatever_is_found_is_whole_and_is_found_again_at_its_place(text, filename):
    page = page_of(f'Total;"{text}"\nNote;none', filename)
    for amount in find_amounts(page.whole, bare=True):
        span = amount.span
        assert amount_at(span) == amount
        assert not page.text[span.start - 1].isdigit() and not page.text[span.end : span.end + 1].isdigit()


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Rent - £75.10", ["75.10"]),
        ("£10.00-£20.00", ["10.00", "20.00"]),
        ("= $3.366.44", ["3366.44"]),
        ("Total  1.234,56 €", ["1234.56"]),
        ("Refund  12.40R", ["12.40"]),
        ("$500.00Navy", ["500.00"]),
        ("12.03.2026 at 10:30.00, 2.75%, rate 1.2710, call 1.800.432.1000", []),
        ("see items 10,11 and 12", []),
    ],
)
def test_money_is_told_from_other_numbers(text, values):
    assert found(text) == values


@pytest.mark.parametrize(("text", "part"), [("£1,234.56", "234.56"), ("-£75.10", "75.10"), ("212.55 OD", "212.55")])
def test_part_of_an_amount_is_not_an_amount(text, part):
    start = text.index(part)
    assert amount_at(Span(page_of(text), start, start + len(part))) is None


@pytest.mark.parametrize(("cell", "value"), [("12,5", "12.5"), ("-1 234,56", "-1234.56"), ("1'234.50", "1234.50")])
def test_a_cell_may_be_spelt_as_a_spreadsheet_abroad_spells_it(cell, value):
    page = page_of(f"Rent;{cell};DR\nFood;1;CR", "table.csv")
    assert amount_at(page.lines[0].cells[1]).value == Decimal(value)


@pytest.mark.parametrize(("cell", "values"), [("1.200,5", ["1200.5"]), ("12.3400", ["12.34"]), ("9.000", [])])
def test_three_digits_after_a_point_are_never_pence(cell, values):
    page = page_of(f"Name;Amount\nLoan;{cell}", "list.csv")
    assert [str(amount.value) for amount in find_amounts(page.whole, bare=True)] == values
