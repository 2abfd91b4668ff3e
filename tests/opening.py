"""Hand-over papers, opened as another program would open them."""

import io
from dataclasses import replace

import docx
import openpyxl

from casefacts.domain.clients import Client, Details
from casefacts.domain.handover import Agency, Particulars
from casefacts.programmes.debt.outputs.casefile import Casefile
from casefacts.programmes.debt.rules import Answers
from casefacts.store.database import now
from tests.programmes.debt.builders import check


def cells(content):
    book = openpyxl.load_workbook(io.BytesIO(content))
    return [cell for sheet in book for row in sheet.iter_rows() for cell in row if cell.value is not None]


def text_of(paper, content):
    if paper.endswith(".xlsx"):
        return "\n".join(f"{c.value:,.2f}" if c.data_type == "n" else str(c.value) for c in cells(content))
    if paper.endswith(".docx"):
        letter = docx.Document(io.BytesIO(content))
        return "\n".join(each.text for each in (*letter.sections[0].header.paragraphs, *letter.paragraphs))
    return content.decode("utf-8-sig")


def fetch(api, paper, **query):
    response = api.get(f"/api/clients/C1/handover/{paper}", params=query)
    assert response.status_code == 200, response.text
    return response.content


def read(api, paper, **query):
    return text_of(paper, fetch(api, paper, **query))


def casefile(case, answers=None, **changes):
    file = Casefile(
        client=Client("key", "C1", "Sam Example", None, now()),
        details=Details(),
        particulars=Particulars(),
        answers=Answers.model_validate(answers or {}),
        assessment=check(case, answers=answers),
        documents=(),
        agency=Agency(),
        adviser="ann",
    )
    return replace(file, **changes)
