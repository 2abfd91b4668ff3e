"""Answers a question from one client's papers. Totals and verdicts come from their case."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from casefacts.answering import totals
from casefacts.answering.answers import CITED, Answer, Citation, best_sentence
from casefacts.casework.checks import caseload, review
from casefacts.casework.intake.indexing import index_document
from casefacts.casework.library.ask import NEAREST_SHOWN, by_keywords_alone, tidied
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.documents import FileStatus
from casefacts.domain.errors import Unavailable
from casefacts.domain.manuals import Piece
from casefacts.domain.money import Country
from casefacts.domain.passages import Passage
from casefacts.search.glossary import Query, about_papers
from casefacts.search.index import Hit
from casefacts.search.keywords import words
from casefacts.search.shelf import PASSAGE_CHARACTERS, Found, Shelf
from casefacts.store import documents, passages
from casefacts.store.documents import Filed

_NEAREST = 40
_INDEXED_WHILE_WAITING = 100
"""Passages. Any beyond these are found by their words until the background work reaches them."""
_ENOUGH_COVERED = 0.4
_ENOUGH_ALIKE = 0.35
_ABOUT_QUALIFYING = re.compile(r"eligib|qualif|\b(?:get|have) a (?:dro|debt relief)", re.IGNORECASE)


def ask_papers(services: Services, client: Client, question: str) -> Answer:
    """Without the model. `ask.with_writing` adds that."""
    question = tidied(question)
    # Their name is on every paper, so it says nothing about which is wanted.
    names = set(words(client.name))
    rest = " ".join(word for word in question.split() if names.isdisjoint(words(word)[:1]))
    query = about_papers(rest or question)
    with services.database.reading() as connection:
        files = {filed.document.id: filed for filed in documents.for_client(connection, client.key)}
        texts = {document_id: passages.of_document(connection, document_id) for document_id in files}
    unread = sum(filed.document.status is not FileStatus.READ for filed in files.values())
    warnings: tuple[str, ...] = (f"Files not searched, as they have not been read: {unread}.",) if unread else ()
    try:
        hits = _nearest(services, client, query, files, texts)
    except Unavailable as error:
        hits, warnings = [], (*warnings, *by_keywords_alone(error))
    shelf = Shelf({name: [_piece(files[name], each) for each in text] for name, text in texts.items()}, {})
    found = list(islice(shelf.search(query, hits, room=0), CITED))

    def cited(chosen: Sequence[Found]) -> tuple[Citation, ...]:
        return tuple(_cited(shelf, query, each, files[each.source], texts[each.source][each.best]) for each in chosen)

    matching = cited(
        [f for f in found if shelf.covers(query, f) >= _ENOUGH_COVERED or (f.likeness or 0) >= _ENOUGH_ALIKE]
    )
    if from_case := _from_the_case(services, client, query.question):
        return replace(from_case, citations=from_case.citations or matching, warnings=warnings)
    if not matching:
        answer = "This client’s papers do not seem to answer this."
        return Answer(answered=False, answer=answer, nearest=cited(found[:NEAREST_SHOWN]), warnings=warnings)
    return Answer(answered=True, answer=f"{matching[0].sentence} [1]", citations=matching, warnings=warnings)


def _nearest(
    services: Services, client: Client, query: Query, files: dict[str, Filed], texts: dict[str, list[Passage]]
) -> list[Hit]:
    allowance = _INDEXED_WHILE_WAITING
    for document_id, filed in files.items():
        if not filed.indexed and 0 < len(texts[document_id]) <= allowance:
            allowance -= len(texts[document_id])
            index_document(services, document_id)
    return services.index.nearest(client.key, query.reworded, _NEAREST)


def _piece(filed: Filed, passage: Passage) -> Piece:
    kinds = (part.kind.replace("_", " ") for part in filed.document.parts if passage.page in part.pages)
    return Piece(passage.text, passage.page, context=" ".join([filed.document.filename, *dict.fromkeys(kinds)]))


def _cited(shelf: Shelf, query: Query, found: Found, filed: Filed, passage: Passage) -> Citation:
    sentence = best_sentence(shelf, query, [shelf.texts[found.source][found.best]], fewest_words=1)[:PASSAGE_CHARACTERS]
    at = passage.text.index(sentence)
    start = max(at + len(sentence) - PASSAGE_CHARACTERS, 0)  # One line can be longer than a citation may be.
    return Citation(
        source=filed.document.filename,
        page=passage.page,
        text=passage.text[start : start + PASSAGE_CHARACTERS],
        sentence=sentence,
        source_id=found.source,
        start=passage.line + passage.text.count("\n", 0, at),
        length=1,
    )


def _from_the_case(services: Services, client: Client, question: str) -> Answer | None:
    in_britain = client.country is not Country.US
    if _ABOUT_QUALIFYING.search(question) and question.endswith("?"):
        result = caseload.standing(services, client)
        return Answer(answered=True, answer=result.answer, method="rules")
    if in_britain and totals.asks_for_surplus(question):
        surplus = next(each for each in caseload.debt_standing(services, client).criteria if each.criterion == "income")
        return Answer(
            answered=True, answer=surplus.explanation, method="rules", citations=totals.cited(surplus.evidence)
        )
    if total := totals.asked_for(question):
        case = caseload.debt_standing(services, client).case if in_britain else review.review(services, client).case
        return totals.answer(case, total)
    return None
