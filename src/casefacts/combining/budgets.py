"""Which budget sheet is the client's budget, when there are several."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from casefacts.combining.decided import digest
from casefacts.combining.desk import Desk, per_month, positive
from casefacts.combining.papers import Figure, Paper
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.money import Frequency, monthly
from casefacts.domain.ranges import Range
from casefacts.domain.review import Option, ReviewItem, Total

_SPENT = (Field.SPENDING, Field.TOTAL_SPENDING)
_EARNED = (Field.INCOME, Field.TOTAL_INCOME)


@dataclass(frozen=True, slots=True)
class Sheet:
    """A budget, which may have come as a photo of each page."""

    papers: tuple[Paper, ...] = ()

    def figures(self, *fields: Field) -> list[Figure]:
        return [figure for paper in self.papers for figure in paper.figures(*fields)]

    def cycles_for(self, amount: Decimal | None, possible: Sequence[Frequency]) -> tuple[Frequency, ...]:
        """Those at which the amount comes to a line of its income, or all if none does."""
        lines = {monthly(f.value, f.frequency or Frequency.MONTHLY) for f in self.figures(Field.INCOME) if f.value}
        return tuple(one for one in possible if amount and monthly(amount, one) in lines) or tuple(possible)


def budget_sheets(papers: Iterable[Paper], desk: Desk) -> list[Sheet]:
    """The newest sheet, or all of those that could be while the adviser has not picked one."""
    sheets: list[Sheet] = []
    for paper in papers:
        if paper.has(*_SPENT, *_EARNED):
            _place(paper, sheets)
        elif paper.kind is Kind.BUDGET_SHEET:
            desk.block_for(paper, Field.TOTAL_SPENDING, (Total.SPENDING,))
    dates = {sheet: max((paper.date for paper in sheet.papers if paper.date), default=None) for sheet in sheets}
    newest = max(filter(None, dates.values()), default=None)
    rivals = {_amounts(sheet): sheet for sheet in sorted(sheets, key=_sure) if dates[sheet] in (newest, None)}
    if len(rivals) > 1:
        options = tuple(
            Option(key, sheet.papers[0].title, None, tuple(s for f in sheet.figures(*_SPENT) for s in f.sources))
            for key, sheet in rivals.items()
        )
        question = "There is more than one budget. Which is the current one?"
        if picked := desk.ask(ReviewItem(digest(*sorted(rivals)), question, options, (Total.SPENDING, Total.INCOME))):
            return [rivals[picked]]
    return list(rivals.values())


def _place(paper: Paper, sheets: list[Sheet]) -> None:
    """A page that repeats nothing of a sheet, and is not dated otherwise, is more of that sheet."""
    own = Sheet((paper,))
    for number, sheet in enumerate(sheets):
        dates = {page.date for page in (paper, *sheet.papers) if page.date}
        if len(dates) <= 1 and _labels(own).isdisjoint(_labels(sheet)):
            sheets[number] = Sheet((*sheet.papers, paper))
            return
    sheets.append(own)


def _labels(sheet: Sheet) -> set[str]:
    return {figure.label.casefold() for figure in sheet.figures(*_SPENT, *_EARNED)}


def _amounts(sheet: Sheet) -> str:
    figures = sheet.figures(*_SPENT, *_EARNED)
    return digest(*sorted(f"{f.field} {sorted(f.readings)} {f.frequency or Frequency.MONTHLY}" for f in figures))


def _sure(sheet: Sheet) -> int:
    return sum(figure.value is not None for figure in sheet.figures(*_SPENT, *_EARNED))


def monthly_figure(figure: Figure, total: Total, desk: Desk) -> Range:
    """A budget is monthly unless it says otherwise."""
    return per_month(positive(desk.read(figure, (total,))), figure.frequency or Frequency.MONTHLY)
