"""Fills in the SNAP calculator from a question."""

import datetime
import re
from decimal import Decimal
from pathlib import Path

from casefacts.answering.limits import snap_policy
from casefacts.answering.stated import Stated
from casefacts.answering.stated.circumstances import circumstances_in
from casefacts.answering.stated.sums import sums_in
from casefacts.domain.money import ZERO, Frequency, to_penny
from casefacts.programmes.snap.rules.ledger import to_month
from casefacts.programmes.snap.rules.policy import state_packs
from casefacts.programmes.snap.rules.terms import ELDERLY_AGE
from casefacts.search.keywords import in_digits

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
_SIZE = re.compile(r"(?:family|household|house) (?:of|size(?: is| of)?) (\d\d?)|\b(\d\d?)[ -](?:people|person|of us)")
_CHILDREN = re.compile(r"\b(\d\d?|a) (?:kids?|child|children)\b")
_TWO_ADULTS = re.compile(r"\bcouple\b|\b(?:wife|husband|partner) and i\b|\b2 adults")
_ONE_ADULT = re.compile(r"\bsingle\b|\balone\b|by (?:my|her|him)self|just me")
_AGE = re.compile(
    r"(?:\baged? |\b(?:i am|i'm|im|is|he's|she's) )(\d\d)\b(?![,.]\d)"
    r"|\b(\d\d)(?:[ -]?(?:years?[ -]old|yo\b)|(?<=, \d\d)(?=, ))"
)


def snap_boxes(question: str, today: datetime.date, own_packs: Path | None) -> Stated:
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
    stated.boxes |= {box: str(to_penny(amount)).removesuffix(".00") for box, amount in totals.items()}
    elderly = any(int(first or second) >= ELDERLY_AGE for first, second in _AGE.findall(question.lower()))
    place = rf"\b(?:{_names(own_packs)}|(?<=in ){(state or 'dc').lower()})\b"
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


def state_in(question: str, own_packs: Path | None) -> str | None:
    """The postal code of the one state that it names."""
    codes = {pack.name.lower(): name.removeprefix("snap-").upper() for name, pack in state_packs(own_packs).items()}
    found = {codes[name] for name in re.findall(rf"\b(?:{_names(own_packs)})\b", question.lower())}
    found |= set(re.findall(r"\bin ([A-Z]{2})\b", question)).intersection(codes.values()) - {"VA"}
    return found.pop() if len(found) == 1 else None


def _names(own_packs: Path | None) -> str:
    names = (re.escape(pack.name.lower()) for pack in state_packs(own_packs).values())
    return "|".join(sorted(names, key=len, reverse=True))


def size_in(question: str) -> int | None:
    said = in_digits(question)
    if given := _SIZE.search(said):
        return int(given[1] or given[2]) or None
    adults = 2 if _TWO_ADULTS.search(said) else 1 if _ONE_ADULT.search(said) else 0
    if children := _CHILDREN.search(said):
        return adults + (int(children[1]) if children[1].isdigit() else 1) if adults else None
    return (
        None if re.search(r"\b(?:mom|mother|dad|father|parent|(?<!no )(?:kids|children))\b", said) else adults or None
    )
