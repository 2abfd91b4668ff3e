"""Results as they are shown in a terminal."""

import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

from rich.console import Console
from rich.padding import Padding
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from casefacts.domain.assessment import Assessment, Criterion
from casefacts.domain.documents import Document, Part
from casefacts.domain.facts import Evidence
from casefacts.domain.review import Source

if TYPE_CHECKING:
    from casefacts.casework.upkeep.doctor import Finding

Item = TypeVar("Item")

_COLOURS = {
    "eligible": "green",
    "verified": "green",
    "confirmed": "green",
    "near_miss": "yellow",
    "requires_review": "yellow",
    "needs_review": "yellow",
    "not_eligible": "red",
}

# Papers may hold anything, so nothing is read as markup.
console = Console(markup=False, highlight=False, emoji=False)


def progress(items: Iterable[Item], total: int, doing: str = "Reading") -> Iterator[Item]:
    """A bar on standard error, where that is a terminal."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task(doing, total=total)
        for item in items:
            bar.stop()  # The caller may print.
            yield item
            bar.advance(task)
            bar.start()


def show_finding(finding: "Finding") -> None:
    mark = ("ok  ", "green") if not finding.fix else ("FAIL", "red") if finding.essential else ("note", "yellow")
    console.print(Text.assemble(mark, f" {finding.subject}: {finding.state}"), soft_wrap=True)
    if finding.fix:
        console.print(f"     {finding.fix}", soft_wrap=True)


def show_document(document: Document) -> None:
    console.print(_safe(document.filename), style="bold")
    if document.error:
        _line(document.error, style="red")
    for part in document.parts:
        _show_part(part)
    if document.model_note:
        _line(document.model_note, style="dim")
    console.print()


def show_assessment(result: Assessment) -> None:
    console.print(_safe(result.headline), style=f"bold {_COLOURS.get(result.overall_result, '')}")
    console.print(_safe(result.answer))
    for criterion in result.criteria:
        _show_criterion(criterion)
    if result.review_items:
        console.print("\nTo review", style="bold")
    for item in result.review_items:
        _line(item.question + (" This could change the outcome." if item.could_change_outcome else ""))
        for option in item.options:
            _line(f"- {option.label}", indent=4)
            _show_sources(option.evidence, indent=6)
    steps = (each for each in result.recommendations if each.type != "interview")  # Its questions are listed next.
    _list("Next steps", ["\n  ".join([step.action, *step.steps]) for step in steps])
    _list("Still to confirm", [condition.question for condition in result.to_confirm])
    _list("Warnings", result.warnings)
    _list("Sources", result.sources)
    console.print(f"\n{result.model_note} Rules as of {result.as_of}. This supports an adviser and is not advice.")


def _show_part(part: Part) -> None:
    pages = f"page {part.pages[0]}" if len(part.pages) == 1 else f"pages {part.pages[0]} to {part.pages[-1]}"
    pages += f" ({part.inner_file})" if part.inner_file else ""
    _line(f"{_words(part.kind).capitalize()}, {pages}" + (f", in {part.currency}" if part.currency else ""))
    table = Table("Field", "Value", "Status", "Where", "Why", box=None, header_style="dim")
    for fact in part.facts:
        name = _words(fact.field) + (f": {fact.item}" if fact.item else "")
        why = "; ".join(fact.doubts or fact.checks)
        table.add_row(_safe(name), _safe(fact.value), _status(fact.status), _safe(_place(fact.evidence)), _safe(why))
    for field in part.open_fields:
        if not part.offered(field):
            table.add_row(_words(field), "unknown")
    if table.rows:
        console.print(Padding(table, (0, 0, 0, 1)))
    if part.transactions:
        proved = sum(row.status.accepted for row in part.transactions)
        _line(f"{len(part.transactions)} transactions, {proved} verified")
    for problem in (*part.problems, *(f"Money not placed: {_place(money)}" for money in part.unplaced)):
        _line(problem, style="yellow")
    for left_out in (each for each in part.left_out if not each.queried):
        _line(str(left_out))


def _show_criterion(criterion: Criterion) -> None:
    console.print(Text.assemble("\n", (criterion.title, "bold"), ": ", _status(criterion.status)))
    _line(criterion.explanation)
    _show_sources(criterion.evidence, indent=4)


def _show_sources(sources: Iterable[Source], indent: int) -> None:
    for source in sources:
        _line(f"{source.filename}, {_place(source.evidence)} in “{source.evidence.context}”", indent, "dim")


def _list(heading: str, entries: Iterable[str]) -> None:
    for number, entry in enumerate(entries):
        if not number:
            console.print(f"\n{heading}", style="bold")
        _line(f"- {entry}")


def _line(text: str, indent: int = 2, style: str = "") -> None:
    console.print(Padding(Text(_safe(text), style), (0, 0, 0, indent), expand=False))


def _place(evidence: Evidence) -> str:
    where = f"page {evidence.page}" if evidence.box else f"page {evidence.page}, line {evidence.line}"
    return f"{where}: “{evidence.quote}”"


def _status(status: str) -> Text:
    return Text(_words(status), _COLOURS.get(status, ""))


def _words(name: str) -> str:
    return name.replace("_", " ")


def _safe(text: str) -> str:
    """Without the control codes by which a paper could drive the terminal."""
    return "".join(character if character.isprintable() or character == "\n" else " " for character in text)
