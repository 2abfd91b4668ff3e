"""Guides in our own words to what advisers ask most. Each section is a whole answer.

Each limit is filled in from the data that the checkers use, so the two cannot drift apart.
"""

import datetime
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

from casefacts.answering.answers import Citation
from casefacts.answering.limits import figures_on
from casefacts.domain.documents import FileStatus
from casefacts.domain.manuals import Manual, Piece, Programme

_GUIDES = {"dro": Programme.DEBT, "debt-options": Programme.DEBT, "snap": Programme.SNAP, "va": Programme.VA}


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

    def cited(self, day: datetime.date, own_packs: Path | None) -> Citation:
        text = self.template.format_map(figures_on(day, own_packs))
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
    found = []
    for name, programme in _GUIDES.items():
        title, *parts = files(__package__).joinpath(f"{name}.md").read_text(encoding="utf-8").split("\n## ")
        for number, part in enumerate(parts):
            heading, _, text = part.partition("\n")
            found.append(Section(name, title.strip("# \n"), number, programme, heading, " ".join(text.split())))
    return tuple(found)


@lru_cache(maxsize=2)
def guides(day: datetime.date, own_packs: Path | None) -> dict[Manual, tuple[Piece, ...]]:
    """Each as a manual, to be read from end to end."""
    made: dict[Manual, tuple[Piece, ...]] = {}
    for each in sections():
        guide = Manual(
            each.guide,
            each.source,
            FileStatus.READ,
            title=each.title,
            programme=each.programme,
            date=day,
            built_in=True,
        )
        made[guide] = (
            *made.get(guide, [Piece(f"{each.title}\n", 1, is_heading=True)]),
            Piece(f"{each.heading}\n", 1, each.heading, is_heading=True),
            Piece(f"{each.cited(day, own_packs).text}\n", 1, each.heading),
        )
    return made
