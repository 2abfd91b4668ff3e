"""The one place where a proposal becomes a fact.

A fact is verified only if the whole value is at the cited place, witnesses show its role, and nothing contradicts it.
A value that is not at its place is dropped. Anything between goes to review.
"""

import datetime
import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from casefacts.domain.facts import NAMES, Doubt, Evidence, Fact, Field, Method, Status, Transaction
from casefacts.domain.lessons import Lesson
from casefacts.domain.money import to_penny
from casefacts.domain.pages import Origin, Span
from casefacts.extraction.amounts import amount_at
from casefacts.extraction.dates import PrintedDate, find_dates
from casefacts.extraction.proposals import Paper, Proposal, Row
from casefacts.extraction.witnesses import Witnesses, takes_part
from casefacts.extraction.wordings import nameless, names_in

OWED_FIELDS = {Field.BALANCE_OWED, Field.ARREARS, Field.AMOUNT_DUE, Field.TOTAL_DEBT}
# Printed with or without a minus, as the layout pleases.
_UNSIGNED = {Field.DEDUCTION, Field.SPENDING, Field.TOTAL_SPENDING, Field.NOTICE_LINE, Field.SUPPORT_PAID}
# Words copied from the page. Other words are codes, such as `monthly`, which the cited words stand for.
_COPIED = {*NAMES, Field.REFERENCE, Field.NI_NUMBER}
_PLAIN = 0.9
_DENIED = re.compile(r"(?:\bnot|n['’]t|\bno longer|\bnever|\brather than|\binstead of)(?: (?:owe|be|been|now))?[ \n]$")


@dataclass(frozen=True, slots=True)
class _Judged:
    proposal: Proposal
    value: str
    checks: tuple[str, ...]
    doubts: tuple[str, ...]
    proved: bool
    seconded: bool


def verify(proposals: Sequence[Proposal], paper: Paper, scope: str, lessons: Iterable[Lesson] = ()) -> tuple[Fact, ...]:
    """One fact for each value proposed for a field. `scope` tells this part's ids from every other's."""
    names = names_in(proposals)
    placed = [
        replace(proposal, wording=nameless(proposal.wording or "", names)) if _teaches(proposal) else proposal
        for proposal in proposals
        if _at_its_place(proposal)
    ]
    witnesses = Witnesses(placed, lessons)
    rivals: dict[tuple[Field, str | None], list[_Judged]] = defaultdict(list)
    for proposal in (proposal for proposal in placed if not witnesses.rule_out(proposal)):
        rivals[proposal.field, proposal.item].append(_judge(proposal, paper, witnesses))
    return tuple(_fact(judged, scope) for group in rivals.values() for judged in _settle(group))


def verify_rows(rows: Iterable[Row]) -> tuple[Transaction, ...]:
    """A row is verified when arithmetic proves it or a structured export states it."""
    transactions = []
    for row in rows:
        doubt = _row_doubt(row)
        if not doubt and row.proof and not row.structured and not row.proof.is_printed:
            doubt = "its sum has a term that is not printed"
        status = Status.NEEDS_REVIEW if doubt else Status.VERIFIED
        amount, balance = to_penny(row.amount), None if row.balance is None else to_penny(row.balance)
        transactions.append(
            Transaction(row.date, row.description, amount, balance, status, Evidence.at(row.place), doubt)
        )
    return tuple(transactions)


def _teaches(proposal: Proposal) -> bool:
    """Only the wording of an amount is kept: that of a name or a number is too likely to hold another."""
    return bool(proposal.wording) and isinstance(proposal.value, Decimal)


def _row_doubt(row: Row) -> str | None:
    printed = amount_at(row.place)
    if printed is None or abs(printed.value) != abs(row.amount):
        return "the amount is not what is printed"
    if row.doubt:
        return row.doubt
    if row.date is None:
        return "its date is not known"
    if row.proof:
        return None if row.proof.holds else f"it is not true that {row.proof.claim}"
    return None if row.structured else "no printed balance proves it"


def _at_its_place(proposal: Proposal) -> bool:
    value, place = proposal.value, proposal.place
    if isinstance(value, Decimal):
        amount = amount_at(place)
        if amount is None:
            return False
        if proposal.field in _UNSIGNED:
            return abs(amount.value) == abs(value)
        printed = amount.owed if proposal.field in OWED_FIELDS else amount.value
        return value == (-printed if proposal.reversed_by else printed)
    if isinstance(value, datetime.date):
        return any(value in printed.readings(year=value.year) for printed in _dates_at(place))
    if proposal.field in _COPIED:
        # A name that wraps within its column has the next column's words between its lines.
        printed_words = iter(place.text.casefold().split())
        in_order = all(any(word in other for other in printed_words) for word in value.casefold().split())
        return bool(value.strip()) and (in_order or _squashed(value) in _squashed(place.text))
    return bool(place.text.strip())


def _dates_at(place: Span) -> list[PrintedDate]:
    """Whole lines are searched, so that a place cannot cut `1/2/2026` down to `1/2/20`."""
    lines = Span(place.page, place.line.start, Span(place.page, place.end, place.end).line.end)
    return [date for date in find_dates(lines) if place.start <= date.span.start and date.span.end <= place.end]


