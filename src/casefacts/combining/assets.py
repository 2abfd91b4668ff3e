"""Accounts, savings, vehicles and other property, each once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from casefacts.combining.accounts import Account
from casefacts.combining.claims import Claim, Group, current, describe, grouped, query_likeness, settle
from casefacts.combining.desk import NOTHING, Choice, Desk, key_of, line_id, positive
from casefacts.combining.papers import Figure, Paper
from casefacts.combining.totals import difference
from casefacts.combining.vocabulary import ASSET_KINDS, HELD_ELSEWHERE, NOT_AN_ACCOUNT, NOT_OWNED
from casefacts.domain.case import Asset, Debt
from casefacts.domain.decisions import AddAsset
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.kinds import AssetKind, DebtKind
from casefacts.domain.money import ZERO
from casefacts.domain.names import NUMBER_PLATE, same_name, words
from casefacts.domain.ranges import Range
from casefacts.domain.review import Total

_ASSETS = (Total.ASSETS,)
_ITEMS = (Field.SAVINGS, Field.VEHICLE_VALUE, Field.OTHER_ASSET)
_MAIN_FIGURE = {Kind.ASSET_LIST: Field.TOTAL_ASSETS, Kind.VEHICLE_VALUATION: Field.VEHICLE_VALUE}
_MONEY = (AssetKind.SAVINGS, AssetKind.CURRENT_ACCOUNT)
_GENERAL_WORDS = {"car", "vehicle", "value", "valuation", "estimated", "of", "my", "the", "private", "sale", "price"}
_GENERAL_WORDS |= {"savings", "with"}


@dataclass(frozen=True, kw_only=True, eq=False)
class Possession(Claim):
    kind: AssetKind
    particulars: frozenset[str] = frozenset()
    registration: str | None = None


def assets(papers: Sequence[Paper], accounts: Sequence[Account], debts: Sequence[Debt], desk: Desk) -> list[Asset]:
    for paper in papers:
        if paper.kind in _MAIN_FIGURE and not paper.has(*_ITEMS, Field.TOTAL_ASSETS, Field.VEHICLE_KEPT):
            desk.block_for(paper, _MAIN_FIGURE[paper.kind], _ASSETS)
    possessions = [_possession(figure) for paper in papers for figure in paper.figures(*_ITEMS)] + _entered(desk)
    groups = grouped(possessions, _same, desk, _apart)
    query_likeness(groups, _alike, _ASSETS, desk)
    held = [_account(account, account.balance) for account in accounts if account.balance]
    lines = list(held)
    for group in groups:
        line = _line(group, desk)
        rivals = [account for account in held if _may_hold(account, group.lead)]
        if twin := next((account for account in rivals if account.amount == line.amount), None):
            held.remove(twin)
            lines[lines.index(twin)] = replace(twin, sources=twin.sources + line.sources)
        elif (amount := _beyond_accounts(group.lead, line, rivals, desk)) != NOTHING or not rivals:
            lines.append(replace(line, amount=amount))
    agreements = [debt for debt in debts if debt.kind is DebtKind.HIRE_PURCHASE]
    outright = {fact.id for paper in papers for fact in paper.part.facts if fact.role == "owned"}
    lines = [
        line if outright & {s.fact_id for s in line.sources} else _if_owned(line, agreements, desk) for line in lines
    ]
    lines += _stated_totals(papers, lines, desk)
    return lines + _unseen_money(papers, lines, desk) + ([] if agreements else _unvalued_vehicle(papers, lines, desk))


def _unvalued_vehicle(papers: Sequence[Paper], lines: list[Asset], desk: Desk) -> list[Asset]:
    owners = (paper for paper in papers if not NOT_OWNED.find(paper.text(Field.ISSUER)))
    evidence = tuple(source for paper in owners for source in paper.sources(Field.VEHICLE_KEPT))
    if not evidence or any(line.kind is AssetKind.VEHICLE for line in lines):
        return []
    choices = [
        Choice("No", NOTHING, evidence),
        Choice("Yes, and its worth is not known yet", Range(ZERO, None), evidence),
    ]
    question = "A paper speaks of the client’s vehicle, but none gives its worth. Does the client own one?"
    amount = desk.choose("unvalued vehicle", question, choices, _ASSETS, None)
    key, name = line_id(Total.ASSETS, "unvalued vehicle"), "Vehicle that no paper values"
    return (
        [] if amount == NOTHING else [Asset(id=key, name=name, amount=amount, sources=evidence, kind=AssetKind.VEHICLE)]
    )


def _unseen_money(papers: Sequence[Paper], lines: list[Asset], desk: Desk) -> list[Asset]:
    """A valuation, or a savings book, says nothing of what else the client has."""
    listed = any(paper.kind is Kind.BANK_STATEMENT or _lists_assets(paper) for paper in papers)
    if listed or not lines or not all(line.sources for line in lines):
        return []
    evidence = tuple(source for line in lines for source in line.sources[:1])
    choices = [
        Choice("No", NOTHING, evidence),
        Choice("Yes, and how much is not known yet", Range(ZERO, None), evidence),
    ]
    question = "No bank statement or list of assets is on file. Has the client any other money?"
    amount = desk.choose("unseen money", question, choices, _ASSETS, None)
    key, name = line_id(Total.ASSETS, "unseen money"), "Money that no paper shows"
    return [] if amount == NOTHING else [Asset(id=key, name=name, amount=amount, kind=AssetKind.CURRENT_ACCOUNT)]


def _lists_assets(paper: Paper) -> bool:
    """As the client does, on a note or a budget. A firm writes only of what it holds or has valued."""
    return (
        paper.kind in (Kind.ASSET_LIST, Kind.BUDGET_SHEET)
        and not paper.has(Field.ISSUER)
        and paper.has(*_ITEMS, Field.TOTAL_ASSETS)
    )


def _if_owned(asset: Asset, agreements: list[Debt], desk: Desk) -> Asset:
    """A vehicle on hire purchase is the lender's until it is paid off."""
    if not (agreements and asset.kind is AssetKind.VEHICLE and asset.owned and asset.sources):
        return asset
    evidence = asset.sources + agreements[0].sources[:1]
    choices = [
        Choice("No, the client owns it", asset.amount, evidence),
        Choice("Yes, the lender owns it", NOTHING, evidence),
    ]
    question = f"Is “{asset.name}” on hire purchase from {agreements[0].name}?"
    return replace(asset, amount=desk.choose(f"owner of {asset.name}", question, choices, _ASSETS, key_of(asset.id)))


