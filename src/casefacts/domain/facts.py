"""Facts: values that the verifier has judged, each with its place on the page."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum, auto

from casefacts.domain.money import Frequency
from casefacts.domain.pages import Box, Span

_CONTEXT = 250


class Field(StrEnum):
    """What a fact states. Fields marked "per item" can recur in one part, told apart by `Fact.item`."""

    # Any paper
    HOLDER = auto()  # the person whom it is about
    HOLDER_ADDRESS = auto()  # lines parted by commas
    NI_NUMBER = auto()
    DATE_OF_BIRTH = auto()
    ISSUER = auto()  # the bank, employer, council or other sender
    ISSUER_ADDRESS = auto()
    REFERENCE = auto()  # per item: an account, agreement or case number. Its `role` says whose
    DOCUMENT_DATE = auto()
    PERIOD_START = auto()
    PERIOD_END = auto()

    # Accounts. An overdrawn balance is negative.
    OPENING_BALANCE = auto()
    CLOSING_BALANCE = auto()

    # Debts. Positive when the client owes, negative when in credit.
    CREDITOR = auto()
    ORIGINAL_CREDITOR = auto()
    DEBT_KIND = auto()  # a DebtKind
    STANDING = auto()  # a Standing: what the paper's words say of the account
    BALANCE_OWED = auto()
    BALANCE_DATE = auto()  # where the balance is dated apart from the paper
    ARREARS = auto()
    AMOUNT_DUE = auto()
    CREDIT_LIMIT = auto()
    MINIMUM_PAYMENT = auto()
    SETTLEMENT_OFFER = auto()
    THREATENED_FEE = auto()  # per item
    TOTAL_DEBT = auto()  # a stated total of several debts
    URGENT_NOTICE = auto()  # per item: an Urgency
    DEADLINE = auto()  # per item: the date of the urgent notice with the same item

    # Income. Pay is this period's.
    EMPLOYER = auto()
    GROSS_PAY = auto()
    NET_PAY = auto()
    ONE_OFF_PAY = auto()  # per item: a bonus or back pay, which is a part of gross pay
    VEHICLE_KEPT = auto()  # the words that say that the client keeps a vehicle, on a paper that does not value it
    INCOME_ENDED = auto()  # the words that say that the job or award has ended
    DEDUCTION = auto()  # per item: taken from pay or a benefit; positive unless refunded
    PAY_DATE = auto()
    PAY_FREQUENCY = auto()  # a Frequency, of pay or of a benefit
    BENEFIT_KIND = auto()  # an IncomeKind
    BENEFIT_AMOUNT = auto()  # what is paid, after deductions
    INCOME = auto()  # per item: a line of a budget sheet
    TOTAL_INCOME = auto()

    # Spending
    SPENDING = auto()  # per item: a line of a budget sheet
    TOTAL_SPENDING = auto()
    HOUSEHOLD_SHARE = auto()  # the client's percentage of a shared budget
    RENT = auto()  # the tenant's own share of the recurring rent; after a change, the new one
    EARLIER_RENT = auto()  # likewise, until the change on PERIOD_START
    UTILITY_KIND = auto()  # per item: electricity, gas, heating_fuel, cooling, water, sewer, trash, phone or internet
    UTILITY_INCLUDED = auto()  # per item: one of those, which the landlord pays for. Either field may be `all`
    CARE_COST = auto()  # the family's own share of the recurring cost of dependent care

    # Child support
    SUPPORT_PAYER = auto()
    SUPPORT_RECIPIENT = auto()
    SUPPORT_ORDERED = auto()
    SUPPORT_PAID = auto()  # per item: the item starts with the payment's ISO date

    # A SNAP agency's notice. Its allotment is BENEFIT_AMOUNT.
    NOTICE_OUTCOME = auto()  # approved or denied
    NOTICE_LINE = auto()  # per item: a line of its budget, such as gross_income
    HOUSEHOLD_SIZE = auto()

    # Assets
    SAVINGS = auto()  # per item
    VEHICLE_VALUE = auto()  # per item
    OTHER_ASSET = auto()  # per item
    TOTAL_ASSETS = auto()

    # VA
    DECISION_KIND = auto()
    DECISION_DATE = auto()
    ISSUE_OUTCOME = auto()  # per item
    RATING_PERCENT = auto()  # per item: the issue's rating once the decision is made
    PROPOSED_PERCENT = auto()  # per item
    EFFECTIVE_DATE = auto()  # per item
    DENIAL_REASON = auto()  # per item: an Element that VA found missing. Its `role` is the issue
    FAVORABLE_FINDING = auto()  # per item: an Element that VA accepts. Its `role` is the issue
    COMBINED_RATING = auto()
    REVIEW_FILED = auto()  # the words in which VA acknowledges a request for review
    AUTHOR = auto()  # per item: the clinic, clinician or witness behind a piece of evidence
    EVIDENCE_TYPE = auto()
    NEXUS_OPINION = auto()  # per item
    CONDITION = auto()  # per item: a condition that evidence speaks of. Its `role` is what is said of it
    EVIDENCE_CONSIDERED = auto()  # per item: the type of an entry in a decision's list of evidence


# The fields whose value is a person or a firm.
NAMES = {
    Field.HOLDER,
    Field.ISSUER,
    Field.CREDITOR,
    Field.ORIGINAL_CREDITOR,
    Field.EMPLOYER,
    Field.SUPPORT_PAYER,
    Field.SUPPORT_RECIPIENT,
}


class Status(StrEnum):
    VERIFIED = auto()
    NEEDS_REVIEW = auto()
    CONFIRMED = auto()
    REJECTED = auto()

    @property
    def accepted(self) -> bool:
        return self in (Status.VERIFIED, Status.CONFIRMED)


class Doubt(StrEnum):
    """The verifier's reasons for sending a fact to review. A reader may give others, in its own words."""

    NO_LABEL = "no label shows its role"
    UNFAMILIAR = "the words beside it leave its role unsure"
    MODEL_ALONE = "only the model says what it is"
    NEGATED = "the words beside it may deny it"
    SUPERSEDED = "a later row of its table gives another value"
    RIVAL = "the paper also gives another value"
    TWO_PERIODS = "the paper gives it for two different periods"
    UNCONFIRMED_DIGITS = "it was read from a picture and nothing confirms the digits"
    FOREIGN = "it is in another currency than the rest of the paper"
    DATE_ORDER = "the order of day and month is not known"