def _judge(proposal: Proposal, paper: Paper, witnesses: Witnesses) -> _Judged:
    value = proposal.value
    holding = [total.claim for total in proposal.sums if total.holds and takes_part(value, total) and total.is_printed]
    checks, unshown = witnesses.heard(proposal, holding)
    doubts = [*_breaks(proposal), *filter(None, [unshown, proposal.doubt]), *_denials(proposal)]
    pictured = proposal.place.page.origin is Origin.OCR
    if pictured and not holding and not isinstance(value, str):
        if support := _ocr_support(proposal.place, value, paper):
            checks.append(support)
        else:
            doubts.append(Doubt.UNCONFIRMED_DIGITS)
    # OCR mistakes one currency sign for another, but figures that add up are all in one currency.
    if isinstance(value, Decimal) and not (pictured and holding) and _is_foreign(proposal.place, paper):
        doubts.append(Doubt.FOREIGN)
    if isinstance(value, datetime.date) and not _only_reading(proposal.place, value, paper):
        doubts.append(Doubt.DATE_ORDER)
    text = str(to_penny(value) + 0) if isinstance(value, Decimal) else str(value)
    return _Judged(
        proposal, text, tuple(checks), tuple(doubts), bool(holding) and not doubts, witnesses.second(proposal)
    )


def _denials(proposal: Proposal) -> Iterator[Doubt]:
    place = proposal.place
    if isinstance(proposal.value, Decimal) and _DENIED.search(place.page.text[max(place.start - 24, 0) : place.start]):
        yield Doubt.NEGATED


def _breaks(proposal: Proposal) -> list[str]:
    return [f"it is not true that {total.claim}" for total in proposal.sums if not total.holds]


def _is_foreign(place: Span, paper: Paper) -> bool:
    amount = amount_at(place)
    return bool(amount and amount.currency and paper.currency and amount.currency is not paper.currency)


def _ocr_support(place: Span, value: Decimal | datetime.date, paper: Paper) -> str | None:
    if isinstance(value, Decimal):
        printings = [other.span for other in paper.amounts if abs(other.value) == abs(value)]
    elif not any(printed.year for printed in _dates_at(place)) and not _year_is_sure(value, paper):
        return None
    else:
        # One end of a range is easily misread as the other.
        elsewhere = (other for other in paper.dates if other.span.line != place.line)
        printings = [other.span for other in elsewhere if value in other.readings(paper.date_order)]
    if any(
        other.page.number != place.page.number or other.end <= place.start or place.end <= other.start
        for other in printings
    ):
        return "printed a second time"
    return "a second reading of the picture agrees" if _read_twice(place) else None


def _read_twice(place: Span) -> bool:
    return all(word.read_twice for word in place.words if any(map(str.isdigit, word.text)))


def _year_is_sure(value: datetime.date, paper: Paper) -> bool:
    """A borrowed year is only as sure as the date that lent it."""
    near = [date for date in paper.dates if date.year and abs(date.year - value.year) <= 1]
    return len(near) > 1 or any(_read_twice(date.span) for date in near)


def _only_reading(place: Span, value: datetime.date, paper: Paper) -> bool:
    return any(printed.readings(paper.date_order, value.year) == [value] for printed in _dates_at(place))


def _settle(group: list[_Judged]) -> list[_Judged]:
    """The best case for each value. Two values contradict each other, unless just one has a second witness."""
    best: dict[str, _Judged] = {}
    for judged in sorted(group, key=lambda j: (not j.proved, len(j.doubts), j.proposal.method is Method.MODEL)):
        best.setdefault(judged.value, judged)
    values = [_against_its_twins(judged, group) for judged in best.values()]
    proved = [judged for judged in values if judged.proved]
    if len(proved) == 1 and not any(_is_plainer(judged, proved[0].proposal) for judged in values):
        return proved
    sound = [judged for judged in values if not judged.doubts]
    if len(values) == 1 or (len(sound) == 1 and sound[0].seconded):
        return sound or values
    return [replace(judged, doubts=(*judged.doubts, Doubt.RIVAL)) for judged in values]


def _is_plainer(rival: _Judged, proved: Proposal) -> bool:
    """A sum shows only that its total is a total, and arrears add up too. So it outranks no larger sum that may be
    owed, no plainer label, and no figure that stands level with it, as the balance of another account does."""
    other = rival.proposal
    if any(takes_part(other.value, total) for total in proved.sums):
        return False
    is_level = other.place.page is proved.place.page and abs(other.place.row - proved.place.row) < 2
    is_beside = is_level and abs(other.place.box.left - proved.place.box.left) > 0.3
    is_plain = not rival.doubts and other.chance > _PLAIN
    if other.amount > proved.amount and (is_plain or (other.field in OWED_FIELDS and other.method is Method.RULES)):
        return True
    return (is_beside and not rival.doubts) or (is_plain and other.chance > proved.chance + 0.03)


def _against_its_twins(best: _Judged, group: list[_Judged]) -> _Judged:
    """A second printing of a value does not mend a sum that it breaks, or settle how often it is paid."""
    twins = [judged.proposal for judged in group if judged.value == best.value]
    doubts = [] if best.proved else [doubt for twin in twins for doubt in _breaks(twin)]
    if len({twin.frequency for twin in twins if twin.frequency}) > 1:
        doubts.append(Doubt.TWO_PERIODS)
    return replace(best, doubts=tuple(dict.fromkeys((*best.doubts, *doubts))))


def _fact(judged: _Judged, scope: str) -> Fact:
    proposal = judged.proposal
    identity = repr((scope, str(proposal.field), proposal.item, judged.value))
    return Fact(
        id=hashlib.sha256(identity.encode()).hexdigest()[:20],
        field=proposal.field,
        value=judged.value,
        status=Status.NEEDS_REVIEW if judged.doubts else Status.VERIFIED,
        method=proposal.method,
        evidence=Evidence.at(proposal.place),
        checks=judged.checks,
        doubts=tuple(map(str, judged.doubts)),
        item=proposal.item,
        frequency=proposal.frequency,
        role=proposal.role,
        wording=proposal.wording if _teaches(proposal) else None,
    )


def _squashed(text: str) -> str:
    return "".join(text.casefold().split())
