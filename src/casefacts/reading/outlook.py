"""Outlook's .msg files, made into ordinary emails. Each property is a stream, named by its number in [MS-OXPROPS]."""

import io
import struct
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage
from email.utils import format_datetime
from typing import Any

import olefile

from casefacts.reading.bounds import check_depth, check_inner_files
from casefacts.reading.texts import decoded

_SUBJECT, _SENDER, _BODY, _HTML, _RTF = "0037", "0C1A", "1000", "1013", "1009"
_DATA, _NAME, _SHORT_NAME, _SHOWN_NAME, _MEDIA_TYPE, _CONTENT_ID = "3701", "3707", "3704", "3001", "370E", "3712"
_SENT = struct.pack("<HH", 0x0040, 0x0039)
_FILE_TIME_EPOCH = datetime(1601, 1, 1, tzinfo=UTC)


def as_email(content: bytes) -> EmailMessage:
    with olefile.OleFileIO(io.BytesIO(content), raise_defects=olefile.DEFECT_INCORRECT) as file:
        return _Storage(file, file.root, []).message()


class _Storage:
    def __init__(self, file: Any, entry: Any, path: list[str]) -> None:
        self._file, self._path = file, path
        self._entries = {each.name: each for each in entry.kids}

    def message(self) -> EmailMessage:
        check_depth(len(self._path) // 2)
        message = EmailMessage()
        message["Subject"], message["X-Sender"] = self._line(_SUBJECT), self._line(_SENDER)
        if sent := self._sent():
            message["Date"] = format_datetime(sent)
        page, text = self._text(_HTML), self._text(_BODY)
        message.set_content((page or text).encode(), "text", "html" if page else "plain")
        if not (page or text) and (rich := self._bytes(_RTF)):
            message.add_attachment(b"{\\rtf" + rich, "application", "rtf", filename="message.rtf")
        attachments = [name for name in self._entries if name.startswith("__attach_version1.0_")]
        check_inner_files(len(attachments))
        for name in sorted(attachments):
            self._inner(name).attach_to(message)
        return message

    def attach_to(self, message: EmailMessage) -> None:
        name = self._line(_NAME) or self._line(_SHORT_NAME) or self._line(_SHOWN_NAME) or "attachment"
        if (embedded := f"__substg1.0_{_DATA}000D") in self._entries:
            message.add_attachment(self._inner(embedded).message(), filename=name)
            return
        kind, _, subtype = self._line(_MEDIA_TYPE).partition("/")
        if kind in ("message", "multipart") or not f"{kind}/{subtype}".isascii() or not subtype:
            kind, subtype = "application", "octet-stream"
        drawn_as = "<drawn>" if self._text(_CONTENT_ID) else None
        message.add_attachment(self._bytes(_DATA), kind, subtype, filename=name, cid=drawn_as)

    def _inner(self, name: str) -> "_Storage":
        return _Storage(self._file, self._entries[name], [*self._path, name])

    def _stream(self, name: str) -> bytes:
        return bytes(self._file.openstream([*self._path, name]).read()) if name in self._entries else b""

    def _bytes(self, number: str, kind: str = "0102") -> bytes:
        return self._stream(f"__substg1.0_{number}{kind}")

    def _text(self, number: str) -> str:
        wide = self._bytes(number, "001F").decode("utf-16-le", "replace")
        return (wide or decoded(self._bytes(number, "001E") or self._bytes(number)) or "").strip("\0")

    def _line(self, number: str) -> str:
        return " ".join(self._text(number).split())

    def _sent(self) -> datetime | None:
        """Values of a fixed size share one stream, in entries of 16 bytes after a header."""
        values = self._stream("__properties_version1.0")
        for start in range(24 if self._path else 32, len(values) - 15, 16):
            ticks = int.from_bytes(values[start + 8 : start + 16], "little")
            if values.startswith(_SENT, start) and ticks < 2**60:
                return _FILE_TIME_EPOCH + timedelta(microseconds=ticks // 10)
        return None
