"""Places each paper: it goes to a reader, or is named as having no bearing, or is in doubt over certain totals."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from casefacts.domain.documents import NO_BEARING, Kind
from casefacts.domain.facts import Field, Status
from casefacts.domain.kinds import DebtKind
from casefacts.domain.pages import Origin
from casefacts.extraction.choosing import labelled, likeliest, said
from casefacts.extraction.classifying import DEMANDS, STATEMENTS, Wording
from casefacts.extraction.layout.sentences import Sentence
from casefacts.extraction.layout.sums import size
from casefacts.extraction.meaning import LIKELY, OWED, POSSIBLE, SURE
from casefacts.extraction.meaning import STATEMENTS as SAYINGS
from casefacts.extraction.proposals import Draft, Paper, Row
from casefacts.extraction.readers import (
    awards,
    budgets,
    care,
    homes,
    letters,
    lists,
    notices,
    payslips,
    possessions,
    support,
)
from casefacts.extraction.statements.accounts import names_an_account
from casefacts.extraction.statements.propose import propose as read_statement
from casefacts.extraction.va.bundles import read_va_papers
from casefacts.extraction.verify import verify
from casefacts.learning import Chances

READERS: dict[Kind, Callable[[Paper], Sequence[Draft]]] = {
    Kind.BANK_STATEMENT: read_statement,
    Kind.SAVINGS_STATEMENT: possessions.read,
    **dict.fromkeys(DEMANDS, letters.read),
    Kind.CREDIT_REPORT: lists.read,
    Kind.DEBT_LIST: lists.read,
    Kind.LEASE: homes.read,
    Kind.CARE_BILL: care.read,
    Kind.SUPPORT_RECORD: support.read,
    Kind.SNAP_NOTICE: notices.read,
    Kind.PAYSLIP: payslips.read,
    Kind.EMPLOYER_LETTER: payslips.read,
    Kind.BENEFIT_LETTER: awards.read,
    Kind.BUDGET_SHEET: budgets.read,
    Kind.ASSET_LIST: budgets.read,
    Kind.VEHICLE_VALUATION: possessions.read,
}
# What a paper in doubt could state, for each kind that it could be.
MAY_STATE = {
    **dict.fromkeys((*DEMANDS, Kind.CREDIT_REPORT, Kind.DEBT_LIST), Field.BALANCE_OWED),
    **dict.fromkeys((Kind.PAYSLIP, Kind.EMPLOYER_LETTER), Field.NET_PAY),
    **dict.fromkeys((Kind.SAVINGS_STATEMENT, Kind.ASSET_LIST), Field.SAVINGS),
    Kind.BANK_STATEMENT: Field.CLOSING_BALANCE,
    **dict.fromkeys((Kind.BENEFIT_LETTER, Kind.SUPPORT_RECORD), Field.BENEFIT_AMOUNT),
    Kind.BUDGET_SHEET: Field.TOTAL_SPENDING,
    Kind.VEHICLE_VALUATION: Field.VEHICLE_VALUE,
}
_LOOKS_BACK_OR_AHEAD = (Kind.TAX_SUMMARY, Kind.FORECAST, Kind.APPLICATION_FORM)
_OF_A_VEHICLE = (Kind.OFFICIAL_NOTICE, Kind.INSURANCE, Kind.RECEIPT)
_OF_PAY = (Kind.PAYSLIP, Kind.EMPLOYER_LETTER)
_MAY_HOLD_A_DEBT = (Kind.BENEFIT_LETTER, Kind.ASSET_LIST, Kind.VEHICLE_VALUATION, *_OF_PAY, *STATEMENTS[:2])
_COVER = 500
# A few words say little of what a paper is.
_A_SCRAP = 100
_PLAIN = 0.9
_PROVED_ROWS = 3
_A_SHORT_LEDGER = 12
_NAMED = 0.3


def place(paper: Paper, named: Kind | None = None) -> Sequence[Draft]:
    """`named` is the kind that the model took it for, which counts only where the labeller finds that likely too."""
    first, *rest = (page.text for page in paper.pages)
    wording = Wording("\n".join([first, *rest[:1]]) if len(first) < _COVER else first)
    drafts: Sequence[Draft] = read_va_papers(paper.of_kind(Kind.VA_DECISION)) if wording.is_va else []
    if any(draft.paper.kind is not Kind.UNKNOWN for draft in drafts):
        return _with_rates(paper, wording, drafts)
    if wording.kind is not Kind.SUPPORT_RECORD and (
        drafts := _as_a_demand(paper, wording) or _as_a_ledger(paper, wording)
    ):
        return _with_its_debt(paper, wording, drafts)
    if wording.ranked[0] in DEMANDS and (drafts := lists.of_several_kinds(paper)):
        return drafts
    if named and named in NO_BEARING and wording.chance_of(named) >= LIKELY and not any(_bearing(paper, Kind.LEAFLET)):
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
    return _with_its_debt(paper, wording, drafts)


def _with_its_debt(paper: Paper, wording: Wording, drafts: Sequence[Draft]) -> Sequence[Draft]:
    """A paper about income or money held is also read as a creditor's, lest a debt on it be lost or reversed."""
    rows = [row for draft in drafts for row in draft.rows]
    is_long = paper.pages[0].origin is Origin.CELLS or len(rows) > _A_SHORT_LEDGER
    if all(draft.paper.kind in DEMANDS for draft in drafts):
        return [*drafts, *possessions.savings(paper)]
    if is_long or not all(draft.paper.kind in _MAY_HOLD_A_DEBT for draft in drafts):
        return drafts
    if rows or any(draft.paper.kind is Kind.BANK_STATEMENT for draft in drafts):
        held = wording.chance_of(Kind.BANK_STATEMENT)
        is_unsure = held < SURE and _has_few_payees(rows) and not names_an_account(wording.above_rows)
        is_unsure = is_unsure and bool(likeliest(_said_of_money(paper), "owes") if rows else held < 0.5)
        is_unsure = is_unsure or any(possessions.loans(paper))
        return [_doubted(draft, "it may be owed, on a creditor’s account") if is_unsure else draft for draft in drafts]
    letter = letters.read(paper.of_kind(Kind.CREDITOR_LETTER))[0]
    first = {one.field: one for one in letter.proposals[::-1]}
    owed, kind = first.get(Field.BALANCE_OWED), first.get(Field.DEBT_KIND)
    says = {one: chances for one, chances in _said_of_money(paper).items() if one.is_prose}
    is_demanded = likeliest(says, "owes", least=0.8 if owed and owed.chance >= 0.8 else 0.97)
    if not owed or (owed.chance < 0.95 and not is_demanded) or owed.amount <= 0:
        return drafts
    rivals = [one for draft in drafts for one in draft.proposals if one.value == owed.value]
    if rivals and all(one.field is Field.BENEFIT_AMOUNT and one.chance < SURE for one in rivals):
        return [letter]
    if rivals or not (is_demanded or (kind and drafts[0].paper.kind not in _OF_PAY)):
        return drafts
    return [*drafts, _doubted(letter, "the paper is mainly about something else")]


