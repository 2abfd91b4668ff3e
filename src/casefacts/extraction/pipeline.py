"""Pages to parts: split the file, place each paper, let its reader propose, and verify."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby
from operator import attrgetter

from casefacts.domain.documents import NO_BEARING, Kind, Part
from casefacts.domain.facts import Evidence, Field, Method, Status
from casefacts.domain.kinds import Standing
from casefacts.domain.lessons import Lesson
from casefacts.domain.money import Country
from casefacts.domain.pages import Page, Span
from casefacts.extraction.amounts import amount_at
from casefacts.extraction.bearing import demands_or_gives
from casefacts.extraction.choosing import propose
from casefacts.extraction.identity import identify
from casefacts.extraction.layout.shapes import GREETING
from casefacts.extraction.layout.sums import Figure, size
from casefacts.extraction.letterhead import find_letterhead
from casefacts.extraction.placing import place
from casefacts.extraction.proposals import Draft, Opinion, Paper, Proposal
from casefacts.extraction.readers.letters import as_cleared
from casefacts.extraction.splitting import split
from casefacts.extraction.verify import OWED_FIELDS, verify, verify_rows
from casefacts.extraction.wordings import nameless, names_in

_OPENING_WORDS = 40
_MOST_WORDED = 60
_GREETED = re.compile(rf"{GREETING.pattern}((?: [A-Z][^\s,]*)+)")


def extract(
    pages: Sequence[Page],
    scope: str = "",
    country: Country | None = None,
    lessons: Sequence[Lesson] = (),
    opinions: Sequence[Opinion] = (),
) -> tuple[Part, ...]:
    """`scope` is the file's id, from which its facts' ids come. `opinions` answer what a first call left open."""
    return tuple(each_part(pages, scope, country, lessons, opinions))


def each_part(
    pages: Sequence[Page], scope: str, country: Country | None, lessons: Sequence[Lesson], opinions: Sequence[Opinion]
) -> Iterator[Part]:
    """As each is found. Every inner file is a paper of its own."""
    for name, inner in groupby(pages, key=attrgetter("inner_file")):
        own = list(inner)
        unseen = {page.number: page.left_out for page in own}
        for part in _parts(own, f"{scope}/{name}" if name else scope, country, lessons, opinions):
            left_out = [each for page in part.pages for each in unseen.pop(page, ())]
            problems = (*part.problems, *(str(each) for each in left_out if each.queried))
            yield replace(part, inner_file=name, left_out=(*left_out, *part.left_out), problems=problems)


def _parts(
    pages: Sequence[Page], scope: str, country: Country | None, lessons: Sequence[Lesson], opinions: Sequence[Opinion]
) -> Iterator[Part]:
    numbers = count()
    for run in split(pages):
        named = (Kind(one.value) for one in opinions if not one.field and one.first_page == run[0].number)
        drafts = place(identify(Kind.UNKNOWN, run, country), next(named, None))
        if len(drafts) == 1 and Opinion(run[0].number, Field.STANDING, Standing.CLEARED) in opinions:
            drafts = [as_cleared(drafts[0])]
        for draft in drafts:
            # On a list, no wording says which of its entries an amount belongs to.
            worded = _worded(draft) if len(drafts) == 1 else {}
            part = _part(_as_taught(draft, worded, lessons), f"{scope}/{next(numbers)}", lessons, opinions)
            amounts = dict.fromkeys((f"{size(figure):.2f}", wording) for figure, wording in worded.items())
            yield replace(part, worded_amounts=tuple(amounts))


def _worded(draft: Draft) -> dict[Figure, str]:
    """Any amount may prove to be the one that the paper should state, though no reader offers it."""
    if draft.rows or not draft.needs:
        return {}
    names = names_in(draft.proposals)
    return {figure: nameless(figure.wording, names) for figure in draft.paper.layout.amounts[:_MOST_WORDED]}


def _as_taught(draft: Draft, worded: dict[Figure, str], lessons: Sequence[Lesson]) -> Draft:
    taught = {(lesson.wording, lesson.field) for lesson in lessons if lesson.holds}
    found = [propose(field, one, 0) for one in worded for field in draft.needs if (worded[one], field) in taught]
    unplaced = [span for span in draft.unplaced if span not in [proposal.place for proposal in found]]
    return replace(draft, proposals=[*draft.proposals, *found], unplaced=unplaced)


def _part(draft: Draft, scope: str, lessons: Sequence[Lesson], opinions: Sequence[Opinion]) -> Part:
    paper = draft.paper
    facts = verify([*draft.proposals, *_picked(draft, opinions)], paper, scope, lessons)
    settled = {fact.field for fact in facts if fact.status is Status.VERIFIED}
    open_fields = tuple(field for field in draft.needs if field not in settled)
    pages = tuple(page.number for page in paper.pages)
    # Only a paper that gave no figure can be dismissed by its wording, so that no lesson hides a debt that was read.
    unread = paper.kind in (Kind.UNKNOWN, *NO_BEARING) or (draft.needs and len(open_fields) == len(draft.needs))
    wording = _opening(paper) if unread and not draft.rows else None
    bears = {lesson.wording: lesson.holds for lesson in lessons if lesson.field is None}.get(wording or "")
    if bears is False and paper.kind not in NO_BEARING and not demands_or_gives(paper):
        return Part(Kind.DISMISSED, pages, paper.currency, wording=wording)
    if bears and paper.kind in NO_BEARING:
        unplaced = tuple(Evidence.at(amount.span) for amount in paper.amounts)
        return Part(Kind.UNKNOWN, pages, paper.currency, (), (), (Field.BALANCE_OWED,), unplaced, wording=wording)
    return Part(
        kind=paper.kind,
        pages=pages,
        currency=paper.currency,
        facts=facts,
        transactions=verify_rows(draft.rows),
        open_fields=() if paper.kind is Kind.UNKNOWN and settled & set(draft.needs) else open_fields,
        unplaced=tuple(map(Evidence.at, draft.unplaced)),
        problems=(*(f"Page {page.number}: {page.problem}" for page in paper.pages if page.problem), *draft.problems),
        left_out=tuple(draft.left_out),
        wording=wording,
    )


def _picked(draft: Draft, opinions: Sequence[Opinion]) -> Iterator[Proposal]:
    """The model gives only a place, and the value is read from there."""
    pages = {page.number: page for page in draft.paper.pages}
    for first_page, field, value, where in opinions:
        if field and field in draft.needs and where and where[0] in pages and first_page == draft.paper.pages[0].number:
            at = Span(pages[where[0]], *where[1:])
            if not value and (amount := amount_at(at)):
                yield Proposal(field, amount.owed if field in OWED_FIELDS else amount.value, at, method=Method.MODEL)
            elif value:
                yield Proposal(field, value, at, method=Method.MODEL)


def _opening(paper: Paper) -> str | None:
    names = [str(one.value) for one in find_letterhead(paper, _OPENING_WORDS)]
    names += [match[1] for match in _GREETED.finditer(paper.pages[0].text)]
    words = [word for word in nameless(paper.pages[0].text[:2000], names).split() if word.isalpha()]
    return " ".join(words[:_OPENING_WORDS]) if len(words) >= 8 else None
