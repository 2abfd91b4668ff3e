import datetime

import pytest

from casefacts.answering.answers import LONGEST_ANSWER
from casefacts.answering.extracts import extract
from casefacts.answering.guides import sections
from casefacts.answering.guides.matching import RULES
from casefacts.domain.manuals import Programme
from casefacts.programmes.guidance import figures_on
from casefacts.search.glossary import Query
from casefacts.search.outline import cut_text
from casefacts.search.shelf import Found, Shelf

LIST = """# Hardship fund
(1) The fund does not pay for any of these—
(a) a holiday, unless a doctor has advised it;
(b) a piano, or lessons on one;
(c) a fine.
(2) Apply in writing.
"""
MISLEADING = """# Debt relief order notes
## Student loans
A debt relief order deals with debts. They include any student loan that the debtor wishes to mention.
## Limit on debts
The debtor's total debts must not exceed £30,000.
## Office bicycles
A client with a debt relief order may borrow an office bicycle, if their total debts do not exceed £30,000.
"""


def quoted(manual, word, room=LONGEST_ANSWER):
    pieces = cut_text(manual)
    number = next(number for number, piece in enumerate(pieces) if word in piece.text)
    return extract(
        Shelf({"a": pieces}, {}), Query(word), Found("a", range(number, number + 1), number, "", 1, None), room
    )


def test_a_list_item_is_quoted_whole_under_the_words_that_govern_it():
    assert quoted(LIST, "piano") == (
        "Hardship fund: (1) The fund does not pay for any of these— … (b) a piano, or lessons on one; …"
    )
    assert "(c) a fine." in quoted(LIST, "does not pay")


def test_however_little_room_there_is_an_item_is_never_cut_or_left_without_its_opening():
    answers = {quoted(LIST, "holiday", room) for room in range(10, 200, 5)}
    assert None in answers
    assert len(answers) > 1
    for answer in answers - {None}:
        assert "does not pay for any of these— (a) a holiday, unless a doctor has advised it;" in answer


def test_running_text_is_followed_past_a_colon_but_not_past_a_heading():
    manual = "# Post\nSend it to this address:\n\nHardship Desk\n\nPO Box 12\n# Fees\nThere is none.\n"
    assert quoted(manual, "address") == "Post: Send it to this address: Hardship Desk PO Box 12"


def test_every_section_of_a_guide_fits_an_answer_and_has_questions():
    day = datetime.date(2027, 1, 1)
    for section in sections():
        assert len(section.cited(day, figures_on(day, None)).text) + len(" [1]") <= LONGEST_ANSWER
    assert {label for label, _ in RULES.examples()} == {*(section.heading for section in sections()), *Programme}


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("How much does a DRO cost?", "A DRO is free"),
        ("How long does a DRO last?", "one year"),
        ("Can I keep my work tools in a DRO?", "Tools, books and other equipment"),
        ("What is the SNAP gross income limit for a family of four?", "For a household of 4"),
        ("Can I send new evidence with a Higher-Level Review?", "No new evidence"),
    ],
)
def test_the_guides_answer_what_advisers_ask_most(ask, question, said):
    assert said in ask(question)["answer"]


def test_a_manual_never_makes_a_guides_answer_worse_and_the_figure_in_force_leads(shelve, ask):
    question = "Will a DRO wipe out my student loan?"
    before = ask(question)["answer"]
    shelve({"notes.md": MISLEADING})
    assert ask(question)["answer"].startswith(before)
    assert "does not write it off" in before
    limit = ask("What is the limit on debts for a DRO?")["answer"]
    assert limit.index("£50,000") < limit.index("notes.md, gives another figure and is out of date")
    assert ask("Can a client with a DRO borrow an office bicycle?")["answer"].startswith(
        "The DRO debt limit in force is £50,000, and not £30,000. The manual says:"
    )


def test_a_question_gets_no_other_programmes_rules_and_a_refusal_says_what_was_searched(api, shelve, ask):
    shelve({"snap.md": "# Bicycles\nA household may borrow an office bicycle for nine days."}, programme="snap")
    assert "nine days" in ask("Can a SNAP household borrow an office bicycle?")["answer"]
    question = "Can someone with a DRO borrow an office bicycle?"
    answer = ask(question)
    assert (answer["answered"], answer["citations"], answer["nearest"]) == (False, [], [])
    assert "Searched: the built-in guide to DROs" in answer["answer"]
    assert "Understood as: A question that is not covered here" in api.get("/ask", params={"question": question}).text


def test_a_passage_that_only_shares_words_with_the_question_is_not_an_answer(shelve, ask):
    shelve({"va.md": "# Timing\nA decision takes VA about 125 days. Do not write back meanwhile.\n"}, programme="va")
    answer = ask("what percent of my back pay can a VA lawyer take")
    assert not answer["answered"]
    assert answer["nearest"][0]["source"] == "va.md"
