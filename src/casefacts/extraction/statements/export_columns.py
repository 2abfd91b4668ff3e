"""Works out what each column of a download holds."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from casefacts.domain.pages import Page, Span
from casefacts.extraction.amounts import Amount, amount_at
from casefacts.extraction.dates import find_dates
from casefacts.extraction.statements import vocabulary
from casefacts.extraction.statements.figures import Role
from casefacts.extraction.statements.headings import MOVEMENTS, Holds, named_in

Record = list[Span]

_SIDES = {Holds.OUT: vocabulary.SOURCE, Holds.IN: vocabulary.TARGET}
_WAYS = {Holds.IN: vocabulary.WAY_IN, Holds.OUT: vocabulary.WAY_OUT}
_ALSO = {holds: vocabulary.pattern(f"export_{holds}") for holds in (Holds.DATE, Holds.DETAILS, Holds.FEE, Holds.OTHER)}
_PENCE = re.compile(r"[0-9][.,][0-9]{1,2}(?![0-9])|[£$€]|^-[0-9]")
SERIAL = re.compile(r"[45][0-9]{4}(?:[.,][0-9]+)?")
_MOST_TITLE_ROWS = 40
_SAMPLE = 200


@dataclass
class Layout:
    """Columns by number."""

    first_row: int
    date: int
    headings: Record = field(default_factory=list)
    movements: dict[int, Holds] = field(default_factory=dict)
    balance: int | None = None
    fee: int | None = None
    """Holds a charge that is on top of the amount."""
    net: int | None = None
    """Holds the amount after that charge."""
    currency: int | None = None
    ends: dict[int, Role] = field(default_factory=dict)
    """Columns that hold only the opening or the closing balance."""
    sides: dict[Holds, "Layout"] = field(default_factory=dict)
    """Where each row gives what was sent and what arrived: the columns that count for money out, and for money in."""
    way: int | None = None
    """Holds a word such as "Debit", for amounts that have no sign."""
    details: list[int] = field(default_factory=list)
    states: list[int] = field(default_factory=list)
    refusals: list[int] = field(default_factory=list)
    """Filled only for a payment that was not made."""
    funding: list[int] = field(default_factory=list)
    account_keys: list[int] = field(default_factory=list)
    reference: int | None = None

    def direction(self, record: Record) -> Holds | None:
        return None if self.way is None else _way(record[self.way].text)

    def views(self, record: Record) -> list["Layout"]:
        """One for each account that the row touches. With no direction, it moved between two of the holder's own."""
        if not self.sides:
            return [self]
        return [side for way, side in self.sides.items() if self.direction(record) in (way, None)]

    def amounts(self, record: Record) -> list[Amount]:
        return [amount for column in self.movements if (amount := amount_in(record, column))]

    def text(self, record: Record, columns: Sequence[int | None]) -> str:
        return " ".join(record[column].text for column in columns if column is not None)

    def state(self, record: Record) -> str:
        return self.text(record, self.states[:1])


def amount_in(record: Record, column: int | None) -> Amount | None:
    if column is None or not (cell := record[column]).text:
        return None
    return amount_at(cell._replace(start=cell.start + cell.text.startswith("'")))


def records_of(page: Page) -> list[Record]:
    records = []
    for start, words in zip(page.line_starts, page.rows, strict=False):
        record = []
        for word in words:
            record.append(Span(page, start, start + len(word.text)))
            start += len(word.text) + 1
        records.append(record)
    return records


def layout_of(records: Sequence[Record]) -> Layout | None:
    for row, record in enumerate(records[:_MOST_TITLE_ROWS]):
        named = [_named(cell.text) for cell in record]
        if Holds.DATE in named and set(named) & set(MOVEMENTS) and not any(map(_is_date, record)):
            return _headed(row, record, named, [record for record in records[row + 1 :][:_SAMPLE] if record])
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


def _dated(records: Sequence[Record], column: int) -> list[Record]:
    return [record for record in records if _is_date(record[column]) or SERIAL.fullmatch(record[column].text)]


def _mostly(test: Callable[[Span], object], sample: Sequence[Record], column: int) -> bool:
    filled = [record[column] for record in sample if record[column].text.strip("-")]
    return 2 * sum(bool(test(cell)) for cell in filled) >= len(filled)


def _way(text: str) -> Holds | None:
    return next((holds for holds, words in _WAYS.items() if words.fullmatch(text)), None)


