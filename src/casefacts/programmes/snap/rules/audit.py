"""Checks a table of an agency's real determinations, row by row."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from casefacts.domain.entry import fill
from casefacts.domain.errors import InvalidInput
from casefacts.domain.pages import Origin, Page
from casefacts.programmes.snap.rules.comparison import CheckedCase, Notice, check_case
from casefacts.programmes.snap.rules.flat_household import Summary, flat_name
from casefacts.programmes.snap.rules.oracle import evaluate
from casefacts.programmes.snap.rules.terms import as_name

MOST_ROWS = 10_000
COLUMNS = ("case_id", *Summary.model_fields, *(name for name in Notice.model_fields if name != "cited_rules"))
NEEDED_COLUMNS = (*(name for name, f in Summary.model_fields.items() if f.is_required()), "eligible", "benefit_amount")
_OTHER_HEADINGS = {
    "case": "case_id",
    "case_number": "case_id",
    "policy_pack_id": "state",
    "size": "household_size",
    "sua_tier": "utility_tier",
    "dependent_care": "dependent_care_costs",
    "decision": "eligible",
    "benefit": "benefit_amount",
    "allotment": "benefit_amount",
    "date_of_application": "application_date",
    "pay_before_taxes": "earned_income",
    "other_income": "unearned_income",
    "cash_and_accounts": "resources",
    "rent_or_mortgage": "rent",
    "utilities": "utility_tier",
    "medical_costs": "medical_expenses",
    "people_counted": "household_size_used",
}
_HEADINGS = {heading.replace("_", ""): name for heading, name in ({c: c for c in COLUMNS} | _OTHER_HEADINGS).items()}
_HEADINGS_IN_A_HEADER = 3


@dataclass(frozen=True, slots=True)
class RowError:
    row: int
    sheet: int
    field: str
    problem: str


@dataclass(frozen=True, slots=True)
class Audit:
    cases: list[CheckedCase] = field(default_factory=list)
    errors: list[RowError] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def audit_table(pages: Sequence[Page], own_packs: Path | None = None) -> Audit:
    if any(page.origin is not Origin.CELLS for page in pages):
        raise InvalidInput("file", "send a CSV or XLSX table with one determination a row")
    if sum(len(page.rows) for page in pages) > MOST_ROWS + len(pages):
        raise InvalidInput("file", f"send at most {MOST_ROWS:,} rows at a time")
    audit = Audit()
    for page in pages:
        _audit_sheet(page, own_packs, audit, prefix=f"sheet {page.number}, " if len(pages) > 1 else "")
    if not audit.cases and not audit.errors:
        raise InvalidInput("file", f"no rows were found under the headings {', '.join(NEEDED_COLUMNS)}")
    return audit


def _column(heading: str) -> str | None:
    return _HEADINGS.get(str(as_name(heading)).replace("_", ""))


def _audit_sheet(page: Page, own_packs: Path | None, audit: Audit, prefix: str) -> None:
    rows = enumerate(([cell.text for cell in row] for row in page.rows), start=1)
    header = next((row for _, row in rows if sum(bool(_column(c)) for c in row) >= _HEADINGS_IN_A_HEADER), None)
    if header is None:
        audit.warnings.append(f"Sheet {page.number} has no row of known headings, so it was not checked.")
        return
    columns = _columns(header, audit)
    for number, row in rows:
        if not any(cell.strip() for cell in row):
            continue
        cells = {name: cell for name, cell in zip(columns, row, strict=False) if name}
        try:
            if any(cell.strip() for cell in row[len(columns) :]):
                raise InvalidInput("row", "has more cells than there are headings; quote amounts that hold a comma")
            household, notice = fill(Summary, cells).household(), fill(Notice, cells)
            case_id = cells.get("case_id", "").strip()[:200] or f"{prefix}row {number}"
            audit.cases.append(check_case(case_id, household, notice, evaluate(household, own_packs)))
        except InvalidInput as error:
            for name, problem in error.problems.items():
                audit.errors.append(RowError(number, page.number, flat_name(name), problem))


def _columns(header: list[str], audit: Audit) -> list[str | None]:
    while not header[-1].strip():
        header = header[:-1]
    columns = [_column(heading) for heading in header]
    if missing := [name for name in NEEDED_COLUMNS if name not in columns]:
        raise InvalidInput("file", f"these columns are missing: {', '.join(missing)}")
    if twice := sorted({name for name in columns if name and columns.count(name) > 1}):
        raise InvalidInput("file", f"more than one column gives: {', '.join(twice)}")
    if unknown := [heading for heading, name in zip(header, columns, strict=True) if heading.strip() and not name]:
        audit.warnings.append(f"These columns were not used: {', '.join(unknown)}.")
    return columns
