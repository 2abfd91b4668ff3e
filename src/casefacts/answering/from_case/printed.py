"""A detail that the papers print but that no total holds, such as a credit limit or an employer."""

import datetime
from decimal import Decimal
from itertools import product

from casefacts.answering.from_case.asked import Asked
from casefacts.answering.from_case.case_amounts import how_much, not_there
from casefacts.answering.from_case.naming import lines_meant
from casefacts.answering.from_case.telling import Position, Told, evidence, status_of, title, told
from casefacts.domain.case import Debt, PartyRole
from casefacts.domain.dates import uk_date
from casefacts.domain.documents import Document, Part
from casefacts.domain.facts import Fact, Field
from casefacts.domain.money import show
from casefacts.domain.review import Source, Total

FIELDS = {
    Field.GROSS_PAY: Total.INCOME,
    Field.EMPLOYER: Total.INCOME,
    Field.PAY_FREQUENCY: Total.INCOME,
    Field.PAY_DATE: Total.INCOME,
    Field.CREDIT_LIMIT: Total.DEBT,
    Field.MINIMUM_PAYMENT: Total.DEBT,
    Field.ARREARS: Total.DEBT,
    Field.REFERENCE: Total.DEBT,
    Field.SETTLEMENT_OFFER: Total.DEBT,
    Field.DEADLINE: Total.DEBT,
    Field.DOCUMENT_DATE: Total.DEBT,
    Field.DATE_OF_BIRTH: None,
    Field.HOLDER_ADDRESS: None,
}
"""Each is also a label of `examples/asked`, and is given with the list whose lines it belongs to."""
_PAYMENTS = (Field.NET_PAY, Field.BENEFIT_AMOUNT)
_MONEY = (
    *_PAYMENTS,
    Field.GROSS_PAY,
    Field.CREDIT_LIMIT,
    Field.MINIMUM_PAYMENT,
    Field.ARREARS,
    Field.SETTLEMENT_OFFER,
    Field.RENT,
)
_ONE_PAYMENT = frozenset({"week", "weekly", "weeks", "fortnight", "fortnightly", "payslip", "last", "latest"})
_DATING = (Field.PAY_DATE, Field.BALANCE_DATE, Field.DOCUMENT_DATE)
_DATES = (Field.PAY_DATE, Field.DEADLINE, Field.DOCUMENT_DATE, Field.DATE_OF_BIRTH)


def detail(position: Position, asked: Asked) -> Told | None:
    """From the newest paper of each line that is meant. None if no paper states it for certain."""
    field = Field(asked.wish)
    if (which := FIELDS[field]) is None:
        return in_any_paper(position, field)
    lines = lines_meant(position, which, asked)
    if not lines and (asked.names or asked.things) and which is Total.DEBT:
        return not_there(position, Total.DEBT, asked)
    found = {}
    for line in lines or position.lines(which):
        if newest := _newest(position.parts_behind(line), field, asked.month):
            found[title(line)] = newest
    return _told(position, field, found)


def income(position: Position, asked: Asked) -> Told | None:
    """The case holds monthly figures. Asked about a week or one payment, the paper's own figure comes first."""
    monthly = how_much(position, asked)
    lines = lines_meant(position, Total.INCOME, asked) or position.case.income
    if not monthly or monthly.absent or len(lines) > 1 or not (asked.month or _ONE_PAYMENT.intersection(asked.words)):
        return monthly
    for line, field in product(lines, _PAYMENTS):
        if newest := _newest(position.parts_behind(line), field, asked.month):
            return _told(
                position, field, {line.name: newest}, f"The case counts {position.shown(line.amount)} a month."
            )
    return None if asked.month else monthly


def in_any_paper(position: Position, field: Field) -> Told | None:
    newest = _newest([(document, part) for document in position.papers for part in document.parts], field)
    return _told(position, field, {"this client": newest} if newest else {})


def holder(position: Position, asked: Asked) -> Told | None:
    """Who is owed now, who was first, and who collects."""
    debts = [line for line in lines_meant(position, Total.DEBT, asked) if isinstance(line, Debt)]
    said = []
    for debt in debts:
        agents = [party for party in debt.chain[-1:] if party.role in (PartyRole.COLLECTOR, PartyRole.BAILIFF)]
        said += [
            f"It is owed to {title(debt)}.",
            *(f"{each.name} is collecting it, as {each.role}." for each in agents),
        ]
    return told("who holds a debt", dict.fromkeys(said), evidence(debts)) if debts else None


def _newest(
    parts: list[tuple[Document, Part]], field: Field, month: int | None = None
) -> tuple[Document, Part, Fact] | None:
    found = [(document, part, fact) for document, part in parts if (fact := part.accepted(field))]
    found = [each for each in found if month is None or ((when := _dated(each[1])) and when.month == month)]
    return max(found, key=lambda each: _dated(each[1]) or datetime.date.min, default=None)


def _dated(part: Part) -> datetime.date | None:
    return next((fact.date for field in _DATING if (fact := part.accepted(field))), None)


def _told(
    position: Position, field: Field, found: dict[str, tuple[Document, Part, Fact]], more: str = ""
) -> Told | None:
    name, said = field.replace("_", " "), []
    for whose, (_, part, fact) in found.items():
        value = show(Decimal(fact.value), position.case.currency) if field in _MONEY else fact.value.replace("_", "-")
        paid = part.accepted(Field.PAY_FREQUENCY) if field in (Field.GROSS_PAY, Field.NET_PAY) else None
        if how_often := fact.frequency or (paid and paid.value):
            value += f" {how_often.replace('_', '-')}"
        dated = f", at {uk_date(when)}" if (when := _dated(part)) and field in _MONEY else ""
        said.append(f"{uk_date(fact.date) if field in _DATES else value}: {name}, for {whose}{dated}.")
    sources = [Source.of(document, fact) for document, _, fact in found.values()]
    return told(name, [*said, status_of(sources), more], sources) if found else None
