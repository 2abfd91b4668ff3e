"""The papers that follow a verdict. Each is drawn from the case as it stands, and none is stored."""

from enum import StrEnum, auto

from casefacts.casework.checks.assess import decided_papers
from casefacts.casework.checks.interview import stored_answers
from casefacts.casework.clients import details_of, writing_about
from casefacts.casework.debt import stationery
from casefacts.casework.debt.results import debt_standing
from casefacts.casework.handover import agency_details, suggestions
from casefacts.casework.handover.case_note import case_note
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.errors import NotFound
from casefacts.domain.handover import Particulars
from casefacts.programmes.debt.outputs.application import Screen, application
from casefacts.programmes.debt.outputs.casefile import Casefile
from casefacts.programmes.debt.outputs.correspondence import letter_values
from casefacts.programmes.debt.outputs.creditors import creditor_rows, creditors
from casefacts.programmes.debt.outputs.financial_statement import statement_report
from casefacts.programmes.debt.outputs.readiness import application_report
from casefacts.reports.delimited import to_csv
from casefacts.store import particulars


class Draft(StrEnum):
    APPLICATION = "application.xlsx"
    STATEMENT = "statement.xlsx"
    ADVICE_LETTER = "advice-letter.docx"
    CREDITOR_LETTERS = "creditor-letters.docx"
    CASE_NOTE = "case-note.txt"
    CREDITORS = "creditors.csv"


class Ask(StrEnum):
    """What a creditor is asked for. A request to hold action asks for the balance too."""

    HOLD = auto()
    BALANCE = auto()


def particulars_of(services: Services, client: Client) -> Particulars:
    with services.database.reading() as connection:
        return particulars.get(connection, client.key)


def change_particulars(services: Services, client: Client, changes: Particulars) -> Particulars:
    with writing_about(services, client) as connection:
        changed = particulars.get(connection, client.key).updated_by(changes)
        particulars.put(connection, client.key, changed)
    return changed


def casefile(services: Services, client: Client, adviser: str | None = None) -> Casefile:
    return Casefile(
        client=client,
        details=details_of(services, client),
        particulars=particulars_of(services, client),
        answers=stored_answers(services, client).debt,
        assessment=debt_standing(services, client),
        documents=decided_papers(services, client),
        agency=agency_details.agency(services),
        adviser=adviser,
    )


def screens(file: Casefile) -> list[Screen]:
    offered = suggestions.suggestions(file.client, file.documents)
    return application(file, {s.field: s.sources[0] for s in offered if suggestions.is_recorded(s, file.details)})


def draft(
    services: Services, client: Client, paper: Draft, adviser: str | None, ask: Ask = Ask.HOLD, debt: str | None = None
) -> bytes:
    """`debt` is the id of the one line to write to. Otherwise each creditor has a letter."""
    from casefacts.reports.word_letters import fill
    from casefacts.reports.workbook import to_xlsx

    if paper is Draft.CASE_NOTE:
        return case_note(services, client).encode()
    file = casefile(services, client, adviser)
    match paper:
        case Draft.APPLICATION:
            return to_xlsx(application_report(file, screens(file)))
        case Draft.STATEMENT:
            return to_xlsx(statement_report(file))
        case Draft.CREDITORS:
            return to_csv(creditor_rows(file))
    to = [each for each in creditors(file) if not each.is_lump_sum and debt in (None, each.debt.id)]
    if debt and not to:
        raise NotFound("That debt is no longer on the creditor list.")
    template = stationery.template(services, stationery.Template(paper))
    return fill(template, letter_values(file, to, hold=ask is Ask.HOLD))
