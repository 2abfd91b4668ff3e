import datetime
import json
from dataclasses import replace

import pytest

from casefacts.answering.answers import Citation
from casefacts.answering.checked_sentences import checked
from casefacts.answering.outdated import out_of_date
from casefacts.domain.manuals import Programme
from casefacts.programmes.guidance import figures_on, guides, limits_of
from casefacts.search.outline import cut_text

OLD_RULES = """# Debt relief order notes
## Limit on debts
The debtor's total debts must not exceed £30,000.
## Limit on monthly surplus income
The debtor's monthly surplus income must not exceed £75.
"""


def test_the_guides_answer_on_first_run_and_say_what_they_are(api, ask):
    answer = ask("What is the most someone can owe for a DRO?")
    assert "£50,000" in answer["answer"]
    assert answer["citations"][0]["built_in"]
    assert "own summary" in api.get(answer["citations"][0]["url"]).text
    declined = ask("How do I renew a passport?")
    assert (declined["answered"], declined["citations"]) == (False, [])
    for question in ("", " \n", "x" * 1001):
        assert api.post("/api/ask", json={"question": question}).status_code in (400, 422)


@pytest.mark.parametrize(("day", "most"), [("2026-09-30", "$298"), ("2026-10-01", "$306"), ("2040-01-01", "$306")])
def test_the_guides_figures_follow_the_rule_data(day, most):
    text = "".join(piece.text for pieces in guides(datetime.date.fromisoformat(day), None).values() for piece in pieces)
    assert f"maximum allotment is {most} for one person" in text


def test_an_old_limit_is_flagged_and_a_check_cites_the_manual(api, shelve, ask):
    shelve({"notes.md": OLD_RULES})
    cited = next(each for each in ask("What is the limit on debts for a DRO?")["citations"] if not each["built_in"])
    assert cited["caution"] == "Possibly out of date. It gives £30,000, but the DRO debt limit in force is £50,000."
    sources = api.post("/eligibility-check", json={"debt": 100}).json()["sources"]
    assert [source for source in sources if "notes.md" in source] == [
        "notes.md, page 1, Limit on debts",
        "notes.md, page 1, Limit on monthly surplus income",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "For the maximum amount of debts, for “£30,000” substitute “£50,000”.",
        "Debts must not exceed £50,000, assets £2,000 and surplus income £75.",
        "An administration order needs debts of £5,000 or less.",
        "An IVA is binding. It seldom suits a surplus under £50 a month.",
        "Sam has debts of £12,000.",
    ],
)
def test_other_amounts_are_not_flagged(text):
    assert out_of_date(text, limits_of(Programme.DEBT), figures_on(datetime.date(2026, 1, 1), None)) is None


def test_emphasis_goes_but_multiplication_stays():
    assert (
        cut_text("Use **weekly** pay*52 or 52*12, *not* 4 * 3.")[0].text == "Use weekly pay*52 or 52*12, not 4 * 3.\n"
    )


def test_a_list_item_carries_its_number_and_what_it_falls_under():
    text = "# Rules\n(h) Help. (1) These are ignored:\n(i) Gifts;\n(ii) Loans.\n(2) No more.\n(i) Appeals. (1) Write."
    pieces = {piece.text.strip(): piece for piece in cut_text(text)}
    assert pieces["(ii) Loans."].section == "Rules (h)(1)(ii)"
    assert pieces["(ii) Loans."].context == "Rules. Help. These are ignored"
    assert pieces["(1) Write."].section == "Rules (i)(1)"


PASSAGES = [
    Citation(source="a", page=1, text=text, sentence=text, source_id="a", start=0, length=1)
    for text in (
        "The total debt must be £50,000 or less. The vehicle must be worth under £4,000.",
        "A review must be requested within one year. The reviewer may not consider new evidence.",
    )
]


@pytest.mark.parametrize(
    ("written", "citation"),
    [
        ("The total debt must be £50,000 or less [1].", 1),
        ("The total debt must be £50,000 or less. [1]", 1),
        ("A review must be requested within 1 year.", 2),
        ("The reviewer “may not consider new evidence” [2].", 2),
        ("The total debt must be £55,000 or less [1].", None),
        ("The total debt must be £5,000 or less [1].", None),
        ("The total debt must be $50,000 or less [1].", None),
        ("The total debt must be £4,000 or less [1].", None),
        ("The total debt must be £50,000 or less [2].", None),
        ("The total debt must be £50,000 or less [9].", None),
        ("A review must be requested within two years [2].", None),
        ("The reviewer may consider new evidence [2].", None),
        ("The reviewer may not consider “any new evidence” [2].", None),
        ("Your client certainly qualifies for the order [1].", None),
    ],
)
def test_a_sentence_is_kept_only_if_its_passage_bears_it_out(written, citation):
    assert [claim.citation for claim in checked(iter(written), PASSAGES)] == [citation]


def test_a_denial_cannot_be_moved_to_another_word():
    passage = replace(PASSAGES[0], text="A fine is an excluded debt and does not count toward the debt limit.")
    for written, citation in {
        "A fine does not count toward the debt limit.": 1,
        "A fine is not excluded from the debt limit.": None,
        "A fine does count toward the debt limit, and is not a debt.": None,
    }.items():
        assert [claim.citation for claim in checked(iter(written), [passage])] == [citation], written


def test_a_figure_that_once_held_is_not_given_as_the_figure_now():
    passage = replace(PASSAGES[0], text="The fee for an order is £0. Until April 2024 the fee for an order was £90.")
    for written, citation in {"The fee for an order is £90.": None, "The fee for an order was £90.": 1}.items():
        assert [claim.citation for claim in checked(iter(written), [passage])] == [citation], written


def test_sentences_come_one_by_one_and_one_cut_short_is_dropped():
    reply = iter("The total debt must be £50,000 or less. [1] A review must be requested within one")
    claims = checked(reply, PASSAGES)
    assert str(next(claims)) == "The total debt must be £50,000 or less. [1]"
    assert next(reply) == " "
    assert list(claims) == []


def test_without_a_model_the_stream_gives_the_passages(api):
    reply = api.post("/api/ask/stream", json={"question": "How long does Breathing Space last?"})
    found, done = map(json.loads, reply.text.splitlines())
    assert found["found"] == done["done"]
    assert "60 days" in done["done"]["answer"]


def test_guides_to_other_programmes_do_not_fill_up_the_citations(ask):
    sources = [citation["source"] for citation in ask("Can I keep my car in a DRO?")["citations"]]
    assert "Debt Relief Orders" in sources[0]
    assert not [source for source in sources if "SNAP" in source or "VA" in source]
