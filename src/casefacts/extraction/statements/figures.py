"""Figures that a statement labels: its balances and, on a card, the limit and what is due."""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from casefacts.domain.pages import Origin, Page, Span
from casefacts.extraction import vocabulary
from casefacts.extraction.amounts import Amount, find_amounts
from casefacts.extraction.dates import PrintedDate, date_at, find_dates
from casefacts.extraction.proposals import Term
from casefacts.extraction.statements.geometry import Extent, gap, neighbour
from casefacts.extraction.statements.headings import rows_with


class Role(StrEnum):
    """Each is an entry of the vocabulary."""

    OPENING = auto()
    CLOSING = auto()
    BROUGHT_FORWARD = auto()
    CARRIED_FORWARD = auto()
    AVAILABLE = auto()
    BALANCE = auto()
    TOTAL_IN = auto()
    TOTAL_OUT = auto()
    TOTAL_DEBT = auto()
    CREDIT_LIMIT = auto()
    MINIMUM_PAYMENT = auto()
    ARREARS = auto()


TOTALS = (Role.TOTAL_IN, Role.TOTAL_OUT)


class Figure(NamedTuple):
    role: Role
    label: Span
    amount: Amount
    date: PrintedDate | None = None
    qualifier: Span | None = None
    """Such as "overdrawn" or "in credit"."""

    @property
    def place(self) -> Span:
        return self.amount.span

    def term(self, owed: bool) -> Term:
        if self.qualifier:
            is_overdrawn = vocabulary.OVERDRAWN.match(self.qualifier.text)
            return Term(self.place, abs(self.amount.value) * (-1 if is_overdrawn else 1))
        return held(self.amount, owed)


def held(balance: Amount, owed: bool) -> Term:
    """As the holder sees it: negative when they owe. `owed` is whether a plain balance is money that they owe."""
    return Term(balance.span, -balance.owed if owed else balance.value)


_ASIDE = re.compile(r"\([^()\n0-9]*\)")
_LETTER = re.compile(r"[^\W\d_]")
_QUALIFIER = re.compile(f"{vocabulary.OVERDRAWN.pattern}|{vocabulary.IN_CREDIT.pattern}", re.IGNORECASE)
_QUALIFIER_AFTER = re.compile(rf"[ \t(]*({_QUALIFIER.pattern})", re.IGNORECASE)
_FIRST_HALF = re.compile(r"(?i)(?:your )?(?:(?P<opening>opening|beginning|starting|previous)|closing|ending|new)")
_BROKEN_UP = re.compile(r"(?:[A-Za-z]+ ){2,}[A-Za-z]+")
_PENCE = re.compile(r"[0-9]\.[0-9]{2}(?![0-9%.])")
_IN_TABLES = (Role.OPENING, Role.CLOSING, Role.BROUGHT_FORWARD, Role.CARRIED_FORWARD, Role.BALANCE)
_ALSO_IN_PROSE = (Role.OPENING, Role.CLOSING, Role.TOTAL_DEBT)


def find_figures(page: Page, headed: Mapping[int, Extent]) -> list[Figure]:
    """In reading order. `headed` is where each line holds the headings of columns, which are not labels."""
    lines = [page.lines[row] for row in rows_with(vocabulary.LABEL_KEYWORD, page)]
    found: dict[Span, Figure] = {}
    for role, label, foot in (each for line in lines for cell in line.cells for each in _labels(cell)):
        if foot.row in headed and Extent.of(label).overlap(headed[foot.row]) > 0:
            continue
        in_table = min(headed, default=foot.row) < foot.row
        if figure := _beside(role, label, foot, in_table) or _stacked(role, label, foot):
            found.setdefault(figure.place, figure)
    return sorted(found.values(), key=lambda figure: figure.place.start)


def _labels(cell: Span) -> Iterator[tuple[Role, Span, Span]]:
    """Each with its last line, since the word "balance" may lie under the first half of a label."""
    above = neighbour(cell, -1) if cell.text.lower() == "balance" else None
    if above and (match := _FIRST_HALF.fullmatch(above.text)):
        yield (Role.OPENING if match["opening"] else Role.CLOSING), above, cell
        return
    for role, start, end in _labels_in(cell.text):
        label = Span(cell.page, cell.start + start, cell.start + end)
        yield role, label, label


