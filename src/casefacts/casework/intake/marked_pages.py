"""A page of a client's paper, with a place on it marked."""

from dataclasses import dataclass

from casefacts.casework.clients import get_filed
from casefacts.casework.intake.receiving import readable_copy
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.documents import Document, FileStatus, PageRecord
from casefacts.domain.errors import NotFound
from casefacts.domain.facts import Evidence
from casefacts.domain.pages import Box, Origin
from casefacts.store import passages

_LINES_AROUND = 150
_PHOTOS = (".jpg", ".jpeg", ".png", ".heic", ".webp")


@dataclass(frozen=True, slots=True)
class Sheet:
    document: Document
    page: PageRecord
    box: Box | None
    """The place, on a page that has a picture."""
    lines: tuple[tuple[int, str], ...]
    """The number and text of its lines, on a page that has none."""
    marked: range
    quote: str = ""


def sheet(services: Services, client: Client, document_id: str, number: int, place: Evidence | range) -> Sheet:
    """`place` is a value's evidence, or the numbers of some lines."""
    document = get_filed(services, client, document_id).document
    page = _page(document, number)
    with services.database.reading() as connection:
        on_page = [passage for passage in passages.of_document(connection, document_id) if passage.page == number]
    marked = place if isinstance(place, range) else range(place.line, place.line + 1)
    quote = "" if isinstance(place, range) else place.quote
    if page.origin.has_picture:
        boxes = [box for p in on_page for line, box in enumerate(p.boxes, p.line) if box and line in marked]
        box = place.box if isinstance(place, Evidence) else Box.around(boxes) if boxes else None
        return Sheet(document, page, box, (), marked, quote)
    lines = (line for passage in on_page for line in enumerate(passage.text.split("\n"), passage.line))
    first = max(marked.start - _LINES_AROUND, 1)
    shown = tuple(line for line in lines if first <= line[0] <= first + 2 * _LINES_AROUND)
    return Sheet(document, page, None, shown, marked, quote)


def picture(services: Services, client: Client, document_id: str, number: int) -> bytes:
    """A JPEG of the page, upright. It is drawn each time and never stored."""
    filed = get_filed(services, client, document_id)
    unread = number == 1 and is_unread_photo(filed.document)
    page = PageRecord(1, Origin.OCR) if unread else _page(filed.document, number)
    return services.reader.page_image(readable_copy(services, filed), page)


def is_unread_photo(document: Document) -> bool:
    """A person may make out what the reader could not."""
    return document.status is FileStatus.FAILED and document.filename.lower().endswith(_PHOTOS)


def _page(document: Document, number: int) -> PageRecord:
    if page := next((page for page in document.pages if page.number == number), None):
        return page
    raise NotFound("That page has not been read, or the document has no such page.")
