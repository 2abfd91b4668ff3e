"""Searches one client's papers, for a question that their case does not answer."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from casefacts.answering.answers import CITED, Answer, Citation, Kind
from casefacts.answering.extracts import best_sentence, fit_to
from casefacts.answering.understanding import Reading
from casefacts.casework.intake.indexing import index_document
from casefacts.casework.library.ask_manuals import NEAREST_SHOWN, by_keywords_alone
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.documents import FileStatus
from casefacts.domain.errors import Unavailable
from casefacts.domain.manuals import Piece
from casefacts.domain.passages import Passage
from casefacts.search.glossary import Query, about_papers, as_phrase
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


def ask_papers(services: Services, client: Client, reading: Reading) -> Answer:
    question = reading.query.question
    # Their name is on every paper, so it says nothing about which is wanted.
    names = set(words(client.name))
    rest = " ".join(word for word in question.split() if names.isdisjoint(words(word)[:1]))
    query = about_papers(rest or question)
    files, texts = _papers(services, client)
    unread = sum(filed.document.status is not FileStatus.READ for filed in files.values())
    warnings: tuple[str, ...] = (f"Files not searched, as they have not been read: {unread}.",) if unread else ()
    try:
        hits = _nearest(services, client, query, files, texts)
    except Unavailable as error:
        hits, warnings = [], (*warnings, *by_keywords_alone(error))
    shelf = Shelf({name: [_piece(files[name], each) for each in text] for name, text in texts.items()}, {})
    found = list(islice(shelf.search(query, hits, room=0), CITED))

    def cited(chosen: Sequence[Found]) -> tuple[Citation, ...]:
        return tuple(
            _cited(files[each.source], texts[each.source][each.best], _best_line(shelf, query, each)) for each in chosen
        )

    matching = cited(
        [f for f in found if shelf.covers(query, f) >= _ENOUGH_COVERED or (f.likeness or 0) >= _ENOUGH_ALIKE]
    )
    fit = fit_to(shelf, query)
    matching = tuple(sorted(matching, key=lambda each: not fit(each.sentence)[0]))
    searched = Answer(
        answered=bool(matching), answer="", warnings=warnings, understood=reading.understood(kind=Kind.PAPERS)
    )
    if not matching:
        answer = f"This client’s papers do not seem to answer this. Files searched: {len(files) - unread}."
        return replace(searched, answer=answer, nearest=cited(found[:NEAREST_SHOWN]))
    return replace(
        searched,
        answer=f"Found by a search of the papers, and not checked: {matching[0].sentence} [1]",
        citations=matching,
    )


def first_mention(services: Services, client: Client, phrase: str) -> Citation | None:
    """The first line of any paper that has these words together."""
    files, texts = _papers(services, client)
    for document_id, text in texts.items():
        for passage in text:
            if line := next((line for line in passage.text.split("\n") if as_phrase(phrase) in as_phrase(line)), None):
                return _cited(files[document_id], passage, line)
    return None


def _papers(services: Services, client: Client) -> tuple[dict[str, Filed], dict[str, list[Passage]]]:
    with services.database.reading() as connection:
        files = {filed.document.id: filed for filed in documents.for_client(connection, client.key)}
        return files, {document_id: passages.of_document(connection, document_id) for document_id in files}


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


def _best_line(shelf: Shelf, query: Query, found: Found) -> str:
    return best_sentence(shelf, query, [shelf.texts[found.source][found.best]], fewest_words=1)


def _cited(filed: Filed, passage: Passage, line: str) -> Citation:
    sentence = line.strip()[:PASSAGE_CHARACTERS]
    at = passage.text.index(sentence)
    start = max(at + len(sentence) - PASSAGE_CHARACTERS, 0)  # One line can be longer than a citation may be.
    return Citation(
        source=filed.document.filename,
        page=passage.page,
        text=passage.text[start : start + PASSAGE_CHARACTERS],
        sentence=sentence,
        source_id=filed.document.id,
        start=passage.line + passage.text.count("\n", 0, at),
        length=1,
    )
