"""The interview: what papers cannot show. Each title is the question that an adviser asks."""

import datetime
from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from casefacts.domain.review import Total
from casefacts.programmes.debt.rules.typed_lines import AssetEntry, DebtEntry, IncomeEntry, SpendingEntry, VehicleEntry

Day = Annotated[datetime.date, Field(ge=datetime.date(1900, 1, 1), le=datetime.date(2200, 1, 1))]
Details = Annotated[str, Field(max_length=2000)]
_MOST_LINES = 500
_EXTRA_LINES = "Only those that the papers do not already show."


class Place(StrEnum):
    ENGLAND = auto()
    WALES = auto()
    SCOTLAND = auto()
    NORTHERN_IRELAND = auto()
    ELSEWHERE = auto()


class Insolvency(StrEnum):
    UNDISCHARGED_BANKRUPTCY = auto()
    IVA = auto()
    INTERIM_ORDER = auto()
    RESTRICTIONS_ORDER_OR_UNDERTAKING = auto()
    OWN_BANKRUPTCY_APPLICATION = auto()
    CREDITOR_PETITION = auto()
    CREDITOR_PETITION_WITH_CONSENT = auto()


INSOLVENCY_WORDS = {
    Insolvency.UNDISCHARGED_BANKRUPTCY: "Bankrupt, and not yet discharged",
    Insolvency.IVA: "In an individual voluntary arrangement (IVA)",
    Insolvency.INTERIM_ORDER: "Under an interim order",
    Insolvency.RESTRICTIONS_ORDER_OR_UNDERTAKING: "Under a bankruptcy or debt relief restrictions order or undertaking",
    Insolvency.OWN_BANKRUPTCY_APPLICATION: "Has applied for bankruptcy, with no decision yet",
    Insolvency.CREDITOR_PETITION: "A creditor has petitioned for their bankruptcy",
    Insolvency.CREDITOR_PETITION_WITH_CONSENT: "A creditor has petitioned, but consents to a DRO application",
}
SECTIONS = {
    "Consent and safety": ("consent", "address_at_risk"),
    "Where the client lives": ("lives_in", "domiciled_in_england_wales", "last_in_england_wales", "owns_home"),
    "Insolvency": ("unable_to_pay", "current_insolvency", "previous_dro", "previous_dro_date", "previous_dro_revoked"),
    "Gifts": ("undervalue", "undervalue_date", "undervalue_details"),
    "Favoured creditors": ("preference", "preference_date", "preference_details"),
    "Other options": ("recent_breathing_space", "court_judgment"),
    "Figures with no paper": ("debts", "income", "spending", "assets", "vehicles"),
    "Finishing": ("papers_complete", "incomplete_lists", "determination_date"),
}
"""The questions in the order in which to ask them."""


class Answers(BaseModel, extra="forbid", frozen=True, title="DebtAnswers"):
    """An answer that is left out has not been asked. Null means "don't know", and an empty list means "none"."""

    unable_to_pay: bool | None = Field(default=None, title="Is the client unable to pay their debts?")
    lives_in: Place | None = Field(default=None, title="Where does the client live?")
    domiciled_in_england_wales: bool | None = Field(
        default=None,
        title="Is England or Wales their permanent home (domicile)?",
        description="Needed only if they live somewhere else.",
    )
    last_in_england_wales: Day | Literal["never"] | None = Field(
        default=None,
        title="When did they last live, have a home or run a business in England or Wales?",
        description="A date, or “never”. Needed only if they live somewhere else.",
    )
    current_insolvency: list[Insolvency] | None = Field(
        default=None,
        title="Is the client in any insolvency procedure now?",
        description="Search the Individual Insolvency Register.",
    )
    previous_dro: bool | None = Field(default=None, title="Has the client had a DRO before?")
    previous_dro_date: Day | None = Field(default=None, title="On what date was the latest DRO made?")
    previous_dro_revoked: bool | None = Field(default=None, title="Was that DRO revoked?")
    owns_home: bool | None = Field(
        default=None, title="Does the client own a home, or a share of one?", description="Even with negative equity."
    )
    undervalue: bool | None = Field(
        default=None,
        title="In the last two years, has the client given anything away or sold it for much less than its worth?",
    )
    undervalue_date: Day | None = Field(default=None, title="When was the latest gift or cheap sale?")
    undervalue_details: Details | None = Field(default=None, title="What was given or sold, and to whom?")
    preference: bool | None = Field(
        default=None,
        title="In the last two years, has the client favoured one creditor over the others?",
        description="For example by repaying family or friends, or with a lump sum. Ordinary instalments do not count.",
    )
    preference_date: Day | None = Field(default=None, title="When was the latest such payment?")
    preference_details: Details | None = Field(default=None, title="Who was favoured, and by how much?")
    papers_complete: bool | None = Field(
        default=None,
        title="Is every debt, income, expense and asset accounted for?",
        description="A debt that is left off a DRO can never be added.",
    )
    incomplete_lists: list[Total] | None = Field(default=None, title="If not, which lists have something missing?")
    consent: bool | None = Field(default=None, title="Does the client consent to the application and its checks?")
    address_at_risk: bool | None = Field(
        default=None,
        title="Would publishing the client's address put anyone at risk of violence?",
        description="The Individual Insolvency Register is public.",
    )
    determination_date: Day | None = Field(
        default=None,
        title="When is the official receiver expected to decide?",
        description="If left out, the day of the check, which is taken as the application date.",
    )
    recent_breathing_space: bool | None = Field(
        default=None, title="Has the client been in a standard Breathing Space in the last 12 months?"
    )
    court_judgment: bool | None = Field(
        default=None, title="Does the client have an unpaid county or High Court judgment?"
    )
    debts: list[DebtEntry] | None = Field(default=None, title="Debts", description=_EXTRA_LINES, max_length=_MOST_LINES)
    income: list[IncomeEntry] | None = Field(
        default=None, title="Income", description=_EXTRA_LINES, max_length=_MOST_LINES
    )
    spending: list[SpendingEntry] | None = Field(
        default=None, title="Spending", description=_EXTRA_LINES, max_length=_MOST_LINES
    )
    assets: list[AssetEntry] | None = Field(
        default=None, title="Assets", description=_EXTRA_LINES, max_length=_MOST_LINES
    )
    vehicles: list[VehicleEntry] | None = Field(
        default=None, title="Vehicles", description="Added to the papers' assets, and to a typed total.", max_length=50
    )

    def asked(self, *names: str) -> bool:
        """Whether any of these has an answer, even if that is "don't know"."""
        return not self.model_fields_set.isdisjoint(names)
