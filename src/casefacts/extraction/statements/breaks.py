"""Says where a statement fails to add up, so that an adviser knows what to look at or ask for."""

import re
from collections.abc import Sequence

from casefacts.domain.money import Currency, show
from casefacts.domain.pages import Page
from casefacts.extraction.statements.ledger import Ledger, Stretch

_PAGE_NUMBER = re.compile(r"page:? ?([0-9]{1,3}) ?(?:of|/) ?([0-9]{1,3})\b", re.IGNORECASE)
_MOST_NAMED = 5


def missing_pages(pages: Sequence[Page]) -> list[int]:
    """By the statement's own numbering. Unnumbered pages at the front are taken for its first."""
    found = [match for page in pages if (match := _PAGE_NUMBER.search(page.text))]
    if not found:
        return []
    seen, unnumbered = {int(match[1]) for match in found}, len(pages) - len(found)
    return [number for number in range(1, int(found[0][2]) + 1) if number not in seen][unnumbered:]


def describe_breaks(ledger: Ledger, pages: Sequence[Page], currency: Currency | None) -> list[str]:
    problems = [_described(stretch, currency) for stretch in ledger.breaks[:_MOST_NAMED]]
    if (more := len(ledger.breaks) - _MOST_NAMED) > 0:
        problems.append(f"The balances fail to add up in {more} more places.")
    if problems and (missing := missing_pages(pages)):
        numbers = ", ".join(map(str, missing[:_MOST_NAMED])) + (" and more" if missing[_MOST_NAMED:] else "")
        problems.insert(0, f"The statement's own page numbers show that it lacks page {numbers}.")
    return problems


def _described(stretch: Stretch, currency: Currency | None) -> str:
    start, rows, end = stretch.start, stretch.rows, stretch.end
    expected = start.value + stretch.net
    sums = (
        f"the balance should be {show(expected, currency)} but {show(end.value, currency)} is printed, "
        f"a difference of {show(abs(end.value - expected), currency)}"
    )
    where = f"Page {end.place.page.number}, line {end.place.row + 1}"
    first, last = sorted((start.place.page.number, end.place.page.number))
    between = f" A page may be missing between pages {first} and {last}." if last - first == 1 else ""
    if not rows:
        return f"{where}: {sums}.{between or ' Rows may be missing.'}"
    if len(rows) == 1:
        day = f" of {rows[0].date}" if rows[0].date else ""
        return f"{where}: after the row{day} for {show(abs(rows[0].value), currency)}, {sums}.{between}"
    days = sorted(row.date for row in rows if row.date)
    dated = f" from {days[0]} to {days[-1]}" if days else ""
    return f"{where}: after the {len(rows)} rows{dated}, {sums}. A row is misprinted, misread or missing."
