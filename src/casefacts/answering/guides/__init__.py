"""Guides in our own words to what advisers ask most. Each section is a whole answer.

Each limit is filled in from the data that the checkers use, so the two cannot drift apart.
"""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from casefacts.answering.answers import Citation
from casefacts.datafiles import programmes_with
from casefacts.domain.manuals import Programme

FOLDERS = programmes_with("asking/guides")
"""Each holds a programme's guides, as `.md`, and the questions that they answer, as `.txt`."""


@dataclass(frozen=True, slots=True)
class Section:
    guide: str
    title: str
    """Of its guide."""
    number: int
    programme: Programme
    heading: str
    template: str
    """Its text, with the name of each figure in braces."""

    @property
    def source(self) -> str:
        return f"casefacts summary: {self.title}"

    def cited(self, day: datetime.date, figures: dict[str, str]) -> Citation:
        text = self.template.format_map(figures)
        return Citation(
            source=self.source,
            page=1,
            text=text,
            sentence=text,
            source_id=self.guide,
            start=2 * self.number + 2,
            length=1,
            section=self.heading,
            date=day,
            built_in=True,
        )


@cache
def sections() -> tuple[Section, ...]:
    """A programme's longest guide is its main one, and comes first."""
    return tuple(
        section
        for programme, folder in FOLDERS.items()
        for path in sorted(folder.glob("*.md"), key=lambda path: -path.stat().st_size)
        for section in _sections_of(path, programme)
    )


def _sections_of(path: Path, programme: Programme) -> Iterator[Section]:
    title, *parts = path.read_text(encoding="utf-8").split("\n## ")
    for number, part in enumerate(parts):
        heading, _, text = part.partition("\n")
        yield Section(path.stem, title.strip("# \n"), number, programme, heading, " ".join(text.split()))
