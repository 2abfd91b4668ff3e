"""What each paper says is owed, and how to tell when two of them speak of one debt."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from casefacts.combining.accounts import Account
from casefacts.combining.claims import Claim, Group
from casefacts.combining.desk import NOTHING, Desk, positive
from casefacts.combining.numbers import Reference, references
from casefacts.combining.papers import Paper
from casefacts.combining.vocabulary import COLLECTORS, SORTS_OF_DEBT
from casefacts.domain.decisions import AddDebt
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.kinds import DebtKind
from casefacts.domain.money import ZERO
from casefacts.domain.names import organisation, same_organisation, words
from casefacts.domain.ranges import Range

_OWED = (Field.BALANCE_OWED, Field.AMOUNT_DUE, Field.ARREARS)
_GROWTH_IN_COLLECTION = Decimal("1.2")
_LISTS = {Kind.CREDIT_REPORT, Kind.DEBT_LIST}
_STATEMENTS = {Kind.CARD_STATEMENT, Kind.LOAN_STATEMENT}
DEBT_PAPERS = {*_LISTS, *_STATEMENTS, Kind.CREDITOR_LETTER, Kind.COUNCIL_TAX, Kind.BILL}
_USUAL_KIND = {
    Kind.CARD_STATEMENT: DebtKind.CREDIT_CARD,
    Kind.LOAN_STATEMENT: DebtKind.LOAN,
    Kind.COUNCIL_TAX: DebtKind.COUNCIL_TAX_ARREARS,
    Kind.LEASE: DebtKind.RENT_ARREARS,
}
_HOME_BILLS = {DebtKind.RENT_ARREARS, DebtKind.COUNCIL_TAX_ARREARS}
# With these, what is overdue is the debt. With borrowing, it is only a part.
_PAID_AS_USED = {
    *_HOME_BILLS,
    DebtKind.ENERGY,
    DebtKind.WATER,
    DebtKind.PHONE,
    DebtKind.TV_LICENCE,
    DebtKind.TAX,
    DebtKind.CHILD_MAINTENANCE,
}
_BY_INSTALMENTS = {
    DebtKind.CREDIT_CARD,
    DebtKind.LOAN,
    DebtKind.CATALOGUE,
    DebtKind.HIRE_PURCHASE,
    DebtKind.MORTGAGE,
    DebtKind.SECURED_LOAN,
    DebtKind.BILL_OF_SALE,
    DebtKind.BUY_NOW_PAY_LATER,
}


@dataclass(frozen=True, kw_only=True, eq=False)
class Demand(Claim):
    kind: DebtKind
    creditor: str
    """As `organisation` gives it, or empty where the paper names nobody."""
    agent: str = ""
    """Likewise for the sender, where that is someone acting for the creditor."""
    original_name: str | None = None
    references: tuple[Reference, ...] = ()
    partial: bool = False
    """The amount is only what is overdue."""
    tax_year: int | None = None

    @cached_property
    def original(self) -> str:
        name = organisation(self.original_name)
        return "" if same_organisation(name, self.creditor) else name

    @cached_property
    def collected(self) -> bool:
        return bool(self.original or self.agent or COLLECTORS.find(self.name))

    @property
    def untraced(self) -> bool:
        """Whether nothing says whose debt it first was."""
        return not self.creditor or (self.collected and not self.original and not self.agent)

    @property
    def listed(self) -> bool:
        return self.paper is not None and self.paper.kind in _LISTS

    @property
    def sender(self) -> str:
        return self.agent or self.creditor

    def is_from(self, name: str) -> bool:
        return name == self.name or same_organisation(self.creditor, organisation(name))


def demands(papers: Iterable[Paper], accounts: Iterable[Account], desk: Desk) -> list[Demand]:
    found = [_on_paper(paper) for paper in papers if paper.kind in DEBT_PAPERS or paper.has(*_OWED)]
    found += [overdraft for account in accounts if (overdraft := _overdraft(account))]
    found += [
        Demand(
            id=decision.id,
            name=entry.name,
            amount=Range.exactly(entry.amount),
            note=f"Entered by {decision.signature}.",
            kind=entry.kind,
            creditor=_creditor(entry.name),
            references=(Reference(entry.reference),) if entry.reference else (),
        )
        for decision, entry in desk.actions(AddDebt)
    ]
    return [_keyed(demand) for demand in found]


def _on_paper(paper: Paper) -> Demand:
    # What a council tax bill asks for is the year's charge, which is no debt until it is overdue.
    owed = [field for field in _OWED if not (field is Field.AMOUNT_DUE and paper.kind is Kind.COUNCIL_TAX)]
    figure = paper.figure(*owed)
    sender = "" if paper.kind in _LISTS else organisation(paper.text(Field.ISSUER))
    name, original = paper.text(Field.CREDITOR, Field.ISSUER), paper.text(Field.ORIGINAL_CREDITOR)
    kind = DebtKind(paper.text(Field.DEBT_KIND) or DebtKind.OTHER)
    if kind is DebtKind.OTHER:
        kind = _USUAL_KIND.get(paper.kind, kind)
    field = figure.field if figure else None
    year_start = paper.day(Field.PERIOD_START) if kind is DebtKind.COUNCIL_TAX_ARREARS else None
    return Demand(
        id=figure.id if figure else paper.id,
        name=name or f"Creditor in {paper.title}",
        paper=paper,
        figure=figure,
        date=paper.date,
        kind=kind,
        creditor=_creditor(name),
        original_name=original,
        references=references(paper),
        partial=(field is Field.ARREARS and kind not in _PAID_AS_USED)
        or (field is Field.AMOUNT_DUE and kind in _BY_INSTALMENTS and not original),
        agent="" if same_organisation(sender, organisation(name)) else sender,
        tax_year=year_start.year - (year_start.month < 4) if year_start else None,
    )


def _creditor(name: str | None) -> str:
    """People list a debt by its sort, as in "Gas arrears", which names nobody."""
    return "" if SORTS_OF_DEBT.issuperset(words(name or "")) else organisation(name)


def _overdraft(account: Account) -> Demand | None:
    if account.balance is None or (owed := positive(-account.balance)) == NOTHING:
        return None
    return Demand(
        id=account.id,
        name=f"{account.name}, overdrawn",
        paper=account.statements[0].paper,
        amount=owed,
        evidence=account.sources,
        date=account.date,
        kind=DebtKind.OVERDRAFT,
        creditor=next((statement.bank for statement in account.statements if statement.bank), ""),
        references=account.references,
    )


def _keyed(demand: Demand) -> Demand:
    keys = [
        *(name[:4] for name in (demand.creditor, demand.original) if name),
        *(("number", number.text[-3:]) for number in demand.references),
        *([demand.value] if demand.value else []),
        *(("kind", kind) for kind in (DebtKind if demand.untraced else [demand.kind])),
    ]
    return replace(demand, keys=tuple(keys))


def same_debt(newer: Demand, older: Demand) -> bool:
    """Whether the papers themselves show that they are about one account."""
    if _cannot_be_one(newer, older):
        return False
    pairs = [(a, b) for a in newer.references for b in older.references]
    one_lender = _one_lender(newer, older) or not (newer.creditor and older.creditor)
    if any(a.is_exactly(b) and (len(a.text) >= 6 or one_lender) for a, b in pairs):
        return not _two_accounts_of_one_customer(newer, older) and not _unrelated_kinds(newer, older)
    if any(a.could_be(b) for a, b in pairs):
        return (one_lender or newer.value == older.value) and not _told_apart(newer, older)
    if not one_lender or newer.value is None or newer.value != older.value or _told_apart(newer, older):
        return False
    # A list or a collector repeats a debt that began elsewhere. Two demands of the lender's own may be two debts.
    if newer.listed or older.listed:
        return _one_lender(newer, older) or _has_pence(newer) or newer.kind is older.kind is not DebtKind.OTHER
    return _has_pence(newer) and _one_lender(newer, older) and newer.collected != older.collected


def two_debts(one: Demand, other: Demand) -> bool:
    """Whether they must stay apart even where a third paper could be about either."""
    return _cannot_be_one(one, other) or _two_accounts_of_one_customer(one, other)


def alike(newer: Group[Demand], older: Group[Demand]) -> bool:
    """Whether they might be one debt, though nothing proves it."""
    pairs = [(one, other) for one in newer.claims for other in older.claims]
    if not any(_resembles(one, other) for one, other in pairs):
        return False
    return not any(_cannot_be_one(one, other) or _told_apart(one, other) for one, other in pairs)


def sold_on(demand: Demand, others: Sequence[Demand]) -> bool:
    """A lender shows nothing owing once it has sold a debt. The debt lives on with the buyer."""
    if demand.value != 0:
        return False
    owing = [other for other in others if other.stated and other.value != 0]
    if not demand.collected:
        return any(other.collected for other in owing)
    # Its notice of the sale names the buyer as the creditor.
    lenders = (other.original if other.collected else other.creditor for other in owing)
    return any(same_organisation(demand.agent, lender) for lender in lenders)


def _resembles(one: Demand, other: Demand) -> bool:
    if _one_lender(one, other) or any(a.could_be(b) for a in one.references for b in other.references):
        return True
    untraced = one.untraced or other.untraced
    if one.value and one.value == other.value:
        return untraced or one.listed or other.listed or _has_pence(one)
    low, high = sorted(demand.value or ZERO for demand in (one, other))
    return untraced and (one.kind is other.kind is not DebtKind.OTHER or 0 < high <= low * _GROWTH_IN_COLLECTION)


def _one_lender(one: Demand, other: Demand) -> bool:
    return any(same_organisation(a, b) for a in (one.creditor, one.original) for b in (other.creditor, other.original))


def _cannot_be_one(one: Demand, other: Demand) -> bool:
    """Each year's council tax is its own debt, and so is each account of a list."""
    if one.tax_year and other.tax_year and one.tax_year != other.tax_year:
        return True
    if not one.paper or not other.paper:
        return not one.paper and not other.paper
    in_one_list = one.paper.document is other.paper.document and one.paper.kind is other.paper.kind in _LISTS
    return in_one_list and one.collected == other.collected


