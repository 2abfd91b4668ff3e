"""The opening and closing balances, each with the arithmetic that speaks for or against it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

from casefacts.domain.facts import Field
from casefacts.domain.pages import Origin, Page
from casefacts.extraction import vocabulary
from casefacts.extraction.amounts import find_amounts
from casefacts.extraction.dates import date_at
from casefacts.extraction.proposals import Paper, Proposal, Sum
from casefacts.extraction.statements.entries import Account
from casefacts.extraction.statements.figures import Figure, Role
from casefacts.extraction.statements.geometry import position
from casefacts.extraction.statements.ledger import REVERSED, Ledger, Stretch, settle
from casefacts.extraction.statements.periods import Calendar, calendar_of
from casefacts.extraction.statements.signs import Movement
from casefacts.extraction.statements.summary import summary_of

_PAGE_NUMBER = re.compile(r"page:? ?([0-9]{1,3}) ?(?:of|/) ?([0-9]{1,3})\b", re.IGNORECASE)
_A_DAYS_ROWS = 12
_FULL_PAGE = 0.7


class Settled:
    """An account with its period and the reading that adds up best."""

    def __init__(self, account: Account, paper: Paper) -> None:
        self.account, self.calendar = account, calendar_of(account, paper)
        self._openings, self._closings = _ends_of(account, self.calendar)
        self.ledger = ledger = settle(account, self.calendar, self._openings, self._closings)
        self.closing_field = Field.BALANCE_OWED if account.is_card else Field.CLOSING_BALANCE
        self.checked = self._without_other_moments(ledger)
        """The ledger, less any check against a balance that belongs to another moment."""
        self.summary = summary_of(account, self._openings, self._closings, ledger.owed)
        if not (account.has_rows or account.has_table or missing_pages(account.pages)):
            # A summary that never claimed to list the rows.
            self.checked = replace(self.checked, stretches=[])

    def proposals(self) -> Iterator[Proposal]:
        ledger = self.checked
        if not self.account.is_card:
            for figure in self._openings:
                yield self._labelled(Field.OPENING_BALANCE, figure, ledger.opening, ledger.stretches[:1])
        for figure in self._closings:
            yield self._labelled(self.closing_field, figure, ledger.closing, ledger.stretches[-1:])
        if ledger.closing and ledger.stretches and not (ledger.stretches[-1].holds or ledger.stretches[-1].rows):
            if running := self._last_running_balance():
                yield replace(running, doubt="it is the last running balance, but another is called the closing one")
        elif ledger.closing is None and (running := self._last_running_balance()):
            yield running
        elif not (self._closings or self.account.is_card):
            for figure in self.account.labelled(Role.AVAILABLE)[:1]:
                doubt = "an available balance can include an overdraft and leave out pending payments"
                yield self._proposal(self.closing_field, figure, (), doubt)

    def problems(self) -> Iterator[str]:
        if self.summary and not self.summary.holds:
            yield f"Page {self.summary.terms[0].place.page.number}: the figures in the summary do not add up."
        for chosen, rivals in ((self.checked.opening, self._openings), (self.checked.closing, self._closings)):
            if chosen and (other := next((rival for rival in rivals if self._contradicts(rival, chosen)), None)):
                where = f"Page {other.label.page.number}, line {other.label.row + 1}"
                yield f"{where}: this balance is printed elsewhere as {chosen.amount.span.text}."

    def _contradicts(self, rival: Figure, chosen: Figure) -> bool:
        """Not if it is the balance of a card's rewards, or the one that opens or closes an inner page."""
        if rival.role is Role.BALANCE or self.account.is_card or self._value(rival) == self._value(chosen):
            return False
        running = (balance.value for balance in self.account.balances)
        return rival.label.page is chosen.label.page or rival.amount.value not in running

    def _value(self, figure: Figure) -> Decimal:
        return figure.term(self.checked.owed).value

    def _without_other_moments(self, ledger: Ledger) -> Ledger:
        """A balance "on" the first day can include that day's rows, and a download's is that of the day it was made."""
        stretches = ledger.stretches
        on_a_day = ledger.opening and ledger.opening.role is Role.BALANCE and stretches and not stretches[0].holds
        if on_a_day and any(stretch.end.value == stretches[0].start.value for stretch in stretches[:_A_DAYS_ROWS]):
            self._openings = []
            ledger = replace(ledger, opening=None, stretches=stretches[1:], loose=ledger.loose + stretches[0].rows)
        stretches = ledger.stretches
        undated = ledger.closing and ledger.closing.role is Role.BALANCE and not ledger.closing.date
        if self.account.exported and undated and stretches and not (stretches[-1].holds or stretches[-1].rows):
            self._closings = []
            ledger = replace(ledger, closing=None, stretches=stretches[:-1])
        return ledger

    def _labelled(self, field: Field, figure: Figure, chosen: Figure | None, nearest: Sequence[Stretch]) -> Proposal:
        sums = []
        ledger, summary = self.checked, self.summary
        if chosen and self._value(chosen) == self._value(figure):
            sums += [self._sum(stretch) for stretch in nearest if stretch.rows or self.account.has_rows]
        elif nearest and nearest[0].holds:
            return self._proposal(field, figure, (), "the rows give another")
        end = summary and (summary.terms[0] if field is Field.OPENING_BALANCE else summary.total)
        if summary and end and end.value == self._value(figure):
            sums.append(summary)
        # Either proof is enough: rows that were not read take nothing from a summary that adds up.
        holding = [total for total in sums if total.holds]
        doubt = REVERSED if ledger.reversed else None
        if figure.role is Role.BROUGHT_FORWARD and 1 in missing_pages(self.account.pages):
            doubt = "it is brought forward from a page that is missing"
        if field is not Field.OPENING_BALANCE and not holding and self._predates_the_rows(figure):
            doubt = "it is dated before the last row"
        if not (holding or self.account.is_card) and figure.label.text.lower() == "total balance":
            doubt = "it may be the total of several accounts"
        may_head_a_column = figure.label.text.lower() == "balance" and figure.label.row < figure.place.row
        if not holding and may_head_a_column and len(find_amounts(figure.place.line)) > 1:
            doubt = "it may be one row's balance, and not the latest"
        return self._proposal(field, figure, holding or sums, doubt)

    def _predates_the_rows(self, figure: Figure) -> bool:
        (day,), last = self.calendar.dates([figure.date]), self.checked.last
        return bool(day and last and last.date and day < last.date)

    def _sum(self, stretch: Stretch) -> Sum:
        ledger = self.checked
        if ledger.opening and ledger.closing and not ledger.breaks:
            whole = ledger.stretches[0]._replace(rows=ledger.rows, end=ledger.stretches[-1].end)
            rows = f"{ledger.proved} row{'s' * (ledger.proved != 1)}"
            return whole.summed(f"opening balance plus {rows} equals closing balance")
        return stretch.summed("this balance fits the rows next to it")

    def _last_running_balance(self) -> Proposal | None:
        """Where no figure is called the closing balance."""
        ledger, latest = self.checked, self.checked.latest_balance
        if latest is None or (amount := latest.entry.balance) is None:
            return None
        labels = (figure.label for figure in self.account.labelled(Role.CARRIED_FORWARD) if figure.amount == amount)
        label = next(labels, latest.entry.section.balance_heading)
        sums = [self._sum(stretch) for stretch in ledger.stretches[-1:] if stretch.end.place == amount.span]
        figure = Figure(Role.BALANCE, label or amount.span, amount)
        return replace(self._proposal(self.closing_field, figure, sums, self._unfinished(latest)), label=label)

    def _unfinished(self, last: Movement) -> str | None:
        """Why the last balance in the file may not be the statement's last."""
        ledger, account, end = self.checked, self.account, self.calendar.end
        if ledger.reversed:
            return REVERSED
        if account.exported:
            in_order = ledger.proved or (ledger.last and ledger.last.date)
            return None if in_order else "the rows have no dates to show which is the latest"
        if ledger.last is not last:
            return "rows follow it"
        if missing_pages(account.pages):
            return "pages of the statement are missing"
        page, line = last.entry.place.page, last.entry.place.line
        if page.origin is Origin.OCR and any(map(date_at, page.lines[line.row + 1 :][:3])):
            return "a dated line follows it whose amounts could not be read"
        # A table goes on to another page only when it has filled this one.
        is_full = page.origin is not Origin.TEXT_LAYER or line.box.bottom > _FULL_PAGE
        goes_on = is_full and vocabulary.GOES_ON.search(page.text, line.start)
        days = [entry.date for entry in (last, *ledger.rows[-1:]) if entry.date]
        # With no period stated, a statement runs to the end of a month.
        reaches_the_end = days and ((end.date - days[0]).days <= 1 if end else (days[0] + timedelta(1)).day == 1)
        return "the statement may go on to another page" if goes_on and not reaches_the_end else None

    def _may_be_a_debt(self) -> bool:
        account = self.account
        if account.is_card or account.exported or account.labelled(Role.TOTAL_DEBT):
            return False
        for figure in self._openings[:1]:
            above = figure.label.page.lines[max(figure.label.row - 3, 0) : figure.label.row + 1]
            titles = [line.text for line in above if line.text.count(" ") < 8 and not find_amounts(line)]
            if any(map(vocabulary.BORROWING.search, titles)):
                return True
        text = account.pages[0].text
        starts = (entry.date.span if entry.date else entry.place for entry in account.entries[:1])
        end = next((start.line.start for start in starts if start.page is account.pages[0]), None)
        return bool(vocabulary.OWING.search(text[:end])) and not vocabulary.BANKING.search(text)

    def _proposal(self, field: Field, figure: Figure, sums: Sequence[Sum], doubt: str | None) -> Proposal:
        value, amount = self._value(figure), figure.amount
        value, printed = (-value, amount.owed) if field is Field.BALANCE_OWED else (value, amount.value)
        if not doubt and self._may_be_a_debt():
            doubt = "the paper may be a creditor's statement, on which a balance is money owed"
        if not doubt and value < 0 and field is Field.BALANCE_OWED and self.account.exported and not sums:
            doubt = "it shows the card in credit, but some banks' downloads give what is owed with this sign"
        reversed_by = (figure.qualifier or figure.label) if value != printed else None
        return Proposal(field, value, amount.span, figure.label, tuple(sums), doubt, reversed_by)


