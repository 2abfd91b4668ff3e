"""Finds the figures in force for one state on one day, from the bundled packs and an agency's own."""

import datetime
from dataclasses import dataclass
from decimal import ROUND_CEILING, Decimal
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from casefacts import datafiles
from casefacts.domain.dates import in_force, us_date
from casefacts.domain.errors import InvalidInput, Unavailable
from casefacts.programmes.snap.rules import pack_format as pack

BUNDLED = Path(__file__).with_name("packs")
_LARGEST_PRINTED_SIZE = 8

_File = TypeVar("_File", bound=BaseModel)


@dataclass(frozen=True, slots=True, kw_only=True)
class Policy:
    id: str
    state: str
    fiscal_year: int
    federal: pack.FederalYear
    area: pack.Area
    categorical: pack.Categorical
    categorical_guideline: pack.Guideline
    utilities: pack.Utilities
    options: pack.Options
    member_rules: pack.MemberRules
    medical_standard: pack.Amount | None = None
    standard_deduction_offset: pack.Offset | None = None
    state_minimum: pack.StateMinimum | None = None
    noncitizen_income: pack.NoncitizenOption | None = None
    self_employment_standard: pack.SelfEmploymentStandard | None = None
    warnings: tuple[str, ...] = ()

    @property
    def version(self) -> str:
        return f"{self.id}-fy{self.fiscal_year}"


def round_up(amount: Decimal) -> Decimal:
    return amount.to_integral_value(ROUND_CEILING)


def income_limit(guideline: pack.Guideline, percent: int, size: int) -> Decimal:
    """7 CFR 273.9(a)(3). Past eight people, the step for each is rounded by itself."""
    return _income_limit(guideline.first_person, guideline.each_extra, percent, size)


@lru_cache(maxsize=4096)
def _income_limit(first_person: Decimal, each_extra: Decimal, percent: int, size: int) -> Decimal:
    printed = min(size, _LARGEST_PRINTED_SIZE)
    limit = round_up((first_person + each_extra * (printed - 1)) * percent / 1200)
    return limit if size == printed else limit + round_up(each_extra * percent / 1200) * (size - printed)


def fiscal_year(day: datetime.date) -> int:
    return day.year + (day.month >= 10)


@lru_cache(maxsize=4096)
def find_policy(pack_id: str, day: datetime.date, area: str | None = None, own_packs: Path | None = None) -> Policy:
    """`own_packs` is a folder laid out like `packs/`. Its entries are added to the bundled ones, and win a tie."""
    code = _code(pack_id, own_packs)
    state = _state_pack(code, own_packs)
    year = fiscal_year(day)
    federal = _federal_year(year, own_packs)
    categorical = in_force(state.categorical_eligibility, day)
    utilities = in_force(state.utility_allowances, day)
    options = in_force(state.options, day)
    member_rules = in_force(_member_law(own_packs).rules, day)
    if not (federal and categorical and utilities and options and member_rules):
        held = ", ".join(name.upper() for name in _names("federal", own_packs))
        raise InvalidInput("applicationDate", f"no SNAP figures cover {us_date(day)} (FY{year}); those held are {held}")
    if area is not None and area not in state.areas:
        raise InvalidInput("allotmentArea", f"{state.name} has: {', '.join(state.areas)}")

    warnings = [f"The federal figures for FY{year} are unconfirmed. {federal.doubt}"] if federal.doubt else []
    if area is None and len(state.areas) > 1:
        warnings.append(f"No allotment area was given, so {state.areas[0]} was used. The others pay more.")
    area = area or state.areas[0]
    guideline_year = day.year if day.month >= categorical.new_guideline_month else day.year - 1
    # A calendar year's guideline is the one that the next fiscal year's federal limits rest on.
    adopted = _federal_year(guideline_year + 1, own_packs)
    if adopted is None:
        warnings.append(f"{state.name} now uses the {guideline_year} poverty guideline. The one before it was used.")
    if any(area not in figures.areas for figures in (federal, adopted) if figures):
        raise Unavailable(f"The federal SNAP figures have no area named {area}.")
    return Policy(
        id=f"snap-{code}",
        state=state.name,
        fiscal_year=year,
        federal=federal,
        area=federal.areas[area],
        categorical=categorical,
        categorical_guideline=(adopted or federal).areas[area].poverty_guideline,
        utilities=utilities,
        options=options,
        member_rules=member_rules,
        medical_standard=in_force(state.medical_standard, day),
        standard_deduction_offset=in_force(state.standard_deduction_offset, day),
        state_minimum=in_force(state.state_minimum, day),
        noncitizen_income=in_force(state.noncitizen_income, day),
        self_employment_standard=in_force(state.self_employment_standard, day),
        warnings=tuple(warnings),
    )


def state_packs(own_packs: Path | None = None) -> dict[str, pack.StatePack]:
    """Every pack by its id, in order of name."""
    packs = {f"snap-{code}": _state_pack(code, own_packs) for code in _names("states", own_packs)}
    return dict(sorted(packs.items(), key=lambda item: item[1].name))


def _code(pack_id: str, own_packs: Path | None) -> str:
    code = pack_id.strip().lower().removeprefix("snap-")
    if code in _names("states", own_packs):
        return code
    for found, state in state_packs(own_packs).items():
        if state.name.lower() == " ".join(code.split()):
            return found.removeprefix("snap-")
    raise InvalidInput("policyPackId", "name a state or DC, as in Illinois, IL or snap-il")


@cache
def _member_law(own_packs: Path | None) -> pack.MemberLaw:
    return _load(pack.MemberLaw, "members.yaml", own_packs)


@cache
def _state_pack(code: str, own_packs: Path | None) -> pack.StatePack:
    return _load(pack.StatePack, f"states/{code}.yaml", own_packs)


@cache
def _federal_year(year: int, own_packs: Path | None) -> pack.FederalYear | None:
    held = f"fy{year}" in _names("federal", own_packs)
    return _load(pack.FederalYear, f"federal/fy{year}.yaml", own_packs) if held else None


def _folders(own_packs: Path | None) -> list[Path]:
    if own_packs and not own_packs.is_dir():
        raise Unavailable("The folder set for the agency's own SNAP packs does not exist.")
    return [BUNDLED, own_packs] if own_packs else [BUNDLED]


@cache
def _names(kind: str, own_packs: Path | None) -> list[str]:
    return sorted({path.stem for folder in _folders(own_packs) for path in folder.glob(f"{kind}/*.yaml")})


def _load(shape: type[_File], name: str, own_packs: Path | None) -> _File:
    merged: dict[str, Any] = {}
    with datafiles.blaming(f"The SNAP pack {name}"):
        for path in filter(Path.is_file, (folder / name for folder in _folders(own_packs))):
            content = datafiles.read(path)
            if not isinstance(content, dict):
                raise ValueError("it holds no named sections.")
            for key, value in content.items():
                adds = isinstance(value, list) and isinstance(merged.get(key), list) and key != "areas"
                merged[key] = merged[key] + value if adds else value
        return shape.model_validate(merged)
