"""The figures in force, as the guides print them, and the manuals that state others."""

import datetime
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from casefacts.domain.dates import uk_date as in_words
from casefacts.domain.errors import InvalidInput, Unavailable
from casefacts.domain.manuals import Programme
from casefacts.domain.money import Currency, parse_typed, show
from casefacts.programmes.debt.rules.law import law_on
from casefacts.programmes.snap.rules.benefit import CONTRIBUTION_SHARE
from casefacts.programmes.snap.rules.budget import EARNED_INCOME_SHARE
from casefacts.programmes.snap.rules.eligibility import GROSS_PERCENT
from casefacts.programmes.snap.rules.policy import Policy, find_policy, income_limit
from casefacts.programmes.va.rules import lanes

AMOUNT = re.compile(r"[£$]\d{1,3}(?:,\d{3}|\d){0,3}(?:\.\d\d)?k?\b")
_CLAUSE = re.compile(r"[^;\n]+?(?:\.\s|;|\n|$)")
_SETS_A_LIMIT = re.compile(
    r"maximum|limit|exceed|less than|more than|or less|up to|under|below|cap|set at|deduction of", re.I
)
_OTHER_SUBJECT = re.compile(r"bankrupt|\bIVA|voluntary arrangement|administration order|for example", re.I)
# A clause is about the first of these that it names.
_SUBJECTS = {
    Programme.DEBT: (
        (r"vehicle|\bcars?\b", "DRO vehicle limit", ["vehicle_limit"]),
        (r"surplus|spare income|disposable income", "DRO surplus income limit", ["income_limit"]),
        (r"assets|property", "DRO assets limit", ["assets_limit"]),
        (r"\bdebts\b|\bdebt (?!relief)|\bowe", "DRO debt limit", ["debt_limit"]),
    ),
    Programme.SNAP: (
        (
            r"allowable.{0,40}resources|(?:resource|asset) limit",
            "SNAP resource limit",
            ["resource_limit", "resource_limit_elderly_disabled"],
        ),
        (r"homeless shelter deduction", "homeless shelter deduction", ["homeless_deduction"]),
        (r"(?:excess shelter|shelter deduction).{0,40}(?:limit|cap)", "cap on the shelter deduction", ["shelter_cap"]),
    ),
}
_SIZES = ("one person", "two", "three", "four", "five", "six", "seven", "eight")


@dataclass(frozen=True, slots=True)
class Stale:
    limits: dict[str, tuple[str, str]]
    """By title, the figure that a manual gives and the one in force."""

    @property
    def caution(self) -> str:
        said = (f"It gives {old}, but the {name} in force is {now}." for name, (old, now) in self.limits.items())
        return " ".join(["Possibly out of date.", *said])

    @property
    def leading(self) -> str:
        said = (f"The {name} in force is {now}, and not {old}." for name, (old, now) in self.limits.items())
        return " ".join(said)


@lru_cache(maxsize=2)
def figures_on(day: datetime.date, own_packs: Path | None) -> dict[str, str]:
    return _debt_figures(day) | _snap_figures(snap_policy(day, own_packs)) | _va_figures()


def out_of_date(text: str, programme: Programme | None, figures: dict[str, str]) -> Stale | None:
    """If the text gives a limit as anything but the figure in force."""
    cautions = {}
    paragraphs = [paragraph for paragraph in text.split("\n") if not _OTHER_SUBJECT.search(paragraph)]
    for clause in _CLAUSE.findall("\n".join(paragraphs)):
        stated = AMOUNT.findall(clause)
        if not (programme and stated and _SETS_A_LIMIT.search(clause)):
            continue
        for subject, title, names in _SUBJECTS.get(programme, ()):
            if re.search(subject, clause, re.IGNORECASE):
                current = [figures[name] for name in names]
                if not _values(stated) & _values(current):
                    cautions[title] = (stated[-1], " or ".join(current))
                break
    return Stale(cautions) if cautions else None


def _values(amounts: list[str]) -> set[object]:
    found: set[object] = set()
    for amount in amounts:
        with suppress(ValueError):
            found.add(parse_typed(amount))
    return found


def _debt_figures(day: datetime.date) -> dict[str, str]:
    figures = {}
    for name, parameter in law_on(day).parameters.items():
        figures[name] = str(parameter.value) if name.endswith(("_years", "_days")) else show(parameter.value)
        figures[f"{name}_source"], figures[f"{name}_since"] = parameter.source, in_words(parameter.start)
        with suppress(InvalidInput, KeyError):  # It has had no other value.
            figures[f"{name}_before"] = show(law_on(parameter.start - datetime.timedelta(days=1))[name])
    return figures


def snap_policy(day: datetime.date, own_packs: Path | None, state: str | None = None) -> Policy:
    """Any contiguous state has the federal figures. Outside the years held, the nearest is given, and named."""
    for years in sorted(range(-50, 50), key=abs):
        with suppress(InvalidInput):
            return find_policy(state or "dc", day + datetime.timedelta(days=365 * years), None, own_packs)
    raise Unavailable("No SNAP figures are held.")


def _snap_figures(policy: Policy) -> dict[str, str]:
    area, federal = policy.area, policy.federal
    amounts = {
        "resource_limit": federal.resource_limit,
        "resource_limit_elderly_disabled": federal.resource_limit_elderly_disabled,
        "homeless_deduction": federal.homeless_deduction,
        "shelter_cap": area.shelter_cap,
        "minimum_benefit": area.minimum_benefit,
    }
    by_size = {
        "gross_limits": [income_limit(area.poverty_guideline, GROSS_PERCENT, n + 1) for n in range(len(_SIZES))],
        "net_limits": [income_limit(area.poverty_guideline, 100, n + 1) for n in range(len(_SIZES))],
        "standard_deductions": area.standard_deduction,
        "allotments": area.maximum_allotment.by_size,
    }
    return {
        "snap_year": str(policy.fiscal_year),
        "gross_percent": str(GROSS_PERCENT),
        "earned_percent": f"{EARNED_INCOME_SHARE * 100:.0f}",
        "contribution_percent": f"{CONTRIBUTION_SHARE * 100:.0f}",
        **{name: show(amount, Currency.USD) for name, amount in amounts.items()},
        **{
            name: ", ".join(f"{show(each, Currency.USD)} for {size}" for each, size in zip(row, _SIZES, strict=False))
            for name, row in by_size.items()
        },
    }


def _va_figures() -> dict[str, str]:
    limits = {
        "higher_level": lanes.HIGHER_LEVEL,
        "board": lanes.BOARD,
        "contested_board": lanes.CONTESTED_BOARD,
        "court": lanes.COURT,
        "effective_date": lanes.EFFECTIVE_DATE,
    }
    return {name: f"{limit.days} days" if limit.days else "one year" for name, limit in limits.items()}
