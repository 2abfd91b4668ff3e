"""The one view of a paper's facts. Combining and each programme add only how they name and date a paper."""

import datetime
from collections.abc import Iterable

from casefacts.domain.documents import Document, Part
from casefacts.domain.facts import Fact, Field, Status
from casefacts.domain.money import Frequency
from casefacts.domain.review import Source


class PaperFacts:
    """One part, with the file that holds it."""

    def __init__(self, document: Document, part: Part) -> None:
        self.document = document
        self.part = part
        self._offered: dict[Field, list[Fact]] = {}
        for fact in part.facts:
            if fact.status is not Status.REJECTED:
                self._offered.setdefault(fact.field, []).append(fact)

    def offered(self, field: Field) -> list[Fact]:
        return self._offered.get(field, [])

    def has(self, *fields: Field) -> bool:
        return any(field in self._offered for field in fields)

    def text(self, *fields: Field) -> str:
        """Words for the first of these fields that has an accepted value, or none."""
        return next((fact.value for field in fields for fact in self.offered(field) if fact.status.accepted), "")

    @property
    def holders(self) -> str:
        """Everyone in whose name it is, as one name."""
        return " and ".join(fact.value for fact in self.offered(Field.HOLDER) if fact.status.accepted)

    def day(self, *fields: Field) -> datetime.date | None:
        return next((fact.date for field in fields for fact in self.offered(field) if fact.status.accepted), None)

    def frequency_of(self, fact: Fact) -> Frequency | None:
        """Its own, or else the one that the paper states."""
        if fact.frequency:
            return fact.frequency
        stated = {fact.value for fact in self.offered(Field.PAY_FREQUENCY) if fact.status.accepted}
        return Frequency(stated.pop()) if len(stated) == 1 else None

    def source(self, fact: Fact) -> Source:
        return Source.of(self.document, fact)

    def citing(self, facts: Iterable[Fact]) -> tuple[Source, ...]:
        return tuple(map(self.source, facts))

    def sources(self, *fields: Field) -> tuple[Source, ...]:
        return self.citing(fact for field in fields for fact in self.offered(field))
