"""Values for the client record that the client's own papers print. None is recorded until an adviser accepts it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from casefacts.casework.checks.assess import decided_papers
from casefacts.casework.clients import change_details
from casefacts.casework.services import Services
from casefacts.combining.decided import digest
from casefacts.domain.clients import Client, Details
from casefacts.domain.documents import Document, Kind, Part
from casefacts.domain.errors import Conflict
from casefacts.domain.facts import Fact, Field
from casefacts.domain.names import same_person
from casefacts.domain.review import Source

_RECORDED_AS = {
    Field.HOLDER_ADDRESS: "address",
    Field.NI_NUMBER: "ni_number",
    Field.DATE_OF_BIRTH: "date_of_birth",
    Field.EMPLOYER: "employer",
}
_TITLES = {"mr", "mrs", "ms", "miss", "mx", "dr", "rev"}


@dataclass(frozen=True, slots=True)
class Suggestion:
    id: str
    field: str
    value: Any
    sources: tuple[Source, ...]


def suggestions(client: Client, documents: Sequence[Document]) -> list[Suggestion]:
    """In the record's order, and for each field the value on most papers first."""
    values: dict[str, tuple[str, Any]] = {}
    sources = defaultdict(list)
    for document in documents:
        for part in document.parts:
            for field, text, fact in _printed(client, part):
                try:
                    value = getattr(Details.model_validate({field: text}), field)
                except ValidationError:  # Partly hidden, or misread.
                    continue
                id = digest(client.key, field, _folded(value))
                values.setdefault(id, (field, value))
                sources[id].append(Source.of(document, fact))
    found = [Suggestion(id, field, value, tuple(sources[id])) for id, (field, value) in values.items() if value]
    return sorted(found, key=lambda each: (list(Details.model_fields).index(each.field), -len(each.sources)))


def _folded(value: object) -> str:
    return "".join(filter(str.isalnum, str(value).casefold()))


def _printed(client: Client, part: Part) -> Iterator[tuple[str, str, Fact]]:
    holders = part.offered(Field.HOLDER)
    theirs = [holder for holder in holders if same_person(client.name, holder.value)]
    if holders and not theirs:
        return
    for holder in theirs[:1]:
        yield from ((field, name, holder) for field, name in _names(holder.value).items())
    for field, name in _RECORDED_AS.items():
        for fact in part.offered(field):
            yield name, fact.value.replace(", ", "\n") if field is Field.HOLDER_ADDRESS else fact.value, fact
    if part.kind is Kind.PAYSLIP and not part.offered(Field.EMPLOYER):
        yield from (("employer", fact.value, fact) for fact in part.offered(Field.ISSUER))


def _names(holder: str) -> dict[str, str]:
    """Nothing from a joint name or one printed surname first, and no initials."""
    given = (holder.title() if holder.isupper() else holder).replace(".", " ").split()
    if "," in holder or {"and", "And", "&"} & set(given):
        return {}
    title = given.pop(0) if given and given[0].casefold() in _TITLES else ""
    if len(given) < 2:
        return {}
    names = {"title": title, "first_name": given[0], "middle_names": " ".join(given[1:-1]), "last_name": given[-1]}
    return {field: name for field, name in names.items() if name and min(map(len, name.split())) > 1}


def is_recorded(suggestion: Suggestion, details: Details) -> bool:
    return _folded(getattr(details, suggestion.field)) == _folded(suggestion.value)


def accept(services: Services, client: Client, ids: Collection[str], by: str) -> Details:
    chosen = [each for each in suggestions(client, decided_papers(services, client)) if each.id in ids]
    if len(chosen) < len(set(ids)):
        raise Conflict("The client's papers have changed, and no longer show one of these values. Look again.")
    return change_details(services, client, Details.model_validate({each.field: each.value for each in chosen}), by)
