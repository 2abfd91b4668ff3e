"""Takes one line of a table apart into its date, its words and its amounts."""

import re
from collections.abc import Container, Iterator

from casefacts.domain.pages import Page, Span
from casefacts.extraction import vocabulary
from casefacts.extraction.amounts import Amount, find_amounts
from casefacts.extraction.dates import MONTHS, DateOrder, PrintedDate, date_at
from casefacts.extraction.statements.geometry import Extent
from casefacts.extraction.statements.headings import Column, Header, Holds, Placed

MARGIN = 0.015
"""A share of the page's width."""
_REACH = 3 * MARGIN

_LEAD = re.compile(r"[^\w\n]*(?:(?:mon|tue|wed|thu|fri|sat|sun|date)[a-z]*[^\w\n]*)?", re.IGNORECASE)
# Safe to take for dates only in a date column: "01-15", "01.15", and a year whose last digit has wrapped.
_CRAMPED_DATE = re.compile(r"(?<!\S)([0-9]{1,2})[-/.]([0-9]{1,2})(?:/20[0-9]?|/)?(?!\S)")
_DAY = re.compile(r"[0-9]{1,2}(?=\t)")
_FILLER = re.compile(r"(?:[\W_]|blank|GBP|USD|EUR)*")
_EMPTY_CELLS = {"blank", "blank.", "|", "$", "£"}
# A day and a month set so far apart that they fall in two cells.
_PARTED_DATE = re.compile(r"([0-9]{1,2})\t([A-Za-z]{3})\b|([A-Za-z]{3})\t([0-9]{1,2})(?!\S)")
_TO_THE_CELL_END = re.compile(r"(?<!\S)(?=(\S[^\t]*))")
_PENCE = re.compile(r"[.,][0-9]{2}(?![0-9])|[£$€]")
_PROSE = re.compile(r"(?!blank)(?<![a-zA-Z])[a-zA-Z]{3,}")


def within(line: Span, header: Header) -> Span:
    """The line without any panel that stands beside the table."""
    words = line.page.rows[line.row]
    left = header.extent.left - 4 * MARGIN if header.all(Holds.DATE) else 0.0
    right = 1.0 if header.ends_in_words else header.extent.right + 2 * MARGIN
    if words[0].box.right > left and words[-1].box.left < right:
        return line
    extents = [(cell, Extent.of(cell)) for cell in line.cells]
    # A mark such as OD can stand to the right of the last column.
    cells = [c for c, e in extents if e.right > left and (e.left < right or c.text in ("D", "DR", "OD", "CR"))]
    return Span(line.page, cells[0].start, cells[-1].end) if cells else Span(line.page, line.start, line.start)


def date_of(line: Span, column: Column | None, aligned: bool) -> PrintedDate | None:
    """The date that opens the line or stands in the date column."""
    lead = _LEAD.match(line.page.text, line.start, line.end)
    start = lead.end() if lead else line.start
    date = _date_at(Span(line.page, start, line.end), cramped=column is not None)
    if date and not (column and aligned and Extent.of(date.span).overlap(column.extent) < -2 * MARGIN):
        return date
    if column is None:
        return None
    offset = line.line.start
    for word in line.page.rows[line.row]:
        under = offset > start and word.box.right > column.extent.left and word.box.left < column.extent.right
        if under and (date := _date_at(Span(line.page, offset, line.end), cramped=word.starts_cell)):
            return date
        offset += len(word.text) + 1
    return None


def day_of(line: Span, column: Column, above: PrintedDate) -> PrintedDate | None:
    """A day alone in the date column, under a date whose month is named."""
    match = _DAY.match(line.page.text, line.start, line.end)
    if not match or above.order is not DateOrder.DAY_FIRST or int(match[0]) < above.first:
        return None
    date = above._replace(span=Span(line.page, *match.span()), first=int(match[0]))
    return date if Extent.of(date.span).overlap(column.extent) > -_REACH and date.is_real else None


def _date_at(span: Span, cramped: bool) -> PrintedDate | None:
    text = span.page.text
    end = text.find("\t", span.start, span.end)
    cell = Span(span.page, span.start, span.end if end < 0 else end)
    if date := date_at(cell):
        return date
    if cramped and (match := _CRAMPED_DATE.match(text, span.start, span.end)):
        date = PrintedDate(Span(span.page, *match.span()), int(match[1]), int(match[2]), None, None)
    elif (match := _PARTED_DATE.match(text, span.start, span.end)) and (match[2] or match[3]).lower() in MONTHS:
        day, month = int(match[1] or match[4]), MONTHS.index((match[2] or match[3]).lower()) + 1
        date = PrintedDate(Span(span.page, *match.span()), day, month, None, DateOrder.DAY_FIRST)
    return date if date and date.is_real else None


