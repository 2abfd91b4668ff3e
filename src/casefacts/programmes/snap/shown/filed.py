"""A household's papers, and whose each one is."""

import datetime
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from casefacts.combining.decided import digest
from casefacts.domain.case import Case
from casefacts.domain.facts import Field
from casefacts.domain.kinds import IncomeKind
from casefacts.domain.names import same_person, words
from casefacts.domain.paper_facts import PaperFacts
from casefacts.domain.review import Source
from casefacts.programmes.snap.rules.interview import About, Answers
from casefacts.programmes.snap.rules.partly_known import Item

_LONGEST_TITLE = 200


class Paper(PaperFacts):
    @property
    def date(self) -> datetime.date | None:
        return self.day(Field.PAY_DATE, Field.DOCUMENT_DATE, Field.PERIOD_START)


class Filed(NamedTuple):
    case: Case
    papers: Sequence[Paper]
    answers: Answers
    applied: datetime.date

    def behind(self, sources: Iterable[Source]) -> list[Paper]:
        cited = {source.fact_id for source in sources}
        return [paper for paper in self.papers if any(fact.id in cited for fact in paper.part.facts)]

    def stating(self, *fields: Field) -> list[Paper]:
        return [paper for paper in self.papers if any(map(paper.part.offered, fields))]

    def named(self, holder: str) -> tuple[str, ...]:
        """The listed people whom a name on a paper could mean."""
        people = self.answers.people or ()
        return tuple(person.id for person in people if holder and person.name and same_person(person.name, holder))

    def item(self, name: str, kind: IncomeKind | None, papers: Sequence[Paper], identity: str) -> tuple[Item, About]:
        """Its key rests on `identity` and the holder, so an answer about it outlives newer papers."""
        holder = next(filter(None, (paper.text(Field.HOLDER) for paper in papers)), "")
        key = digest(kind, identity, *sorted(word for word in words(holder) if len(word) > 3))[:16]
        about, named = self.answers.about.get(key, About()), self.named(holder)
        owner = about.person or (named[0] if len(named) == 1 else None)
        title = f"{name} ({holder})" if holder else name
        return Item(key=key, title=title[:_LONGEST_TITLE], kind=kind, owner=owner), about


def by_person(papers: Sequence[Paper]) -> list[list[Paper]]:
    """Two members can have one employer, or the same benefit. A paper with no name joins the first."""
    people: list[list[Paper]] = []
    for paper in sorted(papers, key=lambda paper: not paper.text(Field.HOLDER)):
        name = paper.text(Field.HOLDER)
        theirs = next((held for held in people if not name or same_person(name, held[0].text(Field.HOLDER))), None)
        if theirs is None:
            people.append([paper])
        else:
            theirs.append(paper)
    return people
