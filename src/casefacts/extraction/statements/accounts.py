"""Divides printed pages among the accounts and periods that they hold."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from casefacts.domain.pages import Page, Span
from casefacts.extraction.amounts import Amount, find_amounts
from casefacts.extraction.statements import vocabulary
from casefacts.extraction.statements.entries import Account, Entry
from casefacts.extraction.statements.figures import Figure, Role
from casefacts.extraction.statements.geometry import neighbour, position
from casefacts.extraction.statements.headings import Header

_LISTED = re.compile(r"^(?P<name>[^\t\n£$€]{3,45}?)[\t ](?:[-#*xX.…•0-9 ]{4,}\t)?(?=[-£$€0-9])", re.MULTILINE)
_LONGEST_BOX = 6


@dataclass
class _Run:
    items: list[Entry | Figure] = field(default_factory=list)
    opening: Figure | None = None
    closing: Figure | None = None
    balance: Amount | None = None
    """The latest running balance."""
    has_rows: bool = False

    def add(self, item: Entry | Figure) -> None:
        self.items.append(item)
        if isinstance(item, Entry):
            self.balance, self.has_rows = item.balance or self.balance, self.has_rows or bool(item.amount)
        elif item.role is Role.OPENING:
            self.opening = self.opening or item
        elif item.role in (Role.CLOSING, Role.BALANCE):
            self.closing = self.closing or item


def accounts_in(
    pages: Sequence[Page], headers: Mapping[int, Sequence[Header]], figures: Sequence[Figure], entries: Sequence[Entry]
) -> list[Account]:
    runs = [_Run()]
    # A label comes before the entry that shares its amount.
    items: list[Entry | Figure] = [*_about_the_account(figures, entries), *entries]
    for item in sorted(items, key=lambda item: position(item.place)):
        if isinstance(item, Figure) and _starts_another(runs[-1], item, headers[item.label.page.number]):
            runs.append(_split_off(runs[-1], item))
        runs[-1].add(item)
    starts = [(pages[0].number, 0), *map(_cut, runs, runs[1:])]
    ends = [*starts[1:], (pages[-1].number + 1, 0)]
    kept: list[tuple[_Run, Account]] = []
    for run, start, end in zip(runs, starts, ends, strict=True):
        account = next((account for earlier, account in kept if _same_account(earlier, account, run)), None)
        if account is None:
            kept.append((run, account := Account()))
        account.shares += _shares(pages, start, end)
        account.entries += [item for item in run.items if isinstance(item, Entry)]
        account.figures += [item for item in run.items if isinstance(item, Figure)]
    for _, account in kept:
        account.is_card = _is_card(account)
        account.has_table = any(headers[page.number] for page in account.pages)
    return [account for run, account in kept if not _totals_the_others(run, account, [other for other, _ in kept])]


def _totals_the_others(run: _Run, account: Account, runs: Sequence[_Run]) -> bool:
    others = [other.closing.amount.value for other in runs if other is not run and other.closing]
    if account.transactions or run.closing is None or len(list(filter(None, others))) < 2:
        return False
    return run.closing.amount.value == sum(others)


def _about_the_account(figures: Sequence[Figure], entries: Sequence[Entry]) -> list[Figure]:
    """Not the balances of a card's rewards, nor a row's own amounts where each cell repeats its heading."""
    in_rows = {amount.span for entry in entries if entry.amount for amount in (entry.amount, entry.balance) if amount}
    figures = [figure for figure in figures if figure.place not in in_rows]
    rewards = [figure for figure in figures if figure.role in (Role.OPENING, Role.CLOSING) and _under_rewards(figure)]
    others = {figure.role for figure in figures if figure not in rewards}
    return [figure for figure in figures if not (figure in rewards and figure.role in others)]


def _under_rewards(figure: Figure) -> bool:
    """Whether the nearest heading above it, in its own column, speaks of rewards."""
    cell: Span | None = figure.label
    for _ in range(_LONGEST_BOX):
        if not (cell and (cell := neighbour(cell, -1))):
            break
        if not find_amounts(Span(cell.page, cell.start, cell.line.end)):
            return bool(vocabulary.REWARDS.search(cell.text))
    return False


def _starts_another(run: _Run, figure: Figure, headers: Sequence[Header]) -> bool:
    value = figure.amount.value
    if figure.role is Role.BALANCE:
        return run.has_rows and "pot" in figure.label.text.lower()
    if figure.role is Role.BROUGHT_FORWARD:
        # Within one account it repeats the balance carried forward, and does not follow the closing one.
        ended = isinstance(last := run.items[-1] if run.items else None, Figure) and last.role is Role.CLOSING
        return ended and run.has_rows and bool(run.balance and run.balance.value != value)
    if figure.role is not Role.OPENING or not run.opening or not (run.closing or run.has_rows):
        return False
    if value == run.opening.amount.value:
        # Two accounts can both open at nothing.
        return not value and run.has_rows and not _opens_table(figure, headers)
    return not (run.balance and value == run.balance.value and _opens_table(figure, headers))


def _opens_table(figure: Figure, headers: Sequence[Header]) -> bool:
    return any(0 <= figure.label.row - header.rows.stop <= 1 for header in headers)


def _split_off(run: _Run, first: Figure) -> _Run:
    """A new run, with the figures that head its page: a card prints its new balance above its summary."""
    page, following = first.label.page, _Run()
    on_page = [item for item in run.items[-20:] if item.place.page is page]
    ended = run.closing and run.closing.label.page is not page and len(on_page) < len(run.items)
    if ended and on_page and all(isinstance(item, Figure) for item in on_page):
        del run.items[-len(on_page) :]
        for item in on_page:
            following.add(item)
    return following


def _cut(earlier: _Run, later: _Run) -> tuple[int, int]:
    last, first = earlier.items[-1].place, later.items[0].place
    return first.page.number, min(last.line.end, first.start) if last.page is first.page else 0


def _shares(pages: Sequence[Page], start: tuple[int, int], end: tuple[int, int]) -> Iterator[Span]:
    for page in pages:
        if start[0] <= page.number and (page.number, 0) < end:
            yield Span(page, start[1] * (page.number == start[0]), end[1] if page.number == end[0] else len(page.text))


def _same_account(earlier: _Run, account: Account, run: _Run) -> bool:
    """A summary at the front, or at the back, of rows that are printed elsewhere."""
    if account.transactions and run.has_rows:
        return False
    closing, earlier_closing = (each.closing.amount if each.closing else each.balance for each in (run, earlier))
    same_opening = bool(earlier.opening and run.opening and earlier.opening.amount.value == run.opening.amount.value)
    same_closing = bool(closing and earlier_closing and closing.value == earlier_closing.value)
    if same_opening and earlier.opening and not earlier.opening.amount.value:
        return same_closing or not (closing and earlier_closing)
    # A month without a transaction opens and closes at the balance with which the month before closed.
    quiet = bool(run.opening and closing and run.opening.amount.value == closing.value)
    return same_opening or (same_closing and not quiet and bool(closing and closing.value))


def names_an_account(heading: str) -> bool:
    """Whether a title calls it the statement of a current or savings account."""
    lines = heading[:400].split("\n")
    titles = (line for line in lines if "statement" in line and "." not in line[:40])
    return any(titles) and any(vocabulary.CURRENT.search(line) or vocabulary.SAVINGS.search(line) for line in lines[:3])


def _is_card(account: Account) -> bool:
    """By the words above its rows, since a row can pay a card."""
    rows = account.transactions
    end = position(rows[0].place.line) if rows else (account.pages[-1].number + 1, 0)
    text = "\n".join(share.text for share in _shares(account.pages[:2], position(account.shares[0]), end))
    titled = vocabulary.CARD_TITLE.search(text[:300])
    if vocabulary.CURRENT.search(text[:600]) and not titled:
        return False
    if titled or account.labelled(Role.MINIMUM_PAYMENT):
        return True
    signs = {"".join(match[0].lower().split())[:8] for match in vocabulary.CARD.finditer(text)}
    return "overdra" not in text.lower() and len(signs) + bool(account.labelled(Role.CREDIT_LIMIT)) > 2


def listed_balances(page: Page, accounts: Sequence[Account]) -> Iterator[tuple[Span, Amount]]:
    """The name and balance of each account that a list of accounts shows and that has no statement in the file."""
    known = {abs(figure.amount.value) for account in accounts for figure in account.figures}
    known |= {abs(balance.value) for account in accounts for balance in account.balances}
    rows = {entry.place.row_key for account in accounts for entry in account.entries if entry.place.page is page}
    for name in page.whole.find(_LISTED, "name"):
        if accounts and not any("balance" in line.text.lower() for line in page.lines[max(name.row - 8, 0) : name.row]):
            continue
        is_account = vocabulary.SAVINGS.search(name.text) or vocabulary.CURRENT.search(name.text)
        if is_account and not vocabulary.NOT_AN_ACCOUNT.search(name.text) and name.row_key not in rows:
            amounts = find_amounts(name.line)
            ends_in_money = amounts and amounts[-1].value and name.line.text.rstrip().endswith(amounts[-1].span.text)
            if ends_in_money and not any(abs(amount.value) in known for amount in amounts):
                yield name, amounts[-1]
