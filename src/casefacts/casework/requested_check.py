"""A check that someone asked for: it may name its own model, and a client's result is kept."""

from dataclasses import replace

from casefacts.casework.checks import history
from casefacts.casework.checks.assess import assess
from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.checks.unstored import as_json
from casefacts.casework.clients import find_client
from casefacts.casework.intake import receiving
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.errors import InvalidInput
from casefacts.llm import Model, ModelFailed, ModelRefused
from casefacts.store import documents


def run_check(services: Services, request: CheckRequest, by: str) -> bytes:
    """The assessment's JSON, as it is stored."""
    client = find_client(services, request.client_id) if request.client_id else None
    warnings = _consult(services, client, request.model) if request.model else ()
    result = assess(services, request)
    result = replace(result, warnings=(*result.warnings, *warnings))
    return history.keep(services, client, result, by=by, what_if=request.is_what_if) if client else as_json(result)


def _consult(services: Services, client: Client | None, name: str) -> tuple[str, ...]:
    """Asks that model about whatever is open in the client's files. Returns a warning if it cannot be reached."""
    model = Model.chosen_by(services.settings, name)
    try:
        model.check()
    except ModelRefused as refusal:
        raise InvalidInput("model", str(refusal)) from None
    except ModelFailed as failure:
        return () if model.is_off else (f"The model asked for was not used: {failure}.",)
    if client:
        with services.database.reading() as connection:
            files = documents.for_client(connection, client.key)
        for filed in files:
            if filed.document.model != name and any(p.open_fields or p.unplaced for p in filed.document.parts):
                receiving.read_filed(services, client, filed, model)
    return ()
