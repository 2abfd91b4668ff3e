"""A month's income and spending, the debts and the offers. It goes to creditors, so it names no file or note."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from casefacts.domain.case import Line
from casefacts.domain.dates import uk_date
from casefacts.domain.kinds import IncomeKind, SpendingCategory, words
from casefacts.domain.money import ZERO
from casefacts.domain.ranges import Range
from casefacts.programmes.debt.outputs.casefile import Casefile, Figure, missing, provisional
from casefacts.programmes.debt.outputs.creditors import Creditor
from casefacts.programmes.debt.outputs.offers import NO_OFFER, Offers, offers
from casefacts.programmes.debt.outputs.shown_values import marked_cell
from casefacts.programmes.debt.rules.counting import is_need
from casefacts.reports.contents import Cell, Column, Report, Section

_INCOME_HEADINGS = {
    IncomeKind.WAGES: "Earnings",
    IncomeKind.SELF_EMPLOYMENT: "Earnings",
    IncomeKind.STATE_PENSION: "Pensions",
    IncomeKind.PRIVATE_PENSION: "Pensions",
    IncomeKind.MAINTENANCE: "Other income",
    IncomeKind.OTHER: "Other income",
}


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    figure: Figure
    line: Line | None = None
    """None for a heading or a total."""
    guideline: Decimal | None = None
    """The agency's figure for this household, which is for the adviser's eyes only."""

    @property
    def above_guideline(self) -> bool:
        return self.guideline is not None and self.figure.amount.at_most(self.guideline) is False


@dataclass(frozen=True, slots=True)
class DebtRow:
    creditor: Creditor
    offer: Decimal | None
    note: str


@dataclass(frozen=True, slots=True)
class Statement:
    budget: dict[str, list[Row]]
    """Income, spending and what is left, by their titles."""
    debts: dict[str, list[DebtRow]]


def statement(file: Casefile) -> Statement:
    case, budget, shared = file.assessment.case, file.assessment.budget, offers(file)
    needs = list(filter(is_need, case.spending))
    income: list[Row] = []
    for heading in ("Earnings", "Benefits", "Pensions", "Other income"):
        income += _under(
            heading, [line for line in case.income if _INCOME_HEADINGS.get(line.kind, "Benefits") == heading]
        )
    spending: list[Row] = []
    for category in SpendingCategory:
        spending += _under(words(category), [n for n in needs if n.category is category], _guideline(file, category))
    return Statement(
        {
            "Income": [*income, Row("Total income", Figure.total(budget.income, case.income))],
            "Spending": [*spending, Row("Total spending", Figure.total(budget.spending, needs))],
            "What is left": list(_left(file, shared, [*case.income, *needs])),
        },
        {
            "Priority debts": [_debt(each, shared) for each in shared.priority],
            "Other debts": [_debt(each, shared) for each in shared.others],
        },
    )


def _guideline(file: Casefile, category: SpendingCategory) -> Decimal | None:
    guideline, adults, children = file.agency.guidelines.get(category), file.details.adults, file.details.children
    return guideline.for_household(adults, children) if guideline and adults and children is not None else None


def _under(heading: str, lines: Sequence[Line], guideline: Decimal | None = None) -> list[Row]:
    subtotal = Row(heading, Figure.total(Range.total(line.amount for line in lines), lines), None, guideline)
    return [subtotal, *(Row(line.name, Figure.of(line), line) for line in lines)] if lines else []


def _left(file: Casefile, shared: Offers, lines: Sequence[Line]) -> Iterator[Row]:
    budget = file.assessment.budget
    at_source = Figure(Range.exactly(budget.added_back))
    if budget.added_back:
        yield Row("Add: income that is taken at source for debts", at_source)
    if budget.disability_offset.high != 0:
        yield Row("Less: care costs met from disability benefit", Figure(budget.disability_offset))
    yield Row("Monthly surplus", Figure.total(budget.surplus, lines))
    if budget.added_back:
        yield Row("Less: already taken at source for debts", at_source)
    if shared.for_priority:
        yield Row("Less: payments to priority debts", Figure(Range.exactly(shared.for_priority)))
    available = Range.exactly(ZERO) if shared.available.at_most(ZERO) else shared.available
    yield Row("Available for other creditors", Figure(available, shared.doubt))


def _debt(creditor: Creditor, shared: Offers) -> DebtRow:
    debt = creditor.debt
    offer = shared.by_debt.get(debt.id)
    if debt.priority:
        return DebtRow(creditor, offer, missing("payment to be agreed") if offer is None else "")
    if offer is None:
        return DebtRow(creditor, None, NO_OFFER.get(debt.kind, missing("no offer until the figures are settled")))
    return DebtRow(creditor, offer, provisional(shared.doubt) if offer and shared.doubt else "")


def statement_report(file: Casefile) -> Report:
    drawn, details = statement(file), file.details
    title = f"Financial statement: {file.name}"
    prepared = f"Prepared by {file.agency.name or missing('the agency’s name')} on {uk_date(file.assessment.as_of)}"
    subtitle = f"{prepared}. Our reference: {file.client.client_id}."
    adults, children = (missing("number") if count is None else count for count in (details.adults, details.children))
    opening = [f"{title}. {subtitle}", f"Adults in the household: {adults}. Dependent children: {children}."]
    cautions = [marked_cell(provisional("; ".join(file.cautions)))] if file.cautions else []
    rows: list[tuple[Cell, ...]] = []
    bold = []
    for part, lines in drawn.budget.items():
        for number, row in enumerate(lines):
            bold += [len(rows)] * (row.line is None)
            flag = "Above the agency’s guideline" if row.above_guideline else ""
            amount, note = _amount(row.figure, flag, row.line)
            # Totals have a column of their own, so that they are not mistaken for more lines.
            rows.append((None if number else part, row.label, *((amount, None) if row.line else (None, amount)), note))
    columns = [Column("", 14), Column("Item", 44), Column("A month", 14), Column("Total", 14), Column("Note", 50)]
    budget = Section("Income and spending", [*opening, *filter(None, cautions)], columns, rows, bold)
    return Report(title, subtitle, [budget, _debts(drawn, [opening[0]])])


def _amount(figure: Figure, note: str = "", line: Line | None = None) -> tuple[Cell, Cell]:
    typed = "Adviser's figure" if line and line.typed_by else None
    doubt = f"{figure.mark} {note}".strip()
    remark = marked_cell(f"{doubt} {typed or ''}".strip()) if doubt else typed
    return "Unknown" if figure.value is None else figure.value, remark


def _debts(drawn: Statement, opening: Sequence[str]) -> Section:
    rows: list[tuple[Cell, ...]] = []
    bold = []
    for part, debts in filter(lambda pair: pair[1], drawn.debts.items()):
        for number, row in enumerate(debts):
            debt, (balance, note) = row.creditor.debt, _amount(row.creditor.balance, row.note, row.creditor.debt)
            rows.append((None if number else part, debt.name, debt.reference, balance, row.offer, note))
        owed = [row.creditor.debt for row in debts]
        balance, note = _amount(Figure.total(Range.total(debt.amount for debt in owed), owed))
        offered = [row.offer for row in debts if row.offer is not None]
        bold.append(len(rows))
        rows.append((None, f"Total of {part.lower()}", None, balance, sum(offered, ZERO) if offered else None, note))
    columns = [Column("", 15), Column("Creditor", 36), Column("Reference", 24), Column("Balance", 14)]
    columns += [Column("Offer a month", 17), Column("Note", 46)]
    sharing = "Other debts share what is available in proportion to their balances." if rows else "No debt is listed."
    return Section("Debts and offers", [*opening, sharing], columns, rows, bold)
