"""Runs a check on typed figures or on a stored client."""

from dataclasses import replace

from casefacts.casework.checks.interview import stored_answers
from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.checks.unstored import assess_documents
from casefacts.casework.clients import find_client
from casefacts.casework.services import Services
from casefacts.casework.shelves import with_manual_sources
from casefacts.combining import apply_decisions
from casefacts.domain.assessment import Assessment
from casefacts.domain.clients import Client
from casefacts.domain.decisions import Decision
from casefacts.domain.documents import Document
from casefacts.store import decisions as stored_decisions
from casefacts.store import documents as stored_documents


def assess(services: Services, request: CheckRequest) -> Assessment:
    """Stores nothing. `requested_check.run_check` also records a client's result."""
    return with_manual_sources(services, _assess(services, request))


def _assess(services: Services, request: CheckRequest) -> Assessment:
    if not request.client_id:
        return assess_documents(services.settings, request, None)
    client = find_client(services, request.client_id)
    if client is None:
        result = assess_documents(services.settings, request, ())
        return replace(result, warnings=(f"The client {request.client_id} does not exist.", *result.warnings))
    documents, decisions = load_papers(services, client)
    request = request.model_copy(update={"answers": stored_answers(services, client).updated_by(request.answers)})
    return assess_documents(services.settings, request, documents, decisions, client.name)


def load_papers(services: Services, client: Client) -> tuple[tuple[Document, ...], tuple[Decision, ...]]:
    """The client's documents as they were read, and the adviser's decisions on them."""
    with services.database.reading() as connection:
        documents = tuple(filed.document for filed in stored_documents.for_client(connection, client.key))
        return documents, stored_decisions.for_client(connection, client.key)


def decided_papers(services: Services, client: Client) -> tuple[Document, ...]:
    """With the adviser's decisions applied."""
    return apply_decisions(*load_papers(services, client))
