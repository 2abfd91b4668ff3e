"""Finds whole, signed amounts of money in a page's text."""

import re
from decimal import Decimal
from typing import NamedTuple, cast

from casefacts.domain.money import Currency
from casefacts.domain.pages import Origin, Span

_CURRENCIES = {currency.symbol: currency for currency in Currency} | {str(currency): currency for currency in Currency}
_MINUS = "[-−–—‐‑]"


def _pattern(gap: str, cell_only: str) -> re.Pattern[str]:
    """`gap` may part an amount from its sign or mark. `cell_only` spells a number in ways that prose cannot."""
    return re.compile(
        rf"""
        (?=[-−–—‐‑+(£$€GUE.0-9])
        (?<![\w£$€]) (?<![0-9][.,/:])
        (?P<open>\()?
        # A dash is a minus where it touches the amount or opens its cell; elsewhere it is punctuation.
        (?P<lead>{_MINUS} | \+(?:(?<![^\t\n].)\ (?=[£$€]))? | (?<![^\t\n]){_MINUS}(?:\ |{gap}(?=[£$€]\t)))?
        (?:(?P<symbol>[£$€]|GBP|USD|EUR)
           (?:\ |(?<=[£$€]){gap}(?=[-(]?[0-9,]+\.[0-9]))? (?:(?P<inner>{_MINUS})\ ?|(?P<inner_open>\())?)?
        (?:
          (?P<whole>
            # Pence settle what the other points are, whether OCR or a continental spreadsheet wrote them.
            [1-9][0-9]{{0,2}}(?:[,.][0-9]{{3}}){{1,3}}(?=[.,][0-9]{{2}}(?![0-9]))
          | [0-9]{{1,3}}(?:,[0-9]{{3}}){{1,3}}
          | (?:(?<![^\t\n£$€])|(?<=[-+(])(?<![^\t\n].))[0-9]{{1,9}}(?=,[0-9]{{2}}(?:\ ?€|[-)]?(?![^\t\n])))
          {cell_only}
          ) (?:[.,](?P<pence>[0-9]{{1,2}}))?
        | (?P<plain>[0-9]{{1,12}} | (?=\.[0-9]{{2}})(?<!\.)) (?:\.(?P<plain_pence>[0-9]{{1,2}})(?:(?<=[0-9]{{2}})00)?)?
        )
        (?![0-9] | [.,/:][0-9] | \ ?%)
        (?:\ ?(?P<suffix>[£$€]|GBP|USD|EUR)(?![^\t\n)]))?
        (?(open)\)) (?(inner_open)\))
        (?P<trail>{_MINUS}(?![\w£$€]) | (?<=\.[0-9]{{2}})\ {_MINUS}(?![^\t\n]))?
        (?:(?:\ ?|{gap}(?=[CDO][RrD]?(?![^\t\n])))(?P<mark>CR|DR|O/?D|D|Cr|cr|dr|Dr(?!\.?\ [A-Z]))\b)?
        # After pence may come the R of a refund on a payslip, or a word from which OCR has dropped the space.
        (?: (?!\w) | (?<=\.[0-9]{{2}})(?=R\b|[A-Z][a-z]) )
        """,
        re.VERBOSE,
    )


# A contract spells a sum out, and then gives it in brackets.
_IN_WORDS = re.compile(r"(?:dollars|pounds|cents|pence|/100)[ \n]$", re.IGNORECASE)
_PRINTED = _pattern(gap=r"\t", cell_only="")
_IN_CELLS = _pattern(
    gap=r"\ ",
    cell_only=r"""| (?<![^-−+(£$€\t\n])
                    (?:[0-9]{1,3}(?:[\ '’][0-9]{3}){1,3}|(?:[0-9]{1,3}(?:\.[0-9]{3}){1,3}|[0-9]{1,9})(?=,))
                    (?=[.,][0-9]{1,2}(?:[-)]|\ ?[£$€]|\ ?[A-Z]{2,3})?(?![^\t\n]))""",
)

# A form shows where a sum will go.
_BLANK = re.compile(r"[£$€] ?00[0,]*")


class Amount(NamedTuple):
    span: Span
    value: Decimal
    """As an account holder reads it: negative with a minus, brackets, OD, DR or D."""
    mark: str | None
    """CR, DR, OD or D."""
    currency: Currency | None

    @property
    def owed(self) -> Decimal:
        """As a creditor prints it: DR and OD mean owed, while CR, a minus or brackets mean in credit."""
        return -self.value if self.mark else self.value


def find_amounts(span: Span, *, bare: bool = False) -> list[Amount]:
    """Amounts with a currency sign or two decimal places; with `bare`, plain numbers too.

    Whole lines are matched whatever the span, so that a span cannot cut an amount short or shed its sign.
    """
    page, text = span.page, span.page.text
    in_cells = page.origin is Origin.CELLS
    start = text.rfind("\n", 0, span.start) + 1
    if in_cells:
        start = max(start, text.rfind("\t", start, span.start) + 1)
    end = text.find("\n", span.end)
    found = []
    for match in (_IN_CELLS if in_cells else _PRINTED).finditer(text, start, len(text) if end < 0 else end):
        if match.end() > span.end:
            break
        if span.start <= match.start() and (bare or _is_money(match)) and not _BLANK.fullmatch(match[0]):
            found.append(page.found.get(match.span()) or page.found.setdefault(match.span(), _amount(span, match)))
    return found


def amount_at(span: Span) -> Amount | None:
    """The amount that fills the span exactly, if one does."""
    if (key := (span.start, span.end)) not in span.page.found:
        find_amounts(span, bare=True)
    return cast(Amount | None, span.page.found.get(key))


def _is_money(match: re.Match[str]) -> bool:
    return bool(match["symbol"] or match["suffix"]) or len(match["pence"] or match["plain_pence"] or "") == 2


def _amount(within: Span, match: re.Match[str]) -> Amount:
    whole = match["plain"] or "".join(filter(str.isdigit, match["whole"] or ""))
    pence = match["pence"] or match["plain_pence"]
    size = Decimal(f"{whole}.{pence}" if pence else whole)
    mark = match["mark"] and match["mark"].upper().replace("/", "")
    minus = any(match.group("open", "inner", "inner_open", "trail")) or match["lead"] not in (None, "+", "+ ")
    if match["open"] and _IN_WORDS.search(match.string, max(match.start() - 12, 0), match.start()):
        minus = False
    negative = mark != "CR" if mark else minus
    currency = _CURRENCIES.get(match["symbol"] or match["suffix"])
    return Amount(Span(within.page, *match.span()), -size if negative else size, mark, currency)
