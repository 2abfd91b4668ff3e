"""Works out what each column of a download holds."""

import datetime
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from casefacts.domain.pages import Page, Span
from casefacts.extraction import vocabulary
from casefacts.extraction.amounts import Amount, amount_at
from casefacts.extraction.dates import DateOrder, PrintedDate, find_dates
from casefacts.extraction.statements.headings import MOVEMENTS, WORD, Holds, Placed, named_in

Record = list[Span]
Columns = dict[str, list[int]]
"""The numbers of the columns that have each role: a `Holds`, one of `_TITLED`, or the `way` that an amount goes."""

_TITLED = ("state", "impact", "refusal", "funding", "account_key", "account_number", "currency", "direction", "net")
_SIDES = {Holds.OUT: vocabulary.SOURCE, Holds.IN: vocabulary.TARGET}
_WAYS = {Holds.IN: vocabulary.WAY_IN, Holds.OUT: vocabulary.WAY_OUT}
_ALSO = {holds: vocabulary.pattern(f"export_{holds}") for holds in (Holds.DATE, Holds.DETAILS, Holds.FEE, Holds.OTHER)}
_CELL = re.compile(r"(?<![^\t\n])[^\t\n]*")
_PENCE = re.compile(r"[0-9][.,][0-9]{1,2}(?![0-9])|[£$€]|^-[0-9]")
_SERIAL = re.compile(r"[45][0-9]{4}(?:[.,][0-9]+)?")
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_MOST_TITLE_ROWS = 40
_SAMPLE = 200


class Leg(NamedTuple):
    """A row, with the columns that show its effect on one account. An exchange of currencies has two."""

    record: Record
    columns: Columns

    def cells(self, *roles: str) -> list[Span]:
        return [self.record[number] for role in roles for number in self.columns[role]] if self.record else []

    def text(self, *roles: str) -> str:
        return next((cell.text for cell in self.cells(*roles)), "")

    def amount(self, role: str) -> Amount | None:
        return next(map(amount_in, self.cells(role)), None)

    @property
    def way(self) -> Holds | None:
        """As a word such as "Debit" gives it, for amounts that have no sign."""
        return _way(self.text("way"))

    @property
    def movements(self) -> Placed:
        found = ((holds, amount) for holds in MOVEMENTS for cell in self.cells(holds) if (amount := amount_in(cell)))
        return [(self.way or holds if holds is Holds.AMOUNT else holds, amount) for holds, amount in found]


def amount_in(cell: Span) -> Amount | None:
    return amount_at(cell._replace(start=cell.start + cell.text.startswith("'"))) if cell.text else None


def date_in(cell: Span) -> PrintedDate | None:
    """It may be a spreadsheet's count of days, saved without its format."""
    if not _SERIAL.fullmatch(cell.text):
        return next(iter(find_dates(cell)), None)
    day = _SPREADSHEET_EPOCH + datetime.timedelta(int(cell.text[:5]))
    return PrintedDate(cell, day.month, day.day, day.year, DateOrder.MONTH_FIRST)


def table_of(page: Page) -> tuple[Leg, list[Leg]] | None:
    """Its headings, which are empty where it has none, and its rows."""
    records = [list(line.find(_CELL)) if line.text else [] for line in page.lines]
    for row, headings in enumerate(records[:_MOST_TITLE_ROWS], 1):
        named = [_named(cell.text) for cell in headings]
        if Holds.DATE in named and set(named) & set(MOVEMENTS) and not any(map(_is_date, headings)):
            titles, body = [_plain(cell.text) for cell in headings], list(filter(None, records[row:]))
            columns = _headed(titles, named, body[:_SAMPLE])
            rows, sides = [Leg(record, columns) for record in body], _sides(titles, named, columns)
            # With no direction, a row moved money between two of the holder's own accounts.
            legs = [Leg(one.record, side) for one in rows for way, side in sides.items() if one.way in (way, None)]
            return Leg(headings, columns), legs or rows
    return _unheaded(records)