class Method(StrEnum):
    RULES = auto()
    MODEL = auto()
    ADVISER = auto()


@dataclass(frozen=True, slots=True)
class Evidence:
    page: int
    quote: str
    box: Box | None
    """None for a format without pictures of pages, where `line` is the line or row."""
    line: int
    context: str
    """The line on which the quote starts or, of a very long line, the stretch around it."""

    @classmethod
    def at(cls, span: Span) -> "Evidence":
        page, row = span.page, span.row
        box = Box(*[round(edge, 4) for edge in span.box]) if page.origin.has_picture else None
        line = page.lines[row]
        around = page.text[max(line.start, span.start - _CONTEXT) : min(line.end, span.end + _CONTEXT)]
        return cls(page.number, " ".join(span.text.split()), box, row + 1, " ".join(around.split()))


@dataclass(frozen=True, slots=True)
class Fact:
    id: str
    """The same whenever the same file is read to the same value, so decisions outlive a re-reading."""
    field: Field
    value: str
    """A decimal string, an ISO date or words."""
    status: Status
    method: Method
    evidence: Evidence
    checks: tuple[str, ...] = ()
    """What supports it."""
    doubts: tuple[str, ...] = ()
    """Why it needs review."""
    item: str | None = None
    frequency: Frequency | None = None
    role: str | None = None
    """What the labeller took it for, where that says more than the field: a `repayment` among a budget's spending."""
    wording: str | None = None
    """The words that show its role, with no name, amount or reference. A lesson is kept under them."""

    @property
    def amount(self) -> Decimal:
        return Decimal(self.value)

    @property
    def date(self) -> datetime.date:
        return datetime.date.fromisoformat(self.value)


@dataclass(frozen=True, slots=True)
class Transaction:
    date: datetime.date | None
    description: str
    amount: Decimal
    """Negative when the client spends, on a card too."""
    balance: Decimal | None
    status: Status
    evidence: Evidence
    doubt: str | None = None
    typed_by: str | None = None
    """The adviser who corrected it, and when."""
