"""Papers that hold several debts: a client's own list, a credit report, a collector's schedule. Each debt is a part."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from operator import attrgetter
from typing import Generic, TypeVar

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.kinds import DebtKind, Standing
from casefacts.domain.pages import Origin, Span
from casefacts.extraction.amounts import find_amounts
from casefacts.extraction.choosing import labelled, likeliest, name_of, propose, stated, summed
from casefacts.extraction.layout.candidates import Candidate
from casefacts.extraction.layout.cells import Cell
from casefacts.extraction.layout.sentences import Sentence
from casefacts.extraction.layout.shapes import has_postal_code
from casefacts.extraction.layout.sums import Figure, Working, columns_of, size
from casefacts.extraction.layout.tables import is_wordy
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import BUDGET, DEBT_KINDS, LIKELY, OWED, STATEMENTS, SURE
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.readers.ledgers import day_of_row, heads_balances
from casefacts.extraction.readers.owing import Owing
from casefacts.extraction.readers.parties import kind_of_debt

_SHARED = (Field.HOLDER, Field.DOCUMENT_DATE, Field.HOLDER_ADDRESS, Field.DATE_OF_BIRTH)
_ROUGHLY = re.compile(r"\b(?:about|approx\w*|roughly|around|maybe|ish|i think)\b|[~?]", re.IGNORECASE)
_A_BILL = re.compile(r"inv|bill\b")
_A_HISTORY = 4
_A_PANEL = 8
_PLAIN = 0.85
_LEAST_LENDER = 0.3
_NOT_OWED = re.compile(r"(?i)\b(?:payments?|paying|monthly|income|wages|limit|left over)\b")
NOT_KNOWN = re.compile(r"(?i)\?|not sure|unknown|n.t know|tbc")
_Position = tuple[int, int]
_Item = TypeVar("_Item")


class _ByLine(Generic[_Item]):
    """So that each of a long list's debts need not look through all of the paper."""

    def __init__(self, items: Iterable[_Item], place: Callable[[_Item], Span] = attrgetter("place")) -> None:
        self._items = sorted(items, key=lambda item: place(item).row_key)
        self._positions = [place(item).row_key for item in self._items]

    def between(self, first: _Position, last: _Position) -> list[_Item]:
        return self._items[bisect_left(self._positions, first) : bisect_right(self._positions, last)]


class _Contents:
    def __init__(self, paper: Paper, head: Letterhead) -> None:
        self.sentences = _ByLine(paper.layout.sentences, attrgetter("span"))
        self.labelled, self.references = _ByLine(head.references), _ByLine(paper.layout.references)
        self.names, self.dates = _ByLine(head.names), _ByLine(head.dates)


class _Entry:
    """The lines of one debt."""

    def __init__(self, contents: _Contents, first: _Position, last: _Position) -> None:
        self._contents, self._first, self._last = contents, first, last

    def _own(self, items: _ByLine[_Item]) -> list[_Item]:
        return items.between(self._first, self._last)

    def holds(self, place: Span) -> bool:
        return self._first <= place.row_key <= self._last

    @property
    def sentences(self) -> list[Sentence]:
        return [one for one in self._own(self._contents.sentences) if re.search(r"[^\W\d]", one.text)]

    def details(self, head: Letterhead) -> Iterator[Proposal]:
        yield from kind_of_debt({one: DEBT_KINDS.chances(one.text) for one in self.sentences})
        own = self._own(self._contents.labelled)
        for found in self._own(self._contents.references)[:1] if self._first == self._last and not own else ():
            own.append(Proposal(Field.REFERENCE, found.value, found.place, found.place, item="number", role="account"))
        yield from own
        for name in self._own(self._contents.names):
            role = head.names[name]
            if name.label and role["original"] >= SURE and _is_a_party(name.value, head):
                yield propose(Field.ORIGINAL_CREDITOR, name, role["original"])
                break
        for date in self._own(self._contents.dates):
            role = head.dates[date]
            if role["balance"] >= SURE:
                yield from head.dated(Field.BALANCE_DATE, date, role["balance"])
                break
        says = {one: STATEMENTS.chances(one.text) for one in self.sentences}
        if sold := likeliest(says, "sold"):
            yield stated(Field.STANDING, Standing.SOLD, sold)


