"""A report as plain data, which `printable` and `workbook` each turn into a file. All text is shown as it is."""

import datetime
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal

from casefacts.domain.money import Currency


@dataclass(frozen=True, slots=True)
class Shaded:
    """Text on a coloured ground, such as a status."""

    text: str
    fill: str


Cell = str | int | Decimal | datetime.date | Shaded | None
"""A Decimal is money, in the report's currency."""


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    width: int = 20
    """In characters in a workbook, and in proportion on a page."""
    whole: bool = False
    """On a page, it is widened so that no cell is broken over two lines, as an account number must not be."""


@dataclass(frozen=True, slots=True)
class Section:
    """A heading on a page, or a sheet in a workbook: paragraphs, then a table if it has rows."""

    title: str
    paragraphs: Sequence[str | Shaded] = ()
    columns: Sequence[Column] = ()
    rows: Sequence[Sequence[Cell]] = ()
    bold: Collection[int] = ()
    """The positions of the rows that are headings or totals."""


@dataclass(frozen=True, slots=True)
class Report:
    title: str
    subtitle: str
    sections: Sequence[Section]
    currency: Currency = Currency.GBP
