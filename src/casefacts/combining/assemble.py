"""The steps from documents to a case, in order."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from casefacts.combining.accounts import accounts
from casefacts.combining.assets import assets
from casefacts.combining.blockers import block_unread, usable
from casefacts.combining.budgets import Sheet, budget_sheets
from casefacts.combining.chase import chase_list, urgent
from casefacts.combining.debts import creditor_list
from casefacts.combining.decided import apply_decisions, without_copies
from casefacts.combining.desk import NOTHING, Desk, hull, line_id
from casefacts.combining.drafts import draft
from casefacts.combining.edits import edited, with_entries
from casefacts.combining.following import Trail, lapsed
from casefacts.combining.holders import ownership
from casefacts.combining.income import income
from casefacts.combining.papers import Paper, distinct_papers
from casefacts.combining.payments import Ledger, ledgers
from casefacts.combining.spending import counts, from_sheet
from casefacts.domain.case import Case, Line
from casefacts.domain.decisions import Decision
from casefacts.domain.documents import Document
from casefacts.domain.money import ZERO, Currency
from casefacts.domain.ranges import Range
from casefacts.domain.review import Total

L = TypeVar("L", bound=Line)


@dataclass(frozen=True, slots=True)
class Assembly:
    """A case, with what is needed to decide more about it."""

    case: Case
    trail: Trail
    """Of its lines as the papers give them."""


def combine(
    documents: Iterable[Document],
    decisions: Sequence[Decision],
    *,
    as_of: datetime.date,
    client_name: str | None = None,
    currency: Currency = Currency.GBP,
    household: bool = False,
    housemates: Sequence[str] = (),
) -> Case:
    """The client's debts, income, spending and assets, each counted once, with what is still in question."""
    return assemble(documents, Desk(decisions, as_of, currency), client_name, household, housemates).case


def assemble(
    documents: Iterable[Document],
    desk: Desk,
    client_name: str | None,
    household: bool = False,
    housemates: Sequence[str] = (),
) -> Assembly:
    decided = without_copies(apply_decisions(documents, desk.decisions), desk.decisions)
    block_unread(decided, desk)
    every = distinct_papers(decided)
    papers = ownership(usable(every, desk), client_name, household, desk, housemates)
    versions, books = _lines(papers.own, papers.client, desk)
    if papers.doubted:
        versions = [_with_doubted(version, papers.doubted, desk) for version in versions]
    case, trail = _as_decided(versions, decided, desk)
    case = replace(
        case,
        blockers=tuple(desk.blockers.values()),
        left_out=tuple(desk.left_out.values()),
        strangers=papers.strangers,
        doubted_names=tuple(dict.fromkeys(paper.holders for paper in papers.doubted)),
        review_items=tuple(sorted((item for item, _ in desk.questions.values()), key=lambda item: not item.affects)),
        urgent=urgent(every, desk),
        chase=chase_list(case, papers.own, books, desk),
        warnings=tuple(desk.warnings),
    )
    return Assembly(case, trail)


def _lines(papers: Sequence[Paper], client: str | None, desk: Desk) -> tuple[list[Case], list[Ledger]]:
    """A case for each budget that may be the current one, the fullest first."""
    held = accounts(papers, desk)
    books = ledgers(held, client)
    debts = creditor_list(papers, held, desk)
    case = Case(
        currency=desk.currency,
        debts=tuple(debts),
        assets=tuple(assets(papers, held, debts, desk)),
        payments=tuple(sorted((p for ledger in books for p in ledger.payments), key=lambda payment: payment.date)),
        months_seen=_months(period for account in held for period in account.periods),
    )
    versions = []
    for sheet in budget_sheets(papers, desk) or [Sheet()]:
        earned = income(papers, books, sheet, desk)
        versions.append(replace(case, income=tuple(earned), spending=tuple(from_sheet(sheet, debts, earned, desk))))
    versions.sort(key=lambda version: (len(version.spending), len(version.income)), reverse=True)
    if not versions[0].spending:
        versions[0] = replace(versions[0], draft_spending=tuple(draft(books, desk)))
    return versions, books


def _as_decided(versions: list[Case], documents: Sequence[Document], desk: Desk) -> tuple[Case, Trail]:
    """Each rival budget takes the adviser's changes before they are compared. Only the first raises questions."""
    desks = [desk, *(Desk(desk.decisions, desk.as_of, desk.currency) for _ in versions[1:])]
    trails = [
        Trail(with_entries(version, desk), documents, each) for version, each in zip(versions, desks, strict=True)
    ]
    case = _across([edited(trail) for trail in trails])
    return replace(case, lapsed=lapsed(trails, documents, desk)), trails[0]


def _across(versions: list[Case]) -> Case:
    return replace(
        versions[0],
        income=_spanning([version.income for version in versions], Total.INCOME),
        spending=_spanning([version.spending for version in versions], Total.SPENDING),
    )


def _spanning(versions: list[tuple[L, ...]], total: Total) -> tuple[L, ...]:
    """The lines of one budget or, while there are rival budgets, of the first with its total left spanning them all."""
    first, *others = versions if versions[0] else sorted(versions, key=len, reverse=True)
    sums = [Range.total(line.amount for line in lines if counts(line)) for lines in (first, *others)]
    if not first or (span := hull(sums if all(others) else [*sums, Range(ZERO, None)])) == sums[0]:
        return first
    low = (span.low or ZERO) - (sums[0].low or ZERO)
    high = None if span.high is None or sums[0].high is None else span.high - sums[0].high
    model = next((line for lines in (first, *others) for line in lines if counts(line)), first[0])
    sources = tuple(source for lines in others for line in lines for source in line.sources)
    name, key = "Difference between the budgets", line_id(total, "budgets")
    return (
        *first,
        replace(model, id=key, name=name, amount=Range(low, high), sources=sources, note=None, typed_by=None),
    )


def _with_doubted(case: Case, papers: list[Paper], desk: Desk) -> Case:
    """Papers in another name may count in full or not at all. They are combined apart, so they replace nothing."""
    aside = Desk((), desk.as_of, desk.currency)
    theirs = _across(_lines(papers, None, aside)[0])
    for blocker in aside.blockers.values():
        desk.block(blocker, blocker.id)
    return replace(
        case,
        debts=_perhaps(case.debts, theirs.debts),
        income=_perhaps(case.income, theirs.income),
        spending=_perhaps(case.spending, theirs.spending),
        assets=_perhaps(case.assets, theirs.assets),
    )


def _perhaps(own: tuple[L, ...], doubted: tuple[L, ...]) -> tuple[L, ...]:
    """Without them the client might have no such papers at all, which would leave the total unknown."""
    note = "In someone else’s name."
    spans = (hull([line.amount, NOTHING]) if own else Range(ZERO, None) for line in doubted)
    return own + tuple(replace(line, amount=span, note=note) for line, span in zip(doubted, spans, strict=True))


def _months(periods: Iterable[tuple[datetime.date, datetime.date]]) -> tuple[str, ...]:
    numbers = {n for start, end in periods for n in range(start.year * 12 + start.month, end.year * 12 + end.month + 1)}
    return tuple(f"{(n - 1) // 12}-{(n - 1) % 12 + 1:02}" for n in sorted(numbers))