def _doubted(draft: Draft, why: str) -> Draft:
    return replace(
        draft,
        proposals=[
            replace(one, doubt=why) if one.field in draft.needs and one.value else one for one in draft.proposals
        ],
    )


def _with_rates(paper: Paper, wording: Wording, decisions: Sequence[Draft]) -> Sequence[Draft]:
    """A letter from VA may say what is paid. One that decides no issue says only that."""
    if any(draft.paper.kind is not Kind.VA_DECISION for draft in decisions):
        return decisions
    if wording.ranked[0] is not Kind.BENEFIT_LETTER:
        return decisions
    if not _settled(rates := awards.read(paper.of_kind(Kind.BENEFIT_LETTER))):
        return decisions
    decides = any(one.field is Field.ISSUE_OUTCOME for draft in decisions for one in draft.proposals)
    return [*decisions, *rates] if decides else rates


def _as_a_ledger(paper: Paper, wording: Wording) -> Sequence[Draft]:
    """Dated rows whose balances add up are a statement whatever the headings say, unless they say a creditor's."""
    chances, exported = wording.chances, paper.pages[0].origin is Origin.CELLS
    held, card = chances.of(*STATEMENTS[:2]), chances[Kind.CARD_STATEMENT]
    titled = names_an_account(wording.above_rows)
    if not (wording.has_rows or wording.opens_with_a_row or exported or titled) and held + card < LIKELY:
        return []
    drafts = read_statement(paper.of_kind(Kind.BANK_STATEMENT))
    rows = [row for draft in drafts for row in draft.rows]
    if any(draft.paper.kind is Kind.CARD_STATEMENT for draft in drafts):
        if not exported and (letter := _of_another_kind(paper, drafts)):
            return letter
        is_a_card = exported or (held + card >= POSSIBLE and (_settled(drafts) or not _reads_as_a_letter(paper, rows)))
        return drafts if is_a_card else []
    demands = chances.of(*DEMANDS) >= max(held, LIKELY) and not (exported or titled) and _has_few_payees(rows)
    if demands and (chances.of(*DEMANDS) >= SURE or demands_or_gives(paper)):
        return []
    proved = sum(bool(row.proof and row.proof.holds) for row in rows) >= (1 if exported or titled else _PROVED_ROWS)
    # A download whose amounts cannot be read must say so, and not pass for some other paper.
    proved = proved or (not rows and any(draft.left_out and draft.problems for draft in drafts))
    opens = titled and any(one.field is Field.OPENING_BALANCE for draft in drafts for one in draft.proposals)
    savings = wording.ranked[0] is Kind.SAVINGS_STATEMENT and len(rows) < _PROVED_ROWS
    reads_as_one = wording.ranked[0] in STATEMENTS and (_settled(drafts) or not savings)
    return drafts if proved or opens or reads_as_one or any(row.structured for row in rows) else []


