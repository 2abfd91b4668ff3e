"""Telling a file's format from its bytes, since names are often wrong."""

import io
import re
import traceback
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from casefacts.domain.errors import CasefactsError, Unreadable
from casefacts.reading.bounds import check_unpacked


class Format(StrEnum):
    PDF = "PDF"
    PICTURE = "picture"
    SPREADSHEET = "spreadsheet"
    WORD = "Word document"
    ARCHIVE = "ZIP archive"
    EMAIL = "email"
    OUTLOOK = "Outlook message"
    TEXT = "text file"
    """Whatever is none of the others."""


SUPPORTED = "Use PDF, JPEG, PNG, HEIC, TIFF, CSV, Excel, OFX, QIF, DOCX, EML, MSG, ZIP or plain text."

_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|II[*+]\x00|MM\x00[*+]|GIF8[79]a|RIFF....WEBP|BM....\x00{4}|....ftyp(he[iv][cxms]|m[is]f1)",
    re.DOTALL,
)
_PDF = re.compile(rb"%PDF-\d")
_HEADERS = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:From .*\n)?((?:[-\w.]+:.*\n(?:[ \t]+\S.*\n)*)+)")
_MAIL_HEADER = re.compile(rb"(?im)^(?:mime-version|content-type|message-id|received|return-path):")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ZIP_MEMBERS = {
    "word/document.xml": Format.WORD,
    "word/document2.xml": Format.WORD,
    "xl/workbook.xml": Format.SPREADSHEET,
    "xl/workbook.bin": Format.SPREADSHEET,
}
_OTHER_DOCUMENTS = ("[Content_Types].xml", "mimetype", "Index/Document.iwa")
_REFUSED = {
    rb"\{\\rtf": "RTF files are not supported. Save it as DOCX or PDF.",
    rb"Rar!|7z\xbc\xaf|\x1f\x8b": "Of archives, only ZIP is supported. Unpack it and add the files inside.",
    rb"(?s)....ftyp": "Videos and AVIF pictures are not supported. Take a photo of each page as JPEG.",
}


def format_of(content: bytes) -> Format:
    if not content:
        raise Unreadable("The file is empty.")
    if _PICTURE.match(content):
        return Format.PICTURE
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _zipped_format(content)
    if content.startswith(_OLD_OFFICE):
        return _old_office_format(content)
    if (headers := _HEADERS.match(re.sub(rb"\r\n?", b"\n", content[:100_000]))) and _MAIL_HEADER.search(headers[1]):
        return Format.EMAIL
    if _PDF.search(content, 0, 1024):
        return Format.PDF
    for signature, refusal in _REFUSED.items():
        if re.match(signature, content):
            raise Unreadable(refusal)
    return Format.TEXT


def damaged(kind: Format) -> Unreadable:
    return Unreadable(f"The {kind} is damaged or incomplete. Download, scan or save it again.")


@contextmanager
def damage_reported(kind: Format) -> Iterator[None]:
    """Parsers fail on broken bytes in every way there is, and their messages may quote the client's text."""
    try:
        yield
    except (CasefactsError, MemoryError, ImportError):
        raise
    except BaseException as error:
        # A panic in a library written in Rust is not an `Exception`, and has no class to import.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        if _is_our_fault(error):
            raise
        raise damaged(kind) from error


def _is_our_fault(error: BaseException) -> bool:
    """One of Python's own errors, raised by a line of casefacts. A compiled decoder's `OSError` is the file's."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    ours = frame.f_globals.get("__name__", "").startswith("casefacts.")
    return bool(ours) and type(error).__module__ == "builtins" and not isinstance(error, OSError)


def _zipped_format(content: bytes) -> Format:
    try:
        members = zipfile.ZipFile(io.BytesIO(content)).infolist()
    except (zipfile.BadZipFile, zlib.error, ValueError, NotImplementedError) as error:
        raise Unreadable("The file is damaged or incomplete. Download or save it again.") from error
    check_unpacked(sum(member.file_size for member in members))
    for member in members:
        if member.filename in _ZIP_MEMBERS:
            return _ZIP_MEMBERS[member.filename]
    names = [member.filename for member in members]
    if "mimetype" in names and b"opendocument.spreadsheet" in _media_type(content):
        return Format.SPREADSHEET
    if any(name in _OTHER_DOCUMENTS for name in names):
        raise Unreadable(f"This kind of document is not supported. Save it as PDF. {SUPPORTED}")
    return Format.ARCHIVE


def _media_type(content: bytes) -> bytes:
    with damage_reported(Format.ARCHIVE), zipfile.ZipFile(io.BytesIO(content)).open("mimetype") as file:
        return file.read(100)


def _old_office_format(content: bytes) -> Format:
    def has_stream(name: str) -> bool:
        return f"{name}\0".encode("utf-16-le") in content

    if has_stream("__properties_version1.0"):  # First, since its attachments may have streams of the other names.
        return Format.OUTLOOK
    if has_stream("EncryptedPackage"):
        raise Unreadable("The file is locked with a password. Open it in Word or Excel and save a copy without one.")
    if not has_stream("WordDocument") and (has_stream("Workbook") or has_stream("Book")):
        return Format.SPREADSHEET
    raise Unreadable("Old Word files are not supported. Save it as DOCX or PDF.")
