"""The part that a person plays on a paper, which need not be addressed to the person whom it is about."""

from casefacts.domain.facts import Field
from casefacts.extraction.choosing import labelled, propose
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import LIKELY, PEOPLE, SURE
from casefacts.extraction.proposals import Proposal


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