def missing_pages(pages: Sequence[Page]) -> list[int]:
    """By the statement's own numbering. Unnumbered pages at the front are taken for its first."""
    found = [match for page in pages if (match := _PAGE_NUMBER.search(page.text))]
    if not found:
        return []
    seen, unnumbered = {int(match[1]) for match in found}, len(pages) - len(found)
    return [number for number in range(1, int(found[0][2]) + 1) if number not in seen][unnumbered:]


def _ends_of(account: Account, calendar: Calendar) -> tuple[list[Figure], list[Figure]]:
    """The figures that could be the opening balance and the closing one, likeliest first."""
    plain = account.labelled(Role.BALANCE)
    dated = [(day, figure) for figure in plain for day in calendar.dates([figure.date]) if day]
    first = min((day for day, _ in dated), default=None)
    last = max((day for day, _ in dated), default=None)
    first_row = next((entry.place.row_key for entry in account.entries if entry.amount), None)
    heads_table = any((figure.label.page.number, figure.label.row + 1) == first_row for _, figure in dated)
    if first == last and not (heads_table or (calendar.start and calendar.start.date == first)):
        first = None
    earliest = [figure for day, figure in dated if day == first]
    latest = [figure for day, figure in dated if day == last != first]
    undated = [figure for figure in plain if figure.date is None or not dated]
    # A qualified label, such as "Account balance", says more than "Balance".
    undated.sort(key=lambda figure: figure.label.text.lower() in ("balance", "total balance"))
    openings = account.labelled(Role.OPENING) or _first_brought_forward(account) or earliest
    return openings, account.labelled(Role.CLOSING) or latest or undated


def _first_brought_forward(account: Account) -> list[Figure]:
    brought = account.labelled(Role.BROUGHT_FORWARD)
    first = next(iter(account.entries), None)
    # A lone word could be a payee's name, so it counts only by a first balance that has no amount.
    if not brought and first and first.balance and not first.amount:
        brought = [Figure(Role.BROUGHT_FORWARD, at, first.balance) for at in first.place.line.find(vocabulary.FORWARD)]
    if not brought or not (rows := account.transactions):
        return brought[:1]
    before = [figure for figure in brought if position(figure.place) < position(rows[0].place)]
    return before[:1] or [figure for figure in brought if position(figure.place) > position(rows[-1].place)]
