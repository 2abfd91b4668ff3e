"""Answers to what papers cannot show. A question left out is unasked; null means "don't know"."""

from pydantic import BaseModel, ConfigDict, Field

from casefacts.casework.clients import writing_about
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.errors import Conflict
from casefacts.programmes.debt.topic import Answers as DebtAnswers
from casefacts.programmes.snap.topic import Answers as SnapAnswers
from casefacts.programmes.va.topic import Answers as VaAnswers
from casefacts.store import answers


class Interview(BaseModel):
    """Interview answers and household details, by programme."""

    model_config = ConfigDict(extra="forbid")

    debt: DebtAnswers = Field(default_factory=DebtAnswers)
    snap: SnapAnswers = Field(default_factory=SnapAnswers)
    va: VaAnswers = Field(default_factory=VaAnswers)

    def updated_by(self, newer: "Interview") -> "Interview":
        """Question by question, the newer answer where there is one."""
        old, new = self.model_dump(exclude_unset=True), newer.model_dump(exclude_unset=True)
        return Interview.model_validate({name: old.get(name, {}) | new.get(name, {}) for name in old | new})


def stored_answers(services: Services, client: Client) -> Interview:
    with services.database.reading() as connection:
        return Interview.model_validate_json(answers.latest(connection, client.key).body)


def revision(services: Services, client: Client) -> int:
    with services.database.reading() as connection:
        return answers.latest(connection, client.key).revision


def save_answers(
    services: Services, client: Client, given: Interview, by: str, *, replace: bool = False, seen: int | None = None
) -> Interview:
    """Adds to the stored answers. With `replace`, each programme given loses its earlier answers.

    `seen` is the revision that the adviser was looking at. If the answers have been saved since, nothing is changed.
    """
    with writing_about(services, client) as connection:
        saved = answers.latest(connection, client.key)
        stored = Interview.model_validate_json(saved.body)
        if replace:
            stored = Interview.model_validate(stored.model_dump(exclude_unset=True, exclude=given.model_fields_set))
        merged = stored.updated_by(given)
        body = merged.model_dump_json(exclude_unset=True, by_alias=True)
        if body == saved.body:
            return merged
        if seen is not None and seen != saved.revision:
            raise Conflict(f"{saved.by} saved answers after you opened this page. Look at theirs before saving again.")
        answers.add(connection, client.key, body, by)
    return merged
