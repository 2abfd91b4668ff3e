"""Divides printed pages among the accounts and periods that they hold."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from casefacts.domain.pages import Page, Span
from casefacts.extraction import vocabulary
from casefacts.extraction.amounts import find_amounts
from casefacts.extraction.statements.entries import Account, Entry
from casefacts.extraction.statements.figures import Figure, Role
from casefacts.extraction.statements.geometry import neighbour, position
from casefacts.extraction.statements.headings import Header, Headers

_CLOSINGS = (Role.CLOSING, Role.BALANCE)
_LONGEST_BOX = 6


def accounts_in(headers: Headers, figures: Sequence[Figure], entries: Sequence[Entry]) -> list[Account]:
    pages, runs = list(headers), [Account()]
    # A label comes before the entry that shares its amount.
    items: list[Entry | Figure] = [*_about_the_account(figures, entries), *entries]
    for item in sorted(items, key=lambda item: position(item.place)):
        if isinstance(item, Entry):
            runs[-1].entries.append(item)
            continue
        if _starts_another(runs[-1], item, headers[item.label.page].values()):
            runs.append(_split_off(runs[-1], item.label.page))
        runs[-1].figures.append(item)
    cuts = [(pages[0].number, 0), *map(_cut, runs, runs[1:]), (pages[-1].number + 1, 0)]
    kept: list[Account] = []
    for run, (start, end) in zip(runs, pairwise(cuts), strict=True):
        if not (account := next((earlier for earlier in kept if _same_account(earlier, run)), None)):
            kept.append(account := Account())
        account.shares += _shares(pages, start, end)
        account.entries += run.entries
        account.figures += run.figures
    for account in kept:
        account.is_card = _is_card(account)
        account.has_table = any(headers[page] for page in account.pages)
    return [account for account in kept if not _totals_the_others(account, kept)]


def _stated(account: Account, *roles: Role) -> Decimal | None:
    return next((figure.amount.value for figure in account.figures if figure.role in roles), None)


def _running(account: Account) -> Decimal | None:
    return next((entry.balance.value for entry in reversed(account.entries) if entry.balance), None)


def _last_place(account: Account) -> Span:
    return max([one.place for one in account.entries[-1:]] + [one.place for one in account.figures[-1:]], key=position)


def _totals_the_others(account: Account, accounts: Sequence[Account]) -> bool:
    others = [closing for other in accounts if other is not account and (closing := _stated(other, *_CLOSINGS))]
    return len(others) > 1 and not account.has_rows and _stated(account, *_CLOSINGS) == sum(others)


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


def _starts_another(run: Account, figure: Figure, headers: Iterable[Header]) -> bool:
    value, opening = figure.amount.value, _stated(run, Role.OPENING) if figure.role is Role.OPENING else None
    if figure.role is Role.BALANCE:
        return run.has_rows and "pot" in figure.label.text.lower()
    if figure.role is Role.BROUGHT_FORWARD:
        # Within one account it repeats the balance carried forward, and does not follow the closing one.
        ended = any(last.role is Role.CLOSING and last.place == _last_place(run) for last in run.figures[-1:])
        return ended and run.has_rows and _running(run) not in (None, value)
    if opening is None or not (run.has_rows or run.labelled(*_CLOSINGS)):
        return False
    opens_table = any(0 <= figure.label.row - header.rows.stop <= 1 for header in headers)
    if value == opening:
        # Two accounts can both open at nothing.
        return not value and run.has_rows and not opens_table
    return not (value == _running(run) and opens_table)


def _split_off(run: Account, page: Page) -> Account:
    """A new run, with the figures that head its page: a card prints its new balance above its summary."""
    earlier = [figure for figure in run.figures if figure.place.page is not page]
    if any(entry.place.page is page for entry in run.entries[-1:]) or not any(f.role in _CLOSINGS for f in earlier):
        return Account()
    run.figures, heading = earlier, run.figures[len(earlier) :]
    return Account(figures=heading)


def _cut(earlier: Account, later: Account) -> tuple[int, int]:
    last, first = _last_place(earlier), later.figures[0].place
    return first.page.number, min(last.line.end, first.start) if last.page is first.page else 0


def _shares(pages: Sequence[Page], start: tuple[int, int], end: tuple[int, int]) -> Iterator[Span]:
    for page in pages:
        if start[0] <= page.number and (page.number, 0) < end:
            yield Span(page, start[1] * (page.number == start[0]), end[1] if page.number == end[0] else len(page.text))


def _same_account(earlier: Account, run: Account) -> bool:
    """A summary at the front, or at the back, of rows that are printed elsewhere."""
    if earlier.has_rows and run.has_rows:
        return False
    opened, opens = (_stated(one, Role.OPENING) for one in (earlier, run))
    closed, closes = (_stated(one, *_CLOSINGS) if one.labelled(*_CLOSINGS) else _running(one) for one in (earlier, run))
    if opens is not None and opens == opened:
        return bool(opens) or closes == closed or None in (closes, closed)
    # A month without a transaction opens and closes at the balance with which the month before closed.
    return bool(closes) and opens != closes == closed


def names_an_account(heading: str) -> bool:
    """Whether a title calls it the statement of a current or savings account."""
    lines = heading[:400].split("\n")
    titles = (line for line in lines if "statement" in line and "." not in line[:40])
    return any(titles) and any(map(vocabulary.ACCOUNT_KIND.search, lines[:3]))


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
