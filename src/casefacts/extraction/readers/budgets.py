"""Budgets and lists of what a client owns. A line is shown by its words, by its neighbours and by the total of it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import groupby, pairwise

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.money import ZERO, Frequency, monthly
from casefacts.extraction.choosing import labelled, name_of, numbered, propose, summed
from casefacts.extraction.frequency import frequencies_in, frequency_of
from casefacts.extraction.layout.sums import Figure, Working, columns_of, size, workings
from casefacts.extraction.layout.tables import is_wordy
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import BUDGET, LIKELY, SURE
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.readers import lists, possessions
from casefacts.extraction.readers.budget_lines import figures_of, one_for_each_line, usual_frequency
from casefacts.learning import Chances, tokens

_SIDES = {
    "income": ("income", "partner_income", "total_income"),
    "spending": ("spending", "repayment", "saving", "subtotal", "total_spending"),
    "debt": ("debt",),
    "asset": ("vehicle", "savings", "asset", "total_assets"),
}
_TOTALS = ("total_income", "subtotal", "total_spending", "total", "total_assets")
_LINES = {"income": Field.INCOME, "spending": Field.SPENDING}
_WHOLES = {"income": Field.TOTAL_INCOME, "spending": Field.TOTAL_SPENDING, "asset": Field.TOTAL_ASSETS}
_OWNED = {"vehicle": Field.VEHICLE_VALUE, "savings": Field.SAVINGS, "asset": Field.OTHER_ASSET}
_HELD = {
    **dict.fromkeys(("income", "spending"), "asset"),
    **dict.fromkeys(("total_income", "total_spending"), "total_assets"),
    "saving": "savings",
    "repayment": "debt",
}
_SHARE = re.compile(r"(?i:share)\b[^\t\n%]{0,30}?[\s:]([0-9]{1,3}(?:\.[0-9]+)?) ?%")
_USUAL = dict.fromkeys((*_LINES.values(), Field.TOTAL_INCOME, Field.TOTAL_SPENDING), Frequency.MONTHLY)
_FOOD = re.compile(r"(?i)food|grocer|shopping|housekeeping")
_OWN = ("my", "mine", "me", "client", "average", "typical")
_PLAIN = 0.95
_A_TABLE = 4
_MOST_LINES = 300
_LEAST_A_MONTH = 550


class _Sheet:
    def __init__(self, paper: Paper, holder: str) -> None:
        self.paper = paper
        every = labelled(BUDGET, figures_of(paper))
        if paper.kind is Kind.ASSET_LIST and not any(frequencies_in(page.text) for page in paper.pages):
            every = {figure: _as_held(role) for figure, role in every.items()}
        self._found = [*workings(list(every), signed=False), *_lone_lines(list(every))]
        down = [working for working in self._found if working.total.cell.row != working.figures[0].cell.row]
        added = {figure for working in down for figure in (working.total, *working.figures)}
        self._lines = one_for_each_line(list(every), added, {*_OWN, *tokens(holder)})
        self.roles = {figure: every[line.named_by or figure] for figure, line in self._lines.items()}
        self._sums = [one for one in self._found if self._is_a_sum(one)]
        self._totals = {working.total: working for working in self._sums}
        self._within = {figure: working for working in self._sums for figure in working.figures}
        self.sides = self._sides()
        for working in [one for side in _LINES for one in self._summed_elsewhere(side)]:
            self._totals[working.total] = working
            self._within |= dict.fromkeys(working.figures, working)
            self._sums.append(working)
        self.sides = self._sides()
        self.roles |= dict.fromkeys(list(self._left_over()), BUDGET.chances("Left over each month [£1.00]"))

    def _left_over(self) -> Iterator[Figure]:
        """A figure outside every sum that is the income less the spending, whatever it is called."""
        earned = {size(figure) for figure in self.roles if self.side(figure) == "income"}
        spent = [size(total) for total in self.totals("spending") if total not in self._within]
        gaps = {abs(income - spending) for income in earned for spending in spent}
        yield from (f for f in self.roles if size(f) in gaps and f not in self._within and f not in self._totals)

    def _summed_elsewhere(self, side: str) -> Iterator[Working]:
        """A total in a panel of its own, which all the listed lines of a side come to, or all its groups."""
        groups = [total for total in self.totals(side) if total in self._totals and total not in self._within]
        lines = groups or [figure for figure in self.lines(side) if figure.stands_alone]
        for total in self.roles if self._within.keys().isdisjoint(lines) else ():
            terms = [line for line in lines if line is not total]
            is_another_line = self.roles[total].of("income", "spending", "debt") >= _PLAIN and self.side(total) != side
            if (
                not is_another_line
                and len(terms) > (1 if size(total) % 1 else 2)
                and sum(map(size, terms)) == size(total)
            ):
                yield Working(total, tuple((1, line) for line in terms))
                return

    def _is_a_sum(self, working: Working) -> bool:
        """Round figures add up by chance, so the words must allow that the last is a total."""
        if any(figure not in self.roles for figure in (working.total, *working.figures)):
            return False
        total = self.roles[working.total].of(*_TOTALS)
        has_pence = size(working.total) % 1 and sum(bool(size(figure) % 1) for figure in working.figures) > 1
        # A budget may break even.
        is_income = self.roles[working.total]["income"] >= _PLAIN and not (
            has_pence and working.total.sentence.is_prose
        )
        taken = ("surplus", *["total_spending"] * (self.roles[working.total].best == "total_income"))
        left_over = is_income or any(self.roles[figure].of(*taken) >= SURE for figure in working.figures)
        is_long = len(working.terms) > 4 or any(one.total in working.figures for one in self._found)
        is_long = is_long and working.figures[-1].place.start < working.total.place.start
        heads = all(_indent(figure) > _indent(working.total) + 0.005 for figure in working.figures)
        heads = heads or _heads_its_group(working, self._found)
        return not left_over and bool(total >= LIKELY or heads or has_pence or _says_total(working.total) or is_long)

    def _sides(self) -> dict[Figure, dict[str, float]]:
        """The lines of one sum are on one side, and an unfamiliar line is on that of the lines around it."""
        own = {f: {side: role.of(*roles) + 0.01 for side, roles in _SIDES.items()} for f, role in self.roles.items()}
        if 2 * sum(figure.value.value < 0 for figure in own) > len(own):
            # Where what goes out has a minus, a line without one comes in.
            own |= {
                f: own[f] | {"income": 4 + own[f]["income"]} for f in own if f.value.value > 0 and not _says_total(f)
            }
        sides = dict(own)
        sentences = (list(run) for one, run in groupby(self.roles, lambda figure: figure.sentence) if one.is_prose)
        for column in (*columns_of(list(self.roles)), *(run for run in sentences if len(run) >= _A_TABLE)):
            for _, run in groupby(column, key=lambda figure: figure.labels.section):
                lines = list(run)
                for at, figure in enumerate(lines):
                    near = [other for other in lines[max(at - 2, 0) : at + 3] if other is not figure]
                    around = {side: sum(own[other][side] for other in near) + 0.6 for side in _SIDES}
                    sides[figure] = _shares({side: own[figure][side] * around[side] for side in _SIDES})
        for working in self._sums:
            members = [working.total, *self._leaves(working)]
            # A total that names its side speaks for all its lines, unless each of them denies it.
            named = max(_SIDES, key=own[working.total].__getitem__)
            denied = all(own[line][named] < 0.1 and max(own[line].values()) >= 0.9 for line in members[1:])
            voters = [working.total] if own[working.total][named] >= 0.9 and not denied else members
            vote = {side: sum(own[figure][side] for figure in voters) ** 2 for side in _SIDES}
            # A bare total speaks for no side, so a line that is plainly of another stays there.
            won = max(vote, key=vote.__getitem__)
            apart = [f for f in voters[1:] if own[f]["income"] >= 0.98 and won != "income"]
            sides |= {figure: _shares(vote) for figure in (*members, *working.figures) if figure not in apart}
        return {figure: _shares(shares) for figure, shares in sides.items()}

    def _leaves(self, working: Working) -> Iterator[Figure]:
        for figure in working.figures:
            yield from self._leaves(self._totals[figure]) if figure in self._totals else [figure]

    def side(self, figure: Figure) -> str:
        return max(self.sides[figure], key=self.sides[figure].__getitem__)

    def is_a_total(self, figure: Figure) -> bool:
        role = self.roles[figure]
        # In running text, the only sum for a group of costs is their line.
        is_a_group = role.best == "subtotal" and figure.sentence.is_prose
        unproved = figure not in self._within and role.of(*_TOTALS) >= 0.5 and not is_a_group
        return figure in self._totals or unproved or _says_total(figure)

    def lines(self, side: str) -> list[Figure]:
        found = (figure for figure in self.roles if self.side(figure) == side and not self.is_a_total(figure))
        return [f for f in found if size(f) and (f in self._within or self.roles[f].of("surplus", "other") < 0.5)]

    def totals(self, side: str) -> list[Figure]:
        return [
            f for f in self.roles if self.side(f) == side and self.is_a_total(f) and self.roles[f]["surplus"] < SURE
        ]

    def proposals(self, side: str) -> Iterator[Proposal]:
        lines, totals = self.lines(side), self.totals(side)
        proved = [total for total in totals if total in self._totals]
        whole = max(proved, key=size, default=None)
        if whole and any(line in self._within for line in lines):
            # A note or a summary repeats a line that the total already holds.
            held = {size(figure) for figure in (*self._within, *totals)}
            lines = [line for line in lines if line in self._within or size(line) not in held]
        if sum(line.stands_alone for line in lines) >= _A_TABLE:
            # Running text beside a table is advice or an example, unless no total shows the table to be whole.
            lines = [f for f in lines if f.stands_alone or (not whole and self.roles[f].of(*_SIDES[side]) >= 0.9)]
        yield from numbered([self._line(figure, side) for figure in lines])
        added = sum(map(size, lines))
        named = [total for total in totals if self.roles[total]["subtotal"] < SURE and total not in self._within]
        named = [total for total in named if not whole or total.stands_alone or total in self._totals]
        for total in sorted(named or totals * (not lines), key=lambda f: (size(f) == added, size(f)))[-1:]:
            apart = any(other not in self._within and size(other) != size(total) for other in proved)
            if total in self._totals and (apart or len({self._often(line, side) for line in lines}) > 1):
                return  # It is the total of one group or one column.
            sums = (summed(self._totals[total]),) if total in self._totals else ()
            chance = self.sides[total][side] * (1 if sums else min(1.5 * self.roles[total].of(*_TOTALS), 1))
            whole_line = propose(_WHOLES[side], total, chance)
            yield replace(whole_line, sums=sums, frequency=self._often(total, side), doubt=self._doubt(total))

    def _line(self, figure: Figure, side: str) -> Proposal:
        role = self.roles[figure].among([one for one in _SIDES[side] if one not in _TOTALS])
        sums = (summed(self._within[figure]),) if figure in self._within else ()
        chance = self.sides[figure][side] * (1 if sums else 1 - self.roles[figure].of("surplus", "other", *_TOTALS))
        if side == "income" and figure.sentence.is_prose and not sums:
            chance **= 2  # Running text about pay also names what is taken from it.
        is_a_pension = side == "asset" and figure.sentence.is_prose and "pension" in figure.before
        proposal = propose(_LINES.get(side) or _OWNED[role.best], figure, chance)
        named = _stops(figure, role) if side == "spending" else None
        named = named or (role.best if role[role.best] >= SURE else None)
        return replace(
            proposal,
            item="Pension" if is_a_pension else name_of(figure),
            sums=sums,
            frequency=self._often(figure, side),
            role=named if chance >= SURE or sums else None,
            doubt=self._doubt(figure),
        )

    def _doubt(self, figure: Figure) -> str | None:
        return "its line has several columns" if self._lines[figure].is_unclear else None

    def _often(self, figure: Figure, side: str) -> Frequency | None:
        """The terms of a sum are for the period that their total names, whatever their labels mention."""
        if side not in _LINES:
            return None
        own = self._lines[figure].often
        while figure in self._within:
            figure = self._within[figure].total
        members = self._totals[figure].figures if figure in self._totals else []
        named = {self._lines[one].often or frequency_of(one) for one in members}
        alike = named.pop() if len(named) == 1 else None
        stated = self._lines[figure].often or frequency_of(figure)
        return stated or own or alike or usual_frequency(self.paper, figure)


def _as_held(role: Chances) -> Chances:
    """On a list of possessions where nothing is said to recur, a thing's name stands for its worth and not its cost."""
    held = Chances({label: 0.02 * chance for label, chance in role.items()})
    for label, chance in role.items():
        held[_HELD.get(label, label)] += 0.98 * chance
    return held


