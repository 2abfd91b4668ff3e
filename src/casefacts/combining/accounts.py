"""Bank and savings accounts, each once however many statements there are."""

import datetime
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from casefacts.combining.claims import Claim, Group, current, grouped, query_likeness, settle, unanswered
from casefacts.combining.desk import Desk
from casefacts.combining.numbers import Reference, references
from casefacts.combining.papers import Paper
from casefacts.domain.documents import Document, Kind
from casefacts.domain.facts import Field, Status, Transaction
from casefacts.domain.names import organisation, same_organisation
from casefacts.domain.ranges import Range
from casefacts.domain.review import Source, Total

_ACCOUNT_KINDS = (Kind.BANK_STATEMENT, Kind.SAVINGS_STATEMENT)
_ROWS_THAT_PROVE_OVERLAP = 3
Period = tuple[datetime.date, datetime.date]


@dataclass(frozen=True, kw_only=True, eq=False)
class Statement(Claim):
    paper: Paper
    bank: str
    references: tuple[Reference, ...]
    period: Period | None
    opening: Decimal | None


@dataclass(frozen=True, slots=True)
class Account:
    id: str
    name: str
    savings: bool
    balance: Range | None
    """Negative when overdrawn. None where no statement gives one."""
    date: datetime.date | None
    references: tuple[Reference, ...]
    sources: tuple[Source, ...]
    statements: tuple[Statement, ...]
    """Newest first."""
    rows: tuple[tuple[Document, Transaction], ...]
    """Each once, oldest first."""
    periods: tuple[Period, ...]
    """The stretches that its statements cover without a break, oldest first."""

    @property
    def days_seen(self) -> int:
        return sum((end - start).days + 1 for start, end in self.periods)


def accounts(papers: Iterable[Paper], desk: Desk) -> list[Account]:
    groups = grouped([_statement(paper) for paper in papers if is_account(paper)], _same, desk)
    query_likeness(groups, _alike, (Total.ASSETS, Total.DEBT), desk)
    return [_account(group, desk) for group in groups]


def is_account(paper: Paper) -> bool:
    return paper.kind in _ACCOUNT_KINDS or (paper.kind is Kind.UNKNOWN and paper.has(Field.CLOSING_BALANCE))


def _statement(paper: Paper) -> Statement:
    figure, opening = paper.figure(Field.CLOSING_BALANCE), paper.figure(Field.OPENING_BALANCE)
    savings = paper.kind is Kind.SAVINGS_STATEMENT
    issuer, numbers = paper.text(Field.ISSUER) or None, references(paper)
    start = paper.day(Field.PERIOD_START) or min(paper.row_dates, default=None)
    end = paper.day(Field.PERIOD_END) or max(paper.row_dates, default=None)
    name = f"{issuer or ''} {'savings account' if savings else 'account' if issuer else 'Bank account'}".strip()
    return Statement(
        id=figure.id if figure else paper.id,
        name=name[0].upper() + name[1:] + (f" ending {numbers[0].text[-4:]}" if numbers else ""),
        paper=paper,
        figure=figure,
        date=paper.date,
        keys=(savings,),
        bank=organisation(issuer),
        references=numbers,
        period=(start, end) if start and end and start <= end else None,
        opening=opening.value if opening else None,
    )


def _same(newer: Statement, older: Statement) -> bool:
    if newer.references and older.references:
        pairs = [(a, b) for a in newer.references for b in older.references]
        if any(a.label == b.label and a.rules_out(b) for a, b in pairs):
            return False
        if any(a.is_exactly(b) or (a.could_be(b) and _one_bank(newer, older)) for a, b in pairs):
            return True
    if _numbers_differ(newer, older):
        return False
    follows = bool(newer.opening) and newer.opening == older.value and not _overlap(newer, older)
    repeats = newer.value is not None and (newer.value, newer.date) == (older.value, older.date)
    return ((follows or repeats) and _one_bank(newer, older)) or _share_rows(newer, older)