def read(paper: Paper) -> list[Draft]:
    head = Letterhead(paper)
    figures = paper.layout.amounts if paper.kind is Kind.CREDIT_REPORT else paper.layout.numbers
    blocks = list(_blocks(paper, head)) if paper.kind is Kind.CREDIT_REPORT else []
    taken = [entry for entry, _ in blocks]
    rest = [figure for figure in figures if not any(entry.holds(figure.place) for entry in taken)]
    listed = list(rows(paper, head, _in_tables(rest) if paper.kind is Kind.CREDIT_REPORT else _owed(paper, rest)))
    drafts = [*(draft for _, draft in blocks), *listed]
    if paper.kind is Kind.CREDIT_REPORT and (missed := _missed(figures, drafts)):
        drafts.append(Draft(paper, unplaced=missed))
    # A date on the line of one debt is not the date of them all.
    lines = {one.place.row_key for draft in listed for one in draft.proposals if one.field is not Field.TOTAL_DEBT}
    shared = [one for one in head.proposals() if one.field in _SHARED and one.place.row_key not in lines]
    return [replace(draft, proposals=[*draft.proposals, *shared]) for draft in drafts]


def of_several_kinds(paper: Paper) -> list[Draft]:
    """Bare lines that name debts of different kinds, with no address or sentence, come from no one creditor."""
    if any(one.is_prose or has_postal_code(one.text) for one in paper.layout.sentences):
        return []
    drafts = read(paper.of_kind(Kind.DEBT_LIST))
    kinds = {one.value for draft in drafts for one in draft.proposals if one.field is Field.DEBT_KIND}
    return drafts if len(kinds) > 1 and not kinds <= {DebtKind.ENERGY, DebtKind.WATER, DebtKind.PHONE} else []


def _missed(figures: Sequence[Figure], drafts: Sequence[Draft]) -> list[Span]:
    """Balances that no account was found for."""
    read = {abs(one.amount) for draft in drafts for one in draft.proposals if one.field is Field.BALANCE_OWED}
    alone = (figure for figure in figures if len(find_amounts(figure.place.line)) < _A_HISTORY)
    roles = labelled(OWED, (f for f in alone if size(f) and size(f) not in read and not _is_a_total(f)))
    return [figure.place for figure, role in roles.items() if role["balance"] >= 0.8 and size(figure) != sum(read)]


def schedule(paper: Paper, head: Letterhead, owing: Owing, common: Sequence[Proposal]) -> list[Draft]:
    """A letter's table of accounts, each with a number of its own or each a different kind of debt."""
    numbered = {one.place.row_key for one in head.references if not _A_BILL.match(one.item or "")}
    tabled = _in_tables(list(owing.roles), "due")
    kinds = {DEBT_KINDS.chances(name.text if (name := _row_name(f)) else "").best for f in tabled}
    all_differ = len(kinds - {"none"}) == len(tabled)
    figures = [figure for figure in tabled if all_differ or figure.place.row_key in numbered]
    # A balance that they do not come to shows that they are the invoices of one account, and that some has been paid.
    whole = {size(f) for f, role in owing.roles.items() if role.of("balance", "due") >= _PLAIN}
    is_one = whole - set(map(size, figures)) and sum(map(size, figures)) not in whole and not all_differ
    if len(figures) < 2 or is_one or (not all_differ and any(day_of_row(figure, paper) for figure in figures)):
        return []
    in_table = {figure.place.row_key for figure in figures}
    if any(one.field in (Field.CREDITOR, Field.ISSUER) and one.place.row_key in in_table for one in common):
        return read(paper.of_kind(Kind.DEBT_LIST))  # What passed for its sender is only one of its rows.
    drafts = []
    for draft in rows(paper, head, figures):
        own = [one for one in draft.proposals if one.field is not Field.CREDITOR]
        lenders = (one for one in draft.proposals if one.field is Field.CREDITOR and _is_a_party(str(one.value), head))
        if not any(one.field is Field.ORIGINAL_CREDITOR for one in own):
            own += (replace(one, field=Field.ORIGINAL_CREDITOR) for one in lenders)
        fields = {Field.REFERENCE, Field.ORIGINAL_CREDITOR, *(one.field for one in own)}
        drafts.append(replace(draft, proposals=[*own, *(one for one in common if one.field not in fields)]))
    return drafts


