"""Whom a paper is about, who sent it, when, and under what numbers.

A wrong holder flags a paper as someone else's, so nothing is offered here that would be a guess.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import takewhile
from statistics import median

from casefacts.domain.documents import DEMANDS, Kind
from casefacts.domain.facts import Field
from casefacts.domain.names import same_person
from casefacts.domain.pages import Origin, Span
from casefacts.extraction import vocabulary
from casefacts.extraction.choosing import labelled, propose
from casefacts.extraction.dates import PrintedDate
from casefacts.extraction.layout import shapes
from casefacts.extraction.layout.candidates import Candidate, Layout
from casefacts.extraction.layout.cells import Cell
from casefacts.extraction.layout.shapes import GREETING
from casefacts.extraction.meaning import DATES, HEADINGS, LIKELY, NAMES, POSSIBLE, REFERENCES, SURE, common_words
from casefacts.extraction.proposals import Paper, Proposal
from casefacts.learning import Chances, tokens

_HOST = re.compile(r"(?:@|www\.)([a-z0-9]+)\.")
_A_COMPANY = re.compile(r"(?i)\b(?:ltd|limited|plc|llp|llc|inc|council)$")
_CARE_OF = re.compile(r"(?i)c/o|(?:in )?care of|fao|attn|for the attention")
_OURS = ("account", "original", "case")
_TOP_ROWS = 16
_ADDRESS_LINES = 6
_LOGO_ROWS = 5
_LARGE = 1.25
_UNFAMILIAR = 0.4
_OWN_ACCOUNTS = (Kind.BANK_STATEMENT, Kind.SAVINGS_STATEMENT)


class Letterhead:
    """`layout` may cover less than the paper: a statement's rows name people and numbers that are not its own."""

    def __init__(self, paper: Paper, layout: Layout | None = None) -> None:
        self._paper, self._layout = paper, layout or paper.layout
        self._cells = [cell for cell in self._layout.cells if cell.span.page is paper.pages[0]]
        self._sorts: dict[str, Chances] = {}
        self._body = next((cell.row for cell in self._cells if GREETING.match(cell.text)), None)
        filled = sorted({cell.row for cell in self._cells})
        self._top = filled[min(_TOP_ROWS, len(filled) - 1)] if filled else 0

    def proposals(self) -> list[Proposal]:
        return [*self.people(), *filter(None, [self.issuer, self.date]), *self.references]

    def people(self) -> Iterator[Proposal]:
        taken: list[Cell] = []
        # Nobody demands money of themselves: a private lender's name has passed for the reader's.
        reader, writer = (str(one.value) if one else "" for one in (self.holder, self.issuer))
        by_a_person = writer and self.sort(writer)["person"] >= 0.5 and same_person(reader, writer)
        alike = by_a_person or reader == writer or reader.split()[:1] == writer.split()[-1:]
        holder = None if alike and self._paper.kind in DEMANDS else self.holder
        for person, field in ((holder, Field.HOLDER_ADDRESS), (self.issuer, Field.ISSUER_ADDRESS)):
            cell = next((cell for cell in self._cells if person and cell.span.holds(person.place)), None)
            # A sender with no address of its own may stand just above the reader's.
            if cell and (lines := self._address_under(cell)) and lines[-1] not in taken:
                taken = lines
                text = ", ".join(line.text.rstrip(",") for line in lines)
                yield Proposal(field, text, lines[0].span, lines[0].span)
        yield from filter(None, [holder])
        yield from self._joint_holders()
        for found in self._layout.references:
            if shapes.NI_NUMBER.fullmatch(found.value):
                yield _copied(Field.NI_NUMBER, found)
        for date, chances in self.dates.items():
            if chances["birth"] >= SURE:
                yield from self.dated(Field.DATE_OF_BIRTH, date, chances["birth"])

    def sort(self, text: str) -> Chances:
        """Whether words are a person's name, an organisation's, a department, an address or a title."""
        if text not in self._sorts:
            self._sorts[text] = HEADINGS.chances(text)
        return self._sorts[text]

    @cached_property
    def names(self) -> dict[Candidate[str], Chances]:
        return labelled(NAMES, self._layout.names)

    @cached_property
    def dates(self) -> dict[Candidate[PrintedDate], Chances]:
        dates = self._layout.dates
        return labelled(DATES, (date for date in dates if not _is_a_sort_code(date)))

    def dated(self, field: Field, date: Candidate[PrintedDate], chance: float) -> list[Proposal]:
        return [propose(field, date, chance, day) for day in date.value.readings(self._paper.date_order)]

    @cached_property
    def holder(self) -> Proposal | None:
        first = [name for name in self.names if name.place.page is self._paper.pages[0]]
        greeted = next((name for name in first if GREETING.fullmatch(name.before.strip(" ,"))), None)
        called = set(tokens(greeted.value)[-1:]) if greeted and self.sort(greeted.value)["title"] < SURE else set()
        scores = {name: self._as_holder(name, bool(called & set(tokens(name.value)))) for name in first}
        best = max(scores, key=scores.__getitem__, default=None)
        return _copied(Field.HOLDER, best) if best and scores[best] >= 1 else None

    @cached_property
    def _signer(self) -> Candidate[str] | None:
        """The person whose name closes a letter."""
        for name in reversed(list(self.names)):
            above = len(self._prose_above(name))
            is_last = above > 1 and len(self._prose) - above < 2 and not name.sentence.is_prose
            if (
                is_last
                and name.cell.text.partition(" (")[0].endswith(name.value)
                and self.sort(name.value)["person"] >= 0.5
            ):
                labelled_so = self._label_of(name).endswith(":") or name.cell.left or self._address_under(name.cell)
                return None if labelled_so else name
        return None

    @cached_property
    def _prose(self) -> list[int]:
        """The row of each sentence of running text on the first page."""
        first = self._paper.pages[0]
        return [one.cell.row for one in self._layout.sentences if one.is_prose and one.span.page is first]

    def _prose_above(self, name: Candidate[str]) -> list[int]:
        return [row for row in self._prose if row < name.cell.row]

    def _joint_holders(self) -> Iterator[Proposal]:
        """A second person on the line above or below the first."""
        cell = next((cell for cell in self._cells if self.holder and self.holder.place == cell.span), None)
        for near in (cell.above, cell.below) if cell else ():
            is_a_name = near and " " in near.text and not _CARE_OF.match(near.text)
            if near and is_a_name and self.sort(near.text)["person"] >= 0.8 and cell and cell.gap_to(near) < 1:
                yield Proposal(Field.HOLDER, near.text, near.span, near.span, item="joint")

    def _as_holder(self, name: Candidate[str], greeted: bool) -> float:
        sort, cell = self.sort(name.value), name.cell
        role, label = self.names[name], self._label_of(name)
        if label.endswith(":") and role["addressee"] >= 0.98 and sort.best == "title":
            sort = Chances(person=SURE)  # A name may be made of everyday words.
        if " " not in name.value or sort["person"] < POSSIBLE * (not greeted) or _opens_a_clause(name):
            return 0
        address = self._address_under(cell) if cell.text == name.value else []
        if address and cell.row and _is_a_strangers_home(name.value, address):
            sort = Chances(person=max(sort["person"], _UNFAMILIAR))
        if (sort["person"] < LIKELY and not greeted) or self._signs(name):
            return 0
        addressed = bool(address)
        if greeted and self._paper.kind is Kind.BUDGET_SHEET and GREETING.fullmatch(name.before.strip(" ,")):
            return 0  # A budget is written to the adviser.
        in_the_head = cell.row <= min(self._body or self._top, self._top)
        if cell.text.startswith(name.value) and shapes.STREET_FOLLOWS.match(cell.text, len(name.value)):
            addressed, label = True, ""  # the whole address on one line
        if label and (label.endswith(":") or not (addressed and in_the_head)):
            is_a_line = cell.right is not None and bool(re.fullmatch(r"[£$]?[0-9,]+\.[0-9]{2}", cell.right.text))
            weight = 0 if is_a_line else 2.5 if in_the_head else 1.6
            return sort["person"] * role["addressee"] * weight + greeted * (1 + addressed)
        if not (addressed or greeted) and (name.sentence.is_prose or len(self._prose_above(name)) > 1):
            return 0
        if not in_the_head:
            return sort["person"] * 0.6 + greeted + addressed * 0.5 * (self._body is None)
        return sort["person"] * ((1.2 if cell.row else 1.05) + 1.5 * addressed) + greeted * (2 + addressed)

    def _signs(self, name: Candidate[str]) -> bool:
        """A private letter is headed or ended by its writer's name, and greets somebody else."""
        greeting = tokens(self._paper.pages[0].lines[self._body].text) if self._body is not None else []
        if " " not in name.value or not greeting or not set(tokens(name.value)).isdisjoint(greeting):
            return False
        heads = not name.cell.row and self.sort(name.value)["person"] >= SURE and greeting[-1] not in common_words()
        return heads or any(cell.text.rstrip(" .x") == name.value.split()[0] for cell in self._cells[-3:])

    def _label_of(self, found: Candidate[str] | Candidate[PrintedDate]) -> str:
        """The words before it, unless they are only another line of the heading."""
        own, beside = found.sentence.text[: found.start].strip(), found.labels.beside
        if own or not beside:
            return own
        is_a_label = beside.text.endswith(":") or (
            self.sort(beside.text)["title"] >= 0.5 and not beside.text[-1].isdigit()
        )
        near = beside.cell.row == found.cell.row or beside.cell.height < 1.1 * found.cell.height
        is_a_marking = re.search(r"(?i)private|confidential", beside.text)
        return beside.text if is_a_label and near and not is_a_marking else ""

    def _address_under(self, cell: Cell) -> list[Cell]:
        lines: list[Cell] = []
        for line in cell.toward("below", _ADDRESS_LINES):
            if len(line.text) > 90 or (self.sort(line.text)["title"] >= SURE and not shapes.has_postal_code(line.text)):
                break
            if lines or self.sort(line.text)["address"] >= LIKELY or shapes.has_postal_code(line.text):
                lines.append(line)
            elif line is not cell.below:
                break
            if shapes.has_postal_code(line.text):
                return lines
        return lines if lines and lines[0] is cell.below and self.sort(lines[0].text)["address"] >= SURE else []

    @cached_property
    def issuer(self) -> Proposal | None:
        if self._paper.pages[0].origin is Origin.CELLS:
            return None
        usual = median([cell.height for cell in self._cells] or [1])
        mentions = Counter(name.value.casefold().split()[0] for name in self.names)
        scores = {name: self._as_issuer(name, usual, mentions) + self._signs(name) for name in self.names}
        scores |= {logo: self._as_a_logo(logo, usual) for logo in self._logos(usual)}
        hosts = " ".join(_HOST.findall(self._paper.pages[0].text.casefold()))
        for name in (name for name in scores if not name.sentence.is_prose and name.cell.row <= self._top):
            scores[name] += len(bare := _bare(name.value).casefold()) > 3 and bare in hosts.split()
        best = max(scores, key=scores.__getitem__, default=None)
        if not best or scores[best] < 1:
            return _copied(Field.ISSUER, self._signer) if self._signer and self._paper.kind in DEMANDS else None
        # A logo may give one word of a name that is printed whole elsewhere.
        longer = (name for name in self.names if name.value.casefold().startswith(f"{best.value.casefold()} "))
        whole = [name for name in longer if " " not in best.value and _A_COMPANY.search(name.value)]
        return _copied(Field.ISSUER, max(whole, key=scores.__getitem__, default=best))

    def _logos(self, usual: float) -> Iterator[Candidate[str]]:
        """Large words above the addressee, in whatever case and over however many lines."""
        heads_its_line = self.holder and self.holder.place.start == self.holder.place.line.start
        addressee = self.holder.place.row if self.holder and heads_its_line else _LOGO_ROWS + 1
        last = min(addressee - 1, self._body or _LOGO_ROWS, _LOGO_ROWS)
        large = {cell for cell in self._cells if cell.row <= last and cell.height > _LARGE * usual}
        for logo in self._layout.shaped(lambda text: [(0, len(text.rstrip(".")))] * (text.count(" ") < 7)):
            cell = logo.cell
            if cell in large and re.search(r"[^\W\d]{2}", logo.value) and not vocabulary.A_TITLE.search(logo.value):
                more = list(takewhile(partial(_goes_on, cell), logo.sentence.paragraph.cells[-1].toward("below", 2)))
                text = " ".join([logo.value, *(line.text for line in more)])
                if not (cell.above and _goes_on(cell.above, cell)):
                    end = more[-1].span.end if more else logo.place.end
                    yield replace(logo, value=text, place=Span(logo.place.page, logo.place.start, end))

    def _as_a_logo(self, logo: Candidate[str], usual: float) -> float:
        """A brand is often an everyday word, so only several words can be plainly something else."""
        sort = self.sort(logo.value)
        plainly = sort["title"] ** 8 if " " in logo.value else 0
        return (1.4 + 0.1 * min(logo.cell.height / usual, 3)) * (1 - plainly) + sort["organisation"]

    def _as_issuer(self, name: Candidate[str], usual: float, mentions: Counter[str]) -> float:
        sort, role, cell = self.sort(name.value), self.names[name], name.cell
        if self.holder and name.value.casefold() == str(self.holder.value).casefold():
            return 0
        again = 0.25 * min(mentions[name.value.casefold().split()[0]] - 1, 2) * (1 - sort.of("title", "address"))
        if self._label_of(name) or name.sentence.is_prose:
            return (
                max(sort["organisation"], 0.8 * (role["sender"] >= 0.9)) * (1.3 * role["sender"] + 0.5 * role["agent"])
                + again
            )
        if cell.row > min(self._body or self._top, self._top) or cell.span.page is not self._paper.pages[0]:
            return 0.85 * sort["organisation"] + again
        large = min(cell.height / usual - 1, 0.6) if cell.height > 1.2 * usual else 0
        first = 0.45 * (cell.row <= self._cells[0].row + (large > 0))
        return 1.1 * sort["organisation"] + 0.3 * sort["person"] + (large + first) * (1 - sort["title"] / 1.5) + again

    @cached_property
    def date(self) -> Proposal | None:
        """One that is labelled as the paper's own, or else that stands by itself in the heading."""
        scores = {}
        for date, chances in self.dates.items():
            if date.value.year and date.place.page is self._paper.pages[0]:
                alone = not self._label_of(date) and not any(map(str.isalpha, date.sentence.text[date.end :]))
                in_a_row = any(re.search(r"[0-9]\.[0-9]{2}\b(?!\.)", cell.text) for cell in date.cell.toward("right"))
                dateline = alone and date.cell.row <= (self._body or self._top) + 1
                own = chances.of("issued", *["balance"] * (chances["issued"] >= LIKELY))
                scores[date] = 0 if in_a_row and date.start == 0 else 0.7 if dateline else own
        best = max(scores, key=lambda date: (scores[date] >= SURE, -date.cell.row // 8, scores[date]), default=None)
        if not best or scores[best] < SURE:
            return None
        found = self.dated(Field.DOCUMENT_DATE, best, scores[best])
        return replace(found[0], label=found[0].label or best.place) if found else None

    @cached_property
    def references(self) -> list[Proposal]:
        """Those of the account, each with whose it is as its role. A number of the payee's is left out."""
        roles = labelled(REFERENCES, (one for one in self._layout.references if not _is_a_sort_code(one)))
        own = self._paper.kind in _OWN_ACCOUNTS
        found: dict[str, Proposal] = {}
        payees = {_bare(one.value) for one, role in roles.items() if not own and self._is_the_payees(one, role)}
        payees -= {
            _bare(one.value)
            for one, role in roles.items()
            if role["account"] >= 0.7 and one.cell.row <= self._top and not self._is_the_payees(one, role)
        }
        best = max((role.of(*_OURS) for one, role in roles.items() if _bare(one.value) not in payees), default=0)
        least = min(SURE, max(best, LIKELY))
        for one, role in roles.items():
            ours = role.of(*_OURS) + own * role["payee"]
            personal = shapes.NI_NUMBER.fullmatch(one.value) or (role["person"] >= SURE and not own)
            if personal and sum(map(str.isdigit, one.value)) <= 4:
                continue  # The end of the client's own card.
            label = one.label or (one.place if one.value.startswith("ending") else None)
            if label and _bare(one.value) not in payees and (ours >= least or personal):
                whose = "person" if personal else "account" if own else role.among(_OURS).best
                item = " ".join(label.text.split()[-4:]).strip(" :.#").casefold()
                taken = any(other.item == item for other in found.values())
                proposal = replace(_copied(Field.REFERENCE, one), label=label, role=whose)
                found.setdefault(_bare(one.value), replace(proposal, item=f"{item} {len(found)}" if taken else item))
        return list(found.values())

    def _is_the_payees(self, number: Candidate[str], role: Chances) -> bool:
        """An account number beside a sort code is one to pay into, unless it heads a letter about that account."""
        if not re.fullmatch(r"[0-9]{8}|[0-9]{4} [0-9]{4}", number.value) or "ref" in number.before[-20:].casefold():
            return role["payee"] >= SURE
        row, page = number.cell.row, number.place.page
        beside = any(shapes.SORT_CODE.search(line.text) for line in page.lines[max(row - 1, 0) : row + 2])
        below_the_head = row > (self._body or self._top) or page.number > 1
        to_pay = any(re.search(r"(?i)\bpay\b", line.text) for line in page.lines[max(row - 3, 0) : row + 1])
        return role["payee"] >= SURE or (beside and (below_the_head or to_pay))


def find_letterhead(paper: Paper, rows: int | None = None) -> list[Proposal]:
    """From the whole paper, or from only so many rows of its first page."""
    return Letterhead(paper, None if rows is None else Layout(paper.pages[:1], rows)).proposals()


def _opens_a_clause(name: Candidate[str]) -> bool:
    """In "D. Grass will be cut", the letter is no initial."""
    return not name.start and name.sentence.is_prose and bool(re.fullmatch(r"[A-Z]\. \w+", name.value))


def _is_a_strangers_home(name: str, address: Sequence[Cell]) -> bool:
    """Unfamiliar words may name a firm, but under the letterhead and above a US street they are the addressee."""
    is_unfamiliar = common_words().isdisjoint(tokens(name)) and not _A_COMPANY.search(name)
    return is_unfamiliar and bool(shapes.ZIP_CODE.search(address[-1].text))


def _goes_on(line: Cell, below: Cell) -> bool:
    return abs(below.height / line.height - 1) < 0.03 and not vocabulary.A_TITLE.search(f"{line.text} {below.text}")


def _copied(field: Field, found: Candidate[str]) -> Proposal:
    return Proposal(field, found.value, found.place, found.place)


def _bare(reference: Sequence[str]) -> str:
    return "".join(filter(str.isalnum, reference))


def _is_a_sort_code(found: Candidate[str] | Candidate[PrintedDate]) -> bool:
    """It has the shape of a date."""
    return bool(shapes.SORT_CODE.fullmatch(found.place.text)) and "date" not in found.before.casefold()