def _one_bank(one: Statement, other: Statement) -> bool:
    return not one.bank or not other.bank or same_organisation(one.bank, other.bank)


def _numbers_differ(one: Statement, other: Statement) -> bool:
    pairs = [(a, b) for a in one.references for b in other.references]
    return bool(pairs) and not any(a.could_be(b) for a, b in pairs)


def _overlap(one: Statement, other: Statement) -> Period | None:
    if not one.period or not other.period:
        return None
    start, end = max(one.period[0], other.period[0]), min(one.period[1], other.period[1])
    return (start, end) if start < end else None


def _rows_within(statement: Statement, period: Period) -> set[tuple[datetime.date, Decimal]]:
    rows = statement.paper.part.transactions
    return {(row.date, row.amount) for row in rows if row.date and period[0] <= row.date <= period[1]}


def _share_rows(one: Statement, other: Statement) -> bool:
    if not (overlap := _overlap(one, other)):
        return False
    ours, theirs = _rows_within(one, overlap), _rows_within(other, overlap)
    shared = len(ours & theirs)
    return 2 * shared > min(len(ours), len(theirs)) and (shared >= _ROWS_THAT_PROVE_OVERLAP or ours == theirs)


def _alike(newer: Group[Statement], older: Group[Statement]) -> bool:
    def differ(one: Statement, other: Statement) -> bool:
        overlap = _overlap(one, other)
        # One page of a statement has other rows than the next, for the same days.
        are_whole = all(each.references or each.opening is not None for each in (one, other))
        rows_differ = are_whole and overlap and _rows_within(one, overlap) and _rows_within(other, overlap)
        listed_together = one.paper.document is other.paper.document and one.paper.page == other.paper.page
        return bool(_numbers_differ(one, other) or not _one_bank(one, other) or rows_differ or listed_together)

    return not any(differ(one, other) for one in newer.claims for other in older.claims)


def _account(group: Group[Statement], desk: Desk) -> Account:
    lead, standing = group.lead, current(group.claims)
    affects = (Total.ASSETS, Total.DEBT)
    for paper in unanswered(group):
        # An export that prints no balances takes nothing away from a statement of the same days.
        if not (standing and paper.date and paper.date == lead.date and paper.part.transactions):
            desk.block_for(paper, Field.CLOSING_BALANCE, affects)
    named = max(group.claims, key=lambda statement: (bool(statement.references), bool(statement.bank)))
    return Account(
        id=lead.id,
        name=named.name,
        savings=lead.paper.kind is Kind.SAVINGS_STATEMENT,
        balance=group.widened(settle(standing, f"the balance of {named.name}", affects, desk)) if standing else None,
        date=lead.date,
        references=tuple(dict.fromkeys(number for statement in group.claims for number in statement.references)),
        sources=group.sources,
        statements=tuple(group.claims),
        rows=_distinct_rows(group.claims),
        periods=_joined(statement.period for statement in group.claims if statement.period),
    )


def _distinct_rows(statements: list[Statement]) -> tuple[tuple[Document, Transaction], ...]:
    """A payment stands as many times as the one statement that prints it most often."""
    rows: dict[object, tuple[Document, Transaction]] = {}
    for statement in reversed(statements):
        printed: Counter[object] = Counter()
        for row in statement.paper.part.transactions:
            if row.date and row.status is not Status.REJECTED:
                printed[payment := (row.date, row.amount)] += 1
                held = rows.get(key := (payment, printed[payment]))
                if held is None or (row.status.accepted and not held[1].status.accepted):
                    rows[key] = statement.paper.document, row
    return tuple(sorted(rows.values(), key=lambda held: held[1].date or datetime.date.min))


def _joined(periods: Iterable[Period]) -> tuple[Period, ...]:
    joined: list[Period] = []
    for start, end in sorted(periods):
        if joined and (start - joined[-1][1]).days <= 1:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return tuple(joined)
