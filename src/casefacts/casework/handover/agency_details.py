"""The agency's details and spending guidelines."""

from casefacts.casework.services import Services
from casefacts.domain.handover import Agency
from casefacts.store import agency_files

_DETAILS = "agency.json"


def agency(services: Services) -> Agency:
    with services.database.reading() as connection:
        return Agency.model_validate_json(agency_files.get(connection, _DETAILS) or "{}")


def save_agency(services: Services, given: Agency) -> None:
    with services.database.writing() as connection:
        agency_files.put(connection, _DETAILS, given.model_dump_json().encode())
