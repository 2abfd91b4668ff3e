"""What each paper says is owed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from casefacts.combining.accounts import Account
from casefacts.combining.claims import Claim
from casefacts.combining.desk import NOTHING, Desk, positive
from casefacts.combining.numbers import Reference, references
from casefacts.combining.papers import Paper
from casefacts.combining.vocabulary import COLLECTORS, KNOWN_BY_INITIALS, SORTS_OF_DEBT
from casefacts.domain.decisions import AddDebt
from casefacts.domain.documents import DEMANDS, Kind
from casefacts.domain.facts import Field
from casefacts.domain.kinds import DebtKind, Standing
from casefacts.domain.names import organisation, same_organisation, words
from casefacts.domain.ranges import Range
from casefacts.domain.review import Total

_OWED = (Field.BALANCE_OWED, Field.AMOUNT_DUE, Field.ARREARS)
_LISTS = {Kind.CREDIT_REPORT, Kind.DEBT_LIST}
DEBT_PAPERS = {*_LISTS, *DEMANDS}
_USUAL_KIND = {
    Kind.CARD_STATEMENT: DebtKind.CREDIT_CARD,
    Kind.LOAN_STATEMENT: DebtKind.LOAN,
    Kind.COUNCIL_TAX: DebtKind.COUNCIL_TAX_ARREARS,
    Kind.LEASE: DebtKind.RENT_ARREARS,
}
RUNNING_BILLS = {
    DebtKind.RENT_ARREARS,
    DebtKind.COUNCIL_TAX_ARREARS,
    DebtKind.ENERGY,
    DebtKind.WATER,
    DebtKind.PHONE,
    DebtKind.TV_LICENCE,
}
# With these, what is overdue is the debt. With borrowing, it is only a part.
_PAID_AS_USED = {*RUNNING_BILLS, DebtKind.TAX, DebtKind.CHILD_MAINTENANCE}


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
    standing: Standing | None = None

    @cached_property
    def original(self) -> str:
        name = _firm(self.original_name)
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
    def remembered(self) -> bool:
        """Whether it is on the client's own list."""
        return self.paper is not None and self.paper.kind is Kind.DEBT_LIST

    @property
    def sender(self) -> str:
        return self.agent or self.creditor

    def is_from(self, name: str) -> bool:
        return name == self.name or same_organisation(self.creditor, _firm(name))


def demands(papers: Iterable[Paper], accounts: Iterable[Account], desk: Desk) -> list[Demand]:
    found = [_on_paper(paper) for paper in papers if paper.kind in DEBT_PAPERS or paper.has(*_OWED)]
    found = [demand for demand in _without_payees(found) if not _is_a_running_cost(demand, desk)]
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
    named = {key for demand in found if not demand.remembered for key in _name_keys(demand)}
    return [_keyed(demand, named) for demand in found]


def _on_paper(paper: Paper) -> Demand:
    # What a council tax bill asks for is the year's charge, which is no debt until it is overdue.
    standing = Standing(said) if (said := paper.text(Field.STANDING)) else None
    is_the_years = paper.kind is Kind.COUNCIL_TAX and standing is not Standing.UNCLEAR
    figure = paper.figure(*(field for field in _OWED if not (field is Field.AMOUNT_DUE and is_the_years)))
    sender = "" if paper.kind in _LISTS else _firm(paper.text(Field.ISSUER))
    name, original = paper.text(Field.CREDITOR, Field.ISSUER) or None, paper.text(Field.ORIGINAL_CREDITOR) or None
    kind = DebtKind(paper.text(Field.DEBT_KIND) or DebtKind.OTHER)
    if kind is DebtKind.OTHER:
        kind = _USUAL_KIND.get(paper.kind, kind)
    if (not name or name.startswith("GOV.UK")) and kind is DebtKind.UC_ADVANCE:
        name = "Department for Work and Pensions"  # An online statement names only the website.
    field, agent = figure.field if figure else None, "" if same_organisation(sender, _firm(name)) else sender
    cleared = standing is Standing.CLEARED and not figure
    year_start = paper.day(Field.PERIOD_START) if kind is DebtKind.COUNCIL_TAX_ARREARS else None
    return Demand(
        id=figure.id if figure else paper.id,
        name=name or next((fact.value for fact in paper.offered(Field.CREDITOR)), f"Creditor in {paper.title}"),
        paper=paper,
        figure=figure,
        amount=NOTHING if cleared else None,
        evidence=paper.sources(Field.STANDING),
        standing=standing,
        date=paper.date,
        kind=kind,
        creditor=_creditor(_without_its_sort(name) if paper.kind is Kind.DEBT_LIST else name),
        original_name=original,
        references=references(paper),
        # An account goes to another firm whole.
        partial=not (original or agent)
        and (
            kind not in _PAID_AS_USED if field is Field.ARREARS else field is Field.AMOUNT_DUE and kind.by_instalments
        ),
        agent=agent,
        tax_year=year_start.year - (year_start.month < 4) if year_start else None,
    )


