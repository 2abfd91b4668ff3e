"""Answers a question in the way that its reading calls for."""

from dataclasses import replace

from casefacts.answering.answers import Answer, Kind
from casefacts.answering.understanding import understand
from casefacts.casework.library.ask_case import ask_case, ask_programme
from casefacts.casework.library.ask_checker import ask_checker
from casefacts.casework.library.ask_manuals import ask_manuals
from casefacts.casework.library.ask_papers import ask_papers
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.errors import InvalidInput

LONGEST_QUESTION = 1000


def tidied(question: str) -> str:
    question = " ".join("".join(each if each.isprintable() else " " for each in question).split())
    if not 0 < len(question) <= LONGEST_QUESTION:
        raise InvalidInput("question", f"enter a question of up to {LONGEST_QUESTION:,} characters")
    return question


def ask(services: Services, question: str, client: Client | None = None) -> Answer:
    """Without the model. `writing.with_writing` adds that."""
    reading = understand(tidied(question), services.index.embedder, client.name if client else None)
    if client and (own := ask_programme(services, client, reading)):
        return own
    if client and reading.kind in (Kind.CLIENT, Kind.UNCOVERED):
        return ask_case(services, client, reading) or ask_papers(services, client, reading)
    if client and reading.kind is Kind.PAPERS:
        return ask_papers(services, client, reading)
    if reading.kind is Kind.CHECK:
        answer = ask_checker(services, reading)
        unused = ("This client’s papers were not used. For that, open their what-if check.",) if client else ()
        return replace(answer, warnings=(*unused, *answer.warnings))
    answer = ask_manuals(services, reading)
    if client and not answer.answered and (found := ask_papers(services, client, reading)).answered:
        return found
    return answer
