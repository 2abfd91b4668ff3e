"""Fills in the SNAP calculator from a question, and words its result."""

import datetime
import re
from decimal import Decimal
from pathlib import Path
from typing import Any

from casefacts.answering.stated import Stated, as_typed
from casefacts.answering.stated.circumstances import circumstances_in
from casefacts.answering.stated.sums_of_money import sums_in
from casefacts.domain.assessment import Assessment, Outcome, Topic
from casefacts.domain.money import ZERO, Currency, Frequency, show
from casefacts.programmes.snap.asking.household_named import size_in, state_in, state_names
from casefacts.programmes.snap.asking.in_force import federal_gross_limit, snap_policy
from casefacts.programmes.snap.rules.terms import ELDERLY_AGE
from casefacts.programmes.snap.rules.working_paper import to_month

WHILE_UNCLEAR = ()
_BOXES = {
    "pay": "earned_income",
    "gross_pay": "earned_income",
    "income": "earned_income",
    "benefits": "unearned_income",
    "assets": "resources",
    "rent": "rent",
    "mortgage": "rent",
    "care": "dependent_care_costs",
    "medical": "medical_expenses",
}
_PROBABLY_YEARLY = 12000
_NO_BEARING = ("rents", "owns_home", "elsewhere")
_AGE = re.compile(
    r"(?:\baged? |\b(?:i am|i'm|im|is|he's|she's) )(\d\d)\b(?![,.]\d)"
    r"|\b(\d\d)(?:[ -]?(?:years?[ -]old|yo\b)|(?<=, \d\d)(?=, ))"
)


def boxes_in(question: str, today: datetime.date, own_packs: Path | None) -> Stated:
    state, size = state_in(question, own_packs), size_in(question)
    stated = Stated({name: str(value) for name, value in {"state": state, "household_size": size}.items() if value})
    options, totals = snap_policy(today, own_packs, state).options, dict[str, Decimal]()
    for each in sums_in(question):
        box = _BOXES.get(each.role)
        if each.standing == "past" or each.role in ("home", "ignored_asset"):
            continue
        yearly = box != "resources" and not each.frequency and (each.value or 0) >= _PROBABLY_YEARLY
        if not box or each.value is None or each.standing in ("unsettled", "part") or yearly or "£" in each.printed:
            stated.unclear.append(each.clause)
            continue
        totals[box] = totals.get(box, ZERO) + to_month(each.value, each.frequency or Frequency.MONTHLY, options)[0]
        if each.role in ("pay", "income"):
            stated.notes.append(f"{each.printed} is taken as earnings before taxes.")
    stated.boxes |= {box: as_typed(amount) for box, amount in totals.items()}
    elderly = any(int(first or second) >= ELDERLY_AGE for first, second in _AGE.findall(question.lower()))
    place = rf"\b(?:{state_names(own_packs)}|(?<=in ){(state or 'dc').lower()})\b"
    for label, clause in circumstances_in(question, place):
        elderly |= label == "elderly"
        if label == "no_assets":
            stated.boxes.setdefault("resources", "0")
        elif label not in ("elderly", *_NO_BEARING):
            stated.unclear.append(clause)
    stated.boxes["elderly_or_disabled"] = ("all" if size == 1 else "some") if elderly else "none"
    if not elderly:
        stated.notes.append("Nobody is taken to be 60 or over, or disabled.")
    return stated


def request_from(boxes: dict[str, str]) -> dict[str, Any]:
    return {"topic": Topic.SNAP_ELIGIBILITY, "answers": {"snap": boxes}}


def explained(result: Assessment, boxes: dict[str, str], today: datetime.date, own_packs: Path | None) -> list[str]:
    said = [f"SNAP check: {result.answer}"]
    income = [Decimal(boxes[name]) for name in ("earned_income", "unearned_income") if name in boxes]
    if result.overall_result is Outcome.UNKNOWN and income and "household_size" in boxes:
        size, policy = int(boxes["household_size"]), snap_policy(today, own_packs, boxes.get("state"))
        limit, gross = federal_gross_limit(policy, size), sum(income, Decimal(0))
        side = "within" if gross <= limit else "over"
        said.append(
            f"Gross income of {show(gross, Currency.USD)} a month is {side} the federal limit of "
            f"{show(limit, Currency.USD)} for a household of {size}."
        )
        said += ["Many states set a higher one."] * (gross > limit)
    return said
