"""The adviser's changes to lines, made in the order in which they were decided."""

from collections import defaultdict
from dataclasses import fields, replace
from decimal import Decimal
from typing import Any

from casefacts.combining import drafts, spending
from casefacts.combining.desk import NOTHING, Choice, Desk, hull, key_of, positive
from casefacts.combining.following import Trail, total_of
from casefacts.combining.repeats import without_repeats
from casefacts.domain.case import Asset, Case, Debt, Income, Line, Spending
from casefacts.domain.decisions import (
    AddAsset,
    AddDebt,
    Correct,
    Decision,
    Divide,
    Edit,
    Entry,
    Merge,
    Remove,
    Split,
    StateNone,
)
from casefacts.domain.facts import Method
from casefacts.domain.kinds import AssetKind, DebtKind, IncomeKind
from casefacts.domain.money import Frequency, monthly
from casefacts.domain.ranges import Range
from casefacts.domain.review import Option, ReviewItem, Total

_OUT = "out"
_ONLY_DESCRIBE = {"name", "reference", "original_creditor", "priority", "joint", "fraud", "said_to_be_time_barred"}
KINDS: dict[type[Line], type[DebtKind | IncomeKind | AssetKind]] = {
    Debt: DebtKind,
    Income: IncomeKind,
    Asset: AssetKind,
}


def with_entries(case: Case, desk: Desk) -> Case:
    """Other entries are grouped with the papers that they may repeat. Spending is compared once it is edited."""
    return replace(case, spending=(*case.spending, *spending.entered(desk)), partial_budget=not case.spending)


def edited(trail: Trail) -> Case:
    editor = _Editor(trail)
    for order, decision in enumerate(trail.desk.decisions):
        editor.apply(decision, trail.desk.decisions[order + 1 :])
    unconfirmed, whole = drafts.as_confirmed(trail, set(editor.lines))
    lines = without_repeats(editor.lines, trail, unconfirmed)
    budget = sorted((line for line in lines if isinstance(line, Spending)), key=lambda line: not line.sources)
    spent = tuple(line for line in budget if line.id not in unconfirmed)
    held = {total_of(line.id) for line in lines if line.id not in unconfirmed}
    none = {statement.total for _, statement in trail.desk.actions(StateNone)}
    return replace(
        trail.case,
        debts=tuple(line for line in lines if isinstance(line, Debt)),
        income=tuple(line for line in lines if isinstance(line, Income)),
        spending=spent,
        draft_spending=tuple(line for line in budget if line.id in unconfirmed),
        partial_budget=trail.case.partial_budget and bool(spent) and not whole,
        assets=tuple(line for line in lines if isinstance(line, Asset)),
        confirmed_none=tuple(total for total in Total if total in none and total not in held),
    )


