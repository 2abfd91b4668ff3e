"""A client's file, and the documents and accounts found in it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from casefacts.domain.facts import Evidence, Fact, Field, Status, Transaction
from casefacts.domain.money import Currency
from casefacts.domain.pages import LeftOut, Origin, Page


class Family(StrEnum):
    """Kinds of paper that are read alike."""

    DEMAND = auto()  # states one debt
    PAY = auto()
    AWARD = auto()  # states a benefit or a pension
    NO_BEARING = auto()

    @property
    def kinds(self) -> tuple["Kind", ...]:
        return tuple(kind for kind in Kind if kind.family is self)


class Kind(StrEnum):
    BANK_STATEMENT = auto()
    SAVINGS_STATEMENT = auto()
    CARD_STATEMENT = auto(), Family.DEMAND
    LOAN_STATEMENT = auto(), Family.DEMAND
    CREDITOR_LETTER = auto(), Family.DEMAND  # from a lender, collector, landlord, court or bailiff
    COUNCIL_TAX = auto(), Family.DEMAND
    BILL = auto(), Family.DEMAND
    CREDIT_REPORT = auto()  # one part for each account
    DEBT_LIST = auto()  # one part for each debt, and one for a stated total
    LEASE = auto()  # or a notice, receipt or statement of the rent
    CARE_BILL = auto()  # or a letter or an award that says what dependent care costs
    SUPPORT_RECORD = auto()  # a child support order, or a history of its payments
    SNAP_NOTICE = auto()
    PAYSLIP = auto(), Family.PAY
    EMPLOYER_LETTER = auto(), Family.PAY
    BENEFIT_LETTER = auto(), Family.AWARD
    FORECAST = auto(), Family.NO_BEARING  # money not yet in payment: never income
    BUDGET_SHEET = auto()
    ASSET_LIST = auto()
    VEHICLE_VALUATION = auto()
    APPLICATION_FORM = auto(), Family.NO_BEARING  # what someone claimed on a form is not evidence of it
    VA_DECISION = auto()
    VA_EVIDENCE = auto()
    UNKNOWN = auto()
    MEDICAL_LETTER = auto(), Family.NO_BEARING
    LEAFLET = auto(), Family.NO_BEARING
    ADVERT = auto(), Family.NO_BEARING
    TAX_SUMMARY = auto(), Family.NO_BEARING
    INSURANCE = auto(), Family.NO_BEARING
    RECEIPT = auto(), Family.NO_BEARING
    SCHOOL_LETTER = auto(), Family.NO_BEARING
    OFFICIAL_NOTICE = auto(), Family.NO_BEARING
    PERSONAL_NOTE = auto(), Family.NO_BEARING
    DISMISSED = auto(), Family.NO_BEARING  # an adviser has dismissed a paper with the same wording

    family: Family | None

    def __new__(cls, name: str, family: Family | None = None) -> "Kind":
        kind = str.__new__(cls, name)
        kind._value_, kind.family = name, family
        return kind


VA_PAPERS = frozenset({Kind.VA_DECISION, Kind.VA_EVIDENCE})
DEMANDS, NO_BEARING = Family.DEMAND.kinds, frozenset(Family.NO_BEARING.kinds)


@dataclass(frozen=True, slots=True)
class Part:
    """One document, or one account, within a file."""

    kind: Kind
    pages: tuple[int, ...]
    currency: Currency | None
    facts: tuple[Fact, ...] = ()
    transactions: tuple[Transaction, ...] = ()
    open_fields: tuple[Field, ...] = ()
    """What a paper of this kind should state, but for which nothing was verified. On a paper of unknown kind, what it
    may state."""
    unplaced: tuple[Evidence, ...] = ()
    """Money on the page that may matter and whose role is not known."""
    problems: tuple[str, ...] = ()
    """A sum that breaks, a missing page, a page too poor to read."""
    wording: str | None = None
    """Its opening words, with no name, amount or reference. A lesson is kept under them."""
    worded_amounts: tuple[tuple[str, str], ...] = ()
    """Each amount with the like wording around it, so that a figure which the adviser types can teach its wording."""
    left_out: tuple[LeftOut, ...] = ()
    inner_file: str | None = None
    """In an email, archive or portfolio, the name of the file that it came from."""

    def offered(self, field: Field) -> list[Fact]:
        """Its facts for a field, apart from rejected ones."""
        return [fact for fact in self.facts if fact.field is field and fact.status is not Status.REJECTED]

    def accepted(self, field: Field) -> Fact | None:
        """Its first verified or confirmed fact for a field."""
        return next((fact for fact in self.facts if fact.field is field and fact.status.accepted), None)


@dataclass(frozen=True, slots=True)
class PageRecord:
    """How a page was read: enough to draw it again as the reader saw it."""

    number: int
    origin: Origin
    turn: float = 0.0
    problem: str | None = None
    inner_file: str | None = None
    inner_page: int | None = None

    @classmethod
    def of(cls, page: Page) -> "PageRecord":
        return cls(page.number, page.origin, page.turn, page.problem, page.inner_file, page.inner_page)


EDITION = 2
"""Raise it when a release reads papers so differently that those already held are worth reading again."""
NOTHING_TO_ASK = "No model was used: the rules left nothing to ask it."
"""The `model_note` of a file whose readers left nothing open."""


class FileStatus(StrEnum):
    QUEUED = auto()
    READING = auto()
    READ = auto()
    FAILED = auto()


@dataclass(frozen=True, slots=True)
class Document:
    """One file as it was given. This is the file object of the API."""

    id: str
    filename: str
    status: FileStatus
    error: str | None = None
    needs_password: bool = False
    parts: tuple[Part, ...] = ()
    pages: tuple[PageRecord, ...] = ()
    sha256: str = ""
    model: str | None = None
    """The model that was asked about this file, if one was."""
    model_note: str | None = None
    """Whether a model was used and, if not, why."""
    model_questions: int = 0
    """While it is being read, how many questions the model has been put so far."""
    edition: int = 1
    """Of the reading that gave this result."""

    @property
    def read_by_an_earlier_release(self) -> bool:
        return self.status in (FileStatus.READ, FileStatus.FAILED) and self.edition < EDITION
