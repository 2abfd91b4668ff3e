"""Finds the columns of a sheet of scenarios, and checks each row."""

import datetime
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from pydantic import ValidationError

from casefacts.domain.assessment import Assessment, Topic
from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import PENNY, ZERO, show
from casefacts.domain.pages import Origin, Page
from casefacts.programmes.debt.rules import Answers, Bands, Figures, screen
from casefacts.programmes.debt.scenarios import report
from casefacts.programmes.debt.scenarios.notation import SHIFTED, Notation

_HEADINGS = {
    "label": ("scenario", "scenario name", "name", "label", "client", "client name", "client id", "id", "reference"),
    "debt": ("debt", "debts", "total debt", "total debts", "debt total", "debt amount"),
    "income": ("income",),
    "surplus": ("surplus", "surplus income", "spare income", "disposable income"),
    "assets": ("assets", "asset", "asset value", "other assets"),
    "all assets": ("total assets", "assets total"),
    "savings": ("savings", "total savings"),
    "pay": (
        "pay",
        "net pay",
        "take home pay",
        "take home pay and benefits",
        "net income",
        "monthly income",
        "total income",
    ),
    "spending": (
        "spending",
        "essential spending",
        "total spending",
        "expenditure",
        "total expenditure",
        "outgoings",
        "expenses",
    ),
    "vehicle": ("vehicle", "vehicle value", "car", "car value", "value of a car"),
    "as_of": ("as of", "date", "application date", "date of applying"),
    "topic": ("topic", "check for"),
}
_YES_OR_NO = {
    name: field.title or name for name, field in Answers.model_fields.items() if field.annotation == bool | None
}
_MONEY = ("debt", "income", "surplus", "assets", "all assets", "savings", "pay", "spending", "vehicle")
_NOT_KNOWN = {"", "?", "unknown", "not known", "don't know", "don’t know"}
_TOPICS = {
    "dro": Topic.DRO_ELIGIBILITY,
    "debt relief order": Topic.DRO_ELIGIBILITY,
    "bankruptcy": Topic.BANKRUPTCY_ELIGIBILITY,
}
_UNIT = re.compile(r"£|\b(?:gbp|optional)\b")
_MONTHLY = re.compile(r"\b(?:monthly|(?:each|per|a) month|pcm)\b")
_SUMMING_UP = re.compile(r"(?:grand |sub[- ]?)?totals?:?|sum|average", re.IGNORECASE)
_HEADING_SEARCH_ROWS = 20