def _of_another_kind(paper: Paper, card: Sequence[Draft]) -> Sequence[Draft]:
    """Any creditor may name a minimum payment, so a statement with no credit limit may be for rent or fuel."""
    if any(one.field is Field.CREDIT_LIMIT for draft in card for one in draft.proposals):
        return []
    drafts = letters.read(paper.of_kind(Kind.CREDITOR_LETTER))
    kinds = {one.value for draft in drafts for one in draft.proposals if one.field is Field.DEBT_KIND}
    return drafts if kinds and DebtKind.CREDIT_CARD not in kinds and _settled(drafts) else []


def _reads_as_a_letter(paper: Paper, rows: Sequence[Row]) -> bool:
    """Rows that do not lead to the balance outweigh its label, unless its sum holds or it is the last row."""
    drafts = letters.read(paper)
    owed = {one.value for draft in drafts for one in draft.proposals if one.field is Field.BALANCE_OWED}
    return _settled(drafts) and (len(rows) < _PROVED_ROWS or _adds_up(drafts) or abs(rows[-1].amount) in owed)


def _has_few_payees(rows: Sequence[Row]) -> bool:
    """A bank account has many. A creditor's ledger repeats a few kinds of row."""
    return len({" ".join(row.description.casefold().split()[:1]) for row in rows}) < 10


