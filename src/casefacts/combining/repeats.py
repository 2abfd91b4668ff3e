"""Lines that may repeat one another in ways that show only once the adviser's changes are made."""

from collections.abc import Collection
from dataclasses import replace

from casefacts.combining.decided import digest
from casefacts.combining.desk import NOTHING, hull, line_id
from casefacts.combining.following import Trail
from casefacts.combining.vocabulary import CATEGORIES
from casefacts.domain.case import Debt, Line, Spending
from casefacts.domain.decisions import AddSpending
from casefacts.domain.kinds import SpendingCategory
from casefacts.domain.review import Option, ReviewItem, Total

_EXTRA, _COUNTED = "extra", "counted"


def without_repeats(lines: dict[str, Line], trail: Trail, unconfirmed: Collection[str]) -> list[Line]:
    kept = dict(lines)
    _query_entered_spending(kept, trail, unconfirmed)
    _share_treatment(kept, trail)
    return list(kept.values())


def _query_entered_spending(lines: dict[str, Line], trail: Trail, unconfirmed: Collection[str]) -> None:
    """An entry may be repeated by a line of its name, or by one of its sort on a paper that came after it."""
    desk = trail.desk
    entries = {line_id(Total.SPENDING, decision.id): decision for decision, _ in desk.actions(AddSpending)}
    others = [line for key, line in lines.items() if isinstance(line, Spending) and key not in {*entries, *unconfirmed}]
    for key, decision in entries.items():
        if not isinstance(line := lines.get(key), Spending) or line.sources:
            continue
        rivals = [
            other
            for other in others
            if other.name.casefold() == line.name.casefold()
            or (_may_be_one_sort(line, other) and trail.came_after(decision, other))
        ]
        names = dict.fromkeys(f"“{other.name}” ({desk.show(other.amount)})" for other in rivals)
        shown = " and ".join(names) if len(names) <= 3 else "the lines of the budget"
        evidence = tuple(source for other in rivals for source in other.sources[:1])
        item = ReviewItem(
            digest("repeat", decision.id, *sorted({other.name for other in rivals})),
            f"“{line.name}” ({desk.show(line.amount)} a month) was typed in. Is it on top of {shown}?",
            (Option(_EXTRA, "It is extra", None, evidence), Option(_COUNTED, "It is already counted", None, evidence)),
            (Total.SPENDING,),
        )
        answer = desk.ask(item) if rivals else _EXTRA
        if answer == _COUNTED:
            del lines[key]
            continue
        others.append(line)
        if answer is None:
            lines[key] = replace(line, amount=hull([line.amount, NOTHING]))


def _may_be_one_sort(*pair: Spending) -> bool:
    unsorted = SpendingCategory.UNCATEGORISED
    sorts = {CATEGORIES.find(line.name) or unsorted if line.category is unsorted else line.category for line in pair}
    return len(sorts) == 1 or unsorted in sorts


def _share_treatment(lines: dict[str, Line], trail: Trail) -> None:
    """If two debts prove to be one, what sets the older apart in law, as a fine or a fraud, sets the newer apart."""
    for item_id in trail.desk.questions:
        topic, *pair = item_id.split(":")
        if topic != "alike":
            continue
        newer, older = (lines.get(trail.known_as(line_id(Total.DEBT, key)) or "") for key in pair)
        if isinstance(newer, Debt) and isinstance(older, Debt):
            other_kind = not older.kind.ordinary and older.kind is not newer.kind
            if other_kind or (older.fraud and not newer.fraud):
                lines[newer.id] = replace(newer, amount=hull([newer.amount, NOTHING]))
