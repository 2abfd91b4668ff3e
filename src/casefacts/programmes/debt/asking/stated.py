"""Fills in the debt checker from a question, and words its result."""

import datetime
import re
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from casefacts.answering.stated import Stated, as_typed
from casefacts.answering.stated.circumstances import circumstances_in
from casefacts.answering.stated.sums_of_money import Sum, sums_in
from casefacts.domain.assessment import Assessment, Outcome, Topic
from casefacts.domain.money import ZERO, Frequency, monthly, show
from casefacts.programmes.debt.boxes import request_from
from casefacts.programmes.debt.rules.interview import Insolvency, Place
from casefacts.programmes.debt.rules.law import law_on
from casefacts.search.keywords import in_digits

__all__ = ["WHILE_UNCLEAR", "boxes_in", "explained", "request_from"]

WHILE_UNCLEAR = (
    "The DRO limits are {debt_limit} of debt, a surplus of {income_limit} a month and {assets_limit} of assets, "
    "leaving out one vehicle worth less than {vehicle_limit}.",
)
_CRITERIA = {"pay": "income", "spending": "income", "vehicle": "assets"}
_FLOWS = {
    "surplus": "income",
    "deficit": "income",
    "pay": "pay",
    "income": "pay",
    "benefits": "pay",
    "spending": "spending",
    "other_spending": "spending",
}
_COSTS = ("rent", "care", "medical")
"""One cost is not a budget: with only these the surplus stays unknown."""
_PROBABLY_YEARLY = 8000
_BOXES = {
    **{str(place): ("lives_in", str(place)) for place in Place},
    "owns_home": ("owns_home", "true"),
    "rents": ("owns_home", "false"),
    "previous_dro": ("previous_dro", "true"),
    "no_previous_dro": ("previous_dro", "false"),
    "iva": ("current_insolvency", str(Insolvency.IVA)),
    "bankrupt": ("current_insolvency", str(Insolvency.UNDISCHARGED_BANKRUPTCY)),
    "gift": ("undervalue", "true"),
    "preference": ("preference", "true"),
    "adapted": ("vehicle_use", "adapted"),
    "financed": ("vehicle_use", "not_owned"),
}
_NONE = {"no_assets": "assets", "no_surplus": "income"}


def boxes_in(question: str, today: datetime.date, own_packs: Path | None) -> Stated:
    stated, said = Stated(), circumstances_in(question)
    explained = [clause for label, clause in said if label in ("gift", "preference", "previous_dro", "owns_home")]
    sums = []
    for each in sums_in(question):
        if each.standing == "past" or (each.clause in explained and each.role != "debt"):
            continue
        if each.role in _COSTS:
            sums.append(each)
        elif each.standing == "unsettled" or each.role in ("other", "gross_pay", "not_money") or "$" in each.printed:
            stated.unclear.append(each.clause)
        else:
            sums.append(each)
    _debts(stated, [each for each in sums if each.role in ("debt", "excluded_debt")])
    _property(stated, [each for each in sums if each.role in ("assets", "vehicle", "home", "ignored_asset")])
    _budget(stated, [each for each in sums if each.role in _FLOWS], [each for each in sums if each.role in _COSTS])
    for label, clause in said:
        _circumstance(stated, label, clause, today)
    if stated.boxes.get("owns_home") != "true":  # A home counts at its full value, whatever is owed on it.
        stated.unclear += [each.clause for each in sums if each.role == "mortgage"]
    if "bankrupt" in question.lower() and not re.search(r"\bdro\b|debt relief", question, re.IGNORECASE):
        stated.boxes["topic"] = Topic.BANKRUPTCY_ELIGIBILITY
    return stated


def explained(result: Assessment, boxes: dict[str, str], today: datetime.date, own_packs: Path | None) -> list[str]:
    asked = {_CRITERIA.get(name, name) for name in boxes}
    given = [each for each in result.criteria if each.criterion in asked or each.criterion not in _CRITERIA.values()]
    given = [each for each in given if each.criterion in asked or each.status is not Outcome.ELIGIBLE]
    given = [each for each in given if each.criterion != "debt" or "debt" in asked]
    lacking = [each.title.lower() for each in result.criteria if each not in given and each.status is Outcome.UNKNOWN]
    vehicles = [
        f"The {show(Decimal(boxes['vehicle']))} vehicle: {reason[0].lower()}{reason[1:].rstrip('.')}."
        for treatment in getattr(result, "treatments", {}).values()
        if "vehicle" in boxes and (reason := treatment.reason)
    ]
    said = [f"{result.headline}.", *(each.explanation for each in given), *vehicles]
    return [*said, *[f"Not given: {', '.join(lacking)}."] * bool(lacking)]


