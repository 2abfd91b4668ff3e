"""From a statement's pages to a draft for each account: read, divide, date, settle, propose."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import groupby, takewhile
from operator import attrgetter

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.pages import Origin, Page, Span
from casefacts.extraction import vocabulary
from casefacts.extraction.amounts import Amount, find_amounts
from casefacts.extraction.choosing import summed
from casefacts.extraction.layout.candidates import marked
from casefacts.extraction.layout.sums import workings
from casefacts.extraction.meaning import ASSETS, is_supposed
from casefacts.extraction.proposals import Draft, Paper, Proposal, Sum, Term
from casefacts.extraction.statements.accounts import accounts_in
from casefacts.extraction.statements.balances import Settled
from casefacts.extraction.statements.drafting import draft
from casefacts.extraction.statements.entries import Account
from casefacts.extraction.statements.exports import read_blocks, read_export
from casefacts.extraction.statements.figures import TOTALS, Role, find_figures
from casefacts.extraction.statements.headings import find_headers
from casefacts.extraction.statements.tables import read_tables

_LISTED = re.compile(r"^(?P<name>[^\t\n£$€]{3,45}?)[\t ](?:[-#*xX.…•0-9 ]{4,}\t)?(?=[-£$€0-9])", re.MULTILINE)


def propose(paper: Paper) -> list[Draft]:
    exports = {page: read_export(page) for page in paper.pages if page.origin is Origin.CELLS}
    printed = [page for page in paper.pages if not exports.get(page)]
    blocks = read_blocks([page for page in printed if page.origin is not Origin.OCR])
    settled = [Settled(account, paper) for accounts in (*exports.values(), blocks) for account in accounts]
    if printed and not blocks:
        settled += _printed(printed, paper)
    drafts = [draft(paper, each, alone=len(settled) == 1) for each in settled]
    drafts = [each if each.rows else _worked_through(each) for each in drafts]
    if printed:
        drafts += _only_listed(printed[0], paper, [each.account for each in settled])
        drafts += list(_mentioned(dict.fromkeys((printed[0], printed[-1])), paper, drafts))
    return drafts


def _worked_through(summary: Draft) -> Draft:
    """In a summary with no rows, a balance that opens a sum is not the last one: the sum's total is."""
    figures = summary.paper.layout.amounts
    opened = {one.figures[0].place: one for one in workings(figures) if one.figures[-1].cell.row < one.total.cell.row}
    proposals = list(summary.proposals)
    for at, one in enumerate(proposals):
        if one.field is Field.CLOSING_BALANCE and (working := opened.get(one.place)) and len(working.terms) > 2:
            total = working.total
            proposals[at] = Proposal(one.field, total.value.value, total.place, total.label, (summed(working),))
    return replace(summary, proposals=proposals)


def _printed(pages: Sequence[Page], paper: Paper) -> Iterator[Settled]:
    headers = {page: find_headers(page) for page in pages}
    figures = [f for page in pages for f in find_figures(page, {row: one.extent for row, one in headers[page].items()})]
    unaligned = cache(partial(read_tables, headers, figures, aligned=False))
    for account in accounts_in(headers, figures, read_tables(headers, figures)):
        best = Settled(account, paper)
        if account.has_table and not (first := best.ledger).is_whole:
            shares = {page: list(own) for page, own in groupby(account.shares, attrgetter("page"))}
            entries = [e for e in unaligned() if any(share.holds(e.place) for share in shares.get(e.place.page, ()))]
            other = Settled(replace(account, entries=entries), paper)
            second = other.ledger
            gains = second.proved > first.proved and not second.reversed and len(second.breaks) <= len(first.breaks)
            # A reading that has lost every running balance has one sum left to meet, and may meet it by chance.
            keeps_balances = second.latest_balance or sum(bool(row.balance) for row in account.transactions) < 2
            if (gains and keeps_balances) or (other.account.has_rows and not account.has_rows):
                best = other
        if best.account.has_rows or any(figure.role not in TOTALS for figure in account.figures):
            yield best