def _account(account: Account, balance: Range) -> Asset:
    overdrawn = balance.high is not None and balance.high < 0
    return Asset(
        id=line_id(Total.ASSETS, account.id),
        name=account.name,
        amount=positive(balance),
        sources=account.sources,
        note="Overdrawn, so it is on the creditor list." if overdrawn else None,
        kind=AssetKind.SAVINGS if account.savings else AssetKind.CURRENT_ACCOUNT,
    )


def _possession(figure: Figure) -> Possession:
    kind = ASSET_KINDS.find(figure.label)
    if figure.field is Field.VEHICLE_VALUE:
        kind = AssetKind.VEHICLE
    elif figure.field is Field.SAVINGS and kind not in (*_MONEY, AssetKind.CASH, AssetKind.APPROVED_PENSION):
        kind = AssetKind.SAVINGS
    plate = NUMBER_PLATE.search(f"{figure.label} {figure.paper.text(Field.REFERENCE)}")
    return Possession(
        id=figure.id,
        name=figure.label,
        paper=figure.paper,
        figure=figure,
        date=figure.paper.date,
        keys=(kind,),
        kind=kind or AssetKind.OTHER,
        particulars=frozenset(words(NUMBER_PLATE.sub("", figure.label))) - _GENERAL_WORDS,
        registration=plate[0].replace(" ", "") if plate and kind is AssetKind.VEHICLE else None,
    )


def _entered(desk: Desk) -> list[Possession]:
    return [
        Possession(
            id=decision.id,
            name=entry.name,
            amount=Range.exactly(entry.amount),
            keys=(entry.kind,),
            note=f"Entered by {decision.signature}.",
            kind=entry.kind,
            particulars=frozenset(words(entry.name)) - _GENERAL_WORDS,
        )
        for decision, entry in desk.actions(AddAsset)
    ]


def _apart(one: Possession, other: Possession) -> bool:
    if one.paper is other.paper:
        return bool(one.paper) or one.name.casefold() != other.name.casefold()
    if one.registration and other.registration and one.registration != other.registration:
        return True
    holders = [claim.paper.text(Field.ISSUER) for claim in (one, other) if claim.paper and claim.kind in _MONEY]
    if len(named := list(filter(None, holders))) == 2 and not same_name(*named) and one.value != other.value:
        return True
    unrelated = bool(one.particulars and other.particulars) and one.particulars.isdisjoint(other.particulars)
    return unrelated and one.value != other.value and not (one.registration and other.registration)


