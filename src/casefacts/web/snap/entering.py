"""What the SNAP pages' forms offer, and how what was typed into them is read."""

import datetime
import itertools
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, TypeAdapter

from casefacts.casework.services import Services
from casefacts.domain.entry import as_cells, fill
from casefacts.domain.errors import InvalidInput
from casefacts.programmes.snap.rules.comparison import DEDUCTIONS
from casefacts.programmes.snap.rules.flat_household import flat_name
from casefacts.programmes.snap.rules.interview import BILLS, INCOME_KINDS, NOT_INCOME, Answers
from casefacts.programmes.snap.rules.people.person import CHOICES, question_about
from casefacts.programmes.snap.rules.policy import find_policy, state_packs
from casefacts.programmes.snap.rules.terms import ADULT_AGE, HOW_OFTEN, TIERS, Day
from casefacts.programmes.snap.rules.worksheet import ALL_COUNTED, outcome_of
from casefacts.web.rendering import templates

Cells = dict[str, str]

_ROW = re.compile(r"(people|incomes)\.([0-9]{1,3})\.(\w+)")
_ALWAYS_SENT = {"id", "frequency"}
_NAMES_A_PERSON = ("person", "related_to", *BILLS.values())
_MOST_ADULTS_PAIRED = 4
_DAY: TypeAdapter[datetime.date] = TypeAdapter(Day)

templates.globals.update(snap_outcome=outcome_of, snap_all_counted=ALL_COUNTED, snap_question=question_about)


def choices(services: Services) -> dict[str, Any]:
    packs = state_packs(services.settings.snap_packs)
    regions = {pack.name: pack.utility_allowances[-1].regions for pack in packs.values()}
    return {
        "states": [(pack_id.removeprefix("snap-").upper(), pack.name) for pack_id, pack in packs.items()],
        "regions": [(r, f"{state}: {_words(r)}") for state, found in regions.items() if len(found) > 1 for r in found],
        "areas": [(area, _words(area)) for pack in packs.values() if len(pack.areas) > 1 for area in pack.areas],
        "tiers": list(TIERS.items()),
        "frequencies": [(frequency, words.capitalize()) for frequency, words in HOW_OFTEN.items()],
        "deductions": [(name, rule.title) for name, rule in DEDUCTIONS.items()],
        "questions": {name: field.title for name, field in Answers.model_fields.items()},
        "person_choices": {name: list(words.items()) for name, words in CHOICES.items()},
        "income_kinds": [*INCOME_KINDS.items(), (NOT_INCOME, "Student aid or a loan (not counted)")],
    }


def _words(name: str) -> str:
    return name.replace("_", " ").title().replace(" Of ", " of ")


def today() -> str:
    return f"{datetime.date.today():%m/%d/%Y}"


def all_problems(services: Services, error: InvalidInput, typed: Mapping[str, str]) -> Cells:
    """With a state or a date for which no figures are held, which would otherwise wait until the rest was right."""
    found = dict(error.problems)
    with suppress(KeyError, ValueError):
        day = _DAY.validate_python(typed["application_date"])
        try:
            find_policy(typed["state"] or "IL", day, typed.get("allotment_area") or None, services.settings.snap_packs)
        except InvalidInput as unheld:
            found |= unheld.problems
    named = {flat_name(name).removeprefix("answers.snap."): problem for name, problem in found.items()}
    order = list(typed)
    return dict(sorted(named.items(), key=lambda item: order.index(item[0]) if item[0] in typed else len(order)))


def as_typed(given: BaseModel, services: Services) -> Cells:
    typed = as_cells(given.model_dump(mode="json", exclude_unset=True, by_alias=False))
    for name in typed.keys() & {"application_date", "notice_date"}:
        if day := getattr(given, name):
            typed[name] = f"{day:%m/%d/%Y}"
    if state := typed.get("state", "").removeprefix("snap-"):
        codes = {name.lower(): code for code, name in choices(services)["states"]}
        typed["state"] = codes.get(state.lower(), state.upper())
    return typed


def _rows(typed: Mapping[str, str], section: str) -> list[Cells]:
    rows: dict[int, Cells] = {}
    for name, text in typed.items():
        if (match := _ROW.fullmatch(name)) and match[1] == section:
            rows.setdefault(int(match[2]), {})[match[3]] = text
    return [rows[n] for n in sorted(rows)]


def _numbered(section: str, rows: list[Cells]) -> Cells:
    return {f"{section}.{n}.{name}": text for n, row in enumerate(rows) for name, text in row.items()}


def tidied(typed: Mapping[str, str]) -> Cells:
    """Without the rows that are empty or marked for removal, or any mention of a person who has gone with them."""
    kept, gone = {name: text for name, text in typed.items() if not _ROW.fullmatch(name)}, set()
    for section in ("people", "incomes"):
        rows = _rows(typed, section)
        used = [r for r in rows if not r.get("remove") and any(r[name].strip() for name in r.keys() - _ALWAYS_SENT)]
        gone |= {row.get("id") for row in rows if row not in used}
        kept |= _numbered(section, used)
    return {
        name: " ".join(one for one in text.split() if one not in gone) if name.endswith(_NAMES_A_PERSON) else text
        for name, text in kept.items()
    }


def with_rows(typed: Mapping[str, str], add: str = "") -> Cells:
    """With an id for each person, at least two rows of people and one of income, and one more row of `add`."""
    people, incomes = _rows(typed, "people"), _rows(typed, "incomes")
    people += [{} for _ in range(max(add == "people", 2 - len(people) if len(people) < 2 else 0))]
    incomes += [{"frequency": "monthly"}] * (add == "incomes" or not incomes)
    taken = {row.get("id") for row in people}
    free = (name for name in map("p{}".format, itertools.count(1)) if name not in taken)
    people = [row | {"id": row.get("id") or next(free)} for row in people]
    others = {name: text for name, text in typed.items() if not _ROW.fullmatch(name)}
    return others | _numbered("people", people) | _numbered("incomes", incomes)


def interview_values(typed: Mapping[str, str], add: str = "") -> dict[str, Any]:
    """What `snap/interview.html` draws its rows from."""
    typed = with_rows(typed, add)
    rows = _rows(typed, "people")
    people = [(row["id"], row.get("name", "").strip() or f"Person {n}") for n, row in enumerate(rows, start=1)]
    ages = [row.get("age", "").strip()[:3] for row in rows]
    adults = [one for one, age in zip(people, ages, strict=True) if not age.isdecimal() or int(age) >= ADULT_AGE]
    payers = dict(_payers(adults))
    payers |= {ids: ids for ids in map(typed.get, BILLS.values()) if ids and ids not in payers}
    incomes = len(_rows(typed, "incomes"))
    return {"typed": typed, "people": people, "payers": list(payers.items()), "income_rows": incomes, "added": add}


def _payers(adults: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    yield from adults
    for (one, first), (other, second) in itertools.combinations(adults[:_MOST_ADULTS_PAIRED], 2):
        yield f"{one} {other}", f"{first} and {second}, equally"


def read_answers(typed: Mapping[str, str]) -> Answers:
    """`typed` is tidied. The applicant's name alone, which the form fills in, does not make a list of people."""
    people = _rows(typed, "people")
    if len(people) == 1 and not people[0].get("age", "").strip() and typed.get("household_size", "").strip():
        typed = {name: text for name, text in typed.items() if not name.startswith("people.")}
    return fill(Answers, typed, may_not_know=True)
