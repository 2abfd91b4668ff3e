"""Finds the line that a decision is about, after newer papers have come or its own have gone."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from casefacts.combining.claims import SAME
from casefacts.combining.decided import NONE_OF_THESE, digest
from casefacts.combining.desk import Desk, key_of, line_id
from casefacts.combining.rows import row_named
from casefacts.domain.case import Case, Debt, Line
from casefacts.domain.decisions import (
    Action,
    AddSpending,
    Confirm,
    Correct,
    CorrectRow,
    Decision,
    Divide,
    Edit,
    Entry,
    Marks,
    Merge,
    Reject,
    Supply,
    lines_named,
)
from casefacts.domain.documents import Document, FileStatus
from casefacts.domain.names import organisation, words
from casefacts.domain.review import Option, ReviewItem, Total

# A change to any other field can alter what a line counts for in ways that no range of its amount spans.
_PLAIN_FIELDS = {"name", "amount", "frequency", "reference", "original_creditor", "priority", "joint", "fraud"}


@dataclass(frozen=True, slots=True)
class Found:
    line_id: str | None = None
    perhaps: tuple[str, ...] = ()
    """The lines that it may be, until the adviser says which."""


def lists_of(case: Case) -> dict[Total, Sequence[Line]]:
    budget = (*case.spending, *case.draft_spending)
    return {Total.DEBT: case.debts, Total.INCOME: case.income, Total.SPENDING: budget, Total.ASSETS: case.assets}


def total_of(line: str) -> str:
    return line.partition("-")[0]


class Trail:
    """The lines of a case as its papers give them, and the marks by which each is known."""

    def __init__(self, case: Case, documents: Iterable[Document], desk: Desk) -> None:
        self.case = case
        self.desk = desk
        self.lines = {line.id: line for lines in lists_of(case).values() for line in lines}
        self.found: dict[tuple[str, str], Found] = {}
        """By decision, and the id by which that names the line."""
        self._files = {document.id: digest(document.sha256 or document.id) for document in documents}
        self._known_as = {
            line_id(total, source.fact_id): line.id
            for total, lines in lists_of(case).items()
            for line in lines
            for source in line.sources
            if source.fact_id
        } | {key: key for key in self.lines}
        self._know_entries()

    def _know_entries(self) -> None:
        """A line that a decision made has no source by which to be found, once it has been joined to another."""
        for decision, division in self.desk.actions(Divide):
            made = f"{total_of(division.line_id)}-{decision.id}"
            self._known_as[made] = made
        entries = {decision.id for decision in self.desk.decisions if isinstance(decision.action, Entry)}
        links = [[key_of(named) for named in merge.line_ids] for _, merge in self.desk.actions(Merge)]
        links += [item.split(":")[1:] for item, picked in self.desk.picks.items() if picked == SAME]
        for link, total in product(links * 2, Total):
            known = [self._known_as[key] for each in link if (key := line_id(total, each)) in self._known_as]
            for entry in entries.intersection(link) if known else ():
                self._known_as.setdefault(line_id(total, entry), known[0])

    def known_as(self, named: str) -> str | None:
        return self._known_as.get(named)

    def find(self, decision: Decision, named: str) -> Found:
        if (decision.id, named) not in self.found:
            self.found[decision.id, named] = self._find(decision, named)
        return self.found[decision.id, named]

    def _find(self, decision: Decision, named: str) -> Found:
        if named in self._known_as:
            return Found(self._known_as[named])
        marks = _marks_kept(decision, named) or Marks(named)
        apart = {self._known_as.get(key) for key in marks.apart}
        sure = self._bearing(marks.sure, named) - apart
        if len(sure) == 1:
            return Found(sure.pop())
        likely = sure or self._bearing(marks.hints, named) - apart
        return self._ask(decision, named, sorted(likely)) if likely else Found()

    def _ask(self, decision: Decision, named: str, likely: list[str]) -> Found:
        lines = [self.lines[key] for key in likely]
        options = [Option(one.id, f"{one.name}, {self.desk.show(one.amount)}", None, one.sources) for one in lines]
        options.append(Option(NONE_OF_THESE, "None of these" if lines[1:] else "No, that is something else"))
        question = (
            f"The paper behind this decision is no longer in use: {decision.summary} "
            f"{'Which line is it about now?' if lines[1:] else 'Is it about this line?'}"
        )
        edits = [edit for _, edit in self.desk.actions(Edit) if edit.line_id == named]
        weighty = any(edit.changes.keys() - _PLAIN_FIELDS for edit in edits)
        item = ReviewItem(
            digest("follow", named, *likely), question, tuple(options), (Total(total_of(named)),), weighty
        )
        picked = self.desk.ask(item)
        return Found(perhaps=tuple(likely)) if picked is None else Found(picked if picked in likely else None)

    def has_moved_on(self, decision: Decision, named: str, key: str) -> bool:
        """Whether a paper that the adviser had not seen says something new about the line's amount."""
        line, marks = self.lines[key], _marks_kept(decision, named)
        if marks is None or not marks.amount:
            return key != named
        unseen = [file not in marks.files for file in self._files_of(line)]
        # A creditor who writes again has the last word, even in repeating a figure.
        return any(unseen) and (marks.amount != _amount_mark(line) or (isinstance(line, Debt) and unseen[0]))

    def came_after(self, entry: Decision, line: Line) -> bool:
        """Whether the line is from a paper that the adviser did not have on typing the entry."""
        seen = _marks_kept(entry, Total.SPENDING)
        return seen is not None and any(file not in seen.files for file in self._files_of(line))

    def marks_for(self, action: Action) -> tuple[Marks, ...]:
        """What a decision that is made now must remember."""
        if isinstance(action, AddSpending):
            files = {file for line in lists_of(self.case)[Total.SPENDING] for file in self._files_of(line)}
            return (Marks(Total.SPENDING.value, files=_listed(files)),)
        return tuple(map(self.marks, dict.fromkeys(lines_named(action))))

    def marks(self, key: str) -> Marks:
        """Of a line as it stands."""
        line = self.lines[key]
        sure, hints = self._own_marks(line)
        shared = {mark for mark in sure if self._bearing([mark], key) - {key}}
        alike = self._bearing(sure | hints, key) - {key}
        files = dict.fromkeys(self._files_of(line))
        return Marks(
            key, _listed(sure - shared), _listed(hints | shared), _listed(alike), tuple(files), _amount_mark(line)
        )

    def pinned(self, decision: Decision) -> Decision:
        """With the marks that its lines have now, so that it outlasts the papers that it was made on."""
        kept = []
        for named in lines_named(decision.action):
            old, key = _marks_kept(decision, named), self.find(decision, named).line_id
            if key is None or key not in self.lines or (old and isinstance(decision.action, Merge)):
                kept.append(old or Marks(named))
            elif old:
                new = self.marks(key)
                sure, hints = {*old.sure, *new.sure} - set(new.hints), {*old.hints, *new.hints}
                kept.append(replace(old, sure=_listed(sure), hints=_listed(hints)))
            else:
                new = self.marks(key)
                kept.append(new if key == named else replace(new, line_id=named, amount=""))
        return replace(decision, marks=tuple(kept))

    def _files_of(self, line: Line) -> list[str]:
        return [self._files.get(source.document_id, "") for source in line.sources]

    def _own_marks(self, line: Line) -> tuple[set[str], set[str]]:
        name = " ".join(words(line.name) + re.findall(r"\d+", line.name))
        facts = [source for source in line.sources if source.fact_id]
        files = [self._files.get(source.document_id) for source in facts]
        sure = {digest("fact", source.fact_id) for source in facts} | {digest(file, name) for file in files}
        hints = {digest(file, s.evidence.page, s.evidence.line) for file, s in zip(files, facts, strict=True)}
        if not isinstance(line, Debt):
            kind = getattr(line, "kind", None) or getattr(line, "category", None)
            return sure | {digest("name", name)}, hints | {digest("kind", kind)}
        numbers = filter(None, (line.reference, *(party.reference for party in line.chain)))
        firms = filter(None, (line.name, line.original_creditor, *(party.name for party in line.chain)))
        sure |= {digest("number", "".join(filter(str.isalnum, number.upper()))) for number in numbers}
        return sure, hints | {digest("firm", organisation(firm)) for firm in firms}

    @cached_property
    def _bearers(self) -> dict[str, set[str]]:
        bearers = defaultdict(set)
        for line in self.lines.values():
            for mark in set.union(*self._own_marks(line)):
                bearers[mark].add(line.id)
        return bearers

    def _bearing(self, marks: Iterable[str], like: str) -> set[str]:
        """The lines of the same list that have any of these marks."""
        return {key for mark in marks for key in self._bearers.get(mark, ()) if total_of(key) == total_of(like)}