def _heads_its_group(working: Working, others: Sequence[Working]) -> bool:
    """It bears the name of its lines' heading, or is one of several that each stand over their lines, end to end."""
    if all(f.labels.section and f.labels.section.text == name_of(working.total) for f in working.figures):
        return True
    over = [one for one in others if one.total.cell.below is one.figures[0].cell]
    pairs = (pair for other in over if working in over for pair in ((working, other), (other, working)))
    return any(upper.figures[-1].cell.below is lower.total.cell for upper, lower in pairs)


def _stops(figure: Figure, role: Chances) -> str | None:
    """Whether it is a repayment or saving, by its own words or by a heading that gathers only those, or may be."""
    headings = (one.text for one in (figure.labels.section, figure.labels.column) if one)
    for chances in (role, *(BUDGET.chances(f"{text} [£1.00]") for text in headings)):
        if chances.of("repayment", "saving") >= 0.85:
            return chances.among(("repayment", "saving")).best
    return "may_stop" if role.of("repayment", "saving") >= 0.35 else None


def _says_total(figure: Figure) -> bool:
    return "total" in name_of(figure).casefold()


def _lone_lines(figures: Sequence[Figure]) -> Iterator[Working]:
    """A section of one line, which its total repeats."""
    for column in columns_of(figures):
        for line, total in pairwise(column):
            if (
                size(line) == size(total) > 0
                and (_says_total(total) or _repeats(line, total))
                and not _says_total(line)
            ):
                yield Working(total, ((1, line),))