def _by_its_words(paper: Paper, wording: Wording, kinds: Sequence[Kind], lead: float) -> Sequence[Draft]:
    """Of the kinds that it reads most like, the first whose reader finds what such a paper states."""
    close = [kind for kind in kinds if kind is kinds[0] or wording.chance_of(kind) >= lead / 2]
    bearing = list(_bearing(paper, kinds[0])) if any(kind in NO_BEARING for kind in close) else []
    aside = next((kind for kind in close if kind in NO_BEARING and wording.chances[kind] >= _NAMED), None)
    if aside and len(wording.text) < _A_SCRAP and wording.chance_of(aside) < _PLAIN:
        aside = None
    if aside and aside is kinds[0] and lead >= SURE and not bearing:
        return [Draft(paper.of_kind(kinds[0]))]
    readings = {kind: READERS[kind](paper.of_kind(kind)) for kind in kinds if kind in READERS}
    if _adds_up(readings.get(Kind.PAYSLIP, ())) and wording.chance_of(Kind.PAYSLIP) >= LIKELY:
        return readings[Kind.PAYSLIP]
    if Field.BALANCE_OWED in bearing and not any(kind in DEMANDS for kind in readings):
        readings[Kind.CREDITOR_LETTER] = letters.read(paper.of_kind(Kind.CREDITOR_LETTER))
    # A reading that finds a figure comes before one that finds only how an account stands.
    for kind, drafts in sorted(
        readings.items(), key=lambda each: not any(draft.needs or draft.paper.kind not in DEMANDS for draft in each[1])
    ):
        called_for = MAY_STATE.get(kind) in bearing and kinds[0] in NO_BEARING
        if called_for and lead >= 0.7 and _settled(drafts):
            return [_doubted(draft, "the paper reads as one with no bearing on the case") for draft in drafts]
        if (called_for or (kind in close and kinds[0] not in NO_BEARING)) and _settled(drafts):
            return drafts
    if kinds and (drafts := _as_a_less_likely_kind(paper, wording, kinds[0], readings)):
        return drafts
    found = (one for drafts in readings.values() for draft in drafts for one in draft.proposals)
    states_nothing = not any(one.field in _MAIN and one.chance >= 0.5 for one in found)
    if aside and states_nothing and not bearing:
        return [Draft(paper.of_kind(aside))]
    if all(kind in DEMANDS or kind in NO_BEARING for kind in close) and not bearing and _asks_for_nothing(paper):
        return [Draft(paper.of_kind(next(kind for kind in wording.ranked if kind in NO_BEARING)))]
    if kinds and readings.get(kinds[0]) and lead >= 0.5:
        # What is unread as one kind of paper may be a demand that is unread too.
        may_be_owed = kinds[0] not in DEMANDS and wording.chances.of(*DEMANDS) >= 2 * POSSIBLE
        is_unread = may_be_owed and not _settled(readings[kinds[0]])
        return [*readings[kinds[0]], *[Draft(paper.of_kind(Kind.UNKNOWN), needs=[Field.BALANCE_OWED])] * is_unread]
    return _in_doubt(paper, wording, kinds, readings, bearing)


def _as_a_demand(paper: Paper, wording: Wording) -> Sequence[Draft]:
    """A short letter reads like the head of a bank's statement. But it has no rows or title, and demands money."""
    is_bare = wording.ranked[0] is Kind.BANK_STATEMENT and not (wording.has_rows or names_an_account(wording.text))
    demands = is_bare and likeliest(said(SAYINGS, paper.layout), *letters.BEHIND, least=0.8)
    return drafts if demands and _settled(drafts := letters.read(paper.of_kind(Kind.CREDITOR_LETTER))) else []


def _as_a_less_likely_kind(
    paper: Paper, wording: Wording, first: Kind, readings: dict[Kind, Sequence[Draft]]
) -> Sequence[Draft]:
    """Any letter reads a little like a demand, so one that demands nothing may be what another reader finds."""
    if first is not Kind.CREDITOR_LETTER or _settled(readings[first]) or Field.BALANCE_OWED in _bearing(paper, first):
        return []
    saved = possessions.read(paper.of_kind(Kind.SAVINGS_STATEMENT))
    others = [readings[kind] for kind in readings if kind not in DEMANDS and wording.chance_of(kind) >= 2 * POSSIBLE]
    others += [saved] * any(one.field is Field.SAVINGS and one.chance >= 0.98 for one in saved[0].proposals)
    return next(filter(_settled, others), [])


