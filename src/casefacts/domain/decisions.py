"""What an adviser decided about a client's papers. Decisions are added and never overwritten."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Literal

import pydantic

from casefacts.domain.facts import Field
from casefacts.domain.kinds import AssetKind, DebtKind, IncomeKind, SpendingCategory
from casefacts.domain.money import LARGEST_AMOUNT, Frequency, parse_typed
from casefacts.domain.review import Total

Amount = Annotated[
    Decimal,
    pydantic.Field(ge=0, le=LARGEST_AMOUNT, decimal_places=2),
    pydantic.BeforeValidator(lambda typed: parse_typed(typed) if isinstance(typed, str) else typed),
]
Words = Annotated[str, pydantic.StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Ids = Annotated[tuple[Words, ...], pydantic.Field(min_length=1, max_length=500)]


class _Strict:
    __pydantic_config__ = pydantic.ConfigDict(extra="forbid")


@dataclass(frozen=True)
class Pick(_Strict):
    """Answer a review item with one of its options."""

    item_id: Words
    option_id: Words
    type: Literal["pick"] = "pick"


@dataclass(frozen=True)
class Confirm(_Strict):
    """The fact is right. Other readings of the same field are rejected."""

    fact_id: Words
    type: Literal["confirm"] = "confirm"


@dataclass(frozen=True)
class Correct(_Strict):
    """The paper says something else. Other readings of the same field are rejected."""

    fact_id: Words
    value: Words
    type: Literal["correct"] = "correct"


@dataclass(frozen=True)
class Reject(_Strict):
    """The value is not what it was taken for."""

    fact_id: Words
    type: Literal["reject"] = "reject"


@dataclass(frozen=True)
class Supply(_Strict):
    """Type in a value that a paper states but that was not found on it."""

    document_id: Words
    field: Field
    value: Words
    page: int = 1
    type: Literal["supply"] = "supply"


@dataclass(frozen=True)
class Merge(_Strict):
    """These lines are one debt, income or asset. The newest balance stands or, for monthly figures, the first."""

    line_ids: Ids
    type: Literal["merge"] = "merge"


@dataclass(frozen=True)
class Split(_Strict):
    """These sources of a line belong on a line of their own."""

    fact_ids: Ids
    type: Literal["split"] = "split"


@dataclass(frozen=True)
class AddDebt(_Strict):
    """A debt that has no paper."""

    name: Words
    amount: Amount
    kind: DebtKind = DebtKind.OTHER
    reference: Words | None = None
    type: Literal["add_debt"] = "add_debt"


@dataclass(frozen=True)
class AddIncome(_Strict):
    """Take-home money that has no paper."""

    name: Words
    amount: Amount
    kind: IncomeKind = IncomeKind.OTHER
    frequency: Frequency = Frequency.MONTHLY
    type: Literal["add_income"] = "add_income"


@dataclass(frozen=True)
class AddSpending(_Strict):
    """A line of the budget, at the client's own share."""

    name: Words
    amount: Amount
    category: SpendingCategory = SpendingCategory.UNCATEGORISED
    frequency: Frequency = Frequency.MONTHLY
    type: Literal["add_spending"] = "add_spending"


@dataclass(frozen=True)
class AddAsset(_Strict):
    """Property that has no paper."""

    name: Words
    amount: Amount
    kind: AssetKind = AssetKind.OTHER
    type: Literal["add_asset"] = "add_asset"


@dataclass(frozen=True)
class Edit(_Strict):
    """Change a line. Give only what changes, by the names that the line itself uses."""

    line_id: Words
    name: Words | None = None
    amount: Amount | None = None
    kind: Words | None = None
    category: SpendingCategory | None = None
    priority: bool | None = None
    joint: bool | None = None
    fraud: bool | None = None
    said_to_be_time_barred: bool | None = None
    security_value: Amount | None = None
    deducted_for_debts: Amount | None = None
    set_aside: Amount | None = None
    owned: bool | None = None
    work_only: bool | None = None
    adapted: bool | None = None
    replacement_cost: Amount | None = None
    net_if_drawn: Amount | None = None
    type: Literal["edit"] = "edit"

    @property
    def changes(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if value is not None and key not in ("line_id", "type")}


@dataclass(frozen=True)
class Remove(_Strict):
    """Leave a line out."""

    line_id: Words
    type: Literal["remove"] = "remove"


@dataclass(frozen=True)
class StateNone(_Strict):
    """The client has no debts, no income, no spending or no assets."""

    total: Total
    type: Literal["state_none"] = "state_none"


@dataclass(frozen=True)
class AcceptBudget(_Strict):
    """The draft budget, drawn from the statements now held, is the client's budget."""

    type: Literal["accept_budget"] = "accept_budget"


@dataclass(frozen=True)
class ShareBudget(_Strict):
    """The client pays this percentage of the spending on the budget sheet or in the draft."""

    percent: Annotated[Decimal, pydantic.Field(ge=0, le=100, decimal_places=2)]
    type: Literal["share_budget"] = "share_budget"


@dataclass(frozen=True)
class SetAside(_Strict):
    """The file has no bearing on the case."""

    document_id: Words
    type: Literal["set_aside"] = "set_aside"


@dataclass(frozen=True)
class Dismiss(_Strict):
    """The adviser has looked at what a blocker names, and nothing more needs counting."""

    blocker_id: Words
    type: Literal["dismiss"] = "dismiss"


@dataclass(frozen=True)
class BringBack(_Strict):
    """A paper that was left out does bear on the case."""

    left_out_id: Words
    type: Literal["bring_back"] = "bring_back"


@dataclass(frozen=True)
class AddChase(_Strict):
    """Put something on the chase list."""

    request: Words
    type: Literal["add_chase"] = "add_chase"


@dataclass(frozen=True)
class CloseChase(_Strict):
    """Take something off the chase list. No total changes."""

    chase_id: Words
    type: Literal["close_chase"] = "close_chase"


@dataclass(frozen=True)
class Undo(_Strict):
    """Take back an earlier decision. Both stay in the record."""

    decision_id: Words
    type: Literal["undo"] = "undo"


Action = Annotated[
    Pick
    | Confirm
    | Correct
    | Reject
    | Supply
    | Merge
    | Split
    | AddDebt
    | AddIncome
    | AddSpending
    | AddAsset
    | Edit
    | Remove
    | StateNone
    | AcceptBudget
    | ShareBudget
    | SetAside
    | Dismiss
    | BringBack
    | AddChase
    | CloseChase
    | Undo,
    pydantic.Field(discriminator="type"),
]


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    id: str
    by: str
    at: datetime.datetime
    action: Action
    why: str | None = None
    summary: str = ""
    """What was decided, in words, as things stood at the time."""
    documents: tuple[str, ...] = ()
    """The files that it quotes. It is erased with any of them."""
    touches: tuple[str, ...] = ()
    """The facts, lines, questions and files that it decides. Two decisions that share one can clash."""

    @property
    def signature(self) -> str:
        return f"{self.by} on {self.at.day} {self.at:%B %Y}"
