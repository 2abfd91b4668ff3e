"""Keeps decisions about lines in force when a file is read again, set aside or erased."""

from dataclasses import replace

from casefacts.casework.checks.held import Held, held
from casefacts.casework.services import Services
from casefacts.combining.decided import standing
from casefacts.combining.vetting import Standing, line_summary
from casefacts.domain.clients import Client
from casefacts.domain.decisions import Decision, Divide, Edit, Merge, Remove, Split, lines_named
from casefacts.store import decisions

_GONE = "a line of a file that has been erased"


def pin(services: Services, client: Client) -> None:
    """Call it before a file goes out of use, so that each decision knows its line by the papers that will remain."""
    records = held(services, client)
    if changed := {n: decision for n, decision in _pinned(records).items() if decision != records.made[n]}:
        with services.database.writing() as connection:
            present = decisions.by_number(connection, client.key)
            for number, decision in changed.items():
                if present.get(number) == records.made[number]:  # Or an erasure has just taken words out of it.
                    decisions.rewrite(connection, number, decision)


def _pinned(records: Held) -> dict[int, Decision]:
    live = {decision.id for decision in standing(tuple(records.made.values())) if lines_named(decision.action)}
    if not live:
        return {}
    trail = records.standing().trail
    return {number: trail.pinned(decision) for number, decision in records.made.items() if decision.id in live}


def outlasting(services: Services, client: Client, document_id: str) -> dict[int, Decision]:
    """By number, the decisions that quote this file and will outlast it, with all that they quote taken out."""
    pin(services, client)
    records = held(services, client)
    live = {decision.id for decision in standing(tuple(records.made.values())) if document_id in decision.documents}
    lasting = {
        number: decision
        for number, decision in records.made.items()
        if decision.id in live and isinstance(decision.action, Edit | Remove | Divide | Merge | Split)
    }
    if not lasting:
        return {}
    after = replace(records, papers=tuple(paper for paper in records.papers if paper.id != document_id)).standing()
    return {number: kept for number, decision in lasting.items() if (kept := _without(document_id, decision, after))}


def _without(document_id: str, decision: Decision, after: Standing) -> Decision | None:
    """Where the line goes with the file, so does whatever the adviser may have copied from it. Flags and kinds stay."""
    action, why = decision.action, decision.why
    found = (after.trail.find(decision, named) for named in dict.fromkeys(lines_named(action)))
    lines = [after.trail.lines.get(each.line_id or next(iter(each.perhaps), "")) for each in found]
    if not all(lines):
        why = None
        if isinstance(action, Edit):
            copied = ("name", "amount", "frequency", "reference", "original_creditor")
            action = replace(action, **dict.fromkeys(copied))  # type: ignore[arg-type]
        if isinstance(action, Divide) or (isinstance(action, Edit) and not action.changes):
            return None
    quoted = [each for each in decision.documents if each != document_id]
    if isinstance(action, Edit | Remove | Divide | Merge):
        summary = line_summary(action, [f"“{line.name}”" if line else _GONE for line in lines], after.case)
        quoted += [source.document_id for line in lines if line for source in line.sources]
    else:
        summary = "Split a line, one of whose files has been erased."
    return replace(decision, action=action, why=why, summary=summary, documents=tuple(dict.fromkeys(quoted)))
