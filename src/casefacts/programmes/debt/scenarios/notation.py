"""Amounts and dates as spreadsheets save them. What one cell leaves open, the sheet's other cells settle."""

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

from casefacts.domain.money import ZERO, parse_typed, to_penny

SHIFTED = "a comma seems to have split an amount across columns; put the amount in quotes or leave the comma out"
_NIL = re.compile(r"none|nil|no|zero|(?:£ ?)?[-–—](?: ?£)?", re.IGNORECASE)
_SIGNED = re.compile(r"(?:£ ?)?\((?P<bracketed>.*)\)|(?P<trailing>.*\d)-")
_SPLIT_THOUSANDS = re.compile(r"0\d\d(?:\.\d+)?")
_COMMA_DECIMAL, _POINT_DECIMAL = re.compile(r"\d,\d\d?(?!\d)"), re.compile(r"\.\d\d?(?!\d)|,\d{3}(?!\d)")
_MANY_PLACES = re.compile(r"(?P<whole>[\d, ]*\d)\.(?P<places>\d{3,20})(?!\d)")
_SLASHED = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)")
_TIME = re.compile(r"[ T]\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?$", re.IGNORECASE)
_IN_WORDS = ("%Y-%m-%d", "%Y/%m/%d", "%d %b %Y", "%d %B %Y", "%d-%b-%y", "%d-%b-%Y", "%B %d, %Y", "%A, %B %d, %Y")
_SERIAL, _DAY_ZERO = re.compile(r"([3-6]\d{4})(?:\.\d+)?"), datetime.date(1899, 12, 30)


@dataclass(frozen=True, slots=True)
class Notation:
    decimal_comma: bool
    day_first: bool
    month_first: bool
    """Whether any date can only be read that way."""
    order_matters: bool

    @classmethod
    def of(cls, amounts: Sequence[str], dates: Sequence[str]) -> "Notation":
        commas, points = (sum(bool(way.search(text)) for text in amounts) for way in (_COMMA_DECIMAL, _POINT_DECIMAL))
        pairs = [(int(found[1]), int(found[2])) for text in dates if (found := _SLASHED.match(text))]
        day_first, month_first = any(a > 12 >= b for a, b in pairs), any(b > 12 >= a for a, b in pairs)
        return cls(commas > points, day_first, month_first, any(a != b for a, b in pairs))

    @property
    def notes(self) -> list[str]:
        notes = ["A comma in an amount was read as the decimal mark."] * self.decimal_comma
        if self.month_first and not self.day_first:
            notes.append("Dates were read month first, since some can be read no other way.")
        elif self.order_matters and not self.day_first:
            notes.append("Dates were read day first. If the month comes first, write them like 2026-10-05.")
        return notes

    def amount(self, text: str, *, small: bool) -> Decimal:
        """Raises ValueError with words for the user. A `small` amount is not likely to run to thousands."""
        if _NIL.fullmatch(text):
            return ZERO
        if _SPLIT_THOUSANDS.fullmatch(text):
            raise ValueError(SHIFTED)
        if re.search(r"[$€]|usd|eur", text, re.IGNORECASE):
            raise ValueError("enter an amount in pounds")
        if signed := _SIGNED.fullmatch(text):
            text = f"-{(signed['bracketed'] or signed['trailing'] or '').strip()}"
        text = re.sub(r"(?<=\d) ?£$", "", re.sub(r"- (?=[£\d])|(?<=£) -", "-", text))
        if self.decimal_comma:
            text = text.translate(str.maketrans(",.", ".,"))
        # A formula can leave more places than the cell shows.
        if long := _MANY_PLACES.search(text):
            whole, places = long["whole"].strip(), long["places"]
            if len(places) == 3 and len(whole) <= 3 and whole != "0" and (places.endswith("0") or not small):
                raise ValueError("it could be thousands or a decimal; use at most two decimal places")
            rounded = to_penny(Decimal(f"{re.sub('[, ]', '', whole)[-12:]}.{places}"))
            text = text.replace(f"{whole}.{places}", str(rounded))
        return parse_typed(text)

    def date(self, text: str) -> datetime.date:
        text = _TIME.sub("", text)
        if serial := _SERIAL.fullmatch(text):
            return _DAY_ZERO + datetime.timedelta(int(serial[1]))
        forms: Sequence[str] = _IN_WORDS
        if found := _SLASHED.fullmatch(text):
            first, second = int(found[1]), int(found[2])
            if self.day_first and self.month_first and first != second and max(first, second) <= 12:
                raise ValueError("this column has dates both ways round; write it like 2024-06-28")
            order = "%m/%d" if second > 12 or (first <= 12 and self.month_first) else "%d/%m"
            text, forms = "/".join(found.groups()), (f"{order}/{'%Y' if len(found[3]) == 4 else '%y'}",)
        for form in forms:
            with suppress(ValueError):
                return datetime.datetime.strptime(text, form).date()
        raise ValueError("enter a date such as 2024-06-28 or 28/06/2024")