def panels(paper: Paper, head: Letterhead, owing: Owing, common: Sequence[Proposal]) -> list[Draft]:
    """A letter's accounts, each under a heading with its own number, and each with its balance in the same words."""
    numbers = {cell: one for one in head.references for cell in paper.layout.cells if cell.span.holds(one.place)}
    balances = [f for f, role in owing.roles.items() if f.stands_alone and role["balance"] >= _PLAIN]
    above = {f: (f.labels.beside or f.sentence).cell.toward("above", _A_PANEL) for f in balances}
    headed = {cell: f for f, cells in above.items() if (cell := next(filter(numbers.get, cells), None))}
    if len(set(map(size, headed.values()))) < 2 or len({name_of(figure) for figure in headed.values()}) > 1:
        return []
    said = {sentence.cell: sentence for sentence in paper.layout.sentences}
    drafts = []
    for heading, figure in headed.items():
        kinds = kind_of_debt({said[heading]: DEBT_KINDS.chances(heading.text)} if heading in said else {})
        own = [propose(Field.BALANCE_OWED, figure, owing.roles[figure]["balance"]), numbers[heading], *kinds]
        shared = (one for one in common if one.field not in {each.field for each in own})
        drafts.append(Draft(paper, [*own, *shared], needs=[Field.BALANCE_OWED]))
    return drafts


def _blocks(paper: Paper, head: Letterhead) -> Iterator[tuple[_Entry, Draft]]:
    """Accounts set out one after another. Each balance belongs to the likeliest lender since the balance before it."""
    tabled = set(_in_tables(paper.layout.amounts))
    figures = [f for f in paper.layout.amounts if f.stands_alone and f not in tabled and not _is_a_total(f)]
    balances = [f for f, role in labelled(OWED, figures).items() if role["balance"] >= 0.5]
    whole = sum(map(size, balances))
    figures = [figure for figure in figures if len(balances) < 3 or 2 * size(figure) != whole]
    lenders, contents = {}, _Contents(paper, head)
    for before, balance in pairwise([(0, 0), *(f.place.row_key for f in balances if f in figures)]):
        scores = {name: _as_lender(name, head) for name in head.names if before < name.place.row_key <= balance}
        if scores and max(scores.values()) >= _LEAST_LENDER:
            name = max(reversed(scores), key=lambda name: scores[name] - 0.03 * _lines_to(name, balance))
            lenders[name.place.row_key] = name
    for start, end in pairwise([*lenders, (paper.pages[-1].number + 1, 0)]):
        entry, name = _Entry(contents, start, (end[0], end[1] - 1)), lenders[start]
        owing = Owing(paper, [figure for figure in figures if entry.holds(figure.place)])
        last = max(figure.place.row_key for figure in owing.roles)
        nearest = min((figure.place.row_key for figure in tabled if entry.holds(figure.place)), default=end)
        stop = min((nearest[0], nearest[1] - 2), (last[0], last[1] + 6), (end[0], end[1] - 1))
        entry = _Entry(contents, start, max(last, stop))
        numbering = re.match(r"[A-Z]?[0-9]+\W? ", name.value)
        creditor = Proposal(Field.CREDITOR, name.value[numbering.end() if numbering else 0 :], name.place, name.place)
        details, owed = list(entry.details(head)), owing.as_field(Field.BALANCE_OWED, "balance")
        if any(one.value == Standing.SOLD for one in details) and not any(
            one.field is Field.ORIGINAL_CREDITOR for one in details
        ):
            owed = [replace(one, doubt="the account has been sold") if one.amount else one for one in owed]
        proposals = [*owed, creditor, *details]
        yield entry, Draft(paper, proposals, needs=[Field.BALANCE_OWED])


def _as_lender(name: Candidate[str], head: Letterhead) -> float:
    """A lender is labelled as one, or heads its account on a line of its own."""
    if name.sentence.is_prose or (head.holder and name.value == head.holder.value):
        return 0
    if name.start > 4 or name.cell.left:
        return 1.5 * head.names[name]["creditor"] * _is_a_party(name.value, head)
    sort, below = head.sort(name.value), name.cell.below
    heads = not name.cell.right or (below is not None and name.cell.height > below.height)
    return (":" not in name.after[:2]) * (sort["organisation"] + heads * 0.4 * (1 - sort["title"]) - 0.3 * (not heads))


def _lines_to(name: Candidate[str], balance: _Position) -> int:
    return balance[1] - name.place.row if balance[0] == name.place.page.number else balance[1] + 5


def _is_a_party(name: str, head: Letterhead) -> bool:
    return head.sort(name).of("organisation", "person") >= LIKELY


