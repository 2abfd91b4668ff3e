"""Letters and statements of benefits, pensions and maintenance."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Doubt, Field
from casefacts.domain.kinds import DebtKind, IncomeKind, words
from casefacts.domain.money import ZERO, Currency, Frequency, monthly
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
    stated,
    summed,
    voted,
)
from casefacts.extraction.frequency import frequency_of
from casefacts.extraction.layout.sums import Figure, Working, columns_of, listed_parts, size, step, workings
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import AWARD, BENEFITS, DEBT_KINDS, LIKELY, OWED, POSSIBLE, STATEMENTS, SURE
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.readers import letters, notices
from casefacts.extraction.readers.ledgers import day_of_row
from casefacts.extraction.readers.parties import about, kind_of_debt
from casefacts.extraction.readers.periods import stated_frequencies
from casefacts.learning import Chances

_TAKEN = ("deduction", "deductions", "reduction")
_NARROWER: dict[str, Sequence[str]] = {IncomeKind.SOCIAL_SECURITY: (IncomeKind.SSI, IncomeKind.SSDI)}
_ALWAYS_MONTHLY = (
    IncomeKind.UNIVERSAL_CREDIT,
    IncomeKind.SOCIAL_SECURITY,
    IncomeKind.SSI,
    IncomeKind.SSDI,
    IncomeKind.VA_COMPENSATION,
)
_OF_WORK = re.compile(r"(?i)\b(?:job|employment)\b(?! and)")
_PLAIN = 0.85
_WEEKS = {Frequency.WEEKLY: 1, Frequency.FORTNIGHTLY: 2, Frequency.FOUR_WEEKLY: 4}


def read(paper: Paper) -> list[Draft]:
    head, roles = Letterhead(paper), labelled(AWARD, paper.layout.amounts)
    # Any sum can be rearranged, but a part of an award is never taken off it.
    sums = [one for one in workings(list(roles)) if all(sign > 0 or roles[f]["element"] < 0.5 for sign, f in one.terms)]
    sums += _steps(roles)
    amounts = _award(paper, roles, sums) or _one_rate(_elements(roles))
    kinds = [
        stated(Field.BENEFIT_KIND, kind, voice)
        for kind, (_, voice) in voted(said(BENEFITS, paper.layout), _NARROWER).items()
    ][:1]
    # Universal Credit names every other benefit that it takes into account.
    titles = (each for each in said(BENEFITS, paper.layout).items() if _names_one(each[1]) and not each[0].is_prose)
    if (title := next(titles, None)) and title[1].best == IncomeKind.UNIVERSAL_CREDIT:
        kinds = [stated(Field.BENEFIT_KIND, IncomeKind.UNIVERSAL_CREDIT, title[0])]
    is_one_award = any(one.value == IncomeKind.UNIVERSAL_CREDIT for one in kinds)
    if not is_one_award and (several := _by_benefit(paper, roles, sums)):
        usual = amounts[0].frequency if amounts else None
        kinds = [one for one in several if one.field is Field.BENEFIT_KIND]
        fixed = {one.item: Frequency.MONTHLY for one in kinds if one.value in _ALWAYS_MONTHLY}
        amounts = [one for one in several if one.field is Field.BENEFIT_AMOUNT]
        amounts = [replace(one, frequency=one.frequency or fixed.get(one.item, usual)) for one in amounts]
    often = list({one.value: one for one in stated_frequencies(paper)}.values())
    if kinds and kinds[0].value in _ALWAYS_MONTHLY:
        amounts = [replace(one, frequency=one.frequency or Frequency.MONTHLY) for one in amounts]
    elif len(often) == 1 and not any(one.frequency for one in amounts):
        amounts = [replace(one, frequency=Frequency(str(often[0].value))) for one in amounts]
    if len(often) != 1:
        often = [
            Proposal(Field.PAY_FREQUENCY, one.frequency, one.place, one.place) for one in amounts[:1] if one.frequency
        ]
    if len(kinds) == 1 and kinds[0].value == IncomeKind.SNAP:
        return notices.read(paper.of_kind(Kind.SNAP_NOTICE))
    # SNAP counts a child's benefit as the child's, though the letter goes to a parent.
    people = about(head, "beneficiary") if paper.currency is Currency.USD else head.proposals()
    proposals = [*kinds, *often, *_deductions(roles, sums, amounts), *people]
    says = said(STATEMENTS, paper.layout)
    if ended := likeliest({one: says[one] for one in says if not _OF_WORK.search(one.text)}, "ended", least=0.75):
        proposals.append(Proposal(Field.INCOME_ENDED, ended.text, ended.span, ended.span))
        amounts = [replace(one, doubt=Doubt.NEGATED) for one in amounts]
    debts = list(_debts(paper, head, roles))
    # Whoever owes maintenance is the one who pays it, and an office that pays benefits also asks for them back.
    pays = any(one.value == IncomeKind.MAINTENANCE for one in kinds) and likeliest(says, "owes", least=0.9)
    owed = {one.value for debt in debts for one in debt.proposals}
    awards = any(one.chance >= (_PLAIN if len(debts) > 1 else LIKELY) and one.value not in owed for one in amounts)
    if pays or (debts and not awards and not likeliest(says, "income")):
        return letters.read(paper.of_kind(Kind.CREDITOR_LETTER))
    return [Draft(paper, [*amounts, *proposals], needs=[Field.BENEFIT_AMOUNT]), *debts]


def _steps(roles: Mapping[Figure, Chances]) -> Iterator[Working]:
    """From an award or its parts to what is paid, by the deductions, wherever they stand."""
    wholes = list(
        pooled(
            {f: role.of("award", "before") for f, role in roles.items() if role.of("award", "before") >= LIKELY}, size
        )
    )
    taken = [(-1, f) for f in {size(f): f for f in roles}.values() if roles[f].of(*_TAKEN) >= 0.5]
    ends = [*wholes[:5], *[f for f, role in roles.items() if role["payment"] >= SURE][:2]]
    yield from filter(None, (step(start, end, taken) for start, end in product(wholes[:5], ends)))
    parts = [(1, f) for f in {size(f): f for f in roles}.values() if roles[f]["element"] >= SURE and size(f)]
    yield from filter(None, (listed_parts(f, list(roles)) for f in wholes[:5] if f.sentence.is_prose))
    whole = sum(sign * size(f) for sign, f in (*parts, *taken))
    paid = (f for f, role in roles.items() if role["payment"] >= SURE and size(f) == whole and len(parts) > 1)
    yield from (Working(payment, (*parts, *taken)) for payment in list(paid)[:1])


def _award(paper: Paper, roles: Mapping[Figure, Chances], sums: list[Working]) -> list[Proposal]:
    chances = chances_of(roles, "award")
    takes_off = any(f.value.value < 0 or (role.of(*_TAKEN) >= SURE and size(f)) for f, role in roles.items())
    for working in sums:
        # What its parts come to, after anything that is taken off, is the award, and they are not.
        total, parts = roles[working.total], ("element", "award", "before", "payment", *_TAKEN)
        if (
            all(roles[figure].of(*parts) >= LIKELY for figure in working.figures)
            and total.of(*_TAKEN, "earlier", "one_off") < SURE
        ):
            last = total.of("award", "payment", "element", *["before"] * (not takes_off))
            sizes = set(map(size, working.figures)) - {size(working.total)}
            chances |= {figure: chance * 0.2 for figure, chance in chances.items() if size(figure) in sizes}
            chances[working.total] = max(chances[working.total], last)
    whole = {size(f) for f, role in roles.items() if f.sentence.is_prose and role.of("award", "payment") >= SURE}
    for column in columns_of(list(roles)):
        rates = sum(map(size, column), ZERO)
        if len(set(map(size, column)) - {0}) > 1 and any(rates * weeks in whole for weeks in _WEEKS.values()):
            chances |= dict.fromkeys(column, 0.0)  # Each is one child's, or one component's.
        days = {
            figure: day
            for figure in column
            if (day := day_of_row(figure, paper, anywhere=paper.currency is Currency.USD))
        }
        if len(days) > 1:
            latest = max(days, key=days.__getitem__)
            leads_on = any((1, latest) in one.terms and size(one.total) < size(latest) for one in sums)
            chances |= dict.fromkeys(days, 0.0) | {latest: 0 if leads_on else roles[latest].of("award", "earlier")}
    if max(chances.values(), default=0) < SURE:
        reduced = {size(one.figures[0]) for one in sums if size(one.total) < size(one.figures[0])}
        paid = [f for f, role in roles.items() if role.of("payment", "award") >= SURE and size(f) not in reduced]
        usual = Counter(map(size, paid)).most_common(1)
        chances |= {
            f: roles[f].of("payment", "award")
            for f in paid
            if size(f) == usual[0][0] and (usual[0][1] > 1 or frequency_of(f))
        }
    picks = contenders(chances)
    if not picks or (max(picks.values()) < (SURE if len(roles) == 1 else LIKELY) and _elements(roles)):
        return []
    proofs = {size(working.total): (summed(working),) for working in sums}
    before = {size(figure) for figure, role in roles.items() if role["before"] >= SURE}
    found = []
    for figure, chance in picks.items():
        proof = proofs.get(size(figure), ()) if chance >= LIKELY else ()
        unexplained = takes_off and len(before) == 1 and size(figure) and not proof and not figure.sentence.is_prose
        doubt = "the deductions shown do not lead to it" if unexplained else None
        elements = (size(part) for part, role in roles.items() if role["element"] >= _PLAIN)
        if not (takes_off or proof) and 0 < size(figure) < max(elements, default=0):
            doubt = "a part of the award is larger than it"
        proposal = propose(Field.BENEFIT_AMOUNT, figure, chance)
        terms = [term for one in sums if one.total is figure and figure.sentence.is_prose for term in one.figures[:1]]
        often = next(filter(None, (_often(each, roles) for each in (figure, *terms))), None)
        found.append(replace(proposal, frequency=often, sums=proof, doubt=doubt))
    return _one_rate(found)


def _often(figure: Figure, roles: Mapping[Figure, Chances]) -> Frequency | None:
    """Any printing of the amount may say."""
    return next(filter(None, (frequency_of(each) for each in (figure, *roles) if size(each) == size(figure))), None)


def _one_rate(found: list[Proposal]) -> list[Proposal]:
    """A weekly rate and what is paid for two or four weeks are one award, as are a month's and a year's."""
    for one in sorted(found, key=lambda one: one.amount):
        times = (2, 4, 52) if one.frequency in _WEEKS or not one.frequency else (3, 12)
        rates = [one.amount * each for each in times] + [monthly(one.amount, one.frequency or Frequency.MONTHLY)]
        same = [other for other in found if other.amount in rates and other.amount != one.amount]
        same = [other for other in same if other.frequency is not one.frequency or not other.item]
        if same and one in found and one.frequency:
            best = max(each.chance for each in (one, *same))
            found = [replace(each, chance=best) if each is one else each for each in found if each not in same]
    return found


def _elements(roles: Mapping[Figure, Chances]) -> list[Proposal]:
    """Where no total is printed, each part is an amount of its own."""
    if any(role.of("before", *_TAKEN) >= SURE for role in roles.values()):
        return []
    parts = {size(f): f for f, role in reversed(list(roles.items())) if role.of("element", "award") >= SURE and size(f)}
    if len(parts) > 2 and 2 * max(parts) == sum(parts):
        del parts[max(parts)]  # It is the others together.
    return numbered(
        [
            replace(
                propose(Field.BENEFIT_AMOUNT, f, roles[f].of("element", "award")),
                item=name_of(f) if len(parts) > 1 else None,
                frequency=_often(f, roles),
            )
            for f in reversed(parts.values())
        ]
    )


def _by_benefit(paper: Paper, roles: Mapping[Figure, Chances], sums: list[Working]) -> list[Proposal]:
    """Where one letter awards several benefits, the figures of each are read apart, and each has its own kind.

    A figure is of the benefit that its own words name, or else the last title above it that names one.
    """
    titles = [
        (one, chances)
        for one, chances in said(BENEFITS, paper.layout).items()
        if _names_one(chances) and not (one.is_prose or one.cell.right)
    ]
    groups: dict[str, dict[Figure, Chances]] = defaultdict(dict)
    for figure, role in roles.items():
        above = [chances for title, chances in titles if title.span.row_key < figure.place.row_key]
        # Under the heading of one benefit's working, a line that names another is only a term of it.
        section = [figure.labels.section.text] if figure.labels.section else []
        row = [cell.text for cell in figure.cell.toward("left") if figure.stands_alone]
        words_by_it = map(BENEFITS.chances, [*section, " ".join(figure.before.split()[-8:]), *row, figure.before])
        if named := next(filter(_names_one, [*words_by_it, *above[::-1]]), None):
            groups[named.best][figure] = role
    for working in (working for working in sums if all(sign > 0 for sign, _ in working.terms)):
        if sum(not own.keys().isdisjoint(working.figures) for own in groups.values()) > 1:
            groups = {kind: {f: own[f] for f in own if size(f) != size(working.total)} for kind, own in groups.items()}
    groups = {
        kind: own
        for kind, own in groups.items()
        if any(r.of("award", "element", "payment") >= _PLAIN for r in own.values())
    }
    found = []
    for kind, own in groups.items() if len(groups) > 1 else ():
        whole = _award(paper, own, [one for one in (*sums, *_steps(own)) if own.keys() >= {one.total, *one.figures}])
        for one in whole or _one_rate(_elements(own)):
            item, place = one.item or words(kind), one.label or one.place
            found += [replace(one, item=item), Proposal(Field.BENEFIT_KIND, kind, place, place, item=item)]
    # A rate, or four weeks of it, may stand again under the name of a benefit that the letter only mentions.
    amounts = [one for one in found if one.field is Field.BENEFIT_AMOUNT]
    return found if len({one.value for one in _one_rate(amounts)}) == len(amounts) else []


def _names_one(chances: Chances) -> bool:
    return chances.best != "none" and chances[chances.best] >= SURE


def _deductions(roles: Mapping[Figure, Chances], sums: list[Working], amounts: list[Proposal]) -> list[Proposal]:
    """What is taken off last, in words that are not understood, may be repaying a debt."""
    taken: dict[object, Proposal] = {}
    last = (one for one in sums if size(one.total) in [amount.value for amount in amounts])
    for figure in (figure for one in last for sign, figure in one.terms if sign < 0):
        if roles[figure].of(*_TAKEN) < 0.5:
            taken[size(figure)] = replace(propose(Field.DEDUCTION, figure, LIKELY), item=name_of(figure))
    for figure in sorted(roles, key=lambda figure: figure.sentence.is_prose):
        proofs = tuple(summed(working) for working in sums if figure in working.figures)[:1]
        # A total that is the only thing taken off is the deduction itself.
        alone = any([f for sign, f in working.terms if sign < 0] == [figure] for working in sums)
        is_itemised = any(role["deduction"] >= 0.5 for role in roles.values())
        chance = roles[figure].of("deduction", *["deductions"] * (alone and not is_itemised))
        if size(figure) and (chance >= 0.5 or (proofs and roles[figure].best == "deduction" and chance >= POSSIBLE)):
            proposal = replace(propose(Field.DEDUCTION, figure, chance), item=name_of(figure), sums=proofs)
            is_proved = any(size(figure) in map(size, working.figures) for working in sums)
            if not is_proved and amounts and all(size(figure) > one.amount > 0 for one in amounts):
                proposal = replace(proposal, doubt="it is more than the payment, so it may be taken from back pay")
            taken.setdefault(size(figure), proposal)
    return numbered(list(taken.values()))


def _demanded(figure: Figure) -> float:
    """As a creditor's letter would be read, where its sentence plainly says that the reader owes it."""
    owes = figure.sentence.is_prose and STATEMENTS.chances(figure.sentence.text)["owes"] >= 0.9
    return OWED.chances(figure.wording).of("balance", "arrears") if owes else 0


def _debts(paper: Paper, head: Letterhead, roles: Mapping[Figure, Chances]) -> Iterator[Draft]:
    """An advance or an overpayment that is still being repaid."""
    chances = {figure: max(role["owed"], _demanded(figure)) for figure, role in roles.items() if size(figure)}
    for figure in {size(figure): figure for figure, chance in chances.items() if chance >= 0.5}.values():
        near = [one for one in paper.layout.sentences if one.span.page is figure.place.page]
        near = [one for one in near if -2 <= one.cell.row - figure.cell.row <= 0]
        kinds = kind_of_debt({one: DEBT_KINDS.chances(one.text) for one in near})
        kinds = kinds or [stated(Field.DEBT_KIND, DebtKind.BENEFIT_OVERPAYMENT, figure.sentence)]
        creditor = [replace(one, field=Field.CREDITOR) for one in [head.issuer] if one]
        proposals = [propose(Field.BALANCE_OWED, figure, chances[figure]), *kinds, *creditor, *head.proposals()]
        yield Draft(paper.of_kind(Kind.CREDITOR_LETTER), proposals, needs=[Field.BALANCE_OWED])
