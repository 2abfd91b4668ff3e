"""Downloads: CSV, Excel and OFX files, whose columns are known by their headings or else by what they hold."""

import datetime
import re
from collections import defaultdict
from collections.abc import Sequence

from casefacts.domain.facts import Field
from casefacts.domain.money import Currency
from casefacts.domain.pages import LeftOut, Page, Span
from casefacts.extraction.amounts import find_amounts
from casefacts.extraction.dates import DateOrder, PrintedDate, find_dates
from casefacts.extraction.identity import currency_named
from casefacts.extraction.proposals import Proposal
from casefacts.extraction.statements import vocabulary
from casefacts.extraction.statements.entries import Account, Entry, Section
from casefacts.extraction.statements.export_columns import SERIAL, Layout, Record, amount_in, layout_of, records_of
from casefacts.extraction.statements.export_states import Leg, strange_states, why_unbooked
from casefacts.extraction.statements.figures import Figure, Role, find_figures
from casefacts.extraction.statements.geometry import Extent
from casefacts.extraction.statements.headings import Holds

_BLOCK = re.compile(
    r"^Date:\s*(?P<date>.+)\n+Description:\s*(?P<details>.*)\n+Amount:\s*(?P<amount>.+)(?:\n+Balance:\s*(?P<balance>.+))?",
    re.MULTILINE | re.IGNORECASE,
)
_ENDS = (Role.OPENING, Role.CLOSING, Role.BROUGHT_FORWARD, Role.CARRIED_FORWARD)
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_MOST_NAMED, _LONGEST_QUOTE = 3, 160


def read_export(page: Page) -> list[Account]:
    """An account for each account number, product and currency in the table."""
    records = records_of(page)
    layout = layout_of(records)
    if layout is None:
        return []
    headed = {layout.first_row - 1: Extent(0, 1)} if layout.headings else {}
    figures = [figure for figure in find_figures(page, headed) if _is_a_label(figure, layout)]
    rows = records[layout.first_row :]
    figures += [
        Figure(role, layout.headings[column], amount)
        for column, role in layout.ends.items()
        for record in rows
        if record and (amount := amount_in(record, column))
    ]
    labelled = {figure.place.row for figure in figures}
    mixed = len({amount.currency for record in rows if record for amount in layout.amounts(record)} - {None}) > 1
    groups: dict[tuple[str, Currency | None], list[Leg]] = defaultdict(list)
    for row, record in enumerate(rows, layout.first_row):
        for view in layout.views(record) if record and row not in labelled else ():
            groups[view.text(record, view.account_keys), _currency(record, view, mixed)].append((record, view))
    accounts = [_account(page, group, currency) for (_, currency), group in groups.items()]
    unused = [each for account in accounts if not (account.entries or account.problems) for each in account.left_out]
    accounts = [account for account in accounts if account.entries or account.problems]
    if len(accounts) <= 1:
        accounts = accounts or [Account([page.whole], exported=True)]
        accounts[0].figures = figures
    accounts[0].left_out += unused
    title = Span(page, 0, page.line_starts[layout.first_row])
    amounts = [entry.amount for account in accounts for entry in account.entries if entry.holds is Holds.AMOUNT]
    has_signs = len(layout.movements) == 1 and any(amount and amount.value < 0 for amount in amounts)
    for account in accounts:
        repaid = any(vocabulary.CARD_THANKS.search(entry.description) for entry in account.entries)
        has_balances = any(entry.balance for entry in account.entries)
        named = vocabulary.CARD_EXPORT.search(title.text)
        account.is_card = bool(vocabulary.CARD_TITLE.search(title.text) or ((repaid or named) and not has_balances))
        # OFX always gives signs, and a ledger balance.
        account.has_signs = has_signs or any("ledger" in figure.label.text.lower() for figure in figures)
        _doubt_unexplained_signs(account, stated=bool(figures))
    return accounts


def read_blocks(pages: Sequence[Page]) -> list[Account]:
    """A text download in which each transaction is a block of labelled lines."""
    account = Account([page.whole for page in pages], exported=True)
    section = Section()
    for page, match in [(each, match) for each in pages for match in each.whole.matches(_BLOCK)]:
        if amounts := find_amounts(Span(page, *match.span("amount"))):
            date = next(iter(find_dates(Span(page, *match.span("date")))), None)
            balance = next(iter(find_amounts(Span(page, *match.span("balance")))), None) if match["balance"] else None
            section.balance_heading = section.balance_heading or (balance and balance.span.line)
            details = " ".join(match["details"].split())
            entry = Entry(amounts[0].span, section, amounts[0], Holds.AMOUNT, balance, date, description=details)
            account.entries.append(entry)
    return [account] if account.entries else []


def _is_a_label(figure: Figure, layout: Layout) -> bool:
    row = figure.label.row
    return row < layout.first_row or (figure.role in _ENDS and row == figure.place.row)


