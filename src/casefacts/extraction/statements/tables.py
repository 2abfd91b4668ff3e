"""Reads the rows of printed tables: under their headings where there are some, else by their place on the line."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from casefacts.domain.pages import Origin, Page, Span
from casefacts.extraction import vocabulary
from casefacts.extraction.amounts import find_amounts
from casefacts.extraction.dates import PrintedDate
from casefacts.extraction.statements import lines
from casefacts.extraction.statements.descriptions import Text, describe
from casefacts.extraction.statements.entries import Entry, Section, entries_of, is_plainly_a_title, title_of
from casefacts.extraction.statements.figures import TOTALS, Figure, Role
from casefacts.extraction.statements.geometry import Extent
from casefacts.extraction.statements.headings import MOVEMENTS, WORD, Header, Headers, Holds, Placed
from casefacts.extraction.statements.lines import MARGIN

_YEAR = re.compile(r"20[0-9]{2}(?![^\t\n])")
_GARBLED_DATE = re.compile(r"(?=[^\t]*[0-9])[^\t]{3,11}\t")
_FORWARDS = (Role.BROUGHT_FORWARD, Role.CARRIED_FORWARD)
# In lines.
_LONGEST_ROW = 6
_TITLE_REACH = 4
# A share of the page's width.
_SAME_LANE = 0.012


def read_tables(headers: Headers, figures: Sequence[Figure], *, aligned: bool = True) -> list[Entry]:
    """Without `aligned`, headings are not trusted to stand over their columns."""
    reader = _Reader({figure.place: figure for figure in figures if figure.role not in TOTALS}, aligned)
    for page in headers:
        reader.read(page, headers[page])
    describe(reader.runs)
    for entry in reader.entries:
        if entry.place.page in reader.staggered:
            entry.doubt = "the picture's lines are uneven, so the date and description may be a neighbouring row's"
    headed = [entry for entry in reader.entries[reader.before_headings or 0 :] if not entry.section.aside]
    return headed or [entry for entry in reader.entries if not entry.section.aside]


@dataclass
class _Reader:
    labelled: Mapping[Span, Figure]
    aligned: bool
    entries: list[Entry] = field(default_factory=list)
    runs: list[list[Entry | Text]] = field(default_factory=lambda: [[]])
    """The table's lines, divided wherever something interrupts it."""
    before_headings: int | None = None
    header: Header | None = None
    section: Section = field(default_factory=Section)
    title: Section | None = None
    """A section that begins if headings or a row follow soon."""
    title_has_total: bool = False
    since_title: int = 0
    patience: int = 0
    """How many more lines may pass before an amount without a date is no longer taken for a row."""
    last_date: PrintedDate | None = None
    date_above: PrintedDate | None = None
    """From a line without an amount since the last row."""
    year: int | None = None
    lanes: list[float] = field(default_factory=list)
    staggered: set[Page] = field(default_factory=set)
    """Pictures on which a dated line has no amount, as when a curled page puts its amounts a line too low."""

    @property
    def columns(self) -> Header | None:
        return self.header if self.aligned else None

    def read(self, page: Page, headers: Mapping[int, Header]) -> None:
        self._interrupt()
        if self.columns and self.section.balance_heading and self.entries and not self.entries[-1].balance:
            self.patience = _LONGEST_ROW  # The day's rows have yet to reach their balance.
        self.title = self.title if self.title and self.title.sure else None
        count = len(self.entries)
        dated_beneath = {} if self.header or headers else lines.dates_beneath(page, self.labelled)
        for row, line in enumerate(page.lines):
            if row in dated_beneath:
                placed = lines.by_place(line)
                self._row(placed, dated_beneath[row], lines.words_of(line, None, placed, None))
            elif row in headers and row == headers[row].rows[0]:
                self._begin(headers[row], continues=len(self.entries) == count)
            elif page.rows[row] and row not in headers and row - 1 not in dated_beneath:
                self.since_title += 1
                self._line(line)

    def _interrupt(self) -> None:
        if self.runs[-1]:
            self.runs.append([])
        self.patience, self.date_above = 0, None

    def _begin(self, header: Header, continues: bool) -> None:
        self._interrupt()
        if self.before_headings is None:
            self.before_headings = len(self.entries)
        if self.title_has_total:
            self.title = None
        same_table = self.header and [c.holds for c in self.header.columns] == [c.holds for c in header.columns]
        if self.title:
            self.title.sure = True
        if not self._take_title() and not (same_table and (continues or header.all(Holds.BALANCE))):
            self.section = Section()
        if not any(column.holds in MOVEMENTS for column in header.columns):
            self.section = Section(aside=True)
        elif self.section.aside and header.all(Holds.BALANCE) and self.since_title > 1:
            self.section = Section()
        self.section.balance_heading = next((column.heading for column in header.all(Holds.BALANCE)), None)
        self.header, self.patience = header, _LONGEST_ROW

    def _take_title(self) -> bool:
        title, self.title = self.title, None
        if title is None or self.since_title > _TITLE_REACH:
            return False
        if not (self.section.title and title.title.lower().startswith(self.section.title.lower())):
            title.balance_heading, self.section = self.section.balance_heading, title
            self.last_date = self.last_date if title.balance_heading else None
        return True

    def _line(self, line: Span) -> None:
        if self.header and self.header.has_panes and self._panes(line):
            return
        line = lines.within(line, self.columns) if self.columns else line
        date = self._date(line)
        placed = lines.by_column(line, self.columns, bare=bool(date)) if self.columns else lines.by_place(line)
        text, title = lines.words_of(line, date, placed, self.columns), (self.title or self.section).title
        figure = next((self.labelled[a.span] for _, a in placed if a.span in self.labelled), None)
        if figure and (figure.label.start < placed[0][1].span.start or figure.label.row != line.row):
            self._balance_line(figure, date)
        elif not placed and vocabulary.UNDATED_DAY.fullmatch(text):
            self.last_date, self.date_above, self.patience = None, None, _LONGEST_ROW
            self.runs[-1].append(Text(line, "", dated=True))
        elif date is None and placed and vocabulary.CARD_INTEREST.match(text) and "interest" in title.lower():
            for entry in self._row(placed, None, text):
                entry.date, entry.at_close = None, True
        elif date is None and placed and self._has_garbled_date(line):
            self.last_date = self.date_above = None
            self._row(placed, None, text)
        elif (date is None and self._interrupts(line, text)) or (placed and vocabulary.TOTAL.fullmatch(text)):
            self._interrupt()
        elif placed and (date or self._goes_on(placed)):
            self._row(placed, date, text)
        elif date or self.patience:
            self._text(line, "" if placed else text, date)

    def _date(self, line: Span) -> PrintedDate | None:
        column = next(iter(self.header.all(Holds.DATE)), None) if self.header else None
        year = _YEAR.match(line.page.text, line.start, line.end)
        if column and year and Extent.of(Span(line.page, *year.span())).overlap(column.extent) > 0:
            self.year = int(year[0])
        date = lines.date_of(line, column, self.aligned)
        if date is None and column and self.last_date and self.patience:
            date = lines.day_of(line, column, self.last_date)
        return date._replace(year=self.year) if date and self.year and not date.year else date

    def _has_garbled_date(self, line: Span) -> bool:
        garbled = self.patience and self.columns and _GARBLED_DATE.match(line.text) and not _YEAR.match(line.text)
        return bool(garbled and self.last_date and self._at_the_margin(line))

    def _interrupts(self, line: Span, text: str) -> bool:
        """Whether the line is a total, a title or a note."""
        if vocabulary.TOTAL.match(text):
            self.title = None
            if self.section.title and not self.section.aside:
                self.section = Section(balance_heading=self.section.balance_heading)
            return True
        if not WORD.search(text) or _YEAR.match(line.text):
            return False
        if not (self._at_the_margin(line) or (not self.section.balance_heading and is_plainly_a_title(line.text))):
            return False
        if title := title_of(line):
            self.title, self.since_title = title, 0
            ends = line.start + len(title.title) + 4
            self.title_has_total = any(amount.span.start < ends for amount in find_amounts(line))
            return True
        return bool(self.columns and self.columns.columns[0].holds is Holds.DATE)

    def _at_the_margin(self, line: Span) -> bool:
        """Whether it starts where dates do. Away from a table's rows, a title may be anywhere."""
        if not self.patience:
            return True
        if self.columns:
            first = self.columns.columns[0]
            last = self.last_date.span if self.last_date else None
            in_this_table = last and last.page is line.page and last.row >= self.columns.rows[0]
            left = Extent.of(last).left if last and in_this_table else first.extent.left
            return first.holds is Holds.DATE and Extent.of(line).left < left + MARGIN
        return bool(self.last_date and Extent.of(line).left < Extent.of(self.last_date.span).left + MARGIN)

    def _goes_on(self, placed: Placed) -> bool:
        """Whether a line without a date is a row all the same."""
        above, currency = self.entries[-1].amount if self.entries else None, placed[-1][1].currency
        if above and above.currency and currency and currency is not above.currency:
            return False
        run = self.runs[-1]
        if self.columns or self.date_above or (run and isinstance(run[-1], Text) and run[-1].dated):
            return bool(self.patience)
        edge = Extent.of(placed[-1][1].span).right
        return bool(self.patience) and any(abs(edge - lane) < _SAME_LANE for lane in self.lanes)

    def _text(self, line: Span, text: str, date: PrintedDate | None) -> None:
        run = self.runs[-1]
        if text.upper() == "CR" and run and isinstance(run[-1], Entry):
            run[-1].holds = Holds.IN
        elif date or WORD.search(text) or len(text) > 1:
            run.append(Text(line, text, dated=date is not None))
        self.date_above = date or self.date_above
        self.patience = _LONGEST_ROW if date and (self.patience or len(text) < 40) else max(self.patience - 1, 0)

    def _balance_line(self, figure: Figure, date: PrintedDate | None) -> None:
        in_table = self.patience or date
        self._interrupt()
        if figure.role in _FORWARDS:
            self.entries.append(Entry(figure.place, self.section, balance=figure.amount, date=date))
        if in_table and figure.role not in (Role.CLOSING, Role.CARRIED_FORWARD):
            self.last_date, self.patience = date or self.last_date, _LONGEST_ROW

    def _row(self, placed: Placed, date: PrintedDate | None, text: str) -> list[Entry]:
        if not (self.header or self.runs[-1] or WORD.search(text)):
            return []
        mid_table = self.columns or (self.entries and self.entries[-1].place.page is placed[0][1].span.page)
        if date and self.date_above and mid_table and date.span.page.origin is Origin.OCR:
            self.staggered.add(date.span.page)
        self._take_title()
        self.last_date = date or self.date_above or self.last_date
        self.patience, self.date_above = _LONGEST_ROW, None
        entries = entries_of(placed, self.section)
        for entry in entries:
            entry.date, entry.borrows_date, entry.description = self.last_date, date is None, text
            entry.lane = 0.0 if self.columns else self._lane(entry.place)
            if entry.balance and not self.columns:
                self._lane(entry.balance.span)
        self.entries += entries
        self.runs[-1] += entries
        return entries

    def _lane(self, place: Span) -> float:
        edge = Extent.of(place).right
        lane = next((lane for lane in self.lanes if abs(edge - lane) < _SAME_LANE), None)
        if lane is None:
            self.lanes.append(edge)
        return lane or edge

    def _panes(self, line: Span) -> bool:
        count = len(self.entries)
        for date, text, amount in lines.panes(line):
            if amount.span in self.labelled:
                break
            for entry in self._row([(Holds.AMOUNT, amount)], date, text):
                entry.lane = self._lane(amount.span)
            self._interrupt()
        return len(self.entries) > count
