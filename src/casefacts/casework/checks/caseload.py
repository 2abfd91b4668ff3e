"""Where clients stand: at a glance, and over time."""

from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from casefacts.casework.checks import history
from casefacts.casework.checks.interview import stored_answers
from casefacts.casework.clients import list_documents
from casefacts.casework.services import Services
from casefacts.domain.assessment import Assessment, Topic
from casefacts.domain.case import Case
from casefacts.domain.clients import Client
from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import ZERO, Country
from casefacts.programmes.registry import module_of


@dataclass(frozen=True, slots=True)
class Month:
    name: str
    """YYYY-MM."""
    money_in: Decimal
    money_out: Decimal


def standing(services: Services, client: Client) -> Assessment:
    """Today's check, on the topic that the client's country and papers point to."""
    return history.current(services, client, topic_for(services, client))


def topic_for(services: Services, client: Client) -> Topic:
    """The first in the client's country whose programme `takes` them, or else that country's first."""
    topics = [topic for topic in Topic if topic.country is (client.country or Country.GB)]
    rules = {topic: rule for topic in topics if (rule := getattr(module_of(topic.programme, "topic"), "takes", None))}
    if not rules:  # Then a list of clients need not load their papers.
        return topics[0]
    kinds = {part.kind for document in list_documents(services, client) for part in document.parts}
    answers = stored_answers(services, client)
    return next((topic for topic, takes in rules.items() if takes(kinds, getattr(answers, topic.programme))), topics[0])


def glance(services: Services, client: Client) -> Assessment:
    """The last stored check, which each new paper and decision renews. A list of clients cannot wait for new ones."""
    last = history.last_standing(services, client, topic_for(services, client))
    return last if last and last.queue is not None else standing(services, client)


def open_questions(services: Services, client: Client) -> int:
    """The one count that every page shows."""
    try:
        return len(glance(services, client).queue or ())
    except InvalidInput:  # A stored answer that the rules refuse. The interview page says which.
        return 0


def envelope(services: Services, client: Client, check_id: int) -> Assessment:
    """A stored check, without what its topic adds."""
    return history.ENVELOPE.validate_json(history.stored_check(services, client, check_id))


def money_by_month(case: Case) -> list[Month]:
    """From bank statements, without transfers between the client's own accounts."""
    amounts = defaultdict(list)
    for payment in case.payments:
        if not payment.own_transfer:
            amounts[f"{payment.date:%Y-%m}"].append(payment.amount)
    return [
        Month(name, sum((a for a in found if a > 0), ZERO), -sum((a for a in found if a < 0), ZERO))
        for name, found in sorted(amounts.items())
    ]
