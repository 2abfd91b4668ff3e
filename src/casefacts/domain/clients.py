"""The person whose papers these are, and the record of them that forms and letters draw on."""

import datetime
import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, field_validator

from casefacts.domain.money import Country

_US_ADDRESS = re.compile(
    r"""(?P<street>.+?)
    (?:[,\ ]+(?:(?:Apt|Apartment|Unit|Suite|Ste)\b\.?\ ?\#?|\#)\ ?(?P<apartment>[\w-]+))?
    ,\ (?P<city>[^,]+?),?\ (?P<state>[A-Z]{2})\.?,?\ (?P<zip>[0-9]{5}(?:-[0-9]{4})?)
    (?:,?\ (?:USA?|United\ States))?""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Client:
    key: str
    """Opaque. It names the client in folders, collections and logs."""
    client_id: str
    """The agency's own reference."""
    name: str
    country: Country | None
    created_at: datetime.datetime


class Employment(StrEnum):
    EMPLOYED = auto()
    SELF_EMPLOYED = auto()
    UNEMPLOYED = auto()
    RETIRED = auto()
    STUDENT = auto()
    CARER = auto()
    UNABLE_TO_WORK = auto()


class Housing(StrEnum):
    SOCIAL_TENANT = auto()
    PRIVATE_TENANT = auto()
    OWNER = auto()
    LIVING_WITH_OTHERS = auto()
    NO_FIXED_HOME = auto()


class MaritalStatus(StrEnum):
    SINGLE = auto()
    MARRIED_OR_CIVIL_PARTNER = auto()
    LIVING_WITH_A_PARTNER = auto()
    SEPARATED = auto()
    DIVORCED = auto()
    WIDOWED = auto()


@dataclass(frozen=True, slots=True)
class UsAddress:
    street: str
    apartment: str | None
    city: str
    state: str
    zip: str


def one_line(text: str) -> str:
    """Without line breaks, or the invisible marks that come with pasted text. Joiners stay: some scripts need them."""
    kept = (mark for mark in " ".join(text.split()) if mark in "\u200c\u200d" or unicodedata.category(mark)[0] != "C")
    return "".join(kept).strip()


def _split(given: Any) -> Any:
    return [] if given is None else given.splitlines() if isinstance(given, str) else given


def _shaped(pattern: str, layout: str, advice: str) -> AfterValidator:
    """An identity number, stored in the one layout that masking knows however it was spaced."""

    def tidy(typed: str) -> str:
        if match := re.fullmatch(pattern, re.sub(r"[\s.–-]", "", one_line(typed)).upper()):
            return match.expand(layout)
        raise ValueError(advice)

    return AfterValidator(tidy)


Words = Annotated[str, Field(max_length=200), AfterValidator(one_line)]
Lines = Annotated[
    tuple[Words, ...],
    Field(max_length=12),
    BeforeValidator(_split, json_schema_input_type=list[str] | str | None),
    AfterValidator(lambda lines: tuple(filter(None, lines))),
]
"""A list, or one text with line breaks."""
NiNumber = Annotated[str, _shaped("([A-Z]{2}[0-9]{6}[A-D])", r"\1", "enter it like QQ 12 34 56 C")]
Ssn = Annotated[str, _shaped("([0-9]{3})([0-9]{2})([0-9]{4})", r"\1-\2-\3", "enter all nine digits")]
VaFileNumber = Annotated[str, _shaped("(?:C|CSS)?([0-9]{7,9})", r"\1", "enter its seven to nine digits")]
Count = Annotated[int, Field(ge=0, le=30)]


class Details(BaseModel, extra="forbid", frozen=True, title="ClientDetails"):
    """What is not known is null, or an empty list. Each title is the label that an adviser sees."""

    title: Words | None = Field(default=None, title="Title")
    first_name: Words | None = Field(default=None, title="First name")
    middle_names: Words | None = Field(default=None, title="Middle names")
    last_name: Words | None = Field(default=None, title="Last name")
    other_names: Lines = Field(default=(), title="Other names", description="One on each line, or “None”.")
    date_of_birth: datetime.date | None = Field(default=None, title="Date of birth")
    gender: Words | None = Field(default=None, title="Gender")
    ni_number: NiNumber | None = Field(default=None, title="National Insurance number")
    ssn: Ssn | None = Field(default=None, title="Social Security number")
    va_file_number: VaFileNumber | None = Field(default=None, title="VA file number")
    service_number: Words | None = Field(default=None, title="Service number")
    address: Lines = Field(default=(), title="Address", description="As on an envelope, with the postcode or ZIP code.")
    previous_addresses: Lines = Field(
        default=(), title="Earlier addresses", description="One on each line, with its dates, or “None”."
    )
    phone: Words | None = Field(default=None, title="Phone")
    email: Words | None = Field(default=None, title="Email")
    marital_status: MaritalStatus | None = Field(default=None, title="Marital status")
    housing: Housing | None = Field(default=None, title="Housing")
    adults: Count | None = Field(default=None, title="Adults in the household", description="Including the client.")
    children: Count | None = Field(default=None, title="Dependent children")
    employment: Employment | None = Field(default=None, title="Employment")
    occupation: Words | None = Field(default=None, title="Occupation")
    employer: Words | None = Field(default=None, title="Employer")
    businesses: Lines = Field(
        default=(), title="Businesses run", description="Each one's name, trade, address and dates, or “None”."
    )
    pensions: Lines = Field(default=(), title="Pensions", description="Each one's provider, kind and value, or “None”.")
    household_income: Lines = Field(
        default=(), title="Others' income", description="What others in the household receive and put in, or “None”."
    )
    debt_arrangements: Lines = Field(
        default=(),
        title="Debt solutions, now or past",
        description="Each with its dates and reference, such as an administration order or an IVA, or “None”.",
    )
    legal_action: Lines = Field(
        default=(), title="Legal action over debts", description="Each with its court and number, or “None”."
    )

    @field_validator("*", mode="before")
    @classmethod
    def _blank_is_unknown(cls, given: Any) -> Any:
        return None if isinstance(given, str) and not one_line(given) else given

    @field_validator("date_of_birth")
    @classmethod
    def _already_born(cls, day: datetime.date | None) -> datetime.date | None:
        if day and not datetime.date(1900, 1, 1) <= day <= datetime.date.today():
            raise ValueError("enter a date between 1900 and today")
        return day

    @field_validator("email")
    @classmethod
    def _like_an_email(cls, typed: str | None) -> str | None:
        if typed and not re.fullmatch(r"[^@ ]+@[^@ ]+", typed):
            raise ValueError("enter it like name@example.org")
        return typed

    @property
    def us_address(self) -> UsAddress | None:
        """The address in the boxes of a US form, if it ends with a city, a state's two letters and a ZIP code."""
        parts = _US_ADDRESS.fullmatch(", ".join(line.rstrip(",") for line in self.address))
        if parts is None:
            return None
        return UsAddress(parts["street"], parts["apartment"], parts["city"], parts["state"].upper(), parts["zip"])
