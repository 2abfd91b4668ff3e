"""Debts, income, spending and property that are typed in, line by line, and their place in the case."""

from decimal import Decimal
from typing import Annotated

from pydantic import BaseModel, Field

from casefacts.domain.case import Asset, Debt, Income, Spending
from casefacts.domain.decisions import Amount
from casefacts.domain.kinds import AssetKind, DebtKind, IncomeKind, SpendingCategory
from casefacts.domain.money import ZERO, Frequency, monthly
from casefacts.domain.ranges import Range

_NOTE, _TYPIST = "Entered in the interview", "the adviser"
Name = Annotated[str | None, Field(title="Name", max_length=200)]


class _Entry(BaseModel, extra="forbid"):
    name: Name = None

    def _named(self, kind: str) -> str:
        return self.name or kind.replace("_", " ").capitalize()


def _range(amount: Decimal | None, frequency: Frequency = Frequency.MONTHLY) -> Range:
    return Range(ZERO) if amount is None else Range.exactly(monthly(amount, frequency))


class DebtEntry(_Entry):
    kind: DebtKind = Field(default=DebtKind.OTHER, title="Kind of debt")
    balance: Amount | None = Field(
        default=None, title="Balance", description="The whole balance, even of a joint debt."
    )
    security_value: Amount | None = Field(default=None, title="Value of what it is secured on")
    joint: bool = Field(default=False, title="Owed jointly with someone else")
    fraud: bool = Field(default=False, title="Arose from fraud")
    said_to_be_time_barred: bool = Field(default=False, title="Said to be too old to enforce, with no proof yet")

    def line(self, id: str) -> Debt:
        return Debt(
            id=id,
            name=self._named(self.kind),
            amount=_range(self.balance),
            note=_NOTE,
            typed_by=_TYPIST,
            kind=self.kind,
            priority=self.kind.priority,
            security_value=self.security_value,
            joint=self.joint,
            fraud=self.fraud,
            said_to_be_time_barred=self.said_to_be_time_barred,
        )


class IncomeEntry(_Entry):
    kind: IncomeKind = Field(default=IncomeKind.OTHER, title="Kind of income")
    amount: Amount | None = Field(default=None, title="Amount received")
    frequency: Frequency = Field(default=Frequency.MONTHLY, title="How often")
    deducted_for_debts: Amount = Field(default=ZERO, title="Taken from each payment for debts that a DRO would cover")

    def line(self, id: str) -> Income:
        return Income(
            id=id,
            name=self._named(self.kind),
            amount=_range(self.amount, self.frequency),
            note=_NOTE,
            typed_by=_TYPIST,
            kind=self.kind,
            deducted_for_debts=monthly(self.deducted_for_debts, self.frequency),
        )


class SpendingEntry(_Entry):
    category: SpendingCategory = Field(default=SpendingCategory.UNCATEGORISED, title="Kind of spending")
    amount: Amount | None = Field(default=None, title="The client's share")
    frequency: Frequency = Field(default=Frequency.MONTHLY, title="How often")

    def line(self, id: str) -> Spending:
        amount = _range(self.amount, self.frequency)
        return Spending(
            id=id, name=self._named(self.category), amount=amount, note=_NOTE, typed_by=_TYPIST, category=self.category
        )


class AssetEntry(_Entry):
    kind: AssetKind = Field(default=AssetKind.OTHER, title="Kind of asset")
    value: Amount | None = Field(default=None, title="Resale value", description="Before any mortgage or loan on it.")
    set_aside: Amount = Field(default=ZERO, title="Part needed for this month's bills")
    replacement_cost: Amount | None = Field(
        default=None, title="For tools or furniture, cost of a reasonable replacement"
    )
    net_if_drawn: Amount | None = Field(default=None, title="For a pension that can be drawn now, its value after tax")

    def line(self, id: str) -> Asset:
        return Asset(
            id=id,
            name=self._named(self.kind),
            amount=_range(self.value),
            note=_NOTE,
            typed_by=_TYPIST,
            kind=self.kind,
            set_aside=self.set_aside,
            replacement_cost=self.replacement_cost,
            net_if_drawn=self.net_if_drawn,
        )


class VehicleEntry(_Entry):
    value: Amount | None = Field(default=None, title="Resale value")
    owned: bool = Field(
        default=True, title="Owned by the client", description="Not on hire purchase, lease or Motability."
    )
    work_only: bool = Field(default=False, title="Used only for work")
    adapted: bool = Field(default=False, title="Adapted for the client's own physical disability")
    replacement_cost: Amount | None = Field(default=None, title="If adapted, cost of a reasonable replacement")

    def line(self, id: str) -> Asset:
        return Asset(
            id=id,
            name=self._named(AssetKind.VEHICLE),
            amount=_range(self.value),
            note=_NOTE,
            typed_by=_TYPIST,
            kind=AssetKind.VEHICLE,
            owned=self.owned,
            work_only=self.work_only,
            adapted=self.adapted,
            replacement_cost=self.replacement_cost,
        )
