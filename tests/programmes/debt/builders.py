"""Short ways to state a case."""

import datetime
from decimal import Decimal
from itertools import count

from casefacts.domain.case import Asset, Case, Debt, Income, Spending
from casefacts.domain.facts import Evidence, Status
from casefacts.domain.kinds import AssetKind, DebtKind, IncomeKind, SpendingCategory
from casefacts.domain.ranges import Range
from casefacts.domain.review import Option, ReviewItem, Source
from casefacts.programmes.debt.rules import Answers, Figures, check_dro

TODAY = datetime.date(2026, 12, 25)
ALL_CLEAR = {
    "unable_to_pay": True,
    "lives_in": "england",
    "current_insolvency": [],
    "previous_dro": False,
    "owns_home": False,
    "undervalue": False,
    "preference": False,
    "papers_complete": True,
    "consent": True,
    "address_at_risk": False,
}
_numbers = count()


def money(amount):
    return None if amount is None else Decimal(str(amount))


def source(value="1", status=Status.VERIFIED):
    number = next(_numbers)
    return Source(f"doc{number}", f"paper-{number}.pdf", value, status, Evidence(1, value, None, 3, f"Total {value}"))


def _line(make, amount, name, **rest):
    """An amount is a figure, or a (low, high) pair."""
    low, high = amount if isinstance(amount, tuple) else (amount, amount)
    span = Range(money(low), money(high))
    return make(id=f"line-{next(_numbers)}", name=name, amount=span, sources=(source(str(low)),), **rest)


def debt(amount, kind=DebtKind.LOAN, name="Fernhill Finance", **rest):
    return _line(Debt, amount, name, kind=kind, **rest)


def income(amount, kind=IncomeKind.WAGES, **rest):
    return _line(Income, amount, "Pay", kind=kind, **rest)


def spending(amount, category=SpendingCategory.HOME, name="Living costs"):
    return _line(Spending, amount, name, category=category)


def asset(amount, kind=AssetKind.SAVINGS, **rest):
    return _line(Asset, amount, "Asset", kind=kind, **rest)


def case(**changes):
    """A client who is within every limit, but for the changes."""
    usual = {"debts": [debt(12000)], "income": [income(1400)], "spending": [spending(1360)], "assets": [asset(100)]}
    return Case(**{name: tuple(lines) for name, lines in (usual | changes).items()})


def question(name, line, *affects):
    return ReviewItem(name, f"Which {name}?", (Option("a", "This one", evidence=line.sources),), affects)


def check(papers=None, *, debt=None, income=None, assets=None, answers=None, as_of=TODAY, **options):
    figures = Figures(money(debt), money(income), money(assets))
    return check_dro(papers, figures, Answers.model_validate(answers or {}), as_of=as_of, **options)


def interviewed(**answers):
    """Typed figures within the limits, and a clear interview but for these answers."""
    return check(debt=12000, income=40, assets=100, answers=ALL_CLEAR | answers)


def criterion(result, name):
    return next(each for each in result.criteria if each.criterion == name)


def status(result, name):
    return criterion(result, name).status
