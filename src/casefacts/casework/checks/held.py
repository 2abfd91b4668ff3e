"""A client's papers and decisions as they were at one moment, and the case that they make."""

import datetime
from dataclasses import dataclass

from casefacts.casework.checks.interview import stored_answers
from casefacts.casework.services import Services
from casefacts.combining import apply_decisions, doubtful_facts
from casefacts.combining.assemble import assemble
from casefacts.combining.desk import Desk
from casefacts.combining.vetting import Standing
from casefacts.domain.clients import Client
from casefacts.domain.decisions import Decision
from casefacts.domain.documents import Document
from casefacts.domain.money import Currency
from casefacts.store import decisions, documents


@dataclass(frozen=True, slots=True)
class Held:
    client: Client
    papers: tuple[Document, ...]
    """As they were read."""
    made: dict[int, Decision]
    """By number, oldest first."""
    housemates: tuple[str, ...] = ()
    """Those whom the SNAP interview lists. Their papers count too."""

    @property
    def revision(self) -> int:
        return max(self.made, default=0)

    def standing(self, as_of: datetime.date | None = None) -> Standing:
        """Slow for a large client, so never call it inside a write. The case's own questions come first."""
        log = tuple(self.made.values())
        built = assemble(
            self.papers,
            Desk(log, as_of or datetime.date.today(), self._currency),
            self.client.name,
            housemates=self.housemates,
        )
        decided, asked = apply_decisions(self.papers, log), built.case.review_items
        listed = {item.id for item in asked}
        others = (item for item in doubtful_facts(decided) if item.id not in listed)
        return Standing(built.case, (*asked, *others), decided, log, built.trail)

    @property
    def _currency(self) -> Currency:
        if self.client.country:
            return self.client.country.currency
        printed = {part.currency for document in self.papers for part in document.parts if part.currency}
        return Currency.USD if printed == {Currency.USD} else Currency.GBP


def held(services: Services, client: Client) -> Held:
    housemates = stored_answers(services, client).snap.names
    with services.database.reading() as connection:
        papers = tuple(filed.document for filed in documents.for_client(connection, client.key))
        return Held(client, papers, decisions.by_number(connection, client.key), housemates)