def _in_tables(figures: Sequence[Figure], *others: str) -> list[Figure]:
    """Those under a heading of balances, in a table whose rows have names."""
    found = []
    for figure in figures:
        column = figure.labels.column
        if column and column.cell.left and figure.cell.left and heads_balances(column, *others) and _row_name(figure):
            found.append(figure)
    return found


def _balance_heading(figure: Figure) -> Sentence | None:
    """In a table's first column, the heading passes for the first figure's caption."""
    beside = figure.labels.beside
    heading = figure.labels.column or (beside if beside and beside.cell is figure.cell.above else None)
    return heading if heading and heads_balances(heading) else None


def _headed(paper: Paper, figures: Sequence[Figure]) -> dict[Figure, Cell]:
    """The heading of balances over each figure that has one. In a sheet, words among the figures do not hide it."""
    over: dict[Cell, Cell | None] = {}
    for page in (page for page in paper.pages if page.origin is Origin.CELLS):
        headings: dict[float, Cell] = {}
        for row in paper.layout.rows[page]:
            if row and headings:
                over |= {cell: headings.get(cell.box.left) for cell in row}
            else:
                heads = len(row) > 1 and all(is_wordy(cell.text) for cell in row)
                headings = {cell.box.left: cell for cell in row if heads and heads_balances(cell)}
    found = {f: one.cell if (one := _balance_heading(f)) else over.get(f.cell) for f in figures}
    return {figure: heading for figure, heading in found.items() if heading}


def _owed(paper: Paper, figures: Sequence[Figure]) -> list[Figure]:
    """On a list of debts, each line's amount is owed unless its words or its column say that it is something else."""
    headed = _headed(paper, figures)
    if any(figure.labels.column or figure.place.page.origin is Origin.CELLS for figure in headed):
        taken = {figure.place.row_key for figure in headed}
        return [f for f in figures if f in headed or (f.place.row_key not in taken and _is_a_total(f))]
    roles = labelled(BUDGET, figures)
    lines: dict[object, list[Figure]] = {}
    for figure in figures:
        lines.setdefault(figure if figure.sentence.is_prose else figure.place.row_key, []).append(figure)
    picked = (max(line, key=lambda figure: (roles[figure]["debt"] >= SURE, size(figure))) for line in lines.values())
    return [figure for figure in picked if not _NOT_OWED.search(name_of(figure)) or roles[figure]["debt"] >= LIKELY]


def rows(paper: Paper, head: Letterhead, figures: Sequence[Figure]) -> Iterator[Draft]:
    """A debt for each of these figures, named by its line, and then their total if one is among them."""
    totals = [figure for figure in figures if _is_a_total(figure)]
    debts = [figure for figure in figures if figure not in totals and not _is_its_history(figure)]
    listed = [figure for figure in debts if figure.stands_alone]
    if any(size(total) == sum(map(size, listed)) for total in totals):
        debts = listed  # Any other figure is in a note.
    sums = [summed(Working(total, tuple((1, debt) for debt in debts))) for total in totals if debts]
    proof = tuple(one for one in sums if one.holds)[:1]
    contents = _Contents(paper, head)
    for figure in debts:
        position, name = figure.place.row_key, _row_name(figure) or _named_in(figure, head)
        details = list(_Entry(contents, position, position).details(head)) if figure.stands_alone else []
        if name and not details:
            details = kind_of_debt({figure.sentence: DEBT_KINDS.chances(name.text)})
        balance = replace(propose(Field.BALANCE_OWED, figure, 1, figure.value.owed), sums=proof, wording=None)
        proposals = [replace(balance, doubt=_doubt(figure, details)), *details]
        if name:
            proposals.append(Proposal(Field.CREDITOR, " ".join(name.text.split()), name, name))
        yield Draft(paper, proposals, needs=[Field.BALANCE_OWED])
    yield from _without_figures(paper, head, [*debts, *totals])
    for total in totals[-1:] if paper.kind is Kind.DEBT_LIST else ():
        proposal = propose(Field.TOTAL_DEBT, total, 1, total.value.owed)
        yield Draft(paper, [replace(proposal, sums=proof or tuple(sums[-1:]), wording=None)])


def _is_its_history(figure: Figure) -> bool:
    """A sentence that gives several sums may tell what was lent and repaid before what is left."""
    several = figure.sentence.is_prose and len(find_amounts(figure.sentence.span)) > 1
    return several and OWED.chances(figure.wording).of("earlier", "paid", "instalment") >= SURE


