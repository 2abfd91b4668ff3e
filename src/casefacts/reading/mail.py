"""Emails: the message as a mail program shows it, and then each attachment."""

import calendar
import email
import html
import mimetypes
import re
from collections.abc import Iterator
from contextlib import suppress
from email.message import EmailMessage
from email.policy import default
from email.utils import parsedate_tz

from casefacts.domain.errors import Unreadable
from casefacts.reading.formats import Format, damaged
from casefacts.reading.members import Member
from casefacts.reading.texts import decoded

_NOT_PAPERS = re.compile(r"signature|vcard|calendar|pgp-keys|delivery-status|text/css|javascript|font|svg")
# RFC 2045 lets a gateway pad a line after its soft break, which Python then misses. It may fall within an amount.
_ODD_SOFT_BREAK = re.compile(rb"=(?:[ \t]+(?:\r\n?|\n)|\r(?!\n))")
_LEAST_PAGE_PIXELS = 400


def parts_of_mail(content: bytes, kind: Format) -> Iterator[Member]:
    try:
        if kind is Format.OUTLOOK:
            from casefacts.reading.outlook import as_email

            message = as_email(content)
        else:
            content = _ODD_SOFT_BREAK.sub(b"=\\n", content) if b"quoted-printable" in content.lower() else content
            message = email.message_from_bytes(content.removeprefix(b"\xef\xbb\xbf").lstrip(), policy=default)
        parts = list(_shown(message))
    except RecursionError:
        raise damaged(kind) from None
    bodies = [part for part in parts if _is_body(part)]
    yield Member("message.html", "".join([_heading(message), *map(_as_html, bodies)]).encode(errors="replace"), True)
    for part in parts:
        if not (_is_body(part) or _NOT_PAPERS.search(part.get_content_type())):
            yield from _attachment(part)
    if any(
        type(defect).__name__.endswith("BoundaryNotFoundDefect") for part in message.walk() for defect in part.defects
    ):
        yield Member("the rest", b"", error=Unreadable("The email stops before its end. Save it again."))


def _shown(part: EmailMessage) -> Iterator[EmailMessage]:
    """Of alternative bodies, the richest."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    found = [list(_shown(each)) for each in part.iter_parts() if isinstance(each, EmailMessage)]
    richest = next((group for group in reversed(found) if any(_is_body(p) and _text(p).strip() for p in group)), None)
    for group in found:
        is_shown = part.get_content_subtype() != "alternative" or group is richest
        yield from (each for each in group if is_shown or not _is_body(each))


def _is_body(part: EmailMessage) -> bool:
    return part.get_content_type() in ("text/plain", "text/html") and not (part.is_attachment() or part.get_filename())


def _bytes(part: EmailMessage) -> bytes:
    if encoding := part["content-transfer-encoding"]:  # Python does not decode if a space or a comment follows.
        part.replace_header("content-transfer-encoding", encoding.cte)
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""


def _text(part: EmailMessage) -> str:
    """Senders often name the wrong one of the western encodings, so those are told from the bytes."""
    charset = part.get_content_charset("utf-8")
    if not re.match(r"utf-?8|(us-)?ascii|iso-8859-1$|windows-1252", charset):
        with suppress(LookupError, ValueError):
            return _bytes(part).decode(charset)
    return decoded(_bytes(part)) or _bytes(part).decode(errors="replace")


def _as_html(part: EmailMessage) -> str:
    if part.get_content_subtype() == "html":
        return _text(part)
    text = re.sub(r"(?m)^(?:> ?)+", "", _text(part).replace("\r\n", "\n"))
    if str(part.get_param("format")).lower() == "flowed":
        text = text.replace(" \n", "" if str(part.get_param("delsp")).lower() == "yes" else " ")
    return f"<pre>{html.escape(text)}</pre>"


def _heading(message: EmailMessage) -> str:
    """The date is the sender's own day, in words."""
    sent = parsedate_tz(str(message.get("date", "")))
    day = f"{sent[2]} {calendar.month_name[sent[1]]} {sent[0]}" if sent else ""
    lines = {"From": message.get("from") or message.get("x-sender"), "Date": day, "Subject": message.get("subject")}
    return "<pre>" + html.escape("\n".join(f"{name}: {value}" for name, value in lines.items() if value)) + "</pre>"


def _attachment(part: EmailMessage) -> Iterator[Member]:
    name = part.get_filename() or f"attachment{mimetypes.guess_extension(part.get_content_type()) or ''}"
    if part.get_content_maintype() == "message" and part.is_multipart():
        # A header is added so that the bytes are known for an email's, however few it has of its own.
        inner = b"".join(each.as_bytes(policy=default.clone(refold_source="none")) for each in part.iter_parts())
        yield Member(name, b"Received: as an attachment\n" + inner)
    elif part.get_content_maintype() != "image" or not _is_decoration(part):
        yield Member(name, _bytes(part))


def _is_decoration(part: EmailMessage) -> bool:
    """A logo or a banner that the body draws, as against a photo of a paper that was pasted into it."""
    from casefacts.reading.pictures import size_of

    return bool(part["content-id"] or part["content-location"]) and min(size_of(_bytes(part))) < _LEAST_PAGE_PIXELS
