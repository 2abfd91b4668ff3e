"""How much: one line of the case, several, or a total."""

from collections.abc import Sequence
from dataclasses import replace

from casefacts.answering.from_case.asked import Asked
from casefacts.answering.from_case.naming import lines_meant
from casefacts.answering.from_case.telling import Position, Told, evidence, status, title, told
from casefacts.domain.case import Debt, Line
from casefacts.domain.dates import uk_date
from casefacts.domain.kinds import DebtKind
from casefacts.domain.money import show
from casefacts.domain.ranges import Range
from casefacts.domain.review import Total

WISHES = {
    "owed": Total.DEBT,
    "total_debt": Total.DEBT,
    "gets": Total.INCOME,
    "spends": Total.SPENDING,
    "has": Total.ASSETS,
}
_LISTS = {Total.DEBT: "debt", Total.INCOME: "income", Total.SPENDING: "spending", Total.ASSETS: "asset"}
_TOTALS = {
    Total.DEBT: "Total debt",
    Total.INCOME: "Total monthly income",
    Total.SPENDING: "Total monthly spending",
    Total.ASSETS: "The total of assets",
}
_WORTH_TRYING = 0.12
"""How likely another list must be for its line to be given when the likeliest has none."""


def how_much(position: Position, asked: Asked) -> Told | None:
    """None if it asks after something that is neither a name nor a kind of line."""
    chances = asked.chances.among(WISHES)
    likely = {each: chances.of(*(wish for wish in WISHES if WISHES[wish] is each)) for each in Total}
    first, *rest = sorted(likely, key=lambda each: -likely[each])
    for each in (first, *(each for each in rest if likely[each] >= _WORTH_TRYING)):
        if lines := lines_meant(position, each, asked):
            return some_lines(position, each, lines, _of_unknown_kind(position, each, asked, lines))
    if asked.things or (asked.names and chances.best != "total_debt"):
        return not_there(position, first, asked)
    return None if asked.others and asked.wish in ("owed", "spends", "has") else total(position, first)


def some_lines(position: Position, which: Total, lines: Sequence[Line], caveat: str = "") -> Told:
    subject = f"{_LISTS[which]}, {'; '.join(dict.fromkeys(line.name for line in lines))}"
    amount = Range.total(line.amount for line in lines)
    monthly = " a month" * (which in (Total.INCOME, Total.SPENDING))
    if len(lines) > 1:
        said = f"{position.shown(amount)}{monthly} in all: {_listed(position, lines)}."
        return told(subject, [said, status(lines), caveat], evidence(lines))
    [line] = lines
    if line.amount.value is None and not (line.amount.low or line.amount.high):
        said = f"The amount for {title(line)} is unknown: no paper gives it for certain, and it needs review."
        return told(subject, [said], evidence(lines))
    shown = position.shown(line.amount)
    if isinstance(line, Debt):
        dated = f", at {uk_date(line.balance_date)}" if line.balance_date else ""
        said = f"{shown} is owed to {title(line)}{dated}."
        if line.arrears and line.arrears != line.amount.value:
            said += f" The arrears are {show(line.arrears, position.case.currency)}."
    else:
        said = f"{shown}{monthly}{', take-home' * (which is Total.INCOME)}: {line.name}."
    treatment = (position.treatments or {}).get(line.id)
    why = treatment.reason if treatment else None
    reason = why and f"For {position.treated_for}: {why[0].lower()}{why[1:].rstrip('.')}."
    return told(subject, [said, line.note, status(lines), reason, caveat], evidence(lines))


def not_there(position: Position, which: Total, asked: Asked) -> Told:
    wanted = " ".join(asked.names) or " or ".join(asked.things)
    what = "creditor" if which is Total.DEBT and asked.names else _LISTS[which]
    names = "; ".join(dict.fromkeys(line.name for line in position.lines(which)))
    held = f"It lists only: {names}." if names else f"It lists no {_LISTS[which]} at all yet."
    said = f"There is no {what} in this client’s case that matches “{wanted}”."
    return replace(
        told(
            f"{_LISTS[which]}, “{wanted}”", [said, held, _of_unknown_kind(position, which, asked), position.gaps(which)]
        ),
        absent=" ".join(asked.names) or next(iter(asked.things)),
    )


