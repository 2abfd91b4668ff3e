"""Letters, notices, bills and statements about one debt."""

import datetime
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Doubt, Field
from casefacts.domain.kinds import DebtKind, Standing
from casefacts.domain.money import ZERO, Frequency
from casefacts.extraction import vocabulary
from casefacts.extraction.choosing import likeliest, said, stated
from casefacts.extraction.classifying import Wording
from casefacts.extraction.layout.sentences import Sentence
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import ASSETS, DEBT_KINDS, LIKELY, STATEMENTS, SURE, is_supposed
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.readers import lists
from casefacts.extraction.readers.costs import recurring, utilities_billed
from casefacts.extraction.readers.owed_signs import BEHIND, Says
from casefacts.extraction.readers.owing import Owing
from casefacts.extraction.readers.parties import kind_of_debt, parties
from casefacts.extraction.readers.urgent import urgent_notices
from casefacts.extraction.readers.weighing import CERTAIN, weighed

_PLAIN = 0.95
_ADDRESSED = 400
_MISSED = re.compile(r"missed|(?:n.t|not|unable to) collect|returned unpaid")
_WHOLE = re.compile(r"balance|total|in full|left|remain|you owe|to clear")
_TAX_YEAR = re.compile(r"(?<![0-9/-])(20[0-9]{2})(?: ?[-/–] ?| to (?:31(?:st)? March )?)(?:20)?([0-9]{2})(?![-/0-9])")


def read(paper: Paper) -> list[Draft]:
    head, says = Letterhead(paper), said(STATEMENTS, paper.layout)
    demand = likeliest(says, *BEHIND, "sold", least=0.9 if likeliest(says, "cleared", least=LIKELY) else SURE)
    kinds = kind_of_debt(said(DEBT_KINDS, paper.layout))
    kind = DebtKind(str(kinds[0].value)) if kinds else DebtKind.OTHER
    if paper.kind is Kind.COUNCIL_TAX:
        kind = DebtKind.COUNCIL_TAX_ARREARS
    common = [*head.proposals(), *parties(head, says), *kinds, *urgent_notices(head, says)]
    creditors = {one.value for one in common if one.field in (Field.ISSUER, Field.CREDITOR, Field.ORIGINAL_CREDITOR)}
    is_passed_on = len(creditors) > 1
    owing = Owing(paper, paper.layout.amounts, demand.span if demand else None, head.date and head.date.value)
    if several := lists.schedule(paper, head, owing, common) or lists.panels(paper, head, owing, common):
        return several
    chances = weighed(owing.options(says, lent=kind.by_instalments))
    whole = owing.whole_debt(chances)
    asked = max((one.span.row_key for one in says if demand and says[one].of(*BEHIND, "sold") >= SURE), default=(0, 0))
    if owing.best("offer") < SURE and any(one.place.row_key >= asked for one in _cleared(says, least=CERTAIN)):
        # Plain words of clearing stand against a sum, unless a demand or a sale has the last word.
        whole = [replace(one, doubt=Doubt.NEGATED) if one.amount > 0 else one for one in whole]
    figures = whole if chances[ZERO] >= CERTAIN else _figures(paper, owing, whole, kind, says)
    if kind.by_instalments and not (is_passed_on or likeliest(says, "sold")):
        lent = [figure.place for figure, role in owing.roles.items() if role["earlier"] >= SURE]
        doubt = "it may be what was first lent"
        figures = [replace(one, doubt=doubt) if one.place in lent and not one.sums else one for one in figures]
    standing = (chances[ZERO] >= CERTAIN and _cleared(says)) or _standing(paper, owing, figures, says)
    settled = any(one.value in (Standing.CLEARED, Standing.UP_TO_DATE) for one in standing)
    if settled and paper.kind is not Kind.BILL:
        figures = [figure for figure in figures if figure.chance >= SURE]
    # Anyone may ask for money, but a creditor asks for it on an account.
    asks = ["due"] * any(one.field is Field.REFERENCE for one in common)
    collects = is_passed_on or owing.best("offer", "instalment", "minimum", "limit", "threatened", *asks) >= SURE
    collects = collects or any((one.sums and one.chance > 0.8) or not one.amount for one in figures)
    rest = {one: chances for one, chances in says.items() if not any(f.place.text in one.text for f in figures)}
    if paper.kind is Kind.CREDITOR_LETTER and not (kinds or collects):
        is_demanded = bool(standing or likeliest(rest, *BEHIND, least=0.3))
        figures = [replace(one, doubt=_no_debt(one, head, says, is_demanded) or one.doubt) for one in figures]
    if paper.kind is Kind.CREDITOR_LETTER and not kinds:
        figures = [replace(one, doubt="it may be the reader’s savings") if _is_held(one) else one for one in figures]
    if vocabulary.AN_ESTATE.search(paper.pages[0].text[:_ADDRESSED]):
        figures = [replace(one, doubt="it may be owed by someone who has died") for one in figures]
    only_due = {one.field for one in figures} - {Field.ARREARS} == {Field.AMOUNT_DUE}
    main = Field.AMOUNT_DUE if only_due else Field.BALANCE_OWED
    year = _tax_year(paper.layout.sentences) if kind is DebtKind.COUNCIL_TAX_ARREARS else ()
    proposals = [*figures, *owing.asides(), *common, *standing, *_balance_date(head, figures), *year]
    if paper.kind is Kind.BILL:
        proposals += utilities_billed(paper)
    if kind is DebtKind.RENT_ARREARS:
        rents = recurring(Field.RENT, owing.chances("rent"), Frequency.MONTHLY)
        proposals += [one for one in rents if one.chance >= SURE]
    return [Draft(paper, proposals, needs=[] if settled and not figures else [main])]