class _Editor:
    def __init__(self, trail: Trail) -> None:
        self._trail, self._desk = trail, trail.desk
        entries = [decision for decision in self._desk.decisions if isinstance(decision.action, Entry)]
        self._entries = {decision.id: decision for decision in entries}
        self.lines = {key: replace(line, typed_by=self._typist(line)) for key, line in trail.lines.items()}
        self._merged_into: dict[str, str] = {}
        self._changes: dict[str, dict[str, Any]] = defaultdict(dict)

    def _typist(self, line: Line) -> str | None:
        if entry := self._entries.get(key_of(line.id)):
            return entry.signature
        counted = line.sources[:1] if isinstance(line, Debt | Asset) else line.sources
        if typed := next((source for source in counted if source.method is Method.ADVISER and source.checks), None):
            return typed.checks[-1].partition(" by ")[2]
        # An entry that was joined to a paper, and whose amount was then picked.
        for entry in self._entries.values():
            if isinstance(added := entry.action, AddDebt | AddAsset) and added.amount == line.amount.value:
                joined = self._trail.find(entry, f"{total_of(line.id)}-{entry.id}").line_id == line.id
                if joined and f"{added.amount:.2f}" not in {source.value for source in line.sources}:
                    return entry.signature
        return None

    def apply(self, decision: Decision, later: list[Decision]) -> None:
        match decision.action:
            case Edit(named) as edit if key := self._find(decision, named):
                self._edit(key, edit, decision, later)
            case Remove(named) if key := self._find(decision, named):
                self._remove(key, named, decision)
            case Divide(named) as division if key := self._find(decision, named):
                self._divide(key, division, decision)
            case Merge(line_ids):
                moved = {key for each in later if isinstance(each.action, Split) for key in each.action.fact_ids}
                keys = [self._find(decision, named) for named in line_ids if key_of(named) not in moved]
                self._merge([key for key in dict.fromkeys(keys) if key], decision)

    def _standing_for(self, key: str | None) -> str | None:
        while key in self._merged_into:
            key = self._merged_into[key]
        return key if key in self.lines else None

    def _find(self, decision: Decision, named: str) -> str | None:
        """A line that the decision may be about spans what it would be with the decision and without."""
        found = self._trail.find(decision, named)
        for key in filter(None, map(self._standing_for, found.perhaps)):
            amounts = [self.lines[key].amount, *_might_make(decision)]
            self.lines[key] = replace(self.lines[key], amount=hull(amounts))
        return self._standing_for(found.line_id)

    def _edit(self, key: str, edit: Edit, decision: Decision, later: list[Decision]) -> None:
        line = self.lines[key]
        empty = {field.name: field.default for field in fields(line)}
        changes: dict[str, Any] = {
            name: empty[name] if value is None else value
            for name, value in edit.changes.items()
            if name not in ("amount", "frequency")
        }
        if edit.kind:
            changes["kind"] = KINDS[type(line)](edit.kind)
            if isinstance(line, Debt):
                changes.setdefault("priority", changes["kind"].priority)
        self._changes[key] |= changes
        self.lines[key] = line = replace(line, **changes)
        if edit.amount is not None and not any(self._overrules(each, key) for each in later):
            self.lines[key] = self._with_amount(line, edit, decision)

    def _overrules(self, decision: Decision, key: str) -> bool:
        """Whether it sets the line's amount anew, on the line or on the page that the amount comes from."""
        line = self.lines[key]
        match decision.action:
            case Edit(named) as edit if "amount" in edit.changes:
                return self._trail.find(decision, named).line_id == key
            case Correct(fact_id):
                counted = line.sources if isinstance(line, Income) else line.sources[:1]
                return any(source.fact_id == fact_id for source in counted)
        return False

    def _with_amount(self, line: Line, edit: Edit, decision: Decision) -> Line:
        desk, typed = self._desk, _typed_amount(edit)
        amount = typed
        if self._trail.has_moved_on(decision, edit.line_id, line.id):
            choices = [
                Choice(f"{desk.show(typed)}, as set by {decision.signature}", typed),
                Choice(f"{desk.show(line.amount)}, from the newer paper", line.amount, line.sources),
            ]
            question = f"A newer paper differs from the amount set for {line.name}. Which is right?"
            amount = desk.choose(f"edit {decision.id}", question, choices, _affects(line), key_of(line.id))
            if amount != typed or amount == line.amount:
                return replace(line, amount=amount)
        if desk.settle_amount(line):
            amount = hull([amount, NOTHING])
        how = (
            f", at {desk.show(edit.amount)} {edit.frequency.replace('_', '-')}"
            if edit.frequency and edit.amount
            else ""
        )
        return replace(
            line, amount=amount, note=f"Amount set by {decision.signature}{how}.", typed_by=decision.signature
        )

    def _remove(self, key: str, named: str, decision: Decision) -> None:
        line, answer = self.lines[key], _OUT
        if self._trail.has_moved_on(decision, named, key):
            options = (Option(_OUT, "Leave it out", None, line.sources), Option("in", "Count it", None, line.sources))
            question = (
                f"{line.name} was left out, but a newer paper shows {self._desk.show(line.amount)}. Should it count?"
            )
            answer = self._desk.ask(ReviewItem(f"removed:{key}", question, options, _affects(line))) or ""
        if answer == _OUT:
            self._desk.withdraw(self.lines.pop(key))
        elif not answer:
            self.lines[key] = replace(line, amount=hull([line.amount, NOTHING]))

    def _divide(self, key: str, division: Divide, decision: Decision) -> None:
        line, most = self.lines[key], division.amount
        high = most if line.amount.high is None else min(most, line.amount.high)
        # The line's other sums, such as what is set aside, would otherwise count twice.
        emptied: dict[str, Any] = {
            f.name: f.default for f in fields(line) if isinstance(getattr(line, f.name), Decimal)
        }
        part = replace(
            line,
            id=f"{total_of(key)}-{decision.id}",
            name=division.name,
            amount=Range(min(most, line.amount.low or Decimal(0)), high),
            sources=(),
            note=f"Split from “{line.name}” by {decision.signature}.",
            typed_by=decision.signature,
            **emptied,
        )
        rest = positive(line.amount - Range.exactly(most))
        note = f"Less {self._desk.show(most)} for “{division.name}”, split off by {decision.signature}."
        self.lines[key] = replace(line, amount=rest, note=note, typed_by=decision.signature)
        self.lines[part.id] = part
        self._trail.lines[part.id] = part

    def _merge(self, keys: list[str], decision: Decision) -> None:
        """Lines with dated balances were joined when their papers were grouped. These are the others."""
        if len(keys) < 2:
            return
        desk, lines = self._desk, [self.lines[key] for key in keys]
        first, sources = lines[0], tuple(dict.fromkeys(source for line in lines for source in line.sources))
        choices = [
            Choice(f"{desk.show(line.amount)}, as on “{line.name}”", line.amount, line.sources) for line in lines
        ]
        if len({line.amount for line in lines}) > 1:
            both = Range.total(line.amount for line in lines)
            choices.append(Choice(f"{desk.show(both)}, added together", both, sources))
        question = f"{' and '.join(f'“{line.name}”' for line in lines)} were merged. What is the amount?"
        amount = desk.choose(f"merge {decision.id}", question, choices, _affects(first), key_of(first.id))
        for other in lines[1:]:
            self._changes[first.id] = self._changes[other.id] | self._changes[first.id]
            self._merged_into[other.id] = first.id
            del self.lines[other.id]
        origin = next((line for line in lines if line.amount == amount), None)
        self.lines[first.id] = replace(
            first,
            **self._changes[first.id],
            amount=amount,
            sources=tuple(dict.fromkeys((*(origin.sources if origin else ()), *sources))),
            note=origin.note if origin else f"Merged by {decision.signature}.",
            typed_by=origin.typed_by if origin else next((line.typed_by for line in lines if line.typed_by), None),
        )


def _affects(line: Line) -> tuple[Total, ...]:
    return (Total(total_of(line.id)),)


def _typed_amount(edit: Edit) -> Range:
    return Range.exactly(monthly(edit.amount or Decimal(0), edit.frequency or Frequency.MONTHLY))


def _might_make(decision: Decision) -> list[Range]:
    """The amounts that a line could count for under a decision."""
    if not isinstance(edit := decision.action, Edit):
        return [] if isinstance(edit, Divide) else [NOTHING]
    amounts = [] if edit.amount is None else [_typed_amount(edit)]
    return amounts + [NOTHING] * bool(edit.changes.keys() - _ONLY_DESCRIBE - {"amount", "frequency"})
