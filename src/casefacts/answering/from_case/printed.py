"""A detail that the papers print but that no total holds, such as a credit limit or an employer."""

import datetime
from decimal import Decimal

from casefacts.answering.from_case.amounts import not_there
from casefacts.answering.from_case.asked import Asked
from casefacts.answering.from_case.naming import lines_meant
from casefacts.answering.from_case.telling import Position, Told, evidence, status_of, title, told
from casefacts.domain.case import Debt
from casefacts.domain.documents import Document, Part
from casefacts.domain.facts import Fact, Field
from casefacts.domain.money import show
from casefacts.domain.review import Source, Total
from casefacts.programmes.debt.rules.law import day

FIELDS = {
    Field.GROSS_PAY: Total.INCOME,
    Field.EMPLOYER: Total.INCOME,
    Field.PAY_FREQUENCY: Total.INCOME,
    Field.PAY_DATE: Total.INCOME,
    Field.CREDIT_LIMIT: Total.DEBT,
    Field.MINIMUM_PAYMENT: Total.DEBT,
    Field.ARREARS: Total.DEBT,
    Field.REFERENCE: Total.DEBT,
}
"""Each is also a label of `examples/asked`."""
_MONEY = (Field.GROSS_PAY, Field.CREDIT_LIMIT, Field.MINIMUM_PAYMENT, Field.ARREARS, Field.RENT)
_DATES = (Field.PAY_DATE, Field.BALANCE_DATE, Field.DOCUMENT_DATE)


def detail(position: Position, asked: Asked) -> Told | None:
    """From the newest paper of each line that is meant. None if no paper states it for certain."""
    field = Field(asked.wish)
    lines = lines_meant(position, FIELDS[field], asked)
    if not lines and (asked.names or asked.things) and FIELDS[field] is Total.DEBT:
        return not_there(position, Total.DEBT, asked)
    found = {}
    for line in lines or position.lines(FIELDS[field]):
        if newest := _newest(position.parts_behind(line), field):
            found[line.name] = newest
    return _told(position, field, found)


def rent_in_a_lease(position: Position) -> Told | None:
    """For a client with no budget."""
    newest = _newest([(document, part) for document in position.papers for part in document.parts], Field.RENT)
    return _told(position, Field.RENT, {"the home": newest} if newest else {})


def holder(position: Position, asked: Asked) -> Told | None:
    """Who is owed now, who was first, and who collects."""
    debts = [line for line in lines_meant(position, Total.DEBT, asked) if isinstance(line, Debt)]
    said = []
    for debt in debts:
        chain = ", then ".join(f"{party.name} ({party.role})" for party in debt.chain)
        said += [f"{title(debt)} is owed it now.", f"It has been with {chain}." if len(debt.chain) > 1 else ""]
    return told("who holds a debt", said, evidence(debts)) if debts else None


def _newest(parts: list[tuple[Document, Part]], field: Field) -> tuple[Document, Part, Fact] | None:
    found = [(document, part, fact) for document, part in parts if (fact := part.accepted(field))]
    return max(found, key=lambda each: _dated(each[1]) or datetime.date.min, default=None)


def _dated(part: Part) -> datetime.date | None:
    return next((fact.date for field in _DATES if (fact := part.accepted(field))), None)


def _told(position: Position, field: Field, found: dict[str, tuple[Document, Part, Fact]]) -> Told | None:
    name, said = field.replace("_", " "), []
    for whose, (_, part, fact) in found.items():
        value = show(Decimal(fact.value), position.case.currency) if field in _MONEY else fact.value.replace("_", "-")
        paid = part.accepted(Field.PAY_FREQUENCY) if field is Field.GROSS_PAY else None
        if how_often := fact.frequency or (paid and paid.value):
            value += f" {how_often.replace('_', '-')}"
        dated = f", at {day(when)}" if (when := _dated(part)) and field in _MONEY else ""
        said.append(f"{day(fact.date) if field in _DATES else value}: {name} ({whose}){dated}.")
    sources = [Source.of(document, fact) for document, _, fact in found.values()]
    return told(name, [*said, status_of(sources)], sources) if found else None
