"""Where a paper is from: its currency and its order of day and month."""

import re
import unicodedata
from collections.abc import Sequence

from casefacts.domain.documents import Kind
from casefacts.domain.money import SYMBOLS, Country, Currency
from casefacts.domain.pages import Page, Span
from casefacts.extraction import vocabulary
from casefacts.extraction.dates import DateOrder, find_dates, order_shown_by
from casefacts.extraction.layout.shapes import POSTCODE, ZIP_CODE
from casefacts.extraction.proposals import Paper

_ORDERS = {Currency.GBP: DateOrder.DAY_FIRST, Currency.EUR: DateOrder.DAY_FIRST, Currency.USD: DateOrder.MONTH_FIRST}
_HOME_WORDS = {Currency.GBP: (vocabulary.BRITISH, POSTCODE), Currency.USD: (vocabulary.AMERICAN, ZIP_CODE)}
# A sign that a row's description mentions, as a purchase abroad does, must not outweigh where the paper is from.
_SIGNS_A_WORD = 2
_SIGNS = {
    **{Currency(code): re.compile(rf"(?<![AC])(?<!NZ|AU|HK){re.escape(sign)}") for code, sign in SYMBOLS.items()},
    Currency["CAD"]: re.compile(r"\bCA?D?\$"),
    Currency["AUD"]: re.compile(r"\bAU?D?\$"),
    Currency["NZD"]: re.compile(r"\bNZD?\$"),
    Currency["HKD"]: re.compile(r"\bHKD?\$"),
    Currency["PLN"]: re.compile("zł"),
    Currency["JPY"]: re.compile("¥"),
    Currency["INR"]: re.compile("₹"),
    Currency["NGN"]: re.compile("₦"),
}
_NAMES = {"canadian dollars": "CAD", "australian dollars": "AUD", "new zealand dollars": "NZD", "sterling": "GBP"}
_DECLARED = re.compile(
    r"(?:(?<![^\t\n])(?i:(?:account |statement )?currency[:\t ]+|(?:amount|balance|money in|money out) ?[(\[]?)"
    r"|(?i:\bamounts (?:are )?(?:shown |stated )?in ))"
    rf"([A-Z]{{3}}|(?i:{'|'.join(_NAMES)}))[.)\]$]?(?![^\t\n])"
)
_HEAD = 8000
_COUNTED = 10
_SLASHED = re.compile(r"(?<![0-9])[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2,4}")


def identify(kind: Kind, pages: Sequence[Page], country: Country | None) -> Paper:
    """The paper's own evidence comes first, then the client's country."""
    currency = _currency_shown(pages) or (country.currency if country else None)
    order = _order_shown(pages) or (_ORDERS.get(currency) if currency else None)
    return Paper(kind, tuple(pages), currency, order)


def currency_named(text: str) -> Currency | None:
    """By its code, name or sign."""
    text = unicodedata.normalize("NFKC", text).strip(" .")
    signed = (currency for currency, sign in _SIGNS.items() if sign.fullmatch(text))
    return Currency.__members__.get(_NAMES.get(text.lower(), text.upper())) or next(signed, None)


def _currency_shown(pages: Sequence[Page]) -> Currency | None:
    head = "\n".join(page.text[:_HEAD] for page in pages[:2])
    if len(declared := {currency_named(name) for name in _DECLARED.findall(head)} - {None}) == 1:
        return declared.pop()
    scores = {
        currency: sum(len(sign.findall(page.text)) for page in pages[:_COUNTED]) for currency, sign in _SIGNS.items()
    }
    for currency, patterns in _HOME_WORDS.items():
        scores[currency] += _SIGNS_A_WORD * len({word.casefold() for words in patterns for word in words.findall(head)})
    second, best = sorted(scores, key=scores.__getitem__)[-2:]
    return best if scores[best] > scores[second] else None


def _order_shown(pages: Sequence[Page]) -> DateOrder | None:
    distinct = {place.text: place for page in pages for place in page.whole.find(_SLASHED) if not _is_sort_code(place)}
    return order_shown_by(date for place in distinct.values() for date in find_dates(place) if date.year)


def _is_sort_code(place: Span) -> bool:
    """A sort code has the shape of a date."""
    return len(place.text) == 8 and place.text[2] == "-" and bool(re.search("(?i)sort ?code", place.page.text[:_HEAD]))
