"""Whether a paper is of money that the client holds or that they owe, since a bank and a creditor print alike."""

from collections.abc import Sequence
from dataclasses import replace

from casefacts.domain.documents import DEMANDS, Family, Kind
from casefacts.domain.facts import Field
from casefacts.domain.kinds import DebtKind
from casefacts.domain.pages import Origin
from casefacts.extraction import vocabulary
from casefacts.extraction.bearing import adds_up, demands_or_gives, is_settled, said_of_money
from casefacts.extraction.choosing import likeliest, said
from casefacts.extraction.classifying import STATEMENTS, Wording
from casefacts.extraction.meaning import LIKELY, POSSIBLE, SURE
from casefacts.extraction.meaning import STATEMENTS as SAYINGS
from casefacts.extraction.proposals import Draft, Paper, Row
from casefacts.extraction.readers import letters, possessions
from casefacts.extraction.readers.owed_signs import BEHIND
from casefacts.extraction.statements.accounts import names_an_account
from casefacts.extraction.statements.propose import propose as read_statement

_MAY_HOLD_A_DEBT = (*Family.AWARD.kinds, *Family.PAY.kinds, *STATEMENTS[:2], Kind.ASSET_LIST, Kind.VEHICLE_VALUATION)
_PROVED_ROWS = 3
_A_SHORT_LEDGER = 12


def as_a_ledger(paper: Paper, wording: Wording) -> Sequence[Draft]:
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
        is_a_card = exported or (
            held + card >= POSSIBLE and (is_settled(drafts) or not _reads_as_a_letter(paper, drafts, rows))
        )
        return drafts if is_a_card else []
    demands = chances.of(*DEMANDS) >= max(held, LIKELY) and not (exported or titled) and _has_few_payees(rows)
    if demands and (chances.of(*DEMANDS) >= SURE or (demands_or_gives(paper) and not _is_banked(paper))):
        return []
    proved = sum(bool(row.proof and row.proof.holds) for row in rows) >= (1 if exported or titled else _PROVED_ROWS)
    # A download whose amounts cannot be read must say so, and not pass for some other paper.
    proved = proved or (not rows and any(draft.left_out and draft.problems for draft in drafts))
    opens = titled and any(one.field is Field.OPENING_BALANCE for draft in drafts for one in draft.proposals)
    savings = wording.ranked[0] is Kind.SAVINGS_STATEMENT and (len(rows) < _PROVED_ROWS or not is_settled(drafts))
    reads_as_one = wording.ranked[0] in STATEMENTS and (not savings or _is_all_that_is_saved(paper, drafts))
    return drafts if proved or opens or reads_as_one or any(row.structured for row in rows) else []


def _is_all_that_is_saved(paper: Paper, drafts: Sequence[Draft]) -> bool:
    """With few rows to prove a balance, no other sum may be plainly called the savings."""
    read = {one.value for draft in drafts for one in draft.proposals} | {row.balance for d in drafts for row in d.rows}
    said = possessions.read(paper.of_kind(Kind.SAVINGS_STATEMENT))[0].proposals
    plain = {one.value for one in said if one.field is Field.SAVINGS and one.chance >= SURE}
    return is_settled(drafts[:1]) and plain <= read


def _of_another_kind(paper: Paper, card: Sequence[Draft]) -> Sequence[Draft]:
    """Any creditor may name a minimum payment, so a statement with no credit limit may be for rent or fuel."""
    if any(one.field is Field.CREDIT_LIMIT for draft in card for one in draft.proposals):
        return []
    drafts = letters.read(paper.of_kind(Kind.CREDITOR_LETTER))
    kinds = {one.value for draft in drafts for one in draft.proposals if one.field is Field.DEBT_KIND}
    return drafts if kinds and DebtKind.CREDIT_CARD not in kinds and is_settled(drafts) else []


def _reads_as_a_letter(paper: Paper, card: Sequence[Draft], rows: Sequence[Row]) -> bool:
    """Rows that do not lead to the balance outweigh its label, unless its sum holds or it is the last row."""
    drafts = letters.read(paper)
    owed = {one.value for draft in drafts for one in draft.proposals if one.field is Field.BALANCE_OWED}
    has_no_balance = all(one.field is not Field.BALANCE_OWED for draft in card for one in draft.proposals)
    return is_settled(drafts) and (
        has_no_balance or len(rows) < _PROVED_ROWS or adds_up(drafts) or abs(rows[-1].amount) in owed
    )


def _is_banked(paper: Paper) -> bool:
    """It speaks of deposits or withdrawals, and demands nothing."""
    return bool(vocabulary.BANKING.search(paper.pages[0].text)) and not likeliest(said_of_money(paper), *BEHIND)


def _has_few_payees(rows: Sequence[Row]) -> bool:
    """A bank account has many. A creditor's ledger repeats a few kinds of row."""
    return len({" ".join(row.description.casefold().split()[:1]) for row in rows}) < 10


def as_a_demand(paper: Paper, wording: Wording) -> Sequence[Draft]:
    """A short letter reads like the head of a bank's statement. But it has no rows, sums or title, and it demands."""
    is_bare = wording.ranked[0] is Kind.BANK_STATEMENT and not (wording.has_rows or names_an_account(wording.text))
    demands = is_bare and bool(likeliest(said(SAYINGS, paper.layout), *BEHIND, least=0.8))
    demands = demands and not adds_up(read_statement(paper.of_kind(Kind.BANK_STATEMENT)))
    drafts = letters.read(paper.of_kind(Kind.CREDITOR_LETTER)) if demands else []
    states_a_sum = any(one.field in draft.needs and one.chance >= SURE for draft in drafts for one in draft.proposals)
    return drafts if states_a_sum or is_settled(drafts) else []


def with_its_debt(paper: Paper, wording: Wording, drafts: Sequence[Draft]) -> Sequence[Draft]:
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
        is_unsure = is_unsure and bool(likeliest(said_of_money(paper), "owes") if rows else held < 0.5)
        is_unsure = is_unsure or any(possessions.loans(paper))
        return [doubted(draft, "it may be owed, on a creditor’s account") if is_unsure else draft for draft in drafts]
    letter = letters.read(paper.of_kind(Kind.CREDITOR_LETTER))[0]
    first = {one.field: one for one in letter.proposals[::-1]}
    owed, kind = first.get(Field.BALANCE_OWED), first.get(Field.DEBT_KIND)
    says = {one: chances for one, chances in said_of_money(paper).items() if one.is_prose}
    is_demanded = likeliest(says, "owes", least=0.8 if owed and owed.chance >= 0.85 else 0.97)
    if not owed or owed.chance < (LIKELY if is_demanded else 0.95) or owed.amount <= 0:
        return drafts
    rivals = [one for draft in drafts for one in draft.proposals if one.value == owed.value]
    if rivals and all(one.field is Field.BENEFIT_AMOUNT and one.chance < SURE for one in rivals):
        return [letter]
    if rivals or not (is_demanded or (kind and drafts[0].paper.kind.family is not Family.PAY)):
        return drafts
    return [*drafts, doubted(letter, "the paper is mainly about something else")]


def doubted(draft: Draft, why: str) -> Draft:
    return replace(
        draft,
        proposals=[
            replace(one, doubt=why) if one.field in draft.needs and one.value else one for one in draft.proposals
        ],
    )
