"""Payslips and pay stubs, one part for each. Gross pay less deductions being net pay shows all three."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from itertools import chain, combinations, product

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.money import Frequency
from casefacts.domain.pages import Page
from casefacts.extraction.choosing import (
    chances_of,
    contenders,
    labelled,
    likeliest,
    name_of,
    numbered,
    pooled,
    propose,
    said,
    summed,
)
from casefacts.extraction.frequency import frequency_after, frequency_of
from casefacts.extraction.layout.sums import Figure, Working, columns_of, listed_parts, size
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import LIKELY, PAY, POSSIBLE, STATEMENTS, SURE
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.readers.periods import covers_many_periods, pay_dates
from casefacts.extraction.readers.slips import ways_to_cut

_CLAIM = "gross pay less deductions equals net pay"
_THE_YEAR = re.compile(r"^(?!.*(?:period|current|month|week)).*\b(?:y\.?t\.?d|td|to[- ]date|year|cumulative)\b", re.I)
_MOST_TRIED = 6
_MOST_TIMES = 5


class _Slip:
    def __init__(self, paper: Paper) -> None:
        self.paper = paper
        self.roles = labelled(PAY, paper.layout.amounts)
        year = PAY.chances("Year to date > Total to date [£1.00]")
        self.roles |= dict.fromkeys([*filter(_under_the_year, self.roles), *self._larger_twins()], year)
        self.roles |= dict.fromkeys([*self._averaged(), *self._restated()], year)
        self.working = max(self._workings(), key=self._fit, default=None)

    def _larger_twins(self) -> Iterator[Figure]:
        """Of two figures with one label and no heading to tell them apart, the larger is the year's."""
        twins: dict[str, list[Figure]] = defaultdict(list)
        for figure, role in self.roles.items():
            if role.of("gross", "net", "deductions") >= SURE and size(figure):
                twins[name_of(figure).casefold()].append(figure)
        for figures in twins.values():
            headings = {
                figure.labels.column.text
                for figure in figures
                if figure.labels.column and figure.labels.column.cell.left
            }
            if len(headings) < 2 and size(largest := max(figures, key=size)) >= Decimal("1.5") * min(
                map(size, figures)
            ):
                yield largest

    def _averaged(self) -> Iterator[Figure]:
        """In accounts that end each line with the mean of its months, the months are only the mean's working."""
        lines: dict[object, list[Figure]] = defaultdict(list)
        for figure in self.roles:
            lines[figure.labels.beside or figure].append(figure)
        rows = [line for line in lines.values() if len(line) > 2]
        means = [row for row in rows if abs(sum(map(size, row[:-1]), Decimal(0)) / (len(row) - 1) - size(row[-1])) < 1]
        if rows == means and any(len(set(map(size, row))) > 1 for row in rows):
            yield from (figure for row in rows for figure in row[:-1])

    def _restated(self) -> Iterator[Figure]:
        """Where a sentence gives the pay by the month or the week, the other figures of net pay are its working."""
        nets = self.lines("net", least=SURE)
        said = {size(f) for f in nets if f.sentence.is_prose and (frequency_of(f) or Frequency.YEARLY).per_year >= 12}
        if len(said) == 1 and self.paper.kind is Kind.EMPLOYER_LETTER:
            yield from (figure for figure in nets if size(figure) not in said and not frequency_after(figure.place))

    def _net(self, figure: Figure) -> float:
        """A box of net pay often stands under the column of the year's figures, and is not one of them."""
        alone = (
            PAY.chances(f"{name_of(figure)} [{figure.place.text}]")["net"]
            if self.roles[figure].best == "to_date"
            else 0
        )
        return max(self.roles[figure]["net"], 0.9 * alone)

    def _likeliest(self, *roles: str, least: float = POSSIBLE) -> list[Figure]:
        ranked = pooled(chances_of(self.roles, *roles), size)
        return [figure for figure, chance in ranked.items() if chance >= least][:_MOST_TRIED]

    def lines(self, *roles: str, least: float = 0.5) -> list[Figure]:
        """A copy of the slip, or a summary beside it, prints a line a second time."""
        found = (figure for figure, role in self.roles.items() if role.of(*roles) >= least and size(figure))
        return list({(name_of(figure).casefold(), size(figure)): figure for figure in found}.values())

    def _takings(self) -> Iterator[list[Figure]]:
        """Each set of figures that may be all that is taken off."""
        groups = self._likeliest("deductions", "total")
        yield from ([figure] for figure in groups)
        groups += [figure for figure in self._likeliest("deduction") if figure not in groups]
        yield from (list(some) for count in (2, 3) for some in combinations(groups, count))
        for least in (0.5, LIKELY, POSSIBLE):
            lines = self.lines("deduction", least=least)
            yield lines
            yield from ([other for other in lines if other is not one] for one in lines[:12])
        yield from (
            [f for f in column if f in self.lines("deduction", least=POSSIBLE)]
            for column in columns_of(list(self.roles))
        )

    def _workings(self) -> Iterator[Working]:
        wholes = [*self._likeliest("gross", "total"), *self._likeliest("earning", least=LIKELY)[:2]]
        grosses = [*([figure] for figure in wholes), self.lines("earning", "bonus")]
        nets = {figure: self._net(figure) for figure in self.roles}
        nets = {f: chance for f, chance in nets.items() if chance >= SURE or self.roles[f]["to_date"] < SURE}
        by_size: dict[object, Figure] = {size(f): f for f in sorted(nets, key=nets.__getitem__) if size(f)}
        for gross, taken in product(filter(None, grosses), list(self._takings())):
            net = by_size.get(sum(map(size, gross)) - sum(map(size, taken)))
            distinct = net not in (*gross, *taken) and set(gross).isdisjoint(taken)
            if net and distinct and (taken or (nets[net] >= SURE and not self.lines("deduction", "deductions"))):
                yield Working(net, (*((1, f) for f in gross), *((-1, f) for f in taken)))

    def _fit(self, working: Working) -> float:
        def mean(sign: int, *roles: str) -> float:
            chances = [self.roles[figure].of(*roles) for each, figure in working.terms if each == sign]
            return sum(chances) / len(chances) if chances else 0

        gross = max(mean(1, "gross"), 0.6 * mean(1, "total", "earning", "bonus"))
        return 2 * self._net(working.total) + gross + mean(-1, "deduction", "deductions", "total")

    @cached_property
    def proved(self) -> Working | None:
        """Unless another figure is plainly called the net pay."""
        if not self.working or self._fit(self.working) < 1.3:
            return None
        named = {size(figure) for figure in self.lines("net", least=SURE)}
        others = (
            one
            for one in self._workings()
            if size(one.total) != size(self.working.total if self.working else one.total)
        )
        is_tied = any(self._fit(one) > self._fit(self.working) - 0.15 for one in others)
        # A column of net pay has a row for each of several months or plans.
        columns = [f.labels.column for f in {size(f): f for f in self.lines("net", least=SURE)}.values()]
        twice = (column.text for column in columns if column and columns.count(column) > 1)
        is_tied = is_tied or any(PAY.chances(f"{heading} [£1.00]")["net"] >= SURE for heading in twice)
        return None if is_tied or (named and size(self.working.total) not in named) else self.working

    def pay(self) -> list[Proposal]:
        if self.proved:
            return list(self._as_proved(self.proved))
        plain = chances_of(self.roles, "net")
        if max(plain.values(), default=0) < SURE and self.lines("gross", "earning"):
            plain = {f: self._net(f) for f in self.roles if not (f.cell.left and f.cell.left.text[-1].isdigit())}
        named = {
            field: [propose(field, f, chance, f.value.value) for f, chance in contenders(chances).items()]
            for field, chances in ((Field.GROSS_PAY, chances_of(self.roles, "gross")), (Field.NET_PAY, plain))
        }
        tops = [self._likeliest(role, least=SURE)[:1] for role in ("gross", "deductions", "net")]
        beyond = sum(map(size, self.lines("deduction"))) > sum(map(size, tops[1]))
        if all(tops) and tops[2][0].value.value >= 0 and not beyond:
            broken = (summed(Working(tops[2][0], ((1, tops[0][0]), (-1, tops[1][0]))), _CLAIM),)
            return [replace(one, sums=broken) for one in chain.from_iterable(named.values())]
        nets = [one for one in named[Field.NET_PAY] if one.amount] or named[Field.NET_PAY]
        nets = [
            replace(one, doubt="it has a minus, and no sum shows why") if one.amount < 0 and one.chance < 0.9 else one
            for one in nets
        ]
        fitting = (
            one
            for one in named[Field.GROSS_PAY]
            if not nets or nets[0].amount < 0 or nets[0].amount <= one.amount <= _MOST_TIMES * nets[0].amount
        )
        return [*(one for one in fitting if one.chance >= LIKELY), *nets]

    def _as_proved(self, working: Working) -> Iterator[Proposal]:
        sums, net = (summed(working, _CLAIM),), working.total
        earned = [figure for sign, figure in working.terms if sign > 0]
        whole = sum(map(size, earned))
        named = [figure for figure in self._likeliest("gross", least=SURE) if size(figure) <= _MOST_TIMES * size(net)]
        printed = [figure for figure in self.roles if size(figure) == whole and figure is not net]
        gross = max(printed or [f for f in earned if size(f) == whole], key=self._gross, default=None)
        if gross and (not named or gross in named or self.roles[gross].of("gross", "total") >= LIKELY):
            proof = sums if len(earned) == 1 else (summed(Working(gross, tuple((1, f) for f in earned))),)
            yield replace(propose(Field.GROSS_PAY, gross, max(self._gross(gross), LIKELY)), sums=proof)
        elif len(named) == 1:
            yield propose(Field.GROSS_PAY, named[0], self._gross(named[0]))
        doubt = (
            "more than half of the pay is taken off, perhaps as pay already given" if whole > 2 * size(net) else None
        )
        yield replace(propose(Field.NET_PAY, net, max(self._net(net), LIKELY)), sums=sums, doubt=doubt)

    def _gross(self, figure: Figure) -> float:
        return self.roles[figure]["gross"]

    def items(self) -> Iterator[Proposal]:
        working = self.proved
        taken = [figure for sign, figure in working.terms if sign < 0] if working else []
        others = [line for line in self.lines("deduction") if line not in taken]
        is_one_line = taken and self.roles[taken[0]].best == "deduction" and sum(map(size, others)) != size(taken[0])
        itemised = len(taken) > 1 or is_one_line
        sums = (summed(working, _CLAIM),) if working and itemised else ()
        lines = taken if itemised else self.lines("deduction")
        if taken and not itemised:
            column = listed_parts(taken[0], list(self.roles))
            likely = (self.lines("deduction", least=least) for least in (LIKELY, POSSIBLE))
            for found in (others, *likely, column.figures if column else []):
                if (whole := summed(Working(taken[0], tuple((1, line) for line in found)))).holds:
                    lines, sums = found, (whole,)
                    break
        for line in lines if working or self.lines("net", "gross", least=SURE) else ():
            amount = -size(line) if line.after.split()[:1] == ["R"] else size(line)  # A refund.
            proposal = propose(Field.DEDUCTION, line, self.roles[line]["deduction"], amount)
            yield replace(proposal, item=name_of(line), sums=sums)
        for line in self.lines("bonus", least=SURE):
            yield replace(propose(Field.ONE_OFF_PAY, line, self.roles[line]["bonus"]), item=name_of(line))


