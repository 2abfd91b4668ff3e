"""One file inside an archive, an email or a PDF."""

from typing import NamedTuple

from casefacts.domain.errors import Unreadable


class Member(NamedTuple):
    name: str
    content: bytes
    is_cover: bool = False
    """It is the container's own text, an email's body or a portfolio's front page, which may rightly be blank."""
    error: Unreadable | None = None
    """Why it could not be taken out."""
