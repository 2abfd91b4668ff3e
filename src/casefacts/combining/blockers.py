"""Files and pages that leave a total unknown until the adviser deals with them."""

from collections.abc import Iterable

from casefacts.combining.demands import DEBT_PAPERS
from casefacts.combining.desk import Desk
from casefacts.combining.papers import Paper
from casefacts.domain.case import Blocker
from casefacts.domain.documents import NO_BEARING, Document, Family, FileStatus, Kind
from casefacts.domain.facts import Field, Method
from casefacts.domain.review import Total

_EVERY_TOTAL = tuple(Total)
_BEARS_ON: dict[Kind, tuple[Total, ...]] = {
    **dict.fromkeys([*DEBT_PAPERS, Kind.LEASE], (Total.DEBT,)),
    **dict.fromkeys([*Family.PAY.kinds, *Family.AWARD.kinds], (Total.INCOME,)),
    **dict.fromkeys([Kind.ASSET_LIST, Kind.VEHICLE_VALUATION, Kind.SAVINGS_STATEMENT], (Total.ASSETS,)),
    Kind.BANK_STATEMENT: (Total.DEBT, Total.INCOME, Total.ASSETS),
    Kind.BUDGET_SHEET: (Total.INCOME, Total.SPENDING),
    **dict.fromkeys([Kind.CARE_BILL, Kind.SUPPORT_RECORD, Kind.SNAP_NOTICE], (Total.SPENDING,)),
}
_FEEDS = {
    Field.BALANCE_OWED: (Total.DEBT,),
    Field.CLOSING_BALANCE: _BEARS_ON[Kind.BANK_STATEMENT],
    Field.TOTAL_SPENDING: (Total.SPENDING,),
    **dict.fromkeys([Field.NET_PAY, Field.BENEFIT_AMOUNT], (Total.INCOME,)),
    **dict.fromkeys([Field.SAVINGS, Field.VEHICLE_VALUE, Field.OTHER_ASSET], (Total.ASSETS,)),
}
_READS_AS = {
    Kind.FORECAST: "It is a forecast of money that is not yet being paid.",
    Kind.APPLICATION_FORM: "It is an application form, and what is claimed on a form is not evidence.",
    Kind.DISMISSED: "An adviser has dismissed a paper with the same wording.",
    Kind.UNKNOWN: "It gives no amount of money and asks for none.",
}
_PROVEN_BY = {
    Kind.BANK_STATEMENT: (Field.CLOSING_BALANCE, (Total.INCOME,)),
    Kind.SAVINGS_STATEMENT: (Field.CLOSING_BALANCE, ()),
    Kind.CARD_STATEMENT: (Field.BALANCE_OWED, ()),
    Kind.LOAN_STATEMENT: (Field.BALANCE_OWED, ()),
}


def bears_on(paper: Paper) -> tuple[Total, ...]:
    if paper.kind is Kind.UNKNOWN and paper.part.open_fields:
        return tuple(
            total for total in Total if any(total in _FEEDS.get(f, _EVERY_TOTAL) for f in paper.part.open_fields)
        )
    return _BEARS_ON.get(paper.kind, _EVERY_TOTAL)


def block_unread(documents: Iterable[Document], desk: Desk) -> None:
    """A page that nobody could read might be anything, whatever the pages around it are."""
    for document in sorted(documents, key=lambda d: (d.filename, d.id)):
        if document.status is FileStatus.FAILED:
            reason = f"{document.filename} could not be read. {document.error or ''}".strip()
            desk.block(Blocker(reason, _EVERY_TOTAL, document.id), "failed")
        elif document.status is not FileStatus.READ:
            desk.block(Blocker(f"{document.filename} has not been read yet.", _EVERY_TOTAL, document.id), "unread")
        for page in (page for page in document.pages if page.problem):
            reason = f"Page {page.number} of {document.filename} could not be read: {page.problem}"
            desk.block(Blocker(reason, _EVERY_TOTAL, document.id, page=page.number), "page")


def usable(papers: Iterable[Paper], desk: Desk) -> list[Paper]:
    """Those in the case's own currency. What is amiss on any of them is noted."""
    kept = []
    for paper in papers:
        currency = paper.part.currency
        if _has_no_bearing(paper):
            reason = _READS_AS.get(paper.kind, f"It reads as this kind of paper: {paper.kind.replace('_', ' ')}.")
            if not desk.leave_out(paper, reason):
                reason = f"{paper.title} was brought back. Enter the figure that counts, or clear this."
                desk.block(Blocker(reason, _EVERY_TOTAL, paper.document.id, page=paper.page), "brought back")
        elif currency in (None, desk.currency):
            _block_doubts(paper, desk)
            kept.append(paper)
        else:
            reason = (
                f"{paper.title} is in {currency}, which is never added to {desk.currency}. "
                "Enter a converted figure if it counts, and then clear this."
            )
            desk.block(Blocker(reason, bears_on(paper), paper.document.id, page=paper.page), currency)
    return kept


def _has_no_bearing(paper: Paper) -> bool:
    """Unless the adviser has typed a figure from it."""
    part = paper.part
    if paper.kind is Kind.UNKNOWN:
        return not (part.facts or part.open_fields or part.unplaced or part.problems)
    return paper.kind in NO_BEARING and not any(fact.method is Method.ADVISER for fact in part.facts)


def _block_doubts(paper: Paper, desk: Desk) -> None:
    document, part = paper.document, paper.part
    if part.unplaced:
        quotes = list(dict.fromkeys(evidence.quote for evidence in part.unplaced))
        shown = ", ".join(quotes[:3]) + (f" and {len(quotes) - 3} more" if len(quotes) > 3 else "")
        reason = f"{paper.title} holds money that could not be placed: {shown}."
        desk.block(Blocker(reason, bears_on(paper), document.id, page=part.unplaced[0].page), *quotes)
    elif paper.kind is Kind.UNKNOWN and part.open_fields and not paper.has(*part.open_fields):
        money = "that may be the client’s" if bears_on(paper) == (Total.ASSETS,) else "owed or paid"
        reason = f"{paper.title} speaks of money {money}, and no figure was found on it."
        desk.block(
            Blocker(reason, bears_on(paper), document.id, page=paper.page, missing=part.open_fields[0]), "no figure"
        )
    if any(row.date is None and row.amount > 0 for row in part.transactions) and paper.kind is Kind.BANK_STATEMENT:
        reason = f"{paper.title} shows money paid in on a day that could not be read."
        desk.block(Blocker(reason, (Total.INCOME,), document.id, page=paper.page), "undated")
    unread = [page.problem for page in document.pages if page.problem]
    for problem in (problem for problem in part.problems if not problem.endswith(tuple(unread))):
        # A break among a statement's rows leaves its proven balance standing.
        balance, by_rows = _PROVEN_BY.get(paper.kind, (None, ()))
        affects = by_rows if balance and part.accepted(balance) else bears_on(paper)
        desk.block(Blocker(f"{paper.title}: {problem}", affects, document.id, page=paper.page), problem)
        if not affects:
            desk.warnings.append(f"{paper.title}: {problem}")