def _debts(stated: Stated, debts: Sequence[Sum]) -> None:
    """A sum beside a total is inside it or on top of it. Where the words do not say which, the arithmetic may."""
    stated.unclear += [each.clause for each in debts if each.frequency]
    debts = [each for each in debts if not each.frequency]
    wholes = [each for each in debts if each.standing == "whole" and each.role == "debt"]
    rest = [each for each in debts if each not in wholes]
    inside = [each for each in rest if each.standing == "part"]
    if wholes and len(rest) > 1 and _total(rest) == wholes[0].value:
        inside = rest
    loose = [each for each in rest if each not in inside and each.standing != "extra"]
    counted = _total([*wholes, *(each for each in rest if each not in inside and each.role == "debt")])
    taken_off = _total([each for each in inside if each.role == "excluded_debt"])
    if len(wholes) > 1 or (wholes and loose) or _total(inside) > counted:
        stated.unclear += [each.clause for each in [*wholes[1:], *loose] or inside]
        counted, taken_off = _total(wholes[:1]), ZERO
    elif excluded := _total([each for each in debts if each.role == "excluded_debt"]):
        stated.notes.append(f"{show(excluded)} is an excluded debt, which does not count and is not written off.")
    if any(each.role == "debt" for each in debts):
        stated.boxes["debt"] = as_typed(counted - taken_off)


def _property(stated: Stated, owned: Sequence[Sum]) -> None:
    stated.unclear += [each.clause for each in owned if each.frequency or each.standing == "part"]
    by_role = {role: [each for each in owned if each.role == role] for role in ("assets", "vehicle", "home")}
    if by_role["assets"]:
        stated.boxes["assets"] = as_typed(_total([each for each in by_role["assets"] if each.standing != "part"]))
    if by_role["vehicle"]:
        stated.boxes["vehicle"] = as_typed(_total(by_role["vehicle"][:1]))
        stated.unclear += [each.clause for each in by_role["vehicle"][1:]]
    if by_role["home"]:
        stated.boxes["owns_home"] = "true"
    if ignored := _total([each for each in owned if each.role == "ignored_asset"]):
        stated.notes.append(
            f"{show(ignored)} is left out of assets, as work tools, household goods and undrawn pensions are."
        )


def _budget(stated: Stated, flows: Sequence[Sum], costs: Sequence[Sum]) -> None:
    """A cost beside a figure for spending is inside it or on top of it, and the words must say which."""
    totals: dict[str, Decimal] = {}
    for each in flows:
        box, value = _FLOWS[each.role], each.value or ZERO
        if (not each.frequency and value >= _PROBABLY_YEARLY) or (box != "pay" and box in totals):
            stated.unclear.append(each.clause)
        elif each.standing != "part":
            amount = ZERO if each.role == "deficit" else monthly(value, each.frequency or Frequency.MONTHLY)
            totals[box] = totals.get(box, ZERO) + amount
    if "spending" in totals and "income" not in totals:
        is_the_rest = any(each.role == "other_spending" for each in flows)
        for each in costs:
            if each.standing == "unsettled" or not (is_the_rest or each.standing == "part"):
                stated.unclear.append(each.clause)
            elif is_the_rest:
                totals["spending"] += monthly(each.value or ZERO, each.frequency or Frequency.MONTHLY)
        stated.unclear += [each.clause for each in flows if each.role == "other_spending" and not costs]
    kept = {"income": totals["income"]} if "income" in totals else totals
    stated.boxes |= {box: as_typed(amount) for box, amount in kept.items()}


def _circumstance(stated: Stated, label: str, clause: str, today: datetime.date) -> None:
    if label in _NONE:
        if not (label == "no_surplus" and {"pay", "spending"} <= stated.boxes.keys()):
            stated.boxes.setdefault(_NONE[label], "0")
            if label == "no_surplus":
                stated.boxes = {box: typed for box, typed in stated.boxes.items() if box not in ("pay", "spending")}
    elif label in _BOXES:
        box, value = _BOXES[label]
        if stated.boxes.setdefault(box, value) != value:
            stated.unclear.append(clause)
        if label == "previous_dro" and (made := _when(clause, today)):
            stated.boxes["previous_dro_date"] = made.isoformat()
            stated.notes.append("The date of the earlier DRO is an estimate from the question: enter the true one.")
    elif label != "elderly":
        stated.unclear.append(clause)


def _when(clause: str, today: datetime.date) -> datetime.date | None:
    """The middle of the time that it gives, if all of that is on one side of the period between DROs."""
    said, months, spread = in_digits(clause), None, 11
    if year := re.search(r"\b(?:19|20)\d\d\b", said):
        months, spread = (today.year - int(year[0])) * 12 + today.month - 6, 6
    elif ago := re.search(r"\b(\d\d?|a|last) (year|yr|month)s?\b", said):
        months = (int(ago[1]) if ago[1].isdigit() else 1) * (1 if ago[2] == "month" else 12)
        spread = 1 if ago[2] == "month" else spread
    if months is None or months < 0 or abs(months - 12 * law_on(today)["previous_dro_years"]) <= spread:
        return None
    return today - datetime.timedelta(days=round(months * 30.44))


def _total(sums: Sequence[Sum]) -> Decimal:
    return sum((each.value or ZERO for each in sums), ZERO)
