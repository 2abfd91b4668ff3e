"""What a paper demands or gives, whatever kind it reads like, and whether a reading of it has found that."""

import re
from collections.abc import Iterator, Sequence

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field, Status
from casefacts.domain.pages import Origin
from casefacts.extraction.choosing import labelled, likeliest, said
from casefacts.extraction.classifying import MAY_STATE, Wording
from casefacts.extraction.layout.sentences import Sentence
from casefacts.extraction.layout.sums import size
from casefacts.extraction.meaning import ASSETS, LIKELY, OWED, SURE
from casefacts.extraction.meaning import STATEMENTS as SAYINGS
from casefacts.extraction.proposals import Draft, Paper
from casefacts.extraction.readers import letters
from casefacts.extraction.readers.owed_signs import BEHIND
from casefacts.extraction.verify import verify
from casefacts.learning import Chances

_OF_SNAP = (Field.RENT, Field.CARE_COST, Field.SUPPORT_ORDERED, Field.SUPPORT_PAID, Field.NOTICE_OUTCOME)
_OF_A_LIST = (Field.SPENDING, Field.INCOME, Field.OTHER_ASSET, Field.TOTAL_DEBT, Field.TOTAL_ASSETS)
MAIN = {*MAY_STATE.values(), *_OF_SNAP, *_OF_A_LIST, Field.AMOUNT_DUE, Field.STANDING}
"""What a paper is read for."""
COVER = 500
"""A page with fewer characters is only a cover or a scrap."""
_LOOKS_BACK_OR_AHEAD = (Kind.TAX_SUMMARY, Kind.FORECAST, Kind.APPLICATION_FORM)
_YOUR_SAVINGS = re.compile(r"(?i)\byour?\b.*\bsavings\b")
_NIL = re.compile(r"(?i)none|nil|no|£0(?:\.00)?")
_PLAIN = 0.9


def demands_or_gives(paper: Paper) -> bool:
    return any(bearing_of(paper, Kind.UNKNOWN))


def bearing_of(paper: Paper, kind: Kind, *, is_aside: bool = False) -> Iterator[Field]:
    """What its words demand or give. Where it plainly reads as a paper to set aside, one sentence must be plain too."""
    says = said_of_money(paper)
    theirs = (figure for figure in paper.layout.amounts if figure.stands_alone or "you" in figure.wording.casefold())
    owing = ("balance", "arrears", *["due"] * (kind is Kind.TAX_SUMMARY))
    roles = labelled(OWED, theirs)
    paid = {size(figure) for figure, role in roles.items() if kind is Kind.RECEIPT and role["paid"] >= SURE}
    owed = max((role.of(*owing) for figure, role in roles.items() if size(figure) not in (0, *paid)), default=0)
    is_repeated = sum(one.is_prose and chances.of(*BEHIND) >= 0.7 for one, chances in says.items()) > 1
    least = 0.4 if owed >= SURE else 0.9 if kind is Kind.LEAFLET or (is_aside and not is_repeated) else 0.7
    if likeliest(says, *BEHIND, least=least) or (owed >= 0.8 and kind is not Kind.FORECAST):
        yield Field.BALANCE_OWED
    saved = (figure for figure in roles if _YOUR_SAVINGS.search(figure.wording) and size(figure) % 1)
    if any(role["savings"] >= _PLAIN for role in labelled(ASSETS, saved).values()):
        yield Field.SAVINGS
    if kind not in _LOOKS_BACK_OR_AHEAD and likeliest(says, "income", least=0.85):
        yield Field.BENEFIT_AMOUNT


def asks_for_nothing(paper: Paper, wording: Wording) -> bool:
    """A whole letter, clearly printed, with no likely balance, and no account that it may be collecting on."""
    found = [one for draft in letters.read(paper.of_kind(Kind.CREDITOR_LETTER)) for one in draft.proposals]
    says, roles = said_of_money(paper), labelled(OWED, paper.layout.amounts)
    are_prices = roles and all(role["other"] >= _PLAIN for role in roles.values())
    is_of_a_debt = any(one.field is Field.DEBT_KIND for one in found) or likeliest(says, *BEHIND, least=LIKELY)
    may_collect = wording.chance_of(Kind.CREDITOR_LETTER) >= 0.7 and not are_prices and (roles or is_of_a_debt)
    fields = {one.field for one in found if one.field is not Field.STANDING and one.chance >= LIKELY}
    if (fields & MAIN or (Field.REFERENCE in fields and may_collect)) and not likeliest(says, "no_debt", least=0.8):
        return False
    is_clear = all(page.origin is not Origin.OCR for page in paper.pages) and len(paper.pages[0].text) > COVER
    is_hinted = fields & {Field.REFERENCE, Field.DEBT_KIND} and likeliest(says, *BEHIND, least=0.45)
    return is_clear and not is_hinted and not any(bearing_of(paper, Kind.UNKNOWN, is_aside=True))


def said_of_money(paper: Paper) -> dict[Sentence, Chances]:
    """Any sentence with a sum reads a little like a demand. One whose sums are nil or plainly no debts is not."""
    roles = labelled(OWED, paper.layout.amounts)
    idle = {f.sentence for f in roles} - {f.sentence for f, role in roles.items() if role.of("paid", "other") < 0.8}
    says = said(SAYINGS, paper.layout)
    says = {one: says[one] for one in says if not (one.cell.right and _NIL.fullmatch(one.cell.right.text))}
    return {one: chances for one, chances in says.items() if one not in idle or not SURE / 2 < chances["owes"] < _PLAIN}


def is_settled(drafts: Sequence[Draft]) -> bool:
    """Whether the first thing that they need is verified or, where they need nothing, whether anything is."""
    for draft in drafts:
        fields = {fact.field for fact in verify(draft.proposals, draft.paper, "") if fact.status is Status.VERIFIED}
        if fields & (set(draft.needs) & MAIN if draft.needs else MAIN):
            return True
    return False


def adds_up(drafts: Sequence[Draft]) -> bool:
    return any(total.holds for draft in drafts for one in draft.proposals for total in one.sums)
