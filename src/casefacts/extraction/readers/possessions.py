"""Papers that give the worth of one thing: a vehicle, savings with no rows to prove them, or a pension."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.kinds import DebtKind
from casefacts.domain.names import NUMBER_PLATE
from casefacts.extraction.choosing import (
    chances_of,
    contenders,
    labelled,
    likeliest,
    name_of,
    numbered,
    propose,
    said,
    stated,
    summed,
)
from casefacts.extraction.layout.sums import Figure, listed_parts, size, step, workings
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import ASSETS, DEBT_KINDS, LIKELY, OWED, POSSIBLE, STATEMENTS, SURE
from casefacts.extraction.proposals import Draft, Paper, Proposal

_LITRES = 7  # A smaller figure is the size of an engine.
_SCRAP = 100
_USES = ("not_owned", "adapted", "work_only", "owned")
_PRODUCT = re.compile(r"(?i)\b(?:savings?|saver|isa|bonds?|shares?|club|pot|account)\b")
_SAVED = re.compile(r"(?i)\b(?:savings|shares)\b")
_RETIREMENT = re.compile(r"(?i)pension|retire|401")
_TAKEN = re.compile(r"(?i)withdraw|taken out|paid out")
_INTEREST = re.compile(r"(?i)interest|dividend|bonus")


def read(paper: Paper) -> list[Draft]:
    roles, head = labelled(ASSETS, paper.layout.amounts), Letterhead(paper)
    best = {role: max((each[role] for each in roles.values()), default=0) for role in ("value", "savings", "pension")}
    if paper.kind is Kind.VEHICLE_VALUATION:
        plates = (place.text for page in paper.pages for place in page.whole.find(NUMBER_PLATE))
        field, item = Field.VEHICLE_VALUE, f"Vehicle {next(plates, '')}".strip()
        wanted: tuple[str, ...] = (
            ("value",) if best["value"] >= SURE else ("value", "trade", "retail", "savings", "pension")
        )
    elif best["pension"] > max(best["savings"], LIKELY) and _RETIREMENT.search(paper.pages[0].text):
        field, item, wanted = Field.OTHER_ASSET, "Pension", ("pension", "savings")
    else:
        field, item, wanted = (
            Field.SAVINGS,
            f"Savings with {head.issuer.value}" if head.issuer else "Savings",
            ("savings", "pension"),
        )
    chances = chances_of(roles, *wanted)
    money = [figure for figure in roles if figure.value.currency]
    if field is Field.VEHICLE_VALUE and len(set(map(size, money))) == 1:
        chances[money[0]] = max(chances[money[0]], SURE)  # A valuation's only sum of money.
    picks = contenders(chances)
    added = [(1, figure) for figure in roles if field is Field.SAVINGS and _INTEREST.search(name_of(figure))]
    taken = [(-1, figure) for figure in roles if field is Field.SAVINGS and _TAKEN.search(name_of(figure))]
    # What interest has been added to, or the next line is taken from, is an earlier balance.
    picks = {end: chance for start, chance in picks.items() for end in roles if step(start, end, added)} | picks
    earlier = {start for start, end in permutations(picks, 2) if step(start, end, added)}
    earlier |= {f for f in picks for end in picks if step(f, end, [m for m in taken if m[1].cell is f.cell.below])}
    # A holding's total stands for its parts.
    sums = [one for one in workings(list(roles)) if one.total in picks and one.total not in earlier]
    sums = [
        one
        for one in sums
        if one.figures[-1].place.start < one.total.place.start or all(sign > 0 for sign, _ in one.terms)
    ]
    earlier |= {part for one in sums for part in one.figures}
    whole = max(picks, key=size, default=None)
    is_the_rest = whole and len(picks) > 2 and sum(map(size, picks)) == 2 * size(whole)
    if whole and field is Field.SAVINGS and whole not in earlier and (is_the_rest or listed_parts(whole, list(roles))):
        earlier |= picks.keys() - {whole}
    found = [
        replace(
            propose(field, figure, chance),
            item=item,
            sums=tuple(summed(one) for one in sums if one.total is figure)[:1],
        )
        for figure, chance in picks.items()
        if figure not in earlier
    ]
    several = _each_vehicle(chances) if field is Field.VEHICLE_VALUE else _each_holding(chances, picks, field, item)
    if not several and len(found) > 1 and sum(one.amount for one in found) in set(map(size, roles)):
        several = numbered(found)  # The paper adds them up, so they are no rivals.
    found = with_its_use(several or found, paper)
    kind = paper.kind if paper.kind is Kind.VEHICLE_VALUATION else Kind.ASSET_LIST
    return [Draft(paper.of_kind(kind), [*found, *head.proposals()], needs=[field]), *loans(paper)]


def _each_holding(chances: dict[Figure, float], picks: dict[Figure, float], field: Field, held: str) -> list[Proposal]:
    """Accounts that are listed by their own names, where no total stands for them."""
    named = {name_of(f): f for f in chances if chances[f] >= LIKELY and f.stands_alone and _PRODUCT.search(name_of(f))}
    listed = {name: f for name, f in named.items() if size(f) and not re.search(r"(?i)[0-9]|balance|total", name)}
    sizes = set(map(size, listed.values()))
    if len(sizes) < 2 or any(size(f) not in (*sizes, 0) for f in picks) or 2 * max(sizes) == sum(sizes):
        return []
    return [replace(propose(field, f, chances[f]), item=f"{held}: {name}") for name, f in listed.items()]


def _each_vehicle(chances: dict[Figure, float]) -> list[Proposal]:
    """Where several are valued, a figure is for the number plate in its row, or else the nearest above it."""
    values: dict[str, dict[Figure, float]] = defaultdict(dict)
    for figure in (figure for figure in chances if figure.value.currency):
        near = (figure.cell, *figure.cell.toward("left"), *figure.cell.toward("above"))
        own = figure.sentence.text[: figure.start] if figure.sentence.is_prose else ""
        plates = [
            *NUMBER_PLATE.findall(own)[::-1],
            *(plate for cell in near for plate in NUMBER_PLATE.findall(cell.text)),
        ]
        if plates and (chances[figure] >= LIKELY or plates[0] in figure.place.line.text):
            values[plates[0]][figure] = chances[figure]
    return [
        replace(propose(Field.VEHICLE_VALUE, *each), item=f"Vehicle {plate}")
        for plate, own_values in values.items()
        for each in (contenders(own_values) or own_values).items()
        if len(values) > 1
    ]


def with_its_use(proposals: list[Proposal], paper: Paper) -> list[Proposal]:
    """What a paper says of who owns a vehicle, and how it is used, decides whether the law ignores it."""
    proposals = [one for one in proposals if one.field is not Field.VEHICLE_VALUE or not 0 < one.amount < _LITRES]
    vehicles = {one.item for one in proposals if one.field is Field.VEHICLE_VALUE}
    says = said(STATEMENTS, paper.layout) if vehicles else {}
    use = next((use for use in (_USES if len(vehicles) == 1 else _USES[-1:]) if likeliest(says, use)), None)
    is_unclear = use in (None, "owned") and likeliest(says, "work_only", least=2 * POSSIBLE)
    doubt = "the vehicle may be used only for work, and then it is never ignored" if is_unclear else None
    return [
        replace(one, role=use, doubt=one.doubt or ("it may be only a fee" if 0 < one.amount < _SCRAP else doubt))
        if one.field is Field.VEHICLE_VALUE
        else one
        for one in proposals
    ]


def kept_vehicle(paper: Paper) -> list[Draft]:
    """A tax reminder or a motor policy shows, by its words or its number plate, that there is a vehicle to value."""
    plated = (sentence for sentence in paper.layout.sentences if NUMBER_PLATE.search(sentence.text))
    says = said(STATEMENTS, paper.layout)
    valued = (one.sentence for one, role in labelled(ASSETS, paper.layout.amounts).items() if role["value"] >= 0.9)
    kept = likeliest(says, "keeps_vehicle", least=0.8) or next(plated, None) or next(valued, None)
    if kept and not likeliest(says, "not_owned"):
        proposals = [stated(Field.VEHICLE_KEPT, kept.text, kept), *Letterhead(paper).proposals()]
        return [Draft(paper.of_kind(Kind.ASSET_LIST), proposals)]
    return []


def savings(paper: Paper) -> list[Draft]:
    """And it shows the savings beside a loan."""
    named = [f for f in paper.layout.amounts if size(f) and f.stands_alone and _SAVED.search(name_of(f))]
    # Savings that have been set against the loan are gone.
    named = [f for f in named if not any(f in one.figures for one in workings(paper.layout.amounts))]
    held = {f: role["savings"] for f, role in labelled(ASSETS, named).items() if role["savings"] >= SURE}
    head = Letterhead(paper)
    item = f"Savings with {head.issuer.value}" if head.issuer else "Savings"
    found = [replace(propose(Field.SAVINGS, *each), item=item) for each in contenders(held).items()]
    return [Draft(paper.of_kind(Kind.ASSET_LIST), [*found, *head.proposals()], needs=[Field.SAVINGS])] if found else []


def loans(paper: Paper) -> Iterator[Draft]:
    """A credit union shows a loan beside the savings. Of a column of its balances, the last counts."""
    found: dict[object, Draft] = {}
    for figure in (figure for figure in paper.layout.amounts if size(figure) and figure.stands_alone):
        column = figure.labels.column
        for label in filter(None, (column.text if column else "", name_of(figure))):
            chance = OWED.chances(f"{label} [{figure.place.text}]")["balance"]
            if chance >= SURE and DEBT_KINDS.chances(label)[DebtKind.LOAN] >= SURE:
                owed = [
                    propose(Field.BALANCE_OWED, figure, chance),
                    stated(Field.DEBT_KIND, DebtKind.LOAN, figure.sentence),
                ]
                found[label] = Draft(
                    paper.of_kind(Kind.LOAN_STATEMENT),
                    [*owed, *Letterhead(paper).proposals()],
                    needs=[Field.BALANCE_OWED],
                )
    yield from found.values()
