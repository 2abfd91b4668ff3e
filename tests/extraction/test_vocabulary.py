import pytest

from casefacts.extraction.statements.periods import date_for
from casefacts.extraction.vocabulary import wordings
from casefacts.reading import read_file


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("net pay", "NETPAY 10", True),
        ("net pay", "Net\npay", True),
        ("net pay", "internet payment", False),
        ("monthly", "MonthlyTOTAL", True),
        ("(?<!not )due", "not due", False),
        ("a[ -]b", "a-b", True),
        (r"a\sb", "ab", False),
    ],
)
def test_wordings_are_whole_words_whose_spaces_may_be_lost(phrase, text, found):
    assert bool(wordings(phrase).search(text)) is found


@pytest.mark.parametrize(
    ("text", "value"),
    [("End date: 1 May  2 May", "1 May"), ("End date   Due 5 May\n1 May", "1 May"), ("End date   Due 5 May", None)],
)
def test_a_date_follows_its_label_or_stands_under_it(text, value):
    (page,) = read_file(text.encode(), "paper.txt")
    date = date_for(next(page.whole.find(wordings("end date"))))
    assert (date and date.span.text) == value
