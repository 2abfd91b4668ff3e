"""What can be done with a file of any format. Each format's libraries are loaded when it is first met."""

import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from casefacts.domain.documents import PageRecord
from casefacts.domain.errors import NotFound, PasswordNeeded, TooLarge, Unreadable
from casefacts.domain.pages import Origin, Page
from casefacts.reading.bounds import check_bytes, check_pages
from casefacts.reading.containers import inner_files, members_of, zip_of
from casefacts.reading.formats import Format, damage_reported, format_of
from casefacts.reading.members import Member

if TYPE_CHECKING:
    from PIL.Image import Image

LOCKED = "It is locked with a password."
"""How the problem of an inner file ends, if a password would mend it."""

_EMPTY = "The file is empty: there is no writing in it."
_SHOWN_PIXELS = 3_000_000


def read_file(content: bytes, filename: str) -> tuple[Page, ...]:
    """Raises `Unreadable`, `PasswordNeeded` or `TooLarge`. A poor page among good ones has a `problem` instead.

    The pages of a container's inner files follow one another, and one that cannot be read is a page with a problem.
    """
    return tuple(read_pages(content, filename))


def read_pages(content: bytes, filename: str) -> Iterator[Page]:
    """`read_file`, a page at a time."""
    check_bytes(len(content))
    members = inner_files(content)
    pages = (page for member in members for page in _inner_pages(member)) if members else _own_pages(content, filename)
    for number, page in enumerate(_with_writing(pages), 1):
        check_pages(number)
        yield replace(page, number=number, left_out=tuple(replace(each, page=number) for each in page.left_out))


def page_image(content: bytes, record: PageRecord) -> bytes:
    """A JPEG of the upright page, on which the boxes of its words lie."""
    from casefacts.reading.pictures import within
    from casefacts.reading.turning import turned

    if record.inner_file:
        content = next((each.content for each in inner_files(content) if each.name == record.inner_file), content)
        record = replace(record, number=record.inner_page or 1)
    kind = format_of(content)
    with damage_reported(kind):
        picture = turned(within(_picture(content, record, kind), _SHOWN_PIXELS), record.turn)
        saved = io.BytesIO()
        picture.save(saved, "JPEG", quality=85, comment=b"")
    return saved.getvalue()


def unlock(content: bytes, password: str) -> bytes:
    """A copy that opens without a password, or the file itself if it needs none. Raises `PasswordNeeded`.

    The copy of a container is a ZIP archive of its files, of which those with this password are unlocked.
    """
    check_bytes(len(content))
    opened = _unlocked(content, password)
    members = inner_files(opened)
    if not any(isinstance(member.error, PasswordNeeded) for member in members):
        return opened
    copies = []
    for member in members:
        copies.append(member)
        with suppress(Unreadable):
            copies[-1] = member._replace(content=_unlocked(member.content, password))
    if copies == members and opened is content:
        raise PasswordNeeded("That password opens none of the locked files inside.")
    return zip_of(copies)


def _unlocked(content: bytes, password: str) -> bytes:
    kind = format_of(content)
    if kind is Format.PDF:
        from casefacts.reading.pdf import unlock_pdf

        with damage_reported(kind):
            return unlock_pdf(content, password)
    try:
        next(members_of(content), None)
    except PasswordNeeded:
        return zip_of(members_of(content, password))
    return content


def _with_writing(pages: Iterable[Page]) -> Iterator[Page]:
    has_words, problem = False, None
    for page in pages:
        has_words, problem = has_words or any(page.rows), problem or page.problem
        yield page
    if not has_words:
        raise (PasswordNeeded if problem and problem.endswith(LOCKED) else Unreadable)(problem or _EMPTY)


def _inner_pages(member: Member) -> Iterator[Page]:
    error: Exception | None = member.error
    reported = None
    try:
        if not error:
            pages = _own_pages(member.content, member.name)
            for page in pages if member.is_cover else _with_writing(pages):
                reported = reported or page.problem
                yield replace(page, inner_file=member.name, inner_page=page.number)
    except (Unreadable, TooLarge) as refusal:
        error = refusal
    if error and str(error) != reported:
        problem = f"{member.name}: {LOCKED if isinstance(error, PasswordNeeded) else error}"
        yield Page(1, Origin.PLAIN, [], problem=problem, inner_file=member.name)


def _own_pages(content: bytes, filename: str) -> Iterator[Page]:
    kind = format_of(content)
    with damage_reported(kind):
        yield from _pages(content, filename, kind)


def _pages(content: bytes, filename: str, kind: Format) -> Iterable[Page]:
    match kind:
        case Format.PDF:
            from casefacts.reading.pdf import read_pdf

            return read_pdf(content)
        case Format.PICTURE:
            from casefacts.reading.pictures import read_pictures

            return read_pictures(content)
        case Format.SPREADSHEET:
            from casefacts.reading.spreadsheets import read_spreadsheet

            return read_spreadsheet(content)
        case Format.WORD:
            from casefacts.reading.word import read_word

            return read_word(content)
        case _:
            from casefacts.reading.texts import read_any_text

            return read_any_text(content, filename)


def _picture(content: bytes, record: PageRecord, kind: Format) -> "Image":
    match kind if record.origin.has_picture else None:
        case Format.PDF:
            from casefacts.reading.pdf import picture_of_pdf

            return picture_of_pdf(content, record.number)
        case Format.PICTURE:
            from casefacts.reading.pictures import picture_of

            return picture_of(content, record.number)
        case Format.WORD:
            from casefacts.reading.word import pasted_picture

            return pasted_picture(content, record.number)
        case _:
            raise NotFound("This kind of file has no pictures of its pages.")
