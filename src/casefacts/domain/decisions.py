"""What an adviser decided about a client's papers. Decisions are added and never overwritten."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Literal

import pydantic

from casefacts.domain.dates import uk_date
from casefacts.domain.facts import Field
from casefacts.domain.kinds import AssetKind, DebtKind, IncomeKind, SpendingCategory
from casefacts.domain.money import LARGEST_AMOUNT, Frequency, parse_typed
from casefacts.domain.review import Total

Amount = Annotated[
    Decimal,
    pydantic.Field(ge=0, le=LARGEST_AMOUNT, decimal_places=2),
    pydantic.BeforeValidator(lambda typed: parse_typed(typed) if isinstance(typed, str) else typed),
]
SignedAmount = Annotated[
    Decimal,
    pydantic.Field(ge=-LARGEST_AMOUNT, le=LARGEST_AMOUNT, decimal_places=2),
    pydantic.BeforeValidator(lambda typed: parse_typed(typed) if isinstance(typed, str) else typed),
]
Words = Annotated[str, pydantic.StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Ids = Annotated[tuple[Words, ...], pydantic.Field(min_length=1, max_length=500)]
Clearable = Literal[
    "amount",
    "reference",
    "original_creditor",
    "security_value",
    "deducted_for_debts",
    "set_aside",
    "replacement_cost",
    "net_if_drawn",
]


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
    frequency: Frequency | None = None
    type: Literal["correct"] = "correct"


@dataclass(frozen=True)
class CorrectRow(_Strict):
    """Change the statement row at this page and line. With nothing to change, it is confirmed as it was read."""

    document_id: Words
    page: int
    line: int
    date: datetime.date | None = None
    description: Words | None = None
    amount: SignedAmount | None = None
    leave_out: bool = False
    printed: str = ""
    """The row's text, by which it is found if a later reading numbers the lines otherwise. It is filled in for you."""
    type: Literal["correct_row"] = "correct_row"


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
    """These lines of one list are one thing. The newest dated balance stands; other amounts that differ are asked."""

    line_ids: Ids
    type: Literal["merge"] = "merge"


@dataclass(frozen=True)
class Split(_Strict):
    """These sources of a line belong on a line of their own."""

    fact_ids: Ids
    type: Literal["split"] = "split"


@dataclass(frozen=True)
class Divide(_Strict):
    """This much of a line belongs on a line of its own."""

    line_id: Words
    name: Words
    amount: Amount
    type: Literal["divide"] = "divide"


@dataclass(frozen=True)
class AddDebt(_Strict):
    """A debt that has no paper, or whose paper is named by the blocker that it `settles`."""

    name: Words
    amount: Amount
    kind: DebtKind = DebtKind.OTHER
    reference: Words | None = None
    settles: Words | None = None
    type: Literal["add_debt"] = "add_debt"


@dataclass(frozen=True)
class AddIncome(_Strict):
    """Take-home money that has no paper."""

    name: Words
    amount: Amount
    kind: IncomeKind = IncomeKind.OTHER
    frequency: Frequency = Frequency.MONTHLY
    settles: Words | None = None
    type: Literal["add_income"] = "add_income"


@dataclass(frozen=True)
class AddSpending(_Strict):
    """A line of the budget, at the client's own share."""

    name: Words
    amount: Amount
    category: SpendingCategory = SpendingCategory.UNCATEGORISED
    frequency: Frequency = Frequency.MONTHLY
    settles: Words | None = None
    type: Literal["add_spending"] = "add_spending"


@dataclass(frozen=True)
class AddAsset(_Strict):
    """Property that has no paper."""

    name: Words
    amount: Amount
    kind: AssetKind = AssetKind.OTHER
    settles: Words | None = None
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
    reference: Words | None = None
    original_creditor: Words | None = None
    frequency: Frequency | None = None
    """How often `amount` is paid, where that is not monthly."""
    cleared: tuple[Clearable, ...] | None = None
    """What to empty. An emptied amount is the papers' again."""
    type: Literal["edit"] = "edit"

    @property
    def changes(self) -> dict[str, object]:
        """What it sets, by field. What it empties is None."""
        given = {key: value for key, value in vars(self).items() if key not in ("line_id", "type", "cleared")}
        return dict.fromkeys(self.cleared or ()) | {key: value for key, value in given.items() if value is not None}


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
    """These lines of the draft budget are right. With none named, the whole draft is the client's whole budget."""

    line_ids: Ids | None = None
    type: Literal["accept_budget"] = "accept_budget"


@dataclass(frozen=True)
class CompleteBudget(_Strict):
    """The lines of spending that have been entered or confirmed are all that the client spends."""

    type: Literal["complete_budget"] = "complete_budget"


@dataclass(frozen=True)
class ShareBudget(_Strict):
    """The client pays this percentage of the spending on the budget sheet or in the draft."""

    percent: Annotated[Decimal, pydantic.Field(ge=0, le=100, decimal_places=2)]
    type: Literal["share_budget"] = "share_budget"


@dataclass(frozen=True)
class SetAside(_Strict):
    """The file has no bearing on the case or, if it holds several papers, the one on this `page` has none."""

    document_id: Words
    page: int | None = None
    teach: bool = True
    """Whether papers so worded have no bearing on any case. False for one that is only a copy or out of date."""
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
    | CorrectRow
    | Reject
    | Supply
    | Merge
    | Split
    | Divide
    | AddDebt
    | AddIncome
    | AddSpending
    | AddAsset
    | Edit
    | Remove
    | StateNone
    | AcceptBudget
    | CompleteBudget
    | ShareBudget
    | SetAside
    | Dismiss
    | BringBack
    | AddChase
    | CloseChase
    | Undo,
    pydantic.Field(discriminator="type"),
]


Entry = AddDebt | AddIncome | AddSpending | AddAsset


def lines_named(action: Action) -> tuple[str, ...]:
    match action:
        case Edit(line_id) | Remove(line_id) | Divide(line_id):
            return (line_id,)
        case Merge() | AcceptBudget():
            return action.line_ids or ()
    return ()


@dataclass(frozen=True, slots=True)
class Marks:
    """How to know a line again when its papers have changed. All are digests, so they outlast an erased file."""

    line_id: str
    sure: tuple[str, ...] = ()
    """What no other line had: its figures, and its account numbers or its own name."""
    hints: tuple[str, ...] = ()
    """What another line could share, such as a creditor."""
    apart: tuple[str, ...] = ()
    """The lines that were like it, and were something else."""
    files: tuple[str, ...] = ()
    amount: str = ""
    """Its papers and what they gave, as the adviser saw them."""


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
    """The files that it quotes. It is erased with any of them, unless it is about a line."""
    touches: tuple[str, ...] = ()
    """The facts, lines, questions and files that it decides. Two decisions that share one can clash."""
    marks: tuple[Marks, ...] = ()
    """One for each line that it names."""
    request: str = ""
    """A digest of the request as it was sent, by which a repeat is known."""

    @property
    def signature(self) -> str:
        return f"{self.by} on {uk_date(self.at)}"