def _under_the_year(figure: Figure) -> bool:
    """A heading of figures for the year outranks a line's own label."""
    return any(_THE_YEAR.search(heading.text) for heading in (figure.labels.column, figure.labels.section) if heading)


def read(paper: Paper) -> list[Draft]:
    slips: list[tuple[_Slip, list[Proposal]]] = []
    for page in chain.from_iterable(_cut(paper, page) for page in paper.pages):
        slip = _Slip(paper if paper.pages == (page,) else replace(paper, pages=(page,)))
        found = _proposals(slip)
        if slips and not _is_another(slips[-1][1], found):
            earlier, known = slips.pop()
            slip = _Slip(replace(paper, pages=(*earlier.paper.pages, page)))
            found = known if earlier.proved else _proposals(slip)
        slips.append((slip, found))
    return [_draft(slip.paper, found) for slip, found in slips]


def _proposals(slip: _Slip) -> list[Proposal]:
    head = Letterhead(slip.paper)
    named = [(role["employer"], name) for name, role in head.names.items() if name.label and role["employer"] >= SURE]
    named = [each for each in named if head.sort(each[1].value)["organisation"] >= POSSIBLE]
    employer = [propose(Field.EMPLOYER, name, chance) for chance, name in named[:1]]
    employer = employer or [replace(one, field=Field.EMPLOYER) for one in [head.issuer] if one]
    ended = likeliest(said(STATEMENTS, slip.paper.layout), "ended")
    last = [Proposal(Field.INCOME_ENDED, ended.text, ended.span, ended.span)] if ended else []
    pay = slip.pay()
    dates = pay_dates(slip.paper, head, pay)
    if covers_many_periods(dates):
        pay = [replace(one, doubt="it covers more than one pay period") for one in pay]
    return [*pay, *numbered(list(slip.items())), *dates, *employer, *last, *head.proposals()]