def _told_apart(one: Demand, other: Demand) -> bool:
    pairs = [(a, b) for a in one.references for b in other.references]
    if any(a.is_exactly(b) for a, b in pairs):
        return _two_accounts_of_one_customer(one, other)
    if _kinds_differ(one, other) and not (_may_have_passed(one, other) or _may_have_passed(other, one)):
        return True
    if one.original and other.original and not _same_origin(one, other):
        return True
    if any(a.could_be(b) for a, b in pairs):
        return False
    if one.paper and other.paper and {one.paper.kind, other.paper.kind} <= _STATEMENTS:
        return bool(pairs)
    if same_organisation(one.sender, other.sender):
        return any(a.rules_out(b) for a, b in pairs)
    # A collector's own reference says nothing about the lender's.
    return any(
        a.rules_out(b) for a, b in pairs if (a.original or not one.collected) and (b.original or not other.collected)
    )


def _two_accounts_of_one_customer(one: Demand, other: Demand) -> bool:
    pairs = ((a, b) for a in one.references for b in other.references)
    return same_organisation(one.sender, other.sender) and any(
        _names_an_account(a, b) and a.rules_out(b) for a, b in pairs
    )


def _unrelated_kinds(one: Demand, other: Demand) -> bool:
    """A loan letter can quote the account that pays it, and two firms can hit on one number."""
    if not _kinds_differ(one, other) or one.collected or other.collected:
        return False
    return not _one_lender(one, other) or not {one.kind, other.kind} <= _BY_INSTALMENTS