def _mentioned(pages: Iterable[Page], paper: Paper, drafts: Sequence[Draft]) -> Iterator[Draft]:
    """Savings that a statement speaks of in passing, such as a pot that is kept apart from the account."""
    rows = {row.place.row_key for each in drafts for row in each.rows}
    known = {one.value for each in drafts for one in each.proposals} | {r.balance for d in drafts for r in d.rows}
    for page in pages if rows else ():
        for line in dict.fromkeys(place.line for place in page.whole.find(vocabulary.SAVED)):
            for amount in (one for one in find_amounts(line) if line.row_key not in rows and one.value not in known):
                before, after = page.text[line.start : amount.span.start], page.text[amount.span.end : line.end]
                chance = ASSETS.chances(marked(before, amount.span.text, after))["savings"]
                if amount.value and chance >= 0.5:
                    known.add(amount.value)
                    item = f"Savings account on line {line.row + 1} of the statement"
                    found = Proposal(Field.SAVINGS, amount.value, amount.span, line, item=item, chance=chance - 0.2)
                    holders = [one for one in drafts[0].proposals if one.field is Field.HOLDER]
                    yield Draft(replace(paper, kind=Kind.ASSET_LIST, pages=(page,)), [found, *holders])


def _only_listed(page: Page, paper: Paper, accounts: Sequence[Account]) -> Iterator[Draft]:
    """Accounts whose own statements are not in the file. A total of them all shows that these are their balances.

    So does a neighbouring line that ends in the last balance of an account's rows.
    """
    listed = list(_listed(page, accounts))
    terms = tuple(Term(amount.span, amount.value) for _, amount in listed)
    totals = (Term(one.span, one.value) for one in paper.amounts) if len(terms) > 1 else ()
    sums = tuple(one for total in totals if (one := Sum("the accounts add up to their total", terms, total)).holds)[:1]
    ends = {row.balance.value for one in accounts for row in one.transactions[-1:] if row.balance}
    for name, amount in listed:
        kind = Kind.SAVINGS_STATEMENT if vocabulary.SAVINGS.search(name.text) else Kind.BANK_STATEMENT
        near = {
            one.value for line in page.lines[max(name.row - 2, 0) : name.row + 3] for one in find_amounts(line)[-1:]
        }
        doubt = None if sums or ends & near else "the account is only listed, and its own statement is not in the file"
        proposal = Proposal(Field.CLOSING_BALANCE, amount.value, amount.span, name, sums, doubt)
        yield Draft(replace(paper, kind=kind, pages=(page,)), [proposal])


def _listed(page: Page, accounts: Sequence[Account]) -> Iterator[tuple[Span, Amount]]:
    # Where rows give an account's balance, a bare "Balance" over a list may be another's.
    own = (f for one in accounts for f in one.figures if f.role is not Role.BALANCE or not any(one.balances))
    known = {abs(amount.value) for amount in (*(f.amount for f in own), *(b for one in accounts for b in one.balances))}
    rows = {entry.place.row for account in accounts for entry in account.entries if entry.place.page is page}
    for name in page.whole.find(_LISTED, "name"):
        near, amounts = page.lines[max(name.row - 8, 0) : name.row][::-1], find_amounts(name.line)
        above = takewhile(
            lambda line: ("\t" in line.text or line.text.count(" ") < 12) and not is_supposed(line.text), near
        )
        is_headed = not accounts or any("balance" in line.text.lower() for line in above)
        is_account = vocabulary.ACCOUNT_KIND.search(name.text) and not vocabulary.NOT_AN_ACCOUNT.search(name.text)
        ends_in_money = amounts and amounts[-1].value and amounts[-1].span.end == name.line.end
        is_new = name.row not in rows and known.isdisjoint(abs(amount.value) for amount in amounts)
        if is_headed and is_account and ends_in_money and is_new:
            yield name, amounts[-1]
