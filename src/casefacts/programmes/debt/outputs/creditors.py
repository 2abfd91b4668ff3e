"""Each debt with whoever owns and collects it, as the application, the letters and the CSV give them."""

import re
from dataclasses import dataclass

from casefacts.domain.case import Debt, Party, PartyRole
from casefacts.domain.facts import Field
from casefacts.domain.kinds import words
from casefacts.domain.review import Source
from casefacts.programmes.debt.outputs.casefile import Casefile, Figure, missing, provisional
from casefacts.programmes.debt.rules.counting import is_excluded
from casefacts.reports.contents import Cell

_PARTLY_HIDDEN = re.compile(r"[*•●…]|x{3}|\.{3}|ending|^\d{4}$", re.IGNORECASE)
_NAMES = (Field.CREDITOR, Field.ISSUER, Field.ORIGINAL_CREDITOR)


@dataclass(frozen=True, slots=True)
class Detail:
    """A name, address or reference. `mark` says what is wrong with it, if anything is."""

    value: str | None
    source: Source | None = None
    mark: str = ""

    def __str__(self) -> str:
        return f"{self.value or ''} {self.mark}".strip()


@dataclass(frozen=True, slots=True)
class Contact:
    name: Detail
    address: Detail
    """Its lines are parted by line breaks."""
    reference: Detail


@dataclass(frozen=True, slots=True)
class Creditor:
    debt: Debt
    owner: Contact
    collector: Contact | None

    @property
    def balance(self) -> Figure:
        return Figure.of(self.debt)

    @property
    def excluded(self) -> bool:
        return is_excluded(self.debt)

    @property
    def is_lump_sum(self) -> bool:
        """Whether it is what is left of a stated total, and so has nobody to write to."""
        return any(source.field is Field.TOTAL_DEBT for source in self.debt.sources[:1])


def creditors(file: Casefile) -> list[Creditor]:
    return [_creditor(file, debt) for debt in file.assessment.case.debts]


def _creditor(file: Casefile, debt: Debt) -> Creditor:
    owners = [party for party in debt.chain if party.role in (PartyRole.LENDER, PartyRole.BUYER)]
    owner = Party(PartyRole.LENDER, debt.name, debt.reference)
    if owners:
        owner = Party(owners[-1].role, debt.name, debt.reference or owners[-1].reference, owners[-1].address)
    collector = next((party for party in debt.chain[-1:] if party not in owners), None)
    if collector and collector.name == debt.name:  # No paper says for whom it collects.
        owner, collector = Party(collector.role, debt.name, debt.reference, collector.address), None
    return Creditor(debt, _contact(file, debt, owner), _contact(file, debt, collector) if collector else None)


def _contact(file: Casefile, debt: Debt, party: Party) -> Contact:
    def detail(value: str | None, what: str, *fields: Field) -> Detail:
        source = file.printed(debt, value, *fields)
        unchecked = provisional(f"{what} not yet checked") if source and not source.status.accepted else ""
        return Detail(value, source, unchecked if value else missing(what))

    address = detail(party.address, "address", Field.ISSUER_ADDRESS)
    if typed := file.particulars.creditor_addresses.get(party.name):
        address = Detail("\n".join(typed))
    elif party.address:
        address = Detail(party.address.replace(", ", "\n"), address.source, address.mark)
    reference = detail(party.reference, "reference", Field.REFERENCE)
    if party.reference and _PARTLY_HIDDEN.search(party.reference):
        reference = Detail(party.reference, reference.source, missing("the whole reference"))
    return Contact(detail(party.name, "name", *_NAMES), address, reference)


def creditor_rows(file: Casefile) -> list[list[Cell]]:
    """With headings. A value that is not known is an empty cell, and the last column says why."""
    headings = (
        "Client reference, Creditor, Address, Reference, Balance, Balance date, Kind, Priority, Excluded from a DRO, "
        "Joint, Original creditor, Collector, Collector address, Collector reference, Balance typed by, Gaps"
    )
    rows: list[list[Cell]] = [[*headings.split(", ")]]
    for each in creditors(file):
        debt, details = each.debt, [*_details(each.owner), *_details(each.collector)]
        values = [detail.value and detail.value.replace("\n", ", ") for detail in details]
        flags = ["Yes" if flag else "No" for flag in (debt.priority, each.excluded, debt.joint)]
        marks = [each.balance.mark, *(detail.mark for detail in details[:3])]
        marks += [f"Collector: {detail.mark}" for detail in details[3:] if detail.mark]
        about: list[Cell] = [each.balance.value, debt.balance_date, words(debt.kind), *flags, debt.original_creditor]
        gaps = " ".join(filter(None, marks))
        rows.append([file.client.client_id, *values[:3], *about, *values[3:], debt.typed_by, gaps])
    return rows


def _details(contact: Contact | None) -> tuple[Detail, ...]:
    return (contact.name, contact.address, contact.reference) if contact else (Detail(None),) * 3