def _of_unknown_kind(position: Position, which: Total, asked: Asked, given: Sequence[Line] = ()) -> str:
    """When debts are asked for by their kind, one whose papers name no kind may be among them."""
    by_kind = which is Total.DEBT and not asked.names and any(thing.debts for thing in asked.things.values())
    unsure = [debt.name for debt in position.case.debts if debt.kind is DebtKind.OTHER and debt not in given]
    return f"The papers do not say what kind of debt is owed to {'; '.join(unsure)}." if by_kind and unsure else ""


def total(position: Position, which: Total) -> Told:
    lines, name, treatments = position.lines(which), _TOTALS[which], position.treatments
    if not lines and which not in position.case.confirmed_none:
        return told(name.lower(), [f"{name} is unknown: the case holds no figure for it."], known=False)
    amount = Range.total(line.amount for line in lines)
    counted = Range.total(treatments[line.id].counted for line in lines) if treatments else amount
    listed = _listed(position, lines) or "none"
    if position.gaps(which) or (which is Total.SPENDING and position.case.partial_budget):
        said = f"{name} is unknown until the case is complete. So far it is {position.shown(amount)}: {listed}."
    elif counted != amount and which in (Total.ASSETS, Total.SPENDING):
        said = f"{name} that counts for {position.treated_for} is {position.shown(counted)}. The case lists: {listed}."
    elif counted != amount and which is Total.DEBT:
        part = f"{position.shown(counted)} counts for {position.treated_for}"
        said = f"{name} is {position.shown(amount)}, of which {part}: {listed}."
    else:
        said = f"{name} is {position.shown(amount)}: {listed}."
    return told(name.lower(), [said, position.gaps(which), status(lines) if lines else ""], evidence(lines))


def apart_from(position: Position, asked: Asked) -> Told:
    """The debts but for those that the question names."""
    left_out = lines_meant(position, Total.DEBT, asked)
    rest = [debt for debt in position.case.debts if debt not in left_out]
    if not (left_out and rest):
        return total(position, Total.DEBT)
    caveat = f"That leaves out {'; '.join(line.name for line in left_out)}. {position.gaps(Total.DEBT)}"
    return some_lines(position, Total.DEBT, rest, caveat.strip())


def creditors(position: Position, asked: Asked) -> Told | None:
    debts = position.case.debts
    if not debts or lines_meant(position, Total.DEBT, asked):
        return how_much(position, asked) if debts else total(position, Total.DEBT)
    said = f"{len(debts)} debt{'s' * (len(debts) > 1)}: {_listed(position, debts)}."
    return told("the creditors", [said, position.gaps(Total.DEBT), status(debts)], evidence(debts))


def extreme(position: Position, asked: Asked) -> Told:
    """The largest debt or the smallest."""
    known = {line: line.amount.value for line in position.case.debts if line.amount.value}
    if not known:
        return total(position, Total.DEBT)
    line = (max if asked.wish == "largest" else min)(known, key=known.__getitem__)
    unsure = sum(each.amount.value is None for each in position.case.debts)
    said = f"{position.shown(line.amount)}, owed to {title(line)}, is the {asked.wish} debt."
    doubt = f"Debts whose balance is not yet known: {unsure}." if unsure else ""
    return told(f"the {asked.wish} debt", [said, status([line]), doubt, position.gaps(Total.DEBT)], evidence([line]))


def priority(position: Position, asked: Asked) -> Told:
    if debts := [debt for debt in position.case.debts if debt.priority]:
        amount = position.shown(Range.total(debt.amount for debt in debts))
        said = [f"{amount} of priority debt: {_listed(position, debts)}.", status(debts)]
    else:
        said = ["There is no priority debt in this client’s case."]
    return told("priority debts", [*said, position.gaps(Total.DEBT)], evidence(debts))


def _listed(position: Position, lines: Sequence[Line]) -> str:
    return "; ".join(f"{title(line)}, {position.shown(line.amount)}" for line in lines)
