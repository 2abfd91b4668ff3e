"""What an adviser and their agency add to a case, so that its papers can be written and its dates kept."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum, auto
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from casefacts.domain.clients import Lines, Words, one_line
from casefacts.domain.decisions import Amount
from casefacts.domain.kinds import SpendingCategory
from casefacts.domain.money import ZERO

Prose = Annotated[
    str, Field(max_length=10_000), AfterValidator(lambda text: "\n".join(map(one_line, text.splitlines())).strip())
]
Name = Annotated[str, Field(max_length=500)]
Day = Annotated[datetime.date, Field(ge=datetime.date(1900, 1, 1), le=datetime.date(2200, 1, 1))]


class Particulars(BaseModel, extra="forbid", frozen=True):
    """What the letters and the statement need, and no paper gives."""

    recommended: Words = Field(default="", description="The option that the adviser recommends.")
    reasons: Prose = ""
    decided: Prose = Field(default="", description="What the client has decided to do.")
    signed_by: Words = Field(default="", description="If empty, letters are signed with the user's name.")
    creditor_addresses: dict[Name, Lines] = Field(default={}, description="By the name of a creditor or collector.")
    priority_payments: dict[Name, Amount | None] = Field(default={}, description="A month, by the creditor's name.")

    def updated_by(self, newer: "Particulars") -> "Particulars":
        """Field by field and creditor by creditor, the newer value where there is one."""
        changes = {name: getattr(newer, name) for name in newer.model_fields_set}
        changes["creditor_addresses"] = self.creditor_addresses | newer.creditor_addresses
        changes["priority_payments"] = self.priority_payments | newer.priority_payments
        return self.model_copy(update=changes)


class Guideline(BaseModel, extra="forbid", frozen=True):
    """The most that a household is expected to spend under one heading, a month."""

    first_adult: Amount
    further_adult: Amount = ZERO
    child: Amount = ZERO

    def for_household(self, adults: int, children: int) -> Decimal:
        return self.first_adult + self.further_adult * max(adults - 1, 0) + self.child * children


class Agency(BaseModel, extra="forbid", frozen=True):
    name: Words = ""
    address: Lines = ()
    phone: Words = ""
    email: Words = ""
    guidelines: dict[SpendingCategory, Guideline] = {}


@dataclass(frozen=True, slots=True)
class Note:
    id: str
    date: datetime.date
    """The day of the contact or event that it records."""
    text: str
    written_by: str
    written_at: datetime.datetime


class Wanted(StrEnum):
    """The kinds of paper that an upload link can ask for. None says anything of a case."""

    DEBTS = auto()
    INCOME = auto()
    BANK = auto()
    SPENDING = auto()
    HOUSING = auto()
    VA_DECISIONS = auto()
    VA_EVIDENCE = auto()


@dataclass(frozen=True, slots=True)
class UploadLink:
    """Without its secret."""

    id: str
    client_key: str
    made_by: str
    made_at: datetime.datetime
    expires_at: datetime.datetime
    revoked: bool = False
    wanted: tuple[Wanted, ...] | None = None
    """None to follow the case."""
    received: int = 0
    """How many files it has brought in."""

    @property
    def is_open(self) -> bool:
        return not self.revoked and self.expires_at > datetime.datetime.now(datetime.UTC)