def _may_have_passed(lender: Demand, collector: Demand) -> bool:
    """Collectors are loose about what kind of credit they have taken on, so the kind alone proves nothing."""
    earlier = not (lender.date and collector.date) or lender.date < collector.date
    return (
        earlier
        and collector.collected
        and _one_lender(lender, collector)
        and {lender.kind, collector.kind} <= _BY_INSTALMENTS
    )


def _same_origin(one: Demand, other: Demand) -> bool:
    """A solicitor may name the debt's buyer, and the buyer the first lender."""
    chains = ((one.original, other.original), (one.original, other.creditor), (one.creditor, other.original))
    return any(same_organisation(a, b) for a, b in chains)


def _names_an_account(one: Reference, other: Reference) -> bool:
    label = one.label.casefold()
    return label == other.label.casefold() and any(word in label for word in ("account", "agreement", "card"))


def _kinds_differ(one: Demand, other: Demand) -> bool:
    return DebtKind.OTHER not in (one.kind, other.kind) and one.kind is not other.kind


def _has_pence(demand: Demand) -> bool:
    """Two debts are often the same round sum, and next to never the same to the penny."""
    return (
        demand.value is not None and demand.value > 100 and demand.value % 1 not in (0, Decimal("0.5"), Decimal("0.99"))
    )
