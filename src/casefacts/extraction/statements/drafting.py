"""Turns a settled account into proposals for the verifier, and problems for the adviser."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.kinds import DebtKind
from casefacts.domain.money import Currency, show
from casefacts.domain.pages import Page, Span
from casefacts.extraction import vocabulary
from casefacts.extraction.letterhead import find_letterhead
from casefacts.extraction.proposals import Draft, Paper, Proposal, Row, Sum
from casefacts.extraction.statements.balances import Settled, missing_pages
from casefacts.extraction.statements.entries import Account, Entry
from casefacts.extraction.statements.figures import Role, held
from casefacts.extraction.statements.geometry import position
from casefacts.extraction.statements.ledger import REVERSED, Ledger, Stretch
from casefacts.extraction.statements.periods import Calendar
from casefacts.extraction.statements.signs import Movement
from casefacts.extraction.statements.summary import proved_by_totals

_MOST_NAMED = 5
_HEAD_ROWS = 45


def draft(whole: Paper, settled: Settled, *, alone: bool) -> Draft:
    """`alone` is whether it is the whole paper's only account."""
    account, calendar = settled.account, settled.calendar
    paper = Paper(_kind(account), account.pages, account.currency or whole.currency, calendar.order)
    proposals = [*settled.proposals(), *_period(calendar), *_identity(replace(whole, kind=paper.kind), account, alone)]
    if account.is_card:
        proposals += _card(account, proposals)
    for figure in account.labelled(Role.TOTAL_DEBT):
        proposals.append(Proposal(Field.TOTAL_DEBT, figure.amount.owed, figure.place, figure.label))
    problems = [
        *account.problems,
        *_breaks(settled.checked, whole.pages, paper.currency),
        *settled.problems(),
        *_undecided_dates(settled.ledger.rows, calendar),
    ]
    needs = [] if account.exported else [settled.closing_field]
    return Draft(paper, proposals, _rows(settled), needs, problems=problems, left_out=account.left_out)


def _kind(account: Account) -> Kind:
    if account.is_card:
        return Kind.CARD_STATEMENT
    first = account.shares[0]
    places = [entry.place for entry in account.entries[:1]] + [figure.label for figure in account.figures[:1]]
    end = min((place.line.start for place in places if place.page is first.page), default=first.end)
    cells = Span(first.page, first.start, max(end, first.start)).cells
    titles = " | ".join(
        cell.text for cell in cells if len(cell.text) < 60 and not re.search(r"(?i)bank\b|ltd|plc", cell.text)
    )
    is_savings = vocabulary.SAVINGS.search(titles) and not vocabulary.CURRENT.search(titles)
    return Kind.SAVINGS_STATEMENT if is_savings else Kind.BANK_STATEMENT


def _period(calendar: Calendar) -> Iterator[Proposal]:
    for field, bound in ((Field.PERIOD_START, calendar.start), (Field.PERIOD_END, calendar.end)):
        # A doubtful date would put a question to the adviser on which nothing turns.
        if bound and not bound.doubt:
            yield Proposal(field, bound.date, bound.place, bound.label)


def _identity(paper: Paper, account: Account, alone: bool) -> list[Proposal]:
    """Where a paper holds several accounts, each takes the number nearest above its own figures."""
    starts_a_page = account.shares[0].start == 0
    own = _letterhead(replace(paper, pages=account.pages), account) if starts_a_page else []
    fields = {proposal.field for proposal in own}
    if account.pages[0] is not paper.pages[0] or not starts_a_page:
        own += [proposal for proposal in _letterhead(paper, account) if proposal.field not in fields]
    reference = account.reference or (None if alone or account.exported else _own_number(account))
    if reference or not (alone or Field.REFERENCE in fields):
        return [*(proposal for proposal in own if proposal.field is not Field.REFERENCE), *filter(None, [reference])]
    return own


def _letterhead(paper: Paper, account: Account) -> list[Proposal]:
    """From above its rows, whose descriptions hold other names and numbers."""
    rows = [entry.place.row for entry in account.transactions[:1] if entry.place.page is paper.pages[0]]
    return find_letterhead(paper, min([_HEAD_ROWS, *rows]))


def _own_number(account: Account) -> Proposal | None:
    anchor = next((figure.label for figure in account.labelled(Role.OPENING)), account.shares[0])
    found = [(share.page, match) for share in account.shares[:2] for match in share.matches(vocabulary.LABELLED_NUMBER)]
    above = [(page, match) for page, match in found if (page.number, match.start()) < position(anchor)]
    for page, match in above[-1:] or found[:1]:
        place, label = Span(page, *match.span("number")), Span(page, *match.span("label"))
        return Proposal(Field.REFERENCE, place.text, place, label, item="account number")
    return None


