"""Downloads: CSV, Excel and OFX files, whose columns are known by their headings or else by what they hold."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from casefacts.domain.facts import Field
from casefacts.domain.money import ZERO, Currency
from casefacts.domain.pages import LeftOut, Page, Span
from casefacts.extraction import vocabulary
from casefacts.extraction.amounts import find_amounts
from casefacts.extraction.dates import PrintedDate
from casefacts.extraction.identity import currency_named
from casefacts.extraction.proposals import Proposal
from casefacts.extraction.statements.entries import Account, Entry, Section, entries_of
from casefacts.extraction.statements.export_columns import Leg, amount_in, date_in, table_of
from casefacts.extraction.statements.figures import Figure, Role, find_figures
from casefacts.extraction.statements.geometry import Extent
from casefacts.extraction.statements.headings import MOVEMENTS, Holds

_BLOCK = re.compile(
    r"^Date:\s*(?P<date>.+)\n+Description:\s*(?P<details>.*)\n+Amount:\s*(?P<amount>.+)(?:\n+Balance:\s*(?P<balance>.+))?",
    re.MULTILINE | re.IGNORECASE,
)
_BLOCK_AMOUNTS = (Holds.AMOUNT, Holds.BALANCE)
_UNREAD = "is not a clear amount, so the row is left out. Write it as, for example, 1234.50"
_UNDATED = "is not a date. Write it as YYYY-MM-DD"
_ENDS = (Role.OPENING, Role.CLOSING, Role.BROUGHT_FORWARD, Role.CARRIED_FORWARD)
_STATES = ("state", "impact")
_MOST_NAMED, _LONGEST_QUOTE = 3, 160


def read_export(page: Page) -> list[Account]:
    """An account for each account number, product and currency in the table."""
    if not (table := table_of(page)):
        return []
    headings, legs = table
    first_row = headings.record[0].row + 1 if headings.record else legs[0].record[0].row
    found = find_figures(page, {first_row - 1: Extent(0, 1)} if headings.record else {})
    figures = [f for f in found if f.label.row < first_row or (f.role in _ENDS and f.label.row == f.place.row)]
    for end, role in (("opening", Role.OPENING), ("closing", Role.CLOSING)):
        figures += [Figure(role, headings.cells(end)[0], amount) for leg in legs if (amount := leg.amount(end))]
    labelled = {figure.place.row for figure in figures}
    mixed = len({amount.currency for leg in legs for _, amount in leg.movements} - {None}) > 1
    groups: dict[tuple[Currency | None, *tuple[str, ...]], list[Leg]] = defaultdict(list)
    for leg in (leg for leg in legs if leg.record[0].row not in labelled):
        groups[_currency(leg, mixed), *(cell.text for cell in leg.cells("account_key"))].append(leg)
    every = [_account(page, group, headings, key[0]) for key, group in groups.items()]
    accounts = [account for account in every if account.entries or account.problems] or [_account(page, [], headings)]
    accounts[0].left_out += [each for one in every if not (one.entries or one.problems) for each in one.left_out]
    title = page.text[: page.line_starts[first_row]]
    # A row that is left out still shows how the file marks money out.
    minus = (leg for leg in legs if any(holds is Holds.AMOUNT and one.value < 0 for holds, one in leg.movements))
    has_signs = len(headings.columns[Holds.AMOUNT]) == 1 and any(date_in(leg.cells(Holds.DATE)[0]) for leg in minus)
    for account in accounts:
        account.figures = figures if len(accounts) == 1 else []
        repaid = any(vocabulary.CARD_THANKS.search(entry.description) for entry in account.entries)
        named = (repaid or vocabulary.CARD_EXPORT.search(title)) and not account.balances
        account.is_card = bool(named or vocabulary.CARD_TITLE.search(title))
        # OFX always gives signs, and a ledger balance.
        account.has_signs = has_signs or any("ledger" in figure.label.text.lower() for figure in figures)
        if not (account.is_card or figures or account.balances):
            _doubt_unexplained_signs(account)
    return accounts


def read_blocks(pages: Sequence[Page]) -> list[Account]:
    """A text download in which each transaction is a block of labelled lines."""
    account, section = Account([page.whole for page in pages], exported=True), Section()
    for page, match in ((each, match) for each in pages for match in each.whole.matches(_BLOCK)):
        found = ((holds, find_amounts(Span(page, *match.span(holds)))) for holds in _BLOCK_AMOUNTS if match[holds])
        for entry in entries_of([(holds, amounts[0]) for holds, amounts in found if amounts], section):
            entry.date, entry.description = date_in(Span(page, *match.span("date"))), " ".join(match["details"].split())
            section.balance_heading = section.balance_heading or (entry.balance and entry.balance.span.line)
            account.entries.append(entry)
    return [account] if account.entries else []


def _account(page: Page, legs: Sequence[Leg], headings: Leg, currency: Currency | None = None) -> Account:
    """Each row gives entries, or is left out with its reason."""
    account = Account([page.whole], exported=True, currency=currency)
    section = Section(balance_heading=next(iter(headings.cells(Holds.BALANCE)), None))
    date: PrintedDate | None = None
    unread, undated = list[Span](), list[Span]()
    strange = _strange_states(legs)
    for leg, unbooked in zip(legs, _why_unbooked(legs, headings), strict=True):
        cell, description = leg.cells(Holds.DATE)[0], _description(leg)
        printed = date_in(cell)
        if unbooked or not (printed or (description and _is_undated_row(leg))):
            account.left_out.append(_left_out(cell, unbooked or "it is not a transaction"))
            continue
        date = printed or (None if cell.text else date)
        unread += (unclear := _unclear(leg, description))
        if cell.text and not printed:
            undated.append(cell)
        entries = _entries(leg, section, description)
        if unclear or not entries:
            account.left_out.append(_left_out(cell, "its amount is not clear" if unclear else "its amount is nothing"))
        for entry in entries:
            entry.date, entry.borrows_date = date, not cell.text
            if (state := leg.text(*_STATES)) in strange and not entries[-1].balance:
                entry.doubt = f"its status, “{state[:30]}”, does not show whether the money moved"
        account.entries += entries
    account.problems = [
        f"Row {cell.row + 1}: “{cell.text[:30]}” {fault} and add the file again."
        for cells, fault in ((unread, _UNREAD), (undated, _UNDATED))
        for cell in cells[:_MOST_NAMED]
    ]
    if legs and legs[0].text("account_number"):
        number, label = (leg.cells("account_number")[0] for leg in (legs[0], headings))
        account.reference = Proposal(Field.REFERENCE, number.text.lstrip("'"), number, label, item="account number")
    return account


def _currency(leg: Leg, mixed: bool) -> Currency | None:
    """A code that is no country's, such as a crypto coin's, must not fall back on the client's own currency."""
    if not vocabulary.EMPTY.fullmatch(named := leg.text("currency")):
        return currency_named(named) or Currency.XXX
    return next((amount.currency for _, amount in leg.movements), None) if mixed else None


