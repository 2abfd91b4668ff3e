"""Files that hold other files: ZIP archives, emails and PDFs with attachments."""

import io
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import PurePath, PureWindowsPath

from casefacts.domain.errors import PasswordNeeded, Unreadable
from casefacts.reading.bounds import check_depth, check_inner_files, check_unpacked
from casefacts.reading.formats import Format, damage_reported, format_of
from casefacts.reading.members import Member

_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx"}
_LONGEST_NAME = 120
_LOCKED = 0x1


def is_clutter(path: PurePath) -> bool:
    """Whether it is something that operating systems and Office leave behind."""
    names = (name for name in path.parts if name != "..")
    return any(name.startswith((".", "~$")) or name.lower() in _CLUTTER for name in names)


def inner_files(content: bytes) -> list[Member]:
    """All that a file holds at any depth, each under a name of its own. Empty if it is no container.

    Everything is unpacked before anything is read, so that a file past a limit is refused quickly.
    """
    found: list[Member] = []
    names: Counter[str] = Counter()
    count = size = 0

    def add(members: Iterable[Member], folder: str, depth: int) -> None:
        nonlocal count, size
        for member in members:
            check_depth(depth - member.is_cover)
            check_inner_files(count := count + 1)
            check_unpacked(size := size + len(member.content))
            name = folder + "".join(c if c.isprintable() else " " for c in member.name[-_LONGEST_NAME:])
            before = len(found)
            try:
                if not (member.is_cover or member.error):
                    add(members_of(member.content), f"{name}/", depth + 1)
            except Unreadable as error:
                member = member._replace(error=error)
            if member.error or len(found) == before:
                names[name] += 1
                found.append(member._replace(name=name if names[name] == 1 else f"({names[name]}) {name}"))

    add(members_of(content), "", 1)
    return found


def members_of(content: bytes, password: str | None = None) -> Iterator[Member]:
    """What a file holds directly."""
    kind = format_of(content)
    with damage_reported(kind):
        if kind is Format.ARCHIVE:
            yield from _zipped(content, password)
        elif kind in (Format.EMAIL, Format.OUTLOOK):
            from casefacts.reading.mail import parts_of_mail

            yield from parts_of_mail(content, kind)
        elif kind is Format.PDF:
            from casefacts.reading.pdf import attachments_of

            for number, attachment in enumerate(attachments_of(content)):
                if number == 0:
                    yield Member("cover.pdf", content, is_cover=True)
                yield Member(*attachment)


def _zipped(content: bytes, password: str | None) -> Iterator[Member]:
    import pyzipper

    # The standard library cannot open what is locked with AES.
    archive = (pyzipper.AESZipFile if password else zipfile.ZipFile)(io.BytesIO(content))
    entries = [each for each in archive.infolist() if not is_clutter(PureWindowsPath(each.filename))]
    entries = sorted((each for each in entries if not each.filename.endswith(("/", "\\"))), key=lambda e: e.filename)
    check_inner_files(len(entries))
    if not entries:
        raise Unreadable("The ZIP archive is empty.")
    if not password and any(entry.flag_bits & _LOCKED for entry in entries):
        raise PasswordNeeded("The ZIP archive is locked with a password.")
    for entry in entries:
        name = entry.filename
        # The other methods are unpacked all at once, whatever size they claim.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            yield Member(name, b"", error=Unreadable("It is packed in an unusual way. Unpack it and add it by itself."))
            continue
        try:
            with damage_reported(Format.ARCHIVE), archive.open(entry, pwd=(password or "").encode()) as file:
                member = Member(name, file.read(entry.file_size + 1))
        except Unreadable as error:
            if password:
                raise PasswordNeeded("That password does not open the ZIP archive.") from None
            member = Member(name, b"", error=error)
        yield member


def zip_of(members: Iterable[Member]) -> bytes:
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for member in members:
            archive.writestr(member.name, member.content)
    return saved.getvalue()
