"""What still stands between a case and its application, and the application sheet as a report."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

from casefacts.domain.assessment import Outcome
from casefacts.domain.dates import uk_date
from casefacts.programmes.debt.outputs.application import Box, Screen, Where
from casefacts.programmes.debt.outputs.casefile import Casefile
from casefacts.programmes.debt.outputs.shown_values import marked_cell, place, verdict_cell
from casefacts.programmes.debt.rules.advice import with_title
from casefacts.programmes.debt.rules.position import LIMITS
from casefacts.reports.contents import Cell, Column, Report, Section

_DEBT_WIDTHS = (24, 28, 22, 14, 13, 18, 14, 18, 18, 24, 18)
_ALWAYS_SHOWN = 6  # The rest, such as the collector, have a column only if some debt needs it.


@dataclass(frozen=True, slots=True)
class Gap:
    part: str
    what: str
    where: str
    """The path of the client's page on which to deal with it."""


def gaps(file: Casefile, screens: Sequence[Screen]) -> list[Gap]:
    found = list(_in_the_case(file))
    for screen in screens:
        found += [Gap(screen.title, f"{box.label} {box.mark}", box.fix_at) for box in screen.boxes if box.mark]
        for boxes in screen.debts.values():
            found += [Gap(screen.title, f"{boxes[0].value} {box.mark}", box.where) for box in boxes if box.mark]
    return list(dict.fromkeys(found))


def _in_the_case(file: Casefile) -> Iterator[Gap]:
    result, part = file.assessment, "The case"
    for criterion in result.criteria:
        if criterion.status is not Outcome.ELIGIBLE:
            yield Gap(part, with_title(criterion), "" if criterion.criterion in LIMITS else Where.INTERVIEW)
    yield from (Gap(part, blocker.reason, Where.REVIEW) for blocker in result.case.blockers)
    yield from (Gap(part, item.question, Where.REVIEW) for item in result.review_items)
    yield from (Gap(part, f"To ask for: {chase.request}", "/chase") for chase in result.case.chase)
    if not file.answers.papers_complete:
        yield Gap(part, "The client has not confirmed that every debt, income and asset is listed.", Where.INTERVIEW)


def application_report(file: Casefile, screens: Sequence[Screen]) -> Report:
    title = f"DRO application sheet: {file.name} ({file.client.client_id})"
    subtitle = f"A draft, as of {uk_date(file.assessment.as_of)}. Key it in from each sheet in turn."
    still = [(gap.part, gap.what) for gap in gaps(file, screens)]
    summary = f"Things still to settle before it is submitted: {len(still)}." if still else "Nothing is missing."
    opening = (title, subtitle, verdict_cell(file.assessment), summary)
    readiness = Section("Readiness", opening, [Column("Part", 30), Column("Still missing", 100)], still)
    return Report(title, subtitle, [readiness, *map(_section, screens)])


def _cell(box: Box) -> Cell:
    return marked_cell(box.mark) if box.value is None else box.value


def _notes(*boxes: Box) -> Cell:
    marks = " ".join(box.mark for box in boxes if box.value is not None and box.mark)
    notes = " ".join(filter(None, (marks, *(box.note for box in boxes))))
    return marked_cell(notes) if marks else notes


def _places(*boxes: Box) -> Cell:
    return "; ".join(dict.fromkeys(place(box.source) for box in boxes if box.source))


def _section(screen: Screen) -> Section:
    if screen.boxes and not screen.debts:
        columns = [Column("Field", 52), Column("Value", 36), Column("Note", 40), Column("Source", 30)]
        rows = [(box.label, _cell(box), _notes(box), _places(box)) for box in screen.boxes]
        return Section(screen.title, (), columns, rows)
    if not screen.debts:
        return Section(screen.title, ["None is listed."])
    listed = list(screen.debts.values())
    used = [at < _ALWAYS_SHOWN or any(b[at].value or b[at].mark for b in listed) for at in range(len(_DEBT_WIDTHS))]
    debts = [list(compress(boxes, used)) for boxes in listed]
    columns = [Column(box.label, width) for box, width in zip(debts[0], compress(_DEBT_WIDTHS, used), strict=True)]
    table: list[Sequence[Cell]] = [(*map(_cell, boxes), _notes(*boxes), _places(*boxes)) for boxes in debts]
    table += [(box.label, None, None, _cell(box), *[None] * (len(columns) - 4), _notes(box)) for box in screen.boxes]
    columns += [Column("Note", 30), Column("Source", 26)]
    return Section(screen.title, (), columns, table, bold=range(len(debts), len(table)))