def _left_out(cell: Span, reason: str) -> LeftOut:
    line = cell.line
    return LeftOut(reason, " ".join(line.text.split())[:_LONGEST_QUOTE], line.row + 1, page=cell.page.number)


def _unclear(leg: Leg, description: str) -> list[Span]:
    """Only a balance may have no amount. No later balance would show that the oldest row had lost one."""
    cells = leg.cells(*MOVEMENTS)
    states_a_balance = leg.cells(Holds.BALANCE) and (not description or vocabulary.BALANCE_ROW.search(description))
    if not (states_a_balance or any(re.search("[0-9]", cell.text) for cell in cells)):
        return ([cell for cell in cells if cell.text] or cells)[:1]
    return [cell for cell in cells if not (vocabulary.EMPTY.fullmatch(cell.text) or amount_in(cell))]


def _is_undated_row(leg: Leg) -> bool:
    """A row whose date is left out or is unreadable, as against a total, a footer or the headings again."""
    is_a_total = any(vocabulary.TOTAL.match(cell.text) for cell in leg.record)
    return bool(re.search("^$|[0-9]", leg.text(Holds.DATE)) and leg.movements and not is_a_total)


def _entries(leg: Leg, section: Section, description: str) -> list[Entry]:
    placed, (balance, fee, net) = leg.movements, map(leg.amount, (Holds.BALANCE, Holds.FEE, "net"))
    gross = sum(amount.value for _, amount in placed)
    if fee and not (net and (net.value == gross or (fee.value < 0 and net.value > gross))):
        # A refund can bring its fee back.
        way = Holds.IN if net and gross and not leg.way and net.value > gross else Holds.OUT
        placed.append((way, fee._replace(value=abs(fee.value))))
    entries = entries_of([*placed, (Holds.BALANCE, balance)] if balance else placed, section)
    for entry in entries:
        entry.lane = entry.place.box.right
        entry.description = f"Fee for {description}" if fee and entry.place == fee.span else description
    return entries