def _headed(row: int, headings: Record, named: Sequence[Holds | None], sample: Sequence[Record]) -> Layout:
    def columns(*wanted: Holds) -> list[int]:
        return [number for number, holds in enumerate(named) if holds in wanted]

    def titled(pattern: re.Pattern[str]) -> list[int]:
        return [number for number, heading in enumerate(headings) if pattern.fullmatch(_plain(heading.text))]

    dates = columns(Holds.DATE)
    # Balances follow the day on which a payment completed.
    date = next((number for number in dates if re.search("(?i)complet|finish", headings[number].text)), dates[0])
    layout = Layout(row + 1, date, headings)
    layout.states = titled(vocabulary.STATE) + titled(vocabulary.IMPACT)
    layout.refusals, layout.funding = titled(vocabulary.REFUSAL), titled(vocabulary.FUNDING)
    layout.account_keys, layout.reference = titled(vocabulary.ACCOUNT_KEY), _first(titled(vocabulary.ACCOUNT_NUMBER))
    layout.currency = _first(titled(vocabulary.CURRENCY))
    dated = _dated(sample, date)
    for role, words in ((Role.OPENING, vocabulary.OPENING), (Role.CLOSING, vocabulary.CLOSING)):
        layout.ends |= {n: role for n in titled(words) if not any(record[n].text for record in dated)}
    layout.balance = _first([number for number in columns(Holds.BALANCE) if number not in layout.ends])
    directions = titled(vocabulary.DIRECTION)
    money = [number for number in columns(*MOVEMENTS) if number not in directions or _mostly(amount_at, dated, number)]
    _choose_movements(layout, {number: holds for number in money if (holds := named[number])}, sample)
    layout.fee = _first(columns(Holds.FEE))
    if layout.fee is not None and titled(vocabulary.GROSS):
        layout.movements = {titled(vocabulary.GROSS)[0]: Holds.AMOUNT}
    layout.net = _first([number for number in titled(vocabulary.NET) if number not in layout.movements])
    layout.way = _way_column(sample, layout, directions)
    layout.details = [n for n in columns(Holds.DETAILS) or _wordy(sample, layout.date) if n != layout.way]
    layout.sides = _sides(layout, named)
    if not _fee_is_on_top(layout, dated):
        layout.fee = None
    return layout


def _first(columns: Sequence[int]) -> int | None:
    return next(iter(columns), None)


def _choose_movements(layout: Layout, named: dict[int, Holds], sample: Sequence[Record]) -> None:
    """The first column of each role that holds amounts. An empty one, such as "Receipt", may only sound like money."""
    numeric = [number for number in named if _mostly(amount_at, sample, number)] or list(named)
    numeric.sort(key=lambda number: not any(record[number].text for record in sample))
    by_role = {named[number]: number for number in reversed(numeric)}
    if Holds.IN in by_role and Holds.OUT in by_role:
        spare = by_role.pop(Holds.AMOUNT, None)
        if spare is not None and layout.balance is None and not _repeats(spare, by_role, sample):
            layout.balance = spare
    elif Holds.AMOUNT in by_role:
        by_role = {Holds.AMOUNT: by_role[Holds.AMOUNT]}
    layout.movements = {number: holds for holds, number in by_role.items()}


def _sides(layout: Layout, named: Sequence[Holds | None]) -> dict[Holds, Layout]:
    sides = {}
    for way, words in _SIDES.items():
        own = [number for number, heading in enumerate(layout.headings) if words.match(_plain(heading.text))]
        amount = _first([number for number in own if named[number] is Holds.AMOUNT])
        if amount is None or layout.way is None:
            return {}
        names = {number: words.sub("", _plain(layout.headings[number].text)).strip() for number in own}
        sides[way] = replace(
            layout,
            movements={amount: way},
            way=None,
            currency=_first([number for number in own if vocabulary.CURRENCY.fullmatch(names[number])]),
            # What arrives is already net of any charge.
            fee=_first([number for number in own if named[number] is Holds.FEE and way is Holds.OUT]),
            details=[number for number in layout.details if number not in own],
        )
    return sides


def _fee_is_on_top(layout: Layout, rows: Sequence[Record]) -> bool:
    """As the balance's steps show or, failing those, unless the amount is called a total."""
    if layout.fee is None:
        return False
    votes = 0
    for one, other in pairwise(rows) if layout.net is None else ():
        before, after = amount_in(one, layout.balance), amount_in(other, layout.balance)
        for record in (one, other):
            if before and after and (fee := amount_in(record, layout.fee)) and fee.value:
                step, size = abs(after.value - before.value), sum(abs(each.value) for each in layout.amounts(record))
                votes += (step in (abs(size - fee.value), abs(size + fee.value))) - (step == size)
    names = [layout.headings[column].text for column in (*layout.movements, layout.fee)]
    return votes > 0 if votes else not any(map(vocabulary.INCLUDES_FEE.search, names))


def _repeats(column: int, movements: dict[Holds, int], sample: Sequence[Record]) -> bool:
    unsigned = ([cell.text.strip("-+") for cell in record] for record in sample[:3])
    return any(cells[column] == cells[other] for cells in unsigned for other in movements.values())


def _way_column(sample: Sequence[Record], layout: Layout, titled: Sequence[int] = ()) -> int | None:
    rows = _dated(sample, layout.date)
    signed = any(amount.value < 0 for record in rows for n in layout.movements if (amount := amount_at(record[n])))
    if signed or not rows:
        return None
    headed = [number for number in titled if not any(amount_at(record[number]) for record in rows)]
    return _first(headed or [n for n in range(len(rows[0])) if all(_way(record[n].text) for record in rows)])


def _wordy(sample: Sequence[Record], date: int) -> list[int]:
    def has_words(cell: Span) -> bool:
        return bool(re.search(r"[^\W\d_]{2}", cell.text)) and not amount_at(cell)

    width = len(sample[0]) if sample else 0
    return [number for number in range(width) if number != date and _mostly(has_words, sample, number)]


def _unheaded(records: Sequence[Record]) -> Layout | None:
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
    layout = Layout(rows[0], date, details=_wordy(sample, date))
    if len(money) > 1 and any(sum(bool(amount_at(record[n])) for n in money) > 1 for record in sample):
        layout.balance = money.pop()
    layout.movements = dict.fromkeys(money[-2:], Holds.AMOUNT)
    layout.way = _way_column(sample, layout)
    return layout