def _is_a_running_cost(demand: Demand, desk: Desk) -> bool:
    """A bill that is being paid as it falls due is a cost of living. One in credit stays, to replace older ones."""
    if (
        demand.standing is not Standing.UP_TO_DATE
        or not demand.paper
        or (demand.value is not None and demand.value <= 0)
    ):
        return False
    if desk.leave_out(demand.paper, "It is a bill that is up to date, so it is not a debt."):
        return True
    if not demand.figure:
        desk.block_for(demand.paper, Field.BALANCE_OWED, (Total.DEBT,))
    return False


def _without_payees(found: list[Demand]) -> list[Demand]:
    """A number that three unrelated creditors print is that of a bank's collection account, or the client's own."""
    printers: dict[str, set[str]] = defaultdict(set)
    for demand in found:
        related = {demand.creditor[:4], demand.original[:4], demand.agent[:4]}
        for number in demand.references:
            printers[number.text] |= (
                set() if printers[number.text] & related else {(demand.original or demand.creditor)[:4]}
            )
    return [replace(one, references=tuple(n for n in one.references if len(printers[n.text]) < 3)) for one in found]


def _creditor(name: str | None) -> str:
    """People list a debt by its sort, as in "Gas arrears", which names nobody."""
    return "" if SORTS_OF_DEBT.issuperset(words(name or "")) else _firm(name)


def _firm(name: str | None) -> str:
    return organisation(" ".join(KNOWN_BY_INITIALS.get(word, word) for word in words(name or "")))


def _without_its_sort(name: str | None) -> str | None:
    """People add to a name, as in "Talkwave old phone"."""
    first, *rest = words(name or "") or [""]
    return name if first in SORTS_OF_DEBT else " ".join([first, *takewhile(lambda w: w not in SORTS_OF_DEBT, rest)])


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


def _name_keys(demand: Demand) -> list[str]:
    return [name[:4] for name in (demand.creditor, demand.original, demand.agent) if name]


def _keyed(demand: Demand, named: set[str]) -> Demand:
    """Any word on a client's list may be a firm that is `named` elsewhere. Other words would only pair its own rows."""
    keys = [
        *_name_keys(demand),
        *(("number", number.text[-3:]) for number in demand.references),
        *([int(demand.value), int(demand.value) + 1] if demand.value else []),  # A client rounds either way.
        *(word[:4] for word in words(demand.name) if demand.remembered and word[:4] in named),
        *([("tax year", demand.tax_year)] if demand.tax_year else []),
    ]
    return replace(demand, keys=tuple(keys), could_be_any=demand.untraced)


def sold_on(demand: Demand, others: Sequence[Demand]) -> bool:
    """A lender shows nothing owing once it has sold a debt. The debt lives on with the buyer."""
    if demand.value != 0 or demand.standing is Standing.CLEARED:
        return False
    owing = [other for other in others if other.stated and other.value != 0]
    if not demand.collected:
        return any(other.collected and not same_organisation(other.creditor, demand.creditor) for other in owing)
    # Its notice of the sale names the buyer as the creditor.
    lenders = (other.original if other.collected else other.creditor for other in owing)
    return any(same_organisation(demand.agent, lender) for lender in lenders)