def _listed(marks: set[str]) -> tuple[str, ...]:
    return tuple(sorted(marks))


def _marks_kept(decision: Decision, named: str) -> Marks | None:
    return next((marks for marks in decision.marks if marks.line_id == named), None)


def _amount_mark(line: Line) -> str:
    return digest(*(end if end is None else f"{end:.2f}" for end in (line.amount.low, line.amount.high)))


def lapsed(trails: Sequence[Trail], documents: Sequence[Document], desk: Desk) -> tuple[str, ...]:
    """The decisions that find nothing to apply to. One that changed a line or a row is also warned of."""
    if any(document.status in (FileStatus.QUEUED, FileStatus.READING) for document in documents):
        return ()
    gone = [decision for decision in desk.decisions if not _applies(decision, trails, documents)]
    in_use = {document.id for document in documents}
    for decision in gone:
        row_lost = isinstance(decision.action, CorrectRow) and decision.action.document_id in in_use
        if row_lost or isinstance(decision.action, Edit | Divide):
            desk.warnings.append(
                f"This decision finds nothing to apply to, so it is not in force: {decision.summary} "
                "Make it again if it still holds, and undo it on the Review page."
            )
    return tuple(decision.id for decision in gone)


def _applies(decision: Decision, trails: Sequence[Trail], documents: Sequence[Document]) -> bool:
    match decision.action:
        case CorrectRow() as correction:
            return row_named(documents, correction) is not None
        case Confirm(fact_id) | Correct(fact_id) | Reject(fact_id):
            return _holds(documents, fact_id)
        case Supply():
            return _holds(documents, decision.id)
    names = lines_named(decision.action)
    return all(any(trail.find(decision, named) != Found() for trail in trails) for named in names)


def _holds(documents: Sequence[Document], fact_id: str) -> bool:
    return any(fact.id == fact_id for document in documents for part in document.parts for fact in part.facts)