def _doubt(figure: Figure, details: Sequence[Proposal]) -> str | None:
    if _ROUGHLY.search(f"{figure.before[-24:]} {figure.after[:12]}"):
        return "it is only a rough figure"
    borrowed = any(one.field is Field.DEBT_KIND and DebtKind(str(one.value)).by_instalments for one in details)
    return "it may be only the arrears" if borrowed and "arrears" in name_of(figure).casefold() else None


def _without_figures(paper: Paper, head: Letterhead, figures: Sequence[Figure]) -> Iterator[Draft]:
    """A line of the list that names a debt, and gives no amount that can be read."""
    if paper.kind is not Kind.DEBT_LIST:
        return
    with_figures = {figure.place.row_key for figure in paper.layout.numbers}
    used, found = {figure.place.row_key for figure in figures}, {}
    for column in columns_of([figure for figure in figures if not _is_a_total(figure)]):
        rows = paper.layout.rows[column[0].place.page]
        for row in filter(None, rows[column[0].cell.row : column[-1].cell.row + 2]):
            if row[0].span.row_key not in with_figures and any(NOT_KNOWN.search(cell.text) for cell in row):
                found[row[0].span.row_key] = row
    for heading in dict.fromkeys(_headed(paper, figures).values()):
        for row in takewhile(bool, paper.layout.rows[heading.span.page][heading.row + 1 :]):
            if any(cell.text == heading.text for cell in row) or re.match(r"(?i)(?:sub-?)?total\b", row[0].text):
                break
            if row[0].span.row_key not in used and _is_an_entry(row, heading, head):
                found[row[0].span.row_key] = row
    for _, row in sorted(found.items()):
        name = next(filter(None, (_name_in(cell, len(cell.text)) for cell in row if is_wordy(cell.text))), None)
        creditor = [Proposal(Field.CREDITOR, name.text, name, name)] if name else []
        yield Draft(paper, creditor, needs=[Field.BALANCE_OWED])


def _is_an_entry(row: Sequence[Cell], heading: Cell, head: Letterhead) -> bool:
    """As against a subheading, a note or, in print, the second line of a row."""
    if heading.span.page.origin is Origin.CELLS:
        return len(row) > 1 or _is_a_party(row[0].text, head)
    return len(row) > 1 and any(cell.overlap(heading) > 0 for cell in row) and _is_a_party(row[0].text, head)


def _is_a_total(figure: Figure) -> bool:
    """By the words of its own line."""
    name = name_of(figure)
    return BUDGET.chances(f"{name} [£1.00]").of("total", "subtotal") >= 0.5 or bool(re.match(r"(?i)total\b", name))


def _row_name(figure: Figure) -> Span | None:
    """The first words of its line or, for a figure with a line to itself, of the line above."""
    if figure.sentence.is_prose and figure.before.count(" ") > 4:
        return None
    cells = [figure.cell, *figure.cell.toward("left")][::-1]
    cells += figure.cell.toward("right") if _balance_heading(figure) else []
    cells = [cell for cell in cells if is_wordy(cell.text)]
    cells += [figure.labels.beside.cell] if figure.labels.beside else []
    ends = (figure.place.start - cell.span.start if cell is figure.cell else len(cell.text) for cell in cells)
    return next(filter(None, map(_name_in, cells, ends)), None) if not figure.before.startswith("I ") else None


def _name_in(cell: Cell, end: int) -> Span | None:
    match = re.search(r"[^\W\d_](?:(?! [-–—] | about| approx| roughly).)*", cell.text[: max(end, 0)])
    if not match or not (name := match[0].rstrip(" :-–—=.(~")):
        return None
    return Span(cell.span.page, cell.span.start + match.start(), cell.span.start + match.start() + len(name))


def _named_in(figure: Figure, head: Letterhead) -> Span | None:
    """In a sentence, the name that "to" or "on" leads to after the amount, or else the last before it."""
    if match := re.match(
        r" (?:to|on|for|with|in) (?:my |the |an? )?(.+?)(?= and |[,.;]|$)", figure.sentence.text[figure.end :]
    ):
        return figure.sentence.place(figure.end + match.start(1), figure.end + match.end(1))
    before = [name for name in head.names if name.sentence is figure.sentence and name.end < figure.start]
    if not any(name.start for name in before):
        told = (name for name in head.names if name.sentence.paragraph is figure.sentence.paragraph)
        before = [one for one in told if one.place.end < figure.place.start and _is_a_party(one.value, head)] or before
    return before[-1].place if before else None