def as_cleared(draft: Draft) -> Draft:
    """For a letter on which the model finds nothing owed. It stands only if a sentence is likely to say so too."""
    says = said(STATEMENTS, draft.paper.layout)
    if likeliest(says, "sold") or not (cleared := _cleared(says)):
        return draft
    rest = [one for one in draft.proposals if one.field not in (*draft.needs, Field.ARREARS, Field.STANDING)]
    return replace(draft, proposals=[*rest, *cleared], needs=[])


def _cleared(says: Says, least: float = LIKELY) -> list[Proposal]:
    sentence = likeliest({one: says[one] for one in says if not is_supposed(one.text)}, "cleared", least=least)
    return [stated(Field.STANDING, Standing.CLEARED, sentence)] if sentence else []


def _no_debt(figure: Proposal, head: Letterhead, says: Says, is_demanded: bool) -> str | None:
    """What speaks against a sum on a letter that names no kind of debt, and collects on no account."""
    doubts = {
        "nothing else on the paper speaks of a debt": not is_demanded and figure.amount > 0,
        "the paper also says that nothing is asked of the reader": likeliest(says, "no_debt", least=0.8),
        "the paper names neither a creditor nor a debtor": figure.chance < 0.8 and not (head.issuer or head.holder),
    }
    return next((doubt for doubt, holds in doubts.items() if holds), None)


def _is_held(figure: Proposal) -> bool:
    in_credit = figure.amount < 0 and figure.wording and ASSETS.chances(figure.wording)["savings"] >= SURE
    return bool(in_credit) or Wording(figure.place.page.text).chances[Kind.SAVINGS_STATEMENT] >= LIKELY


def _figures(paper: Paper, owing: Owing, whole: list[Proposal], kind: DebtKind, says: Says) -> list[Proposal]:
    overdue = [one for one in owing.as_field(Field.ARREARS, "arrears") if one.chance >= SURE]
    overdue = overdue if len(overdue) == 1 else []
    if paper.kind is Kind.COUNCIL_TAX and not likeliest(says, "whole_year", "bailiff_visit", "court_claim"):
        return _instalments_overdue(owing, whole, says)
    if paper.kind is Kind.BILL:
        due = [one for one in owing.asked(whole) if one.amount >= 0]
        least = [one for one in owing.as_field(Field.AMOUNT_DUE, "minimum") if one.chance >= SURE]
        if owing.best("due") < LIKELY and due and least and 20 * least[0].amount > due[0].amount:
            due = least
        is_a_debt = owing.best("balance", "credit") >= SURE or overdue
        return [*due, *(whole if is_a_debt else ()), *overdue]
    if paper.kind is Kind.LOAN_STATEMENT and owing.best("balance") >= SURE:
        whole = whole + [one for one in owing.as_field(Field.AMOUNT_DUE, "due") if one.chance >= SURE]
    if kind.by_instalments and not overdue and _may_be_arrears(paper, whole, says):
        whole = [replace(one, doubt=one.doubt or "it may be only the payments that were missed") for one in whole]
    if overdue and kind.by_instalments:
        # What it asks for now is the arrears, and no more is known of the balance.
        asked = owing.best("balance") < LIKELY
        whole = [one for one in whole if one.chance >= LIKELY and not (asked and one.value == overdue[0].value)]
    if overdue and whole and all(0 < one.amount < overdue[0].amount for one in whole):
        # The arrears are a part of the balance, so one of the two is misread.
        return [*whole, replace(overdue[0], field=Field.BALANCE_OWED)]
    return [*whole, *overdue]