def _description(leg: Leg) -> str:
    texts = list(dict.fromkeys(cell.text.lstrip("'") for cell in leg.cells(Holds.DETAILS)))
    return " ".join(text for text in texts if text and not any(text != other and text in other for other in texts))


def _doubt_unexplained_signs(account: Account) -> None:
    """Without a balance or a word to say so, mostly positive rows could be savings, or purchases on a card."""
    rows = [entry for entry in account.transactions if entry.holds is Holds.AMOUNT]
    inward = [entry for entry in rows if entry.amount and entry.value > 0 and not entry.amount.mark]
    unexplained = [entry for entry in inward if not vocabulary.USUALLY_IN.search(entry.description)]
    if len(rows) > 2 and len(unexplained) > 0.6 * len(rows):
        for entry in rows:
            entry.doubt = "the file does not show whether a positive amount is money in or money out"


def _why_unbooked(legs: Sequence[Leg], headings: Leg) -> Iterator[str | None]:
    """Why each row of one account moved no money. Its status is not taken against a balance that it plainly moved."""
    moves = [_move(leg) for leg in legs]
    steps = list(pairwise((n, balance.value) for n, leg in enumerate(legs) if (balance := leg.amount(Holds.BALANCE))))
    # Read oldest first or newest first, whichever explains more of the balance's steps.
    forward = {later for (_, before), (later, after) in steps if moves[later] == after - before}
    backward = {later for (later, after), (_, before) in steps if moves[later] == after - before}
    moved, made = max(forward, backward, key=len), set(moves)
    for number, (leg, move) in enumerate(zip(legs, moves, strict=True)):
        # A payment that was undone stands if the money's return is listed too, or if this is that return.
        returned = -move in made or (move > 0 and "refund" in leg.text(*_STATES).lower())
        yield None if number in moved else next(_reasons(leg, headings, returned), None)


def _strange_states(legs: Sequence[Leg]) -> set[str]:
    """Those of unknown meaning, in a column that is plainly one of statuses."""
    states = {leg.text(*_STATES) for leg in legs} - {""}
    meanings = (vocabulary.BOOKED, vocabulary.NOT_BOOKED, vocabulary.UNDONE)
    known = {state for state in states if any(words.search(state) for words in meanings)}
    return states - known if known else set()


def _reasons(leg: Leg, headings: Leg, returned: bool) -> Iterator[str]:
    for state in leg.cells(*_STATES):
        words = state.text.replace("_", " ")
        if vocabulary.NOT_BOOKED.search(words) or (vocabulary.UNDONE.search(words) and not returned):
            yield f"its status is “{state.text[:30]}”"
    for cell, heading in zip(leg.cells("refusal"), headings.cells("refusal"), strict=True):
        if not vocabulary.NOT_REFUSED.fullmatch(cell.text):
            yield f"it has “{cell.text[:30]}” under “{heading.text}”"
    if any(vocabulary.ONLY_RESERVES.fullmatch(cell.text) for cell in leg.cells(Holds.DETAILS)):
        yield "an authorisation moves no money"
    if (source := leg.text("funding")) and not vocabulary.OWN_FUNDS.search(source) and _move(leg) < 0:
        yield f"it was paid from “{source[:30]}”, and belongs on that account's statement"


def _move(leg: Leg) -> Decimal:
    """Its whole effect on the balance."""
    placed = [(leg.way, net)] if (net := leg.amount("net")) else leg.movements
    return sum((-abs(amount.value) if holds is Holds.OUT else amount.value for holds, amount in placed), ZERO)
