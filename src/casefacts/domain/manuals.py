"""The regulations and guidance that advisers ask about."""

import datetime
from dataclasses import dataclass
from enum import StrEnum, auto

from casefacts.domain.assessment import PROGRAMMES
from casefacts.domain.documents import FileStatus

MANUALS = "manuals"
"""The owner of the library's files and vectors, as a client is of theirs. No client's key can be this."""


class Programme(StrEnum):
    vars().update({name.upper(): name for name in PROGRAMMES})
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Manual:
    id: str
    filename: str
    status: FileStatus
    error: str | None = None
    parts: tuple[()] = ()
    """Always empty, so that whatever reads a client's file objects can read these."""
    title: str = ""
    programme: Programme | None = None
    """If none was given, it is judged from the text once that has been read."""
    date: datetime.date | None = None
    """Of the edition, if one was given."""
    sha256: str = ""
    built_in: bool = False
    superseded_by: str | None = None
    """The id of a later manual with its name and programme. Until it is removed or renamed, it is not searched."""


@dataclass(frozen=True, slots=True)
class Piece:
    """A few sentences, which are searched for as one. Joined end to end, a manual's pieces are its text."""

    text: str
    page: int
    section: str = ""
    """Where it stands, as a citation would say."""
    context: str = ""
    """The headings and opening words that it falls under, without which a list item means little."""
    is_heading: bool = False

    @property
    def in_context(self) -> str:
        return f"{self.context}: {self.text.strip()}" if self.context else self.text.strip()
