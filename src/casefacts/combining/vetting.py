"""Checks an action against the case as it stands, and says what it decides and which files it quotes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from decimal import Decimal

from casefacts.combining.cycles import in_words
from casefacts.combining.decided import standing
from casefacts.combining.desk import key_of
from casefacts.combining.edits import KINDS
from casefacts.combining.following import Trail, lists_of, total_of
from casefacts.combining.rows import row_named
from casefacts.combining.typed import fact_value, is_money
from casefacts.domain import decisions as do
from casefacts.domain.case import Case, Income, Line, Spending
from casefacts.domain.decisions import Action, Decision
from casefacts.domain.documents import Document, FileStatus, Part
from casefacts.domain.errors import Conflict, InvalidInput, NotFound
from casefacts.domain.facts import Fact, Field
from casefacts.domain.money import show
from casefacts.domain.review import ReviewItem, Source, Total


@dataclass(frozen=True, slots=True)
class Vetted:
    action: Action
    summary: str
    touches: Sequence[str] = ()
    documents: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Standing:
    """What the adviser is acting on."""

    case: Case
    review_items: Sequence[ReviewItem]
    documents: Sequence[Document]
    """As the decisions leave them."""
    decisions: Sequence[Decision]
    trail: Trail

    def lines(self, total: Total) -> Sequence[Line]:
        return lists_of(self.case)[total]

    def line(self, line_id: str) -> Line:
        if line := next((line for total in Total for line in self.lines(total) if line.id == line_id), None):
            if line_id not in self.trail.lines:
                raise InvalidInput("line_id", "say which budget is the current one first, on the Review page")
            return line
        raise self.gone(key_of(line_id), "That line is not in the case. It may have changed: look at the case again.")

    def document(self, document_id: str) -> Document:
        if document := next((document for document in self.documents if document.id == document_id), None):
            return document
        raise self.gone(document_id, "This client has no such document.")

    def fact(self, fact_id: str) -> tuple[Document, Part, Fact]:
        places = (
            (document, part, fact) for document in self.documents for part in document.parts for fact in part.facts
        )
        if found := next((place for place in places if place[2].id == fact_id), None):
            return found
        raise NotFound("This client’s papers hold no such fact.")

    def gone(self, key: str, message: str) -> Exception:
        earlier = [decision for decision in standing(self.decisions) if key in decision.touches]
        return already_decided(earlier[-1]) if earlier else NotFound(message)


def already_decided(decision: Decision) -> Conflict:
    return Conflict(f"This was decided by {decision.signature}: {decision.summary} Look at the case again first.")


def vet(action: Action, now: Standing) -> Vetted:
    """Raises InvalidInput, NotFound or Conflict where the action cannot be taken."""
    match action:
        case do.Pick():
            return _pick(action, now)
        case do.Confirm() | do.Correct() | do.Reject():
            return _on_fact(action, now)
        case do.CorrectRow():
            return _on_row(action, now)
        case do.Supply():
            return _supply(action, now)
        case do.Split():
            return _split(action, now)
        case do.Edit() | do.Remove() | do.Divide() | do.Merge():
            return _on_line(action, now)
        case do.AddDebt() | do.AddIncome() | do.AddSpending() | do.AddAsset():
            return _entry(action, now)
        case do.Undo():
            return _undo(action, now)
        case do.SetAside() | do.Dismiss() | do.BringBack():
            return _on_file(action, now)
        case do.AddChase() | do.CloseChase():
            return _on_chase(action, now)
        case _:
            return _on_case(action, now)


def _files(sources: Iterable[Source]) -> list[str]:
    return list(dict.fromkeys(source.document_id for source in sources))


def _pick(action: do.Pick, now: Standing) -> Vetted:
    item = next((item for item in now.review_items if item.id == action.item_id), None)
    if item is None:
        raise now.gone(action.item_id, "That question is not open. It may have changed: look at the case again.")
    option = next((option for option in item.options if option.id == action.option_id), None)
    if option is None:
        raise InvalidInput("option_id", "choose one of the question’s options")
    evidence = [source for one in item.options for source in one.evidence]
    readings = [one.id for one in item.options if any(source.fact_id == one.id for source in one.evidence)]
    return Vetted(action, f"{item.question} Answered: {option.label}.", [item.id, *readings], _files(evidence))


def _value(field: Field, typed: str, part: Part) -> str:
    try:
        return fact_value(field, typed, part.currency)
    except ValueError as error:
        raise InvalidInput("value", str(error)) from None


def _shown(field: Field, value: str, part: Part) -> str:
    return show(Decimal(value), part.currency) if is_money(field) else f"“{value}”"


def _on_fact(action: do.Confirm | do.Correct | do.Reject, now: Standing) -> Vetted:
    document, part, fact = now.fact(action.fact_id)
    what = f"the {fact.field.replace('_', ' ')} of {_shown(fact.field, fact.value, part)} on {document.filename}"
    summary = f"{'Rejected' if isinstance(action, do.Reject) else 'Confirmed'} {what}."
    if isinstance(action, do.Correct):
        action = replace(action, value=_value(fact.field, action.value, part))
        if action.frequency and not is_money(fact.field):
            raise InvalidInput("frequency", "only an amount can have one")
        often = f" {in_words(action.frequency)}" if action.frequency else ""
        summary = f"Corrected {what} to {_shown(fact.field, action.value, part)}{often}."
    rivals = [other.id for other in part.facts if (other.field, other.item) == (fact.field, fact.item)]
    return Vetted(action, summary, rivals, [document.id])


def _on_row(action: do.CorrectRow, now: Standing) -> Vetted:
    document = now.document(action.document_id)
    row = row_named([document], replace(action, printed=""))
    if row is None:
        raise NotFound("That page has no statement row on that line.")
    if action.date and not 1900 <= action.date.year <= 2200:
        raise InvalidInput("date", "enter a date such as 2026-11-30")
    given = {"date": action.date, "description": action.description, "amount": action.amount}
    said = ", ".join(_said(name, value, now.case) for name, value in given.items() if value is not None)
    what = f"the row “{row.description}”, {show(row.amount, now.case.currency)}, on {document.filename}"
    summary = (
        f"Left out {what}." if action.leave_out else f"Corrected {what}: {said}." if said else f"Confirmed {what}."
    )
    place = f"{document.id}:{action.page}:{action.line}"
    return Vetted(replace(action, printed=row.evidence.context), summary, [place], [document.id])


def _entry(action: do.Entry, now: Standing) -> Vetted:
    summary = f"Added “{action.name}”, {show(action.amount, now.case.currency)}"
    if not action.settles:
        return Vetted(action, f"{summary}.")
    dismissal = _on_file(do.Dismiss(action.settles), now)
    return Vetted(action, f"{summary}, in place of a paper whose figure could not be read.", dismissal.touches)


def _supply(action: do.Supply, now: Standing) -> Vetted:
    document = now.document(action.document_id)
    part = next((part for part in document.parts if action.page in part.pages), None)
    if part is None:
        raise InvalidInput("page", "nothing was read on that page. Add the figure as a line that settles its blocker")
    action = replace(action, value=_value(action.field, action.value, part))
    what = f"the {action.field.replace('_', ' ')} on {document.filename}"
    summary = f"Gave {what} as {_shown(action.field, action.value, part)}."
    return Vetted(action, summary, [f"{document.id}:{action.page}:{action.field}"], [document.id])


def _split(action: do.Split, now: Standing) -> Vetted:
    moved = set(action.fact_ids)
    for line in (line for total in Total for line in now.lines(total)):
        if moved < {source.fact_id for source in line.sources if source.fact_id}:
            sources = [source for source in line.sources if source.fact_id in moved]
            summary = f"Split {', '.join(dict.fromkeys(source.filename for source in sources))} off “{line.name}”."
            return Vetted(action, summary, [key_of(line.id), *action.fact_ids], _files(line.sources))
    raise InvalidInput("fact_ids", "choose some, but not all, of the sources of one line")


def _on_line(action: do.Edit | do.Remove | do.Divide | do.Merge, now: Standing) -> Vetted:
    lines = [now.line(line_id) for line_id in dict.fromkeys(do.lines_named(action))]
    held = lines[0].amount
    if isinstance(action, do.Merge) and (len(lines) < 2 or len({type(line) for line in lines}) > 1):
        raise InvalidInput("line_ids", "choose two or more lines of one list")
    if isinstance(action, do.Divide) and (not action.amount or (held.high is not None and action.amount >= held.high)):
        raise InvalidInput("amount", "enter a part of the line’s amount")
    if isinstance(action, do.Edit):
        action = replace(action, amount=held.value) if action.frequency and action.amount is None else action
        _check_changes(action, lines[0])
    summary = line_summary(action, [f"“{line.name}”" for line in lines], now.case)
    quoted = _files(source for line in lines for source in line.sources)
    return Vetted(action, summary, [key_of(line.id) for line in lines], quoted)


def line_summary(action: do.Edit | do.Remove | do.Divide | do.Merge, names: Sequence[str], case: Case) -> str:
    match action:
        case do.Merge():
            return f"Merged {' and '.join(names)}."
        case do.Remove():
            return f"Left out {names[0]}."
        case do.Divide():
            return f"Split “{action.name}”, {show(action.amount, case.currency)}, off {names[0]}."
        case do.Edit():
            return f"Changed {names[0]}: {', '.join(_said(*change, case) for change in action.changes.items())}."


def _said(name: str, value: object, case: Case) -> str:
    name = name.replace("_", " ")
    if value is None:
        return "amount back to the papers’ figure" if name == "amount" else f"{name} emptied"
    if isinstance(value, bool):
        return f"{name} to {'yes' if value else 'no'}"
    return f"{name} to {show(value, case.currency) if isinstance(value, Decimal) else str(value).replace('_', ' ')}"


def _check_changes(edit: do.Edit, line: Line) -> None:
    if not edit.changes:
        raise InvalidInput("action", "give at least one thing to change")
    own = {field.name for field in fields(line)} | ({"frequency"} if isinstance(line, Income | Spending) else set())
    if foreign := sorted(edit.changes.keys() - own):
        raise InvalidInput(foreign[0], f"it does not apply to a line of {total_of(edit.line_id)}")
    if edit.amount is None and (edit.frequency or ("amount" in edit.changes and not (line.typed_by and line.sources))):
        raise InvalidInput("amount", "enter an amount such as 1,250.50, or leave the line out")
    if edit.kind and edit.kind not in (kinds := [kind.value for kind in KINDS[type(line)]]):
        raise InvalidInput("kind", f"choose one of: {', '.join(kinds)}")
    held = line.amount.high if edit.amount is None else edit.amount
    if edit.set_aside is not None and held is not None and edit.set_aside > held:
        raise InvalidInput("set_aside", "it cannot be more than the asset is worth")


def _undo(action: do.Undo, now: Standing) -> Vetted:
    undone = next((decision for decision in standing(now.decisions) if decision.id == action.decision_id), None)
    if undone:
        return Vetted(action, f"Undid: {undone.summary}", [undone.id, *undone.touches], undone.documents)
    if earlier := next((decision for decision in now.decisions if decision.action == action), None):
        raise already_decided(earlier)
    raise NotFound("This client has no such decision that can be undone.")


def _on_file(action: do.SetAside | do.Dismiss | do.BringBack, now: Standing) -> Vetted:
    if isinstance(action, do.BringBack):
        paper = next((paper for paper in now.case.left_out if paper.id == action.left_out_id), None)
        if paper is None:
            raise now.gone(action.left_out_id, "That paper is not left out now. Look at the case again.")
        return Vetted(action, f"Brought {paper.title} back.", [paper.id], [paper.document_id])
    if isinstance(action, do.SetAside):
        document = now.document(action.document_id)
        if action.page is None:
            return Vetted(action, f"Set {document.filename} aside.", [document.id], [document.id])
        if action.page not in {page.number for page in document.pages}:
            raise InvalidInput("page", "the file has no such page")
        summary = f"Set the paper on page {action.page} of {document.filename} aside."
        return Vetted(action, summary, [f"{document.id}:{action.page}"], [document.id])
    blocker = next((blocker for blocker in now.case.blockers if blocker.id == action.blocker_id), None)
    if blocker is None or blocker.document_id is None:
        raise now.gone(action.blocker_id, "Nothing is held up by that now. Look at the case again.")
    if now.document(blocker.document_id).status in (FileStatus.QUEUED, FileStatus.READING):
        raise InvalidInput("blocker_id", "wait until the file has been read, or set it aside")
    return Vetted(action, f"Dealt with: {blocker.reason}", [blocker.id], [blocker.document_id])


def _on_chase(action: do.AddChase | do.CloseChase, now: Standing) -> Vetted:
    if isinstance(action, do.AddChase):
        return Vetted(action, f"Put “{action.request}” on the chase list.")
    chase = next((chase for chase in now.case.chase if chase.id == action.chase_id), None)
    if chase is None:
        raise now.gone(action.chase_id, "That is not on the chase list. Look at the case again.")
    return Vetted(action, f"Ticked off “{chase.request}”.", [chase.id], _files(chase.sources[:1]))


def _on_case(action: do.StateNone | do.AcceptBudget | do.CompleteBudget | do.ShareBudget, now: Standing) -> Vetted:
    if isinstance(action, do.ShareBudget):
        return Vetted(action, f"Set the client’s share of the budget at {action.percent.normalize():f}%.", ["share"])
    if isinstance(action, do.StateNone):
        if now.case.spending if action.total is Total.SPENDING else now.lines(action.total):
            raise InvalidInput("total", "that list is not empty. Leave its lines out first")
        return Vetted(action, f"Stated that the client has no {action.total}.", [f"none:{action.total}"])
    if isinstance(action, do.CompleteBudget):
        if not now.case.partial_budget:
            raise now.gone("whole budget", "There is no part-made budget to call complete.")
        quoted = _files(source for line in now.case.spending for source in line.sources)
        return Vetted(action, "Said that the budget is complete.", ["whole budget"], quoted)
    if action.line_ids:
        lines = [now.line(line_id) for line_id in dict.fromkeys(action.line_ids)]
        if not set(lines) <= set(now.case.draft_spending):
            raise InvalidInput("line_ids", "choose lines of the draft budget")
        said = ", ".join(f"“{line.name}”" for line in lines)
        quoted = _files(source for line in lines for source in line.sources)
        return Vetted(action, f"Confirmed {said} in the budget.", [key_of(line.id) for line in lines], quoted)
    if not now.case.draft_spending:
        raise now.gone("draft", "There is no draft budget to accept.")
    quoted = _files(payment.source for payment in now.case.payments)
    return Vetted(action, "Accepted the draft budget.", ["draft"], quoted)
