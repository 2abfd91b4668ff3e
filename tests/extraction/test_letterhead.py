"""Whom a paper is about, who sent it, its numbers, and where it is from."""

import pytest

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.money import Country
from casefacts.extraction.dates import DateOrder
from casefacts.extraction.identity import identify
from casefacts.extraction.letterhead import find_letterhead
from casefacts.reading import read_file


def paper(text, kind=Kind.CREDITOR_LETTER, country=None):
    return identify(kind, read_file(text.encode(), "paper.txt"), country)


def found(field, text, kind=Kind.CREDITOR_LETTER):
    return [str(proposal.value) for proposal in find_letterhead(paper(text, kind)) if proposal.field is field]


@pytest.mark.parametrize(
    ("text", "holder"),
    [
        ("Alpha Ltd\n\nMs Zuri Okoro\n3 Invented Street\nEX9 9ZZ", ["Ms Zuri Okoro"]),
        ("Alpha Ltd\n\nZuri Okoro\n3 Invented Street\n\nDear Ms Okoro,", ["Zuri Okoro"]),
        ("Alpha Ltd\n\nDear Mrs Page,", ["Mrs Page"]),
        ("Account holder: Zuri Okoro", ["Zuri Okoro"]),
        ("Employee no   Employee name   Date\n12345         Zuri Okoro      31/03/2026", ["Zuri Okoro"]),
        ("Oakfield Foods\n3 Invented Street\nEX9 9ZZ", []),
        ("Alpha Ltd\nDear Sir or Madam,\nYours faithfully,\nJohn Clerk\n1 High Street", []),
        ("Alpha Ltd\nDear Customer,\nPay by bank transfer\nSort code: 00-00-01\nAccount name: John Payee", []),
        ("Landlord:\nMr John Owner\n1 High Street", []),
    ],
)
def test_holder(text, holder):
    assert found(Field.HOLDER, text) == holder


@pytest.mark.parametrize(
    ("text", "issuer"),
    [
        ("Collections Department\nAlpha Finance Ltd\nPO Box 1", ["Alpha Finance Ltd"]),
        (
            "Original creditor:   Beta Bank plc\nDear Sam,\nYours sincerely,\nAlpha Recoveries Ltd",
            ["Alpha Recoveries Ltd"],
        ),
        ("Dear Sam,\nPlease call.\n\nAlpha Finance Ltd is registered in England.", ["Alpha Finance Ltd"]),
        ("Final notice\nDear Sam,\nPlease call.", []),
    ],
)
def test_issuer(text, issuer):
    assert found(Field.ISSUER, text) == issuer


@pytest.mark.parametrize(
    ("text", "references"),
    [
        ("Our ref: AB/123456    Your account number: 5500 1200 3400", ["AB/123456", "5500 1200 3400"]),
        ("Agreement No.\nPF-1000451", ["PF-1000451"]),
        ("Card number: **** **** **** 1234", ["**** **** **** 1234"]),
        ("About your card ending 1234", ["ending 1234"]),
        ("Ways to pay\nSort code: 00-00-01\nAccount number: 12345678\nPayment reference: 99887766", ["99887766"]),
        ("Pay to account number 12345678, sort code 00-00-01.", []),
        ("We collect from your bank account ending 4321.", []),
        ("Firm reference number 119278. Company number 02065000.", []),
        ("Our ref: REV/CT\nYour ref: 02/12/2026", []),
        ("Our ref: CT/REM/2026/27", []),
    ],
)
def test_references(text, references):
    assert found(Field.REFERENCE, text) == references


def test_a_bank_statements_own_account_number_stands_beside_its_sort_code():
    text = "Sort code: 00-00-01   Account number: 12345678"
    assert found(Field.REFERENCE, text, Kind.BANK_STATEMENT) == ["12345678"]


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("Alpha Ltd\n\n2 December 2026\n\nDear Sam,", ["2026-12-02"]),
        ("Due date: 20 December 2026\nDate of issue: 2 December 2026", ["2026-12-02"]),
        ("Payment due by\n20 December 2026", []),
        ("Date of birth:   1 May 1980", []),
    ],
)
def test_date(text, date):
    assert found(Field.DOCUMENT_DATE, text) == date


@pytest.mark.parametrize(
    ("text", "country", "currency", "order"),
    [
        ("PAYE 100.00  03/04/2026", Country.US, "GBP", DateOrder.DAY_FIRST),
        ("FICA 100.00  03/04/2026", Country.GB, "USD", DateOrder.MONTH_FIRST),
        ("Sort code 04-29-09  EX9 9ZZ  paid $9.99 on 03/04/2026", None, "GBP", DateOrder.DAY_FIRST),
        ("£5.00 on 04/23/2026", None, "GBP", DateOrder.MONTH_FIRST),
        ("100.00  03/04/2026", Country.US, "USD", DateOrder.MONTH_FIRST),
        ("100.00  03/04/2026", None, None, None),
    ],
)
def test_the_papers_own_evidence_comes_before_the_clients_country(text, country, currency, order):
    identified = paper(text, country=country)
    assert (identified.currency, identified.date_order) == (currency, order)


@pytest.mark.parametrize(
    ("text", "holder"),
    [
        ("Fable Foods Inc\n\nOKONJO, RITA M\n12 Invented Avenue\nExampleville, IL 60000", ["OKONJO, RITA M"]),
        ("Fable Foods Inc\n\nZelphine Quorrow\n12 Invented Avenue\nExampleville, IL 60000", ["Zelphine Quorrow"]),
        ("Fable Foods Ltd\n\nHEADINGLEY, LEEDS\nLS6 9ZZ", []),
        ("Lot rules\n\nD. Grass over six inches will be cut by the park at the cost of the tenant.", []),
    ],
)
def test_a_name_is_told_from_words_of_the_same_shape(text, holder):
    assert found(Field.HOLDER, text) == holder
