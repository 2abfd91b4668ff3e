"""Quicken's QIF downloads, set out as a bank would set out a CSV file. Each line's first letter says what it holds."""

import re
from collections.abc import Iterator

from casefacts.domain.errors import Unreadable
from casefacts.domain.pages import LeftOut, Page
from casefacts.reading.bounds import check_pages
from casefacts.reading.csv_files import page_of_cells

_TITLES = {"bank": "Bank", "cash": "Bank", "oth a": "Savings account", "ccard": "Credit card"}
_NOT_READ = {"invst": "an investment account", "oth l": "a loan account"}

Record = dict[str, str]


def read_qif(text: str) -> list[Page]:
    accounts: list[tuple[str, str, list[Record]]] = []
    left_out, name = [], ""
    for heading, records in _sections(text):
        kind = heading.removeprefix("type").strip(": ")
        if heading == "account":
            name = records[-1].get("N", "") if records else ""
        elif kind in _TITLES:
            accounts.append((_TITLES[kind], name, records))
        elif kind in _NOT_READ:
            left_out.append(LeftOut(f"{_NOT_READ[kind]} in a QIF file is not read", name, queried=True))
    if not accounts:
        raise Unreadable("The QIF file holds no bank or card account.")
    check_pages(len(accounts))
    return [
        page_of_cells(
            number,
            [[f"{title} statement"], ["Account name", name] if name else [], *_rows(records)],
            left_out if number == 1 else (),
        )
        for number, (title, name, records) in enumerate(accounts, 1)
    ]


def _sections(text: str) -> Iterator[tuple[str, list[Record]]]:
    for section in "\n".join(["", *map(str.strip, text.splitlines())]).split("\n!")[1:]:
        heading, _, body = section.partition("\n")
        # Reversed, so that a record keeps its first line of each kind: later ones belong to its splits.
        records = [
            {line[0]: line[1:].strip() for line in lines.split("\n")[::-1] if line} for lines in body.split("\n^")
        ]
        yield heading.lower(), [record for record in records if record.keys() - {"^"}]


def _rows(records: list[Record]) -> Iterator[list[str]]:
    yield ["Date", "Description", "Money out", "Money in"]
    for record in records:
        amount = record.get("T") or record.get("U", "")
        description = " ".join(dict.fromkeys(filter(None, map(record.get, "PM")))) or record.get("L") or record.get("N")
        if (description or "").lower().startswith("opening balance") or not amount.startswith("-"):
            yield [_date(record.get("D", "")), description or "", "", amount]
        else:
            yield [_date(record.get("D", "")), description or "", amount[1:], ""]


def _date(text: str) -> str:
    """Quicken pads with spaces, and marks a year from 2000 with an apostrophe."""
    match = re.fullmatch(r"([0-9]{1,2})/ ?([0-9]{1,2})['/] ?([0-9]{1,2}|[0-9]{4})", text)
    return f"{match[1]}/{match[2]}/{match[3]:0>2}" if match else text