def _card(account: Account, proposals: Sequence[Proposal]) -> list[Proposal]:
    found = [replace(proposal, field=Field.CREDITOR) for proposal in proposals if proposal.field is Field.ISSUER]
    patterns = (vocabulary.CARD_TITLE, vocabulary.CARD, vocabulary.CARD_EXPORT)
    words = next((place for pattern in patterns for share in account.shares[:2] for place in share.find(pattern)), None)
    if words:
        found.append(Proposal(Field.DEBT_KIND, DebtKind.CREDIT_CARD, words, words))
    for role in (Role.CREDIT_LIMIT, Role.MINIMUM_PAYMENT, Role.ARREARS):
        # Later mentions are in worked examples and warnings.
        for figure in account.labelled(role)[:1]:
            value = figure.amount.owed if role is Role.ARREARS else figure.amount.value
            if value or role is not Role.ARREARS:
                found.append(Proposal(Field(role), value, figure.place, figure.label))
    return found


def _rows(settled: Settled) -> list[Row]:
    account, ledger, proofs = settled.account, settled.checked, dict[Entry, Sum]()
    for stretch in ledger.stretches:
        count = "this row" if len(stretch.rows) == 1 else f"these {len(stretch.rows)} rows"
        proof = stretch.summed(f"the balance before, plus {count}, equals the balance after")
        proofs |= {row.entry: proof for row in stretch.rows}
    rows = sorted(ledger.rows, key=lambda row: position(row.entry.place))
    if ledger.proved < len(rows) and not account.exported:
        proofs |= proved_by_totals(account, rows, settled.summary)
    return [
        Row(
            date=row.date,
            description=row.entry.description,
            amount=row.value,
            place=row.entry.place,
            balance=held(row.entry.balance, ledger.owed).value if row.entry.balance else None,
            proof=proofs.get(row.entry),
            structured=account.exported and row.firm,
            doubt=_doubt(row, settled.calendar, ledger, proved=row.entry in proofs),
        )
        for row in rows
    ]


def _doubt(row: Movement, calendar: Calendar, ledger: Ledger, proved: bool) -> str | None:
    if ledger.reversed:
        return REVERSED
    if row.date and not calendar.covers(row.date):
        return "its date is far outside the statement's period"
    if row.date and row.entry.date and not row.entry.date.year and not calendar.shows_year_of(row.date):
        return "the statement does not make its year clear"
    if not (row.firm or proved):
        return "nothing shows whether it is money in or money out"
    return row.entry.doubt


def _undecided_dates(rows: Sequence[Movement], calendar: Calendar) -> Iterator[str]:
    for row in rows:
        date = row.entry.date
        if row.date is None and date and len(date.readings(calendar.order, 2000)) > 1:
            yield (
                f"Line {date.span.row + 1}: “{date.span.text}” could have the day or the month first, and nothing in "
                "the file settles it. Set the client's country, or give the dates as YYYY-MM-DD."
            )
            return


def _breaks(ledger: Ledger, pages: Sequence[Page], currency: Currency | None) -> list[str]:
    """Where the statement fails to add up, so that an adviser knows what to look at or ask for."""
    problems = [_described(stretch, currency) for stretch in ledger.breaks[:_MOST_NAMED]]
    if (more := len(ledger.breaks) - _MOST_NAMED) > 0:
        problems.append(f"The balances fail to add up in {more} more places.")
    if problems and (missing := missing_pages(pages)):
        numbers = ", ".join(map(str, missing[:_MOST_NAMED])) + (" and more" if missing[_MOST_NAMED:] else "")
        problems.insert(0, f"The statement's own page numbers show that it lacks page {numbers}.")
    return problems


def _described(stretch: Stretch, currency: Currency | None) -> str:
    start, rows, end = stretch.start, stretch.rows, stretch.end
    expected = start.value + stretch.net
    sums = (
        f"the balance should be {show(expected, currency)} but {show(end.value, currency)} is printed, "
        f"a difference of {show(abs(end.value - expected), currency)}"
    )
    where = f"Page {end.place.page.number}, line {end.place.row + 1}"
    first, last = sorted((start.place.page.number, end.place.page.number))
    between = f" A page may be missing between pages {first} and {last}." if last - first == 1 else ""
    if not rows:
        return f"{where}: {sums}.{between or ' Rows may be missing.'}"
    if len(rows) == 1:
        day = f" of {rows[0].date}" if rows[0].date else ""
        return f"{where}: after the row{day} for {show(abs(rows[0].value), currency)}, {sums}.{between}"
    days = sorted(row.date for row in rows if row.date)
    dated = f" from {days[0]} to {days[-1]}" if days else ""
    return f"{where}: after the {len(rows)} rows{dated}, {sums}. A row is misprinted, misread or missing."
