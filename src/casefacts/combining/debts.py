"""The creditor list: a line for each account, at its newest balance."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from casefacts.combining.accounts import Account
from casefacts.combining.claims import Claim, Group, current, describe, grouped, query_likeness, settle, unanswered
from casefacts.combining.demands import Demand, demands, sold_on
from casefacts.combining.desk import NOTHING, Choice, Desk, hull, line_id, positive, readings_question
from casefacts.combining.papers import Paper
from casefacts.combining.parties import chain, shown_reference
from casefacts.combining.sameness import alike, reasons, same_debt, two_debts
from casefacts.combining.totals import difference
from casefacts.domain.case import Debt
from casefacts.domain.facts import Field
from casefacts.domain.kinds import DebtKind, Standing
from casefacts.domain.names import is_joint
from casefacts.domain.ranges import Range
from casefacts.domain.review import Total

_DEBT = (Total.DEBT,)
_REPORTS_LAG = 60


def creditor_list(papers: Sequence[Paper], accounts: Iterable[Account], desk: Desk) -> list[Debt]:
    groups = grouped(demands(papers, accounts, desk), same_debt, desk, two_debts)
    for group in groups:
        for paper in unanswered(group):
            if not {Field.BALANCE_OWED, Field.AMOUNT_DUE, Field.ARREARS}.isdisjoint(paper.part.open_fields):
                desk.block_for(paper, Field.BALANCE_OWED, _DEBT)
    owing = [group for group in groups if group.lead.stated]
    query_likeness(owing, alike, _DEBT, desk)
    lines = [line for group in owing if (line := _line(group, desk)).amount != NOTHING]
    lines.sort(key=lambda line: (not line.priority, -(line.amount.high or line.amount.low or 0), line.name))
    return lines + _stated_totals(papers, lines, desk)


def _line(group: Group[Demand], desk: Desk) -> Debt:
    stated = [demand for demand in group.claims if demand.stated and not sold_on(demand, group.claims)]
    # The creditor's own word outranks the client's memory, however recent.
    told = [demand for demand in stated if not demand.remembered]
    told = [demand for demand in told if not (demand.listed and any(_is_fresher(other, demand) for other in told))]
    standing = current([d for d in told if not d.partial] or [d for d in stated if not d.partial] or stated)
    lead, papers = standing[0], [demand.paper for demand in group.claims if demand.paper]
    owed_to = next((demand for demand in standing if demand.collected), lead)
    amount = positive(settle(standing, f"the balance owed to {owed_to.name}", _DEBT, desk))
    if lead.partial:
        amount = _whole_balance(lead, amount, desk)
    elif lead.standing is Standing.UNCLEAR and not any(
        d.standing is Standing.OVERDUE or d.listed for d in group.claims
    ):
        amount = _if_overdue(lead, amount, desk)
    if amount == NOTHING:
        desk.paid_off.update(papers)
    kind, sure = _kind(group, desk)
    amount = amount if sure else hull([amount, NOTHING])
    arrears = next((figure for paper in papers if (figure := paper.figure(Field.ARREARS))), None)
    # What a list or the adviser calls a debt is no part of its history.
    from_firms = (demand for demand in group.claims if demand.collected or (demand.paper and not demand.listed))
    lenders = (demand.original_name if demand.collected else demand.name for demand in from_firms)
    counted_once = f"{len(group.claims)} papers or entries give this debt. It counts once, at its newest balance."
    return Debt(
        id=line_id(Total.DEBT, lead.id),
        name=owed_to.name,
        amount=group.widened(amount),
        sources=tuple(dict.fromkeys([*lead.sources, *group.sources])),
        note=counted_once if len(group.claims) > 1 else lead.note,
        kind=kind,
        priority=kind.priority,
        reference=shown_reference([owed_to, *group.claims]),
        original_creditor=next((name for name in lenders if name and not owed_to.is_from(name)), None),
        balance_date=lead.date,
        age_days=(desk.as_of - lead.date).days if lead.date else None,
        arrears=arrears.value if arrears else None,
        joint=any(is_joint(" and ".join(fact.value for fact in paper.offered(Field.HOLDER))) for paper in papers),
        chain=chain(group.claims),
        joined_because=reasons(group),
    )


def _is_fresher(own: Demand, reported: Demand) -> bool:
    """A credit report rounds its balances, and has them weeks late."""
    if own.listed or own.partial or not own.paper or not own.date or not reported.date:
        return False
    return (reported.date - own.date).days <= (_REPORTS_LAG if reported.value else 0)


def _kind(group: Group[Demand], desk: Desk) -> tuple[DebtKind, bool]:
    """And whether it is sure. A kind in doubt matters only if the law treats it apart: the debt may then not count."""
    kinds = [demand.kind for demand in sorted(group.claims, key=lambda d: d.collected or d.listed)]
    kind = min((kind for kind in kinds if kind is not DebtKind.OTHER), key=lambda kind: kind.ordinary, default=None)
    for paper in (demand.paper for demand in group.claims if demand.paper and not (kind and not kind.ordinary)):
        doubted = [fact for fact in paper.offered(Field.DEBT_KIND) if not fact.status.accepted]
        if not paper.text(Field.DEBT_KIND) and any(not DebtKind(fact.value).ordinary for fact in doubted):
            desk.ask(readings_question(paper, doubted, _DEBT), group.lead.id)
            return DebtKind.OTHER, False
    return kind or DebtKind.OTHER, True


def _if_overdue(bill: Demand, amount: Range, desk: Desk) -> Range:
    choices = [
        Choice("It is overdue, so it is a debt", amount, bill.sources),
        Choice("It is an ordinary bill, being paid as usual", NOTHING, bill.sources),
    ]
    return desk.choose(
        f"overdue {bill.id}", f"Is the bill from {describe(bill, desk)} overdue?", choices, _DEBT, bill.id
    )


def _whole_balance(lead: Demand, overdue: Range, desk: Desk) -> Range:
    choices = [
        Choice("Yes, nothing more is owed", overdue, lead.sources),
        Choice("No, and the full balance is not known yet", Range(overdue.low, None), lead.sources),
    ]
    question = f"{describe(lead, desk)} is only what is overdue. Is that the whole debt?"
    return desk.choose(f"whole {lead.id}", question, choices, _DEBT, lead.id)


def _stated_totals(papers: Sequence[Paper], lines: list[Debt], desk: Desk) -> list[Debt]:
    """A total printed with its own items answers for those. One that stands alone answers for every debt."""
    extra: list[Debt] = []
    alone: list[Claim] = []
    for paper in papers:
        if figure := paper.figure(Field.TOTAL_DEBT):
            total = Claim(id=figure.id, name="Total debt", paper=paper, figure=figure, date=paper.date)
            if own := _items_under(paper, papers):
                extra += _unlisted([total], own, desk)
            else:
                alone.append(total)
    if alone:
        extra += _unlisted(current(alone), [Choice("", line.amount, line.sources) for line in lines + extra], desk)
    return extra


def _items_under(total: Paper, papers: Sequence[Paper]) -> list[Choice]:
    beside = (paper for paper in papers if paper.document is total.document and paper.kind is total.kind)
    figures = [figure for paper in beside if (figure := paper.figure(Field.BALANCE_OWED))]
    on_its_pages = [figure for figure in figures if figure.paper.page in total.part.pages]
    stated = total.figure(Field.TOTAL_DEBT)
    if stated and stated.value == sum(figure.value or 0 for figure in on_its_pages):
        figures = on_its_pages
    return [Choice("", positive(Range(figure.value, figure.value)), figure.sources) for figure in figures]


def _unlisted(totals: list[Claim], items: list[Choice], desk: Desk) -> list[Debt]:
    lead = totals[0]
    stated = positive(settle(totals, "the total debt", _DEBT, desk))
    line = Debt(
        id=line_id(Total.DEBT, lead.id),
        name="Debts stated only as a total",
        amount=stated,
        sources=tuple(source for total in totals for source in total.sources),
        kind=DebtKind.OTHER,
        balance_date=lead.date,
        age_days=(desk.as_of - lead.date).days if lead.date else None,
    )
    if not items:
        return [line]
    parts, evidence = Range.total(item.amount for item in items), tuple(s for item in items for s in item.evidence[:1])
    gap = difference(Choice(describe(lead, desk), stated, line.sources), parts, evidence, Total.DEBT, lead.id, desk)
    return [] if gap == NOTHING else [replace(line, name="Difference from the stated total debt", amount=gap)]
