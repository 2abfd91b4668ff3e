"""The agency's letterhead, and its templates for debt letters."""

import datetime
from enum import StrEnum

from casefacts.casework.services import Services
from casefacts.domain.clients import Client, Details
from casefacts.domain.errors import InvalidInput, Unreadable
from casefacts.domain.handover import Agency, Particulars
from casefacts.programmes.debt.outputs.casefile import Casefile
from casefacts.programmes.debt.outputs.correspondence import letter_values, wording
from casefacts.programmes.debt.outputs.creditors import creditors
from casefacts.programmes.debt.rules import Answers, check_dro
from casefacts.store import agency_files
from casefacts.store.database import now

_LARGEST_TEMPLATE = 5 * 2**20


class Template(StrEnum):
    LETTERHEAD = "letterhead.docx"
    ADVICE = "advice-letter.docx"
    CREDITORS = "creditor-letters.docx"


def own_templates(services: Services) -> set[Template]:
    with services.database.reading() as connection:
        held = agency_files.names(connection)
    return {which for which in Template if which in held}


def template(services: Services, which: Template) -> bytes:
    """The agency's own, or else the supplied wording on the agency's letterhead."""
    from casefacts.reports.word_letters import plain_letterhead, template_on

    with services.database.reading() as connection:
        own = agency_files.get(connection, which)
    if own:
        return own
    if which is Template.LETTERHEAD:
        return plain_letterhead()
    return template_on(template(services, Template.LETTERHEAD), wording(which))


def set_template(services: Services, which: Template, content: bytes | None) -> None:
    """It is first tried on an invented client. None goes back to the one supplied."""
    if content is not None:
        if len(content) > _LARGEST_TEMPLATE:
            raise InvalidInput("file", f"use a file of at most {_LARGEST_TEMPLATE // 2**20} MB")
        try:
            _try_out(which, content)
        except Unreadable as error:
            raise InvalidInput("file", str(error)) from error
    with services.database.writing() as connection:
        agency_files.put(connection, which, content)


def _try_out(which: Template, content: bytes) -> None:
    from casefacts.reports.word_letters import fill, template_on

    answers = Answers.model_validate({"debts": [{"name": "Example Loans", "balance": 100}, {"name": "Sample Water"}]})
    file = Casefile(
        client=Client("", "EXAMPLE", "Sam Example", None, now()),
        details=Details(),
        particulars=Particulars(reasons="An example."),
        answers=answers,
        assessment=check_dro(None, answers=answers, as_of=datetime.date.today()),
        documents=(),
        agency=Agency(),
        adviser=None,
    )
    tried = template_on(content, wording(Template.ADVICE)) if which is Template.LETTERHEAD else content
    for hold in (True, False):
        fill(tried, letter_values(file, creditors(file), hold=hold))
