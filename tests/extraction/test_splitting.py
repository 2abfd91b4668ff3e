"""One long scan of everything comes apart into its documents."""

import random
from dataclasses import replace

import pytest

from benchmarks.papers import letters, means, statements
from casefacts.domain.pages import Origin, Page
from casefacts.extraction.pipeline import extract
from casefacts.extraction.splitting import split
from casefacts.reading import read_file
from tests.papers import PAYSLIP, letter

ROWS = (
    "03 Nov   DD COUNCIL TAX ACCOUNT ARREARS   120.00   880.00\n"
    "04 Nov   DEBT RECOVERY OVERDUE LOAN        80.00   800.00\n"
    "05 Nov   ELECTRICITY BILL INVOICE 12       50.00   750.00\n"
    "06 Nov   DWP UNIVERSAL CREDIT OVERPAYMENT  50.00   700.00\n"
)
SMALL_PRINT = (
    "Important information\n\nIf you miss a payment or fall into arrears we charge a £12 fee, which you will owe on top"
    " of your outstanding balance.\nYou can take a complaint to the Financial Ombudsman Service."
)
NOTE = "Dave, Easter, £500"


def statement(month="November", number="11112222"):
    return (
        f"Example Bank\nCurrent account statement\nAccount number: {number}\n1 {month} 2026 to 28 {month} 2026\n"
        f"Opening balance  £1,000.00\nDate     Description                    Paid out   Balance\n{ROWS}"
    )


def notice(sender, reference, day="2 December 2026"):
    return f"{sender}\nDate: {day}\nReference: {reference}\n\nFinal demand\nAmount outstanding: £410.00\n"


def runs(*pages):
    return [len(run) for run in split(read_file("\f".join(pages).encode(), "scan.txt"))]


UNSIGNED = letter().replace("Yours sincerely,", "")


@pytest.mark.parametrize(
    ("pages", "expected"),
    [
        ((letter(), letter(sender="Other Loans Ltd", reference="OL-777001")), [1] * 2),
        ((notice("Alpha Ltd", "100200"), notice("Beta Ltd", "300400")), [1] * 2),
        ((notice("Alpha Ltd", ""), notice("Beta Ltd", "")), [1] * 2),
        ((notice("Alpha Ltd", "100200"), notice("Alpha Ltd", "100200", "9 December 2026")), [1] * 2),
        ((letter(), "Beta Recoveries\nYou owe £90.00, and this debt is overdue."), [1] * 2),
        ((letter(), "Section 8 Notice\nYou owe rent arrears of £700.00."), [1] * 2),
        ((letter(), "Giro Bank plc\nPO Box 1, EX9 9ZZ\nYou owe £1,234.56, now overdue."), [2]),
        ((letter(), "Arrears information sheet\nDo not ignore a debt that you owe.\nPage 1 of 2"), [2]),
        ((letter(), SMALL_PRINT), [2]),
        ((UNSIGNED, "We can take £20.00 a month.\nYours sincerely,"), [2]),
        ((letter(), "Payment slip\nAgreement number: PF-1000451\nAmount £1,234.56"), [2]),
        ((letter() + "Page 1 of 2", "A copy costs £1.00.\nPage 2 of 2"), [2]),
        ((letter(), NOTE), [1, 1]),
        ((PAYSLIP, NOTE), [1, 1]),
        ((statement(), NOTE), [1, 1]),
        ((statement(), ROWS, ROWS, SMALL_PRINT, letter()), [4, 1]),
        ((statement(), statement("December")), [1] * 2),
        ((statement(), statement(number="33334444")), [1] * 2),
        ((statement(), statement().replace("Opening", "Brought forward")), [2]),
        ((statement() + "Page 1 of 1", statement() + "Page 1 of 1"), [1] * 2),
        (
            (statement() + "Page 1 of 3", letter() + "Page 2 of 3", PAYSLIP + "Page 3 of 3"),
            [1, 1, 1],
        ),
        ((statement(), *[ROWS] * 199), [200]),
    ],
)
def test_pages_are_grouped_into_documents(pages, expected):
    assert runs(*pages) == expected


def test_money_on_a_page_of_no_kind_is_unplaced():
    _, note = extract(read_file(f"{letter()}\f{NOTE}".encode(), "scan.txt"))
    assert [evidence.quote for evidence in note.unplaced] == ["£500"]


def test_an_unreadable_page_is_a_document_of_its_own():
    (slip,) = read_file(PAYSLIP.encode(), "slip.txt")
    _, unread = extract([slip, Page(2, Origin.OCR, [], problem="too blurred")])
    assert (unread.kind, unread.pages, unread.problems) == ("unknown", (2,), ("Page 2: too blurred",))


def test_a_decision_that_speaks_of_a_debt_stays_whole():
    opening = "Department of Veterans Affairs\nRating Decision\nService connection for tinnitus is granted."
    inner = (
        "The Veteran wrote that he owed an overdue hospital debt of $900.00, and that his loan was in arrears.\n" * 12
    )
    assert runs(opening, inner, inner, letter()) == [3, 1]


@pytest.mark.parametrize("seed", range(8))
def test_a_shuffled_bundle_splits_as_its_papers_do_alone(seed):
    chance = random.Random(seed)
    made = [
        maker.generate(chance.randrange(10**6)) for maker in (letters, letters, letters, statements, statements, means)
    ]
    papers = [read_file(paper.content, paper.filename) for paper in chance.sample(made, len(made))]
    bundle = [replace(page, number=n) for n, page in enumerate((page for paper in papers for page in paper), 1)]
    alone = [len(run) for paper in papers for run in split(paper)]
    assert [len(run) for run in split(bundle)] == alone
