"""Documents as extraction would give them, in a line each."""

import datetime
import itertools
from decimal import Decimal

from casefacts.combining import combine
from casefacts.domain.decisions import Decision, Pick
from casefacts.domain.documents import Document, FileStatus, Kind, Part
from casefacts.domain.facts import Evidence, Fact, Field, Method, Status, Transaction
from casefacts.domain.money import Currency, Frequency
from casefacts.domain.ranges import Range
from casefacts.programmes.debt.rules import Answers, Bands, Figures, check_dro

TODAY = datetime.date(2026, 12, 1)
_numbers = itertools.count(1)


class Doubtful(str):
    """A value that awaits review."""


def evidence(text):
    return Evidence(1, str(text), None, next(_numbers), str(text))


def _facts(field, given, item=None):
    if isinstance(given, dict):
        return [fact for label, value in given.items() for fact in _facts(field, value, label)]
    if isinstance(given, list):
        return [fact for value in given for fact in _facts(field, Doubtful(value), item)]
    value, frequency = (given[0], Frequency(given[1])) if isinstance(given, tuple) else (given, None)
    doubts = ("it is unclear",) if isinstance(value, Doubtful) else ()
    status = Status.NEEDS_REVIEW if doubts else Status.VERIFIED
    key = f"f{next(_numbers)}"
    return [Fact(key, field, str(value), status, Method.RULES, evidence(value), (), doubts, item, frequency)]


def part(kind, rows=(), missing=(), currency=Currency.GBP, unplaced=(), problems=(), page=1, **fields):
    """A field's value may be a list of rival readings, a dict by item, or a pair with its frequency."""
    facts = tuple(fact for name, given in fields.items() if given is not None for fact in _facts(Field(name), given))
    transactions = tuple(
        Transaction(datetime.date.fromisoformat(day), text, Decimal(amount), None, Status.VERIFIED, evidence(amount))
        for day, text, amount in rows
    )
    still_open = (*map(Field, missing), *(fact.field for fact in facts if fact.status is Status.NEEDS_REVIEW))
    return Part(kind, (page,), currency, facts, transactions, still_open, tuple(map(evidence, unplaced)), problems)


def file(*parts):
    number = next(_numbers)
    return Document(f"d{number}", f"paper-{number}.pdf", FileStatus.READ, parts=parts)


def paper(kind, **fields):
    return file(part(kind, **fields))


def letter(creditor, balance, date="2026-11-01", **fields):
    return paper(Kind.CREDITOR_LETTER, creditor=creditor, balance_owed=balance, document_date=date, **fields)


def card(issuer, balance, date="2026-11-01", **fields):
    return paper(Kind.CARD_STATEMENT, issuer=issuer, balance_owed=balance, period_end=date, **fields)


def bank(balance, rows=(), start="2026-11-01", end="2026-11-30", kind=Kind.BANK_STATEMENT, **fields):
    fields = {"issuer": "Fernhill Bank", "reference": "10203040"} | fields
    return paper(kind, closing_balance=balance, rows=rows, period_start=start, period_end=end, **fields)


def payslip(net, date="2026-11-27", frequency="monthly", employer="Oakum Foods Ltd", **fields):
    return paper(Kind.PAYSLIP, net_pay=net, pay_date=date, pay_frequency=frequency, employer=employer, **fields)


def budget(spending=None, **fields):
    return paper(Kind.BUDGET_SHEET, spending=spending, **fields)


def decided(*actions, documents=()):
    at = datetime.datetime(2026, 12, 1, tzinfo=datetime.UTC)
    quoted = tuple(document.id for document in documents)
    return [Decision(id=f"x{next(_numbers)}", by="Ann", at=at, action=a, documents=quoted) for a in actions]


def case_of(*documents, decisions=(), name=None):
    return combine(documents, decisions, as_of=TODAY, client_name=name)


def answer(item, label):
    (option,) = [option for option in item.options if label in option.label]
    return decided(Pick(item.id, option.id))


def main_fact(document):
    wanted = (Field.BALANCE_OWED, Field.CLOSING_BALANCE, Field.NET_PAY)
    return next(fact for fact in document.parts[0].facts if fact.field in wanted)


def total(lines):
    return Range.total(line.amount for line in lines)


def span(low, high=...):
    high = low if high is ... else high
    return Range(Decimal(str(low)), None if high is None else Decimal(str(high)))


def check(case):
    return check_dro(
        case, Figures(None, None, None), Answers(), as_of=TODAY, bands=Bands(*map(Decimal, (2000, 10, 250)))
    )


def statuses(case):
    return {criterion.criterion: criterion.status for criterion in check(case).criteria if criterion.operator}