def _repeats(line: Figure, total: Figure) -> bool:
    """To the penny, in words that name no income or cost."""
    role = BUDGET.chances(total.wording)
    return bool(size(total) % 1) and line.cell.below is total.cell and (role.best in _TOTALS or role[role.best] < SURE)


def _indent(figure: Figure) -> float:
    return (figure.cell.left or figure.cell).box.left


def _shares(weights: dict[str, float]) -> dict[str, float]:
    return {side: weight / sum(weights.values()) for side, weight in weights.items()}


def _by_month(lines: Iterable[Proposal]) -> Decimal:
    return sum((monthly(one.amount, one.frequency or Frequency.MONTHLY) for one in lines), ZERO)


def _period_is_in_doubt(proposals: Sequence[Proposal]) -> bool:
    """A budget is monthly unless it says otherwise, or is too small for a month."""
    spent = [one for one in proposals if one.field is Field.SPENDING]
    if any(one.frequency for one in proposals):
        return len(spent) > _A_TABLE and _by_month(spent) < _LEAST_A_MONTH / 2
    return bool(spent) and _by_month(spent) < _LEAST_A_MONTH


def _misses_its_surplus(sheet: _Sheet, proposals: Sequence[Proposal]) -> bool:
    """The last check on spending that no total answers for."""
    left = [
        monthly(size(f), frequency_of(f) or Frequency.MONTHLY)
        for f, role in sheet.roles.items()
        if role["surplus"] >= SURE
    ]
    spent = [one for one in proposals if one.field is Field.SPENDING]
    if not left or any(one.field is Field.TOTAL_SPENDING for one in proposals):
        return False

    lines, whole = ([one for one in proposals if one.field is each] for each in (Field.INCOME, Field.TOTAL_INCOME))
    earned = _by_month(lines or whole)
    needs = (one for one in spent if one.role not in ("repayment", "saving", "may_stop"))
    outgoings = (_by_month(spent), _by_month(needs))
    return not any(abs(abs(earned - each) - stated) < 1 for each in outgoings for stated in left)