def _plain(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", _UNIT.sub(" ", heading.casefold())))


_COLUMN_NAMES = {_plain(text): name for name, title in _YES_OR_NO.items() for text in (name, title)} | {
    heading: name for name, headings in _HEADINGS.items() for heading in headings
}


class _Sheet:
    def __init__(self, page: Page, heading_row: int, names: Sequence[str | None]) -> None:
        self.number = page.number
        self.headings = [word.text for word in page.rows[heading_row]]
        self.columns = {name: names.index(name) for name in names if name}
        if {"income", "surplus", "pay"} <= self.columns.keys():
            raise InvalidInput("file", "two columns both give income; rename or remove one")
        self.income_is_pay = "pay" not in self.columns and not {"spending", "surplus"}.isdisjoint(self.columns)
        below = enumerate(page.rows[heading_row + 1 :], heading_row + 2)
        rows = {number: [word.text for word in row] for number, row in below if row}
        self.summing_up = [number for number, row in rows.items() if _SUMMING_UP.fullmatch(next(filter(None, row), ""))]
        self.rows = {number: row for number, row in rows.items() if number not in self.summing_up}
        self.notation = Notation.of(self._cells(*_MONEY), self._cells("as_of"))
        self.unused = [n for n, heading in enumerate(self.headings) if heading and n not in self.columns.values()]

    def _cells(self, *names: str) -> list[str]:
        return [row[self.columns[name]] for name in names if name in self.columns for row in self.rows.values()]

    def notes(self) -> Iterator[str]:
        """How it was read, wherever that could be in doubt."""
        if self.unused:
            yield f"These columns were not used: {', '.join(self.headings[n] for n in self.unused)}."
        if self.income_is_pay and "income" in self.columns:
            yield "Income was taken as what comes in before spending, since there is a column for spending or surplus."
        if "savings" in self.columns:
            beside = "taken as part of the total assets" if "all assets" in self.columns else "added to any assets"
            yield f"Savings were {beside}."
        yield from (f"Row {number} sums up the others, so it was not checked." for number in self.summing_up)
        yield from self.notation.notes


def check_sheets(
    pages: Sequence[Page], as_of: datetime.date, bands: Bands
) -> tuple[list[report.Result], tuple[str, ...]]:
    """Each row's result, and notes on how it was read. A row that cannot be read gets its own error."""
    sheets = [sheet for page in pages if (sheet := _find_headings(page))]
    if not sheets:
        raise InvalidInput("file", "give a CSV or Excel table with columns headed debt, income and assets")
    results = [result for sheet in sheets for result in _results(sheet, as_of, bands, name_sheet=len(sheets) > 1)]
    if not results:
        raise InvalidInput("file", "there are no scenarios under the headings")
    return results, tuple(dict.fromkeys(note for sheet in sheets for note in sheet.notes()))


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
    return _Sheet(page, rows.index(names), names)


def _column_name(heading: str) -> str | None:
    plain = _plain(heading)
    return _COLUMN_NAMES.get(plain) or _COLUMN_NAMES.get(" ".join(_MONTHLY.sub(" ", plain).split()))


def _results(sheet: _Sheet, as_of: datetime.date, bands: Bands, *, name_sheet: bool) -> Iterator[report.Result]:
    unheaded = [n for n, heading in enumerate(sheet.headings) if not heading]
    last_column = max(n for n, heading in enumerate(sheet.headings) if heading)
    for number, row in sheet.rows.items():
        cells = {name: row[n] for name, n in sheet.columns.items()}
        place = f"Sheet {sheet.number}, row {number}" if name_sheet else number
        label = cells.pop("label", "")
        unused = [f"{sheet.headings[n] or f'column {n + 1}'} ({row[n]})" for n in sheet.unused + unheaded if row[n]]
        try:
            if any(row[last_column + 1 :]):
                raise InvalidInput("row", f"it has more cells than there are headings: {SHIFTED}")
            yield report.checked(place, label, _check(cells, sheet, as_of, bands), unused)
        except InvalidInput as error:
            yield report.refused(place, label, str(error))


def _check(cells: dict[str, str], sheet: _Sheet, as_of: datetime.date, bands: Bands) -> Assessment:
    given = {name: text for name, text in cells.items() if text.casefold() not in _NOT_KNOWN}
    money = {name: _amount(name, given[name], sheet) for name in _MONEY if name in given}
    if "income" in money:
        money.setdefault("pay" if sheet.income_is_pay else "surplus", money["income"])
    answers: dict[str, object] = {name: given.get(name) for name in _YES_OR_NO if cells.get(name)}
    for column, entries in (("pay", "income"), ("spending", "spending")):
        if column in money:
            answers[entries] = [{"amount": money[column]}]
    if cells.get("vehicle"):
        answers["vehicles"] = [{"value": money.get("vehicle")}]
    assets = _assets(money, cells)
    if assets is None and (known := [money[name] for name in ("assets", "savings") if name in money]):
        answers["assets"] = [{"value": value} for value in (*known, None)]
    try:
        interview = Answers.model_validate(answers)
    except ValidationError as error:
        raise InvalidInput(str(error.errors()[0]["loc"][0]), "enter yes, no or unknown") from None
    try:
        day = sheet.notation.date(cells["as_of"]) if cells.get("as_of") else as_of
    except ValueError as error:
        raise InvalidInput("as_of", str(error)) from None
    figures = Figures(money.get("debt"), _surplus(money), assets)
    return screen(figures, interview, as_of=day, bands=bands, topic=_topic(cells.get("topic") or "dro"))


def _surplus(money: dict[str, Decimal]) -> Decimal | None:
    stated = money.get("surplus")
    left = money["pay"] - money["spending"] if {"pay", "spending"} <= money.keys() else None
    if stated is not None and left is not None and abs(left - stated) > PENNY:
        raise InvalidInput("income", f"pay less spending is {show(left)}, but the surplus is given as {show(stated)}")
    return stated


def _assets(money: dict[str, Decimal], cells: dict[str, str]) -> Decimal | None:
    """None unless each column that goes into it is filled in."""
    parts = [name for name in ("assets", "savings") if name in cells]
    listed = sum((money.get(name, ZERO) for name in parts), ZERO)
    if "all assets" in money and listed > money["all assets"]:
        raise InvalidInput("assets", f"the total is less than its parts, which come to {show(listed)}")
    if "all assets" in cells:
        return money.get("all assets")
    return listed if parts and money.keys() >= set(parts) else None


def _amount(column: str, text: str, sheet: _Sheet) -> Decimal:
    spare = column == "surplus" or (column == "income" and not sheet.income_is_pay)
    try:
        amount = sheet.notation.amount(text, small=spare)
    except ValueError as error:
        raise InvalidInput(column, str(error)) from None
    if amount < 0 and not spare:
        raise InvalidInput(column, "an amount cannot be negative")
    return amount


def _topic(text: str) -> Topic:
    if topic := _TOPICS.get(text.casefold().removesuffix("_eligibility")):
        return topic
    raise InvalidInput("topic", "enter dro or bankruptcy")
