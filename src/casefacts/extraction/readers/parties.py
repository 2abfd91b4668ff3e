"""The parts that people and firms play on a paper: whom it is about, who is owed, and for what kind of debt."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from casefacts.domain.facts import Field
from casefacts.domain.kinds import DebtKind
from casefacts.domain.names import same_name
from casefacts.extraction.choosing import labelled, likeliest, pooled, propose, stated, voted
from casefacts.extraction.layout.candidates import Candidate
from casefacts.extraction.layout.sentences import Sentence
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import LIKELY, PEOPLE, POSSIBLE, SURE
from casefacts.extraction.proposals import Proposal
from casefacts.learning import Chances

_DENIES = re.compile(r"(?:is|are|was)(?: not|n['’]t) (?:a|an|any|part)\b")
_HOUSE_NUMBER = re.compile(r"\b(?:of|at) [0-9]{1,3}[A-Za-z]? $")
_CLEAR_SHARE = 0.6
# A name is in doubt only among names, so less shows it than shows an amount.
_NAMED = 0.45
_NARROWER: dict[str, Sequence[str]] = {
    DebtKind.LOAN: (
        DebtKind.STUDENT_LOAN,
        DebtKind.SOCIAL_FUND_LOAN,
        DebtKind.FAMILY_LOAN,
        DebtKind.HIRE_PURCHASE,
        DebtKind.SECURED_LOAN,
        DebtKind.BILL_OF_SALE,
        DebtKind.MORTGAGE,
        DebtKind.UNCALLED_GUARANTEE,
    ),
    DebtKind.BENEFIT_OVERPAYMENT: (DebtKind.UC_ADVANCE, DebtKind.SOCIAL_FUND_LOAN),
    DebtKind.TV_LICENCE: (DebtKind.CRIMINAL_FINE,),
}


def parties(head: Letterhead, says: Mapping[Sentence, Chances]) -> Iterator[Proposal]:
    """The sender is the creditor unless the paper names another."""
    sender = str(head.issuer.value) if head.issuer else ""
    original = _named(head, "original")
    owed = [(name, chance) for name, chance in _named(head, "creditor") if not same_name(name.value, sender)]
    if original and owed and same_name(original[0][0].value, owed[0][0].value) and len(owed) > 1:
        owed = owed[1:]
    owner = next((chance for name, chance in _named(head, "creditor") if same_name(name.value, sender)), 0)
    if owed and owed[0][1] > owner:
        creditor = propose(Field.CREDITOR, *owed[0])
    elif head.issuer:
        creditor = replace(head.issuer, field=Field.CREDITOR)
    else:
        return
    yield creditor
    others = [each for each in original if not same_name(each[0].value, str(creditor.value))]
    if others:
        yield propose(Field.ORIGINAL_CREDITOR, *others[0])
    elif head.issuer and not same_name(sender, str(creditor.value)) and _sold_it(says, head):
        yield replace(head.issuer, field=Field.ORIGINAL_CREDITOR)


def _sold_it(says: Mapping[Sentence, Chances], head: Letterhead) -> bool:
    """A collector also tells of a debt's being passed on, but it speaks of a client."""
    sale = likeliest(says, "sold")
    return bool(sale) and not any("client" in sentence.text.casefold() for sentence in says)


def _named(head: Letterhead, role: str) -> list[tuple[Candidate[str], float]]:
    holder = str(head.holder.value).casefold() if head.holder else None
    chances = {
        name: roles[role]
        for name, roles in head.names.items()
        if roles[role] >= LIKELY and name.label and not (holder and holder.endswith(name.value.casefold()))
        if not _HOUSE_NUMBER.search(name.sentence.text[: name.start])
        if head.sort(name.value).of("organisation", "person") >= (POSSIBLE if roles[role] >= 0.8 else LIKELY)
    }
    best = pooled(chances, lambda name: name.value.casefold())
    return [(name, max(chance, SURE)) for name, chance in best.items() if chance >= _NAMED]


def kind_of_debt(sentences: Mapping[Sentence, Chances]) -> list[Proposal]:
    """Where the vote is close, and the law treats the two apart, both are offered."""
    sentences = {one: chances for one, chances in sentences.items() if not _DENIES.search(one.text)}
    ranked = [(DebtKind(kind), *vote) for kind, vote in voted(sentences, _NARROWER).items()][:2]
    if not ranked:
        return []
    (first, lead, voice), (second, runner_up, other) = ranked[0], ranked[-1]
    best = stated(Field.DEBT_KIND, first, voice, sentences[voice][first])
    if first.ordinary != second.ordinary and lead < _CLEAR_SHARE * (lead + runner_up):
        return [best, stated(Field.DEBT_KIND, second, other)]
    return [best] if best.chance >= SURE or not first.ordinary else []


def playing(head: Letterhead, role: str, field: Field = Field.HOLDER) -> Proposal | None:
    names = (name for name in head.names if " " in name.value and head.sort(name.value)["person"] >= LIKELY)
    chances = {name: roles[role] for name, roles in labelled(PEOPLE, names).items() if name.label}
    best = next((name for name, chance in chances.items() if chance >= SURE), None)
    return propose(field, best, chances[best]) if best else None


def about(head: Letterhead, role: str) -> list[Proposal]:
    """The letterhead, with whoever plays this role as its holder."""
    holder = playing(head, role)
    if not holder or (head.holder and str(head.holder.value).casefold() == str(holder.value).casefold()):
        return head.proposals()
    return [holder, *(one for one in head.proposals() if one.field not in (Field.HOLDER, Field.HOLDER_ADDRESS))]
