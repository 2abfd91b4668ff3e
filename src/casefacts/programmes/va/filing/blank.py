"""A blank form, with the map of its fields. Field names differ even within an edition, so a map fits one file only."""

import datetime
import hashlib
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from casefacts import datafiles
from casefacts.domain.errors import NotFound, Unavailable

_FOLDER = Path(__file__).with_name("blanks")
FORMS = tuple(sorted(path.stem for path in _FOLDER.glob("*.yaml")))

Place = str
"""A page or a range of pages, then a pattern for the start of a field's name, then for a tick its state."""


class Table(BaseModel, extra="forbid", frozen=True):
    item: str
    columns: dict[str, Place]


class Blank(BaseModel, extra="forbid", frozen=True):
    form: str
    edition: str
    sha256: str
    expires: datetime.date
    send_to: str
    left_blank: tuple[str, ...]
    """What only the veteran or the representative can give."""
    boxes: dict[str, Place]
    ticks: dict[str, Place]
    issues: Table
    evidence: Table | None = None

    def content(self) -> bytes:
        content = (_FOLDER / f"{self.form}.pdf").read_bytes()
        if hashlib.sha256(content).hexdigest() != self.sha256:
            raise Unavailable(f"The blank of form {self.form} is not the file that its field map was made for.")
        return content

    def warning(self, today: datetime.date) -> str | None:
        if today <= self.expires:
            return None
        return (
            f"This blank of form {self.form} ({self.edition}) expired on {self.expires:%m/%d/%Y}. "
            "Look for a newer edition at va.gov/find-forms before filing."
        )


@cache
def _read(name: str) -> Blank:
    path = _FOLDER / f"{name}.yaml"
    with datafiles.blaming(datafiles.named(path)):
        return Blank(form=name, **datafiles.read(path))


def blank_of(form: str) -> Blank:
    name = next((name for name in FORMS if name.casefold() == form.casefold()), None)
    if name is None:
        raise NotFound(f"The forms that can be filled are {', '.join(FORMS)}.")
    return _read(name)