def _plain(heading: str) -> str:
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", heading))


def _named(heading: str) -> Holds | None:
    heading = re.sub(r"(?i) ?\((?:after|before) fees\)", "", _plain(heading))
    bare = re.sub(r"(?i)^(?:source|target) ", "", heading)
    if known := next((holds for holds, words in _ALSO.items() if words.fullmatch(bare)), None):
        return known
    held = [holds for holds, _, _ in named_in(heading)] if len(heading) < 60 else []
    if Holds.DATE not in held and vocabulary.IDENTIFIER.search(heading) and Holds.BALANCE not in held:
        return None
    return next((holds for holds in Holds if holds in held and holds is not Holds.DETAILS), next(iter(held), None))


def _is_date(cell: Span) -> bool:
    return any(date.span.start - cell.start < 12 and cell.end - date.span.end < 24 for date in find_dates(cell)[:1])


def _mostly(test: Callable[[Span], object], sample: Sequence[Record], column: int) -> bool:
    filled = [record[column] for record in sample if record[column].text.strip("-")]
    return 2 * sum(bool(test(cell)) for cell in filled) >= len(filled)


def _way(text: str) -> Holds | None:
    return next((holds for holds, words in _WAYS.items() if words.fullmatch(text)), None)


def _headed(titles: Sequence[str], named: Sequence[Holds | None], sample: Sequence[Record]) -> Columns:
    def titled(words: str) -> list[int]:
        return [number for number, title in enumerate(titles) if vocabulary.pattern(words).fullmatch(title)]

    columns: Columns = {holds: [number for number, held in enumerate(named) if held is holds] for holds in Holds}
    columns |= {words: titled(words) for words in _TITLED}
    # Balances follow the day on which a payment completed.
    columns[Holds.DATE].sort(key=lambda number: not re.search("(?i)complet|finish", titles[number]))
    dated = [record for record in sample if date_in(record[columns[Holds.DATE][0]])] or sample
    for end in ("opening", "closing"):
        columns[end] = [number for number in titled(end) if not any(record[number].text for record in dated)]
        columns[Holds.BALANCE] = [number for number in columns[Holds.BALANCE] if number not in columns[end]]
    if titled("wallet"):
        # A payment app keeps one balance, and names as the account whatever paid or received the money.
        columns |= {"funding": columns["funding"] or titled("account_key"), "account_key": [], "account_number": []}
    columns["direction"] = [number for number in columns["direction"] if not any(amount_at(r[number]) for r in dated)]
    _choose_movements(columns, sample)
    if columns[Holds.FEE] and titled("gross"):
        columns |= {Holds.IN: [], Holds.OUT: [], Holds.AMOUNT: titled("gross")[:1]}
    columns["net"] = [number for number in columns["net"] if number not in columns[Holds.AMOUNT]]
    _find_words(columns, dated)
    if not _fee_is_on_top(titles, [Leg(record, columns) for record in dated], columns):
        columns[Holds.FEE] = []
    return columns


def _choose_movements(columns: Columns, sample: Sequence[Record]) -> None:
    """The first column of each role that holds amounts. An empty one, such as "Receipt", may only sound like money."""
    named = {number: holds for holds in MOVEMENTS for number in columns[holds] if number not in columns["direction"]}
    numeric = [number for number in named if _mostly(amount_at, sample, number)] or list(named)
    numeric.sort(key=lambda number: not any(record[number].text for record in sample))
    inward, outward, plain = ([number for number in numeric if named[number] is holds][:1] for holds in MOVEMENTS)
    if inward and outward:
        # A third column is the balance, unless it repeats one of the two.
        unsigned = ([record[number].text.strip("-+") for number in plain + inward + outward] for record in sample[:3])
        if not any(cells[0] in cells[1:] for cells in unsigned):
            columns[Holds.BALANCE] += plain
        plain = []
    elif plain:
        inward = outward = []
    columns |= {Holds.IN: inward, Holds.OUT: outward, Holds.AMOUNT: plain}


