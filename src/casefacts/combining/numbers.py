"""Whether two papers print the same account number, however each writes or masks it."""

import re
from dataclasses import dataclass
from functools import cached_property

from casefacts.combining.papers import Paper
from casefacts.domain.facts import Field

_MASK = re.compile(r"[*•●#…]|x{2,}|\.{3}|ending", re.IGNORECASE)
# These are shared by all of a person's or a branch's accounts.
_NOT_AN_ACCOUNT = re.compile(
    r"sort|national insurance|\bni(?:no)?\b|phone|\bbic\b|swift|routing|report|giro|utr", re.IGNORECASE
)
_SORT_CODE = re.compile(r"(?<![\d-])\d\d-\d\d-\d\d(?![\d-])")
_NI_NUMBER = re.compile(r"[A-Z]{2}\d{6}[A-D]")
_ORIGINAL = re.compile(r"original|previous|former", re.IGNORECASE)


@dataclass(frozen=True)
class Reference:
    printed: str
    label: str = ""
    role: str | None = None

    @cached_property
    def masked(self) -> bool:
        return bool(_MASK.search(self.printed)) or len(self.text) <= 4

    @cached_property
    def text(self) -> str:
        """Its letters and digits, after any mask."""
        shown = _MASK.split(_SORT_CODE.sub("", self.printed))[-1]
        return re.sub(r"[^A-Z0-9]", "", shown.upper().removeprefix(" IN "))

    @cached_property
    def shape(self) -> str:
        return re.sub(r"\d", "0", re.sub("[A-Z]", "A", self.text))

    @cached_property
    def original(self) -> bool:
        """Whether a collector gives it as the first lender's number."""
        return self.role == "original" or bool(_ORIGINAL.search(self.label))

    @property
    def names_an_account(self) -> bool:
        return self.original or any(word in self.label.casefold() for word in ("account", "agreement", "card"))

    def is_exactly(self, other: "Reference") -> bool:
        return not (self.masked or other.masked) and self.text == other.text

    def could_be(self, other: "Reference") -> bool:
        """Equal, or one is the end of the other, as a masked card number or a number without its sort code is."""
        short, long = (other, self) if len(other.text) < len(self.text) else (self, other)
        return long.text.endswith(short.text) and (short.masked or len(short.text) >= 7 or short.text == long.text)

    def rules_out(self, other: "Reference") -> bool:
        """Whether one sender would not print both for one account: they are of one sort, yet differ."""
        if self.could_be(other):
            return False
        if self.masked or other.masked:
            return self.text.isdigit() and other.text.isdigit()
        return self.label.casefold() == other.label.casefold() or self.shape == other.shape


def references(paper: Paper) -> tuple[Reference, ...]:
    """Those that are sure, and that belong to an account and not to a person or a payee."""
    found = (Reference(f.value, f.item or "", f.role) for f in paper.offered(Field.REFERENCE) if f.status.accepted)
    return tuple(
        reference
        for reference in found
        if sum(map(str.isdigit, reference.text)) >= (2 if len(reference.text) > 5 else 3)
        and reference.role != "person"
        and not _NI_NUMBER.fullmatch(reference.text)
        and (not _NOT_AN_ACCOUNT.search(reference.label) or "account" in reference.label.casefold())
    )