def _unfinished(paper: Paper, proposals: Sequence[Proposal]) -> list[str]:
    """With no total, a cost that is said not to be known, or food left blank, leaves the spending open."""
    fields = {one.field for one in proposals}
    if Field.SPENDING not in fields or Field.TOTAL_SPENDING in fields:
        return []
    fed = any(_FOOD.search(one.item or "") for one in proposals)
    for row in (row for rows in paper.layout.rows.values() for row in rows if row):
        label, rest = row[0].text, " ".join(cell.text for cell in row[1:])
        is_open = lists.NOT_KNOWN.search(rest) or (_FOOD.match(label) and not (fed or is_wordy(rest)))
        is_a_cost = label.count(" ") < 5 and BUDGET.chances(f"{label} [£1.00]")["spending"] >= SURE
        if is_open and is_a_cost and not re.search("[0-9]", label + rest):
            return [f"It gives no amount for “{label}”."]
    return []


def read(paper: Paper) -> list[Draft]:
    if len(paper.layout.numbers) > _MOST_LINES:
        return []
    head = Letterhead(paper)
    sheet = _Sheet(paper, str(head.holder.value) if head.holder else "")
    people = [one for one in head.proposals() if one.field not in (Field.ISSUER, Field.ISSUER_ADDRESS, Field.REFERENCE)]
    proposals = possessions.with_its_use([one for side in _WHOLES for one in sheet.proposals(side)], paper)
    for page in paper.pages:
        shares = page.whole.find(_SHARE, 1)
        proposals += (Proposal(Field.HOUSEHOLD_SHARE, place.text, place, place.line) for place in shares)
    owed = [*sheet.lines("debt"), *sheet.totals("debt")]
    chances = {figure.place: sheet.sides[figure]["debt"] for figure in owed}
    debts = []
    for draft in lists.rows(paper.of_kind(Kind.DEBT_LIST), head, owed):
        weighed = (replace(one, chance=chances.get(one.place, one.chance)) for one in draft.proposals)
        debts.append(replace(draft, proposals=[*weighed, *people]))
    is_a_budget = any(one.field in (*_LINES.values(), Field.TOTAL_SPENDING, Field.TOTAL_INCOME) for one in proposals)
    kind = Kind.BUDGET_SHEET if is_a_budget else Kind.ASSET_LIST
    if _period_is_in_doubt(proposals):
        problems = ["It does not say whether its figures are for a week or a month."]
    else:
        proposals = [replace(one, frequency=one.frequency or _USUAL.get(one.field)) for one in proposals]
        problems = ["Its lines do not lead to what it says is left over."] * _misses_its_surplus(sheet, proposals)
    problems += _unfinished(paper, proposals)
    return [*([Draft(paper.of_kind(kind), [*proposals, *people], problems=problems)] if proposals else []), *debts]
