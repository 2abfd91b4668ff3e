"""OFX and QFX downloads, set out as a bank would set out a CSV file.

Version 1 is SGML whose values have no end tags and version 2 is XML, but both close their groups, so one way of
looking serves for both.
"""

import html
import re
from decimal import Decimal

from casefacts.domain.errors import Unreadable
from casefacts.domain.money import to_penny
from casefacts.domain.pages import Page
from casefacts.reading.bounds import check_pages
from casefacts.reading.csv_files import page_of_cells

_DATE = re.compile(r"(\d{4})(\d\d)(\d\d)")
_PLAIN_NUMBER = re.compile(r"-?[0-9]{1,12}\.[0-9]{1,12}")
_OUTWARD = ("DEBIT", "FEE", "SRVCHG", "CHECK", "DIRECTDEBIT", "REPEATPMT", "POS", "ATM", "CASH", "PAYMENT")
_INWARD = ("CREDIT", "DEP", "DIRECTDEP", "DIV")
_SAVINGS = ("SAVINGS", "MONEYMRKT", "CD")


def read_ofx(text: str) -> list[Page]:
    text = re.sub(r"(?s)<!--.*?(?:-->|$)", "", text)
    if "</OFX>" not in text.upper():
        raise Unreadable("The OFX file is incomplete: it stops before its end. Download it again.")
    accounts = [(account, False) for account in _groups(text, "STMTRS")]
    accounts += [(account, True) for account in _groups(text, "CCSTMTRS")]
    if not accounts:
        raise Unreadable("The OFX file holds no bank or card statement.")
    check_pages(len(accounts))
    bank = _value(text, "ORG")
    return [
        page_of_cells(number, [*_title_rows(account, bank, is_card), [], *_transactions(account, is_card)])
        for number, (account, is_card) in enumerate(accounts, 1)
    ]


def _title_rows(account: str, bank: str, is_card: bool) -> list[list[str]]:
    kind = _value(account, "ACCTTYPE").upper()
    title = "Credit card" if is_card or kind == "CREDITLINE" else "Savings account" if kind in _SAVINGS else "Bank"
    start, end = _date(account, "DTSTART"), _date(account, "DTEND")
    ledger = "".join(_groups(account, "LEDGERBAL"))
    details = [
        ["Bank", bank],
        ["Account number", _value(account, "ACCTID")],
        ["Currency", _value(account, "CURDEF")],
        ["Statement period", f"{start} to {end}" if start and end else ""],
        ["Ledger balance", _amount(ledger, "BALAMT"), _date(ledger, "DTASOF")],
    ]
    return [[f"{title} statement"], *(row for row in details if row[1])]


def _transactions(account: str, is_card: bool) -> list[list[str]]:
    entries, pending = _groups(account, "STMTTRN"), _groups(account, "STMTTRNP")
    states = [*_corrections(entries), *["Pending"] * len(pending)]
    rows = [["Date", "Description", "Amount", "Status" if any(states) else ""]]
    for entry, amount, state in zip(entries + pending, _signed(entries + pending, is_card), states, strict=True):
        name, memo = _value(entry, "NAME"), _value(entry, "MEMO")
        description = (memo if name in memo else name if memo in name else f"{name} {memo}") or _value(entry, "TRNTYPE")
        # Under ORIGCURRENCY the bank has converted the amount already.
        for foreign in _groups(entry, "CURRENCY"):
            code, rate = _value(foreign, "CURSYM"), _amount(foreign, "CURRATE")
            if code != _value(account, "CURDEF"):
                description += f" ({amount} {code} at {rate})"
                converts = _PLAIN_NUMBER.fullmatch(amount) and _PLAIN_NUMBER.fullmatch(rate) and Decimal(rate)
                amount = str(to_penny(Decimal(amount) * Decimal(rate))) if converts else f"{code}, at no known rate"
        rows.append([_date(entry, "DTPOSTED") or _date(entry, "DTTRAN"), description, amount, state])
    return rows


def _corrections(entries: list[str]) -> list[str]:
    """An entry may delete or replace an earlier one, which it names by its id."""
    states, places = [""] * len(entries), dict[str, int]()
    for number, entry in enumerate(entries):
        if corrected := _value(entry, "CORRECTFITID"):
            deletes = _value(entry, "CORRECTACTION").upper() == "DELETE"
            states[number] = "Deleted" if deletes else ""
            if corrected in places:
                states[places[corrected]] = "Deleted" if deletes else "Replaced"
        places[_value(entry, "FITID")] = number
    return states


def _signed(entries: list[str], is_card: bool) -> list[str]:
    """The standard puts the sign on the amount. Where no debit has one, the bank has left it to the type."""
    typed = [(_value(entry, "TRNTYPE").upper(), _amount(entry, "TRNAMT")) for entry in entries]
    outward = {kind for kind, _ in typed if kind in _OUTWARD and not (is_card and kind == "PAYMENT")}
    if not outward or any(amount.startswith("-") for kind, amount in typed if kind in outward):
        return [amount for _, amount in typed]
    turned_about = any(amount.startswith("-") for kind, amount in typed if kind in _INWARD)
    return [
        (amount[1:] if amount.startswith("-") else f"-{amount}") if turned_about or kind in outward else amount
        for kind, amount in typed
    ]


def _groups(text: str, tag: str) -> list[str]:
    """What follows each opening tag, up to its end tag or the next of its kind."""
    pieces = re.split(f"<{tag}>", text, flags=re.IGNORECASE)[1:]
    return [re.split(f"</{tag}>", piece, maxsplit=1, flags=re.IGNORECASE)[0] for piece in pieces]


def _value(text: str, tag: str) -> str:
    match = re.search(rf"<{tag}>\s*(?:<!\[CDATA\[(.*?)\]\]>|([^<]*))", text, re.IGNORECASE)
    return (match[1] or html.unescape(match[2] or "")).strip() if match else ""


def _date(text: str, tag: str) -> str:
    """The day that the bank gives. Moving it to another time zone could change it."""
    value = _value(text, tag)
    return "-".join(match.groups()) if (match := _DATE.match(value)) else value


def _amount(text: str, tag: str) -> str:
    """The standard allows a decimal comma and any number of places, and has no mark for thousands."""
    value = _value(text, tag)
    match = re.fullmatch(r"(?:\+|(-))?0*(\d*)(?:[.,](\d*?)0*)?", value) if any(map(str.isdigit, value)) else None
    return f"{match[1] or ''}{match[2] or 0}.{match[3] or '':0<2}" if match else value