def _sides(titles: Sequence[str], named: Sequence[Holds | None], columns: Columns) -> dict[Holds, Columns]:
    """Where each row gives what was sent and what arrived: the columns that count for money out, and for money in."""
    sides = {}
    for way, words in _SIDES.items():
        own = {number: words.sub("", title).strip() for number, title in enumerate(titles) if words.match(title)}
        amounts = [number for number in own if named[number] is Holds.AMOUNT]
        if not (amounts and columns["way"]):
            return {}
        sides[way] = columns | {holds: amounts[:1] if holds is way else [] for holds in MOVEMENTS}
        sides[way] |= {
            "currency": [number for number in own if vocabulary.CURRENCY.fullmatch(own[number])],
            # What arrives is already net of any charge.
            Holds.FEE: [number for number in own if named[number] is Holds.FEE and way is Holds.OUT],
            Holds.DETAILS: [number for number in columns[Holds.DETAILS] if number not in own],
        }
    return sides


def _fee_is_on_top(titles: Sequence[str], rows: Sequence[Leg], columns: Columns) -> bool:
    """As the balance's steps show or, failing those, unless the amount is called a total."""
    votes = 0
    for pair in pairwise(rows) if not columns["net"] else ():
        before, after = (row.amount(Holds.BALANCE) for row in pair)
        for row in pair:
            if before and after and (fee := row.amount(Holds.FEE)) and fee.value:
                step, size = abs(after.value - before.value), sum(abs(each.value) for _, each in row.movements)
                votes += (step in (abs(size - fee.value), abs(size + fee.value))) - (step == size)
    names = [titles[number] for holds in (*MOVEMENTS, Holds.FEE) for number in columns[holds][:1]]
    return votes > 0 if votes else not any(map(vocabulary.INCLUDES_FEE.search, names))


def _find_words(columns: Columns, dated: Sequence[Record]) -> None:
    """The column that gives unsigned amounts their direction, and those of the description where none is headed."""
    others = [number for number in range(len(dated[0]) if dated else 0) if number not in columns[Holds.DATE][:1]]
    ways = columns["direction"] or [number for number in others if all(_way(record[number].text) for record in dated)]
    amounts = (amount_in(cell) for record in dated for cell in Leg(record, columns).cells(*MOVEMENTS))
    columns["way"] = [] if any(amount and amount.value < 0 for amount in amounts) else ways[:1]
    wordy = (n for n in others if _mostly(lambda cell: WORD.search(cell.text) and not amount_at(cell), dated, n))
    columns[Holds.DETAILS] = [number for number in columns[Holds.DETAILS] or wordy if number not in columns["way"]]


def _unheaded(records: Sequence[Record]) -> tuple[Leg, list[Leg]] | None:
    """Two money columns that are never both filled are in and out; one that is filled beside another is the balance."""
    dated = [
        (row, next(number for number, cell in enumerate(record) if _is_date(cell)))
        for row, record in enumerate(records[:_SAMPLE])
        if any(map(_is_date, record)) and any(map(amount_at, record))
    ]
    if not dated:
        return None
    date = dated[-1][1]
    rows = [row for row, column in dated if column == date]
    sample = [records[row] for row in rows]
    money = [
        number
        for number in range(len(sample[0]))
        if _mostly(amount_at, sample, number)
        and any(_PENCE.search(record[number].text) and amount_at(record[number]) for record in sample)
    ]
    if not money:
        return None
    columns: Columns = defaultdict(list, {Holds.DATE: [date]})
    if len(money) > 1 and any(sum(bool(amount_at(record[n])) for n in money) > 1 for record in sample):
        columns[Holds.BALANCE] = [money.pop()]
    columns[Holds.AMOUNT] = money[-2:]
    _find_words(columns, sample)
    return Leg([], columns), [Leg(record, columns) for record in records[rows[0] :] if record]