def _asks_for_nothing(paper: Paper) -> bool:
    """A whole letter, clearly printed, with no word of a debt. It says so, or has no account and no likely balance."""
    found = [one for draft in letters.read(paper.of_kind(Kind.CREDITOR_LETTER)) for one in draft.proposals]
    says, roles = _said_of_money(paper), labelled(OWED, paper.layout.amounts)
    is_of_a_debt = any(one.field is Field.DEBT_KIND for one in found) or likeliest(says, *letters.BEHIND, least=LIKELY)
    are_prices = all(role["other"] >= _PLAIN for role in roles.values()) and (roles or not is_of_a_debt)
    if not likeliest(says, "no_debt", least=0.8) and any(
        (one.field is Field.REFERENCE and not are_prices) or (one.field in _MAIN and one.chance >= LIKELY)
        for one in found
    ):
        return False
    is_clear = all(page.origin is not Origin.OCR for page in paper.pages) and len(paper.pages[0].text) > _COVER
    return is_clear and not likeliest(says, *letters.BEHIND, least=0.45) and not demands_or_gives(paper)


def _said_of_money(paper: Paper) -> dict[Sentence, Chances]:
    """Any sentence with a sum in it reads a little like a demand. One whose sums are plainly no debts is none."""
    roles = labelled(OWED, paper.layout.amounts)
    idle = {f.sentence for f in roles} - {f.sentence for f, role in roles.items() if role.of("paid", "other") < 0.8}
    says = said(SAYINGS, paper.layout)
    return {one: chances for one, chances in says.items() if one not in idle or not SURE / 2 < chances["owes"] < _PLAIN}


def demands_or_gives(paper: Paper) -> bool:
    return any(_bearing(paper, Kind.UNKNOWN))


def _bearing(paper: Paper, kind: Kind) -> Iterator[Field]:
    """What its words demand or give, whatever kind it reads like."""
    says = _said_of_money(paper)
    theirs = (figure for figure in paper.layout.amounts if figure.stands_alone or "you" in figure.wording.casefold())
    owing = ("balance", "arrears", *["due"] * (kind is Kind.TAX_SUMMARY))
    roles = labelled(OWED, theirs)
    paid = {size(figure) for figure, role in roles.items() if kind is Kind.RECEIPT and role["paid"] >= SURE}
    owed = max((role.of(*owing) for figure, role in roles.items() if size(figure) not in paid), default=0)
    least = 0.4 if owed >= SURE else 0.9 if kind is Kind.LEAFLET else 0.7
    if likeliest(says, *letters.BEHIND, least=least) or (owed >= 0.8 and kind is not Kind.FORECAST):
        yield Field.BALANCE_OWED
    if kind not in _LOOKS_BACK_OR_AHEAD and likeliest(says, "income", least=0.85):
        yield Field.BENEFIT_AMOUNT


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
    bearing = bearing or list(_bearing(paper, Kind.UNKNOWN))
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


def _settled(drafts: Sequence[Draft]) -> bool:
    """Whether the first thing that they need is verified or, where they need nothing, whether anything is."""
    for draft in drafts:
        fields = {fact.field for fact in verify(draft.proposals, draft.paper, "") if fact.status is Status.VERIFIED}
        if fields & (set(draft.needs) & _MAIN if draft.needs else _MAIN):
            return True
    return False


def _adds_up(drafts: Sequence[Draft]) -> bool:
    return any(total.holds for draft in drafts for one in draft.proposals for total in one.sums)


_MAIN = {
    *MAY_STATE.values(),
    Field.AMOUNT_DUE,
    Field.RENT,
    Field.CARE_COST,
    Field.SUPPORT_ORDERED,
    Field.SUPPORT_PAID,
    Field.NOTICE_OUTCOME,
    Field.SPENDING,
    Field.INCOME,
    Field.OTHER_ASSET,
    Field.STANDING,
    Field.TOTAL_DEBT,
    Field.TOTAL_ASSETS,
}