@lru_cache(maxsize=512)
def _labels_in(text: str) -> tuple[tuple[Role, int, int], ...]:
    joined = text.replace(" ", "") if _BROKEN_UP.fullmatch(text) else ""
    found = [(role, 0, len(text)) for role in Role if vocabulary.pattern(role).fullmatch(joined)][:1]
    return tuple(each for each in found or vocabulary.found_in(text, Role) if _starts_afresh(text, *each))


def _starts_afresh(text: str, role: Role, start: int, end: int) -> bool:
    """Other words before it, as in "average balance" or "if your new balance", make it something else."""
    before = re.split(r"[|:]|[.!] |[0-9]\.[0-9]{2}", text[:start])[-1]
    is_its_own = role in _ALSO_IN_PROSE and vocabulary.WHOSE.search(before)
    # In lower case and alone, it is the end of some longer label that has wrapped.
    return text[start:end] != "balance" and bool(
        is_its_own or not _LETTER.search(vocabulary.BEFORE_LABEL.sub("", before))
    )


def _only_filler(text: str) -> bool:
    return not _LETTER.search(vocabulary.AFTER_LABEL.sub("", _QUALIFIER.sub("", _ASIDE.sub("", text))))


def _beside(role: Role, label: Span, foot: Span, in_table: bool) -> Figure | None:
    page, line = label.page, foot.line
    amounts = _amounts(Span(page, foot.end, line.end))
    if not amounts or not _only_filler(page.text[foot.end : amounts[0].span.start]):
        return None
    amount = amounts[0]
    # In a table, the totals of the other columns can stand between a label and its balance.
    for later in amounts[1:] if role in _IN_TABLES and (in_table or date_at(line)) else ():
        if page.text[amount.span.end : later.span.start].replace("blank", "").strip(" \t|.-"):
            break
        amount = later
    lead = Span(page, line.start, foot.start)
    dates = find_dates(Span(page, foot.end, amounts[0].span.start))
    if _only_filler(lead.text) and (leading := find_dates(lead)):
        if role not in _IN_TABLES:
            return None
        dates = dates or leading
    return _figure(role, label, amount, dates)


def _amounts(span: Span) -> list[Amount]:
    """A whole number that fills a cell is an amount too, in a spreadsheet or on a page that prints no pence."""
    amounts = find_amounts(span)
    if span.page.origin is not Origin.CELLS and (amounts or _PENCE.search(span.page.text)):
        return amounts
    cells = set(span.cells) - {date.span for date in find_dates(span)}
    return [amount for amount in find_amounts(span, bare=True) if amount.span in cells] or amounts


def _figure(role: Role, label: Span, amount: Amount, dates: Sequence[PrintedDate]) -> Figure:
    page, after = label.page, _QUALIFIER_AFTER.match(label.page.text, amount.span.end)
    before = Span(page, label.start, max(amount.span.start, label.end)).find(_QUALIFIER)
    qualifier = Span(page, *after.span(1)) if after else next(before, None)
    return Figure(role, label, amount, dates[0] if dates else None, qualifier)


def _stacked(role: Role, label: Span, foot: Span) -> Figure | None:
    """The figure under its label or, as apps set it, over it: whichever is closer."""
    cell = next(cell for cell in label.line.cells if cell.end >= label.end)
    rest = Span(label.page, label.end, cell.end)
    if not _only_filler(rest.text):
        return None
    dates = find_dates(rest)
    under = neighbour(foot if foot is not label else cell, 1)
    if under and not find_amounts(under) and _only_filler(under.text):
        # An aside in brackets is as likely to end a caption that stands under its figure.
        foot = foot if _ASIDE.fullmatch(under.text) else under
        dates, under = dates or find_dates(under), neighbour(under, 1)
    if role is Role.BALANCE and under and _sole_amount(under) and (next_down := neighbour(under, 1)):
        # It heads a column of balances.
        under = None if _sole_amount(next_down) else under
    sides = ((under, foot, 1.0), (neighbour(cell, -1), label, 1.3))
    choices = {
        one: max(gap(near, edge), 0.001) * bias for near, edge, bias in sides if near and (one := _sole_amount(near))
    }
    return _figure(role, label, min(choices, key=choices.__getitem__), dates) if choices else None


def _sole_amount(cell: Span) -> Amount | None:
    """The amount that fills a cell."""
    amounts = find_amounts(cell)
    return amounts[0] if len(amounts) == 1 and _only_filler(cell.text.replace(amounts[0].span.text, "")) else None
