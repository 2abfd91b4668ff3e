"""Who has owned and collected a debt, and the numbers by which they know it."""

from collections.abc import Iterator, Sequence

from casefacts.combining.demands import Demand
from casefacts.combining.numbers import Reference
from casefacts.domain.case import Party, PartyRole
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.kinds import Urgency
from casefacts.domain.names import same_name


def chain(demands: Sequence[Demand]) -> tuple[Party, ...]:
    """From the first lender to whoever wrote last. `demands` come newest first."""
    found: list[Party] = []
    for party in (party for demand in demands for party in _parties(demand)):
        at = next((at for at, known in enumerate(found) if same_name(known.name, party.name)), None)
        if at is None:
            found.append(party)
        else:
            known = found[at]
            role = party.role if party.role is PartyRole.BUYER else known.role
            found[at] = Party(role, known.name, known.reference or party.reference, known.address or party.address)
    return tuple(sorted(found, key=lambda party: list(PartyRole).index(party.role), reverse=True)[::-1])


def _parties(demand: Demand) -> Iterator[Party]:
    paper = demand.paper
    if not paper or paper.kind is Kind.DEBT_LIST or not demand.creditor:
        return
    sender, address = paper.text(Field.ISSUER), paper.text(Field.ISSUER_ADDRESS) or None
    own = next((number.printed for number in demand.references if not number.original), None)
    first = next((number.printed for number in demand.references if number.original), None)
    sold_it = bool(sender and demand.original_name and same_name(sender, demand.original_name))
    if demand.original and demand.original_name:
        yield Party(
            PartyRole.LENDER, demand.original_name, first or (own if sold_it else None), address if sold_it else None
        )
    role = PartyRole.BUYER if demand.original else PartyRole.LENDER
    if not demand.agent:
        yield Party(role, demand.name, own, None if demand.listed else address)
        return
    yield Party(role, demand.name, None if demand.original else first)
    if sender and not sold_it:
        visits = any(fact.value == Urgency.BAILIFF_VISIT for fact in paper.offered(Field.URGENT_NOTICE))
        yield Party(PartyRole.BAILIFF if visits else PartyRole.COLLECTOR, sender, own, address)


def shown_reference(demands: Sequence[Demand]) -> str | None:
    """The first demand's number and then any others, since each firm in the chain knows the debt by its own."""
    every = [number for demand in demands for number in sorted(demand.references, key=lambda n: n.role == "case")]
    whole = [number for number in every if not any(_fuller(other, number) for other in every)]
    shown = list({number.text: number.printed for number in reversed(whole)}.values())
    shown.sort(key=[number.printed for number in whole].index)
    if not shown:
        papers = (demand.paper for demand in demands if demand.paper)
        return next(
            (fact.value for paper in papers for fact in paper.offered(Field.REFERENCE) if fact.status.accepted), None
        )
    return shown[0] + (f" (also {', '.join(shown[1:4])})" if shown[1:] else "")


def _fuller(one: Reference, other: Reference) -> bool:
    return one.could_be(other) and len(one.text) > len(other.text)