def _draft(paper: Paper, proposals: list[Proposal]) -> Draft:
    pages = tuple({page.number: page for page in paper.pages}.values())
    paper = paper if pages == paper.pages else replace(paper, pages=pages)
    if paper.kind is Kind.EMPLOYER_LETTER:
        # A letter gives a rate or a salary more often than what was paid for one period.
        return Draft(paper, [one for one in proposals if one.field is not Field.GROSS_PAY or _is_for_a_period(one)])
    needs = [Field.NET_PAY, Field.PAY_FREQUENCY]
    if re.search("gross|earnings|payments", " ".join(page.text for page in pages), re.IGNORECASE):
        needs.insert(0, Field.GROSS_PAY)
    return Draft(paper, proposals, needs=needs)


def _is_for_a_period(pay: Proposal) -> bool:
    stated = frequency_after(pay.place)
    return bool(pay.sums or (stated and stated[0].per_year >= 12))


def _cut(paper: Paper, page: Page) -> Sequence[Page]:
    """The slips that share a page, each as a copy of the page with the other slips' lines left blank."""

    def is_a_slip(piece: Page) -> bool:
        slip = _Slip(replace(paper, pages=(piece,)))
        return bool(slip.paper.dates and slip.lines("net", least=SURE) and slip.lines("gross", "deduction", least=SURE))

    return next((pieces for pieces in ways_to_cut(page) if all(map(is_a_slip, pieces))), [page])


def _is_another(earlier: Sequence[Proposal], later: Sequence[Proposal]) -> bool:
    """A second sheet or a tear-off cheque repeats the first one's date and net pay, or has none."""
    for field in (Field.PAY_DATE, Field.PERIOD_END, Field.NET_PAY):
        one, other = ({p.value for p in each if p.field is field and p.chance >= LIKELY} for each in (earlier, later))
        if one and other and not one & other:
            return True
    return False
