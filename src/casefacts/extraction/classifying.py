"""What kind of paper some text reads like."""

import re
from functools import cached_property

from casefacts.domain.documents import DEMANDS, NO_BEARING, Family, Kind
from casefacts.domain.facts import Field
from casefacts.extraction.meaning import KINDS, LIKELY
from casefacts.extraction.va.labellers import chance_of_va
from casefacts.learning import Chances

STATEMENTS = (Kind.BANK_STATEMENT, Kind.SAVINGS_STATEMENT, Kind.CARD_STATEMENT)
# What a paper in doubt could state, for each kind that it could be.
MAY_STATE = {
    **dict.fromkeys((*DEMANDS, Kind.CREDIT_REPORT, Kind.DEBT_LIST), Field.BALANCE_OWED),
    **dict.fromkeys(Family.PAY.kinds, Field.NET_PAY),
    **dict.fromkeys((Kind.SAVINGS_STATEMENT, Kind.ASSET_LIST), Field.SAVINGS),
    Kind.BANK_STATEMENT: Field.CLOSING_BALANCE,
    **dict.fromkeys((*Family.AWARD.kinds, Kind.SUPPORT_RECORD), Field.BENEFIT_AMOUNT),
    Kind.BUDGET_SHEET: Field.TOTAL_SPENDING,
    Kind.VEHICLE_VALUATION: Field.VEHICLE_VALUE,
}
# A paper may read a little like each kind of its family, and so be surely of the family.
_FAMILIES = (
    DEMANDS,
    STATEMENTS[:2],
    Family.PAY.kinds,
    (*Family.AWARD.kinds, Kind.SNAP_NOTICE),
    (Kind.BUDGET_SHEET, Kind.ASSET_LIST),
    tuple(sorted(NO_BEARING - {Kind.DISMISSED})),
)
_AMERICAN = (Kind.CARE_BILL, Kind.SUPPORT_RECORD, Kind.SNAP_NOTICE)

_DAY = r"[0-9]{1,2}(?:st|nd|rd|th)?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = rf"{_DAY}[-/ ]?{_MONTH}|{_MONTH}\.? ?{_DAY}|[0-9]{{1,4}}[-/][0-9]{{1,2}}(?![0-9]? days)|[0-9]+\.[0-9]+\."
_DATED_ROW = re.compile(
    rf"^(?:[^\t\n]{{0,24}}\t){{0,2}}?(?:{_DATE})(?=[^\n]*\t)(?:[^\n]*\n){{0,2}}?[^\n]*[0-9][.,][0-9]{{2}}(?![.0-9]).*",
    re.MULTILINE,
)
_LEAST_ROWS = 3
_ENOUGH_TEXT = 12_000


class Wording:
    """A page's text in lower case, with its table of dated payments told from the words around it."""

    def __init__(self, text: str) -> None:
        self.text = text[:_ENOUGH_TEXT].lower()
        rows = list(_DATED_ROW.finditer(self.text))
        self.opens_with_a_row = bool(rows) and self.text.count("\n", 0, rows[0].start()) < _LEAST_ROWS
        self.rows = [row[0] for row in rows]
        self.has_rows = len(rows) >= _LEAST_ROWS
        start, end = (rows[0].start(), rows[-1].end()) if self.has_rows else (len(self.text), len(self.text))
        self.above_rows = self.text[:start]
        self._around_rows = self.above_rows + self.text[end:]
        self._as_printed = text[:start] + text[end:_ENOUGH_TEXT]

    @cached_property
    def chances(self) -> Chances:
        """A row that pays council tax or a loan says nothing of what kind of paper prints it."""
        chances = KINDS.chances(self._around_rows)
        if "£" in self.text:
            chances |= dict.fromkeys(_AMERICAN, 0.0)
        return chances.among(chances)

    @cached_property
    def _chance_of_va(self) -> float:
        return chance_of_va(self._as_printed)

    @property
    def is_va(self) -> bool:
        return self._chance_of_va > 0.5

    def chance_of(self, kind: Kind) -> float:
        """Or of another of its family."""
        if kind is Kind.VA_DECISION:
            return self._chance_of_va
        return self.chances.of(*_family(kind)) if kind in self.chances else 0

    @cached_property
    def ranked(self) -> list[Kind]:
        """The likeliest kind of each family, likeliest family first."""
        best = {_family(Kind(label)): Kind(label) for label in sorted(self.chances, key=self.chances.__getitem__)}
        return sorted(best.values(), key=lambda kind: -self.chance_of(kind))

    @property
    def kind(self) -> Kind:
        if self.is_va:
            return Kind.VA_DECISION
        first = self.ranked[0]
        return first if self.chance_of(first) >= 0.5 and self.chances[first] >= LIKELY else Kind.UNKNOWN


def _family(kind: Kind) -> tuple[Kind, ...]:
    return next((family for family in _FAMILIES if kind in family), (kind,))
