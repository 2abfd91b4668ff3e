"""Checks a spreadsheet of debt scenarios, a row at a time. Nothing is stored."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from pydantic import ValidationError

from casefacts.casework.services import Services
from casefacts.domain.assessment import Assessment, Topic
from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import parse_typed, to_penny
from casefacts.domain.pages import Origin, Page
from casefacts.programmes.debt.outputs import bulk as report
from casefacts.programmes.debt.rules import Answers, Bands, Figures, screen
from casefacts.programmes.debt.topic import near_miss_bands

_HEADINGS = {
    "label": ("scenario", "scenario name", "name", "label", "client", "client name", "client id", "id", "reference"),
    "debt": ("debt", "debts", "total debt", "total debts", "debt total", "debt amount"),
    "income": ("income", "surplus", "surplus income", "monthly surplus", "monthly surplus income", "spare income"),
    "assets": ("assets", "asset", "total assets", "asset value", "assets total"),
    "pay": ("pay", "net pay", "take home pay", "net income", "monthly income", "total income"),
    "spending": ("spending", "monthly spending", "total spending", "expenditure", "outgoings"),
    "vehicle": ("vehicle", "vehicle value", "car", "car value"),
    "as_of": ("as of", "date", "application date"),
    "topic": ("topic",),
}
_YES_OR_NO = [name for name, field in Answers.model_fields.items() if field.annotation == bool | None]
_COLUMN_NAMES = {name.replace("_", " "): name for name in _YES_OR_NO} | {
    heading: name for name, headings in _HEADINGS.items() for heading in headings
}
_MONEY = ("debt", "income", "assets", "pay", "spending", "vehicle")
_NOT_KNOWN = {"", "?", "unknown", "not known", "don't know"}
_TOPICS = {"dro": Topic.DRO_ELIGIBILITY, "bankruptcy": Topic.BANKRUPTCY_ELIGIBILITY}
_UNIT = re.compile(r"\(\s*(?:£|gbp)\s*\)|£|\bgbp\b")
_CALCULATED = re.compile(r"[0-9]{1,9}\.[0-9]{4,}")
_SPLIT_THOUSANDS = re.compile(r"0[0-9]{2}(?:\.[0-9]+)?")
_SHIFTED = "a comma seems to have split an amount across columns; put the amount in quotes or leave the comma out"
_HEADING_SEARCH_ROWS = 20


@dataclass(frozen=True, slots=True)
class Outcomes:
    workbook: bytes
    tally: dict[str, int]
    notes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class _Sheet:
    page: Page
    heading_row: int
    headings: Sequence[str]
    columns: dict[str, int]

    @property
    def unused(self) -> list[str]:
        return [heading for n, heading in enumerate(self.headings) if heading and n not in self.columns.values()]


def check_scenarios(services: Services, content: bytes, filename: str, as_of: datetime.date | None = None) -> Outcomes:
    """A row that cannot be read gets its own error, and the rest go on."""
    from casefacts.reports.workbook import to_xlsx

    sheets = [sheet for page in services.reader.read(content, filename) if (sheet := _find_headings(page))]
    if not sheets:
        raise InvalidInput("file", "give a CSV or Excel table with columns headed debt, income and assets")
    bands, today = near_miss_bands(services.settings), as_of or datetime.date.today()
    results = [result for sheet in sheets for result in _results(sheet, today, bands, name_sheet=len(sheets) > 1)]
    if not results:
        raise InvalidInput("file", "there are no scenarios under the headings")
    unused = ", ".join(dict.fromkeys(heading for sheet in sheets for heading in sheet.unused))
    notes = (f"These columns were not used: {unused}.",) if unused else ()
    return Outcomes(to_xlsx(report.bulk_report(results, notes)), report.tally(results), notes)


def _find_headings(page: Page) -> _Sheet | None:
    """Titles may stand above the headings, so the row that names the most columns is taken."""
    if page.origin is not Origin.CELLS:
        return None
    rows = [[_column_name(word.text) for word in row] for row in page.rows[:_HEADING_SEARCH_ROWS]]
    names = max(rows, key=lambda row: len(set(row) - {None}), default=[])
    if set(names).isdisjoint(_MONEY):
        return None
    if twice := [name for name in names if name and name != "label" and names.count(name) > 1]:
        raise InvalidInput("file", f"two columns both give {twice[0]}; rename or remove one")
    number = rows.index(names)
    columns = {name: names.index(name) for name in names if name}
    return _Sheet(page, number, [word.text for word in page.rows[number]], columns)


def _column_name(heading: str) -> str | None:
    return _COLUMN_NAMES.get(" ".join(re.findall(r"[^\W_]+", _UNIT.sub(" ", heading.casefold()))))


def _results(sheet: _Sheet, as_of: datetime.date, bands: Bands, *, name_sheet: bool) -> Iterator[report.Result]:
    last_column = max(n for n, heading in enumerate(sheet.headings) if heading)
    for number, row in enumerate(sheet.page.rows[sheet.heading_row + 1 :], sheet.heading_row + 2):
        if not row:
            continue
        cells = {name: row[n].text for name, n in sheet.columns.items()}
        place = f"Sheet {sheet.page.number}, row {number}" if name_sheet else number
        label = cells.pop("label", "")
        try:
            if any(word.text for word in row[last_column + 1 :]):
                raise InvalidInput("row", f"it has more cells than there are headings: {_SHIFTED}")
            yield report.checked(place, label, _check(cells, as_of, bands))
        except InvalidInput as error:
            yield report.refused(place, label, str(error))


def _check(cells: dict[str, str], as_of: datetime.date, bands: Bands) -> Assessment:
    given = {name: text for name, text in cells.items() if text.casefold() not in _NOT_KNOWN}
    money = {name: _amount(name, given[name]) for name in _MONEY if name in given}
    answers: dict[str, object] = {name: given.get(name) for name in _YES_OR_NO if cells.get(name)}
    for column, entries in (("pay", "income"), ("spending", "spending")):
        if column in money:
            answers[entries] = [{"amount": money[column]}]
    if cells.get("vehicle"):
        answers["vehicles"] = [{"value": money.get("vehicle")}]
    try:
        interview = Answers.model_validate(answers)
    except ValidationError as error:
        raise InvalidInput(str(error.errors()[0]["loc"][0]), "enter yes, no or unknown") from None
    return screen(
        Figures(money.get("debt"), money.get("income"), money.get("assets")),
        interview,
        as_of=_date(cells["as_of"]) if cells.get("as_of") else as_of,
        bands=bands,
        topic=_topic(cells.get("topic") or "dro"),
    )


def _amount(column: str, text: str) -> Decimal:
    if _SPLIT_THOUSANDS.fullmatch(text):
        raise InvalidInput(column, _SHIFTED)
    if "$" in text or "usd" in text.casefold():
        raise InvalidInput(column, "enter an amount in pounds")
    try:
        # A spreadsheet's formula can leave more decimal places than the cell shows.
        amount = to_penny(Decimal(text)) if _CALCULATED.fullmatch(text) else parse_typed(text)
    except ValueError as error:
        raise InvalidInput(column, str(error)) from None
    if amount < 0:
        hint = "; for a deficit, enter 0 or give pay and spending" if column == "income" else ""
        raise InvalidInput(column, f"an amount cannot be negative{hint}")
    return amount


def _date(text: str) -> datetime.date:
    for form in ("%Y-%m-%d", "%d/%m/%Y", "%d/%m/%y", "%d %b %Y", "%d %B %Y", "%d-%b-%y"):
        try:
            return datetime.datetime.strptime(text, form).date()
        except ValueError:
            continue
    raise InvalidInput("as_of", "enter a date such as 2024-06-28 or 28/06/2024")


def _topic(text: str) -> Topic:
    if topic := _TOPICS.get(text.casefold().removesuffix("_eligibility")):
        return topic
    raise InvalidInput("topic", "enter dro or bankruptcy")