def _same(one: Possession, other: Possession) -> bool:
    if _apart(one, other):
        return False
    if one.registration and other.registration:
        return True
    described_alike = one.particulars == other.particulars or len(one.particulars & other.particulars) >= 2
    if (one.registration or other.registration) and all(c.paper and c.paper.has(Field.ISSUER) for c in (one, other)):
        described_alike = False  # Two firms may have valued two vehicles.
    related = one.particulars <= other.particulars or other.particulars <= one.particulars
    return (described_alike and bool(one.paper and other.paper)) or (related and one.value == other.value is not None)


def _alike(newer: Group[Possession], older: Group[Possession]) -> bool:
    return not any(_apart(one, other) for one in newer.claims for other in older.claims)


def _line(group: Group[Possession], desk: Desk) -> Asset:
    lead = group.lead
    name = max(group.claims, key=lambda claim: len(claim.particulars)).name
    uses = {fact.role for claim in group.claims if claim.figure for fact in claim.figure.facts}
    lent = "not_owned" in uses or NOT_OWNED.find(name)
    return Asset(
        id=line_id(Total.ASSETS, lead.id),
        name=name,
        amount=group.widened(positive(settle(current(group.claims), f"the value of “{name}”", _ASSETS, desk))),
        sources=group.sources,
        note=lead.note,
        kind=lead.kind,
        owned=not (lead.kind is AssetKind.VEHICLE and lent),
        work_only="work_only" in uses,
        adapted="adapted" in uses,
    )


def _may_hold(account: Asset, listed: Possession) -> bool:
    """Whether money on a list could be this account's balance over again."""
    if listed.kind not in _MONEY or not listed.paper or listed.value == 0 or NOT_AN_ACCOUNT.find(listed.name):
        return False
    firm = listed.paper.text(Field.ISSUER)
    if firm and firm in listed.name and words(firm)[:1] != words(account.name)[:1]:
        return False
    if listed.kind is AssetKind.CURRENT_ACCOUNT or account.kind is AssetKind.SAVINGS:
        return account.kind is listed.kind
    return account.amount != NOTHING and not HELD_ELSEWHERE.find(listed.name)


def _beyond_accounts(listed: Possession, line: Asset, accounts: list[Asset], desk: Desk) -> Range:
    if not accounts:
        return line.amount
    balance = Range.total(account.amount for account in accounts)
    evidence = line.sources + tuple(source for account in accounts for source in account.sources[:1])
    # Savings can lie within a current account only as far as its balance goes.
    within = all(account.kind is not listed.kind for account in accounts)
    rest = positive(line.amount - balance) if within else NOTHING
    choices = [Choice("The same money", rest, evidence), Choice("Separate money", line.amount, evidence)]
    names = " and ".join(account.name for account in accounts)
    question = f"Is {describe(listed, desk)} the same money as the balance of {names} ({desk.show(balance)})?"
    return desk.choose(f"same money {listed.id}", question, choices, _ASSETS, listed.id)


def _stated_totals(papers: Sequence[Paper], lines: list[Asset], desk: Desk) -> list[Asset]:
    """A total printed with its own items answers for those. One that stands alone answers for every asset."""
    figures = [figure for paper in papers for figure in paper.figures(Field.TOTAL_ASSETS)]
    totals = [Claim(id=f.id, name="Total assets", paper=f.paper, figure=f, date=f.paper.date) for f in figures]
    if not (standing := current(totals)):
        return []
    lead = standing[0]
    own = lead.paper.figures(*_ITEMS) if lead.paper else []
    if own and lead.figure and {sum((item.value or ZERO for item in own), ZERO)} == lead.figure.readings:
        return []
    stated = positive(settle(standing, "the total of the assets", _ASSETS, desk))
    key = line_id(Total.ASSETS, lead.id)
    line = Asset(
        id=key, name="Assets stated only as a total", amount=stated, sources=lead.sources, kind=AssetKind.OTHER
    )
    if not lines:
        return [line]
    items = [Choice("", positive(Range(f.value, f.value)), f.sources) for f in own]
    items = items or [Choice("", other.amount, other.sources[:1]) for other in lines]
    parts, evidence = Range.total(item.amount for item in items), tuple(s for item in items for s in item.evidence)
    gap = difference(Choice(describe(lead, desk), stated, lead.sources), parts, evidence, Total.ASSETS, lead.id, desk)
    return [] if gap == NOTHING else [replace(line, name="Difference from the stated total assets", amount=gap)]