def by_column(line: Span, header: Header, bare: bool) -> Placed:
    """The amounts that stand under a money heading, as against those that a description mentions."""
    text = line.page.text
    nearest: dict[Extent, tuple[float, Holds, Amount]] = {}
    for amount in find_amounts(line, bare=bare):
        span = amount.span
        column, fit = header.column_of(Extent.of(span))
        if fit <= -_REACH:
            continue
        tail = text[span.end : line.end].partition("\t")[0]
        opens_cell = text[span.start - 1] != " "
        if _PENCE.search(span.text):
            stands_alone = (opens_cell or fit > 0) and (header.ends_in_words or not _PROSE.search(tail))
        else:
            stands_alone = opens_cell and not tail and fit > 0 and len(span.text) < 10
        if stands_alone and (column.extent not in nearest or fit > nearest[column.extent][0]):
            nearest[column.extent] = (fit, column.holds, amount)
    return [(holds, amount) for _, holds, amount in nearest.values()]


def by_place(line: Span) -> Placed:
    """Of the amounts that end a line, the last of several is the balance."""
    text = line.page.text
    ending: list[Amount] = []
    end = line.end
    for amount in reversed(find_amounts(line)):
        gap = text[amount.span.end : end]
        lead = text[line.start : amount.span.start].rpartition("\t")[2]
        in_description = ending and "\t" in gap and _PROSE.search(lead)
        if len(ending) == 3 or in_description or not _FILLER.fullmatch(gap):
            break
        ending.insert(0, amount)
        end = amount.span.start
    if len(ending) < 2:
        return [(Holds.AMOUNT, amount) for amount in ending]
    moved = [amount for amount in ending[:-1] if amount.value][-1:]
    return [*((Holds.AMOUNT, amount) for amount in moved), (Holds.BALANCE, ending[-1])]


def dates_beneath(page: Page, labelled: Container[Span]) -> dict[int, PrintedDate]:
    """The date of each row, where an app sets it under the row and not in a heading over the day's rows."""
    found: dict[int, PrintedDate] = {}
    above: Placed = []
    for row, line in enumerate(page.lines):
        placed, date = by_place(line), date_of(line, None, aligned=False)
        if vocabulary.UNDATED_DAY.fullmatch(line.text) and not (found or above):
            return {}
        if date and not placed and above:
            found[row - 1] = date
        elif date and not found and (placed or not line.text[date.span.end - line.start :].strip()):
            return {}
        above = [] if date else [each for each in placed if each[1].span not in labelled]
    return found if len(found) > 1 else {}


def panes(line: Span) -> Iterator[tuple[PrintedDate, str, Amount]]:
    """The rows of a line that holds several side by side."""
    start = line.start
    for amount in find_amounts(line):
        pane = Span(line.page, start, amount.span.start)
        date = next(filter(None, (_date_at(word, cramped=True) for word in pane.find(_TO_THE_CELL_END, 1))), None)
        start = amount.span.end
        if date and len(_PROSE.findall(text := _without(pane, date))) < 6:
            yield date, text, amount


def words_of(line: Span, date: PrintedDate | None, placed: Placed, header: Header | None) -> str:
    if not placed:
        return _without(line, date)
    first, last = placed[0][1].span, placed[-1][1].span
    before = _without(Span(line.page, line.start, first.start), date)
    if header and header.ends_in_words:
        return f"{before} {_without(Span(line.page, last.end, line.end), date)}".strip()
    return before


def _without(words: Span, date: PrintedDate | None) -> str:
    """Less the row's date, a posting date beside that and the fillers of empty cells."""
    text, kept = words.page.text, words.text
    if date and words.start <= date.span.start and date.span.end <= words.end:
        second = _date_at(Span(words.page, date.span.end + 1, words.end), cramped=False)
        before = text[words.start : date.span.start]
        kept = ("" if _LEAD.fullmatch(before) else before) + text[(second or date).span.end : words.end]
    return " ".join(word for word in kept.split() if word not in _EMPTY_CELLS).strip("- ")
