"""One file's bytes to its facts. Nothing is stored here, so the server and the command line share it."""

import hashlib
import logging
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from casefacts.domain.documents import EDITION, NOTHING_TO_ASK, Document, FileStatus, PageRecord, Part
from casefacts.domain.errors import CasefactsError, PasswordNeeded, Unavailable
from casefacts.domain.lessons import Lesson
from casefacts.domain.money import Country
from casefacts.domain.pages import Page, Span
from casefacts.extraction import each_part
from casefacts.extraction.model_pass import ModelPass
from casefacts.extraction.proposals import Opinion
from casefacts.llm import Messages, Model, ModelFailed
from casefacts.reading.files import LOCKED
from casefacts.reading.isolated import Reader
from casefacts.reading.messages import Fault
from casefacts.search.passages import stretches

_PASSAGES_SHOWN = 4

Ranker = Callable[[str, Sequence[Span]], Sequence[int]]
"""Given a query and all of a file's passages, their positions from best to worst."""
Replier = Callable[[Messages, dict[str, Any]], str]

log = logging.getLogger(__name__)


def new_document(document_id: str, filename: str, content: bytes) -> Document:
    return Document(document_id, filename, FileStatus.QUEUED, sha256=hashlib.sha256(content).hexdigest())


@dataclass(frozen=True)
class FactFinder:
    reader: Reader
    model: Model
    reply: Replier
    rank: Ranker
    country: Country | None = None
    lessons: Sequence[Lesson] = ()

    def read(self, document: Document, content: bytes) -> tuple[Document, list[Span]]:
        """The document as read or failed, and its passages. One bad file never raises."""
        try:
            pages = self.reader.read(content, document.filename)
            passages = stretches(pages)
            return self._with_facts(document, pages, passages), passages
        except Unavailable:
            raise  # The service is stopping, which is no fault of the file's.
        except CasefactsError as error:
            return failed(document, str(error), needs_password=isinstance(error, PasswordNeeded)), []
        except Exception as error:
            log.error("While reading document %s: %s", document.id, Fault.behind(error))
            return failed(document, "A fault in casefacts stopped it from reading this file."), []

    def model_pass(self, passages: Sequence[Span]) -> ModelPass:
        """For the file that has these passages."""
        check_model = cache(self.model.check)

        def retrieve(query: str, numbers: Collection[int]) -> list[Span]:
            check_model()
            if sum(passage.page.number in numbers for passage in passages) <= _PASSAGES_SHOWN:
                order: Sequence[int] = range(len(passages))
            else:
                try:
                    order = self.rank(query, passages)
                except Unavailable:
                    raise ModelFailed("the embedding model that chooses its passages is not available") from None
            return [passages[n] for n in order if passages[n].page.number in numbers][:_PASSAGES_SHOWN]

        return ModelPass(self.reply, retrieve)

    def _with_facts(self, document: Document, pages: Sequence[Page], passages: Sequence[Span]) -> Document:
        model_pass = self.model_pass(passages)
        parts = self._parts(pages, document.id)
        if opinions := model_pass.opinions(parts):
            parts = self._parts(pages, document.id, opinions)
        return replace(
            document,
            status=FileStatus.READ,
            needs_password=any(page.problem and page.problem.endswith(LOCKED) for page in pages),
            parts=parts,
            pages=tuple(map(PageRecord.of, pages)),
            model=self.model.name if model_pass.answered else None,
            model_note=self._note(model_pass),
            edition=EDITION,
        )

    def _note(self, model_pass: ModelPass) -> str:
        if not model_pass.answered:
            return f"No model was used: {model_pass.failure}." if model_pass.failure else NOTHING_TO_ASK
        stopped = f", until {model_pass.failure}" if model_pass.failure else ""
        return f"The model {self.model.name} was asked about what the rules left open{stopped}."

    def _parts(self, pages: Sequence[Page], scope: str, opinions: Sequence[Opinion] = ()) -> tuple[Part, ...]:
        return self.reader.work_on(pages, each_part, scope, self.country, self.lessons, opinions)


def failed(document: Document, error: str, *, needs_password: bool = False) -> Document:
    return replace(document, status=FileStatus.FAILED, error=error, needs_password=needs_password, edition=EDITION)