def _account(page: Page, legs: Sequence[Leg], currency: Currency | None) -> Account:
    """Each row gives entries, or is left out with its reason."""
    account = Account([page.whole], exported=True, currency=currency)
    first, layout = legs[0]
    section = Section()
    if layout.headings and layout.balance is not None:
        section.balance_heading = layout.headings[layout.balance]
    date: PrintedDate | None = None
    unread, undated = list[Span](), list[Span]()
    strange = strange_states(legs)
    for (record, view), unbooked in zip(legs, why_unbooked(legs), strict=True):
        cell = record[view.date]
        printed = next(iter(find_dates(cell)), None) or _serial_date(cell)
        description = _description([record[n].text for n in view.details])
        if unbooked or not (printed or _is_undated_row(record, view, description)):
            account.left_out.append(_left_out(cell, unbooked or "it is not a transaction"))
            continue
        date = printed or (None if cell.text else date)
        unclear = _unclear(record, view, description)
        unread += unclear
        if cell.text and not printed:
            undated.append(cell)
        entries = _entries(record, view, section)
        if unclear or not entries:
            account.left_out.append(_left_out(cell, "its amount is not clear" if unclear else "its amount is nothing"))
        for entry in entries:
            entry.date, entry.borrows_date = date, not cell.text
            entry.description += description
            if (state := view.state(record)) in strange and not entries[-1].balance:
                entry.doubt = f"its status, “{state[:30]}”, does not show whether the money moved"
            account.entries.append(entry)
    account.problems = _problems(unread, undated)
    if layout.reference is not None and (number := first[layout.reference]).text:
        label = layout.headings[layout.reference]
        account.reference = Proposal(Field.REFERENCE, number.text.lstrip("'"), number, label, item="account number")
    return account


def _currency(record: Record, layout: Layout, mixed: bool) -> Currency | None:
    """A code that is no country's, such as a crypto coin's, must not fall back on the client's own currency."""
    named = layout.text(record, [layout.currency])
    if named and not vocabulary.EMPTY.fullmatch(named):
        return currency_named(named) or Currency.XXX
    return next((amount.currency for amount in layout.amounts(record)), None) if mixed else None


def _left_out(cell: Span, reason: str) -> LeftOut:
    line = cell.line
    return LeftOut(reason, " ".join(line.text.split())[:_LONGEST_QUOTE], line.row + 1, page=cell.page.number)


def _unclear(record: Record, layout: Layout, description: str) -> list[Span]:
    cells = [record[n] for n in layout.movements]
    if not any(re.search("[0-9]", cell.text) for cell in cells) and not _states_a_balance(layout, description):
        return [next((cell for cell in cells if cell.text), cells[0])]
    return [
        record[n]
        for n in layout.movements
        if not vocabulary.EMPTY.fullmatch(record[n].text) and not amount_in(record, n)
    ]


def _problems(unread: Sequence[Span], undated: Sequence[Span]) -> list[str]:
    return [
        f"Row {cell.row + 1}: “{cell.text[:30]}” is not a clear amount, so the row is left out. "
        "Write it as, for example, 1234.50 and add the file again."
        for cell in unread[:_MOST_NAMED]
    ] + [
        f"Row {cell.row + 1}: “{cell.text[:30]}” is not a date. Write it as YYYY-MM-DD and add the file again."
        for cell in undated[:_MOST_NAMED]
    ]


def _states_a_balance(layout: Layout, description: str) -> bool:
    """Whether a row may rightly have no amount. No later balance would show that the oldest row had lost one."""
    return layout.balance is not None and (not description or bool(vocabulary.BALANCE_ROW.search(description)))


def _serial_date(cell: Span) -> PrintedDate | None:
    """A spreadsheet's count of days, saved without its format."""
    if not SERIAL.fullmatch(cell.text):
        return None
    day = _SPREADSHEET_EPOCH + datetime.timedelta(int(cell.text[:5]))
    return PrintedDate(cell, day.month, day.day, day.year, DateOrder.MONTH_FIRST)


def _is_undated_row(record: Record, layout: Layout, description: str) -> bool:
    """A row whose date is left out or is unreadable, as against a total, a footer or the headings again."""
    cell = record[layout.date].text
    if not description or any(vocabulary.TOTAL.match(other.text) for other in record):
        return False
    return (not cell or bool(re.search("[0-9]", cell))) and bool(layout.amounts(record))


def _entries(record: Record, layout: Layout, section: Section) -> list[Entry]:
    balance, fee, net = (amount_in(record, column) for column in (layout.balance, layout.fee, layout.net))
    entries = []
    for number, holds in layout.movements.items():
        if (amount := amount_in(record, number)) and amount.value:
            way = layout.direction(record) if holds is Holds.AMOUNT and amount.value > 0 else None
            entries.append(Entry(amount.span, section, amount, way or holds, lane=number))
    gross = sum(entry.amount.value for entry in entries if entry.amount)
    within = fee and net and (net.value == gross or (fee.value < 0 and net.value > gross))
    if fee and fee.value and not within:
        # A refund can bring its fee back.
        way = Holds.IN if net and entries and layout.way is None and net.value > gross else Holds.OUT
        entries.append(Entry(fee.span, section, fee._replace(value=abs(fee.value)), way, description="Fee for "))
    if balance:
        entries = entries or [Entry(balance.span, section)]
        entries[-1].balance = balance
    return entries


def _description(texts: Sequence[str]) -> str:
    texts = list(dict.fromkeys(text.lstrip("'") for text in texts))
    return " ".join(text for text in texts if text and not any(text != other and text in other for other in texts))


def _doubt_unexplained_signs(account: Account, stated: bool) -> None:
    """Without a balance or a word to say so, mostly positive rows could be savings, or purchases on a card."""
    rows = [entry for entry in account.entries if entry.amount and entry.holds is Holds.AMOUNT]
    if account.is_card or stated or any(entry.balance for entry in account.entries):
        return
    inward = [entry for entry in rows if entry.amount and entry.amount.value > 0 and not entry.amount.mark]
    unexplained = [entry for entry in inward if not vocabulary.USUALLY_IN.search(entry.description)]
    if len(rows) > 2 and len(unexplained) > 0.6 * len(rows):
        for entry in rows:
            entry.doubt = "the file does not show whether a positive amount is money in or money out"
