"""Places each paper: it goes to a reader, or is named as having no bearing, or is in doubt over certain totals."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from casefacts.domain.documents import DEMANDS, NO_BEARING, Family, Kind
from casefacts.domain.facts import Field
from casefacts.extraction.bearing import COVER, MAIN, adds_up, asks_for_nothing, bearing_of, is_settled
from casefacts.extraction.choosing import likeliest, said
from casefacts.extraction.classifying import MAY_STATE, Wording
from casefacts.extraction.held_or_owed import as_a_demand, as_a_ledger, doubted, with_its_debt
from casefacts.extraction.layout.sums import size
from casefacts.extraction.meaning import LIKELY, POSSIBLE, STATEMENTS, SURE
from casefacts.extraction.proposals import Draft, Paper
from casefacts.extraction.readers import awards, budgets, costs, letters, lists, notices, payslips, possessions, support
from casefacts.extraction.statements.propose import propose as read_statement
from casefacts.extraction.va.bundles import read_va_papers

READERS: dict[Kind, Callable[[Paper], Sequence[Draft]]] = {
    Kind.BANK_STATEMENT: read_statement,
    Kind.SAVINGS_STATEMENT: possessions.read,
    **dict.fromkeys(DEMANDS, letters.read),
    Kind.CREDIT_REPORT: lists.read,
    Kind.DEBT_LIST: lists.read,
    Kind.LEASE: costs.read_lease,
    Kind.CARE_BILL: costs.read_care_bill,
    Kind.SUPPORT_RECORD: support.read,
    Kind.SNAP_NOTICE: notices.read,
    **dict.fromkeys(Family.PAY.kinds, payslips.read),
    **dict.fromkeys(Family.AWARD.kinds, awards.read),
    Kind.BUDGET_SHEET: budgets.read,
    Kind.ASSET_LIST: budgets.read,
    Kind.VEHICLE_VALUATION: possessions.read,
}
_OF_PAY = (Field.GROSS_PAY, Field.DEDUCTION)
_OF_A_VEHICLE = (Kind.OFFICIAL_NOTICE, Kind.INSURANCE, Kind.RECEIPT)
# A few words say little of what a paper is.
_A_SCRAP = 100
_PLAIN = 0.9
_NAMED = 0.3


def place(paper: Paper, named: Kind | None = None) -> Sequence[Draft]:
    """`named` is the kind that the model took it for, which counts only where the labeller finds that likely too."""
    first, *rest = (page.text for page in paper.pages)
    wording = Wording("\n".join([first, *rest[:1]]) if len(first) < COVER else first)
    drafts: Sequence[Draft] = read_va_papers(paper.of_kind(Kind.VA_DECISION)) if wording.is_va else []
    if any(draft.paper.kind is not Kind.UNKNOWN for draft in drafts):
        return _with_rates(paper, wording, drafts)
    if wording.kind is not Kind.SUPPORT_RECORD and (
        drafts := as_a_demand(paper, wording) or as_a_ledger(paper, wording)
    ):
        return with_its_debt(paper, wording, drafts)
    if wording.ranked[0] in DEMANDS and (drafts := lists.of_several_kinds(paper)):
        return drafts
    if (
        named
        and named in NO_BEARING
        and wording.chance_of(named) >= LIKELY
        and not any(bearing_of(paper, named, is_aside=True))
    ):
        rivals = (kind for kind in wording.ranked if kind in READERS and kind not in DEMANDS)
        if wording.chance_of(next(rivals)) < 2 * POSSIBLE:
            return [Draft(paper.of_kind(named))]
    kinds = [kind for kind in wording.ranked if wording.chance_of(kind) >= POSSIBLE]
    if named and wording.chance_of(named) >= LIKELY:
        kinds.sort(key=lambda kind: wording.chance_of(kind) != wording.chance_of(named))
    lead = SURE if named and kinds and wording.chance_of(named) == wording.chance_of(kinds[0]) else 0
    drafts = _by_its_words(paper, wording, kinds, max(lead, wording.chance_of(wording.ranked[0])))
    if drafts[0].paper.kind in _OF_A_VEHICLE and (kept := possessions.kept_vehicle(paper)):
        return kept
    if likeliest(said(STATEMENTS, paper.layout), "windfall", least=_PLAIN):
        unvalued = Draft(paper.of_kind(Kind.UNKNOWN), needs=[Field.OTHER_ASSET])
        drafts = [*(draft for draft in drafts if draft.paper.kind not in NO_BEARING), unvalued]
    return with_its_debt(paper, wording, drafts)


def _with_rates(paper: Paper, wording: Wording, decisions: Sequence[Draft]) -> Sequence[Draft]:
    """A letter from VA may say what is paid. One that decides no issue says only that."""
    may_pay = wording.ranked[0] is Kind.BENEFIT_LETTER and all(one.paper.kind is Kind.VA_DECISION for one in decisions)
    if not may_pay or not is_settled(rates := awards.read(paper.of_kind(Kind.BENEFIT_LETTER))):
        return decisions
    decides = any(one.field is Field.ISSUE_OUTCOME for draft in decisions for one in draft.proposals)
    return [*decisions, *rates] if decides else rates


def _by_its_words(paper: Paper, wording: Wording, kinds: Sequence[Kind], lead: float) -> Sequence[Draft]:
    """Of the kinds that it reads most like, the first whose reader finds what such a paper states."""
    close = [kind for kind in kinds if kind is kinds[0] or wording.chance_of(kind) >= lead / 2]
    is_aside = wording.chance_of(Kind.LEAFLET) >= 0.8
    bearing = list(bearing_of(paper, kinds[0], is_aside=is_aside)) if any(kind in NO_BEARING for kind in close) else []
    aside = next((kind for kind in close if kind in NO_BEARING and wording.chances[kind] >= _NAMED), None)
    if aside and len(wording.text) < _A_SCRAP and wording.chance_of(aside) < _PLAIN:
        aside = None
    if aside and aside is kinds[0] and lead >= SURE and not bearing:
        return [Draft(paper.of_kind(kinds[0]))]
    readings = {kind: READERS[kind](paper.of_kind(kind)) for kind in kinds if kind in READERS}
    if shown := [kind for kind in readings if wording.chance_of(kind) >= LIKELY and _has_its_shape(readings, kind)]:
        return readings[shown[0]]
    if Field.BALANCE_OWED in bearing and not any(kind in DEMANDS for kind in readings):
        readings[Kind.CREDITOR_LETTER] = letters.read(paper.of_kind(Kind.CREDITOR_LETTER))
    for kind, drafts in sorted(readings.items(), key=lambda each: _says_little(*each)):
        called_for = MAY_STATE.get(kind) in bearing and kinds[0] in NO_BEARING
        if called_for and lead >= 0.7 and is_settled(drafts):
            return [doubted(draft, "the paper reads as one with no bearing on the case") for draft in drafts]
        if (called_for or (kind in close and kinds[0] not in NO_BEARING)) and is_settled(drafts):
            return drafts
    if kinds and (drafts := _as_a_less_likely_kind(paper, kinds[0], readings)):
        return drafts
    found = (one for drafts in readings.values() for draft in drafts for one in draft.proposals)
    states_nothing = not any(one.field in MAIN and one.chance >= 0.5 for one in found)
    if aside and states_nothing and not bearing:
        return [Draft(paper.of_kind(aside))]
    if all(kind in DEMANDS or kind in NO_BEARING for kind in close) and asks_for_nothing(paper, wording):
        return [Draft(paper.of_kind(next(kind for kind in wording.ranked if kind in NO_BEARING)))]
    if kinds and readings.get(kinds[0]) and lead >= 0.5:
        # What is unread as another kind may be a demand, and an unread letter that demands nothing may be of savings.
        also = [Field.BALANCE_OWED] * (kinds[0] not in DEMANDS and wording.chances.of(*DEMANDS) >= 2 * POSSIBLE)
        is_bare = kinds[0] is Kind.CREDITOR_LETTER and states_nothing and len(wording.text) > COVER
        also += [Field.SAVINGS] * (is_bare and bool(paper.amounts) and not any(bearing_of(paper, Kind.UNKNOWN)))
        is_unread = bool(also) and not is_settled(readings[kinds[0]])
        return [*readings[kinds[0]], *[Draft(paper.of_kind(Kind.UNKNOWN), needs=also)] * is_unread]
    return _in_doubt(paper, wording, kinds, readings, bearing)


def _has_its_shape(readings: dict[Kind, Sequence[Draft]], kind: Kind) -> bool:
    """Structure outranks words: pay that adds up, or several accounts that each have a lender and a balance."""
    if kind is Kind.CREDIT_REPORT:
        return sum(is_settled([draft]) for draft in readings[kind]) > 2
    nets = (one for draft in readings[kind] for one in draft.proposals if one.field is Field.NET_PAY)
    return kind is Kind.PAYSLIP and any(one.sums and one.chance >= SURE for one in nets) and adds_up(readings[kind])


def _says_little(kind: Kind, drafts: Sequence[Draft]) -> bool:
    """Only how an account stands or, on a payslip, one sum in words that any award could use."""
    found = [one for draft in drafts for one in draft.proposals]
    is_pay = any(one.field in _OF_PAY or (one.field is Field.NET_PAY and one.chance >= _PLAIN) for one in found)
    is_bare = kind is Kind.PAYSLIP and not is_pay
    return is_bare or not any(draft.needs or draft.paper.kind not in DEMANDS for draft in drafts)


def _as_a_less_likely_kind(paper: Paper, first: Kind, readings: dict[Kind, Sequence[Draft]]) -> Sequence[Draft]:
    """Any letter reads a little like a demand, so one that demands nothing may be what another reader finds."""
    bearing = list(bearing_of(paper, first))
    if first is not Kind.CREDITOR_LETTER or is_settled(readings[first]) or Field.BALANCE_OWED in bearing:
        return []
    saved = possessions.read(paper.of_kind(Kind.SAVINGS_STATEMENT))
    others = [readings[kind] for kind in readings if kind not in DEMANDS]
    others += [saved] * any(one.field is Field.SAVINGS and one.chance >= 0.98 for one in saved[0].proposals)
    others += [awards.read(paper.of_kind(Kind.BENEFIT_LETTER))] if Field.BENEFIT_AMOUNT in bearing else []
    return next(filter(is_settled, others), [])


def _in_doubt(
    paper: Paper,
    wording: Wording,
    kinds: Sequence[Kind],
    readings: dict[Kind, Sequence[Draft]],
    bearing: Sequence[Field],
) -> list[Draft]:
    """Its money is unplaced, so that it cannot pass for nothing. The likeliest reader's figures are offered.

    The model can second one only if the paper is likely to be of that reader's kind.
    """
    bearing = bearing or list(bearing_of(paper, Kind.UNKNOWN))
    figures = [figure for figure in paper.layout.amounts if size(figure)]
    if not figures and not bearing:
        return [Draft(paper.of_kind(Kind.UNKNOWN))]
    needs = list(dict.fromkeys([*bearing, *(MAY_STATE[kind] for kind in kinds if figures and kind in MAY_STATE)]))
    offered = [
        replace(proposal, chance=min(LIKELY, wording.chance_of(kind)), sums=())
        for kind, drafts in list(readings.items())[:1]
        if len(drafts) == 1
        for proposal in drafts[0].proposals
        if proposal.field in needs and proposal.chance >= LIKELY
    ]
    unplaced = [] if offered else [figure.place for figure in figures]
    return [Draft(paper.of_kind(Kind.UNKNOWN), offered, needs=needs, unplaced=unplaced)]