def _may_be_arrears(paper: Paper, whole: list[Proposal], says: Says) -> bool:
    """A lender who writes of missed payments, and names one sum but no balance, may mean only those payments."""
    text = " ".join(page.text for page in paper.pages).casefold()
    sentences = list(says)
    places = [
        at
        for at, one in enumerate(sentences)
        if len(whole) == 1 and not whole[0].sums and whole[0].place.text in one.text
    ]
    near = (one for at in places if sentences[at].is_prose for one in sentences[max(at - 3, 0) : at + 3])
    return any(_MISSED.search(one.text.casefold()) for one in near) and not _WHOLE.search(text)


def _instalments_overdue(owing: Owing, whole: list[Proposal], says: Says) -> list[Proposal]:
    """Until the right to pay by instalments is lost, the rest of the year's council tax is not a debt."""
    if owing.best("arrears") >= SURE:
        said = [
            one
            for one in owing.as_field(Field.BALANCE_OWED, "balance")
            if STATEMENTS.chances(one.wording or "")["owes"] >= 0.9 and one.chance >= _PLAIN
        ]
        return [*said, *owing.as_field(Field.BALANCE_OWED, "arrears"), *owing.as_field(Field.ARREARS, "arrears")]
    if not likeliest(says, *BEHIND):
        credit = [one for one in owing.as_field(Field.BALANCE_OWED, "balance", "credit") if one.amount <= 0]
        if not credit and not _is_a_years_bill(owing, says):
            return whole
        charges = owing.as_field(Field.AMOUNT_DUE, "due", "year", "later")
        return credit or [one for one in charges if one.chance >= SURE][:1]
    due = owing.as_field(Field.BALANCE_OWED, "due", "arrears") if owing.best("due", "arrears") >= SURE else []
    return due + whole


def _is_a_years_bill(owing: Owing, says: Says) -> bool:
    in_order = likeliest(says, "routine") or owing.best("instalment") >= SURE or owing.best("balance") < SURE
    is_unpaid = owing.best("balance") >= SURE and likeliest(says, *BEHIND, least=0.45)
    return bool(in_order and not is_unpaid) and owing.best("threatened") < SURE


def _standing(paper: Paper, owing: Owing, figures: list[Proposal], says: Says) -> list[Proposal]:
    owed = [one for one in figures if one.amount > 0 and one.chance >= SURE and not one.doubt]
    behind = likeliest(says, *BEHIND)
    if sold := likeliest(says, "sold"):
        return [stated(Field.STANDING, Standing.SOLD, sold)]
    if behind:
        return [stated(Field.STANDING, Standing.OVERDUE, behind)]
    if arrears := next((one for one in owed if one.field is Field.ARREARS), None):
        return [Proposal(Field.STANDING, Standing.OVERDUE, arrears.place, arrears.label)]
    if paper.kind not in (Kind.BILL, Kind.COUNCIL_TAX) or not says:
        return []
    routine = likeliest(says, "routine")
    for_the_year = (
        paper.kind is Kind.COUNCIL_TAX and _is_a_years_bill(owing, says) and owing.best("year", "instalment") >= SURE
    )
    words = routine or next(iter(says))
    is_unmet = paper.kind is Kind.BILL and owing.outruns_its_payments()
    in_order = (routine or for_the_year) and not (is_unmet or likeliest(says, *BEHIND, least=0.45))
    if paper.kind is Kind.BILL and owing.carries_a_debt():
        return [stated(Field.STANDING, Standing.UNCLEAR if in_order else Standing.OVERDUE, words)]
    return [stated(Field.STANDING, Standing.UP_TO_DATE if in_order else Standing.UNCLEAR, words)]


def _balance_date(head: Letterhead, figures: Iterable[Proposal]) -> list[Proposal]:
    """One that the words by the balance give it."""
    rows = {(one.place.page, one.place.row + near) for one in figures if one.chance >= SURE for near in (-1, 0)}
    for date, chances in head.dates.items():
        if chances["balance"] >= SURE and (date.place.page, date.place.row) in rows:
            return head.dated(Field.BALANCE_DATE, date, chances["balance"])
    return []


def _tax_year(sentences: Iterable[Sentence]) -> Iterator[Proposal]:
    """The first of April that opens the one year of council tax that it is about.

    Running text may name another year only to say that it is not, so a heading or a table comes first.
    """
    named = [
        (sentence, int(match[1]))
        for sentence in sentences
        for match in _TAX_YEAR.finditer(sentence.text)
        if (int(match[1]) + 1) % 100 == int(match[2]) and STATEMENTS.chances(sentence.text)["routine"] < SURE
    ]
    named = [each for each in named if not each[0].is_prose] or named
    if len({year for _, year in named}) == 1:
        sentence, year = named[0]
        yield stated(Field.PERIOD_START, datetime.date(year, 4, 1).isoformat(), sentence)
