"""Pages to parts: split the file, let the rules propose, ask the model about what is open, and verify."""

from collections.abc import Callable, Sequence

from casefacts.domain.documents import Kind, Part
from casefacts.domain.facts import Evidence, Fact, Field, Status
from casefacts.domain.money import Country
from casefacts.domain.pages import Origin, Page
from casefacts.extraction import debts, means, statements, va
from casefacts.extraction.amounts import Amount, find_amounts
from casefacts.extraction.identity import identify
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.splitting import split
from casefacts.extraction.verify import verify, verify_rows

EXTRACTORS = (*statements.EXTRACTORS, *means.EXTRACTORS, *debts.EXTRACTORS, *va.EXTRACTORS)
_BY_KIND = {extractor.kind: extractor for extractor in EXTRACTORS}

SecondOpinion = Callable[[Draft, Sequence[Field]], Sequence[Proposal]]
"""Proposals for the fields that the rules left open."""


def extract(
    pages: Sequence[Page], scope: str = "", country: Country | None = None, ask: SecondOpinion | None = None
) -> tuple[Part, ...]:
    """`scope` is the file's id, from which its facts' ids are derived."""
    drafts = [draft for kind, run in split(pages, EXTRACTORS) for draft in _drafts(identify(kind, run, country))]
    return tuple(_part(draft, f"{scope}/{number}", ask) for number, draft in enumerate(drafts))


def _drafts(paper: Paper) -> Sequence[Draft]:
    """Money on a paper that no extractor can read is unplaced, so that it cannot pass for nothing."""
    extractor = _BY_KIND.get(paper.kind)
    if drafts := extractor and extractor.propose(paper):
        return drafts
    unknown = Paper(Kind.UNKNOWN, paper.pages, paper.currency, paper.date_order)
    # A spreadsheet seldom shows a currency sign or pence.
    amounts = [amount for page in paper.pages for amount in find_amounts(page.whole, bare=page.origin is Origin.CELLS)]
    return [Draft(unknown, unplaced=[amount.span for amount in amounts if _may_be_held_or_owed(amount)])]


def _may_be_held_or_owed(amount: Amount) -> bool:
    """Not an advert's "up to £15,000", nor an appointment "at 10.20"."""
    before = amount.span.page.text[max(0, amount.span.start - 7) : amount.span.start].lower().split()
    is_time = before[-1:] == ["at"] and not amount.currency and amount.value < 24
    return bool(amount.value) and not is_time and before[-2:] != ["up", "to"]


def _part(draft: Draft, scope: str, ask: SecondOpinion | None) -> Part:
    paper = draft.paper
    facts = verify(draft.proposals, paper, scope)
    if ask and (opinions := ask(draft, _open(draft, facts))):
        facts = verify([*draft.proposals, *opinions], paper, scope)
    return Part(
        kind=paper.kind,
        pages=tuple(page.number for page in paper.pages),
        currency=paper.currency,
        facts=facts,
        transactions=verify_rows(draft.rows),
        open_fields=_open(draft, facts),
        unplaced=tuple(map(Evidence.at, draft.unplaced)),
        problems=(*(f"Page {page.number}: {page.problem}" for page in paper.pages if page.problem), *draft.problems),
        left_out=tuple(draft.left_out),
    )


def _open(draft: Draft, facts: Sequence[Fact]) -> tuple[Field, ...]:
    settled = {fact.field for fact in facts if fact.status is Status.VERIFIED}
    return tuple(field for field in draft.needs if field not in settled)
